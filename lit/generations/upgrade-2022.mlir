// Exports of 2021 and 2022 have lists in brackets, and zero points in a dictionary.
// RUN: tosa-opt %s --split-input-file | FileCheck %s

// CHECK-LABEL: func.func @pool_alone(
// CHECK: tosa.max_pool2d %arg0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}
func.func @pool_alone(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %0 = "tosa.max_pool2d"(%x) {kernel = [2, 2], pad = [0, 0, 0, 0], stride = [2, 2]} : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  return %0 : tensor<1x2x2x1xf32>
}

// -----

// CHECK-LABEL: func.func @axis_alone(
// CHECK: tosa.reduce_sum %arg0 {axis = 1 : i32}
func.func @axis_alone(%x: tensor<2x3xf32>) -> tensor<2x1xf32> {
  %0 = "tosa.reduce_sum"(%x) {axis = 1 : i64} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return %0 : tensor<2x1xf32>
}

// -----

// CHECK-LABEL: func.func @quantized(
// CHECK: dense<4> : tensor<1xi8>
// CHECK: dense<-3> : tensor<1xi8>
// CHECK: tosa.avg_pool2d {{.*}} {acc_type = i32, kernel = array<i64: 2, 2>
// CHECK: dense<1073741824> : tensor<1xi32>
// CHECK: dense<31> : tensor<1xi8>
// CHECK: tosa.rescale
func.func @quantized(%x: tensor<1x2x2x1xi8>) -> tensor<1x1x1x1xi8> {
  %0 = "tosa.avg_pool2d"(%x) {kernel = [2, 2], pad = [0, 0, 0, 0], quantization_info = {input_zp = 4 : i32, output_zp = -3 : i32}, stride = [1, 1]} : (tensor<1x2x2x1xi8>) -> tensor<1x1x1x1xi8>
  %1 = "tosa.rescale"(%0) {double_round = false, input_zp = 0 : i32, multiplier = [1073741824 : i32], output_zp = 0 : i32, per_channel = false, scale32 = true, shift = [31 : i32]} : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8>
  return %1 : tensor<1x1x1x1xi8>
}

// CHECK-LABEL: func.func @layout(
// CHECK: dense<[1, 0]>
// CHECK: dense<[1, 3]>
// CHECK: tosa.slice
// CHECK: dense<[4, 1]>
// CHECK: tosa.tile
// CHECK: tosa.clamp {{.*}} {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32}
// CHECK: tosa.custom {{.*}} {domain_name = "", implementation_attrs = "", operator_name = "mine"}
func.func @layout(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %0 = "tosa.slice"(%x) {size = [1, 3], start = [1, 0]} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  %1 = "tosa.tile"(%0) {multiples = [4, 1]} : (tensor<1x3xf32>) -> tensor<4x3xf32>
  %2 = "tosa.reluN"(%1) {max_fp = 6.0 : f32, max_int = 0 : i64} : (tensor<4x3xf32>) -> tensor<4x3xf32>
  %3 = "tosa.custom"(%2) {identifier = "mine"} : (tensor<4x3xf32>) -> tensor<4x3xf32>
  return %3 : tensor<4x3xf32>
}

// Output `o` samples the input at o / 2 - 1 / 4.
// CHECK-LABEL: func.func @resize(
// CHECK: dense<[4, 2, 4, 2]>
// CHECK-NEXT: dense<-1>
// CHECK-NEXT: dense<1>
// CHECK-NEXT: tosa.resize {{.*}} {mode = BILINEAR}
// CHECK: dense<[1024, 512, 1024, 512]>
// CHECK-NEXT: dense<0>
// CHECK-NEXT: dense<512>
// CHECK-NEXT: tosa.resize
func.func @resize(%x: tensor<1x3x3x1xf32>, %q: tensor<1x3x3x1xi8>) {
  %0 = "tosa.resize"(%x) {mode = "BILINEAR", offset = [0, 0], offset_fp = [-0.25 : f32, -0.25 : f32], output_size = [6, 6], shift = 0 : i32, stride = [0, 0], stride_fp = [0.5 : f32, 0.5 : f32]} : (tensor<1x3x3x1xf32>) -> tensor<1x6x6x1xf32>
  %1 = "tosa.resize"(%q) {mode = "BILINEAR", offset = [0, 0], offset_fp = [0.0 : f32, 0.0 : f32], output_size = [6, 6], shift = 10 : i32, stride = [512, 512], stride_fp = [0.0 : f32, 0.0 : f32]} : (tensor<1x3x3x1xi8>) -> tensor<1x6x6x1xi32>
  return
}

// Unpadded, each result has 9 rows and columns.
// CHECK-LABEL: func.func @transposed(
// CHECK: out_pad = array<i64: -1, 0, -1, 0>
// CHECK: out_pad = array<i64: -1, -1, 0, -2>
// CHECK: out_pad = array<i64: 1, 1, 0, 2>
func.func @transposed(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) {
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {dilation = [1, 1], out_pad = [1, 1], out_shape = [1, 8, 8, 1], stride = [2, 2]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x8x8x1xf32>
  %1 = "tosa.transpose_conv2d"(%x, %w, %b) {out_pad = [1, 1, 0, 2], out_shape = [1, 7, 7, 1], stride = [2, 2]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x7x7x1xf32>
  %2 = "tosa.transpose_conv2d"(%x, %w, %b) {out_pad = [1, 1, 0, 2], out_shape = [1, 11, 11, 1], stride = [2, 2]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x11x11x1xf32>
  return
}

// -----

// A variable leaves its function even if another op needs a later generation than such variables.
// CHECK: tosa.variable @state
// CHECK-NEXT: func.func @variable_beside_wide_division(
func.func @variable_beside_wide_division(%x: tensor<2xi64>, %i: tensor<1x1xi64>, %v: tensor<1x1x1xf32>) {
  tosa.variable @state : tensor<2xf32>
  %0 = tosa.int_div %x, %x : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  %1 = tosa.gather %v, %i : (tensor<1x1x1xf32>, tensor<1x1xi64>) -> tensor<1x1x1xf32>
  return
}
