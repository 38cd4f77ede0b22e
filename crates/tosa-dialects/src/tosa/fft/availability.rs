use super::verify::powers_of_two;
use crate::OpExt;
use crate::target::prelude::*;

pub(super) static TRANSFORM: Availability =
    Availability::uniform(&[row(EXTENDED, &[F32]).with(Features::FFT)])
        .limits(|op, level| {
            let [_, height, width] = op.input_dims(0);
            level.bounds(op, MAX_KERNEL, "H", &[height])?;
            level.bounds(op, MAX_KERNEL, "W", &[width])
        })
        .error_if(sides);

/// The verifier checks only the sizes that all inputs state.
fn sides(op: OpRef<'_>) -> Check {
    let inputs = op.operands().map(|input| dims::<3>(input.ty().shape()));
    let [_, height, _] = op.output_dims(0);
    let width = if op.is(&super::FFT2D) { op.output_dims::<3>(0)[2] } else { DYNAMIC };
    let mut all = inputs.chain([[DYNAMIC, height, width]]);
    all.try_for_each(|[_, height, width]| powers_of_two(op, height, width))
}
