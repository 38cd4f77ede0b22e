//! Folds of ops that move elements.

use tosa_ir::{AttrData, AttrRef};
use tosa_kernels::Budget;

use crate::evaluate;
use crate::rewrite::prelude::*;
use crate::sizes::count_dynamic;
use crate::tosa::{Pad, Reshape, Reverse, Slice, Tile, Transpose};

fn constant(data: Attr) -> Folded {
    Folded::Constant(&tosa::CONST, data)
}

/// Whether `shape` is a constant that is `value` throughout.
fn is_all(shape: ValueRef<'_>, value: i64) -> bool {
    shape.shape_entries().is_some_and(|entries| entries.iter().all(|&entry| entry == value))
}

fn is_ranked(op: OpRef<'_>) -> bool {
    op.operand(0).ty().rank().and(op.result(0).ty().rank()).is_some()
}

pub(super) static PAD_BY_NOTHING: Rewrite =
    Rewrite::canonical("pad-by-nothing", "`pad` by 0", "its input")
        .folds(|op, rules| folds::input(op, rules).filter(|_| is_all(Pad::new(op).padding(), 0)));

pub(super) static TILE_ONCE: Rewrite = Rewrite::canonical("tile-once", "`tile` by 1", "its input")
    .folds(|op, rules| folds::input(op, rules).filter(|_| is_all(Tile::new(op).multiples(), 1)));

/// With two dynamic sizes, equal types can be different shapes.
pub(super) static RESHAPE_TO_SAME_TYPE: Rewrite =
    Rewrite::canonical("reshape-to-same-type", "`reshape` to the same type", "its input").folds(
        |op, rules| {
            Reshape::new(op).input1().shape().filter(|shape| count_dynamic(shape) < 2)?;
            folds::input(op, rules)
        },
    );

pub(super) static RESHAPE_OF_RESHAPE: Rewrite =
    Rewrite::canonical("reshape-of-reshape", "`reshape` of `reshape`", "one `reshape`").folds(
        |op, _| {
            let inner = Reshape::defining(Reshape::new(op).input1())?;
            is_ranked(op).then_some(Folded::Input(inner.input1().id()))
        },
    );

pub(super) static RESHAPE_OF_CONSTANT: Rewrite = Rewrite::canonical(
    "reshape-of-constant",
    "`reshape` of a splat, a resource, or a constant with no other user",
    "a constant that shares its bytes",
)
.folds(reshape_of_constant);

fn reshape_of_constant(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let input = Reshape::new(op).input1();
    // Inline data that has another user would be printed twice.
    let is_free = matches!(input.constant()?.data(), AttrData::DenseResource { .. })
        || input.has_one_use()
        || facts::splat_elements(input, rules).is_some();
    if !is_free || !facts::has_plain_elements(input.ty()) {
        return None;
    }
    folds::reshaped(op).map(constant)
}

pub(super) static REVERSE_OF_UNIFORM: Rewrite = Rewrite::canonical(
    "reverse-of-uniform",
    "`reverse` of a splat, or along an axis of size 1",
    "its input",
)
.folds(reverse);

fn reverse(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let (input, axis) = (Reverse::new(op).input1(), Reverse::new(op).axis());
    let is_unit = input.ty().shape()?.get(axis as usize) == Some(&1);
    // Block-scaled values that look alike can differ in their scales.
    let keeps_scales =
        || evaluate::fold_to_attr(op, Budget::DEFAULT) == input.constant().map(AttrRef::id);
    let is_uniform = || {
        facts::splat_elements(input, rules).is_some()
            && (input.ty().element().as_block_scaled().is_none() || keeps_scales())
    };
    folds::input(op, rules).filter(|_| is_unit || is_uniform())
}

pub(super) static SLICE_OF_EVERYTHING: Rewrite =
    Rewrite::canonical("slice-of-everything", "`slice` of the whole tensor", "its input")
        .folds(slice_of_everything);

fn slice_of_everything(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let slice = Slice::new(op);
    let (input, ty) = (slice.input1(), slice.output().ty());
    let shape = input.ty().shape().filter(|_| is_ranked(op))?;
    let copy = Folded::Value(input.id());
    if ty.static_shape().is_some() && input.ty() == ty {
        return Some(copy);
    }
    if !is_all(slice.start(), 0) {
        return None;
    }
    let sizes = slice.size().shape_entries()?;
    sizes.iter().zip(shape).all(|(&size, &whole)| size == -1 || size == whole).then_some(copy)
}

pub(super) static SLICE_OF_CONSTANT: Rewrite = Rewrite::canonical(
    "slice-of-constant",
    "`slice` of a splat, or of one element of a constant",
    "a splat",
)
.folds(slice_of_constant);

fn slice_of_constant(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let slice = Slice::new(op);
    let (input, ty) = (slice.input1(), slice.output().ty());
    // As in LLVM, one element is picked from inline data only.
    let is_inline = matches!(input.constant()?.data(), AttrData::Dense { .. });
    let elements = input.elements().filter(|_| facts::has_plain_elements(ty))?;
    let (shape, starts) = (input.ty().shape()?, slice.start().shape_entries()?);
    // LLVM gives up where it cannot tell whether the slice is the whole.
    if is_all(slice.start(), 0) && slice.size().shape_entries().is_none() {
        return None;
    }
    let index = if elements.is_splat() {
        0
    } else {
        folds::flat_index(shape, &starts).filter(|_| is_inline && ty.element_count() == Some(1))?
    };
    folds::repeated(op, elements, index).map(constant)
}

pub(super) static TRANSPOSE_OF_SPLAT: Rewrite =
    Rewrite::canonical("transpose-of-splat", "`transpose` of a splat", "a splat").folds(
        |op, rules| {
            folds::repeated(op, facts::splat_elements(Transpose::new(op).input1(), rules)?, 0)
                .map(constant)
        },
    );

pub(super) static TRANSPOSE_IN_PLACE: Rewrite =
    Rewrite::canonical("transpose-in-place", "`transpose` that moves no axis", "its input").folds(
        |op, rules| {
            folds::input(op, rules).filter(|_| {
                Transpose::new(op).perms().iter().zip(0..).all(|(&axis, at)| axis == at)
            })
        },
    );
