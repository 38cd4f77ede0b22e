//! Clean-ups of casts.

use tosa_ir::{FloatFormat, TypeRef};

use super::patterns::{Castable, holds_floats};
use crate::rewrite::prelude::*;

/// A cast back from a type that has all values of the first undoes the cast to it.
pub(super) fn round_trip(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let inner = facts::producer(op.operand(0), &tosa::CAST)?;
    let input = folds::same_typed(op, inner.operand(0))?;
    let [from, through] = [op.result(0), op.operand(0)].map(|value| value.ty().element());
    let is_lossless = match (from.as_integer(), through.as_integer()) {
        // The low bits come back, however the high ones were filled.
        (Some(from), Some(through)) => from.width <= through.width,
        (Some(_), None) if inner.flag("input_unsigned") => false,
        _ => holds(through.as_float()?, from),
    };
    is_lossless.then_some(input)
}

/// Whether every integer or float of the type `element` is a value of `format`.
fn holds(format: FloatFormat, element: TypeRef<'_>) -> bool {
    match element.as_integer() {
        Some(integer) => {
            format.has_infinity()
                && integer.width <= format.precision()
                && format.decode(format.largest()) >= 2_f64.powi(integer.width as i32) - 1.0
        }
        None => element.as_float().is_some_and(|narrow| holds_floats(format, narrow)),
    }
}

/// A cast to a float that holds every value rounds nothing, so the next cast can do without it.
/// Where TOSA has no such cast, `f32` takes the place of a wider float.
pub(super) fn through_exact_float(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = rewriter.op(cast);
    let inner = facts::producer(outer.operand(0), &tosa::CAST)?;
    let (input, wide) = (inner.operand(0), inner.result(0));
    let [from, to] = [input, outer.result(0)].map(|value| value.ty().element());
    let through = wide.ty().element().as_float().filter(|&through| holds(through, from))?;
    // From a float to an integer saturates, where from an integer it wraps.
    let keeps_result = match (from.as_integer(), to.as_integer()) {
        (Some(from), Some(to)) => {
            to.width == 1 || from.width < to.width && from.signedness == to.signedness
        }
        _ => facts::has_plain_elements(to),
    };
    if !keeps_result || outer.flag("input_unsigned") {
        return None;
    }
    let is_in_tosa = Castable::of(from).zip(Castable::of(to)).is_some_and(|(a, b)| a.casts_to(b));
    if !is_in_tosa && through.width() <= 32 {
        return None;
    }
    let needs_f32 =
        !is_in_tosa && holds(FloatFormat::F32, from) && ![from.id(), to.id()].contains(&Type::F32);
    let narrow = rewriter.maybe_ranked_tensor_type(wide.ty().shape(), Type::F32);
    let (mut input, mut attributes) = (input.id(), facts::properties(inner).id());
    let (inner, location) = (inner.id(), inner.location());
    if needs_f32 {
        input = rewriter.create_value(&tosa::CAST, location, &[input], attributes, narrow);
        attributes = Attr::EMPTY_DICTIONARY;
    }
    rewriter.merge(cast, inner, &tosa::CAST, &[input], attributes)
}
