//! Patterns that merge or cancel pairs of casts.

use tosa_ir::{FloatFormat, IntegerType, TypeRef};

use crate::rewrite::prelude::*;
use crate::tosa::{Cast, CastFromBlockScaled, CastToBlockScaled};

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
pub(crate) fn holds_floats(wide: FloatFormat, narrow: FloatFormat) -> bool {
    let largest = |format: FloatFormat| format.decode(format.largest());
    // Of the formats that have no infinity, some lack NaN, a sign or zero too.
    wide == narrow
        || wide.has_infinity()
            && narrow.precision() <= wide.precision()
            && narrow.min_exponent() >= wide.min_exponent()
            && largest(narrow) <= largest(wide)
}

pub(super) static CAST_OF_WIDENED: Rewrite = Rewrite::canonical(
    "cast-of-widened",
    "a `cast` after one that loses nothing, if TOSA has the direct cast",
    "one `cast`",
)
.labelled("NonNarrowingCastsOptimization")
.builds(cast_of_widened);

fn cast_of_widened(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = Cast::new(rewriter.op(cast));
    let inner = Cast::defining(outer.input())?;
    let [from, through, to] =
        [inner.input(), inner.output(), outer.output()].map(|value| Castable::of(value.ty()));
    let (from, through, to) = (from?, through?, to?);
    if !from.casts_to(to) || !from.widens_to(through) {
        return None;
    }
    // Both casts must read the top bit of the input in the same way, if it is still the top bit.
    let is_unsigned = inner.input_unsigned();
    let has_widened = inner.input().ty().element() != inner.output().ty().element();
    if is_unsigned != outer.input_unsigned() && !(is_unsigned && has_widened) {
        return None;
    }

    let attributes = Cast::properties(rewriter, is_unsigned);
    rewriter.merge(cast, Absorbed(inner.id()), &tosa::CAST, &[inner.input().id()], attributes)
}

pub(super) static BLOCK_SCALED_ROUND_TRIP: Rewrite = Rewrite::canonical(
    "block-scaled-round-trip",
    "a `cast` of block-scaled values to f32 or bf16, and back",
    "the input",
)
.labelled("CancellingBlockScaledCastsOptimization")
.needs_fast_math()
.builds(block_scaled_round_trip);

/// Block-scaled values survive a trip through `f32` or `bf16`, unless they overflow it or one of
/// a block is not finite.
fn block_scaled_round_trip(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = Cast::new(rewriter.op(cast));
    let inner = Cast::defining(outer.input())?;
    let (input, through) = (inner.input(), inner.output().ty().element().id());
    input.ty().element().as_block_scaled()?;
    folds::same_typed(outer.op(), input)?;
    if ![Type::F32, Type::BF16].contains(&through) {
        return None;
    }
    rewriter.replace(cast, &[input.id()])
}

pub(super) static SPLIT_AFTER_JOIN: Rewrite = Rewrite::canonical(
    "split-after-join",
    "`cast_to_block_scaled` of `cast_from_block_scaled`",
    "the values and scales",
)
.labelled("CancellingCastToFromBlockScaledOptimization")
.needs_fast_math()
.builds(split_after_join);

/// Splitting scaled values again gives the same numbers, though perhaps with other scales.
fn split_after_join(rewriter: &mut Rewriter<'_>, split: Op) -> Option<()> {
    let outer = CastToBlockScaled::new(rewriter.op(split));
    let inner = CastFromBlockScaled::defining(outer.input_data())?;
    if inner.operand_types().ne(outer.result_types()) || inner.block_size() != outer.block_size() {
        return None;
    }
    rewriter.replace(split, &[inner.input_data().id(), inner.input_scale().id()])
}
