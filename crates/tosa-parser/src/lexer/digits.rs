//! Checking the hex digits of weights, which are nearly all of a real model's text.

use std::convert::Infallible;
use std::ops::Range;

use tosa_ir::{Source, threads};

use super::Case;

/// The unit of a [`Survey`]. A string is read again up to the first whole one, and from the last.
const TILE_BYTES: usize = 16 << 10;
/// This much text is worth a thread.
const THREAD_BYTES: usize = 2 << 20;

/// How many bytes at the start of `text` are hex digits, and their case.
pub(crate) fn hex_digits(text: &[u8]) -> (usize, Case) {
    const BLOCK: usize = 256;
    // No branches, so that a block compiles to vector instructions.
    let is_upper = |byte: u8| (byte.wrapping_sub(b'0') < 10) | (byte.wrapping_sub(b'A') < 6);
    let is_lower = |byte: u8| byte.wrapping_sub(b'a') < 6;
    let (blocks, _) = text.as_chunks::<BLOCK>();
    let upper_blocks = blocks
        .iter()
        .take_while(|block| block.iter().fold(true, |all, &b| all & is_upper(b)))
        .count();
    let mixed_blocks = blocks[upper_blocks..]
        .iter()
        .take_while(|block| block.iter().fold(true, |all, &b| all & (is_upper(b) | is_lower(b))))
        .count();
    let rest = &text[(upper_blocks + mixed_blocks) * BLOCK..];
    let last = &rest[..rest.iter().take_while(|byte| byte.is_ascii_hexdigit()).count()];
    let uppercase = mixed_blocks == 0 && !last.iter().any(u8::is_ascii_lowercase);
    (text.len() - rest.len() + last.len(), if uppercase { Case::Upper } else { Case::Mixed })
}

/// Which tiles of a text hold nothing but upper-case hex digits. Resources have no ops at which the
/// text could be cut, so this is the part of reading them that threads share.
#[derive(Default)]
pub(super) struct Survey {
    first_tile: usize,
    is_digits: Vec<bool>,
}

impl Survey {
    /// It is empty unless several threads would work on it.
    pub(super) fn of(source: &Source, range: Range<usize>) -> Self {
        let shares = threads::count_for(range.len(), THREAD_BYTES);
        if shares == 1 {
            return Self::default();
        }
        let tiles = range.start.div_ceil(TILE_BYTES)..range.end / TILE_BYTES;
        let boundary = |share: usize| (tiles.start + tiles.len() * share / shares) * TILE_BYTES;
        let check = |share: usize| {
            let mut is_digits = Vec::new();
            let Ok(()) =
                source.stream::<Infallible>(boundary(share)..boundary(share + 1), |_, piece| {
                    let is_whole = |tile| hex_digits(tile) == (TILE_BYTES, Case::Upper);
                    is_digits.extend(piece.chunks(TILE_BYTES).map(is_whole));
                    Ok(())
                });
            is_digits
        };
        Self { first_tile: tiles.start, is_digits: threads::map(0..shares, check).concat() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.is_digits.is_empty()
    }

    fn tiles_from(&self, tile: usize) -> &[bool] {
        let tiles = tile.checked_sub(self.first_tile).and_then(|own| self.is_digits.get(own..));
        tiles.unwrap_or_default()
    }

    /// The start of the first tile from `at` on, if that tile is known to be digits.
    pub(super) fn known_start(&self, at: usize) -> Option<usize> {
        let tile = at.div_ceil(TILE_BYTES);
        (self.tiles_from(tile).first() == Some(&true)).then_some(tile * TILE_BYTES)
    }

    /// How far the text from `at` on is known to be digits.
    pub(super) fn known_end(&self, at: usize) -> usize {
        let tile = at / TILE_BYTES;
        let count = self.tiles_from(tile).iter().take_while(|&&is_digits| is_digits).count();
        at.max((tile + count) * TILE_BYTES)
    }
}
