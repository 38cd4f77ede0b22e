//! Which ops on constants a back end computes faster than it would load their results.

use tosa_dialects::sizes::byte_size;
use tosa_dialects::{OpExt, ValueExt, evaluate, tosa};
use tosa_ir::{Elements, OpRef, ValueRef};

use super::fusion::{is_fused_widening, is_stored};
use super::{Cost, Footprint, is_accelerated, whole};

/// How many ops are looked at, to see whether a whole expression is constant.
const MAX_SEARCH: usize = 32;

/// Whether `op` spreads a constant, by widening or repeating it, for ops that could do that as they run.
pub(crate) fn is_dear_to_store(op: OpRef<'_>) -> bool {
    let Some(input) = op.operands().next().filter(|_| op.result_count() == 1) else { return false };
    let result = op.result(0);
    // Splats take no room in the text, and let other rewrites through.
    let spreads = byte_size(result.ty()) > byte_size(input.ty())
        && !input.elements().is_some_and(Elements::is_splat)
        && (op.is(&tosa::TILE) || is_accelerated(result));
    (is_fused_widening(op) || spreads && is_better_computed(op))
        && meets_variable(result, &mut MAX_SEARCH.clone())
}

/// Whether a back end does better to compute `op` from its constants than to load its result.
fn is_better_computed(op: OpRef<'_>) -> bool {
    if op.result_count() != 1 || !op.result(0).ty().is_tensor() {
        return false;
    }
    let result = op.result(0);
    let read = if is_stored(result) { Footprint::of(result).bytes() } else { 0.0 };
    Cost::of(op).time + whole(read) < whole(Footprint::of(result).load_time())
}

/// Whether `value`, perhaps moved, is used together with something that is not constant.
fn meets_variable(value: ValueRef<'_>, budget: &mut usize) -> bool {
    value.users().take(MAX_SEARCH).any(|user| {
        let is_move = user.is_any(&[&tosa::RESHAPE, &tosa::TRANSPOSE]);
        match budget.checked_sub(1) {
            Some(left) if is_move => {
                *budget = left;
                meets_variable(user.result(0), budget)
            }
            _ => {
                user.operands().take(MAX_SEARCH).any(|other| !is_constant_expression(other, budget))
            }
        }
    })
}

fn is_constant_expression(value: ValueRef<'_>, budget: &mut usize) -> bool {
    let Some(op) = value.defining_op() else { return false };
    if value.is_constant() {
        return true;
    }
    *budget = budget.saturating_sub(1);
    *budget > 0
        && evaluate::can_evaluate(op)
        && op.operands().all(|own| is_constant_expression(own, budget))
}
