//! Zero points, multipliers and shifts were attributes.

use tosa_ir::{IntegerType, Signedness, Type};

use super::range;
use crate::Sizes;
use crate::generation::old_forms::Sign;
use crate::generation::upgrade::{Result, Upgrader};
use crate::sizes::known;
use crate::tosa::checks::last_dim;
use crate::tosa::{Rescale, RoundingMode};
use crate::view::Field;

/// Removes the zero points with these names, and returns them. They were the fields of
/// `quantization_info`, a dictionary and then a record, and in early 2025 attributes of their own.
/// One that is absent is zero.
pub(super) fn take_zero_points<const N: usize>(
    old: &mut Upgrader<'_>,
    names: [&str; N],
) -> Result<[i64; N]> {
    let grouped: Option<[i64; N]> = old.take_optional("quantization_info", |info| {
        let fields = names.iter().map(|name| info.get(name)?.as_i64());
        fields.collect::<Option<Vec<_>>>().filter(|_| info.entries().len() == N)?.try_into().ok()
    })?;
    let mut values = grouped.unwrap_or([0; N]);
    for (name, value) in names.into_iter().zip(&mut values) {
        let Some(plain) = old.take_optional(name, |plain| plain.as_i64())? else { continue };
        if grouped.is_some() && plain != *value {
            return Err(old.refuse(format_args!("{name} is both {plain} and {value}")));
        }
        *value = plain;
    }
    Ok(values)
}

/// A zero point was an `i64`, and now has the type of the elements.
pub(super) fn check_zero_point(old: &Upgrader<'_>, name: &str, value: i64, ty: Type) -> Result {
    let ty = old.module.ty(ty);
    let (least, greatest) = ty.as_integer().map_or((0, 0), range);
    if ty.bit_width().is_some() && (least..=greatest).contains(&value.into()) {
        return Ok(());
    }
    Err(old.refuse(format_args!("{name} is {value}, which is no zero point of '{ty}'")))
}

/// Turns the zero points of two `tensors` into operands.
pub(super) fn append_zero_points(
    old: &mut Upgrader<'_>,
    fields: [&str; 2],
    tensors: [Type; 2],
) -> Result {
    let values = take_zero_points(old, fields)?;
    for ((name, value), tensor) in fields.into_iter().zip(values).zip(tensors) {
        let element = old.storage(tensor);
        check_zero_point(old, name, value, element)?;
        let zero_point = old.vector(element, &[value]);
        old.append_operands(&[zero_point]);
    }
    Ok(())
}

pub(crate) fn negate(old: &mut Upgrader<'_>) -> Result {
    let ([input], result) = old.signature()?;
    if old.op().attr("input_zp").is_none() {
        old.rename("input1_zp", "input_zp");
    }
    append_zero_points(old, ["input_zp", "output_zp"], [old.type_of(input), result])
}

pub(crate) fn matmul(old: &mut Upgrader<'_>) -> Result {
    let (factors, _) = old.signature()?;
    append_zero_points(old, ["a_zp", "b_zp"], factors.map(|factor| old.type_of(factor)))
}

pub(crate) fn apply_scale(old: &mut Upgrader<'_>) -> Result {
    rounding_mode(old, true)
}

fn rounding_mode(old: &mut Upgrader<'_>, is_scale32: bool) -> Result {
    let is_double = old.take("double_round", |flag| flag.as_bool())?;
    if is_double && !is_scale32 {
        return Err(old.refuse("double_round needs scale32"));
    }
    let mode = if is_double { RoundingMode::Double } else { RoundingMode::Single };
    old.put(Rescale::FIELDS.rounding_mode(), mode);
    Ok(())
}

pub(crate) const OLD_RESCALE: Sign =
    Sign::Any(&[Sign::Operands(1), Sign::Operands(3), Sign::Attribute("double_round")]);

/// The factors, the rounding and the zero points changed one after the other, in March 2025.
pub(crate) fn rescale(old: &mut Upgrader<'_>) -> Result {
    let (input, result) = match old.op().operand_count() {
        3 => old.signature::<3>().map(|(operands, result)| (operands[0], result))?,
        5 => old.signature::<5>().map(|(operands, result)| (operands[0], result))?,
        _ => old.signature::<1>().map(|(operands, result)| (operands[0], result))?,
    };
    let (input, is_scale32) = (old.type_of(input), old.get(Rescale::FIELDS.scale32()));
    if old.op().attr(Rescale::FIELDS.rounding_mode().name).is_none() {
        rounding_mode(old, is_scale32)?;
    }
    if old.op().operand_count() == 1 {
        append_scales(old, input, is_scale32)?;
    }
    if old.op().operand_count() == 3 {
        append_rescale_zero_point(old, "input_zp", Rescale::FIELDS.input_unsigned(), input)?;
        append_rescale_zero_point(old, "output_zp", Rescale::FIELDS.output_unsigned(), result)?;
    }
    Ok(())
}

fn append_scales(old: &mut Upgrader<'_>, input: Type, is_scale32: bool) -> Result {
    let (multipliers, shifts) = (old.take_integers("multiplier")?, old.take_integers("shift")?);
    // A lone multiplier served every channel, whatever the flag said.
    let channels = known(last_dim(old.module.ty(input).shape()));
    if multipliers.len() == 1 && shifts.len() == 1 && channels != Some(1) {
        old.put(Rescale::FIELDS.per_channel(), false);
    }
    let multiplier = if is_scale32 { Type::I32 } else { Type::I16 };
    append_factors(old, "multiplier", multiplier, &multipliers)?;
    append_factors(old, "shift", Type::I8, &shifts)
}

fn append_factors(old: &mut Upgrader<'_>, name: &str, element: Type, values: &Sizes) -> Result {
    let ty = old.module.ty(element);
    let (least, greatest) = ty.as_integer().map_or((0, 0), range);
    if let Some(value) = values.iter().find(|&&value| !(least..=greatest).contains(&value.into())) {
        return Err(old.refuse(format_args!("the {name} {value} does not fit in '{ty}'")));
    }
    let factors = old.vector(element, values);
    old.append_operands(&[factors]);
    Ok(())
}

/// Only a tensor's type said that it was unsigned, until LLVM 20 added the flags.
fn append_rescale_zero_point(
    old: &mut Upgrader<'_>,
    name: &str,
    flag: Field<bool>,
    tensor: Type,
) -> Result {
    let Some(stored) = old.module.ty(old.storage(tensor)).as_integer() else {
        return Err(old.refuse(format_args!("'{}' holds no integers", old.module.ty(tensor))));
    };
    let is_unsigned = stored.is_unsigned() || old.get(flag);
    old.put(flag, is_unsigned);
    let IntegerType { width, .. } = stored;
    let read_as = if is_unsigned { Signedness::Unsigned } else { Signedness::Signless };
    let value = old.take(name, |value| value.as_i64())?;
    check_zero_point(old, name, value, old.module.integer_type(width, read_as))?;
    let zero_point = old.vector(old.module.integer_type(width, Signedness::Signless), &[value]);
    old.append_operands(&[zero_point]);
    Ok(())
}
