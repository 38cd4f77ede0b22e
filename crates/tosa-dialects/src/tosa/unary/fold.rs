//! Folds of elementwise ops of one tensor.

use crate::rewrite::prelude::*;
use crate::tosa::{Negate, Unary};

pub(super) static ABS_OF_ABS: Rewrite =
    Rewrite::canonical("abs-of-abs", "`abs(abs(x))`", "`abs(x)`").folds(|op, rules| {
        facts::producer(Unary::new(op).input1(), &tosa::ABS)?;
        folds::input(op, rules)
    });

/// For an op that undoes itself.
pub(super) fn involution(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let inner = Unary::of_kind(Unary::new(op).input1().defining_op()?, op.def()?)?;
    folds::same_typed(op, inner.input1())
}

pub(super) static NEGATE_OF_NEGATE: Rewrite = Rewrite::canonical(
    "negate-of-negate",
    "`negate` twice, with zero points of 0 and a type that does not saturate",
    "the input",
)
.folds(negate);

fn negate(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let outer = Negate::new(op);
    let inner = Negate::defining(outer.input1())?;
    let mut zero_points =
        [outer, inner].into_iter().flat_map(|it| [it.input1_zp(), it.output_zp()]);
    // Narrow integers saturate: -128 becomes 127. For wider ones, that overflow has no defined result.
    let saturates = (outer.input1().element_type().integer_storage())
        .is_some_and(|integer| integer.width < 32 || integer.is_unsigned());
    let is_zero = |zero_point| facts::scalar(zero_point).is_some_and(|number| number.is(0));
    involution(op, rules).filter(|_| !saturates && zero_points.all(is_zero))
}

pub(super) static RECIPROCAL_OF_SPLAT: Rewrite =
    Rewrite::canonical("reciprocal-of-splat", "`reciprocal` of a splat", "a splat").folds(
        |op, rules| {
            Unary::new(op).input1().element_type().as_float()?;
            folds::of_splats(op, rules)
        },
    );
