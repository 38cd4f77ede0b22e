//! Choosing the one function that a file holds.

use foldhash::HashSet;
use tosa_dialects::symbol::{self, is_public};
use tosa_dialects::{OpExt, func, tosa};
use tosa_ir::{Diagnostic, Module, OpRef};

use super::obstacle::Obstacle;
use crate::MAIN;

/// The function to write: `main`, or else the only public one.
pub(super) fn find(module: &Module) -> Result<OpRef<'_>, Vec<Diagnostic>> {
    let root = module.root();
    if func::is_defined(root) {
        return Ok(root);
    }
    let functions = root.children().filter(|&op| func::is_defined(op));
    let is_main = |op: &OpRef<'_>| symbol::name(*op) == Some(MAIN.as_bytes());
    let only = || functions.clone().next().filter(|_| functions.clone().count() == 1);
    let found =
        functions.clone().find(is_main).or_else(|| functions.clone().find(|&op| is_public(op)));
    found.or_else(only).ok_or_else(|| {
        let help = "the file holds one function: put the ops in a func.func @main";
        vec![Obstacle::new("it has no public function", help).at(root)]
    })
}

/// Fails if the file would lose something beside `entry`: a function that is public and that nothing
/// calls, or an op outside any function.
pub(super) fn check_nothing_is_lost(
    module: &Module,
    entry: OpRef<'_>,
) -> Result<(), Vec<Diagnostic>> {
    let root = module.root();
    let is_extra = |&op: &OpRef<'_>| {
        let is_droppable = op.is(&func::FUNC) && !(is_public(op) && func::is_defined(op));
        root != entry && op != entry && !op.is(&tosa::VARIABLE) && !is_droppable
    };
    let mut extras = root.children().filter(is_extra).peekable();
    if extras.peek().is_none() {
        return Ok(());
    }
    let callees = root.walk().filter(|op| op.is(&func::CALL));
    let callees: HashSet<&[u8]> =
        callees.filter_map(|call| Some(call.attr("callee")?.as_symbol()?.as_bytes())).collect();
    let is_called = |op: &OpRef<'_>| symbol::name(*op).is_some_and(|name| callees.contains(name));
    let Some(lost) = extras.find(|op| !is_called(op)) else { return Ok(()) };
    let help = "--symbol-privatize=exclude=NAME keeps just that function public; \
        anything else needs a file of its own";
    let error = Obstacle::new("the file holds just one function", help).at(lost);
    Err(vec![error.with_note(entry.location(), "this is the function to be written")])
}
