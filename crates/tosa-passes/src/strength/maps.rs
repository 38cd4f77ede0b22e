//! Ops that move or select elements, on the cheaper side of an op that maps each element.

use smallvec::SmallVec;
use tosa_dialects::evaluate::element_type;
use tosa_dialects::rewrite::{Rewrite, Rewriter, has_movable_elements};
use tosa_dialects::{OpExt, View, tosa};
use tosa_ir::{Op, OpRef, ValueRef};
use tosa_kernels::ElementType;

use super::emit::Emit;
use super::{Peephole, Scratch};
use crate::cost::{if_cheaper, if_much_cheaper, is_accelerated};

/// A map goes before at most this many moves at once.
const MAX_MOVES: usize = 6;
/// A move goes before at most this many maps at once.
const MAX_MAPS: usize = 64;

pub(super) static MOVE_BEFORE_MAP: Peephole = Peephole {
    rewrite: Rewrite::new(
        "move-before-map",
        "a layout op, `reduce_max`, `reduce_min` or `max_pool2d` after a `rescale` or the like",
        "the two in the other order",
    ),
    roots: &[
        &tosa::RESHAPE,
        &tosa::TRANSPOSE,
        &tosa::SLICE,
        &tosa::TILE,
        &tosa::REVERSE,
        &tosa::REDUCE_MAX,
        &tosa::REDUCE_MIN,
        &tosa::MAX_POOL2D,
    ],
    apply: move_before_maps,
};

fn move_before_maps(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let first = move_before_map(rewriter, id)?;
    (1..MAX_MAPS).try_fold(first, |op, _| move_before_map(rewriter, op));
    Some(())
}

/// `move(map(x))` becomes `map(move(x))`, which maps only elements that were mapped before. Returns
/// the new move.
fn move_before_map(rewriter: &mut Rewriter<'_>, id: Op) -> Option<Op> {
    let op = rewriter.op(id);
    let selects = op.is_any(&[&tosa::REDUCE_MAX, &tosa::REDUCE_MIN, &tosa::MAX_POOL2D]);
    if !selects && !keeps_elements(op) && !op.is(&tosa::SLICE) {
        return None;
    }
    let map = op.operand(0).defining_op().filter(|&map| commutes(map, op))?;
    // A map that others use would be computed twice over.
    if selects && !keeps_order(map) || keeps_elements(op) && !op.operand(0).has_one_use() {
        return None;
    }
    let (input, result) = (map.operand(0), op.result(0).ty());
    // A step that the target forbids would undo those before it: a pool takes no sums.
    let width = |ty| element_type(ty).map(|element| element.width()).ok();
    if op.is(&tosa::MAX_POOL2D) && width(input.ty()) > width(result) {
        return None;
    }
    let (moved_type, result) = (result.with_element(input.ty().element().id()), result.id());
    let (map, input) = (map.id(), input.id());
    let mut new_move = None;
    if_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, id);
        let moved = emit.again(id, input, moved_type)?;
        let mapped = emit.again(map, moved, result)?;
        emit.replace_and_prune(id, mapped);
        new_move = emit.value(moved).defining_op().map(OpRef::id);
        Some(())
    })?;
    new_move
}

pub(super) static MAP_BEFORE_MOVES: Peephole = Peephole {
    rewrite: Rewrite::new(
        "map-before-moves",
        "a `rescale`, a `table` or the like after layout ops",
        "the same before them",
    ),
    roots: &[],
    apply: map_before_moves,
};

/// `map(move(x))` becomes `move(map(x))`, so that a narrower tensor moves, or so that the map joins
/// the kernel that computes `x`.
fn map_before_moves(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let map = rewriter.op(id);
    let (mut moves, mut input) = (SmallVec::<[Op; MAX_MOVES]>::new(), map.operands().next()?);
    while let Some(op) = input.defining_op().filter(|&op| keeps_elements(op) && commutes(map, op))
        && input.has_one_use()
        && moves.len() < MAX_MOVES
    {
        moves.push(op.id());
        input = op.operand(0);
    }
    let element = map.results().next().filter(|_| !moves.is_empty())?.ty().element().id();
    let (mapped_type, input) = (input.ty().with_element(element), input.id());
    if rewriter.op(moves[0]).result(0).ty().shape() != map.result(0).ty().shape() {
        return None;
    }
    if_much_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, id);
        let mut value = emit.again(id, input, mapped_type)?;
        for &op in moves.iter().rev() {
            let ty = emit.op(op).result(0).ty().with_element(element);
            value = emit.again(op, value, ty)?;
        }
        emit.replace_and_prune(id, value);
        Some(())
    })
}

/// Whether the result of `op` has every element of its input, and no other.
fn keeps_elements(op: OpRef<'_>) -> bool {
    op.is_any(&[&tosa::RESHAPE, &tosa::TRANSPOSE, &tosa::REVERSE, &tosa::TILE])
}

/// Whether `map` is a function of each element of one integer tensor, which `mover` does not disturb.
fn commutes(map: OpRef<'_>, mover: OpRef<'_>) -> bool {
    if !map.is_unary_map() || !is_accelerated(map.operand(0)) && !is_accelerated(map.result(0)) {
        return false;
    }
    let is_movable =
        |value: ValueRef<'_>| value.ty().rank().is_some() && has_movable_elements(value.ty());
    [map, mover].iter().all(|op| is_movable(op.operand(0)) && is_movable(op.result(0)))
        && mover.operand(0).ty().element() == mover.result(0).ty().element()
        && (map.named_axis(1).is_none() || keeps_channels(mover))
}

/// Whether `op` leaves the last axis as it is.
fn keeps_channels(op: OpRef<'_>) -> bool {
    let [from, to] =
        [op.operand(0), op.result(0)].map(|value| value.ty().shape().unwrap_or_default());
    let last = from.len().wrapping_sub(1);
    let moves_it =
        tosa::Transpose::of(op).is_some_and(|op| op.perms().last() != Some(&(last as i64)));
    let names_it = op.named_axis(from.len()) == Some(last);
    from.last().is_some_and(|&size| size > 0 && to.last() == Some(&size)) && !moves_it && !names_it
}

/// Whether a greater input of `map` never gives a smaller result, as signed numbers.
fn keeps_order(map: OpRef<'_>) -> bool {
    let is_signed =
        |value: ValueRef<'_>| matches!(element_type(value.ty()), Ok(ElementType::Signed(_)));
    // A negative multiplier is unpredictable.
    tosa::Rescale::of(map).is_some_and(|op| !op.input_unsigned() && !op.output_unsigned())
        && is_signed(map.operand(0))
        && is_signed(map.result(0))
}
