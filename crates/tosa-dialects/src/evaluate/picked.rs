//! Decoding only the part of hex weights that a `slice` or a `gather` picks.
//!
//! Each function gives smaller operands on which the op has the same result. It gives none where
//! decoding all of the weights, once for all their users, costs about as much.

use tosa_ir::{Blob, ValueRef};
use tosa_kernels::{ElementType, Tensor};

use super::{element_type, static_sizes};
use crate::ValueExt;
use crate::tosa::Slice;

/// Reading a run of bytes costs as much as decoding this many more.
const RUN_OVERHEAD: usize = 4096;

/// The box that `slice` cuts out of its constant input, and the start of that in itself.
pub fn sliced_box(slice: Slice<'_>) -> Option<(Tensor, Tensor)> {
    let (data, element) = encoded(slice.input1())?;
    let (shape, sizes) = (static_sizes(slice.input1().ty())?, static_sizes(slice.output().ty())?);
    let starts = slice.start().shape_entries()?;
    if starts.len() != shape.len() || sizes.len() != shape.len() {
        return None;
    }
    // The axes after the last one that is cut lie together.
    let last = (0..shape.len()).rfind(|&axis| sizes[axis] != shape[axis])?;
    let (mut offsets, mut stride) = (vec![0], data.len());
    for (axis, (&size, &length)) in sizes.iter().zip(&shape).enumerate() {
        let start = usize::try_from(starts[axis]).ok()?;
        if size == 0 || start.checked_add(size)? > length {
            return None;
        }
        if axis <= last {
            stride /= length;
            let rows = start..start + if axis < last { size } else { 1 };
            check_worthwhile(data, offsets.len() * rows.len(), 0)?;
            let within = |offset| rows.clone().map(move |row| offset + row * stride);
            offsets = offsets.into_iter().flat_map(within).collect();
        }
    }
    let picked = read_runs(data, &offsets, sizes[last] * stride)?;
    let picked = Tensor::from_storage(element, &sizes, picked).ok()?.compacted();
    Some((picked, Tensor::splat_of_bits(ElementType::I64, &[shape.len()], 0).ok()?))
}

/// The rows at `[N, W]` `indices` of the constant `[N, K, ...]` `values`, and their indices among those.
pub fn gathered_rows(values: ValueRef<'_>, indices: &Tensor) -> Option<(Tensor, Tensor)> {
    let (data, element) = encoded(values)?;
    let mut shape = static_sizes(values.ty())?;
    let (&[batches, width], &[own_batches, rows, ..]) = (indices.shape(), &shape[..]) else {
        return None;
    };
    let run =
        data.len().checked_div(batches.checked_mul(rows)?).filter(|_| batches == own_batches)?;
    check_worthwhile(data, indices.len(), run)?;
    let offset = |(position, index): (usize, i64)| {
        let row = usize::try_from(index).ok().filter(|&row| row < rows)?;
        Some((position / width * rows + row) * run)
    };
    let offsets = indices.to_integers().ok()?.into_iter().enumerate().map(offset);
    let picked = read_runs(data, &offsets.collect::<Option<Vec<_>>>()?, run)?;
    shape[1] = width;
    let in_order: Vec<i64> = (0..indices.len()).map(|position| (position % width) as i64).collect();
    let in_order = Tensor::from_integers(ElementType::I64, indices.shape(), &in_order).ok()?;
    Some((Tensor::from_storage(element, &shape, picked).ok()?.compacted(), in_order))
}

/// The data of a constant, if it is still hex digits.
fn encoded(value: ValueRef<'_>) -> Option<(&Blob, ElementType)> {
    let data = value.elements()?.data();
    let is_encoded = data.content().is_err() && value.ty().element().as_block_scaled().is_none();
    is_encoded.then_some((data, element_type(value.ty()).ok()?))
}

fn check_worthwhile(data: &Blob, runs: usize, run: usize) -> Option<()> {
    (runs.checked_mul(run + RUN_OVERHEAD)? <= data.len() / 2).then_some(())
}

/// The `run` bytes at each of `offsets`.
fn read_runs(data: &Blob, offsets: &[usize], run: usize) -> Option<Vec<u8>> {
    check_worthwhile(data, offsets.len(), run)?;
    let mut bytes = vec![0; offsets.len() * run];
    bytes.chunks_mut(run).zip(offsets).for_each(|(out, &offset)| data.read(offset, out));
    Some(bytes)
}
