// RUN: not tosa-opt %s -O --fast-math --check-values 2>&1 | FileCheck %s

// Harmless rewrites come before the faulty one, in earlier passes and in the same pass, and after it.
func.func @round(%x: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %k = "tosa.const"() <{values = dense<12582912.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x4xf32>) -> tensor<4x2xf32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<4x2xf32>) -> tensor<2x4xf32>
  %2 = tosa.add %1, %one : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x4xf32>
  %3 = tosa.add %2, %one : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x4xf32>
  // CHECK: error: the passes change what @round computes: result 1 at
  // CHECK: blame.mlir:13:8: note: the first pass that causes this is 'fold-affine', with its rewrite 'merge-affine' of this op
  %4 = tosa.add %1, %k : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x4xf32>
  %5 = tosa.sub %4, %k : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x4xf32>
  %6 = tosa.add %3, %one : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x4xf32>
  return %6, %5 : tensor<2x4xf32>, tensor<2x4xf32>
}
