//! Checked access to the tables of a file.
//!
//! Each part is verified as it is visited, so there is no generated code and nothing unsafe. The
//! verifier also adds up the bytes visited, which bounds the work on a file whose parts overlap.

use std::fmt::Display;
use std::iter::StepBy;
use std::ops::Range;

use flatbuffers::{InvalidFlatbuffer, Verifier, VerifierOptions, field_index_to_field_offset};
use tosa_ir::{Diagnostic, Location};

use crate::MAX_SHARED_BYTES;
use crate::schema::{DataSlots, MAX_SLOTS, Slot};

pub(super) type Result<T> = std::result::Result<T, Diagnostic>;

/// The size of an offset, and of a vector's length.
const WORD: usize = 4;

/// An error about the part of the file at `position`.
#[cold]
pub(super) fn damaged(position: usize, fault: impl Display) -> Diagnostic {
    Diagnostic::error(Location::at(position), format_args!("invalid TOSA flatbuffer: {fault}"))
}

/// A name from the file, as a message shows it.
pub(super) fn quoted(name: &[u8]) -> String {
    const MAX_SHOWN: usize = 80;
    let rest = if name.len() > MAX_SHOWN { "..." } else { "" };
    format!("'{}{rest}'", name[..name.len().min(MAX_SHOWN)].escape_ascii())
}

/// Limits for a file of `len` bytes, in which each word could refer to something shared.
pub(super) fn limits(len: usize) -> VerifierOptions {
    let per_byte = MAX_SHARED_BYTES / WORD + 8;
    let max_apparent_size = len.saturating_mul(per_byte);
    VerifierOptions { max_apparent_size, max_tables: usize::MAX, ..VerifierOptions::default() }
}

/// A table whose list of fields has been verified.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub position: usize,
    /// The distance of each field from `position`, or 0 if it is absent.
    fields: [u16; MAX_SLOTS],
}

impl Table {
    fn field(&self, slot: Slot) -> Option<usize> {
        let distance = *self.fields.get(usize::from(slot)).filter(|&&distance| distance != 0)?;
        Some(self.position + usize::from(distance))
    }
}

/// The positions of the offsets in a vector of tables or strings.
pub(super) type Items = StepBy<Range<usize>>;

pub(super) struct Buffer<'a> {
    bytes: &'a [u8],
    verifier: Verifier<'a, 'a>,
}

impl<'a> Buffer<'a> {
    pub(super) fn new(bytes: &'a [u8], limits: &'a VerifierOptions) -> Self {
        Self { bytes, verifier: Verifier::new(limits, bytes) }
    }

    #[cold]
    fn explain(&self, position: usize, error: InvalidFlatbuffer) -> Diagnostic {
        match error {
            InvalidFlatbuffer::RangeOutOfBounds { .. }
            | InvalidFlatbuffer::SignedOffsetOutOfBounds { .. } => self.outside(position),
            InvalidFlatbuffer::Unaligned { .. } => {
                damaged(position, "this refers to a misaligned part")
            }
            _ => damaged(position, "the file refers to the same bytes too many times"),
        }
    }

    #[cold]
    fn outside(&self, position: usize) -> Diagnostic {
        let len = self.bytes.len();
        damaged(position, format_args!("this leads outside the file, which ends at byte {len}"))
            .with_help("the file is cut short or damaged")
    }

    /// The bytes in `range`, which count against the budget.
    pub(super) fn visit(&mut self, range: Range<usize>) -> Result<&'a [u8]> {
        let checked = self.verifier.range_in_buffer(range.start, range.len());
        checked.map_err(|error| self.explain(range.start, error))?;
        Ok(&self.bytes[range])
    }

    /// Where the offset at `position` leads.
    fn follow(&mut self, position: usize) -> Result<usize> {
        let offset = self.verifier.get_uoffset(position);
        Ok(position.saturating_add(offset.map_err(|error| self.explain(position, error))? as usize))
    }

    /// The table that the offset at `item` leads to.
    pub(super) fn table_at(&mut self, item: usize) -> Result<Table> {
        let position = self.follow(item)?;
        let mut fields = [0; MAX_SLOTS];
        let visited = self.verifier.visit_table(position).and_then(|mut table| {
            for (slot, distance) in (0..).zip(&mut fields) {
                let field = table.deref(field_index_to_field_offset(slot))?;
                *distance = field.map_or(0, |field| (field - position) as u16);
            }
            table.finish();
            Ok(())
        });
        visited.map_err(|error| self.explain(item, error))?;
        Ok(Table { position, fields })
    }

    pub(super) fn table(&mut self, table: &Table, slot: Slot) -> Result<Option<Table>> {
        table.field(slot).map(|field| self.table_at(field)).transpose()
    }

    fn scalar<const N: usize>(&mut self, table: &Table, slot: Slot) -> Result<Option<[u8; N]>> {
        let Some(field) = table.field(slot) else { return Ok(None) };
        Ok(self.visit(field..field + N)?.first_chunk().copied())
    }

    pub(super) fn byte(&mut self, table: &Table, slot: Slot) -> Result<Option<u8>> {
        Ok(self.scalar(table, slot)?.map(u8::from_le_bytes))
    }

    pub(super) fn flag(&mut self, table: &Table, slot: Slot) -> Result<bool> {
        Ok(self.byte(table, slot)?.is_some_and(|byte| byte != 0))
    }

    pub(super) fn i32(&mut self, table: &Table, slot: Slot) -> Result<Option<i32>> {
        Ok(self.scalar(table, slot)?.map(i32::from_le_bytes))
    }

    pub(super) fn u32(&mut self, table: &Table, slot: Slot) -> Result<u32> {
        Ok(self.scalar(table, slot)?.map_or(0, u32::from_le_bytes))
    }

    pub(super) fn u64(&mut self, table: &Table, slot: Slot) -> Result<u64> {
        Ok(self.scalar(table, slot)?.map_or(0, u64::from_le_bytes))
    }

    /// `len` bytes from `start`, as the part at `position` says. They are not visited yet.
    fn span(&self, position: usize, start: u64, len: u64) -> Result<Range<usize>> {
        match start.checked_add(len) {
            Some(end) if end <= self.bytes.len() as u64 => Ok(start as usize..end as usize),
            _ => Err(self.outside(position)),
        }
    }

    /// The bytes of the vector that the offset at `item` leads to, whose elements have `width`.
    fn vector_at(&mut self, item: usize, width: usize) -> Result<Range<usize>> {
        let position = self.follow(item)?;
        let count =
            self.verifier.get_uoffset(position).map_err(|error| self.explain(item, error))?;
        self.span(position, (position + WORD) as u64, u64::from(count) * width as u64)
    }

    /// The bytes of a vector or a string, not visited yet. An absent one is empty.
    pub(super) fn vector(
        &mut self,
        table: &Table,
        slot: Slot,
        width: usize,
    ) -> Result<Range<usize>> {
        table.field(slot).map_or(Ok(0..0), |field| self.vector_at(field, width))
    }

    /// The bytes of a tensor, in a vector or after the flatbuffer. They are not visited yet.
    pub(super) fn data(&mut self, table: &Table, slots: DataSlots) -> Result<Range<usize>> {
        match (self.u64(table, slots.offset)?, self.u64(table, slots.size)?) {
            (offset @ 2.., size) => self.span(table.position, offset, size),
            _ => self.vector(table, slots.vector, 1),
        }
    }

    /// The string that the offset at `item` leads to. It need not be UTF-8.
    pub(super) fn string_at(&mut self, item: usize) -> Result<&'a [u8]> {
        let range = self.vector_at(item, 1)?;
        self.visit(range)
    }

    /// A string or a vector of bytes.
    pub(super) fn string(&mut self, table: &Table, slot: Slot) -> Result<&'a [u8]> {
        table.field(slot).map_or(Ok(&[]), |field| self.string_at(field))
    }

    /// A vector of `i32`.
    pub(super) fn integers(
        &mut self,
        table: &Table,
        slot: Slot,
    ) -> Result<impl ExactSizeIterator<Item = i64> + use<'a>> {
        let range = self.vector(table, slot, WORD)?;
        let (words, _) = self.visit(range)?.as_chunks();
        Ok(words.iter().map(|&word| i32::from_le_bytes(word).into()))
    }

    /// A vector of tables or strings.
    pub(super) fn items(&mut self, table: &Table, slot: Slot) -> Result<Items> {
        Ok(self.vector(table, slot, WORD)?.step_by(WORD))
    }
}
