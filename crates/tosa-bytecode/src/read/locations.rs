//! Locations.

use smallvec::SmallVec;
use tosa_ir::{Attr, AttrData, FilePosition, Location, LocationData};

use super::cursor::Cursor;
use super::{Reader, Result};
use crate::format::attr as code;

impl<'s> Reader<'s> {
    /// The location of the op or the argument at the offset `at`, whose index comes next.
    #[inline(always)]
    pub(super) fn location_at(&mut self, at: usize, cursor: &mut Cursor<'s>) -> Result<Location> {
        let mut ahead = *cursor;
        let index = ahead.index(self.attrs.len(), "attribute")?;
        if let Some(bytes) = self.tables.attrs.builtin(index)
            && let mut fields = Cursor::new(self.input, bytes)
            && fields.number()? == code::FILE_POSITION
            && let (file, start, _) = self.file_range(&mut fields, false)?
            && fields.is_empty()
            && let Some(location) = Location::with_position(at, file, start)
        {
            *cursor = ahead;
            return Ok(location);
        }
        Ok(Location::at(at).with_attr(self.location(cursor)?))
    }

    /// The location whose index comes next.
    #[inline]
    fn location(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let attr = self.attr(cursor)?;
        match self.module.attr(attr).data() {
            AttrData::Location(_) => Ok(attr),
            _ => Err(cursor.error("expected a location")),
        }
    }

    #[inline(always)]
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
        let (file, start, end) = self.file_range(cursor, is_range)?;
        Ok(self.module.intern_location(LocationData::File { file, start, end }))
    }

    /// A file's name, and where a location in it starts and ends.
    #[inline(always)]
    fn file_range(
        &mut self,
        cursor: &mut Cursor<'s>,
        is_range: bool,
    ) -> Result<(Attr, FilePosition, FilePosition)> {
        let file = self.plain_string(cursor)?;
        let count = if is_range { cursor.number()? } else { 2 };
        let mut next = |place| if place < count { cursor.small("the coordinate") } else { Ok(0) };
        let start = FilePosition { line: next(0)?, column: next(1)? };
        let end = match count {
            3 => FilePosition { column: next(2)?, ..start },
            4 => FilePosition { line: next(2)?, column: next(3)? },
            _ => start,
        };
        Ok((file, start, end))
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
