//! Convolutions and pools had no accumulator type, and their windows did not have to end flush
//! with the input. Their properties have the same names, so those of `Conv` serve them all.

use tosa_ir::{AttrRef, DYNAMIC, OpRef, Type, Value};

use super::append_zero_points;
use crate::generation::upgrade::{Result, Upgrader, integer_list};
use crate::sizes::{count_dynamic, dim, dims, either, known};
use crate::tosa::window::Steps;
use crate::tosa::{Conv, MaxPool2d, TransposeConv2d};
use crate::{Sizes, tosa};

pub(crate) fn convolution(old: &mut Upgrader<'_>) -> Result {
    fit_convolution(old);
    any_convolution(old)
}

pub(crate) fn depthwise_conv2d(old: &mut Upgrader<'_>) -> Result {
    fit_depthwise(old);
    any_convolution(old)
}

pub(crate) fn fit_convolution(old: &mut Upgrader<'_>) {
    fit_kernel(old, 1);
}

pub(crate) fn fit_depthwise(old: &mut Upgrader<'_>) {
    fit_kernel(old, 0);
}

/// The kernel's sizes begin at the `first` axis of the weights.
fn fit_kernel(old: &mut Upgrader<'_>, first: usize) {
    let Some(weight) = old.op().operands().nth(Conv::FIELDS.weight()) else { return };
    let axes = old.get(Conv::FIELDS.stride()).len();
    let kernel: Sizes = (first..first + axes).map(|axis| dim(weight.ty().shape(), axis)).collect();
    let dilation = Sizes::from_slice(old.get(Conv::FIELDS.dilation()));
    trim_overhang(old, &kernel, &dilation);
}

fn any_convolution(old: &mut Upgrader<'_>) -> Result {
    let ([input, weight, _], result) = old.signature()?;
    set_accumulator(old, result)?;
    append_zero_points(old, ["input_zp", "weight_zp"], [input, weight].map(|v| old.type_of(v)))
}

/// The result's size had an attribute of its own. Now it follows from the padding alone.
pub(crate) fn transpose_conv2d(old: &mut Upgrader<'_>) -> Result {
    let (_, result) = old.signature::<3>()?;
    old.take_optional("dilation", |list| integer_list(list).filter(|list| list[..] == [1, 1]))?;
    let wanted = old.take_optional("out_shape", integer_list)?.unwrap_or_default();
    let declared = dims::<4>(old.module.ty(result).shape());
    let mut sizes = declared;
    for (size, &wanted) in sizes.iter_mut().zip(&wanted).take(3).skip(1) {
        *size = either(*size, if wanted > 0 { wanted } else { DYNAMIC });
    }
    let outputs = [sizes[1], sizes[2]];
    invert_cropping(old, outputs)?;
    fit_padding(old, outputs);
    if sizes != declared && unpadded_sizes(old.op()).contains(&None) {
        // The padding has to wait for the input's size, and only the type can hold the result's.
        old.refine_result(&sizes);
    }
    any_convolution(old)
}

pub(crate) fn fit_transposed(old: &mut Upgrader<'_>) {
    let Some(result) = old.op().results().next() else { return };
    let [_, height, width] = dims(result.ty().shape());
    fit_padding(old, [height, width]);
}

/// The height and the width that a transposed convolution covers.
fn unpadded_sizes(op: OpRef<'_>) -> [Option<i128>; 2] {
    let size = |operand, axis| known(dim(op.operands().nth(operand)?.ty().shape(), axis + 1));
    [0, 1].map(|axis| {
        let stride = i128::from(*TransposeConv2d::new(op).stride().get(axis)?);
        Some((size(0, axis)? - 1) * stride + size(1, axis)?)
    })
}

/// Sets the padding at the far ends to what gives these `outputs`.
fn fit_padding(old: &mut Upgrader<'_>, outputs: [i64; 2]) {
    let Ok(mut pad) = <[i64; 4]>::try_from(old.get(TransposeConv2d::FIELDS.out_pad())) else {
        return;
    };
    for (axis, unpadded) in unpadded_sizes(old.op()).into_iter().enumerate() {
        if let (Some(unpadded), Some(output)) = (unpadded, known(outputs[axis]))
            && let Ok(after) = i64::try_from(output - unpadded - i128::from(pad[2 * axis]))
        {
            pad[2 * axis + 1] = after;
        }
    }
    old.put(TransposeConv2d::FIELDS.out_pad(), &pad);
}

/// Up to TOSA 0.30, `out_pad` cut the result down, and at first it had only the top and the left.
/// Lists stayed in brackets for longer, so only the size of the result tells the two meanings apart.
fn invert_cropping(old: &mut Upgrader<'_>, outputs: [i64; 2]) -> Result {
    let cropping = match *old.get(TransposeConv2d::FIELDS.out_pad()) {
        [top, left] => [top, 0, left, 0],
        [top, bottom, left, right] if old.had_brackets => {
            let (pad, unpadded) = ([top, bottom, left, right], unpadded_sizes(old.op()));
            let gives_outputs = |sign: i128| {
                (0..2).all(|axis| {
                    let padding = i128::from(pad[2 * axis]) + i128::from(pad[2 * axis + 1]);
                    let output = unpadded[axis].map(|size| size + sign * padding);
                    padding == 0 || output.is_some() && output == known(outputs[axis])
                })
            };
            if pad.iter().any(|&side| side < 0) || gives_outputs(1) {
                return Ok(());
            }
            if !gives_outputs(-1) && (top, left) != (0, 0) {
                return Err(old.refuse("its sizes do not tell whether out_pad adds or removes"));
            }
            pad
        }
        _ => return Ok(()),
    };
    let pad = cropping.map(i64::saturating_neg);
    old.put(TransposeConv2d::FIELDS.out_pad(), &pad);
    Ok(())
}

/// A product with a matrix is a convolution of 1x1 images with a 1x1 kernel.
pub(super) fn fully_connected(old: &mut Upgrader<'_>) -> Result {
    let ([input, weight, bias], result) = old.signature()?;
    let shapes =
        [old.type_of(input), old.type_of(weight), result].map(|ty| old.module.ty(ty).shape());
    if shapes.iter().flatten().any(|shape| shape.len() != 2) {
        return Err(old.refuse("its input, weight and result must have rank 2"));
    }
    let [[rows, depth], [columns, weight_depth], [result_rows, result_columns]] = shapes.map(dims);
    let (rows, columns) = (either(rows, result_rows), either(columns, result_columns));
    let (depth, weight_depth) = (either(depth, weight_depth), either(weight_depth, depth));
    if count_dynamic(&[rows, depth, columns]) > 1 {
        return Err(old.refuse("more than one of its sizes is unknown"));
    }
    let input = old.reshape(input, &[rows, 1, 1, depth]);
    let weight = old.reshape(weight, &[columns, 1, 1, weight_depth]);
    old.set_operands(&[input, weight, bias]);
    old.put(Conv::FIELDS.pad(), &[0; 4]);
    old.put(Conv::FIELDS.stride(), &[1; 2]);
    old.put(Conv::FIELDS.dilation(), &[1; 2]);
    old.reshape_result(&[rows, 1, 1, columns], &[rows, columns]);
    any_convolution(old)
}

pub(crate) fn avg_pool2d(old: &mut Upgrader<'_>) -> Result {
    let ([input], result) = old.signature()?;
    let input = old.type_of(input);
    set_accumulator(old, result)?;
    fit_pool(old);
    append_zero_points(old, ["input_zp", "output_zp"], [input, result])
}

pub(crate) fn fit_pool(old: &mut Upgrader<'_>) {
    let kernel = Sizes::from_slice(old.get(MaxPool2d::FIELDS.kernel()));
    trim_overhang(old, &kernel, &[1, 1]);
}

/// Sums were kept in the type of the result, or in 32 bits where that is too narrow for it.
fn set_accumulator(old: &mut Upgrader<'_>, result: Type) -> Result {
    let written = old.op().attr(Conv::FIELDS.acc_type().name).and_then(AttrRef::as_type);
    let ty = written.unwrap_or_else(|| old.module.ty(old.storage(result)));
    let accumulator = match (ty.id(), ty.as_float().is_some(), ty.bit_width()) {
        (Type::F16 | Type::I48, ..) => ty.id(),
        (_, true, Some(8)) => Type::F16,
        (_, true, Some(..=32)) => Type::F32,
        (_, false, Some(..=32)) => Type::I32,
        _ => return Err(old.refuse(format_args!("it accumulates in '{ty}'"))),
    };
    old.put(Conv::FIELDS.acc_type(), accumulator);
    Ok(())
}

/// Removes what lies beyond the window's last place: padding first, and then input.
fn trim_overhang(old: &mut Upgrader<'_>, kernel: &[i64], dilation: &[i64]) {
    let op = old.op();
    let Some(input) = op.operands().next() else { return };
    let Some(shape) = input.ty().shape().filter(|shape| shape.len() == kernel.len() + 2) else {
        return;
    };
    let steps = Steps {
        pad: old.get(Conv::FIELDS.pad()),
        stride: old.get(Conv::FIELDS.stride()),
        dilation,
    };
    let (mut pad, mut sizes) = (Sizes::from_slice(steps.pad), Sizes::from_slice(shape));
    for (axis, &kernel) in kernel.iter().enumerate() {
        let Some(window) = steps.window(axis, shape[axis + 1], kernel) else { continue };
        let overhang = window.overhang().max(0) as i64;
        let of_padding = overhang.min(pad[2 * axis + 1].max(0));
        pad[2 * axis + 1] -= of_padding;
        sizes[axis + 1] -= (overhang - of_padding).min(shape[axis + 1] - 1).max(0);
    }
    let (input, is_cut, is_repadded) = (input.id(), sizes[..] != *shape, pad[..] != *steps.pad);
    if is_repadded {
        old.put(Conv::FIELDS.pad(), &pad);
    }
    if is_cut {
        let mut operands = old.operands();
        operands[0] = leading_part(old, input, &sizes);
        old.set_operands(&operands);
    }
}

fn leading_part(old: &mut Upgrader<'_>, input: Value, sizes: &[i64]) -> Value {
    let ty = old.module.value(input).ty().with_shape(Some(sizes));
    let (start, size) = (old.shape(&vec![0; sizes.len()]), old.shape(sizes));
    old.apply(&tosa::SLICE, &[input, start, size], ty)
}
