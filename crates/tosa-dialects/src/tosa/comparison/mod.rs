//! Comparisons, and the choice that they feed.

mod availability;
mod cleanups;
mod eval;
mod fold;
mod verify;

use tosa_kernels::Comparison;

use super::layout::UNTILE_OPERANDS;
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
    .rewrites(const { &[&fold::COMPARE_SPLATS, &UNTILE_OPERANDS, &cleanups::COMPARE_WIDENED] });

pub static EQUAL: OpDef = COMPARISON
    .named("tosa.equal", "Tests for equality.")
    .opcode(46)
    .requires(&availability::COMPARISON)
    .with(&[IgnoresSign, Commutative, InfersShape])
    .evaluates(|call| eval::compare(call, Comparison::Equal))
    .rewrites(&[
        &fold::EQUAL_TO_ITSELF,
        &fold::COMPARE_SPLATS,
        &folds::CONSTANT_LAST,
        &UNTILE_OPERANDS,
        &cleanups::COMPARE_WIDENED,
    ]);

pub static GREATER: OpDef = COMPARISON
    .named("tosa.greater", "Tests whether the first is greater.")
    .opcode(47)
    .requires(&availability::COMPARISON)
    .evaluates(|call| eval::compare(call, Comparison::Greater));

pub static GREATER_EQUAL: OpDef = COMPARISON
    .named("tosa.greater_equal", "Tests whether the first is greater or equal.")
    .opcode(48)
    .requires(&availability::COMPARISON)
    .evaluates(|call| eval::compare(call, Comparison::GreaterEqual));

pub static SELECT: OpDef = PURE
    .named("tosa.select", "Takes the second operand where the first is true, or else the third.")
    .opcode(45)
    .view(Select::SCHEMA)
    .requires(&availability::SELECT)
    .broadcasts(3)
    .with(&[IgnoresSign, Elementwise, ResultsBroadcastableShape, SameOperandsAndResultRank])
    .verifies(verify::select)
    .infers(broadcast_of::<3>)
    .evaluates(eval::select)
    .axes(AxisUse::POINTWISE)
    .rewrites(&[
        &fold::SELECT_OF_EQUALS,
        &fold::SELECT_ON_SPLAT,
        &fold::SELECT_OF_NOT,
        &cleanups::SELECT_OF_TRUTH,
        &UNTILE_OPERANDS,
    ]);
