//! Watching a pipeline run: IR dumps, times and statistics.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use tosa_ir::{Diagnostic, Module, Op};
use tosa_passes::{Invocation, Observer, PassResult, Pipeline, Progress, Role};
use tosa_printer::PrintOptions;

use crate::flags::DebugFlags;
use crate::profile::{self, PassProfile};
use crate::progress::Meter;

/// What is seen of one chunk on its way from text to text.
pub struct Instruments<'a> {
    flags: &'a DebugFlags,
    print_options: &'a PrintOptions,
    pipeline: &'a Pipeline,
    /// Standard error. A failure to write there is no reason to lose the output.
    errors: &'a mut dyn Write,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether a pass failed that [leaves the IR as it was](Role::SurvivesErrors).
    pub has_survived_errors: bool,
    start: Instant,
    /// When the current phase or pass began.
    lap_start: Instant,
    /// The phases before the passes, and after them.
    phases: [Vec<(&'static str, Duration)>; 2],
    /// Empty until the first pass starts.
    passes: Vec<PassProfile>,
    meter: Option<Meter>,
}

impl<'a> Instruments<'a> {
    pub fn new(
        flags: &'a DebugFlags,
        print_options: &'a PrintOptions,
        pipeline: &'a Pipeline,
        errors: &'a mut dyn Write,
    ) -> Self {
        let start = Instant::now();
        let (diagnostics, phases, passes) = Default::default();
        Instruments {
            flags,
            print_options,
            pipeline,
            errors,
            diagnostics,
            start,
            has_survived_errors: false,
            lap_start: start,
            phases,
            passes,
            meter: None,
        }
    }

    /// Names the work done since the last phase or pass.
    pub fn end_phase(&mut self, name: &'static str) {
        if self.flags.mlir_timing {
            let time = self.lap();
            self.phases[usize::from(!self.passes.is_empty())].push((name, time));
        }
    }

    /// Ends the verification that a pipeline starts with, unless a pass already has.
    pub fn start_passes(&mut self) {
        if self.passes.is_empty() {
            self.end_phase("Verifier");
            self.passes = vec![PassProfile::default(); self.pipeline.invocations().len()];
        }
    }

    /// Ends the check of values, if there was one.
    pub fn end_check(&mut self) {
        if self.meter.take().is_some() {
            self.end_phase("Check of values");
        }
    }

    fn lap(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.lap_start, now)
    }

    /// The statistics and times that were asked for.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        if self.flags.mlir_pass_statistics {
            text += &profile::statistics(self.pipeline, &self.passes, self.flags);
        }
        if self.flags.mlir_timing {
            let titles = self.pipeline.invocations().iter().map(profile::title);
            let passes = titles.zip(self.passes.iter().map(|pass| pass.time));
            let [before, after] = self.phases.each_ref().map(|phases| phases.iter().copied());
            text += &profile::timing(
                before.chain(passes).chain(after).collect(),
                self.start.elapsed(),
                self.flags,
            );
        }
        text
    }

    fn count_ops(&mut self, invocation: &Invocation, module: &Module, op: Op, sign: i64) {
        if self.flags.mlir_pass_statistics {
            self.passes[invocation.index].growth += sign * module.op(op).walk().count() as i64;
        }
    }

    fn dump(
        &mut self,
        when: &str,
        invocation: &Invocation,
        failed: bool,
        module: &Module,
        op: Op,
    ) -> io::Result<()> {
        let (title, name) = (profile::title(invocation), invocation.pass.name);
        let failed = if failed { " Failed" } else { "" };
        write!(self.errors, "// -----// IR Dump {when} {title}{failed} ({name})")?;
        let mut shown = module.op(op);
        if self.flags.mlir_print_ir_module_scope {
            write!(self.errors, " ('{}' operation", shown.name())?;
            if let Some(symbol) = shown.attr("sym_name").and_then(|name| name.as_str()) {
                write!(self.errors, ": {}", module.attr(module.symbol_attr(symbol)))?;
            }
            write!(self.errors, ")")?;
            shown = module.root();
        }
        writeln!(self.errors, " //----- //")?;

        let mut options = self.print_options.clone();
        options.local_scope |= shown != module.root();
        // The custom forms take a verified op for granted.
        options.generic |= !failed.is_empty();
        tosa_printer::print(module, shown.id(), &options, self.errors)?;
        self.errors.write_all(b"\n\n")?;
        self.errors.flush()
    }
}

fn is_listed(invocation: &Invocation, names: &[String]) -> bool {
    names.iter().any(|name| invocation.pass.is_named(name))
}

impl Observer for Instruments<'_> {
    fn follows_passes(&self) -> bool {
        let flags = self.flags;
        flags.mlir_timing
            || flags.mlir_pass_statistics
            || flags.verify_diagnostics.is_some()
            || flags.mlir_print_ir_before_all
            || flags.mlir_print_ir_after_all
            || flags.mlir_print_ir_after_failure
            || !flags.mlir_print_ir_before.is_empty()
            || !flags.mlir_print_ir_after.is_empty()
    }

    fn before_pass(&mut self, invocation: &Invocation, module: &Module, op: Op) {
        self.start_passes();
        if self.flags.mlir_print_ir_before_all
            || is_listed(invocation, &self.flags.mlir_print_ir_before)
        {
            let _ = self.dump("Before", invocation, false, module, op);
        }
        self.count_ops(invocation, module, op, -1);
        self.lap();
    }

    fn after_pass(
        &mut self,
        invocation: &Invocation,
        module: &Module,
        op: Op,
        result: &PassResult,
    ) {
        let time = self.lap();
        self.passes[invocation.index].time += time;
        self.has_survived_errors = result.is_err() && invocation.pass.role == Role::SurvivesErrors;
        self.count_ops(invocation, module, op, 1);

        let flags = self.flags;
        let is_chosen =
            flags.mlir_print_ir_after_all || is_listed(invocation, &flags.mlir_print_ir_after);
        let is_dumped = match result {
            Err(_) => is_chosen || flags.mlir_print_ir_after_failure,
            Ok(_) if flags.mlir_print_ir_after_failure => false,
            Ok(outcome) => is_chosen && (outcome.is_changed() || !flags.mlir_print_ir_after_change),
        };
        if is_dumped {
            let _ = self.dump("After", invocation, result.is_err(), module, op);
        }
        self.lap();
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.extend(diagnostic.into_sequence());
    }

    fn progress(&mut self, progress: Progress<'_>) {
        self.meter.get_or_insert_default().show(progress);
    }

    fn report(&mut self, text: &str) {
        let _ = self.errors.write_all(text.as_bytes());
    }

    fn count(&mut self, invocation: &Invocation, statistic: &dyn Display, amount: u64) {
        if self.flags.mlir_pass_statistics {
            *self.passes[invocation.index].statistics.entry(statistic.to_string()).or_default() +=
                amount;
        }
    }
}
