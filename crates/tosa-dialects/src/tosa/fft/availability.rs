use super::verify::powers_of_two;
use crate::OpExt;
use crate::target::prelude::*;

pub(super) static TRANSFORM: Availability =
    Availability::uniform(&[row(EXTENDED, &[F32]).with(Features::FFT)])
        .limits(|op, level| {
            let [_, height, width] = op.operand(0).dims();
            level.bounds(op, MAX_KERNEL, "H", &[height])?;
            level.bounds(op, MAX_KERNEL, "W", &[width])
        })
        .error_if(sides);

/// The verifier checks only the sizes that all inputs state.
fn sides(op: OpRef<'_>) -> Check {
    // The result of `rfft2d` has only half of the width.
    let results = op.results().filter(|_| op.is(&super::FFT2D));
    let mut all = op.operands().chain(results).map(ValueExt::dims);
    all.try_for_each(|[_, height, width]| powers_of_two(op, height, width))
}
