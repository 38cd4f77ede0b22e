// RUN: tosa-opt %s --split-input-file -O --fast-math --check-values | FileCheck %s

// CHECK-LABEL: func.func @into_two_linear_layers(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: tosa.add
// CHECK-NEXT: return
func.func @into_two_linear_layers(%arg0: tensor<1x2x3xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x4xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[0.5, -0.5, 1.25]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.5, 2.0, 1.25]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>) -> tensor<1x2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[[2.0, 1.25], [1.25, 0.5], [-1.5, 2.0]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.matmul %4, %5, %6, %6 : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %8 = "tosa.const"() <{values = dense<[[[0.25, 2.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %9 = tosa.add %7, %8 : (tensor<1x2x2xf32>, tensor<1x1x2xf32>) -> tensor<1x2x2xf32>
  %10 = "tosa.const"() <{values = dense<[[[-0.75, 1.25, -1.5, -0.75], [-1.5, -0.5, 0.25, 2.0], [-0.75, 0.25, 0.5, -1.5]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %11 = tosa.matmul %4, %10, %6, %6 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %12 = "tosa.const"() <{values = dense<[[[0.5, -0.75, -1.5, 1.25]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %13 = tosa.add %11, %12 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  return %9, %13 : tensor<1x2x2xf32>, tensor<1x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @batches_have_their_own_weights(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: return
func.func @batches_have_their_own_weights(%arg0: tensor<2x2x3xf32>) -> tensor<2x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-0.75, 0.25, -0.5]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<2x2x3xf32>, tensor<1x1x3xf32>, tensor<1xi8>) -> tensor<2x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.75, 2.0, 2.0]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %4 = tosa.add %2, %3 : (tensor<2x2x3xf32>, tensor<1x1x3xf32>) -> tensor<2x2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[[0.25, -0.75], [2.0, 2.0], [-1.5, -0.75]], [[0.5, 0.5], [0.25, -0.75], [-0.75, -1.5]]]> : tensor<2x3x2xf32>}> : () -> tensor<2x3x2xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.matmul %4, %5, %6, %6 : (tensor<2x2x3xf32>, tensor<2x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x2xf32>
  %8 = "tosa.const"() <{values = dense<[[[2.0, -1.5]], [[-0.75, 2.0]]]> : tensor<2x1x2xf32>}> : () -> tensor<2x1x2xf32>
  %9 = tosa.add %7, %8 : (tensor<2x2x2xf32>, tensor<2x1x2xf32>) -> tensor<2x2x2xf32>
  return %9 : tensor<2x2x2xf32>
}

// -----

// CHECK-LABEL: func.func @no_bias_takes_the_shift(
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @no_bias_takes_the_shift(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-0.75, -0.75, 2.0]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.75, -0.5, -0.5]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>) -> tensor<1x2x3xf32>
  %5 = "tosa.const"() <{values = dense<[[[-0.75, 0.5, 1.25, 1.25], [-0.75, -0.75, 1.25, -0.75], [0.25, -0.5, -1.5, -0.5]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = tosa.matmul %4, %5, %6, %6 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %7 : tensor<1x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @another_user_needs_the_scale(
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @another_user_needs_the_scale(%arg0: tensor<1x2x3xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x3xf32>) {
  %0 = "tosa.const"() <{values = dense<[[[0.25, -0.75, -0.75]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.5, -1.5, -0.5, -0.5], [2.0, 0.5, 0.5, -1.5], [0.5, 1.25, 1.25, -0.5]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.matmul %2, %3, %4, %4 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %5, %2 : tensor<1x2x4xf32>, tensor<1x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @scale_along_rows(
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @scale_along_rows(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-1.5], [-0.5]]]> : tensor<1x2x1xf32>}> : () -> tensor<1x2x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x2x1xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.5, 2.0, -0.5, 0.25], [1.25, -0.5, -0.75, 0.25], [0.25, 1.25, -0.75, -1.5]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %5 = tosa.matmul %2, %3, %4, %4 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return %5 : tensor<1x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @normalized_image(
// CHECK: tosa.transpose %
// CHECK-NEXT: tosa.conv2d
// CHECK-NEXT: return
func.func @normalized_image(%arg0: tensor<1x2x3x2xf32>) -> tensor<1x2x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[-0.5]], [[-1.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %1 = tosa.sub %arg0, %0 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>) -> tensor<1x2x3x2xf32>
  %2 = "tosa.const"() <{values = dense<[[[[1.25]], [[-0.5]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x2x3x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3x2xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x3x2xf32>) -> tensor<1x3x2x2xf32>
  %6 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %7 = "tosa.const"() <{values = dense<[[[[2.0, 0.25]], [[-1.5, 0.5]]], [[[2.0, 0.25]], [[-0.5, 0.25]]], [[[0.5, 2.0]], [[-1.5, 0.25]]]]> : tensor<3x2x1x2xf32>}> : () -> tensor<3x2x1x2xf32>
  %8 = "tosa.const"() <{values = dense<[-1.5, 1.25, -0.75]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %9 = tosa.conv2d %5, %7, %8, %6, %6 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<3x2x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x3xf32>
  return %9 : tensor<1x2x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @depthwise(
// CHECK: tosa.depthwise_conv2d %
// CHECK-NEXT: return
func.func @depthwise(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x2x2x4xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[0.5, -0.75]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %3 = "tosa.const"() <{values = dense<[[[[-1.5, 2.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %4 = tosa.add %2, %3 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = "tosa.const"() <{values = dense<[[[[-0.75, 2.0], [0.25, -0.5]]], [[[0.5, -0.5], [0.5, -0.5]]]]> : tensor<2x1x2x2xf32>}> : () -> tensor<2x1x2x2xf32>
  %7 = "tosa.const"() <{values = dense<[2.0, 0.25, -1.5, 0.5]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %8 = tosa.depthwise_conv2d %4, %6, %7, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<2x1x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x4xf32>
  return %8 : tensor<1x2x2x4xf32>
}

// -----

// CHECK-LABEL: func.func @padding_is_not_shifted(
// CHECK: tosa.sub %
// CHECK-NEXT: tosa.conv2d
// CHECK-NEXT: return
func.func @padding_is_not_shifted(%arg0: tensor<1x3x2x2xf32>) -> tensor<1x3x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[[[1.25, 2.0]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %1 = tosa.sub %arg0, %0 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]]]]> : tensor<1x1x1x2xf32>}> : () -> tensor<1x1x1x2xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x3x2x2xf32>, tensor<1x1x1x2xf32>, tensor<1xi8>) -> tensor<1x3x2x2xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = "tosa.const"() <{values = dense<[[[[2.0, -0.5]], [[-1.5, 0.25]]], [[[-1.5, -0.75]], [[-0.5, 0.5]]], [[[0.5, -0.5]], [[-0.75, -0.5]]]]> : tensor<3x2x1x2xf32>}> : () -> tensor<3x2x1x2xf32>
  %7 = "tosa.const"() <{values = dense<[-0.5, 1.25, 0.5]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %8 = tosa.conv2d %4, %6, %7, %5, %5 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x2x2xf32>, tensor<3x2x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x2x3xf32>
  return %8 : tensor<1x3x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @attention_scale(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.transpose
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @attention_scale(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-1.5, -0.5, 1.25, -0.5], [-0.5, -0.75, 2.0, -1.5], [1.25, -0.75, 1.25, 1.25]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %arg0, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.5, 0.25, -0.75, 1.25]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  %5 = "tosa.const"() <{values = dense<[[[-1.5, -1.5, 0.5, 0.5], [0.25, -1.5, -0.75, 1.25], [0.5, -0.5, 2.0, -0.5]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %6 = tosa.matmul %arg0, %5, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %7 = "tosa.const"() <{values = dense<[[[0.25, 1.25, 0.25, -0.75]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %8 = tosa.add %6, %7 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  %9 = tosa.transpose %8 {perms = array<i32: 0, 2, 1>} : (tensor<1x2x4xf32>) -> tensor<1x4x2xf32>
  %10 = tosa.matmul %4, %9, %1, %1 : (tensor<1x2x4xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %11 = "tosa.const"() <{values = dense<0.35> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %12 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = tosa.mul %10, %11, %12 : (tensor<1x2x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %13 : tensor<1x2x2xf32>
}

// -----

// CHECK-LABEL: func.func @one_projection_for_query_and_key(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @one_projection_for_query_and_key(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-1.5, 1.25, -1.5, 2.0], [0.25, -0.5, 2.0, -0.75], [-0.75, 1.25, 0.5, -0.75]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %arg0, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %3 = "tosa.const"() <{values = dense<[[[1.25, 2.0, 0.25, -1.5]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.slice %4, %8, %9 : (tensor<1x2x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  %11 = tosa.matmul %7, %10, %1, %1 : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %12 = "tosa.const"() <{values = dense<0.35> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.mul %11, %12, %13 : (tensor<1x2x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %14 : tensor<1x2x2xf32>
}

// -----

// CHECK-LABEL: func.func @query_and_key_overlap(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.slice
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return
func.func @query_and_key_overlap(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x2xf32> {
  %0 = "tosa.const"() <{values = dense<[[[-0.75, 0.25, -0.5, -0.75], [-1.5, 2.0, 0.25, -0.5], [-0.75, 0.25, 0.5, 2.0]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %arg0, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %3 = "tosa.const"() <{values = dense<[[[-0.75, 0.5, 0.25, 0.25]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  %5 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x2x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  %8 = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %9 = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.slice %4, %8, %9 : (tensor<1x2x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x2x2xf32>
  %11 = tosa.matmul %7, %10, %1, %1 : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %12 = "tosa.const"() <{values = dense<0.35> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %13 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.mul %11, %12, %13 : (tensor<1x2x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  return %14 : tensor<1x2x2xf32>
}

// -----

// CHECK-LABEL: func.func @gelu(
// CHECK: tosa.matmul %
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.erf
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: tosa.add
// CHECK-NEXT: return
func.func @gelu(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<[[[1.25, 1.25, -0.5, 0.25], [-0.5, -0.5, 0.25, 0.25], [-0.75, -1.5, 0.25, 2.0]]]> : tensor<1x3x4xf32>}> : () -> tensor<1x3x4xf32>
  %1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.matmul %arg0, %0, %1, %1 : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  %3 = "tosa.const"() <{values = dense<[[[0.5, -0.75, 1.25, 0.25]]]> : tensor<1x1x4xf32>}> : () -> tensor<1x1x4xf32>
  %4 = tosa.add %2, %3 : (tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  %5 = "tosa.const"() <{values = dense<0.70710678> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<1x2x4xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x4xf32>
  %8 = tosa.erf %7 : (tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
  %9 = "tosa.const"() <{values = dense<1.0> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %10 = tosa.add %8, %9 : (tensor<1x2x4xf32>, tensor<1x1x1xf32>) -> tensor<1x2x4xf32>
  %11 = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %12 = tosa.mul %10, %11, %6 : (tensor<1x2x4xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x4xf32>
  %13 = tosa.mul %4, %12, %6 : (tensor<1x2x4xf32>, tensor<1x2x4xf32>, tensor<1xi8>) -> tensor<1x2x4xf32>
  %14 = "tosa.const"() <{values = dense<[[[2.0, -0.5, -0.75], [-1.5, 0.25, -0.5], [0.5, 2.0, 0.5], [2.0, 0.5, -0.5]]]> : tensor<1x4x3xf32>}> : () -> tensor<1x4x3xf32>
  %15 = tosa.matmul %13, %14, %1, %1 : (tensor<1x2x4xf32>, tensor<1x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3xf32>
  %16 = "tosa.const"() <{values = dense<[[[-1.5, 2.0, 2.0]]]> : tensor<1x1x3xf32>}> : () -> tensor<1x1x3xf32>
  %17 = tosa.add %15, %16 : (tensor<1x2x3xf32>, tensor<1x1x3xf32>) -> tensor<1x2x3xf32>
  return %17 : tensor<1x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @square_of_the_scale(
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @square_of_the_scale(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %3 = tosa.mul %2, %2, %1 : (tensor<1x2x3xf32>, tensor<1x2x3xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  %4 = "tosa.const"() <{values = dense<[[[2.0, -0.5, 1.25], [0.5, 1.25, -1.5], [2.0, -0.5, -0.5]]]> : tensor<1x3x3xf32>}> : () -> tensor<1x3x3xf32>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %6 = tosa.matmul %3, %4, %5, %5 : (tensor<1x2x3xf32>, tensor<1x3x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3xf32>
  return %6 : tensor<1x2x3xf32>
}

// -----

// Without its factor, the product could leave the range of f16.
// CHECK-LABEL: func.func @half_would_overflow(
// CHECK: tosa.mul %
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @half_would_overflow(%arg0: tensor<1x2x3xf16>, %arg1: tensor<1x2x3xf16>) -> tensor<1x2x3xf16> {
  %0 = "tosa.const"() <{values = dense<0.001> : tensor<1x1x1xf16>}> : () -> tensor<1x1x1xf16>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %arg0, %0, %1 : (tensor<1x2x3xf16>, tensor<1x1x1xf16>, tensor<1xi8>) -> tensor<1x2x3xf16>
  %3 = tosa.mul %2, %arg1, %1 : (tensor<1x2x3xf16>, tensor<1x2x3xf16>, tensor<1xi8>) -> tensor<1x2x3xf16>
  %4 = "tosa.const"() <{values = dense<[[[0.5, 1.25, 1.25], [-0.5, 2.0, 0.25], [-0.5, 2.0, 1.25]]]> : tensor<1x3x3xf16>}> : () -> tensor<1x3x3xf16>
  %5 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %6 = tosa.matmul %3, %4, %5, %5 : (tensor<1x2x3xf16>, tensor<1x3x3xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x2x3xf16>
  return %6 : tensor<1x2x3xf16>
}
