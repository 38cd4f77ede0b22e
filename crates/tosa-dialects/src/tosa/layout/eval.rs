//! The values of ops that move elements.

use super::{Concat, Pad, Reshape, ReshapeBlockScaled, Reverse, Slice, Tile, Transpose};
use crate::evaluate::prelude::*;

pub(super) fn concat(call: &Call<'_>) -> Result<Tensors> {
    let concat = Concat::new(call);
    let inputs: Vec<&Tensor> = concat.input1().collect();
    single(kernels::concat(&inputs, axis(concat.axis()), call.budget))
}

pub(super) fn pad(call: &Call<'_>) -> Result<Tensors> {
    let pad = Pad::new(call);
    single(kernels::pad(pad.input1(), &entries(pad.padding())?, pad.pad_const(), call.budget))
}

pub(super) fn reshape(call: &Call<'_>) -> Result<Tensors> {
    let reshape = Reshape::new(call);
    single(kernels::reshape(reshape.input1(), &entries(reshape.shape())?))
}

/// Reshapes the values, and their scales if those are an operand.
pub(super) fn reshape_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let reshape = ReshapeBlockScaled::new(call);
    let (mut sizes, mut results) = (entries(reshape.new_value_shape())?, Tensors::new());
    for input in reshape.input() {
        if let Some(values) = results.first() {
            sizes = crate::evaluate::dimensions(values).into_vec();
            *sizes.last_mut().ok_or(Error::WRONG_RANK)? /= reshape.block_size().get();
        }
        results.push(kernels::reshape(input, &sizes)?);
    }
    Ok(results)
}

pub(super) fn reverse(call: &Call<'_>) -> Result<Tensors> {
    let reverse = Reverse::new(call);
    single(kernels::reverse(reverse.input1(), axis(reverse.axis())))
}

pub(super) fn slice(call: &Call<'_>) -> Result<Tensors> {
    let slice = Slice::new(call);
    single(kernels::slice(slice.input1(), &entries(slice.start())?, &entries(slice.size())?))
}

pub(super) fn tile(call: &Call<'_>) -> Result<Tensors> {
    let tile = Tile::new(call);
    single(kernels::tile(tile.input1(), &entries(tile.multiples())?, call.budget))
}

pub(super) fn transpose(call: &Call<'_>) -> Result<Tensors> {
    let transpose = Transpose::new(call);
    single(kernels::transpose(transpose.input1(), transpose.perms()))
}
