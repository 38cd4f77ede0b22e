//! Copying ops between modules that share a context, which is how threads divide one module.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{InsertPoint, Module, OpData, RareParts, Run, UseData, ValueData, ValueDef};
use crate::{Block, Op, Region, Use, Value};

/// A copy in the making, which [`finish`](Self::finish) connects. Every value and block that the
/// copied ops refer to must be copied too.
///
/// Unlike [`Module::clone_op`], this keeps the order of each value's uses, so that no pass can tell
/// the copy from the original.
#[must_use]
pub struct Import<'a> {
    into: &'a mut Module,
    from: &'a Module,
    copies: ImportMap,
    /// Where the copies begin in the arenas whose handles are yet to be translated.
    first_value: usize,
    first_use: usize,
    first_rare_parts: usize,
}

/// The copy of each entry that an [`Import`] took.
pub struct ImportMap {
    ops: Table,
    values: Table,
    uses: Table,
    blocks: Table,
}

/// One more than the index of each copy. Zeros cost nothing until they are touched.
struct Table(Vec<u32>);

impl Table {
    #[inline]
    fn set(&mut self, original: usize, copy: usize) {
        self.0[original] = copy as u32 + 1;
    }

    #[inline]
    fn get(&self, original: usize) -> Option<usize> {
        (self.0[original] as usize).checked_sub(1)
    }
}

impl ImportMap {
    #[inline]
    pub fn op(&self, original: Op) -> Op {
        Op::from_index(self.ops.get(original.index()).expect("the op was copied"))
    }

    #[inline]
    fn value(&self, original: Value) -> Value {
        Value::from_index(self.values.get(original.index()).expect("the value was copied"))
    }

    fn block(&self, original: Block) -> Block {
        Block::from_index(self.blocks.get(original.index()).expect("the block was copied"))
    }
}

impl Module {
    /// Starts to copy parts of `from`, which is this module's [sibling](Self::sibling).
    pub fn import<'a>(&'a mut self, from: &'a Module) -> Import<'a> {
        assert!(Arc::ptr_eq(&self.context, &from.context), "the modules share a context");
        let [ops, values, uses, blocks] =
            [from.ops.len(), from.values.len(), from.uses.len(), from.blocks.len()]
                .map(|len| Table(vec![0; len]));
        Import {
            first_value: self.values.len(),
            first_use: self.uses.len(),
            first_rare_parts: self.rare_parts.len(),
            copies: ImportMap { ops, values, uses, blocks },
            into: self,
            from,
        }
    }
}

impl Import<'_> {
    /// Puts a copy of `op`, and of all that is in it, at `point`.
    #[inline]
    pub fn op(&mut self, op: Op, point: InsertPoint) {
        let (from, into, copies) = (self.from, &mut *self.into, &mut self.copies);
        let (data, copy) = (&from.ops[op.index()], Op::from_index(into.ops.len()));
        copies.ops.set(op.index(), copy.index());
        let operands = Run::new(into.uses.len(), data.operands.len as usize);
        for index in data.operands.indices() {
            copies.uses.set(index, into.uses.len());
            into.uses.push(UseData { user: copy, ..from.uses[index] });
        }
        let results = Run::new(into.values.len(), data.results.len as usize);
        for index in data.results.indices() {
            copies.values.set(index, into.values.len());
            into.values.push(ValueData { def: ValueDef::Result(copy), ..from.values[index] });
        }
        into.push_op(OpData {
            operands,
            results,
            block: None,
            rare_parts: 0,
            mark: AtomicBool::new(false),
            checked: AtomicBool::new(from.op(op).is_checked()),
            ..*data
        });
        into.insert(copy, point);
        if data.rare_parts != 0 {
            self.rare_parts(&from.rare_parts[data.rare_parts as usize], copy);
        }
    }

    fn rare_parts(&mut self, parts: &RareParts, owner: Op) {
        let regions = parts.regions.iter().map(|&region| self.region(region, owner)).collect();
        self.into.ops[owner.index()].rare_parts = self.into.rare_parts.len() as u32;
        let successors = parts.successors.clone();
        self.into.rare_parts.push(RareParts { regions, successors, ..*parts });
    }

    fn region(&mut self, region: Region, owner: Op) -> Region {
        let copy = self.into.create_region();
        self.into.regions[copy.index()].owner = Some(owner);
        for block in self.from.region(region).blocks() {
            let block = self.block(block.id());
            self.into.append_block(copy, block);
        }
        copy
    }

    /// A copy of `block` that is in no region.
    fn block(&mut self, block: Block) -> Block {
        let (block, copy) = (self.from.block(block), self.into.create_block());
        self.copies.blocks.set(block.id().index(), copy.index());
        for argument in block.arguments() {
            let (index, ty) = (argument.id().index(), argument.type_id());
            let value = self.into.add_argument(copy, ty, argument.location());
            self.copies.values.set(index, value.index());
            self.into.values[value.index()].first_use = self.from.values[index].first_use;
        }
        block.ops().for_each(|op| self.op(op.id(), InsertPoint::End(copy)));
        copy
    }

    /// Makes the copies refer to each other.
    pub fn finish(self) -> ImportMap {
        let Self { into, from, copies, .. } = self;
        // An op that is in no block may use a value, and was left behind.
        let link = |mut slot: Option<Use>, step: fn(&UseData) -> Option<Use>| loop {
            match copies.uses.get(slot?.index()) {
                Some(copy) => return Some(Use::from_index(copy)),
                None => slot = step(&from.uses[slot?.index()]),
            }
        };
        for value in &mut into.values[self.first_value..] {
            value.first_use = link(value.first_use, |slot| slot.next);
        }
        for slot in &mut into.uses[self.first_use..] {
            slot.value = copies.value(slot.value);
            slot.previous = link(slot.previous, |slot| slot.previous);
            slot.next = link(slot.next, |slot| slot.next);
        }
        for parts in &mut into.rare_parts[self.first_rare_parts..] {
            parts.successors.iter_mut().for_each(|block| *block = copies.block(*block));
        }
        copies
    }
}
