// Elementwise functions of one 8-bit tensor.
// RUN: tosa-opt %s -O --check-values | FileCheck %s

// Four kernels are one lookup.
// CHECK-LABEL: @polynomial(
// CHECK: tosa.table %arg0
// CHECK-NEXT: return
func.func @polynomial(%arg0: tensor<1x4x16xi8>) -> tensor<1x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %4, %4, %5 : (tensor<1x4x16xi32>, tensor<1x4x16xi32>, tensor<1xi8>) -> tensor<1x4x16xi32>
  %7 = tosa.mul %6, %4, %5 : (tensor<1x4x16xi32>, tensor<1x4x16xi32>, tensor<1xi8>) -> tensor<1x4x16xi32>
  %8 = "tosa.const"() <{values = dense<77> : tensor<1x1x1xi32>}> : () -> tensor<1x1x1xi32>
  %9 = tosa.add %7, %8 : (tensor<1x4x16xi32>, tensor<1x1x1xi32>) -> tensor<1x4x16xi32>
  %10 = tosa.maximum %9, %4 : (tensor<1x4x16xi32>, tensor<1x4x16xi32>) -> tensor<1x4x16xi32>
  %11 = "tosa.const"() <{values = dense<1234567890> : tensor<1xi32>}> : () -> tensor<1xi32>
  %12 = "tosa.const"() <{values = dense<44> : tensor<1xi8>}> : () -> tensor<1xi8>
  %13 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %10, %11, %12, %3, %13 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x16xi8>
  return %14 : tensor<1x4x16xi8>
}

// 255 / 255, in the scales of an exporter.
// CHECK-LABEL: @identity(
// CHECK-NEXT: return %arg0
func.func @identity(%arg0: tensor<1x4x16xi8>) -> tensor<1x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<127> : tensor<1x1x1xi8>}> : () -> tensor<1x1x1xi8>
  %6 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %5, %0, %1, %6, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1xi32>
  %8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = tosa.mul %4, %7, %8 : (tensor<1x4x16xi32>, tensor<1x1x1xi32>, tensor<1xi8>) -> tensor<1x4x16xi32>
  %10 = "tosa.const"() <{values = dense<1077952640> : tensor<1xi32>}> : () -> tensor<1xi32>
  %11 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %12 = tosa.rescale %9, %10, %11, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x16xi8>
  return %12 : tensor<1x4x16xi8>
}

// A function that only limits its input needs no table.
// CHECK-LABEL: @relu(
// CHECK-NEXT: tosa.clamp %arg0 {max_val = 127 : i8, min_val = -7 : i8}
// CHECK-NEXT: return
func.func @relu(%arg0: tensor<1x4x16xi8>) -> tensor<1x4x16xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4x16xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1x1x1xi32>}> : () -> tensor<1x1x1xi32>
  %6 = tosa.maximum %4, %5 : (tensor<1x4x16xi32>, tensor<1x1x1xi32>) -> tensor<1x4x16xi32>
  %7 = tosa.rescale %6, %0, %1, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x4x16xi8>
  return %7 : tensor<1x4x16xi8>
}

// A lookup that joins no kernel is slower than one product.
// CHECK-LABEL: @lone_product(
// CHECK-NOT: tosa.table
// CHECK: tosa.mul
func.func @lone_product(%arg0: tensor<1x32x32xi8>) -> tensor<1x32x32xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x32x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x32x32xi32>
  %5 = "tosa.const"() <{values = dense<50> : tensor<1x1x1xi8>}> : () -> tensor<1x1x1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.rescale %5, %0, %1, %6, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1xi32>
  %8 = tosa.mul %4, %7, %6 : (tensor<1x32x32xi32>, tensor<1x1x1xi32>, tensor<1xi8>) -> tensor<1x32x32xi32>
  %9 = "tosa.const"() <{values = dense<1234567890> : tensor<1xi32>}> : () -> tensor<1xi32>
  %10 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.rescale %8, %9, %10, %3, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x32x32xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x32x32xi8>
  return %11 : tensor<1x32x32xi8>
}

// Here the convolution applies it.
// CHECK-LABEL: @product_after_convolution(
// CHECK: tosa.conv2d
// CHECK-NEXT: tosa.rescale
// CHECK-NEXT: tosa.table
// CHECK-NEXT: return
func.func @product_after_convolution(%arg0: tensor<1x16x16x2xi8>) -> tensor<1x16x16x16xi8> {
  %0 = "tosa.const"() <{values = dense<[[[[0, 1]]], [[[2, 3]]], [[[4, 5]]], [[[6, 7]]], [[[8, 9]]], [[[10, 11]]], [[[12, 13]]], [[[14, 15]]], [[[16, 17]]], [[[18, 19]]], [[[20, 21]]], [[[22, 23]]], [[[24, 25]]], [[[26, 27]]], [[[28, 29]]], [[[30, 31]]]]> : tensor<16x1x1x2xi8>}> : () -> tensor<16x1x1x2xi8>
  %1 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]> : tensor<16xi32>}> : () -> tensor<16xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.conv2d %arg0, %0, %1, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x16x16x2xi8>, tensor<16x1x1x2xi8>, tensor<16xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x16x16x16xi32>
  %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %5 = "tosa.const"() <{values = dense<36> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %7 = tosa.rescale %3, %4, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x16x16xi8>
  %8 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %9 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %10 = tosa.rescale %7, %4, %8, %9, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x16x16x16xi32>
  %11 = "tosa.const"() <{values = dense<50> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %12 = tosa.rescale %11, %4, %8, %2, %6 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x1x1x1xi32>
  %13 = tosa.mul %10, %12, %2 : (tensor<1x16x16x16xi32>, tensor<1x1x1x1xi32>, tensor<1xi8>) -> tensor<1x16x16x16xi32>
  %14 = "tosa.const"() <{values = dense<1234567890> : tensor<1xi32>}> : () -> tensor<1xi32>
  %15 = tosa.rescale %13, %14, %5, %6, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x16x16x16xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x16x16x16xi8>
  return %15 : tensor<1x16x16x16xi8>
}

// Elements of one tensor that meet by broadcasting are two arguments.
// CHECK-LABEL: @two_positions(
// CHECK-NOT: tosa.table
// CHECK: return
func.func @two_positions(%arg0: tensor<4x1xi8>) -> tensor<4x4xi8> {
  %0 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = tosa.rescale %arg0, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4x1xi32>
  %5 = tosa.const_shape  {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %6 = tosa.reshape %arg0, %5 : (tensor<4x1xi8>, !tosa.shape<2>) -> tensor<1x4xi8>
  %7 = tosa.rescale %6, %0, %1, %2, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x4xi32>
  %8 = tosa.sub %4, %7 : (tensor<4x1xi32>, tensor<1x4xi32>) -> tensor<4x4xi32>
  %9 = "tosa.const"() <{values = dense<-9> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %10 = tosa.maximum %8, %9 : (tensor<4x4xi32>, tensor<1x1xi32>) -> tensor<4x4xi32>
  %11 = "tosa.const"() <{values = dense<3> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %12 = tosa.mul %10, %11, %2 : (tensor<4x4xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<4x4xi32>
  %13 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
  %14 = tosa.rescale %12, %0, %13, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4x4xi8>
  return %14 : tensor<4x4xi8>
}
