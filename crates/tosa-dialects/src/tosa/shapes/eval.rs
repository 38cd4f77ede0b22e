//! The values of shape operators.

use tosa_kernels::{ShapeBinaryOp, ShapeUnaryOp};

use super::{AssertEqualShape, BinaryShape, ConcatShape, Dim, SliceShape, UnaryShape};
use crate::evaluate::prelude::*;

pub(super) fn binary(call: &Call<'_>, op: ShapeBinaryOp) -> Result<Tensors> {
    let binary = BinaryShape::new(call);
    single(kernels::shape_binary(op, binary.input1(), binary.input2()))
}

pub(super) fn unary(call: &Call<'_>, op: ShapeUnaryOp) -> Result<Tensors> {
    let unary = UnaryShape::new(call);
    single(kernels::shape_unary(op, unary.input()))
}

pub(super) fn dim(call: &Call<'_>) -> Result<Tensors> {
    let dim = Dim::new(call);
    let size = dim
        .input1()
        .shape()
        .get(axis(dim.axis()))
        .ok_or(Error::Invalid("the axis is out of range"))?;
    if *size == 0 {
        return Err(Error::unpredictable("the size of an empty axis"));
    }
    single(Tensor::from_integers(ElementType::I64, &[1], &[*size as i64]))
}

pub(super) fn concat(call: &Call<'_>) -> Result<Tensors> {
    let concat = ConcatShape::new(call);
    let inputs: Vec<&Tensor> = concat.input().collect();
    single(kernels::concat(&inputs, 0, call.budget))
}

pub(super) fn slice(call: &Call<'_>) -> Result<Tensors> {
    let slice = SliceShape::new(call);
    single(kernels::slice(
        slice.input(),
        &[scalar(slice.start())?],
        &[scalar(slice.size())?.max(0)],
    ))
}

pub(super) fn assert_equal(call: &Call<'_>) -> Result<Tensors> {
    let assertion = AssertEqualShape::new(call);
    let broadcasts = assertion.allow_broadcast();
    let agree = |(a, b): (i64, i64)| a == b || broadcasts && (a == 1 || b == 1);
    match entries(assertion.input1())?.into_iter().zip(entries(assertion.input2())?).all(agree) {
        true => Ok(Tensors::new()),
        false => Err(Error::Invalid("the shapes differ")),
    }
}
