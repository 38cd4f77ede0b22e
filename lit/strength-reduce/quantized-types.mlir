// A quantized type is held against the target as the integer that stores it.
// RUN: tosa-opt %s -O | FileCheck %s

// No target pools `i32`.
// CHECK-LABEL: @pool(
// CHECK: tosa.rescale %arg0
func.func @pool(%arg0: tensor<1x16x16x16xi32>) -> (tensor<1x4x4x16x!quant.uniform<i8:f32, 0.1>>) {
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<54> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %arg0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x16x16x!quant.uniform<i8:f32, 0.1>>
  %6 = tosa.max_pool2d %5 {kernel = array<i64: 4, 1>, stride = array<i64: 4, 5>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x16x16x16x!quant.uniform<i8:f32, 0.1>>) -> tensor<1x4x4x16x!quant.uniform<i8:f32, 0.1>>
  return %6 : tensor<1x4x4x16x!quant.uniform<i8:f32, 0.1>>
}

// No target slices `i48`.
// CHECK-LABEL: @slice(
// CHECK: tosa.rescale %arg0
func.func @slice(%arg0: tensor<1x64x16x16xi48>) -> (tensor<1x2x2x16x!quant.uniform<i8:f32, 0.1>>) {
  %1 = "tosa.const"() <{values = dense<100> : tensor<1xi16>}> : () -> tensor<1xi16>
  %2 = "tosa.const"() <{values = dense<40> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.rescale %arg0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<1x64x16x16xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi8>) -> tensor<1x64x16x16x!quant.uniform<i8:f32, 0.1>>
  %6 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.const_shape {values = dense<[1, 2, 2, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %8 = tosa.slice %5, %6, %7 : (tensor<1x64x16x16x!quant.uniform<i8:f32, 0.1>>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x2x16x!quant.uniform<i8:f32, 0.1>>
  return %8 : tensor<1x2x2x16x!quant.uniform<i8:f32, 0.1>>
}

// No rescale takes unsigned numbers to `i32`.
// CHECK-LABEL: @unsigned(
// CHECK-COUNT-2: tosa.rescale
func.func @unsigned(%arg0: tensor<1x16x16x16x!quant.uniform<i8:f32, 0.1>>) -> (tensor<1x16x16x16xi32>) {
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %5 = tosa.rescale %arg0, %1, %2, %3, %4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16x!quant.uniform<i8:f32, 0.1>>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x16x16x16xi16>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %9 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = tosa.rescale %5, %6, %7, %8, %9 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi32>) -> tensor<1x16x16x16xi32>
  return %10 : tensor<1x16x16x16xi32>
}

// A kernel of 8,200 rows would exceed the level.
// CHECK-LABEL: @tall(
// CHECK: tosa.reduce_sum
func.func @tall(%arg0: tensor<1x8200x2x32x!quant.uniform<i8:f32, 0.1>>) -> (tensor<1x1x2x32xi32>) {
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %arg0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8200x2x32x!quant.uniform<i8:f32, 0.1>>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8200x2x32xi32>
  %6 = tosa.reduce_sum %5 {axis = 1 : i32} : (tensor<1x8200x2x32xi32>) -> tensor<1x1x2x32xi32>
  return %6 : tensor<1x1x2x32xi32>
}
