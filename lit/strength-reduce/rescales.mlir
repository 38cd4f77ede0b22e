// Rescales stay where a back end fuses them, and merge where that is exact.
// RUN: tosa-opt %s -O --check-values | FileCheck %s

// 2^7 and then 1/2 are 2^6.
// CHECK-LABEL: @exact_pair(
// CHECK-DAG: %[[M:[0-9]+]] = {{.*}}dense<1073741824>
// CHECK-DAG: %[[S:[0-9]+]] = {{.*}}dense<24>
// CHECK: tosa.rescale %arg0, %[[M]], %[[S]],
// CHECK-NEXT: return
func.func @exact_pair(%arg0: tensor<1x4x16xi8>) -> tensor<1x4x16xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<23> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<31> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.rescale %4, %0, %5, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x16xi32>
  return %6 : tensor<1x4x16xi32>
}

// No one rescale rounds as these two do, and the difference is returned.
// CHECK-LABEL: @inexact_pair(
// CHECK: tosa.rescale %arg0
// CHECK-NEXT: tosa.rescale
func.func @inexact_pair(%arg0: tensor<1x4x16xi8>) -> tensor<1x4x16xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<1623821475> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x16xi32>
  return %7 : tensor<1x4x16xi32>
}

// The same pair, whose difference the 8-bit sum never shows.
// CHECK-LABEL: @pair_before_sum(
// CHECK: tosa.rescale %arg0
// CHECK-NEXT: tosa.rescale %arg1
// CHECK-NEXT: tosa.add
func.func @pair_before_sum(%arg0: tensor<1x4x16xi8>, %arg1: tensor<1x4x16xi8>) -> tensor<1x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<1623821475> : tensor<1xi32>}> : () -> tensor<1xi32>
  %6 = "tosa.const"() <{values = dense<33> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %4, %5, %6, %3, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %8 = "tosa.const"() <{values = dense<11> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %arg1, %0, %8, %9, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %11 = tosa.add %7, %10 : (tensor<1x4x16xi32>, tensor<1x4x16xi32>) -> tensor<1x4x16xi32>
  %12 = "tosa.const"() <{values = dense<1098017566> : tensor<1xi32>}> : () -> tensor<1xi32>
  %13 = "tosa.const"() <{values = dense<48> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.rescale %11, %12, %13, %3, %14 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x16xi8>
  return %15 : tensor<1x4x16xi8>
}

// Each user gets its own widening, but equal users still merge.
// CHECK-LABEL: @own_widening(
// CHECK-COUNT-2: tosa.rescale %arg0
// CHECK-NOT: tosa.rescale %arg0
// CHECK: return %[[SUM:[0-9]+]], %[[SUM]],
func.func @own_widening(%arg0: tensor<1x16x16xi8>, %arg1: tensor<1x16x16xi8>) -> (tensor<1x16x16xi32>, tensor<1x16x16xi32>, tensor<1x16x1xi32>) {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x16xi32>
  %5 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x16xi32>
  %6 = tosa.add %4, %5 : (tensor<1x16x16xi32>, tensor<1x16x16xi32>) -> tensor<1x16x16xi32>
  %7 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x16xi32>
  %8 = tosa.rescale %arg1, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x16xi32>
  %9 = tosa.add %7, %8 : (tensor<1x16x16xi32>, tensor<1x16x16xi32>) -> tensor<1x16x16xi32>
  %10 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x16x16xi32>) -> tensor<1x16x1xi32>
  return %6, %9, %10 : tensor<1x16x16xi32>, tensor<1x16x16xi32>, tensor<1x16x1xi32>
}

// The constant is not widened ahead of time.
// CHECK-LABEL: @narrow_constant(
// CHECK: %[[C:[0-9]+]] = {{.*}}tensor<1x4xi8>
// CHECK: tosa.rescale %[[C]]
func.func @narrow_constant(%arg0: tensor<8x4xi8>) -> tensor<8x4xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<8x4xi32>
  %5 = "tosa.const"() <{values = dense<[[1, 2, 3, 4]]> : tensor<1x4xi8>}> : () -> tensor<1x4xi8>
  %6 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %5, %0, %6, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4xi32>
  %8 = tosa.mul %4, %7, %2 : (tensor<8x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<8x4xi32>
  return %8 : tensor<8x4xi32>
}

// All of it is constant, so all of it folds.
// CHECK-LABEL: @constant_expression(
// CHECK-NEXT: dense<{{\[\[}}2, 8, 18, 32]]>
// CHECK-NEXT: return
func.func @constant_expression(%arg0: tensor<1x4xi8>) -> tensor<1x4xi32> {
  %0 = "tosa.const"() <{values = dense<[[1, 2, 3, 4]]> : tensor<1x4xi8>}> : () -> tensor<1x4xi8>
  %1 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4xi32>
  %6 = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %0, %1, %6, %3, %4 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4xi32>
  %8 = tosa.mul %5, %7, %3 : (tensor<1x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<1x4xi32>
  return %8 : tensor<1x4xi32>
}

// The slice and the maximum read bytes.
// CHECK-LABEL: @narrow_side(
// CHECK: tosa.slice %arg0
// CHECK-NEXT: tosa.reduce_max {{.*}}xi8>
// CHECK-NEXT: tosa.rescale
func.func @narrow_side(%arg0: tensor<1x8x16xi8>) -> tensor<1x1x16xi32> {
  %0 = "tosa.const"() <{values = dense<1234567890> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<28> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x8x16xi32>
  %5 = tosa.const_shape  {values = dense<[0, 2, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.const_shape  {values = dense<[1, 4, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.slice %4, %5, %6 : (tensor<1x8x16xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x4x16xi32>
  %8 = tosa.reduce_max %7 {axis = 1 : i32} : (tensor<1x4x16xi32>) -> tensor<1x1x16xi32>
  return %8 : tensor<1x1x16xi32>
}

// Read as unsigned, -1 is the greatest.
// CHECK-LABEL: @unsigned_order(
// CHECK: tosa.rescale %arg0
// CHECK-NEXT: tosa.reduce_max
func.func @unsigned_order(%arg0: tensor<1x8x16xi8>) -> tensor<1x1x16xi16> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x8x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x8x16xi16>
  %5 = tosa.reduce_max %4 {axis = 1 : i32} : (tensor<1x8x16xi16>) -> tensor<1x1x16xi16>
  return %5 : tensor<1x1x16xi16>
}
