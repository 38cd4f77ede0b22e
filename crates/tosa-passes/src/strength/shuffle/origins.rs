//! Traces each channel of a tensor back through reshapes, transposes, slices and concats.

use tosa_dialects::{OpExt, Sizes, ValueExt, View, tosa};
use tosa_ir::{OpRef, Value, ValueRef};

use super::{MAX_GROUP, may_shuffle};
use crate::strength::emit::static_shape;

const MAX_CHANNELS: i64 = 1 << 13;

/// A tensor that has its channels last, and one of them.
pub(super) type Origin = (Value, i64);

/// Where each channel of `value` comes from. Its other axes are the pixels, which stay together.
pub(super) fn origins(value: ValueRef<'_>) -> Option<Vec<Origin>> {
    let shape = static_shape(value)?;
    let (&channels, pixels) =
        shape.split_last().filter(|(channels, _)| **channels <= MAX_CHANNELS)?;
    let pixels = Some(pixels.iter().product()).filter(|&pixels| pixels > 1)?;
    let mut tracer =
        Tracer { pixels, origins: vec![(value.id(), 0); channels as usize], budget: 4 * MAX_GROUP };
    tracer.trace(
        value,
        channels,
        &(0..channels).map(|channel| (channel as usize, channel)).collect::<Vec<_>>(),
    )?;
    Some(tracer.origins)
}

struct Tracer {
    pixels: i64,
    origins: Vec<Origin>,
    /// How many more ops may be passed.
    budget: usize,
}

impl Tracer {
    /// Finds the origins of `channels`, each given with the position of its first pixel in `value`.
    /// The next pixel is `step` further.
    fn trace(&mut self, value: ValueRef<'_>, step: i64, channels: &[(usize, i64)]) -> Option<()> {
        let producer = value.defining_op().filter(|&op| may_shuffle(op));
        if channels.is_empty()
            || producer.and_then(|op| self.trace_through(op, step, channels)).is_some()
        {
            return Some(());
        }
        let shape = static_shape(value)?;
        if shape.last() != Some(&step) || shape.iter().product::<i64>() != self.pixels * step {
            return None;
        }
        channels
            .iter()
            .for_each(|&(channel, position)| self.origins[channel] = (value.id(), position));
        Some(())
    }

    fn trace_through(&mut self, op: OpRef<'_>, step: i64, channels: &[(usize, i64)]) -> Option<()> {
        self.budget = self.budget.checked_sub(1).filter(|_| op.operand_count() <= MAX_GROUP)?;
        let result = op.result(0);
        let shape = static_shape(result)?;
        let mut starts = Sizes::from_elem(0, shape.len());
        let mut perms: Sizes = (0..shape.len() as i64).collect();
        let (mut parts, mut joined) = (1, None);
        if let Some(transpose) = tosa::Transpose::of(op) {
            perms = transpose.perms().into();
        } else if let Some(slice) = tosa::Slice::of(op) {
            starts = slice.start().shape_entries().filter(|starts| starts.len() == shape.len())?;
        } else if let Some(concat) = tosa::Concat::of(op) {
            (parts, joined) = (op.operand_count(), Some(concat.axis() as usize));
        }
        for input in op.operands().take(parts) {
            let from =
                static_shape(input).filter(|_| input.ty().element() == result.ty().element())?;
            if op.is(&tosa::RESHAPE) {
                return self.trace(input, step, channels);
            }
            let window = Window::new(&shape, &from, &perms, &starts)?;
            let inside =
                |&(channel, position): &(usize, i64)| Some((channel, window.source_of(position)?));
            let inside: Vec<_> = channels.iter().filter_map(inside).collect();
            if joined.is_none() && inside.len() < channels.len() {
                return None;
            }
            self.trace(input, window.pixel_step(step, self.pixels)?, &inside)?;
            if let Some(axis) = joined {
                starts[axis] -= from[axis];
            }
        }
        // The parts must cover the whole.
        joined.is_none_or(|axis| starts[axis] == -shape[axis]).then_some(())
    }
}

/// How the axes of a result lie in an input.
struct Window(Vec<WindowAxis>);

struct WindowAxis {
    size: i64,
    stride: i64,
    /// The index in the input of the result's index 0, which a part of a `concat` may lie after.
    start: i64,
    input_size: i64,
    input_stride: i64,
}

impl Window {
    fn new(shape: &[i64], input: &[i64], perms: &[i64], starts: &[i64]) -> Option<Self> {
        let stride = |shape: &[i64], axis: usize| shape[axis + 1..].iter().product();
        let axis = |(axis, &source): (usize, &i64)| {
            let (size, start, input_size) =
                (shape[axis], starts[axis], *input.get(source as usize)?);
            let (stride, input_stride) = (stride(shape, axis), stride(input, source as usize));
            Some(WindowAxis { size, stride, start, input_size, input_stride })
        };
        perms.iter().enumerate().map(axis).collect::<Option<_>>().map(Self)
    }

    /// The position in the input of an element of the result, if it comes from there.
    fn source_of(&self, position: i64) -> Option<i64> {
        let along = |axis: &WindowAxis| {
            let index = (position / axis.stride % axis.size).checked_add(axis.start)?;
            (0..axis.input_size).contains(&index).then(|| index * axis.input_stride)
        };
        self.0.iter().map(along).sum()
    }

    /// The step between pixels in the input, if they are whole axes that stay whole and together.
    fn pixel_step(&self, step: i64, pixels: i64) -> Option<i64> {
        let spanned = self
            .0
            .iter()
            .filter(|axis| axis.size > 1 && (step..step * pixels).contains(&axis.stride));
        let innermost = spanned.clone().next_back().filter(|axis| axis.stride == step)?;
        let stays = |axis: &WindowAxis| {
            axis.size == axis.input_size
                && axis.input_stride == axis.stride / step * innermost.input_stride
        };
        let is_whole = spanned.clone().map(|axis| axis.size).product::<i64>() == pixels;
        (is_whole && spanned.clone().all(stays)).then_some(innermost.input_stride)
    }
}
