//! The values of gathers and scatters.

use super::{Gather, RowGather, RowGatherBlockScaled, Scatter};
use crate::evaluate::prelude::*;

pub(super) fn gather(call: &Call<'_>) -> Result<Tensors> {
    let gather = Gather::new(call);
    single(kernels::gather(gather.values(), gather.indices(), 1, call.budget))
}

pub(super) fn row_gather(call: &Call<'_>) -> Result<Tensors> {
    let gather = RowGather::new(call);
    single(kernels::gather(
        gather.values(),
        gather.indices(),
        scalar(gather.row_count())?,
        call.budget,
    ))
}

/// Gathers from the values, and from their scales if those are an operand.
pub(super) fn row_gather_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let gather = RowGatherBlockScaled::new(call);
    let (indices, rows) = (gather.indices(), scalar(gather.row_count())?);
    gather.values().map(|source| kernels::gather(source, indices, rows, call.budget)).collect()
}

pub(super) fn scatter(call: &Call<'_>) -> Result<Tensors> {
    let scatter = Scatter::new(call);
    single(kernels::scatter(scatter.values_in(), scatter.indices(), scatter.input(), call.budget))
}
