//! Folds of casts and rescales.

use crate::rewrite::prelude::*;

pub(super) fn cast(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let input = op.operand(0);
    folds::input(op, rules).or_else(|| {
        // A resource of one element is a splat like any other.
        facts::splat(input, rules).or_else(|| facts::scalar(input))?;
        let is_plain = |value: ValueRef<'_>| facts::has_plain_elements(value.ty());
        (is_plain(input) && is_plain(op.result(0))).then(|| folds::evaluated(op))?
    })
}

/// A rescale by 1 between equal types and zero points is a copy.
pub(super) fn rescale_by_one(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let copy = folds::input(op, rules)?;
    let [multiplier, shift, input_zp, output_zp] =
        [1, 2, 3, 4].map(|at| facts::splat(op.operand(at), rules));
    let Number::Integer(shift @ 2..=30) = shift? else { return None };
    let is_copy = multiplier?.is(1 << shift)
        && input_zp? == output_zp?
        && op.flag("input_unsigned") == op.flag("output_unsigned");
    is_copy.then_some(copy)
}
