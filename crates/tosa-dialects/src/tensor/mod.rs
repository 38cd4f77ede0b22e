//! The ops of the tensor dialect that occur beside TOSA.

mod fold;
mod patterns;
mod verify;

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

pub static CAST: OpDef = PURE
    .named("tensor.cast", "States more or less about a tensor's shape.")
    .syntax(Syntax::Cast)
    .operands(&[one("source", ANY_TENSOR)])
    .results(&[one("dest", ANY_TENSOR)])
    .verifies(verify::cast)
    .evaluates(crate::evaluate::forward)
    .folds(folds::input)
    .rewrites(&[patterns::cast_of_cast, patterns::cast_of_empty]);

pub static EMPTY: OpDef = PURE
    .named("tensor.empty", "Gives a tensor whose elements are undefined.")
    .syntax(Syntax::Empty)
    .operands(&[many("dynamicSizes", INDEX)])
    .results(&[one("result", RANKED)])
    .verifies(verify::empty)
    .rewrites(&[patterns::empty_of_constants]);

pub static DIM: OpDef = PURE
    .named("tensor.dim", "Gives the size of one axis.")
    .syntax(Syntax::Dim)
    .operands(&[one("source", WITH_AXES), one("index", INDEX)])
    .results(&[one("result", INDEX)])
    .with(&[AcceptsRefinedOperands])
    .folds(fold::dim)
    .rewrites(&[patterns::skip_cast, patterns::dim_of_reshape, patterns::dim_of_empty]);

pub static EXTRACT: OpDef = PURE
    .named("tensor.extract", "Reads one element.")
    .syntax(Syntax::Extract)
    .operands(&[one("tensor", RANKED), many("indices", INDEX)])
    .results(&[one("result", ANY)])
    .with(&[AcceptsRefinedOperands])
    .verifies(verify::extract)
    .folds(fold::extract)
    .rewrites(&[patterns::skip_cast]);

pub static RESHAPE: OpDef = PURE
    .named("tensor.reshape", "Gives the same elements the shape that a tensor holds.")
    .syntax(Syntax::Reshape)
    .operands(&[one("source", ANY_TENSOR), one("shape", SIZES)])
    .results(&[one("result", ANY_TENSOR)])
    .verifies(verify::reshape)
    .folds(fold::reshape);

pub static EXPAND_SHAPE: OpDef = PURE
    .named("tensor.expand_shape", "Splits each axis into a group of axes.")
    .syntax(Syntax::ExpandShape)
    .operands(&[one("src", RANKED), many("output_shape", INDEX)])
    .results(&[one("result", RANKED)])
    .properties(&[required("reassociation", Kind::Any), required("static_output_shape", Kind::Any)])
    .verifies(verify::expand_shape)
    .folds(fold::expand_shape);
