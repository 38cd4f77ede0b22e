// RUN: tosa-opt %s --split-input-file --verify-diagnostics | FileCheck %s
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --mlir-print-op-generic | tosa-opt --split-input-file | FileCheck %s

// CHECK: %collapsed = tensor.collapse_shape %arg0 {{\[}}[0, 1], [2]] {x.a} : tensor<2x3x?xf32> into tensor<6x?xf32>
// CHECK: %collapsed_0 = tensor.collapse_shape %arg1 [] : tensor<1x1xf32> into tensor<f32>
func.func @valid(%x: tensor<2x3x?xf32>, %one: tensor<1x1xf32>) {
  %0 = tensor.collapse_shape %x [[0,1],[2]] {x.a} : tensor<2x3x?xf32> into tensor<6x?xf32>
  %1 = tensor.collapse_shape %one [] : tensor<1x1xf32> into tensor<f32>
  return
}

// -----

func.func @wrong_size(%x: tensor<2x3xf32>) {
  // expected-error@+1 {{expected dimension 0 of collapsed type to be static value of 6}}
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<5xf32>
  return
}

// -----

func.func @out_of_order(%x: tensor<2x3xf32>) {
  // expected-error@+1 {{expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %x [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}
