//! Reading and writing rows by index.

mod availability;
mod cleanups;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{BLOCK_SIZE, PURE};
use crate::entry::*;

const INDEXED: OpDef = PURE.results(&[one("output", tensor(3))]);

const INDICES: Port =
    one("indices", Constraint::Tensor(Rank::Exactly(2), Element::Signless(&[32, 64])));
const ROW_COUNT: Port = one("row_count", I32_SCALAR);

pub static GATHER: OpDef = INDEXED
    .named("tosa.gather", "Reads the row at each index.")
    .requires(&availability::GATHER)
    .operands(&[one("values", tensor(3)), INDICES])
    .verifies(verify::gather)
    .infers(infer::gather)
    .evaluates(eval::gather)
    .cleanup_folds(cleanups::of_all_rows)
    .cleans_up(&[cleanups::of_gathered])
    .extended(Llvm22, needs::wide_second_operand);

pub static ROW_GATHER: OpDef = INDEXED
    .named("tosa.row_gather", "Reads a run of rows from each index.")
    .requires(&availability::ROW_GATHER)
    .operands(&[one("values", tensor(3)), INDICES, ROW_COUNT])
    .verifies(verify::row_gather)
    .infers(infer::row_gather)
    .evaluates(eval::row_gather)
    .rewrites(&[patterns::single_rows])
    .since(Llvm23);

pub static ROW_GATHER_BLOCK_SCALED: OpDef = INDEXED
    .named("tosa.row_gather_block_scaled", "Reads runs of rows together with their scales.")
    .requires(&availability::ROW_GATHER_BLOCK_SCALED)
    .operands(&[many("values", tensor(3)), INDICES, ROW_COUNT])
    .results(&[many("output", tensor(3))])
    .properties(&[BLOCK_SIZE])
    .verifies(verify::row_gather_block_scaled)
    .infers(infer::row_gather)
    .evaluates(eval::row_gather)
    .since(Llvm23)
    .long_enums();

pub static SCATTER: OpDef = INDEXED
    .named("tosa.scatter", "Replaces the row at each index.")
    .requires(&availability::SCATTER)
    .operands(&[one("values_in", tensor(3)), INDICES, one("input", tensor(3))])
    .results(&[one("values_out", tensor(3))])
    .verifies(verify::scatter)
    .infers(infer::scatter)
    .evaluates(eval::scatter)
    .extended(Llvm22, needs::wide_second_operand);
