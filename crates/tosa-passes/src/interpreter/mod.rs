//! Runs ops on tensors: control flow, calls and variables here, and all else by the op's evaluator.

mod scope;

use std::collections::BTreeMap;
use std::fmt;

use foldhash::HashMap;
use tosa_dialects::def::Branching;
use tosa_dialects::evaluate::{self, Call, Tensors};
use tosa_dialects::{OpExt, Trait, ValueExt, func, tosa};
use tosa_ir::{AttrRef, BlockRef, OpRef, Value, ValueRef};
use tosa_kernels::{Budget, Error, Tensor};

pub(crate) use scope::Scope;

/// The work that an op counts for, beside one unit for each element that it stores.
const OP_WORK: u64 = 256;

/// Regions and calls nest no deeper than this.
const MAX_DEPTH: usize = 200;

/// The error of an op whose operand has no value.
pub(crate) const UNDEFINED: Error = Error::Unsupported("a value that is not constant");

/// The op at which a run ended, and why.
#[derive(Clone, Copy)]
pub(crate) struct Stop<'m> {
    pub op: OpRef<'m>,
    pub error: Error,
}

impl fmt::Display for Stop<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "in '{}', {}", self.op.name().escape_debug(), self.error)?;
        let Some(position) = self.error.position() else { return Ok(()) };
        let of = if position.is_in_indices { " of the indices" } else { "" };
        write!(formatter, " at element {:?}{of}", position.coordinates())
    }
}

/// What a run needs from its surroundings.
pub(crate) trait Host<'m> {
    /// The tensor of a value that a constant op defines.
    fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error>;

    /// The function or variable that `user` refers to. Without one, the run stops.
    fn symbol(&mut self, _user: OpRef<'m>, _name: &str) -> Option<OpRef<'m>> {
        None
    }

    /// Called before each op.
    fn reached(&mut self, _op: OpRef<'m>) -> Result<(), Error> {
        Ok(())
    }

    /// The results of an op that has a kernel.
    fn evaluate(&mut self, call: &Call<'_>) -> Result<Tensors, Error> {
        evaluate::evaluate(call.op, call.operands, call.budget)
    }

    /// Sees each result and block argument as it gets its value.
    fn defined(&mut self, _value: ValueRef<'m>, _tensor: &Tensor) {}

    /// Whether the run goes on without the results of `op`, which has failed.
    fn skips(&mut self, _op: OpRef<'m>, _stop: &Stop<'m>) -> bool {
        false
    }
}

pub(crate) struct Interpreter<'m, 'h> {
    host: &'h mut dyn Host<'m>,
    budget: Budget,
    max_work: u64,
    depth: usize,
    /// A measure of what the run has done so far, which is the same on every machine.
    pub work: u64,
    /// The variables that the run has written, by name.
    pub variables: BTreeMap<&'m str, Tensor>,
}

/// The values of one function call, each with the number of uses that it must still serve.
#[derive(Default)]
struct Frame(HashMap<Value, (Tensor, usize)>);

impl Frame {
    fn define<'m>(
        &mut self,
        values: impl Iterator<Item = ValueRef<'m>>,
        tensors: Tensors,
        host: &mut dyn Host<'m>,
    ) {
        for (value, tensor) in values.zip(tensors).filter(|(value, _)| value.has_uses()) {
            host.defined(value, &tensor);
            // A use in a nested region may run any number of times.
            let is_local = value.users().all(|user| user.block() == value.block());
            self.0.insert(
                value.id(),
                (tensor, if is_local { value.uses().count() } else { usize::MAX }),
            );
        }
    }

    /// Serves one use. The last frees the tensor.
    fn take(&mut self, value: Value) -> Option<Tensor> {
        let (tensor, uses) = self.0.get_mut(&value)?;
        *uses -= 1;
        if *uses > 0 {
            Some(tensor.clone())
        } else {
            self.0.remove(&value).map(|(tensor, _)| tensor)
        }
    }
}

impl<'m, 'h> Interpreter<'m, 'h> {
    /// `budget` is for each op, and `max_work` for the whole run.
    pub fn new(host: &'h mut dyn Host<'m>, budget: Budget, max_work: u64) -> Self {
        Self { host, budget, max_work, depth: 0, work: 0, variables: BTreeMap::new() }
    }

    /// The results of a function.
    pub fn call(&mut self, function: OpRef<'m>, arguments: Tensors) -> Result<Tensors, Stop<'m>> {
        self.region(function, 0, arguments, &mut Frame::default())
    }

    /// The results of an op whose operands, and whatever its regions capture, are constants.
    pub fn run(&mut self, op: OpRef<'m>) -> Result<Tensors, Stop<'m>> {
        self.op(op, &mut Frame::default())
    }

    fn region(
        &mut self,
        owner: OpRef<'m>,
        index: usize,
        arguments: Tensors,
        frame: &mut Frame,
    ) -> Result<Tensors, Stop<'m>> {
        let stop = |what| Stop { op: owner, error: Error::Unsupported(what) };
        let block = owner.region(index).entry().ok_or(stop("a function without a body"))?;
        if self.depth == MAX_DEPTH {
            return Err(stop("calls and regions nested so deeply"));
        }
        frame.define(block.arguments(), arguments, self.host);
        self.depth += 1;
        let results = self.block(block, frame);
        self.depth -= 1;
        results?.ok_or(stop("a region without a terminator"))
    }

    fn block(
        &mut self,
        block: BlockRef<'m>,
        frame: &mut Frame,
    ) -> Result<Option<Tensors>, Stop<'m>> {
        for op in block.ops().filter(|op| !op.has(Trait::Constant) && !op.has(Trait::Symbol)) {
            let is_last = op.has(Trait::Terminator);
            match self.op(op, frame) {
                Ok(results) if is_last => return Ok(Some(results)),
                Ok(results) => frame.define(op.results(), results, self.host),
                Err(stop) if self.host.skips(op, &stop) && !is_last => {
                    // An earlier trip of a loop may have defined them.
                    op.results().for_each(|result| drop(frame.0.remove(&result.id())));
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(None)
    }

    fn op(&mut self, op: OpRef<'m>, frame: &mut Frame) -> Result<Tensors, Stop<'m>> {
        let stop = |error| Stop { op, error };
        if self.work > self.max_work {
            return Err(stop(Error::TooSlow));
        }
        self.host.reached(op).map_err(stop)?;
        let operand = |value: ValueRef<'m>| match frame.take(value.id()) {
            Some(tensor) => Ok(tensor),
            None if value.constant().is_some() => self.host.constant(value),
            None => Err(UNDEFINED),
        };
        let mut operands: Tensors =
            op.operands().map(operand).collect::<Result<_, _>>().map_err(stop)?;

        let results = if op.has(Trait::Terminator) {
            operands
        } else if let Some(choice @ Branching::Choice { .. }) = op.branching() {
            let branch = choice.entry(holds(&operands.remove(0)).map_err(stop)?);
            self.region(op, branch, operands, frame)?
        } else if let Some(Branching::Loop { test, body }) = op.branching() {
            while holds(&self.region(op, test, operands.clone(), frame)?[0]).map_err(stop)? {
                operands = self.region(op, body, operands, frame)?;
            }
            operands
        } else if op.is(&func::CALL) {
            let callee =
                self.symbol(op, op.attr("callee").and_then(AttrRef::as_symbol)).map_err(stop)?;
            self.call(callee, operands)?
        } else if let Some(name) = tosa::accessed_variable(op) {
            self.access_variable(op, name, operands.pop()).map_err(stop)?
        } else {
            let call = Call { op, operands: &operands, budget: self.budget };
            self.host.evaluate(&call).map_err(stop)?
        };
        self.work += OP_WORK;
        if evaluate::can_evaluate(op) {
            self.work += results
                .iter()
                .filter(|result| !result.is_splat())
                .map(|result| result.len() as u64)
                .sum::<u64>();
        }
        Ok(results)
    }

    fn symbol(&mut self, user: OpRef<'m>, name: Option<&str>) -> Result<OpRef<'m>, Error> {
        name.and_then(|name| self.host.symbol(user, name)).ok_or(Error::Unsupported("this symbol"))
    }

    /// Writes `value`, or else reads.
    fn access_variable(
        &mut self,
        op: OpRef<'m>,
        name: AttrRef<'m>,
        value: Option<Tensor>,
    ) -> Result<Tensors, Error> {
        let name = name.as_str().unwrap_or_default();
        let variable = self.symbol(op, Some(name))?;
        if let Some(value) = value {
            self.variables.insert(name, value);
            return Ok(Tensors::new());
        }
        let value = match self.variables.get(name) {
            Some(value) => value.clone(),
            None => {
                let initial = variable.attr("initial_value");
                let initial = initial
                    .ok_or(Error::unpredictable("a variable is read before it is written"))?;
                evaluate::to_tensor(initial, op.result(0).ty())?
            }
        };
        Ok([value].into_iter().collect())
    }
}

/// The value of a condition.
pub(crate) fn holds(condition: &Tensor) -> Result<bool, Error> {
    let value = condition.integer_at(0).filter(|_| condition.len() == 1);
    value.map(|value| value != 0).ok_or(Error::Invalid("the condition is not one boolean"))
}
