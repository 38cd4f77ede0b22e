//! The rules that keep `--constant-fold` from making a module larger.

use foldhash::HashSet;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::sizes::byte_size;
use tosa_dialects::{ValueExt, View, tosa};
use tosa_ir::{Op, OpRef, ValueRef};
use tosa_kernels::{Budget, Tensor};

use super::MAX_COPIED_BYTES;
use super::pool::Pool;
use super::refusal::Refusal;
use crate::cost;

/// What a result may take that is only needed on the way to a smaller one.
pub(super) const PASSING: Budget = Budget::of_bytes(1 << 26);
const MAX_CHAIN_LEN: usize = 8;

/// An op with more operands is not looked at anew for each one that folds.
pub(super) const MAX_NARROW_OPERANDS: usize = 32;

/// Once all folds together have grown the constants by this many times what one may, each further
/// one may add only [`LATE_GROWTH_BYTES`].
const TOTAL_GROWTH_FACTOR: usize = 256;
const LATE_GROWTH_BYTES: usize = 1024;

/// A result of this size takes no more text than the op that computes it.
const NEGLIGIBLE_BYTES: usize = 128;

/// Without `copy-weights`, folds of shared weights may add this fraction of those weights, and beyond
/// that, this fraction of all weights.
const PARTS_DIVISOR: usize = 16;
const COPIES_DIVISOR: usize = 8;

pub(super) struct SizeRules {
    /// The bytes by which one fold may grow the constants.
    pub max_growth: usize,
    /// The bytes that folds have added, less those that they have freed.
    pub growth: isize,
    /// The elements of the largest widening cast.
    pub max_widening: usize,
    /// Whether a fold may spend its room on a changed copy of weights that stay.
    pub copies_weights: bool,
    /// Whether the cost model may refuse a fold.
    pub by_cost: bool,
}

impl SizeRules {
    /// The bytes by which the next fold may grow the constants.
    fn room(&self) -> usize {
        let total = self.max_growth.saturating_mul(TOTAL_GROWTH_FACTOR);
        let is_spent = usize::try_from(self.growth).is_ok_and(|growth| growth > total);
        if is_spent { self.max_growth.min(LATE_GROWTH_BYTES) } else { self.max_growth }
    }

    /// The bytes by which a fold of `op` may grow the constants.
    pub fn room_for(&self, op: OpRef<'_>, pool: &Pool) -> usize {
        let is_copy = !self.copies_weights && pool.shares_weights(op);
        if is_copy { self.room().min(NEGLIGIBLE_BYTES) } else { self.room() }
    }

    /// The bytes by which all folds of the same weights, of `stored` bytes, may grow the constants.
    pub fn room_for_parts(&self, stored: usize) -> usize {
        let share = (stored / PARTS_DIVISOR).max(MAX_COPIED_BYTES);
        if self.copies_weights { self.room() } else { self.room().min(share) }
    }

    /// The room for each of some folds that together add `growth`, if that is little beside `all_weights`.
    pub fn room_for_copies(&self, growth: usize, all_weights: usize) -> Option<usize> {
        let total = growth.saturating_add_signed(self.growth);
        if total <= all_weights / COPIES_DIVISOR { Some(self.room()) } else { None }
    }

    /// What the results of `op` may take, given `room`. Where types tell that this is too little, the
    /// fold is refused before any weights are decoded.
    pub fn budget(&self, op: OpRef<'_>, pool: &Pool, room: usize) -> Result<Budget, Refusal> {
        if self.widens_weights(op, pool) {
            return Err(Refusal::Widens);
        }
        if self.by_cost && cost::is_dear_to_store(op) {
            return Err(Refusal::Costs);
        }
        let declared = result_bytes(op);
        if declared.is_some_and(|bytes| bytes <= room) {
            // Kernels hold a block-scaled element in two bytes.
            return Ok(Budget::of_bytes(room.saturating_mul(2)));
        }
        let allowed = room.saturating_add(freed_bytes(op, pool));
        let reads_weights =
            op.operands().any(|value| pool.stored_bytes(value) > room.max(LARGE_BYTES));
        if reads_weights && declared.is_some_and(|bytes| bytes > allowed) {
            return Err(Refusal::Grows);
        }
        Ok(Budget::of_bytes(allowed))
    }

    /// The ops from `first` to the next whose result is small enough to keep, where each is the
    /// only user of the one before and has no other operand that is not constant.
    pub fn shrinking_chain(&self, first: OpRef<'_>, pool: &Pool) -> Option<Vec<Op>> {
        let (mut chain, mut op) = (Vec::new(), first);
        let mut room = usize::MAX;
        while chain.len() < MAX_CHAIN_LEN && op.result_count() == 1 && evaluate::can_evaluate(op) {
            chain.push(op.id());
            room = room.min(self.room_for(op, pool));
            let result = op.result(0);
            let bytes = byte_size(result.ty()).filter(|&bytes| bytes <= PASSING.bytes)?;
            let spare = self.room_for_copies(bytes, pool.all_weights(op.module()));
            if bytes <= spare.unwrap_or(room) && chain.len() > 1 {
                return Some(chain);
            }
            op = result.only_user()?;
            if op.operands().any(|operand| operand != result && !operand.is_constant()) {
                return None;
            }
        }
        None
    }

    /// The `concat`s from `first` on that may fold as one, where each continues the one before.
    pub fn joinable_chain(&self, first: OpRef<'_>, pool: &Pool) -> Vec<Op> {
        let (mut chain, mut room) = (Vec::new(), self.room());
        let (mut next, mut joined) = (Some(first), None);
        while let Some(op) = next.filter(|&op| !pool.shares_weights(op)) {
            let mut parts = op.operands().filter(|&value| Some(value) != joined);
            let added = parts.try_fold(0_usize, |sum, part| {
                sum.checked_add(byte_size(part.ty()).filter(|_| part.is_constant())?)
            });
            let left = room.saturating_add(freed_bytes(op, pool));
            let Some(left) = added.and_then(|added| left.checked_sub(added)) else { break };
            chain.push(op.id());
            (room, next, joined) = (left, continuation(op), Some(op.result(0)));
        }
        chain
    }

    pub fn check(op: OpRef<'_>, results: &Tensors, budget: Budget) -> Result<(), Refusal> {
        let stored = |(tensor, result): (&Tensor, ValueRef<'_>)| match result
            .ty()
            .element()
            .as_block_scaled()
        {
            _ if !tensor.is_splat() => tensor.bytes().len(),
            // Even a splat lists the scale of each block.
            Some(scaled) => tensor.len() / scaled.block_size as usize,
            None => 0,
        };
        let bytes: usize = results.iter().zip(op.results()).map(stored).sum();
        if bytes <= budget.bytes { Ok(()) } else { Err(Refusal::Grows) }
    }

    pub fn widens_weights(&self, op: OpRef<'_>, pool: &Pool) -> bool {
        let (input, output) = match (tosa::Cast::of(op), tosa::CastFromBlockScaled::of(op)) {
            (Some(cast), _) => (cast.input().ty(), cast.output().ty()),
            (_, Some(cast)) => (cast.input_data().ty(), cast.output_data().ty()),
            _ => return false,
        };
        let is_splat = |value: ValueRef<'_>| {
            Some(pool.stored_bytes(value)) == value.ty().element().byte_width()
        };
        output.element().bit_width() > input.element().bit_width()
            && input.element_count().is_none_or(|count| count as usize > self.max_widening)
            && !op.operands().all(is_splat)
    }
}

/// The size of the operands' data that nothing but `op` needs.
fn freed_bytes(op: OpRef<'_>, pool: &Pool) -> usize {
    let mut seen = HashSet::default();
    let distinct =
        op.operands().filter(|&value| seen.insert(pool.storage(value).ok_or(value.id())));
    let freed = distinct.filter(|&value| pool.all_readers(value, |user| user == op));
    freed.map(|value| pool.stored_bytes(value)).sum()
}

/// The only user of the `concat` `op`, if that is a short one along the same axis.
pub(super) fn continuation(op: OpRef<'_>) -> Option<OpRef<'_>> {
    let concat = tosa::Concat::of(op)?;
    concat.output().only_user().filter(|&user| {
        user.operand_count() <= MAX_NARROW_OPERANDS
            && tosa::Concat::of(user).is_some_and(|next| next.axis() == concat.axis())
    })
}

/// Smaller operands are cheap to decode, and may turn out to give a splat.
const LARGE_BYTES: usize = 1 << 16;

/// The size of every element of the results of `op`, if their types are static.
pub(super) fn result_bytes(op: OpRef<'_>) -> Option<usize> {
    op.results().try_fold(0_usize, |sum, result| sum.checked_add(byte_size(result.ty())?))
}
