// RUN: sed '/^\/\//d' %s > %t
// RUN: tosa-opt %t | diff %t -
// RUN: tosa-opt %t --mlir-print-op-generic | tosa-opt | diff %t -
//
// Each custom form prints as it is written here, and loses nothing.
module {
  func.func @t(%arg0: tensor<4x?xf32>, %arg1: index, %arg2: f32, %arg3: tensor<3x1xindex>, %arg4: tensor<4x4xf32>, %arg5: tensor<3x1x4xf32>) {
    %0 = quant.qcast %arg2 : f32 to !quant.uniform<i8:f32, 5.000000e-01>
    return
  }
  func.func @m(%arg0: tensor<4x4xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<3x4xf32>, %arg3: tensor<4xf32>, %arg4: tensor<3xf32>, %arg5: tensor<4x4xi32>, %arg6: tensor<2x4x3xf32>, %arg7: tensor<2x3x4xf32>, %arg8: tensor<2x4x4xf32>, %arg9: f32, %arg10: tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>) {
    %0 = quant.dcast %arg10 : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>> to tensor<4xf32>
    %1 = quant.scast %arg10 : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>> to tensor<4xi8>
    %2 = quant.qcast %arg1 : tensor<4x3xf32> to tensor<4x3x!quant.uniform<i8:f32:1, {1.000000e+00,2.000000e+00,3.000000e+00}>>
    %3 = quant.qcast %arg0 : tensor<4x4xf32> to tensor<4x4x!quant.uniform<i8:f32:{0:2, 1:4}, {{1.000000e+00}, {2.000000e+00}}>>
    return
  }
}

