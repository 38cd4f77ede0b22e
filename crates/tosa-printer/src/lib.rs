//! Writes a module as MLIR text, byte for byte as LLVM does.
//!
//! Two walks come before the writing: `names` numbers the values and blocks, and `mentions`
//! finds the aliases and resources that the text will refer to.
//!
//! ```
//! use tosa_ir::Source;
//! use tosa_printer::{PrintOptions, print};
//!
//! let module = tosa_dialects::new_module(Source::from_text("empty", ""));
//! let mut text = Vec::new();
//! print(&module, module.root().id(), &PrintOptions::default(), &mut text)?;
//! assert_eq!(text, b"module {\n}\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod clauses;
mod custom;
mod dictionary;
mod format;
mod generic;
mod location_names;
mod mentions;
mod names;
mod parallel;
mod printer;
mod resources;
mod text;
mod users;

use std::io::{self, Write};

use tosa_ir::{Module, Op, spelling};

use crate::mentions::Mentions;
pub use crate::names::Names;
use crate::printer::{Printer, Shared};

/// How to write a module.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    /// Write every op in generic form.
    pub generic: bool,
    /// Write locations.
    pub debug_info: bool,
    /// Use no number for two values, as the generic form does.
    pub unique_names: bool,
    /// Name values after the names in their locations.
    pub names_from_locations: bool,
    /// Write no aliases and no resources.
    pub local_scope: bool,
    /// Write `{...}` for each region.
    pub skip_regions: bool,
    /// Say in comments which ops use each value.
    pub value_users: bool,
    /// When constants are written as hex, or left out.
    pub elements: spelling::Options,
    /// Leave out resources whose text is longer than this.
    pub elide_resources_above: Option<u64>,
}

/// Writes `op`, which must be valid unless the form is generic. The outermost op comes with its
/// aliases and resources, and a final newline.
pub fn print(
    module: &Module,
    op: Op,
    options: &PrintOptions,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let op = module.op(op);
    let is_file = op.parent().is_none() && !options.local_scope;
    let threads =
        is_file && module.op_capacity() >= parallel::MIN_LINES && tosa_ir::threads::available() > 1;
    let (names, mentions) = tosa_ir::threads::scope(threads, |scope| {
        let names = scope.spawn(|| Names::new(op, options));
        let mentions = if is_file { Mentions::collect(op, options) } else { Mentions::default() };
        (names.join(), mentions)
    });
    let shared = Shared { module, options, names: &names, mentions: &mentions };
    let mut printer = Printer::new(shared, threads, sink);
    printer.alias_definitions(false);
    printer.op(op);
    if is_file {
        printer.put("\n");
        printer.alias_definitions(true);
        printer.resources();
    }
    printer.out.finish()
}

/// Writes `op` alone, with the `names` that its values have in the text around it.
pub fn print_part(
    op: tosa_ir::OpRef<'_>,
    names: &Names,
    options: &PrintOptions,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let shared = Shared { module: op.module(), options, names, mentions: &Mentions::default() };
    let mut printer = Printer::new(shared, false, sink);
    printer.op(op);
    printer.out.finish()
}
