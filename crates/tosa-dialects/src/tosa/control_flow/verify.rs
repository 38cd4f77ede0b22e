use tosa_ir::{List, RegionRef};

use super::{CondIf, WhileLoop, YIELD};
use crate::OpExt;
use crate::checking::*;
use crate::tosa::checks::{is_integer, same_tensor};

/// Checks that two named lists hold the same tensors, more or less precisely.
fn same_tensors<'m>(
    op: OpRef<'m>,
    (a_name, a): (&str, impl List<ValueRef<'m>>),
    (b_name, b): (&str, impl List<ValueRef<'m>>),
) -> Check {
    ensure!(
        op,
        a.len() == b.len(),
        "require same number of values in {a_name} ({}) and {b_name} ({})",
        a.len(),
        b.len()
    );
    a.zip(b).try_for_each(|(a, b)| same_tensor(op, (a_name, a.ty()), (b_name, b.ty())))
}

/// Checks the arguments of each region against the inputs.
fn passes_inputs<'m>(op: OpRef<'m>, names: [&str; 2], inputs: impl List<ValueRef<'m>>) -> Check {
    op.blocks().zip(names).try_for_each(|(block, name)| {
        same_tensors(op, (name, block.arguments()), ("'input_list'", inputs.clone()))
    })
}

/// A region's `tosa.yield`. Its absence is reported once the region is verified.
fn yield_of(region: RegionRef<'_>) -> Option<OpRef<'_>> {
    region.entry()?.last_op().filter(|last| last.is(&YIELD))
}

fn may_hold_one_element(ty: TypeRef<'_>) -> bool {
    ty.static_shape().is_none_or(|shape| shape.iter().all(|&size| size == 1))
}

pub(super) fn cond_if(op: OpRef<'_>) -> Check {
    let branch = CondIf::new(op);
    passes_inputs(op, ["'then_graph' arguments", "'else_graph' arguments"], branch.input_list())?;
    for (region, name) in op.regions().zip(["'then_graph' results", "'else_graph' results"]) {
        if let Some(last) = yield_of(region) {
            same_tensors(op, (name, last.operands()), ("'output_list'", op.results()))?;
        }
    }
    let condition = branch.condition().ty();
    ensure!(
        op,
        may_hold_one_element(condition),
        "'condition' must be a size 1 tensor, got '{condition}'"
    );
    Ok(())
}

pub(super) fn while_loop(op: OpRef<'_>) -> Check {
    let repeat = WhileLoop::new(op);
    same_tensors(op, ("'input_list'", op.operands()), ("'output_list'", op.results()))?;
    passes_inputs(op, ["'cond_graph' arguments", "'body_graph' arguments"], op.operands())?;
    if let Some(last) = yield_of(repeat.body_graph()) {
        same_tensors(
            op,
            ("'body_graph' results", last.operands()),
            ("'input_list'", op.operands()),
        )?;
    }
    let Some(last) = yield_of(repeat.cond_graph()) else { return Ok(()) };
    ensure!(op, last.operands().len() == 1, "require 'cond_graph' only have one result");
    let condition = last.operand(0).ty();
    ensure!(
        op,
        may_hold_one_element(condition),
        "'cond_graph' result must be a size 1 tensor, got '{condition}'"
    );
    ensure!(
        op,
        is_integer(condition.element(), 1),
        "'cond_graph' result must be a boolean tensor, got '{condition}'"
    );
    Ok(())
}
