//! How much memory the activations of a block take while each of its ops runs.

use foldhash::HashMap;
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{BlockRef, Op, OpRef, Value, ValueRef};

use super::fusion::{self, Kind, is_stored};
use super::tensor_bytes;

/// The bytes of activations that are live at each op of a block, if its ops run in their order.
pub(crate) struct LiveBytes {
    at: HashMap<Op, u128>,
    pub peak: u128,
}

impl LiveBytes {
    pub fn of(block: BlockRef<'_>) -> Self {
        let ops: Vec<OpRef<'_>> = block.ops().filter(|op| !op.has(Trait::Constant)).collect();
        let mut last_use = HashMap::<Value, usize>::default();
        for (index, &op) in ops.iter().enumerate().rev() {
            // What has no buffer of its own is read from those of its operands.
            let borrowers = op.results().filter(|&result| !has_buffer(result));
            let end = borrowers
                .filter_map(|result| last_use.get(&result.id()))
                .fold(index, |end, &use_| end.max(use_));
            for operand in op.walk().flat_map(OpRef::operands) {
                let last = last_use.entry(operand.id()).or_default();
                *last = end.max(*last);
            }
        }
        let mut changes = vec![0_i128; ops.len() + 1];
        let mut hold = |value: ValueRef<'_>, from: usize| {
            let bytes = tensor_bytes(value) as i128;
            changes[from] += bytes;
            changes[(last_use.get(&value.id()).map_or(from, |&last| last.max(from)) + 1)
                .min(ops.len())] -= bytes;
        };
        block.arguments().for_each(|argument| hold(argument, 0));
        // A `concat` is live from when its first part is written into it.
        let mut begun = HashMap::<Op, usize>::default();
        for (index, op) in ops.iter().enumerate() {
            for result in op.results().filter(|&result| has_buffer(result)) {
                match fusion::concat_around(result) {
                    Some(concat) => _ = begun.entry(concat.id()).or_insert(index),
                    None => hold(result, begun.get(&op.id()).copied().unwrap_or(index)),
                }
            }
        }
        let live = changes.iter().scan(0, |live, change| {
            *live += change;
            Some(*live as u128)
        });
        let at: HashMap<Op, u128> = ops.iter().map(|op| op.id()).zip(live).collect();
        Self { peak: at.values().copied().max().unwrap_or(0), at }
    }

    /// Whether `op` could keep one more tensor like `value` without raising the peak.
    pub fn has_room(&self, op: Op, value: ValueRef<'_>) -> bool {
        self.at.get(&op).is_some_and(|live| live + tensor_bytes(value) <= self.peak)
    }
}

fn has_buffer(result: ValueRef<'_>) -> bool {
    let is_alias =
        |op| Kind::of(op) == Kind::Reshape || Kind::of(op) == Kind::Slice && fusion::is_view(op);
    is_stored(result) && !result.defining_op().is_some_and(is_alias)
}
