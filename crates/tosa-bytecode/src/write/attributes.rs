//! Attributes and locations.

use smallvec::SmallVec;
use tosa_dialects::tosa;
use tosa_ir::{
    Attr, AttrData, Blob, FilePosition, Generation, Ident, Location, LocationData, Type,
};

use super::buffer::Buffer;
use super::{BUILTIN, Writer};
use crate::format::attr as code;

type Indices = SmallVec<[u64; 8]>;

impl<'m> Writer<'m> {
    /// The index of an attribute, which is added to the table on its first use.
    #[inline]
    pub(super) fn attr(&mut self, attr: Attr) -> u64 {
        self.attr_indices.get(attr.index()).unwrap_or_else(|| {
            let index = self.add_attr(attr);
            self.attr_indices.set(attr.index(), index)
        })
    }

    /// A place that is no attribute is not interned to find out whether ops share it.
    #[inline(always)]
    pub(super) fn location(&mut self, location: Location) -> u64 {
        if let Some(position @ (file, at)) = location.position() {
            return self.positions.get(position).unwrap_or_else(|| {
                let file = self.attr(file);
                let index = self.add_file_location(file, at, at);
                self.positions.set(position, index)
            });
        }
        match (location.attr(), location.offset()) {
            (None, Some(offset)) => self.add_source_location(offset),
            (attr, _) => self.attr(attr.unwrap_or(Attr::UNKNOWN_LOCATION)),
        }
    }

    /// Adds an attribute that is its code, some varints, and what `rest` writes.
    #[inline(always)]
    fn add_with(&mut self, code: u64, fields: &[u64], rest: impl FnOnce(&mut Buffer)) -> u64 {
        self.attrs.add(
            BUILTIN,
            true,
            #[inline(always)]
            |out| {
                out.number(code);
                for &field in fields {
                    out.number(field);
                }
                rest(out);
            },
        )
    }

    #[inline(always)]
    fn add(&mut self, code: u64, fields: &[u64]) -> u64 {
        self.add_with(code, fields, |_| {})
    }

    fn attrs(&mut self, attrs: &[Attr]) -> Indices {
        attrs.iter().map(|&attr| self.attr(attr)).collect()
    }

    fn add_attr(&mut self, attr: Attr) -> u64 {
        let module = self.module;
        let view = module.attr(attr);
        // Where the attribute has a type, that is its first field.
        let ty = match view.data() {
            AttrData::Opaque { .. } => 0,
            _ => view.ty().map_or(0, |ty| self.ty(ty.id())),
        };
        let width = || view.ty().and_then(|ty| ty.bit_width()).unwrap_or(0);
        match view.data() {
            AttrData::Location(location) => self.add_location(location),
            AttrData::Unit => self.add(code::UNIT, &[]),
            AttrData::Integer { value, .. } => {
                self.add_with(code::INTEGER, &[ty], |out| bits(out, *value as u128, width()))
            }
            AttrData::Float { bits: value, .. } => {
                self.add_with(code::FLOAT, &[ty], |out| bits(out, *value, width()))
            }
            AttrData::String { bytes, ty: None } => self.string_attr(bytes),
            AttrData::String { bytes, ty: Some(_) } => {
                let string = self.strings.index(bytes) as u64;
                self.add(code::TYPED_STRING, &[string, ty])
            }
            AttrData::Enum { kind, case }
                if self.generation() == Generation::Llvm21
                    && tosa::enum_named(module.text(*kind)).is_some() =>
            {
                self.name(*case)
            }
            AttrData::Type(ty) => {
                let ty = self.ty(*ty);
                self.add(code::TYPE, &[ty])
            }
            AttrData::Array(items) => {
                let items = self.attrs(items);
                self.add_with(code::ARRAY, &[], |out| out.numbers(&items))
            }
            AttrData::Dictionary(entries) => {
                let mut fields = Indices::from_slice(&[entries.len() as u64]);
                entries.iter().for_each(|entry| {
                    fields.extend([self.name(entry.name), self.attr(entry.value)])
                });
                self.add(code::DICTIONARY, &fields)
            }
            AttrData::Symbol(path) => self.add_symbol(path),
            AttrData::DenseArray { element, values } => self.add_dense_array(*element, values),
            AttrData::Dense { ty: shaped, data } => {
                let is_mask = module.ty(*shaped).element().bit_width() == Some(1);
                let data = if is_mask { &packed(data) } else { data };
                self.add_with(code::DENSE, &[ty, data.len() as u64], |out| out.blob(data))
            }
            AttrData::DenseResource { resource, .. } => {
                let resource = self.resource(*resource);
                self.add(code::DENSE_RESOURCE, &[ty, resource])
            }
            AttrData::DenseStrings { strings, .. } => {
                let mut fields = Indices::from_slice(&[ty, u64::from(strings.len() == 1)]);
                let strings = strings.iter().filter_map(|&string| module.attr(string).as_bytes());
                fields.extend(strings.map(|string| self.strings.index(string) as u64));
                self.add(code::DENSE_STRINGS, &fields)
            }
            AttrData::Sparse { indices, values, .. } => {
                let fields = [ty, self.attr(*indices), self.attr(*values)];
                self.add(code::SPARSE, &fields)
            }
            AttrData::Distinct { referenced, .. } => {
                let referenced = self.attr(*referenced);
                self.add(code::DISTINCT, &[referenced])
            }
            _ => self.add_attr_as_text(attr),
        }
    }

    fn string_attr(&mut self, bytes: &'m [u8]) -> u64 {
        let string = self.strings.index(bytes);
        self.string_attrs.get(string).unwrap_or_else(|| {
            let index = self.add(code::STRING, &[string as u64]);
            self.string_attrs.set(string, index)
        })
    }

    /// The string attribute with a name's text.
    #[inline]
    fn name(&mut self, name: Ident) -> u64 {
        self.ident_attrs.get(name.index()).unwrap_or_else(|| {
            let index = self.string_attr(self.module.text(name).as_bytes());
            self.ident_attrs.set(name.index(), index)
        })
    }

    fn add_symbol(&mut self, path: &[Ident]) -> u64 {
        let names: Indices = path.iter().map(|&name| self.name(name)).collect();
        if names.len() == 1 {
            return self.add(code::FLAT_SYMBOL, &names);
        }
        let nested: Indices =
            names[1..].iter().map(|&name| self.add(code::FLAT_SYMBOL, &[name])).collect();
        self.add_with(code::SYMBOL, &names[..1], |out| out.numbers(&nested))
    }

    /// An element over 64 bits takes two of the `words`.
    fn add_dense_array(&mut self, element: Type, words: &[i64]) -> u64 {
        let width = self.module.ty(element).byte_width().unwrap_or(1);
        let items = words.chunks(width.div_ceil(size_of::<i64>()));
        let fields = [self.ty(element), items.len() as u64, (items.len() * width) as u64];
        self.add_with(code::DENSE_ARRAY, &fields, |out| {
            for item in items {
                item.iter()
                    .flat_map(|word| word.to_le_bytes())
                    .take(width)
                    .for_each(|byte| out.byte(byte));
            }
        })
    }

    fn add_location(&mut self, location: &'m LocationData) -> u64 {
        match *location {
            LocationData::Unknown => self.add(code::UNKNOWN_LOCATION, &[]),
            LocationData::Source(offset) => self.add_source_location(offset),
            LocationData::File { file, start, end } => {
                let file = self.attr(file);
                self.add_file_location(file, start, end)
            }
            LocationData::Name { ref name, child } => {
                let fields = [self.string_attr(name), self.attr(child)];
                self.add(code::NAME_LOCATION, &fields)
            }
            LocationData::CallSite { callee, caller } => {
                let fields = [self.attr(callee), self.attr(caller)];
                self.add(code::CALL_SITE, &fields)
            }
            LocationData::Fused { ref parts, metadata } => {
                let (parts, metadata) =
                    (self.attrs(parts), metadata.map(|metadata| self.attr(metadata)));
                let code = if metadata.is_some() { code::FUSED_WITH_METADATA } else { code::FUSED };
                self.add_with(code, &[], |out| {
                    out.numbers(&parts);
                    metadata.into_iter().for_each(|metadata| out.number(metadata));
                })
            }
        }
    }

    fn add_source_location(&mut self, offset: usize) -> u64 {
        let source = self.module.source();
        let file = self.source_name.unwrap_or_else(|| self.string_attr(source.name().as_bytes()));
        self.source_name = Some(file);
        let position = source.position(offset);
        self.add_file_location(file, position, position)
    }

    #[inline(always)]
    fn add_file_location(&mut self, file: u64, start: FilePosition, end: FilePosition) -> u64 {
        let range = [start.line, start.column, end.line, end.column].map(u64::from);
        if start == end {
            return self.add(code::FILE_POSITION, &[file, range[0], range[1]]);
        }
        self.add_with(code::FILE_RANGE, &[file], |out| out.numbers(&range))
    }
}

/// A number of this width: a byte, a varint, or a list of words.
fn bits(out: &mut Buffer, bits: u128, width: u32) {
    let bits = bits & u128::MAX.checked_shr(u128::BITS - width).unwrap_or(0);
    match width {
        ..=8 => out.byte(bits as u8),
        9..=64 => out.signed(bits as i64),
        _ => out.signed_list([bits as i64, (bits >> 64) as i64].into_iter()),
    }
}

/// A bit for each boolean. A splat fills its byte.
fn packed(booleans: &Blob) -> Blob {
    match booleans.len() {
        1 => Blob::copy_of(&[0xFF * booleans.bytes()[0].min(1)]),
        _ => booleans.to_bits(),
    }
}
