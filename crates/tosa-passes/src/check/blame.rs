//! Which pass, and which of its rewrites, first changes a value.
//!
//! The pipeline runs again on copies of the module, cut short after so many passes and so many
//! rewrites. Bisection finds the shortest run that shows the difference.

use tosa_dialects::rewrite::Rewrite;
use tosa_ir::{Diagnostic, Location, Module, Op};

use super::{Difference, ValueCheck, Witness};
use crate::{Invocation, Observer, PassResult, Pipeline, Settings};

/// Adds a note that names the culprit. `original` is the module as `check` left it.
pub(crate) fn blame(
    difference: Difference,
    check: &ValueCheck<'_>,
    original: &Module,
    pipeline: &Pipeline,
    settings: Settings,
    observer: &dyn Observer,
) -> Diagnostic {
    let settings = Settings { check_values: None, verify_each: false, ..settings };
    let search =
        Search { witness: &difference.witness, check, original, pipeline, settings, observer };
    let Some(Culprit { pass, rewrite }) = search.culprit() else { return difference.error };
    let note = format!("the first pass that causes this is '{pass}'");
    match rewrite {
        Some((rewrite, location)) => {
            let note = format!("{note}, with its rewrite '{}' of this op", rewrite.name);
            difference.error.with_note(location, note)
        }
        None => difference.error.with_note(Location::UNKNOWN, note),
    }
}

struct Culprit {
    pass: &'static str,
    rewrite: Option<(&'static Rewrite, Location)>,
}

struct Search<'a> {
    witness: &'a Witness,
    check: &'a ValueCheck<'a>,
    original: &'a Module,
    pipeline: &'a Pipeline,
    settings: Settings,
    observer: &'a dyn Observer,
}

impl<'a> Search<'a> {
    fn culprit(&self) -> Option<Culprit> {
        let limit = self.settings.rewrite_limit;
        let changes = self.replay(usize::MAX, limit).1.changes;
        let differs_after = |change: u64| self.differs(changes[change as usize].0, limit);
        let last = changes.len().checked_sub(1)? as u64;
        let (passes, pass) = changes[first_of(0, last, differs_after) as usize];

        // Which rewrites are this pass's shows without running any function.
        let pass_of = |limit| self.replay(passes, Some(limit)).1.last_rewrite.map(|last| last.0);
        let mut beyond = 1;
        while pass_of(beyond).is_some() {
            beyond *= 8;
        }
        let first = first_of(1, beyond, |limit| pass_of(limit).is_none_or(|own| own == passes));
        let mut rewrite = None;
        if pass_of(first).is_some() && !self.differs(passes, Some(first - 1)) {
            let limit = first_of(first, beyond, |limit| self.differs(passes, Some(limit)));
            rewrite = self.replay(passes, Some(limit)).1.last_rewrite.map(|last| last.1);
        }
        if self.observer.is_interrupted() { None } else { Some(Culprit { pass, rewrite }) }
    }

    fn differs(&self, passes: usize, rewrite_limit: Option<u64>) -> bool {
        let (module, mut replay) = self.replay(passes, rewrite_limit);
        replay.limit = usize::MAX;
        self.check.differs_on(self.witness, &module, &mut replay)
    }

    /// The module after so many runs of passes.
    fn replay(&self, passes: usize, rewrite_limit: Option<u64>) -> (Module, Replay<'a>) {
        let mut module = self.original.clone();
        let (outer, changes) = (self.observer, Vec::new());
        let mut replay = Replay { outer, limit: passes, done: 0, changes, last_rewrite: None };
        // Cutting a run short is a failure, and what the passes have to say has been said.
        let _ = self.pipeline.run(
            &mut module,
            Settings { rewrite_limit, ..self.settings },
            &mut replay,
        );
        (module, replay)
    }
}

/// The least number from `low` to `high` that passes `test`, given that `high` does.
fn first_of(mut low: u64, mut high: u64, test: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if test(middle) { high = middle } else { low = middle + 1 }
    }
    high
}

/// Counts the runs of passes, from 1, and ends the pipeline at `limit`.
struct Replay<'a> {
    outer: &'a dyn Observer,
    limit: usize,
    done: usize,
    /// The runs that changed the module.
    changes: Vec<(usize, &'static str)>,
    /// The run in which the limit on rewrites was reached, and the last rewrite.
    last_rewrite: Option<(usize, (&'static Rewrite, Location))>,
}

impl Observer for Replay<'_> {
    fn is_interrupted(&self) -> bool {
        self.done >= self.limit || self.outer.is_interrupted()
    }

    fn after_pass(&mut self, invocation: &Invocation, _: &Module, _: Op, result: &PassResult) {
        self.done += 1;
        if result.as_ref().is_ok_and(|outcome| outcome.is_changed()) {
            self.changes.push((self.done, invocation.pass.name));
        }
    }

    fn limit_reached(&mut self, rewrite: &'static Rewrite, location: Location) {
        self.last_rewrite.get_or_insert((self.done + 1, (rewrite, location)));
    }
}
