//! Everything that a module interns: names, types, attributes and resources.

use crate::interner::Interner;
use crate::resource::ResourceEntry;
use crate::type_entry::TypeEntry;
use crate::{Attr, AttrData, AttrRef, Ident, OpName, Source, TargetVersion, Type, TypeRef};

/// The interned parts of a module. Interning needs only a shared reference.
#[derive(Clone)]
pub struct Context {
    source: Source,
    registered_ops: &'static [&'static str],
    unregistered_ops: Interner<Box<str>>,
    idents: Interner<Box<str>>,
    pub(crate) types: Interner<TypeEntry>,
    pub(crate) attrs: Interner<AttrData>,
    uncommon_attrs: boxcar::Vec<Attr>,
    pub(crate) resources: Interner<ResourceEntry>,
    pub(crate) fuses_locations: bool,
    pub(crate) target_version: TargetVersion,
    pub(crate) has_loose_windows: bool,
}

impl Context {
    pub(crate) fn new(source: Source, registered_ops: &'static [&'static str]) -> Self {
        let context = Self {
            source,
            registered_ops,
            unregistered_ops: Interner::new(),
            idents: Interner::new(),
            types: Interner::new(),
            attrs: Interner::new(),
            uncommon_attrs: boxcar::Vec::new(),
            resources: Interner::new(),
            fuses_locations: true,
            target_version: TargetVersion::DEFAULT,
            has_loose_windows: false,
        };
        for data in crate::types::well_known() {
            context.intern_type(data);
        }
        for data in crate::attributes::well_known() {
            context.intern_attr(data);
        }
        context
    }

    /// The text that the module was read from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Who will read the module's text: at first, whoever reads the text that it came from.
    #[inline]
    pub fn target_version(&self) -> TargetVersion {
        self.target_version
    }

    /// Whether some windows are from before TOSA 1.0, which let them stop short of their input's end,
    /// and have inputs whose sizes may yet become known.
    pub fn has_loose_windows(&self) -> bool {
        self.has_loose_windows
    }

    /// Interns a name.
    pub fn ident(&self, text: &str) -> Ident {
        Ident::from_index(self.idents.intern_text(text))
    }

    /// The text of an interned name.
    #[inline]
    pub fn text(&self, ident: Ident) -> &str {
        self.idents.get(ident.index())
    }

    /// Interns an op's name. This searches the op table, which knows its own names at once.
    pub fn op_name(&self, text: &str) -> OpName {
        let registered = self.registered_ops.iter().position(|name| *name == text);
        OpName::from_index(
            registered.unwrap_or_else(|| {
                self.registered_ops.len() + self.unregistered_ops.intern_text(text)
            }),
        )
    }

    /// The text of an op's name, with its dialect.
    #[inline]
    pub fn op_name_text(&self, name: OpName) -> &str {
        match self.registered_ops.get(name.index()) {
            Some(text) => text,
            None => self.unregistered_ops.get(name.index() - self.registered_ops.len()),
        }
    }

    /// Interns an attribute. Dictionaries, integers and dense elements have a normal form, which
    /// their own constructors establish.
    pub fn intern_attr(&self, data: AttrData) -> Attr {
        let make = |data| {
            if self.is_uncommon(&data) {
                self.uncommon_attrs.push(Attr::from_index(self.attrs.len()));
            }
            data
        };
        // Most dictionaries are those of constants, and come right after their data.
        let part = match &data {
            AttrData::Dictionary(entries) if entries.len() == 1 => Some(entries[0].value.index()),
            _ => None,
        };
        Attr::from_index(self.attrs.intern_behind(part, data, AttrData::eq, make))
    }

    /// Says that the data of about `count` constants is to come.
    pub fn expect_constants(&self, count: usize) {
        self.attrs.reserve(count);
    }

    fn is_uncommon(&self, data: &AttrData) -> bool {
        use AttrData::*;
        let is_location = |attr: &Attr| matches!(self.attr(*attr).data(), Location(_));
        match data {
            Dictionary(entries) => entries.iter().any(|entry| is_location(&entry.value)),
            Array(items) => items.iter().any(is_location),
            Opaque { text, .. } => !text.references().is_empty(),
            DenseResource { .. } | Record { .. } | Keyword(_) | Distinct { .. } => true,
            AffineMap(_) | AffineSet(_) | Symbol(_) => true,
            _ => false,
        }
    }

    /// The attributes that most modules lack: resources, records and their keywords, affine maps,
    /// references to symbols, distinct attributes, lists that hold a location, and opaque ones that name
    /// something. Some may no longer be in use.
    pub fn uncommon_attrs(&self) -> impl Iterator<Item = AttrRef<'_>> {
        self.uncommon_attrs.iter().map(|(_, &attr)| self.attr(attr))
    }

    /// Every attribute that has been interned.
    pub fn all_attrs(&self) -> impl Iterator<Item = AttrRef<'_>> {
        (0..self.attrs.len()).map(|index| self.attr(Attr::from_index(index)))
    }

    /// Every type that has been interned.
    pub fn all_types(&self) -> impl Iterator<Item = TypeRef<'_>> {
        (0..self.types.len()).map(|index| self.ty(Type::from_index(index)))
    }

    /// A view of a type.
    #[inline]
    pub fn ty(&self, id: Type) -> TypeRef<'_> {
        TypeRef { context: self, entry: self.types.get(id.index()) }
    }

    /// A view of an attribute.
    #[inline]
    pub fn attr(&self, id: Attr) -> AttrRef<'_> {
        AttrRef { context: self, id }
    }

    /// One more than the largest index of a type.
    pub fn type_capacity(&self) -> usize {
        self.types.len()
    }

    /// One more than the largest index of an attribute.
    pub fn attr_capacity(&self) -> usize {
        self.attrs.len()
    }
}

/// Gives a view of an interned entity its identity and its spelling.
macro_rules! interned_view {
    ($view:ident, $spell:ident) => {
        impl<'c> $view<'c> {
            /// The context that interned it.
            #[inline]
            pub fn context(self) -> &'c Context {
                self.context
            }
        }

        impl PartialEq for $view<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.id() == other.id()
            }
        }

        impl Eq for $view<'_> {}

        impl std::fmt::Display for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let mut text = Vec::new();
                let options = crate::spelling::Options::FOR_MESSAGES;
                crate::spelling::Speller::new(self.context, &options, &mut text).$spell(self.id());
                f.write_str(&String::from_utf8_lossy(&text))
            }
        }

        impl std::fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}
pub(crate) use interned_view;
