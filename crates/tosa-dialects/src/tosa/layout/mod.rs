//! Ops that move elements without computing on them.

mod availability;
mod cleanups;
mod eval;
mod fold;
mod infer;
mod open_sizes;
mod patterns;
mod slice_patterns;
mod verify;

use super::{AXIS, BLOCK_SIZE, PURE};
use crate::entry::*;

pub(super) use cleanups::untile_operands;
pub use patterns::reshape_entries;

const INPUT: Port = one("input1", TENSOR_WITH_AXES);

const LAYOUT: OpDef = PURE.operands(&[INPUT]).results(&[one("output", TENSOR_WITH_AXES)]);

const PAD_VALUE: Constraint = Constraint::Tensor(Rank::Scalar, Element::Number);

pub static CONCAT: OpDef = LAYOUT
    .named("tosa.concat", "Joins tensors along an axis.")
    .requires(&availability::CONCAT)
    .operands(&[many("input1", TENSOR_WITH_AXES)])
    .properties(&[AXIS])
    .with(&[InfersElementType, InfersShape])
    .verifies(verify::concat)
    .infers(infer::concat)
    .evaluates(eval::concat)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .rewrites(&[patterns::concat_of_one, patterns::concat_of_concats])
    .cleans_up(&[cleanups::concat_of_slices]);

pub static PAD: OpDef = LAYOUT
    .named("tosa.pad", "Surrounds a tensor with a value.")
    .requires(&availability::PAD)
    .operands(&[INPUT, one("padding", SHAPE), one("pad_const", PAD_VALUE)])
    .verifies(verify::pad)
    .infers(infer::pad)
    .evaluates(eval::pad)
    .axes(AxisUse::of_first(1).listing(&[AxisList { operand: 1, entries_per_axis: 2 }]))
    .folds(fold::pad)
    .cleans_up(&[cleanups::pad_of_pad])
    .upgrades(Sign::Other(upgrade::is_old_pad), upgrade::pad)
    .extended(Llvm22, needs::unranked_scalar)
    .copied_scalars();

pub static RESHAPE: OpDef = PURE
    .named("tosa.reshape", "Gives the same elements another shape.")
    .requires(&availability::RESHAPE)
    .operands(&[one("input1", TENSOR), one("shape", SHAPE)])
    .with(&[InfersElementType])
    .verifies(verify::reshape)
    .infers(infer::reshape)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::reshape)
    .folds(fold::reshape)
    .upgrades(Sign::Attribute("new_shape"), upgrade::reshape);

pub static RESHAPE_BLOCK_SCALED: OpDef = PURE
    .named("tosa.reshape_block_scaled", "Reshapes values together with their scales.")
    .requires(&availability::RESHAPE_BLOCK_SCALED)
    .operands(&[many("input", TENSOR), one("new_value_shape", SHAPE)])
    .results(&[many("output", TENSOR)])
    .properties(&[BLOCK_SIZE])
    .with(&[InfersElementType])
    .verifies(verify::reshape_block_scaled)
    .infers(infer::reshape_block_scaled)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::reshape)
    .since(Llvm23)
    .long_enums();

pub static REVERSE: OpDef = LAYOUT
    .named("tosa.reverse", "Reverses an axis.")
    .requires(&availability::MOVEMENT)
    .properties(&[AXIS])
    .with(&[
        SameOperandsAndResultRank,
        SameOperandsAndResultShape,
        SameOperandsAndResultElementType,
    ])
    .verifies(verify::reverse)
    .infers(like_input)
    .evaluates(eval::reverse)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .folds(fold::reverse)
    .cleanup_folds(cleanups::reverse_of_reverse)
    .copied_scalars();

pub static SLICE: OpDef = LAYOUT
    .named("tosa.slice", "Cuts out a box.")
    .requires(&availability::SLICE)
    .operands(&[INPUT, one("start", SHAPE), one("size", SHAPE)])
    .verifies(verify::slice)
    .infers(infer::slice)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::slice)
    .axes(AxisUse::of_first(1).listing(&[
        AxisList { operand: 1, entries_per_axis: 1 },
        AxisList { operand: 2, entries_per_axis: 1 },
    ]))
    .folds(fold::slice)
    .rewrites(&[
        slice_patterns::slice_of_concat,
        slice_patterns::slice_of_pad,
        slice_patterns::sizes_from_result,
    ])
    .cleans_up(&[cleanups::slice_of_slice])
    .upgrades(Sign::Operands(1), upgrade::shape_operands)
    .copied_scalars();

pub static TILE: OpDef = LAYOUT
    .named("tosa.tile", "Repeats a tensor along each axis.")
    .requires(&availability::TILE)
    .operands(&[INPUT, one("multiples", SHAPE)])
    .verifies(verify::tile)
    .infers(infer::tile)
    .closes_sizes(open_sizes::of_multiples)
    .evaluates(eval::tile)
    .axes(AxisUse::of_first(1).listing(&[AxisList { operand: 1, entries_per_axis: 1 }]))
    .folds(fold::tile)
    .rewrites(&[patterns::tile_as_broadcast])
    .upgrades(Sign::Attribute("multiples"), upgrade::shape_operands)
    .copied_scalars();

pub static TRANSPOSE: OpDef = LAYOUT
    .named("tosa.transpose", "Permutes the axes.")
    .requires(&availability::MOVEMENT)
    .properties(&[required("perms", Kind::I32Array)])
    .matching(Aspect::ElementType, ["input1", "output"])
    .verifies(verify::transpose)
    .infers(infer::transpose)
    .evaluates(eval::transpose)
    .folds(fold::transpose)
    .rewrites(&[patterns::transpose_of_transpose, patterns::transpose_as_reshape])
    .upgrades(Sign::Operands(2), upgrade::transpose)
    .copied_scalars();
