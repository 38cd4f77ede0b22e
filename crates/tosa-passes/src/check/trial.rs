//! One trial: both versions of a function on one set of inputs.

use tosa_dialects::evaluate::Tensors;
use tosa_ir::{Diagnostic, OpRef, ValueRef};
use tosa_kernels::Error;

use super::compare::{Mismatches, excerpt};
use super::function::Function;
use super::machine::{Machine, Mode, Outputs, Reading};
use super::partial::Frontier;
use super::perturb::Noise;
use super::versions::Version;
use super::{Criteria, Difference, Verdict, Witness};
use crate::interpreter::Stop;

/// The most perturbed runs of each version. An element that rounding errors can move stays where it
/// is in at most half of them.
const MAX_PERTURBED_RUNS: usize = 24;
/// A difference in more elements than this stands once perturbed runs cease to excuse them.
const MANY_ELEMENTS: usize = 64;
/// The most arguments that a message shows.
const MAX_ARGUMENTS_SHOWN: usize = 8;

/// How a trial ended, if the versions do not differ.
pub(super) enum Agreement<'m> {
    Agrees,
    /// The original has no results on these inputs, so they say nothing.
    Undefined(Stop<'m>),
}

pub(super) struct Trial<'a, 'm, 'o> {
    pub function: &'a Function<'m>,
    pub inputs: &'a Tensors,
    pub machine: &'a mut Machine<'m, 'o>,
    pub criteria: Criteria<'a>,
}

/// The values to compare in place of the outputs, before and after.
type Probes<'m> = [Vec<(String, ValueRef<'m>)>; 2];

impl<'m> Trial<'_, 'm, '_> {
    pub fn compare_outputs(&mut self) -> Result<Agreement<'m>, Verdict> {
        self.compare(&Probes::default())
    }

    /// Compares the last values that both versions define. Returns the op of the very last.
    pub fn compare_last_values(&mut self) -> Result<Option<OpRef<'m>>, Verdict> {
        let versions = [self.function.versions.before, self.function.versions.after];
        let ([Ok(before), Ok(after)], [Some(old_return), Some(new_return)]) = (
            versions.map(|version| self.machine.trace(version, self.inputs)),
            versions.map(|version| version.region(0).entry()?.last_op()),
        ) else {
            return Ok(None);
        };
        let frontier = Frontier::between(&before, &after, [old_return, new_return]);
        let name = |value: ValueRef<'_>| match old_return.operands().position(|own| own == value) {
            Some(position) => format!("result {position}"),
            None => format!("the result of '{}'", value.defining_op().map_or("", OpRef::name)),
        };
        let probes = [0, 1].map(|side| {
            frontier.pairs.iter().map(|pair| (name(pair[0]), pair[side])).collect::<Vec<_>>()
        });
        let agrees =
            frontier.pairs.is_empty() || matches!(self.compare(&probes)?, Agreement::Agrees);
        Ok(frontier.last_op().filter(|_| agrees))
    }

    /// A difference counts only if it remains without what the specification leaves open.
    fn compare(&mut self, probes: &Probes<'m>) -> Result<Agreement<'m>, Verdict> {
        let mut difference = None;
        for reading in [Reading::Literal, Reading::Lenient { finite: self.criteria.fast_math }] {
            let before = match self.run(Version::Before, reading, probes, None) {
                Ok(outputs) => outputs,
                Err(stop @ Stop { error: Error::Unsupported(_), .. }) => {
                    return Err(self.function.stopped("", &stop).into());
                }
                Err(stop) => return Ok(Agreement::Undefined(stop)),
            };
            let found = match self.run(Version::After, reading, probes, None) {
                Ok(after) => match self.unexcused(before, after, reading, probes) {
                    Some(text) => self.function.differs(text),
                    None => return Ok(Agreement::Agrees),
                },
                Err(stop @ Stop { error: Error::Unpredictable(_) | Error::Invalid(_), .. }) => {
                    if let Some(stop) = self.may_be_unpredictable(reading, probes) {
                        return Ok(Agreement::Undefined(stop));
                    }
                    let [before, after] = self.function.versions.words();
                    let problem = format!("it has results {before}, but none {after}");
                    self.function.differs(problem).with_note(stop.op.location(), stop)
                }
                Err(stop) => {
                    let is_rewritten = self.function.versions.other_file().is_none();
                    let when = if is_rewritten { "after the passes, " } else { "" };
                    return Err(self.function.stopped(when, &stop).into());
                }
            };
            difference.get_or_insert(found);
        }
        let Some(error) = difference else { return Ok(Agreement::Agrees) };
        let witness = Witness {
            function: self.function.versions.before.id(),
            inputs: self.inputs.clone(),
            is_partial: !probes[0].is_empty(),
            has_signed_pow: self.machine.has_signed_pow,
        };
        Err(Verdict::Differs(Box::new(Difference { error: self.with_inputs(error), witness })))
    }

    /// Describes the first difference that the error bounds of the ops do not explain.
    fn unexcused(
        &mut self,
        before: Outputs,
        after: Outputs,
        reading: Reading,
        probes: &Probes<'m>,
    ) -> Option<String> {
        let mut mismatches = match Mismatches::between(
            before,
            after,
            self.criteria.fast_math,
            self.function.versions.words(),
        ) {
            Ok(mismatches) => mismatches,
            Err(text) => return Some(text),
        };
        let noise = &mut Noise::new(self.criteria.options.seed, self.criteria.fast_math);
        for _ in 0..MAX_PERTURBED_RUNS {
            let open = mismatches.len();
            for version in [Version::Before, Version::After] {
                if mismatches.len() > 0
                    && let Ok(perturbed) = self.run(version, reading, probes, Some(noise))
                {
                    mismatches.excuse(&perturbed, version == Version::After);
                }
            }
            let left = mismatches.len();
            if left == 0 || left > MANY_ELEMENTS && left > open - open / 16 {
                break;
            }
        }
        mismatches.first()
    }

    /// Where rounding errors alone make the original unpredictable, if they do.
    fn may_be_unpredictable(&mut self, reading: Reading, probes: &Probes<'m>) -> Option<Stop<'m>> {
        let noise = &mut Noise::new(self.criteria.options.seed, self.criteria.fast_math);
        (0..MAX_PERTURBED_RUNS)
            .find_map(|_| self.run(Version::Before, reading, probes, Some(noise)).err())
    }

    fn run(
        &mut self,
        version: Version,
        reading: Reading,
        probes: &Probes<'m>,
        noise: Option<&mut Noise>,
    ) -> Result<Outputs, Stop<'m>> {
        let mode = Mode { reading, noise, probes: &probes[version as usize] };
        self.machine.run(self.function.versions.get(version), self.inputs, mode)
    }

    fn with_inputs(&self, error: Diagnostic) -> Diagnostic {
        let inputs = self.inputs.iter().enumerate().take(MAX_ARGUMENTS_SHOWN);
        inputs.fold(error, |error, (position, tensor)| {
            let (shape, elements) = (tensor.shape(), excerpt(tensor));
            let note = format!("argument {position} is {elements}, of shape {shape:?}");
            error.with_note(self.function.versions.local().location(), note)
        })
    }
}
