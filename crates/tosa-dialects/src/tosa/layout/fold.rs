//! Folds of ops that move elements.

use tosa_ir::{AttrData, AttrRef};
use tosa_kernels::Budget;

use crate::evaluate;
use crate::rewrite::prelude::*;
use crate::sizes::count_dynamic;

fn constant(data: Attr) -> Folded {
    Folded::Constant(&tosa::CONST, data)
}

/// Whether the shape operand at `position` is `value` throughout.
fn is_all(op: OpRef<'_>, position: usize, value: i64) -> bool {
    let entries = op.operand(position).shape_entries();
    entries.is_some_and(|entries| entries.iter().all(|&entry| entry == value))
}

pub(super) fn pad(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    folds::input(op, rules).filter(|_| is_all(op, 1, 0))
}

pub(super) fn tile(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    folds::input(op, rules).filter(|_| is_all(op, 1, 1))
}

pub(super) fn reshape(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let input = op.operand(0);
    let (shape, _) = (input.ty().shape()?, op.result(0).ty().shape()?);
    // With two dynamic sizes, equal types can be different shapes.
    if let Some(copy) = folds::input(op, rules)
        && count_dynamic(shape) < 2
    {
        return Some(copy);
    }
    if let Some(inner) = facts::producer(input, &tosa::RESHAPE) {
        return Some(Folded::Input(inner.operand(0).id()));
    }
    // Inline data that has another user would be printed twice.
    let is_free = matches!(input.constant()?.data(), AttrData::DenseResource { .. })
        || input.has_one_use()
        || facts::splat_elements(input, rules).is_some();
    (is_free && facts::has_plain_elements(input.ty())).then(|| folds::reshaped(op).map(constant))?
}

pub(super) fn reverse(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let input = op.operand(0);
    let is_unit = input.ty().shape()?.get(op.integer("axis") as usize) == Some(&1);
    // Block-scaled values that look alike can differ in their scales.
    let keeps_scales =
        || evaluate::fold_to_attr(op, Budget::DEFAULT) == input.constant().map(AttrRef::id);
    let is_uniform = || {
        facts::splat_elements(input, rules).is_some()
            && (input.ty().element().as_block_scaled().is_none() || keeps_scales())
    };
    folds::input(op, rules).filter(|_| is_unit || is_uniform())
}

pub(super) fn slice(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let (input, ty) = (op.operand(0), op.result(0).ty());
    let (shape, _) = (input.ty().shape()?, ty.shape()?);
    if ty.static_shape().is_some() && input.ty() == ty {
        return Some(Folded::Value(input.id()));
    }
    let starts = op.operand(1).shape_entries()?;
    if starts.iter().all(|&start| start == 0) {
        let sizes = op.operand(2).shape_entries()?;
        if sizes.iter().zip(shape).all(|(&size, &whole)| size == -1 || size == whole) {
            return Some(Folded::Value(input.id()));
        }
    }
    // As in LLVM, one element is picked from inline data only.
    let is_inline = matches!(input.constant()?.data(), AttrData::Dense { .. });
    let elements = input.elements().filter(|_| facts::has_plain_elements(ty))?;
    let index = if elements.is_splat() {
        0
    } else {
        folds::flat_index(shape, &starts).filter(|_| is_inline && ty.element_count() == Some(1))?
    };
    folds::repeated(op, elements, index).map(constant)
}

pub(super) fn transpose(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let of_splat = facts::splat_elements(op.operand(0), rules)
        .and_then(|elements| folds::repeated(op, elements, 0));
    of_splat.map(constant).or_else(|| {
        let copy = folds::input(op, rules)?;
        op.integers("perms").iter().zip(0..).all(|(&axis, at)| axis == at).then_some(copy)
    })
}
