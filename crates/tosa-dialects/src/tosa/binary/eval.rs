//! The values of binary ops.

use tosa_kernels::BinaryOp;

use crate::evaluate::accuracy::Sample;
use crate::evaluate::prelude::*;

pub(super) fn binary(call: &Call<'_>, op: BinaryOp) -> Result<Tensors> {
    let [lhs, rhs] = call.operands()?;
    single(kernels::binary(op, lhs, rhs, call.budget))
}

pub(super) fn arithmetic_right_shift(call: &Call<'_>) -> Result<Tensors> {
    binary(call, BinaryOp::ArithmeticShiftRight { round: call.op.flag("round") })
}

pub(super) fn mul(call: &Call<'_>) -> Result<Tensors> {
    let [lhs, rhs, shift] = call.operands()?;
    single(kernels::mul(lhs, rhs, scalar(shift)?, call.output()?, call.budget))
}

/// A back end may compute `exp(y * log(x))`.
pub(super) fn pow_error(at: Sample) -> f64 {
    let exponent = (at.y * libm::log(at.x)).abs();
    ((5.5 * exponent).max(0.55 * at.y.abs()) + at.exp_error(exponent)) * at.result
}
