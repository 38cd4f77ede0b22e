//! A cache for what follows from an op's dictionary.

use std::hash::Hash;

use foldhash::HashMap;

use crate::Attr;

/// Keeps a value for a dictionary and a further key, from the dictionary's second time on. Most
/// belong to one constant, and are not worth an entry.
pub struct RepeatCache<K, V> {
    /// By the index of a dictionary.
    is_seen: Vec<bool>,
    values: HashMap<(Attr, K), V>,
}

impl<K, V> Default for RepeatCache<K, V> {
    fn default() -> Self {
        Self { is_seen: Vec::new(), values: HashMap::default() }
    }
}

impl<K: Eq + Hash, V: Copy> RepeatCache<K, V> {
    #[inline]
    pub fn has_seen(&self, dictionary: Attr) -> bool {
        self.is_seen.get(dictionary.index()) == Some(&true)
    }

    #[inline]
    pub fn get(&self, dictionary: Attr, key: K) -> Option<V> {
        if !self.has_seen(dictionary) {
            return None;
        }
        self.values.get(&(dictionary, key)).copied()
    }

    /// Notes that `dictionary` has come, and returns whether it had before.
    #[inline]
    pub fn see(&mut self, dictionary: Attr) -> bool {
        if self.is_seen.len() <= dictionary.index() {
            self.is_seen.resize((dictionary.index() + 1).next_multiple_of(256), false);
        }
        std::mem::replace(&mut self.is_seen[dictionary.index()], true)
    }

    pub fn insert(&mut self, dictionary: Attr, key: K, value: V) {
        if self.see(dictionary) {
            self.values.insert((dictionary, key), value);
        }
    }
}
