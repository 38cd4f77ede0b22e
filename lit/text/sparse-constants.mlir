// A sparse constant keeps its values through text and through bytecode. The first for an index counts.
// RUN: tosa-opt %s | tosa-opt | FileCheck %s
// RUN: tosa-opt %s --emit-bytecode | tosa-opt | FileCheck %s
// RUN: tosa-opt %s | tosa-opt --constant-fold | FileCheck %s --check-prefix=VALUE

// CHECK-LABEL: @scalar
// CHECK: sparse<{{\[\[}}]], 5> : tensor<i32>
// CHECK: sparse<{{\[\[}}], []], [20, 30]> : tensor<i32>
// VALUE-LABEL: @scalar
// VALUE: dense<25> : tensor<i32>
func.func @scalar() -> tensor<i32> {
  %0 = "tosa.const"() <{values = sparse<[[]], [5]> : tensor<i32>}> : () -> tensor<i32>
  %1 = "tosa.const"() <{values = sparse<[[], []], [20, 30]> : tensor<i32>}> : () -> tensor<i32>
  %2 = tosa.add %0, %1 : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %2 : tensor<i32>
}

// The second constant is spelled as LLVM prints it.
// CHECK-LABEL: @equal_indices
// CHECK: sparse<{{\[\[}}1, 1], [1, 1]], [-5, 6]> : tensor<2x2xi32>
// CHECK: sparse<{{\[\[}}0, 0], [0, 0]], [7, 8]> : tensor<2x2xi32>
// VALUE-LABEL: @equal_indices
// VALUE: dense<{{\[\[}}7, 0], [0, -5]]> : tensor<2x2xi32>
func.func @equal_indices() -> tensor<2x2xi32> {
  %0 = "tosa.const"() <{values = sparse<[[1, 1], [1, 1]], [-5, 6]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %1 = "tosa.const"() <{values = sparse<0, [7, 8]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %2 = tosa.add %0, %1 : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}
