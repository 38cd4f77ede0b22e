//! Chains of reshapes, transposes, slices and tiles, in their cheapest form.
//!
//! A chain is read as one [`StridedView`] of its source, and is built again from that.

mod build;
mod plan;
mod view;

use foldhash::HashMap;
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::{OpExt, tosa};
use tosa_ir::{InsertPoint, Op, OpRef, Value, ValueRef};

pub(super) use build::{FreeChannels, Plans, build};
pub(super) use view::StridedView;
use view::{MOVES, is_move};

use super::channels::{reorder_producer, reorder_users};
use super::emit::Emit;
use super::{Peephole, Scratch};
use crate::cost::{Cost, Footprint, if_much_cheaper, is_accelerated};

/// A larger tree of moves is taken a part at a time.
const MAX_MOVES: usize = 64;

/// A move, and the moves that follow from its result.
struct Tree {
    /// The moves whose results other ops use.
    leaves: Vec<(Op, StridedView)>,
    moves: Vec<Op>,
}

/// Whether `op` is a slice that keeps most of its input. Its users read that in place, whereas it
/// would have to be copied for a transpose.
fn is_trim(op: OpRef<'_>) -> bool {
    let [whole, part] =
        [op.operand(0), op.result(0)].map(|value| value.ty().element_count().unwrap_or(0));
    op.is(&tosa::SLICE) && part > whole - whole / 4
}

impl Tree {
    /// The tree that starts at `top`, if it may have a cheaper form.
    fn starting_at(top: OpRef<'_>) -> Option<Self> {
        if !is_move(top) || top.is(&tosa::SLICE) && !top.result(0).users().any(is_move) {
            return None;
        }
        let mut tree = Self { leaves: Vec::new(), moves: Vec::new() };
        let mut pending = vec![(top, StridedView::of(top.operand(0))?.through(top)?)];
        while let Some((op, view)) = pending.pop() {
            tree.moves.push(op.id());
            // Each branch would cut its own copy of a shared slice.
            if op.is(&tosa::SLICE) && !op.result(0).has_one_use() {
                tree.leaves.push((op.id(), view));
                continue;
            }
            let mut is_leaf = false;
            for (index, user) in op.result(0).users().enumerate() {
                let has_room = tree.moves.len() + pending.len() < MAX_MOVES && index < MAX_MOVES;
                let is_inside =
                    has_room && is_move(user) && !is_trim(user) && user.block() == top.block();
                match is_inside.then(|| view.through(user)).flatten() {
                    Some(view) => pending.push((user, view)),
                    None => is_leaf = true,
                }
                if !has_room {
                    break;
                }
            }
            tree.leaves.extend(is_leaf.then_some((op.id(), view)));
        }
        // The order of uses must not show in the output.
        tree.leaves.sort_by_key(|(op, _)| op.index());
        tree.has_waste(top).then_some(tree)
    }

    /// Whether the tree does more than make one pass at full speed. Most do not, and need no plan.
    fn has_waste(&self, top: OpRef<'_>) -> bool {
        let moves = self.moves.iter().map(|&op| top.module().op(op));
        let mut passes = moves.filter(|op| !op.is(&tosa::RESHAPE));
        // A CPU takes any transpose in one pass, and `--simplify-layout` merges those in a row.
        if !is_accelerated(top.operand(0)) && passes.clone().all(|op| op.is(&tosa::TRANSPOSE)) {
            return false;
        }
        match (passes.next(), passes.next()) {
            (Some(only), None) if only.is(&tosa::TRANSPOSE) => {
                let input = only.operand(0);
                3 * Cost::of(only).time > 4 * Footprint::of(input).fastest_transpose()
            }
            (Some(only), None) => {
                only.is(&tosa::SLICE) && only != top && is_accelerated(only.operand(0))
            }
            (first, _) => first.is_some(),
        }
    }
}

pub(super) static CHEAPEST_MOVES: Peephole = Peephole {
    rewrite: Rewrite::new(
        "cheapest-moves",
        "reshapes, transposes, slices and tiles in a row",
        "slices first, then the cheapest transposes of rank 3, then a tile",
    ),
    roots: &MOVES,
    apply: cheapest_moves,
};

/// Slices go first and tiles last, and a transpose becomes the cheapest few of rank 3.
fn cheapest_moves(rewriter: &mut Rewriter<'_>, top: Op, scratch: &mut Scratch) -> Option<()> {
    let tree = Tree::starting_at(rewriter.op(top))?;
    let mut rebuild = |leaves: &[(Op, StridedView)]| {
        if_much_cheaper(rewriter, |rewriter| {
            let (mut built, first_new) = (HashMap::<_, Value>::default(), rewriter.op_capacity());
            let mut values = Vec::new();
            for (leaf, view) in leaves {
                let emit = &mut Emit::at(rewriter, InsertPoint::Before(top), *leaf);
                let value = match built.get(&(view.offset, &view.axes)) {
                    Some(&same) => emit.reshape(same, &view.shape),
                    None => build(emit, view, FreeChannels::None, &mut scratch.plans)?.value,
                };
                built.insert((view.offset, &view.axes), value);
                values.push(value);
            }
            // A later leaf may be all that keeps an earlier one.
            for ((leaf, _), value) in leaves.iter().zip(values) {
                if !rewriter.op(*leaf).is_erased() {
                    Emit::before(rewriter, *leaf).finish(*leaf, value);
                }
            }
            (!repeats_a_pass(rewriter.value(leaves.first()?.1.source), first_new)).then_some(())
        })
    };
    rebuild(&tree.leaves)
        .or_else(|| tree.leaves.chunks(1).filter(|_| tree.leaves.len() > 1).find_map(rebuild))
}

/// Whether an op from `first_new` on is a pass over `source` that another op makes too. The two would
/// be merged, so the form that was costed would not last.
fn repeats_a_pass(source: ValueRef<'_>, first_new: usize) -> bool {
    let (mut passes, mut pending) = (Vec::new(), vec![source]);
    for _ in 0..MAX_MOVES {
        let Some(value) = pending.pop() else { break };
        for user in value.users().take(MAX_MOVES).filter(|&user| is_move(user)) {
            if user.is(&tosa::RESHAPE) {
                pending.push(user.result(0));
            } else if let Some(view) = StridedView::of(value).and_then(|view| view.through(user)) {
                passes.push((user.id(), (view.offset, view.axes)));
            }
        }
    }
    let mut new = passes.iter().filter(|(op, _)| op.index() >= first_new);
    new.any(|(op, key)| passes.iter().any(|other| other.0 != *op && other.1 == *key))
}

pub(super) static MOVES_INTO_NEXT_WEIGHTS: Peephole = Peephole {
    rewrite: Rewrite::new(
        "moves-into-next-weights",
        "transposes before a `conv2d` of integers",
        "cheaper ones or none, with its weights in another order",
    ),
    roots: &MOVES,
    apply: moves_into_next_weights,
};

/// The weights of the convolutions after some moves take the channels in whichever order is cheapest.
fn moves_into_next_weights(
    rewriter: &mut Rewriter<'_>,
    top: Op,
    scratch: &mut Scratch,
) -> Option<()> {
    with_free_channels(rewriter, top, FreeChannels::OfResult, scratch)
}

pub(super) static MOVES_INTO_PREVIOUS_WEIGHTS: Peephole = Peephole {
    rewrite: Rewrite::new(
        "moves-into-previous-weights",
        "transposes after a `conv2d` of integers, as in a pixel shuffle",
        "cheaper ones or none, with its channels in another order",
    ),
    roots: &MOVES,
    apply: moves_into_previous_weights,
};

/// The weights of the convolution before some moves give the channels in whichever order is cheapest.
fn moves_into_previous_weights(
    rewriter: &mut Rewriter<'_>,
    top: Op,
    scratch: &mut Scratch,
) -> Option<()> {
    with_free_channels(rewriter, top, FreeChannels::OfSource, scratch)
}

fn with_free_channels(
    rewriter: &mut Rewriter<'_>,
    top: Op,
    free: FreeChannels,
    scratch: &mut Scratch,
) -> Option<()> {
    let op = Some(rewriter.op(top)).filter(|&op| is_move(op) && is_accelerated(op.operand(0)))?;
    let [(leaf, view)] = &Tree::starting_at(op)?.leaves[..] else { return None };
    if free == FreeChannels::OfSource && !op.operand(0).has_one_use() {
        return None;
    }
    if_much_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, *leaf);
        let built = build(emit, view, free, &mut scratch.plans)
            .filter(|built| !built.channels.is_sorted())?;
        match free {
            FreeChannels::OfSource => {
                reorder_producer(emit, view.source, &built.channels, &scratch.copies)?
            }
            _ => reorder_users(
                emit,
                emit.op(*leaf).result(0).id(),
                &built.channels,
                &scratch.copies,
            )?,
        }
        emit.finish(*leaf, built.value);
        Some(())
    })
}
