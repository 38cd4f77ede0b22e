//! Decoding each attribute and type once, on its first use.

use tosa_ir::{Attr, Diagnostic, Ident, Type};

use super::cursor::{Cursor, error_at, shown};
use super::expansion::Extent;
use super::tables::Entry;
use super::{Reader, Result};

/// What an entry stands for.
#[derive(Clone, Copy)]
struct Decoded<T> {
    value: T,
    extent: Extent,
}

/// The entries of one table that have been decoded. Most are positions, which never are.
pub struct DecodedEntries<T> {
    /// By the index of an entry, its place in `decoded`, or one past any.
    places: Vec<u32>,
    decoded: Vec<Decoded<T>>,
}

impl<T: Copy> DecodedEntries<T> {
    pub fn new(len: usize) -> Self {
        Self { places: vec![u32::MAX; len], decoded: Vec::with_capacity(len) }
    }

    /// The length of the table.
    #[inline]
    pub fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Decoded<T>> {
        self.decoded.get(self.places[index] as usize).copied()
    }

    fn insert(&mut self, index: usize, entry: Decoded<T>) -> Decoded<T> {
        self.places[index] = self.decoded.len() as u32;
        self.decoded.push(entry);
        entry
    }
}

impl<'s> Reader<'s> {
    /// The attribute whose index comes next.
    #[inline(always)]
    pub(super) fn attr(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        self.attr_at(cursor.index(self.attrs.len(), "attribute")?)
    }

    #[inline(always)]
    pub(super) fn attr_at(&mut self, index: usize) -> Result<Attr> {
        let decoded = match self.attrs.get(index) {
            Some(known) => known,
            None => self.new_attr(index)?,
        };
        self.expansion.refer(decoded.extent);
        Ok(decoded.value)
    }

    /// The type whose index comes next.
    #[inline(always)]
    pub(super) fn ty(&mut self, cursor: &mut Cursor<'s>) -> Result<Type> {
        self.type_at(cursor.index(self.types.len(), "type")?)
    }

    #[inline(always)]
    pub(super) fn type_at(&mut self, index: usize) -> Result<Type> {
        let decoded = match self.types.get(index) {
            Some(known) => known,
            None => self.new_type(index)?,
        };
        self.expansion.refer(decoded.extent);
        Ok(decoded.value)
    }

    #[inline(never)]
    fn new_attr(&mut self, index: usize) -> Result<Decoded<Attr>> {
        let new = self.decode(&self.tables.attrs.get(index), Self::decode_attr)?;
        Ok(self.attrs.insert(index, new))
    }

    #[inline(never)]
    fn new_type(&mut self, index: usize) -> Result<Decoded<Type>> {
        let new = self.decode(&self.tables.types.get(index), Self::decode_type)?;
        Ok(self.types.insert(index, new))
    }

    /// An entry that refers to itself ends at the limit on depth.
    fn decode<T>(
        &mut self,
        entry: &Entry<'s>,
        decode: impl FnOnce(&mut Self, &Entry<'s>, &mut Cursor<'s>) -> Result<T>,
    ) -> Result<Decoded<T>> {
        let outer = self.expansion.enter(&entry.bytes)?;
        let mut cursor = Cursor::new(self.input, entry.bytes.clone());
        let value = decode(self, entry, &mut cursor)?;
        cursor.finish("an attribute or a type")?;
        Ok(Decoded { value, extent: self.expansion.leave(outer, entry.bytes.start)? })
    }

    fn decode_attr(&mut self, entry: &Entry<'s>, cursor: &mut Cursor<'s>) -> Result<Attr> {
        match entry.dialect.name {
            _ if !entry.is_binary => self.text_entry(cursor),
            b"builtin" => self.builtin_attr(cursor),
            dialect => Err(own_encoding(cursor, "an attribute", dialect)),
        }
    }

    fn decode_type(&mut self, entry: &Entry<'s>, cursor: &mut Cursor<'s>) -> Result<Type> {
        match entry.dialect.name {
            _ if !entry.is_binary => {
                let attr = self.text_entry(cursor)?;
                let ty = self.module.attr(attr).as_type().map(|ty| ty.id());
                ty.ok_or_else(|| error_at(entry.bytes.start, "expected a type"))
            }
            b"builtin" => self.builtin_type(cursor),
            b"quant" => self.quantized_type(cursor),
            dialect => Err(own_encoding(cursor, "a type", dialect)),
        }
    }

    fn text_entry(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let at = cursor.offset();
        match cursor.part(cursor.rest().len() as u64)?.rest() {
            [text @ .., 0] => self.parse(text, at),
            _ => Err(cursor.error("the text of an attribute or a type has no end")),
        }
    }

    /// The attribute that `text` spells, which is or stands for the entry at `at`.
    pub(super) fn parse(&mut self, text: &[u8], at: usize) -> Result<Attr> {
        let parsed =
            tosa_parser::parse_attribute(&self.module, text, self.options, &mut self.loader);
        let (attr, depth) = parsed.map_err(|error| error_at(at, error))?;
        self.expansion.refer(Extent::new(0, depth));
        Ok(attr)
    }

    /// The string whose index comes next.
    #[inline]
    pub(super) fn string(&mut self, cursor: &mut Cursor<'s>) -> Result<&'s [u8]> {
        let string = self.tables.strings[cursor.index(self.tables.strings.len(), "string")?];
        self.count_bytes(string.len(), cursor)?;
        Ok(string)
    }

    /// Counts bytes that the entry being decoded has, though the file does not hold them there.
    #[inline]
    pub(super) fn count_bytes(&mut self, len: usize, cursor: &Cursor<'s>) -> Result<()> {
        self.expansion.refer(Extent::new(len, 0));
        self.expansion.spend(len, cursor.offset())
    }

    /// The same, for a string that must be text.
    pub(super) fn text(&mut self, cursor: &mut Cursor<'s>) -> Result<&'s str> {
        str::from_utf8(self.string(cursor)?).map_err(|_| cursor.error("a name must be valid UTF-8"))
    }

    /// The text of the string attribute whose index comes next.
    pub(super) fn name(&mut self, cursor: &mut Cursor<'s>) -> Result<Ident> {
        let attr = self.attr(cursor)?;
        let text = self.module.attr(attr).as_str();
        let text = text.ok_or_else(|| cursor.error("a name must be a string in UTF-8"))?;
        self.expansion.spend(text.len(), cursor.offset())?;
        Ok(self.module.ident(text))
    }
}

fn own_encoding(cursor: &Cursor<'_>, what: &str, dialect: &[u8]) -> Diagnostic {
    let dialect = shown(dialect);
    cursor
        .error(format_args!("{what} of the dialect '{dialect}' is in that dialect's own encoding"))
        .with_help("have a tool that knows the dialect print the file with --mlir-print-op-generic")
}
