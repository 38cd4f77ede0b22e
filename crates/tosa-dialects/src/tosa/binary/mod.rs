//! Elementwise ops of two operands, which broadcast.

pub(super) mod availability;
mod cleanups;
mod eval;
mod fold;
mod verify;

use tosa_kernels::BinaryOp;

use super::layout::untile_operands;
use super::{NAN_MODE, PURE};
use crate::entry::*;

pub(super) use cleanups::limit_of_limit;

pub(crate) use verify::check_factor_shapes;

const BINARY: OpDef = PURE
    .operands(&[one("input1", TENSOR), one("input2", TENSOR)])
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
    .operands(&[one("input1", BOOL_TENSOR), one("input2", BOOL_TENSOR)])
    .results(&[one("output", BOOL_TENSOR)]);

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
    .requires(&availability::MUL)
    .operands(&[one("input1", TENSOR), one("input2", TENSOR), one("shift", SHIFT)])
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
    .requires(&availability::INTDIV)
    .operands(&[one("input1", WIDE_INTEGERS), one("input2", WIDE_INTEGERS)])
    .results(&[one("output", WIDE_INTEGERS)])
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
    .requires(&availability::ORDERED)
    .properties(&[NAN_MODE])
    .evaluates(|call| eval::binary(call, BinaryOp::Maximum(call.nan_mode())))
    .cleanup_folds(cleanups::of_equals)
    .cleans_up(&[untile_operands, limit_of_limit]);

pub static MINIMUM: OpDef = COMMUTATIVE
    .named("tosa.minimum", "Takes the lesser operand.")
    .requires(&availability::ORDERED)
    .properties(&[NAN_MODE])
    .evaluates(|call| eval::binary(call, BinaryOp::Minimum(call.nan_mode())))
    .cleanup_folds(cleanups::of_equals)
    .cleans_up(&[untile_operands, limit_of_limit]);

pub static ARITHMETIC_RIGHT_SHIFT: OpDef = BINARY
    .named("tosa.arithmetic_right_shift", "Shifts right, keeping the sign.")
    .requires(&availability::ARITHMETIC_RIGHT_SHIFT)
    .properties(&[required("round", Kind::Bool)])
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
