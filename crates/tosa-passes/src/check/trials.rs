//! The trials of one function.

use tosa_dialects::evaluate::Tensors;
use tosa_dialects::{OpExt, tosa};
use tosa_ir::{Diagnostic, OpRef};
use tosa_kernels::Error;

use super::function::Function;
use super::inputs::{Inputs, Parameter, Style};
use super::machine::Machine;
use super::shapes::{ShapeSearch, Shapes};
use super::trial::{Agreement, Trial};
use super::{Criteria, Verdict};
use crate::interpreter::Stop;

/// Unless a number of trials is given, every function gets the first, and cheap ones up to the second.
const TRIALS: (usize, usize) = (4, 64);
/// A function is cheap until its trials have taken this much of the interpreter's work.
const CHEAP_WORK: u64 = 1 << 20;
/// The search for sizes that a function accepts ends after this much work.
const MAX_SEARCH_WORK: u64 = 1 << 30;

pub(super) struct Trials<'a, 'm, 'o> {
    function: &'a Function<'m>,
    machine: &'a mut Machine<'m, 'o>,
    parameters: Vec<Parameter>,
    search: ShapeSearch,
    inputs: Inputs,
    /// The least and the most.
    trials: (usize, usize),
    /// Whether no trial has had results on the inputs that it drew first.
    needs_mild_inputs: bool,
    criteria: Criteria<'a>,
}

impl<'a, 'm, 'o> Trials<'a, 'm, 'o> {
    /// Compares the versions of `function` on the `given` inputs, or else on seeded ones.
    pub fn judge(
        function: &'a Function<'m>,
        given: Option<&Tensors>,
        machine: &'a mut Machine<'m, 'o>,
        criteria: Criteria<'a>,
    ) -> Result<(), Verdict> {
        let (parameters, seed) = (function.parameters()?, criteria.options.seed);
        let trials = match criteria.options.trials {
            _ if parameters.is_empty() || given.is_some() => (1, 1),
            Some(trials) => (trials, trials),
            None => TRIALS,
        };
        machine.start(function, trials.0);
        let search = ShapeSearch::new(function.versions.before, &parameters, seed);
        let (inputs, needs_mild_inputs) = (Inputs::new(seed, criteria.fast_math), true);
        let trials = Self {
            function,
            machine,
            parameters,
            search,
            inputs,
            trials,
            needs_mild_inputs,
            criteria,
        };
        match given {
            Some(inputs) => trials.on_given(inputs),
            None => trials.on_seeded(),
        }
    }

    fn on_given(mut self, inputs: &Tensors) -> Result<(), Verdict> {
        let mut pairs = self.parameters.iter().zip(inputs);
        if let Some(position) = pairs.position(|(parameter, input)| !parameter.takes(input.shape()))
        {
            let shape = inputs[position].shape();
            let why = format!("only one version takes the shape {shape:?} for argument {position}");
            return Err(self.function.cannot_judge(why).into());
        }
        let Agreement::Undefined(stop) = self.trial(inputs).compare_outputs()? else {
            return Ok(());
        };
        let when = "on the given inputs, ";
        if self
            .agrees_with_signed_pow(when, &stop, |trials| trials.trial(inputs).compare_outputs())?
        {
            return Ok(());
        }
        let last =
            if is_unpredictable(&stop) { self.trial(inputs).compare_last_values()? } else { None };
        self.report_end(when, &stop, last)
    }

    fn on_seeded(mut self) -> Result<(), Verdict> {
        let Agreement::Undefined(stop) = self.outputs()? else {
            // Mild inputs reach the end, but may leave much of the way untried.
            if self.needs_mild_inputs {
                self.last_values()?;
            }
            return Ok(());
        };
        if matches!(stop.error, Error::Invalid(_))
            && !self.parameters.iter().all(Parameter::is_static)
        {
            let error = self.function.stopped("with all sizes tried, ", &stop);
            return Err(error.with_help("--input-shape gives the arguments their sizes").into());
        }
        let when = "on every input tried, ";
        if self.agrees_with_signed_pow(when, &stop, Self::outputs)? {
            return Ok(());
        }
        let last = if is_unpredictable(&stop) { self.last_values()? } else { None };
        self.report_end(when, &stop, last)
    }

    /// A GELU cubes negative numbers with `pow`, in the first block of a transformer. With the value
    /// that back ends give that, `compare` covers the whole model, and not just the start.
    fn agrees_with_signed_pow(
        &mut self,
        when: &str,
        stop: &Stop<'m>,
        compare: impl FnOnce(&mut Self) -> Result<Agreement<'m>, Verdict>,
    ) -> Result<bool, Verdict> {
        if !is_unpredictable(stop) || !stop.op.is(&tosa::POW) {
            return Ok(false);
        }
        (self.machine.has_signed_pow, self.machine.work) = (true, 0);
        self.machine.has_signed_pow = matches!(compare(self)?, Agreement::Agrees);
        if self.machine.has_signed_pow {
            let Function { symbol, versions } = self.function;
            let message = format!(
                "compared {symbol} with the usual values for whole powers of negative numbers: {when}{}",
                versions.describe(stop)
            );
            self.machine
                .observer
                .diagnostic(Diagnostic::warning(versions.locate(stop.op), message));
        }
        Ok(self.machine.has_signed_pow)
    }

    /// The original has ended at `stop`. That is an error unless values agree as far as some `last` op.
    fn report_end(
        self,
        when: &str,
        stop: &Stop<'m>,
        last: Option<OpRef<'m>>,
    ) -> Result<(), Verdict> {
        let Function { symbol, versions } = self.function;
        let Some(last) = last else { return Err(self.function.stopped(when, stop).into()) };
        let message = format!(
            "compared only the last values that both versions define in {symbol}: {when}{}",
            versions.describe(stop)
        );
        let warning = Diagnostic::warning(versions.locate(stop.op), message);
        let note = match versions.other_file() {
            None => format!("the values agree as far as this '{}'", last.name()),
            Some(file) => format!("the values agree as far as a '{}' in {file}", last.name()),
        };
        self.machine.observer.diagnostic(warning.with_note(versions.locate(last), note));
        Ok(())
    }

    /// Compares results and variables. They agree if they do in every trial in which they are defined.
    fn outputs(&mut self) -> Result<Agreement<'m>, Verdict> {
        let (mut is_judged, mut failure) = (false, None::<Stop<'m>>);
        let mut trial = 0;
        while self.has_trial(trial)
            && let Some(shapes) = self.search.next()
        {
            let start = self.machine.ops_done;
            match self.outputs_with(trial, &shapes)? {
                Agreement::Agrees => is_judged = true,
                Agreement::Undefined(stop @ Stop { error: Error::Unpredictable(_), .. }) => {
                    failure = Some(stop);
                }
                Agreement::Undefined(stop @ Stop { error: Error::TooSlow, .. }) => {
                    failure = Some(stop);
                    if !is_judged {
                        break;
                    }
                }
                Agreement::Undefined(stop) => {
                    failure.get_or_insert(stop);
                    self.search.refuse(shapes, self.machine.ops_done - start);
                    if !is_judged && self.machine.work > MAX_SEARCH_WORK {
                        break;
                    }
                    continue;
                }
            }
            self.search.accept(shapes);
            trial += 1;
        }
        Ok(failure.filter(|_| !is_judged).map_or(Agreement::Agrees, Agreement::Undefined))
    }

    /// Inputs on which the original is unpredictable or endless say nothing, so milder ones follow.
    fn outputs_with(&mut self, trial: usize, shapes: &Shapes) -> Result<Agreement<'m>, Verdict> {
        let mut agreement = Agreement::Agrees;
        for (attempt, style) in self.inputs.styles(trial, &self.parameters).into_iter().enumerate()
        {
            let inputs = self.draw(shapes, style)?;
            agreement = self.trial(&inputs).compare_outputs()?;
            match agreement {
                Agreement::Agrees => {
                    self.needs_mild_inputs &= attempt > 0;
                    break;
                }
                Agreement::Undefined(Stop {
                    error: Error::Unpredictable(_) | Error::TooSlow,
                    ..
                }) => {}
                // A zero point or a shift may be an argument.
                Agreement::Undefined(_) if self.parameters.iter().all(Parameter::is_static) => {}
                Agreement::Undefined(_) => break,
            }
        }
        Ok(agreement)
    }

    /// Compares the last values that both versions define. Returns the op of the very last.
    fn last_values(&mut self) -> Result<Option<OpRef<'m>>, Verdict> {
        let (mut last_ops, mut trial) = (Vec::new(), 0);
        self.machine.work = 0;
        while self.has_trial(trial)
            && let Some(shapes) = self.search.next()
        {
            let styles = self.inputs.styles(0, &self.parameters);
            let inputs = self.draw(&shapes, styles[trial % styles.len()])?;
            last_ops.extend(self.trial(&inputs).compare_last_values()?);
            self.search.accept(shapes);
            trial += 1;
        }
        Ok(last_ops.into_iter().max_by_key(|op| op.location().offset()))
    }

    fn has_trial(&self, trial: usize) -> bool {
        let (least, most) = self.trials;
        trial < least || trial < most && self.machine.work <= CHEAP_WORK
    }

    fn draw(&mut self, shapes: &Shapes, style: Style) -> Result<Tensors, Verdict> {
        let inputs = self.inputs.draw(&self.parameters, shapes, style);
        inputs.map_err(|error| self.function.cannot_judge(error).into())
    }

    fn trial<'t>(&'t mut self, inputs: &'t Tensors) -> Trial<'t, 'm, 'o> {
        Trial { function: self.function, inputs, machine: self.machine, criteria: self.criteria }
    }
}

fn is_unpredictable(stop: &Stop<'_>) -> bool {
    matches!(stop.error, Error::Unpredictable(_))
}
