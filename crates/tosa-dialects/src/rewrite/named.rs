//! The declaration of a rewrite.

use tosa_ir::{Op, OpRef};

use super::{Folded, Rewriter, Rules};

/// Finds what stands for a verified op.
pub type Fold = fn(OpRef<'_>, Rules) -> Option<Folded>;

/// Rewrites a verified op, or changes nothing and gives `None`. New ops go just before it.
pub type Pattern = fn(&mut Rewriter<'_>, Op) -> Option<()>;

/// A fold, a pattern or a step of a pass. Its line in the statistics, its name in options and its row
/// in the reference all come from this.
///
/// Rewrites are statics, so two are the same if they are at the same address.
///
/// ```
/// use tosa_dialects::rewrite::{Folded, Rewrite};
///
/// static COPY: Rewrite = Rewrite::new("identity", "`identity(x)`", "`x`")
///     .folds(|op, _| Some(Folded::Value(op.operand(0).id())));
/// ```
#[derive(Clone, Copy)]
pub struct Rewrite {
    /// Lower-case words with dashes between them.
    pub name: &'static str,
    /// What it looks for, in Markdown.
    pub before: &'static str,
    /// What it leaves.
    pub after: &'static str,
    /// Whether LLVM makes it too, so that `--canonicalize` does.
    pub is_canonical: bool,
    /// What LLVM's `disable-patterns` calls it.
    pub llvm_label: Option<&'static str>,
    pub fast_math: FastMath,
    pub action: Action,
}

/// Whether a rewrite needs `--fast-math`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FastMath {
    No,
    /// For floats that constants and clamps do not prove finite. The rewrite asks that itself.
    UnlessFinite,
    Always,
}

/// How a rewrite is carried out.
#[derive(Clone, Copy)]
pub enum Action {
    Fold(Fold),
    Pattern(Pattern),
    /// By its pass, through [`Rewriter::attempt`], as it needs more than an op to start from.
    InPass,
}

impl Rewrite {
    /// A rewrite that LLVM does not make.
    pub const fn new(name: &'static str, before: &'static str, after: &'static str) -> Self {
        let (fast_math, action) = (FastMath::No, Action::InPass);
        Self { name, before, after, is_canonical: false, llvm_label: None, fast_math, action }
    }

    /// One that LLVM makes too.
    pub const fn canonical(name: &'static str, before: &'static str, after: &'static str) -> Self {
        Self { is_canonical: true, ..Self::new(name, before, after) }
    }

    pub const fn labelled(self, llvm_label: &'static str) -> Self {
        Self { llvm_label: Some(llvm_label), ..self }
    }

    pub const fn needs_fast_math(self) -> Self {
        Self { fast_math: FastMath::Always, ..self }
    }

    pub const fn needs_finite_floats(self) -> Self {
        Self { fast_math: FastMath::UnlessFinite, ..self }
    }

    pub const fn folds(self, fold: Fold) -> Self {
        Self { action: Action::Fold(fold), ..self }
    }

    pub const fn builds(self, pattern: Pattern) -> Self {
        Self { action: Action::Pattern(pattern), ..self }
    }

    /// Whether `name` is its own or LLVM's.
    pub fn is_named(&self, name: &str) -> bool {
        self.name == name || self.llvm_label == Some(name)
    }

    #[inline]
    pub fn is_allowed(&self, rules: Rules) -> bool {
        (self.is_canonical || rules.beyond_llvm)
            && (rules.fast_math || self.fast_math != FastMath::Always)
    }
}

impl PartialEq for Rewrite {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Rewrite {}

impl std::fmt::Debug for Rewrite {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
