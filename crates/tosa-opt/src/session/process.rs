//! A whole run of the command line: each chunk of an input is read, optimized and written.

use std::borrow::Cow;
use std::io::{self, Write};
use std::ops::Range;

use tosa_ir::threads::with_threads;
use tosa_ir::{Diagnostic, Module, Source};
use tosa_passes::{Outcome, Pipeline};

use super::instrument::Instruments;
use super::{Options, Product, Session, expectations, split, stages};
use crate::format::WriteError;
use crate::report::Reporter;
use crate::{Format, Sink, Summary};

impl<S: Sink> Session<S> {
    /// Reads `source`, runs `pipeline` and writes the result, as the command line does. Unlike the
    /// single steps, this can split the input and check the diagnostics that its comments expect.
    ///
    /// Errors go to the sink, since one chunk's do not stop the next. Returns whether there were none.
    pub fn process(
        &mut self,
        source: &Source,
        pipeline: &Pipeline,
        output: &mut dyn Write,
    ) -> io::Result<bool> {
        with_threads(self.options.threads, || {
            let succeeded = self.process_chunks(source, pipeline, output)?;
            output.flush().map(|()| succeeded)
        })
    }

    fn process_chunks(
        &mut self,
        source: &Source,
        pipeline: &Pipeline,
        output: &mut dyn Write,
    ) -> io::Result<bool> {
        let (options, sink) = (&self.options, &mut self.sink);
        let job = Job { options, pipeline, source };
        let is_text = Format::of(source) == Ok(Format::Text);
        let marker = options.testing.split_marker.as_deref();
        let Some(marker) = marker.filter(|marker| is_text && !marker.is_empty()) else {
            return job.chunk(0..source.bytes().len(), output, sink);
        };
        let (chunks, warnings) = split::chunks(source, marker);
        show(warnings, source, None, options, sink);
        split::run_in_batches(&chunks, output, sink, |chunk, output, sink| {
            job.chunk(chunk, output, sink)
        })
    }
}

struct Job<'a> {
    options: &'a Options,
    pipeline: &'a Pipeline,
    source: &'a Source,
}

impl Job<'_> {
    /// Returns whether the chunk succeeded.
    fn chunk(
        &self,
        chunk: Range<usize>,
        output: &mut dyn Write,
        sink: &mut dyn Sink,
    ) -> io::Result<bool> {
        let Self { options, pipeline, source } = *self;
        if chunk.start > 0 {
            writeln!(output, "{}", options.testing.output_split_marker)?;
        }
        let mut instruments = Instruments::new(options, pipeline, sink);
        let (module, result) = match stages::read(source, chunk.clone(), options) {
            Ok(module) => {
                let mut module = Cow::Owned(module);
                instruments.end_phase("Parser");
                let result = self.optimize_and_write(&mut module, output, &mut instruments);
                (Some(module), result)
            }
            Err(error) => (None, Err(WriteError::Unwritable(error.into()))),
        };
        let mut succeeded = result.is_ok();
        match result {
            Ok(()) => instruments.end_phase("Output"),
            Err(WriteError::Unwritable(failure)) => instruments.add_errors(failure),
            Err(WriteError::Io(error)) => return Err(error),
        }
        let (mut diagnostics, summary) = instruments.finish();
        if let Some(strictness) = options.testing.verify_diagnostics {
            diagnostics = expectations::mismatches(source, chunk.clone(), &diagnostics, strictness);
            succeeded = diagnostics.is_empty();
        }
        show(diagnostics, source, module.as_deref(), options, sink);
        sink.text(summary.as_bytes());
        if options.disable_free && chunk.end == source.bytes().len() {
            std::mem::forget(module);
        }
        Ok(succeeded)
    }

    fn optimize_and_write(
        &self,
        module: &mut Cow<'_, Module>,
        output: &mut dyn Write,
        instruments: &mut Instruments<'_>,
    ) -> Result<(), WriteError> {
        let (options, format) = (self.options, self.options.format.unwrap_or_default());
        module.to_mut().set_fuses_locations(format.has_locations(options));
        let expects_errors = options.testing.verify_diagnostics.is_some();
        let outcome = match stages::run(module.to_mut(), instruments) {
            Err(failure) if expects_errors && instruments.has_survived_errors => {
                instruments.add_errors(failure);
                Outcome::Unchanged
            }
            result => result?,
        };
        if let Some(reference) = &options.check_against {
            stages::check_against(module, &reference.module, &options.arguments, instruments)?;
        }
        if let Some(form) = options.summary {
            instruments.sink.summary(&form.render(&Summary::of(module)));
        }
        match options.product {
            Product::Module => {}
            Product::Results(format) => {
                return format
                    .write(&stages::evaluate(module, &options.arguments, instruments)?, output);
            }
            Product::Nothing => return Ok(()),
        }
        if format.has_generation() && stages::may_not_conform(module, outcome, options) {
            stages::conform(module, options)?;
        }
        format.write(module, options, output)?;
        if format == Format::Text {
            output.write_all(b"\n")?;
        }
        Ok(())
    }
}

/// Gives `sink` as much of `diagnostics` as the options let through.
pub(super) fn show(
    mut diagnostics: Vec<Diagnostic>,
    source: &Source,
    module: Option<&Module>,
    options: &Options,
    sink: &mut dyn Sink,
) {
    diagnostics.retain(|diagnostic| options.verbosity.shows(diagnostic.severity()));
    if !options.notes {
        diagnostics.iter_mut().for_each(Diagnostic::clear_notes);
    }
    if !diagnostics.is_empty() {
        sink.diagnostics(Reporter::new(source, module, sink.excerpt_width()).reports(diagnostics));
    }
}
