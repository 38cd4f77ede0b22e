// RUN: tosa-opt %s --split-input-file -O --fast-math --check-values | FileCheck %s
// RUN: tosa-opt %s --split-input-file -O | FileCheck %s --check-prefix=EXACT
// EXACT: @layer_norm(
// EXACT: xf64>
// EXACT: @cube(
// EXACT: tosa.pow

// CHECK-LABEL: func.func @layer_norm(
// CHECK: tosa.reduce_sum %
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.sub
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.reduce_sum
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.add
// CHECK-NEXT: tosa.rsqrt
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return
func.func @layer_norm(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %0 = tosa.cast %arg0 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf64>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %2 = "tosa.const"() <{values = dense<0.3333333333333333> : tensor<1x1x1xf64>}> : () -> tensor<1x1x1xf64>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x2x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %5 = tosa.sub %0, %4 : (tensor<1x2x3xf64>, tensor<1x2x1xf64>) -> tensor<1x2x3xf64>
  %6 = tosa.mul %5, %5, %3 : (tensor<1x2x3xf64>, tensor<1x2x3xf64>, tensor<1xi8>) -> tensor<1x2x3xf64>
  %7 = tosa.reduce_sum %6 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %8 = tosa.mul %7, %2, %3 : (tensor<1x2x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %9 = tosa.cast %8 : (tensor<1x2x1xf64>) -> tensor<1x2x1xf32>
  %10 = "tosa.const"() <{values = dense<1.0e-5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %11 = tosa.add %9, %10 : (tensor<1x2x1xf32>, tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
  %12 = tosa.rsqrt %11 : (tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
  %13 = tosa.reduce_sum %arg0 {axis = 2 : i32} : (tensor<1x2x3xf32>) -> tensor<1x2x1xf32>
  %14 = "tosa.const"() <{values = dense<0.333333343> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %15 = tosa.mul %13, %14, %3 : (tensor<1x2x1xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x1xf32>
  %16 = tosa.sub %arg0, %15 : (tensor<1x2x3xf32>, tensor<1x2x1xf32>) -> tensor<1x2x3xf32>
  %17 = tosa.mul %16, %12, %3 : (tensor<1x2x3xf32>, tensor<1x2x1xf32>, tensor<1xi8>) -> tensor<1x2x3xf32>
  return %17 : tensor<1x2x3xf32>
}

// -----

// CHECK-LABEL: func.func @variance_of_halves(
// CHECK: tosa.cast %arg0 : (tensor<1x2x3xf16>) -> tensor<1x2x3xf32>
// CHECK-NOT: f64
// CHECK: tosa.cast {{.*}} (tensor<1x2x1xf32>) -> tensor<1x2x1xf16>
func.func @variance_of_halves(%arg0: tensor<1x2x3xf16>) -> tensor<1x2x1xf16> {
  %0 = tosa.cast %arg0 : (tensor<1x2x3xf16>) -> tensor<1x2x3xf64>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %2 = "tosa.const"() <{values = dense<0.3333333333333333> : tensor<1x1x1xf64>}> : () -> tensor<1x1x1xf64>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x2x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %5 = tosa.sub %0, %4 : (tensor<1x2x3xf64>, tensor<1x2x1xf64>) -> tensor<1x2x3xf64>
  %6 = tosa.mul %5, %5, %3 : (tensor<1x2x3xf64>, tensor<1x2x3xf64>, tensor<1xi8>) -> tensor<1x2x3xf64>
  %7 = tosa.reduce_sum %6 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %8 = tosa.mul %7, %2, %3 : (tensor<1x2x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %9 = tosa.cast %8 : (tensor<1x2x1xf64>) -> tensor<1x2x1xf16>
  return %9 : tensor<1x2x1xf16>
}

// -----

// The difference of two sums needs the digits of f64.
// CHECK-LABEL: func.func @one_pass_variance(
// CHECK: tosa.sub {{.*}}xf64>
func.func @one_pass_variance(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x1xf32> {
  %0 = tosa.cast %arg0 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf64>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %0, %2 : (tensor<1x2x3xf64>, tensor<1x2x3xf64>, tensor<1xi8>) -> tensor<1x2x3xf64>
  %4 = tosa.reduce_sum %3 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %5 = tosa.mul %1, %1, %2 : (tensor<1x2x1xf64>, tensor<1x2x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %6 = tosa.sub %4, %5 : (tensor<1x2x1xf64>, tensor<1x2x1xf64>) -> tensor<1x2x1xf64>
  %7 = tosa.cast %6 : (tensor<1x2x1xf64>) -> tensor<1x2x1xf32>
  return %7 : tensor<1x2x1xf32>
}

// -----

// CHECK-LABEL: func.func @sum_leaves_as_f64(
// CHECK: tosa.reduce_sum {{.*}}xf64>
func.func @sum_leaves_as_f64(%arg0: tensor<1x2x3xf32>) -> (tensor<1x2x1xf32>, tensor<1x2x1xf64>) {
  %0 = tosa.cast %arg0 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf64>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %2 = tosa.cast %1 : (tensor<1x2x1xf64>) -> tensor<1x2x1xf32>
  return %2, %1 : tensor<1x2x1xf32>, tensor<1x2x1xf64>
}

// -----

// CHECK-LABEL: func.func @factor_is_too_small(
// CHECK: tosa.reduce_sum {{.*}}xf64>
func.func @factor_is_too_small(%arg0: tensor<1x2x3xf32>) -> tensor<1x2x1xf32> {
  %0 = tosa.cast %arg0 : (tensor<1x2x3xf32>) -> tensor<1x2x3xf64>
  %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x3xf64>) -> tensor<1x2x1xf64>
  %2 = "tosa.const"() <{values = dense<1.0e-60> : tensor<1x1x1xf64>}> : () -> tensor<1x1x1xf64>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %4 = tosa.mul %1, %2, %3 : (tensor<1x2x1xf64>, tensor<1x1x1xf64>, tensor<1xi8>) -> tensor<1x2x1xf64>
  %5 = tosa.cast %4 : (tensor<1x2x1xf64>) -> tensor<1x2x1xf32>
  return %5 : tensor<1x2x1xf32>
}

// -----

// CHECK-LABEL: func.func @cube(
// CHECK: tosa.abs %
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return
func.func @cube(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.abs %arg0 : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// CHECK-LABEL: func.func @sixth_power(
// CHECK: tosa.abs %
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return
func.func @sixth_power(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.abs %arg0 : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<6.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// CHECK-LABEL: func.func @inverse_square(
// CHECK: tosa.abs %
// CHECK-NEXT: tosa.reciprocal
// CHECK-NEXT: tosa.mul
// CHECK-NEXT: return
func.func @inverse_square(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.abs %arg0 : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<-2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// CHECK-LABEL: func.func @fractional_power(
// CHECK: tosa.abs %
// CHECK-NEXT: tosa.pow
// CHECK-NEXT: return
func.func @fractional_power(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.abs %arg0 : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// -----

// CHECK-LABEL: func.func @large_power(
// CHECK: tosa.abs %
// CHECK-NEXT: tosa.pow
// CHECK-NEXT: return
func.func @large_power(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %0 = tosa.abs %arg0 : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.pow %0, %1 : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}
