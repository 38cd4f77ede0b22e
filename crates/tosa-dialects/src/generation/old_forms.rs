//! Telling that an op is written as it was before TOSA 1.0.

use tosa_ir::{AttrRef, OpRef, Type};

use crate::def::constraint::suits;
use crate::registry::retired_of;
use crate::{OpDef, OpExt, Presence, Property, PropertyKind, Trait};

/// What gives away the old form of an op.
#[derive(Clone, Copy)]
pub(crate) enum Sign {
    /// It has this many operands.
    Operands(usize),
    /// It has an attribute of this name.
    Attribute(&'static str),
    /// This test, or else the old ops around it. The step leaves a valid op as it is.
    Other(fn(OpRef<'_>) -> bool),
    /// Any of these.
    Any(&'static [Sign]),
}

impl Sign {
    fn shows_on(self, op: OpRef<'_>, def: &OpDef) -> bool {
        match self {
            Self::Operands(count) => op.operand_count() == count,
            Self::Attribute(name) => op.attr(name).is_some() && !is_complete(op, def),
            Self::Other(is_old) => is_old(op),
            Self::Any(signs) => signs.iter().any(|sign| sign.shows_on(op, def)),
        }
    }
}

/// Whether `op` shows by itself that it is older than TOSA 1.0.
pub(super) fn is_old(op: OpRef<'_>) -> bool {
    let Some(def) = op.def() else { return retired_of(op.name_id()).is_some() };
    needs_step(op, def) || has_bracketed_list(op, def)
}

pub(super) fn needs_step(op: OpRef<'_>, def: &OpDef) -> bool {
    def.history.upgrade.is_some_and(|(sign, _)| sign.shows_on(op, def))
}

/// Until 2023, `array<i64: 1, 2>` was written `[1, 2]`.
fn has_bracketed_list(op: OpRef<'_>, def: &OpDef) -> bool {
    let is_bracketed = |known: &Property| {
        matches!(known.kind, PropertyKind::I64Array(_))
            && op.attr(known.name).is_some_and(|list| list.as_array().is_some())
    };
    def.has(Trait::Tosa) && def.properties.iter().any(is_bracketed)
}

/// Up to LLVM 17, `axis` was an `i64`.
pub(super) fn has_wide_integer(op: OpRef<'_>, def: &OpDef) -> bool {
    let is_wide = |known: &Property| {
        known.kind == PropertyKind::I32
            && op.attr(known.name).and_then(AttrRef::ty).is_some_and(|ty| ty.id() == Type::I64)
    };
    def.has(Trait::Tosa) && def.properties.iter().any(is_wide)
}

/// An op that is complete may have other attributes of any name.
fn is_complete(op: OpRef<'_>, def: &OpDef) -> bool {
    let mut required = def.properties.iter().filter(|p| p.presence == Presence::Required);
    suits(def.operands, op.operand_count())
        && required.all(|property| op.attr(property.name).is_some())
}
