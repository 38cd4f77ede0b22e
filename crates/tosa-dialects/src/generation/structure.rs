//! What `llvm21` wants of the way that ops are arranged.

use foldhash::HashSet;
use tosa_ir::{InsertPoint, Module, Op, Value};

use crate::{OpExt, View, tosa};

/// Rearranges a valid module for `llvm21`, which changes nothing that it computes.
pub(super) fn adapt(module: &mut Module) {
    let (mut branches, mut late_variables, mut used) = (Vec::new(), Vec::new(), HashSet::default());
    for op in module.root().walk() {
        if op.is(&tosa::COND_IF) {
            branches.push(op.id());
        } else if let Some(name) = tosa::accessed_variable(op) {
            used.insert(name.id());
        } else if tosa::Variable::of(op).is_some_and(|it| used.contains(&it.sym_name().id())) {
            late_variables.push(op.id());
        }
    }
    branches.into_iter().for_each(|op| capture_inputs(module, op));
    late_variables.into_iter().rev().for_each(|op| declare_first(module, op));
}

/// `llvm21` looks for a variable only in the text before its use.
fn declare_first(module: &mut Module, variable: Op) {
    let first = module.op(variable).block().and_then(|block| block.first_op()).map(|op| op.id());
    if let Some(first) = first.filter(|&first| first != variable) {
        module.detach(variable);
        module.insert(variable, InsertPoint::Before(first));
    }
}

/// `llvm21`'s custom form of `cond_if` has no place for inputs, so the branches use them directly.
/// That takes equal types; otherwise the printer falls back on the generic form.
fn capture_inputs(module: &mut Module, op: Op) {
    let view = module.op(op);
    let operands: Vec<Value> = view.operands().map(|value| value.id()).collect();
    let Some((&condition, inputs)) = operands.split_first() else { return };
    let types = || view.operand_types().skip(1);
    if !view.blocks().all(|block| block.arguments().map(|value| value.type_id()).eq(types())) {
        return;
    }
    for block in view.blocks().map(|block| block.id()).collect::<Vec<_>>() {
        for (position, &input) in inputs.iter().enumerate().rev() {
            module.replace_uses(module.block(block).argument(position).id(), input);
            module.remove_argument(block, position);
        }
    }
    module.set_operands(op, &[condition]);
}
