//! The values of pools.

use tosa_kernels::Sliding;

use super::{
    AveragePool, AvgPool2d, AvgPool2dAdaptive, MaxPool2d, MaxPool2dAdaptive, NanMode, Pool,
};
use crate::evaluate::prelude::*;

/// The kernel size, the stride and the padding.
type Window<'a> = [&'a [i64]; 3];

fn average_over(call: &Call<'_>, [kernel, stride, pad]: Window<'_>) -> Result<Tensors> {
    let (pool, sliding) = (AveragePool::new(call), Sliding { pad, stride, dilation: &[] });
    let zero_points = [pool.input_zp(), pool.output_zp()];
    single(kernels::avg_pool2d(pool.input(), zero_points, kernel, sliding, call.budget))
}

fn maximum_over(
    call: &Call<'_>,
    [kernel, stride, pad]: Window<'_>,
    nan_mode: NanMode,
) -> Result<Tensors> {
    let sliding = Sliding { pad, stride, dilation: &[] };
    single(kernels::max_pool2d(Pool::new(call).input(), kernel, sliding, nan_mode, call.budget))
}

pub(super) fn average(call: &Call<'_>) -> Result<Tensors> {
    let pool = AvgPool2d::new(call);
    average_over(call, [pool.kernel(), pool.stride(), pool.pad()])
}

pub(super) fn adaptive_average(call: &Call<'_>) -> Result<Tensors> {
    let pool = AvgPool2dAdaptive::new(call);
    average_over(call, [&entries(pool.kernel())?, &entries(pool.stride())?, &entries(pool.pad())?])
}

pub(super) fn maximum(call: &Call<'_>) -> Result<Tensors> {
    let pool = MaxPool2d::new(call);
    maximum_over(call, [pool.kernel(), pool.stride(), pool.pad()], pool.nan_mode())
}

pub(super) fn adaptive_maximum(call: &Call<'_>) -> Result<Tensors> {
    let pool = MaxPool2dAdaptive::new(call);
    let window = [entries(pool.kernel())?, entries(pool.stride())?, entries(pool.pad())?];
    maximum_over(call, window.each_ref().map(Vec::as_slice), pool.nan_mode())
}
