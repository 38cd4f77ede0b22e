//! The arith dialect. Only its constant is rewritten: passes know of the others just that they are pure.

pub(crate) mod bases;
mod casts;
mod convert;
mod verify;

pub use casts::*;
pub use convert::to_tosa_const;

use tosa_ir::{OpRef, Type};

use self::bases::*;
use crate::OpExt;
use crate::entry::*;

static INTEGER_PREDICATES: EnumDef = EnumDef {
    mnemonic: "arith.cmpi",
    description: "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9",
    cases: &["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"],
};

static FLOAT_PREDICATES: EnumDef = EnumDef {
    mnemonic: "arith.cmpf",
    description: "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, \
                  13, 14, 15",
    cases: &[
        "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult",
        "ule", "une", "uno", "true",
    ],
};

pub(crate) const VALUE: Property = required("value", Kind::Typed);

const WRAPPING: OpDef = INTEGER_BINARY
    .format("$lhs, $rhs {overflow$overflowFlags} attr-dict : type($result)")
    .properties(&[OVERFLOW]);

const TRUNCATING: OpDef = INTEGER_BINARY
    .format("$lhs, $rhs {exact$isExact} attr-dict : type($result)")
    .properties(&[optional("isExact", Kind::Unit).since(Llvm22)]);

const ROUNDED: OpDef = FLOAT_BINARY
    .format("$lhs, $rhs {$roundingmode} {fastmath$fastmath} attr-dict : type($result)")
    .properties(&[FAST_MATH, ROUNDING.since(Llvm23)]);

const INTEGER_PAIR: OpDef = PURE.operands(INTEGER_BINARY.operands).with(&[MapsOverElements]);

const WIDE_PRODUCT: OpDef = INTEGER_PAIR
    .format("$lhs, $rhs attr-dict : type($lhs)")
    .results(&[one("low", INTEGERS), one("high", INTEGERS)])
    .with(&[Commutative])
    .matching(Aspect::Type, &["lhs", "rhs", "low", "high"]);

const COMPARISON: OpDef = PURE
    .results(&[one("result", BOOLS)])
    .with(&[SameTypeOperands, MapsOverElements])
    .type_rules(&[bools_like("lhs")]);

pub static CONSTANT: OpDef = OpDef::BASE
    .named("arith.constant", "Holds a constant scalar or tensor.")
    .format("attr-dict $value")
    .names_result_by(constant_name)
    .results(&[one("result", ANY)])
    .properties(&[VALUE])
    .with(&[NoSideEffects, Constant])
    .matching(Aspect::Type, &["value", "result"])
    .rewrites(&[&convert::ARITH_TO_TOSA_CONST])
    .verifies(verify::constant);

pub static ADDI: OpDef = WRAPPING.named("arith.addi", "Adds integers.").with(&[Commutative]);

pub static SUBI: OpDef = WRAPPING.named("arith.subi", "Subtracts integers.");

pub static MULI: OpDef = WRAPPING.named("arith.muli", "Multiplies integers.").with(&[Commutative]);

pub static SHLI: OpDef = WRAPPING.named("arith.shli", "Shifts left.");

pub static DIVSI: OpDef = TRUNCATING.named("arith.divsi", "Divides signed integers, toward zero.");

pub static DIVUI: OpDef = TRUNCATING.named("arith.divui", "Divides unsigned integers.");

pub static SHRSI: OpDef = TRUNCATING.named("arith.shrsi", "Shifts right, keeping the sign.");

pub static SHRUI: OpDef = TRUNCATING.named("arith.shrui", "Shifts right, filling with zeros.");

pub static CEILDIVSI: OpDef =
    INTEGER_BINARY.named("arith.ceildivsi", "Divides signed integers, upward.");

pub static CEILDIVUI: OpDef =
    INTEGER_BINARY.named("arith.ceildivui", "Divides unsigned integers, upward.");

pub static FLOORDIVSI: OpDef =
    INTEGER_BINARY.named("arith.floordivsi", "Divides signed integers, downward.");

pub static REMSI: OpDef = INTEGER_BINARY.named("arith.remsi", "Gives a signed remainder.");

pub static REMUI: OpDef = INTEGER_BINARY.named("arith.remui", "Gives an unsigned remainder.");

pub static ANDI: OpDef =
    INTEGER_BINARY.named("arith.andi", "Gives the bits set in both.").with(&[Commutative]);

pub static ORI: OpDef =
    INTEGER_BINARY.named("arith.ori", "Gives the bits set in either.").with(&[Commutative]);

pub static XORI: OpDef =
    INTEGER_BINARY.named("arith.xori", "Gives the bits that differ.").with(&[Commutative]);

pub static MAXSI: OpDef =
    INTEGER_BINARY.named("arith.maxsi", "Gives the signed maximum.").with(&[Commutative]);

pub static MAXUI: OpDef =
    INTEGER_BINARY.named("arith.maxui", "Gives the unsigned maximum.").with(&[Commutative]);

pub static MINSI: OpDef =
    INTEGER_BINARY.named("arith.minsi", "Gives the signed minimum.").with(&[Commutative]);

pub static MINUI: OpDef =
    INTEGER_BINARY.named("arith.minui", "Gives the unsigned minimum.").with(&[Commutative]);

pub static ADDUI_EXTENDED: OpDef = INTEGER_PAIR
    .named("arith.addui_extended", "Adds unsigned integers, and gives the carry.")
    .format("$lhs, $rhs attr-dict : type($sum), type($overflow)")
    .results(&[one("sum", INTEGERS), one("overflow", BOOLS)])
    .with(&[Commutative])
    .matching(Aspect::Type, &["lhs", "rhs", "sum"]);

pub static SUBUI_EXTENDED: OpDef = INTEGER_PAIR
    .named("arith.subui_extended", "Subtracts unsigned integers, and gives the borrow.")
    .since(Llvm23)
    .format("$lhs, $rhs attr-dict : type($diff), type($borrow)")
    .results(&[one("diff", INTEGERS), one("borrow", BOOLS)])
    .matching(Aspect::Type, &["lhs", "rhs", "diff"]);

pub static MULSI_EXTENDED: OpDef =
    WIDE_PRODUCT.named("arith.mulsi_extended", "Gives both halves of a signed product.");

pub static MULUI_EXTENDED: OpDef =
    WIDE_PRODUCT.named("arith.mului_extended", "Gives both halves of an unsigned product.");

pub static ADDF: OpDef = ROUNDED.named("arith.addf", "Adds floats.").with(&[Commutative]);

pub static SUBF: OpDef = ROUNDED.named("arith.subf", "Subtracts floats.");

pub static MULF: OpDef = ROUNDED.named("arith.mulf", "Multiplies floats.").with(&[Commutative]);

pub static DIVF: OpDef = ROUNDED.named("arith.divf", "Divides floats.");

pub static REMF: OpDef = FLOAT_BINARY.named("arith.remf", "Gives the remainder of floats.");

pub static MAXIMUMF: OpDef =
    FLOAT_BINARY.named("arith.maximumf", "Gives the maximum, or NaN.").with(&[Commutative]);

pub static MINIMUMF: OpDef =
    FLOAT_BINARY.named("arith.minimumf", "Gives the minimum, or NaN.").with(&[Commutative]);

pub static MAXNUMF: OpDef =
    FLOAT_BINARY.named("arith.maxnumf", "Gives the maximum, ignoring NaN.").with(&[Commutative]);

pub static MINNUMF: OpDef =
    FLOAT_BINARY.named("arith.minnumf", "Gives the minimum, ignoring NaN.").with(&[Commutative]);

pub static NEGF: OpDef = FLOAT_UNARY.named("arith.negf", "Negates a float.");

pub static FLUSH_DENORMALS: OpDef =
    FLOAT_UNARY.named("arith.flush_denormals", "Makes a subnormal zero.").since(Llvm23);

pub static CMPI: OpDef = COMPARISON
    .named("arith.cmpi", "Compares integers.")
    .format("$predicate, $lhs, $rhs attr-dict : type($lhs)")
    .operands(INTEGER_BINARY.operands)
    .properties(&[required("predicate", Kind::IntegerEnum(&INTEGER_PREDICATES, Type::I64))]);

pub static CMPF: OpDef = COMPARISON
    .named("arith.cmpf", "Compares floats.")
    .format("$predicate, $lhs, $rhs {fastmath$fastmath} attr-dict : type($lhs)")
    .operands(FLOAT_BINARY.operands)
    .properties(&[
        required("predicate", Kind::IntegerEnum(&FLOAT_PREDICATES, Type::I64)),
        FAST_MATH,
    ]);

pub static SELECT: OpDef = PURE
    .named("arith.select", "Chooses one of two values.")
    .format("$condition, $true_value, $false_value attr-dict : type($condition?, $result)")
    .operands(&[one("condition", BOOLS), one("true_value", ANY), one("false_value", ANY)])
    .results(&[one("result", ANY)])
    .with(&[MapsOverElements])
    .matching(Aspect::Type, &["true_value", "false_value", "result"])
    .verifies(verify::select);

fn constant_name(op: OpRef<'_>) -> String {
    let ty = op.result(0).ty();
    match op.constant().and_then(|value| value.as_integer()) {
        Some(value) if ty.id() == Type::I1 => (value != 0).to_string(),
        Some(value) if ty.id() == Type::INDEX => format!("c{value}"),
        Some(value) => format!("c{value}_{ty}"),
        None => "cst".into(),
    }
}
