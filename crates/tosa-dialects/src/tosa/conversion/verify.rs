use std::mem::discriminant;

use super::{ApplyScale, Cast, CastFromBlockScaled, CastToBlockScaled, Rescale};
use crate::checking::*;
use crate::tosa::checks::*;

pub(super) fn cast(op: OpRef<'_>) -> Check {
    let cast = Cast::new(op);
    let (input, output) = (cast.input().element_type(), cast.output().element_type());
    ensure!(
        op,
        !cast.input_unsigned()
            || stored(input).as_integer().is_some_and(|integer| !integer.is_bool()),
        "attribute input_unsigned requires integer type inputs. Got: '{input}'"
    );
    let other = match (input.as_block_scaled(), output.as_block_scaled()) {
        (None, None) => return Ok(()),
        (Some(_), None) => output,
        (None, Some(_)) => input,
        (Some(_), Some(_)) => {
            let message =
                "requires exactly one of input or output to have block scaled element type";
            return Err(op.error(message));
        }
    };
    ensure!(
        op,
        other.as_float().is_some(),
        "requires non-block-scaled element type to be floating-point when casting to or from block \
         scaled element type, got '{other}'"
    );
    Ok(())
}

pub(super) fn cast_from_block_scaled(op: OpRef<'_>) -> Check {
    let cast = CastFromBlockScaled::new(op);
    keeps_data_shape(op, cast.input_data().ty(), cast.output_data().ty())?;
    if cast.input_data().ty().rank().is_some() {
        has_block_size(op, cast.block_size(), MX_BLOCK)?;
    }
    ends_in_whole_blocks(op, "input_data", cast.input_data().shape(), cast.block_size())?;
    scales_suit_data(op, "input", cast.input_data().ty(), cast.input_scale().ty())
}

pub(super) fn cast_to_block_scaled(op: OpRef<'_>) -> Check {
    let cast = CastToBlockScaled::new(op);
    keeps_data_shape(op, cast.input_data().ty(), cast.output_data().ty())?;
    has_block_size(op, cast.block_size(), MX_BLOCK)?;
    ends_in_whole_blocks(op, "input_data", cast.input_data().shape(), cast.block_size())?;
    scales_suit_data(op, "output", cast.output_data().ty(), cast.output_scale().ty())
}

fn keeps_data_shape(op: OpRef<'_>, input: TypeRef<'_>, output: TypeRef<'_>) -> Check {
    ensure!(
        op,
        compatible(input.shape(), output.shape()),
        "require compatible shapes for input_data ('{input}') and output_data ('{output}')"
    );
    Ok(())
}

fn scales_suit_data(op: OpRef<'_>, side: &str, data: TypeRef<'_>, scale: TypeRef<'_>) -> Check {
    let [Some((&last, leading)), Some((&scales, scale_leading))] =
        [data, scale].map(|ty| ty.shape()?.split_last())
    else {
        return Ok(());
    };
    ensure!(
        op,
        compatible(Some(leading), Some(scale_leading)),
        "require compatible shapes for {side}_data ('{data}') and {side}_scale ('{scale}') except \
         for the last dimension"
    );
    let blocks = blocks_in(last, MX_BLOCK);
    ensure!(
        op,
        may_equal(blocks, scales),
        "expect last dimension of {side}_scale ({scales}) to be equal to last dimension of \
         {side}_data / block_size ({blocks})"
    );
    Ok(())
}

pub(super) fn rescale(op: OpRef<'_>) -> Check {
    let rescale = Rescale::new(op);
    let sides = [
        ("input", stored(rescale.input().ty()), rescale.input_zp()),
        ("output", stored(rescale.output().ty()), rescale.output_zp()),
    ];
    for (name, element, _) in sides {
        ensure!(
            op,
            element.as_integer().is_some(),
            "expect {name} to have integer element type, got '{element}'"
        );
    }
    for (name, element, zero_point) in sides {
        let own = zero_point.element_type();
        ensure!(
            op,
            is_integer(own, element.bit_width().unwrap_or(0)),
            "expected {name} and {name}_zp to both be integer of the same bitwidth, but got \
             '{element}' vs. '{own}'"
        );
    }
    rescale_zero_point(op, "input", rescale.input_zp(), rescale.input_unsigned())?;
    rescale_zero_point(op, "output", rescale.output_zp(), rescale.output_unsigned())?;

    let (scale32, multiplier) = (rescale.scale32(), rescale.multiplier().element_type());
    let width = if scale32 { 32 } else { 16 };
    ensure!(
        op,
        is_integer(multiplier, width),
        "expect i{width} element type for multiplier for scale32={scale32}, got '{multiplier}'"
    );

    let Some(input) = rescale.input().shape() else { return Ok(()) };
    let Some(&channels) = (if rescale.per_channel() { input.last() } else { Some(&1) }) else {
        let message =
            "requires input to be at least rank 1 when per_channel is true, but got rank 0";
        return Err(op.error(message));
    };
    has_inferred_shape(op, input)?;
    for (name, operand) in [("multiplier", rescale.multiplier()), ("shift", rescale.shift())] {
        let [len] = operand.dims();
        ensure!(
            op,
            may_equal(len, channels),
            "expect shape of {{ {channels} }} for {name} input, got {{ {len} }}"
        );
    }
    Ok(())
}

fn rescale_zero_point(
    op: OpRef<'_>,
    name: &str,
    zero_point: ValueRef<'_>,
    is_unsigned: bool,
) -> Check {
    let width = zero_point.element_type().bit_width().unwrap_or(0);
    let Some(bits) = zero_point.scalar().filter(|_| width != 8) else { return Ok(()) };
    let spare = 64 - width.clamp(1, 64);
    let value =
        if is_unsigned { ((bits as u64) << spare >> spare) as i64 } else { bits << spare >> spare };
    if width == 16 && is_unsigned {
        ensure!(
            op,
            matches!(value, 0 | 32768),
            "expect {name}_zp of 0 or 32768 for unsigned int16 {name}, got {value}"
        );
    } else {
        ensure!(op, value == 0, "expect {name}_zp of 0, got {value}");
    }
    Ok(())
}

pub(super) fn apply_scale(op: OpRef<'_>) -> Check {
    let scale = ApplyScale::new(op);
    let result = scale.output().ty();
    let shaped = op.operands().map(|operand| operand.ty()).filter(|ty| ty.is_shaped());
    match (shaped.clone().next().is_some(), result.is_shaped()) {
        (false, true) => {
            Err(op.error("if a result is non-scalar, then at least one operand must be non-scalar"))
        }
        (true, false) => Err(op.error(
            "if an operand is non-scalar, then there must be at least one non-scalar result",
        )),
        _ => {
            let is_like_result = |ty: TypeRef<'_>| {
                discriminant(ty.data()) == discriminant(result.data()) && ty.rank() == result.rank()
            };
            ensure!(
                op,
                shaped.clone().all(is_like_result)
                    && all_compatible(shaped.chain([result]).map(TypeRef::shape)),
                "all non-scalar operands/results must have the same shape and base type"
            );
            Ok(())
        }
    }
}
