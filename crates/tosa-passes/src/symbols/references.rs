//! Which symbols there are, who may see them, and which ops refer to them.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_dialects::symbol::visibility;
use tosa_dialects::{OpExt, Trait, tosa};
use tosa_ir::{Attr, AttrData, AttrRef, Ident, Module, Op, OpRef, Reference};

/// The symbols that one reference passes through: two for `@outer::@inner`.
pub(crate) type Path = SmallVec<[Op; 2]>;

/// The symbol tables in and under one op.
pub(crate) struct Symbols {
    pub tables: Vec<Table>,
    by_name: HashMap<(Op, Ident), Op>,
    /// By attribute: whether it is known to hold no reference.
    is_plain: Vec<bool>,
}

/// An op that holds symbols.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub op: Op,
    /// Whether no op outside the pass's reach can refer to what is in it.
    is_hidden: bool,
}

impl Table {
    /// Whether `member` is a symbol that may go once nothing refers to it.
    pub fn may_discard(self, member: OpRef<'_>) -> bool {
        name_of(member).is_some()
            && match visibility(member) {
                "private" => true,
                "nested" => self.is_hidden,
                _ => false,
            }
    }
}

fn name_of(op: OpRef<'_>) -> Option<&str> {
    if op.has(Trait::Symbol) { op.attr("sym_name")?.as_str() } else { None }
}

/// Whether any op may refer to a function. In most models none does, which spares the search.
pub(crate) fn may_refer_to_functions(module: &Module) -> bool {
    module.uncommon_attrs().any(|attr| matches!(attr.data(), AttrData::Symbol(_)))
}

/// Calls `visit` on `op` and on each op in it whose references resolve in the same table.
pub(crate) fn walk_scope<'m>(op: OpRef<'m>, visit: &mut impl FnMut(OpRef<'m>)) {
    visit(op);
    if op.has_regions() && !op.has(Trait::SymbolTable) {
        op.children().for_each(|nested| walk_scope(nested, visit));
    }
}

impl Symbols {
    pub fn under(root: OpRef<'_>) -> Self {
        let mut symbols =
            Self { tables: Vec::new(), by_name: HashMap::default(), is_plain: vec![] };
        symbols.add_table(root, root.parent().is_none());
        symbols
    }

    fn add_table(&mut self, table: OpRef<'_>, is_in_hidden: bool) {
        let is_hidden = is_in_hidden || name_of(table).is_none() || visibility(table) == "private";
        self.tables.push(Table { op: table.id(), is_hidden });
        for member in table.children() {
            if let Some(name) = name_of(member) {
                self.by_name.insert((table.id(), table.module().ident(name)), member.id());
            }
            if member.has(Trait::SymbolTable) {
                self.add_table(member, is_hidden);
            }
        }
    }

    /// The symbols that may go once nothing refers to them, inner ones first.
    pub fn discardable(&self, module: &Module) -> Vec<Op> {
        let members =
            |table: Table| module.op(table.op).children().filter(move |&op| table.may_discard(op));
        self.tables.iter().rev().copied().flat_map(members).map(OpRef::id).collect()
    }

    /// The symbols that `names` leads through from `table`, or none if one is missing.
    fn resolve(&self, table: Op, names: &[Ident]) -> Option<Path> {
        let mut scope = table;
        let step = |&name: &Ident| {
            scope = *self.by_name.get(&(scope, name))?;
            Some(scope)
        };
        names.iter().map(step).collect()
    }

    /// The function that a `func.call` under `table` names.
    pub fn callee(&self, table: Op, call: OpRef<'_>) -> Option<Op> {
        match call.attr("callee")?.data() {
            AttrData::Symbol(names) => self.resolve(table, names)?.pop(),
            _ => None,
        }
    }

    /// Calls `found` on each reference of an op under `table`, without those of nested ops.
    #[inline]
    pub fn references(&mut self, table: Op, op: OpRef<'_>, found: &mut impl FnMut(Path)) {
        let module = op.module();
        self.search(module, table, op.attributes().id(), found);
        if let Some(properties) = op.opaque_properties() {
            self.search(module, table, properties, found);
        }
        // These name their variable with a string.
        if let Some(name) = tosa::accessed_variable(op).and_then(AttrRef::as_str)
            && let Some(path) = self.resolve(table, &[module.ident(name)])
        {
            found(path);
        }
    }

    /// The symbols that something other than themselves refers to.
    pub fn referenced(&mut self, module: &Module) -> HashSet<Op> {
        let mut referenced = HashSet::default();
        for table in self.tables.clone() {
            for member in module.op(table.op).children() {
                walk_scope(member, &mut |user| {
                    self.references(table.op, user, &mut |path| {
                        referenced.extend(path.into_iter().filter(|&symbol| symbol != member.id()));
                    });
                });
            }
        }
        referenced
    }

    /// Returns whether `attr` holds any reference.
    fn search(
        &mut self,
        module: &Module,
        table: Op,
        attr: Attr,
        found: &mut impl FnMut(Path),
    ) -> bool {
        if self.is_plain.get(attr.index()) == Some(&true) {
            return false;
        }
        let mut refers = false;
        match module.attr(attr).data() {
            AttrData::Symbol(names) => {
                self.resolve(table, names).into_iter().for_each(found);
                return true;
            }
            AttrData::Array(items) => {
                items.iter().for_each(|&item| refers |= self.search(module, table, item, found));
            }
            AttrData::Opaque { text, .. } => {
                for reference in text.references() {
                    if let Reference::Symbol(value) | Reference::Alias { value, .. } = *reference {
                        refers |= self.search(module, table, value, found);
                    }
                }
            }
            AttrData::Distinct { referenced, .. } => {
                refers = self.search(module, table, *referenced, found);
            }
            _ => {
                for entry in module.attr(attr).entries() {
                    refers |= self.search(module, table, entry.value, found);
                }
            }
        }
        self.is_plain.resize(module.attr_capacity(), false);
        self.is_plain[attr.index()] = !refers;
        refers
    }
}
