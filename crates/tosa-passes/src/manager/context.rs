//! What a running pass can read and report, beside the IR.

use std::any::Any;
use std::fmt::Display;

use tosa_dialects::rewrite::{Ledger, Rewrite, Rewriter, Rules, Transactions};
use tosa_ir::{Diagnostic, Location, Module, Op, Severity};

use super::{Invocation, OptionType, PassOption, PassResult};
use crate::{CheckOptions, Progress};

/// Choices that hold for every pass of a run.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Allow rewrites that assume finite floats or change rounding.
    pub fast_math: bool,
    /// Verify the IR after each pass that changed it.
    pub verify_each: bool,
    /// Fail if the passes change what a function computes.
    pub check_values: Option<CheckOptions>,
    /// Apply only this many named rewrites in all, to find the first that does harm.
    pub rewrite_limit: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { fast_math: false, verify_each: true, check_values: None, rewrite_limit: None }
    }
}

/// Follows a run. This is the only way out for what passes have to say, as they do no I/O.
#[allow(unused_variables)]
pub trait Observer {
    /// Whether this needs the calls around each pass, and the counts. If it does, passes run on one
    /// function at a time.
    fn follows_passes(&self) -> bool {
        true
    }

    /// Whether to give up the run. It is asked before each pass.
    fn is_interrupted(&self) -> bool {
        false
    }

    fn before_pass(&mut self, invocation: &Invocation, module: &Module, op: Op) {}

    /// Called once the pass has run, and its result has been verified.
    fn after_pass(
        &mut self,
        invocation: &Invocation,
        module: &Module,
        op: Op,
        result: &PassResult,
    ) {
    }

    /// A warning or a remark. Errors are returned instead.
    fn diagnostic(&mut self, diagnostic: Diagnostic) {}

    /// Text that a pass writes for the user, such as a graph.
    fn report(&mut self, text: &str) {}

    /// An amount to add to one of the pass's statistics.
    fn count(&mut self, invocation: &Invocation, statistic: &dyn Display, amount: u64) {}

    /// `rewrite`, of the op at `location`, is the last that [`Settings::rewrite_limit`] allows.
    fn limit_reached(&mut self, rewrite: &'static Rewrite, location: Location) {
        let message = format!("the last rewrite within the limit is '{}'", rewrite.name);
        self.diagnostic(Diagnostic::new(Severity::Remark, location, message));
    }

    /// Called after each op that the check of values runs.
    fn progress(&mut self, progress: Progress<'_>) {}
}

/// Ignores everything.
impl Observer for () {
    fn follows_passes(&self) -> bool {
        false
    }
}

/// The options, settings and outlets of one run of a pass.
pub struct PassContext<'a> {
    pub settings: Settings,
    /// Whether operands may have unequal ranks, because a later pass equalizes them.
    pub(crate) defers_ranks: bool,
    pub(super) states: &'a mut Vec<Box<dyn Any>>,
    /// The named rewrites that may apply, and those that did.
    pub(crate) ledger: Ledger,
    pub(super) invocation: &'a Invocation,
    pub(super) observer: &'a mut dyn Observer,
}

impl PassContext<'_> {
    /// The value given for `option`, or its default.
    pub fn option<T: OptionType>(&self, option: &PassOption<T>) -> T {
        let value = self.invocation.option(option.spec.name);
        value.and_then(T::from_value).expect("the pass lists the option in its table entry")
    }

    /// The value of an option that takes -1 for no limit.
    pub fn limit(&self, option: &PassOption<i64>) -> usize {
        usize::try_from(self.option(option)).unwrap_or(usize::MAX)
    }

    /// The rules under which a pass rewrites no more than LLVM does.
    pub fn llvm_rules(&self) -> Rules {
        Rules { fast_math: self.settings.fast_math, beyond_llvm: false }
    }

    /// What a pass keeps from one of its runs in a pipeline to the next, in a type of its own.
    pub fn state<T: Any + Default>(&mut self) -> &mut T {
        if !self.states.iter().any(|state| state.is::<T>()) {
            self.states.push(Box::<T>::default());
        }
        let own = self.states.iter_mut().find_map(|state| state.downcast_mut());
        own.expect("the state has been added")
    }

    /// Runs `body` with a rewriter that may go beyond LLVM, keeps the ops in `root` valid for their
    /// target, and counts the pass's named rewrites.
    pub(crate) fn rewrite<T>(
        &mut self,
        module: &mut Module,
        root: Op,
        body: impl FnOnce(&mut Rewriter<'_>) -> T,
    ) -> T {
        let rules = Rules { beyond_llvm: true, ..self.llvm_rules() };
        let (listener, transactions) = (&mut (), &mut Transactions::new(root));
        let rewriter = Rewriter::before(root, module, rules, listener);
        body(&mut rewriter.guarded_by(transactions).keeping(&mut self.ledger))
    }

    /// Reports what the ledger has recorded, and returns how many more rewrites may apply.
    pub(super) fn close_ledger(&mut self) -> Option<u64> {
        let Ledger { remaining, counts, last, .. } = std::mem::take(&mut self.ledger);
        for (rewrite, count) in counts.into_iter().flatten() {
            self.count(rewrite.name, count);
        }
        if let Some((rewrite, location)) = last.filter(|_| remaining == Some(0)) {
            self.observer.limit_reached(rewrite, location);
        }
        remaining
    }

    /// Reports a warning or a remark, and goes on.
    pub fn warn(&mut self, diagnostic: Diagnostic) {
        self.observer.diagnostic(diagnostic);
    }

    /// Writes `text` for the user. The command line sends it to standard error.
    pub fn report(&mut self, text: &str) {
        self.observer.report(text);
    }

    /// Adds to a line of `--mlir-pass-statistics`. The name is formatted only if that is on.
    pub fn count(&mut self, statistic: impl Display, amount: usize) {
        self.observer.count(self.invocation, &statistic, amount as u64);
    }
}
