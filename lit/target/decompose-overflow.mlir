// An integer `transpose_conv2d` stays if one of the new sums could overflow.
// RUN: tosa-opt %s --split-input-file --tosa-optional-decompositions | FileCheck %s

// 33,025 times 255 * 255 is just below 2^31.
// CHECK-LABEL: @cropped_sum_fits(
// CHECK: tosa.conv2d
func.func @cropped_sum_fits(%a: tensor<1x1x1x33025xi8>, %w: tensor<1x2x1x33025xi8>, %b: tensor<1xi32>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %a, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x1x1x33025xi8>, tensor<1x2x1x33025xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}

// -----

// CHECK-LABEL: @cropped_sum_may_overflow(
// CHECK: tosa.transpose_conv2d
func.func @cropped_sum_may_overflow(%a: tensor<1x1x1x33026xi8>, %w: tensor<1x2x1x33026xi8>, %b: tensor<1xi32>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %a, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x1x1x33026xi8>, tensor<1x2x1x33026xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}

// -----

// CHECK-LABEL: @centred_factors(
// CHECK: tosa.conv2d
func.func @centred_factors(%a: tensor<1x1x1x33026xi8>, %w: tensor<1x2x1x33026xi8>, %b: tensor<1xi32>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %a, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x1x1x33026xi8>, tensor<1x2x1x33026xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}

// -----

// CHECK-LABEL: @reversed_sum_may_overflow(
// CHECK: tosa.transpose_conv2d
func.func @reversed_sum_may_overflow(%a: tensor<1x1x1x16513xi8>, %w: tensor<1x2x1x16513xi8>, %b: tensor<1xi32>) -> tensor<1x1x1x1xi32> {
  %z = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %a, %w, %b, %z, %z {acc_type = i32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x16513xi8>, tensor<1x2x1x16513xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}
