//! Which ops a back end runs as one kernel, so that the tensor between them is never stored.
//!
//! A kernel can widen its inputs as it loads them, and can rescale, look up and combine its result
//! before it stores it. All of that needs the tensor to have no other user.

use tosa_dialects::{OpExt, Trait, ValueExt, View, tosa};
use tosa_ir::{OpRef, ValueRef};

/// What a back end makes of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It computes no tensor by itself.
    Free,
    Reshape,
    Slice,
    Concat,
    Transpose,
    Rescale,
    /// A `table` or a `clamp`, which a kernel can apply to its result.
    Activation,
    Elementwise,
    Reduction,
    Pool,
    /// A convolution or a matrix product.
    Contraction,
    /// A kernel that fuses with nothing.
    Other,
}

impl Kind {
    pub fn of(op: OpRef<'_>) -> Self {
        let Some(def) = op.def() else { return Self::Free };
        let computes = def.has(Trait::Tosa) && op.operand_count() > 0 && !op.has_regions();
        if !computes || !op.results().next().is_some_and(|result| result.ty().is_tensor()) {
            return Self::Free;
        }
        let named = [
            (&tosa::RESHAPE, Self::Reshape),
            (&tosa::RESCALE, Self::Rescale),
            (&tosa::TRANSPOSE, Self::Transpose),
            (&tosa::SLICE, Self::Slice),
            (&tosa::CONCAT, Self::Concat),
            (&tosa::TABLE, Self::Activation),
            (&tosa::CLAMP, Self::Activation),
            (&tosa::CAST, Self::Elementwise),
            (&tosa::MAX_POOL2D, Self::Pool),
            (&tosa::AVG_POOL2D, Self::Pool),
        ];
        match named.iter().find(|(known, _)| *known == def) {
            Some(&(_, kind)) => kind,
            None if def.has(Trait::Elementwise) || def.broadcast_operands > 0 => Self::Elementwise,
            None if def.has(Trait::Reduces) => Self::Reduction,
            None if def.weights.is_some() => Self::Contraction,
            None => Self::Other,
        }
    }

    /// Whether a kernel has such an op at its heart.
    fn is_arithmetic(self) -> bool {
        matches!(self, Self::Elementwise | Self::Reduction | Self::Pool | Self::Contraction)
    }

    fn is_in_kernel(self) -> bool {
        self.is_arithmetic() || matches!(self, Self::Rescale | Self::Activation)
    }
}

/// The op that computes `value`, before a reshape.
fn producer(value: ValueRef<'_>) -> Option<OpRef<'_>> {
    let op = value.defining_op()?;
    if op.is(&tosa::RESHAPE) { op.operand(0).defining_op() } else { Some(op) }
}

fn sole_user(value: ValueRef<'_>) -> Option<OpRef<'_>> {
    let mut users = value.users();
    let first = users.next()?;
    // No op that fuses has more than three operands.
    (users.take(3).all(|user| user == first) && first.block() == value.block()).then_some(first)
}

/// The one op that uses `value`, after a reshape.
fn consumer(value: ValueRef<'_>) -> Option<OpRef<'_>> {
    let user = sole_user(value)?;
    if user.is(&tosa::RESHAPE) { sole_user(user.result(0)) } else { Some(user) }
}

fn width(value: ValueRef<'_>) -> usize {
    value.ty().element().byte_width().unwrap_or(1)
}

/// The width from which `op` widens, if it is a rescale that a kernel could apply as it loads.
fn widened_from(op: OpRef<'_>) -> Option<usize> {
    let rescale = tosa::Rescale::of(op)?;
    let from = width(rescale.input());
    (from < width(op.result(0)) && !rescale.per_channel()).then_some(from)
}

/// Whether `op` is a rescale that widens, and its one user does that as it loads.
pub(crate) fn is_fused_widening(op: OpRef<'_>) -> bool {
    let Some(from) = widened_from(op) else { return false };
    let Some(user) = consumer(op.result(0)) else { return false };
    // A kernel loads all of its inputs in one type.
    let is_alike = |operand| producer(operand).and_then(widened_from) == Some(from);

    user.is(&tosa::REDUCE_SUM)
        || Kind::of(user) == Kind::Elementwise && user.data_operands().all(is_alike)
}

/// Whether `op` is a widening that its user applies as it loads, or a reshape between the two.
pub(crate) fn is_part_of_a_load(op: OpRef<'_>) -> bool {
    op.results().next().and_then(producer).is_some_and(is_fused_widening)
}

/// Whether `op` is a rescale that the kernel before it applies to its result.
fn is_requantization(op: OpRef<'_>) -> bool {
    let Some(rescale) = tosa::Rescale::of(op) else { return false };
    let Some(producer) = producer(rescale.input()) else { return false };
    let kind = Kind::of(producer);
    let can_scale = kind == Kind::Contraction || kind.is_arithmetic() && !rescale.per_channel();
    can_scale && widened_from(op).is_none() && consumer(producer.result(0)) == Some(op)
}

/// Whether `value` passes through memory.
pub(super) fn is_stored(value: ValueRef<'_>) -> bool {
    let Some(producer) = producer(value).filter(|op| op.result_count() == 1) else { return true };
    let (kind, result) = (Kind::of(producer), producer.result(0));
    let Some(user) = consumer(result) else { return true };
    if !kind.is_in_kernel() {
        return kind != Kind::Transpose || Kind::of(user) != Kind::Activation;
    }
    if is_fused_widening(producer) || is_requantization(user) {
        return false;
    }
    if kind == Kind::Rescale && !is_requantization(producer) {
        return true;
    }
    let continues = match Kind::of(user) {
        Kind::Activation => !(producer.is(&tosa::TABLE) && user.is(&tosa::TABLE)),
        Kind::Rescale => widened_from(user).is_some(),
        kind => kind == Kind::Elementwise,
    };
    !continues || without_leading_ones(result) != without_leading_ones(user.result(0))
}

fn without_leading_ones(value: ValueRef<'_>) -> Option<&[i64]> {
    let shape = value.ty().shape()?;
    Some(&shape[shape.iter().take_while(|&&size| size == 1).count()..])
}

/// The bytes in which an element of `value` is loaded.
pub(super) fn stored_width(value: ValueRef<'_>) -> f64 {
    let widening = producer(value).filter(|&op| is_fused_widening(op));
    widening.and_then(widened_from).unwrap_or(width(value)) as f64
}

/// Whether the users of a slice read it where it lies.
pub(super) fn is_view(slice: OpRef<'_>) -> bool {
    slice.result(0).users().take(8).all(|user| Kind::of(user).is_in_kernel())
}

/// The `concat` that the kernel which computes `part` writes it straight into.
pub(super) fn concat_around(part: ValueRef<'_>) -> Option<OpRef<'_>> {
    let is_kernel = |kind: Kind| kind.is_in_kernel() || kind == Kind::Other;
    part.defining_op().filter(|&op| is_kernel(Kind::of(op)))?;
    part.only_user().filter(|user| user.is(&tosa::CONCAT))
}
