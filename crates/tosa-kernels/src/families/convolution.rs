//! Convolutions and matrix products, each as a [`Contraction`].

use super::contraction::{Contraction, WeightLayout};
use super::conversion::cast;
use super::layout::broadcast;
use super::window::{Sliding, Window};
use crate::error::ensure;
use crate::tensor::{MAX_EXPANDED_LEN, element_count};
use crate::view::broadcast_shape;
use crate::{Budget, ElementType, Error, Position, Result, Tensor};

const CHANNELS_DIFFER: &str = "the numbers of channels differ";

/// The operands and types of a sum of products.
#[derive(Clone, Copy, Debug)]
pub struct Product<'a> {
    pub input: &'a Tensor,
    pub weight: &'a Tensor,
    /// Those of the input and of the weight.
    pub zero_points: Option<[&'a Tensor; 2]>,
    /// Integer sums must stay in its range. Floats always accumulate in `f64`.
    pub accumulator: ElementType,
    pub output: ElementType,
}

impl<'a> Product<'a> {
    /// A product without zero points.
    pub fn of_floats(input: &'a Tensor, weight: &'a Tensor, output: ElementType) -> Self {
        Self { input, weight, zero_points: None, accumulator: output, output }
    }
}

/// Convolves `[N, spatial.., IC]` with `[OC, kernel.., IC]`, in any number of dimensions.
pub fn conv(product: Product, bias: &Tensor, sliding: Sliding, budget: Budget) -> Result<Tensor> {
    convolve(product, bias, sliding, false, budget)
}

/// Spreads `[N, H, W, IC]` by `[OC, KH, KW, IC]`. The padding is that of the output.
pub fn transpose_conv2d(
    product: Product,
    bias: &Tensor,
    sliding: Sliding,
    budget: Budget,
) -> Result<Tensor> {
    convolve(product, bias, sliding, true, budget)
}

fn convolve(
    product: Product,
    bias: &Tensor,
    sliding: Sliding,
    transposed: bool,
    budget: Budget,
) -> Result<Tensor> {
    let ([_, spatial @ .., depth], [channels, kernel @ .., weight_depth]) =
        (product.input.shape(), product.weight.shape())
    else {
        return Err(Error::WRONG_RANK);
    };
    ensure(depth == weight_depth, CHANNELS_DIFFER)?;
    let window = Window::new(spatial, kernel, sliding, transposed)?;
    let terms = element_count(&[window.kernel_len(), *depth])?;
    let contraction = Contraction {
        input: product.input,
        weights: product.weight.with_shape(&[1, *channels, terms])?,
        layout: WeightLayout::ChannelsFirst,
        bias: Some(widen_bias(bias, *channels, product.output)?),
        window,
        depthwise: false,
    };
    contraction.run(product, budget)
}

/// Convolves each channel of `[N, H, W, C]` with its own `M` kernels of `[KH, KW, C, M]`.
pub fn depthwise_conv2d(
    product: Product,
    bias: &Tensor,
    sliding: Sliding,
    budget: Budget,
) -> Result<Tensor> {
    let [batches, height, width, depth] = product.input.sizes()?;
    let [kernel_height, kernel_width, weight_depth, multiplier] = product.weight.sizes()?;
    ensure(depth == weight_depth, CHANNELS_DIFFER)?;
    let window = Window::new(&[height, width], &[kernel_height, kernel_width], sliding, false)?;
    let channels = depth * multiplier;

    // With each input channel repeated, input and output channels pair up.
    let len = product.input.len();
    let repeated = repeat(&product.input.with_shape(&[len, 1])?, &[len, multiplier])?;
    let contraction = Contraction {
        input: &repeated.with_shape(&[batches, height, width, channels])?,
        weights: product.weight.with_shape(&[1, window.kernel_len(), channels])?,
        layout: WeightLayout::ChannelsLast,
        bias: Some(widen_bias(bias, channels, product.output)?),
        window,
        depthwise: true,
    };
    contraction.run(product, budget)
}

fn widen_bias(bias: &Tensor, channels: usize, output: ElementType) -> Result<Tensor> {
    let [len] = bias.sizes()?;
    ensure(len == 1 || len == channels, CHANNELS_DIFFER)?;
    // Only widening keeps the bias's values.
    let widens =
        bias.element().is_float() == output.is_float() && bias.element().width() <= output.width();
    cast(bias, output.supported()?.only_if(widens)?)
}

/// Multiplies `[batch.., H, C]` by `[batch.., C, W]`. The batch axes broadcast.
pub fn matmul(product: Product, budget: Budget) -> Result<Tensor> {
    multiply(product, WeightLayout::ChannelsLast, budget)
}

/// Multiplies `[batch.., H, C]` by the transposes of `[batch.., W, C]`.
pub fn matmul_t(product: Product, budget: Budget) -> Result<Tensor> {
    multiply(product, WeightLayout::ChannelsFirst, budget)
}

fn multiply(product: Product, layout: WeightLayout, budget: Budget) -> Result<Tensor> {
    let (&[ref left @ .., height, depth], &[ref right @ .., rows, columns]) =
        (product.input.shape(), product.weight.shape())
    else {
        return Err(Error::WRONG_RANK);
    };
    let (weight_depth, width) = match layout {
        WeightLayout::ChannelsFirst => (columns, rows),
        WeightLayout::ChannelsLast => (rows, columns),
    };
    ensure(depth == weight_depth, CHANNELS_DIFFER)?;
    let batch = broadcast_shape([left, right])?;
    let with_batch = |rows: usize, columns: usize| [&batch[..], &[rows, columns]].concat();
    let batches = element_count(&batch)?;

    let input = &repeat(product.input, &with_batch(height, depth))?
        .with_shape(&[batches, height, depth])?;
    let weights = match right.iter().all(|&size| size == 1) {
        true => product.weight.with_shape(&[1, rows, columns])?,
        false => repeat(product.weight, &with_batch(rows, columns))?
            .with_shape(&[batches, rows, columns])?,
    };
    let window = Window::pointwise(height);
    let contraction = Contraction { input, weights, layout, bias: None, window, depthwise: false };
    let shape = with_batch(height, width);
    let in_result = |error: Error| match error.position().as_ref().map(Position::coordinates) {
        Some(&[batch, row, column]) => {
            error.at(&shape, (batch as usize * height + row as usize) * width + column as usize)
        }
        _ => error,
    };
    contraction.run(product, budget).map_err(in_result)?.with_shape(&shape)
}

/// Broadcasts an operand, within the limit on working copies.
fn repeat(operand: &Tensor, shape: &[usize]) -> Result<Tensor> {
    broadcast(operand, shape, Budget::of_bytes(MAX_EXPANDED_LEN * operand.element().size()))
}
