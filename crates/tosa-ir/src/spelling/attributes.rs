//! The spelling of attributes and locations.

use super::{Output, Speller, write_name, write_string};
use crate::{
    Attr, AttrData, FilePosition, Generation, IntegerType, Location, LocationData, NamedAttr,
    OpaqueText, Reference, Type,
};

/// When the ` : type` after a value is left out.
#[derive(Clone, Copy, PartialEq)]
enum Elision {
    Never,
    /// For `i64` and `f64`, which a bare literal has.
    IfDefault,
    Always,
}

impl<O: Output> Speller<'_, O> {
    /// Writes an attribute, or its alias.
    pub fn attr(&mut self, attr: Attr) {
        self.aliased(attr, Elision::Never);
    }

    /// Writes an attribute itself, even if it has an alias.
    pub fn attr_in_full(&mut self, attr: Attr) {
        self.unaliased(attr, Elision::Never);
    }

    /// Writes an attribute without its ` : type`.
    pub fn attr_without_type(&mut self, attr: Attr) {
        self.aliased(attr, Elision::Always);
    }

    pub(super) fn attr_without_default_type(&mut self, attr: Attr) {
        self.aliased(attr, Elision::IfDefault);
    }

    /// Writes `name = value`, or just the name of a unit attribute.
    pub fn entry(&mut self, entry: NamedAttr) {
        write_name(self.context.text(entry.name), self.out.buffer());
        if entry.value != Attr::UNIT {
            self.put(" = ");
            self.attr(entry.value);
        }
    }

    /// Writes `{name = value, ...}`.
    pub fn dictionary(&mut self, entries: impl IntoIterator<Item = NamedAttr>) {
        self.put("{");
        self.separated(", ", entries, Self::entry);
        self.put("}");
    }

    fn aliased(&mut self, attr: Attr, elision: Elision) {
        if !self.out.attr_alias(attr) {
            self.unaliased(attr, elision);
        }
    }

    fn unaliased(&mut self, attr: Attr, elision: Elision) {
        let context = self.context;
        let mut is_default_type = false;
        match context.attr(attr).data() {
            AttrData::Unit => self.put("unit"),
            AttrData::Integer { ty: Type::I1, value } => return self.boolean(*value != 0),
            AttrData::Integer { ty, value } => {
                let integer = context.ty(*ty).as_integer();
                self.integer_value(*value, integer.is_some_and(IntegerType::is_unsigned));
                is_default_type = *ty == Type::I64;
            }
            AttrData::Float { ty, bits } => {
                let format = context.ty(*ty).as_float();
                let is_hex = format.is_some_and(|format| format.write(*bits, self.out.buffer()));
                is_default_type = *ty == Type::F64 && !is_hex;
            }
            AttrData::String { bytes, .. } => write_string(bytes, self.out.buffer()),
            AttrData::Type(ty) => self.ty(*ty),
            AttrData::Array(items) => {
                self.put("[");
                self.separated(", ", items.iter().copied(), Self::attr_without_default_type);
                self.put("]");
            }
            AttrData::DenseArray { element, values } => self.dense_array(*element, values),
            AttrData::Dictionary(entries) => self.dictionary(entries.iter().copied()),
            AttrData::Symbol(path) => self.separated("::", path, |this, &name| {
                this.put("@");
                write_name(context.text(name), this.out.buffer());
            }),
            AttrData::Dense { ty, .. } if self.is_type_first(*ty) && !self.is_elided(attr) => {
                return self.type_first_dense(attr, *ty);
            }
            AttrData::Dense { .. } | AttrData::DenseStrings { .. } => self.dense(attr),
            AttrData::DenseResource { resource, .. } => {
                self.put("dense_resource<");
                write_name(context.resource_name(*resource), self.out.buffer());
                self.put(">");
            }
            AttrData::Sparse { indices, values, .. } => self.sparse(*indices, *values),
            AttrData::Location(data) => {
                self.put("loc(");
                self.location_data(data);
                self.put(")");
            }
            AttrData::Enum { kind, case } if context.text(*kind).contains('.') => {
                for part in ["#", context.text(*kind), "<", context.text(*case), ">"] {
                    self.put(part);
                }
            }
            AttrData::Enum { case, .. }
                if context.target_version().generation == Generation::Llvm21 =>
            {
                write_string(context.text(*case).as_bytes(), self.out.buffer());
            }
            AttrData::Enum { kind, case } => {
                for part in ["#tosa.", context.text(*kind), "<", context.text(*case), ">"] {
                    self.put(part);
                }
            }
            AttrData::Record { kind, fields } => self.record(context.text(*kind), fields),
            AttrData::Keyword(word) => self.put(context.text(*word)),
            AttrData::AffineMap(map) => self.put(&format!("affine_map<{map}>")),
            AttrData::AffineSet(text) => self.put(text),
            AttrData::Opaque { text, .. } => self.opaque(text),
            AttrData::Distinct { id, referenced } => {
                self.put("distinct[");
                self.integer(self.out.distinct_id(attr).unwrap_or(*id));
                self.put("]<");
                if *referenced != Attr::UNIT {
                    self.attr(*referenced);
                }
                self.put(">");
            }
        }
        let is_elided =
            elision == Elision::Always || elision == Elision::IfDefault && is_default_type;
        if let Some(ty) = context.attr(attr).ty().filter(|_| !is_elided) {
            self.put(" : ");
            self.ty(ty.id());
        }
    }

    pub(super) fn opaque(&mut self, opaque: &OpaqueText) {
        let mut written = 0;
        for &reference in opaque.references() {
            let (at, value, write): (_, _, fn(&mut Self, Attr)) = match reference {
                Reference::Alias { at, value } => (at, value, Self::attr),
                Reference::NestedLocation { at, value } => (at, value, Self::nested_location),
                Reference::Resource(_) | Reference::Symbol(_) | Reference::Undefined { .. } => {
                    continue;
                }
            };
            self.put(&opaque.text()[written..at]);
            write(self, value);
            written = at;
        }
        self.put(&opaque.text()[written..]);
    }

    pub(super) fn boolean(&mut self, value: bool) {
        self.put(if value { "true" } else { "false" });
    }

    fn record(&mut self, kind: &str, fields: &[NamedAttr]) {
        for part in ["#tosa.", kind, "<"] {
            self.put(part);
        }
        self.separated(", ", fields, |this, field| {
            this.put(this.context.text(field.name));
            this.put(" = ");
            this.attr_without_default_type(field.value);
        });
        self.put(">");
    }

    /// Writes an op's or an argument's `loc(...)`. `may_alias` allows `loc(#loc3)`.
    pub fn location(&mut self, location: Location, may_alias: bool) {
        let attr = self.context.location_attr(location);
        if !may_alias {
            return self.attr_in_full(attr);
        }
        self.put("loc(");
        self.nested_location(attr);
        self.put(")");
    }

    fn nested_location(&mut self, attr: Attr) {
        if !self.out.attr_alias(attr)
            && let AttrData::Location(data) = self.context.attr(attr).data()
        {
            self.location_data(data);
        }
    }

    fn location_data(&mut self, data: &LocationData) {
        match *data {
            LocationData::Unknown => self.put("unknown"),
            LocationData::Source(offset) => {
                let source = self.context.source();
                write_string(source.name().as_bytes(), self.out.buffer());
                let position = source.position(offset);
                self.file_range(position, position);
            }
            LocationData::File { file, start, end } => {
                self.attr(file);
                self.file_range(start, end);
            }
            LocationData::Name { ref name, child } => {
                write_string(name, self.out.buffer());
                if child != Attr::UNKNOWN_LOCATION {
                    self.put("(");
                    self.nested_location(child);
                    self.put(")");
                }
            }
            LocationData::CallSite { callee, caller } => {
                self.put("callsite(");
                self.separated(" at ", [callee, caller], Self::nested_location);
                self.put(")");
            }
            LocationData::Fused { ref parts, metadata } => {
                self.put("fused");
                if let Some(metadata) = metadata {
                    self.put("<");
                    self.attr(metadata);
                    self.put(">");
                }
                self.put("[");
                self.separated(", ", parts.iter().copied(), Self::nested_location);
                self.put("]");
            }
        }
    }

    fn file_range(&mut self, start: FilePosition, end: FilePosition) {
        self.put(":");
        self.separated(":", [start.line, start.column], Self::integer);
        if end != start {
            self.put(" to ");
            if end.line != start.line {
                self.integer(end.line);
            }
            self.put(":");
            self.integer(end.column);
        }
    }
}
