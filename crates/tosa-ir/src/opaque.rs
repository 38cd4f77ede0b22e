//! The text of a type or an attribute whose dialect is unknown.

use crate::{Attr, Resource};

/// Text that is passed through, and what it names outside itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpaqueText {
    text: Box<str>,
    references: Box<[Reference]>,
}

/// Something that opaque text names, and which must mean the same in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    /// The value of an alias, which is written at this offset in place of its name. A type's alias
    /// holds a type attribute.
    Alias { at: usize, value: Attr },
    /// The same inside `loc(...)`, where a location has no `loc` of its own.
    NestedLocation { at: usize, value: Attr },
    /// The blob of a `dense_resource` in the text.
    Resource(Resource),
    /// An `@name` in the text.
    Symbol(Attr),
    /// A `#name` or `!name` at these offsets that is no alias, and which the output must not make one.
    Undefined { start: usize, end: usize },
}

impl OpaqueText {
    /// The `references` are in the order of the text, which lacks the names of the aliases.
    pub fn new(text: String, references: Vec<Reference>) -> Self {
        Self { text: text.into(), references: references.into() }
    }

    /// The text, without the values of its aliases.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn references(&self) -> &[Reference] {
        &self.references
    }
}

/// Text that names nothing.
impl From<&str> for OpaqueText {
    fn from(text: &str) -> Self {
        Self { text: text.into(), references: Box::default() }
    }
}
