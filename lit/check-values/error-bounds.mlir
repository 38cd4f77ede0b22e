// RUN: tosa-opt %s --split-input-file --tosa-optional-decompositions --check-values=32 | FileCheck %s

// The decomposition adds the bias after rounding once more.
// The cast shows the smallest change as a whole step.
// CHECK-LABEL: @quantized_after(
// CHECK: tosa.conv2d
func.func @quantized_after(%x: tensor<1x5x5x3xf16>, %w: tensor<4x4x4x3xf16>, %b: tensor<4xf16>) -> tensor<1x12x12x4xi8> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x5x5x3xf16>, tensor<4x4x4x3xf16>, tensor<4xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x12x12x4xf16>
  %r = tosa.cast %0 : (tensor<1x12x12x4xf16>) -> tensor<1x12x12x4xi8>
  return %r : tensor<1x12x12x4xi8>
}

// -----

// CHECK-LABEL: @plain(
// CHECK: tosa.conv2d
func.func @plain(%x: tensor<1x5x5x3xf32>, %w: tensor<4x4x4x3xf32>, %b: tensor<4xf32>) -> tensor<1x12x12x4xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.transpose_conv2d %x, %w, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x5x5x3xf32>, tensor<4x4x4x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x12x12x4xf32>
  return %r : tensor<1x12x12x4xf32>
}
