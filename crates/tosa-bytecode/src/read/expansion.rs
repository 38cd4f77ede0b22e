//! Bounding what a file expands to.
//!
//! An entry can stand for far more than its own bytes, as an alias does in text. So its depth and
//! size are counted against the same limits, as if it were written out.

use std::mem::{replace, take};
use std::ops::Range;

use tosa_ir::Diagnostic;
use tosa_parser::limits::{MAX_ALIAS_BYTES, MAX_BRACKET_DEPTH, MAX_TOTAL_ALIAS_BYTES};

use super::Result;
use super::cursor::error_at;

/// How much there is of an entry and all that it refers to. The data of constants is not counted.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    depth: u32,
    bytes: u32,
}

impl Extent {
    #[inline]
    pub fn new(len: usize, depth: u32) -> Self {
        Self { depth, bytes: len.try_into().unwrap_or(u32::MAX) }
    }
}

/// A constant's data is counted as no more than this.
const MAX_OWN_DATA: usize = 64;

/// The account of how far the file expands.
pub struct Expansion {
    /// How many entries are being decoded, one within the other.
    open: u32,
    /// What the innermost has referred to so far.
    referred: Extent,
    max_entry_bytes: u32,
    bytes_left: usize,
}

impl Expansion {
    pub fn new(file_len: usize) -> Self {
        let max_entry_bytes = MAX_ALIAS_BYTES.saturating_add(file_len.saturating_mul(4));
        Self {
            open: 0,
            referred: Extent::default(),
            max_entry_bytes: u32::try_from(max_entry_bytes).unwrap_or(u32::MAX).min(u32::MAX - 1),
            bytes_left: MAX_TOTAL_ALIAS_BYTES.saturating_add(file_len.saturating_mul(100)),
        }
    }

    /// Starts on the entry with these `bytes`. Returns what [`leave`](Self::leave) takes.
    #[inline]
    pub fn enter(&mut self, bytes: &Range<usize>) -> Result<Extent> {
        if self.open == MAX_BRACKET_DEPTH {
            return Err(too_deep(bytes.start));
        }
        self.open += 1;
        Ok(replace(&mut self.referred, Extent::new(bytes.len(), 0)))
    }

    /// Ends the entry at the offset `at`, and returns its extent.
    #[inline]
    pub fn leave(&mut self, outer: Extent, at: usize) -> Result<Extent> {
        self.open -= 1;
        match replace(&mut self.referred, outer) {
            Extent { depth: MAX_BRACKET_DEPTH.., .. } => Err(too_deep(at)),
            Extent { bytes, .. } if bytes > self.max_entry_bytes => Err(too_large(at)),
            Extent { depth, bytes } => Ok(Extent { depth: depth + 1, bytes }),
        }
    }

    /// Counts something that is part of the entry being decoded.
    #[inline]
    pub fn refer(&mut self, part: Extent) {
        let Extent { depth, bytes } = self.referred;
        self.referred =
            Extent { depth: depth.max(part.depth), bytes: bytes.saturating_add(part.bytes) };
    }

    /// Counts work that the file's size does not bound.
    #[inline]
    pub fn spend(&mut self, bytes: usize, at: usize) -> Result<()> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(|| too_large(at))?;
        Ok(())
    }

    /// The size of all that has been referred to since the last call.
    #[inline]
    pub fn take_referred(&mut self) -> usize {
        take(&mut self.referred).bytes as usize
    }

    /// Takes the bytes of a constant's `data` out of the size of the entry being decoded.
    pub fn exempt(&mut self, data: usize) {
        let exempt = data.saturating_sub(MAX_OWN_DATA);
        self.referred.bytes =
            self.referred.bytes.saturating_sub(exempt.try_into().unwrap_or(u32::MAX));
    }
}

fn too_large(at: usize) -> Diagnostic {
    error_at(at, "attributes and types expand past the limit on their size")
}

fn too_deep(at: usize) -> Diagnostic {
    error_at(
        at,
        format_args!("attributes and types nest deeper than the limit of {MAX_BRACKET_DEPTH}"),
    )
}
