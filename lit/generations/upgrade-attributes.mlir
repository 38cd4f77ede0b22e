// An old op's attribute is understood, or plainly the user's own, or an error.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics -O | FileCheck %s

// CHECK-LABEL: func.func @plain_zero_points(
// CHECK-DAG: dense<42> : tensor<1x1x1xi32>
// CHECK-DAG: dense<56> : tensor<1x1xi32>
// CHECK-DAG: dense<12> : tensor<1x1xi8>
// CHECK-DAG: dense<27> : tensor<1x1x1x1xi8>
// CHECK-DAG: {{\[}}9, -5]
func.func @plain_zero_points() -> (tensor<1x1x1xi32>, tensor<1x1xi32>, tensor<1x1xi8>, tensor<1x1x1x1xi8>, tensor<1x2xi8>) {
  %m = "tosa.const"() <{value = dense<9> : tensor<1x1x1xi8>}> : () -> tensor<1x1x1xi8>
  %r = "tosa.const"() <{value = dense<9> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
  %i = "tosa.const"() <{value = dense<9> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %b = "tosa.const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %p = tosa.const_shape {value = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.matmul %m, %m {a_zp = 2 : i32, b_zp = 3 : i32} : (tensor<1x1x1xi8>, tensor<1x1x1xi8>) -> tensor<1x1x1xi32>
  %1 = tosa.fully_connected %r, %r, %b {input_zp = 1 : i32, weight_zp = 2 : i32} : (tensor<1x1xi8>, tensor<1x1xi8>, tensor<1xi32>) -> tensor<1x1xi32>
  %2 = tosa.negate %r {input1_zp = 1 : i32, output_zp = 20 : i32} : (tensor<1x1xi8>) -> tensor<1x1xi8>
  %3 = tosa.avg_pool2d %i {acc_type = i32, input_zp = 2 : i32, kernel = array<i64: 1, 1>, output_zp = 20 : i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8>
  %4 = tosa.pad %r, %p {input_zp = -5 : i32} : (tensor<1x1xi8>, !tosa.shape<4>) -> tensor<1x2xi8>
  return %0, %1, %2, %3, %4 : tensor<1x1x1xi32>, tensor<1x1xi32>, tensor<1x1xi8>, tensor<1x1x1x1xi8>, tensor<1x2xi8>
}

// -----

// (30 - 10) / 2 + 1, and + 2.
// CHECK-LABEL: func.func @rescale_with_factors(
// CHECK-DAG: dense<11>
// CHECK-DAG: dense<12>
func.func @rescale_with_factors() -> (tensor<1xi8>, tensor<1xi8>) {
  %x = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %x, %m, %s {double_round = false, input_unsigned = false, input_zp = 10 : i32, output_unsigned = false, output_zp = 1 : i32, per_channel = false, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi8>
  %1 = tosa.rescale %x, %m, %s {input_unsigned = false, input_zp = 10 : i32, output_unsigned = false, output_zp = 2 : i32, per_channel = false, rounding_mode = "SINGLE_ROUND", scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1xi8>
  return %0, %1 : tensor<1xi8>, tensor<1xi8>
}

// -----

// CHECK-LABEL: func.func @own(
// CHECK: tosa.negate {{.*}} {_order = 2 : i64, layer = "first", my.weight = 3 : i64, seen}
func.func @own(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.negate %x {_order = 2, layer = "first", my.weight = 3, seen} : (tensor<2xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @unknown(%x: tensor<2xi8>) {
  // expected-error@+1 {{'tosa.negate' op has no meaning in TOSA 1.0: attribute 'weight_zp' is unknown}}
  %0 = tosa.negate %x {weight_zp = 3 : i32} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @two_spellings(%x: tensor<2xi8>) {
  // expected-error@+1 {{output_zp is both 3 and 4}}
  %0 = tosa.negate %x {output_zp = 3 : i32, quantization_info = #tosa.unary_quant<input_zp = 0, output_zp = 4>} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @dilated(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) {
  // expected-error@+1 {{attribute 'dilation' is [2, 2]}}
  %0 = "tosa.transpose_conv2d"(%x, %w, %b) {dilation = [2, 2], out_pad = [0, 0], out_shape = [1, 8, 8, 1], stride = [1, 1]} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x8x8x1xf32>
  return
}

// -----

func.func @thirds(%x: tensor<1x1x1x1xf32>) {
  // expected-error@+1 {{no scale is exactly its stride_fp and offset_fp}}
  %0 = "tosa.resize"(%x) {mode = "BILINEAR", offset = [0, 0], offset_fp = [0.0 : f32, 0.0 : f32], output_size = [3, 3], shift = 0 : i32, stride = [0, 0], stride_fp = [0.333 : f32, 0.333 : f32]} : (tensor<1x1x1x1xf32>) -> tensor<1x3x3x1xf32>
  return
}
