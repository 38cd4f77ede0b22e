// Chains of reshapes, transposes, slices and tiles.
// RUN: tosa-opt %s -O --check-values | FileCheck %s

// Each part is cut first, and is then one transpose of three axes.
// CHECK-LABEL: @heads(
// CHECK-NOT: tosa.transpose
// CHECK: tosa.slice
// CHECK: tosa.transpose {{.*}} -> tensor<4x32x16xi8>
// CHECK: tosa.slice
// CHECK: tosa.transpose {{.*}} -> tensor<4x32x16xi8>
// CHECK-NOT: tosa.transpose
func.func @heads(%arg0: tensor<32x2x4x16xi8>) -> (tensor<4x32x16xi8>, tensor<4x32x16xi8>) {
  %0 = tosa.transpose %arg0 {perms = array<i32: 1, 2, 0, 3>} : (tensor<32x2x4x16xi8>) -> tensor<2x4x32x16xi8>
  %1 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape  {values = dense<[1, 4, 32, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x4x32x16xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x32x16xi8>
  %4 = tosa.const_shape  {values = dense<[4, 32, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.reshape %3, %4 : (tensor<1x4x32x16xi8>, !tosa.shape<3>) -> tensor<4x32x16xi8>
  %6 = tosa.const_shape  {values = dense<[1, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.slice %0, %6, %2 : (tensor<2x4x32x16xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x32x16xi8>
  %8 = tosa.reshape %7, %4 : (tensor<1x4x32x16xi8>, !tosa.shape<3>) -> tensor<4x32x16xi8>
  return %5, %8 : tensor<4x32x16xi8>, tensor<4x32x16xi8>
}

// Axes that stay together are one.
// CHECK-LABEL: @least_rank(
// CHECK: tosa.transpose {{.*}}perms = array<i32: {{., ., .}}>
// CHECK-NOT: tosa.transpose
func.func @least_rank(%arg0: tensor<4x4x4x8x16xi8>) -> tensor<4x8x4x4x16xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 2, 3, 0, 1, 4>} : (tensor<4x4x4x8x16xi8>) -> tensor<4x8x4x4x16xi8>
  return %0 : tensor<4x8x4x4x16xi8>
}

// Two passes over long runs beat one that writes runs of three.
// CHECK-LABEL: @channels_last(
// CHECK-COUNT-2: tosa.transpose
// CHECK-NOT: tosa.transpose
func.func @channels_last(%arg0: tensor<1x3x32x32xi8>) -> tensor<1x32x32x3xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x32x32xi8>) -> tensor<1x32x32x3xi8>
  return %0 : tensor<1x32x32x3xi8>
}

// Only what is stored is transposed.
// CHECK-LABEL: @tile_last(
// CHECK: tosa.transpose
// CHECK: tosa.tile
func.func @tile_last(%arg0: tensor<1x32x16xi8>) -> tensor<4x16x32xi8> {
  %0 = tosa.const_shape  {values = dense<[4, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.tile %arg0, %0 : (tensor<1x32x16xi8>, !tosa.shape<3>) -> tensor<4x32x16xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 2, 1>} : (tensor<4x32x16xi8>) -> tensor<4x16x32xi8>
  return %2 : tensor<4x16x32xi8>
}

// A slice that keeps most of a tensor stays behind the transpose.
// CHECK-LABEL: @trim(
// CHECK: tosa.transpose %arg0
// CHECK-NEXT: tosa.slice
func.func @trim(%arg0: tensor<1x16x8x8xi8>) -> tensor<1x7x8x2xi8> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x16x8x8xi8>) -> tensor<1x8x8x16xi8>
  %1 = tosa.const_shape  {values = dense<0> : tensor<4xindex>} : () -> !tosa.shape<4>
  %2 = tosa.const_shape  {values = dense<[1, 7, 8, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = tosa.slice %0, %1, %2 : (tensor<1x8x8x16xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x7x8x16xi8>
  %4 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]]], [[[16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]]]]> : tensor<2x1x1x16xi8>}> : () -> tensor<2x1x1x16xi8>
  %5 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.conv2d %3, %4, %5, %6, %6 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x7x8x16xi8>, tensor<2x1x1x16xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x7x8x2xi32>
  %8 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = tosa.rescale %7, %8, %9, %10, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x7x8x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x7x8x2xi8>
  return %11 : tensor<1x7x8x2xi8>
}
