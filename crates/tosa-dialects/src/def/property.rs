//! An op's inherent attributes: their kinds and their defaults.

use std::fmt::{self, Display};

use tosa_ir::{AffineMap, Attr, AttrData, AttrRef, Context, Generation, OpRef, Type};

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
    NoFlags(&'static FlagSet),
    /// An array of affine maps that each pick some of this many dimensions.
    Projections(usize, &'static [&'static [usize]]),
}

/// The cases of `#tosa.mnemonic<CASE>`. In another dialect, the mnemonic is the full name.
#[derive(Debug, PartialEq, Eq)]
pub struct EnumDef {
    pub mnemonic: &'static str,
    /// How LLVM's messages describe it.
    pub description: &'static str,
    pub cases: &'static [&'static str],
}

/// The flags of an attribute such as `#arith.fastmath<nnan,ninf>`.
#[derive(Debug, PartialEq, Eq)]
pub struct FlagSet {
    /// The full name.
    pub mnemonic: &'static str,
    /// How LLVM's messages describe it.
    pub description: &'static str,
    /// In the order in which they are printed, which is that of their bits.
    pub flags: &'static [&'static str],
    /// The word for all of them, if there is one.
    pub all: Option<&'static str>,
    pub separator: &'static str,
}

impl FlagSet {
    pub const NONE: &'static str = "none";

    /// Whether `word` may stand in the list.
    pub fn knows(&self, word: &str) -> bool {
        word == Self::NONE || Some(word) == self.all || self.flags.contains(&word)
    }

    /// The attribute that has what these words stand for.
    pub fn to_attr(&self, context: &Context, words: &[&str]) -> Attr {
        let has_all = self.all.is_some_and(|all| words.contains(&all));
        let set: Vec<_> =
            self.flags.iter().copied().filter(|flag| has_all || words.contains(flag)).collect();
        let text = match self.all {
            Some(all) if set.len() == self.flags.len() => all.into(),
            _ if set.is_empty() => Self::NONE.into(),
            _ => set.join(self.separator),
        };
        context.enum_attr(self.mnemonic, &text)
    }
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
    /// An integer of this type, which numbers a case. Only custom forms show the case's name.
    IntegerEnum(&'static EnumDef, Type),
    /// An array of cases. Custom forms write them as strings.
    EnumArray(&'static EnumDef),
    Flags(&'static FlagSet),
    AffineMaps,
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

/// Flags, of which none is set unless some are written.
pub const fn flags(name: &'static str, set: &'static FlagSet) -> Property {
    let presence = Presence::Filled(PropertyValue::NoFlags(set));
    Property { presence, ..required(name, PropertyKind::Flags(set)) }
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
        matches!(self.presence, Presence::Implied(PropertyValue::Bool(_)))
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
            Some(PropertyValue::NoFlags(set)) => {
                attr.as_enum() == Some((set.mnemonic, FlagSet::NONE))
            }
            Some(maps @ PropertyValue::Projections(..)) => {
                attr.id() == maps.to_attr(attr.context())
            }
            None => false,
        }
    }

    /// The value in `op`, if it has one.
    #[inline]
    pub fn of<'m>(&self, op: OpRef<'m>) -> Option<AttrRef<'m>> {
        op.attr(self.name)
    }

    /// The value in a verified `op`, if the property is an integer.
    pub(crate) fn integer(&self, op: OpRef<'_>) -> i64 {
        self.of(op).and_then(AttrRef::as_i64).unwrap_or_default()
    }

    /// The same for a dense array.
    #[inline]
    pub(crate) fn integers<'m>(&self, op: OpRef<'m>) -> &'m [i64] {
        self.of(op).and_then(AttrRef::as_integers).unwrap_or_default()
    }
}

impl PropertyValue {
    pub fn to_attr(self, context: &Context) -> Attr {
        match self {
            Self::Bool(value) => Attr::from_bool(value),
            Self::Enum(def, case) => context.enum_attr(def.mnemonic, case),
            Self::NoFlags(set) => set.to_attr(context, &[]),
            Self::Projections(dims, lists) => {
                let map = |list: &&[usize]| AffineMap::projection(dims, list.iter().copied());
                let maps = lists.iter().map(|list| context.affine_map_attr(map(list)));
                context.array_attr(&maps.collect::<Vec<_>>())
            }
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
            (Self::IntegerEnum(def, wanted), Data::Integer { ty, value }) => {
                *ty == wanted && (0..def.cases.len() as i128).contains(value)
            }
            (Self::EnumArray(def), Data::Array(items)) => {
                items.iter().all(|&item| Self::Enum(def).accepts(context.attr(item)))
            }
            (Self::Flags(set), _) => attr.as_enum().is_some_and(|(kind, _)| kind == set.mnemonic),
            (Self::AffineMaps, Data::Array(items)) => {
                items.iter().all(|&item| context.attr(item).as_affine_map().is_some())
            }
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
            Self::Enum(def) | Self::IntegerEnum(def, _) => def.description,
            Self::EnumArray(_) => "Iterator type should be an enum.",
            Self::Flags(set) => set.description,
            Self::AffineMaps => "AffineMap array attribute",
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
