//! The one driver: it reads a module, runs passes on it, and writes it.
//!
//! `stages` has those three steps. [`Session`] offers them one by one, and `process` runs them in a row
//! on each chunk of an input, for the command line. `instrument` watches them. `values` runs and
//! compares models.

mod dump_tree;
mod dumps;
mod expectations;
mod instrument;
mod options;
mod process;
mod profile;
mod split;
mod stages;
mod values;

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use tosa_dialects::VerifyOptions;
use tosa_ir::threads::with_threads;
use tosa_ir::{Module, Source};
use tosa_passes::{Failure, Outcome, Pipeline};

pub use options::*;

use crate::format::WriteError;
use crate::report::{EXCERPT_WIDTH, Reporter};
use crate::{Error, Format, Input, Output, Sink};
use instrument::Instruments;

/// Options, and a sink for warnings and for all else that is not the output. Errors are returned.
///
/// ```
/// use tosa_opt::{Options, Pipeline, Report, Session, Source};
///
/// let text = "func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
///     %0 = tosa.reciprocal %x : (tensor<4xf32>) -> tensor<4xf32>
///     return %x : tensor<4xf32>
/// }";
/// let options = Options { fast_math: true, ..Options::default() };
/// let mut session = Session::new(options, Vec::<Report>::new());
/// let original = session.read(&Source::from_text("example", text))?;
/// let mut optimized = original.clone();
/// session.run(&mut optimized, &Pipeline::parse("optimize")?)?;
/// assert!(session.print(&original)?.contains("reciprocal"));
/// assert!(!session.print(&optimized)?.contains("reciprocal"));
/// assert!(session.sink.is_empty(), "there were no warnings");
/// # Ok::<(), tosa_opt::Error>(())
/// ```
pub struct Session<S = ()> {
    pub options: Options,
    pub sink: S,
}

/// The default options, and no warnings.
impl Default for Session {
    fn default() -> Self {
        Self::new(Options::default(), ())
    }
}

impl<S: Sink> Session<S> {
    pub fn new(options: Options, sink: S) -> Self {
        Self { options, sink }
    }

    /// Reads and verifies a module in any [`Format`]. Operands of unequal rank are left for
    /// [`run`](Self::run) to mend or refuse.
    pub fn read(&mut self, source: &Source) -> Result<Module, Error> {
        with_threads(self.options.threads, || {
            let module = stages::read(source, 0..source.bytes().len(), &self.options)
                .map_err(|error| Error::invalid(source, [error]))?;
            tosa_dialects::verify(&module, VerifyOptions { defer_ranks: true, all_errors: false })
                .map_err(|errors| self.error(&module, Failure(errors)))?;
            Ok(module)
        })
    }

    /// [`read`](Self::read), from a file. The module does not depend on what becomes of the file.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Module, Error> {
        let path = path.as_ref();
        self.read(&Input::open(path).map_err(Error::file("open input", path))?.source)
    }

    /// Verifies `module`, and runs `pipeline` on it. After an error the module may be invalid.
    pub fn run(&mut self, module: &mut Module, pipeline: &Pipeline) -> Result<Outcome, Error> {
        let mut instruments = Instruments::new(&self.options, pipeline, &mut self.sink);
        let result = with_threads(self.options.threads, || stages::run(module, &mut instruments));
        let (warnings, summary) = instruments.finish();
        process::show(warnings, module.source(), Some(module), &self.options, &mut self.sink);
        self.sink.text(summary.as_bytes());
        result.map_err(|failure| self.error(module, failure))
    }

    /// Writes `module`, which must be valid, as it is after [`read`](Self::read) or
    /// [`run`](Self::run) succeeds.
    pub fn write(&mut self, module: &Module, output: &mut dyn Write) -> Result<(), Error> {
        self.write_as(self.options.format.unwrap_or_default(), module, output)
    }

    /// The text of a valid `module`, whatever format the options name.
    pub fn print(&mut self, module: &Module) -> Result<String, Error> {
        let mut text = Vec::new();
        self.write_as(Format::Text, module, &mut text)?;
        Ok(String::from_utf8(text)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    /// [`write`](Self::write), to a file that an error leaves as it was. If the options name no format,
    /// the path [does](Format::for_path).
    pub fn save(&mut self, module: &Module, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let format = self.options.format.unwrap_or_else(|| Format::for_path(path));
        let cannot_write = Error::file("write output", path);
        let mut output = Output::create(path).map_err(Error::file("open output", path))?;
        let mut buffer = output.buffered();
        match self.write_as(format, module, &mut buffer) {
            Err(Error::Output(error)) => return Err(cannot_write(error)),
            result => result?,
        }
        with_threads(self.options.threads, || buffer.flush()).map_err(&cannot_write)?;
        drop(buffer);
        if self.sink.is_interrupted() {
            return Err(Error::Interrupted);
        }
        output.commit().map_err(cannot_write)
    }

    fn write_as(
        &self,
        format: Format,
        module: &Module,
        output: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut module = Cow::Borrowed(module);
        if format.has_generation() {
            stages::conform(&mut module, &self.options)
                .map_err(|failure| self.error(&module, failure))?;
        }
        let output = &mut Interruptible { output, sink: &self.sink };
        let write = || format.write(&module, &self.options, output);
        with_threads(self.options.threads, write).map_err(|error| match error {
            WriteError::Unwritable(failure) => self.error(&module, failure),
            WriteError::Io(_) if self.sink.is_interrupted() => Error::Interrupted,
            WriteError::Io(error) => Error::Output(error),
        })
    }

    /// Locates errors that are about `module`.
    pub fn error(&self, module: &Module, Failure(errors): Failure) -> Error {
        if self.sink.is_interrupted() {
            return Error::Interrupted;
        }
        Error::Invalid(Reporter::new(module.source(), Some(module), EXCERPT_WIDTH).reports(errors))
    }
}

/// An output that fails once the sink asks to stop.
struct Interruptible<'a> {
    output: &'a mut dyn Write,
    sink: &'a dyn Sink,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.sink.is_interrupted() {
            return Err(io::Error::other(Error::Interrupted));
        }
        self.output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
