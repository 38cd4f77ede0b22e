//! How ops are written, and what their results are called.

mod body;
mod format;
mod notation;

use tosa_ir::OpRef;

pub use body::{ImpliedBody, Scalar, build_implied_body, has_implied_body};
pub use format::{Directive, Element, Format, Group, TypeSource};

/// An op's custom form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// Only the generic form: `"tosa.const"() <{values = ...}> : () -> type`.
    Generic,
    /// `tosa.add %a, %b {attributes} : (types) -> type`, which has a fast path.
    Standard,
    /// The text of a [`Format`], which the parser and the printer both follow.
    Format(&'static str),

    // These declare a symbol or a region's arguments in ways of their own. Each has a rule in the
    // grammar and a case in the printer, as each has hand-written code in LLVM.
    /// `module @name attributes {...} { ... }`.
    Module,
    /// `func.func private @name(%a: type) -> type attributes {...} { ... }`.
    Function,
    /// `tosa.cond_if %c (%x = %a) : type (types) -> types { ... } else { ... } {attributes}`.
    If,
    /// `tosa.while_loop (%x = %a) : (types) -> types { ... } do { ... } attributes {...}`.
    While,
    /// `tosa.variable @name {attributes} : type`, or `= value` in place of the type.
    Variable,
}

/// What a custom form calls an op's results.
#[derive(Clone, Copy)]
pub enum ResultNames {
    /// Several results have the names in the entry. Any other is numbered.
    Usual,
    /// The first result has this name, as in `%collapsed`.
    Word(&'static str),
    /// The name depends on the op, as in `%c42_i32`.
    Computed(fn(OpRef<'_>) -> String),
}
