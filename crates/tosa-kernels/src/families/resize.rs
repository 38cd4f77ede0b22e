//! Image resizing.

use std::ops::{Add, Mul};

use super::binary::fits;
use super::conversion::cast;
use crate::error::ensure;
use crate::number::Number;
use crate::parallel::fill_chunks;
use crate::tensor::storage_size;
use crate::view::View;
use crate::{Budget, ElementType, Error, Result, Tensor};

/// The specification's bounds on an image's sides, and on the numerator of a scale.
const MAX_SIDE: i64 = 16383;
const MAX_NUMERATOR: i64 = 1 << 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResizeMode {
    NearestNeighbor,
    Bilinear,
}

/// The parameters of [`resize`], each for the height and then the width.
#[derive(Clone, Copy, Debug)]
pub struct Resize<'a> {
    /// A numerator and a denominator for each axis.
    pub scale: &'a [i64],
    pub offset: &'a [i64],
    pub border: &'a [i64],
    pub mode: ResizeMode,
    pub output: ElementType,
}

/// An output position, which lies `fraction / unit` of the way between two input positions.
#[derive(Clone, Copy)]
struct Sample {
    between: [usize; 2],
    fraction: i64,
    unit: i64,
}

impl Sample {
    fn nearest(self) -> usize {
        self.between[usize::from(2 * self.fraction >= self.unit)]
    }

    /// The two positions with their weights, which add up to one for floats and to `unit` otherwise.
    fn weighted<N: Number>(self) -> [(usize, N); 2] {
        let scale = if N::IS_FLOAT { self.unit as f64 } else { 1.0 };
        let weight = |part: i64| N::of_f64(part as f64 / scale);
        [
            (self.between[0], weight(self.unit - self.fraction)),
            (self.between[1], weight(self.fraction)),
        ]
    }
}

fn samples(input: usize, [unit, step]: [i64; 2], offset: i64, border: i64) -> Result<Vec<Sample>> {
    ensure(
        (1..=MAX_NUMERATOR).contains(&unit) && (1..16 * unit).contains(&step),
        "a scale is out of range",
    )?;
    ensure((-unit..16 * unit).contains(&offset), "an offset is out of range")?;
    ensure((-16 * unit..unit).contains(&border), "a border is out of range")?;
    let side =
        |size: i64| ensure((1..=MAX_SIDE).contains(&size), "a side of the image is out of range");
    side(input as i64)?;
    let last = input as i64 - 1;
    let output = (last * unit - offset + border).div_euclid(step) + 1;
    side(output)?;
    let sample = |index: i64| {
        let position = index * step + offset;
        let before = position.div_euclid(unit);
        let between = [before, before + 1].map(|index| index.clamp(0, last) as usize);
        Sample { between, fraction: position.rem_euclid(unit), unit }
    };
    Ok((0..output).map(sample).collect())
}

/// Resamples `[N, H, W, C]`. Bilinear results of integers are scaled by both numerators.
pub fn resize(input: &Tensor, parameters: Resize, budget: Budget) -> Result<Tensor> {
    let [batches, height, width, channels] = input.sizes()?;
    let (&[y_unit, y_step, x_unit, x_step], &[y_offset, x_offset], &[y_border, x_border]) =
        (parameters.scale, parameters.offset, parameters.border)
    else {
        return Err(Error::Invalid("a parameter has the wrong length"));
    };
    let rows = samples(height, [y_unit, y_step], y_offset, y_border)?;
    let columns = samples(width, [x_unit, x_step], x_offset, x_border)?;
    let image = Image {
        input,
        shape: [batches, rows.len(), columns.len(), channels],
        rows,
        columns,
        budget,
    };

    let (from, to) = (input.element(), parameters.output.supported()?);
    to.only_if(from == to || (from.is_integer() && to.is_integer() && from.width() < to.width()))?;
    match parameters.mode {
        ResizeMode::NearestNeighbor => cast(&image.nearest()?, to),
        ResizeMode::Bilinear if from.is_float() => match input.splat_number::<f64>() {
            Some(value) if !value.is_infinite() => input.with_shape(&image.shape),
            _ => Tensor::from_results(to, &image.shape, image.bilinear::<f64>(to)?),
        },
        ResizeMode::Bilinear => {
            from.only_if(from.width() <= 32)?;
            let sums = match input.splat_number::<i64>() {
                Some(value) => vec![value * y_unit * x_unit],
                None => image.bilinear::<i64>(to)?,
            };
            let in_range = fits(to);
            if let Some(index) = sums.iter().position(|sum| !in_range(sum)) {
                return Err(Error::OVERFLOW.at(&image.shape, index));
            }
            Tensor::from_integers(to, &image.shape, &sums)
        }
    }
}

struct Image<'a> {
    input: &'a Tensor,
    shape: [usize; 4],
    rows: Vec<Sample>,
    columns: Vec<Sample>,
    budget: Budget,
}

impl Image<'_> {
    /// The batch, row and column of an output pixel.
    fn locate(&self, pixel: usize) -> (usize, Sample, Sample) {
        let line = pixel / self.columns.len();
        (
            line / self.rows.len(),
            self.rows[line % self.rows.len()],
            self.columns[pixel % self.columns.len()],
        )
    }

    /// The index of the first element of an input pixel.
    fn offset(&self, batch: usize, y: usize, x: usize) -> usize {
        let shape = self.input.shape();
        ((batch * shape[1] + y) * shape[2] + x) * shape[3]
    }

    fn nearest(&self) -> Result<Tensor> {
        if self.input.is_splat() {
            return self.input.with_shape(&self.shape);
        }
        let (element, view) = (self.input.element(), View::of(self.input));
        Tensor::build(element, &self.shape, self.budget, |bytes| {
            for (pixel, run) in bytes.chunks_mut(self.shape[3] * element.size()).enumerate() {
                let (batch, row, column) = self.locate(pixel);
                view.copy_to(self.offset(batch, row.nearest(), column.nearest()), run);
            }
            Ok(())
        })
    }

    fn bilinear<N: Number + Add<Output = N> + Mul<Output = N>>(
        &self,
        output: ElementType,
    ) -> Result<Vec<N>> {
        let len = storage_size(output, &self.shape, self.budget)? / output.size();
        let (numbers, channels) = (self.input.to_numbers::<N>()?, self.shape[3]);
        let mut sums = vec![N::default(); len];
        fill_chunks(&mut sums, self.columns.len() * channels, len, &|start, line| {
            for (pixel, sums) in (start / channels..).zip(line.chunks_mut(channels)) {
                let (batch, row, column) = self.locate(pixel);
                for (y, y_weight) in row.weighted::<N>() {
                    for (x, x_weight) in column.weighted::<N>() {
                        for (sum, &value) in
                            sums.iter_mut().zip(&numbers[self.offset(batch, y, x)..])
                        {
                            *sum = *sum + value * y_weight * x_weight;
                        }
                    }
                }
            }
            Ok(())
        })?;
        Ok(sums)
    }
}
