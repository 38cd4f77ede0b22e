//! The float layers of transformers, as PyTorch's exporters write them.

use tosa_float::FloatFormat;

use super::elementwise::combine;
use super::layout::{permute, slice_at};
use super::prelude::*;
use super::{Recipe, elementwise, network};
use crate::numbers::draw_all;

const F64: Element = Element::Float(FloatFormat::F64);

pub(super) const RUNS: &[&[Recipe]] = &[
    &[tokens, layer_norm, linear],
    &[tokens, scale_and_shift, attention],
    &[tokens, linear, gelu, linear],
    &[tokens, elementwise::mul, elementwise::binary, linear],
    &[scale_and_shift, network::convolve],
    &[power],
];

/// `x` if it is a batch of float matrices, or else a new one.
fn tokens(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    if x.shape.len() == 3 && [F32, F16].contains(&x.element) && !x.is_constant {
        return Some(x.clone());
    }
    let (element, shape) = (b.pick(&[F32, F32, F16]), [b.pick(&[1, 1, 2]), b.size(), b.size()]);
    Some(b.input(element, &shape)).filter(|input| !input.is_constant)
}

fn weights(b: &mut Builder, element: Element, shape: &[i64]) -> Tensor {
    let numbers = draw_all(&mut b.rng, &TensorType::new(element, shape), Spread::Small);
    b.constant_of(element, shape, &numbers)
}

/// A constant that broadcasts `value` to the shape of `x`.
fn number(b: &mut Builder, x: &Tensor, value: f64) -> Tensor {
    b.constant_of(x.element, &vec![1; x.shape.len()], &[x.element.bits(value)])
}

/// A constant that differs along the last axis of `x`.
fn per_channel(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (rank, &channels) = (x.shape.len(), x.shape.last()?);
    Some(weights(b, x.element, &with_size(&vec![1; rank], rank - 1, channels)))
}

/// An op of two operands, whose result is like the first.
fn binary(b: &mut Builder, name: &'static str, x: &Tensor, y: &Tensor) -> Option<Tensor> {
    let mut operands = vec![x.id, y.id];
    if name == "tosa.mul" {
        operands.push(b.scalar(I8, 0.0));
    }
    combine(b, name, &operands, &[], x.element, &x.shape)
}

fn with_number(b: &mut Builder, name: &'static str, x: &Tensor, value: f64) -> Option<Tensor> {
    let number = number(b, x, value);
    binary(b, name, x, &number)
}

fn unary(b: &mut Builder, name: &'static str, x: &Tensor, element: Element) -> Option<Tensor> {
    b.op(name, &[x.id], &[], element, &x.shape)
}

fn matmul(b: &mut Builder, x: &Tensor, y: &Tensor) -> Option<Tensor> {
    let zero = b.scalar(x.element, 0.0);
    let shape = with_size(&x.shape, 2, y.shape[2]);
    b.op("tosa.matmul", &[x.id, y.id, zero, zero], &[], x.element, &shape)
}

fn scale_and_shift(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(FLOATS.contains(&x.element))?;
    let (scale, shift) = (per_channel(b, x)?, per_channel(b, x)?);
    let scaled = binary(b, "tosa.mul", x, &scale)?;
    if b.chance(25) { Some(scaled) } else { binary(b, "tosa.add", &scaled, &shift) }
}

fn project(b: &mut Builder, x: &Tensor, columns: i64) -> Option<Tensor> {
    require(x.shape.len() == 3 && !x.is_constant)?;
    let matrix = weights(b, x.element, &[x.shape[0], x.shape[2], columns]);
    let product = matmul(b, x, &matrix)?;
    let bias = per_channel(b, &product)?;
    if b.chance(20) { Some(product) } else { binary(b, "tosa.add", &product, &bias) }
}

fn linear(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let columns = b.size();
    project(b, x, columns)
}

fn mean(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (axis, shape) = ([("axis", "2 : i32".to_owned())], with_size(&x.shape, 2, 1));
    let sum = b.op("tosa.reduce_sum", &[x.id], &axis, x.element, &shape)?;
    with_number(b, "tosa.mul", &sum, 1.0 / x.shape[2] as f64)
}

fn centered(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let mean = mean(b, x)?;
    binary(b, "tosa.sub", x, &mean)
}

/// The variance has a mean of its own, in `f64` unless the program must run.
fn layer_norm(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let wide = if b.is_runnable() { x.clone() } else { unary(b, "tosa.cast", x, F64)? };
    let deviation = centered(b, &wide)?;
    let squares = binary(b, "tosa.mul", &deviation, &deviation)?;
    let mut variance = mean(b, &squares)?;
    if variance.element != x.element {
        variance = unary(b, "tosa.cast", &variance, x.element)?;
    }
    let variance = with_number(b, "tosa.add", &variance, 0.25)?;
    let (deviation, factor) = (centered(b, x)?, unary(b, "tosa.rsqrt", &variance, x.element)?);
    let normalized = binary(b, "tosa.mul", &deviation, &factor)?;
    scale_and_shift(b, &normalized)
}

/// The scores of attention. The query and the key have a projection each, or share one.
fn attention(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let depth = b.size();
    let [query, key] = if b.rng.bool() {
        [project(b, x, depth)?, project(b, x, depth)?]
    } else {
        let (both, size) = (project(b, x, 2 * depth)?, with_size(&x.shape, 2, depth));
        let key_start = b.pick(&[depth, depth, depth - 1]);
        [slice_at(b, &both, &[0; 3], &size)?, slice_at(b, &both, &[0, 0, key_start], &size)?]
    };
    let key = permute(b, &key, &[0, 2, 1])?;
    let scores = matmul(b, &query, &key)?;
    with_number(b, "tosa.mul", &scores, (depth as f64 + 1.0).sqrt().recip())
}

fn gelu(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let scaled = with_number(b, "tosa.mul", x, 0.5_f64.sqrt())?;
    let erf = unary(b, "tosa.erf", &scaled, x.element)?;
    let gate = with_number(b, "tosa.add", &erf, 1.0)?;
    let [halved, other] = if b.rng.bool() { [x, &gate] } else { [&gate, x] };
    let halved = with_number(b, "tosa.mul", halved, 0.5)?;
    binary(b, "tosa.mul", &halved, other)
}

/// A whole power. The specification defines none of a negative number.
fn power(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(FLOATS.contains(&x.element))?;
    inexact(b, x)?;
    let (base, exponent) = (unary(b, "tosa.abs", x, x.element)?, b.rng.i32(-3..=9));
    with_number(b, "tosa.pow", &base, exponent.into())
}
