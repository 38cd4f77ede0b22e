// RUN: tosa-opt %s --split-input-file --channels-last | FileCheck %s

// CHECK-LABEL: func.func @around_a_convolution(
// CHECK-SAME: %arg0: tensor<1x3x4x2xf32>) -> tensor<1x2x4x3xf32>
// CHECK-NOT: tosa.transpose
// CHECK: tosa.conv2d %arg0
// CHECK-NEXT: return
func.func @around_a_convolution(%arg0: tensor<1x2x3x4xf32>) -> tensor<1x3x2x4xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = "tosa.const"() <{values = dense<[[[[1.25, -0.5]], [[-0.5, 1.25]]], [[[-0.75, 0.5]], [[2.0, -1.5]]], [[[0.25, 0.5]], [[2.0, -0.5]]]]> : tensor<3x2x1x2xf32>}> : () -> tensor<3x2x1x2xf32>
  %3 = "tosa.const"() <{values = dense<[-0.5, 1.25, -0.5]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %4 = tosa.conv2d %0, %2, %3, %1, %1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xf32>, tensor<3x2x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x4x3xf32>) -> tensor<1x3x2x4xf32>
  return %5 : tensor<1x3x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @through_elementwise_ops(
// CHECK-SAME: %arg0: tensor<1x3x4x2xf32>) -> tensor<1x2x4x3xf32>
// CHECK-NOT: tosa.transpose
// CHECK: tosa.mul %arg0, {{.*}} tensor<1x1x1x2xf32>
// CHECK-NOT: tosa.transpose
// CHECK: return
func.func @through_elementwise_ops(%arg0: tensor<1x2x3x4xf32>) -> tensor<1x3x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[0.25]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3x4xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3x4xf32>
  %3 = tosa.transpose %2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = "tosa.const"() <{values = dense<[[[[2.0, 0.5]], [[1.25, 1.25]]], [[[2.0, -0.5]], [[-0.5, -0.5]]], [[[1.25, -0.5]], [[1.25, 2.0]]]]> : tensor<3x2x1x2xf32>}> : () -> tensor<3x2x1x2xf32>
  %6 = "tosa.const"() <{values = dense<[0.25, -0.5, 2.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %7 = tosa.conv2d %3, %5, %6, %4, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x2xf32>, tensor<3x2x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  %8 = tosa.transpose %7 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x4x3xf32>) -> tensor<1x3x2x4xf32>
  %9 = tosa.sigmoid %8 : (tensor<1x3x2x4xf32>) -> tensor<1x3x2x4xf32>
  return %9 : tensor<1x3x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @residual(
// CHECK-SAME: %arg0: tensor<1x3x4x2xf32>) -> tensor<1x3x4x2xf32>
// CHECK-NEXT: tosa.exp %arg0
// CHECK-NEXT: tosa.add
// CHECK-NEXT: return
func.func @residual(%arg0: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32>
  %1 = tosa.exp %0 : (tensor<1x3x4x2xf32>) -> tensor<1x3x4x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x3x4x2xf32>) -> tensor<1x2x3x4xf32>
  %3 = tosa.add %2, %arg0 : (tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32>
  return %3 : tensor<1x2x3x4xf32>
}

// -----

// CHECK-LABEL: func.func @one_channel(
// CHECK-SAME: %arg0: tensor<1x3x4x1xf32>) -> tensor<1x2x4x3xf32>
// CHECK-NOT: tosa.{{reshape|const_shape}}
// CHECK: tosa.conv2d %arg0
func.func @one_channel(%arg0: tensor<1x1x3x4xf32>) -> tensor<1x2x4x3xf32> {
  %0 = tosa.const_shape {values = dense<[1, 3, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x1x3x4xf32>, !tosa.shape<4>) -> tensor<1x3x4x1xf32>
  %2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %3 = "tosa.const"() <{values = dense<[[[[-0.75]], [[2.0]]], [[[2.0]], [[1.25]]], [[[0.25]], [[-0.5]]]]> : tensor<3x2x1x1xf32>}> : () -> tensor<3x2x1x1xf32>
  %4 = "tosa.const"() <{values = dense<[-0.5, 0.5, -0.75]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %5 = tosa.conv2d %1, %3, %4, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x1xf32>, tensor<3x2x1x1xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  return %5 : tensor<1x2x4x3xf32>
}

// -----

// CHECK-LABEL: func.func @volume(
// CHECK-SAME: %arg0: tensor<1x3x4x5x2xf32>) -> tensor<1x3x4x5x2xf32>
// CHECK-NEXT: return %arg0
func.func @volume(%arg0: tensor<1x2x3x4x5xf32>) -> tensor<1x3x4x5x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 4, 1>} : (tensor<1x2x3x4x5xf32>) -> tensor<1x3x4x5x2xf32>
  return %0 : tensor<1x3x4x5x2xf32>
}

// -----

// CHECK-LABEL: func.func @heads_are_no_channels(
// CHECK-SAME: %arg0: tensor<1x2x3x4xf32>, %arg1: tensor<2x3xf32>) -> tensor<1x3x2x4xf32>
func.func @heads_are_no_channels(%arg0: tensor<1x2x3x4xf32>, %arg1: tensor<2x3xf32>) -> tensor<1x3x2x4xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 1, 3>} : (tensor<1x2x3x4xf32>) -> tensor<1x3x2x4xf32>
  return %0 : tensor<1x3x2x4xf32>
}

// -----

// Its callers are not the user's to change.
// CHECK-LABEL: func.func @called(
// CHECK-SAME: %arg0: tensor<1x2x3x4xf32>)
func.func @called(%arg0: tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32> {
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32>
  return %0 : tensor<1x3x4x2xf32>
}
func.func @caller(%x: tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32> {
  %0 = call @called(%x) : (tensor<1x2x3x4xf32>) -> tensor<1x3x4x2xf32>
  return %0 : tensor<1x3x4x2xf32>
}
