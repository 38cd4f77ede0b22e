//! The tables that grow as the ops are written.

use foldhash::HashMap;
use tosa_ir::{Attr, FilePosition};

use super::buffer::Buffer;

/// Numbers distinct strings in the order of their first use.
#[derive(Default)]
pub struct Strings<'m> {
    pub all: Vec<&'m [u8]>,
    indices: HashMap<&'m [u8], usize>,
}

impl<'m> Strings<'m> {
    pub fn index(&mut self, string: &'m [u8]) -> usize {
        *self.indices.entry(string).or_insert_with(|| {
            self.all.push(string);
            self.all.len() - 1
        })
    }

    /// The lengths come first, in reverse. Each counts a terminating zero.
    pub fn encode(&self) -> Buffer {
        let mut out = Buffer::default();
        out.count(self.all.len());
        self.all.iter().rev().for_each(|string| out.count(string.len() + 1));
        for string in &self.all {
            out.bytes(string);
            out.byte(0);
        }
        out
    }
}

/// A list whose items are written in runs of one dialect.
#[derive(Default)]
pub struct Runs {
    pub len: usize,
    /// The dialect, the length and the items of each.
    runs: Vec<(usize, usize, Buffer)>,
}

impl Runs {
    /// Where the next item is to be written.
    #[inline]
    pub fn push(&mut self, dialect: usize) -> &mut Buffer {
        if self.runs.last().is_none_or(|run| run.0 != dialect) {
            self.runs.push((dialect, 0, Buffer::default()));
        }
        let (_, len, items) = self.runs.last_mut().expect("there is a run");
        *len += 1;
        self.len += 1;
        items
    }

    pub fn encode(self, out: &mut Buffer) {
        for (dialect, len, items) in self.runs {
            out.count(dialect);
            out.count(len);
            out.append(items);
        }
    }
}

/// The attributes, or the types. An entry comes after those that it refers to.
#[derive(Default)]
pub struct Entries {
    pub data: Buffer,
    pub sizes: Runs,
}

impl Entries {
    /// Adds the entry that `write` encodes, and returns its index.
    #[inline(always)]
    pub fn add(&mut self, dialect: usize, is_binary: bool, write: impl FnOnce(&mut Buffer)) -> u64 {
        let start = self.data.len();
        write(&mut self.data);
        self.sizes.push(dialect).flagged(self.data.len() - start, is_binary);
        self.sizes.len as u64 - 1
    }
}

/// The indices that the file gives to things that have indices of their own.
#[derive(Default)]
pub struct Numbering(Vec<u32>);

impl Numbering {
    const NONE: u32 = u32::MAX;

    pub fn with_capacity(len: usize) -> Self {
        Self(vec![Self::NONE; len])
    }

    #[inline]
    pub fn get(&self, own: usize) -> Option<u64> {
        self.0.get(own).filter(|&&index| index != Self::NONE).map(|&index| index.into())
    }

    #[inline]
    pub fn set(&mut self, own: usize, index: u64) -> u64 {
        if self.0.len() <= own {
            self.0.resize(own + 1, Self::NONE);
        }
        self.0[own] = index as u32;
        index
    }
}

/// A file's name and a place in it.
type Position = (Attr, FilePosition);

/// The indices of some of the positions that have been written. The layers of a traced model repeat a
/// few, and a table of all would slow a file in which each op has its own.
#[derive(Default)]
pub struct RecentPositions(Vec<Option<(Position, u32)>>);

impl RecentPositions {
    const SLOTS: usize = 2048;

    #[inline]
    fn slot((_, at): Position) -> usize {
        (at.line as usize + 97 * at.column as usize) % Self::SLOTS
    }

    #[inline]
    pub fn get(&self, position: Position) -> Option<u64> {
        let (known, index) = (*self.0.get(Self::slot(position))?)?;
        (known == position).then_some(index.into())
    }

    #[inline]
    pub fn set(&mut self, position: Position, index: u64) -> u64 {
        if self.0.is_empty() {
            self.0 = vec![None; Self::SLOTS];
        }
        self.0[Self::slot(position)] = Some((position, index as u32));
        index
    }
}
