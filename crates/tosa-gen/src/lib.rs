//! A seeded generator of valid TOSA programs, as text.
//!
//! It knows the ops by itself, and not from the op table, so that it can find faults in the table.
//! Every tensor has a real shape, of which its type may state only a part. A program grows by
//! recipes: each applies an op, or a run of ops that some rewrite looks for, to a tensor.
//!
//! ```
//! use tosa_gen::{Mode, Program};
//!
//! let text = Program::generate(7, Mode::Runnable).to_string();
//! assert!(text.starts_with("func.func @p7("));
//! ```

mod builder;
mod mutate;
mod numbers;
mod program;
mod recipes;
mod types;

pub use numbers::{Spread, dense};
pub use program::Program;
pub use types::{Element, TensorType};

/// What a program may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// Every op of TOSA and a few others, every element type, and arguments of dynamic shape.
    Any,
    /// As `any`, without the ops that only LLVM 24 has and the inputs that crash LLVM.
    Comparable,
    /// As `comparable`, and mostly the ops of the dialects beside TOSA. LLVM has folds for those,
    /// so these programs compare only as they are read.
    Mixed,
    /// The ops and types of TOSA 1.0, on static arguments. The reference model and
    /// `--check-values` can run these.
    Runnable,
    /// As `runnable`, with the types of TOSA's extensions, and with ranks and lists at the limits
    /// of level 8K. Most of these are valid for some targets, and not for others.
    Targeted,
    /// As `runnable`, with the layers of 8-bit models that `--strength-reduce` looks for.
    Quantized,
}
