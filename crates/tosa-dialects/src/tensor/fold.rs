//! Folds of the tensor dialect. Its constants are `arith.constant`.

use tosa_ir::{AttrData, Signedness};

use crate::rewrite::prelude::*;
use crate::{arith, tensor};

/// The value of a constant `index`.
pub(super) fn index(value: ValueRef<'_>) -> Option<i64> {
    value.constant()?.as_i64()
}

/// `arith.constant` holds no integers that have a sign in their type.
fn constant(op: OpRef<'_>, value: Attr) -> Option<Folded> {
    let integer = op.result(0).ty().element().as_integer();
    (integer.is_none_or(|integer| integer.signedness == Signedness::Signless))
        .then_some(Folded::Constant(&arith::CONSTANT, value))
}

pub(super) static CAST_TO_SAME_TYPE: Rewrite =
    Rewrite::canonical("tensor-cast-to-same-type", "`tensor.cast` to the same type", "its input")
        .folds(folds::input);

pub(super) static DIM_OF_STATIC_SIZE: Rewrite =
    Rewrite::canonical("tensor-dim-of-static-size", "`tensor.dim` of a static size", "a constant")
        .folds(|op, _| {
            let size = *op
                .operand(0)
                .ty()
                .shape()?
                .get(index(op.operand(1))? as usize)
                .filter(|&&size| size != DYNAMIC)?;
            constant(op, op.module().integer_attr(Type::INDEX, size))
        });

pub(super) static EXTRACT_OF_CONSTANT: Rewrite = Rewrite::canonical(
    "tensor-extract-of-constant",
    "`tensor.extract` of a constant",
    "a constant",
)
.folds(extract);

fn extract(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let (source, ty) = (op.operand(0), op.result(0).ty());
    let is_inline = matches!(source.constant()?.data(), AttrData::Dense { .. });
    let elements = source.elements().filter(|_| is_inline || rules.beyond_llvm)?;
    let at = if elements.is_splat() {
        0
    } else {
        let position: Sizes = op.operands().skip(1).map(index).collect::<Option<_>>()?;
        folds::flat_index(elements.ty().shape()?, &position)?
    };
    let bits = elements.bits(at).filter(|_| facts::has_plain_elements(ty))?;
    let value = match ty.as_float() {
        Some(_) => ty.context().intern_attr(AttrData::Float { ty: ty.id(), bits }),
        None => ty.context().integer_attr(ty.id(), bits as i128),
    };
    constant(op, value)
}

pub(super) static RESHAPE: Rewrite = Rewrite::canonical(
    "tensor-reshape",
    "`tensor.reshape` of a splat, of a reshape, or of at most one axis to the same type",
    "a splat, one reshape, or its input",
)
.folds(reshape);

fn reshape(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let source = op.operand(0);
    if let Some(data) =
        facts::splat_elements(source, rules).and_then(|splat| folds::repeated(op, splat, 0))
    {
        return constant(op, data);
    }
    if let Some(inner) = facts::producer(source, &tensor::RESHAPE) {
        return Some(Folded::Input(inner.operand(0).id()));
    }
    // A tensor of at most one axis has only one shape of its rank.
    folds::input(op, rules).filter(|_| matches!(source.ty().rank(), Some(0 | 1)))
}

pub(super) static EXPAND_SHAPE: Rewrite = Rewrite::canonical(
    "tensor-expand-shape",
    "`tensor.expand_shape` to the same type, or of a constant",
    "its input, or a constant",
)
.folds(|op, rules| {
    folds::input(op, rules).or_else(|| {
        let is_inline = matches!(op.operand(0).constant()?.data(), AttrData::Dense { .. });
        constant(op, folds::reshaped(op).filter(|_| is_inline || rules.beyond_llvm)?)
    })
});
