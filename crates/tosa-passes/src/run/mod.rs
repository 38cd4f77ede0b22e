//! `--run`: the results of one function on the user's inputs.

mod arguments;

use foldhash::HashSet;
use tosa_dialects::evaluate::{self, Call, Tensors};
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{Diagnostic, Module, OpRef, ValueRef};
use tosa_kernels::{Budget, Error, Position, Tensor};

pub use self::arguments::Arguments;
use crate::interpreter::{Host, Interpreter, Scope};
use crate::symbols::functions::spelled_name;
use crate::{Observer, Progress};

/// For one op: 4 GiB, and about a minute of arithmetic.
const BUDGET: Budget = Budget { bytes: u32::MAX as usize, steps: 1 << 40 };
/// A run counts as endless once loops and calls have added this many ops,
const MAX_OPS: u64 = 1 << 24;
/// or once it has computed about this many elements.
const MAX_WORK: u64 = 1 << 37;

/// One result of a function.
#[derive(Clone, Debug)]
pub struct Returned {
    /// What the model calls it, or else `result0` and so on. No two of a function are equal.
    pub name: String,
    /// Its type as the IR spells it, with the sizes that it had in this run.
    pub ty: String,
    pub tensor: Tensor,
}

/// Runs a function of the verified `module`. Variables start from their initial values.
pub fn run_function(
    module: &Module,
    arguments: &Arguments,
    observer: &mut dyn Observer,
) -> Result<Vec<Returned>, Diagnostic> {
    let function = arguments.function(module.root())?;
    let inputs = arguments.bind(function)?;
    let name = &spelled_name(function);
    let total = function.walk().skip(1).filter(|op| !op.has(Trait::Constant)).count() as u64;
    let progress = Progress { function: name, done: 0, total };
    let mut run = Run { observer, scope: Scope::default(), progress, operands: Vec::new() };
    let results = Interpreter::new(&mut run, BUDGET, MAX_WORK).call(function, inputs);
    let results = results.map_err(|stop| {
        let operands = match &run.operands[..] {
            [] => String::new(),
            [only] => format!(", where the operand is {only}"),
            all => format!(", where the operands are {}", all.join(" and ")),
        };
        Diagnostic::error(stop.op.location(), format!("cannot run {name}: {stop}{operands}"))
    })?;

    let (_, types) = func::signature(function).unwrap_or_default();
    let mut taken = HashSet::default();
    let named = results.into_iter().zip(types).zip(func::result_names(function)).enumerate();
    let output = |(position, ((tensor, &ty), stated)): (usize, ((Tensor, _), Option<&[u8]>))| {
        let mut name =
            stated.map_or(format!("result{position}"), |it| String::from_utf8_lossy(it).into());
        while !taken.insert(name.clone()) {
            name += &format!("_{position}");
        }
        let ty = module.ty(evaluate::static_type(&tensor, module.ty(ty))).to_string();
        Returned { name, ty, tensor }
    };
    Ok(named.map(output).collect())
}

struct Run<'a, 'm> {
    observer: &'a mut dyn Observer,
    scope: Scope<'m>,
    progress: Progress<'a>,
    /// The elements that made a result unpredictable.
    operands: Vec<String>,
}

impl<'m> Host<'m> for Run<'_, 'm> {
    fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error> {
        self.scope.constant(value)
    }

    fn symbol(&mut self, user: OpRef<'m>, name: &str) -> Option<OpRef<'m>> {
        self.scope.symbol(user, name)
    }

    fn reached(&mut self, _: OpRef<'m>) -> Result<(), Error> {
        self.progress.done += 1;
        self.observer.progress(self.progress);
        if self.progress.done > self.progress.total + MAX_OPS || self.observer.is_interrupted() {
            return Err(Error::TooSlow);
        }
        Ok(())
    }

    fn evaluate(&mut self, call: &Call<'_>) -> Result<Tensors, Error> {
        evaluate::evaluate(call.op, call.operands, call.budget).inspect_err(|error| {
            if let Some(position) = error.position().filter(|_| call.op.has(Trait::Elementwise)) {
                let count = call.op.def().map_or(1, |def| def.broadcast_operands.max(1));
                let operands = call.operands.iter().take(count);
                self.operands = operands.map(|operand| element_at(operand, position)).collect();
            }
        })
    }
}

/// The element of `operand` that broadcasts to `position`.
fn element_at(operand: &Tensor, position: Position) -> String {
    let coordinates = position.coordinates();
    let own = &coordinates[coordinates.len().saturating_sub(operand.rank())..];
    let step = |index, (&size, &at): (&usize, &u32)| index * size + at as usize % size.max(1);
    operand.spell(operand.shape().iter().zip(own).fold(0, step))
}
