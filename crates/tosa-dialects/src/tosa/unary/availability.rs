use super::Table;
use crate::target::prelude::*;
pub(super) use crate::tosa::binary::availability::{BITWISE, FLOAT, LOGICAL, ORDERED};

pub(super) static CLZ: Availability =
    Availability::uniform(&[row(INT, &[I32]), row(EXTENDED, &[I64])]);

pub(super) static NEGATE: Availability = Availability::uniform(&[
    row(INT, &[INTEGERS]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I64 | BF16]),
]);

pub(super) static CLAMP: Availability = Availability::uniform(&[
    row(INT, &[I8]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I16]).with(Features::INT16),
    row(EXTENDED, &[BF16]),
]);

pub(super) static TABLE: Availability = Availability::of(
    &[A, A, B],
    &[row(INT, &[I8, I8]), row(EXTENDED, &[I16, I32]).with(Features::INT16)],
)
.error_if(table_size);

fn table_size(op: OpRef<'_>) -> Check {
    let lookup = Table::new(op);
    let wanted = if lookup.input1().element_type().bit_width() == Some(8) { 256 } else { 513 };
    let size = lookup.table().ty().element_count().unwrap_or(wanted);
    ensure!(op, size == wanted, "requires table size of {wanted}, got {size}");
    Ok(())
}
