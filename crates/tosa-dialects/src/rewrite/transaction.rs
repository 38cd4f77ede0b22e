//! Changes that can be undone.

use smallvec::SmallVec;
use tosa_ir::{Attr, InsertPoint, Location, Module, Op, OpRef, Type, Use, Value, ValueRef};

use super::TargetGuard;
use crate::ValueExt;

/// What a [`Rewriter`](super::Rewriter) is about to do.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// This op has just been built.
    Built(Op),
    Erase(Op),
    /// The use will refer to this value.
    SetUse(Use, Value),
    SetType(Value),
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

    pub(super) fn record(&mut self, module: &Module, edit: Edit) {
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
                let operands = op.operands().map(ValueRef::id).collect();
                Undo::Restore { op: id, point: place_of(op), operands }
            }
            Edit::SetUse(slot, new) => {
                let user = module.use_of(slot).user();
                let old = user.operand(module.use_of(slot).position());
                // Validation sees only the type of an operand, and its value if that is constant.
                if old.is_constant() || old.type_id() != module.value(new).type_id() {
                    self.guard.before(user);
                }
                Undo::SetUse(slot, old.id())
            }
            Edit::SetType(id) => {
                let value = module.value(id);
                value.users().chain(value.defining_op()).for_each(|op| self.guard.before(op));
                Undo::SetType(id, value.type_id())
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
        for undo in self.journal.drain(start..).rev() {
            match undo {
                Undo::Erase(op) => module.erase(op),
                Undo::Restore { op, point, operands } => {
                    module.restore(op, &operands);
                    module.insert(op, point);
                }
                Undo::SetUse(slot, value) => module.set_use(slot, value),
                Undo::SetType(value, ty) => module.set_type(value, ty),
                Undo::SetAttributes(op, attributes) => module.set_attributes(op, attributes),
                Undo::SetLocation(op, location) => module.set_location(op, location),
            }
        }
    }
}

fn place_of(op: OpRef<'_>) -> InsertPoint {
    match op.next() {
        Some(next) => InsertPoint::Before(next.id()),
        None => InsertPoint::End(op.block().expect("a rewriter erases only placed ops").id()),
    }
}
