//! What older generations lack, besides whole ops.

use tosa_ir::Generation::{Llvm22, Llvm23, Llvm24};
use tosa_ir::{AttrData, AttrRef, Context, DYNAMIC, Generation, OpRef, Type, TypeData, TypeRef};

use super::Need;
use crate::{OpDef, Trait};

fn need(condition: bool, since: Generation, what: &'static str) -> Option<Need> {
    if condition { Some(Need { since, what }) } else { None }
}

/// The latest of several needs.
#[inline]
pub(super) fn latest(needs: impl IntoIterator<Item = Option<Need>>) -> Option<Need> {
    needs.into_iter().flatten().max_by_key(|need| need.since)
}

/// The latest generation that an op of this kind can need.
#[inline]
pub(super) fn at_most(def: &OpDef) -> Generation {
    let own = def.history.since.max(def.history.last_extended);
    def.properties.iter().map(|property| property.since).fold(own, Generation::max)
}

/// What an op needs, apart from the types and attributes in it.
#[inline]
pub(super) fn of_op(op: OpRef<'_>, def: &OpDef) -> Option<Need> {
    if at_most(def) == Generation::OLDEST {
        return None;
    }
    of_changed_op(op, def).inspect(|need| {
        debug_assert!(need.since <= at_most(def), "{} was extended later", def.name)
    })
}

fn of_changed_op(op: OpRef<'_>, def: &OpDef) -> Option<Need> {
    let history = &def.history;
    let own = need(history.since > Generation::OLDEST, history.since, "this op");
    // Where a property with a default is missing, the default is all that can be said. One of
    // TOSA's that has none becomes an attribute.
    let properties = def.properties.iter().map(|property| {
        let is_beyond_default = property.since > Generation::OLDEST
            && (property.default().is_some() || !def.has(Trait::Tosa))
            && op.attr(property.name).is_some_and(|value| !property.is_default(value));
        need(is_beyond_default, property.since, property.name)
    });
    latest(properties.chain([history.needs.and_then(|needs| needs(op)), own]))
}

/// The most that any type or attribute needs, whether or not an op still uses it.
pub(super) fn of_interned(context: &Context) -> Option<Need> {
    let of_types = latest(context.all_types().map(of_type));
    // Dense data needs something only if its type does.
    let of_attrs = match of_types {
        Some(_) => latest(context.all_attrs().map(of_attr)),
        None => latest(context.uncommon_attrs().map(of_attr)),
    };
    latest([of_types, of_attrs])
}

/// What a type needs, apart from the types in it.
pub(super) fn of_type(ty: TypeRef<'_>) -> Option<Need> {
    match ty.data() {
        TypeData::MxInt8 => need(true, Llvm22, "the type !tosa.mxint8"),
        TypeData::BlockScaled(_) => need(true, Llvm23, "the type !tosa.block_scaled"),
        TypeData::Quantized(_) => {
            need(ty.storage().as_float().is_some(), Llvm23, "quantized types stored as floats")
        }
        _ => None,
    }
}

/// What an attribute needs, apart from the types and attributes in it. Every generation has some
/// spelling of an enum that is a property, so enums are left to the caller.
#[inline]
pub(super) fn of_attr(attr: AttrRef<'_>) -> Option<Need> {
    let context = attr.context();
    match *attr.data() {
        AttrData::Record { kind, .. } => {
            need(context.text(kind) == "target_env", Llvm22, "the attribute #tosa.target_env")
        }
        AttrData::Keyword(word) => {
            let word = context.text(word);
            need(word == "mxfp_conv", Llvm23, "the extension mxfp_conv").or(need(
                word.starts_with("mx_"),
                Llvm23,
                "the mx_* extensions",
            ))
        }
        AttrData::Dense { ty, .. } => {
            let is_mxint8 = *context.ty(ty).element().data() == TypeData::MxInt8;
            need(is_mxint8, Llvm23, "numbers of the type !tosa.mxint8")
        }
        _ => None,
    }
}

/// For an op whose second operand, its indices or its divisor, once had to be `i32`.
pub(crate) fn wide_second_operand(op: OpRef<'_>) -> Option<Need> {
    let second = op.operands().nth(1)?.ty();
    need(second.element().id() == Type::I64, Llvm22, "this op on i64")
}

/// For an op whose last operand is one number.
pub(crate) fn unranked_scalar(op: OpRef<'_>) -> Option<Need> {
    need(op.operands().next_back()?.ty().rank().is_none(), Llvm22, "an unranked last operand")
}

pub(crate) fn transpose_conv2d(op: OpRef<'_>) -> Option<Need> {
    let (bias, result) = (op.operands().nth(2)?.ty().shape()?, op.results().next()?.ty().shape()?);
    let is_unchecked = result.last() == Some(&DYNAMIC) && !matches!(bias, [1 | DYNAMIC]);
    need(is_unchecked, Llvm22, "a bias for an unknown number of channels")
}

pub(crate) fn matmul(op: OpRef<'_>) -> Option<Need> {
    let (a, b) = (op.operands().next()?.ty().element(), op.operands().nth(1)?.ty().element());
    let is_mixed = a != b && a.as_float().is_some();
    batches(op, |a, b| a == b).or(need(is_mixed, Llvm22, "products of two float types"))
}

pub(crate) fn matmul_t(op: OpRef<'_>) -> Option<Need> {
    batches(op, |a, b| a == b || b == 1)
}

/// Products had exactly one batch dimension, whose sizes had to `agree`.
fn batches(op: OpRef<'_>, agree: fn(i64, i64) -> bool) -> Option<Need> {
    let shapes = op.operands().take(2).chain(op.results()).map(|value| value.ty().shape());
    if shapes.clone().flatten().any(|shape| shape.len() != 3) {
        return need(true, Llvm24, "products of ranks other than 3");
    }
    let mut sizes = shapes.map(|shape| shape.map(|shape| shape[0]).filter(|&n| n != DYNAMIC));
    need(!agree(sizes.next()??, sizes.next()??), Llvm24, "this broadcast of batches")
}
