// RUN: tosa-opt %s --canonicalize="test-convergence" | FileCheck %s

!scaled = !tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2>
!rising = !tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2, {1.0, 4.0}>

// CHECK-LABEL: @reshapes_keep_scales(
// CHECK: tensor.reshape
// CHECK: tensor.expand_shape
func.func @reshapes_keep_scales() -> (tensor<64x!scaled>, tensor<1x2x32x!scaled>) {
  %c = "tosa.const"() <{values = dense<tensor<2x32x!rising> : 1.0 : f8E5M2>}> : () -> tensor<2x32x!scaled>
  %size = arith.constant dense<64> : tensor<1xi32>
  %0 = tensor.reshape %c(%size) : (tensor<2x32x!scaled>, tensor<1xi32>) -> tensor<64x!scaled>
  %1 = tensor.expand_shape %c [[0, 1], [2]] output_shape [1, 2, 32] : tensor<2x32x!scaled> into tensor<1x2x32x!scaled>
  return %0, %1 : tensor<64x!scaled>, tensor<1x2x32x!scaled>
}

// CHECK-LABEL: @reshaped_quantized_splat(
// CHECK: tensor.reshape
func.func @reshaped_quantized_splat() -> tensor<4x!quant.uniform<i8:f32, 0.5>> {
  %c = "tosa.const"() <{values = dense<9> : tensor<2x2xi8>}> : () -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  %size = arith.constant dense<4> : tensor<1xi32>
  %0 = tensor.reshape %c(%size) : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<1xi32>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  return %0 : tensor<4x!quant.uniform<i8:f32, 0.5>>
}
