//! Elementwise ops of two operands, which broadcast.

pub(super) mod availability;
mod cleanups;
mod eval;
mod fold;
mod verify;

use tosa_kernels::BinaryOp;

use super::layout::untile_operands;
use super::{NanMode, PURE};
use crate::entry::*;

pub(super) use cleanups::limit_of_limit;

pub(crate) use verify::check_factor_shapes;

view! {
    /// An elementwise op of two operands, such as `add`, `mul` or `equal`.
    Binary {
        operands { input1: TENSOR, input2: TENSOR }
        results { output: TENSOR }
    }

    Mul: Binary {
        operands { shift[const]: SHIFT }
    }

    /// `maximum` or `minimum`.
    Extremum: Binary {
        properties { nan_mode: NanMode }
    }

    ArithmeticRightShift: Binary {
        properties { round: bool }
    }
}

const BINARY: OpDef = PURE
    .view(Binary::SCHEMA)
    .broadcasts(2)
    .with(&[
        Elementwise,
        SameOperandsAndResultElementType,
        ResultsBroadcastableShape,
        SameOperandsAndResultRank,
    ])
    .infers(broadcast_of::<2>)
    .axes(AxisUse::POINTWISE)
    .cleans_up(&[untile_operands]);

const COMMUTATIVE: OpDef = BINARY.with(&[Commutative]);

const LOGICAL: OpDef = COMMUTATIVE
    .operands(&Binary::SCHEMA.operands_of([BOOL_TENSOR; 2]))
    .results(&Binary::SCHEMA.results_of([BOOL_TENSOR]));

const WIDE_INTEGERS: Constraint = Constraint::Tensor(Rank::Any, Element::Signless(&[32, 64]));
const SHIFT: Constraint = Constraint::Tensor(Rank::Scalar, Element::Signless(&[8]));

pub static ADD: OpDef = COMMUTATIVE
    .named("tosa.add", "Adds.")
    .requires(&availability::ARITHMETIC)
    .accuracy(Accuracy::Addition)
    .evaluates(|call| eval::binary(call, BinaryOp::Add))
    .folds(fold::add)
    .cleans_up(&[untile_operands, cleanups::of_negated]);

pub static SUB: OpDef = BINARY
    .named("tosa.sub", "Subtracts.")
    .requires(&availability::ARITHMETIC)
    .accuracy(Accuracy::Addition)
    .evaluates(|call| eval::binary(call, BinaryOp::Sub))
    .folds(fold::sub)
    .cleanup_folds(cleanups::sub)
    .cleans_up(&[untile_operands, cleanups::of_negated]);

pub static MUL: OpDef = PURE
    .named("tosa.mul", "Multiplies, and shifts an i32 product right.")
    .view(Mul::SCHEMA)
    .requires(&availability::MUL)
    .broadcasts(2)
    .with(&[BroadcastsFactors])
    .verifies(verify::mul)
    .infers(broadcast_of::<2>)
    .accuracy(Accuracy::Rounded)
    .evaluates(eval::mul)
    .axes(AxisUse::of_first(2))
    .folds(fold::mul)
    .cleans_up(&[untile_operands])
    .upgrades(Sign::Operands(2), upgrade::mul)
    .extended(Llvm22, needs::unranked_scalar);

pub static INTDIV: OpDef = BINARY
    .named("tosa.intdiv", "Divides integers, rounding towards zero.")
    .operands(&Binary::SCHEMA.operands_of([WIDE_INTEGERS; 2]))
    .results(&Binary::SCHEMA.results_of([WIDE_INTEGERS]))
    .requires(&availability::INTDIV)
    .evaluates(|call| eval::binary(call, BinaryOp::IntDiv))
    .folds(fold::intdiv)
    .extended(Llvm22, needs::wide_second_operand);

pub static POW: OpDef = BINARY
    .named("tosa.pow", "Raises to a power.")
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(eval::pow_error))
    .evaluates(|call| eval::binary(call, BinaryOp::Pow))
    .cleanup_folds(cleanups::pow);

pub static MAXIMUM: OpDef = COMMUTATIVE
    .named("tosa.maximum", "Takes the greater operand.")
    .view(Extremum::SCHEMA)
    .requires(&availability::ORDERED)
    .evaluates(|call| eval::binary(call, BinaryOp::Maximum(Extremum::new(call).nan_mode())))
    .cleanup_folds(cleanups::of_equals)
    .cleans_up(&[untile_operands, limit_of_limit]);

pub static MINIMUM: OpDef = COMMUTATIVE
    .named("tosa.minimum", "Takes the lesser operand.")
    .view(Extremum::SCHEMA)
    .requires(&availability::ORDERED)
    .evaluates(|call| eval::binary(call, BinaryOp::Minimum(Extremum::new(call).nan_mode())))
    .cleanup_folds(cleanups::of_equals)
    .cleans_up(&[untile_operands, limit_of_limit]);

pub static ARITHMETIC_RIGHT_SHIFT: OpDef = BINARY
    .named("tosa.arithmetic_right_shift", "Shifts right, keeping the sign.")
    .view(ArithmeticRightShift::SCHEMA)
    .requires(&availability::ARITHMETIC_RIGHT_SHIFT)
    .evaluates(eval::arithmetic_right_shift)
    .cleanup_folds(cleanups::shift);

pub static LOGICAL_LEFT_SHIFT: OpDef = BINARY
    .named("tosa.logical_left_shift", "Shifts left.")
    .requires(&availability::LOGICAL_SHIFT)
    .evaluates(|call| eval::binary(call, BinaryOp::ShiftLeft))
    .cleanup_folds(cleanups::shift);

pub static LOGICAL_RIGHT_SHIFT: OpDef = BINARY
    .named("tosa.logical_right_shift", "Shifts right, filling with zeros.")
    .requires(&availability::LOGICAL_SHIFT)
    .evaluates(|call| eval::binary(call, BinaryOp::LogicalShiftRight))
    .cleanup_folds(cleanups::shift);

pub static BITWISE_AND: OpDef = COMMUTATIVE
    .named("tosa.bitwise_and", "Keeps the bits set in both.")
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::And))
    .cleanup_folds(cleanups::and);

pub static BITWISE_OR: OpDef = COMMUTATIVE
    .named("tosa.bitwise_or", "Keeps the bits set in either.")
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::Or))
    .cleanup_folds(cleanups::or);

pub static BITWISE_XOR: OpDef = COMMUTATIVE
    .named("tosa.bitwise_xor", "Keeps the bits that differ.")
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::Xor))
    .cleanup_folds(cleanups::xor);

pub static LOGICAL_AND: OpDef = LOGICAL
    .named("tosa.logical_and", "Is true where both are.")
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::And))
    .cleanup_folds(cleanups::and);

pub static LOGICAL_OR: OpDef = LOGICAL
    .named("tosa.logical_or", "Is true where either is.")
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::Or))
    .cleanup_folds(cleanups::or);

pub static LOGICAL_XOR: OpDef = LOGICAL
    .named("tosa.logical_xor", "Is true where they differ.")
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::Xor))
    .cleanup_folds(cleanups::xor);
