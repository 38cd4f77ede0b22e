//! The sums of products behind every convolution and matrix product.
//!
//! Each sum runs in the specification's order. Speed comes from computing a panel of output channels
//! side by side, which changes no result. Floats accumulate in `f64`, where the products of narrower
//! formats are exact, so that a rewrite which reorders a sum all but never changes its rounding.

use std::ops::{Add, Mul, Sub};

use super::binary::fits;
use super::conversion::zero_point;
use super::convolution::Product;
use super::window::{Tap, Window};
use crate::number::{Number, load};
use crate::parallel::fill_chunks;
use crate::tensor::{element_count, storage_size};
use crate::view::View;
use crate::{Budget, Error, Result, Tensor};

/// The number of output channels whose sums stay in registers together.
const PANEL: usize = 16;

/// So many output pixels reuse a panel of weights while it is in the cache.
const TILE_PIXELS: usize = 48;

/// A range-checked step takes about as long as so many vectorized ones.
const CHECKED_STEP_COST: usize = 16;

/// Stands for a sum that has overflowed.
const POISON: i64 = i64::MIN;

pub(super) struct Contraction<'a> {
    /// `[batch, spatial.., channel]`.
    pub input: &'a Tensor,
    /// `[set, kernel position, depth, output channel]`, with one set, or one for each batch.
    pub weights: Tensor,
    pub window: Window,
    /// Whether each output channel reads only the input channel of the same index.
    pub depthwise: bool,
}

trait Arithmetic: Number + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {}
impl<N: Number + Add<Output = N> + Sub<Output = N> + Mul<Output = N>> Arithmetic for N {}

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
        let [_, kernel_len, depth, channels] = self.weights.sizes()?;
        let shape = self.window.output_shape(self.input.shape()[0], channels);
        let terms = kernel_len * depth;

        let in_range = {
            let (accumulator, output) = (fits::<i64>(product.accumulator), fits::<i64>(output));
            move |sum: &i64| *sum != POISON && accumulator(sum) && output(sum)
        };
        let magnitudes =
            [input.magnitude(zero_points[0].into()), weight.magnitude(zero_points[1].into())];
        output.only_if(
            output.is_float() || magnitudes.iter().all(|&magnitude| magnitude <= i64::MAX.into()),
        )?;

        if element_count(&shape)? == 0 || terms == 0 {
            return Tensor::splat_of_bits(output, &shape, 0);
        }
        if let Some((x, w)) = self.uniform_factors::<f64>(zero_points) {
            return Tensor::from_results(output, &shape, vec![0.0 + x * w * terms as f64]);
        }
        if let Some((x, w)) = self.uniform_factors::<i64>(zero_points) {
            let sum =
                x.checked_mul(w).and_then(|term| term.checked_mul(terms as i64)).filter(&in_range);
            return Tensor::from_integers(output, &shape, &[sum.ok_or(Error::OVERFLOW)?]);
        }

        storage_size(output, &shape, budget)?;
        let pixels = element_count(&shape)? / channels;
        let steps = budget.check_steps(&[pixels, channels.next_multiple_of(PANEL), terms])?;
        let bound = magnitudes[0].saturating_mul(magnitudes[1]).saturating_mul(terms as i128);
        if output.is_float() {
            Tensor::from_results(
                output,
                &shape,
                self.sums(zero_points, pixels, multiply_add::<f64>)?,
            )
        } else if i32::try_from(bound)
            .is_ok_and(|bound| in_range(&bound.into()) && in_range(&(-bound).into()))
        {
            Tensor::from_results(
                output,
                &shape,
                self.sums(zero_points, pixels, multiply_add::<i32>)?,
            )
        } else {
            budget.check_steps(&[steps, CHECKED_STEP_COST])?;
            let sums = self.sums(zero_points, pixels, |sum: i64, x: i64, w| {
                let next = x.checked_mul(w).and_then(|term| sum.checked_add(term));
                next.filter(|next| sum != POISON && in_range(next)).unwrap_or(POISON)
            })?;
            if sums.contains(&POISON) {
                Err(Error::OVERFLOW)
            } else {
                Tensor::from_results(output, &shape, sums)
            }
        }
    }

    /// The two factors of every term, if all sums are alike.
    fn uniform_factors<N: Arithmetic>(&self, [input_zp, weight_zp]: [i64; 2]) -> Option<(N, N)> {
        if N::IS_FLOAT != self.input.element().is_float() {
            return None;
        }
        let x = self.input.splat_number::<N>()? - N::of_i64(input_zp);
        let w = self.weights.splat_number::<N>()? - N::of_i64(weight_zp);
        (self.window.is_dense || x.as_f64() * w.as_f64() == 0.0).then_some((x, w))
    }

    fn sums<N: Arithmetic>(
        &self,
        [input_zp, weight_zp]: [i64; 2],
        pixels: usize,
        step: impl Fn(N, N, N) -> N + Sync,
    ) -> Result<Vec<N>> {
        let [sets, kernel_len, depth, channels] = self.weights.sizes()?;
        let terms = kernel_len * depth;
        let mut input = self.input.to_numbers::<N>()?;
        center(&mut input, input_zp);
        let mut panels = pack_panels::<N>(&self.weights)?;
        center(panels.as_flattened_mut(), weight_zp);
        let panels_per_set = channels.div_ceil(PANEL);

        let mut sums = vec![N::default(); pixels * channels];
        let tile_len = TILE_PIXELS.min((1_usize << 16).div_ceil(kernel_len)) * channels;
        fill_chunks(&mut sums, tile_len, pixels * channels * terms, &|start, tile| {
            let tile_pixels = start / channels..(start + tile.len()) / channels;
            let windows: Vec<_> = tile_pixels
                .map(|pixel| (pixel / (pixels / sets), self.window.taps(pixel)))
                .collect();
            for (panel, first) in (0..channels).step_by(PANEL).enumerate() {
                let width = PANEL.min(channels - first);
                for ((set, taps), row) in windows.iter().zip(tile.chunks_mut(channels)) {
                    let weights = &panels[(set * panels_per_set + panel) * terms..][..terms];
                    let row = &mut row[first..first + width];
                    if self.depthwise {
                        sum_depthwise(&input[first..], channels, weights, taps, &step, row);
                    } else {
                        row.copy_from_slice(
                            &sum_dense(&input, depth, weights, taps, &step)[..width],
                        );
                    }
                }
            }
            Ok(())
        })?;
        Ok(sums)
    }
}

/// Two roundings: a fused operation would be slow on machines that lack it.
#[inline]
fn multiply_add<N: Arithmetic>(sum: N, x: N, w: N) -> N {
    sum + x * w
}

fn center<N: Arithmetic>(numbers: &mut [N], zero_point: i64) {
    if zero_point != 0 {
        numbers.iter_mut().for_each(|number| *number = *number - N::of_i64(zero_point));
    }
}

/// Regroups the weights as `[set, panel, term, PANEL]`. The last panel is padded.
fn pack_panels<N: Number>(weights: &Tensor) -> Result<Vec<[N; PANEL]>> {
    weights.check_expansion()?;
    let [sets, kernel_len, depth, channels] = weights.sizes()?;
    let (terms, panels_per_set) = (kernel_len * depth, channels.div_ceil(PANEL));
    let (view, element) = (View::of(weights), weights.element());
    let mut panels = vec![[N::default(); PANEL]; sets * panels_per_set * terms];
    fill_chunks(&mut panels, terms, weights.len(), &|start, panel| {
        let (set, first) = (start / terms / panels_per_set, start / terms % panels_per_set * PANEL);
        let mut stored = vec![0; PANEL.min(channels - first) * element.size()];
        for (term, row) in (set * terms..).zip(panel) {
            view.copy_to(term * channels + first, &mut stored);
            load(element, &stored, row);
        }
        Ok(())
    })?;
    Ok(panels)
}

#[inline(never)]
fn sum_dense<N: Number>(
    input: &[N],
    depth: usize,
    weights: &[[N; PANEL]],
    taps: &[Tap],
    step: &impl Fn(N, N, N) -> N,
) -> [N; PANEL] {
    let mut sums = [N::default(); PANEL];
    for tap in taps {
        for (&x, row) in
            input[tap.pixel * depth..][..depth].iter().zip(&weights[tap.kernel * depth..])
        {
            for lane in 0..PANEL {
                sums[lane] = step(sums[lane], x, row[lane]);
            }
        }
    }
    sums
}

fn sum_depthwise<N: Number>(
    input: &[N],
    channels: usize,
    weights: &[[N; PANEL]],
    taps: &[Tap],
    step: &impl Fn(N, N, N) -> N,
    sums: &mut [N],
) {
    for tap in taps {
        for ((sum, &x), &w) in
            sums.iter_mut().zip(&input[tap.pixel * channels..]).zip(&weights[tap.kernel])
        {
            *sum = step(*sum, x, w);
        }
    }
}
