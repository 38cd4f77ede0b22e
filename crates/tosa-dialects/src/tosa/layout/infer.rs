use smallvec::smallvec;
use tosa_ir::DYNAMIC;

use super::{Concat, Pad, Reshape, ReshapeBlockScaled, Slice, Tile, Transpose};
use crate::inference::sizes::{
    Shape, count_dynamic, dim, either, element_count, known, listed, may_equal,
};
use crate::inference::{Inferred, ShapeError, like, product, ranked, size};
use crate::tosa::checks::{axis_within, scale_shape};
use crate::{Operand, OperandView, Shapes, Sizes};

/// A result of this rank, if it is known, whose sizes are not.
fn of_rank(rank: Option<usize>) -> Inferred {
    Ok(smallvec![rank.map(|rank| smallvec![DYNAMIC; rank])])
}

/// A result with these sizes, unless one is impossible.
fn collected(sizes: impl Iterator<Item = Result<i64, ShapeError>>) -> Inferred {
    Ok(smallvec![Some(sizes.collect::<Result<_, _>>()?)])
}

/// The size that a shape's entry asks for, where -1 leaves it open.
pub(super) fn requested(entry: i64) -> i64 {
    if entry == -1 { DYNAMIC } else { entry }
}

fn checked(entry: i64) -> Result<i64, ShapeError> {
    known(requested(entry)).map_or(Ok(DYNAMIC), size)
}

/// The sum of the operands' sizes along an axis, if all are known.
pub(super) fn total_along(operands: &OperandView<'_>, axis: usize) -> Option<i128> {
    operands.shapes().map(|shape| known(dim(shape, axis))).sum()
}

pub(super) fn concat(operands: &OperandView<'_>) -> Inferred {
    let concat = Concat::new(operands);
    let Some(first) = operands.shapes().flatten().next() else { return like(None) };
    let Some(axis) = axis_within(concat.axis(), first.len()) else { return like(None) };
    let mut sizes = Sizes::from_slice(first);
    for shape in operands.shapes().flatten() {
        if shape.len() != sizes.len() {
            return Err(ShapeError::new("Cannot concat tensors of different ranks"));
        }
        for other in (0..sizes.len()).filter(|&other| other != axis) {
            if !may_equal(sizes[other], shape[other]) {
                return Err(ShapeError::new(format_args!(
                    "Cannot concat tensors with different sizes on the non-axis dimension {other}"
                )));
            }
            sizes[other] = either(sizes[other], shape[other]);
        }
    }
    sizes[axis] = total_along(operands, axis).map_or(Ok(DYNAMIC), size)?;
    ranked(&sizes)
}

pub(super) fn pad(operands: &OperandView<'_>) -> Inferred {
    let pad = Pad::new(operands);
    let Some(input) = pad.input1().shape() else {
        return of_rank(pad.padding().shape_len().map(|len| len / 2));
    };
    let Some(padding) = pad.padding().shape_entries().filter(|pads| pads.len() == 2 * input.len())
    else {
        return of_rank(Some(input.len()));
    };
    collected(input.iter().zip(padding.chunks(2)).map(|(&own, pads)| match known(own) {
        Some(own) if pads[0] >= 0 && pads[1] >= 0 => {
            size(own + i128::from(pads[0]) + i128::from(pads[1]))
        }
        _ => Ok(DYNAMIC),
    }))
}

/// The sizes that `shape` gives to `input`.
fn reshaped(input: Shape<'_>, shape: Operand<'_>) -> Result<Option<Sizes>, ShapeError> {
    let Some(entries) = shape.shape_entries() else {
        return Ok(of_rank(shape.shape_len())?.remove(0));
    };
    let mut sizes = entries.iter().map(|&entry| checked(entry)).collect::<Result<Sizes, _>>()?;
    if let Some(input) = input.filter(|input| !input.contains(&DYNAMIC))
        && count_dynamic(&sizes) == 1
    {
        let count = element_count(input.iter().copied());
        let stated = element_count(sizes.iter().copied().filter(|&size| size != DYNAMIC));
        if count % stated != 0 {
            let entries = listed(&entries);
            return Err(ShapeError::new(format_args!(
                "cannot reshape {count} elements into [{entries}]"
            )));
        }
        let rest = size(count / stated)?;
        sizes.iter_mut().for_each(|size| *size = either(*size, rest));
    }
    Ok(Some(sizes))
}

pub(super) fn reshape(operands: &OperandView<'_>) -> Inferred {
    let reshape = Reshape::new(operands);
    Ok(smallvec![reshaped(reshape.input1().shape(), reshape.shape())?])
}

pub(super) fn reshape_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let reshape = ReshapeBlockScaled::new(operands);
    let values = reshape.input().next().and_then(Operand::shape);
    let mut shapes: Shapes = smallvec![reshaped(values, reshape.new_value_shape())?];
    if reshape.input().len() == 2 {
        shapes.push(
            shapes[0].as_deref().map(|values| scale_shape(values, reshape.block_size().get())),
        );
    }
    Ok(shapes)
}

pub(super) fn slice(operands: &OperandView<'_>) -> Inferred {
    let slice = Slice::new(operands);
    let (Some(starts), Some(sizes)) = (slice.start().shape_entries(), slice.size().shape_entries())
    else {
        return of_rank(slice.size().shape_len());
    };
    let Some(input) = slice.input1().shape() else {
        return collected(sizes.iter().map(|&size| checked(size)));
    };
    // A box that is out of bounds is the verifier's to report.
    collected(sizes.iter().enumerate().map(|(axis, &wanted)| {
        let (start, whole) = (dim(Some(&starts), axis), dim(Some(input), axis));
        Ok(match wanted {
            _ if start < 0 => DYNAMIC,
            1.. if whole == DYNAMIC || wanted <= whole - start => wanted,
            -1 if whole != DYNAMIC && start < whole => whole - start,
            _ => DYNAMIC,
        })
    }))
}

pub(super) fn tile(operands: &OperandView<'_>) -> Inferred {
    let tile = Tile::new(operands);
    let Some(multiples) = tile.multiples().shape_entries() else {
        return of_rank(tile.multiples().shape_len());
    };
    let input = tile.input1().shape();
    if input.is_some_and(|input| input.len() != multiples.len()) {
        return like(None);
    }
    collected(
        multiples
            .iter()
            .enumerate()
            .map(|(axis, &times)| product(dim(input, axis), requested(times))),
    )
}

pub(super) fn transpose(operands: &OperandView<'_>) -> Inferred {
    let transpose = Transpose::new(operands);
    let perms = transpose.perms();
    let permuted =
        transpose.input1().shape().filter(|input| input.len() == perms.len()).and_then(|input| {
            perms.iter().map(|&axis| Some(input[axis_within(axis, input.len())?])).collect()
        });
    Ok(smallvec![permuted])
}
