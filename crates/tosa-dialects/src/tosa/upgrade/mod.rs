//! How each op was written before TOSA 1.0, and the step that brings it up to date. An entry names
//! its step with `.upgrades(..)`; ops that lost their names are in [`RETIRED`].

mod image;
mod layout;
mod properties;
mod quantized;
mod windows;

use tosa_ir::{AttrRef, DYNAMIC, IntegerType, OpRef, Type, TypeData};

pub(crate) use image::*;
pub(crate) use layout::*;
pub use properties::former_properties;
pub(crate) use quantized::*;
pub(crate) use windows::*;

use crate::generation::upgrade::{Result, Retired, Upgrader};
use crate::tosa::{Clamp, Const, Custom, Variable};
use crate::{Sizes, tosa};

pub(crate) const RETIRED: &[Retired] = &[
    Retired { name: "tosa.div", successor: &tosa::INTDIV, step: None },
    Retired { name: "tosa.fully_connected", successor: &tosa::CONV2D, step: Some(fully_connected) },
    Retired { name: "tosa.int_div", successor: &tosa::INTDIV, step: None },
    Retired { name: "tosa.reduce_prod", successor: &tosa::REDUCE_PRODUCT, step: None },
    Retired { name: "tosa.reluN", successor: &tosa::CLAMP, step: Some(relu) },
    Retired { name: "tosa.variable.read", successor: &tosa::VARIABLE_READ, step: None },
    Retired { name: "tosa.variable.write", successor: &tosa::VARIABLE_WRITE, step: None },
];

pub(crate) fn constant(old: &mut Upgrader<'_>) -> Result {
    old.rename("value", Const::FIELDS.values().name);
    Ok(())
}

pub(crate) fn custom(old: &mut Upgrader<'_>) -> Result {
    let fields = Custom::FIELDS;
    old.rename("identifier", fields.operator_name().name);
    old.rename("config", fields.domain_name().name);
    // The identifier was at first the only attribute.
    for field in [fields.domain_name(), fields.implementation_attrs()] {
        if old.op().attr(field.name).is_none() {
            old.put(field, old.module.string_attr(""));
        }
    }
    Ok(())
}

pub(crate) fn mul(old: &mut Upgrader<'_>) -> Result {
    let shift = old.take_optional("shift", |shift| i8::try_from(shift.as_i64()?).ok())?;
    let shift = old.vector(Type::I8, &[shift.unwrap_or(0).into()]);
    old.append_operands(&[shift]);
    Ok(())
}

/// A clamp from zero up.
fn relu(old: &mut Upgrader<'_>) -> Result {
    old.set("min_int", old.module.integer_attr(Type::I64, 0));
    old.set("min_fp", old.module.float_attr(Type::F32, 0.0));
    Ok(())
}

/// There were integer and float bounds side by side, of types wider than the elements.
pub(crate) fn clamp(old: &mut Upgrader<'_>) -> Result {
    let ([input], _) = old.signature()?;
    let element = old.storage(old.type_of(input));
    for (integer, float, field) in [
        ("min_int", "min_fp", Clamp::FIELDS.min_val()),
        ("max_int", "max_fp", Clamp::FIELDS.max_val()),
    ] {
        let integer = old.take(integer, |bound| bound.as_integer())?;
        let float = old.take(float, |bound| bound.as_float())?;
        let bound = match old.module.ty(element).as_integer() {
            Some(ty) => {
                let (least, greatest) = range(ty);
                old.module.integer_attr(element, integer.clamp(least, greatest))
            }
            None => old.module.float_attr(element, saturated(old, element, float)),
        };
        old.put(field, bound);
    }
    Ok(())
}

/// A bound beyond a format that has no infinity would round to NaN. Its greatest number does as well.
fn saturated(old: &Upgrader<'_>, element: Type, bound: f64) -> f64 {
    let Some(format) = old.module.ty(element).as_float() else { return bound };
    if !format.decode(format.encode(bound)).is_nan() || bound.is_nan() {
        return bound;
    }
    let numbers = (0..1 << format.width().min(8)).map(|bits| format.decode(bits));
    numbers.fold(0.0, f64::max).copysign(bound)
}

/// The least and the greatest value of an integer type.
fn range(ty: IntegerType) -> (i128, i128) {
    let count = 1 << ty.width.min(126);
    if ty.is_unsigned() || ty.is_bool() { (0, count - 1) } else { (-count / 2, (count - 1) / 2) }
}

pub(crate) fn has_tensor_type(op: OpRef<'_>) -> bool {
    let ty = op.attr(Variable::FIELDS.r#type().name).and_then(AttrRef::as_type);
    ty.is_some_and(|ty| matches!(ty.data(), TypeData::Tensor { .. }))
        && op.attr(Variable::FIELDS.var_shape().name).is_none()
}

/// The shape was part of the type.
pub(crate) fn variable(old: &mut Upgrader<'_>) -> Result {
    if !has_tensor_type(old.op()) {
        return Ok(());
    }
    let (sizes, element) = old.take("type", |attr| {
        let ty = attr.as_type()?;
        let sizes = ty.shape()?.iter().map(|&size| if size == DYNAMIC { -1 } else { size });
        Some((sizes.collect::<Sizes>(), ty.element().id()))
    })?;
    old.put(Variable::FIELDS.var_shape(), old.module.index_elements(&sizes));
    old.put(Variable::FIELDS.r#type(), element);
    Ok(())
}
