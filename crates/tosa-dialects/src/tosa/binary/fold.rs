//! Folds of arithmetic.

use tosa_kernels::{self as kernels, Budget, ElementType};

use crate::evaluate;
use crate::rewrite::prelude::*;
use crate::tosa::{Binary, Mul};

/// Whether the operand at `position` is `value` everywhere.
pub(super) fn is_splat_of(op: OpRef<'_>, position: usize, value: i64, rules: Rules) -> bool {
    facts::splat(op.operand(position), rules).is_some_and(|number| number.is(value))
}

/// The operand at `kept`, if the other is the op's `identity` element everywhere.
pub(super) fn identity_fold(
    op: OpRef<'_>,
    kept: usize,
    identity: i64,
    rules: Rules,
) -> Option<Folded> {
    if !is_splat_of(op, 1 - kept, identity, rules) {
        return None;
    }
    folds::unbroadcast(op, kept)
}

/// LLVM leaves quantized and unranked arithmetic alone. This is asked last, as it seldom decides.
fn is_foldable(op: OpRef<'_>) -> bool {
    let op = Binary::new(op);
    op.input1().shape().and(op.input2().shape()).is_some()
        && facts::has_plain_elements(op.output().ty())
}

pub(super) static ADD_ZERO: Rewrite = Rewrite::canonical("add-zero", "`x + 0`, `0 + x`", "`x`")
    .folds(|op, rules| {
        let kept = identity_fold(op, 0, 0, rules).or_else(|| identity_fold(op, 1, 0, rules));
        kept.filter(|_| is_foldable(op))
    });

pub(super) static SUB_ZERO: Rewrite = Rewrite::canonical("sub-zero", "`x - 0`", "`x`")
    .folds(|op, rules| identity_fold(op, 0, 0, rules).filter(|_| is_foldable(op)));

pub(super) static ARITHMETIC_OF_SPLATS: Rewrite =
    Rewrite::canonical("arithmetic-of-splats", "`add`, `sub` or `intdiv` of splats", "a splat")
        .folds(|op, rules| folds::of_splats(op, rules).filter(|_| is_foldable(op)));

pub(super) static INTDIV_OF_ZERO: Rewrite =
    Rewrite::canonical("intdiv-of-zero", "`0 / c`, for a splat `c`", "0").folds(|op, rules| {
        if !is_splat_of(op, 0, 0, rules) || !is_foldable(op) {
            return None;
        }
        folds::of_splats(op, rules)
    });

pub(super) static INTDIV_BY_ONE: Rewrite = Rewrite::canonical("intdiv-by-one", "`x / 1`", "`x`")
    .folds(|op, rules| identity_fold(op, 0, 1, rules).filter(|_| is_foldable(op)));

pub(super) static MUL_BY_ZERO: Rewrite =
    Rewrite::canonical("mul-by-zero", "`x * 0`", "0").needs_finite_floats().folds(mul_by_zero);

fn mul_by_zero(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    (0..2).filter(|&zero| is_splat_of(op, zero, 0, rules) && is_foldable(op)).find_map(|zero| {
        let other = op.operand(1 - zero);
        shift(Mul::new(op)).and(folds::same_typed(op, other))?;
        let data = folds::repeated(op, op.operand(zero).elements()?, 0)?;
        facts::is_finite(other, rules).then_some(Folded::Constant(&tosa::CONST, data))
    })
}

pub(super) static MUL_BY_ONE: Rewrite =
    Rewrite::canonical("mul-by-one", "`x * 1`, or `x * 2^n` with a shift of `n`", "`x`").folds(
        |op, rules| {
            (0..2).find_map(|one| {
                let factor = facts::splat(op.operand(one), rules)?;
                let is_one = factor.is(1 << shift(Mul::new(op))?.min(62)) && is_foldable(op);
                if is_one { folds::unbroadcast(op, 1 - one) } else { None }
            })
        },
    );

pub(super) static MUL_OF_SPLATS: Rewrite =
    Rewrite::canonical("mul-of-splats", "`mul` of splats", "a splat").folds(|op, rules| {
        let mul = Mul::new(op);
        facts::splat(mul.input1(), rules)?;
        facts::splat(mul.input2(), rules).filter(|_| is_foldable(op))?;
        product(op, shift(mul)?)
    });

/// The right shift of a product. Only 32-bit integers may have one, so others need not be known.
pub(super) fn shift(op: Mul<'_>) -> Option<i64> {
    let is_32_bit = |value: ValueRef<'_>| {
        value.ty().element().integer_storage().is_some_and(|integer| integer.width == 32)
    };
    if !is_32_bit(op.input1()) && !is_32_bit(op.output()) {
        return Some(0);
    }
    match facts::scalar(op.shift())? {
        Number::Integer(shift @ 0..64) => Some(shift as i64),
        _ => None,
    }
}

/// The product of two splats. Unlike the op's own evaluation, this shifts a product of narrow
/// integers too, as LLVM does where the specification leaves the result open.
fn product(op: OpRef<'_>, shift: i64) -> Option<Folded> {
    let ty = op.result(0).ty();
    let shape = evaluate::static_sizes(ty)?;
    let factor = |position| {
        let operand = op.operand(position);
        let tensor = evaluate::to_tensor(operand.constant()?, operand.ty()).ok()?;
        let tensor = tensor.with_shape(&shape).ok()?;
        if shift == 0 { Some(tensor) } else { kernels::cast(&tensor, ElementType::I32).ok() }
    };
    let element = evaluate::element_type(ty).ok()?;
    let product = kernels::mul(&factor(0)?, &factor(1)?, shift, element, Budget::DEFAULT).ok()?;
    Some(Folded::Constant(&tosa::CONST, evaluate::to_attr(&product, ty).ok()?))
}
