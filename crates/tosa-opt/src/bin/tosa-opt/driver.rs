//! From text to text: parse, run the pipeline and print, for each chunk of the input.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use tosa_dialects::VerifyOptions;
use tosa_dialects::generation;
use tosa_ir::{Diagnostic, Generation, Location, Module, Source};
use tosa_opt::files::Blocking;
use tosa_parser::ParseOptions;
use tosa_passes::{Failure, Observer, Outcome, Pipeline, Settings};
use tosa_printer::PrintOptions;

use crate::flags::Flags;
use crate::instrument::Instruments;
use crate::{diagnostics, expectations, split};

pub struct Driver<'a> {
    flags: &'a Flags,
    pipeline: &'a Pipeline,
    source: &'a Source,
    parse_options: ParseOptions,
    settings: Settings,
    print_options: PrintOptions,
}

impl<'a> Driver<'a> {
    pub fn new(flags: &'a Flags, pipeline: &'a Pipeline, source: &'a Source) -> Self {
        let (parse_options, print_options) = (flags.parse_options(), flags.print_options());
        Driver { flags, pipeline, source, parse_options, settings: flags.settings(), print_options }
    }

    /// Returns whether every chunk succeeded.
    pub fn run(&self, output: &mut dyn Write) -> io::Result<bool> {
        let errors = &mut BufWriter::new(Blocking(io::stderr()));
        if let Err(error) = tosa_opt::format::refuse_foreign(self.source) {
            self.show(vec![error], errors);
            return Ok(false);
        }
        let text = self.source.bytes();
        let Some(marker) =
            self.flags.debug.split_input_file.as_deref().filter(|marker| !marker.is_empty())
        else {
            return self.run_chunks(std::slice::from_ref(&(0..text.len())), output, errors);
        };
        let (chunks, warnings) = split::chunks(self.source, marker);
        self.show(warnings, errors);
        let process = |batch: &[_], output: &mut dyn Write, errors: &mut dyn Write| {
            self.run_chunks(batch, output, errors)
        };
        split::run_in_batches(&chunks, self.settings.threads, output, errors, process)
    }

    fn run_chunks(
        &self,
        chunks: &[Range<usize>],
        output: &mut dyn Write,
        errors: &mut dyn Write,
    ) -> io::Result<bool> {
        let debug = &self.flags.debug;
        let mut all_succeeded = true;
        for chunk in chunks {
            if chunk.start > 0 {
                writeln!(output, "{}", debug.output_split_marker)?;
            }
            let mut instruments =
                Instruments::new(debug, &self.print_options, self.pipeline, errors);
            let mut succeeded = self.run_chunk(chunk.clone(), output, &mut instruments)?;
            let summary = instruments.summary();
            let mut diagnostics = instruments.diagnostics;
            if let Some(strictness) = debug.verify_diagnostics {
                diagnostics =
                    expectations::mismatches(self.source, chunk.clone(), &diagnostics, strictness);
                succeeded = diagnostics.is_empty();
            }
            self.show(diagnostics, errors);
            let _ = errors.write_all(summary.as_bytes());
            all_succeeded &= succeeded;
        }
        Ok(all_succeeded)
    }

    fn run_chunk(
        &self,
        chunk: Range<usize>,
        output: &mut dyn Write,
        instruments: &mut Instruments<'_>,
    ) -> io::Result<bool> {
        let is_last = chunk.end == self.source.bytes().len();
        let module = match self.optimize(chunk, instruments) {
            Ok(module) => module,
            Err(Failure(errors)) => {
                errors.into_iter().for_each(|error| instruments.diagnostic(error));
                return Ok(false);
            }
        };
        tosa_printer::print(&module, module.root().id(), &self.print_options, output)?;
        output.write_all(b"\n")?;
        instruments.end_phase("Output");
        // The process is about to end, which frees it sooner. But Windows cannot replace a file
        // while it is mapped, and the output may name the input.
        if is_last && !cfg!(windows) {
            std::mem::forget(module);
        }
        Ok(true)
    }

    fn optimize(
        &self,
        chunk: Range<usize>,
        instruments: &mut Instruments<'_>,
    ) -> Result<Module, Failure> {
        let mut module = tosa_parser::parse(self.source, chunk, &self.parse_options)?;
        module.set_fuses_locations(self.flags.output.mlir_print_debuginfo);
        instruments.end_phase("Parser");
        if self.flags.debug.verify_roundtrip {
            self.check_round_trip(&module)?;
            instruments.end_phase("Round trip");
        }
        if self.flags.debug.dump_pass_pipeline {
            let count = self.pipeline.step_count();
            instruments
                .report(&format!("Pass Manager with {count} passes:\n{}\n\n", self.pipeline));
        }
        let expects_errors = self.flags.debug.verify_diagnostics.is_some();
        let result = match self.pipeline.run(&mut module, self.settings, instruments) {
            Err(Failure(errors)) if expects_errors && instruments.has_survived_errors => {
                errors.into_iter().for_each(|error| instruments.diagnostic(error));
                Ok(tosa_passes::Outcome::Unchanged)
            }
            result => result,
        };
        instruments.start_passes();
        instruments.end_check();
        // A module suits the generation that it was read as, unless reading had to adapt it.
        let is_adapted = module.audience().generation == Generation::OLDEST;
        if result? == Outcome::Changed || self.parse_options.emit_for.is_some() || is_adapted {
            generation::conform(&mut module).map_err(Failure)?;
        }
        Ok(module)
    }

    /// Checks that printing `module` in either form and reading it again loses nothing.
    fn check_round_trip(&self, module: &Module) -> Result<(), Diagnostic> {
        // Only a valid module has a custom form. The pipeline reports what is wrong with any other.
        let single_threaded = !self.settings.threads;
        let options = VerifyOptions { defer_ranks: true, all_errors: false, single_threaded };
        if tosa_dialects::verify(module, options).is_err() {
            return Ok(());
        }
        let text = |module: &Module, generic| {
            let options = PrintOptions {
                generic,
                debug_info: true,
                single_threaded,
                ..PrintOptions::default()
            };
            let mut text = Vec::new();
            let printed = tosa_printer::print(module, module.root().id(), &options, &mut text);
            printed.map(|()| text).expect("writing to memory succeeds")
        };
        let failure = |message| {
            Diagnostic::error(Location::UNKNOWN, format!("roundtrip testing failed: {message}"))
        };
        let reference = text(module, true);
        for printed in [text(module, false), reference.clone()] {
            let whole = 0..printed.len();
            let read = tosa_parser::parse(
                &Source::new(self.source.name(), printed),
                whole,
                &self.parse_options,
            );
            if text(&read.map_err(|error| failure(error.to_string()))?, true) != reference {
                return Err(failure("the module that was read back differs".to_owned()));
            }
        }
        Ok(())
    }

    fn show(&self, mut diagnostics: Vec<Diagnostic>, errors: &mut dyn Write) {
        let flags = &self.flags.output;
        diagnostics.retain(|each| flags.mlir_diagnostic_verbosity_level.shows(each.severity()));
        if flags.mlir_disable_diagnostic_notes {
            diagnostics.iter_mut().for_each(Diagnostic::clear_notes);
        }
        if !diagnostics.is_empty() {
            let text = diagnostics::render(&diagnostics, self.source, flags.color);
            let _ = errors.write_all(text.as_bytes());
        }
    }
}
