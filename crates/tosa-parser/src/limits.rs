//! Limits on input, far above real use. They keep recursion and output size bounded.

use std::cell::Cell;

use tosa_ir::Diagnostic;

use crate::errors::error_at;

/// How deep regions may nest.
pub const MAX_REGION_DEPTH: usize = 200;
/// How deep brackets of any kind may nest, with aliases expanded.
pub const MAX_BRACKET_DEPTH: u32 = 1000;
/// How many bytes of text one alias may stand for, beyond four times the size of the input.
pub const MAX_ALIAS_BYTES: usize = 16 << 20;
/// How many bytes all uses of type and attribute aliases may stand for, beyond 100 times the size
/// of the input.
pub const MAX_TOTAL_ALIAS_BYTES: usize = 256 << 20;
/// How many dimensions a type may have. Any shape value can become the shape of a type.
pub const MAX_RANK: usize = tosa_dialects::MAX_SHAPE_LEN;
/// How wide an integer type may be, in bits.
pub const MAX_INTEGER_WIDTH: u32 = 128;

/// The depth of brackets, which the stream of tokens counts and aliases add to.
#[derive(Default)]
pub(crate) struct Nesting {
    depth: Cell<u32>,
    deepest: Cell<u32>,
    deepest_before: Cell<u32>,
}

impl Nesting {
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
        if depth > MAX_BRACKET_DEPTH {
            let limit = MAX_BRACKET_DEPTH;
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
