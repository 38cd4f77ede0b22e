//! The values of unary ops.

use tosa_kernels::UnaryOp;

use super::{Activation, Clamp, Negate, Table, Unary};
use crate::evaluate::prelude::*;
use crate::evaluate::to_tensor;

pub(super) fn unary(call: &Call<'_>, op: UnaryOp) -> Result<Tensors> {
    single(kernels::unary(op, Unary::new(call).input1()))
}

pub(super) fn activation(call: &Call<'_>, op: UnaryOp) -> Result<Tensors> {
    single(kernels::unary(op, Activation::new(call).input()))
}

pub(super) fn negate(call: &Call<'_>) -> Result<Tensors> {
    let negate = Negate::new(call);
    single(kernels::negate(negate.input1(), negate.input1_zp(), negate.output_zp()))
}

pub(super) fn clamp(call: &Call<'_>) -> Result<Tensors> {
    let clamp = Clamp::new(call);
    let bound = |attr| to_tensor(attr, call.op.result(0).ty());
    single(kernels::clamp(
        clamp.input(),
        &bound(clamp.min_val())?,
        &bound(clamp.max_val())?,
        clamp.nan_mode(),
    ))
}

pub(super) fn table(call: &Call<'_>) -> Result<Tensors> {
    let lookup = Table::new(call);
    single(kernels::table(lookup.input1(), lookup.table(), call.output()?))
}
