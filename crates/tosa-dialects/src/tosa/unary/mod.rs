//! Elementwise ops of one tensor, activation functions among them.

mod availability;
mod cleanups;
mod eval;
mod fold;
mod patterns;
mod range;
mod verify;

use tosa_kernels::UnaryOp;

use super::{NanMode, PURE};
use crate::entry::*;

pub(super) use cleanups::LIMIT_OF_LIMIT;

view! {
    /// An elementwise op of one tensor, such as `abs`, `negate` or `table`.
    Unary {
        operands { input1: TENSOR }
        results { output: TENSOR }
    }

    Negate: Unary {
        operands { input1_zp[const]: ZERO_POINT, output_zp[const]: ZERO_POINT }
    }

    Table: Unary {
        operands { table[const]: tensor(1) }
    }

    /// `clamp`, `erf`, `sigmoid` or `tanh`, whose operand has another name.
    Activation {
        operands { input: TENSOR }
        results { output: TENSOR }
    }

    Clamp: Activation {
        properties {
            min_val: Attribute [of_kind(Kind::Number)],
            max_val: Attribute [of_kind(Kind::Number)],
            nan_mode: NanMode,
        }
    }
}

const UNARY: OpDef = PURE
    .view(Unary::SCHEMA)
    .with(&[
        Elementwise,
        SameOperandsAndResultShape,
        SameOperandsAndResultElementType,
        ResultsBroadcastableShape,
        SameOperandsAndResultRank,
    ])
    .infers(like_input)
    .axes(AxisUse::POINTWISE);

const ACTIVATION: OpDef = UNARY.view(Activation::SCHEMA);

const TRIGONOMETRIC: OpDef = UNARY
    .operands(&Unary::SCHEMA.operands_of([FLOAT_TENSOR]))
    .results(&Unary::SCHEMA.results_of([FLOAT_TENSOR]));

pub static ABS: OpDef = UNARY
    .named("tosa.abs", "Takes the absolute value.")
    .opcode(32)
    .requires(&availability::ORDERED)
    .evaluates(|call| eval::unary(call, UnaryOp::Abs))
    .rewrites(&[&fold::ABS_OF_ABS]);

pub static BITWISE_NOT: OpDef = UNARY
    .named("tosa.bitwise_not", "Flips each bit.")
    .opcode(33)
    .with(&[IgnoresSign])
    .requires(&availability::BITWISE)
    .evaluates(|call| eval::unary(call, UnaryOp::Not))
    .rewrites(&[&cleanups::NOT_OF_NOT]);

pub static CEIL: OpDef = UNARY
    .named("tosa.ceil", "Rounds up.")
    .opcode(34)
    .requires(&availability::FLOAT)
    .evaluates(|call| eval::unary(call, UnaryOp::Ceil))
    .rewrites(&[&cleanups::ROUND_OF_WHOLE]);

pub static CLZ: OpDef = UNARY
    .named("tosa.clz", "Counts leading zero bits.")
    .opcode(35)
    .with(&[IgnoresSign])
    .requires(&availability::CLZ)
    .evaluates(|call| eval::unary(call, UnaryOp::Clz));

pub static COS: OpDef = TRIGONOMETRIC
    .named("tosa.cos", "Takes the cosine.")
    .opcode(36)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| at.half_precision(1.0 + at.x.abs())))
    .evaluates(|call| eval::unary(call, UnaryOp::Cos));

pub static EXP: OpDef = UNARY
    .named("tosa.exp", "Raises e to a power.")
    .opcode(37)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| at.exp_error(at.x) * at.result))
    .evaluates(|call| eval::unary(call, UnaryOp::Exp));

pub static FLOOR: OpDef = UNARY
    .named("tosa.floor", "Rounds down.")
    .opcode(38)
    .requires(&availability::FLOAT)
    .evaluates(|call| eval::unary(call, UnaryOp::Floor))
    .rewrites(&[&cleanups::ROUND_OF_WHOLE]);

pub static LOG: OpDef = UNARY
    .named("tosa.log", "Takes the natural logarithm.")
    .opcode(39)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| (5.0 * at.result).max(0.5)))
    .evaluates(|call| eval::unary(call, UnaryOp::Log));

pub static LOGICAL_NOT: OpDef = UNARY
    .named("tosa.logical_not", "Is true where its operand is false.")
    .opcode(40)
    .operands(&Unary::SCHEMA.operands_of([BOOL_TENSOR]))
    .results(&Unary::SCHEMA.results_of([BOOL_TENSOR]))
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::unary(call, UnaryOp::Not))
    .rewrites(&[&cleanups::NOT_OF_NOT]);

pub static NEGATE: OpDef = PURE
    .named("tosa.negate", "Negates around the zero points.")
    .opcode(41)
    .view(Negate::SCHEMA)
    .requires(&availability::NEGATE)
    .with(&[Elementwise])
    .verifies(verify::negate)
    .infers(like_input)
    .evaluates(eval::negate)
    .axes(AxisUse::of_first(1))
    .rewrites(&[&fold::NEGATE_OF_NEGATE])
    .upgrades(Sign::Operands(1), upgrade::negate);

pub static RECIPROCAL: OpDef = UNARY
    .named("tosa.reciprocal", "Computes 1 / x.")
    .opcode(42)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| at.result))
    .evaluates(|call| eval::unary(call, UnaryOp::Reciprocal))
    .rewrites(&[&fold::RECIPROCAL_OF_SPLAT]);

pub static RSQRT: OpDef = UNARY
    .named("tosa.rsqrt", "Computes 1 / sqrt(x).")
    .opcode(43)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| 2.0 * at.result))
    .evaluates(|call| eval::unary(call, UnaryOp::Rsqrt));

pub static SIN: OpDef = TRIGONOMETRIC
    .named("tosa.sin", "Takes the sine.")
    .opcode(44)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| at.half_precision(2.0 * at.x.abs())))
    .evaluates(|call| eval::unary(call, UnaryOp::Sin));

pub static CLAMP: OpDef = ACTIVATION
    .named("tosa.clamp", "Limits values to a range.")
    .opcode(11)
    .view(Clamp::SCHEMA)
    .requires(&availability::CLAMP)
    .verifies(verify::clamp)
    .evaluates(eval::clamp)
    .rewrites(&[&patterns::CLAMP_TO_WHOLE_RANGE, &patterns::CLAMP_OF_CLAMP, &LIMIT_OF_LIMIT])
    .upgrades(Sign::Attribute("min_int"), upgrade::clamp);

pub static ERF: OpDef = ACTIVATION
    .named("tosa.erf", "Applies the error function.")
    .opcode(12)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| 5.0 * at.result))
    .evaluates(|call| eval::activation(call, UnaryOp::Erf));

pub static SIGMOID: OpDef = ACTIVATION
    .named("tosa.sigmoid", "Applies the logistic function.")
    .opcode(13)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| 2.0 * (1.0 + at.x.abs()) * at.result))
    .evaluates(|call| eval::activation(call, UnaryOp::Sigmoid));

pub static TANH: OpDef = ACTIVATION
    .named("tosa.tanh", "Takes the hyperbolic tangent.")
    .opcode(14)
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Function(|at| (4.0 * at.exp_error(at.x) * at.result).max(0.5)))
    .evaluates(|call| eval::activation(call, UnaryOp::Tanh));

pub static TABLE: OpDef = PURE
    .named("tosa.table", "Looks values up in a table, interpolating for i16.")
    .opcode(31)
    .view(Table::SCHEMA)
    .requires(&availability::TABLE)
    .verifies(verify::table)
    .infers(like_input)
    .evaluates(eval::table)
    .axes(AxisUse::of_first(1));
