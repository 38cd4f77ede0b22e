//! Elementwise functions of one operand.
//!
//! Transcendental functions come from `libm`, which unlike the platform's library gives the same
//! bits everywhere.

use super::binary::fits;
use super::conversion::zero_point;
use crate::map::Map;
use crate::number::{Integer, with_integer};
use crate::{ElementType, Error, Result, Tensor};

/// An operation whose operand and result have one element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Abs,
    /// Bitwise, which on booleans is logical.
    Not,
    Clz,
    Ceil,
    Floor,
    Reciprocal,
    Rsqrt,
    Exp,
    Log,
    Sin,
    Cos,
    Tanh,
    Sigmoid,
    Erf,
}

pub fn unary(op: UnaryOp, input: &Tensor) -> Result<Tensor> {
    let map = Map::unary(input, input.element());
    if map.output.is_float() {
        float_unary(op, map)
    } else {
        with_integer!(map.output, I => integer_unary::<I>(op, map))
    }
}

fn float_unary(op: UnaryOp, map: Map<1>) -> Result<Tensor> {
    let function: fn(f64) -> f64 = match op {
        UnaryOp::Abs => return map.total(|[x]: [f64; 1]| x.abs()),
        UnaryOp::Reciprocal => return map.total(|[x]| settle_nan(1.0 / x, [x])),
        UnaryOp::Ceil => libm::ceil,
        UnaryOp::Floor => libm::floor,
        UnaryOp::Rsqrt => |x| 1.0 / x.sqrt(),
        UnaryOp::Exp => libm::exp,
        UnaryOp::Log => libm::log,
        UnaryOp::Sin => libm::sin,
        UnaryOp::Cos => libm::cos,
        UnaryOp::Tanh => libm::tanh,
        UnaryOp::Sigmoid => |x| 1.0 / (1.0 + libm::exp(-x)),
        UnaryOp::Erf => libm::erf,
        UnaryOp::Not | UnaryOp::Clz => return Err(Error::ELEMENT_TYPE),
    };
    map.total(|[x]| settle_nan(function(x), [x]))
}

fn integer_unary<I: Integer>(op: UnaryOp, map: Map<1>) -> Result<Tensor> {
    let unused = 64 - map.output.width();
    let in_range = fits::<I>(map.output);
    match op {
        UnaryOp::Abs => map.partial(Error::OVERFLOW, |[x]: [I; 1]| {
            if x.is_negative() { I::zero().checked_sub(&x).filter(&in_range) } else { Some(x) }
        }),
        UnaryOp::Not if map.output == ElementType::Bool => map.total(|[x]: [I; 1]| x ^ I::one()),
        UnaryOp::Not => map.total(|[x]: [I; 1]| !x),
        UnaryOp::Clz => map.total(|[x]: [I; 1]| {
            let zeros = ((x.as_i128() as u64) << unused).leading_zeros();
            I::of_i64(zeros.min(64 - unused).into())
        }),
        _ => Err(Error::ELEMENT_TYPE),
    }
}

/// `output_zp - (input - input_zp)`. Types narrower than 32 bits saturate.
pub fn negate(input: &Tensor, input_zp: &Tensor, output_zp: &Tensor) -> Result<Tensor> {
    let element = input.element();
    let offset =
        i128::from(zero_point(input_zp, element)?) + i128::from(zero_point(output_zp, element)?);
    let map = Map::unary(input, element);
    if element.is_float() {
        return map.total(|[x]: [f64; 1]| -x);
    }
    let (min, max) = element.range().into_inner();
    map.partial(Error::OVERFLOW, |[x]: [i128; 1]| {
        let saturated = (offset - x).clamp(min, max);
        (element.width() < 32 || saturated == offset - x).then_some(saturated)
    })
}

/// Makes a NaN `result` the same on every machine: the first NaN operand, or else the positive
/// quiet NaN. That is also LLVM's choice.
#[inline]
pub(super) fn settle_nan<const ARITY: usize>(result: f64, operands: [f64; ARITY]) -> f64 {
    let (first, last) = (operands[0], operands[ARITY - 1]);
    const { assert!(ARITY <= 2) };
    let nan = if last.is_nan() { last } else { f64::NAN };
    let nan = if first.is_nan() { first } else { nan };
    if result.is_nan() { nan } else { result }
}
