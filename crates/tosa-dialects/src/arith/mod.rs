//! The one op of the arith dialect that exporters write beside TOSA.

mod convert;
mod verify;

pub use convert::to_tosa_const;

use tosa_ir::{OpRef, Type};

use crate::OpExt;
use crate::entry::*;

pub static CONSTANT: OpDef = OpDef::BASE
    .named("arith.constant", "Holds a constant scalar or tensor.")
    .format("attr-dict $value")
    .names_result_by(constant_name)
    .results(&[one("result", ANY)])
    .properties(&[required("value", Kind::Typed)])
    .with(&[NoSideEffects, Constant])
    .matching(Aspect::Type, &["value", "result"])
    .rewrites(&[&convert::ARITH_TO_TOSA_CONST])
    .verifies(verify::constant);

fn constant_name(op: OpRef<'_>) -> String {
    let ty = op.result(0).ty();
    match op.constant().and_then(|value| value.as_integer()) {
        Some(value) if ty.id() == Type::I1 => (value != 0).to_string(),
        Some(value) if ty.id() == Type::INDEX => format!("c{value}"),
        Some(value) => format!("c{value}_{ty}"),
        None => "cst".into(),
    }
}
