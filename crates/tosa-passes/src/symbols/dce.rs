//! `--symbol-dce`.

use foldhash::{HashMap, HashSet};
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Module, Op, OpRef};

use super::entry_points::{KEEP_ENTRY_POINTS, entry_points};
use super::references::{Symbols, Table, walk_scope};
use crate::{Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "symbol-dce",
    title: Some("SymbolDCEPass"),
    summary: "Erase private symbols that nothing live refers to",
    details: "Functions, variables and nested modules are symbols. Public ones always stay.",
    options: &[KEEP_ENTRY_POINTS.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let root = module.op(root);
    if !root.has(Trait::SymbolTable) {
        let message = " was scheduled to run under SymbolDCE, but does not define a symbol table";
        return Err(root.error(message).into());
    }
    let dead = dead_symbols(root, context.option(&KEEP_ENTRY_POINTS));
    context.count("num-dce'd", dead.len());
    dead.iter().for_each(|&symbol| module.erase(symbol));
    Ok(())
}

/// The symbols that no live op reaches, inner ones first.
fn dead_symbols(root: OpRef<'_>, keeps_entry_points: bool) -> Vec<Op> {
    let module = root.module();
    let mut symbols = Symbols::under(root);
    let mut candidates = symbols.discardable(module);
    if candidates.is_empty() {
        return candidates;
    }

    let kept =
        if keeps_entry_points { entry_points(root, &mut symbols) } else { HashSet::default() };
    let tables: HashMap<Op, Table> =
        symbols.tables.iter().map(|&table| (table.op, table)).collect();
    let mut live = HashSet::default();
    let mut pending = vec![root.id()];
    while let Some(id) = pending.pop() {
        if !live.insert(id) {
            continue;
        }
        let op = module.op(id);
        if let Some(table) = tables.get(&id) {
            let stays =
                |&member: &OpRef<'_>| !table.may_discard(member) || kept.contains(&member.id());
            pending.extend(op.children().filter(stays).map(OpRef::id));
        }
        if let Some(table) = op.parent().filter(|_| op != root) {
            walk_scope(op, &mut |user| {
                symbols.references(table.id(), user, &mut |path| pending.extend(path));
            });
        }
    }
    candidates.retain(|symbol| !live.contains(symbol));
    candidates
}
