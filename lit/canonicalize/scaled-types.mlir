// RUN: tosa-opt %s --canonicalize="test-convergence" --check-values | FileCheck %s

!scaled = !tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2>
!rising = !tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2, {1.0, 4.0}>

// Equal values with other scales are other numbers. Within a block they are not.
// CHECK-LABEL: @reverse(
// CHECK-NEXT: %0 = "tosa.const"
// CHECK-NEXT: %1 = tosa.reverse %0 {axis = 0 : i32}
// CHECK-NEXT: return %1, %0 :
func.func @reverse() -> (tensor<2x32x!scaled>, tensor<2x32x!scaled>) {
  %c = "tosa.const"() <{values = dense<tensor<2x32x!rising> : 1.0 : f8E5M2>}> : () -> tensor<2x32x!scaled>
  %0 = tosa.reverse %c {axis = 0 : i32} : (tensor<2x32x!scaled>) -> tensor<2x32x!scaled>
  %1 = tosa.reverse %c {axis = 1 : i32} : (tensor<2x32x!scaled>) -> tensor<2x32x!scaled>
  return %0, %1 : tensor<2x32x!scaled>, tensor<2x32x!scaled>
}

// CHECK-LABEL: @transposed_mxint8(
// CHECK-NEXT: dense<tensor<3x2x!tosa.mxint8> : 5 : i8>
// CHECK-NEXT: return
func.func @transposed_mxint8() -> tensor<3x2x!tosa.mxint8> {
  %c = "tosa.const"() <{values = dense<tensor<2x3x!tosa.mxint8> : 5 : i8>}> : () -> tensor<2x3x!tosa.mxint8>
  %0 = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x3x!tosa.mxint8>) -> tensor<3x2x!tosa.mxint8>
  return %0 : tensor<3x2x!tosa.mxint8>
}
