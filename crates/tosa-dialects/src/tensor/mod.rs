//! The tensor dialect. Only the ops that passes themselves write have folds and patterns.

mod fold;
mod gather;
mod patterns;
mod reassociation;
mod regions;
mod verify;
mod window;

use tosa_ir::{Type, TypeRef};

use crate::arith::bases::{PURE, is_float, is_signless};
use crate::entry::*;

const ANY_TENSOR: Constraint =
    Constraint::Other("tensor of any non-token type values", |ty| ty.is_tensor());
const RANKED: Constraint = Constraint::Other("ranked tensor of any non-token type values", |ty| {
    ty.is_tensor() && ty.rank().is_some()
});
const WITH_AXES: Constraint = Constraint::Other("non-0-ranked or unranked tensor", |ty| {
    ty.is_tensor() && ty.rank() != Some(0)
});
const STATIC: Constraint =
    Constraint::Other("statically shaped tensor of any non-token type values", |ty| {
        ty.is_tensor() && ty.static_shape().is_some()
    });
const SIZES: Constraint =
    Constraint::Other("1D tensor of signless integer or index values", |ty| {
        holds_indices(ty) && ty.rank() == Some(1)
    });
const INDICES: Constraint =
    Constraint::Other("ranked tensor of signless integer or index values", |ty| {
        holds_indices(ty) && ty.rank().is_some()
    });
const NUMBERS: Constraint = Constraint::Other(
    "tensor of signless integer or unsigned integer or signed integer or floating-point values",
    |ty| ty.is_tensor() && (ty.element().as_integer().is_some() || is_float(ty.element())),
);

fn holds_indices(ty: TypeRef<'_>) -> bool {
    ty.is_tensor() && (ty.element().id() == Type::INDEX || is_signless(ty.element()))
}

const REASSOCIATION: Property = required("reassociation", Kind::IndexLists);

const OFFSETS: ValueDecl = many("offsets", INDEX);
const WINDOW_SIZES: ValueDecl = many("sizes", INDEX);
const STRIDES: ValueDecl = many("strides", INDEX);
const STATIC_OFFSETS: Property = required("static_offsets", Kind::I64List);
const STATIC_SIZES: Property = required("static_sizes", Kind::I64List);
const STATIC_STRIDES: Property = required("static_strides", Kind::I64List);
const WINDOW: &[Property] = &[STATIC_OFFSETS, STATIC_SIZES, STATIC_STRIDES, SEGMENT_SIZES];

const STATIC_OUTPUT_SHAPE: Property = required("static_output_shape", Kind::I64List);
const STATIC_LOW: Property = required("static_low", Kind::I64List);
const STATIC_HIGH: Property = required("static_high", Kind::I64List);
const AXIS: Property = required("dim", Kind::I64);
const GATHER_DIMS: Property = required("gather_dims", Kind::I64List);
const SCATTER_DIMS: Property = required("scatter_dims", Kind::I64List);
const UNIQUE: Property = optional("unique", Kind::Unit);

const BUILDS: OpDef = PURE.results(&[one("result", RANKED)]);

const INSERTS_WINDOW: OpDef = OpDef::BASE
    .format(
        "$source into $dest[$offsets|$static_offsets] [$sizes|$static_sizes] \
         [$strides|$static_strides] attr-dict : type($source) into type($dest)",
    )
    .operands(&[one("source", RANKED), one("dest", RANKED), OFFSETS, WINDOW_SIZES, STRIDES])
    .properties(WINDOW);

pub static CAST: OpDef = PURE
    .named("tensor.cast", "States more or less about a tensor's shape.")
    .format("$source attr-dict : type($source) to type($dest)")
    .names_result("cast")
    .operands(&[one("source", ANY_TENSOR)])
    .results(&[one("dest", ANY_TENSOR)])
    .verifies(verify::cast)
    .evaluates(crate::evaluate::forward)
    .rewrites(&[&fold::CAST_TO_SAME_TYPE, &patterns::CAST_OF_CAST, &patterns::CAST_OF_EMPTY]);

pub static EMPTY: OpDef = PURE
    .named("tensor.empty", "Gives a tensor whose elements are undefined.")
    .format("($dynamicSizes) attr-dict : type($result)")
    .operands(&[many("dynamicSizes", INDEX)])
    .results(&[one("result", RANKED)])
    .verifies(verify::empty)
    .rewrites(&[&patterns::EMPTY_OF_CONSTANTS]);

pub static DIM: OpDef = PURE
    .named("tensor.dim", "Gives the size of one axis.")
    .format("attr-dict $source, $index : type($source)")
    .names_result("dim")
    .operands(&[one("source", WITH_AXES), one("index", INDEX)])
    .results(&[one("result", INDEX)])
    .with(&[AcceptsRefinedOperands])
    .rewrites(&[
        &fold::DIM_OF_STATIC_SIZE,
        &patterns::SKIP_CAST,
        &patterns::DIM_OF_RESHAPE,
        &patterns::DIM_OF_EMPTY,
    ]);

pub static EXTRACT: OpDef = PURE
    .named("tensor.extract", "Reads one element.")
    .format("$tensor[$indices] attr-dict : type($tensor)")
    .names_result("extracted")
    .operands(&[one("tensor", RANKED), many("indices", INDEX)])
    .results(&[one("result", ANY)])
    .with(&[AcceptsRefinedOperands])
    .type_rules(&[rule(
        "result",
        ElementOf,
        "tensor",
        "result type matches element type of tensor",
    )])
    .verifies(verify::extract)
    .rewrites(&[&fold::EXTRACT_OF_CONSTANT, &patterns::SKIP_CAST]);

pub static RESHAPE: OpDef = PURE
    .named("tensor.reshape", "Gives the same elements the shape that a tensor holds.")
    .format("$source($shape) attr-dict : signature")
    .names_result("reshape")
    .operands(&[one("source", ANY_TENSOR), one("shape", SIZES)])
    .results(&[one("result", ANY_TENSOR)])
    .verifies(verify::reshape)
    .rewrites(&[&fold::RESHAPE]);

pub static EXPAND_SHAPE: OpDef = PURE
    .named("tensor.expand_shape", "Splits each axis into a group of axes.")
    .format(
        "$src $reassociation {output_shape [$output_shape|$static_output_shape]} attr-dict \
         : type($src) into type($result)",
    )
    .names_result("expanded")
    .operands(&[one("src", RANKED), many("output_shape", INDEX)])
    .results(&[one("result", RANKED)])
    .properties(&[REASSOCIATION, STATIC_OUTPUT_SHAPE])
    .verifies(reassociation::expand_shape)
    .upgrades(Sign::Other(reassociation::lacks_output_shape), reassociation::state_output_shape)
    .rewrites(&[&fold::EXPAND_SHAPE]);

pub static COLLAPSE_SHAPE: OpDef = PURE
    .named("tensor.collapse_shape", "Joins each group of axes into one.")
    .format("$src $reassociation attr-dict : type($src) into type($result)")
    .names_result("collapsed")
    .operands(&[one("src", RANKED)])
    .results(&[one("result", RANKED)])
    .properties(&[REASSOCIATION])
    .verifies(reassociation::collapse_shape);

pub static EXTRACT_SLICE: OpDef = PURE
    .named("tensor.extract_slice", "Takes a strided window, and may drop its axes of size 1.")
    .format(
        "$source[$offsets|$static_offsets] [$sizes|$static_sizes] [$strides|$static_strides] \
         attr-dict : type($source) to type($result)",
    )
    .names_result("extracted_slice")
    .operands(&[one("source", RANKED), OFFSETS, WINDOW_SIZES, STRIDES])
    .results(&[one("result", RANKED)])
    .properties(WINDOW)
    .verifies(window::extract_slice);

pub static INSERT_SLICE: OpDef = INSERTS_WINDOW
    .named("tensor.insert_slice", "Replaces a strided window.")
    .names_result("inserted_slice")
    .results(&[one("result", RANKED)])
    .with(&[NoSideEffects])
    .type_rules(&[rule("result", Same, "dest", "expected result type to match dest type")])
    .verifies(window::insert_slice);

pub static PARALLEL_INSERT_SLICE: OpDef = INSERTS_WINDOW
    .named("tensor.parallel_insert_slice", "Replaces one thread's window, in a parallel loop.")
    .with(&[ChecksParent])
    .verifies(window::parallel_insert_slice);

pub static BITCAST: OpDef = PURE
    .named("tensor.bitcast", "Reads the same bits as other elements.")
    .syntax(CAST.syntax)
    .operands(&[one("source", NUMBERS)])
    .results(&[one("dest", NUMBERS)])
    .verifies(verify::bitcast);

pub static CONCAT: OpDef = BUILDS
    .named("tensor.concat", "Joins tensors along an axis.")
    .format("dim($dim) $inputs attr-dict : signature")
    .names_result("concat")
    .operands(&[many("inputs", RANKED)])
    .properties(&[AXIS])
    .verifies(verify::concat);

pub static FROM_ELEMENTS: OpDef = PURE
    .named("tensor.from_elements", "Makes a tensor of scalars.")
    .format("$elements attr-dict : type($result)")
    .names_result("from_elements")
    .operands(&[many("elements", ANY)])
    .results(&[one("result", STATIC)])
    .type_rules(&[rule("elements", ElementOf, "result", "operand types match result element type")])
    .verifies(verify::from_elements);

pub static SPLAT: OpDef = PURE
    .named("tensor.splat", "Repeats a scalar.")
    .format("$input{[$dynamicSizes]} attr-dict : type($aggregate)")
    .names_result("splat")
    .operands(&[one("input", ANY), many("dynamicSizes", INDEX)])
    .results(&[one("aggregate", RANKED)])
    .type_rules(&[rule(
        "input",
        ElementOf,
        "aggregate",
        "operand type matches element type of result",
    )])
    .verifies(verify::splat);

pub static INSERT: OpDef = BUILDS
    .named("tensor.insert", "Replaces one element.")
    .format("$scalar into $dest[$indices] attr-dict : type($dest)")
    .names_result("inserted")
    .operands(&[one("scalar", ANY), one("dest", RANKED), many("indices", INDEX)])
    .type_rules(&[
        rule("result", Same, "dest", "result type matches type of dest"),
        rule("scalar", ElementOf, "dest", "scalar type matches element type of dest"),
    ])
    .verifies(verify::insert);

pub static RANK: OpDef = PURE
    .named("tensor.rank", "Gives the number of axes.")
    .format("$tensor attr-dict : type($tensor)")
    .names_result("rank")
    .operands(&[one("tensor", ANY_TENSOR)])
    .results(&[one("result", INDEX)]);

pub static GATHER: OpDef = BUILDS
    .named("tensor.gather", "Takes slices at a tensor of coordinates.")
    .format("$source[$indices] gather_dims($gather_dims) {unique$unique} attr-dict : signature")
    .names_result("gather")
    .operands(&[one("source", RANKED), one("indices", INDICES)])
    .properties(&[GATHER_DIMS, UNIQUE])
    .verifies(gather::gather);

pub static SCATTER: OpDef = BUILDS
    .named("tensor.scatter", "Replaces slices at a tensor of coordinates.")
    .format(
        "$source into $dest[$indices] scatter_dims($scatter_dims) {unique$unique} attr-dict \
         : signature",
    )
    .names_result("scatter")
    .operands(&[one("source", RANKED), one("dest", RANKED), one("indices", INDICES)])
    .properties(&[SCATTER_DIMS, UNIQUE])
    .verifies(gather::scatter);

pub static GENERATE: OpDef = OpDef::BASE
    .named("tensor.generate", "Computes each element from its position.")
    .format("$dynamicExtents $body attr-dict : type($result)")
    .names_result("generated")
    .operands(&[many("dynamicExtents", INDEX)])
    .results(&[one("result", RANKED)])
    .regions(&["body"])
    .with(&[RecursiveSideEffects, SingleBlock])
    .verifies(regions::generate)
    .verifies_regions(regions::generate_body);

pub static PAD: OpDef = OpDef::BASE
    .named("tensor.pad", "Surrounds a tensor with elements that a region gives.")
    .format(
        "$source {nofold$nofold} low[$low|$static_low] high[$high|$static_high] $region attr-dict \
         : type($source) to type($result)",
    )
    .names_result("padded")
    .operands(&[one("source", RANKED), many("low", INDEX), many("high", INDEX)])
    .results(&[one("result", RANKED)])
    .properties(&[STATIC_LOW, STATIC_HIGH, optional("nofold", Kind::Unit), SEGMENT_SIZES])
    .regions(&["region"])
    .with(&[RecursiveSideEffects, SingleBlock])
    .verifies(regions::pad)
    .verifies_regions(regions::pad_body);

pub static YIELD: OpDef = PURE
    .named("tensor.yield", "Ends a region with an element.")
    .format("$value attr-dict : type($value)")
    .operands(&[one("value", ANY)])
    .with(&[Terminator])
    .verifies(regions::yield_);
