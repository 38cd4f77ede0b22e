//! Two-dimensional Fourier transforms, computed in `f64` and rounded once.

use std::f64::consts::FRAC_PI_2;

use super::layout::slice;
use crate::error::ensure;
use crate::parallel::fill_chunks;
use crate::tensor::storage_size;
use crate::{Budget, Error, Result, Tensor};

/// A real and an imaginary part.
type Complex = [f64; 2];

/// The unscaled transform of each `[H, W]` image in a batch, as real and imaginary parts.
pub fn fft2d(
    real: &Tensor,
    imaginary: &Tensor,
    inverse: bool,
    budget: Budget,
) -> Result<[Tensor; 2]> {
    let element = real.common_element(imaginary)?.float()?;
    let [_, height, width] = real.sizes()?;
    ensure(real.shape() == imaginary.shape(), "the shapes differ")?;
    ensure(height.is_power_of_two() && width.is_power_of_two(), "a size is not a power of two")?;
    if real.is_empty() || [real, imaginary].iter().all(|part| part.splat_number() == Some(0.0)) {
        let zero = Tensor::splat_of_bits(element, real.shape(), 0)?;
        return Ok([zero.clone(), zero]);
    }
    storage_size(element, real.shape(), budget)?;

    let mut values: Vec<Complex> =
        real.to_floats()?.into_iter().zip(imaginary.to_floats()?).map(Into::into).collect();
    let (row_roots, column_roots) = (roots(width, inverse), roots(height, inverse));
    let steps = values.len() * (height * width).ilog2() as usize;
    fill_chunks(&mut values, height * width, steps, &|_, image| {
        // In the specification's direct sums, each input reaches both parts of each output.
        if image.as_flattened().iter().any(|part| part.is_nan()) {
            image.fill([f64::NAN; 2]);
            return Ok(());
        }
        if image.as_flattened().iter().any(|part| part.is_infinite()) {
            return Err(Error::unpredictable("the transform of an infinity"));
        }
        image.chunks_mut(width).for_each(|row| transform(row, 1, &row_roots));
        transform(image, width, &column_roots);
        Ok(())
    })?;
    let part = |part: usize| {
        Tensor::from_results(
            element,
            real.shape(),
            values.iter().map(|value| value[part]).collect(),
        )
    };
    Ok([part(0)?, part(1)?])
}

/// The first `W / 2 + 1` columns of the transform of real images.
pub fn rfft2d(real: &Tensor, budget: Budget) -> Result<[Tensor; 2]> {
    let [_, _, width] = real.sizes()?;
    let zero = Tensor::splat_of_bits(real.element(), real.shape(), 0)?;
    let room = Budget { bytes: budget.bytes.saturating_mul(2), ..budget };
    let [real, imaginary] = fft2d(real, &zero, false, room)?;
    let half = |part| slice(part, &[0; 3], &[-1, -1, width as i64 / 2 + 1]);
    Ok([half(&real)?, half(&imaginary)?])
}

/// The first half of the `len`-th roots of unity. Those on the axes are exact.
fn roots(len: usize, inverse: bool) -> Vec<Complex> {
    let root = |index: usize| {
        let (sin, cos) = libm::sincos(FRAC_PI_2 * (4 * index % len) as f64 / len as f64);
        let [real, imaginary] = if 4 * index < len { [cos, sin] } else { [-sin, cos] };
        [real, if inverse { imaginary } else { -imaginary }]
    };
    (0..len / 2).map(root).collect()
}

/// Transforms each column of rows of `width` values in place, by radix-2 decimation in time.
fn transform(values: &mut [Complex], width: usize, roots: &[Complex]) {
    let len = values.len() / width;
    for row in 1..len {
        let reversed = row.reverse_bits() >> (usize::BITS - len.ilog2());
        if row < reversed {
            let (low, high) = values.split_at_mut(reversed * width);
            low[row * width..][..width].swap_with_slice(&mut high[..width]);
        }
    }
    for half in (0..len.ilog2()).map(|level| 1 << level) {
        for block in values.chunks_mut(2 * half * width) {
            let (evens, odds) = block.split_at_mut(half * width);
            for (index, (even, odd)) in evens.iter_mut().zip(odds).enumerate() {
                let [cos, sin] = roots[index / width * (len / 2 / half)];
                let turned = [odd[0] * cos - odd[1] * sin, odd[0] * sin + odd[1] * cos];
                *odd = [even[0] - turned[0], even[1] - turned[1]];
                *even = [even[0] + turned[0], even[1] + turned[1]];
            }
        }
    }
}
