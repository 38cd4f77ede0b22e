//! The values of matrix products.

use tosa_kernels::{Budget, Product};

use super::{MatMul, MatMulTBlockScaled};
use crate::evaluate::prelude::*;

pub(super) fn multiply(
    call: &Call<'_>,
    kernel: fn(Product<'_>, Budget) -> Result<Tensor>,
) -> Result<Tensors> {
    let (matmul, output) = (MatMul::new(call), call.output()?);
    let zero_points = Some([matmul.a_zp(), matmul.b_zp()]);
    let (input, weight) = (matmul.a(), matmul.b());
    single(kernel(Product { input, weight, zero_points, accumulator: output, output }, call.budget))
}

pub(super) fn matmul_t_block_scaled(call: &Call<'_>) -> Result<Tensors> {
    let product = MatMulTBlockScaled::new(call);
    let a = call.block_scaled(product.a_data(), product.a_scale(), product.block_size())?;
    let b = call.block_scaled(product.b_data(), product.b_scale(), product.block_size())?;
    single(kernels::matmul_t(Product::of_floats(&a, &b, call.output()?), call.budget))
}
