//! Limits on input, far above real use. They keep recursion and output size bounded.

use std::cell::Cell;

use tosa_ir::Diagnostic;

use crate::errors::error_at;
use crate::memo::MAX_HIDDEN_DEPTH;

/// How deep regions may nest.
pub const MAX_REGION_DEPTH: usize = tosa_dialects::load::MAX_REGION_DEPTH;
/// How deep brackets of any kind may nest, with aliases expanded.
pub const MAX_BRACKET_DEPTH: u32 = 1000;
/// How many bytes of text one alias may stand for, beyond four times the size of the input.
pub const MAX_ALIAS_BYTES: usize = 16 << 20;
/// How many bytes all uses of type and attribute aliases may stand for, beyond 100 times the size
/// of the input.
pub const MAX_TOTAL_ALIAS_BYTES: usize = 256 << 20;
/// How many dimensions a type may have. Any shape value can become the shape of a type.
pub const MAX_RANK: usize = tosa_dialects::MAX_SHAPE_LEN;
/// How many operators one result of an affine map may have.
pub const MAX_AFFINE_OPERATORS: usize = 256;
/// How wide an integer type may be, in bits.
pub const MAX_INTEGER_WIDTH: u32 = 128;

/// The depth of brackets, which the stream of tokens counts and aliases add to.
pub(crate) struct Nesting {
    limit: u32,
    depth: Cell<u32>,
    deepest: Cell<u32>,
    deepest_before: Cell<u32>,
}

impl Nesting {
    /// A memo hit and a fragment each hide some depth. A reading that has those stops well short of
    /// the limit, and leaves the verdict to one that has not.
    pub(crate) fn new(is_exact: bool) -> Self {
        let hidden = if is_exact { 0 } else { (MAX_HIDDEN_DEPTH + MAX_REGION_DEPTH) as u32 };
        let [depth, deepest, deepest_before] = Default::default();
        Self { limit: MAX_BRACKET_DEPTH - hidden, depth, deepest, deepest_before }
    }

    #[inline]
    pub(crate) fn depth(&self) -> u32 {
        self.depth.get()
    }

    #[inline]
    pub(crate) fn open(&self, offset: usize) -> Result<(), Diagnostic> {
        self.depth.set(self.depth.get() + 1);
        self.reach(0, offset)
    }

    #[inline]
    pub(crate) fn close(&self) {
        self.depth.set(self.depth.get().saturating_sub(1));
    }

    /// Notes something that nests `further` levels below the current one.
    #[inline]
    pub(crate) fn reach(&self, further: u32, offset: usize) -> Result<(), Diagnostic> {
        let depth = self.depth.get() + further;
        self.deepest.set(self.deepest.get().max(depth));
        if depth > self.limit {
            let limit = self.limit;
            return Err(error_at(
                offset,
                format_args!("brackets nest deeper than the limit of {limit}"),
            ));
        }
        Ok(())
    }

    /// The greatest depth since the last call.
    pub(crate) fn take_deepest(&self) -> u32 {
        self.deepest_before.set(self.deepest_ever());
        self.deepest.replace(self.depth.get())
    }

    pub(crate) fn deepest_ever(&self) -> u32 {
        self.deepest.get().max(self.deepest_before.get())
    }
}
