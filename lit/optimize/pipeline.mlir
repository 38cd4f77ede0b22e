// RUN: tosa-opt %s --split-input-file -O --check-values -o %t
// RUN: FileCheck %s --check-prefixes=CHECK,EXACT < %t
// RUN: tosa-opt %t --split-input-file --optimize | diff %t -
// RUN: tosa-opt %s --split-input-file -O --fast-math --check-values | FileCheck %s
// RUN: tosa-opt %s --split-input-file -O --fast-math --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC
// RUN: tosa-opt %s --split-input-file -O --dump-pass-pipeline -o /dev/null 2>&1 | FileCheck %s --check-prefix=DUMP

// DUMP: until-stable(
// DUMP: inline
// DUMP: infer-shapes
// DUMP: constant-fold
// DUMP: simplify-layout

// A layer as PyTorch exports it: in NCHW around the convolution, with its batch norm spelled out.
// CHECK-LABEL: func.func @layer(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
// CHECK-NOT: {{tosa.(transpose|rsqrt|reshape)|arith|call}}
// CHECK: tosa.conv2d %arg0,
// EXACT-NEXT: tosa.sub
// EXACT-NEXT: tosa.mul
// CHECK-NEXT: tosa.clamp
// CHECK-NEXT: return
// CHECK-NOT: func.func private

// LOC: tosa.conv2d {{.*}} loc(fused["conv", "center", "scale"])
// LOC: tosa.clamp {{.*}} loc(callsite("relu" at
func.func @layer(%x: tensor<1x4x4x2xf32>) -> tensor<?x?x?x?xf32> {
  %oihw = arith.constant dense<[[[[1.0]], [[2.0]]], [[[3.0]], [[4.0]]]]> : tensor<2x2x1x1xf32>
  %weights = tosa.transpose %oihw {perms = array<i32: 0, 2, 3, 1>} : (tensor<2x2x1x1xf32>) -> tensor<2x1x1x2xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %x, %weights, %zero, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32> loc("conv")
  %1 = tosa.transpose %0 {perms = array<i32: 0, 3, 1, 2>} : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  %mean = "tosa.const"() <{values = dense<[[[0.5]], [[-1.0]]]> : tensor<2x1x1xf32>}> : () -> tensor<2x1x1xf32>
  %variance = "tosa.const"() <{values = dense<[[[4.0]], [[0.25]]]> : tensor<2x1x1xf32>}> : () -> tensor<2x1x1xf32>
  %scale = tosa.rsqrt %variance : (tensor<2x1x1xf32>) -> tensor<2x1x1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.sub %1, %mean : (tensor<?x?x?x?xf32>, tensor<2x1x1xf32>) -> tensor<?x?x?x?xf32> loc("center")
  %3 = tosa.mul %2, %scale, %shift : (tensor<?x?x?x?xf32>, tensor<2x1x1xf32>, tensor<1xi8>) -> tensor<?x?x?x?xf32> loc("scale")
  %4 = call @relu(%3) : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  %5 = tosa.transpose %4 {perms = array<i32: 0, 2, 3, 1>} : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  return %5 : tensor<?x?x?x?xf32>
}

func.func private @relu(%x: tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32> loc("relu")
  return %0 : tensor<?x?x?x?xf32>
}

// -----

// The tile is too large to keep, but its sum is not.
// CHECK-LABEL: func.func @large_on_the_way(
// CHECK-NEXT: dense<{{\[\[}}300000, 600000]]>
// CHECK-NEXT: return
func.func @large_on_the_way() -> tensor<1x2xi32> {
  %row = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %times = tosa.const_shape {values = dense<[300000, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %row, %times : (tensor<1x2xi32>, !tosa.shape<2>) -> tensor<300000x2xi32>
  %1 = tosa.reduce_sum %0 {axis = 0 : i32} : (tensor<300000x2xi32>) -> tensor<1x2xi32>
  return %1 : tensor<1x2xi32>
}
