//! Folding a scale and a shift per channel into the ops that compute the channels.

use tosa_dialects::rewrite::{Rewriter, Weights};
use tosa_dialects::{OpExt, evaluate, tosa};
use tosa_ir::{InsertPoint, Op, OpRef, TypeRef, ValueRef};
use tosa_kernels::{self as kernels, BinaryOp, Budget, ElementType, Tensor};

use super::chain::{Affine, Chain, Link, narrow_finite, narrow_scale};
use super::channels::{Channels, WeightedOp};
use crate::constants::{self, Copies};

/// Folds the chain that starts at `first` into the convolutions or matrix products before it.
pub(super) fn absorb(rewriter: &mut Rewriter<'_>, first: Op, copies: &Copies) -> Option<()> {
    let input = Link::of(rewriter.op(first))?.input;
    let channels = Channels::of(input)?;
    let chain = Chain::from(rewriter.op(first), copies, |link| channels.suits(link.constant))?;
    let (mut absorbed, mut rest) = (chain.affine.clone(), Affine::default());
    if channels.sources.iter().any(|source| source.weights.bias.is_none()) {
        rest = chain.narrowed(input, &Affine { scale: None, shift: absorbed.shift.take() })?;
    }
    if absorbed.op_count() == 0 {
        return None;
    }

    let result = rewriter.op(chain.last()).result(0);
    let mut changes = Vec::new();
    for source in &channels.sources {
        if !holds(source.op.result(0).ty().element(), result) {
            return None;
        }
        changes.push((source.op.id(), new_operands(source, &absorbed, copies)?));
    }
    for (op, operands) in changes {
        rewriter.fuse_locations_into(op, &chain.ops);
        rewriter.point = InsertPoint::Before(op);
        for (position, tensor) in operands {
            let old = rewriter.op(op).operand(position);
            let new = constants::build_like(rewriter, &tensor, old.id(), old.location());
            rewriter.set_operand_and_prune(op, position, new);
        }
    }
    chain.replace(rewriter, &rest);
    Some(())
}

/// Whether `element` is known to hold `value`: that is its type, or all its users cast it to that.
fn holds(element: TypeRef<'_>, value: ValueRef<'_>) -> bool {
    let narrows =
        |user: OpRef<'_>| user.is(&tosa::CAST) && user.result(0).ty().element() == element;
    value.ty().element() == element || value.users().all(narrows)
}

/// The bias and weights with which `source` computes its share of `affine`, with their positions.
fn new_operands(
    source: &WeightedOp<'_>,
    affine: &Affine,
    copies: &Copies,
) -> Option<Vec<(usize, Tensor)>> {
    let share = |part: &Option<Tensor>| {
        let Some(part) = part else { return Some(None) };
        let flat = part.with_shape(&[part.len()]).ok()?;
        if flat.len() == 1 {
            return Some(Some(flat));
        }
        kernels::slice(&flat, &[source.first_channel], &[source.channel_count]).ok().map(Some)
    };
    let own = Affine { scale: share(&affine.scale)?, shift: share(&affine.shift)? };
    let (op, weights, mut operands) = (source.op, &source.weights, Vec::new());
    if let Some(position) = weights.bias {
        operands.push((position, new_bias(&replaceable(op.operand(position), copies)?, &own)?));
    }
    if let Some(scale) = &own.scale {
        operands.push((weights.operand, new_weights(op, weights, scale, copies)?));
    }
    Some(operands)
}

/// The data of a constant float operand that may be replaced.
fn replaceable(value: ValueRef<'_>, copies: &Copies) -> Option<Tensor> {
    value.ty().element().as_float().filter(|_| copies.allows(value, value.has_one_use()))?;
    evaluate::constant_tensor(value).ok()
}

fn new_bias(old: &Tensor, affine: &Affine) -> Option<Tensor> {
    let mut new = kernels::cast(old, ElementType::F64).ok()?;
    if let Some(scale) = &affine.scale {
        new = kernels::mul(&new, scale, 0, ElementType::F64, Budget::DEFAULT).ok()?;
    }
    if let Some(shift) = &affine.shift {
        new = kernels::binary(BinaryOp::Add, &new, shift, Budget::DEFAULT).ok()?;
    }
    narrow_finite(&new, old.element())
}

fn new_weights(
    op: OpRef<'_>,
    weights: &Weights,
    scale: &Tensor,
    copies: &Copies,
) -> Option<Tensor> {
    let value = op.operand(weights.operand);
    // Rounding to a narrower type than the result's would lose more than fast math may.
    if value.ty().element() != op.result(0).ty().element() {
        return None;
    }
    let old = replaceable(value, copies)?;
    let mut shape = vec![1; old.rank()];
    if scale.len() != 1 {
        let axes = weights.channel_axes(old.rank());
        shape[axes.clone()].copy_from_slice(&old.shape()[axes]);
    }
    let wide = if old.element() == ElementType::F64 { ElementType::F64 } else { ElementType::F32 };
    let scale = narrow_scale(scale, wide)?.with_shape(&shape).ok()?;
    let budget = Budget::of_bytes(old.bytes().len() + constants::MAX_GROWTH_BYTES);
    let new =
        kernels::mul(&kernels::cast(&old, wide).ok()?, &scale, 0, old.element(), budget).ok()?;
    new.is_finite().then_some(new)
}
