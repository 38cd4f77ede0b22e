//! Ranks and lists that are beyond a level.
//!
//! An op of too high a rank becomes one of a lower rank, between reshapes. Those read through the
//! reshapes before them, so once all users are done, no tensor of the high rank is left.

use smallvec::SmallVec;

use crate::inference::sizes::{invert, permute};
use crate::rewrite::prelude::*;
use crate::rewrite::{AxisUse, NamedAxis, Steps};
use crate::target::Level;
use crate::target::level::{MAX_RANK, MAX_TENSOR_LIST_SIZE};
use crate::tosa::{Concat, MatMul, Reduce, Reshape, Search, Transpose};

pub(super) static CONCAT_IN_GROUPS: Rewrite = Rewrite::canonical(
    "concat-in-groups",
    "`concat` of more operands than the level allows",
    "`concat` of shorter ones",
);

pub(super) static MERGE_AXES: Rewrite = Rewrite::canonical(
    "merge-axes",
    "an op of a higher rank than the level allows",
    "the op on merged axes, between reshapes",
);

pub(super) fn concat(steps: &mut Steps<'_, '_>, op: Op, level: Level) -> Option<Value> {
    let limit = MAX_TENSOR_LIST_SIZE.at(level) as usize;
    let concat = Concat::of(steps.rewriter.op(op)).filter(|it| it.input1().len() > limit)?;
    let (axis, properties) = (concat.axis() as usize, concat.attributes().id());
    let ty = concat.output().type_id();
    if concat.input1().any(|input| input.shape().is_none()) {
        return None;
    }
    let mut parts: Vec<Value> = concat.input1().map(ValueRef::id).collect();
    while parts.len() > limit {
        let join = |group: &[Value]| {
            if let [only] = group {
                return Some(*only);
            }
            let mut shape = steps.shape(group[0]);
            shape[axis] =
                group.iter().try_fold(0i64, |total, &part| match steps.shape(part)[axis] {
                    size if size == DYNAMIC || total == DYNAMIC => Some(DYNAMIC),
                    size => total.checked_add(size),
                })?;
            Some(steps.shaped(&tosa::CONCAT, group, properties, &shape))
        };
        parts = parts.chunks(limit).map(join).collect::<Option<_>>()?;
    }
    Some(steps.create(&tosa::CONCAT, &parts, properties, ty))
}

/// Rewrites `op` to work on tensors whose ranks are within `level`.
pub fn lower_rank(rewriter: &mut Rewriter<'_>, id: Op, level: Level) -> Option<()> {
    let (op, max_rank) = (rewriter.op(id), MAX_RANK.at(level) as usize);
    let is_plain = |value: ValueRef<'_>| {
        let ty = value.ty();
        ty.as_tosa_shape().is_some()
            || ty.element_count().is_some() && facts::has_movable_elements(ty)
    };
    if op.result_count() != 1 || !op.operands().chain(op.results()).all(is_plain) {
        return None;
    }
    let (axes, shape) = (op.def()?.axes, Sizes::from_slice(op.result(0).shape()?));
    rewriter.attempt(&MERGE_AXES, id, |rewriter| {
        let mut steps = Steps::for_op(rewriter, id);
        let op = steps.rewriter.op(id);
        let result = if let Some(axes) = axes {
            on_merged_axes(&mut steps, id, axes, max_rank)?
        } else if let Some(reshape) = Reshape::of(op) {
            let input = reshape.input1();
            let is_last = shape.len() <= max_rank
                && (input.is_constant() || Reshape::defining(input).is_some());
            Some(input.id()).filter(|_| is_last)?
        } else if MatMul::of(op).is_some() {
            super::versions::plain_matmul(&mut steps, id)?
        } else {
            transpose(&mut steps, id, max_rank).or_else(|| search(&mut steps, id))?
        };
        let result = viewed(&mut steps, result, &shape);
        rewriter.replace_and_prune(id, result);
        Some(())
    })
}

/// The elements of `value` in this `shape`, straight from the tensor that first had them.
fn viewed(steps: &mut Steps<'_, '_>, value: Value, shape: &[i64]) -> Value {
    let mut source = steps.rewriter.value(value);
    while let Some(reshape) = Reshape::defining(source).filter(|it| it.input1() != source) {
        source = reshape.input1();
    }
    let data = source.constant().filter(|_| source.shape() != Some(shape));
    match data.and_then(|data| data.reinterpreted(data.ty()?.with_shape(Some(shape)))) {
        Some(data) => steps.constant(data, source.ty().with_shape(Some(shape))),
        None => steps.reshape_if_needed(source.id(), shape),
    }
}

/// The size of each group of axes.
fn merged(shape: &[i64], groups: &[Sizes]) -> Sizes {
    groups.iter().map(|group| group.iter().map(|&axis| shape[axis as usize]).product()).collect()
}

/// Neighbouring axes merge if the op does nothing along them, and broadcasts them alike.
fn on_merged_axes(
    steps: &mut Steps<'_, '_>,
    id: Op,
    axes: AxisUse,
    max_rank: usize,
) -> Option<Value> {
    let op = steps.rewriter.op(id);
    let (def, output) = (op.def()?, op.result(0).shape()?);
    let inputs = op.data_operands();
    let shapes: Vec<Sizes> =
        inputs.map(|it| it.shape().map(Sizes::from_slice)).collect::<Option<_>>()?;
    let named = axes.named_axis(op, output.len());
    let is_acted_on =
        |axis| Some(axis) == named || !axes.lists.is_empty() && shapes[0][axis] != output[axis];
    let are_alike = |a: usize, b: usize| {
        let is_whole = |shape: &Sizes, axis: usize| shape[axis] == output[axis];
        !is_acted_on(a)
            && !is_acted_on(b)
            && shapes.iter().all(|it| is_whole(it, a) == is_whole(it, b))
    };
    let mut kept: Sizes = (0..output.len() as i64).collect();
    kept.retain(|&mut axis| is_acted_on(axis as usize) || output[axis as usize] != 1);
    if kept.is_empty() {
        kept.push(0);
    }
    let groups = kept.chunk_by(|&a, &b| are_alike(a as usize, b as usize));
    let groups: Vec<Sizes> = groups.map(Sizes::from_slice).collect();
    if groups.len() > max_rank {
        return None;
    }

    // Along axes that merge, a list has zeros, ones or the whole sizes, so its entries multiply too.
    let lists = axes.lists.iter().map(|list| {
        let entries = op.operand(list.operand).shape_entries()?;
        let column = |part| -> Sizes {
            let of_axes: Sizes =
                entries.iter().copied().skip(part).step_by(list.entries_per_axis).collect();
            merged(&of_axes, &groups)
        };
        let columns: SmallVec<[Sizes; 2]> = (0..list.entries_per_axis).map(column).collect();
        let rows = (0..groups.len()).flat_map(|group| columns.iter().map(move |it| it[group]));
        Some((list.operand, rows.collect::<Sizes>()))
    });
    let lists: Vec<_> = lists.collect::<Option<_>>()?;
    let mut attributes = op.attributes().id();
    if axes.named == NamedAxis::Property {
        let axis = groups.iter().position(|group| Some(group[0] as usize) == named)?;
        attributes = Reduce::FIELDS.axis().set(steps.rewriter, attributes, axis as i64);
    }
    let ty = op.result(0).ty().with_shape(Some(&merged(output, &groups)));
    let mut operands: Vec<Value> = op.operands().map(ValueRef::id).collect();
    for (operand, shape) in operands.iter_mut().zip(&shapes) {
        *operand = viewed(steps, *operand, &merged(shape, &groups));
    }
    for (position, entries) in lists {
        operands[position] = steps.entries(&entries);
    }
    Some(steps.create(def, &operands, attributes, ty))
}

/// Axes that stay neighbours merge. If too many are left, they move to their places one by one.
fn transpose(steps: &mut Steps<'_, '_>, op: Op, max_rank: usize) -> Option<Value> {
    let transpose = Transpose::of(steps.rewriter.op(op))?;
    let (mut value, input) = (transpose.input1().id(), transpose.input1().shape()?);
    let moved: Sizes =
        transpose.perms().iter().copied().filter(|&it| input[it as usize] != 1).collect();
    let follows =
        |&a: &i64, &b: &i64| a < b && (a + 1..b).all(|between| input[between as usize] == 1);
    let groups: Vec<Sizes> = moved.chunk_by(follows).map(Sizes::from_slice).collect();
    // The groups, as they are numbered in the result, in the order of the input.
    let mut order: Sizes = (0..groups.len() as i64).collect();
    order.sort_by_key(|&group| groups[group as usize][0]);
    let sizes = merged(input, &groups);
    if (2..=max_rank).contains(&groups.len()) {
        value = viewed(steps, value, &permute(&sizes, &order));
        return Some(steps.transpose(value, &invert(&order)));
    }
    for place in 0..order.len() {
        let at = order.iter().position(|&group| group == place as i64)?;
        if at > place {
            let runs = [&order[..place], &order[place..at], &order[at..=at], &order[at + 1..]];
            value = viewed(steps, value, &merged(&sizes, &runs.map(Sizes::from_slice)));
            value = steps.transpose(value, &[0, 2, 1, 3]);
            order[place..=at].rotate_right(1);
        }
    }
    Some(value)
}

fn search(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let search = Search::of(steps.rewriter.op(op))?;
    let (shape, axis) = (search.input().shape()?, search.axis() as usize);
    let [before, after] = [&shape[..axis], &shape[axis + 1..]].map(|it| it.iter().product());
    let (def, ty) = (search.def()?, search.output().ty().with_shape(Some(&[before, after])));
    let properties = Search::FIELDS.axis().set(steps.rewriter, search.attributes().id(), 1);
    let input = viewed(steps, search.input().id(), &[before, shape[axis], after]);
    Some(steps.create(def, &[input], properties, ty))
}
