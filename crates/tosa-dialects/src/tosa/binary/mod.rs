//! Elementwise ops of two operands, which broadcast.

pub(super) mod availability;
mod cleanups;
mod eval;
mod fold;
mod verify;

use tosa_kernels::BinaryOp;

use super::layout::UNTILE_OPERANDS;
use super::unary::LIMIT_OF_LIMIT;
use super::{NanMode, PURE};
use crate::entry::*;

pub use cleanups::no_shift;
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
    .rewrites(const { &[&UNTILE_OPERANDS] });

const COMMUTATIVE: OpDef = BINARY.with(&[Commutative]);

const LOGICAL: OpDef = COMMUTATIVE
    .operands(&Binary::SCHEMA.operands_of([BOOL_TENSOR; 2]))
    .results(&Binary::SCHEMA.results_of([BOOL_TENSOR]));

const WIDE_INTEGERS: Constraint = Constraint::Tensor(Rank::Any, Element::Signless(&[32, 64]));
const SHIFT: Constraint = Constraint::Tensor(Rank::Scalar, Element::Signless(&[8]));

pub static ADD: OpDef = COMMUTATIVE
    .named("tosa.add", "Adds.")
    .opcode(15)
    .with(&[Sums])
    .requires(&availability::ARITHMETIC)
    .accuracy(Accuracy::Addition)
    .evaluates(|call| eval::binary(call, BinaryOp::Add))
    .rewrites(&[
        &fold::ADD_ZERO,
        &fold::ARITHMETIC_OF_SPLATS,
        &folds::CONSTANT_LAST,
        &UNTILE_OPERANDS,
        &cleanups::ADD_OF_NEGATED,
    ]);

pub static SUB: OpDef = BINARY
    .named("tosa.sub", "Subtracts.")
    .opcode(30)
    .with(&[Sums])
    .requires(&availability::ARITHMETIC)
    .accuracy(Accuracy::Addition)
    .evaluates(|call| eval::binary(call, BinaryOp::Sub))
    .rewrites(&[
        &fold::SUB_ZERO,
        &fold::ARITHMETIC_OF_SPLATS,
        &cleanups::SUB_OF_ITSELF,
        &UNTILE_OPERANDS,
        &cleanups::ADD_OF_NEGATED,
    ]);

pub static MUL: OpDef = PURE
    .named("tosa.mul", "Multiplies, and shifts an i32 product right.")
    .opcode(28)
    .view(Mul::SCHEMA)
    .requires(&availability::MUL)
    .broadcasts(2)
    .with(&[BroadcastsFactors])
    .verifies(verify::mul)
    .infers(broadcast_of::<2>)
    .accuracy(Accuracy::Rounded)
    .evaluates(eval::mul)
    .axes(AxisUse::of_first(2))
    .rewrites(&[&fold::MUL_BY_ZERO, &fold::MUL_BY_ONE, &fold::MUL_OF_SPLATS, &UNTILE_OPERANDS])
    .upgrades(Sign::Operands(2), upgrade::mul)
    .extended(Llvm22, needs::unranked_scalar);

pub static INTDIV: OpDef = BINARY
    .named("tosa.intdiv", "Divides integers, rounding towards zero.")
    .opcode(20)
    .operands(&Binary::SCHEMA.operands_of([WIDE_INTEGERS; 2]))
    .results(&Binary::SCHEMA.results_of([WIDE_INTEGERS]))
    .requires(&availability::INTDIV)
    .evaluates(|call| eval::binary(call, BinaryOp::IntDiv))
    .rewrites(&[
        &fold::INTDIV_OF_ZERO,
        &fold::INTDIV_BY_ONE,
        &fold::ARITHMETIC_OF_SPLATS,
        &UNTILE_OPERANDS,
    ])
    .extended(Llvm22, needs::wide_second_operand);

pub static POW: OpDef = BINARY
    .named("tosa.pow", "Raises to a power.")
    .opcode(29)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(eval::pow_error))
    .evaluates(|call| eval::binary(call, BinaryOp::Pow))
    .rewrites(&[&cleanups::POW_OF_ONE, &cleanups::POW_AS_PRODUCTS, &UNTILE_OPERANDS]);

pub static MAXIMUM: OpDef = COMMUTATIVE
    .named("tosa.maximum", "Takes the greater operand.")
    .opcode(26)
    .view(Extremum::SCHEMA)
    .requires(&availability::ORDERED)
    .evaluates(|call| eval::binary(call, BinaryOp::Maximum(Extremum::new(call).nan_mode())))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::EXTREMUM_OF_ITSELF,
        &UNTILE_OPERANDS,
        &LIMIT_OF_LIMIT,
    ]);

pub static MINIMUM: OpDef = COMMUTATIVE
    .named("tosa.minimum", "Takes the lesser operand.")
    .opcode(27)
    .view(Extremum::SCHEMA)
    .requires(&availability::ORDERED)
    .evaluates(|call| eval::binary(call, BinaryOp::Minimum(Extremum::new(call).nan_mode())))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::EXTREMUM_OF_ITSELF,
        &UNTILE_OPERANDS,
        &LIMIT_OF_LIMIT,
    ]);

pub static ARITHMETIC_RIGHT_SHIFT: OpDef = BINARY
    .named("tosa.arithmetic_right_shift", "Shifts right, keeping the sign.")
    .opcode(16)
    .view(ArithmeticRightShift::SCHEMA)
    .requires(&availability::ARITHMETIC_RIGHT_SHIFT)
    .evaluates(eval::arithmetic_right_shift)
    .rewrites(&[&cleanups::SHIFT_BY_ZERO, &UNTILE_OPERANDS]);

pub static LOGICAL_LEFT_SHIFT: OpDef = BINARY
    .named("tosa.logical_left_shift", "Shifts left.")
    .opcode(22)
    .with(&[IgnoresSign])
    .requires(&availability::LOGICAL_SHIFT)
    .evaluates(|call| eval::binary(call, BinaryOp::ShiftLeft))
    .rewrites(&[&cleanups::SHIFT_BY_ZERO, &UNTILE_OPERANDS]);

pub static LOGICAL_RIGHT_SHIFT: OpDef = BINARY
    .named("tosa.logical_right_shift", "Shifts right, filling with zeros.")
    .opcode(23)
    .with(&[IgnoresSign])
    .requires(&availability::LOGICAL_SHIFT)
    .evaluates(|call| eval::binary(call, BinaryOp::LogicalShiftRight))
    .rewrites(&[&cleanups::SHIFT_BY_ZERO, &UNTILE_OPERANDS]);

pub static BITWISE_AND: OpDef = COMMUTATIVE
    .named("tosa.bitwise_and", "Keeps the bits set in both.")
    .opcode(17)
    .with(&[IgnoresSign])
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::And))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::BITS_OF_ITSELF,
        &cleanups::AND_WITH_SPLAT,
        &UNTILE_OPERANDS,
    ]);

pub static BITWISE_OR: OpDef = COMMUTATIVE
    .named("tosa.bitwise_or", "Keeps the bits set in either.")
    .opcode(18)
    .with(&[IgnoresSign])
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::Or))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::BITS_OF_ITSELF,
        &cleanups::OR_WITH_SPLAT,
        &UNTILE_OPERANDS,
    ]);

pub static BITWISE_XOR: OpDef = COMMUTATIVE
    .named("tosa.bitwise_xor", "Keeps the bits that differ.")
    .opcode(19)
    .with(&[IgnoresSign])
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::binary(call, BinaryOp::Xor))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::XOR_WITH_ZERO,
        &cleanups::XOR_OF_ITSELF,
        &UNTILE_OPERANDS,
    ]);

pub static LOGICAL_AND: OpDef = LOGICAL
    .named("tosa.logical_and", "Is true where both are.")
    .opcode(21)
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::And))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::BITS_OF_ITSELF,
        &cleanups::AND_WITH_SPLAT,
        &UNTILE_OPERANDS,
    ]);

pub static LOGICAL_OR: OpDef = LOGICAL
    .named("tosa.logical_or", "Is true where either is.")
    .opcode(24)
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::Or))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::BITS_OF_ITSELF,
        &cleanups::OR_WITH_SPLAT,
        &UNTILE_OPERANDS,
    ]);

pub static LOGICAL_XOR: OpDef = LOGICAL
    .named("tosa.logical_xor", "Is true where they differ.")
    .opcode(25)
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::binary(call, BinaryOp::Xor))
    .rewrites(&[
        &folds::CONSTANT_LAST,
        &cleanups::XOR_WITH_ZERO,
        &cleanups::XOR_OF_ITSELF,
        &UNTILE_OPERANDS,
    ]);
