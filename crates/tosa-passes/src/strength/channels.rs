//! Giving channels another order, for which the weights of a convolution make up.
//!
//! An order lists the old position of each channel.

use tosa_dialects::rewrite::has_movable_elements;
use tosa_dialects::tosa::{self, Conv, Rescale};
use tosa_dialects::{OpExt, View, evaluate};
use tosa_ir::{Op, OpRef, Value};
use tosa_kernels::{Budget, ElementType, Tensor};

use super::emit::{Emit, static_shape};
use crate::constants::Copies;

/// An order is carried through at most this many ops.
const MAX_OPS: usize = 32;

/// Makes the users of `value` take its channels in `order`.
pub(super) fn reorder_users(
    emit: &mut Emit<'_, '_>,
    value: Value,
    order: &[usize],
    copies: &Copies,
) -> Option<()> {
    let mut pending = vec![value];
    for _ in 0..MAX_OPS {
        let Some(value) = pending.pop() else { return Some(()) };
        let uses = emit.value(value).uses().take(MAX_OPS + 1);
        let mut users: Vec<Op> = uses
            .map(|slot| (slot.position() == 0).then(|| slot.user().id()))
            .collect::<Option<_>>()?;
        if users.len() > MAX_OPS {
            return None;
        }
        users.sort_unstable_by_key(|user| user.index());
        for user in users {
            if can_sum_in_any_order(emit.op(user)) {
                reorder_operand(emit, user, (Conv::FIELDS.weight(), 3), order, copies)?;
            } else {
                reorder_channelwise(emit, user, order, copies)?;
                pending.push(emit.op(user).result(0).id());
            }
        }
    }
    None
}

/// Makes `value`, which has one user, come with its channels in `order`.
pub(super) fn reorder_producer(
    emit: &mut Emit<'_, '_>,
    mut value: Value,
    order: &[usize],
    copies: &Copies,
) -> Option<()> {
    for _ in 0..MAX_OPS {
        let op = emit.value(value).defining_op().filter(|op| op.operand_count() > 0)?;
        let (id, input) = (op.id(), op.operand(0));
        if op.is(&tosa::CONV2D) && has_movable_elements(op.result(0).ty()) {
            reorder_operand(emit, id, (Conv::FIELDS.weight(), 0), order, copies)?;
            return reorder_operand(emit, id, (Conv::FIELDS.bias(), 0), order, copies);
        }
        value = Some(input).filter(|input| input.has_one_use())?.id();
        reorder_channelwise(emit, id, order, copies)?;
    }
    None
}

/// Whether `op` is a `conv2d` of integers whose sums cannot overflow, in whatever order they are taken.
pub(super) fn can_sum_in_any_order(op: OpRef<'_>) -> bool {
    let bound = |conv: Conv<'_>| {
        let range = |ty| {
            evaluate::element_type(ty)
                .ok()
                .filter(|element| element.is_integer())
                .map(ElementType::width)
        };
        let terms = conv.weight().ty().static_shape()?[1..]
            .iter()
            .try_fold(1_i64, |count, &size| count.checked_mul(size))?;
        let bits =
            range(conv.input().ty())? + range(conv.weight().ty())? + terms.checked_ilog2()? + 1;
        Some(bits < range(op.result(0).ty())?)
    };
    Conv::of_kind(op, &tosa::CONV2D).and_then(bound) == Some(true)
}

/// Reorders the parameters of an op that treats each channel of its one input by itself.
fn reorder_channelwise(
    emit: &mut Emit<'_, '_>,
    id: Op,
    order: &[usize],
    copies: &Copies,
) -> Option<()> {
    let op = Some(emit.op(id)).filter(|op| op.result_count() == 1)?;
    let shape =
        static_shape(op.result(0)).filter(|shape| shape.last() == Some(&(order.len() as i64)))?;
    if static_shape(op.operand(0))?.last() != shape.last() {
        return None;
    }
    let is_along_pixels = op.data_operands().len() == 1
        && op.named_axis(shape.len()).is_some_and(|axis| axis + 1 < shape.len());
    let parameters: &[(usize, usize)] = if op.is(&tosa::DEPTHWISE_CONV2D) {
        &[(Conv::FIELDS.weight(), 2), (Conv::FIELDS.bias(), 0)]
    } else if Rescale::of(op).is_some_and(|rescale| rescale.per_channel()) {
        &[(Rescale::FIELDS.multiplier(), 0), (Rescale::FIELDS.shift(), 0)]
    } else if op.is_unary_map()
        || is_along_pixels
        || op.is_any(&[&tosa::RESHAPE, &tosa::MAX_POOL2D, &tosa::AVG_POOL2D])
    {
        &[]
    } else {
        return None;
    };
    parameters.iter().try_for_each(|&parameter| reorder_operand(emit, id, parameter, order, copies))
}

/// Reorders an axis of the constant that is the operand of `op` at `position`.
fn reorder_operand(
    emit: &mut Emit<'_, '_>,
    op: Op,
    (position, axis): (usize, usize),
    order: &[usize],
    copies: &Copies,
) -> Option<()> {
    let old = emit.op(op).operand(position);
    if *old.ty().static_shape()?.get(axis)? == 1 {
        return Some(());
    }
    if !copies.allows_replacing(old) {
        return None;
    }
    let reordered = reordered(&evaluate::constant_tensor(old).ok()?, axis, order)?;
    let new = emit.constant_like(&reordered, old.id(), axis == 0);
    emit.set_operand_and_prune(op, position, new);
    Some(())
}

/// `tensor`, with one axis in `order`.
pub(super) fn reordered(tensor: &Tensor, axis: usize, order: &[usize]) -> Option<Tensor> {
    let shape = tensor
        .shape()
        .split_at_checked(axis)
        .filter(|(_, rest)| rest.first() == Some(&order.len()))?;
    let (outer, inner) = (shape.0.iter().product(), shape.1[1..].iter().product());
    let indices: Vec<i64> = order.iter().map(|&index| index as i64).collect();
    let indices = Tensor::from_integers(ElementType::I32, &[1, order.len()], &indices).ok()?;
    // The axis goes first, so that one list of indices serves.
    let swap = |tensor: &Tensor| tosa_kernels::transpose(tensor, &[1, 0, 2]).ok();
    let rows = swap(&tensor.with_shape(&[outer, order.len(), inner]).ok()?)?;
    let rows = tosa_kernels::gather(
        &rows.with_shape(&[1, order.len(), outer * inner]).ok()?,
        &indices,
        1,
        Budget::UNLIMITED,
    );
    swap(&rows.ok()?.with_shape(&[order.len(), outer, inner]).ok()?)?
        .with_shape(tensor.shape())
        .ok()
}
