// RUN: tosa-opt %s -O | FileCheck %s

!t = tensor<4xf32>

// Dead and equal ops go, and the TOSA between them is optimized.
// CHECK-LABEL: @pure
// CHECK-NEXT: %[[EMPTY:.*]] = tensor.empty()
// CHECK-NEXT: %[[ROOT:.*]] = linalg.sqrt ins(%arg0 : tensor<4xf32>) outs(%[[EMPTY]]
// CHECK-NEXT: %[[SUM:.*]] = arith.addf %[[ROOT]], %[[ROOT]]
// CHECK-NEXT: return %[[SUM]]
func.func @pure(%x: !t) -> !t {
  %empty = tensor.empty() : !t
  %0 = linalg.sqrt ins(%x : !t) outs(%empty : !t) -> !t
  %same = tosa.identity %x : (!t) -> !t
  %1 = linalg.sqrt ins(%same : !t) outs(%empty : !t) -> !t
  %dead = math.exp %1 : !t
  %2 = arith.addf %0, %1 : !t
  return %2 : !t
}

// An op that writes a buffer stays, each time.
// CHECK-LABEL: @buffers
// CHECK-COUNT-2: linalg.exp
func.func @buffers(%m: memref<4xf32>) {
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
