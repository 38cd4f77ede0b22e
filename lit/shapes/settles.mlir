// RUN: tosa-opt %s -O 2>&1 | FileCheck %s
// RUN: tosa-opt %s -O 2>&1 | not grep -F -e warning

// The cast could be more precise, but its one user needs it as it is.
// CHECK: tensor.cast %arg0 : tensor<?x5xf32> to tensor<2x?xf32>
// CHECK-NEXT: tensor.reshape
func.func @cast_for_one_user(%x: tensor<?x5xf32>, %shape: tensor<1xi32>) -> tensor<10xf32> {
  %0 = tensor.cast %x : tensor<?x5xf32> to tensor<2x?xf32>
  %1 = tensor.reshape %0(%shape) : (tensor<2x?xf32>, tensor<1xi32>) -> tensor<10xf32>
  return %1 : tensor<10xf32>
}
