//! The arenas of a module, and how entries are created in them.
//!
//! Ops form a linked list per block, and uses form one per value, so moving an op or replacing
//! an operand takes constant time. Erased entries stay in the arenas, and their handles are never
//! given out again.

mod absorb;
mod clone;
mod duplicate;
mod import;
mod layout;
mod uses;
mod views;
mod walk;

use std::mem::replace;
use std::ops::{Deref, Range};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use smallvec::SmallVec;

pub use absorb::Shift;
pub use clone::ValueMap;
pub use import::{Import, ImportMap};
pub use layout::InsertPoint;
pub use views::{BlockRef, List, OpRef, RegionRef, UseRef, ValueRef};
pub use walk::Walk;

use crate::{
    Attr, Block, Context, ExternalResources, Location, Op, OpName, Region, Source, TargetVersion,
    Type, Use, Value,
};

const MANY_OPS: usize = 2 << 10;
const ROOM_FOR_MANY: usize = 128 << 10;

/// A `builtin.module` op and everything in it. It dereferences to its [`Context`].
pub struct Module {
    context: Arc<Context>,
    root: Op,
    ops: Vec<OpData>,
    /// One for each op.
    links: Vec<Links>,
    /// Entry 0 is shared by all ops that have no regions, successors or opaque properties.
    rare_parts: Vec<RareParts>,
    values: Vec<ValueData>,
    uses: Vec<UseData>,
    blocks: Vec<BlockData>,
    regions: Vec<RegionData>,
    /// By the index of a name, whether any op has had it.
    has_name: Vec<bool>,
    revision: Revision,
    /// Entries of the file's `external_resources`.
    pub external_resources: Vec<ExternalResources>,
}

/// A state of a module's IR. See [`Module::revision`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// A run of entries in the arena of uses or of values.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    len: u32,
}

impl Run {
    fn new(start: usize, len: usize) -> Self {
        Self { start: start as u32, len: len as u32 }
    }

    #[inline]
    fn indices(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

struct OpData {
    name: OpName,
    attributes: Attr,
    operands: Run,
    results: Run,
    block: Option<Block>,
    rare_parts: u32,
    location: Location,
    erased: bool,
    mark: AtomicBool,
    /// See [`OpRef::is_checked`].
    checked: AtomicBool,
}

/// An op's neighbours in its block. They are kept apart from the op, so that a walk finds the next
/// op in the cache and can fetch several at once.
#[derive(Clone, Copy, Default)]
struct Links {
    previous: Option<Op>,
    next: Option<Op>,
}

#[derive(Clone, Default)]
struct RareParts {
    regions: SmallVec<[Region; 2]>,
    successors: SmallVec<[Block; 2]>,
    properties: Option<Attr>,
}

/// What defines a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueDef {
    Result(Op),
    Argument(Block),
}

#[derive(Clone)]
struct ValueData {
    ty: Type,
    def: ValueDef,
    first_use: Option<Use>,
}

#[derive(Clone)]
struct UseData {
    value: Value,
    user: Op,
    previous: Option<Use>,
    next: Option<Use>,
}

#[derive(Clone, Default)]
struct BlockData {
    region: Option<Region>,
    first: Option<Op>,
    last: Option<Op>,
    arguments: Vec<Value>,
    argument_locations: Vec<Location>,
}

#[derive(Clone, Default)]
struct RegionData {
    owner: Option<Op>,
    blocks: SmallVec<[Block; 2]>,
}

/// The parts of an op to create. Start from [`OpSpec::new`], with struct update syntax.
#[derive(Clone, Copy)]
pub struct OpSpec<'a> {
    pub name: OpName,
    pub location: Location,
    pub operands: &'a [Value],
    pub result_types: &'a [Type],
    /// A dictionary. A registered op's properties are entries of it.
    pub attributes: Attr,
    /// Regions that have no owner yet, or that are to change owner.
    pub regions: &'a [Region],
    pub successors: &'a [Block],
    /// The `<...>` of an unregistered op.
    pub properties: Option<Attr>,
}

impl OpSpec<'_> {
    /// An op with nothing but a name and a location.
    #[inline]
    pub fn new(name: OpName, location: Location) -> Self {
        Self {
            name,
            location,
            operands: &[],
            result_types: &[],
            attributes: Attr::EMPTY_DICTIONARY,
            regions: &[],
            successors: &[],
            properties: None,
        }
    }
}

impl Deref for Module {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}

impl Module {
    /// An empty `builtin.module`. `registered_ops` are the names in the op table, in its order.
    pub fn new(source: Source, registered_ops: &'static [&'static str]) -> Self {
        Self::in_context(Arc::new(Context::new(source, registered_ops)))
    }

    /// An empty `builtin.module` that shares this one's context, for another thread to work in.
    /// [`import`](Self::import) copies ops into it, and [`absorb`](Self::absorb) takes them back.
    pub fn sibling(&self) -> Self {
        Self::in_context(Arc::clone(&self.context))
    }

    fn in_context(context: Arc<Context>) -> Self {
        let mut module = Self {
            context,
            root: Op::from_index(0),
            ops: Vec::with_capacity(32),
            links: Vec::with_capacity(32),
            rare_parts: vec![RareParts::default()],
            values: Vec::with_capacity(32),
            uses: Vec::with_capacity(64),
            blocks: Vec::new(),
            regions: Vec::new(),
            has_name: Vec::new(),
            revision: Revision::default(),
            external_resources: Vec::new(),
        };
        let (region, body) = (module.create_region(), module.create_block());
        module.append_block(region, body);
        let spec = OpSpec::new(module.op_name("builtin.module"), Location::UNKNOWN);
        module.root = module.create_op(&OpSpec { regions: &[region], ..spec });
        module
    }

    /// What differs from an earlier value just if the IR has been edited since. Creating an op that
    /// is in no block is no edit, nor is setting anything to what it is.
    #[inline]
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Declares that all edits since `revision` have been undone.
    #[inline]
    pub fn rewind_to(&mut self, revision: Revision) {
        self.revision = revision;
    }

    #[inline]
    fn note_edit(&mut self, differs: bool) {
        self.revision.0 += u64::from(differs);
    }

    /// Makes `op` the outermost op, taking it out of its block.
    pub fn set_root(&mut self, op: Op) {
        self.detach(op);
        self.note_edit(self.root != op);
        self.root = op;
    }

    /// With `false`, [`Context::fuse_locations`] keeps only the first location, which saves time
    /// where no debug information will be printed.
    pub fn set_fuses_locations(&mut self, fuses: bool) {
        self.own_context().fuses_locations = fuses;
    }

    /// Chooses the generation to write. Passes heed it, so it is set before they run.
    pub fn set_target_version(&mut self, target_version: TargetVersion) {
        self.own_context().target_version = target_version;
    }

    /// See [`Context::has_loose_windows`].
    pub fn allow_loose_windows(&mut self) {
        self.own_context().has_loose_windows = true;
    }

    fn own_context(&mut self) -> &mut Context {
        Arc::get_mut(&mut self.context).expect("settings change only while a module has no sibling")
    }

    /// One more than the largest index of an op.
    pub fn op_capacity(&self) -> usize {
        self.ops.len()
    }

    /// One more than the largest index of a value.
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    /// One more than the largest index of a block.
    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// Creates an op that is in no block yet.
    pub fn create_op(&mut self, spec: &OpSpec<'_>) -> Op {
        let op = Op::from_index(self.ops.len());
        let operands = self.create_uses(op, spec.operands);
        let results = Run::new(self.values.len(), spec.result_types.len());
        let result = |&ty| ValueData { ty, def: ValueDef::Result(op), first_use: None };
        self.values.extend(spec.result_types.iter().map(result));
        let is_plain =
            spec.regions.is_empty() && spec.successors.is_empty() && spec.properties.is_none();
        let rare_parts = if is_plain { 0 } else { self.create_rare_parts(op, spec) };
        self.push_op(OpData {
            name: spec.name,
            attributes: spec.attributes,
            operands,
            results,
            block: None,
            rare_parts,
            location: spec.location,
            erased: false,
            mark: AtomicBool::new(false),
            checked: AtomicBool::new(false),
        });
        op
    }

    #[inline(always)]
    fn push_op(&mut self, data: OpData) {
        // A module that has come this far is likely to be large. Room that is not touched costs
        // nothing, and growing in small steps would copy the arenas over and over.
        if self.ops.len() == MANY_OPS {
            self.ops.reserve(ROOM_FOR_MANY);
            self.links.reserve(2 * ROOM_FOR_MANY);
            self.values.reserve(ROOM_FOR_MANY);
            self.uses.reserve(2 * ROOM_FOR_MANY);
        }
        self.note_name(data.name);
        self.ops.push(data);
        self.links.push(Links::default());
    }

    #[inline]
    fn note_name(&mut self, name: OpName) {
        if self.has_name.len() <= name.index() {
            self.has_name.resize((name.index() + 1).next_multiple_of(256), false);
        }
        self.has_name[name.index()] = true;
    }

    fn create_rare_parts(&mut self, op: Op, spec: &OpSpec<'_>) -> u32 {
        for &region in spec.regions {
            if let Some(owner) = self.regions[region.index()].owner.replace(op) {
                let parts = self.ops[owner.index()].rare_parts as usize;
                self.rare_parts[parts].regions.retain(|own| *own != region);
            }
        }
        self.rare_parts.push(RareParts {
            regions: spec.regions.into(),
            successors: spec.successors.into(),
            properties: spec.properties,
        });
        self.rare_parts.len() as u32 - 1
    }

    /// Creates a region that has no blocks and no owner.
    pub fn create_region(&mut self) -> Region {
        self.regions.push(RegionData::default());
        Region::from_index(self.regions.len() - 1)
    }

    /// Creates a block that is in no region yet.
    pub fn create_block(&mut self) -> Block {
        self.blocks.push(BlockData::default());
        Block::from_index(self.blocks.len() - 1)
    }

    /// Gives a block one more argument.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let value = Value::from_index(self.values.len());
        self.values.push(ValueData { ty, def: ValueDef::Argument(block), first_use: None });
        let data = &mut self.blocks[block.index()];
        data.arguments.push(value);
        data.argument_locations.push(location);
        self.note_edit(true);
        value
    }

    /// Removes a block's argument, which must have no uses.
    pub fn remove_argument(&mut self, block: Block, position: usize) {
        let data = &mut self.blocks[block.index()];
        data.arguments.remove(position);
        data.argument_locations.remove(position);
        self.note_edit(true);
    }

    pub fn set_argument_location(&mut self, block: Block, position: usize, location: Location) {
        let old = replace(&mut self.blocks[block.index()].argument_locations[position], location);
        self.note_edit(old != location);
    }

    #[inline]
    pub fn set_type(&mut self, value: Value, ty: Type) {
        if replace(&mut self.values[value.index()].ty, ty) != ty {
            self.note_edit(true);
            let value = self.value(value);
            value
                .defining_op()
                .into_iter()
                .chain(value.users())
                .for_each(|op| op.set_checked(false));
        }
    }

    pub fn set_name(&mut self, op: Op, name: OpName) {
        self.note_name(name);
        let old = replace(&mut self.ops[op.index()].name, name);
        self.note_edit(old != name);
        self.uncheck_with_users(op);
    }

    fn uncheck_with_users(&self, op: Op) {
        let op = self.op(op);
        let users = op.results().flat_map(ValueRef::users);
        users.chain([op]).for_each(|op| op.set_checked(false));
    }

    pub fn set_location(&mut self, op: Op, location: Location) {
        let old = replace(&mut self.ops[op.index()].location, location);
        self.note_edit(old != location);
    }

    /// Replaces the location of `root`, and of every op and block argument in it.
    pub fn map_locations(&mut self, root: Op, mut map: impl FnMut(&Context, Location) -> Location) {
        let ops: SmallVec<[Op; 4]> = self.op(root).walk().map(OpRef::id).collect();
        for op in ops {
            let blocks: SmallVec<[Block; 2]> = self.op(op).blocks().map(BlockRef::id).collect();
            self.set_location(op, map(self, self.op(op).location()));
            for block in blocks {
                for position in 0..self.block(block).argument_count() {
                    let old = self.blocks[block.index()].argument_locations[position];
                    self.set_argument_location(block, position, map(self, old));
                }
            }
        }
    }

    /// Replaces an op's whole dictionary.
    pub fn set_attributes(&mut self, op: Op, dictionary: Attr) {
        if replace(&mut self.ops[op.index()].attributes, dictionary) != dictionary {
            self.note_edit(true);
            self.uncheck_with_users(op);
        }
    }

    /// Adds or replaces one attribute of an op.
    pub fn set_attribute(&mut self, op: Op, name: &str, value: Attr) {
        let dictionary = self.op(op).attributes().with(name, value).id();
        self.set_attributes(op, dictionary);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_stay_small() {
        assert_eq!(size_of::<OpData>(), 48);
        assert_eq!(size_of::<ValueData>(), 16);
        assert_eq!(size_of::<UseData>(), 16);
    }
}
