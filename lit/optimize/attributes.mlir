// A rebuilt op keeps its discardable attributes, except in the passes that mirror LLVM's.
// RUN: tosa-opt %s -O --fast-math --check-values | FileCheck %s --check-prefixes=CHECK,PATTERN,MOVED,AFFINE
// RUN: tosa-opt %s --simplify | FileCheck %s --check-prefixes=CHECK,PATTERN
// RUN: tosa-opt %s --simplify-layout | FileCheck %s --check-prefixes=CHECK,MOVED
// RUN: tosa-opt %s --canonicalize | FileCheck %s --check-prefixes=CHECK,LLVM

// CHECK-LABEL: @transposes(
// CHECK-NEXT: tosa.transpose %arg0 {
// PATTERN-SAME: my.outer, perms = array<i32: 2, 0, 1>}
// LLVM-NOT: my.
func.func @transposes(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %0 = tosa.transpose %x {my.inner, perms = array<i32: 1, 2, 0>} : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = tosa.transpose %0 {my.outer, perms = array<i32: 1, 2, 0>} : (tensor<3x4x2xf32>) -> tensor<4x2x3xf32>
  return %1 : tensor<4x2x3xf32>
}

// CHECK-LABEL: @transpose_of_units(
// MOVED: tosa.reshape {{.*}} {my.move}
// LLVM-NOT: my.
func.func @transpose_of_units(%x: tensor<1x3xf32>) -> tensor<3x1xf32> {
  %0 = tosa.transpose %x {my.move, perms = array<i32: 1, 0>} : (tensor<1x3xf32>) -> tensor<3x1xf32>
  return %0 : tensor<3x1xf32>
}

// CHECK-LABEL: @slice_of_pad(
// PATTERN: tosa.pad {{.*}} {my.pad}
// PATTERN: tosa.slice {{.*}} {my.slice}
// LLVM-NOT: my.
func.func @slice_of_pad(%x: tensor<4xf32>, %value: tensor<1xf32>) -> tensor<4xf32> {
  %padding = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %value {my.pad} : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
  %1 = tosa.slice %0, %start, %size {my.slice} : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// An attribute does not become a property of the new op.
// CHECK-LABEL: @limits(
// PATTERN: tosa.clamp %arg0 {my.relu6 = unit, max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32}
func.func @limits(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %six = "tosa.const"() <{values = dense<6.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.maximum %x, %zero : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  %1 = tosa.minimum %0, %six {min_val = "other", my.relu6} : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @transposed_weights(
// MOVED: "tosa.const"() {{.*}} : tensor<3x2xi8>}> {my.name = "weights"}
func.func @transposed_weights() -> tensor<3x2xi8> {
  %w = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> {my.name = "weights"} : () -> tensor<2x3xi8>
  %0 = tosa.transpose %w {perms = array<i32: 1, 0>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %0 : tensor<3x2xi8>
}

// CHECK-LABEL: @reshaped_weights(
// PATTERN: "tosa.const"() {{.*}} : tensor<2xi8>}> {my.name = "bias"}
// LLVM-NOT: my.
func.func @reshaped_weights() -> tensor<2xi8> {
  %w = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi8>}> {my.name = "bias"} : () -> tensor<1x2xi8>
  %shape = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %w, %shape : (tensor<1x2xi8>, !tosa.shape<1>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: @shifts(
// AFFINE: tosa.add %arg0, %{{.*}} {my.second}
func.func @shifts(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = "tosa.const"() <{values = dense<[1.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.add %x, %c {my.first} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.add %0, %c {my.second} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
