//! Channel shuffles among splits and joins, as in ShuffleNet.
//!
//! Each channel that leaves a group of moves is traced back to the tensor that it came from. The
//! user then gets a plain `concat` of runs of such channels, and its weights take that order.

mod origins;

use foldhash::HashSet;
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::{OpExt, tosa};
use tosa_ir::{Op, OpRef, Value, ValueRef};

use self::origins::{Origin, origins};
use super::channels::reorder_users;
use super::emit::{Emit, static_shape};
use super::{Peephole, Scratch};
use crate::constants::Copies;
use crate::cost::{if_much_cheaper, is_accelerated};

/// The most ops in a group, and the most operands of one.
const MAX_GROUP: usize = 256;

pub(super) static SHUFFLE_INTO_WEIGHTS: Peephole = Peephole {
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
