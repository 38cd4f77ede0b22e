//! The functions that a pass runs on, and the calls between them.

use foldhash::{HashMap, HashSet};
use tosa_dialects::symbol::visibility;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{Module, Op, OpRef};

use crate::symbols::references::{Symbols, may_refer_to_functions, walk_scope};

/// The functions of one module, or one function by itself.
#[derive(Default)]
pub(super) struct Functions {
    /// Those that have a body, in the order of the text.
    pub defined: Vec<Op>,
    /// Each call of one of them, in the order of the text.
    pub calls: Vec<Op>,
    callees: HashMap<Op, Op>,
    /// Those that something other than a call names, which may rely on their types.
    pinned: HashSet<Op>,
}

impl Functions {
    /// The functions in `root`, without the calls between them.
    pub fn of(root: OpRef<'_>) -> Self {
        let candidates =
            std::iter::once(root).chain(root.children().filter(|_| !root.is(&func::FUNC)));
        let defined = candidates.filter(|&op| func::is_defined(op)).map(OpRef::id).collect();
        Self { defined, ..Self::default() }
    }

    /// The functions in `root` and in the modules under it, with the calls between them.
    pub fn with_calls(root: OpRef<'_>) -> Self {
        if !root.has(Trait::SymbolTable) {
            return Self::of(root);
        }
        let (mut functions, mut symbols) = (Self::default(), Symbols::under(root));
        let has_references = may_refer_to_functions(root.module());
        for table in symbols.tables.clone() {
            for member in root.module().op(table.op).children() {
                functions.defined.extend(func::is_defined(member).then_some(member.id()));
                if has_references {
                    walk_scope(member, &mut |op| {
                        functions.add_references(&mut symbols, table.op, op)
                    });
                }
            }
        }
        functions
    }

    #[inline]
    fn add_references(&mut self, symbols: &mut Symbols, table: Op, op: OpRef<'_>) {
        if !op.is(&func::CALL) {
            return symbols.references(table, op, &mut |path| self.pinned.extend(path));
        }
        let Some(callee) =
            symbols.callee(table, op).filter(|&id| func::is_defined(op.module().op(id)))
        else {
            return;
        };
        self.calls.push(op.id());
        self.callees.insert(op.id(), callee);
        // Inference reaches only the bodies of functions, and TOSA's regions in them.
        let function = op.ancestors().find(|outer| !outer.has(Trait::Tosa));
        if function.is_none_or(|outer| {
            !outer.is(&func::FUNC) || outer.parent().map(OpRef::id) != Some(table)
        }) {
            self.pinned.insert(callee);
        }
    }

    /// The function that `op` calls, if it is a call of a defined one.
    pub fn callee(&self, op: OpRef<'_>) -> Option<Op> {
        if op.is(&func::CALL) { self.callees.get(&op.id()).copied() } else { None }
    }

    /// Whether something may rely on the function's signature as it is.
    pub fn is_pinned(&self, function: Op) -> bool {
        self.pinned.contains(&function)
    }

    /// The private functions that run only when one of [`Self::calls`] does.
    pub fn internal(&self, module: &Module) -> HashSet<Op> {
        let is_internal =
            |&function: &Op| is_private(module.op(function)) && !self.is_pinned(function);
        self.callees.values().copied().filter(is_internal).collect()
    }
}

pub(super) fn is_private(function: OpRef<'_>) -> bool {
    visibility(function) == "private"
}

/// The `func.return` ops of a function.
pub(super) fn returns(function: OpRef<'_>) -> impl Iterator<Item = OpRef<'_>> {
    function.blocks().filter_map(|block| block.last_op()).filter(|op| op.is(&func::RETURN))
}
