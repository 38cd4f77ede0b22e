//! Copying ops, with their regions.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::{InsertPoint, Module, OpSpec};
use crate::{Block, Op, Region, Type, Value};

/// The value that stands for each original in a copy. A value without an entry stands for itself.
pub type ValueMap = HashMap<Value, Value>;

impl Module {
    /// A copy of `op` that is in no block, with operands taken through `map`. The copy's results
    /// and nested values are added to `map`.
    pub fn clone_op(&mut self, op: Op, map: &mut ValueMap) -> Op {
        let copy = self.copy_op(op, map, &mut HashMap::default());
        // Operands are mapped last, because a nested op may use a value that is defined after it.
        let copies: SmallVec<[Op; 4]> = self.op(copy).walk().map(|op| op.id()).collect();
        for user in copies {
            for position in 0..self.op(user).operand_count() {
                if let Some(&value) = map.get(&self.op(user).operand(position).id()) {
                    self.set_operand(user, position, value);
                }
            }
        }
        copy
    }

    fn copy_op(&mut self, op: Op, map: &mut ValueMap, blocks: &mut HashMap<Block, Block>) -> Op {
        let regions: SmallVec<[Region; 2]> = self.op(op).regions().map(|r| r.id()).collect();
        let regions: SmallVec<[Region; 2]> =
            regions.into_iter().map(|region| self.copy_region(region, map, blocks)).collect();
        let original = self.op(op);
        let operands: SmallVec<[Value; 6]> = original.operands().map(|value| value.id()).collect();
        let result_types: SmallVec<[Type; 2]> = original.result_types().collect();
        let successors: SmallVec<[Block; 2]> =
            original.successors().iter().map(|block| *blocks.get(block).unwrap_or(block)).collect();
        let copy = self.create_op(&OpSpec {
            name: original.name_id(),
            location: original.location(),
            operands: &operands,
            result_types: &result_types,
            attributes: original.attributes().id(),
            regions: &regions,
            successors: &successors,
            properties: original.opaque_properties(),
        });
        let pairs = self.op(op).results().zip(self.op(copy).results());
        map.extend(pairs.map(|(old, new)| (old.id(), new.id())));
        copy
    }

    fn copy_region(
        &mut self,
        region: Region,
        map: &mut ValueMap,
        blocks: &mut HashMap<Block, Block>,
    ) -> Region {
        let copy = self.create_region();
        let originals = self.regions[region.index()].blocks.clone();
        for &block in &originals {
            let new_block = self.create_block();
            self.append_block(copy, new_block);
            blocks.insert(block, new_block);
            for position in 0..self.block(block).argument_count() {
                let argument = self.block(block).argument(position);
                let (id, ty, location) = (argument.id(), argument.type_id(), argument.location());
                map.insert(id, self.add_argument(new_block, ty, location));
            }
        }
        for block in originals {
            let mut next = self.blocks[block.index()].first;
            while let Some(op) = next {
                next = self.links[op.index()].next;
                let new_op = self.copy_op(op, map, blocks);
                self.insert(new_op, InsertPoint::End(blocks[&block]));
            }
        }
        copy
    }
}
