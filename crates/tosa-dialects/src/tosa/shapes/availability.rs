use crate::target::prelude::*;

const SHAPE: Features = Features::SHAPE;

const ON_SHAPES: Availability = Availability::uniform(&[row(EXTENDED, &[]).with(SHAPE)]);

pub(super) static ARITHMETIC: Availability = ON_SHAPES;

pub(super) static CONST_SHAPE: Availability = Availability::uniform(&[row(EITHER, &[])]);

pub(super) static CONCAT_SHAPE: Availability =
    ON_SHAPES.limits(|op, level| level.bounds_list(op, "input", op.operand_count()));

pub(super) static SLICE_SHAPE: Availability = ON_SHAPES;

pub(super) static DIM: Availability = Availability::uniform(&[
    row(EXTENDED, &[BOOL | I64 | BF16 | MX_VALUES | E8M0 | SCALED]).with(SHAPE),
    row(INT, &[INTEGERS]).with(SHAPE),
    row(FP, &[FLOATS]).with(SHAPE),
])
.since_1_1();
