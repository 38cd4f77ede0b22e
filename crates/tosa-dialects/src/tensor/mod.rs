//! The ops of the tensor dialect that occur beside TOSA.

mod fold;
mod patterns;
mod reassociation;
mod verify;
mod window;

use tosa_ir::Type;

use crate::entry::*;

const PURE: OpDef = OpDef::BASE.with(&[NoSideEffects]);

const ANY_TENSOR: Constraint =
    Constraint::Other("tensor of any non-token type values", |ty| ty.is_tensor());
const RANKED: Constraint = Constraint::Other("ranked tensor of any non-token type values", |ty| {
    ty.is_tensor() && ty.rank().is_some()
});
const WITH_AXES: Constraint = Constraint::Other("non-0-ranked or unranked tensor", |ty| {
    ty.is_tensor() && ty.rank() != Some(0)
});
const SIZES: Constraint =
    Constraint::Other("1D tensor of signless integer or index values", |ty| {
        let element = ty.element();
        let is_signless =
            |integer: tosa_ir::IntegerType| integer.signedness == tosa_ir::Signedness::Signless;
        ty.is_tensor()
            && ty.rank() == Some(1)
            && (element.id() == Type::INDEX || element.as_integer().is_some_and(is_signless))
    });

const REASSOCIATION: Property = required("reassociation", Kind::IndexLists);

const OFFSETS: ValueDecl = many("offsets", INDEX);
const WINDOW_SIZES: ValueDecl = many("sizes", INDEX);
const STRIDES: ValueDecl = many("strides", INDEX);
const WINDOW: &[Property] = &[
    required("static_offsets", Kind::I64List),
    required("static_sizes", Kind::I64List),
    required("static_strides", Kind::I64List),
    SEGMENT_SIZES,
];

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
        "$src $reassociation output_shape [$output_shape|$static_output_shape] attr-dict \
         : type($src) into type($result)",
    )
    .names_result("expanded")
    .operands(&[one("src", RANKED), many("output_shape", INDEX)])
    .results(&[one("result", RANKED)])
    .properties(&[REASSOCIATION, required("static_output_shape", Kind::I64List)])
    .verifies(reassociation::expand_shape)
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
