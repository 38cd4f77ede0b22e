// RUN: sed '/^\/\//d' %s > %t
// RUN: tosa-opt %t | diff %t -
// RUN: tosa-opt %t --mlir-print-op-generic | tosa-opt | diff %t -
//
// Each custom form prints as it is written here, and loses nothing.
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map7 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map11 = affine_map<(d0, d1) -> ()>
#map12 = affine_map<(d0, d1) -> (d0)>
#map13 = affine_map<(d0) -> (d0)>
module {
  func.func @l(%arg0: tensor<4x4xf32>, %arg1: f32, %arg2: tensor<4xf32>, %arg3: memref<4x4xf32>, %arg4: tensor<1x4x4xf32>, %arg5: tensor<4x4xi8>, %arg6: tensor<4x4xi1>) {
    %0:2 = linalg.generic {doc = "x", indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) attrs =  {a.b, y, z} {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f32):
      %8 = linalg.index 1 {z} : index
      linalg.yield %in, %in_0 {z} : f32, f32
    } -> (tensor<4x4xf32>, tensor<4x4xf32>)
    %1 = linalg.fill {z} ins(%arg1 : f32) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = linalg.matmul {cast = #linalg.type_fn<cast_signed>} ins(%arg0, %arg5 : tensor<4x4xf32>, tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = linalg.matmul indexing_maps = [#map1, #map2, #map3] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg5 : tensor<4x4xf32>, tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %4 = linalg.batch_matmul ins(%arg4, %arg4 : tensor<1x4x4xf32>, tensor<1x4x4xf32>) outs(%arg4 : tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
    %transposed = linalg.transpose ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) permutation = [1, 0]  {z}
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<4xf32>) outs(%arg0 : tensor<4x4xf32>) dimensions = [1] 
    linalg.add ins(%arg3, %arg3 : memref<4x4xf32>, memref<4x4xf32>) outs(%arg3 : memref<4x4xf32>)
    %5 = linalg.copy ins(%arg5 : tensor<4x4xi8>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %6 = linalg.reciprocal ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %7 = linalg.select ins(%arg6, %arg0, %arg0 : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
  func.func @m(%arg0: tensor<4x4xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<3x4xf32>, %arg3: tensor<4xf32>, %arg4: tensor<3xf32>, %arg5: tensor<4x4xi32>, %arg6: tensor<2x4x3xf32>, %arg7: tensor<2x3x4xf32>, %arg8: tensor<2x4x4xf32>, %arg9: f32, %arg10: tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>) {
    %0 = linalg.abs ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.ceil ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = linalg.erf ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = linalg.exp ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %4 = linalg.floor ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %5 = linalg.log ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %6 = linalg.negf ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %7 = linalg.round ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %8 = linalg.rsqrt ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %9 = linalg.sqrt ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %10 = linalg.tanh ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %11 = linalg.square ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %12 = linalg.copy ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %13 = linalg.add ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %14 = linalg.sub ins(%arg5, %arg5 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg5 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %15 = linalg.mul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %16 = linalg.div ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %17 = linalg.div_unsigned ins(%arg5, %arg5 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg5 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %18 = linalg.max ins(%arg5, %arg5 : tensor<4x4xi32>, tensor<4x4xi32>) outs(%arg5 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %19 = linalg.min ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %20 = linalg.powf ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %21 = linalg.matmul indexing_maps = [#map4, #map2, #map3] ins(%arg4, %arg2 : tensor<3xf32>, tensor<3x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %22 = linalg.matmul indexing_maps = [#map5, #map6, #map7] ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %23 = linalg.matmul ins(%arg1, %arg2 : tensor<4x3xf32>, tensor<3x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %24 = linalg.batch_matmul indexing_maps = [#map8, #map9, #map10] ins(%arg1, %arg7 : tensor<4x3xf32>, tensor<2x3x4xf32>) outs(%arg8 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
    %transposed = linalg.transpose ins(%arg6 : tensor<2x4x3xf32>) outs(%arg7 : tensor<2x3x4xf32>) permutation = [0, 2, 1] 
    %broadcasted = linalg.broadcast ins(%arg4 : tensor<3xf32>) outs(%arg6 : tensor<2x4x3xf32>) dimensions = [0, 1] 
    %25 = linalg.generic {indexing_maps = [#map, #map11, #map12], iterator_types = ["parallel", "reduction"]} ins(%arg1, %arg9 : tensor<4x3xf32>, f32) outs(%arg3 : tensor<4xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<4xf32>
    %26 = linalg.generic {indexing_maps = [#map13], iterator_types = ["parallel"]} outs(%arg3 : tensor<4xf32>) {
    ^bb0(%out: f32):
      %27 = linalg.index 0 : index
      linalg.yield %out : f32
    } -> tensor<4xf32>
    return
  }
}

