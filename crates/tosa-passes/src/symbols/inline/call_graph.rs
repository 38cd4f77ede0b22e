//! The functions of a module, who calls whom, and the order in which to visit them.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{Block, Op, OpRef};

use crate::constants::{MAX_COPIED_BYTES, stored_bytes};
use crate::symbols::entry_points::entry_points;
use crate::symbols::references::{Symbols, walk_scope};

/// A function's place in [`CallGraph::functions`].
pub(super) type FunctionId = usize;

/// A function that has a body.
pub(super) struct Function {
    pub op: Op,
    /// The module that it is in.
    pub table: Op,
    /// Whether it may go once nothing refers to it.
    pub is_discardable: bool,
    /// How many references there are to it now.
    pub uses: usize,
    /// The target of each call that it had at the start.
    pub callees: SmallVec<[FunctionId; 2]>,
    /// The blocks that called it at the start.
    pub callers: Callers,
    pub contents: Contents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Callers {
    None,
    One(Block),
    Several,
}

/// What is in a function's body.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    pub ops: usize,
    /// How deep its ops' regions nest.
    pub depth: usize,
    /// Whether it holds an op that may mean something else in another function.
    pub is_pinned: bool,
    /// Whether its own block has inline weights. Copies of those merge if they are in one block.
    pub has_weights: bool,
    /// Whether a region in it has inline weights. Copies of those stay apart.
    pub has_nested_weights: bool,
}

/// A call of a function that has a body.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub op: Op,
    pub callee: FunctionId,
}

pub(super) struct CallGraph {
    pub functions: Vec<Function>,
    symbols: Symbols,
    ids: HashMap<Op, FunctionId>,
    edges: HashSet<(FunctionId, FunctionId)>,
}

impl CallGraph {
    pub fn under(root: OpRef<'_>, keeps_entry_points: bool) -> Self {
        let module = root.module();
        let mut symbols = Symbols::under(root);
        let kept =
            if keeps_entry_points { entry_points(root, &mut symbols) } else { HashSet::default() };
        let (mut functions, mut others) = (Vec::new(), Vec::new());
        for &table in &symbols.tables {
            for op in module.op(table.op).children() {
                if !func::is_defined(op) {
                    others.push((table.op, op));
                    continue;
                }
                functions.push(Function {
                    op: op.id(),
                    table: table.op,
                    is_discardable: table.may_discard(op) && !kept.contains(&op.id()),
                    uses: 0,
                    callees: SmallVec::new(),
                    callers: Callers::None,
                    contents: Contents::default(),
                });
            }
        }
        let ids = functions.iter().enumerate().map(|(id, function)| (function.op, id)).collect();
        let mut graph = Self { functions, symbols, ids, edges: HashSet::default() };
        for (table, op) in others {
            graph.count_uses(table, op, 1);
        }
        for id in 0..graph.functions.len() {
            let Function { op, table, .. } = graph.functions[id];
            graph.count_uses(table, module.op(op), 1);
            let calls = graph.survey(id, module.op(op));
            graph.functions[id].callees = calls.iter().map(|call| call.callee).collect();
            graph.edges.extend(calls.iter().map(|call| (id, call.callee)));
            for Call { op, callee } in calls {
                let callers = &mut graph.functions[callee].callers;
                let here =
                    module.op(op).block().map_or(Callers::Several, |own| Callers::One(own.id()));
                *callers =
                    if [Callers::None, here].contains(callers) { here } else { Callers::Several };
            }
        }
        graph
    }

    /// Whether `caller` called `callee` at the start.
    pub fn has_edge(&self, caller: FunctionId, callee: FunctionId) -> bool {
        self.edges.contains(&(caller, callee))
    }

    /// Adds `change` to the uses of a function, for each reference to it in `op`.
    pub fn count_uses(&mut self, table: Op, op: OpRef<'_>, change: isize) {
        walk_scope(op, &mut |user| {
            self.symbols.references(table, user, &mut |path| {
                if let Some(&id) = path.last().and_then(|symbol| self.ids.get(symbol)) {
                    let uses = &mut self.functions[id].uses;
                    *uses = uses.saturating_add_signed(change);
                }
            });
        });
    }

    /// Brings the [`Contents`] of a function up to date, and lists its calls.
    pub fn survey(&mut self, id: FunctionId, function: OpRef<'_>) -> Vec<Call> {
        let (mut contents, mut calls) = (Contents::default(), Vec::new());
        for op in function.children() {
            self.inspect(self.functions[id].table, op, 0, &mut contents, &mut calls);
        }
        self.functions[id].contents = contents;
        calls
    }

    /// Adds `op`, which is `depth` regions below its function's, to `contents` and `calls`.
    pub fn inspect(
        &self,
        table: Op,
        op: OpRef<'_>,
        depth: usize,
        contents: &mut Contents,
        calls: &mut Vec<Call>,
    ) {
        contents.ops += 1;
        contents.depth = contents.depth.max(depth);
        contents.is_pinned |= op.def().is_none_or(|def| def.has(Trait::Symbol));
        if has_inline_weights(op) {
            contents.has_weights |= depth == 0;
            contents.has_nested_weights |= depth > 0;
        }
        if op.is(&func::CALL) {
            let callee = self.symbols.callee(table, op).and_then(|callee| self.ids.get(&callee));
            calls.extend(callee.map(|&callee| Call { op: op.id(), callee }));
        } else if op.has_regions() && !op.has(Trait::SymbolTable) {
            op.children()
                .for_each(|nested| self.inspect(table, nested, depth + 1, contents, calls));
        }
    }

    /// The groups of functions that call each other, callees first, by Tarjan's algorithm.
    pub fn components(&self) -> Vec<SmallVec<[FunctionId; 1]>> {
        const UNSEEN: usize = usize::MAX - 1;
        const DONE: usize = usize::MAX;
        // The lowest place on `open` that each function is known to reach.
        let mut lowest = vec![UNSEEN; self.functions.len()];
        let (mut open, mut components) = (Vec::new(), Vec::new());
        // A function, its place on `open`, and how many of its calls have been followed.
        let mut path: Vec<(FunctionId, usize, usize)> = Vec::new();
        for start in 0..self.functions.len() {
            let mut entering = Some(start).filter(|&start| lowest[start] == UNSEEN);
            loop {
                if let Some(id) = entering.take() {
                    lowest[id] = open.len();
                    path.push((id, open.len(), 0));
                    open.push(id);
                }
                let Some((id, place, followed)) = path.last_mut() else { break };
                match self.functions[*id].callees.get(*followed) {
                    Some(&callee) if lowest[callee] == UNSEEN => entering = Some(callee),
                    Some(&callee) => {
                        lowest[*id] = lowest[*id].min(lowest[callee]);
                        *followed += 1;
                    }
                    None => {
                        if lowest[*id] == *place {
                            let component: SmallVec<_> = open.drain(*place..).rev().collect();
                            component.iter().for_each(|&member| lowest[member] = DONE);
                            components.push(component);
                        }
                        path.pop();
                    }
                }
            }
        }
        components
    }
}

/// Whether `op` is a large constant that has its data in its own text.
fn has_inline_weights(op: OpRef<'_>) -> bool {
    let inline = op.constant().filter(|data| data.as_resource().is_none());
    inline.is_some_and(|data| stored_bytes(data) > MAX_COPIED_BYTES)
}
