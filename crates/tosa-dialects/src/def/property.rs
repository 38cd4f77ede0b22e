//! An op's inherent attributes: their kinds and their defaults.

use std::fmt::{self, Display};

use tosa_ir::{Attr, AttrData, AttrRef, Context, Generation, Type};

/// An inherent attribute in an op's entry.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    pub name: &'static str,
    pub kind: PropertyKind,
    pub presence: Presence,
    /// The first generation in which the op has a property of this name.
    pub since: Generation,
    /// What it was called before that.
    pub earlier_name: Option<&'static str>,
}

/// What it means for a property to be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Required,
    Optional,
    /// The op is given this value when it is created, so the generic form shows it.
    Filled(PropertyValue),
    /// The property stays absent, and reads as this value.
    Implied(PropertyValue),
}

/// A property's default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyValue {
    Bool(bool),
    Enum(&'static EnumDef, &'static str),
}

/// The cases of `#tosa.mnemonic<CASE>`.
#[derive(Debug, PartialEq, Eq)]
pub struct EnumDef {
    pub mnemonic: &'static str,
    /// How LLVM's messages describe it.
    pub description: &'static str,
    pub cases: &'static [&'static str],
}

/// A set of attributes. It displays as LLVM describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyKind {
    Any,
    Unit,
    Bool,
    I32,
    I64,
    /// An integer or a float of any type.
    Number,
    String,
    /// `@name`.
    Symbol,
    Enum(&'static EnumDef),
    Type,
    FunctionType,
    /// A type that TOSA accumulates in.
    Accumulator,
    /// `array<i32: ...>`.
    I32Array,
    /// `array<i64: ...>` of this length.
    I64Array(usize),
    /// `array<i64: ...>` of any length.
    I64List,
    /// `[[0, 1], [2]]`.
    IndexLists,
    DictionaryArray,
    /// The data of a constant tensor, however it is spelled.
    Elements,
    /// `dense<...>` of `index`.
    IndexElements,
    /// Any attribute that has a type.
    Typed,
}

pub const fn required(name: &'static str, kind: PropertyKind) -> Property {
    Property {
        name,
        kind,
        presence: Presence::Required,
        since: Generation::OLDEST,
        earlier_name: None,
    }
}

pub const fn optional(name: &'static str, kind: PropertyKind) -> Property {
    Property { presence: Presence::Optional, ..required(name, kind) }
}

/// A boolean that is false unless it is written.
pub const fn flag(name: &'static str) -> Property {
    Property {
        presence: Presence::Implied(PropertyValue::Bool(false)),
        ..required(name, PropertyKind::Bool)
    }
}

impl Property {
    pub const fn of_kind(self, kind: PropertyKind) -> Self {
        Self { kind, ..self }
    }

    pub const fn since(self, since: Generation) -> Self {
        Self { since, ..self }
    }

    pub const fn renamed(self, since: Generation, from: &'static str) -> Self {
        Self { since, earlier_name: Some(from), ..self }
    }

    /// Whether it is a boolean that stays absent unless it is written.
    pub fn is_flag(&self) -> bool {
        matches!(self.presence, Presence::Implied(_))
    }

    /// The value that the property has if it is not written.
    pub fn default(&self) -> Option<PropertyValue> {
        match self.presence {
            Presence::Filled(value) | Presence::Implied(value) => Some(value),
            Presence::Required | Presence::Optional => None,
        }
    }

    /// Whether `attr` is the default, which custom forms leave out.
    pub fn is_default(&self, attr: AttrRef<'_>) -> bool {
        match self.default() {
            Some(PropertyValue::Bool(value)) => attr.as_bool() == Some(value),
            Some(PropertyValue::Enum(def, case)) => attr.as_enum() == Some((def.mnemonic, case)),
            None => false,
        }
    }
}

impl PropertyValue {
    pub fn to_attr(self, context: &Context) -> Attr {
        match self {
            Self::Bool(value) => Attr::from_bool(value),
            Self::Enum(def, case) => context.enum_attr(def.mnemonic, case),
        }
    }
}

impl PropertyKind {
    pub fn accepts(self, attr: AttrRef<'_>) -> bool {
        use AttrData as Data;
        let context = attr.context();
        match (self, attr.data()) {
            (Self::Any, _)
            | (Self::Unit, Data::Unit)
            | (Self::Number, Data::Integer { .. } | Data::Float { .. })
            | (Self::String, Data::String { .. })
            | (Self::Type, Data::Type(_))
            | (Self::Elements, Data::Dense { .. } | Data::DenseResource { .. })
            | (Self::Elements, Data::DenseStrings { .. } | Data::Sparse { .. })
            | (Self::Typed, Data::String { .. }) => true,
            (Self::Typed, _) => attr.ty().is_some(),
            (Self::Bool, _) => attr.as_bool().is_some(),
            (Self::I32, Data::Integer { ty, .. }) => *ty == Type::I32,
            (Self::I64, Data::Integer { ty, .. }) => *ty == Type::I64,
            (Self::Symbol, _) => attr.as_symbol().is_some(),
            (Self::Enum(def), _) => attr
                .as_enum()
                .is_some_and(|(kind, case)| kind == def.mnemonic && def.cases.contains(&case)),
            (Self::FunctionType, Data::Type(ty)) => context.ty(*ty).as_function().is_some(),
            (Self::Accumulator, Data::Type(ty)) => matches!(
                *ty,
                Type::I32 | Type::I48 | Type::I64 | Type::F16 | Type::F32 | Type::BF16
            ),
            (Self::I32Array, Data::DenseArray { element, .. }) => *element == Type::I32,
            (Self::I64Array(len), Data::DenseArray { element, values }) => {
                *element == Type::I64 && values.len() == len
            }
            (Self::I64List, Data::DenseArray { element, .. }) => *element == Type::I64,
            (Self::IndexLists, Data::Array(lists)) => lists.iter().all(|&list| {
                let is_index = |&item: &Attr| Self::I64.accepts(context.attr(item));
                context.attr(list).as_array().is_some_and(|items| items.iter().all(is_index))
            }),
            (Self::DictionaryArray, Data::Array(items)) => {
                items.iter().all(|&item| matches!(context.attr(item).data(), Data::Dictionary(_)))
            }
            (Self::IndexElements, Data::Dense { ty, .. }) => {
                context.ty(*ty).element().id() == Type::INDEX
            }
            _ => false,
        }
    }
}

impl Display for PropertyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "any attribute",
            Self::Unit => "unit attribute",
            Self::Bool => "bool attribute",
            Self::I32 => "32-bit signless integer attribute",
            Self::I64 => "64-bit signless integer attribute",
            Self::Number => "arbitrary integer attribute or arbitrary float attribute",
            Self::String => "string attribute",
            Self::Symbol => "flat symbol reference attribute",
            Self::Enum(def) => def.description,
            Self::Type => "any type attribute",
            Self::FunctionType => "type attribute of function type",
            Self::Accumulator => {
                "type attribute of 32-bit signless integer or 48-bit signless integer or 64-bit \
                 signless integer or 16-bit float or 32-bit float or bfloat16 type"
            }
            Self::I32Array => "i32 dense array attribute",
            Self::I64Array(len) => {
                return write!(f, "i64 dense array attribute with exactly {len} elements");
            }
            Self::I64List => "i64 dense array attribute",
            Self::IndexLists => "Array of 64-bit integer array attributes",
            Self::DictionaryArray => "Array of dictionary attributes",
            Self::Elements => "constant vector/tensor attribute",
            Self::IndexElements => "index elements attribute",
            Self::Typed => "TypedAttr instance",
        })
    }
}
