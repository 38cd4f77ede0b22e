//! Reads and writes `.tosa` files: TOSA 1.0 and the 1.1 draft as flatbuffers.
//!
//! The op table drives both directions. An entry has an opcode, and its properties and regions are
//! the fields of its attribute table. `schema` has the numbers that belong to no op.
//!
//! Weights are never gathered in memory. The reader leaves them in the source, and the writer
//! streams them after the tables that refer to them.

mod packing;
mod read;
mod schema;
mod version;
mod write;

pub use read::{read, recognizes};
pub use write::{Encoded, Options, encode};

/// The name of the one function in a file, and of its region and its block.
const MAIN: &str = "main";

/// A file may refer to the same bytes many times, and the reader has a budget for that in proportion
/// to the file. The writer shares nothing longer than this, except for what the reader recognizes by
/// its position: data, locations and variables.
const MAX_SHARED_BYTES: usize = 96;
