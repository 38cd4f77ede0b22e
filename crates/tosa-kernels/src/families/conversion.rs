//! Kernels that change the element type or the scale of values.

use super::binary::fits;
use crate::error::{ensure, require};
use crate::map::Map;
use crate::number::with_integer;
use crate::{Budget, ElementType, Error, Result, Tensor};

const BAD_SCALE: Error = Error::unpredictable("a value, multiplier or shift is out of range");

/// Converts to `output`. Integers wrap. Floats round to nearest even, and saturate as integers.
pub fn cast(input: &Tensor, output: ElementType) -> Result<Tensor> {
    let map = Map::unary(input, output);
    if input.element() == output {
        Ok(input.clone())
    } else if input.element().is_integer() {
        with_integer!(input.element(), I => map.total(|[x]: [I; 1]| x))
    } else {
        let takes_nan = match output {
            ElementType::Float(format) => format.has_nan(),
            other => other == ElementType::Bool,
        };
        let error = Error::unpredictable("a cast of NaN to a type without it");
        map.checked(error, move |[x]: [f64; 1]| (x, takes_nan | !x.is_nan()))
    }
}

/// As [`cast`], but an integer that `output` lacks becomes the nearest that it has.
pub fn saturating_cast(input: &Tensor, output: ElementType) -> Result<Tensor> {
    if !input.element().is_integer() || !output.is_integer() {
        return cast(input, output);
    }
    let (min, max) = output.range().into_inner();
    Map::unary(input, output).total(|[x]: [i128; 1]| x.clamp(min, max))
}

/// The value of the zero point of a tensor of `element`, whose signedness it takes on.
pub(super) fn zero_point(tensor: &Tensor, element: ElementType) -> Result<i64> {
    ensure(tensor.len() == 1, "a zero point is not one value")?;
    if element.is_float() || tensor.element().is_float() {
        ensure(tensor.float_at(0) == Some(0.0), "the zero point of floats is not zero")?;
        return Ok(0);
    }
    let value = tensor.bitcast(element).as_ref().unwrap_or(tensor).integer_at(0);
    value
        .and_then(|value| value.try_into().ok())
        .ok_or(Error::Invalid("a zero point is out of range"))
}

/// The specification's `apply_scale_32`, or its `apply_scale_16` without `scale32`.
#[inline(always)]
pub(super) fn scale_value(
    value: i64,
    multiplier: i64,
    shift: i64,
    scale32: bool,
    double_round: bool,
) -> Option<i64> {
    let product = value.checked_mul(multiplier)?;
    let (scaled, is_defined) =
        round_product([value, multiplier, shift], product, scale32, double_round);
    is_defined.then_some(scaled)
}

/// The rest of [`scale_value`], and whether that is defined. It does not branch, so that loops over it vectorize.
#[inline(always)]
fn round_product(
    [value, multiplier, shift]: [i64; 3],
    product: i64,
    scale32: bool,
    double_round: bool,
) -> (i64, bool) {
    let half = 1_i64.wrapping_shl((shift as u32).wrapping_sub(1));
    let away = if value < 0 { -(1 << 30) } else { 1 << 30 };
    let round = half.wrapping_add(if double_round & (shift > 31) { away } else { 0 });
    let scaled = product.wrapping_add(round).wrapping_shr(shift as u32);
    let is_defined = (multiplier >= 0)
        & (2..=62).contains(&shift)
        & (!scale32 | ((half.wrapping_neg() <= value) & (value < half)))
        & (product <= i64::MAX.wrapping_sub(round))
        & (i64::from(scaled as i32) == scaled);
    (scaled, is_defined)
}

/// Multiplies and shifts each value by the multiplier and shift at its position.
pub fn apply_scale(
    operands: [&Tensor; 3],
    double_round: bool,
    output: ElementType,
    budget: Budget,
) -> Result<Tensor> {
    let scale32 = operands[0].element().width() <= 32;
    Map { inputs: operands, output: output.integer()?, budget }
        .partial(BAD_SCALE, |[value, multiplier, shift]| {
            scale_value(value, multiplier, shift, scale32, double_round)
        })
}

/// The parameters of [`rescale`].
#[derive(Clone, Copy, Debug)]
pub struct Rescale<'a> {
    /// One value, or one for each index of the last axis. So is `shift`.
    pub multiplier: &'a Tensor,
    pub shift: &'a Tensor,
    pub input_zp: &'a Tensor,
    pub output_zp: &'a Tensor,
    pub scale32: bool,
    pub double_round: bool,
    /// These two, and not the element types, say how to read the bits.
    pub input_unsigned: bool,
    pub output_unsigned: bool,
    pub output: ElementType,
}

/// Multiplies integers by a fixed-point scale, between zero points, and saturates.
pub fn rescale(input: &Tensor, parameters: Rescale, budget: Budget) -> Result<Tensor> {
    let Rescale { multiplier, shift, scale32, double_round, .. } = parameters;
    let from = input.element().integer()?.with_signedness(!parameters.input_unsigned);
    let to = parameters.output.integer()?.with_signedness(!parameters.output_unsigned);
    from.only_if(from.width() <= 48 && to.width() <= 32)?;
    ensure(scale32 || !double_round, "double rounding needs a 32-bit scale")?;
    let (input_zp, output_zp) =
        (zero_point(parameters.input_zp, from)?, zero_point(parameters.output_zp, to)?);

    let per_channel = |values: &Tensor| {
        let channels = input.shape().last().copied().unwrap_or(1);
        ensure(
            values.len() == 1 || values.len() == channels,
            "there is not one scale for each channel",
        )?;
        let signed = values.bitcast(values.element().integer()?.with_signedness(true))?;
        signed.with_shape(&[values.len()][..input.rank().min(1)])
    };
    let map = Map {
        inputs: [&input.bitcast(from)?, &per_channel(multiplier)?, &per_channel(shift)?],
        output: to,
        budget,
    };
    let (min, max) = to.range().into_inner();
    let (min, max, fits_i32) = (min as i64, max as i64, fits::<i64>(ElementType::I32));
    let finish = move |scaled: i64, is_defined: bool| {
        let sum = scaled.wrapping_add(output_zp);
        (sum.max(min).min(max), is_defined & fits_i32(&sum))
    };
    let magnitudes = [from.magnitude(input_zp.into()), map.inputs[1].element().magnitude(0)];
    // No product overflows with the types that TOSA allows.
    let scaled = if magnitudes[0].saturating_mul(magnitudes[1]) <= i64::MAX.into() {
        map.checked(
            BAD_SCALE,
            #[inline(always)]
            move |[value, multiplier, shift]: [i64; 3]| {
                let operands = [value - input_zp, multiplier, shift];
                let (scaled, is_defined) =
                    round_product(operands, operands[0] * multiplier, scale32, double_round);
                finish(scaled, is_defined)
            },
        )
    } else {
        map.partial(BAD_SCALE, |[value, multiplier, shift]: [i64; 3]| {
            let value = value.checked_sub(input_zp)?;
            let (result, is_defined) =
                finish(scale_value(value, multiplier, shift, scale32, double_round)?, true);
            is_defined.then_some(result)
        })
    }?;
    scaled.bitcast(parameters.output)
}

/// Looks up 8-bit values in 256 entries, or interpolates 16-bit values between 513.
pub fn table(input: &Tensor, table: &Tensor, output: ElementType) -> Result<Tensor> {
    let map = Map::unary(input, output.integer()?);
    let entries = |len| {
        table.element().only_if(table.element().width() == input.element().width())?;
        require(table.len() == len, "the table has the wrong size")?;
        table.to_integers()
    };
    match input.element() {
        ElementType::I8 => {
            let entries = entries(256)?;
            map.total(|[x]: [i64; 1]| entries[(x + 128) as usize])
        }
        ElementType::I16 => {
            let entries = entries(513)?;
            map.partial(Error::unpredictable("the table is too steep"), |[x]: [i64; 1]| {
                let index = ((x + 32768) >> 7) as usize;
                let slope = i16::try_from(entries[index + 1] - entries[index]).ok()?;
                Some((entries[index] << 7) + i64::from(slope) * (x & 0x7f))
            })
        }
        _ => Err(Error::ELEMENT_TYPE),
    }
}
