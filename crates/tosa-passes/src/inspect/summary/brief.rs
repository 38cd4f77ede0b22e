//! Short spellings of types, constants and properties, so that an op takes one line.

use tosa_dialects::{OpExt, Presence, ValueExt};
use tosa_ir::{AttrRef, DYNAMIC, Elements, OpRef, TypeRef, ValueRef};

/// A longer list, such as an array or a constant, is not spelled out.
const MAX_ITEMS: usize = 12;

/// The type that the elements of `ty` are stored in.
pub(super) fn element(ty: TypeRef<'_>) -> String {
    let element = ty.element();
    match element.as_quantized().and_then(|_| element.integer_storage()) {
        Some(integer) if integer.is_unsigned() => format!("ui{}", integer.width),
        _ => element.storage().to_string(),
    }
}

/// `1x?x8xi8`.
pub(super) fn ty(ty: TypeRef<'_>) -> String {
    let size = |&size: &i64| if size == DYNAMIC { "?x".to_owned() } else { format!("{size}x") };
    match ty.shape() {
        _ if !ty.is_tensor() => ty.to_string(),
        Some(shape) => shape.iter().map(size).collect::<String>() + &element(ty),
        None => format!("*x{}", element(ty)),
    }
}

fn list(numbers: &[i64]) -> String {
    let shown: Vec<_> = numbers.iter().take(MAX_ITEMS).map(i64::to_string).collect();
    format!("[{}{}]", shown.join(","), if numbers.len() > MAX_ITEMS { ",..." } else { "" })
}

/// A constant shape as `[1,8]`, a scalar as `-128`, a splat as `splat<0, 8xi32>`, and all else as
/// `const<8xi32>`.
pub(super) fn constant(value: ValueRef<'_>) -> Option<String> {
    let data = value.constant()?;
    if let Some(entries) = value.shape_entries() {
        return Some(list(&entries));
    }
    let (ty, elements) = (ty(value.ty()), data.as_elements().filter(|it| it.is_splat()));
    Some(match elements.and_then(|elements| Some((elements.len(), first_number(elements)?))) {
        Some((1, number)) => number,
        Some((_, number)) => format!("splat<{number}, {ty}>"),
        None => number(data).unwrap_or_else(|| format!("const<{ty}>")),
    })
}

fn first_number(elements: Elements<'_>) -> Option<String> {
    let element = elements.ty().element();
    match elements.float(0) {
        Some(number) => Some(float(number, element)),
        None if element.bit_width() == Some(1) => Some((elements.bits(0)? != 0).to_string()),
        None => Some(elements.integer(0)?.to_string()),
    }
}

fn number(attr: AttrRef<'_>) -> Option<String> {
    let float = attr.as_float().zip(attr.ty()).map(|(number, ty)| float(number, ty));
    float.or_else(|| Some(attr.as_integer()?.to_string()))
}

/// The fewest digits that tell `number` from its neighbours in an `f32`, or in an `f64`.
fn float(number: f64, ty: TypeRef<'_>) -> String {
    if ty.bit_width() > Some(32) { format!("{number:?}") } else { format!("{:?}", number as f32) }
}

/// The properties of `op`, but for those that are false, at their defaults, or move no window.
pub(super) fn properties(op: OpRef<'_>) -> Vec<String> {
    let spell = |property: &tosa_dialects::Property| {
        let (name, value) = (property.name, op.attr(property.name)?);
        let is_default = match property.presence {
            Presence::Filled(default) | Presence::Implied(default) => {
                default.to_attr(op.module()) == value.id()
            }
            _ => false,
        };
        let text = match (value.as_bool(), value.as_integers(), value.as_enum()) {
            _ if is_default => return None,
            (Some(holds), ..) => return Some(name.to_owned()).filter(|_| holds),
            (_, Some(numbers), _) if is_neutral(name, numbers) => return None,
            (_, Some(numbers), _) => list(numbers),
            (.., Some((_, case))) => case.to_owned(),
            _ if value.as_elements().is_some() => "...".to_owned(),
            _ => number(value).unwrap_or_else(|| value.to_string()),
        };
        Some(format!("{name}={text}"))
    };
    op.def().into_iter().flat_map(|def| def.properties).filter_map(spell).collect()
}

fn is_neutral(name: &str, numbers: &[i64]) -> bool {
    match name {
        "pad" | "out_pad" => numbers.iter().all(|&amount| amount == 0),
        "stride" | "dilation" => numbers.iter().all(|&step| step == 1),
        _ => false,
    }
}
