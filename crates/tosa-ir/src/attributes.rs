//! Attributes: what each holds, how to build one, and how to read one.

use smallvec::SmallVec;

use crate::context::interned_view;
use crate::{
    Attr, Blob, Context, Ident, LocationData, OpaqueText, Resource, Type, TypeData, TypeRef,
};

/// An entry of a dictionary or a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttr {
    pub name: Ident,
    pub value: Attr,
}

/// What an attribute holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrData {
    Unit,
    /// `value` is what the bits stand for in `ty`: never negative for `i1`, or `uiN` below 128 bits.
    Integer {
        ty: Type,
        value: i128,
    },
    Float {
        ty: Type,
        bits: u128,
    },
    String {
        bytes: SmallVec<[u8; 32]>,
        ty: Option<Type>,
    },
    Type(Type),
    Array(Box<[Attr]>),
    /// `array<i64: 1, 2>`. Floats are held as their bits. An element of more than 64 bits takes two
    /// values, the low half first.
    DenseArray {
        element: Type,
        values: Box<[i64]>,
    },
    /// Sorted by name.
    Dictionary(SmallVec<[NamedAttr; 4]>),
    /// `@outer::@inner`.
    Symbol(Box<[Ident]>),
    /// `dense<...>`: little-endian elements, each in whole bytes. A splat holds just one.
    Dense {
        ty: Type,
        data: Blob,
    },
    /// `dense<["a", "b"]>`, as string attributes. A splat holds just one.
    DenseStrings {
        ty: Type,
        strings: Box<[Attr]>,
    },
    /// `dense_resource<name>`.
    DenseResource {
        ty: Type,
        resource: Resource,
    },
    /// `sparse<indices, values>`, both dense.
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    Location(LocationData),
    /// `#tosa.nan_mode<IGNORE>`, where `kind` is `nan_mode`. Another dialect's `kind` is a full
    /// name, such as `arith.fastmath`, and the `case` of a set of flags is their list as it is printed.
    Enum {
        kind: Ident,
        case: Ident,
    },
    /// `#tosa.target_env<level = "8k", ...>`, where `kind` is `target_env`.
    Record {
        kind: Ident,
        fields: Box<[NamedAttr]>,
    },
    /// A bare word in a record, such as `pro_int`.
    Keyword(Ident),
    AffineMap(crate::AffineMap),
    /// `affine_set<...>`, as its whole text.
    AffineSet(Box<str>),
    /// `distinct[id]<referenced>`.
    Distinct {
        id: u64,
        referenced: Attr,
    },
    /// Any other attribute, as its whole text.
    Opaque {
        text: OpaqueText,
        ty: Option<Type>,
    },
}

impl Attr {
    pub const EMPTY_DICTIONARY: Attr = Attr::from_index(0);
    pub const UNIT: Attr = Attr::from_index(1);
    pub const FALSE: Attr = Attr::from_index(2);
    pub const TRUE: Attr = Attr::from_index(3);
    pub const UNKNOWN_LOCATION: Attr = Attr::from_index(4);

    /// `true` or `false`.
    pub fn from_bool(value: bool) -> Attr {
        if value { Attr::TRUE } else { Attr::FALSE }
    }
}

/// The attributes that every context interns first, in the order of the constants above.
pub(crate) fn well_known() -> [AttrData; 5] {
    [
        AttrData::Dictionary(SmallVec::new()),
        AttrData::Unit,
        AttrData::Integer { ty: Type::I1, value: 0 },
        AttrData::Integer { ty: Type::I1, value: 1 },
        AttrData::Location(LocationData::Unknown),
    ]
}

impl Context {
    /// An integer of type `ty`, wrapped to its width.
    pub fn integer_attr(&self, ty: Type, value: impl Into<i128>) -> Attr {
        let value = value.into();
        let value = self.ty(ty).integer_storage().map_or(value, |integer| integer.wrap(value));
        self.intern_attr(AttrData::Integer { ty, value })
    }

    /// The float of type `ty` that is nearest to `value`. A type that is no float gives an `f64`.
    pub fn float_attr(&self, ty: Type, value: f64) -> Attr {
        self.intern_attr(match self.ty(ty).as_float() {
            Some(format) => AttrData::Float { ty, bits: format.encode(value) },
            None => AttrData::Float { ty: Type::F64, bits: value.to_bits().into() },
        })
    }

    /// A string.
    pub fn string_attr(&self, text: impl AsRef<[u8]>) -> Attr {
        self.intern_attr(AttrData::String { bytes: SmallVec::from_slice(text.as_ref()), ty: None })
    }

    /// A type as an attribute.
    pub fn type_attr(&self, ty: Type) -> Attr {
        self.intern_attr(AttrData::Type(ty))
    }

    /// `[a, b]`.
    pub fn array_attr(&self, items: &[Attr]) -> Attr {
        self.intern_attr(AttrData::Array(items.into()))
    }

    /// `array<element: values>`, for an integer element type.
    pub fn dense_array_attr(&self, element: Type, values: &[i64]) -> Attr {
        self.intern_attr(AttrData::DenseArray { element, values: values.into() })
    }

    /// `@name`.
    pub fn symbol_attr(&self, name: &str) -> Attr {
        self.intern_attr(AttrData::Symbol([self.ident(name)].into()))
    }

    /// `#tosa.kind<case>`.
    pub fn enum_attr(&self, kind: &str, case: &str) -> Attr {
        self.intern_attr(AttrData::Enum { kind: self.ident(kind), case: self.ident(case) })
    }
}

/// An attribute and its context. It displays as MLIR spells it, with large data left out.
#[derive(Clone, Copy)]
pub struct AttrRef<'c> {
    pub(crate) context: &'c Context,
    pub(crate) id: Attr,
}

interned_view!(AttrRef, attr);

impl<'c> AttrRef<'c> {
    /// The handle.
    #[inline]
    pub fn id(self) -> Attr {
        self.id
    }

    /// What the attribute holds.
    #[inline]
    pub fn data(self) -> &'c AttrData {
        self.context.attrs.get(self.id.index())
    }

    /// The type that is written after the attribute's colon.
    pub fn ty(self) -> Option<TypeRef<'c>> {
        let ty = match *self.data() {
            AttrData::Integer { ty, .. }
            | AttrData::Float { ty, .. }
            | AttrData::Dense { ty, .. }
            | AttrData::DenseStrings { ty, .. }
            | AttrData::DenseResource { ty, .. }
            | AttrData::Sparse { ty, .. } => ty,
            AttrData::String { ty, .. } | AttrData::Opaque { ty, .. } => ty?,
            _ => return None,
        };
        Some(self.context.ty(ty))
    }

    /// An integer's value.
    #[inline]
    pub fn as_integer(self) -> Option<i128> {
        match *self.data() {
            AttrData::Integer { value, .. } => Some(value),
            _ => None,
        }
    }

    /// An integer's value, if it fits.
    #[inline]
    pub fn as_i64(self) -> Option<i64> {
        self.as_integer()?.try_into().ok()
    }

    /// `true` or `false`.
    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        match self.id {
            Attr::TRUE => Some(true),
            Attr::FALSE => Some(false),
            _ => None,
        }
    }

    /// A float's value.
    pub fn as_float(self) -> Option<f64> {
        match *self.data() {
            AttrData::Float { ty, bits } => Some(self.context.ty(ty).as_float()?.decode(bits)),
            _ => None,
        }
    }

    /// A string's bytes.
    pub fn as_bytes(self) -> Option<&'c [u8]> {
        match self.data() {
            AttrData::String { bytes, .. } => Some(bytes),
            _ => None,
        }
    }

    /// A string's text, if it is UTF-8.
    pub fn as_str(self) -> Option<&'c str> {
        str::from_utf8(self.as_bytes()?).ok()
    }

    /// The type that a type attribute holds.
    pub fn as_type(self) -> Option<TypeRef<'c>> {
        match *self.data() {
            AttrData::Type(ty) => Some(self.context.ty(ty)),
            _ => None,
        }
    }

    /// The items of `[a, b]`.
    pub fn as_array(self) -> Option<&'c [Attr]> {
        match self.data() {
            AttrData::Array(items) => Some(items),
            _ => None,
        }
    }

    /// The values of `array<iN: ...>`, for a width of up to 64 bits.
    #[inline]
    pub fn as_integers(self) -> Option<&'c [i64]> {
        match self.data() {
            AttrData::DenseArray { element, values } => {
                let ty = self.context.ty(*element).data();
                matches!(ty, TypeData::Integer(integer) if integer.width <= 64).then_some(values)
            }
            _ => None,
        }
    }

    /// The name in `@name`. A nested reference has none.
    pub fn as_symbol(self) -> Option<&'c str> {
        match self.data() {
            AttrData::Symbol(path) if path.len() == 1 => Some(self.context.text(path[0])),
            _ => None,
        }
    }

    /// The resource that a `dense_resource` names.
    pub fn as_resource(self) -> Option<Resource> {
        match *self.data() {
            AttrData::DenseResource { resource, .. } => Some(resource),
            _ => None,
        }
    }

    /// Whether this stands in for data that a printer left out. Two such need not be equal.
    #[inline]
    pub fn is_elided(self) -> bool {
        self.context.has_resources()
            && self.as_resource().is_some_and(|it| self.context.resource_name(it) == "__elided__")
    }

    /// An enum's kind and case, as in `("nan_mode", "IGNORE")`.
    pub fn as_enum(self) -> Option<(&'c str, &'c str)> {
        match *self.data() {
            AttrData::Enum { kind, case } => {
                Some((self.context.text(kind), self.context.text(case)))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the interner's own flag, an attribute then fills one cache line.
    #[test]
    fn attributes_stay_small() {
        assert_eq!(size_of::<AttrData>(), 48);
    }
}
