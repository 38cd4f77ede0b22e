use super::{ArithmeticRightShift, Mul};
use crate::target::prelude::*;

pub(super) static ARITHMETIC: Availability =
    Availability::uniform(&[row(EITHER, &[I32]), row(FP, &[FLOATS]), row(EXTENDED, &[I64 | BF16])]);

pub(in crate::tosa) static ORDERED: Availability =
    Availability::uniform(&[row(INT, &[I32]), row(FP, &[FLOATS]), row(EXTENDED, &[I64 | BF16])]);

pub(in crate::tosa) static FLOAT: Availability =
    Availability::uniform(&[row(FP, &[FLOATS]), row(EXTENDED, &[BF16])]);

const ON_BITS: Availability =
    Availability::uniform(&[row(INT, &[INTEGERS]), row(EXTENDED, &[I64])]);

pub(in crate::tosa) static BITWISE: Availability = ON_BITS;

pub(super) static ARITHMETIC_RIGHT_SHIFT: Availability = ON_BITS.options(rounding);

pub(in crate::tosa) static LOGICAL: Availability = Availability::uniform(&[row(EITHER, &[BOOL])]);

pub(super) static LOGICAL_SHIFT: Availability =
    Availability::uniform(&[row(EITHER, &[INTEGERS]), row(EXTENDED, &[I64])]);

pub(super) static INTDIV: Availability =
    Availability::uniform(&[row(EITHER, &[I32]), row(EXTENDED, &[I64])]);

pub(super) static MUL: Availability = Availability::of(
    &[A, A, Free, B],
    &[
        row(INT, &[I8 | I16, I32]),
        row(EITHER, &[I32, I32]),
        row(FP, &[F16, F16]),
        row(FP, &[F32, F32]),
        row(EXTENDED, &[I64, I64]),
        row(EXTENDED, &[BF16, BF16]),
    ],
)
.error_if(shift);

/// Narrower types need the integer profile in any case.
fn rounding(op: OpRef<'_>, target: Target) -> Check {
    let shift = ArithmeticRightShift::new(op);
    let is_wide = shift.output().element_type().bit_width() == Some(64);
    if !is_wide || !shift.round() || target.features.has_any(INT) {
        return Ok(());
    }
    let message = "failed attribute check: round = true requires profile [pro_int]";
    Err(op.error(message).with_help(target.help(INT, Version::V1_0)))
}

fn shift(op: OpRef<'_>) -> Check {
    let mul = Mul::new(op);
    let shift = mul.shift().scalar().unwrap_or(0);
    if mul.input1().element_type().as_integer().is_some_and(|integer| integer.width == 32) {
        ensure!(
            op,
            (0..=63).contains(&shift),
            "requires 0 <= shift && shift <= 63, but got: {shift}"
        );
    } else {
        ensure!(
            op,
            shift == 0,
            "requires shift = 0 for all input data types that are not int32_t, but got: {shift}"
        );
    }
    Ok(())
}
