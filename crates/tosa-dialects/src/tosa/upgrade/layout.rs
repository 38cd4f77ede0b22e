//! Shapes were attributes, while permutations and padding were tensors.

use tosa_ir::{AttrData, DYNAMIC, OpRef, Value};

use super::{check_zero_point, take_zero_points};
use crate::generation::upgrade::{Result, Upgrader};
use crate::sizes::{count_dynamic, dim};
use crate::tosa::{Pad, Transpose};
use crate::{OpExt, Sizes, ValueExt};

/// Each attribute that is named after an operand becomes that operand.
pub(crate) fn shape_operands(old: &mut Upgrader<'_>) -> Result {
    old.signature::<1>()?;
    let declarations = old.op().def().map_or(&[][..], |def| &def.operands[1..]);
    for declared in declarations {
        let entries = old.take_integers(declared.name)?;
        let shape = old.shape(&entries);
        old.append_operands(&[shape]);
    }
    Ok(())
}

/// Exporters wrote an unknown size as -1 or as the least `i64`, and some wrote several.
pub(crate) fn reshape(old: &mut Upgrader<'_>) -> Result {
    let ([input], result) = old.signature()?;
    let written = old.take_integers("new_shape")?;
    let mut sizes: Sizes = written.iter().map(|&n| if n == -1 { DYNAMIC } else { n }).collect();
    if count_dynamic(&sizes) > 1 {
        let known = old.module.ty(result).shape();
        for (axis, size) in sizes.iter_mut().enumerate().filter(|(_, size)| **size == DYNAMIC) {
            *size = dim(known, axis);
        }
    }
    if count_dynamic(&sizes) > 1 {
        return Err(old.refuse("more than one size is unknown"));
    }
    let shape = old.shape(&sizes);
    old.set_operands(&[input, shape]);
    Ok(())
}

pub(crate) fn transpose(old: &mut Upgrader<'_>) -> Result {
    let ([input, perms], _) = old.signature()?;
    let perms = old.constant_entries(perms, "permutation")?;
    if perms.iter().any(|&axis| i32::try_from(axis).is_err()) {
        return Err(old.refuse("its permutation is out of range"));
    }
    old.put(Transpose::FIELDS.perms(), &perms);
    old.set_operands(&[input]);
    Ok(())
}

pub(crate) fn is_old_pad(op: OpRef<'_>) -> bool {
    match op.operand_count() {
        2 => true,
        3 => Pad::new(op).padding().ty().is_tensor(),
        _ => false,
    }
}

/// The value to pad with had rank 0, or was left out to mean the zero point.
pub(crate) fn pad(old: &mut Upgrader<'_>) -> Result {
    let operands = old.operands();
    let ([input, mut padding] | [input, mut padding, _]) = operands[..] else { return Ok(()) };
    if old.module.value(padding).ty().is_tensor() {
        let entries = old.constant_entries(padding, "padding")?;
        padding = old.shape(&entries);
    }
    let ty = old.type_of(input);
    let [zero_point] = take_zero_points(old, ["input_zp"])?;
    let value = match operands.get(2) {
        Some(&scalar) => with_one_axis(old, scalar),
        None => {
            check_zero_point(old, "input_zp", zero_point, old.storage(ty))?;
            old.vector(old.module.ty(ty).element().id(), &[zero_point])
        }
    };
    old.set_operands(&[input, padding, value]);
    Ok(())
}

fn with_one_axis(old: &mut Upgrader<'_>, scalar: Value) -> Value {
    let value = old.module.value(scalar);
    if value.ty().rank() != Some(0) {
        return scalar;
    }
    let Some(AttrData::Dense { ty, data }) = value.constant().map(|attr| attr.data()) else {
        return old.reshape(scalar, &[1]);
    };
    let values = old.module.dense_attr(old.module.ty(*ty).with_shape(Some(&[1])), data.clone());
    let ty = value.ty().with_shape(Some(&[1]));
    old.supersede(scalar);
    old.constant(values, ty)
}
