//! Numbers that go with unsigned quantized tensors: their constants, bounds and zero points. Beside
//! `!quant.uniform<u8...>` they were `i8` up to `llvm21`, and have been `ui8` since.

use tosa_ir::{
    Attr, AttrData, AttrRef, Generation, InsertPoint, Module, Op, OpRef, Type, TypeRef, ValueRef,
};

use super::Need;
use crate::{Build, Builder, OpDef, OpExt, PropertyKind, Trait, ValueExt, tosa};

/// Whether any type of the module is unsigned and quantized.
pub(super) fn occurs(module: &Module) -> bool {
    module.all_types().any(|ty| !ty.is_shaped() && spellings(ty).is_some())
}

/// The old and the new type of the numbers that go with `tensor`, if they differ.
fn spellings(tensor: TypeRef<'_>) -> Option<[Type; 2]> {
    let element = tensor.element();
    let types = [element.as_quantized()?.storage, element.storage().id()];
    (types[0] != types[1]).then_some(types)
}

/// The position of each zero point that must have the storage type of its tensor, and that tensor.
fn zero_points<'m>(
    op: OpRef<'m>,
    def: &'static OpDef,
) -> impl Iterator<Item = (usize, TypeRef<'m>)> {
    let declarations =
        def.operands.iter().zip(op.operands()).chain(def.results.iter().zip(op.results()));
    let own = def.operands.iter().take(op.operand_count()).enumerate();
    // A rescale takes zero points of either signedness.
    own.filter(move |_| def != &tosa::RESCALE).filter_map(move |(position, declared)| {
        let name = declared.name.strip_suffix("_zp")?;
        Some((position, declarations.clone().find(|(declared, _)| declared.name == name)?.1.ty()))
    })
}

/// Whether the op's bounds, if it has any, are in order when their bits are read as `ty`.
fn has_ordered_bounds(op: OpRef<'_>, def: &OpDef, ty: Type) -> bool {
    let bounds = def.properties.iter().filter(|property| property.kind == PropertyKind::Number);
    let integer = op.module().ty(ty).as_integer();
    bounds.filter_map(|bound| Some(integer?.wrap(op.attr(bound.name)?.as_integer()?))).is_sorted()
}

/// What keeps a valid op from being said with signless numbers.
pub(super) fn need(op: OpRef<'_>, def: &'static OpDef) -> Option<Need> {
    let is_variable = |(position, tensor)| {
        spellings(tensor).is_some() && op.operand(position).elements().is_none()
    };
    let signless = op.results().next().and_then(|result| spellings(result.ty()));
    let what = if zero_points(op, def).any(is_variable) {
        "variable zero points of unsigned quantized types"
    } else if signless.is_some_and(|[old, _]| !has_ordered_bounds(op, def, old)) {
        "bounds in both halves of an unsigned quantized type"
    } else {
        return None;
    };
    Some(Need { since: Generation::Llvm22, what })
}

/// Gives all such numbers the type that `generation` wants. Returns whether any had the other.
pub(super) fn restate(module: &mut Module, generation: Generation) -> bool {
    let direction = |tensor: TypeRef<'_>| {
        let [old, new] = spellings(tensor)?;
        Some(if generation == Generation::Llvm21 { [new, old] } else { [old, new] })
    };
    let (mut properties, mut operands) = (Vec::new(), Vec::new());
    for op in module.root().walk() {
        let Some(def) = op.def().filter(|def| def.has(Trait::Tosa)) else { continue };
        if let Some(types) = op.results().next().and_then(|result| direction(result.ty()))
            && has_ordered_bounds(op, def, types[1])
        {
            let numbers = def.properties.iter().filter(|property| {
                matches!(property.kind, PropertyKind::Number | PropertyKind::Elements)
            });
            properties.extend(numbers.filter_map(|property| {
                Some((op.id(), property.name, retyped(op.attr(property.name)?, types)?))
            }));
        }
        operands.extend(zero_points(op, def).filter_map(|(position, tensor)| {
            let values = retyped(op.operand(position).constant()?, direction(tensor)?)?;
            Some((op.id(), position, values))
        }));
    }
    let has_changes = !properties.is_empty() || !operands.is_empty();
    properties.into_iter().for_each(|(op, name, value)| module.set_attribute(op, name, value));
    replace_zero_points(module, &operands);
    has_changes
}

/// The same bits as numbers of another type, if `attr` has the first.
fn retyped(attr: AttrRef<'_>, [from, to]: [Type; 2]) -> Option<Attr> {
    let context = attr.context();
    let ty = attr.ty().filter(|ty| ty.element().id() == from)?;
    match *attr.data() {
        AttrData::Integer { value, .. } => Some(context.integer_attr(to, value)),
        _ => attr.reinterpreted(ty.with_element(to)),
    }
}

/// Each constant gets one twin with the new `values`, which takes its place if it has no other use.
fn replace_zero_points(module: &mut Module, operands: &[(Op, usize, Attr)]) {
    let mut twins = foldhash::HashMap::default();
    for &(user, position, values) in operands {
        let Some(constant) = module.op(user).operand(position).defining_op() else { continue };
        let (constant, location) = (constant.id(), constant.location());
        let Some(ty) = module.attr(values).ty().map(TypeRef::id) else { continue };
        let twin = *twins.entry(constant).or_insert_with(|| {
            let mut builder = Builder::new(module, InsertPoint::After(constant));
            builder.constant(&tosa::CONST, location, values, ty)
        });
        module.set_operand(user, position, twin);
        if !module.op(constant).results().any(ValueRef::has_uses) {
            module.erase(constant);
        }
    }
}
