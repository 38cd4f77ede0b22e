//! Placing ops in blocks, and blocks in regions.

use std::mem::take;

use super::{Links, Module, ValueDef, ValueRef};
use crate::{Block, Op, Region};

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsertPoint {
    Before(Op),
    After(Op),
    Start(Block),
    End(Block),
}

impl InsertPoint {
    /// The first place at which `value` is defined.
    pub fn after_definition(value: ValueRef<'_>) -> Self {
        match value.def() {
            ValueDef::Result(op) => Self::After(op),
            ValueDef::Argument(block) => Self::Start(block),
        }
    }
}

impl Module {
    /// Puts `op` at `point`, taking it from where it was. An op that `point` names must be in a
    /// block.
    #[inline]
    pub fn insert(&mut self, op: Op, point: InsertPoint) {
        if matches!(point, InsertPoint::Before(anchor) | InsertPoint::After(anchor) if anchor == op)
        {
            return;
        }
        let (old_block, old_next) = (self.ops[op.index()].block, self.links[op.index()].next);
        self.unlink_op(op);
        let (block, previous, next) = match point {
            InsertPoint::Before(next) => {
                (self.ops[next.index()].block, self.links[next.index()].previous, Some(next))
            }
            InsertPoint::After(previous) => (
                self.ops[previous.index()].block,
                Some(previous),
                self.links[previous.index()].next,
            ),
            InsertPoint::Start(block) => (Some(block), None, self.blocks[block.index()].first),
            InsertPoint::End(block) => (Some(block), self.blocks[block.index()].last, None),
        };
        self.note_edit((block, next) != (old_block, old_next));
        let block = block.expect("an insertion point is in a block");
        self.ops[op.index()].block = Some(block);
        self.join(block, previous, Some(op));
        self.join(block, Some(op), next);
    }

    /// Links a list of ops, which already name `block` as theirs, to its end.
    pub(super) fn append_run(&mut self, block: Block, first: Op, last: Op) {
        self.note_edit(true);
        self.join(block, self.blocks[block.index()].last, Some(first));
        self.join(block, Some(last), None);
    }

    /// Takes `op` out of its block, if it is in one. It keeps its operands and uses.
    #[inline]
    pub fn detach(&mut self, op: Op) {
        self.note_edit(self.ops[op.index()].block.is_some());
        self.unlink_op(op);
    }

    #[inline]
    fn unlink_op(&mut self, op: Op) {
        if let Some(block) = self.ops[op.index()].block.take() {
            let Links { previous, next } = take(&mut self.links[op.index()]);
            self.join(block, previous, next);
        }
    }

    /// Makes two ops neighbours. `None` is an end of the block.
    #[inline]
    fn join(&mut self, block: Block, left: Option<Op>, right: Option<Op>) {
        match left {
            Some(left) => self.links[left.index()].next = right,
            None => self.blocks[block.index()].first = right,
        }
        match right {
            Some(right) => self.links[right.index()].previous = left,
            None => self.blocks[block.index()].last = left,
        }
    }

    /// Removes `op` and everything in its regions. Its results must have no other uses.
    pub fn erase(&mut self, op: Op) {
        self.detach(op);
        if !self.op(op).has_regions() {
            return self.mark_erased(op);
        }
        let nested: Vec<Op> = self.op(op).walk().map(|nested| nested.id()).collect();
        nested.into_iter().for_each(|nested| self.mark_erased(nested));
    }

    fn mark_erased(&mut self, op: Op) {
        self.set_operands(op, &[]);
        self.ops[op.index()].erased = true;
    }

    /// Puts a block that is in no region at the end of `region`.
    pub fn append_block(&mut self, region: Region, block: Block) {
        self.note_edit(true);
        self.blocks[block.index()].region = Some(region);
        self.regions[region.index()].blocks.push(block);
    }

    /// Removes the blocks of `region` that `keep` refuses, with their ops.
    pub fn retain_blocks(&mut self, region: Region, mut keep: impl FnMut(Block) -> bool) {
        for block in take(&mut self.regions[region.index()].blocks) {
            if keep(block) {
                self.regions[region.index()].blocks.push(block);
                continue;
            }
            self.note_edit(true);
            self.blocks[block.index()].region = None;
            while let Some(op) = self.blocks[block.index()].last {
                self.erase(op);
            }
        }
    }
}
