//! The func dialect.

mod names;
mod verify;

use tosa_ir::{BlockRef, Module, Op, OpRef, Type, ValueRef};

pub use self::names::{TENSOR_NAME, argument_names, result_names};
use crate::OpExt;
use crate::entry::*;

const OPERANDS: &[ValueDecl] = &[many("operands", ANY)];
const ARG_ATTRS: Property = optional("arg_attrs", Kind::DictionaryArray);
const RES_ATTRS: Property = optional("res_attrs", Kind::DictionaryArray);
const NO_INLINE: Property = optional("no_inline", Kind::Unit);

pub static FUNC: OpDef = OpDef::BASE
    .named("func.func", "Defines or declares a function.")
    .syntax(Syntax::Function)
    .properties(&[
        required("sym_name", Kind::String),
        required("function_type", Kind::FunctionType),
        optional("sym_visibility", Kind::String),
        ARG_ATTRS,
        RES_ATTRS,
        NO_INLINE,
    ])
    .regions(&["body"])
    .with(&[IsolatedFromAbove, Symbol])
    .verifies(verify::function);

pub static CALL: OpDef = OpDef::BASE
    .named("func.call", "Calls a function by name.")
    .format("$callee($operands) prop-dict attr-dict : signature")
    .shows_properties_since(Llvm23)
    .operands(OPERANDS)
    .results(&[many("results", ANY)])
    .properties(&[required("callee", Kind::Symbol), ARG_ATTRS, RES_ATTRS, NO_INLINE])
    .verifies_symbol_use(verify::call);

pub static RETURN: OpDef = OpDef::BASE
    .named("func.return", "Ends a function with its results.")
    .format("attr-dict {$operands : type($operands)}")
    .operands(OPERANDS)
    .with(&[Terminator, NoSideEffects])
    .verifies(verify::return_);

/// The input and result types of a `func.func`.
pub fn signature(function: OpRef<'_>) -> Option<(&[Type], &[Type])> {
    function.attr("function_type")?.as_type()?.as_function()
}

/// The arguments of a function that has a body.
pub fn arguments(function: OpRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    function.blocks().take(1).flat_map(BlockRef::arguments)
}

/// Whether `op` is a function that has a body.
pub fn is_defined(op: OpRef<'_>) -> bool {
    op.is(&FUNC) && op.region(0).entry().is_some()
}

/// Gives `function` another type. Its arguments, returns and callers must be made to suit that.
pub fn set_signature(module: &mut Module, function: Op, inputs: &[Type], results: &[Type]) {
    let ty = module.type_attr(module.function_type(inputs, results));
    module.set_attribute(function, "function_type", ty);
}
