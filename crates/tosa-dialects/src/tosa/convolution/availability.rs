use super::{Conv, Conv2dBlockScaled, Convolution, TransposeConv2d};
use crate::inference::product;
use crate::target::prelude::*;
use crate::tosa::checks::last_dim;

/// The columns are the input, the weights, the result and the accumulator.
const SLOTS: &[Slot] = &[A, B, C, ZeroOf(&A), ZeroOf(&B), D, C];

const NARROW: Types = FP8 | SCALED;

#[rustfmt::skip]
const ROWS: &[Row] = &[
    row(INT,      &[I8,   I8,   I32, I32]),
    row(FP,       &[F16,  F16,  F16, F16 | F32]),
    row(FP,       &[F32,  F32,  F32, F32]),
    row(EXTENDED, &[I8,   I4,   I32, I32]),
    row(EXTENDED, &[I16,  I8,   I48, I48]),
    row(EXTENDED, &[E4M3, E4M3, F16, F16]),
    row(EXTENDED, &[E5M2, E5M2, F16, F16]),
    row(EXTENDED, &[BF16, BF16, BF16, F32]),
];

const MIXED_ROWS: [Row; 12] = and(&[
    row(FP, &[FLOATS, FLOATS, F32, F32]).since_1_1(),
    row(EXTENDED, &[NARROW | BF16 | FLOATS, NARROW | BF16 | FLOATS, F32, F32]).since_1_1(),
    row(EXTENDED, &[NARROW | F16, NARROW | F16, F16, F16 | F32]).since_1_1(),
    row(EXTENDED, &[NARROW | BF16, NARROW | BF16, BF16, BF16 | F32]).since_1_1(),
]);

const DEPTHWISE_ROWS: [Row; 10] = and(&[
    row(EXTENDED, &[E4M3, E4M3, F32, F32]).since_1_1(),
    row(EXTENDED, &[E5M2, E5M2, F32, F32]).since_1_1(),
]);

/// The rows of all convolutions, and then `more`.
const fn and<const N: usize>(more: &[Row]) -> [Row; N] {
    let mut rows = [ROWS[0]; N];
    let (common, rest) = rows.split_at_mut(ROWS.len());
    common.copy_from_slice(ROWS);
    rest.copy_from_slice(more);
    rows
}

const MIXED: Availability = Availability::of(SLOTS, &MIXED_ROWS).error_if(channels);

pub(super) static CONV: Availability = MIXED.limits(|op, level| window(op, level, 1));

pub(super) static TRANSPOSE_CONV2D: Availability = MIXED.limits(transposed_window);

pub(super) static DEPTHWISE_CONV2D: Availability = Availability::of(SLOTS, &DEPTHWISE_ROWS)
    .limits(|op, level| window(op, level, 0))
    .error_if(depthwise_channels);

pub(super) static CONV2D_BLOCK_SCALED: Availability = Availability::of(
    &[A, B, A, B, C, C],
    &[row(EXTENDED, &[MX_VALUES & !MXINT8, E8M0, F32]).with(Features::MXFP_CONV)],
)
.limits(block_scaled_window)
.error_if(block_scaled_channels);

fn block_scaled_channels(op: OpRef<'_>) -> Check {
    let conv = Conv2dBlockScaled::new(op);
    outputs(op, conv.weight_data().dims::<1>()[0], conv.bias())
}

fn channels(op: OpRef<'_>) -> Check {
    let conv = Convolution::new(op);
    let [input, weight] = [conv.input(), conv.weight()].map(|it| last_dim(it.shape()));
    same_size(op, "input channels", ("input", input), ("weight", weight))?;
    outputs(op, conv.weight().dims::<1>()[0], conv.bias())
}

fn depthwise_channels(op: OpRef<'_>) -> Check {
    let conv = Conv::new(op);
    let ([.., input], [.., weight, multiplier]) =
        (conv.input().dims::<4>(), conv.weight().dims::<4>());
    same_size(op, "input channels", ("input", input), ("weight", weight))?;
    let channels = product(either(input, weight), multiplier).map_err(|why| op.error(why))?;
    outputs(op, channels, conv.bias())
}

/// Checks the bias and the result against the `channels` that the weights give.
fn outputs(op: OpRef<'_>, channels: i64, bias: ValueRef<'_>) -> Check {
    let [bias] = bias.dims();
    if bias != 1 {
        same_size(op, "output channels", ("weight", channels), ("bias", bias))?;
    }
    results_follow_from_operands(op)
}

/// Bounds the window of an op whose weights have their spatial axes from `first_axis` on.
fn window(op: OpRef<'_>, level: Level, first_axis: usize) -> Check {
    let conv = Conv::new(op);
    let dilation = conv.dilation();
    level.bounds(op, MAX_KERNEL, "dilation", dilation)?;
    level.bounds(op, MAX_KERNEL, "pad", conv.pad())?;
    level.bounds(op, MAX_STRIDE, "stride", conv.stride())?;
    extents(op, level, dilation, &conv.weight().dims::<5>()[first_axis..])
}

fn block_scaled_window(op: OpRef<'_>, level: Level) -> Check {
    let conv = Conv2dBlockScaled::new(op);
    let [pad, stride, dilation] = [conv.pad(), conv.stride(), conv.dilation()]
        .map(|it| it.shape_entries().unwrap_or_default());
    level.bounds(op, MAX_KERNEL, "pad", &pad)?;
    level.bounds(op, MAX_STRIDE, "stride", &stride)?;
    extents(op, level, &dilation, &conv.weight_data().dims::<4>()[1..])
}

/// Bounds the stretch of input that a dilated kernel covers.
fn extents(op: OpRef<'_>, level: Level, dilation: &[i64], kernel: &[i64]) -> Check {
    let names = ["dilation_d * KD", "dilation_y * KH", "dilation_x * KW"];
    let mut axes = names[names.len() - dilation.len()..].iter().zip(dilation.iter().zip(kernel));
    axes.try_for_each(|(name, (step, &size))| {
        level.bounds(op, MAX_KERNEL, name, &[step.saturating_mul(size)])
    })
}

fn transposed_window(op: OpRef<'_>, level: Level) -> Check {
    let conv = TransposeConv2d::new(op);
    let [_, height, width] = conv.weight().dims();
    level.bounds(op, MAX_KERNEL, "KH", &[height])?;
    level.bounds(op, MAX_KERNEL, "KW", &[width])?;
    level.bounds(op, MAX_KERNEL, "pad", conv.out_pad())?;
    level.bounds(op, MAX_STRIDE, "stride", conv.stride())
}
