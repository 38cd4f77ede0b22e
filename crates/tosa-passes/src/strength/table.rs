//! Elementwise functions of one 8-bit tensor, as tables.

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::tosa::{self, Clamp, NanMode};
use tosa_dialects::{OpExt, ValueExt};
use tosa_ir::{Module, Op, OpRef, Type, Value, ValueRef};

use super::emit::Emit;
use super::function::{Function, MAX_OPS, aligned_operands, all_bytes, holds_bytes, is_scalar};
use super::{Peephole, Scratch};
use crate::cost::if_cheaper;

pub(super) static FUNCTION_TO_TABLE: Peephole = Peephole {
    rewrite: Rewrite::new(
        "function-to-table",
        "an elementwise function of one 8-bit tensor and scalars",
        "one `table`, a `clamp`, a constant, or nothing",
    ),
    roots: &[],
    apply: function_to_table,
};

/// Replaces the longest function that ends in `root` and is cheaper as a table.
fn function_to_table(rewriter: &mut Rewriter<'_>, root: Op, _: &mut Scratch) -> Option<()> {
    let op = rewriter.op(root);
    if op.is(&tosa::RESHAPE) || aligned_operands(op).is_none() || !holds_bytes(op.result(0)) {
        return None;
    }
    let Dependence::On(first) = dependence(op, &mut MAX_OPS.clone())? else { return None };
    let whole = Function::ending_in(op, aligned_operands, |value| value.id() == first)?;
    let inner = whole.ops.iter().map(|&op| rewriter.op(op).result(0));
    let arguments: Vec<Value> =
        inner.rev().skip(1).filter(|&value| holds_bytes(value)).map(ValueRef::id).collect();
    std::iter::once(first).chain(arguments.into_iter().rev()).find_map(|argument| {
        let is_argument = |value: ValueRef<'_>| value.id() == argument;
        let function = Function::ending_in(rewriter.op(root), aligned_operands, is_argument)?;
        if function.arguments[..] != [argument] || !keeps_positions(rewriter, &function) {
            return None;
        }
        let entries = function.tabulate(rewriter)?;
        let lookup = Lookup::of(entries, rewriter.value(argument), rewriter.op(root).result(0));
        let steps = function.ops.iter().filter(|&&op| !rewriter.op(op).is(&tosa::RESHAPE));
        if steps.count() == 1 && lookup.is_no_simpler_than(rewriter.op(root)) {
            return None;
        }
        if_cheaper(rewriter, |rewriter| {
            rewriter.fuse_locations_into(root, &function.ops[..function.ops.len() - 1]);
            let emit = &mut Emit::before(rewriter, root);
            let result = lookup.build(emit, argument, root)?;
            emit.finish(root, result);
            Some(())
        })
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Dependence {
    Scalar,
    On(Value),
}

/// The earliest 8-bit tensor of which the result of `op` is a function, among `budget` ops.
fn dependence(op: OpRef<'_>, budget: &mut usize) -> Option<Dependence> {
    *budget = budget.checked_sub(1)?;
    let mut found = Dependence::Scalar;
    for operand in op.operands().take(aligned_operands(op)?).filter(|&value| !is_scalar(value)) {
        let earlier = operand.defining_op().and_then(|producer| dependence(producer, budget));
        match earlier.or(holds_bytes(operand).then_some(Dependence::On(operand.id())))? {
            Dependence::Scalar => {}
            own if found == Dependence::Scalar || found == own => found = own,
            _ => return None,
        }
    }
    Some(found)
}

/// Whether each element of the argument gives one of the result, so that nothing is broadcast.
fn keeps_positions(module: &Module, function: &Function) -> bool {
    let ops = function.ops.iter().map(|&op| module.op(op));
    let argument = module.value(function.arguments[0]).ty();
    let Some(result) = ops.clone().next_back().map(|op| op.result(0).ty()) else { return false };
    if let Some(count) = argument.element_count() {
        return result.element_count() == Some(count);
    }
    let is_single =
        |value: ValueRef<'_>| !is_scalar(value) || value.ty().element_count() == Some(1);
    let keeps_shape = |op: OpRef<'_>| {
        let is_scalar = op.result(0).ty().element_count() == Some(1);
        (is_scalar || !op.is(&tosa::RESHAPE))
            && op.operands().take(aligned_operands(op).unwrap_or(0)).all(is_single)
    };
    argument.shape().is_some() && argument.shape() == result.shape() && ops.clone().all(keeps_shape)
}

/// The simplest op that has a function's 256 results.
enum Lookup {
    Identity,
    Constant(i64),
    Clamp(i64, i64),
    Table(Vec<i64>),
}

impl Lookup {
    fn of(entries: Vec<i64>, argument: ValueRef<'_>, result: ValueRef<'_>) -> Self {
        let (first, last) = (entries[0], entries[entries.len() - 1]);
        let keeps_type = argument.ty().element() == result.ty().element();
        let clamps =
            || all_bytes().into_iter().map(|x| x.clamp(first, last)).eq(entries.iter().copied());
        if entries.iter().all(|&entry| entry == first) && result.ty().static_shape().is_some() {
            Self::Constant(first)
        } else if !keeps_type || first > last || !clamps() {
            Self::Table(entries)
        } else if last - first == 255 {
            Self::Identity
        } else {
            Self::Clamp(first, last)
        }
    }

    fn is_no_simpler_than(&self, op: OpRef<'_>) -> bool {
        match self {
            Self::Identity | Self::Constant(_) => false,
            Self::Clamp(..) => op.is(&tosa::CLAMP),
            Self::Table(_) => op.operands().skip(1).all(ValueExt::is_constant),
        }
    }

    /// Builds what stands for the result of `root`.
    fn build(&self, emit: &mut Emit<'_, '_>, argument: Value, root: Op) -> Option<Value> {
        let result = emit.op(root).result(0).ty();
        let looked_up = emit.value(argument).ty().with_element(result.element().id());
        let result = result.id();
        let value = match self {
            Self::Identity => argument,
            Self::Constant(value) => return emit.integers_of_type(result, &[*value]),
            Self::Clamp(low, high) => {
                let [low, high] = [low, high].map(|&bound| emit.integer_attr(Type::I8, bound));
                let bounds = Clamp::properties(emit, low, high, NanMode::Propagate);
                emit.op_value(&tosa::CLAMP, &[argument], bounds, looked_up)
            }
            Self::Table(entries) => emit.table(argument, entries, looked_up)?,
        };
        let shape = emit.ty(result).shape()?.to_vec();
        Some(emit.reshape(value, &shape))
    }
}
