// RUN: tosa-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: not tosa-opt %s --allow-unregistered-dialect --emit-for=llvm22 2>&1 | FileCheck %s --check-prefix=OLD

!t = tensor<4xf32>
#trait = {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}

func.func @f(%x: !t, %y: tensor<?xf32>, %f: f32, %i: i8, %c: i1) {
  // CHECK: arith.mulf %arg2, %arg2 fastmath<nnan,afn> : f32
  %0 = arith.mulf %f, %f {fastmath = #arith.fastmath<afn, none, nnan>} : f32
  // CHECK-NEXT: arith.cmpi slt, %arg3, %arg3 : i8
  %1 = arith.cmpi "slt", %i, %i : i8
  // CHECK-NEXT: arith.select %arg4, %arg0, %arg0 : tensor<4xf32>
  %2 = arith.select %c, %x, %x : i1, !t
  // OLD: 'arith.extui' op cannot be written for llvm22: the first generation with nonNeg is llvm23
  // CHECK-NEXT: arith.extui %arg3 nneg
  %3 = arith.extui %i nneg : i8 to i16

  // CHECK-NEXT: linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(
  %4 = linalg.generic #trait outs(%x : !t) {
  ^bb0(%a: f32):
    linalg.yield %a : f32
  } -> !t

  // The custom form would lose the second type, or the region.
  // CHECK: "arith.addf"(%arg0, %arg1)
  %5 = "arith.addf"(%x, %y) : (!t, tensor<?xf32>) -> !t
  // CHECK-NEXT: "linalg.exp"(%arg0, %arg0)
  %6 = "linalg.exp"(%x, %x) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %b: f32):
    %log = math.log %a : f32
    linalg.yield %log : f32
  }) : (!t, !t) -> !t

  // An op that the table lacks may hold linalg's.
  // CHECK: "linalg.reduce"
  // CHECK: linalg.yield
  %7 = "linalg.reduce"(%x, %x) <{dimensions = array<i64>}> ({
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }) : (!t, !t) -> !t
  return
}
