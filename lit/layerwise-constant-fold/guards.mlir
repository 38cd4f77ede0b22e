// RUN: tosa-opt %s --tosa-layerwise-constant-fold | FileCheck %s --check-prefixes=CHECK,CAREFUL
// RUN: tosa-opt %s --tosa-layerwise-constant-fold=aggressive-reduce-constant | FileCheck %s --check-prefixes=CHECK,AGGRESSIVE

// CHECK-LABEL: @transpose_resource(
// CHECK-NEXT{LITERAL}: dense<[[1, 3], [2, 4]]>
// CHECK-NEXT: return
func.func @transpose_resource() -> tensor<2x2xi8> {
  %0 = "tosa.const"() <{values = dense_resource<weights> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
  %r = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x2xi8>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}

// CHECK-LABEL: @float_resources(
// CHECK-DAG: dense<[5.000000e-01, 2.500000e-01]> : tensor<2xf16>
// CHECK-DAG: dense<{{..}}2.000000e+00], [5.120000e+02]]> : tensor<2x1xbf16>
// CHECK-NEXT: return
func.func @float_resources() -> (tensor<2xf16>, tensor<2x1xbf16>) {
  %0 = "tosa.const"() <{values = dense_resource<halves> : tensor<2xf16>}> : () -> tensor<2xf16>
  %1 = "tosa.const"() <{values = dense_resource<halves> : tensor<1x2xbf16>}> : () -> tensor<1x2xbf16>
  %r = tosa.reciprocal %0 : (tensor<2xf16>) -> tensor<2xf16>
  %s = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<1x2xbf16>) -> tensor<2x1xbf16>
  return %r, %s : tensor<2xf16>, tensor<2x1xbf16>
}

// This could become a reshape of the resource, but folding comes first.
// CHECK-LABEL: @transpose_unit_axis(
// CHECK-NEXT{LITERAL}: dense<[[1], [2], [3], [4]]>
func.func @transpose_unit_axis() -> tensor<4x1xi8> {
  %0 = "tosa.const"() <{values = dense_resource<weights> : tensor<1x4xi8>}> : () -> tensor<1x4xi8>
  %r = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x4xi8>) -> tensor<4x1xi8>
  return %r : tensor<4x1xi8>
}

// CHECK-LABEL: @shared_input(
// CHECK: tosa.transpose
// CHECK: tosa.reciprocal
func.func @shared_input() -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tosa.const"() <{values = dense<[[1.0, 2.0], [4.0, 8.0]]> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
  %r = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %s = tosa.reciprocal %0 : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r, %s : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @reciprocal(
// CHECK-NEXT: dense<[2.500000e-01, 0xFC00, 0.000000e+00]>
// CHECK-NEXT: return
func.func @reciprocal() -> tensor<3xf16> {
  %0 = "tosa.const"() <{values = dense<[4.0, -0.0, 0x7C00]> : tensor<3xf16>}> : () -> tensor<3xf16>
  %r = tosa.reciprocal %0 : (tensor<3xf16>) -> tensor<3xf16>
  return %r : tensor<3xf16>
}

// CHECK-LABEL: @reduce_shared_resource(
// CAREFUL: tosa.reduce_product
// AGGRESSIVE: dense<24>
// AGGRESSIVE-NOT: tosa.reduce_product
func.func @reduce_shared_resource() -> (tensor<1xi8>, tensor<4xi8>) {
  %0 = "tosa.const"() <{values = dense_resource<weights> : tensor<4xi8>}> : () -> tensor<4xi8>
  %r = tosa.reduce_product %0 {axis = 0 : i32} : (tensor<4xi8>) -> tensor<1xi8>
  return %r, %0 : tensor<1xi8>, tensor<4xi8>
}

// CHECK-LABEL: @reduce_unsigned(
// CHECK-NEXT: dense<7>
func.func @reduce_unsigned() -> tensor<1xui8> {
  %0 = "tosa.const"() <{values = dense<[250, 7]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %r = tosa.reduce_min %0 {axis = 0 : i32} : (tensor<2xui8>) -> tensor<1xui8>
  return %r : tensor<1xui8>
}

// CHECK-LABEL: @beyond_llvm(
// CHECK: tosa.reduce_sum
// CHECK: tosa.abs
func.func @beyond_llvm() -> (tensor<1xf32>, tensor<2xi32>) {
  %0 = "tosa.const"() <{values = dense<[1.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense<[-1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  %s = tosa.abs %1 : (tensor<2xi32>) -> tensor<2xi32>
  return %r, %s : tensor<1xf32>, tensor<2xi32>
}

{-# dialect_resources: {builtin: {weights: "0x0100000001020304", halves: "0x0200000000400044"}} #-}
