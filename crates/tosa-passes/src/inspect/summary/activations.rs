//! The memory that activations take if each op stores its results.

use foldhash::HashSet;
use tosa_dialects::ValueExt;
use tosa_ir::{BlockRef, OpRef, ValueRef};

use super::weights::Weights;
use crate::cost::tensor_bytes;

/// The most bytes that are live at once in `block`: the operands and results of one op, what its regions
/// need, and all that a later op uses.
pub(super) fn peak(block: BlockRef<'_>, weights: &Weights) -> u128 {
    let bytes = |value: ValueRef<'_>| {
        let is_own =
            value.block() == Some(block) && !value.is_constant() && !weights.includes(value);
        if is_own { tensor_bytes(value) } else { 0 }
    };
    let (mut used_later, mut live, mut most) = (HashSet::default(), 0, 0);
    for op in std::iter::successors(block.last_op(), |op| op.previous()) {
        let values = op.walk().flat_map(OpRef::operands).chain(op.results());
        live += values.filter(|value| used_later.insert(value.id())).map(bytes).sum::<u128>();
        let inner = op.blocks().map(|nested| peak(nested, weights)).max();
        most = most.max(live + inner.unwrap_or(0));
        live -= op.results().map(bytes).sum::<u128>();
    }
    most
}
