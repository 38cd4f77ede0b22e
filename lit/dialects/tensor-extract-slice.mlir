// RUN: tosa-opt %s --split-input-file --verify-diagnostics | FileCheck %s
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --mlir-print-op-generic | tosa-opt --split-input-file | FileCheck %s

// CHECK: %extracted_slice = tensor.extract_slice %arg0[1, %arg1, 0] [1, %arg1, 3] [1, 1, 2] : tensor<2x?x6xf32> to tensor<?x3xf32>
func.func @valid(%x: tensor<2x?x6xf32>, %n: index) {
  %0 = tensor.extract_slice %x [1, %n, 0][1, %n, 3][1, 1, 2] : tensor<2x?x6xf32> to tensor<?x3xf32>
  return
}

// -----

func.func @past_the_end(%x: tensor<6xf32>) {
  // expected-error@+1 {{slice along dimension 0 runs out-of-bounds: 6 >= 6}}
  %0 = tensor.extract_slice %x[2] [3] [2] : tensor<6xf32> to tensor<3xf32>
  return
}

// -----

func.func @wrong_type(%x: tensor<6xf32>) {
  // expected-error@+1 {{expected type to be 'tensor<3xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %x[0] [3] [1] : tensor<6xf32> to tensor<4xf32>
  return
}

// -----

func.func @wrong_segments(%x: tensor<f32>) {
  // expected-error@+1 {{operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
  %0 = "tensor.extract_slice"(%x) <{static_offsets = array<i64>, static_sizes = array<i64>, static_strides = array<i64>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (tensor<f32>) -> tensor<f32>
  return
}
