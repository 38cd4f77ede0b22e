//! What the ops of `arith` and `math` share: types, flags and formats.

use tosa_ir::{Signedness, Type, TypeRef};

use crate::entry::*;

pub static FAST_MATH_FLAGS: FlagSet = FlagSet {
    mnemonic: "arith.fastmath",
    description: "Floating point fast math flags",
    flags: &["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"],
    all: Some("fast"),
    separator: ",",
};

pub static OVERFLOW_FLAGS: FlagSet = FlagSet {
    mnemonic: "arith.overflow",
    description: "Integer overflow arith flags",
    flags: &["nsw", "nuw"],
    all: None,
    separator: ", ",
};

static ROUNDING_MODES: EnumDef = EnumDef {
    mnemonic: "arith.rounding_mode",
    description: "Floating point rounding mode",
    cases: &["to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"],
};

pub const FAST_MATH: Property = flags("fastmath", &FAST_MATH_FLAGS);
pub const OVERFLOW: Property = flags("overflowFlags", &OVERFLOW_FLAGS);
pub const ROUNDING: Property =
    optional("roundingmode", Kind::IntegerEnum(&ROUNDING_MODES, Type::I32));

/// Whether `ty` is a scalar that passes `test`, or a vector or a tensor of such.
pub fn is_like(ty: TypeRef<'_>, test: fn(TypeRef<'_>) -> bool) -> bool {
    !ty.is_memref() && test(ty.element())
}

pub fn is_float(ty: TypeRef<'_>) -> bool {
    ty.as_float().is_some()
}

pub fn is_signless(ty: TypeRef<'_>) -> bool {
    ty.as_integer().is_some_and(|integer| integer.signedness == Signedness::Signless)
}

/// A signless integer that has some bits.
pub fn is_integer(ty: TypeRef<'_>) -> bool {
    is_signless(ty) && ty.bit_width() != Some(0)
}

pub fn is_integer_or_index(ty: TypeRef<'_>) -> bool {
    is_integer(ty) || ty.id() == Type::INDEX
}

pub const FLOATS: Constraint = Constraint::Other("floating-point-like", |ty| is_like(ty, is_float));
pub const INTEGERS: Constraint =
    Constraint::Other("signless-non-zero-bitwidth-integer-like", |ty| {
        is_like(ty, is_integer_or_index)
    });
pub const BOOLS: Constraint =
    Constraint::Other("bool-like", |ty| is_like(ty, |element| element.id() == Type::I1));

/// The type of a predicate's result, which follows from the operand with this name.
pub const fn bools_like(operand: &'static str) -> TypeRule {
    rule("result", BoolsLike, operand, "result type has i1 element type and same shape as operands")
}

pub const PURE: OpDef = OpDef::BASE.with(&[NoSideEffects]);
const UNIFORM: OpDef = PURE.with(&[SameOperandsAndResultType, MapsOverElements]);

pub const FLOAT_UNARY: OpDef = UNIFORM
    .format("$operand {fastmath$fastmath} attr-dict : type($result)")
    .operands(&[one("operand", FLOATS)])
    .results(&[one("result", FLOATS)])
    .properties(&[FAST_MATH]);

pub const FLOAT_BINARY: OpDef = FLOAT_UNARY
    .format("$lhs, $rhs {fastmath$fastmath} attr-dict : type($result)")
    .operands(&[one("lhs", FLOATS), one("rhs", FLOATS)]);

pub const INTEGER_BINARY: OpDef = UNIFORM
    .format("$lhs, $rhs attr-dict : type($result)")
    .operands(&[one("lhs", INTEGERS), one("rhs", INTEGERS)])
    .results(&[one("result", INTEGERS)]);
