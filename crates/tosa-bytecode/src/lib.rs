//! Reads and writes MLIR bytecode, in versions 0 to 6.
//!
//! A file is a few tables (strings, op names, attributes, types, properties and resources) and the
//! ops, which refer to their entries by index. No op is described here: the op table says which
//! properties each has.
//!
//! ```
//! use tosa_bytecode::{WriteOptions, encode, read};
//! use tosa_ir::Source;
//! use tosa_parser::{ParseOptions, parse};
//!
//! let text = Source::from_text("example", "func.func private @f(tensor<4xf32>)");
//! let module = parse(&text, 0..text.bytes().len(), &ParseOptions::default())?;
//! let mut bytes = Vec::new();
//! encode(&module, &WriteOptions::default())?.write(&mut bytes)?;
//!
//! let copy = read(&Source::new("example.mlirbc", bytes), &ParseOptions::default())?;
//! assert_eq!(copy.body().first_op().map(|op| op.name()), Some("func.func"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod format;
mod read;
mod write;

pub use format::version::NEWEST as NEWEST_VERSION;
pub use read::read;
pub use write::{Encoded, WriteOptions, encode};

/// Whether `bytes` begin as bytecode does.
pub fn recognizes(bytes: &[u8]) -> bool {
    bytes.starts_with(format::MAGIC)
}
