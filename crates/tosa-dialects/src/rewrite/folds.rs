//! Folds that several families share.

use tosa_ir::{Attr, Blob, Elements, OpRef, TypeData, ValueRef};
use tosa_kernels::Budget;

use super::{Folded, Rewrite, Rules, facts};
use crate::{OpExt, ValueExt, evaluate, tosa};

pub(crate) static CONSTANT_LAST: Rewrite = Rewrite::canonical(
    "constant-last",
    "a constant as the first operand of a commutative op",
    "the operands exchanged",
)
.folds(|op, _| {
    let is_backwards = op.operand(0).is_constant() && !op.operand(1).is_constant();
    is_backwards.then_some(Folded::Swapped)
});

pub(crate) static COPY: Rewrite = Rewrite::new("copy", "`identity`", "its input").folds(input);

/// `value`, if it has exactly the type of the op's result.
pub(crate) fn same_typed(op: OpRef<'_>, value: ValueRef<'_>) -> Option<Folded> {
    (value.type_id() == op.result(0).type_id()).then_some(Folded::Value(value.id()))
}

/// The first operand, if it has exactly the type of the result.
pub(crate) fn input(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    same_typed(op, op.operand(0))
}

/// An operand of a broadcasting op, if the others cannot make the result larger than it.
pub(crate) fn unbroadcast(op: OpRef<'_>, position: usize) -> Option<Folded> {
    let operands = op.operands().take(op.def()?.broadcast_operands);
    same_typed(op, op.operand(position)).filter(|_| facts::broadcast_is_static(operands))
}

/// What the op's kernel makes of its constant operands, if the result's shape is static.
pub(crate) fn evaluated(op: OpRef<'_>) -> Option<Folded> {
    let ty = op.result(0).ty();
    let constant_op = match ty.as_tosa_shape() {
        Some(_) => &tosa::CONST_SHAPE,
        None => ty.element_count().map(|_| &tosa::CONST)?,
    };
    Some(Folded::Constant(constant_op, evaluate::fold_to_attr(op, Budget::DEFAULT)?))
}

/// The op's value, if all its operands are splats.
pub(crate) fn of_splats(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let are_splats = op.operands().all(ValueExt::is_constant)
        && op.operands().all(|operand| facts::splat_elements(operand, rules).is_some());
    if are_splats { evaluated(op) } else { None }
}

/// A result of static shape that is the integer or float `value` everywhere.
pub(crate) fn filled(op: OpRef<'_>, value: i64) -> Option<Folded> {
    let ty = op.result(0).ty();
    let context = ty.context();
    if ty.element_count().is_none() || !facts::has_plain_elements(ty) {
        return None;
    }
    let data = match ty.element().as_float() {
        Some(_) => context.dense_floats(ty.id(), &[value as f64]),
        None => context.dense_integers(ty.id(), &[value]),
    };
    Some(Folded::Constant(&tosa::CONST, data))
}

/// The data of a result of static shape that is one element of `elements` everywhere.
pub(crate) fn repeated(op: OpRef<'_>, elements: Elements<'_>, index: usize) -> Option<Attr> {
    let (ty, width) = (op.result(0).ty(), elements.byte_width());
    let fits = index < elements.len() && ty.element() == elements.ty().element();
    let is_unscaled = facts::has_plain_elements(ty) || *ty.element().data() == TypeData::MxInt8;
    if !fits || !is_unscaled {
        return None;
    }
    let start = if elements.is_splat() { 0 } else { index * width };
    let stored = if ty.element_count()? == 0 { 0 } else { width };
    let data = Blob::copy_of(&elements.data().slice(start..start + stored));
    Some(ty.context().dense_attr(ty.id(), data))
}

/// The data of the op's constant input in the static shape of its result. The bytes are shared.
pub fn reshaped(op: OpRef<'_>) -> Option<Attr> {
    let (input, ty) = (op.operand(0), op.result(0).ty());
    let attr = input.constant()?;
    if ty.element_count()? != input.ty().element_count()? || ty.element() != attr.ty()?.element() {
        return None;
    }
    attr.reinterpreted(ty.id())
}

/// The row-major index of the element at `position`, if there is one.
pub(crate) fn flat_index(shape: &[i64], position: &[i64]) -> Option<usize> {
    let mut axes = shape.iter().zip(position);
    let index = axes.try_fold(0_i64, |index, (&size, &at)| {
        index.checked_mul(size)?.checked_add(at).filter(|_| (0..size).contains(&at))
    });
    usize::try_from(index?).ok().filter(|_| shape.len() == position.len())
}
