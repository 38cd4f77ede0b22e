//! Taking over all that another thread has built in a sibling.

use std::sync::Arc;

use super::{
    BlockData, Links, Module, OpData, RareParts, RegionData, Run, UseData, ValueData, ValueDef,
};
use crate::{Block, Op, Region, Use, Value, threads};

/// An arena is moved in steps of this size, and shrinks after each. So the memory that one module
/// gives up is what the other grows into, and none is touched for the first time.
const STEP_BYTES: usize = 2 << 20;
/// This many ops are worth moving on two threads.
const THREAD_OPS: usize = 32 << 10;

/// Turns the handles of a module that has been absorbed into those of its new home.
#[derive(Clone, Copy)]
pub struct Shift {
    ops: usize,
    rare_parts: u32,
    values: usize,
    uses: usize,
    blocks: usize,
    regions: usize,
}

impl Module {
    /// Moves the ops in the body of its [`sibling`](Self::sibling) to the end of `block`. All else
    /// that the sibling holds comes along, and each value's uses keep their order.
    pub fn absorb(&mut self, mut sibling: Module, block: Block) -> Shift {
        assert!(Arc::ptr_eq(&self.context, &sibling.context), "the modules share a context");
        let shift = Shift {
            ops: self.ops.len(),
            rare_parts: self.rare_parts.len() as u32 - 1,
            values: self.values.len(),
            uses: self.uses.len(),
            blocks: self.blocks.len(),
            regions: self.regions.len(),
        };
        let body = sibling.body().id();
        let BlockData { first, last, .. } = std::mem::take(&mut sibling.blocks[body.index()]);
        sibling.op_names().for_each(|name| self.note_name(name));
        let home = |own: Block| if own == body { block } else { shift.block(own) };
        threads::scope(sibling.ops.len() >= THREAD_OPS, |scope| {
            let task = scope.spawn(|| {
                transfer(sibling.links, &mut self.links, |data| shift.links(data));
                transfer(sibling.values, &mut self.values, |data| shift.value_data(data));
                transfer(sibling.uses, &mut self.uses, |data| shift.use_data(data));
            });
            transfer(sibling.ops, &mut self.ops, |data| shift.op_data(data, home));
            task.join();
        });
        let rare_parts = sibling.rare_parts.into_iter().skip(1);
        self.rare_parts.extend(rare_parts.map(|data| shift.rare_parts(data)));
        self.blocks.extend(sibling.blocks.into_iter().map(|data| shift.block_data(data)));
        self.regions.extend(sibling.regions.into_iter().map(|data| shift.region_data(data)));
        if let Some((first, last)) = first.zip(last) {
            self.append_run(block, shift.op(first), shift.op(last));
        }
        shift
    }
}

fn transfer<T>(mut from: Vec<T>, into: &mut Vec<T>, shift: impl Fn(T) -> T) {
    let step = STEP_BYTES / size_of::<T>();
    into.reserve(from.len());
    // Only its end can be given back.
    from.reverse();
    while let Some(last) = from.len().checked_sub(1) {
        into.extend(from.drain(last - last % step..).rev().map(&shift));
        from.shrink_to(step + 1);
    }
}

impl Shift {
    #[inline]
    pub fn op(self, old: Op) -> Op {
        Op::from_index(self.ops + old.index())
    }

    #[inline]
    pub fn value(self, old: Value) -> Value {
        Value::from_index(self.values + old.index())
    }

    /// A block other than the sibling's body.
    #[inline]
    pub fn block(self, old: Block) -> Block {
        Block::from_index(self.blocks + old.index())
    }

    fn region(self, old: Region) -> Region {
        Region::from_index(self.regions + old.index())
    }

    #[inline]
    fn link(self, old: Option<Op>) -> Option<Op> {
        old.map(|op| self.op(op))
    }

    #[inline]
    fn slot(self, old: Option<Use>) -> Option<Use> {
        old.map(|slot| Use::from_index(self.uses + slot.index()))
    }

    #[inline]
    fn op_data(self, data: OpData, home: impl Fn(Block) -> Block) -> OpData {
        let run = |old: Run, by: usize| Run { start: old.start + by as u32, ..old };
        OpData {
            operands: run(data.operands, self.uses),
            results: run(data.results, self.values),
            block: data.block.map(home),
            rare_parts: if data.rare_parts == 0 { 0 } else { self.rare_parts + data.rare_parts },
            ..data
        }
    }

    #[inline]
    fn links(self, data: Links) -> Links {
        Links { previous: self.link(data.previous), next: self.link(data.next) }
    }

    #[inline]
    fn value_data(self, data: ValueData) -> ValueData {
        let def = match data.def {
            ValueDef::Result(op) => ValueDef::Result(self.op(op)),
            ValueDef::Argument(block) => ValueDef::Argument(self.block(block)),
        };
        ValueData { def, first_use: self.slot(data.first_use), ..data }
    }

    #[inline]
    fn use_data(self, data: UseData) -> UseData {
        UseData {
            value: self.value(data.value),
            user: self.op(data.user),
            previous: self.slot(data.previous),
            next: self.slot(data.next),
        }
    }

    fn rare_parts(self, mut parts: RareParts) -> RareParts {
        parts.regions.iter_mut().for_each(|region| *region = self.region(*region));
        parts.successors.iter_mut().for_each(|block| *block = self.block(*block));
        parts
    }

    fn block_data(self, mut data: BlockData) -> BlockData {
        data.arguments.iter_mut().for_each(|value| *value = self.value(*value));
        let region = data.region.map(|region| self.region(region));
        BlockData { region, first: self.link(data.first), last: self.link(data.last), ..data }
    }

    fn region_data(self, mut data: RegionData) -> RegionData {
        data.blocks.iter_mut().for_each(|block| *block = self.block(*block));
        RegionData { owner: self.link(data.owner), ..data }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transfer_of_several_steps_keeps_the_order() {
        let len = 2 * STEP_BYTES / size_of::<usize>() + 3;
        let mut into = vec![0];
        transfer((0..len).collect(), &mut into, |index| index + 1);
        assert!(into.into_iter().eq(0..=len));
    }
}
