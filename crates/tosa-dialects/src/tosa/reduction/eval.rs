//! The values of reductions.

use tosa_kernels::{NanMode, Reduction};

use super::{Reduce, Search};
use crate::evaluate::prelude::*;

pub(super) fn reduce(call: &Call<'_>, reduction: Reduction) -> Result<Tensors> {
    let reduce = Reduce::new(call);
    single(kernels::reduce(reduction, reduce.input(), axis(reduce.axis())))
}

pub(super) fn search(
    call: &Call<'_>,
    kernel: fn(&Tensor, usize, NanMode, ElementType) -> Result<Tensor>,
) -> Result<Tensors> {
    let search = Search::new(call);
    single(kernel(search.input(), axis(search.axis()), search.nan_mode(), call.output()?))
}
