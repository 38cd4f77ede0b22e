//! Patterns that merge or cancel pairs of casts.

use tosa_ir::{FloatFormat, IntegerType, TypeRef};

use crate::rewrite::prelude::*;

/// An element type that TOSA 1.0 can cast.
#[derive(Clone, Copy)]
pub(super) enum Castable {
    Integer(IntegerType),
    Float(FloatFormat),
}

impl Castable {
    pub fn of(ty: TypeRef<'_>) -> Option<Self> {
        use FloatFormat::{BF16, F8E4M3FN, F8E5M2, F16, F32};
        let element = ty.element();
        let format =
            element.as_float().filter(|format| [F8E4M3FN, F8E5M2, BF16, F16, F32].contains(format));
        format.map(Self::Float).or(element.as_integer().map(Self::Integer))
    }

    /// Whether every version of TOSA has a cast from this type to `to`.
    pub fn casts_to(self, to: Self) -> bool {
        match (self, to) {
            (Self::Float(from), Self::Float(to)) => from == to || from.width() != to.width(),
            (Self::Integer(from), Self::Integer(to)) => {
                !matches!((from.width, to.width), (8 | 16, 64))
            }
            (Self::Integer(integer), Self::Float(format))
            | (Self::Float(format), Self::Integer(integer)) => {
                format.width() > 8 && !matches!(integer.width, 1 | 64)
            }
        }
    }

    /// Whether `wider` is of the same kind, and has all the values of this type.
    fn widens_to(self, wider: Self) -> bool {
        match (self, wider) {
            (Self::Integer(from), Self::Integer(to)) => {
                from.signedness == to.signedness && from.width <= to.width
            }
            (Self::Float(from), Self::Float(to)) => holds_floats(to, from),
            _ => false,
        }
    }
}

/// Whether every value of `narrow` is a value of `wide`.
pub(in crate::tosa) fn holds_floats(wide: FloatFormat, narrow: FloatFormat) -> bool {
    let largest = |format: FloatFormat| format.decode(format.largest());
    // Of the formats that have no infinity, some lack NaN, a sign or zero too.
    wide == narrow
        || wide.has_infinity()
            && narrow.precision() <= wide.precision()
            && narrow.min_exponent() >= wide.min_exponent()
            && largest(narrow) <= largest(wide)
}

/// A cast that loses nothing can be skipped by the next one.
pub(super) fn cast_of_widened(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = rewriter.op(cast);
    let inner = facts::producer(outer.operand(0), &tosa::CAST)?;
    let [from, through, to] =
        [inner.operand(0), inner.result(0), outer.result(0)].map(|value| Castable::of(value.ty()));
    let (from, through, to) = (from?, through?, to?);
    if !from.casts_to(to) || !from.widens_to(through) {
        return None;
    }
    // Both casts must read the top bit of the input in the same way, if it is still the top bit.
    let is_unsigned = inner.flag("input_unsigned");
    let has_widened = inner.operand(0).ty().element() != inner.result(0).ty().element();
    if is_unsigned != outer.flag("input_unsigned") && !(is_unsigned && has_widened) {
        return None;
    }
    let unsigned: &[_] = if is_unsigned { &[("input_unsigned", Attr::TRUE)] } else { &[] };
    let attributes = rewriter.dictionary(unsigned);
    rewriter.merge(cast, inner.id(), &tosa::CAST, &[inner.operand(0).id()], attributes)
}

/// Block-scaled values survive a trip through `f32` or `bf16`, unless they overflow it or one of
/// a block is not finite.
pub(super) fn block_scaled_round_trip(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = rewriter.op(cast);
    let inner = facts::producer(outer.operand(0), &tosa::CAST)?;
    let (input, through) = (inner.operand(0), inner.result(0).ty().element().id());
    input.ty().element().as_block_scaled()?;
    folds::same_typed(outer, input)?;
    let input = input.id();
    (rewriter.rules.fast_math && [Type::F32, Type::BF16].contains(&through))
        .then(|| rewriter.replace(cast, &[input]))?
}

/// Splitting scaled values again gives the same numbers, though perhaps with other scales.
pub(super) fn split_after_join(rewriter: &mut Rewriter<'_>, split: Op) -> Option<()> {
    let outer = rewriter.op(split);
    let inner = facts::producer(outer.operand(0), &tosa::CAST_FROM_BLOCK_SCALED)?;
    let is_round_trip =
        inner.operand_types().eq(outer.result_types()) && inner.block_size() == outer.block_size();
    let parts = [inner.operand(0).id(), inner.operand(1).id()];
    (rewriter.rules.fast_math && is_round_trip).then(|| rewriter.replace(split, &parts))?
}
