//! A fast optimizer for MLIR in the TOSA dialect.
//!
//! ```
//! let text = "func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
//!     %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf32>
//!     return %0 : tensor<4xf32>
//! }";
//! let mut module = tosa_opt::parse(&tosa_opt::Source::from_text("example", text))?;
//! tosa_opt::run(&mut module, "canonicalize,cse")?;
//! assert!(tosa_opt::print(&module)?.contains("return %arg0"));
//! # Ok::<(), tosa_opt::Error>(())
//! ```
//!
//! These three calls use the default settings, and show no warnings. A [`Session`] takes [`Options`]
//! and a [`Sink`] for warnings, and does all that the command line does. [`Input`] and [`Output`] are
//! its files.
//!
//! The crates underneath are re-exported: [`ir`] and [`dialects`] read and build ops, and [`parser`],
//! [`passes`], [`printer`] and [`bytecode`] are the stages that a session drives. [`kernels`] has the
//! tensors that a model runs on, and [`numpy`] their files.

mod error;
mod files;
mod format;
pub mod report;
mod results;
pub mod session;
mod summary;

use std::borrow::Borrow;

pub use error::Error;
pub use files::{Input, Output};
pub use format::Format;
pub use report::{Console, Report, Sink};
pub use results::ResultFormat;
pub use session::{Options, Session};
pub use summary::SummaryForm;
pub use tosa_ir::{Generation, Module, Source};
pub use tosa_passes::summary::Summary;
pub use tosa_passes::{Arguments, Pipeline, Returned};
pub use {
    tosa_bytecode as bytecode, tosa_dialects as dialects, tosa_ir as ir, tosa_kernels as kernels,
    tosa_numpy as numpy, tosa_parser as parser, tosa_passes as passes, tosa_printer as printer,
};

/// Reads and verifies a module. Operands of unequal rank are left for [`run`] to mend or refuse.
pub fn parse(source: &Source) -> Result<Module, Error> {
    Session::default().read(source)
}

/// Verifies `module` and runs a pipeline on it, written as for `--pass-pipeline`.
pub fn run(module: &mut Module, pipeline: &str) -> Result<passes::Outcome, Error> {
    Session::default().run(module, &Pipeline::parse(pipeline)?)
}

/// The text of `module`, which must be valid, as it is after [`parse`] or [`run`] succeeds. It is in
/// the generation that was read, and fails if passes have added what that cannot express.
///
/// ```
/// let llvm21 = r#"%0 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}>
///     : () -> tensor<1x!quant.uniform<u8:f32, 0.5>>"#;
/// let module = tosa_opt::parse(&tosa_opt::Source::from_text("example", llvm21))?;
/// assert!(tosa_opt::print(&module)?.contains("dense<-56> : tensor<1xi8>"));
/// # Ok::<(), tosa_opt::Error>(())
/// ```
pub fn print(module: impl Borrow<Module>) -> Result<String, Error> {
    Session::default().print(module.borrow())
}

/// [`print()`], to a file or a pipe. Weights go from the input to `output` without being held in memory.
pub fn write(module: impl Borrow<Module>, output: &mut dyn std::io::Write) -> Result<(), Error> {
    Session::default().write(module.borrow(), output)
}

/// The text of a valid `module` in `generation`, or what in it that generation cannot express.
///
/// ```
/// use tosa_opt::{Generation, Source};
///
/// let text = r#"%0 = "tosa.const"() <{value = dense<7> : tensor<i8>}> : () -> tensor<i8>"#;
/// let module = tosa_opt::parse(&Source::from_text("TOSA 0.80", text))?;
/// assert!(tosa_opt::emit_for(&module, Generation::Llvm24)?.contains("values(dense<7>"));
/// # Ok::<(), tosa_opt::Error>(())
/// ```
pub fn emit_for(module: impl Borrow<Module>, generation: Generation) -> Result<String, Error> {
    let options = Options { emit_for: Some(generation), ..Options::default() };
    Session::new(options, ()).print(module.borrow())
}
