//! The entry points of a module that has no public function.

use foldhash::HashSet;
use tosa_dialects::symbol::visibility;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{Op, OpRef};

use super::references::{Symbols, Table};
use crate::PassOption;

pub(super) const KEEP_ENTRY_POINTS: PassOption<bool> = PassOption::flag(
    "keep-entry-points",
    false,
    "In a module without a public function, keep the functions that no other one refers to",
);

/// The functions and modules that nothing else refers to, in each module under `root` that would
/// otherwise lose all its functions.
pub(super) fn entry_points(root: OpRef<'_>, symbols: &mut Symbols) -> HashSet<Op> {
    let module = root.module();
    let members = |table: Table| module.op(table.op).children();
    let is_closed = |&table: &Table| {
        members(table).filter(|op| op.is(&func::FUNC)).all(|function| table.may_discard(function))
    };
    let closed: Vec<Table> = symbols.tables.iter().copied().filter(is_closed).collect();
    let mut entry_points = HashSet::default();
    if closed.is_empty() {
        return entry_points;
    }
    let referenced = symbols.referenced(module);
    for table in closed {
        let code = || members(table).filter(|op| op.is(&func::FUNC) || op.has(Trait::SymbolTable));
        let is_root = |op: &OpRef<'_>| !referenced.contains(&op.id());
        // Where all refer to each other, any may be the entry point.
        let is_cycle = code().all(|op| !is_root(&op) && visibility(op) == "private");
        entry_points.extend(code().filter(|op| is_cycle || is_root(op)).map(OpRef::id));
    }
    entry_points
}
