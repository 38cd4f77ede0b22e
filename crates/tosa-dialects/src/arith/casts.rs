//! The ops of `arith` that change a value's type.

use super::bases::*;
use super::verify;
use crate::entry::*;

const FIXED: Constraint =
    Constraint::Other("signless-fixed-width-integer-like", |ty| is_like(ty, is_integer));
const INDICES: Constraint = Constraint::Other(
    "signless-non-zero-bitwidth-integer-like or memref of signless-integer",
    |ty| is_integer_or_index(ty.element()),
);
const BITS: Constraint = Constraint::Other(
    "non-zero-bitwidth-signless-integer-or-float-like or memref of non-zero-bitwidth signless \
     integer or float",
    |ty| is_integer(ty.element()) || is_float(ty.element()),
);

const OPTIONAL_FAST_MATH: Property = optional("fastmath", FAST_MATH.kind);

const CAST: OpDef = PURE
    .format("$in attr-dict : type($in) to type($out)")
    .with(&[MapsOverElements])
    .verifies(verify::cast);

const FROM_UNSIGNED: OpDef = CAST
    .format("$in {nneg$nonNeg} attr-dict : type($in) to type($out)")
    .properties(&[optional("nonNeg", Kind::Unit).since(Llvm23)]);

const ROUNDING_CAST: OpDef = CAST
    .format("$in {$roundingmode} {fastmath$fastmath} attr-dict : type($in) to type($out)")
    .operands(&[one("in", FLOATS)])
    .results(&[one("out", FLOATS)])
    .properties(&[ROUNDING, OPTIONAL_FAST_MATH]);

const SCALING: OpDef = PURE
    .operands(&[one("in", FLOATS), one("scale", FLOATS)])
    .results(&[one("out", FLOATS)])
    .with(&[MapsOverElements]);

pub static EXTSI: OpDef = CAST
    .named("arith.extsi", "Widens a signed integer.")
    .operands(&[one("in", FIXED)])
    .results(&[one("out", FIXED)])
    .verifies(verify::widening);

pub static EXTUI: OpDef = FROM_UNSIGNED
    .named("arith.extui", "Widens an unsigned integer.")
    .operands(&[one("in", FIXED)])
    .results(&[one("out", FIXED)])
    .verifies(verify::widening);

pub static TRUNCI: OpDef = CAST
    .named("arith.trunci", "Keeps the low bits of an integer.")
    .format("$in {overflow$overflowFlags} attr-dict : type($in) to type($out)")
    .operands(&[one("in", FIXED)])
    .results(&[one("out", FIXED)])
    .properties(&[OVERFLOW])
    .verifies(verify::narrowing);

pub static EXTF: OpDef = CAST
    .named("arith.extf", "Widens a float.")
    .format("$in {fastmath$fastmath} attr-dict : type($in) to type($out)")
    .operands(&[one("in", FLOATS)])
    .results(&[one("out", FLOATS)])
    .properties(&[OPTIONAL_FAST_MATH])
    .verifies(verify::widening);

pub static TRUNCF: OpDef =
    ROUNDING_CAST.named("arith.truncf", "Narrows a float.").verifies(verify::narrowing);

pub static CONVERTF: OpDef = ROUNDING_CAST
    .named("arith.convertf", "Converts between floats of one width.")
    .since(Llvm23)
    .verifies(verify::conversion);

pub static SCALING_EXTF: OpDef = SCALING
    .named("arith.scaling_extf", "Widens a float, and scales it.")
    .format("$in, $scale {fastmath$fastmath} attr-dict : type($in), type($scale) to type($out)")
    .properties(&[OPTIONAL_FAST_MATH])
    .verifies(verify::widening);

pub static SCALING_TRUNCF: OpDef = SCALING
    .named("arith.scaling_truncf", "Divides a float by a scale, and narrows it.")
    .format(
        "$in, $scale {$roundingmode} {fastmath$fastmath} attr-dict \
         : type($in), type($scale) to type($out)",
    )
    .properties(ROUNDING_CAST.properties)
    .verifies(verify::narrowing);

pub static SITOFP: OpDef = CAST
    .named("arith.sitofp", "Converts a signed integer to a float.")
    .operands(&[one("in", FIXED)])
    .results(&[one("out", FLOATS)]);

pub static UITOFP: OpDef = FROM_UNSIGNED
    .named("arith.uitofp", "Converts an unsigned integer to a float.")
    .operands(&[one("in", FIXED)])
    .results(&[one("out", FLOATS)]);

pub static FPTOSI: OpDef = CAST
    .named("arith.fptosi", "Converts a float to a signed integer.")
    .operands(&[one("in", FLOATS)])
    .results(&[one("out", FIXED)]);

pub static FPTOUI: OpDef = CAST
    .named("arith.fptoui", "Converts a float to an unsigned integer.")
    .operands(&[one("in", FLOATS)])
    .results(&[one("out", FIXED)]);

pub static INDEX_CAST: OpDef = CAST
    .named("arith.index_cast", "Converts between an index and a signed integer.")
    .operands(&[one("in", INDICES)])
    .results(&[one("out", INDICES)])
    .verifies(verify::index_cast);

pub static INDEX_CASTUI: OpDef = FROM_UNSIGNED
    .named("arith.index_castui", "Converts between an index and an unsigned integer.")
    .operands(&[one("in", INDICES)])
    .results(&[one("out", INDICES)])
    .verifies(verify::index_cast);

pub static BITCAST: OpDef = CAST
    .named("arith.bitcast", "Reads the same bits as another type.")
    .operands(&[one("in", BITS)])
    .results(&[one("out", BITS)])
    .verifies(verify::bitcast);
