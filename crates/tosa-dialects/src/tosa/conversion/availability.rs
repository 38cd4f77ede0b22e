use super::{Cast, Rescale, RoundingMode};
use crate::target::prelude::*;
use crate::view::types::Enum;

pub(super) static CAST: Availability = Availability::of(
    &[A, B],
    &[
        row(INT, &[BOOL, INTEGERS]),
        row(INT, &[INTEGERS, BOOL]),
        row(INT, &[I8, I16 | I32]),
        row(INT, &[I16, I8 | I32]),
        row(INT, &[I32, I8 | I16]),
        row(FP, &[BOOL, F32]).since_1_1(),
        row(FP, &[F32, BOOL]).since_1_1(),
        row(FP, &[INTEGERS, FLOATS]),
        row(FP, &[FLOATS, INTEGERS]),
        row(FP, &[F16, F32]),
        row(FP, &[F32, F16]),
        row(EXTENDED, &[BOOL | I32, I64]),
        row(EXTENDED, &[I64, BOOL | I32]),
        row(EXTENDED, &[INTEGERS | F32, BF16]),
        row(EXTENDED, &[BF16, INTEGERS | F32]),
        row(EXTENDED, &[FLOATS | BF16, FP8]),
        row(EXTENDED, &[FP8, FLOATS | BF16]),
        row(EXTENDED, &[FP8 | FLOATS | BF16, SCALED]),
        row(EXTENDED, &[SCALED, FP8 | FLOATS | BF16]),
    ],
)
.options(unsigned_cast);

pub(super) static CAST_FROM_BLOCK_SCALED: Availability =
    Availability::of(&[A, B, C], &[row(EXTENDED, &[MX_VALUES, E8M0, BF16 | F32])]);

pub(super) static CAST_TO_BLOCK_SCALED: Availability = Availability::of(
    &[A, B, C],
    &[
        row(EXTENDED, &[BF16 | F32, E2M1, E8M0]).waiving(Features::BF16),
        row(EXTENDED, &[BF16 | F32, MX_VALUES & !E2M1, E8M0]),
    ],
);

pub(super) static RESCALE: Availability = Availability::of(
    &[A, Free, Free, A, B, B],
    &[row(INT, &[INTEGERS, INTEGERS]), row(EXTENDED, &[I48, INTEGERS])],
)
.or_unsigned()
.options(rounding_mode)
.error_if(widths_and_signs);

pub(super) static APPLY_SCALE: Availability = Availability::uniform(&[]).error_if(|op| {
    let error = op.error("is not an operator of the TOSA specification");
    Err(error.with_help("it is a step of LLVM's lowering of 'tosa.rescale': validate before that"))
});

fn unsigned_cast(op: OpRef<'_>, target: Target) -> Check {
    let cast = Cast::new(op);
    let (version, since) = (target.version, Version::V1_1);
    if version < since && cast.input_unsigned() {
        let message = format_args!(
            "failed attribute check: CAST attribute input_unsigned requires version {since} (got \
             {version}) "
        );
        return Err(op.error(message).with_help(target.help(Features::NONE, since)));
    }
    Ok(())
}

fn rounding_mode(op: OpRef<'_>, target: Target) -> Check {
    let rescale = Rescale::new(op);
    let mode = rescale.rounding_mode();
    let extension = match mode {
        RoundingMode::Double => Features::DOUBLEROUND,
        RoundingMode::Inexact => Features::INEXACTROUND,
        RoundingMode::Single => Features::NONE,
    };
    if target.features.has_all(extension) {
        return Ok(());
    }
    let message = format_args!(
        "failed attribute check: rounding_mode = {} requires extension [{extension}]",
        mode.case()
    );
    Err(op.error(message).with_help(target.help(extension, Version::V1_0)))
}

fn widths_and_signs(op: OpRef<'_>) -> Check {
    let rescale = Rescale::new(op);
    let [from, to] = [rescale.input().ty(), rescale.output().ty()]
        .map(|ty| ty.element().bit_width().unwrap_or(0));
    let (from_unsigned, to_unsigned) = (rescale.input_unsigned(), rescale.output_unsigned());
    let (scale32, mode) = (rescale.scale32(), rescale.rounding_mode());
    let is_wide = matches!(from, 32 | 48);
    ensure!(op, !(scale32 && from == 48), "scale32 is not allowed with 48-bit input.");
    ensure!(
        op,
        scale32 || mode != RoundingMode::Double,
        "DOUBLE_ROUND is only allowed with scale32=true."
    );
    if from_unsigned {
        ensure!(op, !to_unsigned, "input and output cannot be both unsigned.");
        ensure!(op, to != 32, "i32 output type is not allowed with unsigned input.");
        ensure!(op, !is_wide, "i{from} input type cannot be unsigned.");
    } else if to_unsigned {
        ensure!(op, !is_wide, "i{from} input type is not allowed with unsigned output.");
        ensure!(op, to != 32, "i32 output type cannot be unsigned.");
    }
    Ok(())
}
