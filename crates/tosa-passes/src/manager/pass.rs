//! The declaration of a pass.

use tosa_dialects::rewrite::{self, Rewrite};
use tosa_ir::{Diagnostic, Module, Op, Revision};

use super::{OptionSpec, PassContext};

/// One entry of the pass table. The command-line flag, the name in
/// `--pass-pipeline`, the help and the pass reference all come from it.
#[derive(Debug)]
pub struct Pass {
    /// The flag without its dashes, which is also the name in a pipeline.
    pub name: &'static str,
    /// Other names. One of a single letter is a short flag.
    pub aliases: &'static [&'static str],
    /// What the headers of IR dumps call the pass: LLVM's class name, if it has the pass.
    pub title: Option<&'static str>,
    /// One line, for `--list-passes`.
    pub summary: &'static str,
    /// Markdown that follows the summary in the pass reference.
    pub details: &'static str,
    pub anchor: Anchor,
    pub options: &'static [OptionSpec],
    /// The option that a value without a name sets, as in `--input-shape=arg0:1x4`.
    pub positional: Option<&'static str>,
    /// The pass's own named rewrites. It takes `disable-patterns` if it has any.
    pub rewrites: &'static [&'static Rewrite],
    /// Whether its options also select among the rewrites in the op table.
    pub applies_op_rewrites: bool,
    pub role: Role,
    /// Whether the pass may run on several functions at once: it looks at no other function, nor at
    /// the size of the module, names no new resource, writes no report, and keeps nothing from one run
    /// to the next.
    pub is_function_local: bool,
    pub body: Body,
}

impl Pass {
    /// What an entry does not say, for `..Pass::DEFAULT`.
    pub const DEFAULT: Pass = Pass {
        name: "",
        aliases: &[],
        title: None,
        summary: "",
        details: "",
        anchor: Anchor::Any,
        options: &[],
        positional: None,
        rewrites: &[],
        applies_op_rewrites: false,
        role: Role::Ordinary,
        is_function_local: false,
        body: Body::Pipeline(""),
    };

    /// The rewrites that its options can switch off.
    pub fn all_rewrites(&self) -> Vec<&'static Rewrite> {
        let of_ops = if self.applies_op_rewrites { rewrite::of_all_ops() } else { Vec::new() };
        [self.rewrites, &of_ops].concat()
    }

    /// Whether `name` is the pass's name or one of its aliases.
    pub fn is_named(&self, name: &str) -> bool {
        self.name == name || self.aliases.contains(&name)
    }
}

/// The op that a pass runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Whichever op the enclosing pipeline runs on.
    Any,
    Module,
    /// In a module's pipeline, the pass runs once on each function, declarations included.
    Function,
}

impl Anchor {
    pub const fn op_name(self) -> &'static str {
        match self {
            Anchor::Any => "any",
            Anchor::Module => "builtin.module",
            Anchor::Function => "func.func",
        }
    }
}

/// How a pass bears on the verification that the manager does around passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ordinary,
    /// Operands of unequal rank are let through until this pass has run.
    EqualizesRanks,
    /// A pipeline with this pass reports every op's error, and not only the first.
    Verifies,
    /// An error leaves the IR as it was. LLVM's pass reports its errors without failing, so tests that
    /// expect one with `--verify-diagnostics` get the IR too.
    SurvivesErrors,
}

/// What a pass does.
#[derive(Debug)]
pub enum Body {
    /// Calls a function on the anchor op.
    Run(fn(&mut Module, Op, &mut PassContext<'_>) -> Result<(), Failure>),
    /// Stands for other passes, as in `"inline,until-stable(canonicalize,cse)"`.
    Pipeline(&'static str),
}

/// How a pass or a pipeline has ended.
pub type PassResult = Result<Outcome, Failure>;

/// Whether the IR was changed, which the module itself keeps track of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unchanged,
    Changed,
}

impl Outcome {
    pub(super) fn since(revision: Revision, module: &Module) -> Self {
        if module.revision() != revision { Outcome::Changed } else { Outcome::Unchanged }
    }

    pub fn is_changed(self) -> bool {
        self == Outcome::Changed
    }
}

/// The errors that stopped a pass or a pipeline, in the order found.
#[derive(Debug)]
pub struct Failure(pub Vec<Diagnostic>);

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Self {
        Failure(vec![error])
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Failure(errors)
    }
}
