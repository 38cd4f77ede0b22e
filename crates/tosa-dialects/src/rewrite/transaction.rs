//! Changes that can be undone.

use smallvec::SmallVec;
use tosa_ir::{Attr, InsertPoint, Location, Module, Op, OpRef, Type, Use, Value, ValueRef};

use super::TargetGuard;
use crate::ValueExt;

/// An op with more operands takes a list of them.
const MAX_FIXED_OPERANDS: usize = 16;

/// What a [`Rewriter`](super::Rewriter) is about to do.
#[derive(Clone, Copy)]
pub(super) enum Edit<'a> {
    /// This op has just been built.
    Built(Op),
    Erase(Op),
    /// The use will refer to this value.
    SetUse(Use, Value),
    /// The value gets another type, which these of its uses, in their order, will not see.
    SetType(Value, &'a [Use]),
    /// One of those uses will refer to a value of the type that it had.
    RestoreUse(Use),
    SetAttributes(Op),
    SetLocation(Op),
}

/// What takes an [`Edit`] back.
enum Undo {
    Erase(Op),
    Restore { op: Op, point: InsertPoint, operands: SmallVec<[Value; 5]> },
    SetUse(Use, Value),
    SetType(Value, Type),
    SetAttributes(Op, Attr),
    SetLocation(Op, Location),
}

/// Lets each [attempt](super::Rewriter::attempt) in one run of a pass happen whole or not at all.
pub struct Transactions {
    pub(super) guard: TargetGuard,
    /// How many attempts are open, one within the other.
    pub(super) depth: usize,
    journal: Vec<Undo>,
}

impl Transactions {
    /// For a pass that runs on `root`.
    pub fn new(root: Op) -> Self {
        Self { guard: TargetGuard::new(root), depth: 0, journal: Vec::new() }
    }

    /// How many edits the open attempts have made.
    pub(super) fn len(&self) -> usize {
        self.journal.len()
    }

    pub(super) fn record(&mut self, module: &Module, edit: Edit<'_>) {
        let undo = match edit {
            Edit::Built(op) => {
                self.guard.built(module.op(op));
                Undo::Erase(op)
            }
            Edit::Erase(id) => {
                let op = module.op(id);
                // Erasing alone cannot break anything, and is all that most folds do.
                if self.guard.has_begun() {
                    self.guard.before(op);
                }
                Undo::of_erasing(op)
            }
            Edit::SetUse(slot, new) => {
                let user = module.use_of(slot).user();
                let old = user.operand(module.use_of(slot).position());
                // Validation sees only the type of an operand, and its value if that is constant.
                // It reads no tensor of a long list, which would be judged again for each of them.
                let is_listed = user.operand_count() > MAX_FIXED_OPERANDS && old.ty().is_tensor();
                if old.is_constant() && !is_listed || old.type_id() != module.value(new).type_id() {
                    self.guard.before(user);
                }
                Undo::SetUse(slot, old.id())
            }
            Edit::SetType(id, shielded) => {
                let (value, mut shielded) = (module.value(id), shielded.iter().peekable());
                let exposed =
                    value.uses().filter(|slot| shielded.next_if_eq(&&slot.id()).is_none());
                let altered = exposed.map(|slot| slot.user()).chain(value.defining_op());
                altered.for_each(|op| self.guard.before(op));
                Undo::SetType(id, value.type_id())
            }
            Edit::RestoreUse(slot) => {
                let used = module.use_of(slot);
                Undo::SetUse(slot, used.user().operand(used.position()).id())
            }
            Edit::SetAttributes(op) => {
                self.guard.before(module.op(op));
                Undo::SetAttributes(op, module.op(op).attributes().id())
            }
            Edit::SetLocation(op) => Undo::SetLocation(op, module.op(op).location()),
        };
        self.journal.push(undo);
    }

    /// Ends the innermost attempt, which began after `start` edits. Its edits stay if it has
    /// `succeeded` and, as the outermost, suits the target. Returns whether they do.
    pub(super) fn finish(&mut self, module: &mut Module, start: usize, succeeded: bool) -> bool {
        self.depth -= 1;
        let is_outermost = self.depth == 0;
        let stays = succeeded && (!is_outermost || self.guard.approve(module));
        if !stays {
            self.roll_back(module, start);
        }
        if is_outermost && (self.guard.has_begun() || !self.journal.is_empty()) {
            self.journal.clear();
            self.guard.forget();
        }
        stays
    }

    fn roll_back(&mut self, module: &mut Module, start: usize) {
        self.journal.drain(start..).rev().for_each(|undo| _ = undo.apply(module));
    }

    /// Takes back the edits from `start` on, so that doing this again makes them again.
    fn reverse(&mut self, module: &mut Module, start: usize) {
        let redo: Vec<Undo> =
            self.journal.drain(start..).rev().map(|undo| undo.apply(module)).collect();
        self.journal.extend(redo);
    }
}

impl Undo {
    fn of_erasing(op: OpRef<'_>) -> Self {
        Self::Restore {
            op: op.id(),
            point: place_of(op),
            operands: op.operands().map(ValueRef::id).collect(),
        }
    }

    /// Takes the edit back, and gives what would make it again.
    fn apply(self, module: &mut Module) -> Self {
        match self {
            Self::Erase(op) => {
                let redo = Self::of_erasing(module.op(op));
                module.erase(op);
                redo
            }
            Self::Restore { op, point, operands } => {
                module.restore(op, &operands);
                module.insert(op, point);
                Self::Erase(op)
            }
            Self::SetUse(slot, value) => {
                let used = module.use_of(slot);
                let redo = Self::SetUse(slot, used.user().operand(used.position()).id());
                module.set_use(slot, value);
                redo
            }
            Self::SetType(value, ty) => {
                let redo = Self::SetType(value, module.value(value).type_id());
                module.set_type(value, ty);
                redo
            }
            Self::SetAttributes(op, attributes) => {
                let redo = Self::SetAttributes(op, module.op(op).attributes().id());
                module.set_attributes(op, attributes);
                redo
            }
            Self::SetLocation(op, location) => {
                let redo = Self::SetLocation(op, module.op(op).location());
                module.set_location(op, location);
                redo
            }
        }
    }
}

/// What a rewrite has done, while it can still be undone.
pub struct Change<'c> {
    pub(super) module: &'c mut Module,
    pub(super) transactions: &'c mut Transactions,
    pub(super) start: usize,
}

impl Change<'_> {
    /// The module with the change.
    pub fn after(&self) -> &Module {
        self.module
    }

    /// Looks at the module as it was before the change. Ops that the change built are erased there.
    pub fn before<T>(&mut self, look: impl FnOnce(&Module) -> T) -> T {
        self.transactions.reverse(self.module, self.start);
        let seen = look(self.module);
        self.transactions.reverse(self.module, self.start);
        seen
    }

    /// The ops that were built, altered or erased, and those whose results lost a use. Some repeat.
    pub fn ops(&self) -> Vec<Op> {
        let definer = |value: &Value| self.module.value(*value).defining_op().map(OpRef::id);
        let mut ops = Vec::new();
        for undo in &self.transactions.journal[self.start..] {
            match undo {
                Undo::Erase(op) | Undo::SetAttributes(op, _) => ops.push(*op),
                Undo::Restore { op, operands, .. } => {
                    ops.extend(operands.iter().filter_map(definer).chain([*op]))
                }
                Undo::SetUse(slot, value) => ops.extend(
                    definer(value).into_iter().chain([self.module.use_of(*slot).user().id()]),
                ),
                Undo::SetType(value, _) => ops.extend(definer(value)),
                Undo::SetLocation(..) => {}
            }
        }
        ops
    }
}

fn place_of(op: OpRef<'_>) -> InsertPoint {
    match op.next() {
        Some(next) => InsertPoint::Before(next.id()),
        None => InsertPoint::End(op.block().expect("a rewriter erases only placed ops").id()),
    }
}
