//! Convolutions in terms of simpler ops, for `--tosa-optional-decompositions`.
//!
//! A convolution skips its padding, but a `pad` before it is multiplied, and 0 times infinity is NaN.
//! So floats are padded as LLVM pads them only if the other factor is finite.

use tosa_ir::TypeRef;

use super::infer::{steps, transposed_steps};
use super::{Conv, Convolution, TransposeConv2d};
use crate::inference::sizes::dims;
use crate::rewrite::prelude::*;
use crate::rewrite::{NO_PROPERTIES, Steps};
use crate::tosa::Reverse;
use crate::{View, evaluate};

/// What `--tosa-optional-decompositions` does.
pub static DECOMPOSITIONS: [&Rewrite; 2] = [&DEPTHWISE_AS_PRODUCT, &TRANSPOSED_AS_CONVOLUTION];

static DEPTHWISE_AS_PRODUCT: Rewrite = Rewrite::canonical(
    "depthwise-as-product",
    "`depthwise_conv2d` with a 1x1 kernel",
    "`mul` and `add`",
)
.builds(|rewriter, id| {
    let is_depthwise = rewriter.op(id).is(&tosa::DEPTHWISE_CONV2D);
    if is_depthwise { decompose(rewriter, id, depthwise_as_product) } else { None }
});

static TRANSPOSED_AS_CONVOLUTION: Rewrite =
    Rewrite::canonical("transposed-as-convolution", "`transpose_conv2d`", "`conv2d`")
        .needs_finite_floats()
        .builds(|rewriter, id| match TransposeConv2d::of(rewriter.op(id))?.stride() {
            [1, 1] => decompose(rewriter, id, transposed_as_convolution),
            _ => decompose(rewriter, id, strided_as_phases),
        });

/// Replaces a convolution with what `build` makes of it.
fn decompose(
    rewriter: &mut Rewriter<'_>,
    op: Op,
    build: fn(&mut Steps<'_, '_>, Op, &Parts) -> Option<Value>,
) -> Option<()> {
    let convolution = Parts::of(rewriter.op(op))?;
    Steps::replace(rewriter, op, |steps, op| build(steps, op, &convolution))
}

/// The parts of a convolution whose sizes are known, except perhaps that of the batch.
struct Parts {
    input: Value,
    weight: Value,
    bias: Value,
    zero_points: [Value; 2],
    input_shape: [i64; 4],
    weight_shape: [i64; 4],
    output_shape: [i64; 4],
    output: Type,
}

impl Parts {
    fn of(op: OpRef<'_>) -> Option<Self> {
        let conv = Convolution::of(op)?;
        let (input, weight, output) = (conv.input(), conv.weight(), conv.output().ty());
        let steps = Conv::of(op).map_or_else(|| transposed_steps(TransposeConv2d::new(op)), steps);
        // Sizes this small cannot overflow in the sums and products below.
        let are_small = |sizes: &[i64]| sizes.iter().all(|size| size.unsigned_abs() < 1 << 20);
        let shape = |ty: TypeRef<'_>, first| {
            Some(dims(ty.shape())).filter(|s: &[i64; 4]| are_small(&s[first..]))
        };
        let mut types = [input.ty(), weight.ty(), output].into_iter();
        let has_blocks = types.any(|ty| ty.element().as_block_scaled().is_some());
        if has_blocks || !are_small(steps.pad) || !are_small(steps.stride) {
            return None;
        }
        Some(Self {
            input: input.id(),
            weight: weight.id(),
            bias: conv.bias().id(),
            zero_points: [conv.input_zp().id(), conv.weight_zp().id()],
            input_shape: shape(input.ty(), 1)?,
            weight_shape: shape(weight.ty(), 0)?,
            output_shape: shape(output, 1)?,
            output: output.id(),
        })
    }
}

/// A kernel of one tap multiplies each channel by its weights.
fn depthwise_as_product(steps: &mut Steps<'_, '_>, id: Op, conv: &Parts) -> Option<Value> {
    let (op, rules) = (Conv::of(steps.rewriter.op(id))?, steps.rewriter.rules);
    let [1, 1, channels, multiplier] = conv.weight_shape else { return None };
    let &[top, bottom, left, right] = op.pad() else { return None };
    let element = op.output().element_type();
    let fits = |factor: ValueRef<'_>| {
        facts::has_plain_elements(factor.ty())
            && factor.element_type().bit_width() <= element.bit_width()
    };
    let is_plain = fits(op.input()) && fits(op.weight()) && op.bias().element_type() == element;
    if !is_plain || op.stride() != [1, 1] || !facts::has_plain_elements(element) {
        return None;
    }
    let offset = |zero_point| match facts::scalar(zero_point)? {
        Number::Integer(offset) => i64::try_from(offset).ok(),
        Number::Float(offset) => (offset == 0.0).then_some(0),
    };
    let (offsets, element) = ([offset(op.input_zp())?, offset(op.weight_zp())?], element.id());
    let padding = [0, 0, top, bottom, left, right, 0, 0, 0, 0];
    let is_padded = padding != [0; 10];
    let pads_first = is_padded && facts::is_finite(op.weight(), rules);

    let [batch, height, width, _] = conv.input_shape;
    let input = steps.reshape(conv.input, &[batch, height, width, channels, 1]);
    let mut factors = [input, conv.weight].map(|factor| steps.cast(factor, element));
    for (factor, offset) in factors.iter_mut().zip(offsets).filter(|(_, offset)| *offset != 0) {
        let (ty, rank) = (steps.ty(*factor).id(), steps.shape(*factor).len());
        let offset = steps.splat(&vec![1; rank], element, offset);
        *factor = steps.create(&tosa::SUB, &[*factor, offset], NO_PROPERTIES, ty);
    }
    let [mut input, weight] = factors;
    if pads_first {
        input = steps.pad_with_zero(input, &padding);
    }
    let weight = steps.reshape(weight, &[1, 1, 1, channels, multiplier]);
    let shift = steps.splat(&[1], Type::I8, 0);
    let mut shape = steps.shape(input);
    shape[4] = multiplier;
    let mut product = steps.shaped(&tosa::MUL, &[input, weight, shift], NO_PROPERTIES, &shape);
    if is_padded && !pads_first {
        product = steps.pad_with_zero(product, &padding);
    }
    let batch = if batch == DYNAMIC { conv.output_shape[0] } else { batch };
    let [_, height, width, channels] = conv.output_shape;
    let product = steps.reshape(product, &[batch, height, width, channels]);
    Some(steps.add_bias(product, conv))
}

/// Whether the products of a convolution may be summed in any order, `terms` at a time, and also for
/// outputs that it crops. The specification leaves the order of floats open. For integers, no partial
/// sum may overflow.
fn sums_freely(op: TransposeConv2d<'_>, terms: i64) -> Option<bool> {
    let accumulator = evaluate::element_type(op.acc_type()).ok()?;
    if accumulator.is_float() {
        return Some(true);
    }
    let magnitude = |factor: ValueRef<'_>, zero_point| {
        let element = evaluate::element_type(factor.ty()).ok()?;
        let zero_point = evaluate::constant_tensor(zero_point).ok();
        let known = zero_point.and_then(|tensor| tensor.bitcast(element).ok()?.integer_at(0));
        Some(element.magnitude(known.unwrap_or(*element.range().start())))
    };
    let (input, weight) =
        (magnitude(op.input(), op.input_zp())?, magnitude(op.weight(), op.weight_zp())?);
    let bound = input.checked_mul(weight)?.checked_mul(terms.into())?;
    Some(accumulator.range().contains(&bound))
}

/// Without a stride, it is a convolution with the kernel turned round.
fn transposed_as_convolution(steps: &mut Steps<'_, '_>, id: Op, conv: &Parts) -> Option<Value> {
    let op = TransposeConv2d::of(steps.rewriter.op(id))?;
    op.bias().ty().static_shape()?;
    let [_, height, width, inputs] = conv.weight_shape;
    if !sums_freely(op, height * width * inputs)? {
        return None;
    }
    let sides = op.out_pad().iter().zip([height, height, width, width]);
    let padding: Sizes = sides.map(|(own, kernel)| kernel - 1 + own).collect();
    let weight = steps.turn_round(conv.weight);
    let [input_zp, weight_zp] = conv.zero_points;
    Some(steps.conv2d(
        id,
        [conv.input, weight, conv.bias, input_zp, weight_zp],
        &padding,
        conv.output,
    ))
}

/// With a stride, each phase of the output is a convolution with a part of the kernel. One
/// convolution computes them all as channels, which are then interleaved.
fn strided_as_phases(steps: &mut Steps<'_, '_>, id: Op, conv: &Parts) -> Option<Value> {
    let (op, rules) = (TransposeConv2d::of(steps.rewriter.op(id))?, steps.rewriter.rules);
    let &[stride_y, stride_x] = op.stride() else { return None };
    let &[top, _, left, _] = op.out_pad() else { return None };
    let [outputs, kernel_y, kernel_x, inputs] = conv.weight_shape;
    let [batch, height, width, _] = conv.input_shape;
    let (taps_y, taps_x) = ((kernel_y - 1) / stride_y + 1, (kernel_x - 1) / stride_x + 1);
    let (extra_y, extra_x) = (taps_y * stride_y - kernel_y, taps_x * stride_x - kernel_x);
    let (height, width) = (height + taps_y - 1, width + taps_x - 1);
    // What is left of the interleaved phases once negative padding has cropped them.
    let [_, out_height, out_width, _] = conv.output_shape;
    let kept = |whole: i64, pad: i64, size: i64| (whole + pad.min(0)).min(size - pad.max(0));
    let kept_y = kept(height * stride_y, top, out_height);
    let kept_x = kept(width * stride_x, left, out_width);

    let (bias, element) = (op.bias().ty(), op.output().element_type());
    let is_exact = (extra_y, extra_x) == (0, 0) || facts::is_finite(op.input(), rules);
    let can_move = |factor: ValueRef<'_>| facts::has_movable_elements(factor.ty());
    let is_supported = bias.static_shape().is_some()
        && bias.element() == element
        && facts::has_plain_elements(element)
        && can_move(op.input())
        && can_move(op.weight())
        && op.input_zp().is_constant()
        && op.weight_zp().is_constant()
        && kept_y.min(kept_x) > 0;
    if !is_exact || !is_supported || !sums_freely(op, taps_y * taps_x * inputs)? {
        return None;
    }
    let (pads_first, element) = (facts::is_finite(op.weight(), rules), element.id());
    let phases = outputs * stride_y * stride_x;

    let padding = steps.entries(&[0, 0, 0, extra_y, 0, extra_x, 0, 0]);
    // LLVM makes the zero points anew, which decides their place among the constants.
    let [input_zp, weight_zp] =
        conv.zero_points.map(|zero_point| steps.copy(zero_point, steps.ty(zero_point).id()));
    let weight = steps.pad_with_zero_point(conv.weight, padding, weight_zp);
    let weight = steps.reshape(weight, &[outputs, taps_y, stride_y, taps_x, stride_x, inputs]);
    let weight = steps.transpose(weight, &[2, 4, 0, 1, 3, 5]);
    let weight = steps.reshape(weight, &[phases, taps_y, taps_x, inputs]);
    let weight = steps.turn_round(weight);

    let (y, x) = (taps_y - 1, taps_x - 1);
    let (input, padding) = if pads_first {
        let padding = steps.entries(&[0, 0, y, y, x, x, 0, 0]);
        (steps.pad_with_zero_point(conv.input, padding, input_zp), [0; 4])
    } else {
        (conv.input, [y, y, x, x])
    };
    let no_bias = steps.splat(&[phases], element, 0);
    let ty = steps.rewriter.tensor_type(&[batch, height, width, phases], element);
    let result = steps.conv2d(id, [input, weight, no_bias, input_zp, weight_zp], &padding, ty);

    let result = steps.reshape(result, &[batch, height, width, stride_y, stride_x, outputs]);
    let result = steps.transpose(result, &[0, 1, 3, 2, 4, 5]);
    let result = steps.reshape(result, &[batch, height * stride_y, width * stride_x, outputs]);
    let size = [batch, kept_y, kept_x, outputs];
    let [start, extent] =
        [[0, -top.min(0), -left.min(0), 0], size].map(|entries| steps.entries(&entries));
    let result = steps.shaped(&tosa::SLICE, &[result, start, extent], NO_PROPERTIES, &size);
    let (top, left) = (top.max(0), left.max(0));
    let (bottom, right) = (out_height - top - kept_y, out_width - left - kept_x);
    let result = steps.pad_with_zero(result, &[0, 0, top, bottom, left, right, 0, 0]);
    Some(steps.add_bias(result, conv))
}

/// The steps that only decompositions take.
impl Steps<'_, '_> {
    fn copy(&mut self, constant: Value, ty: Type) -> Value {
        match self.rewriter.value(constant).constant().map(|data| data.id()) {
            Some(data) => self.constant(data, ty),
            None => constant,
        }
    }

    fn pad_with_zero(&mut self, value: Value, padding: &[i64]) -> Value {
        let padding = self.entries(padding);
        let zero = self.splat(&[1], self.ty(value).element().id(), 0);
        self.pad(value, padding, zero)
    }

    /// A zero point has the storage type of a quantized tensor, but a `pad` takes the tensor's own.
    fn pad_with_zero_point(&mut self, value: Value, padding: Value, zero_point: Value) -> Value {
        let ty = self.ty(zero_point).with_element(self.ty(value).element().id());
        let filler =
            if ty == self.ty(zero_point).id() { zero_point } else { self.copy(zero_point, ty) };
        self.pad(value, padding, filler)
    }

    /// Pads any axis but the first, whose size may be unknown.
    fn pad(&mut self, value: Value, padding: Value, filler: Value) -> Value {
        let mut shape = self.shape(value);
        let amounts = self.rewriter.value(padding).shape_entries().unwrap_or_default();
        for (size, sides) in shape.iter_mut().zip(amounts.chunks(2)).skip(1) {
            *size += sides[0] + sides[1];
        }
        self.shaped(&tosa::PAD, &[value, padding, filler], NO_PROPERTIES, &shape)
    }

    /// Reverses the height and the width of a kernel.
    fn turn_round(&mut self, kernel: Value) -> Value {
        [1, 2].into_iter().fold(kernel, |kernel, axis| {
            let axis = Reverse::properties(self.rewriter, axis);
            self.create(&tosa::REVERSE, &[kernel], axis, self.ty(kernel).id())
        })
    }

    /// A `conv2d` with the precision of `original`.
    fn conv2d(&mut self, original: Op, operands: [Value; 5], padding: &[i64], ty: Type) -> Value {
        let op = TransposeConv2d::new(self.rewriter.op(original));
        let (ones, accumulator) = (&[1, 1], op.acc_type().id());
        let properties =
            Conv::properties(self.rewriter, padding, ones, ones, accumulator, op.local_bound());
        self.create(&tosa::CONV2D, &operands, properties, ty)
    }

    fn add_bias(&mut self, value: Value, conv: &Parts) -> Value {
        let bias = self.reshape(conv.bias, &[1, 1, 1, self.shape(conv.bias)[0]]);
        self.create(&tosa::ADD, &[value, bias], NO_PROPERTIES, conv.output)
    }
}
