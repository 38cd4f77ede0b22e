//! `#name = ...` and `!name = ...`.
//!
//! An alias can stand for far more than its own text, so its depth and size are counted against the
//! limits as if it were written out.

use tosa_dialects::Loader;
use tosa_ir::{Attr, AttrData, Diagnostic, Type};

use super::alias_table::AliasTable;
use super::{Builder, Result, Span};
use crate::errors::{error_at, quoted};
use crate::limits::{MAX_ALIAS_BYTES, MAX_TOTAL_ALIAS_BYTES};

#[derive(Clone, Copy)]
struct Alias {
    /// A type's alias holds a type attribute.
    value: Attr,
    depth: u16,
    bytes: usize,
    is_location: bool,
    /// Whether a fragment has read it from the head of the text.
    is_in_head: bool,
}

pub(super) struct Aliases<'s> {
    defined: AliasTable<'s, Alias>,
    /// The names in opaque text that were no aliases, and where each first stood.
    undefined: foldhash::HashMap<&'s [u8], usize>,
    pub(super) is_in_head: bool,
    text_len: usize,
    /// What the aliases in the current definition stand for.
    bytes_in_definition: usize,
    total_bytes: usize,
}

impl Aliases<'_> {
    pub(super) fn new(text_len: usize) -> Self {
        Self {
            defined: AliasTable::new(text_len),
            undefined: Default::default(),
            is_in_head: false,
            text_len,
            bytes_in_definition: 0,
            total_bytes: 0,
        }
    }

    fn max_total_bytes(&self) -> usize {
        MAX_TOTAL_ALIAS_BYTES + 100 * self.text_len
    }
}

impl<'s> Builder<'s, '_> {
    pub fn start_alias(&mut self, name: Span) -> Span {
        self.aliases.bytes_in_definition = 0;
        self.feedback.nesting.take_deepest();
        name
    }

    pub fn define_alias(&mut self, name: Span, value: Attr, end: usize) -> Result<()> {
        let (text, nested) = (self.text(name), self.aliases.bytes_in_definition);
        if let Some(&at) = self.aliases.undefined.get(text) {
            let name = quoted(text);
            return Err(error_at(at, format_args!("alias '{name}' is used before its definition")));
        }
        let bytes = end - name.end + nested;
        if bytes > MAX_ALIAS_BYTES + 4 * self.aliases.text_len {
            return Err(too_large(name));
        }
        let alias = Alias {
            value,
            depth: self.feedback.nesting.take_deepest() as u16,
            bytes,
            is_in_head: self.aliases.is_in_head,
            is_location: matches!(self.module.attr(value).data(), AttrData::Location(_)),
        };
        if self.aliases.defined.insert(self.aliases.defined.key(text), alias).is_some() {
            let kind = if text[0] == b'#' { "attribute" } else { "type" };
            let id = quoted(&text[1..]);
            return Err(error_at(
                name.start,
                format_args!("redefinition of {kind} alias id '{id}'"),
            ));
        }
        Ok(())
    }

    /// The value and the depth of the alias `name`, if the text has defined that and no op. What the
    /// text has shown of its generation goes to `loader`.
    pub(crate) fn into_alias(self, name: &'s [u8], loader: &mut Loader) -> Option<(Attr, u32)> {
        let alias = self.aliases.defined.get(self.aliases.defined.key(name))?;
        if self.module.body().first_op().is_some() {
            return None;
        }
        loader.detector.join_spellings(&self.loader.detector);
        Some((alias.value, alias.depth.into()))
    }

    /// Takes over the aliases of the fragment at `at`. It has read those at the head of the text too.
    pub(super) fn join_aliases(&mut self, later: Aliases<'s>, at: usize) -> Result<()> {
        let aliases = &mut self.aliases;
        aliases.total_bytes += later.total_bytes;
        let is_sound = aliases.total_bytes <= aliases.max_total_bytes()
            && aliases
                .undefined
                .keys()
                .all(|name| later.defined.get(later.defined.key(name)).is_none())
            && later.defined.entries().all(|(key, alias)| {
                match aliases.defined.insert(key, alias) {
                    Some(own) => alias.is_in_head && own.value == alias.value,
                    None => !alias.is_in_head && self.scopes.len() == 1,
                }
            });
        if is_sound { Ok(()) } else { Err(error_at(at, "these aliases cannot be read apart")) }
    }

    pub fn attr_alias(&mut self, name: Span) -> Result<Attr> {
        self.use_alias(name)?.map(|alias| alias.value).ok_or_else(|| self.undefined(name))
    }

    /// The value of what may be an alias in the text of an unknown dialect. If none has that name, it
    /// may mean something else there.
    pub(super) fn embedded_alias(&mut self, name: Span) -> Result<Option<Attr>> {
        let alias = self.use_alias(name)?;
        if alias.is_none() {
            self.needs_earlier_text.set(true);
            self.last_unrepeatable.set(Some(name.start));
            self.aliases.undefined.entry(self.text(name)).or_insert(name.start);
        }
        Ok(alias.map(|alias| alias.value))
    }

    pub fn location_alias(&mut self, name: Span) -> Result<Attr> {
        self.defined_location(name)?.ok_or_else(|| self.undefined(name))
    }

    /// The location that an alias stands for, if it has been defined yet.
    pub(super) fn defined_location(&mut self, name: Span) -> Result<Option<Attr>> {
        match self.use_alias(name)? {
            Some(Alias { is_location: false, value, .. }) => {
                let found = self.module.attr(value).to_string();
                let found = quoted(found.as_bytes());
                Err(error_at(name.start, format_args!("expected location, but found '{found}'")))
            }
            alias => Ok(alias.map(|alias| alias.value)),
        }
    }

    fn undefined(&self, name: Span) -> Diagnostic {
        let id = quoted(&self.text(name)[1..]);
        error_at(name.start, format_args!("undefined symbol alias id '{id}'"))
    }

    /// Counts a use against the limits, if the alias is defined.
    fn use_alias(&mut self, name: Span) -> Result<Option<Alias>> {
        let text = self.text(name);
        let aliases = &mut self.aliases;
        let Some(alias) = aliases.defined.get(aliases.defined.key(text)) else { return Ok(None) };
        // The lexer is a token ahead, and may have closed the bracket that the alias is in.
        self.feedback.nesting.reach(u32::from(alias.depth) + 1, name.start)?;
        aliases.bytes_in_definition = aliases.bytes_in_definition.saturating_add(alias.bytes);
        self.last_unrepeatable.set(Some(name.start));
        // Locations are printed through aliases again, so their uses cost nothing.
        if !alias.is_location {
            aliases.total_bytes += alias.bytes;
            if aliases.total_bytes > aliases.max_total_bytes() {
                return Err(too_large(name));
            }
        }
        Ok(Some(alias))
    }

    pub fn type_alias(&mut self, name: Span) -> Result<Type> {
        let attr = self.attr_alias(name)?;
        Ok(self.module.attr(attr).as_type().expect("a type's alias holds a type").id())
    }
}

fn too_large(name: Span) -> Diagnostic {
    error_at(name.start, "aliases expand past the limit on their size")
}
