//! Reading numbers and runs of bytes, within bounds.

use std::fmt::Display;
use std::ops::Range;

use tosa_ir::{Diagnostic, Location};

use super::Result;
use crate::format::section;

/// A place in a part of the file. Offsets count from the start of the file.
#[derive(Clone, Copy)]
pub struct Cursor<'s> {
    file: &'s [u8],
    at: usize,
    end: usize,
}

/// The error for what the file has at byte `at`.
#[cold]
pub fn error_at(at: usize, problem: impl Display) -> Diagnostic {
    Diagnostic::error(Location::at(at), format_args!("cannot read bytecode: {problem}"))
}

/// A name from the file, made fit for a message.
pub fn shown(name: &[u8]) -> String {
    const MAX_BYTES: usize = 80;
    String::from_utf8_lossy(&name[..name.len().min(MAX_BYTES)]).escape_debug().to_string()
}

impl<'s> Cursor<'s> {
    #[inline]
    pub fn new(file: &'s [u8], range: Range<usize>) -> Self {
        Self { file, at: range.start, end: range.end }
    }

    #[inline]
    pub fn offset(&self) -> usize {
        self.at
    }

    /// What is left to read.
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.at..self.end
    }

    #[inline]
    pub fn rest(&self) -> &'s [u8] {
        &self.file[self.range()]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.end - self.at
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.at == self.end
    }

    #[cold]
    pub fn error(&self, problem: impl Display) -> Diagnostic {
        error_at(self.at, problem)
    }

    /// Checks that all of `what` has been read.
    #[inline]
    pub fn finish(&self, what: &str) -> Result<()> {
        match self.len() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{left} bytes are left over after {what}"))),
        }
    }

    /// The next `len` bytes, as a part of their own.
    #[inline]
    pub fn part(&mut self, len: u64) -> Result<Self> {
        if len > self.len() as u64 {
            return Err(self.cut_short(len));
        }
        let range = self.at..self.at + len as usize;
        self.at = range.end;
        Ok(Self::new(self.file, range))
    }

    #[cold]
    fn cut_short(&self, wanted: u64) -> Diagnostic {
        let left = self.len();
        self.error(format_args!("expected {wanted} more bytes, but {left} are left"))
            .with_help("the file is cut short or damaged")
    }

    /// A part that follows its length.
    #[inline]
    pub fn sized_part(&mut self) -> Result<Self> {
        let len = self.number()?;
        self.part(len)
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.part(1)?.rest()[0])
    }

    /// A varint. The zeros at the low end of its first byte count the bytes that follow.
    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        if let Some(&word) = self.file.get(self.at..).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(word);
            // Where the processor guesses this right, the next number need not wait for this one.
            if word & 1 == 1 && !self.is_empty() {
                self.at += 1;
                return Ok((word & 0xFF) >> 1);
            }
            let len = word.trailing_zeros() + 1;
            if len as usize <= self.len().min(size_of::<u64>()) {
                self.at += len as usize;
                let spare = u64::BITS - 8 * len;
                return Ok(word << spare >> (spare + len));
            }
        }
        self.number_by_bytes()
    }

    /// The same, near the end of the file or with all 64 bits.
    fn number_by_bytes(&mut self) -> Result<u64> {
        let first = self.byte()?;
        let more = first.trailing_zeros();
        let high = little_endian(self.part(more.into())?.rest()) as u64;
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// A varint with its sign in the low bit.
    #[inline]
    pub fn signed(&mut self) -> Result<i64> {
        let (magnitude, is_negative) = self.flagged()?;
        Ok(if is_negative { !magnitude } else { magnitude } as i64)
    }

    /// A varint with a flag in the low bit.
    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// A varint that must fit 32 bits.
    #[inline]
    pub fn small(&mut self, what: &str) -> Result<u32> {
        let number = self.number()?;
        number.try_into().map_err(|_| self.error(format_args!("{what} {number} is too large")))
    }

    /// The length of a list that follows.
    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        self.checked_count(count)
    }

    /// Each item of a list takes a byte at least, so a count is never out of proportion to the file.
    #[inline]
    pub fn checked_count(&self, count: u64) -> Result<usize> {
        match self.len() {
            left if count <= left as u64 => Ok(count as usize),
            left => Err(self.error(format_args!("{count} items cannot fit in {left} bytes"))),
        }
    }

    /// A list that follows its length.
    #[inline]
    pub fn list<T, List: Default + Extend<T>>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<List> {
        let mut list = List::default();
        for _ in 0..self.count()? {
            list.extend([item(self)?]);
        }
        Ok(list)
    }

    /// An index into a table of `len` entries.
    #[inline]
    pub fn index(&mut self, len: usize, what: &str) -> Result<usize> {
        let index = self.number()?;
        self.checked_index(index, len, what)
    }

    #[inline]
    pub fn checked_index(&self, index: u64, len: usize, what: &str) -> Result<usize> {
        if index < len as u64 {
            return Ok(index as usize);
        }
        Err(self.error(format_args!("there is no {what} #{index}, but only {len}")))
    }

    /// A section's number and its content.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, len) = (self.byte()?, self.number()?);
        if id & section::IS_ALIGNED != 0 {
            let alignment = u64::from(self.alignment()?);
            self.part((self.at as u64).wrapping_neg() % alignment)?;
        }
        Ok((id & !section::IS_ALIGNED, self.part(len)?))
    }

    /// A section that must have the number `id`.
    pub fn expect_section(&mut self, id: u8) -> Result<Self> {
        let at = self.at;
        match self.section()? {
            (found, content) if found == id => Ok(content),
            _ => Err(error_at(
                at,
                format_args!("expected the {} section", section::NAMES[usize::from(id)]),
            )),
        }
    }

    pub fn alignment(&mut self) -> Result<u32> {
        match self.small("the alignment")? {
            alignment if alignment.is_power_of_two() => Ok(alignment),
            other => Err(self.error(format_args!("the alignment {other} is no power of two"))),
        }
    }
}

/// The number in at most 16 bytes.
#[inline]
pub fn little_endian(bytes: &[u8]) -> u128 {
    bytes.iter().rfold(0, |high, &low| high << 8 | u128::from(low))
}
