// Convolutions and products, and the moves that go into their weights.
// RUN: tosa-opt %s -O --check-values | FileCheck %s

// A stride of 4 would be a launch for each position.
// CHECK-LABEL: @patches(
// CHECK: tosa.conv2d {{.*}}stride = array<i64: 1, 1>} : (tensor<1x4x4x16xi8>, tensor<2x1x1x16xi8>
func.func @patches(%arg0: tensor<1x16x16x1xi8>) -> tensor<1x4x4x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[0], [1], [2], [3]], [[4], [5], [6], [7]], [[8], [9], [10], [11]], [[12], [13], [14], [15]]], [[[16], [17], [18], [19]], [[20], [21], [22], [23]], [[24], [25], [26], [27]], [[28], [29], [30], [31]]]]> : tensor<2x4x4x1xi8>}> : () -> tensor<2x4x4x1xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 4>} : (tensor<1x16x16x1xi8>, tensor<2x4x4x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x2xi8>
  return %7 : tensor<1x4x4x2xi8>
}

// Accelerators have a stride of 2.
// CHECK-LABEL: @small_patches(
// CHECK: tosa.conv2d %arg0, {{.*}}stride = array<i64: 2, 2>
func.func @small_patches(%arg0: tensor<1x16x16x1xi8>) -> tensor<1x8x8x2xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[0], [1]], [[2], [3]]], [[[4], [5]], [[6], [7]]]]> : tensor<2x2x2x1xi8>}> : () -> tensor<2x2x2x1xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x16x16x1xi8>, tensor<2x2x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x8x2xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x8x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x8x8x2xi8>
  return %7 : tensor<1x8x8x2xi8>
}

// The tokens are one row of an image.
// CHECK-LABEL: @linear(
// CHECK: tosa.conv2d {{.*}} : (tensor<1x1x8x4xi8>
func.func @linear(%arg0: tensor<1x8x4xi8>) -> tensor<1x8x2xi8> {
  %0 = tosa.const_shape  {values = dense<[8, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x8x4xi8>, !tosa.shape<4>) -> tensor<8x1x1x4xi8>
  %2 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3]]], [[[4, 5, 6, 7]]]]> : tensor<2x1x1x4xi8>}> : () -> tensor<2x1x1x4xi8>
  %3 = "tosa.const"() <{values = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.conv2d %1, %2, %3, %4, %4 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<8x1x1x4xi8>, tensor<2x1x1x4xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<8x1x1x2xi32>
  %6 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %9 = tosa.rescale %5, %6, %7, %8, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<8x1x1x2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<8x1x1x2xi8>
  %10 = tosa.const_shape  {values = dense<[1, 8, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.reshape %9, %10 : (tensor<8x1x1x2xi8>, !tosa.shape<3>) -> tensor<1x8x2xi8>
  return %11 : tensor<1x8x2xi8>
}

// The weights are stored once.
// CHECK-LABEL: @tiled_weights(
// CHECK: tensor<1x4x2xi8>
// CHECK-NOT: tosa.tile
// CHECK: tosa.matmul {{.*}} : (tensor<1x24x4xi8>, tensor<1x4x2xi8>
func.func @tiled_weights(%arg0: tensor<8x3x4xi8>) -> tensor<8x3x2xi32> {
  %0 = "tosa.const"() <{values = dense<[[[0, 1], [2, 3], [4, 5], [6, 7]]]> : tensor<1x4x2xi8>}> : () -> tensor<1x4x2xi8>
  %1 = tosa.const_shape  {values = dense<[8, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.tile %0, %1 : (tensor<1x4x2xi8>, !tosa.shape<3>) -> tensor<8x4x2xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.matmul %arg0, %2, %3, %3 : (tensor<8x3x4xi8>, tensor<8x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<8x3x2xi32>
  return %4 : tensor<8x3x2xi32>
}

// The weights take the channels as they come.
// CHECK-LABEL: @channel_shuffle(
// CHECK: dense<{{\[\[\[\[}}0, 2, 4, 1, 3, 5]]]]>
// CHECK: tosa.conv2d %arg0
func.func @channel_shuffle(%arg0: tensor<1x4x4x6xi8>) -> tensor<1x4x4x1xi8> {
  %0 = tosa.const_shape  {values = dense<[1, 4, 4, 2, 3]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x4x4x6xi8>, !tosa.shape<5>) -> tensor<1x4x4x2x3xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1, 2, 4, 3>} : (tensor<1x4x4x2x3xi8>) -> tensor<1x4x4x3x2xi8>
  %3 = tosa.const_shape  {values = dense<[1, 4, 4, 6]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %4 = tosa.reshape %2, %3 : (tensor<1x4x4x3x2xi8>, !tosa.shape<4>) -> tensor<1x4x4x6xi8>
  %5 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3, 4, 5]]]]> : tensor<1x1x1x6xi8>}> : () -> tensor<1x1x1x6xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.conv2d %4, %5, %6, %7, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x6xi8>, tensor<1x1x1x6xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x1xi32>
  %9 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %8, %9, %10, %6, %7 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x1xi8>
  return %11 : tensor<1x4x4x1xi8>
}

// The weights give the channels as they are wanted.
// CHECK-LABEL: @shuffle_after_convolution(
// CHECK: dense<[0, 2, 1, 3]> : tensor<4xi32>
// CHECK: tosa.conv2d
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: return
func.func @shuffle_after_convolution(%arg0: tensor<1x4x4x1xi8>) -> tensor<1x4x4x4xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[0]]], [[[1]]], [[[2]]], [[[3]]]]> : tensor<4x1x1x1xi8>}> : () -> tensor<4x1x1x1xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<4x1x1x1xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x4xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x4xi8>
  %8 = tosa.const_shape  {values = dense<[1, 4, 4, 2, 2]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %9 = tosa.reshape %7, %8 : (tensor<1x4x4x4xi8>, !tosa.shape<5>) -> tensor<1x4x4x2x2xi8>
  %10 = tosa.transpose %9 {perms = array<i32: 0, 1, 2, 4, 3>} : (tensor<1x4x4x2x2xi8>) -> tensor<1x4x4x2x2xi8>
  %11 = tosa.const_shape  {values = dense<[1, 4, 4, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %12 = tosa.reshape %10, %11 : (tensor<1x4x4x2x2xi8>, !tosa.shape<4>) -> tensor<1x4x4x4xi8>
  return %12 : tensor<1x4x4x4xi8>
}

// Half of the shuffled channels are a run of each input.
// CHECK-LABEL: @shuffle_of_a_join(
// CHECK-NOT: tosa.transpose
// CHECK: tosa.slice %arg0
// CHECK-NEXT: tosa.slice %arg1
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: tosa.conv2d
func.func @shuffle_of_a_join(%arg0: tensor<1x4x4x4xi8>, %arg1: tensor<1x4x4x4xi8>) -> tensor<1x4x4x1xi8> {
  %0 = tosa.concat %arg0, %arg1 {axis = 3 : i32} : (tensor<1x4x4x4xi8>, tensor<1x4x4x4xi8>) -> tensor<1x4x4x8xi8>
  %1 = tosa.const_shape  {values = dense<[1, 4, 4, 2, 4]> : tensor<5xindex>} : () -> !tosa.shape<5>
  %2 = tosa.reshape %0, %1 : (tensor<1x4x4x8xi8>, !tosa.shape<5>) -> tensor<1x4x4x2x4xi8>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 1, 2, 4, 3>} : (tensor<1x4x4x2x4xi8>) -> tensor<1x4x4x4x2xi8>
  %4 = tosa.const_shape  {values = dense<[1, 4, 4, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.reshape %3, %4 : (tensor<1x4x4x4x2xi8>, !tosa.shape<4>) -> tensor<1x4x4x8xi8>
  %6 = tosa.const_shape  {values = dense<[0, 0, 0, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %7 = tosa.const_shape  {values = dense<[1, 4, 4, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %8 = tosa.slice %5, %6, %7 : (tensor<1x4x4x8xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x4x4x4xi8>
  %9 = "tosa.const"() <{values = dense<[[[[0, 1, 2, 3]]]]> : tensor<1x1x1x4xi8>}> : () -> tensor<1x1x1x4xi8>
  %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.conv2d %8, %9, %10, %11, %11 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x4xi8>, tensor<1x1x1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x1xi32>
  %13 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %14 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.rescale %12, %13, %14, %10, %11 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x4x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x4x1xi8>
  return %15 : tensor<1x4x4x1xi8>
}
