//! A set that numbers its members, and grows through a shared reference.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use foldhash::fast::RandomState;

const FIRST_TABLE_LEN: usize = 64;
/// Enough for as many members as a handle can number.
const TABLE_COUNT: usize = 28;

/// Members never move, so a pass can hold one type while it interns another. Only adding a member
/// takes a lock, since threads that work on one module look up the same few all the time.
pub(crate) struct Interner<T> {
    members: OwnCacheLines<boxcar::Vec<T>>,
    /// A full table is replaced by the next, but stays for the threads that are searching it.
    tables: [OnceLock<Table>; TABLE_COUNT],
    current: AtomicUsize,
    hasher: RandomState,
    /// Held while a member is added. It guards the number of members in the table.
    adding: OwnCacheLines<Mutex<usize>>,
}

/// Keeps what one thread writes away from what the others read.
#[repr(align(64))]
struct OwnCacheLines<T>(T);

/// Open addressing. A slot is 0, or a hash above one more than a member's index. The hash is kept so
/// that neither a search nor growth visits other members.
struct Table(Box<[AtomicU64]>);

impl Table {
    fn new(len: usize) -> Self {
        Self((0..len).map(|_| AtomicU64::new(0)).collect())
    }

    /// The member with this hash that is wanted, or else the free slot that ends the search.
    #[inline]
    fn find(&self, hash: u32, is_wanted: impl Fn(usize) -> bool) -> Result<usize, &AtomicU64> {
        let mut position = hash as usize;
        loop {
            let slot = &self.0[position & (self.0.len() - 1)];
            let content = slot.load(Acquire);
            let member = (content as u32).checked_sub(1).ok_or(slot)? as usize;
            if (content >> 32) as u32 == hash && is_wanted(member) {
                return Ok(member);
            }
            position += 1;
        }
    }

    fn room(&self) -> usize {
        self.0.len() / 4 * 3
    }

    fn grown_to(&self, len: usize) -> Self {
        let larger = Self::new(len);
        for content in self.0.iter().map(|slot| slot.load(Relaxed)).filter(|&slot| slot != 0) {
            if let Err(free) = larger.find((content >> 32) as u32, |_| false) {
                free.store(content, Relaxed);
            }
        }
        larger
    }
}

impl<T> Interner<T> {
    pub(crate) fn new() -> Self {
        Self {
            members: OwnCacheLines(boxcar::Vec::new()),
            tables: Default::default(),
            current: AtomicUsize::new(0),
            hasher: RandomState::default(),
            adding: OwnCacheLines(Mutex::new(0)),
        }
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &T {
        &self.members.0[index]
    }

    pub(crate) fn len(&self) -> usize {
        self.members.0.count()
    }

    #[inline]
    fn table(&self) -> &Table {
        self.tables[self.current.load(Acquire)].get_or_init(|| Table::new(FIRST_TABLE_LEN))
    }

    /// The index of the member that `matches` the key, which `make` builds if there is none.
    #[inline]
    pub(crate) fn intern_with<K: Hash>(
        &self,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> usize {
        self.intern_behind(None, key, matches, make)
    }

    /// The same, for a key that refers to the member `part`, which must follow from the key alone.
    /// A member that comes right behind its part is found there, and stays out of the table. In a
    /// large table, each search is a cache miss.
    #[inline]
    pub(crate) fn intern_behind<K: Hash>(
        &self,
        part: Option<usize>,
        key: K,
        matches: impl Fn(&K, &T) -> bool,
        make: impl FnOnce(K) -> T,
    ) -> usize {
        if let Some(next) = part.map(|part| part + 1) {
            if self.len() <= next {
                let _only_writer = self.lock();
                if self.len() == next {
                    return self.members.0.push(make(key));
                }
            }
            if matches(&key, self.get(next)) {
                return next;
            }
        }
        let hash = self.hasher.hash_one(&key) as u32;
        let find = || self.table().find(hash, |member| matches(&key, self.get(member)));
        if let Ok(member) = find() {
            return member;
        }
        let mut listed = self.lock();
        let free = match find() {
            Ok(added_meanwhile) => return added_meanwhile,
            Err(free) => free,
        };
        let member = self.members.0.push(make(key));
        free.store(u64::from(hash) << 32 | (member as u64 + 1), Release);
        *listed += 1;
        if *listed > self.table().room() {
            self.grow_to(2 * self.table().0.len());
        }
        member
    }

    #[inline]
    fn lock(&self) -> MutexGuard<'_, usize> {
        self.adding.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes room in the table for `count` members in all, which spares the tables in between.
    pub(crate) fn reserve(&self, count: usize) {
        let _only_writer = self.lock();
        if count > self.table().room() {
            self.grow_to((count.div_ceil(3) * 4).next_power_of_two());
        }
    }

    #[cold]
    fn grow_to(&self, len: usize) {
        let next = self.current.load(Relaxed) + 1;
        self.tables[next].get_or_init(|| self.table().grown_to(len));
        self.current.store(next, Release);
    }
}

impl<T: Clone> Clone for Interner<T> {
    fn clone(&self) -> Self {
        let listed = self.lock();
        let slots = self.table().0.iter().map(|slot| AtomicU64::new(slot.load(Relaxed)));
        let copy = Self {
            members: OwnCacheLines(self.members.0.clone()),
            current: AtomicUsize::new(self.current.load(Relaxed)),
            hasher: self.hasher.clone(),
            adding: OwnCacheLines(Mutex::new(*listed)),
            tables: Default::default(),
        };
        copy.tables[copy.current.load(Relaxed)].get_or_init(|| Table(slots.collect()));
        copy
    }
}

impl Interner<Box<str>> {
    pub(crate) fn intern_text(&self, text: &str) -> usize {
        self.intern_with(text, |text, member| **text == **member, Box::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_members_and_goes_on_growing() {
        let intern = |set: &Interner<usize>, number| set.intern_with(number, usize::eq, |it| it);
        let original = Interner::new();
        assert!((0..40).all(|number| intern(&original, number) == number));
        let copy = original.clone();
        assert!((0..1000).all(|number| intern(&copy, number) == number));
        assert_eq!(original.len(), 40);
    }

    #[test]
    fn threads_agree_on_members_that_may_or_may_not_follow_their_parts() {
        const COUNT: usize = 20_000;
        let interner = Interner::new();
        let intern = |part, key| interner.intern_behind(part, key, <(u8, usize)>::eq, |key| key);
        let family = |number| {
            let part = intern(None, (0, number));
            [part, intern(Some(part), (1, part)), intern(Some(part), (2, part))]
        };
        let indices = crate::threads::map(0..4, |_| (0..COUNT).map(family).collect::<Vec<_>>());
        assert!(indices.iter().all(|own| *own == indices[0]));
        assert!(indices[0].iter().all(|&[part, first, _]| *interner.get(first) == (1, part)));
        assert_eq!(interner.len(), 3 * COUNT);
    }

    #[test]
    fn threads_agree_on_each_member_while_the_table_grows() {
        const COUNT: usize = 20_000;
        let interner = Interner::new();
        let intern = |number| interner.intern_with(number, usize::eq, |number| number);
        let intern_all = |_| (0..COUNT).map(intern).collect::<Vec<_>>();
        let indices = crate::threads::map(0..4, intern_all);
        assert!(indices.iter().all(|own| *own == indices[0]));
        assert!(indices[0].iter().map(|&index| *interner.get(index)).eq(0..COUNT));
        assert_eq!(interner.len(), COUNT);
    }
}
