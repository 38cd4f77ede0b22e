//! Runs the functions under check, and keeps what their runs can share.

use foldhash::{HashMap, HashSet};
use tosa_dialects::evaluate::{self, Call, Tensors};
use tosa_dialects::{OpExt, Trait, ValueExt, func, tosa};
use tosa_ir::{Module, Op, OpRef, Value, ValueRef};
use tosa_kernels::{BinaryOp, Budget, ElementType, Error, Tensor, binary};

use super::Progress;
use super::function::Function;
use super::partial::Trace;
use super::perturb::Noise;
use crate::Observer;
use crate::interpreter::{Host, Interpreter, Scope, Stop, UNDEFINED};

/// One run ends after this much of the interpreter's work, which is some seconds of an endless loop.
const MAX_WORK: u64 = 1 << 32;
/// It also ends when loops and calls have added this many ops.
const MAX_OPS: u64 = 1 << 17;

/// How a run treats what the specification leaves open.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Reading {
    #[default]
    Literal,
    /// Every zero is positive. With `finite`, an infinite or NaN result is unpredictable.
    Lenient { finite: bool },
}

impl Reading {
    fn apply(self, tensor: &mut Tensor) -> Result<(), Error> {
        let (Self::Lenient { finite }, ElementType::Float(_)) = (self, tensor.element()) else {
            return Ok(());
        };
        if finite && !tensor.is_finite() {
            return Err(Error::unpredictable("--fast-math assumes that floats are finite"));
        }
        if tensor.element() != ElementType::SCALE {
            let zero = Tensor::splat_of_bits(tensor.element(), &[], 0)?;
            *tensor = binary(BinaryOp::Add, tensor, &zero, Budget::DEFAULT)?.compacted();
        }
        Ok(())
    }
}

/// Everything that a function gives its caller, each with a description such as `result 0`.
pub(super) type Outputs = Vec<(String, Tensor)>;

/// How one run goes.
#[derive(Default)]
pub(super) struct Mode<'a, 'm> {
    pub reading: Reading,
    pub noise: Option<&'a mut Noise>,
    /// If there are any, the run goes on past unpredictable ops, and these are its outputs.
    pub probes: &'a [(String, ValueRef<'m>)],
}

pub(super) struct Machine<'m, 'o> {
    pub observer: &'o mut dyn Observer,
    /// The work of all runs of the current function.
    pub work: u64,
    /// Whether those runs give whole powers of negative numbers their usual value.
    pub has_signed_pow: bool,
    /// The functions and variables that those runs have referred to.
    pub symbols_used: HashSet<Op>,
    /// The module of the version before, which those belong to.
    original: *const Module,
    scope: Scope<'m>,
    function: String,
    /// The ops that the runs of the current function have reached.
    pub ops_done: u64,
    ops_expected: u64,
}

impl<'m, 'o> Machine<'m, 'o> {
    pub fn new(observer: &'o mut dyn Observer) -> Self {
        Self {
            observer,
            work: 0,
            has_signed_pow: false,
            symbols_used: HashSet::default(),
            original: std::ptr::null(),
            scope: Scope::for_many_runs(),
            function: String::new(),
            ops_done: 0,
            ops_expected: 0,
        }
    }

    /// Begins the check of a function.
    pub fn start(&mut self, function: &Function<'_>, trials: usize) {
        let ops = [function.versions.before, function.versions.after]
            .into_iter()
            .flat_map(|function| function.walk().skip(1))
            .filter(|op| !op.has(Trait::Constant));
        self.ops_expected = (ops.count() as u64).saturating_mul(trials as u64);
        (self.work, self.ops_done, self.has_signed_pow) = (0, 0, false);
        self.function.clone_from(&function.symbol);
        self.original = function.versions.before.module();
        self.scope.forget_constants();
        self.symbols_used.clear();
    }

    pub fn run(
        &mut self,
        function: OpRef<'m>,
        inputs: &Tensors,
        mode: Mode<'_, 'm>,
    ) -> Result<Outputs, Stop<'m>> {
        let probes = mode.probes;
        let mut run = Run::new(self, mode);
        let outputs = run.call(function, inputs);
        if probes.is_empty() {
            return outputs;
        }
        let failure = run.failure.or(outputs.err());
        let output = |(name, value): &(String, ValueRef<'m>)| {
            let tensor = match run.probed.get(&value.id()) {
                Some(Some(tensor)) => Ok(tensor.clone()),
                _ if value.is_constant() => run.constant(*value),
                _ => Err(UNDEFINED),
            };
            let tensor = tensor.map_err(|error| failure.unwrap_or(Stop { op: function, error }))?;
            Ok((name.clone(), tensor))
        };
        probes.iter().map(output).collect()
    }

    /// Runs as much of `function` as is predictable.
    pub fn trace(&mut self, function: OpRef<'m>, inputs: &Tensors) -> Result<Trace<'m>, Stop<'m>> {
        let mut run = Run { trace: Some(Trace::default()), ..Run::new(self, Mode::default()) };
        match run.call(function, inputs) {
            Err(stop) if !is_skippable(&stop) => Err(stop),
            _ => Ok(run.trace.unwrap_or_default()),
        }
    }
}

fn is_skippable(stop: &Stop<'_>) -> bool {
    matches!(stop.error, Error::Unpredictable(_) | UNDEFINED)
}

/// The state of one run.
struct Run<'a, 'b, 'm, 'o> {
    machine: &'a mut Machine<'m, 'o>,
    mode: Mode<'b, 'm>,
    /// The value of the machine's `ops_done` at which the run counts as endless.
    ops_limit: u64,
    trace: Option<Trace<'m>>,
    probed: HashMap<Value, Option<Tensor>>,
    /// The first op that was skipped.
    failure: Option<Stop<'m>>,
    /// Whether a skipped op might have written a variable, so that none can be read.
    has_lost_write: bool,
}

impl<'a, 'b, 'm, 'o> Run<'a, 'b, 'm, 'o> {
    fn new(machine: &'a mut Machine<'m, 'o>, mode: Mode<'b, 'm>) -> Self {
        let ops_limit =
            machine.ops_done.saturating_add(machine.ops_expected).saturating_add(MAX_OPS);
        let probed = mode.probes.iter().map(|(_, value)| (value.id(), None)).collect();
        Self { machine, mode, ops_limit, trace: None, probed, failure: None, has_lost_write: false }
    }

    fn call(&mut self, function: OpRef<'m>, inputs: &Tensors) -> Result<Outputs, Stop<'m>> {
        let parameters = func::arguments(function);
        let argument = |(input, parameter): (&Tensor, ValueRef<'_>)| {
            // A pass may have changed the signedness of an argument.
            let mut argument = input.bitcast(evaluate::element_type(parameter.ty())?)?;
            if let Some(noise) = &mut self.mode.noise {
                noise.perturb_argument(&mut argument);
            }
            self.mode.reading.apply(&mut argument).map(|()| argument)
        };
        let arguments = inputs.iter().zip(parameters).map(argument).collect::<Result<Tensors, _>>();
        let arguments = arguments.map_err(|error| Stop { op: function, error })?;

        let mut interpreter = Interpreter::new(self, Budget::DEFAULT, MAX_WORK);
        let results = interpreter.call(function, arguments);
        let Interpreter { work, variables, .. } = interpreter;
        self.machine.work += work;
        let results = results?
            .into_iter()
            .enumerate()
            .map(|(position, tensor)| (format!("result {position}"), tensor));
        let variables =
            variables.into_iter().map(|(name, tensor)| (format!("variable {name:?}"), tensor));
        Ok(results.chain(variables).collect())
    }
}

impl<'m> Host<'m> for Run<'_, '_, 'm, '_> {
    fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error> {
        self.machine.scope.constant(value)
    }

    fn symbol(&mut self, user: OpRef<'m>, name: &str) -> Option<OpRef<'m>> {
        let symbol = self.machine.scope.symbol(user, name)?;
        if std::ptr::eq(symbol.module(), self.machine.original) {
            self.machine.symbols_used.insert(symbol.id());
        }
        Some(symbol)
    }

    fn reached(&mut self, op: OpRef<'m>) -> Result<(), Error> {
        let machine = &mut *self.machine;
        machine.ops_done += 1;
        if machine.ops_done > self.ops_limit || machine.observer.is_interrupted() {
            return Err(Error::TooSlow);
        }
        let (done, total) = (machine.ops_done, machine.ops_expected.max(machine.ops_done));
        machine.observer.progress(Progress { function: &machine.function, done, total });
        if let Some(trace) = &mut self.trace {
            trace.reach(op);
        }
        if self.has_lost_write && op.is(&tosa::VARIABLE_READ) {
            return Err(UNDEFINED);
        }
        Ok(())
    }

    fn evaluate(&mut self, call: &Call<'_>) -> Result<Tensors, Error> {
        let mut results = match call.operands {
            [base, exponent] if self.machine.has_signed_pow && call.op.is(&tosa::POW) => {
                Tensors::from_iter([binary(BinaryOp::SignedPow, base, exponent, call.budget)?])
            }
            _ => evaluate::evaluate(call.op, call.operands, call.budget)?,
        };
        for result in &mut results {
            if let Some(noise) = &mut self.mode.noise {
                noise.perturb_result(call, result);
            }
            self.mode.reading.apply(result)?;
        }
        Ok(results)
    }

    fn defined(&mut self, value: ValueRef<'m>, tensor: &Tensor) {
        if let Some(trace) = &mut self.trace {
            trace.define(value, tensor);
        }
        if let Some(probe) = self.probed.get_mut(&value.id()) {
            *probe = Some(tensor.clone());
        }
    }

    fn skips(&mut self, op: OpRef<'m>, stop: &Stop<'m>) -> bool {
        if !is_skippable(stop) || self.trace.is_none() && self.probed.is_empty() {
            return false;
        }
        self.failure.get_or_insert(*stop);
        self.has_lost_write |= op.walk().any(|op| op.is_any(&[&tosa::VARIABLE_WRITE, &func::CALL]));
        if let Some(trace) = &mut self.trace {
            trace.skip(op);
        }
        true
    }
}
