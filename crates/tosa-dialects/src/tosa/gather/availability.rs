use foldhash::HashSet;

use super::Scatter;
use crate::target::prelude::*;

/// The columns are the values and the indices.
const ROWS: &[Row] = &[
    row(INT, &[INTEGERS, I32]),
    row(FP, &[FLOATS, I32]),
    row(FP, &[INTEGERS, I32]).since_1_1(),
    row(EITHER, &[INTEGERS, I64]),
    row(EITHER, &[BOOL, I32]).since_1_1(),
    row(EXTENDED, &[FP8 | BF16 | SCALED, I32 | I64]),
    row(EXTENDED, &[BOOL | I64, I64]),
    row(FP, &[FLOATS, I64]),
];

pub(super) static GATHER: Availability = Availability::of(&[A, B, A], ROWS);

pub(super) static SCATTER: Availability =
    Availability::of(&[A, B, A, A], ROWS).error_if(distinct_indices);

pub(super) static ROW_GATHER: Availability = Availability::of(
    &[A, B, Free, A],
    &[
        row(INT, &[BOOL | I8 | I32 | I64, I32 | I64]),
        row(INT, &[I16, I32 | I64]).with(Features::INT16),
        row(FP, &[BOOL | I8 | I32 | I64 | FLOATS, I32 | I64]),
        row(FP, &[I16, I32 | I64]).with(Features::INT16),
        row(EXTENDED, &[FP8 | BF16 | SCALED, I32 | I64]),
    ],
)
.since_1_1();

pub(super) static ROW_GATHER_BLOCK_SCALED: Availability = Availability::of(
    &[A, B, C, A],
    &[
        row(INT, &[INTEGERS, I32, I32]),
        row(FP, &[INTEGERS | FLOATS, I32, I32]),
        row(EITHER, &[BOOL, I32, I32]),
        row(EITHER, &[BOOL | INTEGERS | I64, I64, I32]),
        row(EXTENDED, &[FP8 | BF16, I32 | I64, I32]),
        row(FP, &[FLOATS, I64, I32]),
    ],
)
.since_1_1()
.or(&WITH_SCALES);

static WITH_SCALES: Availability =
    Availability::of(&[A, D, B, C, A, D], &[row(EXTENDED, &[MX_VALUES, I32 | I64, I32, E8M0])]);

/// No row of a batch may be written twice.
fn distinct_indices(op: OpRef<'_>) -> Check {
    let scatter = Scatter::new(op);
    let Some(indices) = scatter.indices().elements() else { return Ok(()) };
    let [_, per_batch] = dims(indices.ty().shape()).map(|size| size.max(1) as usize);
    let are_distinct = if indices.is_splat() {
        per_batch == 1
    } else {
        let mut written = HashSet::default();
        let test =
            || (0..indices.len()).all(|at| written.insert((at / per_batch, indices.bits(at))));
        indices.test_once("distinct", per_batch.min(indices.len()), test)
    };
    ensure!(op, are_distinct, "indices values contain duplicates");
    Ok(())
}
