use super::infer::Window;
use crate::OperandView;
use crate::target::prelude::*;

/// The columns are the values and the accumulator.
const AVERAGE: Availability = Availability::of(
    &[A, A, A, B, A],
    &[
        row(INT, &[I8, I32]),
        row(FP, &[F16, F16 | F32]),
        row(FP, &[F32, F32]),
        row(EXTENDED, &[I16, I32]).with(Features::INT16),
        row(EXTENDED, &[FP8, F16]),
        row(EXTENDED, &[BF16, F32]),
    ],
)
.limits(window)
.error_if(results_follow_from_operands);

const MAXIMUM: Availability = Availability::uniform(&[
    row(INT, &[I8]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I16]).with(Features::INT16),
    row(EXTENDED, &[FP8 | BF16]),
])
.limits(window)
.error_if(results_follow_from_operands);

pub(super) static AVG_POOL2D: Availability = AVERAGE;
pub(super) static MAX_POOL2D: Availability = MAXIMUM;
pub(super) static AVG_POOL2D_ADAPTIVE: Availability = AVERAGE.since_1_1();
pub(super) static MAX_POOL2D_ADAPTIVE: Availability = MAXIMUM.since_1_1();

fn window(op: OpRef<'_>, level: Level) -> Check {
    let Window { kernel, stride, pad } = &Window::of(&OperandView::of(op));
    level.bounds(op, MAX_KERNEL, "kernel", kernel)?;
    level.bounds(op, MAX_STRIDE, "stride", stride)?;
    level.bounds(op, MAX_KERNEL, "pad", pad)
}
