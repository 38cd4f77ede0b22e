//! What a view declares, as data for the entries. The lookups by name run at compile time.

use std::ops::Range;

use crate::def::{Constraint, Property, PropertyKind, ValueDecl};

/// The parts of the ops that have one view. Schemas are statics, and are told apart by address.
#[derive(Debug)]
pub struct Schema {
    /// The schema of the view that this one extends.
    pub base: Option<&'static Schema>,
    pub operands: &'static [ValueDecl],
    pub results: &'static [ValueDecl],
    pub properties: &'static [Property],
    pub regions: &'static [&'static str],
}

impl Schema {
    pub(crate) const EMPTY: &Self =
        &Self { base: None, operands: &[], results: &[], properties: &[], regions: &[] };

    /// The operands, for an entry that allows them other types.
    pub(crate) const fn operands_of<const N: usize>(
        &self,
        types: [Constraint; N],
    ) -> [ValueDecl; N] {
        constrained(self.operands, types)
    }

    /// The results, for an entry that allows them other types.
    pub(crate) const fn results_of<const N: usize>(
        &self,
        types: [Constraint; N],
    ) -> [ValueDecl; N] {
        constrained(self.results, types)
    }

    /// The properties, for an entry whose arrays have other lengths.
    pub(crate) const fn arrays_of<const N: usize>(&self, lengths: &[usize]) -> [Property; N] {
        assert!(N == self.properties.len());
        let (mut properties, mut at) = ([self.properties[0]; N], 0);
        properties.copy_from_slice(self.properties);
        while at < lengths.len() {
            assert!(matches!(properties[at].kind, PropertyKind::I64Array(_)));
            properties[at].kind = PropertyKind::I64Array(lengths[at]);
            at += 1;
        }
        properties
    }
}

const fn constrained<const N: usize>(
    declared: &[ValueDecl],
    types: [Constraint; N],
) -> [ValueDecl; N] {
    let (mut all, mut at) = (joined::<N>(declared, &[]), 0);
    while at < N {
        all[at].constraint = types[at];
        at += 1;
    }
    all
}

/// The operands of a base, and then a view's own.
pub(crate) const fn joined<const N: usize>(
    base: &[ValueDecl],
    own: &[ValueDecl],
) -> [ValueDecl; N] {
    let mut all = [crate::def::constraint::one("", crate::def::constraint::ANY); N];
    let (first, rest) = all.split_at_mut(base.len());
    first.copy_from_slice(base);
    rest.copy_from_slice(own);
    all
}

pub(crate) const fn own_or<T>(own: &'static [T], inherited: &'static [T]) -> &'static [T] {
    if own.is_empty() { inherited } else { own }
}

/// Where an operand or a result is, in a list of which at most one is variadic.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    before: usize,
    after: usize,
    follows_variadic: bool,
}

impl Place {
    pub const fn of(declared: &[ValueDecl], name: &str) -> Self {
        let (mut before, mut follows_variadic) = (0, false);
        while !same(declared[before].name, name) {
            follows_variadic |= declared[before].variadic;
            before += 1;
        }
        assert!(!(follows_variadic && declared[before].variadic), "a view has one variadic list");
        Self { before, after: declared.len() - before - 1, follows_variadic }
    }

    /// The position of a single value among `count`.
    #[inline(always)]
    pub fn position(self, count: impl FnOnce() -> usize) -> usize {
        if self.follows_variadic { count() - self.after - 1 } else { self.before }
    }

    /// The positions of a variadic list among `count`.
    #[inline]
    pub fn positions(self, count: usize) -> Range<usize> {
        self.before..count - self.after
    }
}

pub(crate) const fn region_number(names: &[&str], name: &str) -> usize {
    let mut number = 0;
    while !same(names[number], name) {
        number += 1;
    }
    number
}

/// The name that an identifier stands for, which is `type` for `r#type`.
pub(crate) const fn unraw(identifier: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = identifier.as_bytes() { identifier.split_at(2).1 } else { identifier }
}

const fn same(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}
