//! What the table's folds and patterns are written with.
//!
//! Each is a named [`Rewrite`], which its op's entry lists. A [`Fold`] reads an op and names what
//! stands for it, and a [`Pattern`] builds new ops. The canonical ones do no more than LLVM does, and
//! are in the `fold.rs` and `patterns.rs` of their family. `--simplify` adds those in `cleanups.rs`.
//!
//! A fold decides whether to fold. The value itself comes from the op's kernel.

mod axes;
mod effects;
pub(crate) mod facts;
pub(crate) mod folds;
mod guard;
mod ledger;
mod named;
mod rewriter;
mod steps;
mod transaction;
mod weights;

use tosa_ir::{Attr, OpRef, Value};

pub use axes::{AxisList, AxisUse, NamedAxis};
pub use effects::{has_side_effects, is_dead};
pub use facts::has_movable_elements;
pub use folds::reshaped;
pub use guard::TargetGuard;
pub use ledger::Ledger;
pub use named::{Action, FastMath, Fold, Pattern, Rewrite};
pub use rewriter::{Absorbed, Listener, Rewriter, rearranged_constant};
pub(crate) use steps::{NO_PROPERTIES, Steps};
pub use transaction::{Change, Transactions};
pub use weights::{ChannelAxes, Weights};

use crate::{OPS, OpDef, OpExt};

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

/// What stands for `op`, by the first of its folds that matches.
#[inline]
pub fn fold(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    first_fold(op, |rewrite| rewrite.is_allowed(rules), rules).map(|(_, folded)| folded)
}

#[inline]
fn first_fold(
    op: OpRef<'_>,
    is_enabled: impl Fn(&'static Rewrite) -> bool,
    rules: Rules,
) -> Option<(&'static Rewrite, Folded)> {
    op.def()?.rewrites.iter().find_map(|&rewrite| match rewrite.action {
        Action::Fold(fold) if is_enabled(rewrite) => Some((rewrite, fold(op, rules)?)),
        _ => None,
    })
}

/// The rewrites of all entries, each once, in the order of the table.
pub fn of_all_ops() -> Vec<&'static Rewrite> {
    let mut all = Vec::new();
    for rewrite in OPS.iter().flat_map(|def| def.rewrites) {
        if !all.contains(rewrite) {
            all.push(*rewrite);
        }
    }
    all
}

/// The vocabulary that folds and patterns are written in.
pub(crate) mod prelude {
    pub(crate) use tosa_ir::{Attr, DYNAMIC, Op, OpRef, Type, Value, ValueRef};

    pub(crate) use super::facts::{self, Number};
    pub(crate) use super::{Absorbed, Folded, Rewrite, Rewriter, Rules, folds};
    pub(crate) use crate::{Build, OpExt, Sizes, ValueExt, View, tosa};
}
