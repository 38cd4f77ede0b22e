//! Reading and writing rows by index.

mod availability;
mod cleanups;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{BlockSize, PURE};
use crate::entry::*;

const INDICES: Constraint = Constraint::Tensor(Rank::Exactly(2), Element::Signless(&[32, 64]));

view! {
    Gather {
        operands { values: tensor(3), indices: INDICES }
        results { output: tensor(3) }
    }

    RowGather {
        operands { values: tensor(3), indices: INDICES, row_count[const]: I32_SCALAR }
        results { output: tensor(3) }
    }

    RowGatherBlockScaled {
        operands { values[..]: tensor(3), indices: INDICES, row_count[const]: I32_SCALAR }
        results { output[..]: tensor(3) }
        properties { block_size: BlockSize }
    }

    Scatter {
        operands { values_in: tensor(3), indices: INDICES, input: tensor(3) }
        results { values_out: tensor(3) }
    }
}

pub static GATHER: OpDef = PURE
    .named("tosa.gather", "Reads the row at each index.")
    .opcode(62)
    .with(&[IgnoresSign])
    .view(Gather::SCHEMA)
    .requires(&availability::GATHER)
    .verifies(verify::gather)
    .infers(infer::gather)
    .evaluates(eval::gather)
    .rewrites(&[&cleanups::GATHER_OF_ALL_ROWS, &cleanups::GATHER_OF_GATHER])
    .extended(Llvm22, needs::wide_second_operand);

pub static ROW_GATHER: OpDef = PURE
    .named("tosa.row_gather", "Reads a run of rows from each index.")
    .opcode(99)
    .with(&[IgnoresSign])
    .view(RowGather::SCHEMA)
    .requires(&availability::ROW_GATHER)
    .verifies(verify::row_gather)
    .infers(infer::row_gather)
    .evaluates(eval::row_gather)
    .rewrites(&[&patterns::GATHER_SINGLE_ROWS])
    .since(Llvm23);

pub static ROW_GATHER_BLOCK_SCALED: OpDef = PURE
    .named("tosa.row_gather_block_scaled", "Reads runs of rows together with their scales.")
    .opcode(98)
    .view(RowGatherBlockScaled::SCHEMA)
    .requires(&availability::ROW_GATHER_BLOCK_SCALED)
    .verifies(verify::row_gather_block_scaled)
    .infers(infer::row_gather_block_scaled)
    .evaluates(eval::row_gather_block_scaled)
    .since(Llvm23)
    .long_enums();

pub static SCATTER: OpDef = PURE
    .named("tosa.scatter", "Replaces the row at each index.")
    .opcode(63)
    .with(&[IgnoresSign])
    .view(Scatter::SCHEMA)
    .requires(&availability::SCATTER)
    .verifies(verify::scatter)
    .infers(infer::scatter)
    .evaluates(eval::scatter)
    .extended(Llvm22, needs::wide_second_operand);
