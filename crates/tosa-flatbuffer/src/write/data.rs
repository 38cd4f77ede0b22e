//! The data of a tensor, which stays where it is until it is streamed to the output.

use std::io::{self, Write};

use tosa_ir::{Blob, FloatFormat, TypeRef};

use crate::packing::{PIECE_BYTES, Packing};

/// Data starts at a multiple of this, and most is padded to one.
pub(super) const ALIGNMENT: usize = 8;
/// The length of a vector takes four bytes before its data, and this many with padding.
pub(super) const LENGTH_BYTES: usize = ALIGNMENT;

pub(super) struct Data {
    /// Every element, or the one that a splat repeats.
    stored: Blob,
    count: usize,
    width: usize,
    packing: Packing,
    /// The bytes that the elements take.
    packed_len: u64,
    is_padded: bool,
}

impl Data {
    pub(super) fn new(stored: Blob, element: TypeRef<'_>, count: usize) -> Self {
        let packing = Packing::of(element);
        Self {
            stored,
            count,
            width: element.byte_width().unwrap_or(1),
            packing,
            packed_len: packing.len(count).map_or(u64::MAX, |len| len as u64),
            // Arm's writer pads all but the narrowest floats.
            is_padded: element.storage().as_float().is_none_or(|it| FloatFormat::width(it) >= 8),
        }
    }

    pub(super) fn unpadded(self) -> Self {
        Self { is_padded: false, ..self }
    }

    fn is_splat(&self) -> bool {
        self.stored.len() == self.width
    }

    /// The bytes that spelling out a splat adds.
    pub(super) fn growth(&self) -> u64 {
        if self.is_splat() { self.packed_len } else { 0 }
    }

    fn aligned_len(&self) -> u64 {
        self.packed_len.checked_next_multiple_of(ALIGNMENT as u64).unwrap_or(u64::MAX)
    }

    /// The size that the file states.
    pub(super) fn len(&self) -> u64 {
        if self.is_padded { self.aligned_len() } else { self.packed_len }
    }

    /// The bytes that [`write`](Self::write) gives.
    pub(super) fn extent(&self) -> u64 {
        self.aligned_len().saturating_add(LENGTH_BYTES as u64)
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        // Data that is too long for a vector is addressed by its position, and its length is not read.
        let mut length = [0; LENGTH_BYTES];
        length[LENGTH_BYTES - 4..].copy_from_slice(&(self.len() as u32).to_le_bytes());
        out.write_all(&length)?;
        if self.is_splat() {
            let run = self.stored.bytes().repeat(self.count.min(PIECE_BYTES));
            let packed = self.packing.pack(&run);
            (0..self.count / PIECE_BYTES).try_for_each(|_| out.write_all(&packed))?;
            out.write_all(&self.packing.pack(&run[..self.count % PIECE_BYTES * self.width]))?;
        } else {
            let mut pieces = self.stored.chunks(PIECE_BYTES);
            pieces.try_for_each(|piece| out.write_all(&self.packing.pack(&piece)))?;
        }
        out.write_all(&[0; ALIGNMENT][..(self.aligned_len() - self.packed_len) as usize])
    }
}
