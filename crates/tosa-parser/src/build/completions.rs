//! Remembers the one dictionary, with defaults, that an op's properties and attributes add up to.

use foldhash::HashMap;
use tosa_ir::{Attr, OpName};

/// An op's name, and its properties and attributes as they were written.
pub(super) type Key = (OpName, Option<Attr>, Attr);

#[derive(Default)]
pub(super) struct Completions {
    /// The first key that each dictionary was a part of. Most belong to one constant.
    by_dictionary: Vec<Option<(Key, Attr)>>,
    others: HashMap<Key, Attr>,
    count: usize,
}

fn slot((_, properties, attributes): Key) -> usize {
    properties.unwrap_or(attributes).index()
}

impl Completions {
    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Attr> {
        let (first, complete) = (*self.by_dictionary.get(slot(key))?)?;
        if first == key { Some(complete) } else { self.others.get(&key).copied() }
    }

    /// Whether some op has had this dictionary.
    pub(super) fn has_seen(&self, dictionary: Attr) -> bool {
        self.by_dictionary.get(dictionary.index()).is_some_and(Option::is_some)
    }

    pub(super) fn insert(&mut self, key: Key, complete: Attr) {
        if self.by_dictionary.len() <= slot(key) {
            self.by_dictionary.resize((slot(key) + 1).next_multiple_of(32), None);
        }
        match &mut self.by_dictionary[slot(key)] {
            Some(_) => drop(self.others.insert(key, complete)),
            vacant => *vacant = Some((key, complete)),
        }
        self.count += 1;
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }
}
