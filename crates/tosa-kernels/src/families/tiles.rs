//! Cuts a contraction into tiles for the threads, and packs the weights of each into panels.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::contraction::Contraction;
use super::panel::{Accumulator, Lane, PANEL, POISON, Panel};
use crate::number::load;
use crate::parallel::fill_chunks;
use crate::simd::vectorized;
use crate::tensor::element_count;
use crate::view::{Axis, View};
use crate::{Budget, ElementType, Error, Position, Result, Tensor};

/// At most so many output pixels share the cost of packing a panel of weights.
const TILE_PIXELS: usize = 512;

/// Where sums are short, a tile has several panels, with about so many terms in all.
const TILE_TERMS: usize = 128;
const MAX_TILE_PANELS: usize = 4;

const CACHE_LINE: usize = 64;

/// A contraction whose sums have to be computed one by one. It is cut into tiles of pixels and
/// channels, so that no working copy is as large as the weights or the result.
pub(super) struct Job<'a> {
    pub contraction: &'a Contraction<'a>,
    pub zero_points: [i64; 2],
    pub output: ElementType,
    pub shape: &'a [usize],
    pub steps: usize,
}

impl Job<'_> {
    pub fn run<N: Lane>(&self, accumulator: impl Accumulator<N>) -> Result<Tensor> {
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
