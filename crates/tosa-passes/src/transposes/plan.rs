//! Deciding which transposes to hoist, in time linear in the ops for each permutation.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_dialects::rewrite::has_movable_elements;
use tosa_dialects::tosa::{Reshape, Transpose};
use tosa_dialects::{OpExt, Trait, ValueExt, View, evaluate, tosa};
use tosa_ir::{Attr, AttrRef, Module, Op, OpRef};

use super::permuted_type;

/// Each permutation may take a walk over the whole function, so no more than these are tried.
const MAX_PERMUTATIONS: usize = 32;

/// What an op does with a transpose of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It passes the transpose on to its operands.
    Elementwise,
    /// It is a transpose too, which may be the inverse.
    Inverse,
    Constant,
    Reshape,
}

/// An op whose result can be had transposed by `perms`, without a transpose.
pub(super) struct Node {
    pub op: Op,
    pub perms: Attr,
    pub kind: Kind,
    /// The nodes of its data operands, which come earlier in the plan.
    pub operands: SmallVec<[usize; 2]>,
    /// Whether it feeds a transpose that is hoisted.
    pub is_needed: bool,
}

#[derive(Default)]
pub(super) struct Plan {
    pub nodes: Vec<Node>,
    /// Each transpose to replace, with the node of its input.
    pub hoisted: Vec<(Op, usize)>,
    /// The node of each op that has been tried with a permutation, if it has one.
    tried: HashMap<(Op, Attr), Option<usize>>,
    permutations: HashSet<Attr>,
    /// Ops that a new op would use as they are.
    bypassed_to: HashSet<Op>,
}

impl Plan {
    pub fn of(function: OpRef<'_>) -> Self {
        let mut plan = Plan::default();
        // The mark is on the ops that are fed by nothing but ops of some `Kind`.
        let mut marked = Vec::new();
        for op in function.walk() {
            let Some(kind) = kind_of(op) else { continue };
            let inputs = if kind == Kind::Elementwise { data_count(op) } else { 0 };
            if (0..inputs).all(|position| marked_producer(op, position).is_some()) {
                op.set_mark(true);
                marked.push(op);
            }
            if kind == Kind::Inverse {
                plan.consider(op);
            }
        }
        for op in marked {
            op.set_mark(false);
        }
        plan.drop_duplicating(function.module());
        plan
    }

    fn consider(&mut self, transpose: OpRef<'_>) -> Option<()> {
        let (perms, input) = (perms_of(transpose)?, marked_producer(transpose, 0)?);
        let axes = perms.as_integers().filter(|axes| !axes.is_sorted())?;
        if self.permutations.len() < MAX_PERMUTATIONS {
            self.permutations.insert(perms.id());
        }
        self.permutations.get(&perms.id())?;
        let node = self.convert(input, perms)?;
        let ty = match self.nodes[node].kind {
            Kind::Inverse => input.operand(0).type_id(),
            _ => permuted_type(input.result(0).ty(), axes),
        };
        self.hoisted
            .extend((ty == transpose.result(0).type_id()).then_some((transpose.id(), node)));
        Some(())
    }

    /// The node of `start`, made after those that it depends on.
    fn convert(&mut self, start: OpRef<'_>, perms: AttrRef<'_>) -> Option<usize> {
        let key = |op: OpRef<'_>| (op.id(), perms.id());
        if let Some(&known) = self.tried.get(&key(start)) {
            return known;
        }
        let mut path = vec![(start, SmallVec::<[usize; 2]>::new())];
        let mut latest = None;
        while let Some((op, operands)) = path.last_mut() {
            let (op, kind) = (*op, kind_of(*op)?);
            operands.extend(latest.take());
            if kind == Kind::Elementwise && operands.len() < data_count(op) {
                let producer = op.operand(operands.len()).defining_op()?;
                match self.tried.get(&key(producer)) {
                    Some(None) => break,
                    Some(&known) => latest = known,
                    None => path.push((producer, SmallVec::new())),
                }
            } else if takes(op, kind, perms.as_integers()?) {
                let operands = path.pop()?.1;
                latest = Some(self.add(op, perms.id(), kind, operands));
            } else {
                break;
            }
        }
        self.tried.extend(path.iter().map(|(op, _)| (key(*op), None)));
        latest
    }

    fn add(
        &mut self,
        op: OpRef<'_>,
        perms: Attr,
        kind: Kind,
        operands: SmallVec<[usize; 2]>,
    ) -> usize {
        let inverses = operands.iter().map(|&operand| &self.nodes[operand]);
        let inverses = inverses.filter(|node| node.kind == Kind::Inverse);
        let sources = inverses.filter_map(|node| op.module().op(node.op).operand(0).defining_op());
        self.bypassed_to.extend(sources.map(OpRef::id));
        self.tried.insert((op.id(), perms), Some(self.nodes.len()));
        self.nodes.push(Node { op: op.id(), perms, kind, operands, is_needed: false });
        self.nodes.len() - 1
    }

    /// Gives up the transposes whose hoisting would leave an op alive in both layouts. One such op
    /// rules out all that are connected to it. Constants connect nothing, as they may be copied.
    fn drop_duplicating(&mut self, module: &Module) {
        self.mark_needed();
        let mut is_stuck = vec![false; self.nodes.len()];
        let mut pending: Vec<usize> =
            (0..self.nodes.len()).filter(|&node| self.must_stay(module, node)).collect();
        while let Some(index) = pending.pop() {
            let node = &self.nodes[index];
            if node.kind == Kind::Constant || std::mem::replace(&mut is_stuck[index], true) {
                continue;
            }
            let users = module.op(node.op).result(0).users();
            pending.extend(users.filter_map(|user| self.needed_node(user, node.perms)));
            pending.extend(&node.operands);
        }
        self.hoisted.retain(|&(_, node)| !is_stuck[node]);
        self.mark_needed();
    }

    fn mark_needed(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.is_needed = false);
        let mut pending: Vec<usize> = self.hoisted.iter().map(|&(_, node)| node).collect();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut self.nodes[index].is_needed, true) {
                pending.extend(&self.nodes[index].operands);
            }
        }
    }

    /// The node of an elementwise op that would be rebuilt under `perms`.
    fn needed_node(&self, op: OpRef<'_>, perms: Attr) -> Option<usize> {
        let index = (*self.tried.get(&(op.id(), perms))?)?;
        let node = &self.nodes[index];
        (node.is_needed && node.kind == Kind::Elementwise).then_some(index)
    }

    /// Whether some op would still use the node's result in its old layout.
    fn must_stay(&self, module: &Module, index: usize) -> bool {
        let node = &self.nodes[index];
        let goes = |user: OpRef<'_>| match perms_of(user) {
            Some(perms) => perms.id() == node.perms,
            None => self.needed_node(user, node.perms).is_some(),
        };
        node.is_needed
            && (self.bypassed_to.contains(&node.op)
                || !module.op(node.op).result(0).users().all(goes))
    }
}

/// The permutation of a transpose, as an attribute, which makes a cheap key.
fn perms_of(op: OpRef<'_>) -> Option<AttrRef<'_>> {
    Transpose::of(op)?.attr(Transpose::FIELDS.perms().name)
}

fn kind_of(op: OpRef<'_>) -> Option<Kind> {
    let kind = match op.def()? {
        def if def == &tosa::TRANSPOSE => Kind::Inverse,
        def if def == &tosa::CONST => Kind::Constant,
        def if def == &tosa::RESHAPE => Kind::Reshape,
        def if def == &tosa::MUL || def.has(Trait::Elementwise) => Kind::Elementwise,
        _ => return None,
    };
    op.result(0).ty().rank().map(|_| kind)
}

/// How many operands of an elementwise op are data. The rest are zero points and shifts.
fn data_count(op: OpRef<'_>) -> usize {
    op.def().and_then(|def| def.axes).map_or(op.operand_count(), |axes| axes.data_operands(op))
}

fn marked_producer(op: OpRef<'_>, position: usize) -> Option<OpRef<'_>> {
    op.operand(position).defining_op().filter(|producer| producer.is_marked())
}

/// Whether `op` can give its result transposed by `perms`, once its data operands are.
fn takes(op: OpRef<'_>, kind: Kind, perms: &[i64]) -> bool {
    let result = op.result(0);
    let Some(sizes) = result.ty().shape().filter(|sizes| sizes.len() == perms.len()) else {
        return false;
    };
    match kind {
        Kind::Inverse => {
            let own = Transpose::new(op).perms();
            (0..).zip(perms).all(|(axis, &source)| own.get(source as usize) == Some(&axis))
        }
        _ if !has_movable_elements(result.ty()) => false,
        Kind::Elementwise => true,
        Kind::Constant => {
            result.elements().is_some() && evaluate::element_type(result.ty()).is_ok()
        }
        Kind::Reshape => {
            let op = Reshape::new(op);
            let long_axes = sizes.iter().filter(|&&size| size != 1).count();
            matches!(op.input1().shape(), Some(&[len]) if long_axes == 1 || long_axes == 0 && len == 1)
                && op.shape().shape_entries().is_some_and(|entries| entries.len() == perms.len())
        }
    }
}
