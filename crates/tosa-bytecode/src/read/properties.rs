//! The properties of a registered op, which are nameless slots in alphabetical order.
//!
//! A file does not say which properties the op had when it was written. They are the first of its
//! layouts, present or former, that suits the number of the slots and the kinds of their attributes.

use std::cmp::Ordering;

use smallvec::SmallVec;
use tosa_dialects::def::SEGMENT_SIZES;
use tosa_dialects::{OpDef, Presence, Property, PropertyKind};
use tosa_ir::{Attr, AttrRef, Generation, Ident, Module, NamedAttr, Type};

use super::cursor::{Cursor, error_at, shown};
use super::tables::OpNameEntry;
use super::{Reader, Result, llvm_release};
use crate::format::{VERSIONED_DIALECTS, version};

/// No op has this many numbers for its properties.
const MAX_SLOTS: usize = 32;
/// A layout that is off by more slots than this is not tried.
const MAX_DIFFERENCE: usize = 3;

/// An op's properties in the order of their slots.
type Layout = Vec<(Ident, &'static Property)>;
type Entries = SmallVec<[NamedAttr; 8]>;

/// The ways in which a file may have stored an op's properties.
pub struct Layouts {
    name: String,
    layouts: Vec<Layout>,
    /// The number of operand groups, if their sizes follow the slots.
    segments: Option<usize>,
    /// From `llvm24` on, functions and modules end with a slot for their data layout.
    has_data_layout: bool,
}

impl Layouts {
    pub fn new(
        reader: &Reader<'_>,
        entry: &OpNameEntry<'_>,
        name: &str,
        def: &'static OpDef,
    ) -> Self {
        let has_segments =
            reader.tables.version >= version::NATIVE_SEGMENT_SIZES && def.has_segments();
        let sorted = |properties: &'static [Property]| {
            let slots =
                properties.iter().filter(|it| !(has_segments && it.name == SEGMENT_SIZES.name));
            let mut layout: Layout = slots.map(|it| (reader.module.ident(it.name), it)).collect();
            layout.sort_by_key(|(_, property)| property.name);
            layout
        };
        let former = tosa_dialects::load::former_properties(name).iter().copied();
        let mut layouts: Vec<Layout> =
            [def.properties].into_iter().chain(former).map(sorted).collect();
        // Kinds cannot tell the strings of LLVM 17's `tosa.custom` from today's.
        if llvm_release(reader.tables.producer).is_some_and(|release| release <= 17) {
            layouts.rotate_left(1);
        }
        Self {
            name: name.into(),
            layouts,
            segments: has_segments.then_some(def.operands.len()),
            has_data_layout: entry.dialect.has_version
                && VERSIONED_DIALECTS.contains(&def.dialect())
                && !def.regions.is_empty(),
        }
    }
}

impl<'s> Reader<'s> {
    /// The dictionary that an entry of the property table stands for.
    pub(super) fn properties(&mut self, mut cursor: Cursor<'s>, layouts: &Layouts) -> Result<Attr> {
        let (at, mut slots) = (cursor.offset(), SmallVec::<[u64; 12]>::new());
        while !cursor.is_empty() && slots.len() < MAX_SLOTS {
            slots.push(cursor.number()?);
        }
        cursor.finish("an op's properties")?;
        let mut data_layout = None;
        if layouts.has_data_layout
            && let Some(slot @ 1..) = slots.pop()
        {
            let value =
                self.attr_at(cursor.checked_index(slot >> 1, self.attrs.len(), "attribute")?)?;
            data_layout = Some(self.module.named("dlti", value));
        }
        let entries = match layouts.segments {
            Some(groups) => self.entries_and_segments(&slots, layouts, groups)?,
            None => self.entries(&slots, layouts)?,
        };
        let Some(entries) = entries else {
            let name = shown(layouts.name.as_bytes());
            return Err(error_at(
                at,
                format_args!("the properties of '{name}' are not those of any known generation"),
            )
            .with_help("write the file as text, or with --emit-bytecode-version=4"));
        };
        Ok(self.module.dictionary_of(entries.into_iter().chain(data_layout)))
    }

    /// The sizes start where the slots end, which is most likely where today's layout does.
    fn entries_and_segments(
        &mut self,
        numbers: &[u64],
        layouts: &Layouts,
        groups: usize,
    ) -> Result<Option<Entries>> {
        let mut ends: SmallVec<[usize; 12]> = (0..numbers.len()).collect();
        ends.sort_by_key(|end| end.abs_diff(layouts.layouts[0].len()));
        for (slots, sizes) in ends.into_iter().map(|end| numbers.split_at(end)) {
            if let Some(sizes) = segment_sizes(sizes, groups)
                && let Some(mut entries) = self.entries(slots, layouts)?
            {
                entries.push(
                    self.module
                        .named(SEGMENT_SIZES.name, self.module.dense_array_attr(Type::I32, &sizes)),
                );
                return Ok(Some(entries));
            }
        }
        Ok(None)
    }

    /// Tries the layouts with as many slots, then those with optional properties that an older LLVM
    /// may have lacked, and then those that lack an empty slot which a newer one may have added.
    fn entries(&mut self, slots: &[u64], layouts: &Layouts) -> Result<Option<Entries>> {
        for order in [Ordering::Equal, Ordering::Greater, Ordering::Less] {
            for layout in &layouts.layouts {
                if layout.len().cmp(&slots.len()) != order
                    || layout.len().abs_diff(slots.len()) > MAX_DIFFERENCE
                {
                    continue;
                }
                let mut readings = SmallVec::<[Entries; 1]>::new();
                self.assign(slots, layout, &mut Entries::new(), &mut readings)?;
                match readings.pop() {
                    None => {}
                    Some(reading) if readings.iter().all(|other| *other == reading) => {
                        self.note_layout(layout, order);
                        return Ok(Some(reading));
                    }
                    Some(_) => return Ok(None),
                }
            }
        }
        Ok(None)
    }

    /// Adds each way to give the `slots` to the properties of `layout` to the `readings`.
    fn assign(
        &mut self,
        slots: &[u64],
        layout: &[(Ident, &Property)],
        entries: &mut Entries,
        readings: &mut SmallVec<[Entries; 1]>,
    ) -> Result<()> {
        let is_optional = |property: &Property| property.presence != Presence::Required;
        match (slots, layout) {
            ([], []) => readings.push(entries.clone()),
            (_, [(_, first), rest @ ..]) if layout.len() > slots.len() && is_optional(first) => {
                self.assign(slots, rest, entries, readings)?;
            }
            ([0, rest @ ..], _) if slots.len() > layout.len() => {
                self.assign(rest, layout, entries, readings)?
            }
            _ => {}
        }
        let ([slot, slots @ ..], [(name, property), layout @ ..]) = (slots, layout) else {
            return Ok(());
        };
        let index = match *slot {
            index if !is_optional(property) => index,
            0 => return self.assign(slots, layout, entries, readings),
            flagged if flagged & 1 == 1 => flagged >> 1,
            _ => return Ok(()),
        };
        if index >= self.attrs.len() as u64 {
            return Ok(());
        }
        let value = self.attr_at(index as usize)?;
        if could_be(property.kind, &self.module, value) {
            entries.push(NamedAttr { name: *name, value });
            self.assign(slots, layout, entries, readings)?;
            entries.pop();
        }
        Ok(())
    }

    /// A slot for a property that came late tells of the generation, even if it is empty.
    fn note_layout(&self, layout: &Layout, order: Ordering) {
        let added = layout.iter().filter(|(_, property)| property.earlier_name.is_none());
        let since = added.map(|(_, property)| property.since).max().unwrap_or(Generation::OLDEST);
        match Generation::ALL.into_iter().rfind(|&generation| generation < since) {
            Some(before) if order == Ordering::Greater => self.loader.detector.until(before),
            _ => self.loader.detector.since(since),
        }
    }
}

/// Whether some generation had such a value for a property of this kind.
fn could_be(kind: PropertyKind, module: &Module, value: Attr) -> bool {
    let value: AttrRef<'_> = module.attr(value);
    match kind {
        PropertyKind::Enum(_) if value.as_str().is_some() => true,
        PropertyKind::I32 => value.as_integer().is_some(),
        PropertyKind::I64Array(_) => value.as_integers().is_some(),
        PropertyKind::Accumulator => value.as_type().is_some(),
        _ => kind.accepts(value),
    }
}

/// The sizes of the operand groups: all of them, or those that are not zero with their positions.
fn segment_sizes(numbers: &[u64], groups: usize) -> Option<SmallVec<[i64; 8]>> {
    let size = |number: u64| i32::try_from(number).ok().map(i64::from);
    let (header, rest) = numbers.split_first()?;
    let (count, is_sparse) = (header >> 1, header & 1 == 1);
    if !is_sparse {
        let sizes = rest.iter().map(|&number| size(number));
        return if count == groups as u64 && rest.len() == groups { sizes.collect() } else { None };
    }
    let mut sizes = SmallVec::from_elem(0, groups);
    match *rest {
        [] if count == 0 => {}
        [index_bits @ ..=8, ref pairs @ ..] if pairs.len() as u64 == count => {
            for pair in pairs {
                *sizes.get_mut((pair % (1 << index_bits)) as usize)? = size(pair >> index_bits)?;
            }
        }
        _ => return None,
    }
    Some(sizes)
}
