// RUN: sed '/^\/\//d' %s > %t
// RUN: tosa-opt %t | diff %t -
// RUN: tosa-opt %t --mlir-print-op-generic | tosa-opt | diff %t -
//
// Each custom form prints as it is written here, and loses nothing.
module {
  func.func @t(%arg0: tensor<4x?xf32>, %arg1: index, %arg2: f32, %arg3: tensor<3x1xindex>, %arg4: tensor<4x4xf32>, %arg5: tensor<3x1x4xf32>) {
    %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<4x?xi32>
    %concat = tensor.concat dim(0) %arg0, %arg0 : (tensor<4x?xf32>, tensor<4x?xf32>) -> tensor<8x?xf32>
    %extracted_slice = tensor.extract_slice %arg0[0, %arg1] [2, %arg1] [1, 1] : tensor<4x?xf32> to tensor<2x?xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, %arg1] [2, %arg1] [1, 1] : tensor<2x?xf32> into tensor<4x?xf32>
    %from_elements = tensor.from_elements  : tensor<0xf32>
    %from_elements_0 = tensor.from_elements %arg2, %arg2 : tensor<2xf32>
    %gather = tensor.gather %arg4[%arg3] gather_dims([0]) unique : (tensor<4x4xf32>, tensor<3x1xindex>) -> tensor<3x1x4xf32>
    %scatter = tensor.scatter %arg5 into %arg4[%arg3] scatter_dims([0]) unique : (tensor<3x1x4xf32>, tensor<4x4xf32>, tensor<3x1xindex>) -> tensor<4x4xf32>
    %generated = tensor.generate  {
    ^bb0(%arg6: index):
      tensor.yield %arg2 : f32
    } {z} : tensor<2xf32>
    %inserted = tensor.insert %arg2 into %arg0[%arg1, %arg1] : tensor<4x?xf32>
    %padded = tensor.pad %arg0 nofold low[0, %arg1] high[1, 1] {
    ^bb0(%arg6: index, %arg7: index):
      tensor.yield %arg2 : f32
    } : tensor<4x?xf32> to tensor<5x?xf32>
    %rank = tensor.rank %arg0 : tensor<4x?xf32>
    %splat = tensor.splat %arg2[%arg1] : tensor<?xf32>
    %splat_1 = tensor.splat %arg2 : tensor<2xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>
    return
  }
}

