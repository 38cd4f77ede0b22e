//! The constants and symbols that a running function refers to.

use foldhash::HashMap;
use tosa_dialects::{OpExt, SymbolTable, Trait, ValueExt, evaluate};
use tosa_ir::{Attr, AttrRef, Module, Op, OpRef, Type, ValueRef};
use tosa_kernels::{Error, Tensor};

/// Handles mean something only in their own module, and a check may run two.
type ModuleKey = *const Module;

#[derive(Default)]
pub(crate) struct Scope<'m> {
    /// Whether there will be further runs. If not, a constant is kept only from its second use on,
    /// so that the decoded weights of a model are never all in memory.
    is_reused: bool,
    constants: HashMap<(ModuleKey, Attr, Type), Option<Tensor>>,
    symbol_tables: HashMap<(ModuleKey, Op), SymbolTable<'m>>,
}

impl<'m> Scope<'m> {
    pub fn for_many_runs() -> Self {
        Self { is_reused: true, ..Self::default() }
    }

    pub fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error> {
        let data = value.constant().map_or(Attr::UNIT, AttrRef::id);
        let key = (ModuleKey::from(value.module()), data, value.type_id());
        let is_kept = match self.constants.get(&key) {
            Some(Some(tensor)) => return Ok(tensor.clone()),
            Some(None) => true,
            None => self.is_reused,
        };
        let tensor = evaluate::constant_tensor(value)?;
        self.constants.insert(key, is_kept.then_some(&tensor).cloned());
        Ok(tensor)
    }

    pub fn forget_constants(&mut self) {
        self.constants.clear();
    }

    pub fn symbol(&mut self, user: OpRef<'m>, name: &str) -> Option<OpRef<'m>> {
        let table = user.ancestors().find(|op| op.has(Trait::SymbolTable))?;
        let key = (ModuleKey::from(table.module()), table.id());
        self.symbol_tables.entry(key).or_insert_with(|| SymbolTable::of(table)).get(name)
    }
}
