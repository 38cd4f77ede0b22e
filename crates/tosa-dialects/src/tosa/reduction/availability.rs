use crate::target::prelude::*;
pub(super) use crate::tosa::binary::availability::{FLOAT, LOGICAL, ORDERED};

pub(super) static EXTREME: Availability = Availability::uniform(&[
    row(INT, &[INTEGERS]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I64 | BF16]),
]);

pub(super) static ARGMAX: Availability = Availability::of(
    &[A, B],
    &[
        row(INT, &[I8, I32]),
        row(FP, &[FLOATS, I32 | I64]),
        row(EXTENDED, &[I16, I32]).with(Features::INT16),
        row(EXTENDED, &[INTEGERS | I64, I64]),
        row(EXTENDED, &[FP8 | BF16, I32 | I64]),
    ],
);

pub(super) static ARGMIN: Availability = Availability::of(
    &[A, B],
    &[
        row(INT, &[I8, I32]),
        row(FP, &[FLOATS, I32 | I64]),
        row(EXTENDED, &[I16, I32]).with(Features::INT16),
        row(EXTENDED, &[INTEGERS | I64, I64]),
        row(EXTENDED, &[FP8 | BF16, I32 | I64]),
    ],
)
.since_1_1();
