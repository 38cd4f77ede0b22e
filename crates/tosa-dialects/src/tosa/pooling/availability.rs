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
.error_if(results_follow_from_operands);

const MAXIMUM: Availability = Availability::uniform(&[
    row(INT, &[I8]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I16]).with(Features::INT16),
    row(EXTENDED, &[FP8 | BF16]),
])
.error_if(results_follow_from_operands);

pub(super) static AVG_POOL2D: Availability = AVERAGE.limits(fixed_window);
pub(super) static MAX_POOL2D: Availability = MAXIMUM.limits(fixed_window);
pub(super) static AVG_POOL2D_ADAPTIVE: Availability = AVERAGE.since_1_1().limits(adaptive_window);
pub(super) static MAX_POOL2D_ADAPTIVE: Availability = MAXIMUM.since_1_1().limits(adaptive_window);

fn fixed_window(op: OpRef<'_>, level: Level) -> Check {
    window(op, level, op.integers("kernel"), op.integers("stride"), op.integers("pad"))
}

/// The window is in the last three operands.
fn adaptive_window(op: OpRef<'_>, level: Level) -> Check {
    let [kernel, stride, pad] = [3, 2, 1]
        .map(|back| op.operand(op.operand_count() - back).shape_entries().unwrap_or_default());
    window(op, level, &kernel, &stride, &pad)
}

fn window(op: OpRef<'_>, level: Level, kernel: &[i64], stride: &[i64], pad: &[i64]) -> Check {
    level.bounds(op, MAX_KERNEL, "kernel", kernel)?;
    level.bounds(op, MAX_STRIDE, "stride", stride)?;
    level.bounds(op, MAX_KERNEL, "pad", pad)
}
