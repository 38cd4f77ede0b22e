//! An op's custom form as data.

use std::sync::OnceLock;

use tosa_ir::{OpName, Type};

use crate::def::Relation;
use crate::registry::{OP_COUNT, retired_of};
use crate::{OpDef, Property, Syntax, def_of};

/// What follows an op's name. An entry writes it as it is printed, with placeholders:
///
/// ```text
/// $tensor[$indices] attr-dict : type($tensor)
/// ```
///
/// | Notation | Stands for |
/// | --- | --- |
/// | `$name` | An operand or a list of them, a region, or a property as its kind spells it. |
/// | `type($name)` | The type of an operand or a result, or those of a list. |
/// | `type($condition?, $name)` | The same, after the type of `$condition` unless that is `i1`. |
/// | `results` | One result type, or several in parentheses. |
/// | `signature` | `(operand types) -> result types`. |
/// | `[$operands\|$property]` | `[%a, 4]`: integers, with an operand for each that is dynamic. |
/// | `symbol($name)` | A string property, written as `@name`. |
/// | `attr-dict` | `{...}`, with all that the format does not show. It is left out if empty. |
/// | `prop-dict` | `<...>`, with the properties that the format does not show. Likewise. |
/// | `inherent-dict` | `{...}`, with all the properties. It is always written. |
/// | `{...}` | A part that is left out if its first placeholder is empty, absent or the default. |
/// | anything else | That keyword or punctuation. |
///
/// A space is printed where the format has one, and after the name unless `(` follows. The space
/// before something that is left out goes with it. Operands come in the order of the entry. A type
/// that is not written must follow from the entry's constraints, traits and rules.
#[derive(Debug)]
pub struct Format {
    pub def: &'static OpDef,
    pub elements: Vec<Element>,
    /// Where each type that is not written comes from. A source comes before what depends on it.
    pub inferred: Vec<(Group, TypeSource)>,
    /// The properties that have a place of their own.
    pub shown: Vec<&'static Property>,
}

#[derive(Clone, Copy, Debug)]
pub struct Element {
    /// Whether a space comes before it.
    pub is_spaced: bool,
    pub directive: Directive,
}

/// One piece of a format. Numbers are places in the entry's lists.
#[derive(Clone, Copy, Debug)]
pub enum Directive {
    /// A keyword, punctuation, or nothing after a space that always stays.
    Literal(&'static str),
    Operands(usize),
    Region(usize),
    Property(&'static Property),
    Symbol(&'static Property),
    Mixed(usize, &'static Property),
    Types(Group),
    /// The operand whose type may come first, and the group whose type always does.
    TypesWithCondition(usize, Group),
    Results,
    Signature,
    Attributes,
    Properties,
    InherentDictionary,
    /// The next `len` elements may be left out. The one at `anchor` among them tells whether they are.
    Optional {
        len: usize,
        anchor: usize,
    },
}

/// An operand or a result of an entry, which may stand for a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Operands(usize),
    Results(usize),
}

/// Where a type comes from.
#[derive(Clone, Copy, Debug)]
pub enum TypeSource {
    Fixed(Type),
    Group(Group, Relation),
    Property(&'static Property),
    /// A result for each tensor in this operand.
    Tensors(usize),
}

/// Formats are compiled on first use, so that start-up pays for none.
static FORMATS: [OnceLock<Format>; OP_COUNT] = [const { OnceLock::new() }; OP_COUNT];

impl Format {
    /// The format of the op with this name, if it has one. A retired name has its successor's.
    #[inline]
    pub fn of(name: OpName) -> Option<&'static Self> {
        let Some(def) = def_of(name) else {
            return Self::of(retired_of(name)?.successor.op_name());
        };
        let Syntax::Format(text) = def.syntax else { return None };
        Some(FORMATS[name.index()].get_or_init(|| super::notation::compile(def, text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_compiles() {
        for def in crate::OPS {
            let has_format = matches!(def.syntax, Syntax::Format(_));
            assert_eq!(Format::of(def.op_name()).is_some(), has_format, "{def:?}");
        }
    }
}
