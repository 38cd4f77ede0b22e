// RUN: sed '/^\/\//d' %s > %t
// RUN: tosa-opt %t | diff %t -
// RUN: tosa-opt %t --mlir-print-op-generic | tosa-opt | diff %t -
//
// Each custom form prints as it is written here, and loses nothing.
module {
  func.func @a(%arg0: f32, %arg1: i32, %arg2: index, %arg3: i1, %arg4: tensor<4xf32>, %arg5: tensor<4xi1>, %arg6: f16, %arg7: f8E8M0FNU, %arg8: f4E2M1FN) {
    %0 = arith.addf %arg0, %arg0 to_nearest_even fastmath<nnan,ninf> {z} : f32
    %1 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : i32
    %sum, %overflow = arith.addui_extended %arg1, %arg1 : i32, i1
    %diff, %borrow = arith.subui_extended %arg1, %arg1 : i32, i1
    %low, %high = arith.mulsi_extended %arg1, %arg1 : i32
    %2 = arith.cmpf olt, %arg0, %arg0 fastmath<fast> : f32
    %3 = arith.cmpi slt, %arg1, %arg1 : i32
    %4 = arith.convertf %arg6 downward fastmath<fast> : f16 to bf16
    %5 = arith.divsi %arg1, %arg1 exact : i32
    %6 = arith.extf %arg6 fastmath<none> : f16 to f32
    %7 = arith.extui %arg1 nneg : i32 to i64
    %8 = arith.flush_denormals %arg0 fastmath<afn> : f32
    %9 = arith.index_castui %arg1 nneg : i32 to index
    %10 = arith.scaling_extf %arg8, %arg7 fastmath<afn> : f4E2M1FN, f8E8M0FNU to f32
    %11 = arith.scaling_truncf %arg0, %arg7 upward : f32, f8E8M0FNU to f4E2M1FN
    %12 = arith.select %arg5, %arg4, %arg4 {z} : tensor<4xi1>, tensor<4xf32>
    %13 = arith.select %arg3, %arg4, %arg4 : tensor<4xf32>
    %14 = arith.truncf %arg0 toward_zero : f32 to f16
    %15 = arith.trunci %arg1 overflow<nsw> : i32 to i8
    %16 = arith.extf %arg6 : f16 to f32
    %17 = arith.muli %arg2, %arg2 : index
    %18 = arith.uitofp %arg1 nneg : i32 to f32
    %19 = arith.addf %arg4, %arg4 : tensor<4xf32>
    %20 = arith.subf %arg4, %arg4 : tensor<4xf32>
    %21 = arith.mulf %arg4, %arg4 : tensor<4xf32>
    %22 = arith.divf %arg4, %arg4 : tensor<4xf32>
    %23 = arith.remf %arg4, %arg4 : tensor<4xf32>
    %24 = arith.maximumf %arg4, %arg4 : tensor<4xf32>
    %25 = arith.minimumf %arg4, %arg4 : tensor<4xf32>
    %26 = arith.maxnumf %arg4, %arg4 : tensor<4xf32>
    %27 = arith.minnumf %arg4, %arg4 : tensor<4xf32>
    %28 = arith.addi %arg1, %arg1 : i32
    %29 = arith.subi %arg1, %arg1 : i32
    %30 = arith.muli %arg1, %arg1 : i32
    %31 = arith.shli %arg1, %arg1 : i32
    %32 = arith.divsi %arg1, %arg1 : i32
    %33 = arith.divui %arg1, %arg1 : i32
    %34 = arith.shrsi %arg1, %arg1 : i32
    %35 = arith.shrui %arg1, %arg1 : i32
    %36 = arith.ceildivsi %arg1, %arg1 : i32
    %37 = arith.ceildivui %arg1, %arg1 : i32
    %38 = arith.floordivsi %arg1, %arg1 : i32
    %39 = arith.remsi %arg1, %arg1 : i32
    %40 = arith.remui %arg1, %arg1 : i32
    %41 = arith.andi %arg1, %arg1 : i32
    %42 = arith.ori %arg1, %arg1 : i32
    %43 = arith.xori %arg1, %arg1 : i32
    %44 = arith.maxsi %arg1, %arg1 : i32
    %45 = arith.maxui %arg1, %arg1 : i32
    %46 = arith.minsi %arg1, %arg1 : i32
    %47 = arith.minui %arg1, %arg1 : i32
    %48 = arith.extsi %arg1 : i32 to i64
    %49 = arith.sitofp %arg5 : tensor<4xi1> to tensor<4xf32>
    %50 = arith.fptosi %arg4 : tensor<4xf32> to tensor<4xi8>
    %51 = arith.fptoui %arg0 : f32 to i8
    %52 = arith.bitcast %arg4 : tensor<4xf32> to tensor<4xi32>
    %53 = arith.index_cast %arg2 : index to i32
    %54 = arith.negf %arg0 : f32
    %55 = arith.cmpi ne, %arg5, %arg5 : tensor<4xi1>
    %56 = arith.shrui %arg1, %arg1 exact : i32
    %57 = arith.divf %arg0, %arg0 upward : f32
    %58 = arith.select %arg3, %arg0, %arg0 : f32
    %59 = arith.scaling_extf %arg4, %arg4 : tensor<4xf32>, tensor<4xf32> to tensor<4xf64>
    %low_0, %high_1 = arith.mului_extended %arg5, %arg5 : tensor<4xi1>
    %sum_2, %overflow_3 = arith.addui_extended %arg5, %arg5 : tensor<4xi1>, tensor<4xi1>
    return
  }
}

