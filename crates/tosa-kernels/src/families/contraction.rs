//! The sums of products behind every convolution and matrix product.
//!
//! Each sum runs in the specification's order. Speed comes from computing a panel of output channels
//! for a few pixels side by side, which changes no result. Floats accumulate in `f64`, where the
//! products of narrower formats are exact, so that a rewrite which reorders a sum all but never
//! changes its rounding.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::binary::{BinaryOp, binary, fits};
use super::conversion::zero_point;
use super::convolution::Product;
use super::layout::slice;
use super::panel::{Accumulator, Checked, Fused, Lane, PANEL, POISON, Panel, Plain};
use super::window::Window;
use crate::number::load;
use crate::parallel::fill_chunks;
use crate::simd::vectorized;
use crate::tensor::{element_count, storage_size};
use crate::view::{Axis, View, axes};
use crate::{Budget, ElementType, Error, Position, Result, Tensor};

/// At most so many output pixels share the cost of packing a panel of weights.
const TILE_PIXELS: usize = 512;

/// Where sums are short, a tile has several panels, with about so many terms in all.
const TILE_TERMS: usize = 128;
const MAX_TILE_PANELS: usize = 4;

const CACHE_LINE: usize = 64;

/// A range-checked step takes about as long as so many vectorized ones.
const CHECKED_STEP_COST: usize = 16;

/// Where the output channel is among the axes of the weights. A term is a kernel position and a depth.
#[derive(Clone, Copy)]
pub(super) enum WeightLayout {
    /// `[set, output channel, term]`.
    ChannelsFirst,
    /// `[set, term, output channel]`.
    ChannelsLast,
}

pub(super) struct Contraction<'a> {
    /// `[batch, spatial.., channel]`.
    pub input: &'a Tensor,
    /// One set, or one for each batch.
    pub weights: Tensor,
    pub layout: WeightLayout,
    /// One value of the output's type, or one for each channel. It is added to the rounded sums.
    pub bias: Option<Tensor>,
    pub window: Window,
    /// Whether each output channel reads only the input channel of the same index.
    pub depthwise: bool,
}

impl Contraction<'_> {
    pub fn run(&self, product: Product, budget: Budget) -> Result<Tensor> {
        let (input, weight, output) =
            (self.input.element(), self.weights.element(), product.output.supported()?);
        output.only_if(
            [input, weight, product.accumulator]
                .iter()
                .all(|other| other.is_float() == output.is_float()),
        )?;
        let zero_points = match product.zero_points {
            Some([input_zp, weight_zp]) => {
                [zero_point(input_zp, input)?, zero_point(weight_zp, weight)?]
            }
            None => [0; 2],
        };
        let [_, terms, channels] = self.weight_axes().map(|axis| axis.size);
        let shape = self.window.output_shape(self.input.shape()[0], channels);

        let in_range = &{
            let (accumulator, output) = (fits::<i64>(product.accumulator), fits::<i64>(output));
            move |sum: &i64| *sum != POISON && accumulator(sum) && output(sum)
        };
        let magnitudes =
            [input.magnitude(zero_points[0].into()), weight.magnitude(zero_points[1].into())];
        output.only_if(
            output.is_float() || magnitudes.iter().all(|&magnitude| magnitude <= i64::MAX.into()),
        )?;

        let uniform = |sums: Result<Tensor>| self.with_bias(sums?, 0..channels, budget);
        if element_count(&shape)? == 0 || terms == 0 {
            return uniform(Tensor::splat_of_bits(output, &shape, 0));
        }
        if let Some((x, w)) = self.uniform_factors::<f64>(zero_points) {
            return uniform(Tensor::from_results(output, &shape, vec![0.0 + x * w * terms as f64]));
        }
        if let Some((x, w)) = self.uniform_factors::<i64>(zero_points) {
            let sum =
                x.checked_mul(w).and_then(|term| term.checked_mul(terms as i64)).filter(in_range);
            return uniform(Tensor::from_integers(
                output,
                &shape,
                &[sum.ok_or(Error::OVERFLOW.at(&shape, 0))?],
            ));
        }

        storage_size(output, &shape, budget)?;
        let pixels = element_count(&shape)? / channels;
        let steps = budget.check_steps(&[pixels, channels.next_multiple_of(PANEL), terms])?;
        let bound = magnitudes[0].saturating_mul(magnitudes[1]).saturating_mul(terms as i128);
        let stays_within = |limit: i64| {
            i64::try_from(bound).is_ok_and(|it| it <= limit && in_range(&it) && in_range(&-it))
        };
        let job = Job { contraction: self, zero_points, output, shape: &shape, steps };
        if output.is_float() && [input, weight].contains(&ElementType::F64) {
            job.run::<f64>(Plain)
        } else if output.is_float() {
            job.run(Fused)
        } else if stays_within(i32::MAX.into()) {
            job.run::<i32>(Plain)
        } else if stays_within(i64::MAX) {
            job.run::<i64>(Plain)
        } else {
            budget.check_steps(&[steps, CHECKED_STEP_COST])?;
            job.run(Checked(in_range))
        }
    }

    /// The loops over the sets, terms and output channels of the weights.
    fn weight_axes(&self) -> [Axis; 3] {
        let axes = axes(&self.weights);
        match self.layout {
            WeightLayout::ChannelsFirst => [axes[0], axes[2], axes[1]],
            WeightLayout::ChannelsLast => [axes[0], axes[1], axes[2]],
        }
    }

    /// The two factors of every term, if all sums are alike.
    fn uniform_factors<N: Lane>(&self, [input_zp, weight_zp]: [i64; 2]) -> Option<(N, N)> {
        if N::IS_FLOAT != self.input.element().is_float() {
            return None;
        }
        let x = self.input.splat_number::<N>()? - N::of_i64(input_zp);
        let w = self.weights.splat_number::<N>()? - N::of_i64(weight_zp);
        (self.window.is_dense || x.as_f64() * w.as_f64() == 0.0).then_some((x, w))
    }

    /// Adds the bias to the sums of some of the `channels`.
    fn with_bias(&self, sums: Tensor, channels: Range<usize>, budget: Budget) -> Result<Tensor> {
        let bias = match &self.bias {
            None => return Ok(sums),
            Some(bias) if bias.len() == 1 || bias.len() == channels.len() => bias.clone(),
            Some(bias) => slice(bias, &[channels.start as i64], &[channels.len() as i64])?,
        };
        binary(BinaryOp::Add, &sums, &bias, budget)
    }
}

/// A contraction whose sums have to be computed one by one. It is cut into tiles of pixels and
/// channels, so that no working copy is as large as the weights or the result.
struct Job<'a> {
    contraction: &'a Contraction<'a>,
    zero_points: [i64; 2],
    output: ElementType,
    shape: &'a [usize],
    steps: usize,
}

impl Job<'_> {
    fn run<N: Lane>(&self, accumulator: impl Accumulator<N>) -> Result<Tensor> {
        let Contraction { input, weights, window, depthwise, .. } = self.contraction;
        let [_, terms, channels] = self.contraction.weight_axes().map(|axis| axis.size);
        let kernel_len = window.kernel_len();
        weights.check_expansion()?;
        // The lanes beyond the last channel of the last pixel read zeros.
        let mut numbers = input.to_numbers_with_spare::<N>(PANEL)?;
        center(&mut numbers[..input.len()], self.zero_points[0]);
        let (input, depth) = (&numbers[..], terms / kernel_len);
        let placement = window.placement();

        self.for_each_tile(&|set, pixels, tile_channels| {
            let width = tile_channels.len();
            let mut sums = vec![N::default(); pixels.len() * width];
            let mut rows: Vec<_> = pixels.map(|pixel| placement.of(pixel)).enumerate().collect();
            rows.sort_by_key(|(_, place)| place.border);
            let mut buffer = vec![N::default(); (terms + 1) * PANEL];
            for first in tile_channels.clone().step_by(PANEL) {
                let lanes = first..tile_channels.end.min(first + PANEL);
                let weights = self.pack(set, lanes.clone(), &mut buffer);
                for rows in rows.chunk_by(|a, b| a.1.border == b.1.border) {
                    let taps = &placement.taps(rows[0].1.border)[..];
                    let (input, stride) =
                        if *depthwise { (&input[first..], channels) } else { (input, depth) };
                    let panel =
                        Panel { input, stride, weights, taps, depthwise: *depthwise, accumulator };
                    let sums = &mut sums[first - tile_channels.start..];
                    panel.sum(rows, sums, width, lanes.len());
                }
            }
            let shape = [sums.len() / width, width];
            match sums.iter().position(|sum| {
                !N::IS_FLOAT && size_of::<N>() == 8 && sum.as_i128() == POISON.into()
            }) {
                Some(index) => Err(Error::OVERFLOW.at(&shape, index)),
                None => Tensor::from_results(self.output, &shape, sums),
            }
        })
    }

    /// Assembles the result from the sums that `tile` gives for a set, some pixels and some channels.
    fn for_each_tile(
        &self,
        tile: &(dyn Fn(usize, Range<usize>, Range<usize>) -> Result<Tensor> + Sync),
    ) -> Result<Tensor> {
        let [sets, terms, channels] = self.contraction.weight_axes().map(|axis| axis.size);
        let pixels = element_count(self.shape)? / channels / sets;
        let bands = pixels.div_ceil(TILE_PIXELS);
        let height = pixels.div_ceil(bands);
        let width = PANEL * (TILE_TERMS / terms).clamp(1, MAX_TILE_PANELS);
        let (columns, size) = (channels.div_ceil(width), self.output.size());

        Tensor::build(self.output, self.shape, Budget::UNLIMITED, |bytes| {
            let row_size = channels * size;
            let mut bands = Vec::new();
            for (set, bytes) in bytes.chunks_mut(pixels * row_size).enumerate() {
                for (band, bytes) in bytes.chunks_mut(height * row_size).enumerate() {
                    let first = set * pixels + band * height;
                    bands.push((set, first..first + bytes.len() / row_size, Mutex::new(bytes)));
                }
            }
            fill_chunks(&mut vec![(); bands.len() * columns], 1, self.steps, &|index, _| {
                let ((set, pixels, bytes), first) =
                    (&bands[index / columns], index % columns * width);
                let own = first..channels.min(first + width);
                let in_result =
                    |error: Error| match error.position().as_ref().map(Position::coordinates) {
                        Some(&[row, column]) => {
                            let (pixel, channel) =
                                (pixels.start + row as usize, first + column as usize);
                            error.at(self.shape, pixel * channels + channel)
                        }
                        _ => error,
                    };
                let sums = tile(*set, pixels.clone(), own.clone())
                    .and_then(|sums| {
                        self.contraction.with_bias(sums, own.clone(), Budget::UNLIMITED)
                    })
                    .map_err(in_result)?;
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                for (row, sums) in sums.bytes().chunks(own.len() * size).enumerate() {
                    bytes[row * row_size + own.start * size..][..sums.len()].copy_from_slice(sums);
                }
                Ok(())
            })
        })
    }

    /// The weights of some `channels` for each term. The lanes beyond them are zero. `buffer` has
    /// a panel to spare, so that no vector need straddle two cache lines.
    fn pack<'b, N: Lane>(
        &self,
        set: usize,
        channels: Range<usize>,
        buffer: &'b mut [N],
    ) -> &'b [[N; PANEL]] {
        let (weights, width) = (&self.contraction.weights, channels.len());
        let [sets, terms, all_channels] = self.contraction.weight_axes();
        let offset = set as isize * sets.stride + channels.start as isize * all_channels.stride;
        let mut stored = vec![0; terms.size * width * weights.element().size()];
        View::new(weights, offset, [terms, Axis { size: width, ..all_channels }])
            .copy_to(0, &mut stored);

        let start = buffer.as_ptr().align_offset(CACHE_LINE).min(PANEL);
        let numbers = &mut buffer[start..][..terms.size * PANEL];
        load(weights.element(), &stored, numbers);
        center(&mut numbers[..terms.size * width], self.zero_points[1]);
        for term in (0..terms.size).rev().filter(|_| width < PANEL) {
            numbers.copy_within(term * width..(term + 1) * width, term * PANEL);
            numbers[term * PANEL + width..(term + 1) * PANEL].fill(N::default());
        }
        numbers.as_chunks().0
    }
}

fn center<N: Lane>(numbers: &mut [N], zero_point: i64) {
    if zero_point != 0 {
        let zero_point = N::of_i64(zero_point);
        vectorized!(_ => for number in numbers { *number -= zero_point });
    }
}
