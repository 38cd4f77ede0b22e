// RUN: tosa-opt %s | FileCheck %s

// Before LLVM 19, there was no `output_shape`.
// CHECK: tensor.expand_shape %arg0 {{\[}}[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
// CHECK: tensor.extract_slice %arg0[1] [2] [1] :
func.func @f(%x: tensor<6xf32>) {
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<6xf32> into tensor<2x3xf32>
  %1 = "tensor.extract_slice"(%x) {operand_segment_sizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>} : (tensor<6xf32>) -> tensor<2xf32>
  return
}
