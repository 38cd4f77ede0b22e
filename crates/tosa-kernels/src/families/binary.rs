//! Elementwise arithmetic on two operands.

use super::comparison::NanMode;
use super::unary::settle_nan;
use crate::error::require;
use crate::map::Map;
use crate::number::{Integer, with_integer};
use crate::{Budget, ElementType, Error, Result, Tensor};

/// An operation whose operands and result have one element type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Sub,
    IntDiv,
    Pow,
    /// `Pow`, and also whole powers of negative numbers. TOSA leaves those open, but exporters write them.
    SignedPow,
    Maximum(NanMode),
    Minimum(NanMode),
    /// Bitwise, which on booleans is logical. So are `Or` and `Xor`.
    And,
    Or,
    Xor,
    ShiftLeft,
    LogicalShiftRight,
    ArithmeticShiftRight {
        round: bool,
    },
}

/// Applies `op` to operands that broadcast against each other.
pub fn binary(op: BinaryOp, lhs: &Tensor, rhs: &Tensor, budget: Budget) -> Result<Tensor> {
    let map = Map { inputs: [lhs, rhs], output: lhs.common_element(rhs)?, budget };
    if map.output.is_float() {
        float_binary(op, map)
    } else {
        with_integer!(map.output, I => integer_binary::<I>(op, map))
    }
}

/// `f64` has more than twice the precision of every narrower format, so rounding a sum or product
/// first to it and then to the format gives the correctly rounded result.
fn float_binary(op: BinaryOp, map: Map<2>) -> Result<Tensor> {
    match op {
        BinaryOp::Add => map.total(|[a, b]| settle_nan(a + b, [a, b])),
        BinaryOp::Sub => map.total(|[a, b]| settle_nan(a - b, [a, b])),
        BinaryOp::Maximum(mode) => map.total::<f64>(move |[a, b]| mode.max(a, b)),
        BinaryOp::Minimum(mode) => map.total::<f64>(move |[a, b]| mode.min(a, b)),
        BinaryOp::Pow | BinaryOp::SignedPow => {
            let error = Error::unpredictable("a power of a negative, zero or non-finite operand");
            map.partial(error, |[base, exponent]: [f64; 2]| {
                let is_whole = op == BinaryOp::SignedPow && libm::trunc(exponent) == exponent;
                let in_domain =
                    base > 0.0 || (base == 0.0 && exponent > 0.0) || (base < 0.0 && is_whole);
                (in_domain && base.is_finite() && exponent.is_finite())
                    .then(|| libm::pow(base, exponent))
            })
        }
        _ => Err(Error::ELEMENT_TYPE),
    }
}

fn integer_binary<I: Integer>(op: BinaryOp, map: Map<2>) -> Result<Tensor> {
    const BAD_SHIFT: Error = Error::unpredictable("a shift amount is out of range");
    let in_range = fits::<I>(map.output);
    let width = map.output.width() as usize;
    let amount = |shift: I| shift.to_usize().filter(|&shift| shift < width);
    let mask = (1_i128 << width) - 1;
    match op {
        // The machine's own check would keep these two from vectorizing.
        BinaryOp::Add if width < 63 => {
            map.checked(Error::OVERFLOW, move |[a, b]: [I; 2]| (a + b, in_range(&(a + b))))
        }
        BinaryOp::Sub if width < 63 => {
            map.checked(Error::OVERFLOW, move |[a, b]: [I; 2]| (a - b, in_range(&(a - b))))
        }
        BinaryOp::Add => {
            map.partial(Error::OVERFLOW, |[a, b]: [I; 2]| a.checked_add(&b).filter(in_range))
        }
        BinaryOp::Sub => {
            map.partial(Error::OVERFLOW, |[a, b]: [I; 2]| a.checked_sub(&b).filter(in_range))
        }
        BinaryOp::IntDiv => {
            let error = Error::unpredictable("division by zero, or overflow");
            map.partial(error, |[a, b]: [I; 2]| a.checked_div(&b).filter(in_range))
        }
        BinaryOp::Maximum(_) => map.total(|[a, b]: [I; 2]| a.max(b)),
        BinaryOp::Minimum(_) => map.total(|[a, b]: [I; 2]| a.min(b)),
        BinaryOp::And => map.total(|[a, b]: [I; 2]| a & b),
        BinaryOp::Or => map.total(|[a, b]: [I; 2]| a | b),
        BinaryOp::Xor => map.total(|[a, b]: [I; 2]| a ^ b),
        BinaryOp::ShiftLeft => map.partial(BAD_SHIFT, |[a, b]: [I; 2]| Some(a << amount(b)?)),
        BinaryOp::LogicalShiftRight => map.partial(BAD_SHIFT, |[a, b]: [I; 2]| {
            Some(I::of_i128((a.as_i128() & mask) >> amount(b)?))
        }),
        BinaryOp::ArithmeticShiftRight { round } => map.partial(BAD_SHIFT, |[a, b]: [I; 2]| {
            // The top bit is a sign even in an unsigned type.
            let signed = a.as_i128() << (128 - width) >> (128 - width);
            let shift = amount(b)?;
            let half = if round { 1 << shift >> 1 } else { 0 };
            Some(I::of_i128((signed + half) >> shift))
        }),
        BinaryOp::Pow | BinaryOp::SignedPow => Err(Error::ELEMENT_TYPE),
    }
}

/// A test of whether an integer is a value of `element`.
pub(super) fn fits<I: Integer>(element: ElementType) -> impl Fn(&I) -> bool + Copy {
    let (min, max) = element.range().into_inner();
    let (min, max) = (I::of_i128(min), I::of_i128(max.min(I::max_value().as_i128())));
    move |&value| (min <= value) & (value <= max)
}

/// The product as `output`. Integers wrap, unless there is a rounding right `shift`.
pub fn mul(
    lhs: &Tensor,
    rhs: &Tensor,
    shift: i64,
    output: ElementType,
    budget: Budget,
) -> Result<Tensor> {
    let input = lhs.common_element(rhs)?;
    let map = Map {
        inputs: [lhs, rhs],
        output: output.only_if(output.is_float() == input.is_float())?,
        budget,
    };
    if shift != 0 {
        require(
            input == ElementType::I32 && (1..64).contains(&shift),
            "the shift is out of range",
        )?;
        let in_range = fits::<i64>(output);
        map.checked(Error::OVERFLOW, move |[a, b]: [i64; 2]| {
            let product = (((a * b) >> (shift - 1)) + 1) >> 1;
            (product, in_range(&product))
        })
    } else if input.is_float() {
        map.total(|[a, b]| settle_nan(a * b, [a, b]))
    } else {
        map.total(|[a, b]: [i64; 2]| a.wrapping_mul(b))
    }
}
