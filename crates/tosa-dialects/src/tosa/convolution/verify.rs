use tosa_ir::Type;
use tosa_kernels::WindowAxis;

use super::infer::{steps, transposed_steps};
use super::{Conv, Conv2dBlockScaled, Convolution, TransposeConv2d};
use crate::checking::*;
use crate::tosa::checks::*;
use crate::tosa::window::{AxisNames, Steps, calculated_output, spatial_axes};

pub(super) fn conv2d(op: OpRef<'_>) -> Check {
    let conv = Conv::new(op);
    convolution(op, &conv.weight().dims::<3>()[1..])
}

pub(super) fn conv3d(op: OpRef<'_>) -> Check {
    let conv = Conv::new(op);
    convolution(op, &conv.weight().dims::<4>()[1..])
}

pub(super) fn depthwise_conv2d(op: OpRef<'_>) -> Check {
    let conv = Conv::new(op);
    convolution(op, &conv.weight().dims::<2>())
}

fn convolution(op: OpRef<'_>, kernel: &[i64]) -> Check {
    let conv = Conv::new(op);
    element_types(op)?;
    windows(op, steps(conv), &conv.input().dims::<4>()[1..], kernel)?;
    bias(op, conv.bias())
}

fn element_types(op: OpRef<'_>) -> Check {
    let conv = Convolution::new(op);
    let [input, weight, bias] =
        [conv.input(), conv.weight(), conv.bias()].map(|it| stored(it.ty()));
    let result = stored(conv.output().ty());
    ensure!(
        op,
        bias == result || bias.as_float().is_none() || result.as_float().is_none(),
        "expect both bias and result to have same element type, got '{bias}' and '{result}'"
    );
    let is_real = |ty: TypeRef<'_>| ty.as_float().is_some() || ty.as_block_scaled().is_some();
    ensure!(
        op,
        is_real(input) == is_real(weight),
        "expect both input and weight to be float or not together, got '{input}' and '{weight}'"
    );
    for (name, element, zero_point) in
        [("input", input, conv.input_zp()), ("weight", weight, conv.weight_zp())]
    {
        if element.as_block_scaled().is_none() {
            zero_point_type(op, name, element, zero_point)?;
            continue;
        }
        let own = zero_point.element_type();
        ensure!(
            op,
            own.id() == Type::F32,
            "expect block scaled {name} to have fp32 zero point, got '{element}' and '{own}'"
        );
    }
    zero_point_value(op, "input", conv.input_zp())?;
    zero_point_value(op, "weight", conv.weight_zp())
}

/// Checks the steps, and the result's spatial sizes against those of the input and the kernel.
fn windows(op: OpRef<'_>, steps: Steps<'_>, input: &[i64], kernel: &[i64]) -> Check {
    at_least(op, "padding", steps.pad, 0)?;
    at_least(op, "stride", steps.stride, 1)?;
    at_least(op, "dilation", steps.dilation, 1)?;
    let Some(output) = op.result(0).shape() else { return Ok(()) };
    for (axis, names) in spatial_axes(kernel.len()).iter().enumerate() {
        let Some(window) = steps.window(axis, input[axis], kernel[axis]) else { continue };
        let AxisNames { size, letter, before: first, after: last } = names;
        let WindowAxis { input, kernel, before, after, stride, dilation } = window;
        ensure!(
            op,
            window.overhang() == 0,
            "expected input_{size} - 1 + pad_{first} + pad_{last} - (kernel_{size} - 1) * \
             dilation_{letter} to be wholly divisible by stride_{letter}, got ({input} - 1 + \
             {before} + {after} - ({kernel} - 1) * {dilation}) / {stride}"
        );
        calculated_output(op, names, window.places(), output[axis + 1])?;
    }
    Ok(())
}

fn bias(op: OpRef<'_>, bias: ValueRef<'_>) -> Check {
    let ([bias], channels) = (bias.dims(), last_dim(op.result(0).shape()));
    ensure!(
        op,
        bias == 1 || may_equal(bias, channels),
        "bias channels expected to be equal to output channels ({channels}) or 1, got {bias}"
    );
    Ok(())
}

pub(super) fn transpose_conv2d(op: OpRef<'_>) -> Check {
    let conv = TransposeConv2d::new(op);
    element_types(op)?;
    let steps = transposed_steps(conv);
    ensure!(
        op,
        steps.stride.iter().all(|&stride| stride >= 1),
        "expect all stride values to be >= 1, got [{}]",
        listed(steps.stride)
    );
    let [_, input @ ..] = conv.input().dims::<3>();
    let [_, kernel @ ..] = conv.weight().dims::<3>();
    let [_, output @ ..] = conv.output().dims::<3>();
    let axes = spatial_axes(2).iter().zip(["H", "W"]).enumerate();
    for (axis, (names, letter)) in axes.clone() {
        let kernel = kernel[axis];
        for (side, &pad) in [names.before, names.after].into_iter().zip(&steps.pad[2 * axis..]) {
            ensure!(
                op,
                kernel == DYNAMIC || pad > -kernel,
                "expected out_pad_{side} > -K{letter}, but got: out_pad_{side}={pad} and \
                 K{letter}={kernel}"
            );
        }
    }
    for (axis, (AxisNames { letter: step, before: first, after: last, .. }, letter)) in axes {
        let Some(window) = steps.window(axis, input[axis], kernel[axis]) else { continue };
        let (WindowAxis { input, kernel, before, after, stride, .. }, output) =
            (&window, output[axis]);
        ensure!(
            op,
            known(output).is_none_or(|output| output == window.spread()),
            "dimension mismatch: expected O{letter} == (I{letter} - 1) * stride_{step} + \
             out_pad_{first} + out_pad_{last} + K{letter}, but got {output} != ({input} - 1) * \
             {stride} + {before} + {after} + {kernel}"
        );
    }
    bias(op, conv.bias())
}

pub(super) fn conv2d_block_scaled(op: OpRef<'_>) -> Check {
    let conv = Conv2dBlockScaled::new(op);
    same_element_type(
        op,
        ("input_data", conv.input_data().ty()),
        ("weight_data", conv.weight_data().ty()),
    )?;
    same_element_type(op, ("bias", conv.bias().ty()), ("output", conv.output().ty()))?;

    let [batch, height, width, channels] = conv.input_data().dims();
    let [scale_batch, scale_height, scale_width, blocks] = conv.input_scale().dims();
    agree(op, batch, (scale_batch, "batch size", "input_scale"))?;
    let height = agree(op, height, (scale_height, "input height", "input_scale"))?;
    let width = agree(op, width, (scale_width, "input width", "input_scale"))?;

    let (weight, scale) = (conv.weight_data().dims::<4>(), conv.weight_scale().dims::<4>());
    let channels = agree(op, channels, (weight[3], "input channels", "weight_data"))?;
    agree(op, weight[0], (scale[0], "output channels", "weight_scale"))?;
    let kernel = [
        agree(op, weight[1], (scale[1], "kernel height", "weight_scale"))?,
        agree(op, weight[2], (scale[2], "kernel width", "weight_scale"))?,
    ];
    let blocks = agree(op, blocks, (scale[3], "input channel blocks", "weight_scale"))?;
    has_block_size(op, conv.block_size(), MX_BLOCK)?;
    scaled_channels(op, "IC", channels, blocks)?;

    let [pad, stride, dilation] = [conv.pad(), conv.stride(), conv.dilation()]
        .map(|it| it.shape_entries().unwrap_or_default());
    windows(
        op,
        Steps { pad: &pad, stride: &stride, dilation: &dilation },
        &[height, width],
        &kernel,
    )?;
    bias(op, conv.bias())
}
