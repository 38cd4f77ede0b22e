//! Bytes on their way out, among which weights stand by reference.

use std::io::{self, Write};

use tosa_ir::{Blob, Module};

use crate::format::{PADDING, section};

/// A blob up to this size is copied at once.
const MAX_COPIED_BYTES: usize = 256;
/// A larger one is written in pieces of this size.
const PIECE_BYTES: usize = 1 << 20;
/// A longer buffer joins another as a blob.
const MAX_APPENDED_BYTES: usize = 64 << 10;
/// More than most ops take, and more than their attributes do.
const BYTES_PER_OP: usize = 24;
/// The length of a varint that is filled in later.
const RESERVED_BYTES: usize = 5;

#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    /// Each blob, and the offset in `bytes` before which it stands.
    blobs: Vec<(usize, Blob)>,
    blob_bytes: usize,
}

impl Buffer {
    /// A buffer with an item for each op of `module`. Room that is not touched costs nothing, and
    /// growing would copy.
    pub fn for_ops_of(module: &Module) -> Self {
        Self { bytes: Vec::with_capacity(module.op_capacity() * BYTES_PER_OP), ..Self::default() }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() + self.blob_bytes
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn blob(&mut self, blob: &Blob) {
        if blob.len() <= MAX_COPIED_BYTES {
            return self.bytes(&blob.bytes());
        }
        self.blobs.push((self.bytes.len(), blob.clone()));
        self.blob_bytes += blob.len();
    }

    /// A varint.
    #[inline(always)]
    pub fn number(&mut self, number: u64) {
        if number < 0x80 {
            return self.byte(varint(number, 1)[0]);
        }
        let len = (number | 1).ilog2() as usize / 7 + 1;
        if len > size_of::<u64>() {
            self.byte(0);
            return self.bytes(&number.to_le_bytes());
        }
        // A whole word and a cut are faster than a copy of variable length.
        let end = self.bytes.len() + len;
        self.bytes(&varint(number, len));
        self.bytes.truncate(end);
    }

    #[inline(always)]
    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline(always)]
    pub fn flagged(&mut self, number: usize, flag: bool) {
        self.number((number as u64) << 1 | u64::from(flag));
    }

    #[inline]
    pub fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63) as u64);
    }

    /// A list of varints after its length.
    #[inline]
    pub fn numbers(&mut self, numbers: &[u64]) {
        self.count(numbers.len());
        numbers.iter().for_each(|&number| self.number(number));
    }

    pub fn signed_list(&mut self, numbers: impl ExactSizeIterator<Item = i64>) {
        self.count(numbers.len());
        numbers.for_each(|number| self.signed(number));
    }

    pub fn pad_to(&mut self, alignment: usize) {
        let padding = self.len().next_multiple_of(alignment) - self.len();
        self.bytes.resize(self.bytes.len() + padding, PADDING);
    }

    pub fn append(&mut self, other: Self) {
        if other.blobs.is_empty() && other.bytes.len() > MAX_APPENDED_BYTES {
            return self.blob(&Blob::new(other.bytes));
        }
        let start = self.bytes.len();
        self.blobs.extend(other.blobs.into_iter().map(|(at, blob)| (start + at, blob)));
        self.blob_bytes += other.blob_bytes;
        self.bytes(&other.bytes);
    }

    /// Appends a section. It can be aligned only in a buffer that starts the file.
    pub fn section(&mut self, id: u8, content: Self, alignment: usize) {
        self.byte(if alignment > 1 { id | section::IS_ALIGNED } else { id });
        self.count(content.len());
        if alignment > 1 {
            self.count(alignment);
            self.pad_to(alignment);
        }
        self.append(content);
    }

    /// Starts a section that holds no blob, and returns what [`end_section`](Self::end_section) takes.
    pub fn start_section(&mut self, id: u8) -> usize {
        self.byte(id);
        self.bytes(&[0; RESERVED_BYTES]);
        self.bytes.len()
    }

    pub fn end_section(&mut self, start: usize) {
        let len = varint((self.bytes.len() - start) as u64, RESERVED_BYTES);
        self.bytes[start - RESERVED_BYTES..start].copy_from_slice(&len[..RESERVED_BYTES]);
    }

    pub fn write(&self, sink: &mut impl Write) -> io::Result<()> {
        let mut written = 0;
        for (at, blob) in &self.blobs {
            sink.write_all(&self.bytes[written..*at])?;
            blob.chunks(PIECE_BYTES).try_for_each(|piece| sink.write_all(&piece))?;
            written = *at;
        }
        sink.write_all(&self.bytes[written..])
    }
}

/// A word whose first `len` bytes are a varint.
#[inline]
fn varint(number: u64, len: usize) -> [u8; 8] {
    ((number << 1 | 1) << (len - 1)).to_le_bytes()
}
