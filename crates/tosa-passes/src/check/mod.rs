//! `--check-values`: runs each function before and after a pipeline, on the same seeded inputs.

mod compare;
mod functions;
mod inputs;
mod machine;
mod partial;
mod perturb;
mod shapes;
mod trial;

use foldhash::{HashMap, HashSet};
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Diagnostic, Module, Op, OpRef, ValueMap};
use tosa_kernels::Error;

use self::functions::{Function, functions, is_public, symbol};
use self::inputs::{Inputs, Parameter, Style};
use self::machine::Machine;
use self::shapes::{ShapeSearch, Shapes};
use self::trial::{Agreement, Trial};
use crate::interpreter::Stop;
use crate::{Failure, Observer};

/// Unless a number of trials is given, every function gets the first, and cheap ones up to the second.
const TRIALS: (usize, usize) = (4, 64);
/// A function is cheap until its trials have taken this much of the interpreter's work.
const CHEAP_WORK: u64 = 1 << 20;
/// The search for sizes that a function accepts ends after this much work.
const MAX_SEARCH_WORK: u64 = 1 << 30;

/// How values are checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// The number of sets of inputs. By default it depends on the function's cost.
    pub trials: Option<usize>,
    pub seed: u64,
}

/// How far the check of one function has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub function: &'a str,
    /// The ops that have run.
    pub done: u64,
    /// An estimate of all that will, as loops and retries are not known beforehand.
    pub total: u64,
}

/// A module as it was, to compare with what passes make of it.
pub struct ValueCheck {
    /// A copy of the root op, which is in no block.
    before: Op,
    options: CheckOptions,
    fast_math: bool,
}

/// Why the trials of a function ended early.
enum Verdict {
    Differs(Diagnostic),
    CannotJudge(Diagnostic),
}

impl ValueCheck {
    /// Remembers the verified `module`. With `fast_math`, floats are finite and may round otherwise.
    pub fn new(module: &mut Module, options: CheckOptions, fast_math: bool) -> Self {
        let before = module.clone_op(module.root().id(), &mut ValueMap::default());
        Self { before, options, fast_math }
    }

    /// Fails with the first result that differs, and with each function that cannot be judged.
    pub fn run(&self, module: &Module, observer: &mut dyn Observer) -> Result<(), Failure> {
        let (before, after) = (module.op(self.before), module.root());
        let mut machine = Machine::new(observer);
        let survivors: HashMap<_, _> = functions(after).into_iter().collect();
        // A private function that is gone or cannot run alone is checked through its callers.
        let (mut unjudged, mut called) = (Vec::new(), HashSet::default());
        let mut is_any_judged = false;
        for (path, original) in functions(before) {
            let Some(&survivor) = survivors.get(&path) else {
                if is_public(original) && original.parent() == Some(before) {
                    let message = format!("the passes remove {}", symbol(original));
                    return Err(Diagnostic::error(original.location(), message).into());
                }
                continue;
            };
            match self.check_function(&Function::new(original, survivor), &mut machine) {
                Ok(()) => {
                    is_any_judged = true;
                    called.extend(machine.symbols_used.drain());
                }
                Err(Verdict::CannotJudge(error)) => unjudged.push((original, error)),
                Err(Verdict::Differs(error)) => return Err(error.into()),
            }
        }
        unjudged.retain(|(function, _)| is_public(*function) || !called.contains(&function.id()));
        if !unjudged.is_empty() {
            return Err(Failure(unjudged.into_iter().map(|(_, error)| error).collect()));
        }
        let computes = |op: &OpRef<'_>| evaluate::can_evaluate(*op) && !op.has(Trait::Constant);
        match before.walk().find(computes) {
            Some(op) if !is_any_judged => {
                let message = "cannot check the values: no function is there both before and after";
                Err(Diagnostic::error(op.location(), message).into())
            }
            _ => Ok(()),
        }
    }

    fn check_function<'m>(
        &self,
        function: &Function<'m>,
        machine: &mut Machine<'m, '_>,
    ) -> Result<(), Verdict> {
        let parameters = function.parameters().map_err(Verdict::CannotJudge)?;
        let trials = match self.options.trials {
            _ if parameters.is_empty() => (1, 1),
            Some(trials) => (trials, trials),
            None => TRIALS,
        };
        machine.start(function, trials.0);
        let CheckOptions { seed, .. } = self.options;
        let mut check = FunctionCheck {
            search: ShapeSearch::new(function.before, &parameters, seed),
            inputs: Inputs::new(seed, self.fast_math),
            fast_math: self.fast_math,
            seed,
            function,
            machine,
            parameters,
            trials,
            needs_mild_inputs: true,
        };
        let Agreement::Undefined(stop) = check.outputs()? else {
            // Mild inputs reach the end, but may leave much of the way untried.
            if check.needs_mild_inputs {
                check.last_values()?;
            }
            return Ok(());
        };
        if let Error::Unpredictable(_) = stop.error
            && let Some(last) = check.last_values()?
        {
            let message = format!(
                "compared only the last values that both versions define in {}: on every input \
                 tried, {stop}",
                function.symbol
            );
            let note = format!("the values agree as far as this '{}'", last.name());
            let warning = Diagnostic::warning(stop.op.location(), message);
            machine.observer.diagnostic(warning.with_note(last.location(), note));
            return Ok(());
        }
        let is_dynamic = !check.parameters.iter().all(Parameter::is_static);
        Err(Verdict::CannotJudge(match stop.error {
            Error::Invalid(_) if is_dynamic => function
                .stopped("with all sizes tried, ", &stop)
                .with_help("--input-shape gives the arguments their sizes"),
            _ => function.stopped("on every input tried, ", &stop),
        }))
    }
}

/// The trials of one function.
struct FunctionCheck<'a, 'm, 'o> {
    function: &'a Function<'m>,
    machine: &'a mut Machine<'m, 'o>,
    parameters: Vec<Parameter>,
    search: ShapeSearch,
    inputs: Inputs,
    /// The least and the most.
    trials: (usize, usize),
    /// Whether no trial has had results on the inputs that it drew first.
    needs_mild_inputs: bool,
    fast_math: bool,
    seed: u64,
}

impl<'m, 'o> FunctionCheck<'_, 'm, 'o> {
    /// Compares results and variables. They agree if they do in every trial in which they are defined.
    fn outputs(&mut self) -> Result<Agreement<'m>, Verdict> {
        let (mut is_judged, mut failure) = (false, None::<Stop<'m>>);
        let mut trial = 0;
        while self.has_trial(trial)
            && let Some(shapes) = self.search.next()
        {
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
                    self.search.refuse();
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
        inputs.map_err(|error| Verdict::CannotJudge(self.function.cannot_judge(error)))
    }

    fn trial<'t>(&'t mut self, inputs: &'t Tensors) -> Trial<'t, 'm, 'o> {
        let Self { function, fast_math, seed, .. } = *self;
        Trial { function, inputs, machine: self.machine, fast_math, seed }
    }
}
