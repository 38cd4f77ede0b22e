//! Changes of element type and of scale.

mod availability;
mod cleanups;
mod eval;
mod fold;
mod infer;
mod patterns;
mod statistics;
mod verify;

pub(crate) use patterns::holds_floats;

use tosa_ir::{TypeData, TypeRef};

use super::{BlockSize, PURE, RoundingMode, mx_scales, mx_values};
use crate::entry::*;

const MULTIPLIERS: Constraint = Constraint::Tensor(Rank::Exactly(1), Element::Signless(&[16, 32]));
const SHIFTS: Constraint = Constraint::Tensor(Rank::Exactly(1), Element::Signless(&[8]));
const MX_VALUES: Constraint = mx_values(Rank::AtLeast(1));
const MX_SCALES: Constraint = mx_scales(Rank::AtLeast(1));
const INTEGERS: Constraint =
    Constraint::Other("signless-integer-like", |ty| holds(ty, Element::Integer));
const BYTES: Constraint =
    Constraint::Other("signless-integer-8-bit-like", |ty| holds(ty, Element::Signless(&[8])));

/// Whether `ty` is a scalar, a vector or a tensor of `element`.
fn holds(ty: TypeRef<'_>, element: Element) -> bool {
    match ty.data() {
        TypeData::Vector { .. } => element.accepts(ty.element()),
        _ => element.accepts(ty) || Constraint::Tensor(Rank::Any, element).accepts(ty),
    }
}

view! {
    Cast {
        operands { input: TENSOR }
        results { output: TENSOR }
        properties { input_unsigned: Flag [since(Llvm23)] }
    }

    CastFromBlockScaled {
        operands { input_data: MX_VALUES, input_scale: MX_SCALES }
        results { output_data: TENSOR_WITH_AXES }
        properties { block_size: BlockSize }
    }

    CastToBlockScaled {
        operands { input_data: TENSOR_WITH_AXES }
        results { output_data: MX_VALUES, output_scale: MX_SCALES }
        properties { block_size: BlockSize }
    }

    Rescale {
        operands {
            input: TENSOR,
            multiplier[const]: MULTIPLIERS,
            shift[const]: SHIFTS,
            input_zp[const]: ZERO_POINT,
            output_zp[const]: ZERO_POINT,
        }
        results { output: TENSOR }
        properties {
            scale32: bool,
            rounding_mode: RoundingMode,
            per_channel: bool,
            input_unsigned: bool,
            output_unsigned: bool,
        }
    }

    ApplyScale {
        operands { value: INTEGERS, multiplier: INTEGERS, shift: BYTES }
        results { output: INTEGERS }
        properties { rounding_mode: RoundingMode }
    }
}

pub static CAST: OpDef = PURE
    .named("tosa.cast", "Converts to another element type.")
    .opcode(65)
    .view(Cast::SCHEMA)
    .requires(&availability::CAST)
    .with(&[IgnoresSign, SameOperandsAndResultShape])
    .verifies(verify::cast)
    .infers(like_input)
    .accuracy(Accuracy::Rounded)
    .evaluates(eval::cast)
    .axes(AxisUse::POINTWISE)
    .rewrites(&[
        &fold::CAST_TO_SAME_TYPE,
        &fold::CAST_OF_SPLAT,
        &patterns::CAST_OF_WIDENED,
        &patterns::BLOCK_SCALED_ROUND_TRIP,
        &cleanups::CAST_ROUND_TRIP,
        &cleanups::CAST_THROUGH_EXACT_FLOAT,
        &statistics::STATISTICS_IN_F32,
    ]);

pub static CAST_FROM_BLOCK_SCALED: OpDef = PURE
    .named("tosa.cast_from_block_scaled", "Multiplies blocks of values by their scales.")
    .opcode(77)
    .view(CastFromBlockScaled::SCHEMA)
    .requires(&availability::CAST_FROM_BLOCK_SCALED)
    .verifies(verify::cast_from_block_scaled)
    .infers(like_input)
    .evaluates(eval::cast_from_block_scaled)
    .since(Llvm22);

pub static CAST_TO_BLOCK_SCALED: OpDef = PURE
    .named("tosa.cast_to_block_scaled", "Splits numbers into values and a scale per block.")
    .opcode(78)
    .view(CastToBlockScaled::SCHEMA)
    .requires(&availability::CAST_TO_BLOCK_SCALED)
    .verifies(verify::cast_to_block_scaled)
    .infers(infer::cast_to_block_scaled)
    .evaluates(eval::cast_to_block_scaled)
    .rewrites(&[&patterns::SPLIT_AFTER_JOIN])
    .since(Llvm22);

pub static RESCALE: OpDef = PURE
    .named("tosa.rescale", "Requantizes integers with a multiplier and a shift.")
    .opcode(66)
    .with(&[IgnoresSign])
    .view(Rescale::SCHEMA)
    .requires(&availability::RESCALE)
    .verifies(verify::rescale)
    .infers(like_input)
    .evaluates(eval::rescale)
    .axes(AxisUse::of_first(1).naming(NamedAxis::Channels))
    .rewrites(&[&cleanups::RESCALE_BY_ONE])
    .upgrades(upgrade::OLD_RESCALE, upgrade::rescale);

pub static APPLY_SCALE: OpDef = PURE
    .named("tosa.apply_scale", "Multiplies and shifts, as one step of a lowered rescale.")
    .view(ApplyScale::SCHEMA)
    .requires(&availability::APPLY_SCALE)
    .verifies(verify::apply_scale)
    .evaluates(eval::apply_scale)
    .upgrades(Sign::Attribute("double_round"), upgrade::apply_scale);
