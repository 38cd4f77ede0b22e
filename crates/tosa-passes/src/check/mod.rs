//! `--check-values` and `--check-against`: run two versions of each function on the same inputs.
//!
//! `versions` pairs the functions. `trials` draws `shapes` and `inputs` for each `trial`, which runs
//! both on the `machine`. `compare` finds the elements that differ, and `perturb` excuses some of them.
//! `partial` is for functions that never reach their end, and `blame` names the pass at fault.

mod blame;
mod compare;
mod function;
mod inputs;
mod machine;
mod partial;
mod perturb;
mod shapes;
mod trial;
mod trials;
mod versions;

use foldhash::HashSet;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::symbol::is_public;
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Diagnostic, Module, Op, OpRef, ValueMap};

pub(crate) use self::blame::blame;
use self::function::Function;
use self::machine::Machine;
use self::trial::Trial;
use self::trials::Trials;
use self::versions::Versions;
use crate::{Arguments, Failure, Observer};

/// How values are checked.
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// The number of sets of inputs. By default it depends on the function's cost.
    pub trials: Option<usize>,
    pub seed: u64,
}

/// How far the run or the check of one function has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub function: &'a str,
    /// The ops that have run.
    pub done: u64,
    /// An estimate of all that will, as loops and retries are not known beforehand.
    pub total: u64,
}

/// A module as it was, to compare with what passes make of it.
pub struct ValueCheck<'a> {
    /// A copy of the root op, which is in no block.
    before: Op,
    criteria: Criteria<'a>,
}

/// How two versions are compared.
#[derive(Clone, Copy)]
struct Criteria<'a> {
    options: CheckOptions,
    fast_math: bool,
    /// Real inputs for one function, in place of seeded ones.
    arguments: Option<&'a Arguments>,
}

/// A value that differs.
pub(crate) struct Difference {
    error: Diagnostic,
    witness: Witness,
}

/// All that it takes to see a difference again.
struct Witness {
    /// The version before.
    function: Op,
    inputs: Tensors,
    /// Whether the last values that both versions define were compared, and not the results.
    is_partial: bool,
    has_signed_pow: bool,
}

/// Why a check failed.
pub(crate) enum Verdict {
    Differs(Box<Difference>),
    CannotJudge(Vec<Diagnostic>),
}

impl From<Diagnostic> for Verdict {
    fn from(error: Diagnostic) -> Self {
        Self::CannotJudge(vec![error])
    }
}

impl From<Verdict> for Failure {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Differs(difference) => difference.error.into(),
            Verdict::CannotJudge(errors) => errors.into(),
        }
    }
}

impl<'a> ValueCheck<'a> {
    /// Remembers the verified `module`. With `fast_math`, floats are finite and may round otherwise.
    pub fn new(module: &mut Module, options: CheckOptions, fast_math: bool) -> Self {
        let before = module.clone_op(module.root().id(), &mut ValueMap::default());
        Self { before, criteria: Criteria { options, fast_math, arguments: None } }
    }

    /// Checks one function on `arguments`, if they have any arrays.
    pub fn with_arguments(self, arguments: &'a Arguments) -> Self {
        Self { criteria: Criteria { arguments: Some(arguments), ..self.criteria }, ..self }
    }

    /// Fails with the first result that differs, and with each function that cannot be judged.
    pub fn run(&self, module: &Module, observer: &mut dyn Observer) -> Result<(), Failure> {
        Ok(self.judge(module, observer)?)
    }

    pub(crate) fn judge(
        &self,
        module: &Module,
        observer: &mut dyn Observer,
    ) -> Result<(), Verdict> {
        self.criteria.compare(self.versions(module), observer)
    }

    fn versions<'m>(&self, module: &'m Module) -> Versions<'m> {
        Versions { before: module.op(self.before), after: module.root() }
    }

    /// Whether `module`, a copy that other passes have run on, shows the difference too.
    fn differs_on(&self, witness: &Witness, module: &Module, observer: &mut dyn Observer) -> bool {
        let pairs = self.versions(module).pairs();
        let Some(&(before, Some(after))) = pairs.iter().find(|it| it.0.id() == witness.function)
        else {
            return false;
        };
        let (function, machine) = (&Function::new(before, after), &mut Machine::new(observer));
        machine.start(function, 1);
        machine.has_signed_pow = witness.has_signed_pow;
        let mut trial =
            Trial { function, inputs: &witness.inputs, machine, criteria: self.criteria };
        let verdict = match witness.is_partial {
            true => trial.compare_last_values().err(),
            false => trial.compare_outputs().err(),
        };
        matches!(verdict, Some(Verdict::Differs(_)))
    }
}

/// Fails unless each function of `module` computes what its counterpart in `other` does. Both are
/// verified. Diagnostics are about `module`, and inputs on which `other` is unpredictable say nothing.
pub fn check_against(
    module: &Module,
    other: &Module,
    options: CheckOptions,
    fast_math: bool,
    arguments: &Arguments,
    observer: &mut dyn Observer,
) -> Result<(), Failure> {
    let criteria = Criteria { options, fast_math, arguments: Some(arguments) };
    Ok(criteria.compare(Versions { before: other.root(), after: module.root() }, observer)?)
}

impl Criteria<'_> {
    fn compare(self, versions: Versions<'_>, observer: &mut dyn Observer) -> Result<(), Verdict> {
        let given = match self.arguments.filter(|arguments| !arguments.arrays.is_empty()) {
            Some(arguments) => {
                let function = arguments.function(versions.local())?;
                Some((function, arguments.bind(function)?))
            }
            None => None,
        };
        let machine = &mut Machine::new(observer);
        // A private function that is gone or cannot run alone is checked through its callers.
        let (mut unjudged, mut called) = (Vec::new(), HashSet::default());
        let (mut is_any_judged, mut is_given_used) = (false, given.is_none());
        for (before, after) in versions.pairs() {
            let Some(after) = after else {
                if is_public(before) && before.parent() == Some(versions.before) {
                    return Err(versions.lost(before).into());
                }
                continue;
            };
            let function = &Function::new(before, after);
            let inputs = given.as_ref().filter(|given| given.0 == function.versions.local());
            is_given_used |= inputs.is_some();
            match Trials::judge(function, inputs.map(|given| &given.1), machine, self) {
                Ok(()) => {
                    is_any_judged = true;
                    called.extend(machine.symbols_used.drain());
                }
                Err(Verdict::CannotJudge(errors))
                    if inputs.is_none() && !machine.observer.is_interrupted() =>
                {
                    unjudged.push((before, errors));
                }
                Err(verdict) => return Err(verdict),
            }
        }
        unjudged.retain(|(function, _)| is_public(*function) || !called.contains(&function.id()));
        if !unjudged.is_empty() {
            return Err(Verdict::CannotJudge(unjudged.into_iter().flat_map(|it| it.1).collect()));
        }
        let computes = |op: &OpRef<'_>| evaluate::can_evaluate(*op) && !op.has(Trait::Constant);
        let (op, problem) = match (given, versions.local().walk().find(computes)) {
            (Some((function, _)), _) if !is_given_used => {
                (function, "the function for the inputs is not")
            }
            (_, Some(op)) if !is_any_judged => (op, "no function is"),
            _ => return Ok(()),
        };
        let message = format!("cannot check the values: {problem} in both versions");
        Err(Diagnostic::error(op.location(), message).into())
    }
}
