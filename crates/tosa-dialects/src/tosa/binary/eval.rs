//! The values of binary ops.

use tosa_kernels::BinaryOp;

use super::{ArithmeticRightShift, Binary, Mul};
use crate::evaluate::accuracy::Sample;
use crate::evaluate::prelude::*;

pub(super) fn binary(call: &Call<'_>, op: BinaryOp) -> Result<Tensors> {
    let binary = Binary::new(call);
    single(kernels::binary(op, binary.input1(), binary.input2(), call.budget))
}

pub(super) fn arithmetic_right_shift(call: &Call<'_>) -> Result<Tensors> {
    let shift = ArithmeticRightShift::new(call);
    binary(call, BinaryOp::ArithmeticShiftRight { round: shift.round() })
}

pub(super) fn mul(call: &Call<'_>) -> Result<Tensors> {
    let mul = Mul::new(call);
    single(kernels::mul(
        mul.input1(),
        mul.input2(),
        scalar(mul.shift())?,
        call.output()?,
        call.budget,
    ))
}

/// A back end may compute `exp(y * log(x))`.
pub(super) fn pow_error(at: Sample) -> f64 {
    let exponent = (at.y * libm::log(at.x)).abs();
    ((5.5 * exponent).max(0.55 * at.y.abs()) + at.exp_error(exponent)) * at.result
}
