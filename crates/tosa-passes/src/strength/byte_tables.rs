//! Wide functions of a value that has only 256 possible values, from tables of their bytes.
//!
//! TFLite's softmax takes the exponential of `x - max(x)` from four interpolated 16-bit tables,
//! which are four times as large, and which a small accelerator has no kernel for.

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::tosa::{self, Binary, Reduce};
use tosa_dialects::{OpExt, View};
use tosa_ir::{Attr, Op, OpRef, Type, Value, ValueRef};
use tosa_kernels::{ElementType, Tensor};

use super::emit::{Emit, static_shape};
use super::function::{Function, MAX_OPS, Widening, pointwise_operands};
use super::{Peephole, Scratch};
use crate::cost::if_much_cheaper;

pub(super) static SPLIT_WIDE_TABLE: Peephole = Peephole {
    rewrite: Rewrite::new(
        "split-wide-table",
        "16-bit `table`s of `x - max(x)`, as in the softmax of TFLite",
        "8-bit tables of the bytes of their result",
    ),
    roots: &[&tosa::SUB],
    apply: split_wide_table,
};

fn split_wide_table(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let distance = distance_from_maximum(rewriter.op(id))?;
    let (function, shape) = (function_of(distance)?, static_shape(distance)?);
    let root = *function.ops.last()?;
    let result = rewriter.op(root).result(0);
    if result.type_id() != distance.type_id() {
        return None;
    }
    let (distance, domain) = (distance.id(), Vec::from_iter(-255..=0));
    let domain = Tensor::from_integers(ElementType::I32, &[256, 1], &domain).ok()?;
    let results = function.evaluate(rewriter, &[(distance, domain)])?.to_integers().ok()?;
    if results.iter().any(|&result| result < 0) {
        return None;
    }
    if_much_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, root);
        let index = emit.scale_exactly(distance, 0, [0, 127], Type::I8)?;
        let mut half = |first: u32| {
            let [low, high] = [0, 8].map(|bit| {
                let entries: Vec<i64> =
                    results.iter().map(|result| (result >> (first + bit) & 255) - 128).collect();
                let byte = emit.table(index, &entries, emit.value(index).type_id())?;
                emit.scale_exactly(byte, bit, [-128, 0], Type::I32)
            });
            Some(emit.add(low?, high?))
        };
        let (low, high) = (half(0)?, half(16)?);
        let (sixteen, ty) =
            (emit.integers(Type::I32, &vec![1; shape.len()], &[16])?, emit.value(low).type_id());
        let high =
            emit.op_value(&tosa::LOGICAL_LEFT_SHIFT, &[high, sixteen], Attr::EMPTY_DICTIONARY, ty);
        let whole = emit.add(high, low);
        emit.finish(root, whole);
        Some(())
    })
}

/// The result of `op`, if it is `x - max(x)` for a widened 8-bit `x`, and so from -255 to 0.
fn distance_from_maximum(op: OpRef<'_>) -> Option<ValueRef<'_>> {
    let sub = Binary::of_kind(op, &tosa::SUB)?;
    let (x, maximum) = (sub.input1(), sub.input2());
    let is_maximum_of = |maximum: ValueRef<'_>, x: Value| {
        let reduce = maximum.defining_op().and_then(|op| Reduce::of_kind(op, &tosa::REDUCE_MAX));
        reduce.is_some_and(|reduce| reduce.input().id() == x)
    };
    let widening = Widening::of(x).filter(|widening| widening.factor == 1)?;
    let is_alike = |other: Widening| {
        (other.zero_point, other.factor) == (widening.zero_point, 1)
            && is_maximum_of(op.module().value(other.input), widening.input)
    };
    (is_maximum_of(maximum, x.id()) || Widening::of(maximum).is_some_and(is_alike))
        .then(|| sub.output())
}

/// The first function of `argument` and scalars that another op needs, if it has a table in it.
fn function_of(argument: ValueRef<'_>) -> Option<Function> {
    let ending_in = |op| {
        let function = Function::ending_in(op, pointwise_operands, |value| value == argument)?;
        (function.arguments.len() == 1).then_some(function)
    };
    let mut value = argument;
    for _ in 0..MAX_OPS {
        let mut users = value.users().take(MAX_OPS).map(|user| (user, ending_in(user)));
        match users.next() {
            Some((user, Some(_))) if users.all(|(_, function)| function.is_some()) => {
                value = user.result(0)
            }
            _ => break,
        }
    }
    let function = ending_in(value.defining_op().filter(|_| value != argument)?)?;
    function.ops.iter().any(|&op| argument.module().op(op).is(&tosa::TABLE)).then_some(function)
}
