//! Ranks and sizes that are beyond the level.

use std::fmt::Display;

use tosa_ir::{DYNAMIC, Diagnostic, OpRef, TypeRef};

use super::{Cause, Finding, type_property};
use crate::target::level::{self, Level, MAX_LOG2_SIZE, MAX_RANK, MAX_SHAPE_LEN};
use crate::target::{Target, Version};
use crate::{OpDef, Trait};

/// A condition of the level that a type breaks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Excess {
    Unranked,
    Rank,
    Dynamic,
    Bytes,
    ShapeLength,
}

/// Reports the first type of `op` that is beyond the level. Ranks come before sizes.
pub(super) fn sizes(op: OpRef<'_>, def: &OpDef, target: Target) -> Finding {
    let operands = op.operand_types().map(|ty| ("operand", ty));
    let declared = type_property(op, def).map(|ty| ("variable type", ty));
    let results = op.result_types().map(|ty| ("result", ty));
    let all = operands.chain(declared).chain(results).map(|(role, ty)| (role, op.module().ty(ty)));
    let mut ranked = all.clone().take(def.availability.ranked_values);
    // Only the ops that compute shapes bound their length.
    let bounds_shapes = def.has(Trait::ShapeOperator) && !def.has(Trait::Constant);
    let found =
        ranked.find_map(|(role, ty)| Some((rank_excess(ty, target)?, role, ty))).or_else(|| {
            let mut excesses =
                all.filter_map(|(role, ty)| Some((size_excess(ty, target)?, role, ty)));
            excesses.find(|&(excess, ..)| bounds_shapes || excess != Excess::ShapeLength)
        });
    // What a terminator passes on is checked where it is made and where it is received.
    match found.filter(|_| !def.has(Trait::Terminator)) {
        Some((excess, role, ty)) => Err(excess.at(op, role, ty)),
        None => Ok(()),
    }
}

pub(super) fn rank_excess(ty: TypeRef<'_>, target: Target) -> Option<Excess> {
    match ty.rank() {
        Some(rank) => (rank as i64 > MAX_RANK.at(target.level)).then_some(Excess::Rank),
        None => (ty.is_shaped() && target.level != Level::None).then_some(Excess::Unranked),
    }
}

pub(super) fn size_excess(ty: TypeRef<'_>, target: Target) -> Option<Excess> {
    if let Some(len) = ty.as_tosa_shape() {
        return (len as i64 > MAX_SHAPE_LEN.at(target.level)).then_some(Excess::ShapeLength);
    }
    let Some(shape) = ty.shape() else { return rank_excess(ty, target) };
    if shape.contains(&DYNAMIC) {
        let is_allowed = target.version >= Version::V1_1 || target.level == Level::None;
        return (!is_allowed).then_some(Excess::Dynamic);
    }
    (log2_size(ty) > MAX_LOG2_SIZE.at(target.level)).then_some(Excess::Bytes)
}

/// The bits that it takes to count the bytes of a static tensor.
fn log2_size(ty: TypeRef<'_>) -> i64 {
    let width = i64::from(ty.element().bit_width().unwrap_or(8) / 8).max(1);
    let bytes = ty.element_count().and_then(|count| count.checked_mul(width));
    bytes.map_or(64, |bytes| (64 - bytes.leading_zeros()).into())
}

impl Excess {
    /// The error for `op`, which has `ty` in this `role`.
    pub fn at(self, op: OpRef<'_>, role: impl Display, ty: TypeRef<'_>) -> (Cause, Diagnostic) {
        let cause = match self {
            Self::Unranked | Self::Dynamic => Cause::UnknownSize,
            Self::Rank => Cause::Rank,
            Self::Bytes | Self::ShapeLength => Cause::Limit,
        };
        (cause, self.error(op, role, ty))
    }

    fn error(self, op: OpRef<'_>, role: impl Display, ty: TypeRef<'_>) -> Diagnostic {
        const INFER: &str = "--input-shape and --infer-shapes make shapes static";
        match self {
            Self::Unranked => level::exceeded(op, "unranked tensor").with_help(INFER),
            Self::Rank => level::exceeded(op, format_args!("{role} rank(shape) <= MAX_RANK"))
                .with_help(MAX_RANK.help(ty.rank().unwrap_or(0) as i64)),
            Self::Dynamic => {
                let condition = format_args!(
                    "{role} shape dimension cannot be dynamic when targeting TOSA specification \
                     version 1.0 or below"
                );
                level::exceeded(op, condition).with_help(format_args!(
                    "{INFER}; or attach a target with specification_version={}",
                    Version::V1_1
                ))
            }
            Self::Bytes => level::exceeded(
                op,
                format_args!("{role} tensor size (in bytes) <= (1 << MAX_LOG2_SIZE - 1)"),
            )
            .with_help(MAX_LOG2_SIZE.help(log2_size(ty))),
            Self::ShapeLength => op
                .error(format_args!("failed shape type level check: '{ty}' exceeds MAX_SHAPE_LEN"))
                .with_help(MAX_SHAPE_LEN.help(ty.as_tosa_shape().unwrap_or(0) as i64)),
        }
    }
}
