//! The list of all entries, and the ways to find one. Everything here is built at compile time.

use tosa_ir::{Module, OpName, Source};

use crate::generation::upgrade::Retired;
use crate::tosa::upgrade::RETIRED;
use crate::{
    OpDef, PropertyKind, arith, builtin, func, linalg, math, quant, shape, tensor, test, tosa,
};

const TABLE: &[&OpDef] = &[
    &builtin::MODULE,
    &builtin::UNREALIZED_CONVERSION_CAST,
    &func::FUNC,
    &func::CALL,
    &func::RETURN,
    &arith::CONSTANT,
    &arith::ADDI,
    &arith::SUBI,
    &arith::MULI,
    &arith::SHLI,
    &arith::DIVSI,
    &arith::DIVUI,
    &arith::SHRSI,
    &arith::SHRUI,
    &arith::CEILDIVSI,
    &arith::CEILDIVUI,
    &arith::FLOORDIVSI,
    &arith::REMSI,
    &arith::REMUI,
    &arith::ANDI,
    &arith::ORI,
    &arith::XORI,
    &arith::MAXSI,
    &arith::MAXUI,
    &arith::MINSI,
    &arith::MINUI,
    &arith::ADDUI_EXTENDED,
    &arith::SUBUI_EXTENDED,
    &arith::MULSI_EXTENDED,
    &arith::MULUI_EXTENDED,
    &arith::ADDF,
    &arith::SUBF,
    &arith::MULF,
    &arith::DIVF,
    &arith::REMF,
    &arith::MAXIMUMF,
    &arith::MINIMUMF,
    &arith::MAXNUMF,
    &arith::MINNUMF,
    &arith::NEGF,
    &arith::FLUSH_DENORMALS,
    &arith::CMPI,
    &arith::CMPF,
    &arith::SELECT,
    &arith::EXTSI,
    &arith::EXTUI,
    &arith::TRUNCI,
    &arith::EXTF,
    &arith::TRUNCF,
    &arith::CONVERTF,
    &arith::SCALING_EXTF,
    &arith::SCALING_TRUNCF,
    &arith::SITOFP,
    &arith::UITOFP,
    &arith::FPTOSI,
    &arith::FPTOUI,
    &arith::INDEX_CAST,
    &arith::INDEX_CASTUI,
    &arith::BITCAST,
    &math::ABSF,
    &math::ACOS,
    &math::ACOSH,
    &math::ASIN,
    &math::ASINH,
    &math::ATAN,
    &math::ATANH,
    &math::CBRT,
    &math::CEIL,
    &math::COS,
    &math::COSH,
    &math::ERF,
    &math::ERFC,
    &math::EXP,
    &math::EXP2,
    &math::EXPM1,
    &math::FLOOR,
    &math::LOG,
    &math::LOG10,
    &math::LOG1P,
    &math::LOG2,
    &math::ROUND,
    &math::ROUNDEVEN,
    &math::RSQRT,
    &math::SIN,
    &math::SINH,
    &math::SQRT,
    &math::TAN,
    &math::TANH,
    &math::TRUNC,
    &math::ATAN2,
    &math::COPYSIGN,
    &math::POWF,
    &math::ABSI,
    &math::CTLZ,
    &math::CTTZ,
    &math::CTPOP,
    &math::IPOWI,
    &math::ISFINITE,
    &math::ISINF,
    &math::ISNAN,
    &math::ISNORMAL,
    &math::FMA,
    &math::CLAMPF,
    &math::SINCOS,
    &math::FPOWI,
    &quant::QCAST,
    &quant::DCAST,
    &quant::SCAST,
    &linalg::GENERIC,
    &linalg::YIELD,
    &linalg::INDEX,
    &linalg::FILL,
    &linalg::COPY,
    &linalg::MATMUL,
    &linalg::BATCH_MATMUL,
    &linalg::TRANSPOSE,
    &linalg::BROADCAST,
    &linalg::ABS,
    &linalg::CEIL,
    &linalg::ERF,
    &linalg::EXP,
    &linalg::FLOOR,
    &linalg::LOG,
    &linalg::NEGF,
    &linalg::ROUND,
    &linalg::RSQRT,
    &linalg::SQRT,
    &linalg::TANH,
    &linalg::RECIPROCAL,
    &linalg::SQUARE,
    &linalg::SELECT,
    &linalg::ADD,
    &linalg::SUB,
    &linalg::MUL,
    &linalg::DIV,
    &linalg::DIV_UNSIGNED,
    &linalg::MAX,
    &linalg::MIN,
    &linalg::POWF,
    &tensor::CAST,
    &tensor::EMPTY,
    &tensor::DIM,
    &tensor::EXTRACT,
    &tensor::RESHAPE,
    &tensor::EXPAND_SHAPE,
    &tensor::COLLAPSE_SHAPE,
    &tensor::EXTRACT_SLICE,
    &tensor::INSERT_SLICE,
    &tensor::PARALLEL_INSERT_SLICE,
    &tensor::BITCAST,
    &tensor::CONCAT,
    &tensor::FROM_ELEMENTS,
    &tensor::SPLAT,
    &tensor::INSERT,
    &tensor::RANK,
    &tensor::GATHER,
    &tensor::SCATTER,
    &tensor::GENERATE,
    &tensor::PAD,
    &tensor::YIELD,
    &shape::SHAPE_OF,
    &shape::BROADCAST,
    &shape::CONST_SHAPE,
    &tosa::ABS,
    &tosa::ADD,
    &tosa::ADD_SHAPE,
    &tosa::APPLY_SCALE,
    &tosa::ARGMAX,
    &tosa::ARGMIN,
    &tosa::ARITHMETIC_RIGHT_SHIFT,
    &tosa::ASSERT_EQUAL_SHAPE,
    &tosa::AVG_POOL2D,
    &tosa::AVG_POOL2D_ADAPTIVE,
    &tosa::BITWISE_AND,
    &tosa::BITWISE_NOT,
    &tosa::BITWISE_OR,
    &tosa::BITWISE_XOR,
    &tosa::CAST,
    &tosa::CAST_FROM_BLOCK_SCALED,
    &tosa::CAST_TO_BLOCK_SCALED,
    &tosa::CEIL,
    &tosa::CLAMP,
    &tosa::CLZ,
    &tosa::CONCAT,
    &tosa::CONCAT_SHAPE,
    &tosa::COND_IF,
    &tosa::CONST,
    &tosa::CONST_SHAPE,
    &tosa::CONV2D,
    &tosa::CONV2D_BLOCK_SCALED,
    &tosa::CONV3D,
    &tosa::COS,
    &tosa::CUSTOM,
    &tosa::DEPTHWISE_CONV2D,
    &tosa::DIM,
    &tosa::DIV_CEIL_SHAPE,
    &tosa::DIV_FLOOR_SHAPE,
    &tosa::EQUAL,
    &tosa::ERF,
    &tosa::EXP,
    &tosa::EXP2_SHAPE,
    &tosa::FFT2D,
    &tosa::FLOOR,
    &tosa::GATHER,
    &tosa::GREATER,
    &tosa::GREATER_EQUAL,
    &tosa::IDENTITY,
    &tosa::INTDIV,
    &tosa::LOG,
    &tosa::LOG2_CEIL_SHAPE,
    &tosa::LOG2_FLOOR_SHAPE,
    &tosa::LOGICAL_AND,
    &tosa::LOGICAL_LEFT_SHIFT,
    &tosa::LOGICAL_NOT,
    &tosa::LOGICAL_OR,
    &tosa::LOGICAL_RIGHT_SHIFT,
    &tosa::LOGICAL_XOR,
    &tosa::MATMUL,
    &tosa::MATMUL_T,
    &tosa::MATMUL_T_BLOCK_SCALED,
    &tosa::MAXIMUM,
    &tosa::MAX_POOL2D,
    &tosa::MAX_POOL2D_ADAPTIVE,
    &tosa::MAX_SHAPE,
    &tosa::MINIMUM,
    &tosa::MIN_SHAPE,
    &tosa::MOD_SHAPE,
    &tosa::MUL,
    &tosa::MUL_SHAPE,
    &tosa::NEGATE,
    &tosa::PAD,
    &tosa::POW,
    &tosa::RECIPROCAL,
    &tosa::REDUCE_ALL,
    &tosa::REDUCE_ANY,
    &tosa::REDUCE_MAX,
    &tosa::REDUCE_MIN,
    &tosa::REDUCE_PRODUCT,
    &tosa::REDUCE_SUM,
    &tosa::RESCALE,
    &tosa::RESHAPE,
    &tosa::RESHAPE_BLOCK_SCALED,
    &tosa::RESIZE,
    &tosa::REVERSE,
    &tosa::RFFT2D,
    &tosa::ROW_GATHER,
    &tosa::ROW_GATHER_BLOCK_SCALED,
    &tosa::RSQRT,
    &tosa::SCATTER,
    &tosa::SELECT,
    &tosa::SIGMOID,
    &tosa::SIN,
    &tosa::SLICE,
    &tosa::SLICE_SHAPE,
    &tosa::SUB,
    &tosa::SUB_SHAPE,
    &tosa::TABLE,
    &tosa::TANH,
    &tosa::TILE,
    &tosa::TRANSPOSE,
    &tosa::TRANSPOSE_CONV2D,
    &tosa::VARIABLE,
    &tosa::VARIABLE_READ,
    &tosa::VARIABLE_WRITE,
    &tosa::WHILE_LOOP,
    &tosa::YIELD,
    &test::OPERANDS_HAVE_SAME_TYPE,
    &test::OPERANDS_HAVE_SAME_ELEMENT_TYPE,
    &test::OPERANDS_HAVE_SAME_RANK,
    &test::RESULT_HAS_SAME_TYPE,
    &test::RESULT_HAS_SAME_ELEMENT_TYPE,
    &test::RESULT_HAS_SAME_RANK,
    &test::RESULT_HAS_SAME_SHAPE,
    &test::RESULT_HAS_SAME_ELEMENT_COUNT,
    &test::ALL_HAVE_SAME_RANK,
    &test::ANY_HAVE_SAME_RANK,
];

/// Every entry. An entry's place here is the index of its [`OpName`].
pub static OPS: &[&OpDef] = TABLE;

pub(crate) const OP_COUNT: usize = TABLE.len();

/// The names of the entries, and then those that are only read.
static NAMES: [&str; TABLE.len() + RETIRED.len()] = {
    let mut names = [""; TABLE.len() + RETIRED.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] =
            if index < TABLE.len() { TABLE[index].name } else { RETIRED[index - TABLE.len()].name };
        index += 1;
    }
    names
};

const SLOT_COUNT: usize = 1024;
const VACANT: u16 = u16::MAX;

/// An open-addressed hash table from names to places in [`OPS`].
static SLOTS: [u16; SLOT_COUNT] = {
    let mut slots = [VACANT; SLOT_COUNT];
    let mut index = 0;
    while index < TABLE.len() {
        let mut slot = TABLE[index].name_hash;
        while slots[slot] != VACANT {
            slot = (slot + 1) % SLOT_COUNT;
        }
        slots[slot] = index as u16;
        index += 1;
    }
    slots
};

/// The slot at which the search for a name starts.
#[inline]
pub(crate) const fn hash(mut bytes: &[u8]) -> usize {
    let mut hash = 0u32;
    while let [byte, rest @ ..] = bytes {
        hash = hash.rotate_left(5) ^ *byte as u32;
        bytes = rest;
    }
    (hash.wrapping_mul(0x9E37_79B9) >> 16) as usize % SLOT_COUNT
}

#[inline]
fn find(mut slot: usize, is_wanted: impl Fn(&OpDef) -> bool) -> Option<usize> {
    loop {
        let index = usize::from(SLOTS[slot % SLOT_COUNT]);
        if is_wanted(OPS.get(index)?) {
            return Some(index);
        }
        slot += 1;
    }
}

/// The entry with this full name.
#[inline]
pub fn lookup(name: &str) -> Option<&'static OpDef> {
    lookup_bytes(name.as_bytes()).map(|(_, def)| def)
}

/// The entry with this full name, and the name's handle.
#[inline]
pub fn lookup_bytes(name: &[u8]) -> Option<(OpName, &'static OpDef)> {
    let index = find(hash(name), |def| def.name.as_bytes() == name)?;
    Some((OpName::from_index(index), OPS[index]))
}

/// The handle of a name from before TOSA 1.0, and the entry whose custom form it has.
#[cold]
pub fn lookup_retired(name: &[u8]) -> Option<(OpName, &'static OpDef)> {
    let index = RETIRED.iter().position(|retired| retired.name.as_bytes() == name)?;
    Some((OpName::from_index(OPS.len() + index), RETIRED[index].successor))
}

pub(crate) fn retired_of(name: OpName) -> Option<&'static Retired> {
    RETIRED.get(name.index().checked_sub(OPS.len())?)
}

/// The entry for a name in a module that [`new_module`] made.
#[inline]
pub fn def_of(name: OpName) -> Option<&'static OpDef> {
    OPS.get(name.index()).copied()
}

/// The enum or the set of flags of a dialect beside TOSA that is written `#name<...>`.
pub fn attribute_named(name: &[u8]) -> Option<PropertyKind> {
    let sets = [&arith::bases::FAST_MATH_FLAGS, &arith::bases::OVERFLOW_FLAGS];
    let enums = [&linalg::ITERATOR_TYPES, &linalg::CASTS];
    let set = sets.into_iter().find(|set| set.mnemonic.as_bytes() == name);
    let cases = enums.into_iter().find(|def| def.mnemonic.as_bytes() == name);
    set.map(PropertyKind::Flags).or(cases.map(PropertyKind::Enum))
}

/// An empty module that knows the table's ops.
pub fn new_module(source: Source) -> Module {
    Module::new(source, &NAMES)
}

impl OpDef {
    /// The name that this op has in every module that [`new_module`] makes.
    #[inline]
    pub fn op_name(&self) -> OpName {
        let index = find(self.name_hash, |def| def == self);
        OpName::from_index(index.expect("every entry is in the registry"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_entries_lead_to_each_other() {
        let module = new_module(Source::from_text("empty", ""));
        for &def in OPS {
            assert_eq!(lookup(def.name), Some(def));
            assert_eq!(def_of(def.op_name()), Some(def));
            assert_eq!(module.op_name(def.name), def.op_name());
        }
        assert_eq!(lookup("tosa.absent"), None);
        assert_eq!(def_of(module.op_name("tosa.absent")), None);
    }
}
