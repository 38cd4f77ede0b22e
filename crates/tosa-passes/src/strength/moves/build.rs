//! The cheapest ops that give a [`StridedView`]: a slice, then transposes, then a tile.

use std::cmp::Reverse;

use foldhash::HashMap;
use tosa_dialects::Sizes;
use tosa_ir::Value;

use super::plan::{MAX_AXES, Order, Plan, Problem};
use super::view::{Axes, Axis, StridedView, merged};
use crate::cost::Footprint;
use crate::strength::emit::Emit;

/// The plans that have been made, by problem and width of an element. Layers repeat.
#[derive(Default)]
pub(in crate::strength) struct Plans(HashMap<(Problem, usize), Option<Plan>>);

/// Whose channels may come in any order, because weights can make up for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::strength) enum FreeChannels {
    None,
    OfSource,
    OfResult,
}

/// No more channels are put in another order, as each takes an entry in a list.
const MAX_CHANNELS: i64 = 1 << 16;

pub(in crate::strength) struct Built {
    pub value: Value,
    /// The free channels in their new order, by their old positions.
    pub channels: Vec<usize>,
}

pub(in crate::strength) fn build(
    emit: &mut Emit<'_, '_>,
    view: &StridedView,
    free: FreeChannels,
    plans: &mut Plans,
) -> Option<Built> {
    let source_shape = emit.shape(view.source);
    let free_count = match free {
        FreeChannels::None => 1,
        FreeChannels::OfSource => *source_shape.last()?,
        FreeChannels::OfResult => *view.shape.last()?,
    };
    let is_tiled = view.axes.iter().any(|axis| axis.stride == 0);
    if is_tiled && free != FreeChannels::None || free_count > MAX_CHANNELS {
        return None;
    }
    let axes = planned_axes(view, &source_shape, free)?;
    let mut stored = axes.clone();
    stored.sort_by_key(|axis| Reverse(axis.stride));
    let sizes: Sizes = stored.iter().map(|axis| axis.size).collect();
    let position =
        |axis| stored.iter().position(|other| other == axis).map(|position| position as u8);
    let wanted: Order = axes.iter().map(position).collect::<Option<_>>()?;
    let (mut free_before, mut free_after) = (0, 0);
    match free {
        FreeChannels::None => {}
        FreeChannels::OfSource => free_before = last_axes(&stored, free_count)?,
        FreeChannels::OfResult => free_after = last_axes(&axes, free_count)?,
    }

    let problem = Problem { sizes: sizes.clone(), wanted: wanted.clone(), free_before, free_after };
    let source = emit.value(view.source);
    let entry = plans.0.entry((problem, source.ty().element().byte_width()?));
    let plan =
        entry.or_insert_with_key(|(problem, _)| problem.solve(&Footprint::of(source))).clone()?;

    let mut value = cut(emit, view, &source_shape, &stored)?;
    if free == FreeChannels::OfSource && value != view.source {
        return None;
    }
    for pass in &plan.passes {
        value = emit.reshape(value, &pass.shape);
        value = emit.transpose(value, &pass.perms);
    }
    if is_tiled {
        value = repeat(emit, value, &view.axes);
    }
    let count = axes.len();
    let channels = match free {
        FreeChannels::OfSource => {
            let own: Order = (0..count as u8).collect();
            positions(&sizes, &own[count - free_before..], &plan.start[count - free_before..])
        }
        _ => positions(&sizes, &wanted[count - free_after..], &plan.end[count - free_after..]),
    };
    Some(Built { value: emit.reshape(value, &view.shape), channels })
}

/// The axes of `view` that are not tiled. They are split where the free channels begin, and while
/// there is room, where other axes of the two shapes do: that gives the plan more ways to go.
fn planned_axes(view: &StridedView, source_shape: &[i64], free: FreeChannels) -> Option<Axes> {
    let mut axes = view.axes.clone();
    let boundaries = |shape: &[i64]| -> Sizes {
        shape
            .iter()
            .rev()
            .scan(1, |inner, size| Some(*inner * size).inspect(|next| *inner = *next))
            .collect()
    };
    let (of_source, of_result) = (boundaries(source_shape), boundaries(&view.shape));
    match free {
        FreeChannels::None => {}
        FreeChannels::OfSource => split_at_stride(&mut axes, of_source[0]),
        FreeChannels::OfResult => split_at_count(&mut axes, of_result[0]),
    }
    let splits = of_source.iter().map(|&at| (split_at_stride as fn(&mut Axes, i64), at));
    for (split, at) in splits.chain(of_result.iter().map(|&at| (split_at_count as _, at))) {
        if axes.len() < MAX_AXES {
            split(&mut axes, at);
        }
    }
    axes.retain(|axis| axis.stride != 0);
    (axes.len() <= MAX_AXES).then_some(axes)
}

/// Splits the axis at `position` so that the inner part has `size`, if that is a proper factor.
fn split(axes: &mut Axes, position: usize, size: i64) {
    let axis = axes[position];
    if size > 1 && size < axis.size && axis.size % size == 0 {
        axes[position] = Axis { size: axis.size / size, stride: axis.stride * size };
        axes.insert(position + 1, Axis { size, ..axis });
    }
}

fn split_at_stride(axes: &mut Axes, stride: i64) {
    let spans = |axis: &Axis| {
        (axis.stride..axis.stride * axis.size).contains(&stride) && stride % axis.stride == 0
    };
    if let Some(position) = axes.iter().position(spans) {
        split(axes, position, stride / axes[position].stride);
    }
}

/// Splits the axes so that the last ones hold `count` elements.
fn split_at_count(axes: &mut Axes, mut count: i64) {
    for position in (0..axes.len()).rev() {
        if count % axes[position].size != 0 {
            return split(axes, position, count);
        }
        count /= axes[position].size;
    }
}

/// How many of the last `axes` hold just `count` elements.
fn last_axes(axes: &[Axis], count: i64) -> Option<usize> {
    (0..=axes.len())
        .find(|&last| axes.iter().rev().take(last).map(|axis| axis.size).product::<i64>() == count)
}

/// The row-major position that each element had when its axes were in the `old` order, in the `new`.
fn positions(sizes: &[i64], old: &[u8], new: &[u8]) -> Vec<usize> {
    let size = |&axis: &u8| sizes[usize::from(axis)] as usize;
    new.iter().fold(vec![0], |outer, axis| {
        let stride: usize = old.iter().rev().take_while(|&other| other != axis).map(size).product();
        outer
            .iter()
            .flat_map(|start| (0..size(axis)).map(move |index| start + index * stride))
            .collect()
    })
}

/// The elements of `view` in the order of its source, whose axes they are `stored` along.
fn cut(
    emit: &mut Emit<'_, '_>,
    view: &StridedView,
    source_shape: &[i64],
    stored: &[Axis],
) -> Option<Value> {
    let count: i64 = source_shape.iter().product();
    if stored.iter().map(|axis| axis.size).product::<i64>() == count {
        return Some(view.source);
    }
    // A slice in the source's own shape needs no reshape, and other rewrites can look through it.
    let mut own = merged(stored.iter().copied());
    let strides: Sizes =
        (0..source_shape.len()).map(|axis| source_shape[axis + 1..].iter().product()).collect();
    strides.iter().for_each(|&stride| split_at_stride(&mut own, stride));
    let size_at = |(&stride, &length): (&i64, &i64)| {
        own.iter().find(|axis| axis.stride == stride && length > 1).map_or(1, |axis| axis.size)
    };
    let mut sizes: Sizes = strides.iter().zip(source_shape).map(size_at).collect();
    let mut shape = Sizes::from_slice(source_shape);
    if sizes.iter().filter(|&&size| size > 1).count() != own.len() {
        (shape, sizes) = factored(count, &merged(stored.iter().copied()))?;
    }
    let mut starts = shape.clone();
    let mut offset = view.offset;
    for (start, size) in starts.iter_mut().zip(&sizes).rev() {
        let length = *start;
        (*start, offset) = (offset % length, offset / length);
        if *start + size > length {
            return None;
        }
    }
    let whole = emit.reshape(view.source, &shape);
    Some(emit.slice(whole, &starts, &sizes))
}

/// A shape of `count` elements whose strides are those of `axes`, and their sizes within it.
fn factored(count: i64, axes: &[Axis]) -> Option<(Sizes, Sizes)> {
    let (mut shape, mut sizes, mut outer) = (Sizes::new(), Sizes::new(), count);
    let last =
        axes.last().is_none_or(|axis| axis.stride > 1).then_some(Axis { size: 1, stride: 1 });
    for axis in axes.iter().chain(&last) {
        shape.push(Some(outer / axis.stride).filter(|_| outer % axis.stride == 0)?);
        sizes.push(axis.size);
        outer = axis.stride;
    }
    Some((shape, sizes))
}

/// Tiles `value`, which holds the elements along those of `axes` that have a stride.
fn repeat(emit: &mut Emit<'_, '_>, value: Value, axes: &[Axis]) -> Value {
    let (mut shape, mut multiples) = (Sizes::new(), Sizes::new());
    for axis in axes {
        if axis.stride == 0 || shape.is_empty() {
            shape.push(1);
            multiples.push(if axis.stride == 0 { axis.size } else { 1 });
        }
        if let Some(size) = shape.last_mut().filter(|_| axis.stride != 0) {
            *size *= axis.size;
        }
    }
    let value = emit.reshape(value, &shape);
    emit.tile(value, &multiples)
}
