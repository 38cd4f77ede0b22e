//! The steps from input to output, which every way into a session shares.

use std::borrow::Cow;
use std::ops::Range;

use tosa_dialects::{VerifyOptions, generation};
use tosa_ir::{Diagnostic, Generation, Location, Module, Source};
use tosa_passes::{Arguments, Failure, Observer, Outcome, PassResult, Returned};
use tosa_printer::PrintOptions;

use super::Options;
use super::instrument::Instruments;
use crate::Format;

/// Reads a chunk of `source`. The module is not verified.
pub(super) fn read(
    source: &Source,
    chunk: Range<usize>,
    options: &Options,
) -> Result<Module, Diagnostic> {
    Format::of(source)?.read(source, chunk, options)
}

/// Verifies `module`, and runs the pipeline that `instruments` watch.
pub(super) fn run(module: &mut Module, instruments: &mut Instruments<'_>) -> PassResult {
    let (options, pipeline) = (instruments.options, instruments.pipeline);
    if let Some(generation) = options.emit_for {
        module.set_target_version(generation.into());
    }
    if options.testing.verify_roundtrip {
        check_round_trip(module, options)?;
        instruments.end_phase("Round trip");
    }
    if options.watch.pipeline {
        let count = pipeline.step_count();
        instruments.report(&format!("Pass Manager with {count} passes:\n{pipeline}\n\n"));
    }
    let result = pipeline.run_with(module, options.settings(), &options.arguments, instruments);
    instruments.start_passes();
    instruments.end_progress("Check of values");
    let outcome = result?;
    instruments.estimate(module);
    instruments.dumps.error.take().map_or(Ok(outcome), |error| Err(error.into()))
}

/// Runs a function of the verified `module`.
pub(super) fn evaluate(
    module: &Module,
    arguments: &Arguments,
    instruments: &mut Instruments<'_>,
) -> Result<Vec<Returned>, Failure> {
    let results = tosa_passes::run_function(module, arguments, instruments);
    instruments.end_progress("Run");
    Ok(results?)
}

/// Compares two verified modules.
pub(super) fn check_against(
    module: &Module,
    other: &Module,
    arguments: &Arguments,
    instruments: &mut Instruments<'_>,
) -> Result<(), Failure> {
    let options = instruments.options;
    let own = options.check_against.as_ref().map(|reference| reference.options);
    let check = own.or(options.check_values).unwrap_or_default();
    let result =
        tosa_passes::check_against(module, other, check, options.fast_math, arguments, instruments);
    instruments.end_progress("Comparison");
    result
}

/// Whether `module` needs [`conform`] after a pipeline with this outcome. It suits the generation that
/// it was read as, unless reading had to adapt it.
pub(super) fn may_not_conform(module: &Module, outcome: Outcome, options: &Options) -> bool {
    outcome.is_changed()
        || options.emit_for.is_some()
        || module.target_version().generation == Generation::OLDEST
}

/// Fits a valid module to the generation that it is written for. That may leave it unfit for passes,
/// so a borrowed one is copied if it has to change.
pub(super) fn conform(module: &mut Cow<'_, Module>, options: &Options) -> Result<(), Failure> {
    if let Some(generation) = options.emit_for
        && generation != module.target_version().generation
    {
        module.to_mut().set_target_version(generation.into());
    }
    generation::conform(module).map_err(Failure)
}

/// Checks that printing `module` in either form and reading it again loses nothing.
fn check_round_trip(module: &Module, options: &Options) -> Result<(), Diagnostic> {
    // Only a valid module has a custom form. The pipeline reports what is wrong with any other.
    let lenient = VerifyOptions { defer_ranks: true, all_errors: false };
    if tosa_dialects::verify(module, lenient).is_err() {
        return Ok(());
    }
    let text = |module: &Module, generic| {
        let options = PrintOptions { generic, debug_info: true, ..PrintOptions::default() };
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
            &Source::new(module.source().name(), printed),
            whole,
            &options.parse_options(),
        );
        if text(&read.map_err(|error| failure(error.to_string()))?, true) != reference {
            return Err(failure("the module that was read back differs".to_owned()));
        }
    }
    Ok(())
}
