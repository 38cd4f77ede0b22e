// Sums and maxima.
// RUN: tosa-opt %s -O --check-values | FileCheck %s

// Rows are summed by a kernel of ones, and five columns by three adds.
// CHECK-LABEL: @mean(
// CHECK: %[[ONES:[0-9]+]] = {{.*}}dense<1> : tensor<6x1x16x1xi8>
// CHECK: tosa.depthwise_conv2d %arg0, %[[ONES]]
// CHECK-COUNT-3: tosa.add
// CHECK-NEXT: return
func.func @mean(%arg0: tensor<1x6x5x16xi8>) -> tensor<1x1x1x16xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x5x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x5x16xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x6x5x16xi32>) -> tensor<1x1x5x16xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x5x16xi32>) -> tensor<1x1x1x16xi32>
  return %6 : tensor<1x1x1x16xi32>
}

// Each term is rounded, so no kernel gives the sum.
// CHECK-LABEL: @scaled_mean(
// CHECK-NOT: tosa.depthwise_conv2d
// CHECK: return
func.func @scaled_mean(%arg0: tensor<1x6x5x16xi8>) -> tensor<1x1x1x16xi32> {
  %0 = "tosa.const"() <{values = dense<1234567890> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x6x5x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x5x16xi32>
  %5 = tosa.reduce_sum %4 {axis = 1 : i32} : (tensor<1x6x5x16xi32>) -> tensor<1x1x5x16xi32>
  %6 = tosa.reduce_sum %5 {axis = 2 : i32} : (tensor<1x1x5x16xi32>) -> tensor<1x1x1x16xi32>
  return %6 : tensor<1x1x1x16xi32>
}

// Two sums are one along a row.
// CHECK-LABEL: @last_axes(
// CHECK: tosa.reduce_sum {{.*}}x30xi32>)
// CHECK-NOT: tosa.reduce_sum
func.func @last_axes(%arg0: tensor<1x16x6x5xi8>) -> tensor<1x16x1x1xi32> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x6x5xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x6x5xi32>
  %5 = tosa.reduce_sum %4 {axis = 2 : i32} : (tensor<1x16x6x5xi32>) -> tensor<1x16x1x5xi32>
  %6 = tosa.reduce_sum %5 {axis = 3 : i32} : (tensor<1x16x1x5xi32>) -> tensor<1x16x1x1xi32>
  return %6 : tensor<1x16x1x1xi32>
}

// A transposed copy would raise the peak of memory.
// CHECK-LABEL: @maxima_at_the_peak(
// CHECK-NEXT: tosa.reduce_max %arg0 {axis = 2
func.func @maxima_at_the_peak(%arg0: tensor<2x32x16xi8>) -> tensor<2x32x1xi8> {
  %0 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<2x32x16xi8>) -> tensor<2x32x1xi8>
  return %0 : tensor<2x32x1xi8>
}

// The difference needs as much memory as the transposed copy.
// CHECK-LABEL: @row_maxima(
// CHECK: tosa.transpose %arg0
// CHECK-NEXT: tosa.reduce_max {{.*}} {axis = 1
func.func @row_maxima(%arg0: tensor<2x32x16xi8>) -> tensor<2x32x16xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x32x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x32x16xi32>
  %5 = tosa.reduce_max %arg0 {axis = 2 : i32} : (tensor<2x32x16xi8>) -> tensor<2x32x1xi8>
  %6 = tosa.rescale %5, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x32x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x32x1xi32>
  %7 = tosa.sub %4, %6 : (tensor<2x32x16xi32>, tensor<2x32x1xi32>) -> tensor<2x32x16xi32>
  %8 = "tosa.const"() <{values = dense<127> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.rescale %7, %0, %1, %3, %8 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x32x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x32x16xi8>
  return %9 : tensor<2x32x16xi8>
}
