//! Folding a scale and a shift into the ops that read the result.
//!
//! `(x * scale + shift) · W` is `x · (scale * W) + shift · W`.

use tosa_dialects::rewrite::{Rewriter, Weights};
use tosa_dialects::tosa::Conv;
use tosa_dialects::{OpExt, ValueExt, View};
use tosa_ir::{Op, OpRef, UseRef};
use tosa_kernels::{self as kernels, Reduction, Tensor};

use super::chain::Chain;
use super::function::Affine;
use super::link::Link;
use super::products::{Product, is_moderate};
use super::weights::{
    new_bias, replace_constants, replaceable, replaceable_weights, scaled, takes_scale,
    working_type,
};
use crate::constants::Copies;
use crate::layout::Move;

/// The search for the consumers of one value looks at no more uses.
const MAX_USES: usize = 32;

/// Folds the chain that starts at `first` into the convolutions or matrix products after it.
pub(super) fn absorb(rewriter: &mut Rewriter<'_>, first: Op, copies: &Copies) -> Option<()> {
    let chain = Chain::from(rewriter.op(first), copies, |_| true)?;
    let uses = rewriter.op(chain.last()).result(0).uses();
    let consumers = Consumers::of(uses, &chain.affine, copies)?;
    consumers.ops.iter().for_each(|&(op, _)| rewriter.fuse_locations_into(op, &chain.ops));
    chain.replace(rewriter, &Affine::default());
    consumers.take(rewriter, &chain.affine, copies)
}

/// The ops with weights in which all uses of a value end.
pub(super) struct Consumers {
    ops: Vec<(Op, Weights)>,
}

impl Consumers {
    /// The ends of `uses`, if they can all apply `affine` to the value themselves.
    pub fn of<'m>(
        uses: impl Iterator<Item = UseRef<'m>>,
        affine: &Affine,
        copies: &Copies,
    ) -> Option<Self> {
        let parts = || affine.scale.iter().chain(&affine.shift);
        let rank = parts().next().filter(|part| part.element().is_float())?.rank();
        let mut varying = (0..rank).filter(|&axis| parts().any(|part| part.shape()[axis] != 1));
        let (axis, None) = (varying.next(), varying.next()) else { return None };

        let mut pending: Vec<_> = uses.take(MAX_USES + 1).map(|slot| (slot, axis)).collect();
        let mut ops: Vec<(Op, Weights)> = Vec::new();
        for _ in 0..MAX_USES {
            let Some((slot, axis)) = pending.pop() else { break };
            let user = slot.user();
            let weights = user.def()?.weights.filter(|it| user.operand(it.operand).is_constant());
            let Some(weights) = weights else {
                let axis = pass_through(slot, axis, affine)?;
                pending.extend(user.result(0).uses().take(MAX_USES + 1).map(|slot| (slot, axis)));
                continue;
            };
            // Two ways to one consumer would have to multiply, and so square the scale.
            let is_new = ops.iter().all(|&(known, _)| known != user.id());
            if !is_new || !can_take(slot, &weights, axis, affine, copies) {
                return None;
            }
            ops.push((user.id(), weights));
        }
        (pending.is_empty() && !ops.is_empty()).then_some(Self { ops })
    }

    /// Makes each consumer apply `affine` to its input.
    pub fn take(
        &self,
        rewriter: &mut Rewriter<'_>,
        affine: &Affine,
        copies: &Copies,
    ) -> Option<()> {
        for (id, weights) in &self.ops {
            let op = rewriter.op(*id);
            let old = replaceable_weights(op, weights, copies)?;
            let axis = weights.input_axis(old.rank());
            let mut operands = Vec::new();
            if let Some(scale) = &affine.scale {
                operands
                    .push((weights.operand, scaled(&old, scale, axis..axis + 1, old.element())?));
            }
            let shift = match &affine.shift {
                Some(shift) => Some(response(&old, weights, shift)?),
                None => None,
            };
            let mut after = Affine { scale: None, shift };
            if let Some(position) = weights.bias.filter(|_| after.shift.is_some()) {
                let bias = replaceable(op.operand(position), copies)?;
                operands.push((position, new_bias(&bias, &std::mem::take(&mut after))?));
            }
            replace_constants(rewriter, *id, operands);
            if after.shift.is_some() {
                add_to_next_shift(rewriter, *id, &after, copies)?;
            }
        }
        Some(())
    }
}

/// The axis of the user's result along which `affine` varies, if the two can change places.
fn pass_through(slot: UseRef<'_>, axis: Option<usize>, affine: &Affine) -> Option<Option<usize>> {
    let user = slot.user();
    if let Some(step) = Move::of(user) {
        return axis.map_or(Some(None), |axis| step.destination(axis).map(Some));
    }
    let scale = affine.scale.as_ref().filter(|_| affine.shift.is_none())?;
    let product = Product::of(user)?;
    let commutes = (axis.is_none() || product.is_elementwise)
        && scale.stored_floats().all(|factor| is_moderate(factor, product.format));
    commutes.then_some(axis)
}

/// Whether the user of `slot` can apply `affine` to it, which varies along `axis` at most.
fn can_take(
    slot: UseRef<'_>,
    weights: &Weights,
    axis: Option<usize>,
    affine: &Affine,
    copies: &Copies,
) -> bool {
    let op = slot.user();
    let (input, result) = (op.operand(0), op.result(0));
    let Some(rank) = input.ty().rank() else { return false };
    let takes_shift = || match Conv::of(op) {
        // Padding would be shifted too.
        Some(convolution) => convolution.pad().iter().all(|&side| side == 0),
        // A matrix product has no bias, and a new `add` could cost more than the old.
        None => weights.bias.is_none() && next_shift(op).is_some(),
    };
    slot.position() == 0
        && axis.is_none_or(|axis| axis + 1 == rank)
        && input.element_type() == result.element_type()
        && [result, op.operand(weights.operand)].iter().all(|it| it.ty().rank() == Some(rank))
        && takes_scale(op, weights, copies)
        && (affine.shift.is_none() || takes_shift())
}

/// What an op with the weights `data` makes of an input that is `shift` everywhere.
fn response(data: &Tensor, weights: &Weights, shift: &Tensor) -> Option<Tensor> {
    let (rank, axis) = (data.rank(), weights.input_axis(data.rank()));
    let mut sums = scaled(data, shift, axis..axis + 1, working_type(data.element()))?;
    // A matrix product keeps its batches apart, where a convolution sums over its whole kernel.
    let batches = if weights.bias.is_none() { rank - 2 } else { 0 };
    for axis in (batches..rank).filter(|axis| !weights.channel_axes(rank).contains(axis)) {
        sums = kernels::reduce(Reduction::Sum, &sums, axis).ok()?;
    }
    let channels = sums.shape()[batches..].iter().product();
    let shape = match weights.bias {
        Some(_) => vec![channels],
        None => [&sums.shape()[..batches], &[1, channels]].concat(),
    };
    kernels::cast(&sums.with_shape(&shape).ok()?, kernels::ElementType::F64).ok()
}

/// The only user of `op`, if that adds a constant.
fn next_shift(op: OpRef<'_>) -> Option<Link<'_>> {
    let user = op.result(0).only_user()?;
    Link::of(user).filter(Link::is_shift)
}

/// Adds `shift` to the result of `op`, by way of the constant that is added already.
fn add_to_next_shift(
    rewriter: &mut Rewriter<'_>,
    op: Op,
    shift: &Affine,
    copies: &Copies,
) -> Option<()> {
    let (result, like) =
        (rewriter.op(op).result(0).id(), next_shift(rewriter.op(op))?.constant.id());
    let shifted = shift.insert_after(rewriter, result, like)?;
    let first = rewriter.value(shifted).defining_op()?;
    Chain::from(first, copies, |link| link.is_shift())?.merge(rewriter)
}
