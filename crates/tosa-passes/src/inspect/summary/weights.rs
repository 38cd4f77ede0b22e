//! Which op each constant's bytes are counted for.

use foldhash::HashSet;
use tosa_dialects::{OpExt, Trait, ValueExt};
use tosa_ir::{Op, OpRef, Resource, ValueRef};

/// Follows the ops of a module in their order.
#[derive(Default)]
pub(super) struct Weights {
    /// The ops on constants alone whose constants no op has been charged with yet.
    derived: HashSet<Op>,
    /// The ops on constants alone, and the constants, that have been counted.
    counted: HashSet<Op>,
    resources: HashSet<Resource>,
}

impl Weights {
    /// Whether an op that has been followed computes `value` from constants alone.
    pub fn includes(&self, value: ValueRef<'_>) -> bool {
        let is_derived = |id| self.derived.contains(&id) || self.counted.contains(&id);
        value.defining_op().is_some_and(|source| is_derived(source.id()))
    }

    /// The bytes of the constants that no earlier op reads. An op on constants alone, such as the
    /// `transpose` of a convolution's weights, passes them on to its user.
    pub fn first_read_by(&mut self, op: OpRef<'_>) -> u128 {
        let is_known = |value: ValueRef<'_>| value.is_constant() || self.includes(value);
        let is_used =
            || op.results().flat_map(ValueRef::users).any(|user| !user.has(Trait::Terminator));
        if op.has(Trait::NoSideEffects) && op.operands().all(is_known) && is_used() {
            self.derived.insert(op.id());
            return 0;
        }
        let (mut bytes, mut pending) = (0, Vec::from_iter(op.operands()));
        while let Some(value) = pending.pop() {
            let Some(source) = value.defining_op() else { continue };
            let is_constant = source.has(Trait::Constant) || self.derived.remove(&source.id());
            if is_constant && self.counted.insert(source.id()) {
                pending.extend(source.operands());
                bytes += self.size(value);
            }
        }
        bytes
    }

    /// The size of a constant tensor by its type, so that elided weights count too.
    fn size(&mut self, value: ValueRef<'_>) -> u128 {
        let Some(data) = value.constant().filter(|_| value.ty().is_tensor()) else { return 0 };
        let shared = data.as_resource().filter(|_| !data.is_elided());
        if shared.is_some_and(|resource| !self.resources.insert(resource)) {
            return 0;
        }
        let element = value.ty().element().storage();
        // A boolean takes a byte, and narrow numbers are packed.
        let width = element.bit_width().filter(|&width| width > 1).unwrap_or(8);
        (value.ty().element_count().unwrap_or(0) as u128 * u128::from(width)).div_ceil(8)
    }
}
