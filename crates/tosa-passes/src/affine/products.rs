//! Moving one factor past other products, to weights that can take it.

use std::ops::Range;

use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::tosa::{MatMul, Mul, Slice};
use tosa_dialects::{ValueExt, View};
use tosa_ir::{FloatFormat, Op, OpRef, Value, ValueRef};
use tosa_kernels::{ElementType, Tensor};

use super::channels::Channels;
use super::consumers::Consumers;
use super::function::Affine;
use super::link::Link;
use super::weights::{self, takes_scale};
use crate::constants::Copies;
use crate::layout::Move;

/// A factor moves back past at most this many ops.
const MAX_DEPTH: usize = 6;
/// At most this many links lie between an op with weights and the place where a factor joins them.
const MAX_LINKS: usize = 4;
/// A tensor that is cut into more parts, or that has more channels, takes no factor for one part.
const MAX_PARTS: usize = 16;
const MAX_CHANNELS: i64 = 1 << 20;

/// A `mul` or a `matmul` of floats. Scaling either of its first two operands scales its result.
pub(super) struct Product {
    pub is_elementwise: bool,
    pub format: FloatFormat,
}

impl Product {
    pub fn of(op: OpRef<'_>) -> Option<Self> {
        let is_elementwise = Mul::of(op).is_some();
        if !is_elementwise {
            MatMul::of(op)?;
        }
        let result = op.result(0).ty();
        let is_like_result = |factor: ValueRef<'_>| {
            factor.element_type() == result.element() && factor.ty().rank() == result.rank()
        };
        let format = result.element().as_float()?;
        op.operands().take(2).all(is_like_result).then_some(Self { is_elementwise, format })
    }
}

/// Whether values may be off by `factor` on their way, without coming near the ends of `format`.
pub(super) fn is_moderate(factor: f64, format: FloatFormat) -> bool {
    factor.abs().log2().abs() <= f64::from(format.min_exponent()).abs() / 4.0
}

/// The input of the `mul` by one moderate factor that `op` is, with that factor and its constant.
fn scaling(op: OpRef<'_>) -> Option<(ValueRef<'_>, f64, Value)> {
    let link = Link::of(op)?;
    let format = link.input.element_type().as_float()?;
    let factor = link.factor().filter(|&factor| is_moderate(factor, format))?;
    Some((link.input, factor, link.constant.id()))
}

/// Moves the factor of the `mul` `id` back into weights, as that of attention goes into the query's.
pub(super) fn hoist(rewriter: &mut Rewriter<'_>, id: Op, copies: &Copies) -> Option<()> {
    let (input, factor, like) = scaling(rewriter.op(id))?;
    let (site, input) = (Site::before(input, factor, copies, MAX_DEPTH)?, input.id());
    let scaled = site.scale.insert_after(rewriter, site.value, like)?;
    rewriter.fuse_locations_into(rewriter.value(scaled).defining_op()?.id(), &[id]);
    rewriter.replace_and_prune(id, if site.value == input { scaled } else { input });
    absorb_up_to(rewriter, scaled, copies)
}

/// Where `x` has other users besides the `mul` `id`, as in `x * erf(x * c)`, the weights before `x`
/// take the factor, and those after the other users its inverse.
pub(super) fn rebalance(rewriter: &mut Rewriter<'_>, id: Op, copies: &Copies) -> Option<()> {
    let (input, factor, like) = scaling(rewriter.op(id))?;
    let rank = input.ty().rank().filter(|_| !input.has_one_use() && has_weights(input, copies))?;
    let inverse = Affine::scaling(factor.recip(), rank)?;
    let others = input.uses().filter(|slot| slot.user().id() != id);
    let (consumers, input) = (Consumers::of(others, &inverse, copies)?, input.id());
    let scaled = Affine::scaling(factor, rank)?.insert_after(rewriter, input, like)?;
    rewriter.fuse_locations_into(rewriter.value(scaled).defining_op()?.id(), &[id]);
    rewriter.replace_and_prune(id, scaled);
    absorb_up_to(rewriter, scaled, copies)?;
    consumers.take(rewriter, &inverse, copies)
}

/// A value that weights can scale, and the scale that it needs.
struct Site {
    value: Value,
    scale: Affine,
}

impl Site {
    /// The site whose scale multiplies `value` by `factor`, and changes nothing else.
    fn before(value: ValueRef<'_>, factor: f64, copies: &Copies, depth: usize) -> Option<Self> {
        let op = value.defining_op().filter(|_| value.has_one_use())?;
        if has_weights(value, copies) {
            return Some(Self {
                value: value.id(),
                scale: Affine::scaling(factor, value.ty().rank()?)?,
            });
        }
        if let Some(slice) = Slice::of(op) {
            return Self::of_part(slice, factor, copies);
        }
        let factors = if Product::of(op).is_some() { 2 } else { Move::of(op).map(|_| 1)? };
        let depth = depth.checked_sub(1)?;
        op.operands().take(factors).find_map(|operand| Self::before(operand, factor, copies, depth))
    }

    /// One projection may compute the query, the key and the value, which slices then take apart.
    fn of_part(slice: Slice<'_>, factor: f64, copies: &Copies) -> Option<Self> {
        let whole = Some(slice.input1()).filter(|&whole| has_weights(whole, copies))?;
        let (own, shape) = (channels_of(slice)?, whole.shape()?);
        let is_apart = |(index, user): (usize, OpRef<'_>)| {
            let other = Slice::of(user).filter(|_| index < MAX_PARTS).and_then(channels_of);
            user == slice.op() || other.is_some_and(|it| it.end <= own.start || own.end <= it.start)
        };
        let count = *shape.last().filter(|count| (1..=MAX_CHANNELS).contains(count))?;
        if !whole.users().enumerate().all(is_apart) {
            return None;
        }
        let factors: Vec<f64> =
            (0..count).map(|at| if own.contains(&at) { factor } else { 1.0 }).collect();
        let shape = [vec![1; shape.len() - 1], vec![factors.len()]].concat();
        let scale = Tensor::from_floats(ElementType::F64, &shape, &factors).ok()?;
        Some(Self { value: whole.id(), scale: Affine { scale: Some(scale), shift: None } })
    }
}

/// What a slice takes of the last axis.
fn channels_of(slice: Slice<'_>) -> Option<Range<i64>> {
    let start = *slice.start().shape_entries()?.last().filter(|&&start| start >= 0)?;
    let size = *slice.size().shape_entries()?.last().filter(|&&size| size > 0)?;
    Some(start..start.checked_add(size)?)
}

/// The value from which links without other users lead to `value`.
fn start_of_links(mut value: ValueRef<'_>) -> ValueRef<'_> {
    for _ in 0..MAX_LINKS {
        match value.defining_op().and_then(Link::of).filter(|link| link.input.has_one_use()) {
            Some(link) => value = link.input,
            None => break,
        }
    }
    value
}

/// Whether ops with weights that may take a scale compute `value`.
fn has_weights(value: ValueRef<'_>, copies: &Copies) -> bool {
    let channels = Channels::computing(start_of_links(value));
    channels.is_some_and(|it| it.sources.iter().all(|it| takes_scale(it.op, &it.weights, copies)))
}

/// Folds the `mul` that gives `scaled`, and the links before it, into the weights before those.
fn absorb_up_to(rewriter: &mut Rewriter<'_>, scaled: Value, copies: &Copies) -> Option<()> {
    let mul = rewriter.value(scaled).defining_op()?;
    let (first, mul) = (start_of_links(Link::of(mul)?.input).users().next()?.id(), mul.id());
    weights::absorb(rewriter, first, copies).filter(|()| rewriter.op(mul).is_erased())
}
