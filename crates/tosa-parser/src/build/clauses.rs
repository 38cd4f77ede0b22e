//! Properties that are written outside the dictionary, such as `axis(1) nan_mode<IGNORE>`.
//!
//! A clause's meaning follows from its name alone, so that the memo can keep it for any op.

use tosa_dialects::{OpDef, Property, PropertyKind, Syntax, tosa};
use tosa_ir::{Attr, AttrRef, Generation, Type};

use super::{Builder, Result, Span, pop};
use crate::errors::{error_at, quoted};

impl Builder<'_, '_> {
    pub fn start_clause(&self, name: Span) -> Span {
        self.loader.detector.since(Generation::Llvm24);
        name
    }

    /// `name(value)`. Integers and lists of them are written without their types.
    pub fn push_clause(&mut self, name: Span, value: Attr) -> Result<()> {
        let Some(property) = tosa::property_named(self.text(name)) else {
            let text = quoted(self.text(name));
            return Err(error_at(name.start, format_args!("no TOSA op has a clause '{text}'")));
        };
        let integer = |attr: AttrRef<'_>, ty| {
            let fits = |&value: &i64| ty == Type::I64 || i32::try_from(value).is_ok();
            attr.as_i64().filter(fits).ok_or_else(|| {
                let (name_text, ty) = (property.name, self.module.ty(ty));
                error_at(name.end, format_args!("expected an {ty} in '{name_text}', got {attr}"))
            })
        };
        let list = |items: &[Attr], ty| -> Result<Attr> {
            let items = items.iter().map(|&item| integer(self.module.attr(item), ty));
            Ok(self.module.dense_array_attr(ty, &items.collect::<Result<Vec<_>>>()?))
        };
        let written = self.module.attr(value);
        let value = match (property.kind, written.as_array()) {
            (PropertyKind::I32, _) => {
                self.module.integer_attr(Type::I32, integer(written, Type::I32)?)
            }
            (PropertyKind::I32Array, Some(items)) => list(items, Type::I32)?,
            (PropertyKind::I64Array(_), Some(items)) => list(items, Type::I64)?,
            _ => value,
        };
        self.stacks.entries.push(self.module.named(property.name, value));
        Ok(())
    }

    /// The properties that the last `count` entries stand for, in a spelling that `since` brought.
    pub fn properties(&mut self, at: usize, count: u32, since: Generation) -> Result<Attr> {
        self.loader.detector.since(since);
        let properties = self.module.dictionary_of(pop(&mut self.stacks.entries, count));
        self.check_distinct_keys(at, properties)?;
        Ok(properties)
    }

    /// `attributes`, and the properties that the last `count` entries stand for.
    pub fn with_properties(
        &mut self,
        attributes: Attr,
        at: usize,
        count: u32,
        since: Generation,
    ) -> Result<Attr> {
        let others = self.module.attr(attributes).entries();
        self.stacks.entries.extend(others);
        self.properties(at, count + others.len() as u32, since)
    }

    /// `attributes`, and the visibility that stands before a variable's name.
    pub fn with_visibility(&self, attributes: Attr, visibility: Option<Span>) -> Attr {
        visibility.map_or(attributes, |visibility| {
            self.loader.detector.since(Generation::Llvm23);
            self.with_name(attributes, "sym_visibility", visibility)
        })
    }

    /// Notes what the way that an op is written tells: all that shows of an absent clause is the
    /// space before it.
    #[inline]
    pub(super) fn note_spelling(&self, at: usize, def: &OpDef) {
        if self.text[at] == b'"'
            || !matches!(def.syntax, Syntax::Standard)
            || !def.properties.iter().all(Property::is_flag)
        {
            return;
        }
        let line = &self.text[at..];
        let end = memchr::memchr3(b':', b'{', b'\n', line).unwrap_or(0);
        if line[..end].ends_with(b"  ") && !line[..end].ends_with(b"   ") {
            self.loader.detector.suggests(Generation::Llvm24);
        }
    }

    /// A custom form has only the op's own properties outside its dictionary.
    pub(super) fn check_clauses(&self, at: usize, def: &OpDef, properties: Attr) -> Result<()> {
        let mut names = self.module.attr(properties).named_entries().map(|(name, _)| name);
        match names.find(|name| def.property(name).is_none()) {
            Some(name) if self.text[at] != b'"' => {
                Err(error_at(at, format_args!("custom op '{}' has no '{name}'", def.name)))
            }
            _ => Ok(()),
        }
    }
}
