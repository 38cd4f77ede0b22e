//! The ops of the linalg dialect that exporters leave among TOSA's. Each is a nest of loops over its
//! operands, with a region that works on one element of each.

mod bodies;
mod loops;
mod verify;

use tosa_ir::{TypeData, TypeRef};

use crate::entry::*;
use crate::{arith, math};

pub(crate) static ITERATOR_TYPES: EnumDef = EnumDef {
    mnemonic: "linalg.iterator_type",
    description: "Iterator type",
    cases: &["parallel", "reduction"],
};

pub(crate) static CASTS: EnumDef = EnumDef {
    mnemonic: "linalg.type_fn",
    description: "allowed 32-bit signless integer cases: 0, 1",
    cases: &["cast_signed", "cast_unsigned"],
};

const SHAPED: Constraint =
    Constraint::Other("shaped of any non-token type values", |ty| ty.is_shaped());
const RANKED: Constraint = Constraint::Other("ranked tensor of any non-token type values", |ty| {
    ty.is_tensor() && ty.rank().is_some()
});
const ANY_TENSOR: Constraint =
    Constraint::Other("tensor of any non-token type values", |ty| ty.is_tensor());
const TENSOR_OR_MEMREF: Constraint = Constraint::Other(
    "memref of any non-token type values or ranked tensor of any non-token type values",
    |ty| (ty.is_tensor() || ty.is_memref()) && ty.rank().is_some(),
);

const INDEXING_MAPS: Property = required("indexing_maps", Kind::AffineMaps);
const ITERATORS: Property = required("iterator_types", Kind::EnumArray(&ITERATOR_TYPES));
const CAST: Property = optional("cast", Kind::Enum(&CASTS));
const PERMUTATION: Property = required("permutation", Kind::I64List);
const DIMENSIONS: Property = required("dimensions", Kind::I64List);
const LOOP: Property = required("dim", Kind::I64);

/// The loops that index each operand of a product. The last loop is the sum's.
const MATMUL_LOOPS: &[&[usize]] = &[&[0, 2], &[2, 1], &[0, 1]];
const BATCH_MATMUL_LOOPS: &[&[usize]] = &[&[0, 1, 3], &[0, 3, 2], &[0, 1, 2]];

/// `indexing_maps`, which pick these of `loops` loops unless others are written.
const fn maps(loops: usize, usual: &'static [&'static [usize]]) -> Property {
    let presence = Presence::Implied(PropertyValue::Projections(loops, usual));
    Property { presence, ..INDEXING_MAPS }
}

const STRUCTURED: OpDef = OpDef::BASE
    .operands(&[many("inputs", ANY), many("outputs", SHAPED)])
    .results(&[many("result_tensors", RANKED)])
    .regions(&["region"])
    .with(&[RecursiveSideEffects, SingleBlock, DestinationStyle])
    .long_enums()
    .verifies_regions(verify::structured);

const NAMED: OpDef = STRUCTURED
    .format(
        "attr-dict {ins($inputs : type($inputs))} {outs($outputs : type($outputs))} {-> results}",
    )
    .properties(&[SEGMENT_SIZES]);

const PRODUCT: OpDef = STRUCTURED
    .format(
        "{indexing_maps = $indexing_maps} attr-dict {ins($inputs : type($inputs))} \
         {outs($outputs : type($outputs))} {-> results}",
    )
    .implies(bodies::multiply_add)
    .verifies_regions(verify::product);

const MOVE: OpDef = STRUCTURED
    .operands(&[one("input", TENSOR_OR_MEMREF), one("init", TENSOR_OR_MEMREF)])
    .results(&[many("result", ANY_TENSOR)])
    .implies(bodies::forward);

pub static GENERIC: OpDef = STRUCTURED
    .named("linalg.generic", "Runs a region in a nest of loops.")
    .format(
        "inherent-dict {ins($inputs : type($inputs))} {outs($outputs : type($outputs))} \
         {attrs =  attr-dict} $region {-> results}",
    )
    .names_arguments(&["in", "out"])
    .properties(&[
        INDEXING_MAPS,
        ITERATORS,
        optional("doc", Kind::String),
        optional("library_call", Kind::String),
        SEGMENT_SIZES,
    ]);

pub static YIELD: OpDef = OpDef::BASE
    .named("linalg.yield", "Ends a region with an element of each output.")
    .format("{$values} attr-dict {: type($values)}")
    .operands(&[many("values", ANY)])
    .with(&[NoSideEffects, Terminator])
    .verifies(verify::yield_);

pub static INDEX: OpDef = OpDef::BASE
    .named("linalg.index", "Gives the counter of one loop.")
    .format("$dim attr-dict : type($result)")
    .results(&[one("result", Constraint::Index)])
    .properties(&[LOOP])
    .with(&[NoSideEffects, ChecksParent])
    .verifies(verify::index);

pub static FILL: OpDef = NAMED
    .named("linalg.fill", "Sets every element to a scalar.")
    .implies(bodies::forward)
    .verifies(verify::fill);

pub static COPY: OpDef = NAMED
    .named("linalg.copy", "Copies elements, and converts them.")
    .properties(&[CAST, SEGMENT_SIZES])
    .implies(bodies::copy);

pub static MATMUL: OpDef = PRODUCT
    .named("linalg.matmul", "Adds a product of matrices.")
    .properties(&[maps(3, MATMUL_LOOPS), CAST, SEGMENT_SIZES])
    .verifies(verify::matmul);

pub static BATCH_MATMUL: OpDef = PRODUCT
    .named("linalg.batch_matmul", "Adds a product of matrices for each batch.")
    .properties(&[maps(4, BATCH_MATMUL_LOOPS), CAST, SEGMENT_SIZES])
    .verifies(verify::batch_matmul);

pub static TRANSPOSE: OpDef = MOVE
    .named("linalg.transpose", "Permutes axes.")
    .format(
        "ins($input : type($input)) outs($init : type($init)) permutation = $permutation  \
         attr-dict",
    )
    .names_result("transposed")
    .properties(&[PERMUTATION])
    .verifies(verify::transpose);

pub static BROADCAST: OpDef = MOVE
    .named("linalg.broadcast", "Repeats a tensor along new axes.")
    .format(
        "ins($input : type($input)) outs($init : type($init)) dimensions = $dimensions  attr-dict",
    )
    .names_result("broadcasted")
    .properties(&[DIMENSIONS])
    .verifies(verify::broadcast);

pub static ABS: OpDef = NAMED
    .named("linalg.abs", "Gives the magnitude.")
    .implies(|op, x| bodies::float(op, x, &math::ABSF));

pub static CEIL: OpDef =
    NAMED.named("linalg.ceil", "Rounds up.").implies(|op, x| bodies::float(op, x, &math::CEIL));

pub static ERF: OpDef = NAMED
    .named("linalg.erf", "Gives the error function.")
    .implies(|op, x| bodies::float(op, x, &math::ERF));

pub static EXP: OpDef = NAMED
    .named("linalg.exp", "Raises e to a power.")
    .implies(|op, x| bodies::float(op, x, &math::EXP));

pub static FLOOR: OpDef =
    NAMED.named("linalg.floor", "Rounds down.").implies(|op, x| bodies::float(op, x, &math::FLOOR));

pub static LOG: OpDef = NAMED
    .named("linalg.log", "Gives the natural logarithm.")
    .implies(|op, x| bodies::float(op, x, &math::LOG));

pub static NEGF: OpDef =
    NAMED.named("linalg.negf", "Negates.").implies(|op, x| bodies::float(op, x, &arith::NEGF));

pub static ROUND: OpDef = NAMED
    .named("linalg.round", "Rounds, with ties away from zero.")
    .implies(|op, x| bodies::float(op, x, &math::ROUND));

pub static RSQRT: OpDef = NAMED
    .named("linalg.rsqrt", "Gives `1 / sqrt(x)`.")
    .implies(|op, x| bodies::float(op, x, &math::RSQRT));

pub static SQRT: OpDef = NAMED
    .named("linalg.sqrt", "Gives the square root.")
    .implies(|op, x| bodies::float(op, x, &math::SQRT));

pub static TANH: OpDef = NAMED
    .named("linalg.tanh", "Gives the hyperbolic tangent.")
    .implies(|op, x| bodies::float(op, x, &math::TANH));

pub static RECIPROCAL: OpDef =
    NAMED.named("linalg.reciprocal", "Gives `1 / x`.").implies(bodies::reciprocal);

pub static SQUARE: OpDef = NAMED.named("linalg.square", "Gives `x * x`.").implies(bodies::square);

pub static SELECT: OpDef = NAMED
    .named("linalg.select", "Chooses each element from one of two tensors.")
    .implies(bodies::select);

pub static ADD: OpDef = NAMED.named("linalg.add", "Adds.").implies(|op, x| bodies::ADD.body(op, x));

pub static SUB: OpDef =
    NAMED.named("linalg.sub", "Subtracts.").implies(|op, x| bodies::SUB.body(op, x));

pub static MUL: OpDef =
    NAMED.named("linalg.mul", "Multiplies.").implies(|op, x| bodies::MUL.body(op, x));

pub static DIV: OpDef =
    NAMED.named("linalg.div", "Divides.").implies(|op, x| bodies::DIV.body(op, x));

pub static DIV_UNSIGNED: OpDef = NAMED
    .named("linalg.div_unsigned", "Divides unsigned integers.")
    .implies(|op, x| bodies::DIV_UNSIGNED.body(op, x));

pub static MAX: OpDef =
    NAMED.named("linalg.max", "Gives the maximum.").implies(|op, x| bodies::MAX.body(op, x));

pub static MIN: OpDef =
    NAMED.named("linalg.min", "Gives the minimum.").implies(|op, x| bodies::MIN.body(op, x));

pub static POWF: OpDef =
    NAMED.named("linalg.powf", "Raises to a power.").implies(|op, x| bodies::POWF.body(op, x));

/// The type that the region sees of an operand.
pub(crate) fn element_of(ty: TypeRef<'_>) -> TypeRef<'_> {
    match ty.data() {
        TypeData::Vector { .. } => ty,
        _ if ty.rank().is_none() => ty,
        _ => ty.element(),
    }
}
