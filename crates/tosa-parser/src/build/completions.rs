//! Remembers the one dictionary, with defaults, that an op's properties and attributes add up to.

use foldhash::HashMap;
use tosa_ir::{Attr, OpName};

/// An op's name, and its properties and attributes as they were written.
pub(super) type Key = (OpName, Option<Attr>, Attr);

#[derive(Default)]
pub(super) struct Completions {
    /// By the index of a dictionary. Most belong to one constant, and are not worth an entry.
    is_seen: Vec<bool>,
    known: HashMap<Key, Attr>,
    misses: usize,
}

impl Completions {
    #[inline]
    pub(super) fn get(&self, key @ (_, properties, attributes): Key) -> Option<Attr> {
        self.has_seen(properties.unwrap_or(attributes)).then(|| self.known.get(&key).copied())?
    }

    /// Whether some op has had this dictionary.
    #[inline]
    pub(super) fn has_seen(&self, dictionary: Attr) -> bool {
        self.is_seen.get(dictionary.index()) == Some(&true)
    }

    pub(super) fn insert(&mut self, key @ (_, properties, attributes): Key, complete: Attr) {
        let index = properties.unwrap_or(attributes).index();
        if self.is_seen.len() <= index {
            self.is_seen.resize((index + 1).next_multiple_of(256), false);
        }
        if std::mem::replace(&mut self.is_seen[index], true) {
            self.known.insert(key, complete);
        }
        self.misses += 1;
    }

    /// How often a dictionary had to be worked out.
    pub(super) fn misses(&self) -> usize {
        self.misses
    }
}
