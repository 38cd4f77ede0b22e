//! Folding a scale and a shift per channel into the ops that compute the channels.

use std::ops::Range;

use tosa_dialects::rewrite::{Rewriter, Weights};
use tosa_dialects::{OpExt, evaluate, tosa};
use tosa_ir::{InsertPoint, Op, OpRef, TypeRef, ValueRef};
use tosa_kernels::{self as kernels, BinaryOp, Budget, ElementType, Tensor};

use super::chain::Chain;
use super::channels::{Channels, WeightedOp};
use super::function::{Affine, narrow_finite, narrow_scale};
use super::link::Link;
use crate::constants::{self, Copies};

/// Folds the chain that starts at `first` into the convolutions or matrix products before it.
pub(super) fn absorb(rewriter: &mut Rewriter<'_>, first: Op, copies: &Copies) -> Option<()> {
    let input = Link::of(rewriter.op(first))?.input;
    let channels = Channels::of(input)?;
    let chain = Chain::from(rewriter.op(first), copies, |link| channels.suits(link.constant))?;
    let (mut absorbed, mut rest) = (chain.affine.clone(), Affine::default());
    if channels.sources.iter().any(|source| source.weights.bias.is_none()) {
        rest = Affine { scale: None, shift: absorbed.shift.take() }.narrowed(input)?;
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
        replace_constants(rewriter, op, operands);
    }
    chain.replace(rewriter, &rest);
    Some(())
}

/// Gives the constant operands of `op` at these positions other data.
pub(super) fn replace_constants(
    rewriter: &mut Rewriter<'_>,
    op: Op,
    operands: Vec<(usize, Tensor)>,
) {
    rewriter.point = InsertPoint::Before(op);
    for (position, tensor) in operands {
        let old = rewriter.op(op).operand(position);
        let new = constants::build_like(rewriter, &tensor, old.id(), old.location());
        rewriter.set_operand_and_prune(op, position, new);
    }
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
        let old = replaceable_weights(op, weights, copies)?;
        let new = scaled(&old, scale, weights.channel_axes(old.rank()), old.element())?;
        operands.push((weights.operand, new));
    }
    Some(operands)
}

/// The data of a constant float operand that may be replaced.
pub(super) fn replaceable(value: ValueRef<'_>, copies: &Copies) -> Option<Tensor> {
    value.ty().element().as_float().filter(|_| copies.allows_replacing(value))?;
    evaluate::constant_tensor(value).ok()
}

pub(super) fn new_bias(old: &Tensor, affine: &Affine) -> Option<Tensor> {
    let mut new = kernels::cast(old, ElementType::F64).ok()?;
    if let Some(scale) = &affine.scale {
        new = kernels::mul(&new, scale, 0, ElementType::F64, Budget::DEFAULT).ok()?;
    }
    if let Some(shift) = &affine.shift {
        new = kernels::binary(BinaryOp::Add, &new, shift, Budget::DEFAULT).ok()?;
    }
    narrow_finite(&new, old.element())
}

/// Whether `op` has constant float weights that may take a scale.
pub(super) fn takes_scale(op: OpRef<'_>, weights: &Weights, copies: &Copies) -> bool {
    let value = op.operand(weights.operand);
    // Rounding to a narrower type than the result's would lose more than fast math may.
    value.ty().element() == op.result(0).ty().element() && copies.allows_replacing(value)
}

pub(super) fn replaceable_weights(
    op: OpRef<'_>,
    weights: &Weights,
    copies: &Copies,
) -> Option<Tensor> {
    if !takes_scale(op, weights, copies) {
        return None;
    }
    replaceable(op.operand(weights.operand), copies)
}

/// The type in which weights of this `element` type are computed on.
pub(super) fn working_type(element: ElementType) -> ElementType {
    if element == ElementType::F64 { ElementType::F64 } else { ElementType::F32 }
}

/// `weights` times `factors`, as `element`. There is one factor, or one for each place along `axes`.
pub(super) fn scaled(
    weights: &Tensor,
    factors: &Tensor,
    axes: Range<usize>,
    element: ElementType,
) -> Option<Tensor> {
    let mut shape = vec![1; weights.rank()];
    if factors.len() != 1 {
        shape[axes.clone()].copy_from_slice(&weights.shape()[axes]);
    }
    let wide = working_type(weights.element());
    let factors = narrow_scale(factors, wide)?.with_shape(&shape).ok()?;
    let weights = kernels::cast(weights, wide).ok()?;
    let budget = Budget::of_bytes(weights.bytes().len() + constants::MAX_GROWTH_BYTES);
    kernels::mul(&weights, &factors, 0, element, budget).ok().filter(Tensor::is_finite)
}
