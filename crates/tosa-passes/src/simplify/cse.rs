//! `--cse`.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use tosa_dialects::{OpExt, Trait, rewrite};
use tosa_ir::{Attr, AttrRef, Block, Module, Op, OpRef, Region, Value, ValueMap};

use crate::greedy::blocks_of;
use crate::{Body, Failure, Pass, PassContext, cost};

pub(crate) static PASS: Pass = Pass {
    name: "cse",
    title: Some("CSE"),
    summary: "Merge equal ops, and erase unused ones",
    details: "A constant in a loop or branch is not merged with one outside it.",
    is_function_local: true,
    body: Body::Run(|module, root, context| run(module, root, context, false)),
    ..Pass::DEFAULT
};

pub(crate) static BY_COST: Pass = Pass {
    name: "merge-ops",
    summary: "Merge equal ops, except where a back end fuses each with its user",
    details: "It is `--cse`, but leaves a widening `rescale` with its one user, which would \
        otherwise have to read a wide tensor from memory.",
    is_function_local: true,
    body: Body::Run(|module, root, context| run(module, root, context, true)),
    ..Pass::DEFAULT
};

fn run(
    module: &mut Module,
    root: Op,
    context: &mut PassContext<'_>,
    by_cost: bool,
) -> Result<(), Failure> {
    let (known, equals) = (Known::default(), ValueMap::default());
    let mut pass = Cse { module, by_cost, known, equals, merged: 0, dead: Vec::new() };
    pass.regions(root);
    // As in LLVM, an op that only dead ops use is left for the next run.
    let Cse { merged, dead, .. } = pass;
    dead.iter().for_each(|&op| module.erase(op));
    context.count("num-cse'd", merged);
    context.count("num-dce'd", dead.len());
    Ok(())
}

struct Cse<'a> {
    module: &'a mut Module,
    by_cost: bool,
    known: Known,
    /// The earlier value that each result of a kept duplicate equals, so that their users still merge.
    equals: ValueMap,
    merged: usize,
    dead: Vec<Op>,
}

impl Cse<'_> {
    fn regions(&mut self, owner: Op) {
        let op = self.module.op(owner);
        let may_be_isolated = op.def().is_none_or(|def| def.has(Trait::IsolatedFromAbove));
        let outer = may_be_isolated.then(|| std::mem::replace(&mut self.known, Known::roomy()));
        let count = op.regions().len();
        for position in 0..count {
            let before = self.known.order.len();
            self.region(self.module.op(owner).region(position).id());
            if !may_be_isolated || position + 1 < count {
                self.known.forget_after(before);
            }
        }
        if let Some(outer) = outer {
            self.known = outer;
        }
    }

    /// The entry block dominates the others. What those know is not passed on.
    fn region(&mut self, region: Region) {
        for (index, block) in blocks_of(self.module, region).into_iter().enumerate() {
            let before = self.known.order.len();
            self.block(block);
            if index > 0 {
                self.known.forget_after(before);
            }
        }
    }

    fn block(&mut self, block: Block) {
        let mut next = self.module.block(block).first_op().map(OpRef::id);
        while let Some(id) = next {
            let op = self.module.op(id);
            next = op.next().map(OpRef::id);
            if rewrite::is_dead(op) {
                self.dead.push(id);
                continue;
            }
            if op.has_regions() {
                self.regions(id);
            }
            let op = self.module.op(id);
            if !op.has(Trait::Terminator)
                && !rewrite::has_side_effects(op)
                && let Some(first) = self.known.find_or_insert(op, &self.equals)
            {
                self.merge(id, first);
            }
        }
    }

    fn merge(&mut self, op: Op, first: Op) {
        let module = &mut *self.module;
        if self.by_cost && [op, first].iter().any(|&op| cost::is_part_of_a_load(module.op(op))) {
            self.equals.insert(module.op(op).result(0).id(), module.op(first).result(0).id());
            return;
        }
        let location = module.op(first).location();
        if location
            .attr()
            .map_or(location.offset().is_none(), |attr| attr == Attr::UNKNOWN_LOCATION)
        {
            module.set_location(first, module.op(op).location());
        }
        module.replace_op(op, first);
        self.merged += 1;
    }
}

/// The ops that dominate the current one.
#[derive(Default)]
struct Known {
    table: HashTable<Entry>,
    /// The entries, oldest first.
    order: Vec<Entry>,
    signatures: [Vec<u32>; 2],
}

/// The hash is kept so that growing the table never visits the ops.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    hash: u32,
    op: Op,
}

impl Entry {
    fn wide_hash(&self) -> u64 {
        u64::from(self.hash) << 32 | u64::from(self.hash)
    }
}

impl Known {
    /// Empty, with room that spares a small function the growth of its table.
    fn roomy() -> Self {
        const OPS: usize = 112;
        let signatures = [(); 2].map(|()| Vec::with_capacity(16));
        Self { table: HashTable::with_capacity(OPS), order: Vec::with_capacity(OPS), signatures }
    }

    /// An earlier op that equals `op`. If there is none, `op` becomes known.
    #[inline]
    fn find_or_insert(&mut self, op: OpRef<'_>, equals: &ValueMap) -> Option<Op> {
        let [own, other] = &mut self.signatures;
        write_signature(op, equals, own);
        let entry = Entry { hash: FixedState::default().hash_one(&own[..]) as u32, op: op.id() };
        let is_equal = |known: &Entry| {
            known.hash == entry.hash && {
                write_signature(op.module().op(known.op), equals, other);
                own == other
            }
        };
        if let Some(known) = self.table.find(entry.wide_hash(), is_equal) {
            return Some(known.op);
        }
        self.table.insert_unique(entry.wide_hash(), entry, Entry::wide_hash);
        self.order.push(entry);
        None
    }

    fn forget_after(&mut self, count: usize) {
        for entry in self.order.drain(count..) {
            if let Ok(slot) = self.table.find_entry(entry.wide_hash(), |known| *known == entry) {
                slot.remove();
            }
        }
    }
}

/// Spells `op` as numbers that are equal just if two ops compute the same.
#[inline]
fn write_signature(op: OpRef<'_>, equals: &ValueMap, out: &mut Vec<u32>) {
    out.clear();
    write_op(op, out, |value| equals.get(&value).unwrap_or(&value).index() as u32);
    // An op without operands would be the first to reach into a region from outside.
    if op.operand_count() == 0 {
        out.extend(
            op.block().and_then(|block| block.region()).map(|region| region.id().index() as u32),
        );
    }
    if op.has_regions() {
        write_regions(op, out, &mut HashMap::default());
    }
}

#[inline]
fn write_op(op: OpRef<'_>, out: &mut Vec<u32>, number: impl Fn(Value) -> u32) {
    let head =
        [op.name_id().index(), op.attributes().id().index(), op.operand_count(), op.result_count()];
    out.extend(head.map(|field| field as u32));
    out.extend(op.result_types().map(|ty| ty.index() as u32));
    if op.module().has_resources() && op.constant().is_some_and(AttrRef::is_elided) {
        out.push(op.id().index() as u32);
    }
    let start = out.len();
    out.extend(op.operands().map(|operand| number(operand.id())));
    if op.has(Trait::Commutative) {
        out[start..].sort_unstable();
    }
}

/// Values that the regions define are numbered downwards from the top, apart from all handles.
fn write_regions(owner: OpRef<'_>, out: &mut Vec<u32>, inner: &mut HashMap<Value, u32>) {
    let define =
        |inner: &mut HashMap<Value, u32>, value| inner.insert(value, !(inner.len() as u32));
    for region in owner.regions() {
        out.push(region.blocks().len() as u32);
        for block in region.blocks() {
            out.extend([block.argument_count() as u32, block.ops().count() as u32]);
            for argument in block.arguments() {
                out.push(argument.type_id().index() as u32);
                define(inner, argument.id());
            }
            for op in block.ops() {
                write_op(op, out, |value| {
                    inner.get(&value).copied().unwrap_or(value.index() as u32)
                });
                write_regions(op, out, inner);
                op.results().for_each(|result| _ = define(inner, result.id()));
            }
        }
    }
}
