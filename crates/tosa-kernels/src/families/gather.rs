//! Kernels that move rows by index.

use std::collections::HashSet;

use super::layout::size;
use crate::error::ensure;
use crate::tensor::storage_size;
use crate::view::View;
use crate::{Budget, Error, Result, Tensor};

/// Checks that each index starts `count` of `rows` rows, and returns a look-up by position.
fn checked_indices(indices: &Tensor, count: usize, rows: usize) -> Result<impl Fn(usize) -> usize> {
    indices.element().integer()?;
    let stored = indices.stored_numbers::<i64>();
    let in_range = |&index: &i64| {
        usize::try_from(index).is_ok_and(|index| index < rows && count <= rows - index)
    };
    if let Some(position) = stored.iter().position(|index| !in_range(index)) {
        return Err(
            Error::unpredictable("an index is out of range").at_index(indices.shape(), position)
        );
    }
    Ok(move |position: usize| stored[position.min(stored.len() - 1)] as usize)
}

/// For each of the `[N, W]` indices, `row_count` consecutive rows of the `[N, K, C]` values.
pub fn gather(values: &Tensor, indices: &Tensor, row_count: i64, budget: Budget) -> Result<Tensor> {
    let [batches, rows, channels] = values.sizes()?;
    let [index_batches, width] = indices.sizes()?;
    ensure(batches == index_batches, "the batch sizes differ")?;
    ensure(row_count >= 1, "the row count is not positive")?;
    let row_count = size(row_count)?;
    let index_at = checked_indices(indices, row_count, rows)?;

    let shape = [batches, width.checked_mul(row_count).ok_or(Error::TooLarge)?, channels];
    if values.is_splat() {
        return values.with_shape(&shape);
    }
    let view = View::of(values);
    Tensor::build(values.element(), &shape, budget, |bytes| {
        for (position, run) in
            bytes.chunks_mut(row_count * channels * values.element().size()).enumerate()
        {
            view.copy_to((position / width * rows + index_at(position)) * channels, run);
        }
        Ok(())
    })
}

/// The `[N, K, C]` values, with the rows at `[N, W]` indices replaced by `[N, W, C]` updates.
pub fn scatter(
    values: &Tensor,
    indices: &Tensor,
    updates: &Tensor,
    budget: Budget,
) -> Result<Tensor> {
    let element = values.common_element(updates)?;
    let [batches, rows, channels] = values.sizes()?;
    let [index_batches, width] = indices.sizes()?;
    ensure(
        batches == index_batches && updates.shape() == [batches, width, channels],
        "the shapes differ",
    )?;
    let index_at = checked_indices(indices, 1, rows)?;
    // A splat repeats its index at once, if at all.
    let mut seen = HashSet::new();
    let mut positions = 0..indices.len().min(indices.stored_len().max(2));
    if let Some(position) = positions.find(|&at| !seen.insert((at / width, index_at(at)))) {
        return Err(
            Error::unpredictable("an index is repeated").at_index(indices.shape(), position)
        );
    }

    if updates.is_empty() || (values.is_splat() && values.bytes() == updates.bytes()) {
        return Ok(values.clone());
    }
    let row_size = storage_size(element, &[channels], budget)?;
    Tensor::build(element, values.shape(), budget, |bytes| {
        View::of(values).copy_to(0, bytes);
        let view = View::of(updates);
        for position in 0..indices.len() {
            let row = position / width * rows + index_at(position);
            view.copy_to(position * channels, &mut bytes[row * row_size..][..row_size]);
        }
        Ok(())
    })
}

/// Zeros of `shape`, but for `values` at the coordinates in the rows of `indices`. As in MLIR's
/// sparse constants, the first value for a position counts.
pub fn densify(
    shape: &[usize],
    indices: &Tensor,
    values: &Tensor,
    budget: Budget,
) -> Result<Tensor> {
    let zeros = Tensor::splat_of_bits(values.element(), shape, 0)?;
    ensure(Some(indices.len()) == values.len().checked_mul(shape.len()), "the shapes differ")?;
    if values.is_empty() {
        return Ok(zeros);
    }
    let (coordinates, view) = (indices.to_integers()?, View::of(values));
    let element_size = values.element().size();
    Tensor::build(values.element(), shape, budget, |bytes| {
        for position in (0..values.len()).rev() {
            let mut offset = 0;
            for (&index, &extent) in coordinates[position * shape.len()..].iter().zip(shape) {
                ensure(size(index)? < extent, "an index is out of range")?;
                offset = offset * extent + index as usize;
            }
            view.copy_to(position, &mut bytes[offset * element_size..][..element_size]);
        }
        Ok(())
    })
}
