//! The enums and flags of the dialects beside TOSA.

use tosa_dialects::{EnumDef, PropertyKind};
use tosa_ir::{Attr, AttrRef, Diagnostic};

use super::{Builder, Result, Span, pop};
use crate::errors::{error_at, quoted};

impl Builder<'_, '_> {
    pub fn push_case(&mut self, word: Span) {
        self.stacks.cases.push(word);
    }

    /// `#name<cases>`.
    pub fn dialect_enum(&mut self, name: Span, cases: u32) -> Result<Attr> {
        let kind = tosa_dialects::attribute_named(&self.text(name)[1..]);
        self.enum_value(kind.expect("the lexer has found this name"), cases)
    }

    /// The value of this kind that the last `count` words stand for.
    pub(super) fn enum_value(&mut self, kind: PropertyKind, count: u32) -> Result<Attr> {
        let spans: Vec<Span> = pop(&mut self.stacks.cases, count).collect();
        let names = spans.iter().map(|&span| self.name(span)).collect::<Result<Vec<_>>>()?;
        let words: Vec<&str> = names.iter().map(|name| &**name).collect();
        let (module, at) = (&self.module, spans[0].start);
        match kind {
            PropertyKind::Flags(set) => match words.iter().find(|word| !set.knows(word)) {
                None => Ok(set.to_attr(module, &words)),
                Some(word) => Err(not_among(at, set.mnemonic, set.flags, word)),
            },
            PropertyKind::IntegerEnum(def, ty) => {
                Ok(module.integer_attr(ty, position(def, at, &words.join(", "))? as i64))
            }
            PropertyKind::Enum(def) => {
                Ok(module.enum_attr(def.mnemonic, def.cases[position(def, at, &words.join(", "))?]))
            }
            _ => unreachable!("{kind:?} has no cases"),
        }
    }

    /// An array of cases, where it has strings in their place.
    pub(super) fn enum_array(&self, def: &EnumDef, at: usize, array: AttrRef<'_>) -> Result<Attr> {
        let Some(items) = array.as_array() else { return Ok(array.id()) };
        let case = |&item: &Attr| match self.module.attr(item).as_str() {
            Some(word) => {
                Ok(self.module.enum_attr(def.mnemonic, def.cases[position(def, at, word)?]))
            }
            None => Ok(item),
        };
        Ok(self.module.array_attr(&items.iter().map(case).collect::<Result<Vec<_>>>()?))
    }
}

fn position(def: &EnumDef, at: usize, word: &str) -> Result<usize> {
    let position = def.cases.iter().position(|&case| case == word);
    position.ok_or_else(|| not_among(at, def.mnemonic, def.cases, word))
}

fn not_among(at: usize, name: &str, cases: &[&str], word: &str) -> Diagnostic {
    let (cases, word) = (cases.join(", "), quoted(word.as_bytes()));
    error_at(at, format_args!("expected one of [{cases}] for {name}, got: {word}"))
}
