//! Operands, and the list of uses that each value keeps. The newest use comes first, as in MLIR.

use super::{Module, Run, UseData};
use crate::{Op, Use, Value};

impl Module {
    #[inline]
    pub(super) fn create_uses(&mut self, user: Op, operands: &[Value]) -> Run {
        let run = Run::new(self.uses.len(), operands.len());
        for &value in operands {
            self.uses.push(UseData { value, user, previous: None, next: None });
            self.link(Use::from_index(self.uses.len() - 1), value);
        }
        run
    }

    #[inline]
    fn link(&mut self, slot: Use, value: Value) {
        let next = self.values[value.index()].first_use.replace(slot);
        if let Some(next) = next {
            self.uses[next.index()].previous = Some(slot);
        }
        let data = &mut self.uses[slot.index()];
        (data.value, data.previous, data.next) = (value, None, next);
    }

    #[inline]
    fn unlink(&mut self, slot: Use) {
        let UseData { value, previous, next, .. } = self.uses[slot.index()];
        match previous {
            Some(previous) => self.uses[previous.index()].next = next,
            None => self.values[value.index()].first_use = next,
        }
        if let Some(next) = next {
            self.uses[next.index()].previous = previous;
        }
    }

    /// Makes one use refer to `value`.
    #[inline]
    pub fn set_use(&mut self, slot: Use, value: Value) {
        self.note_edit(self.uses[slot.index()].value != value);
        self.unlink(slot);
        self.link(slot, value);
        self.use_of(slot).user().set_checked(false);
    }

    /// Replaces one operand of `op`.
    pub fn set_operand(&mut self, op: Op, position: usize, value: Value) {
        self.set_use(self.op(op).operand_use(position), value);
    }

    /// Replaces all operands of `op`. Their number may change.
    pub fn set_operands(&mut self, op: Op, operands: &[Value]) {
        self.note_edit(!self.op(op).operands().map(|old| old.id()).eq(operands.iter().copied()));
        self.op(op).set_checked(false);
        let old = self.ops[op.index()].operands;
        for index in old.indices() {
            self.unlink(Use::from_index(index));
        }
        self.ops[op.index()].operands = if operands.len() <= old.indices().len() {
            for (index, &value) in old.indices().zip(operands) {
                self.link(Use::from_index(index), value);
            }
            Run::new(old.indices().start, operands.len())
        } else {
            self.create_uses(op, operands)
        };
    }

    /// Undoes the erasure of `op`, which had these `operands`. Their uses get their handles back.
    pub fn restore(&mut self, op: Op, operands: &[Value]) {
        let data = &mut self.ops[op.index()];
        (data.erased, data.operands.len) = (false, operands.len() as u32);
        for (index, &value) in data.operands.indices().zip(operands) {
            self.link(Use::from_index(index), value);
        }
    }

    /// Gives the users of `old` the results of `new` at the same positions, and erases `old`.
    pub fn replace_op(&mut self, old: Op, new: Op) {
        for position in 0..self.op(old).result_count() {
            let [from, to] = [old, new].map(|op| self.op(op).result(position).id());
            self.replace_uses(from, to);
        }
        self.erase(old);
    }

    /// As [`replace_uses`](Self::replace_uses), but as if the users had been created with `new`.
    pub fn replace_uses_in_order(&mut self, old: Value, new: Value) {
        let newest_first: Vec<Use> = self.value(old).uses().map(|slot| slot.id()).collect();
        newest_first.into_iter().rev().for_each(|slot| self.set_use(slot, new));
    }

    /// Makes every use of `old` refer to `new`.
    pub fn replace_uses(&mut self, old: Value, new: Value) {
        if old == new {
            return;
        }
        while let Some(slot) = self.values[old.index()].first_use {
            self.set_use(slot, new);
        }
    }
}
