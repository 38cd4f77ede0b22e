//! The values of casts and rescales.

use super::{ApplyScale, Cast, CastFromBlockScaled, CastToBlockScaled, Rescale, RoundingMode};
use crate::evaluate::prelude::*;

pub(super) fn cast(call: &Call<'_>) -> Result<Tensors> {
    let cast = Cast::new(call);
    let input = cast.input();
    let unsigned = cast.input_unsigned() && input.element().is_integer();
    let input =
        if unsigned { &input.bitcast(input.element().with_signedness(false))? } else { input };
    match (call.output()?, call.op.result(0).ty().element().as_block_scaled()) {
        (output @ ElementType::BlockScaled(value), Some(scaled)) if output != input.element() => {
            let block_size = scaled.block_size as usize;
            let [values, scales] = kernels::to_block_scaled(input, block_size, value.element())?;
            single(kernels::join_scales(&values, &scales, block_size, call.budget))
        }
        (output, _) => single(kernels::cast(input, output)),
    }
}

pub(super) fn cast_from_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let cast = CastFromBlockScaled::new(call);
    single(kernels::cast(
        &call.block_scaled(cast.input_data(), cast.input_scale(), cast.block_size())?,
        call.output()?,
    ))
}

pub(super) fn cast_to_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let cast = CastToBlockScaled::new(call);
    Ok(kernels::to_block_scaled(cast.input_data(), cast.block_size() as usize, call.output()?)?
        .into())
}

/// `INEXACT_ROUND` allows any result as close as that of single rounding.
fn rounds_twice(mode: RoundingMode) -> bool {
    mode == RoundingMode::Double
}

pub(super) fn rescale(call: &Call<'_>) -> Result<Tensors> {
    let rescale = Rescale::new(call);
    let parameters = kernels::Rescale {
        multiplier: rescale.multiplier(),
        shift: rescale.shift(),
        input_zp: rescale.input_zp(),
        output_zp: rescale.output_zp(),
        scale32: rescale.scale32(),
        double_round: rounds_twice(rescale.rounding_mode()),
        input_unsigned: rescale.input_unsigned(),
        output_unsigned: rescale.output_unsigned(),
        output: call.output()?,
    };
    single(kernels::rescale(rescale.input(), parameters, call.budget))
}

pub(super) fn apply_scale(call: &Call<'_>) -> Result<Tensors> {
    let scale = ApplyScale::new(call);
    let operands = [scale.value(), scale.multiplier(), scale.shift()];
    single(kernels::apply_scale(
        operands,
        rounds_twice(scale.rounding_mode()),
        call.output()?,
        call.budget,
    ))
}
