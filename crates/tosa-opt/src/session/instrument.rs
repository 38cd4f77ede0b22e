//! Watching a pipeline run: IR dumps, times and statistics.

use std::fmt::Display;
use std::time::{Duration, Instant};

use tosa_ir::{Diagnostic, Module, Op, OpRef};
use tosa_passes::cost::Cost;
use tosa_passes::{Failure, Invocation, Observer, PassResult, Pipeline, Progress, Role};

use super::dumps::{Dumps, Moment};
use super::profile::{self, PassProfile};
use super::{Options, Passes};
use crate::Sink;

/// What is seen of one module on its way from input to output.
pub struct Instruments<'a> {
    pub options: &'a Options,
    pub pipeline: &'a Pipeline,
    pub sink: &'a mut dyn Sink,
    diagnostics: Vec<Diagnostic>,
    /// Whether a pass failed that [leaves the IR as it was](Role::SurvivesErrors).
    pub has_survived_errors: bool,
    start: Instant,
    /// When the current phase or pass began.
    lap_start: Instant,
    /// The phases before the passes, and after them.
    phases: [Vec<(&'static str, Duration)>; 2],
    /// Empty until the first pass starts.
    passes: Vec<PassProfile>,
    /// The estimates before the first pass and after the last, if statistics are wanted.
    costs: Option<[Cost; 2]>,
    shows_progress: bool,
    pub dumps: Dumps,
}

impl<'a> Instruments<'a> {
    pub fn new(options: &'a Options, pipeline: &'a Pipeline, sink: &'a mut dyn Sink) -> Self {
        let start = Instant::now();
        let (diagnostics, phases, passes) = Default::default();
        Instruments {
            options,
            pipeline,
            sink,
            diagnostics,
            start,
            has_survived_errors: false,
            lap_start: start,
            phases,
            passes,
            costs: None,
            shows_progress: false,
            dumps: Dumps::default(),
        }
    }

    /// Names the work done since the last phase or pass.
    pub fn end_phase(&mut self, name: &'static str) {
        if self.options.watch.timing.is_some() {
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

    /// Ends a phase in which functions ran, if any did.
    pub fn end_progress(&mut self, phase: &'static str) {
        if std::mem::take(&mut self.shows_progress) {
            self.sink.progress(None);
            self.end_phase(phase);
        }
    }

    fn lap(&mut self) -> Duration {
        let now = Instant::now();
        now - std::mem::replace(&mut self.lap_start, now)
    }

    pub fn add_errors(&mut self, Failure(errors): Failure) {
        errors.into_iter().for_each(|error| self.diagnostic(error));
    }

    /// The diagnostics, and the statistics and times that were asked for.
    pub fn finish(self) -> (Vec<Diagnostic>, String) {
        let mut text = String::new();
        if let Some(display) = self.options.watch.statistics {
            text += &profile::statistics(self.pipeline, &self.passes, self.costs, display);
        }
        if let Some(display) = self.options.watch.timing {
            let titles = self.pipeline.invocations().iter().map(profile::title);
            let passes = titles.zip(self.passes.iter().map(|pass| pass.time));
            let [before, after] = self.phases.each_ref().map(|phases| phases.iter().copied());
            text += &profile::timing(
                before.chain(passes).chain(after).collect(),
                self.start.elapsed(),
                display,
                self.options.watch.timing_format,
            );
        }
        (self.diagnostics, text)
    }

    /// Notes the cost of a verified module: once before the passes, and once after them.
    pub fn estimate(&mut self, module: &Module) {
        if self.options.watch.statistics.is_some() {
            let cost = Cost::of_all(module.root());
            self.costs = Some([self.costs.map_or(cost, |[before, _]| before), cost]);
        }
    }

    fn count_ops(&mut self, invocation: &Invocation, module: &Module, op: Op, sign: i64) {
        if self.options.watch.statistics.is_some() {
            self.passes[invocation.index].growth += sign * module.op(op).walk().count() as i64;
        }
    }

    fn dump(&mut self, moment: Moment, invocation: &Invocation, op: OpRef<'_>) {
        self.dumps.write(moment, invocation, op, self.options, self.sink);
    }
}

impl Passes {
    fn include(&self, invocation: &Invocation) -> bool {
        match self {
            Passes::None => false,
            Passes::Named(names) => names.iter().any(|name| invocation.pass.is_named(name)),
            Passes::All => true,
        }
    }
}

impl Observer for Instruments<'_> {
    fn is_interrupted(&self) -> bool {
        self.sink.is_interrupted()
    }

    fn follows_passes(&self) -> bool {
        let watch = &self.options.watch;
        watch.timing.is_some()
            || watch.statistics.is_some()
            || watch.ir_before != Passes::None
            || watch.ir_after != Passes::None
            || watch.ir_after_failure
            || self.options.testing.verify_diagnostics.is_some()
    }

    fn before_pass(&mut self, invocation: &Invocation, module: &Module, op: Op) {
        self.start_passes();
        if self.costs.is_none() {
            self.estimate(module);
        }
        if self.options.watch.ir_before.include(invocation) {
            self.dump(Moment::Before, invocation, module.op(op));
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

        let watch = &self.options.watch;
        let is_chosen = watch.ir_after.include(invocation);
        let is_dumped = match result {
            Err(_) => is_chosen || watch.ir_after_failure,
            Ok(_) if watch.ir_after_failure => false,
            Ok(outcome) => is_chosen && (outcome.is_changed() || !watch.ir_after_change),
        };
        if is_dumped {
            let moment = if result.is_ok() { Moment::After } else { Moment::Failed };
            self.dump(moment, invocation, module.op(op));
        }
        self.lap();
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.extend(diagnostic.into_sequence());
    }

    fn progress(&mut self, progress: Progress<'_>) {
        self.shows_progress = true;
        self.sink.progress(Some(progress));
    }

    fn report(&mut self, text: &str) {
        self.sink.text(text.as_bytes());
    }

    fn count(&mut self, invocation: &Invocation, statistic: &dyn Display, amount: u64) {
        if self.options.watch.statistics.is_some() {
            *self.passes[invocation.index].statistics.entry(statistic.to_string()).or_default() +=
                amount;
        }
    }
}
