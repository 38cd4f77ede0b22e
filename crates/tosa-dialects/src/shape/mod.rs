//! The core of the shape dialect. A shape is a `!shape.shape`, which may hold an error, or an
//! extent tensor: a list of `index`.

mod patterns;
mod verify;

use tosa_ir::{Type, TypeData, TypeRef};

use crate::entry::*;

const EXTENTS: Constraint = Constraint::Other("shape or extent tensor", |ty| {
    is_shape(ty) || ty.is_tensor() && ty.rank() == Some(1) && ty.element().id() == Type::INDEX
});
const SHAPED: Constraint = Constraint::Other("shaped of any type values or value shape", |ty| {
    ty.is_shaped() || is_value_shape(ty)
});

const SHAPE_OP: OpDef = OpDef::BASE.results(&[one("result", EXTENTS)]).with(&[NoSideEffects]);

pub static SHAPE_OF: OpDef = SHAPE_OP
    .named("shape.shape_of", "Gives the shape of a value.")
    .format("$arg attr-dict : type($arg) -> type($result)")
    .operands(&[one("arg", SHAPED)])
    .with(&[AcceptsRefinedOperands])
    .verifies(verify::shape_of)
    .rewrites(&[&patterns::SHAPE_OF_STATIC]);

pub static BROADCAST: OpDef = SHAPE_OP
    .named("shape.broadcast", "Gives the shape that several shapes broadcast to.")
    .format("$shapes {error = $error} attr-dict : type($shapes) -> type($result)")
    .shows_properties_since(Llvm23)
    .operands(&[many("shapes", EXTENTS)])
    .properties(&[optional("error", Kind::String)])
    .verifies(verify::error_propagation)
    .rewrites(&[
        &patterns::BROADCAST_OF_CONSTANTS,
        &patterns::BROADCAST_OF_STATIC_LENGTHS,
        &patterns::BROADCAST_OF_ONE,
        &patterns::TIDY_BROADCAST,
    ]);

pub static CONST_SHAPE: OpDef = SHAPE_OP
    .named("shape.const_shape", "Holds a constant shape.")
    .format(" attr-dict$shape : type($result)")
    .properties(&[required("shape", Kind::IndexElements)])
    .with(&[Constant])
    .verifies(verify::const_shape);

fn is_shape(ty: TypeRef<'_>) -> bool {
    is_named(ty, "!shape.shape")
}

fn is_value_shape(ty: TypeRef<'_>) -> bool {
    is_named(ty, "!shape.value_shape")
}

fn may_hold_error(ty: TypeRef<'_>) -> bool {
    is_shape(ty) || is_value_shape(ty)
}

fn is_named(ty: TypeRef<'_>, name: &str) -> bool {
    matches!(ty.data(), TypeData::Opaque(text) if text.text() == name)
}
