//! What each piece of text meant when the grammar last parsed it.
//!
//! The grammar's actions record the exact text of a construct. The lexer guesses where the next
//! such construct ends, and looks that text up. A wrong guess is only a miss.

use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smallvec::SmallVec;

use crate::lexer::Token;

/// Longer text is rarely repeated, and not worth hashing.
pub(crate) const MAX_KEY_BYTES: usize = 2048;
/// Types get more room, because per-axis quantization lists a scale for each channel.
pub(crate) const MAX_TYPE_KEY_BYTES: usize = 1 << 17;

/// Remembered text nests no deeper, as its brackets are not counted again.
pub(crate) const MAX_HIDDEN_DEPTH: usize = 256;

/// A partition is cleared when it holds this much text. What still repeats is soon back.
const MAX_PARTITION_BYTES: usize = 1 << 20;

/// What a piece of text is. The many tails are kept apart, so that the few types and dictionaries
/// stay in the processor's cache.
#[derive(Clone, Copy)]
pub(crate) enum Partition {
    Tails,
    Templates,
    Parts,
}

pub(crate) struct Memo {
    hasher: RandomState,
    partitions: [Table; 3],
}

struct Table {
    entries: HashTable<Entry>,
    /// Copies of the keys. In the source they lie far apart, and would each miss the cache.
    keys: Vec<u8>,
}

struct Entry {
    start: u32,
    len: u32,
    hash: u32,
    token: Token,
}

/// The key of a template: `text` without the part that varies.
#[inline]
pub(crate) fn without(text: &[u8], part: Range<usize>) -> SmallVec<[u8; 256]> {
    let mut key = SmallVec::from_slice(&text[..part.start]);
    key.insert_from_slice(part.start, &text[part.end..]);
    key
}

/// The table takes bits from both ends of a hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Default for Memo {
    fn default() -> Self {
        let partitions = std::array::from_fn(|_| Table {
            entries: HashTable::with_capacity(28),
            keys: Vec::with_capacity(1024),
        });
        Self { hasher: RandomState::default(), partitions }
    }
}

impl Memo {
    #[inline]
    fn hash(&self, key: &[u8]) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(key);
        hasher.finish() as u32
    }

    /// The token that stands for `key`. No two kinds of construct can have the same text.
    #[inline]
    pub(crate) fn recall(&self, partition: Partition, key: &[u8]) -> Option<Token> {
        let (table, hash) = (&self.partitions[partition as usize], self.hash(key));
        let found = table.entries.find(spread(hash), |entry| entry.matches(&table.keys, hash, key));
        found.map(|entry| entry.token)
    }

    pub(crate) fn remember(&mut self, key: &[u8], token: Token) {
        let (partition, limit) = match token {
            Token::Tail(_) => (Partition::Tails, MAX_KEY_BYTES),
            Token::TailTemplate(_) => (Partition::Templates, MAX_KEY_BYTES),
            Token::Type(_) => (Partition::Parts, MAX_TYPE_KEY_BYTES),
            _ => (Partition::Parts, MAX_KEY_BYTES),
        };
        let brackets = || key.iter().filter(|byte| b"([{<".contains(byte)).count();
        if key.len() > limit || key.len() > 2 * MAX_HIDDEN_DEPTH && brackets() > MAX_HIDDEN_DEPTH {
            return;
        }
        let hash = self.hash(key);
        let Table { entries, keys } = &mut self.partitions[partition as usize];
        if keys.len() + key.len() > MAX_PARTITION_BYTES {
            entries.clear();
            keys.clear();
        }
        let is_known = |entry: &Entry| entry.matches(keys, hash, key);
        entries.entry(spread(hash), is_known, |entry| spread(entry.hash)).or_insert_with(|| {
            let start = keys.len() as u32;
            keys.extend_from_slice(key);
            Entry { start, len: key.len() as u32, hash, token }
        });
    }
}

impl Entry {
    #[inline]
    fn matches(&self, keys: &[u8], hash: u32, key: &[u8]) -> bool {
        self.hash == hash && keys[self.start as usize..][..self.len as usize] == *key
    }
}
