//! Reductions, convolutions, pools and the other ops that combine many elements.

use super::prelude::*;

pub(super) fn reduce(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (name, listed) = b.pick(&[
        ("tosa.reduce_sum", ARITHMETIC),
        ("tosa.reduce_product", FLOATS),
        ("tosa.reduce_max", NUMBERS),
        ("tosa.reduce_min", NUMBERS),
        ("tosa.reduce_all", &[BOOL]),
        ("tosa.reduce_any", &[BOOL]),
    ]);
    takes(b, x, listed)?;
    let (axis, property) = axis_of(b, x)?;
    let mut properties = vec![property];
    if listed == NUMBERS {
        properties.push(nan_mode(b))
    } else {
        inexact(b, x)?
    }
    b.op(name, &[x.id], &properties, x.element, &with_size(&x.shape, axis, 1))
}

pub(super) fn search(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, &[I8, I16, F32, F16, BF16])?;
    let name = if b.mode == Mode::Any && b.rng.bool() { "tosa.argmin" } else { "tosa.argmax" };
    let (axis, property) = axis_of(b, x)?;
    let (properties, mut shape) = ([property, nan_mode(b)], x.shape.clone());
    shape.remove(axis);
    b.op(name, &[x.id], &properties, I32, &shape)
}

fn array(name: &'static str, values: &[i64]) -> (&'static str, String) {
    (name, format!("array<i64: {}>", join(values)))
}

/// A window that slides over some axes, and ends exactly at their ends.
#[derive(Default)]
struct Window {
    kernel: Vec<i64>,
    stride: Vec<i64>,
    dilation: Vec<i64>,
    pad: Vec<i64>,
    output: Vec<i64>,
}

fn window(b: &mut Builder, sizes: &[i64], dilates: bool) -> Option<Window> {
    let mut window = Window::default();
    let is_unit = b.chance(15);
    for &size in sizes {
        let kernel = if is_unit { 1 } else { b.rng.i64(1..=3) };
        let pad = [(); 2].map(|()| b.rng.i64(0..kernel.min(2)));
        let dilation = if dilates { b.pick(&[1, 1, 1, 2]) } else { 1 };
        let travel = size + pad[0] + pad[1] - (kernel - 1) * dilation - 1;
        require(travel >= 0)?;
        let stride = if travel % 2 == 0 && b.chance(30) { 2 } else { 1 };
        window.kernel.push(kernel);
        window.stride.push(stride);
        window.dilation.push(dilation);
        window.pad.extend(pad);
        window.output.push(travel / stride + 1);
    }
    Some(window)
}

/// The types of the weights, of the accumulator and of the result of a product of `x`.
fn product_types(b: &Builder, x: &Tensor) -> Option<[Element; 3]> {
    inexact(b, x)?;
    match x.element {
        I8 => Some([I8, I32, I32]),
        I16 if b.mode != Mode::Runnable => Some([I8, I48, I48]),
        F32 | F16 | BF16 => Some([x.element, F32, x.element]),
        Element::BlockScaled(_) => Some([x.element, F32, F32]),
        _ => None,
    }
}

/// The operands of a convolution of `x`, its `acc_type`, and the element type of its result.
fn filter(
    b: &mut Builder,
    x: &Tensor,
    weights: &[i64],
    channels: i64,
) -> Option<([Id; 5], (&'static str, String), Element)> {
    let [mut weight, accumulator, result] = product_types(b, x)?;
    if weight == I8 && !b.is_runnable() && b.chance(30) {
        weight = Element::PerAxis { axis: 0, size: weights[0] };
    }
    if b.mode == Mode::Targeted && x.element == I8 && b.chance(30) {
        weight = Element::Int(4);
    }
    let biases = if b.chance(15) { 1 } else { channels };
    let (weights, bias) = (
        if b.chance(20) { b.static_input(weight, weights) } else { b.constant(weight, weights) },
        b.operand(result, &[biases]),
    );
    let operands = [x.id, weights.id, bias.id, b.zero_point(x.element).0, b.zero_point(weight).0];
    Some((operands, ("acc_type", accumulator.to_string()), result))
}

pub(super) fn convolve(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, ref sizes @ .., inputs] = &x.shape[..] else { return None };
    let (Window { kernel, stride, dilation, pad, output }, count) =
        (window(b, sizes, true)?, b.size());
    let dense = [&[count], &kernel[..], &[inputs]].concat();
    let (name, weights, channels) = match sizes.len() {
        2 if b.chance(40) => {
            ("tosa.depthwise_conv2d", [&kernel[..], &[inputs, count]].concat(), inputs * count)
        }
        2 => ("tosa.conv2d", dense, count),
        3 => ("tosa.conv3d", dense, count),
        _ => return None,
    };
    let (operands, accumulator, result) = filter(b, x, &weights, channels)?;
    let mut properties = vec![
        array("pad", &pad),
        array("stride", &stride),
        array("dilation", &dilation),
        accumulator,
    ];
    properties.extend(b.chance(20).then(|| ("local_bound", true.to_string())));
    b.op(name, &operands, &properties, result, &[&[batch], &output[..], &[channels]].concat())
}

pub(super) fn transpose_convolve(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, height, width, inputs] = &x.shape[..] else { return None };
    let [kernel, stride] = [(); 2].map(|()| [b.rng.i64(1..=2), b.rng.i64(1..=2)]);
    let (pad, channels) = ([(); 4].map(|()| b.pick(&[0, 0, 1])), b.size());
    let grown = |size: i64, axis: usize| {
        (size - 1) * stride[axis] + pad[2 * axis] + pad[2 * axis + 1] + kernel[axis]
    };
    let shape = [batch, grown(height, 0), grown(width, 1), channels];
    let (operands, accumulator, result) =
        filter(b, x, &[channels, kernel[0], kernel[1], inputs], channels)?;
    let properties = [array("out_pad", &pad), array("stride", &stride), accumulator];
    b.op("tosa.transpose_conv2d", &operands, &properties, result, &shape)
}

pub(super) fn pool(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, height, width, channels] = &x.shape[..] else { return None };
    require([I8, I16, F32, F16, BF16].contains(&x.element))?;
    let Window { kernel, stride, pad, output, .. } = window(b, &[height, width], false)?;
    let mut operands = vec![x.id];
    let (names, property) = if b.rng.bool() {
        (["tosa.max_pool2d", "tosa.max_pool2d_adaptive"], nan_mode(b))
    } else {
        inexact(b, x)?;
        operands.extend([b.zero_point(x.element).0, b.zero_point(x.element).0]);
        let accumulator = if x.element.is_float() { F32 } else { I32 };
        (["tosa.avg_pool2d", "tosa.avg_pool2d_adaptive"], ("acc_type", accumulator.to_string()))
    };
    let (mut properties, is_adaptive) = (vec![property], !b.is_runnable() && b.chance(25));
    for (name, entries) in [("kernel", kernel), ("stride", stride), ("pad", pad)] {
        match is_adaptive {
            true => operands.push(b.const_shape(&entries)),
            false => properties.push(array(name, &entries)),
        }
    }
    let shape = [batch, output[0], output[1], channels];
    b.op(names[usize::from(is_adaptive)], &operands, &properties, x.element, &shape)
}

pub(super) fn matmul(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, rows, inner] = &x.shape[..] else { return None };
    let ([_, result, _], columns) = (product_types(b, x)?, b.size());
    let (name, shape) = match !b.is_runnable() && b.chance(30) {
        true => ("tosa.matmul_t", [batch, columns, inner]),
        false => ("tosa.matmul", [batch, inner, columns]),
    };
    let y = b.operand(x.element, &shape);
    let operands = [x.id, y.id, b.zero_point(x.element).0, b.zero_point(x.element).0];
    b.op(name, &operands, &[], result, &[batch, rows, columns])
}

pub(super) fn resize(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, height, width, channels] = &x.shape[..] else { return None };
    require([I8, F32, F16, BF16].contains(&x.element))?;
    inexact(b, x)?;
    let (is_bilinear, (up, down)) = (b.rng.bool(), b.pick(&[(1, 1), (2, 2), (2, 1), (4, 2)]));
    let [height, width] = [height, width].map(|size| (size - 1) * up / down + 1);
    let [scale, offset, border] =
        [&[up, down, up, down][..], &[0; 2], &[0; 2]].map(|list| b.const_shape(list));
    let mode =
        [("mode", case("resize_mode", if is_bilinear { "BILINEAR" } else { "NEAREST_NEIGHBOR" }))];
    let result = if is_bilinear && x.element == I8 { I32 } else { x.element };
    b.op(
        "tosa.resize",
        &[x.id, scale, offset, border],
        &mode,
        result,
        &[batch, height, width, channels],
    )
}

pub(super) fn fourier(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, height, width] = &x.shape[..] else { return None };
    require(x.element == F32 && height.count_ones() == 1 && width.count_ones() == 1)?;
    inexact(b, x)?;
    let (transform, width) = if b.rng.bool() {
        (op("tosa.rfft2d", &[x.id], &[]), width / 2 + 1)
    } else {
        let operands = [x.id, b.operand(F32, &x.shape).id];
        (op("tosa.fft2d", &operands, &[("inverse", b.rng.bool().to_string())]), width)
    };
    let ty = TensorType::new(F32, &[batch, height, width]);
    b.add_tensors(transform, &[ty.clone(), ty]).pop()
}
