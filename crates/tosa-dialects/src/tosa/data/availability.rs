use crate::target::prelude::*;

const EXTENDED_TYPES: Types = I4 | I48 | I64 | FP8 | BF16 | SCALED;

pub(super) static CONST: Availability = Availability::uniform(&[
    row(EITHER, &[BOOL | INTEGERS]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[EXTENDED_TYPES | MX_VALUES | E8M0]),
]);

pub(super) static IDENTITY: Availability = Availability::uniform(&[
    row(EITHER, &[BOOL | INTEGERS]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[EXTENDED_TYPES]),
])
.error_if(results_follow_from_operands);

pub(super) static CUSTOM: Availability =
    Availability::uniform(&[row(EITHER, &[])]).bounding_ranks_of(0).limits(|op, level| {
        level.bounds_list(op, "input_list", op.operand_count())?;
        level.bounds_list(op, "output_list", op.result_count())
    });
