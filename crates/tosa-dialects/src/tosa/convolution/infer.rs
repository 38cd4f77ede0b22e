use super::{Conv, Conv2dBlockScaled, TransposeConv2d};
use crate::inference::sizes::{Shape, dim, either};
use crate::inference::{Inferred, product, ranked, size};
use crate::tosa::checks::with_scales;
use crate::tosa::window::Steps;
use crate::view::Operands;
use crate::{OperandView, Properties, Sizes};
use tosa_ir::DYNAMIC;

/// The steps that a convolution holds as properties.
pub(super) fn steps<'m>(conv: Conv<'m, impl Operands + Properties<'m>>) -> Steps<'m> {
    Steps { pad: conv.pad(), stride: conv.stride(), dilation: conv.dilation() }
}

/// The steps of a transposed convolution.
pub(super) fn transposed_steps<'m>(
    conv: TransposeConv2d<'m, impl Operands + Properties<'m>>,
) -> Steps<'m> {
    Steps { pad: conv.out_pad(), stride: conv.stride(), dilation: &[1, 1] }
}

/// The output channels. A bias of one element is broadcast, and says nothing about them.
fn channels(of_weights: i64, bias: Shape<'_>) -> i64 {
    either(of_weights, Some(dim(bias, 0)).filter(|&size| size != 1).unwrap_or(DYNAMIC))
}

/// `input` starts with the batch, and `kernel` has a size per spatial axis.
fn convolved(input: &[i64], kernel: &[i64], channels: i64, steps: Steps<'_>) -> Inferred {
    let mut sizes = Sizes::from_slice(&input[..1]);
    for (axis, &kernel) in kernel.iter().enumerate() {
        sizes.push(steps.output_size(axis, input[axis + 1], kernel)?);
    }
    sizes.push(channels);
    ranked(&sizes)
}

pub(super) fn conv2d(operands: &OperandView<'_>) -> Inferred {
    let conv = Conv::new(operands);
    let [outputs, kernel @ ..] = conv.weight().dims::<3>();
    convolved(
        &conv.input().dims::<3>(),
        &kernel,
        channels(outputs, conv.bias().shape()),
        steps(conv),
    )
}

pub(super) fn conv3d(operands: &OperandView<'_>) -> Inferred {
    let conv = Conv::new(operands);
    let [outputs, kernel @ ..] = conv.weight().dims::<4>();
    convolved(
        &conv.input().dims::<4>(),
        &kernel,
        channels(outputs, conv.bias().shape()),
        steps(conv),
    )
}

pub(super) fn depthwise_conv2d(operands: &OperandView<'_>) -> Inferred {
    let conv = Conv::new(operands);
    let input = conv.input().dims::<4>();
    let [kernel @ .., inputs, multiplier] = conv.weight().dims::<4>();
    let outputs = product(either(input[3], inputs), multiplier)?;
    convolved(&input, &kernel, channels(outputs, conv.bias().shape()), steps(conv))
}

pub(super) fn transpose_conv2d(operands: &OperandView<'_>) -> Inferred {
    let conv = TransposeConv2d::new(operands);
    let [batch, input @ ..] = conv.input().dims::<3>();
    let [outputs, kernel @ ..] = conv.weight().dims::<3>();
    let steps = transposed_steps(conv);
    let along = |axis: usize| {
        let window = steps.window(axis, input[axis], kernel[axis]);
        window.map_or(Ok(DYNAMIC), |window| size(window.spread()))
    };
    ranked(&[batch, along(0)?, along(1)?, channels(outputs, conv.bias().shape())])
}

pub(super) fn conv2d_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let conv = Conv2dBlockScaled::new(operands);
    let [outputs, kernel @ ..] = with_scales(conv.weight_data(), conv.weight_scale());
    let [pad, stride, dilation] = [conv.pad(), conv.stride(), conv.dilation()]
        .map(|it| it.shape_entries().unwrap_or_default());
    let steps = Steps { pad: &pad, stride: &stride, dilation: &dilation };
    convolved(
        &with_scales(conv.input_data(), conv.input_scale()),
        &kernel,
        channels(outputs, conv.bias().shape()),
        steps,
    )
}
