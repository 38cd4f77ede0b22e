//! The types that a view gives its properties. Each says how the property is declared, read and
//! written.

use std::marker::PhantomData;

use tosa_ir::{Attr, AttrRef, Context, Type, TypeRef};

use crate::def::property::{flag, required};
use crate::{EnumDef, Presence, Property, PropertyKind as Kind};

pub trait PropertyType {
    /// All of the property but its name.
    const DECLARATION: Property;

    /// What the property reads as.
    type Value<'m>;

    /// What it is written from.
    type Argument<'a>;

    /// The value of `attr`. Numbers, arrays and enums may be unverified, as shape functions read
    /// them, and are then zero, empty or the first case.
    fn read(attr: Option<AttrRef<'_>>) -> Self::Value<'_>;

    /// The attribute for `value`, unless it is left out.
    fn write(context: &Context, value: Self::Argument<'_>) -> Option<Attr>;
}

const VERIFIED: &str = "the verifier has checked the property";

impl PropertyType for bool {
    const DECLARATION: Property = required("", Kind::Bool);
    type Value<'m> = bool;
    type Argument<'a> = bool;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> bool {
        attr.and_then(AttrRef::as_bool) == Some(true)
    }

    fn write(_: &Context, value: bool) -> Option<Attr> {
        Some(Attr::from_bool(value))
    }
}

/// A boolean that is false unless it is written.
pub enum Flag {}

impl PropertyType for Flag {
    const DECLARATION: Property = flag("");
    type Value<'m> = bool;
    type Argument<'a> = bool;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> bool {
        bool::read(attr)
    }

    fn write(_: &Context, value: bool) -> Option<Attr> {
        value.then_some(Attr::TRUE)
    }
}

/// An `i32`, such as `axis`. It reads as `i64`, like sizes.
pub enum Int32 {}

impl PropertyType for Int32 {
    const DECLARATION: Property = required("", Kind::I32);
    type Value<'m> = i64;
    type Argument<'a> = i64;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> i64 {
        attr.and_then(AttrRef::as_i64).unwrap_or(0)
    }

    fn write(context: &Context, value: i64) -> Option<Attr> {
        Some(context.integer_attr(Type::I32, value))
    }
}

/// `array<i64: ...>` of this length.
pub enum Array<const LEN: usize> {}

impl<const LEN: usize> PropertyType for Array<LEN> {
    const DECLARATION: Property = required("", Kind::I64Array(LEN));
    type Value<'m> = &'m [i64];
    type Argument<'a> = &'a [i64];

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> &[i64] {
        Int32Array::read(attr)
    }

    fn write(context: &Context, values: &[i64]) -> Option<Attr> {
        Some(context.dense_array_attr(Type::I64, values))
    }
}

/// `array<i32: ...>`.
pub enum Int32Array {}

impl PropertyType for Int32Array {
    const DECLARATION: Property = required("", Kind::I32Array);
    type Value<'m> = &'m [i64];
    type Argument<'a> = &'a [i64];

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> &[i64] {
        attr.and_then(AttrRef::as_integers).unwrap_or_default()
    }

    fn write(context: &Context, values: &[i64]) -> Option<Attr> {
        Some(context.dense_array_attr(Type::I32, values))
    }
}

/// A type. The view may narrow its kind with [`Property::of_kind`].
pub enum TypeValue {}

impl PropertyType for TypeValue {
    const DECLARATION: Property = required("", Kind::Type);
    type Value<'m> = TypeRef<'m>;
    type Argument<'a> = Type;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> TypeRef<'_> {
        attr.and_then(AttrRef::as_type).expect(VERIFIED)
    }

    fn write(context: &Context, ty: Type) -> Option<Attr> {
        Some(context.type_attr(ty))
    }
}

/// An attribute as it is. The view may narrow its kind with [`Property::of_kind`].
pub enum Attribute {}

impl PropertyType for Attribute {
    const DECLARATION: Property = required("", Kind::Any);
    type Value<'m> = AttrRef<'m>;
    type Argument<'a> = Attr;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> AttrRef<'_> {
        attr.expect(VERIFIED)
    }

    fn write(_: &Context, attr: Attr) -> Option<Attr> {
        Some(attr)
    }
}

/// A property that may be absent.
pub struct Optional<T>(PhantomData<T>);

impl<T: PropertyType> PropertyType for Optional<T> {
    const DECLARATION: Property = Property { presence: Presence::Optional, ..T::DECLARATION };
    type Value<'m> = Option<T::Value<'m>>;
    type Argument<'a> = Option<T::Argument<'a>>;

    fn read(attr: Option<AttrRef<'_>>) -> Option<T::Value<'_>> {
        Some(T::read(Some(attr?)))
    }

    fn write(context: &Context, value: Self::Argument<'_>) -> Option<Attr> {
        T::write(context, value?)
    }
}

/// A Rust enum that stands for the cases of an [`EnumDef`].
pub trait Enum: Copy + PartialEq + 'static {
    const DEF: &'static EnumDef;

    /// A variant for each case, in their order.
    const VARIANTS: &'static [Self];

    /// Whether an op that is created without the property gets the first case.
    const HAS_DEFAULT: bool = false;

    /// How the case is spelled.
    fn case(self) -> &'static str {
        let number = Self::VARIANTS.iter().position(|&variant| variant == self);
        Self::DEF.cases[number.expect("every variant is listed")]
    }
}

impl<E: Enum> PropertyType for E {
    const DECLARATION: Property = {
        let property = required("", Kind::Enum(E::DEF));
        let default = Presence::Filled(crate::PropertyValue::Enum(E::DEF, E::DEF.cases[0]));
        if E::HAS_DEFAULT { Property { presence: default, ..property } } else { property }
    };
    type Value<'m> = E;
    type Argument<'a> = E;

    #[inline]
    fn read(attr: Option<AttrRef<'_>>) -> E {
        let case = attr.and_then(AttrRef::as_enum).map(|(_, case)| case);
        E::VARIANTS[E::DEF.cases.iter().position(|&known| Some(known) == case).unwrap_or(0)]
    }

    fn write(context: &Context, value: E) -> Option<Attr> {
        Some(context.enum_attr(E::DEF.mnemonic, value.case()))
    }
}
