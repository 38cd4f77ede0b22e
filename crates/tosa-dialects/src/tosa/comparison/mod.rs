//! Comparisons, and the choice that they feed.

mod availability;
mod cleanups;
mod eval;
mod fold;
mod verify;

use tosa_kernels::Comparison;

use super::layout::untile_operands;
use super::{Binary, PURE};
use crate::entry::*;

view! {
    /// `equal`, `greater` or `greater_equal`.
    Compare: Binary {
        results { output: BOOL_TENSOR }
    }

    Select {
        operands { input1: BOOL_TENSOR, input2: TENSOR, input3: TENSOR }
        results { output: TENSOR }
    }
}

const COMPARISON: OpDef = PURE
    .view(Compare::SCHEMA)
    .broadcasts(2)
    .with(&[
        Elementwise,
        SameOperandsElementType,
        ResultsBroadcastableShape,
        SameOperandsAndResultRank,
    ])
    .infers(broadcast_of::<2>)
    .axes(AxisUse::POINTWISE)
    .folds(folds::of_splats)
    .cleans_up(&[untile_operands, cleanups::of_widened]);

pub static EQUAL: OpDef = COMPARISON
    .named("tosa.equal", "Tests for equality.")
    .requires(&availability::COMPARISON)
    .with(&[Commutative, InfersShape])
    .evaluates(|call| eval::compare(call, Comparison::Equal))
    .folds(fold::equal);

pub static GREATER: OpDef = COMPARISON
    .named("tosa.greater", "Tests whether the first is greater.")
    .requires(&availability::COMPARISON)
    .evaluates(|call| eval::compare(call, Comparison::Greater));

pub static GREATER_EQUAL: OpDef = COMPARISON
    .named("tosa.greater_equal", "Tests whether the first is greater or equal.")
    .requires(&availability::COMPARISON)
    .evaluates(|call| eval::compare(call, Comparison::GreaterEqual));

pub static SELECT: OpDef = PURE
    .named("tosa.select", "Takes the second operand where the first is true, or else the third.")
    .view(Select::SCHEMA)
    .requires(&availability::SELECT)
    .broadcasts(3)
    .with(&[Elementwise, ResultsBroadcastableShape, SameOperandsAndResultRank])
    .verifies(verify::select)
    .infers(broadcast_of::<3>)
    .evaluates(eval::select)
    .axes(AxisUse::POINTWISE)
    .folds(fold::select)
    .rewrites(&[fold::select_of_not])
    .cleanup_folds(fold::select_of_truth)
    .cleans_up(&[untile_operands]);
