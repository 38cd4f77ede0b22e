//! Locations.

use smallvec::SmallVec;
use tosa_ir::{Attr, AttrData, Context, FilePosition, LocationData};

use super::cursor::Cursor;
use super::tables::Tables;
use super::{Reader, Result};

/// The places in files that have come in ascending order, as those of a parsed text do. One that is
/// past the last is sure to be new.
pub struct AscendingPositions(Vec<([u32; 3], Attr)>);

impl AscendingPositions {
    /// There are none if an entry in text may hold a location, which the parser would intern apart.
    pub fn for_file(file: &[u8], tables: &Tables<'_>) -> Option<Self> {
        let texts = tables.attrs.iter().chain(&tables.types).filter(|entry| !entry.is_binary);
        let mut words = texts.flat_map(|entry| file[entry.bytes.clone()].windows(3));
        // Room that is not touched costs nothing, and growing would copy.
        words.all(|word| word != b"loc").then(|| Self(Vec::with_capacity(tables.attrs.len())))
    }

    #[inline]
    fn find_or_add(&mut self, context: &Context, file: Attr, at: FilePosition) -> Option<Attr> {
        let key = [file.index() as u32, at.line, at.column];
        if self.0.last().is_some_and(|last| last.0 >= key) {
            return Some(self.0[self.0.binary_search_by_key(&key, |known| known.0).ok()?].1);
        }
        let location = context.add_file_location(file, at);
        self.0.push((key, location));
        Some(location)
    }
}

impl<'s> Reader<'s> {
    /// The location whose index comes next.
    #[inline]
    pub(super) fn location(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let attr = self.attr(cursor)?;
        match self.module.attr(attr).data() {
            AttrData::Location(_) => Ok(attr),
            _ => Err(cursor.error("expected a location")),
        }
    }

    #[inline]
    fn plain_string(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let attr = self.attr(cursor)?;
        match self.module.attr(attr).data() {
            AttrData::String { ty: None, .. } => Ok(attr),
            _ => Err(cursor.error("expected a string")),
        }
    }

    pub(super) fn file_location(
        &mut self,
        cursor: &mut Cursor<'s>,
        is_range: bool,
    ) -> Result<Attr> {
        let file = self.plain_string(cursor)?;
        let count = if is_range { cursor.number()? } else { 2 };
        let mut next = |place| if place < count { cursor.small("the coordinate") } else { Ok(0) };
        let start = FilePosition { line: next(0)?, column: next(1)? };
        let end = match count {
            3 => FilePosition { column: next(2)?, ..start },
            4 => FilePosition { line: next(2)?, column: next(3)? },
            _ => start,
        };
        let positions = self.positions.as_mut().filter(|_| start == end);
        let known = positions.and_then(|known| known.find_or_add(&self.module, file, start));
        Ok(known.unwrap_or_else(|| {
            self.module.intern_location(LocationData::File { file, start, end })
        }))
    }

    pub(super) fn name_location(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let (name, child) = (self.plain_string(cursor)?, self.location(cursor)?);
        let name = SmallVec::from_slice(self.module.attr(name).as_bytes().unwrap_or_default());
        self.expansion.spend(name.len(), cursor.offset())?;
        Ok(self.module.intern_location(LocationData::Name { name, child }))
    }

    pub(super) fn call_site(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let (callee, caller) = (self.location(cursor)?, self.location(cursor)?);
        Ok(self.module.intern_location(LocationData::CallSite { callee, caller }))
    }

    pub(super) fn fused(&mut self, cursor: &mut Cursor<'s>, has_metadata: bool) -> Result<Attr> {
        let parts: SmallVec<[Attr; 4]> = cursor.list(|cursor| self.location(cursor))?;
        let metadata = if has_metadata { Some(self.attr(cursor)?) } else { None };
        for &part in &parts {
            // A part that is fused itself is flattened.
            if let AttrData::Location(LocationData::Fused { parts, .. }) =
                self.module.attr(part).data()
            {
                self.expansion.spend(size_of_val(&**parts), cursor.offset())?;
            }
        }
        Ok(self.module.fused_location_attr(&parts, metadata))
    }
}
