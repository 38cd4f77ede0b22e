//! The values of convolutions.

use tosa_ir::TypeRef;
use tosa_kernels::{Budget, Product, Sliding};

use super::{Conv, Conv2dBlockScaled, Convolution, TransposeConv2d};
use crate::evaluate::element_type;
use crate::evaluate::prelude::*;

type Kernel = fn(Product<'_>, &Tensor, Sliding<'_>, Budget) -> Result<Tensor>;

fn product<'a>(call: &Call<'a>, accumulator: TypeRef<'_>) -> Result<Product<'a>> {
    let conv = Convolution::new(call);
    Ok(Product {
        input: conv.input(),
        weight: conv.weight(),
        zero_points: Some([conv.input_zp(), conv.weight_zp()]),
        accumulator: element_type(accumulator)?,
        output: call.output()?,
    })
}

pub(super) fn convolve(call: &Call<'_>, kernel: Kernel) -> Result<Tensors> {
    let conv = Conv::new(call);
    let sliding = Sliding { pad: conv.pad(), stride: conv.stride(), dilation: conv.dilation() };
    single(kernel(product(call, conv.acc_type())?, conv.bias(), sliding, call.budget))
}

pub(super) fn transpose_conv2d(call: &Call<'_>) -> Result<Tensors> {
    let conv = TransposeConv2d::new(call);
    let sliding = Sliding { pad: conv.out_pad(), stride: conv.stride(), dilation: &[] };
    single(kernels::transpose_conv2d(
        product(call, conv.acc_type())?,
        conv.bias(),
        sliding,
        call.budget,
    ))
}

pub(super) fn conv2d_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let conv = Conv2dBlockScaled::new(call);
    let input = call.block_scaled(conv.input_data(), conv.input_scale(), conv.block_size())?;
    let weight = call.block_scaled(conv.weight_data(), conv.weight_scale(), conv.block_size())?;
    let sliding = Sliding {
        pad: &entries(conv.pad())?,
        stride: &entries(conv.stride())?,
        dilation: &entries(conv.dilation())?,
    };
    let product = Product::of_floats(&input, &weight, call.output()?);
    single(kernels::conv(product, conv.bias(), sliding, call.budget))
}
