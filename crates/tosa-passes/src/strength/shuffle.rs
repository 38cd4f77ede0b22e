//! Channel shuffles among splits and joins, as in ShuffleNet.
//!
//! Each channel that leaves a group of moves is traced back to the tensor that it came from. The
//! user then gets a plain `concat` of runs of such channels, and its weights take that order.

use foldhash::HashSet;
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::{OpExt, Sizes, ValueExt, View, tosa};
use tosa_ir::{Op, OpRef, Value, ValueRef};

use super::channels::reorder_users;
use super::emit::{Emit, static_shape};
use super::{Reduction, Scratch};
use crate::constants::Copies;
use crate::cost::{if_much_cheaper, is_accelerated};

/// The most ops in a group, and the most operands of one.
const MAX_GROUP: usize = 256;
const MAX_CHANNELS: i64 = 1 << 13;

pub(super) static SHUFFLE_INTO_WEIGHTS: Reduction = Reduction {
    rewrite: Rewrite::new(
        "shuffle-into-weights",
        "channel shuffles among `slice`s and `concat`s, before convolutions",
        "slices and concats alone, with weights in another order",
    ),
    roots: &[&tosa::TRANSPOSE],
    apply: shuffle_into_weights,
};

fn shuffle_into_weights(
    rewriter: &mut Rewriter<'_>,
    seed: Op,
    scratch: &mut Scratch,
) -> Option<()> {
    let op = Some(rewriter.op(seed)).filter(|op| is_accelerated(op.operand(0)))?;
    let group = gather(op, &mut scratch.grouped);
    let module = op.module();
    let is_used_outside = |&op: &Op| module.op(op).result(0).users().any(|user| !may_shuffle(user));
    let exits: Vec<Op> = group.iter().copied().filter(is_used_outside).collect();
    // Without a join, the moves are one chain.
    if !group.iter().any(|&op| module.op(op).is(&tosa::CONCAT)) {
        return None;
    }
    if_much_cheaper(rewriter, |rewriter| {
        // Users that are moves keep the old order, so nothing is replaced until all are traced.
        let traced =
            exits.iter().filter_map(|&exit| Some((exit, origins(rewriter.op(exit).result(0))?)));
        let traced: Vec<_> = traced.collect();
        let mut rebuilt = 0;
        for (exit, origins) in traced.into_iter().rev() {
            rebuilt += rewriter
                .atomically(|rewriter| rebuild(rewriter, exit, &origins, &scratch.copies))
                .iter()
                .count();
        }
        (rebuilt > 0).then_some(())
    })
}

fn may_shuffle(op: OpRef<'_>) -> bool {
    op.is_any(&[&tosa::RESHAPE, &tosa::TRANSPOSE, &tosa::SLICE, &tosa::CONCAT])
}

/// The moves that are connected to `seed`, and were in no group before, in the order of their block.
fn gather(seed: OpRef<'_>, grouped: &mut HashSet<Op>) -> Vec<Op> {
    let (mut group, mut pending) = (HashSet::default(), vec![seed]);
    while let Some(op) = pending.pop().filter(|_| group.len() < MAX_GROUP) {
        if may_shuffle(op) && op.block() == seed.block() && grouped.insert(op.id()) {
            group.insert(op.id());
            pending.extend(op.operands().take(MAX_GROUP).filter_map(ValueRef::defining_op));
            pending.extend(op.result(0).users().take(MAX_GROUP));
        }
    }
    // An op comes after those that it uses.
    let (mut ordered, mut members) = (Vec::new(), Vec::from_iter(group.iter().copied()));
    members.sort_unstable_by_key(|op| op.index());
    members.into_iter().for_each(|op| place(seed.module().op(op), &mut group, &mut ordered));
    ordered
}

fn place(op: OpRef<'_>, unplaced: &mut HashSet<Op>, ordered: &mut Vec<Op>) {
    if unplaced.remove(&op.id()) {
        let producers = op.operands().take(MAX_GROUP).filter_map(ValueRef::defining_op);
        producers.for_each(|producer| place(producer, unplaced, ordered));
        ordered.push(op.id());
    }
}

/// A tensor that has its channels last, and one of them.
type Origin = (Value, i64);

/// Where each channel of `value` comes from. Its other axes are the pixels, which stay together.
fn origins(value: ValueRef<'_>) -> Option<Vec<Origin>> {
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

/// Replaces the result of `exit` with runs of the channels in `origins`.
fn rebuild(
    rewriter: &mut Rewriter<'_>,
    exit: Op,
    origins: &[Origin],
    copies: &Copies,
) -> Option<()> {
    let result = Some(rewriter.op(exit)).filter(|op| !op.is_erased())?.result(0);
    let (mut shape, result) = (static_shape(result)?, result.id());
    let mut order: Vec<usize> = (0..origins.len()).collect();
    let mut sources = Vec::new();
    for (source, _) in origins {
        if !sources.contains(source) {
            sources.push(*source);
        }
    }
    order.sort_by_key(|&channel| {
        (sources.iter().position(|source| *source == origins[channel].0), origins[channel].1)
    });
    let is_erased =
        |&source: &Value| rewriter.value(source).defining_op().is_some_and(OpRef::is_erased);
    if sources.contains(&result) || sources.iter().any(is_erased) {
        return None;
    }
    let emit = &mut Emit::before(rewriter, exit);
    if !order.is_sorted() {
        reorder_users(emit, result, &order, copies)?;
    }
    let last = shape.len() - 1;
    let mut parts = Vec::new();
    for run in order.chunk_by(|&a, &b| origins[b] == (origins[a].0, origins[a].1 + 1)) {
        let (source, start) = origins[run[0]];
        shape[last] = *emit.shape(source).last()?;
        let source = emit.reshape(source, &shape);
        parts.push(emit.slice_along(source, last, start..start + run.len() as i64));
    }
    let joined = emit.concat(&parts, last);
    emit.finish(exit, joined);
    Some(())
}
