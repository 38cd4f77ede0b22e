//! Running a pipeline, with verification around its passes.

use std::any::Any;

use tosa_dialects::rewrite::{Ledger, Rewrite};
use tosa_dialects::{VerifierCache, VerifyOptions, verify_op_again, verify_symbols};
use tosa_ir::{Diagnostic, Location, Module, Op, OpRef};

use super::pipeline::PipelineStep;
use super::{Anchor, Body, Failure, Invocation, Observer, Outcome, PassContext, PassResult};
use super::{Pipeline, Role, Settings};
use crate::check::{Verdict, blame};
use crate::{Arguments, ValueCheck};

/// `until-stable` gives up, with a warning, after this many rounds.
const MAX_ROUNDS: usize = 32;
/// It also does after this many in a row that remove no op. Ops that use each other's results, as a
/// graph region allows, can be rewritten forever.
const MAX_IDLE_ROUNDS: usize = 4;

/// As in LLVM, neighbouring pipelines on one kind of op run as one, function by function.
fn groups(steps: &[PipelineStep]) -> impl Iterator<Item = &[PipelineStep]> {
    steps.chunk_by(|a, b| match (a, b) {
        (PipelineStep::Nested(a, _), PipelineStep::Nested(b, _)) => a == b,
        _ => false,
    })
}

impl Pipeline {
    /// Verifies `module`, and runs the passes on it. After a failure the module may be invalid.
    pub fn run(
        &self,
        module: &mut Module,
        settings: Settings,
        observer: &mut dyn Observer,
    ) -> PassResult {
        self.run_with(module, settings, &Arguments::default(), observer)
    }

    /// [`run`](Self::run), with real inputs for the check of values.
    pub fn run_with(
        &self,
        module: &mut Module,
        settings: Settings,
        arguments: &Arguments,
        observer: &mut dyn Observer,
    ) -> PassResult {
        let root = module.root();
        if let Some(anchor) = self.anchor.as_deref().filter(|&anchor| anchor != root.name()) {
            let message = format!("can't run '{anchor}' pass manager on '{}' op", root.name());
            return Err(Diagnostic::error(root.location(), message).into());
        }
        let root = root.id();
        let mut run = Run {
            equalizer: self.last_with_role(Role::EqualizesRanks),
            reports_all_errors: self.last_with_role(Role::Verifies).is_some(),
            ..Run::new(self, settings, observer)
        };
        run.verify(module, root, run.equalizer.is_some())?;
        let check = settings.check_values.map(|options| {
            let check = ValueCheck::new(module, options, settings.fast_math);
            (check.with_arguments(arguments), module.clone())
        });
        let revision = module.revision();
        run.steps(&self.steps, module, root)?;
        let outcome = Outcome::since(revision, module);
        if run.has_deferred_ranks || outcome.is_changed() && !settings.verify_each {
            run.verify(module, root, false)?;
        }
        if let Some((check, original)) = check {
            check.judge(module, run.observer).map_err(|verdict| match verdict {
                Verdict::Differs(difference) => {
                    blame(*difference, &check, &original, self, settings, run.observer).into()
                }
                verdict => Failure::from(verdict),
            })?;
        }
        Ok(outcome)
    }
}

impl PassContext<'_> {
    /// Runs `pipeline` on `op` as a part of this pass: only its diagnostics are seen outside.
    pub fn run_nested(
        &mut self,
        pipeline: &Pipeline,
        module: &mut Module,
        op: Op,
    ) -> Result<(), Failure> {
        let rewrite_limit = self.ledger.remaining;
        let settings = Settings { verify_each: false, rewrite_limit, ..self.settings };
        let observer = &mut Messages(self.observer);
        let mut run = Run::new(pipeline, settings, observer);
        let result = run.steps(&pipeline.steps, module, op);
        self.ledger.remaining = run.settings.rewrite_limit;
        result
    }
}

/// Passes on what passes have to say, and nothing else.
struct Messages<'a>(&'a mut dyn Observer);

impl Observer for Messages<'_> {
    fn is_interrupted(&self) -> bool {
        self.0.is_interrupted()
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.0.diagnostic(diagnostic);
    }

    fn limit_reached(&mut self, rewrite: &'static Rewrite, location: Location) {
        self.0.limit_reached(rewrite, location);
    }

    fn report(&mut self, text: &str) {
        self.0.report(text);
    }
}

/// The state of one run of a pipeline.
pub(super) struct Run<'a> {
    /// See [`PassContext::state`].
    states: Vec<Box<dyn Any>>,
    pub(super) pipeline: &'a Pipeline,
    pub(super) settings: Settings,
    pub(super) observer: &'a mut dyn Observer,
    /// The index of the invocation that operands of unequal rank may wait for.
    pub(super) equalizer: Option<usize>,
    pub(super) reports_all_errors: bool,
    has_deferred_ranks: bool,
    cache: VerifierCache,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        pipeline: &'a Pipeline,
        settings: Settings,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self {
            states: Vec::new(),
            pipeline,
            settings,
            observer,
            equalizer: None,
            reports_all_errors: false,
            has_deferred_ranks: false,
            cache: VerifierCache::default(),
        }
    }

    fn steps(
        &mut self,
        steps: &[PipelineStep],
        module: &mut Module,
        op: Op,
    ) -> Result<(), Failure> {
        for group in groups(steps) {
            match &group[0] {
                PipelineStep::Pass(index) => {
                    self.pass(&self.pipeline.invocations()[*index], module, op)?
                }
                PipelineStep::UntilStable(steps) => self.until_stable(steps, module, op)?,
                PipelineStep::Nested(anchor, _) => self.nested(anchor, group, module, op)?,
            }
        }
        Ok(())
    }

    fn until_stable(
        &mut self,
        steps: &[PipelineStep],
        module: &mut Module,
        op: Op,
    ) -> Result<(), Failure> {
        let (mut rounds, mut last_gain, mut fewest_ops) = (0, 0, usize::MAX);
        // A step that left the module as it was need not run again until another changes it.
        let mut idle_at = vec![None; steps.len()];
        while rounds < MAX_ROUNDS.min(last_gain + MAX_IDLE_ROUNDS + 1) {
            let revision = module.revision();
            for (group, idle_at) in groups(steps).zip(&mut idle_at) {
                let before = module.revision();
                if *idle_at != Some(before) {
                    self.steps(group, module, op)?;
                    *idle_at = Some(before);
                }
            }
            if module.revision() == revision {
                return Ok(());
            }
            let ops = module.op(op).walk().count();
            if ops < fewest_ops {
                (last_gain, fewest_ops) = (rounds, ops);
            }
            rounds += 1;
        }
        let message = format!("the passes still changed the IR after {rounds} rounds");
        self.observer.diagnostic(Diagnostic::warning(module.op(op).location(), message));
        Ok(())
    }

    /// Runs `group` on each `anchor` in `parent`.
    fn nested(
        &mut self,
        anchor: &str,
        group: &[PipelineStep],
        module: &mut Module,
        parent: Op,
    ) -> Result<(), Failure> {
        let (targets, revision) = (targets(anchor, module.op(parent))?, module.revision());
        match &self.shares(group, module, &targets)[..] {
            [all] => self.on_each(group, module, all)?,
            shares => self.in_parallel(group, module, shares)?,
        }
        if module.revision() != revision && self.settings.verify_each {
            // Each function was verified by itself, and may no longer suit its callers.
            verify_symbols(module.op(parent))?;
        }
        Ok(())
    }

    /// A failure on one of the `targets` does not stop the others.
    pub(super) fn on_each(
        &mut self,
        group: &[PipelineStep],
        module: &mut Module,
        targets: &[Op],
    ) -> Result<(), Failure> {
        let mut errors = Vec::new();
        for &op in targets {
            let result = group.iter().try_for_each(|step| match step {
                PipelineStep::Nested(_, steps) => self.steps(steps, module, op),
                _ => Ok(()),
            });
            if let Err(Failure(more)) = result {
                errors.extend(more);
                if self.observer.is_interrupted() {
                    break;
                }
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
    }

    fn pass(
        &mut self,
        invocation: &Invocation,
        module: &mut Module,
        op: Op,
    ) -> Result<(), Failure> {
        if self.observer.is_interrupted() {
            return Err(Diagnostic::error(module.op(op).location(), "interrupted").into());
        }
        let pass = invocation.pass;
        let Body::Run(run) = pass.body else {
            unreachable!("a pass that stands for a pipeline is expanded when it is scheduled");
        };
        if pass.anchor != Anchor::Any && pass.anchor.op_name() != module.op(op).name() {
            let message = format!(
                "cannot be given to '{}', which runs on '{}'",
                pass.name,
                pass.anchor.op_name()
            );
            return Err(module.op(op).error(message).into());
        }
        self.observer.before_pass(invocation, module, op);
        let defers_ranks = Some(invocation.index) < self.equalizer;
        let ledger = Ledger {
            disabled: invocation.disabled.clone(),
            remaining: self.settings.rewrite_limit,
            counts: self.observer.follows_passes().then(Vec::new),
            last: None,
        };
        let mut context = PassContext {
            ledger,
            defers_ranks,
            states: &mut self.states,
            settings: self.settings,
            invocation,
            observer: self.observer,
        };
        let revision = module.revision();
        let result = run(module, op, &mut context);
        self.settings.rewrite_limit = context.close_ledger();
        let result = result.and_then(|()| {
            let outcome = Outcome::since(revision, module);
            if outcome.is_changed() {
                tosa_dialects::generation::fit_windows(module, op);
            }
            if outcome.is_changed() && self.settings.verify_each {
                self.verify(module, op, defers_ranks)?;
            }
            Ok(outcome)
        });
        self.observer.after_pass(invocation, module, op, &result);
        result.map(drop)
    }

    fn verify(&mut self, module: &Module, op: Op, may_defer_ranks: bool) -> Result<(), Failure> {
        let all_errors = self.reports_all_errors;
        let mut verify = |defer_ranks| {
            let options = VerifyOptions { all_errors, defer_ranks };
            verify_op_again(module.op(op), options, &mut self.cache).map_err(Failure)
        };
        match verify(false) {
            Err(_) if may_defer_ranks => {
                self.has_deferred_ranks = true;
                verify(true)
            }
            result => result,
        }
    }
}

/// The ops that a pipeline nested on `anchor` runs on.
fn targets(anchor: &str, parent: OpRef<'_>) -> Result<Vec<Op>, Diagnostic> {
    let function = Anchor::Function.op_name();
    // Functions do not nest, so this is a function pass in the pipeline of a function.
    if anchor == function && parent.name() == function {
        return Ok(vec![parent.id()]);
    }
    let is_isolated =
        |op: OpRef<'_>| op.name() == function || op.name() == Anchor::Module.op_name();
    parent
        .children()
        .filter(|&op| op.name() == anchor || anchor == Anchor::Any.op_name() && is_isolated(op))
        .map(|op| match is_isolated(op) {
            true => Ok(op.id()),
            false => Err(op.error(
                "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'",
            )),
        })
        .collect()
}
