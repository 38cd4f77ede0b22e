//! The values of comparisons and choices.

use tosa_kernels::Comparison;

use super::{Compare, Select};
use crate::evaluate::prelude::*;

pub(super) fn compare(call: &Call<'_>, comparison: Comparison) -> Result<Tensors> {
    let compare = Compare::new(call);
    single(kernels::compare(comparison, compare.input1(), compare.input2(), call.budget))
}

pub(super) fn select(call: &Call<'_>) -> Result<Tensors> {
    let select = Select::new(call);
    single(kernels::select(select.input1(), select.input2(), select.input3(), call.budget))
}
