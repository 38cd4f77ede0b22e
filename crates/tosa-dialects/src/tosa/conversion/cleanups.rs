//! Clean-ups of casts and rescales.

use tosa_ir::{FloatFormat, TypeRef};

use super::patterns::{Castable, holds_floats};
use crate::rewrite::prelude::*;
use crate::tosa::{Cast, Rescale};

pub(super) static CAST_ROUND_TRIP: Rewrite = Rewrite::new(
    "cast-round-trip",
    "a `cast` to a type that holds every value, and the `cast` back: f32 to f64, i16 to f32",
    "the input",
)
.folds(round_trip);

fn round_trip(op: OpRef<'_>, _: Rules) -> Option<Folded> {
    let inner = Cast::defining(Cast::new(op).input())?;
    let input = folds::same_typed(op, inner.input())?;
    let [from, through] = [inner.input(), inner.output()].map(ValueExt::element_type);
    let is_lossless = match (from.as_integer(), through.as_integer()) {
        // The low bits come back, however the high ones were filled.
        (Some(from), Some(through)) => from.width <= through.width,
        (Some(_), None) if inner.input_unsigned() => false,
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

pub(super) static CAST_THROUGH_EXACT_FLOAT: Rewrite = Rewrite::new(
    "cast-through-exact-float",
    "a `cast` to a float that holds every value, and a `cast` from there: f16 to f64 to f32",
    "one `cast`, or two through f32 where TOSA has no such cast",
)
.builds(through_exact_float);

/// A cast to a float that holds every value rounds nothing, so the next cast can do without it.
/// Where TOSA has no such cast, `f32` takes the place of a wider float.
fn through_exact_float(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = Cast::new(rewriter.op(cast));
    let inner = Cast::defining(outer.input())?;
    let (input, wide) = (inner.input(), inner.output());
    let [from, to] = [input, outer.output()].map(|value| value.ty().element());
    let through = wide.ty().element().as_float().filter(|&through| holds(through, from))?;
    // From a float to an integer saturates, where from an integer it wraps.
    let keeps_result = match (from.as_integer(), to.as_integer()) {
        (Some(from), Some(to)) => {
            to.width == 1 || from.width < to.width && from.signedness == to.signedness
        }
        _ => facts::has_plain_elements(to),
    };
    if !keeps_result || outer.input_unsigned() {
        return None;
    }
    let is_in_tosa = Castable::of(from).zip(Castable::of(to)).is_some_and(|(a, b)| a.casts_to(b));
    if !is_in_tosa && through.width() <= 32 {
        return None;
    }
    let needs_f32 =
        !is_in_tosa && holds(FloatFormat::F32, from) && ![from.id(), to.id()].contains(&Type::F32);
    let narrow = rewriter.maybe_ranked_tensor_type(wide.ty().shape(), Type::F32);
    let (mut input, mut attributes) = (input.id(), facts::properties(inner.op()).id());
    let (inner, location) = (inner.id(), inner.location());
    if needs_f32 {
        input = rewriter.create_value(&tosa::CAST, location, &[input], attributes, narrow);
        attributes = Attr::EMPTY_DICTIONARY;
    }
    rewriter.merge(cast, Absorbed(inner), &tosa::CAST, &[input], attributes)
}

pub(super) static RESCALE_BY_ONE: Rewrite = Rewrite::new(
    "rescale-by-one",
    "`rescale` by 1 between equal types and zero points",
    "its input",
)
.folds(rescale_by_one);

fn rescale_by_one(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let copy = folds::input(op, rules)?;
    let (op, splat) = (Rescale::new(op), |value| facts::splat(value, rules));
    let Number::Integer(shift @ 2..=30) = splat(op.shift())? else { return None };
    let is_copy = splat(op.multiplier())?.is(1 << shift)
        && splat(op.input_zp())? == splat(op.output_zp())?
        && op.input_unsigned() == op.output_unsigned();
    is_copy.then_some(copy)
}
