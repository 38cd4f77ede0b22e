//! Typed pass options.
//!
//! A pass declares each option as a constant, lists its [`spec`](PassOption::spec)
//! in its table entry, and reads it with [`PassContext::option`](super::PassContext::option).

use std::fmt;
use std::marker::PhantomData;

/// An option whose value is read as a `T`.
#[derive(Clone, Copy, Debug)]
pub struct PassOption<T> {
    pub spec: OptionSpec,
    value: PhantomData<fn() -> T>,
}

/// An option as the pass table lists it.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub help: &'static str,
}

/// The values that an option takes, and its default.
#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Flag(bool),
    Integer(i64),
    /// One of `choices`, or any text if there are none.
    Text {
        default: &'static str,
        choices: &'static [&'static str],
    },
    /// Comma-separated items, none by default. Each is one of `choices`, if there are any.
    List {
        choices: &'static [&'static str],
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Flag(bool),
    Integer(i64),
    Text(String),
    List(Vec<String>),
}

impl<T> PassOption<T> {
    const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        let spec = OptionSpec { name, kind, help };
        PassOption { spec, value: PhantomData }
    }
}

impl PassOption<bool> {
    pub const fn flag(name: &'static str, default: bool, help: &'static str) -> Self {
        Self::new(name, OptionKind::Flag(default), help)
    }
}

impl PassOption<i64> {
    pub const fn integer(name: &'static str, default: i64, help: &'static str) -> Self {
        Self::new(name, OptionKind::Integer(default), help)
    }
}

impl PassOption<String> {
    /// One of `choices`, or any text if there are none.
    pub const fn text(
        name: &'static str,
        default: &'static str,
        choices: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self::new(name, OptionKind::Text { default, choices }, help)
    }

    /// The same option, which is empty unless it is given.
    pub const fn without_default(self) -> Self {
        let OptionKind::Text { choices, .. } = self.spec.kind else { unreachable!() };
        Self::text(self.spec.name, "", choices, self.spec.help)
    }
}

impl PassOption<Vec<String>> {
    /// Items from `choices`, or any items if there are none.
    pub const fn list(
        name: &'static str,
        choices: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self::new(name, OptionKind::List { choices }, help)
    }
}

/// A Rust type that the value of an option is read as.
pub trait OptionType: Sized {
    fn from_value(value: &OptionValue) -> Option<Self>;
}

macro_rules! option_types {
    ($($variant:ident: $type:ty),*) => {$(
        impl OptionType for $type {
            fn from_value(value: &OptionValue) -> Option<Self> {
                match value {
                    OptionValue::$variant(value) => Some(value.to_owned()),
                    _ => None,
                }
            }
        }
    )*};
}
option_types!(Flag: bool, Integer: i64, Text: String, List: Vec<String>);

impl OptionKind {
    pub fn default_value(self) -> OptionValue {
        match self {
            OptionKind::Flag(default) => OptionValue::Flag(default),
            OptionKind::Integer(default) => OptionValue::Integer(default),
            OptionKind::Text { default, .. } => OptionValue::Text(default.to_owned()),
            OptionKind::List { .. } => OptionValue::List(Vec::new()),
        }
    }

    /// Reads `text`, which is empty where the option was only named.
    pub(super) fn parse(self, text: &str) -> Option<OptionValue> {
        let choose = |text: &str, choices: &[&str]| {
            (choices.is_empty() || choices.contains(&text)).then(|| text.to_owned())
        };
        match self {
            OptionKind::Flag(_) => match text {
                "" | "1" | "true" | "True" | "TRUE" => Some(OptionValue::Flag(true)),
                "0" | "false" | "False" | "FALSE" => Some(OptionValue::Flag(false)),
                _ => None,
            },
            OptionKind::Integer(_) => text.parse().ok().map(OptionValue::Integer),
            OptionKind::Text { choices, .. } => choose(text, choices).map(OptionValue::Text),
            OptionKind::List { choices } => super::syntax::list_items(text)
                .map(|item| choose(item, choices))
                .collect::<Option<_>>()
                .map(OptionValue::List),
        }
    }
}

/// Says what the option takes, to follow "expected".
impl fmt::Display for OptionKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionKind::Flag(_) => f.write_str("true or false"),
            OptionKind::Integer(_) => f.write_str("an integer"),
            OptionKind::Text { choices: [], .. } => f.write_str("text"),
            OptionKind::Text { choices, .. } => write!(f, "one of {}", choices.join(", ")),
            OptionKind::List { choices: [] } => f.write_str("a list"),
            OptionKind::List { choices } => write!(f, "a list of {}", choices.join(", ")),
        }
    }
}

/// Spells the value as a pipeline does.
impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OptionValue::Flag(value) => write!(f, "{value}"),
            OptionValue::Integer(value) => write!(f, "{value}"),
            OptionValue::Text(text) if text.contains([' ', '{']) => write!(f, "{{{text}}}"),
            OptionValue::Text(text) => f.write_str(text),
            OptionValue::List(items) if items.is_empty() => Ok(()),
            OptionValue::List(items) => write!(f, "{{{}}}", items.join(",")),
        }
    }
}
