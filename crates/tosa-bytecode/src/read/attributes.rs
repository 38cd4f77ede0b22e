//! The builtin dialect's attributes, other than elements and locations.

use smallvec::SmallVec;
use tosa_ir::{Attr, AttrData, Ident, NamedAttr, Type, TypeData};
use tosa_parser::limits::MAX_BRACKET_DEPTH;

use super::cursor::{Cursor, error_at, little_endian, shown};
use super::{Reader, Result};
use crate::format::{attr as code, distinct_id};

impl<'s> Reader<'s> {
    pub(super) fn builtin_attr(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let at = cursor.offset();
        // Each case is a call, so that deep nesting takes little stack.
        match cursor.number()? {
            code::FILE_POSITION => self.file_location(cursor, false),
            code::FILE_RANGE => self.file_location(cursor, true),
            code::NAME_LOCATION => self.name_location(cursor),
            code::CALL_SITE => self.call_site(cursor),
            kind @ (code::FUSED | code::FUSED_WITH_METADATA) => {
                self.fused(cursor, kind != code::FUSED)
            }
            code::UNKNOWN_LOCATION => Ok(Attr::UNKNOWN_LOCATION),
            code::UNIT => Ok(Attr::UNIT),
            code::ARRAY => self.array(cursor),
            code::DICTIONARY => self.dictionary(cursor),
            kind @ (code::STRING | code::TYPED_STRING) => {
                self.string_attr(cursor, kind != code::STRING)
            }
            kind @ (code::FLAT_SYMBOL | code::SYMBOL) => self.symbol(cursor, kind == code::SYMBOL),
            code::TYPE => self.ty(cursor).map(|ty| self.module.type_attr(ty)),
            kind @ (code::INTEGER | code::FLOAT) => self.number_attr(cursor, kind == code::FLOAT),
            code::DENSE_ARRAY => self.dense_array(cursor),
            code::DENSE => self.dense(cursor),
            code::DENSE_RESOURCE => self.dense_resource(cursor),
            code::DENSE_STRINGS => self.dense_strings(cursor),
            code::SPARSE => self.sparse(cursor),
            code::DISTINCT => self.distinct(cursor, at),
            kind @ (code::AFFINE_MAP | code::AFFINE_SET | code::STRIDED) => {
                self.layout(cursor, kind)
            }
            kind => Err(error_at(at, format_args!("builtin attribute {kind} is unknown"))),
        }
    }

    fn array(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let items: Vec<Attr> = cursor.list(|cursor| self.attr(cursor))?;
        Ok(self.module.intern_attr(AttrData::Array(items.into())))
    }

    fn dictionary(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let entries: SmallVec<[NamedAttr; 4]> = cursor
            .list(|cursor| Ok(NamedAttr { name: self.name(cursor)?, value: self.attr(cursor)? }))?;
        let dictionary = self.module.attr(self.module.dictionary_of(entries));
        let entries = dictionary.entries();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) {
            let key = shown(self.module.text(pair[0].name).as_bytes());
            return Err(cursor.error(format_args!("duplicate key '{key}' in dictionary attribute")));
        }
        if dictionary.named_entries().next().is_some_and(|(name, _)| name.is_empty()) {
            return Err(cursor.error("a dictionary has an empty key"));
        }
        Ok(dictionary.id())
    }

    fn string_attr(&mut self, cursor: &mut Cursor<'s>, is_typed: bool) -> Result<Attr> {
        let bytes = SmallVec::from_slice(self.string(cursor)?);
        let ty = if is_typed { Some(self.ty(cursor)?) } else { None };
        Ok(self.module.intern_attr(AttrData::String { bytes, ty }))
    }

    fn symbol(&mut self, cursor: &mut Cursor<'s>, is_nested: bool) -> Result<Attr> {
        let mut path: Vec<Ident> = vec![self.name(cursor)?];
        for _ in 0..if is_nested { cursor.count()? } else { 0 } {
            let nested = self.attr(cursor)?;
            match self.module.attr(nested).data() {
                AttrData::Symbol(flat)
                    if flat.len() == 1 && path.len() < MAX_BRACKET_DEPTH as usize =>
                {
                    path.push(flat[0]);
                }
                _ => return Err(cursor.error("expected a short path of flat symbol references")),
            }
        }
        Ok(self.module.intern_attr(AttrData::Symbol(path.into())))
    }

    fn number_attr(&mut self, cursor: &mut Cursor<'s>, is_float: bool) -> Result<Attr> {
        let ty = self.ty(cursor)?;
        let view = self.module.ty(ty);
        let bits = bits(cursor, view.bit_width().unwrap_or(0))?;
        match view.data() {
            TypeData::Float(_) if is_float => {
                Ok(self.module.intern_attr(AttrData::Float { ty, bits }))
            }
            TypeData::Integer(_) | TypeData::Index if !is_float => {
                Ok(self.module.integer_attr(ty, bits as i128))
            }
            _ => Err(cursor.error("a number has the wrong kind of type")),
        }
    }

    fn dense_array(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let (element, count, data) =
            (self.ty(cursor)?, cursor.number()?, cursor.sized_part()?.rest());
        let view = self.module.ty(element);
        let is_number = view.as_integer().is_some() || view.as_float().is_some();
        let width = view.bit_width().filter(|&bits| is_number && (bits == 1 || bits % 8 == 0));
        let width = width.and(view.byte_width());
        let Some(width) =
            width.filter(|&width| count.checked_mul(width as u64) == Some(data.len() as u64))
        else {
            return Err(cursor.error("the data of an array does not suit its type and length"));
        };
        let mut values = Vec::with_capacity(count as usize);
        for bits in data.chunks_exact(width).map(|bytes| little_endian(bytes) as i128) {
            let value = view.as_integer().map_or(bits, |integer| integer.wrap(bits));
            values.push(value as i64);
            if width > size_of::<i64>() {
                values.push((value >> 64) as i64);
            }
        }
        Ok(self.module.intern_attr(AttrData::DenseArray { element, values: values.into() }))
    }

    fn distinct(&mut self, cursor: &mut Cursor<'s>, at: usize) -> Result<Attr> {
        let id = distinct_id(self.tables.attrs.index_at(at) as u64);
        let referenced = self.attr(cursor)?;
        Ok(self.module.intern_attr(AttrData::Distinct { id, referenced }))
    }

    /// The attribute whose index comes next, and its type.
    pub(super) fn typed_attr(&mut self, cursor: &mut Cursor<'s>) -> Result<(Attr, Type)> {
        let attr = self.attr(cursor)?;
        let ty = self.module.attr(attr).ty().ok_or_else(|| cursor.error("expected a constant"))?;
        Ok((attr, ty.id()))
    }
}

/// A number of this width: a byte, a varint, or a list of words.
fn bits(cursor: &mut Cursor<'_>, width: u32) -> Result<u128> {
    let bits = match width {
        ..=8 => cursor.byte()?.into(),
        9..=64 => u128::from(cursor.signed()? as u64),
        _ => match cursor.list::<_, SmallVec<[i64; 2]>>(Cursor::signed)?[..] {
            [] => 0,
            [low] => u128::from(low as u64),
            [low, high] => u128::from(high as u64) << 64 | u128::from(low as u64),
            _ => return Err(cursor.error("a number is wider than its type")),
        },
    };
    Ok(bits & u128::MAX.checked_shr(u128::BITS - width).unwrap_or(0))
}
