//! A fast optimizer for MLIR text in the TOSA dialect.
//!
//! ```
//! let text = "func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
//!     %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf32>
//!     return %0 : tensor<4xf32>
//! }";
//! let mut module = tosa_opt::parse(&tosa_opt::Source::from_text("example", text))?;
//! tosa_opt::run(&mut module, "canonicalize,cse")?;
//! assert!(tosa_opt::print(module)?.contains("return %arg0"));
//! # Ok::<(), tosa_opt::Error>(())
//! ```
//!
//! These three calls use the default settings. The crates under them are re-exported for anything
//! more: [`parser`], [`passes`] and [`printer`] take options, and [`ir`] and [`dialects`] read and
//! build ops. [`Input`] reads a file as the command line does.

pub mod files;
pub mod format;
pub mod report;

pub use files::{Input, Output};
use report::{EXCERPT_WIDTH, Report};
use tosa_dialects::VerifyOptions;
use tosa_ir::Diagnostic;
pub use tosa_ir::{Generation, Module, Source};
use tosa_passes::{Outcome, Pipeline, PipelineError, Settings};
pub use {
    tosa_dialects as dialects, tosa_ir as ir, tosa_parser as parser, tosa_passes as passes,
    tosa_printer as printer,
};

/// Why one of these calls failed.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum Error {
    /// The text or the module is at fault. This displays in the `file:line:col: error:` form.
    #[error("{}", .0.iter().map(Report::to_plain).collect::<String>().trim_end())]
    Invalid(#[related] Vec<Report>),
    #[error(transparent)]
    Pipeline(#[from] PipelineError),
    #[error("cannot write the output")]
    Output(#[from] std::io::Error),
}

impl Error {
    /// Locates `errors`, which are about `source`.
    pub fn invalid(source: &Source, errors: impl IntoIterator<Item = Diagnostic>) -> Self {
        let errors = errors.into_iter().flat_map(Diagnostic::into_sequence);
        Error::Invalid(errors.map(|error| Report::new(&error, source, EXCERPT_WIDTH)).collect())
    }
}

/// Reads and verifies a module. Operands of unequal rank are left for [`run`] to mend or refuse.
pub fn parse(source: &Source) -> Result<Module, Error> {
    format::refuse_foreign(source).map_err(|error| Error::invalid(source, [error]))?;
    let parsed = parser::parse(source, 0..source.bytes().len(), &parser::ParseOptions::default());
    let module = parsed.map_err(|error| Error::invalid(source, [error]))?;
    let options = VerifyOptions { defer_ranks: true, ..VerifyOptions::default() };
    dialects::verify(&module, options).map_err(|errors| Error::invalid(source, errors))?;
    Ok(module)
}

/// Verifies `module` and runs a pipeline on it, written as for `--pass-pipeline`.
pub fn run(module: &mut Module, pipeline: &str) -> Result<Outcome, Error> {
    let result = Pipeline::parse(pipeline)?.run(module, Settings::default(), &mut ());
    result.map_err(|failure| Error::invalid(module.source(), failure.0))
}

/// The text of `module`, which must be valid, as it is after [`parse`] or [`run`] succeeds. It is in
/// the generation that was read, and fails if passes have added what that cannot express.
///
/// This takes the module, because fitting it to an old generation leaves it unfit for passes.
///
/// ```
/// let llvm21 = r#"%0 = "tosa.const"() <{values = dense<-56> : tensor<1xi8>}>
///     : () -> tensor<1x!quant.uniform<u8:f32, 0.5>>"#;
/// let module = tosa_opt::parse(&tosa_opt::Source::from_text("example", llvm21))?;
/// assert!(tosa_opt::print(module)?.contains("dense<-56> : tensor<1xi8>"));
/// # Ok::<(), tosa_opt::Error>(())
/// ```
pub fn print(module: Module) -> Result<String, Error> {
    let mut text = Vec::new();
    write(module, &mut text)?;
    Ok(String::from_utf8(text)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// [`print()`], to a file or a pipe. Weights go from the input to `output` without being held in memory.
pub fn write(mut module: Module, output: &mut dyn std::io::Write) -> Result<(), Error> {
    dialects::generation::conform(&mut module)
        .map_err(|errors| Error::invalid(module.source(), errors))?;
    Ok(printer::print(&module, module.root().id(), &printer::PrintOptions::default(), output)?)
}

/// The text of a valid `module` in `generation`, or what in it that generation cannot express.
///
/// ```
/// use tosa_opt::{Generation, Source};
///
/// let text = r#"%0 = "tosa.const"() <{value = dense<7> : tensor<i8>}> : () -> tensor<i8>"#;
/// let module = tosa_opt::parse(&Source::from_text("TOSA 0.80", text))?;
/// assert!(tosa_opt::emit_for(module, Generation::Llvm24)?.contains("values(dense<7>"));
/// # Ok::<(), tosa_opt::Error>(())
/// ```
pub fn emit_for(mut module: Module, generation: Generation) -> Result<String, Error> {
    module.set_audience(generation.into());
    print(module)
}
