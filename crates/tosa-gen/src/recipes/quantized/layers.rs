//! Convolutions and matrix products, with the moves around them.

use super::moves::{concat, reshape, slice, tile, transpose};
use super::*;

/// A convolution without padding, its rescale, and perhaps a table. It is depthwise if `outputs` is none.
fn convolve(
    b: &mut Builder,
    x: &Tensor,
    outputs: Option<i64>,
    kernel: [i64; 2],
    stride: [i64; 2],
) -> Option<Tensor> {
    let &[batch, height, width, inputs] = &x.shape[..] else { return None };
    let travel = [height - kernel[0], width - kernel[1]];
    require((0..2).all(|axis| travel[axis] >= 0 && travel[axis] % stride[axis] == 0))?;
    let (name, weights, outputs) = match outputs {
        Some(outputs) => ("tosa.conv2d", [outputs, kernel[0], kernel[1], inputs], outputs),
        None => ("tosa.depthwise_conv2d", [kernel[0], kernel[1], inputs, 1], inputs),
    };
    let (biases, zero_points) =
        (b.pick(&[outputs, outputs, 1]), [zero_point(b, I8), b.pick(&[0, 0, 5])]);
    let weights =
        if b.chance(5) { b.static_input(I8, &weights) } else { random(b, I8, &weights, -128..128) };
    let operands = [
        x.id,
        weights.id,
        random(b, I32, &[biases], -999..999).id,
        b.scalar(I8, zero_points[0] as f64),
        b.scalar(I8, zero_points[1] as f64),
    ];
    let properties = [
        array("pad", &[0; 4]),
        array("stride", &stride),
        array("dilation", &[1; 2]),
        ("acc_type", I32.to_string()),
    ];
    let shape = [batch, travel[0] / stride[0] + 1, travel[1] / stride[1] + 1, outputs];
    let sums = b.op(name, &operands, &properties, I32, &shape)?;
    let scale = if b.chance(25) { Scale::near(b, -9) } else { Scale::per_channel(-9) };
    let y = rescale(b, &sums, I8, scale)?;
    if b.chance(25) { table(b, &y) } else { Some(y) }
}

fn pointwise(b: &mut Builder, x: &Tensor, outputs: i64) -> Option<Tensor> {
    convolve(b, x, Some(outputs), [1; 2], [1; 2])
}

/// A linear layer, whose rows are a batch.
pub(super) fn linear(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (&depth, rows) = x.shape.split_last()?;
    let (batch, outputs) = (reshape(b, x, &[rows.iter().product(), 1, 1, depth])?, b.pick(&[3, 8]));
    let y = pointwise(b, if x.shape.len() == 4 && x.shape[0] > 1 { x } else { &batch }, outputs)?;
    let y = reshape(b, &y, &[rows, &[outputs]].concat())?;
    if b.rng.bool() { table(b, &y) } else { Some(y) }
}

pub(super) fn patches(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.shape.len() == 4)?;
    let image = if b.rng.bool() { transpose(b, x, &[0, 2, 3, 1])? } else { x.clone() };
    let stride = [b.pick(&[1, 2, 4, 4]), b.pick(&[3, 4, 4])];
    let kernel = if b.chance(10) { [stride[0], 2 * stride[1]] } else { stride };
    convolve(b, &image, Some(4), kernel, stride)
}

/// Interleaves the two halves of the channels, which are the axis `channels`.
fn shuffle(b: &mut Builder, x: &Tensor, channels: usize) -> Option<Tensor> {
    let halves =
        [&x.shape[..channels], &[2, x.shape[channels] / 2], &x.shape[channels + 1..]].concat();
    let mut perms: Vec<usize> = (0..halves.len()).collect();
    perms.swap(channels, channels + 1);
    let halves = reshape(b, x, &halves)?;
    let mixed = transpose(b, &halves, &perms)?;
    reshape(b, &mixed, &x.shape)
}

/// Units of ShuffleNet, whose moves have their channels first or last.
pub(super) fn shuffle_units(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (half, channels) = (b.pick(&[2, 3, 4, 6]), b.pick(&[1, 3]));
    let change = |b: &mut Builder, x: &Tensor, perms: &[usize]| {
        if channels == 1 { transpose(b, x, perms) } else { Some(x.clone()) }
    };
    let first = pointwise(b, x, 2 * half)?;
    let mut y = change(b, &first, &[0, 3, 1, 2])?;
    for _ in 0..b.rng.usize(1..=3) {
        let (kept, branch) =
            (slice(b, &y, channels, 0, half)?, slice(b, &y, channels, half, half)?);
        let branch = change(b, &branch, &[0, 2, 3, 1])?;
        let branch = pointwise(b, &branch, half)?;
        let branch = change(b, &branch, &[0, 3, 1, 2])?;
        let joined = concat(b, [&kept, &branch], channels)?;
        y = shuffle(b, &joined, channels)?;
    }
    y = change(b, &y, &[0, 2, 3, 1])?;
    if b.rng.bool() {
        y = convolve(b, &y, None, [y.shape[1].min(2), 1], [1; 2])?;
    }
    pointwise(b, &y, 4)
}

/// A convolution, and the move of its channels into space or among themselves, or the other way.
pub(super) fn pixel_shuffle(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, height, width, channels] = &x.shape[..] else { return None };
    if height % 2 == 0 && width % 2 == 0 && b.rng.bool() {
        let y = reshape(b, x, &[batch, height / 2, 2, width / 2, 2, channels])?;
        let y = transpose(b, &y, &[0, 1, 3, 5, 2, 4])?;
        let y = reshape(b, &y, &[batch, height / 2, width / 2, 4 * channels])?;
        return pointwise(b, &y, 3);
    }
    let y = pointwise(b, x, 12)?;
    if b.chance(30) {
        let y = shuffle(b, &y, 3)?;
        return if b.rng.bool() { pointwise(b, &y, 3) } else { Some(y) };
    }
    let y = reshape(b, &y, &[batch, height, width, 3, 2, 2])?;
    let (perms, shape) = b.pick(&[
        ([0, 3, 1, 4, 2, 5], [batch, 3, 2 * height, 2 * width]),
        ([0, 1, 4, 2, 5, 3], [batch, 2 * height, 2 * width, 3]),
    ]);
    let y = transpose(b, &y, &perms)?;
    reshape(b, &y, &shape)
}

/// A product whose right-hand matrices repeat, as in grouped-query attention.
pub(super) fn tiled_product(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, heads @ (2..), rows, depth] = &x.shape[..] else { return None };
    let (left, shape) = (reshape(b, x, &[batch * heads, rows, depth])?, [batch, 1, 3, depth]);
    let right =
        if b.rng.bool() { random(b, I8, &shape, -128..128) } else { b.static_input(I8, &shape) };
    let along = b.pick(&[1, 1, 0]);
    let right = tile(b, &right, along, heads)?;
    let right = transpose(b, &right, &[0, 1, 3, 2])?;
    let right = reshape(b, &right, &[batch * heads, depth, 3])?;
    let zero_points = [zero_point(b, I8), zero_point(b, I8)].map(|zero| b.scalar(I8, zero as f64));
    let product = b.op(
        "tosa.matmul",
        &[left.id, right.id, zero_points[0], zero_points[1]],
        &[],
        I32,
        &[batch * heads, rows, 3],
    )?;
    requantize(b, &product, 9)
}
