//! Symbols: their definitions, and the tables in which references are looked up.

use foldhash::HashMap;
use tosa_ir::{Diagnostic, OpRef};

use super::{Check, ensure};
use crate::{OpExt, Trait, def_of};

/// The symbols that are defined directly in a module, by name.
pub struct SymbolTable<'m> {
    symbols: HashMap<&'m [u8], OpRef<'m>>,
}

impl<'m> SymbolTable<'m> {
    /// The table of `module_op`. Of two symbols with one name, the first counts.
    pub fn of(module_op: OpRef<'m>) -> Self {
        let mut symbols = HashMap::default();
        for (name, op) in definitions(module_op) {
            symbols.entry(name).or_insert(op);
        }
        Self { symbols }
    }

    pub fn get(&self, name: impl AsRef<[u8]>) -> Option<OpRef<'m>> {
        self.symbols.get(name.as_ref()).copied()
    }
}

fn definitions(module_op: OpRef<'_>) -> impl Iterator<Item = (&[u8], OpRef<'_>)> {
    module_op.children().filter_map(|op| Some((op.attr("sym_name")?.as_bytes()?, op)))
}

/// Checks that the names in a table are distinct, and then the references of `users`.
pub(super) fn check_table<'m>(
    module_op: OpRef<'m>,
    users: &[OpRef<'m>],
) -> impl Iterator<Item = Check> {
    let table = SymbolTable::of(module_op);
    let redefinitions: Vec<Check> = definitions(module_op)
        .filter_map(|(name, op)| {
            let first = table.get(name).filter(|&first| first != op)?;
            let name = String::from_utf8_lossy(name);
            let message = format_args!("redefinition of symbol named '{name}'");
            let error = Diagnostic::error(op.location(), message);
            Some(Err(error.with_note(first.location(), "see existing symbol definition here")))
        })
        .collect();
    let uses = users.iter().filter_map(move |&op| Some(op.def()?.verify_symbol_use?(op, &table)));
    redefinitions.into_iter().chain(uses)
}

/// The checks of [`Trait::Symbol`].
pub(super) fn check_definition(op: OpRef<'_>) -> Check {
    if op.attr("sym_name").is_none() {
        return Ok(());
    }
    let visibility = op.attr("sym_visibility");
    if let Some(visibility) = visibility {
        ensure!(
            op,
            matches!(visibility.as_str(), Some("public" | "private" | "nested")),
            r#"visibility expected to be one of ["public", "private", "nested"], but got {visibility}"#
        );
    }
    let is_public = visibility.is_none_or(|visibility| visibility.as_str() == Some("public"));
    let is_declaration = op.regions().any(|region| region.entry().is_none());
    ensure!(op, !(is_declaration && is_public), "symbol declaration cannot have public visibility");
    ensure!(
        op,
        op.parent().and_then(OpRef::def).is_none_or(|parent| parent.has(Trait::SymbolTable)),
        "symbol's parent must have the SymbolTable trait"
    );
    Ok(())
}

/// Checks only the symbol table of `module_op` and the references to it, as is needed after passes
/// that each saw one function.
pub fn verify_symbols(module_op: OpRef<'_>) -> Check {
    let is_own = |op: OpRef<'_>| {
        op.ancestors().find(|outer| outer.has(Trait::SymbolTable)) == Some(module_op)
    };
    let is_user = |name| def_of(name).is_some_and(|def| def.verify_symbol_use.is_some());
    let mut users = Vec::new();
    if module_op.module().op_names().any(is_user) {
        users.extend(module_op.walk().filter(|&op| is_user(op.name_id()) && is_own(op)));
    }
    check_table(module_op, &users).collect()
}
