//! Which ops may be erased or merged.

use tosa_ir::OpRef;

use crate::{OpExt, Trait};

/// Whether running `op` may do more than give its results. An unregistered op may do anything.
#[inline]
pub fn has_side_effects(op: OpRef<'_>) -> bool {
    let has_buffers = |op: OpRef<'_>| op.operands().any(|operand| operand.ty().is_memref());
    let is_harmless = |op: OpRef<'_>| {
        op.has(Trait::NoSideEffects) || op.has(Trait::RecursiveSideEffects) && !has_buffers(op)
    };
    !op.has(Trait::NoSideEffects) && !op.walk().all(is_harmless)
}

/// Whether `op` can be erased as it stands.
#[inline]
pub fn is_dead(op: OpRef<'_>) -> bool {
    !op.has_uses() && !op.has(Trait::Terminator) && !has_side_effects(op)
}
