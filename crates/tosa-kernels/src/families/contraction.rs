//! The sums of products behind every convolution and matrix product.
//!
//! Each sum runs in the specification's order. Speed comes from computing a panel of output channels
//! for a few pixels side by side, which changes no result. Floats accumulate in `f64`, where the
//! products of narrower formats are exact, so that a rewrite which reorders a sum all but never
//! changes its rounding.

use std::ops::Range;

use super::binary::{BinaryOp, binary, fits};
use super::conversion::zero_point;
use super::convolution::Product;
use super::layout::slice;
use super::panel::{Checked, Fused, Lane, PANEL, POISON, Plain};
use super::tiles::Job;
use super::window::Window;
use crate::tensor::{element_count, storage_size};
use crate::view::{Axis, axes};
use crate::{Budget, ElementType, Error, Result, Tensor};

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
    pub fn weight_axes(&self) -> [Axis; 3] {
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
    pub fn with_bias(
        &self,
        sums: Tensor,
        channels: Range<usize>,
        budget: Budget,
    ) -> Result<Tensor> {
        let bias = match &self.bias {
            None => return Ok(sums),
            Some(bias) if bias.len() == 1 || bias.len() == channels.len() => bias.clone(),
            Some(bias) => slice(bias, &[channels.start as i64], &[channels.len() as i64])?,
        };
        binary(BinaryOp::Add, &sums, &bias, budget)
    }
}
