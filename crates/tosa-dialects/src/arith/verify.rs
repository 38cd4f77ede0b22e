use tosa_ir::{AttrData, Signedness, Type};

use crate::checking::*;
use crate::verify::have_same_shape;
use crate::{OpExt, PropertyKind};

pub(super) fn constant(op: OpRef<'_>) -> Check {
    let integer = op.output(0).element().as_integer();
    let is_signless = integer.is_none_or(|integer| integer.signedness == Signedness::Signless);
    ensure!(op, is_signless, "integer return type must be signless");
    let holds_numbers = op.constant().is_some_and(|value| {
        matches!(value.data(), AttrData::Integer { .. } | AttrData::Float { .. })
            || PropertyKind::Elements.accepts(value)
    });
    ensure!(op, holds_numbers, "value must be an integer, float, or elements attribute");
    Ok(())
}

pub(super) fn select(op: OpRef<'_>) -> Check {
    let (condition, result) = (op.input(0), op.output(0));
    if condition.id() == Type::I1 {
        return Ok(());
    }
    ensure!(
        op,
        condition.shape() == result.shape(),
        "failed to verify that condition is signless i1 or has matching shape"
    );
    Ok(())
}

/// Checks a cast, given which pairs of element types it `allows`.
fn cast_between(op: OpRef<'_>, allows: fn(TypeRef<'_>, TypeRef<'_>) -> bool) -> Check {
    let (from, to) = (op.input(0), op.output(0));
    let [a, b] = [from, to].map(|ty| if ty.is_tensor() { ty.shape() } else { Some(&[][..]) });
    ensure!(op, a == b, "failed to verify that input and output have the same tensor dimensions");
    let is_scaled = op.operand_count() > 1;
    ensure!(
        op,
        is_scaled || have_same_shape(op),
        "requires the same shape for all operands and results"
    );
    ensure!(
        op,
        allows(from.element(), to.element()),
        "operand type{} '{}' and result type '{to}' are cast incompatible",
        if is_scaled { "s" } else { "" },
        separated(op.operands().map(|operand| operand.ty()), "', '")
    );
    Ok(())
}

pub(super) fn cast(op: OpRef<'_>) -> Check {
    cast_between(op, |_, _| true)
}

pub(super) fn widening(op: OpRef<'_>) -> Check {
    cast_between(op, |from, to| from.bit_width() < to.bit_width())
}

pub(super) fn narrowing(op: OpRef<'_>) -> Check {
    cast_between(op, |from, to| from.bit_width() > to.bit_width())
}

pub(super) fn conversion(op: OpRef<'_>) -> Check {
    cast_between(op, |from, to| from != to && from.bit_width() == to.bit_width())
}

pub(super) fn index_cast(op: OpRef<'_>) -> Check {
    cast_between(op, |from, to| (from.id() == Type::INDEX) != (to.id() == Type::INDEX))
}

pub(super) fn bitcast(op: OpRef<'_>) -> Check {
    cast_between(op, |from, to| from.bit_width() == to.bit_width())
}
