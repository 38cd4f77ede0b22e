//! Showing the IR before and after passes.

use std::io::{self, Write};

use tosa_dialects::symbol;
use tosa_ir::{Diagnostic, Location, OpRef};
use tosa_passes::Invocation;

use super::dump_tree::DumpTree;
use super::{Options, profile};
use crate::Sink;

/// When a dump is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Before,
    After,
    Failed,
}

#[derive(Default)]
pub struct Dumps {
    tree: DumpTree,
    /// Why a dump could not be written to its file.
    pub error: Option<Diagnostic>,
}

impl Dumps {
    /// Writes `op` to a file of the tree, if the options name one, or else to the sink.
    pub fn write(
        &mut self,
        moment: Moment,
        invocation: &Invocation,
        op: OpRef<'_>,
        options: &Options,
        sink: &mut dyn Sink,
    ) {
        let print_to = |out: &mut dyn Write| print(moment, invocation, op, options, out);
        let Some(root) = &options.watch.ir_tree_dir else {
            return print_to(&mut Text(sink)).expect("a sink takes all text");
        };
        let file = self.tree.create(root, op, invocation.pass.name);
        if let Err(error) = file.and_then(|mut file| print_to(&mut file)) {
            let message = format_args!("cannot write a dump under '{}': {error}", root.display());
            self.error.get_or_insert(Diagnostic::error(Location::UNKNOWN, message));
        }
    }
}

fn print(
    moment: Moment,
    invocation: &Invocation,
    mut op: OpRef<'_>,
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (module, title, name) = (op.module(), profile::title(invocation), invocation.pass.name);
    let when = if moment == Moment::Before { "Before" } else { "After" };
    let failed = if moment == Moment::Failed { " Failed" } else { "" };
    let mut out = io::BufWriter::new(out);
    write!(out, "// -----// IR Dump {when} {title}{failed} ({name})")?;
    if options.watch.ir_module_scope {
        write!(out, " ('{}' operation", op.name())?;
        if let Some(symbol) = symbol::name(op).map(String::from_utf8_lossy) {
            write!(out, ": {}", module.attr(module.symbol_attr(&symbol)))?;
        }
        write!(out, ")")?;
        op = module.root();
    }
    writeln!(out, " //----- //")?;

    let mut options = options.print.clone();
    options.local_scope |= op != module.root();
    // The custom forms take a verified op for granted.
    options.generic |= moment == Moment::Failed;
    tosa_printer::print(module, op.id(), &options, &mut out)?;
    out.write_all(b"\n\n")?;
    out.flush()
}

/// A sink's text, as a stream.
struct Text<'a>(&'a mut dyn Sink);

impl Write for Text<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.text(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
