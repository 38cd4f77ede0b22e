// RUN: tosa-opt %s -O -o %t
// RUN: FileCheck %s < %t
// RUN: tosa-opt %t -O | diff %t -
// RUN: tosa-opt %s -O --fast-math | FileCheck %s

// A function that calls itself is not inlined, and elided weights keep their layout.
// CHECK-LABEL: func.func private @again(
// CHECK: dense_resource<__elided__> : tensor<3x2xf32>
// CHECK: call @again(
// CHECK-NOT: call @again(
// CHECK-LABEL: func.func @recursive(
func.func private @again(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %w = "tosa.const"() <{values = dense_resource<__elided__> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = tosa.add %0, %w : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<3x2xf32>) -> tensor<2x3xf32>
  %3 = call @again(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

func.func @recursive(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = call @again(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
