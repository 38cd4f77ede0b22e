use crate::inference::sizes::{Shape, dim, either};
use crate::inference::{Inferred, product, ranked, size};
use crate::tosa::window::Steps;
use crate::{OperandView, Properties, Sizes};
use tosa_ir::DYNAMIC;

/// The steps that a convolution holds as properties.
pub(super) fn steps<'m>(op: impl Properties<'m>) -> Steps<'m> {
    Steps {
        pad: op.integers("pad"),
        stride: op.integers("stride"),
        dilation: op.integers("dilation"),
    }
}

/// The steps of a transposed convolution.
pub(super) fn transposed_steps<'m>(op: impl Properties<'m>) -> Steps<'m> {
    Steps { pad: op.integers("out_pad"), stride: op.integers("stride"), dilation: &[1, 1] }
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
    let [outputs, kernel @ ..] = operands.dims::<3>(1);
    convolved(
        &operands.dims::<3>(0),
        &kernel,
        channels(outputs, operands.shape(2)),
        steps(operands),
    )
}

pub(super) fn conv3d(operands: &OperandView<'_>) -> Inferred {
    let [outputs, kernel @ ..] = operands.dims::<4>(1);
    convolved(
        &operands.dims::<4>(0),
        &kernel,
        channels(outputs, operands.shape(2)),
        steps(operands),
    )
}

pub(super) fn depthwise_conv2d(operands: &OperandView<'_>) -> Inferred {
    let input = operands.dims::<4>(0);
    let [kernel @ .., inputs, multiplier] = operands.dims::<4>(1);
    let outputs = product(either(input[3], inputs), multiplier)?;
    convolved(&input, &kernel, channels(outputs, operands.shape(2)), steps(operands))
}

pub(super) fn transpose_conv2d(operands: &OperandView<'_>) -> Inferred {
    let [batch, input @ ..] = operands.dims::<3>(0);
    let [outputs, kernel @ ..] = operands.dims::<3>(1);
    let steps = transposed_steps(operands);
    let along = |axis: usize| {
        let window = steps.window(axis, input[axis], kernel[axis]);
        window.map_or(Ok(DYNAMIC), |window| size(window.spread()))
    };
    ranked(&[batch, along(0)?, along(1)?, channels(outputs, operands.shape(2))])
}

pub(super) fn conv2d_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let with_scales = |data: usize| -> [i64; 3] {
        std::array::from_fn(|axis| {
            either(dim(operands.shape(data), axis), dim(operands.shape(data + 1), axis))
        })
    };
    let [outputs, kernel @ ..] = with_scales(2);
    let [pad, stride, dilation] =
        [5, 6, 7].map(|position| operands.shape_entries(position).unwrap_or_default());
    let steps = Steps { pad: &pad, stride: &stride, dilation: &dilation };
    convolved(&with_scales(0), &kernel, channels(outputs, operands.shape(4)), steps)
}
