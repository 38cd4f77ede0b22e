// RUN: sed '/^\/\//d' %s > %t
// RUN: tosa-opt %t | diff %t -
// RUN: tosa-opt %t --mlir-print-op-generic | tosa-opt | diff %t -
//
// Each custom form prints as it is written here, and loses nothing.
module {
  func.func @a(%arg0: f32, %arg1: i32, %arg2: index, %arg3: i1, %arg4: tensor<4xf32>, %arg5: tensor<4xi1>, %arg6: f16, %arg7: f8E8M0FNU, %arg8: f4E2M1FN) {
    %0 = math.clampf %arg0 to [%arg0, %arg0] fastmath<nnan> : f32
    %1 = math.fma %arg0, %arg0, %arg0 to_nearest_away fastmath<nnan> : f32
    %sin, %cos = math.sincos %arg0 fastmath<nnan> : f32
    %2 = math.isnan %arg4 fastmath<nnan> : tensor<4xf32>
    %3 = math.isnan %arg4 : tensor<4xf32>
    %4 = math.fpowi %arg0, %arg1 : f32, i32
    %5 = math.ctlz %arg1 : i32
    %6 = math.absi %arg1 : i32
    %7 = math.ipowi %arg1, %arg1 : i32
    %8 = math.exp %arg4 : tensor<4xf32>
    %9 = math.atan2 %arg0, %arg0 : f32
    %10 = math.fpowi %arg4, %arg5 : tensor<4xf32>, tensor<4xi1>
    return
  }
}

