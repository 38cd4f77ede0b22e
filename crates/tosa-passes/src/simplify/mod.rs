//! Passes that leave fewer or simpler ops.

pub(crate) mod canonicalize;
pub(crate) mod cse;
pub(crate) mod single_fold;

use tosa_dialects::{OpExt, Trait};
use tosa_ir::{BlockRef, OpRef};

/// The ops in `root` whose operands are known to come before them. In a graph region or an
/// unreachable block, ops may use each other's results.
pub(crate) fn ordered_ops<'m>(root: OpRef<'m>) -> impl Iterator<Item = OpRef<'m>> {
    let is_ordered = |op: &OpRef<'_>| op.def().is_some_and(|def| !def.has(Trait::GraphRegion));
    // The blocks that are still to do, last first, and whether their ops count.
    let blocks_in = move |owner: OpRef<'m>| {
        let is_counted = move |(index, block)| (block, index == 0 && is_ordered(&owner));
        owner.regions().flat_map(move |region| region.blocks().enumerate().map(is_counted))
    };
    let mut pending: Vec<(BlockRef<'m>, bool)> = blocks_in(root).rev().collect();
    let mut ops = Vec::new();
    while let Some((block, counts)) = pending.pop() {
        let outer = pending.len();
        for op in block.ops() {
            ops.extend(counts.then_some(op.id()));
            if op.has_regions() {
                pending.extend(blocks_in(op));
            }
        }
        pending[outer..].reverse();
    }
    ops.into_iter().map(move |op| root.module().op(op))
}
