//! A map from the names of aliases, sigil included.

use foldhash::HashMap;

use super::values::canonical_number;

/// Printed IR has an alias `#loc12` for nearly every op, so those index a table directly.
pub(super) struct AliasTable<'s, T> {
    direct_limit: usize,
    locations: Vec<Option<T>>,
    others: HashMap<&'s [u8], T>,
}

/// What an alias is filed under.
#[derive(Clone, Copy)]
pub(super) enum Key<'s> {
    Location(usize),
    Other(&'s [u8]),
}

impl<'s, T: Copy> AliasTable<'s, T> {
    pub(super) fn new(text_len: usize) -> Self {
        /// No line that defines a location is shorter, so the table is no larger than the text.
        const LINE_BYTES: usize = 20;
        Self {
            direct_limit: text_len / LINE_BYTES,
            locations: Vec::new(),
            others: HashMap::default(),
        }
    }

    #[inline]
    pub(super) fn key(&self, name: &'s [u8]) -> Key<'s> {
        let digits = name.strip_prefix(b"#loc");
        let number = digits.and_then(|digits| canonical_number(digits, self.direct_limit));
        number.map_or(Key::Other(name), |number| Key::Location(number as usize))
    }

    #[inline]
    pub(super) fn get(&self, key: Key<'s>) -> Option<T> {
        match key {
            Key::Location(number) => *self.locations.get(number)?,
            Key::Other(name) => self.others.get(name).copied(),
        }
    }

    /// Returns what the key stood for before.
    pub(super) fn insert(&mut self, key: Key<'s>, value: T) -> Option<T> {
        match key {
            Key::Location(number) => {
                if self.locations.len() <= number {
                    self.locations.resize(number + 1, None);
                }
                self.locations[number].replace(value)
            }
            Key::Other(name) => self.others.insert(name, value),
        }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (Key<'s>, T)> {
        let locations = self.locations.iter().enumerate();
        let locations =
            locations.filter_map(|(number, &value)| Some((Key::Location(number), value?)));
        locations.chain(self.others.iter().map(|(name, &value)| (Key::Other(name), value)))
    }
}
