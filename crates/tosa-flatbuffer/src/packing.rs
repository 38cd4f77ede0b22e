//! How the elements of a tensor lie in a file. In a module, each has whole bytes.

use std::borrow::Cow;

use tosa_ir::{Blob, TypeRef};

/// Data is converted in pieces of this size, which stay in the processor's cache. A piece holds a
/// whole number of packed bytes.
pub(crate) const PIECE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    /// Each element has this many bytes, as in a module.
    Bytes(usize),
    /// Each element has a byte, and any but 0 is true.
    Bool,
    /// Each element has this many bits, fewer than 8. The first has the lowest.
    Bits(usize),
}

impl Packing {
    pub(crate) fn of(element: TypeRef<'_>) -> Self {
        match element.bit_width().unwrap_or(8) as usize {
            1 => Self::Bool,
            bits @ ..8 => Self::Bits(bits),
            bits => Self::Bytes(bits / 8),
        }
    }

    /// The bytes that `count` elements take in a file, without padding.
    pub(crate) fn len(self, count: usize) -> Option<usize> {
        match self {
            Self::Bytes(width) => count.checked_mul(width),
            Self::Bool => Some(count),
            Self::Bits(bits) => Some(count.checked_mul(bits)?.div_ceil(8)),
        }
    }

    /// A module's `elements` as a file has them.
    pub(crate) fn pack(self, elements: &[u8]) -> Cow<'_, [u8]> {
        match self {
            Self::Bytes(_) => Cow::Borrowed(elements),
            Self::Bool => elements.iter().map(|&element| element.min(1)).collect(),
            Self::Bits(bits) => {
                let mut packed = Vec::with_capacity(elements.len());
                for eight in elements.chunks(8) {
                    let add = |word: u64, &it: &u8| word << bits | u64::from(it & mask(bits));
                    let word = eight.iter().rev().fold(0, add).to_le_bytes();
                    packed.extend_from_slice(&word[..(eight.len() * bits).div_ceil(8)]);
                }
                Cow::Owned(packed)
            }
        }
    }

    /// The `count` elements of a file's `data` as a module has them. Most need no copy.
    pub(crate) fn unpack(self, data: Blob, count: usize) -> Blob {
        match self {
            Self::Bytes(_) => data,
            Self::Bool => data.into_booleans(),
            Self::Bits(bits) => {
                let mut elements = Vec::with_capacity(count + 8);
                for piece in data.chunks(PIECE_BYTES / 8 * bits) {
                    for group in piece.chunks(bits) {
                        let word =
                            group.iter().rev().fold(0, |word, &it| word << 8 | u64::from(it));
                        elements.extend((0..8).map(|at| (word >> (at * bits)) as u8 & mask(bits)));
                    }
                }
                elements.truncate(count);
                Blob::new(elements)
            }
        }
    }
}

fn mask(bits: usize) -> u8 {
    (1 << bits) - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_element_has_the_lowest_bits() {
        assert_eq!(*Packing::Bits(4).pack(&[1, 2, 0xFD]), [0x21, 0x0D]);
        assert_eq!(*Packing::Bits(6).pack(&[0x08, 0x10, 0x34]), [0x08, 0x44, 0x03]);
    }

    #[test]
    fn unpacking_undoes_packing() {
        for bits in [4, 6] {
            for count in (1..20).chain([2 * PIECE_BYTES + 3]) {
                let elements: Vec<u8> =
                    (0..count).map(|at| (at % 251) as u8 & mask(bits)).collect();
                let packed = Blob::copy_of(&Packing::Bits(bits).pack(&elements));
                assert_eq!(Some(packed.len()), Packing::Bits(bits).len(count));
                assert_eq!(Packing::Bits(bits).unpack(packed, count), Blob::new(elements));
            }
        }
    }

    #[test]
    fn any_byte_but_zero_is_true() {
        assert_eq!(*Packing::Bool.unpack(Blob::copy_of(&[0, 2, 1]), 3).bytes(), [0, 1, 1]);
    }
}
