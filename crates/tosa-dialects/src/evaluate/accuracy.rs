//! How far a float result may be from the exact one, by the specification's precision requirements.

use tosa_kernels::{self as kernels, ElementType, FloatFormat, Result, Tensor, UnaryOp};

use super::{Call, Tensors};
use crate::OpExt;

/// What the specification lets a back end do with an op's float results.
#[derive(Clone, Copy)]
pub enum Accuracy {
    /// Nothing is rounded.
    Exact,
    /// The exact result is rounded as IEEE 754 fixes it.
    Rounded,
    /// As `Rounded`, for a sum or difference, in which a large operand can absorb a small one.
    Addition,
    /// An elementwise function. Gives the bound from the operands and the result, in units in the
    /// last place of 1.
    Function(fn(Sample) -> f64),
    /// Terms are accumulated in any order. Gives their number, from the operands and the result.
    Accumulation(fn(&[Tensor], &Tensor) -> usize),
    /// Each result is a sum over a whole image.
    Transform,
}

/// One element of an elementwise function.
#[derive(Clone, Copy)]
pub struct Sample {
    pub x: f64,
    /// The second operand, or else the first again.
    pub y: f64,
    /// The magnitude of the result.
    pub result: f64,
    pub format: FloatFormat,
}

impl Sample {
    /// The bound of `exp(exponent)`, relative to its result.
    pub(crate) fn exp_error(self, exponent: f64) -> f64 {
        (if self.format.width() >= 32 { 3.0 } else { 1.0 }) + 2.0 * exponent.abs()
    }

    /// The bound of a function that need only get half of the digits of `magnitude` right.
    pub(crate) fn half_precision(self, magnitude: f64) -> f64 {
        magnitude / epsilon(self.format).sqrt()
    }
}

/// The distance from 1 to the next float.
fn epsilon(format: FloatFormat) -> f64 {
    libm::ldexp(1.0, 1 - format.precision() as i32)
}

/// The part of a float's magnitude by which `--fast-math` may change it.
pub fn fast_math_tolerance(format: FloatFormat) -> f64 {
    (16.0 * epsilon(format)).clamp(1e-4, 0.25)
}

/// How far two rounded forms of `value` may be apart, once `--fast-math` has moved the roundings.
pub fn rounding_error(value: f64, format: FloatFormat) -> f64 {
    if !value.is_finite() {
        return 0.0;
    }
    2.0 * epsilon(format) * value.abs().max(libm::ldexp(1.0, format.min_exponent()))
}

/// For each element of `result`, how far a rewrite of the op may move it. There is no bound where
/// none may, and an infinite one where the specification sets no limit.
pub fn error_bounds(call: &Call<'_>, result: &Tensor, fast_math: bool) -> Result<Option<Vec<f64>>> {
    let (ElementType::Float(format), Some(def)) = (result.element(), call.op.def()) else {
        return Ok(None);
    };
    let operand = |position: usize| {
        let operand = call.operands.get(position).unwrap_or(&call.operands[0]);
        kernels::broadcast(operand, result.shape(), call.budget)?.to_floats()
    };
    let elementwise = |bound: &dyn Fn(Sample) -> f64| -> Result<Vec<f64>> {
        let operands = operand(0)?.into_iter().zip(operand(1)?);
        let samples = operands.zip(result.to_floats()?);
        let sample = |((x, y), result): (_, f64)| Sample { x, y, result: result.abs(), format };
        Ok(samples.map(sample).map(bound).collect())
    };
    let bounds = match def.accuracy {
        Accuracy::Rounded if fast_math => {
            result.to_floats()?.into_iter().map(|value| rounding_error(value, format)).collect()
        }
        // Adding a vast number is how programs round on purpose, so that rounding is not noise.
        Accuracy::Addition if fast_math => elementwise(&|Sample { x, y, result, .. }| {
            let smaller = x.abs().min(y.abs()).max(1.0);
            rounding_error(result, format).min(smaller * fast_math_tolerance(format))
        })?,
        Accuracy::Exact | Accuracy::Rounded | Accuracy::Addition => return Ok(None),
        Accuracy::Function(bound) => elementwise(&|sample| {
            let error = bound(sample) * epsilon(format);
            if error.is_finite() { error.max(rounding_error(0.0, format)) } else { 0.0 }
        })?,
        Accuracy::Accumulation(terms) => {
            let magnitudes = magnitudes(call, result)?;
            accumulation(call, result, format, terms(call.operands, result), magnitudes)?
        }
        Accuracy::Transform => {
            let images = result.shape().first().copied().unwrap_or(1).max(1);
            let parts = call.operands.iter().map(Tensor::to_floats).collect::<Result<Vec<_>>>()?;
            let terms = parts[0].len() / images;
            let magnitudes = (0..images).flat_map(|image| {
                let pixels = parts.iter().flat_map(|part| &part[image * terms..][..terms]);
                std::iter::repeat_n(pixels.map(|x| x.abs()).sum(), result.len() / images)
            });
            accumulation(call, result, format, terms, magnitudes.collect())?
        }
    };
    Ok(Some(bounds))
}

/// The specification's `output_bnd`: the op's result for the magnitudes of its operands.
fn magnitudes(call: &Call<'_>, result: &Tensor) -> Result<Vec<f64>> {
    // Without `local_bound`, the bound of every result comes from the whole input. A finite input
    // is taken element by element all the same, or one large element would excuse all others.
    let local_bound = crate::tosa::Conv::FIELDS.local_bound();
    let has_global_bound = call.op.has_property(local_bound.name) && !local_bound.get(call.op);
    if has_global_bound && !call.operands[0].is_finite() {
        return Tensor::from_floats(ElementType::F64, result.shape(), &[f64::INFINITY])?
            .to_floats();
    }
    let magnitude = |operand: &Tensor| match operand.element() {
        ElementType::BlockScaled(_) => {
            kernels::unary(UnaryOp::Abs, &kernels::cast(operand, ElementType::F64)?)
        }
        element if element.is_float() => kernels::unary(UnaryOp::Abs, operand),
        _ => Ok(operand.clone()),
    };
    let operands = &call.operands.iter().map(magnitude).collect::<Result<Tensors>>()?;
    super::evaluate(call.op, operands, call.budget)?[0].to_floats()
}

/// The specification allows `2 * ksb` roundings of the magnitude, which in a deep network would
/// excuse any fault. Roundings add up as the square root of their number, and this much covers any
/// order of the terms.
fn accumulation(
    call: &Call<'_>,
    result: &Tensor,
    format: FloatFormat,
    terms: usize,
    magnitudes: Vec<f64>,
) -> Result<Vec<f64>> {
    let gain = match call.op.accumulator().map_or(call.output(), super::element_type)? {
        ElementType::Float(accumulator) => (epsilon(format) / epsilon(accumulator)).sqrt(),
        _ => 1.0,
    };
    let roundings = libm::ceil(terms as f64 / gain).sqrt();
    let bound = |(value, magnitude): (f64, f64)| {
        let error = epsilon(format) * (magnitude + 0.5 * roundings * value.abs());
        match magnitude {
            0.0 => 0.0,
            _ if error.is_finite() => error.max(rounding_error(0.0, format)),
            _ => f64::INFINITY,
        }
    };
    Ok(result.to_floats()?.into_iter().zip(magnitudes).map(bound).collect())
}

/// The number of terms where each output channel has its own part of operand `WEIGHT`.
pub(crate) fn weights_per_channel<const WEIGHT: usize>(
    operands: &[Tensor],
    result: &Tensor,
) -> usize {
    operands[WEIGHT].len() / result.shape().last().copied().unwrap_or(1).max(1)
}

/// The number of terms where a sum runs along the last axis of the input.
pub(crate) fn input_depth(operands: &[Tensor], _: &Tensor) -> usize {
    operands[0].shape().last().copied().unwrap_or(1)
}

/// The number of terms where the results share the input among them.
pub(crate) fn inputs_per_result(operands: &[Tensor], result: &Tensor) -> usize {
    operands[0].len().div_ceil(result.len().max(1))
}
