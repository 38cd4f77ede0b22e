//! The builtin dialect.

mod verify;

use crate::entry::*;

pub static MODULE: OpDef = OpDef::BASE
    .named("builtin.module", "Holds functions and other symbols.")
    .syntax(Syntax::Module)
    .properties(&[optional("sym_name", Kind::String), optional("sym_visibility", Kind::String)])
    .regions(&["bodyRegion"])
    .with(&[SingleBlock, GraphRegion, IsolatedFromAbove, Symbol, SymbolTable])
    .verifies(verify::module);

pub static UNREALIZED_CONVERSION_CAST: OpDef = OpDef::BASE
    .named("builtin.unrealized_conversion_cast", "Stands for a conversion that is yet to be made.")
    .format("{$inputs : type($inputs)} to type($outputs) attr-dict")
    .operands(&[many("inputs", ANY)])
    .results(&[many("outputs", ANY)])
    .with(&[NoSideEffects])
    .verifies(verify::conversion_cast);
