//! The math dialect. It is entries and nothing else.

use tosa_ir::Type;

use crate::arith::bases::*;
use crate::entry::*;

const COUNTABLE: Constraint = Constraint::Other("signless-integer-like", |ty| {
    is_like(ty, |element| is_signless(element) || element.id() == Type::INDEX)
});

const INTEGER_UNARY: OpDef = INTEGER_BINARY
    .format("$operand attr-dict : type($result)")
    .operands(&[one("operand", COUNTABLE)])
    .results(&[one("result", COUNTABLE)]);

const CLASSIFICATION: OpDef = PURE
    .format("$operand {fastmath$fastmath} attr-dict : type($operand)")
    .shows_properties_since(Llvm23)
    .operands(FLOAT_UNARY.operands)
    .results(&[one("result", BOOLS)])
    .properties(&[FAST_MATH])
    .with(&[MapsOverElements])
    .type_rules(&[bools_like("operand")]);

pub static ABSF: OpDef = FLOAT_UNARY.named("math.absf", "Gives the magnitude.");

pub static ACOS: OpDef = FLOAT_UNARY.named("math.acos", "Gives the inverse cosine.");

pub static ACOSH: OpDef = FLOAT_UNARY.named("math.acosh", "Gives the inverse of `cosh`.");

pub static ASIN: OpDef = FLOAT_UNARY.named("math.asin", "Gives the inverse sine.");

pub static ASINH: OpDef = FLOAT_UNARY.named("math.asinh", "Gives the inverse of `sinh`.");

pub static ATAN: OpDef = FLOAT_UNARY.named("math.atan", "Gives the inverse tangent.");

pub static ATANH: OpDef = FLOAT_UNARY.named("math.atanh", "Gives the inverse of `tanh`.");

pub static CBRT: OpDef = FLOAT_UNARY.named("math.cbrt", "Gives the cube root.");

pub static CEIL: OpDef = FLOAT_UNARY.named("math.ceil", "Rounds up.");

pub static COS: OpDef = FLOAT_UNARY.named("math.cos", "Gives the cosine.");

pub static COSH: OpDef = FLOAT_UNARY.named("math.cosh", "Gives the hyperbolic cosine.");

pub static ERF: OpDef = FLOAT_UNARY.named("math.erf", "Gives the error function.");

pub static ERFC: OpDef = FLOAT_UNARY.named("math.erfc", "Gives `1 - erf(x)`.");

pub static EXP: OpDef = FLOAT_UNARY.named("math.exp", "Raises e to a power.");

pub static EXP2: OpDef = FLOAT_UNARY.named("math.exp2", "Raises 2 to a power.");

pub static EXPM1: OpDef = FLOAT_UNARY.named("math.expm1", "Gives `exp(x) - 1`.");

pub static FLOOR: OpDef = FLOAT_UNARY.named("math.floor", "Rounds down.");

pub static LOG: OpDef = FLOAT_UNARY.named("math.log", "Gives the natural logarithm.");

pub static LOG10: OpDef = FLOAT_UNARY.named("math.log10", "Gives the logarithm to base 10.");

pub static LOG1P: OpDef = FLOAT_UNARY.named("math.log1p", "Gives `log(1 + x)`.");

pub static LOG2: OpDef = FLOAT_UNARY.named("math.log2", "Gives the logarithm to base 2.");

pub static ROUND: OpDef = FLOAT_UNARY.named("math.round", "Rounds, with ties away from zero.");

pub static ROUNDEVEN: OpDef = FLOAT_UNARY.named("math.roundeven", "Rounds, with ties to even.");

pub static RSQRT: OpDef = FLOAT_UNARY.named("math.rsqrt", "Gives `1 / sqrt(x)`.");

pub static SIN: OpDef = FLOAT_UNARY.named("math.sin", "Gives the sine.");

pub static SINH: OpDef = FLOAT_UNARY.named("math.sinh", "Gives the hyperbolic sine.");

pub static SQRT: OpDef = FLOAT_UNARY.named("math.sqrt", "Gives the square root.");

pub static TAN: OpDef = FLOAT_UNARY.named("math.tan", "Gives the tangent.");

pub static TANH: OpDef = FLOAT_UNARY.named("math.tanh", "Gives the hyperbolic tangent.");

pub static TRUNC: OpDef = FLOAT_UNARY.named("math.trunc", "Rounds toward zero.");

pub static ATAN2: OpDef = FLOAT_BINARY.named("math.atan2", "Gives the angle of a point.");

pub static COPYSIGN: OpDef =
    FLOAT_BINARY.named("math.copysign", "Gives one float the sign of another.");

pub static POWF: OpDef = FLOAT_BINARY.named("math.powf", "Raises a float to a power.");

pub static ABSI: OpDef = INTEGER_UNARY.named("math.absi", "Gives the magnitude of an integer.");

pub static CTLZ: OpDef = INTEGER_UNARY.named("math.ctlz", "Counts leading zeros.");

pub static CTTZ: OpDef = INTEGER_UNARY.named("math.cttz", "Counts trailing zeros.");

pub static CTPOP: OpDef = INTEGER_UNARY.named("math.ctpop", "Counts the bits that are set.");

pub static IPOWI: OpDef = INTEGER_UNARY
    .named("math.ipowi", "Raises an integer to a power.")
    .syntax(INTEGER_BINARY.syntax)
    .operands(&[one("lhs", COUNTABLE), one("rhs", COUNTABLE)]);

pub static ISFINITE: OpDef = CLASSIFICATION.named("math.isfinite", "Tests for a finite float.");

pub static ISINF: OpDef = CLASSIFICATION.named("math.isinf", "Tests for an infinity.");

pub static ISNAN: OpDef = CLASSIFICATION.named("math.isnan", "Tests for NaN.");

pub static ISNORMAL: OpDef = CLASSIFICATION.named("math.isnormal", "Tests for a normal float.");

pub static FMA: OpDef = FLOAT_UNARY
    .named("math.fma", "Gives `a * b + c`, rounded once.")
    .format("$a, $b, $c {$roundingmode} {fastmath$fastmath} attr-dict : type($result)")
    .operands(&[one("a", FLOATS), one("b", FLOATS), one("c", FLOATS)])
    .properties(&[FAST_MATH, ROUNDING.since(Llvm23)]);

pub static CLAMPF: OpDef = FLOAT_UNARY
    .named("math.clampf", "Limits a float to a range.")
    .since(Llvm22)
    .format("$value to [$min, $max] {fastmath$fastmath} attr-dict : type($result)")
    .operands(&[one("value", FLOATS), one("min", FLOATS), one("max", FLOATS)]);

pub static SINCOS: OpDef = PURE
    .named("math.sincos", "Gives the sine and the cosine.")
    .since(Llvm22)
    .syntax(CLASSIFICATION.syntax)
    .operands(FLOAT_UNARY.operands)
    .results(&[one("sin", FLOATS), one("cos", FLOATS)])
    .properties(&[FAST_MATH])
    .with(&[SameOperandsAndResultType, MapsOverElements]);

pub static FPOWI: OpDef = PURE
    .named("math.fpowi", "Raises a float to an integer power.")
    .format("$lhs, $rhs {fastmath$fastmath} attr-dict : type($lhs), type($rhs)")
    .operands(&[one("lhs", FLOATS), one("rhs", COUNTABLE)])
    .results(FLOAT_UNARY.results)
    .properties(&[FAST_MATH])
    .with(&[SameOperandsAndResultShape, MapsOverElements])
    .matching(Aspect::Type, &["lhs", "result"]);
