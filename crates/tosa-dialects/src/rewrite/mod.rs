//! What the table's folds and patterns are written with.
//!
//! A [`Fold`] reads an op and names what stands for it, and a [`Pattern`] builds new ops. An entry
//! has two sets of them: the canonical ones do no more than LLVM does, and its clean-ups are what
//! `--simplify` adds. They are in the `fold.rs`, `patterns.rs` and `cleanups.rs` of its family.
//!
//! A fold decides whether to fold. The value itself comes from the op's kernel.

mod axes;
mod effects;
pub(crate) mod facts;
pub(crate) mod folds;
mod guard;
mod rewriter;
mod transaction;
mod weights;

use tosa_ir::{Attr, Op, OpRef, Value};

pub use axes::{AxisList, AxisUse, NamedAxis};
pub use effects::{has_side_effects, is_dead};
pub use facts::has_movable_elements;
pub use folds::reshaped;
pub use guard::TargetGuard;
pub use rewriter::{Listener, Rewriter, rearranged_constant};
pub use transaction::Transactions;
pub use weights::{ChannelAxes, Weights};

use crate::{OpDef, OpExt, Trait, ValueExt};

/// Which rewrites are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Those that assume finite floats or change rounding.
    pub fast_math: bool,
    /// Those that LLVM does not make.
    pub beyond_llvm: bool,
}

/// What stands for an op of one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folded {
    /// A value that exists already.
    Value(Value),
    /// A constant op of this kind, with this value.
    Constant(&'static OpDef, Attr),
    /// The op itself, with this as its first operand.
    Input(Value),
    /// The op itself, with its two operands exchanged.
    Swapped,
}

/// Finds what stands for a verified op.
pub type Fold = fn(OpRef<'_>, Rules) -> Option<Folded>;

/// Rewrites a verified op, or changes nothing and gives `None`. New ops go just before it.
pub type Pattern = fn(&mut Rewriter<'_>, Op) -> Option<()>;

/// A fold, and the patterns to try in order where it declines.
#[derive(Clone, Copy)]
pub struct Rewrites {
    pub fold: Option<Fold>,
    pub patterns: &'static [Pattern],
}

impl Rewrites {
    pub const NONE: Self = Self { fold: None, patterns: &[] };
}

/// What stands for `op`, by its own folds or else by its traits.
#[inline]
pub fn fold(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let def = op.def()?;
    let cleanup = def.cleanups.fold.filter(|_| rules.beyond_llvm);
    let is_constant = |position| op.operand(position).is_constant();
    let is_backwards = || def.has(Trait::Commutative) && is_constant(0) && !is_constant(1);
    (def.canonical.fold.and_then(|fold| fold(op, rules)))
        .or_else(|| is_backwards().then_some(Folded::Swapped))
        .or_else(|| cleanup?(op, rules))
}

/// Applies the first of the op's patterns that matches.
#[inline]
pub fn apply_patterns(rewriter: &mut Rewriter<'_>, op: Op) -> Option<()> {
    let def = rewriter.op(op).def()?;
    let cleanups = if rewriter.rules.beyond_llvm { def.cleanups.patterns } else { &[] };
    let mut patterns = def.canonical.patterns.iter().chain(cleanups);
    patterns.find_map(|pattern| rewriter.attempt(|rewriter| pattern(rewriter, op)))
}

/// The vocabulary that folds and patterns are written in.
pub(crate) mod prelude {
    pub(crate) use tosa_ir::{Attr, DYNAMIC, Op, OpRef, Type, Value, ValueRef};

    pub(crate) use super::facts::{self, Number};
    pub(crate) use super::{Folded, Rewriter, Rules, folds};
    pub(crate) use crate::{Build, OpExt, Properties, Sizes, ValueExt, tosa};
}
