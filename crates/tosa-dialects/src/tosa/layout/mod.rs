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

use super::{BlockSize, PURE};
use crate::entry::*;

pub(super) use cleanups::UNTILE_OPERANDS;
pub use patterns::reshape_entries;

const PAD_VALUE: Constraint = Constraint::Tensor(Rank::Scalar, Element::Number);

view! {
    Concat {
        operands { input1[..]: TENSOR_WITH_AXES }
        results { output: TENSOR_WITH_AXES }
        properties { axis: Int32 }
    }

    Pad {
        operands { input1: TENSOR_WITH_AXES, padding: SHAPE, pad_const[const]: PAD_VALUE }
        results { output: TENSOR_WITH_AXES }
    }

    Reshape {
        operands { input1: TENSOR, shape: SHAPE }
        results { output: TENSOR }
    }

    ReshapeBlockScaled {
        operands { input[..]: TENSOR, new_value_shape: SHAPE }
        results { output[..]: TENSOR }
        properties { block_size: BlockSize }
    }

    Reverse {
        operands { input1: TENSOR_WITH_AXES }
        results { output: TENSOR_WITH_AXES }
        properties { axis: Int32 }
    }

    Slice {
        operands { input1: TENSOR_WITH_AXES, start: SHAPE, size: SHAPE }
        results { output: TENSOR_WITH_AXES }
    }

    Tile {
        operands { input1: TENSOR_WITH_AXES, multiples: SHAPE }
        results { output: TENSOR_WITH_AXES }
    }

    Transpose {
        operands { input1: TENSOR_WITH_AXES }
        results { output: TENSOR_WITH_AXES }
        properties { perms: Int32Array }
    }
}

pub static CONCAT: OpDef = PURE
    .named("tosa.concat", "Joins tensors along an axis.")
    .opcode(55)
    .view(Concat::SCHEMA)
    .requires(&availability::CONCAT)
    .with(&[MovesElements, InfersElementType, InfersShape])
    .verifies(verify::concat)
    .infers(infer::concat)
    .evaluates(eval::concat)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .rewrites(&[
        &patterns::CONCAT_OF_ONE,
        &patterns::CONCAT_OF_CONCATS,
        &cleanups::CONCAT_OF_SLICES,
        &slice_patterns::SLICE_OF_CONCAT,
    ]);

pub static PAD: OpDef = PURE
    .named("tosa.pad", "Surrounds a tensor with a value.")
    .opcode(56)
    .with(&[MovesElements])
    .view(Pad::SCHEMA)
    .requires(&availability::PAD)
    .verifies(verify::pad)
    .infers(infer::pad)
    .evaluates(eval::pad)
    .axes(AxisUse::of_first(1).listing(&[AxisList { operand: 1, entries_per_axis: 2 }]))
    .rewrites(&[&fold::PAD_BY_NOTHING, &cleanups::PAD_OF_PAD])
    .upgrades(Sign::Other(upgrade::is_old_pad), upgrade::pad)
    .extended(Llvm22, needs::unranked_scalar)
    .copied_scalars();

pub static RESHAPE: OpDef = PURE
    .named("tosa.reshape", "Gives the same elements another shape.")
    .opcode(57)
    .view(Reshape::SCHEMA)
    .requires(&availability::RESHAPE)
    .with(&[Rearranges, MovesElements, InfersElementType])
    .verifies(verify::reshape)
    .infers(infer::reshape)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::reshape)
    .rewrites(&[&fold::RESHAPE_TO_SAME_TYPE, &fold::RESHAPE_OF_RESHAPE, &fold::RESHAPE_OF_CONSTANT])
    .upgrades(Sign::Attribute("new_shape"), upgrade::reshape);

pub static RESHAPE_BLOCK_SCALED: OpDef = PURE
    .named("tosa.reshape_block_scaled", "Reshapes values together with their scales.")
    .opcode(97)
    .view(ReshapeBlockScaled::SCHEMA)
    .requires(&availability::RESHAPE_BLOCK_SCALED)
    .with(&[InfersElementType])
    .verifies(verify::reshape_block_scaled)
    .infers(infer::reshape_block_scaled)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::reshape_block_scaled)
    .since(Llvm23)
    .long_enums();

pub static REVERSE: OpDef = PURE
    .named("tosa.reverse", "Reverses an axis.")
    .opcode(58)
    .view(Reverse::SCHEMA)
    .requires(&availability::MOVEMENT)
    .with(&[
        Rearranges,
        MovesElements,
        SameOperandsAndResultRank,
        SameOperandsAndResultShape,
        SameOperandsAndResultElementType,
    ])
    .verifies(verify::reverse)
    .infers(like_input)
    .evaluates(eval::reverse)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .rewrites(&[&fold::REVERSE_OF_UNIFORM, &cleanups::REVERSE_OF_REVERSE])
    .copied_scalars();

pub static SLICE: OpDef = PURE
    .named("tosa.slice", "Cuts out a box.")
    .opcode(59)
    .with(&[Rearranges, MovesElements])
    .view(Slice::SCHEMA)
    .requires(&availability::SLICE)
    .verifies(verify::slice)
    .infers(infer::slice)
    .closes_sizes(open_sizes::of_result)
    .evaluates(eval::slice)
    .axes(AxisUse::of_first(1).listing(&[
        AxisList { operand: 1, entries_per_axis: 1 },
        AxisList { operand: 2, entries_per_axis: 1 },
    ]))
    .rewrites(&[
        &fold::SLICE_OF_EVERYTHING,
        &fold::SLICE_OF_CONSTANT,
        &slice_patterns::SLICE_OF_CONCAT,
        &slice_patterns::SLICE_OF_PAD,
        &slice_patterns::SLICE_SIZES_FROM_RESULT,
        &cleanups::SLICE_OF_SLICE,
    ])
    .upgrades(Sign::Operands(1), upgrade::shape_operands)
    .copied_scalars();

pub static TILE: OpDef = PURE
    .named("tosa.tile", "Repeats a tensor along each axis.")
    .opcode(60)
    .with(&[Rearranges, MovesElements])
    .view(Tile::SCHEMA)
    .requires(&availability::TILE)
    .verifies(verify::tile)
    .infers(infer::tile)
    .closes_sizes(open_sizes::of_multiples)
    .evaluates(eval::tile)
    .axes(AxisUse::of_first(1).listing(&[AxisList { operand: 1, entries_per_axis: 1 }]))
    .rewrites(&[&fold::TILE_ONCE, &patterns::TILE_AS_BROADCAST])
    .upgrades(Sign::Attribute("multiples"), upgrade::shape_operands)
    .copied_scalars();

pub static TRANSPOSE: OpDef = PURE
    .named("tosa.transpose", "Permutes the axes.")
    .opcode(61)
    .with(&[Rearranges, MovesElements])
    .view(Transpose::SCHEMA)
    .requires(&availability::MOVEMENT)
    .matching(Aspect::ElementType, &["input1", "output"])
    .verifies(verify::transpose)
    .infers(infer::transpose)
    .evaluates(eval::transpose)
    .rewrites(&[
        &fold::TRANSPOSE_OF_SPLAT,
        &fold::TRANSPOSE_IN_PLACE,
        &patterns::TRANSPOSE_OF_TRANSPOSE,
        &patterns::TRANSPOSE_AS_RESHAPE,
    ])
    .upgrades(Sign::Operands(2), upgrade::transpose)
    .copied_scalars();
