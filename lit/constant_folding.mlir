// RUN: tosa-opt %s --split-input-file --test-single-fold | FileCheck %s

// CHECK-LABEL: func.func @constant_is_kept(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<[7, 1, 8]> : tensor<3xi64>
// CHECK-NEXT: return %0 :
func.func @constant_is_kept() -> tensor<3xi64> {
  %0 = "tosa.const"() <{values = dense<[7, 1, 8]> : tensor<3xi64>}> : () -> tensor<3xi64>
  return %0 : tensor<3xi64>
}

// -----

// CHECK-LABEL: func.func @add_zero(
// CHECK-NEXT: return %arg0, %arg1 :
func.func @add_zero(%x: tensor<2x5xf32>, %y: tensor<2x5xi32>) -> (tensor<2x5xf32>, tensor<2x5xi32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.add %x, %0 : (tensor<2x5xf32>, tensor<1x1xf32>) -> tensor<2x5xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<2x5xi32>}> : () -> tensor<2x5xi32>
  %3 = tosa.add %2, %y : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi32>
  return %1, %3 : tensor<2x5xf32>, tensor<2x5xi32>
}

// -----

// CHECK-LABEL: func.func @add_zero_to_dynamic(
// CHECK-NEXT: return %arg0 :
func.func @add_zero_to_dynamic(%x: tensor<?x5xi32>) -> tensor<?x5xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x5xi32>}> : () -> tensor<1x5xi32>
  %1 = tosa.add %x, %0 : (tensor<?x5xi32>, tensor<1x5xi32>) -> tensor<?x5xi32>
  return %1 : tensor<?x5xi32>
}

// -----

// The zero may widen the result, so the sum stays.
// CHECK-LABEL: func.func @add_zero_that_broadcasts(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>
// CHECK-NEXT: %1 = tosa.add %arg0, %0 : {{.*}} -> tensor<3x5xi32>
// CHECK-NEXT: %2 = tosa.add %arg1, %0 : {{.*}} -> tensor<3x5xi32>
// CHECK-NEXT: return %1, %2 :
func.func @add_zero_that_broadcasts(%x: tensor<1x5xi32>, %y: tensor<?x5xi32>) -> (tensor<3x5xi32>, tensor<3x5xi32>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %1 = tosa.add %x, %0 : (tensor<1x5xi32>, tensor<3x1xi32>) -> tensor<3x5xi32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %3 = tosa.add %y, %2 : (tensor<?x5xi32>, tensor<3x1xi32>) -> tensor<3x5xi32>
  return %1, %3 : tensor<3x5xi32>, tensor<3x5xi32>
}

// -----

// CHECK-LABEL: func.func @add_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<31> : tensor<6xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<1.750000e+00> : tensor<6xf32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<255> : tensor<6xui8>
// CHECK-NEXT: return %0, %1, %2 :
func.func @add_splats() -> (tensor<6xi32>, tensor<6xf32>, tensor<6xui8>) {
  %0 = "tosa.const"() <{values = dense<40> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = "tosa.const"() <{values = dense<-9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = tosa.add %0, %1 : (tensor<6xi32>, tensor<1xi32>) -> tensor<6xi32>
  %3 = "tosa.const"() <{values = dense<1.25> : tensor<6xf32>}> : () -> tensor<6xf32>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<6xf32>}> : () -> tensor<6xf32>
  %5 = tosa.add %3, %4 : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  %6 = "tosa.const"() <{values = dense<200> : tensor<6xui8>}> : () -> tensor<6xui8>
  %7 = "tosa.const"() <{values = dense<55> : tensor<6xui8>}> : () -> tensor<6xui8>
  %8 = tosa.add %6, %7 : (tensor<6xui8>, tensor<6xui8>) -> tensor<6xui8>
  return %2, %5, %8 : tensor<6xi32>, tensor<6xf32>, tensor<6xui8>
}

// -----

// CHECK-LABEL: func.func @add_overflows(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<2147483640> : tensor<6xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<8> : tensor<6xi32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<-2147483640> : tensor<6xi32>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<-9> : tensor<6xi32>
// CHECK-NEXT: %4 = "tosa.const"() <{values = dense<200> : tensor<6xui8>
// CHECK-NEXT: %5 = "tosa.const"() <{values = dense<56> : tensor<6xui8>
// CHECK-NEXT: %6 = tosa.add %0, %1 : {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %7 = tosa.add %2, %3 : {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %8 = tosa.add %4, %5 : {{.*}} -> tensor<6xui8>
// CHECK-NEXT: return %6, %7, %8 :
func.func @add_overflows() -> (tensor<6xi32>, tensor<6xi32>, tensor<6xui8>) {
  %0 = "tosa.const"() <{values = dense<2147483640> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = "tosa.const"() <{values = dense<8> : tensor<6xi32>}> : () -> tensor<6xi32>
  %2 = tosa.add %0, %1 : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %3 = "tosa.const"() <{values = dense<-2147483640> : tensor<6xi32>}> : () -> tensor<6xi32>
  %4 = "tosa.const"() <{values = dense<-9> : tensor<6xi32>}> : () -> tensor<6xi32>
  %5 = tosa.add %3, %4 : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %6 = "tosa.const"() <{values = dense<200> : tensor<6xui8>}> : () -> tensor<6xui8>
  %7 = "tosa.const"() <{values = dense<56> : tensor<6xui8>}> : () -> tensor<6xui8>
  %8 = tosa.add %6, %7 : (tensor<6xui8>, tensor<6xui8>) -> tensor<6xui8>
  return %2, %5, %8 : tensor<6xi32>, tensor<6xi32>, tensor<6xui8>
}

// -----

// Only splats fold here; the rest is for --constant-fold.
// CHECK-LABEL: func.func @add_of_whole_tensors(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<[3, 4]> : tensor<2xi32>
// CHECK-NEXT: %2 = tosa.add %0, %1 : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %2 :
func.func @add_of_whole_tensors() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<[3, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.add %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// CHECK-LABEL: func.func @add_quantized(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<3> : tensor<2xi8>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<2xi8>
// CHECK-NEXT: %2 = tosa.add %0, %1 : {{.*}} -> tensor<2x!quant.uniform<i8:f32, 2.500000e-01:-3>>
// CHECK-NEXT: return %2 :
func.func @add_quantized() -> tensor<2x!quant.uniform<i8:f32, 0.25:-3>> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.25:-3>>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.25:-3>>
  %2 = tosa.add %0, %1 : (tensor<2x!quant.uniform<i8:f32, 0.25:-3>>, tensor<2x!quant.uniform<i8:f32, 0.25:-3>>) -> tensor<2x!quant.uniform<i8:f32, 0.25:-3>>
  return %2 : tensor<2x!quant.uniform<i8:f32, 0.25:-3>>
}

// -----

// CHECK-LABEL: func.func @sub_zero(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0> : tensor<2x5xi32>
// CHECK-NEXT: %1 = tosa.sub %0, %arg1 : {{.*}} -> tensor<2x5xi32>
// CHECK-NEXT: return %arg0, %arg1, %1 :
func.func @sub_zero(%x: tensor<2x5xf32>, %y: tensor<2x5xi32>) -> (tensor<2x5xf32>, tensor<2x5xi32>, tensor<2x5xi32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = tosa.sub %x, %0 : (tensor<2x5xf32>, tensor<1x1xf32>) -> tensor<2x5xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1x5xi32>}> : () -> tensor<1x5xi32>
  %3 = tosa.sub %y, %2 : (tensor<2x5xi32>, tensor<1x5xi32>) -> tensor<2x5xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<2x5xi32>}> : () -> tensor<2x5xi32>
  %5 = tosa.sub %4, %y : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi32>
  return %1, %3, %5 : tensor<2x5xf32>, tensor<2x5xi32>, tensor<2x5xi32>
}

// -----

// CHECK-LABEL: func.func @sub_zero_that_broadcasts(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>
// CHECK-NEXT: %1 = tosa.sub %arg0, %0 : {{.*}} -> tensor<3x5xi32>
// CHECK-NEXT: return %1 :
func.func @sub_zero_that_broadcasts(%x: tensor<?x5xi32>) -> tensor<3x5xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %1 = tosa.sub %x, %0 : (tensor<?x5xi32>, tensor<3x1xi32>) -> tensor<3x5xi32>
  return %1 : tensor<3x5xi32>
}

// -----

// CHECK-LABEL: func.func @sub_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<-5> : tensor<6xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<7.500000e-01> : tensor<6xf16>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<145> : tensor<6xui8>
// CHECK-NEXT: return %0, %1, %2 :
func.func @sub_splats() -> (tensor<6xi32>, tensor<6xf16>, tensor<6xui8>) {
  %0 = "tosa.const"() <{values = dense<4> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<6xi32>}> : () -> tensor<6xi32>
  %2 = tosa.sub %0, %1 : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %3 = "tosa.const"() <{values = dense<1.25> : tensor<6xf16>}> : () -> tensor<6xf16>
  %4 = "tosa.const"() <{values = dense<0.5> : tensor<6xf16>}> : () -> tensor<6xf16>
  %5 = tosa.sub %3, %4 : (tensor<6xf16>, tensor<6xf16>) -> tensor<6xf16>
  %6 = "tosa.const"() <{values = dense<200> : tensor<6xui8>}> : () -> tensor<6xui8>
  %7 = "tosa.const"() <{values = dense<55> : tensor<6xui8>}> : () -> tensor<6xui8>
  %8 = tosa.sub %6, %7 : (tensor<6xui8>, tensor<6xui8>) -> tensor<6xui8>
  return %2, %5, %8 : tensor<6xi32>, tensor<6xf16>, tensor<6xui8>
}

// -----

// CHECK-LABEL: func.func @sub_overflows(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<-2147483640> : tensor<6xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<9> : tensor<6xi32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<5> : tensor<6xui8>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<6> : tensor<6xui8>
// CHECK-NEXT: %4 = tosa.sub %0, %1 : {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %5 = tosa.sub %2, %3 : {{.*}} -> tensor<6xui8>
// CHECK-NEXT: return %4, %5 :
func.func @sub_overflows() -> (tensor<6xi32>, tensor<6xui8>) {
  %0 = "tosa.const"() <{values = dense<-2147483640> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = "tosa.const"() <{values = dense<9> : tensor<6xi32>}> : () -> tensor<6xi32>
  %2 = tosa.sub %0, %1 : (tensor<6xi32>, tensor<6xi32>) -> tensor<6xi32>
  %3 = "tosa.const"() <{values = dense<5> : tensor<6xui8>}> : () -> tensor<6xui8>
  %4 = "tosa.const"() <{values = dense<6> : tensor<6xui8>}> : () -> tensor<6xui8>
  %5 = tosa.sub %3, %4 : (tensor<6xui8>, tensor<6xui8>) -> tensor<6xui8>
  return %2, %5 : tensor<6xi32>, tensor<6xui8>
}

// -----

// CHECK-LABEL: func.func @intdiv_by_one(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<1> : tensor<3x1xi32>
// CHECK-NEXT: %1 = tosa.intdiv %arg1, %0 : {{.*}} -> tensor<3x5xi32>
// CHECK-NEXT: return %arg0, %1 :
func.func @intdiv_by_one(%x: tensor<?x5xi32>, %y: tensor<1x5xi32>) -> (tensor<?x5xi32>, tensor<3x5xi32>) {
  %0 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = tosa.intdiv %x, %0 : (tensor<?x5xi32>, tensor<1x1xi32>) -> tensor<?x5xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
  %3 = tosa.intdiv %y, %2 : (tensor<1x5xi32>, tensor<3x1xi32>) -> tensor<3x5xi32>
  return %1, %3 : tensor<?x5xi32>, tensor<3x5xi32>
}

// -----

// The quotient is rounded towards zero.
// CHECK-LABEL: func.func @intdiv_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<-5> : tensor<2xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>
// CHECK-NEXT: return %0, %1 :
func.func @intdiv_splats() -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = "tosa.const"() <{values = dense<-23> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %4 = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.intdiv %3, %4 : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2, %5 : tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: func.func @intdiv_unpredictable(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<5> : tensor<2xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<-2147483648> : tensor<2xi32>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<-1> : tensor<2xi32>
// CHECK-NEXT: %4 = tosa.intdiv %0, %1 : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %5 = tosa.intdiv %2, %3 : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %4, %5 :
func.func @intdiv_unpredictable() -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = "tosa.const"() <{values = dense<5> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = tosa.intdiv %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %3 = "tosa.const"() <{values = dense<-2147483648> : tensor<2xi32>}> : () -> tensor<2xi32>
  %4 = "tosa.const"() <{values = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.intdiv %3, %4 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2, %5 : tensor<2xi32>, tensor<2xi32>
}

// -----

// The divisor may be zero.
// CHECK-LABEL: func.func @intdiv_of_zero(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>
// CHECK-NEXT: %1 = tosa.intdiv %0, %arg0 : {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %1 :
func.func @intdiv_of_zero(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.intdiv %0, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

// CHECK-LABEL: func.func @mul_zero(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x5xf32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<2x5xi32>
// CHECK-NEXT: return %0, %1 :
func.func @mul_zero(%x: tensor<2x5xf32>, %y: tensor<2x5xi32>) -> (tensor<2x5xf32>, tensor<2x5xi32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<2x5xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<2x5xf32>
  %3 = "tosa.const"() <{values = dense<0> : tensor<1x5xi32>}> : () -> tensor<1x5xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %3, %y, %4 : (tensor<1x5xi32>, tensor<2x5xi32>, tensor<1xi8>) -> tensor<2x5xi32>
  return %2, %5 : tensor<2x5xf32>, tensor<2x5xi32>
}

// -----

// CHECK-LABEL: func.func @mul_zero_dynamic(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-NEXT: %2 = tosa.mul %arg0, %0, %1 : {{.*}} -> tensor<?x5xi32>
// CHECK-NEXT: return %2 :
func.func @mul_zero_dynamic(%x: tensor<?x5xi32>) -> tensor<?x5xi32> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<?x5xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<?x5xi32>
  return %2 : tensor<?x5xi32>
}

// -----

// CHECK-LABEL: func.func @mul_one(
// CHECK-NEXT: return %arg0, %arg1, %arg1 :
func.func @mul_one(%x: tensor<2x5xf32>, %y: tensor<2x5xi32>) -> (tensor<2x5xf32>, tensor<2x5xi32>, tensor<2x5xi32>) {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %0, %x, %1 : (tensor<1x1xf32>, tensor<2x5xf32>, tensor<1xi8>) -> tensor<2x5xf32>
  %3 = "tosa.const"() <{values = dense<1> : tensor<2x5xi32>}> : () -> tensor<2x5xi32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %y, %3, %4 : (tensor<2x5xi32>, tensor<2x5xi32>, tensor<1xi8>) -> tensor<2x5xi32>
  %6 = "tosa.const"() <{values = dense<1024> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %7 = "tosa.const"() <{values = dense<10> : tensor<1xi8>}> : () -> tensor<1xi8>
  %8 = tosa.mul %y, %6, %7 : (tensor<2x5xi32>, tensor<1x1xi32>, tensor<1xi8>) -> tensor<2x5xi32>
  return %2, %5, %8 : tensor<2x5xf32>, tensor<2x5xi32>, tensor<2x5xi32>
}

// -----

// CHECK-LABEL: func.func @mul_one_with_shift(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<1> : tensor<4xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>
// CHECK-NEXT: %2 = tosa.mul %arg0, %0, %1 : {{.*}} -> tensor<4xi32>
// CHECK-NEXT: return %2 :
func.func @mul_one_with_shift(%x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @mul_one_that_broadcasts(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<3x1xf32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-NEXT: %2 = tosa.mul %arg0, %0, %1 : {{.*}} -> tensor<3x5xf32>
// CHECK-NEXT: %3 = tosa.mul %arg1, %0, %1 : {{.*}} -> tensor<3x5xf32>
// CHECK-NEXT: return %2, %3 :
func.func @mul_one_that_broadcasts(%x: tensor<1x5xf32>, %y: tensor<?x5xf32>) -> (tensor<3x5xf32>, tensor<3x5xf32>) {
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<3x1xf32>}> : () -> tensor<3x1xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %2 = tosa.mul %x, %0, %1 : (tensor<1x5xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x5xf32>
  %3 = "tosa.const"() <{values = dense<1.0> : tensor<3x1xf32>}> : () -> tensor<3x1xf32>
  %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %5 = tosa.mul %y, %3, %4 : (tensor<?x5xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x5xf32>
  return %2, %5 : tensor<3x5xf32>, tensor<3x5xf32>
}

// -----

// CHECK-LABEL: func.func @mul_unknown_shift(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<3> : tensor<4xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<1> : tensor<4xi32>
// CHECK-NEXT: %2 = tosa.mul %0, %1, %arg0 : {{.*}} -> tensor<4xi32>
// CHECK-NEXT: return %2 :
func.func @mul_unknown_shift(%x: tensor<1xi8>) -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = tosa.mul %0, %1, %x : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @mul_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<-9.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<-630000000> : tensor<4xi32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<74174> : tensor<4xi32>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<63> : tensor<4xi32>
// CHECK-NEXT: return %0, %1, %2, %3 :
func.func @mul_splats() -> (tensor<4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %0 = "tosa.const"() <{values = dense<1.5> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<-6.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  %4 = "tosa.const"() <{values = dense<-70000> : tensor<4xi32>}> : () -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<9000> : tensor<4xi32>}> : () -> tensor<4xi32>
  %6 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %7 = tosa.mul %4, %5, %6 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<1000001> : tensor<4xi32>}> : () -> tensor<4xi32>
  %9 = "tosa.const"() <{values = dense<77777> : tensor<4xi32>}> : () -> tensor<4xi32>
  %10 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
  %11 = tosa.mul %8, %9, %10 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  %12 = "tosa.const"() <{values = dense<21> : tensor<4xi8>}> : () -> tensor<4xi8>
  %13 = "tosa.const"() <{values = dense<12> : tensor<4xi8>}> : () -> tensor<4xi8>
  %14 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %15 = tosa.mul %12, %13, %14 : (tensor<4xi8>, tensor<4xi8>, tensor<1xi8>) -> tensor<4xi32>
  return %3, %7, %11, %15 : tensor<4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @mul_shifted_overflows(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<2000000000> : tensor<4xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<4> : tensor<1xi8>
// CHECK-NEXT: %2 = tosa.mul %0, %0, %1 : {{.*}} -> tensor<4xi32>
// CHECK-NEXT: return %2 :
func.func @mul_shifted_overflows() -> tensor<4xi32> {
  %0 = "tosa.const"() <{values = dense<2000000000> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<2000000000> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %3 = tosa.mul %0, %1, %2 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return %3 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @dynamic_result_is_no_constant(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<2> : tensor<4xi32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<3> : tensor<4xi32>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>
// CHECK-NEXT: %3 = tosa.add %0, %1 : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %4 = tosa.mul %0, %1, %2 : {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %5 = tosa.equal %0, %1 : {{.*}} -> tensor<*xi1>
// CHECK-NEXT: return %3, %4, %5 :
func.func @dynamic_result_is_no_constant() -> (tensor<?xi32>, tensor<?xi32>, tensor<*xi1>) {
  %0 = "tosa.const"() <{values = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %1 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %2 = tosa.add %0, %1 : (tensor<4xi32>, tensor<4xi32>) -> tensor<?xi32>
  %3 = "tosa.const"() <{values = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %4 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %6 = tosa.mul %3, %4, %5 : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<?xi32>
  %7 = "tosa.const"() <{values = dense<2> : tensor<4xi32>}> : () -> tensor<4xi32>
  %8 = "tosa.const"() <{values = dense<3> : tensor<4xi32>}> : () -> tensor<4xi32>
  %9 = tosa.equal %7, %8 : (tensor<4xi32>, tensor<4xi32>) -> tensor<*xi1>
  return %2, %6, %9 : tensor<?xi32>, tensor<?xi32>, tensor<*xi1>
}

// -----

// CHECK-LABEL: func.func @greater_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<false> : tensor<1xi1>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<false> : tensor<2xi1>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<true> : tensor<3xi1>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<false> : tensor<4xi1>
// CHECK-NEXT: %4 = "tosa.const"() <{values = dense<true> : tensor<5xi1>
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @greater_splats() -> (tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>) {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.greater %0, %1 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  %3 = "tosa.const"() <{values = dense<-4> : tensor<2xi32>}> : () -> tensor<2xi32>
  %4 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.greater %3, %4 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %6 = "tosa.const"() <{values = dense<250> : tensor<3xui8>}> : () -> tensor<3xui8>
  %7 = "tosa.const"() <{values = dense<3> : tensor<3xui8>}> : () -> tensor<3xui8>
  %8 = tosa.greater %6, %7 : (tensor<3xui8>, tensor<3xui8>) -> tensor<3xi1>
  %9 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %10 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %11 = tosa.greater %9, %10 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %12 = "tosa.const"() <{values = dense<9> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %13 = "tosa.const"() <{values = dense<2> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %14 = tosa.greater %12, %13 : (tensor<5x!quant.uniform<i8:f32, 0.25:-3>>, tensor<5x!quant.uniform<i8:f32, 0.25:-3>>) -> tensor<5xi1>
  return %2, %5, %8, %11, %14 : tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>
}

// -----

// CHECK-LABEL: func.func @greater_equal_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<false> : tensor<2xi1>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<true> : tensor<3xi1>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<false> : tensor<4xi1>
// CHECK-NEXT: %4 = "tosa.const"() <{values = dense<true> : tensor<5xi1>
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @greater_equal_splats() -> (tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>) {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.greater_equal %0, %1 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  %3 = "tosa.const"() <{values = dense<-4> : tensor<2xi32>}> : () -> tensor<2xi32>
  %4 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.greater_equal %3, %4 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %6 = "tosa.const"() <{values = dense<250> : tensor<3xui8>}> : () -> tensor<3xui8>
  %7 = "tosa.const"() <{values = dense<3> : tensor<3xui8>}> : () -> tensor<3xui8>
  %8 = tosa.greater_equal %6, %7 : (tensor<3xui8>, tensor<3xui8>) -> tensor<3xi1>
  %9 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %10 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %11 = tosa.greater_equal %9, %10 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %12 = "tosa.const"() <{values = dense<9> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %13 = "tosa.const"() <{values = dense<2> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %14 = tosa.greater_equal %12, %13 : (tensor<5x!quant.uniform<i8:f32, 0.25:-3>>, tensor<5x!quant.uniform<i8:f32, 0.25:-3>>) -> tensor<5xi1>
  return %2, %5, %8, %11, %14 : tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>
}

// -----

// CHECK-LABEL: func.func @equal_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<false> : tensor<2xi1>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<false> : tensor<3xi1>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<false> : tensor<4xi1>
// CHECK-NEXT: %4 = "tosa.const"() <{values = dense<false> : tensor<5xi1>
// CHECK-NEXT: return %0, %1, %2, %3, %4 :
func.func @equal_splats() -> (tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>) {
  %0 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.const"() <{values = dense<2.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %2 = tosa.equal %0, %1 : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  %3 = "tosa.const"() <{values = dense<-4> : tensor<2xi32>}> : () -> tensor<2xi32>
  %4 = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %5 = tosa.equal %3, %4 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %6 = "tosa.const"() <{values = dense<250> : tensor<3xui8>}> : () -> tensor<3xui8>
  %7 = "tosa.const"() <{values = dense<3> : tensor<3xui8>}> : () -> tensor<3xui8>
  %8 = tosa.equal %6, %7 : (tensor<3xui8>, tensor<3xui8>) -> tensor<3xi1>
  %9 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %10 = "tosa.const"() <{values = dense<0x7FC00000> : tensor<4xf32>}> : () -> tensor<4xf32>
  %11 = tosa.equal %9, %10 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %12 = "tosa.const"() <{values = dense<9> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %13 = "tosa.const"() <{values = dense<2> : tensor<5xi8>}> : () -> tensor<5x!quant.uniform<i8:f32, 0.25:-3>>
  %14 = tosa.equal %12, %13 : (tensor<5x!quant.uniform<i8:f32, 0.25:-3>>, tensor<5x!quant.uniform<i8:f32, 0.25:-3>>) -> tensor<5xi1>
  return %2, %5, %8, %11, %14 : tensor<1xi1>, tensor<2xi1>, tensor<3xi1>, tensor<4xi1>, tensor<5xi1>
}

// -----

// A float may be NaN.
// CHECK-LABEL: func.func @equal_to_itself(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<true> : tensor<2x5xi1>
// CHECK-NEXT: %1 = tosa.equal %arg0, %arg0 : {{.*}} -> tensor<2x5xi1>
// CHECK-NEXT: return %1, %0 :
func.func @equal_to_itself(%x: tensor<2x5xf32>, %y: tensor<2x5xi32>) -> (tensor<2x5xi1>, tensor<2x5xi1>) {
  %0 = tosa.equal %x, %x : (tensor<2x5xf32>, tensor<2x5xf32>) -> tensor<2x5xi1>
  %1 = tosa.equal %y, %y : (tensor<2x5xi32>, tensor<2x5xi32>) -> tensor<2x5xi1>
  return %0, %1 : tensor<2x5xi1>, tensor<2x5xi1>
}

// -----

// CHECK-LABEL: func.func @select_same_value(
// CHECK-NEXT: return %arg0 :
func.func @select_same_value(%x: tensor<?x5xf32>, %y: tensor<1x1xi1>) -> tensor<?x5xf32> {
  %0 = tosa.select %y, %x, %x : (tensor<1x1xi1>, tensor<?x5xf32>, tensor<?x5xf32>) -> tensor<?x5xf32>
  return %0 : tensor<?x5xf32>
}

// -----

// CHECK-LABEL: func.func @select_constant_condition(
// CHECK-NEXT: return %arg0, %arg1 :
func.func @select_constant_condition(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %1 = tosa.select %0, %x, %y : (tensor<1xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<false> : tensor<4xi1>}> : () -> tensor<4xi1>
  %3 = tosa.select %2, %x, %y : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %1, %3 : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @select_that_broadcasts(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<true> : tensor<4xi1>
// CHECK-NEXT: %1 = tosa.select %0, %arg0, %arg1 : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %2 = tosa.select %0, %arg2, %arg1 : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %3 = tosa.select %arg3, %arg0, %arg0 : {{.*}} -> tensor<4xf32>
// CHECK-NEXT: return %1, %2, %3 :
func.func @select_that_broadcasts(%x: tensor<1xf32>, %y: tensor<4xf32>, %z: tensor<?xf32>, %w: tensor<4xi1>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %0 = "tosa.const"() <{values = dense<true> : tensor<4xi1>}> : () -> tensor<4xi1>
  %1 = tosa.select %0, %x, %y : (tensor<4xi1>, tensor<1xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<true> : tensor<4xi1>}> : () -> tensor<4xi1>
  %3 = tosa.select %2, %z, %y : (tensor<4xi1>, tensor<?xf32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = tosa.select %w, %x, %x : (tensor<4xi1>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %1, %3, %4 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @cast_splats(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<9.997550e-02> : tensor<3xf16>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<-7.700000e+01> : tensor<3xbf16>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<6> : tensor<3xi16>
// CHECK-NEXT: %3 = "tosa.const"() <{values = dense<-8> : tensor<3xi32>
// CHECK-NEXT: %4 = "tosa.const"() <{values = dense<127> : tensor<3xi8>
// CHECK-NEXT: %5 = "tosa.const"() <{values = dense<5> : tensor<3xui16>
// CHECK-NEXT: %6 = "tosa.const"() <{values = dense<-2> : tensor<3xi64>
// CHECK-NEXT: %7 = "tosa.const"() <{values = dense<2.000000e+02> : tensor<3xf32>
// CHECK-NEXT: %8 = "tosa.const"() <{values = dense<true> : tensor<3xi1>
// CHECK-NEXT: %9 = "tosa.const"() <{values = dense<1> : tensor<3xi48>
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 :
func.func @cast_splats() -> (tensor<3xf16>, tensor<3xbf16>, tensor<3xi16>, tensor<3xi32>, tensor<3xi8>, tensor<3xui16>, tensor<3xi64>, tensor<3xf32>, tensor<3xi1>, tensor<3xi48>) {
  %0 = "tosa.const"() <{values = dense<0.1> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = tosa.cast %0 : (tensor<3xf32>) -> tensor<3xf16>
  %2 = "tosa.const"() <{values = dense<-77> : tensor<3xi32>}> : () -> tensor<3xi32>
  %3 = tosa.cast %2 : (tensor<3xi32>) -> tensor<3xbf16>
  %4 = "tosa.const"() <{values = dense<6.5> : tensor<3xf32>}> : () -> tensor<3xf32>
  %5 = tosa.cast %4 : (tensor<3xf32>) -> tensor<3xi16>
  %6 = "tosa.const"() <{values = dense<-7.5> : tensor<3xf32>}> : () -> tensor<3xf32>
  %7 = tosa.cast %6 : (tensor<3xf32>) -> tensor<3xi32>
  %8 = "tosa.const"() <{values = dense<1.0e9> : tensor<3xf32>}> : () -> tensor<3xf32>
  %9 = tosa.cast %8 : (tensor<3xf32>) -> tensor<3xi8>
  %10 = "tosa.const"() <{values = dense<65541> : tensor<3xi32>}> : () -> tensor<3xi32>
  %11 = tosa.cast %10 : (tensor<3xi32>) -> tensor<3xui16>
  %12 = "tosa.const"() <{values = dense<-2> : tensor<3xi8>}> : () -> tensor<3xi8>
  %13 = tosa.cast %12 : (tensor<3xi8>) -> tensor<3xi64>
  %14 = "tosa.const"() <{values = dense<200> : tensor<3xui8>}> : () -> tensor<3xui8>
  %15 = tosa.cast %14 : (tensor<3xui8>) -> tensor<3xf32>
  %16 = "tosa.const"() <{values = dense<256> : tensor<3xi32>}> : () -> tensor<3xi32>
  %17 = tosa.cast %16 : (tensor<3xi32>) -> tensor<3xi1>
  %18 = "tosa.const"() <{values = dense<true> : tensor<3xi1>}> : () -> tensor<3xi1>
  %19 = tosa.cast %18 : (tensor<3xi1>) -> tensor<3xi48>
  return %1, %3, %5, %7, %9, %11, %13, %15, %17, %19 : tensor<3xf16>, tensor<3xbf16>, tensor<3xi16>, tensor<3xi32>, tensor<3xi8>, tensor<3xui16>, tensor<3xi64>, tensor<3xf32>, tensor<3xi1>, tensor<3xi48>
}

// -----

// CHECK-LABEL: func.func @cast_unsigned_input(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<254> : tensor<3xi32>
// CHECK-NEXT: return %0 :
func.func @cast_unsigned_input() -> tensor<3xi32> {
  %0 = "tosa.const"() <{values = dense<-2> : tensor<3xi8>}> : () -> tensor<3xi8>
  %1 = tosa.cast %0 {input_unsigned = true} : (tensor<3xi8>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// CHECK-LABEL: func.func @reciprocal_splat(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0.0833333358> : tensor<4xf32>
// CHECK-NEXT: %1 = "tosa.const"() <{values = dense<0xFC00> : tensor<4xf16>
// CHECK-NEXT: %2 = "tosa.const"() <{values = dense<[2.000000e+00, 4.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %3 = tosa.reciprocal %2 : {{.*}} -> tensor<2xf32>
// CHECK-NEXT: return %0, %1, %3 :
func.func @reciprocal_splat() -> (tensor<4xf32>, tensor<4xf16>, tensor<2xf32>) {
  %0 = "tosa.const"() <{values = dense<12.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.reciprocal %0 : (tensor<4xf32>) -> tensor<4xf32>
  %2 = "tosa.const"() <{values = dense<-0.0> : tensor<4xf16>}> : () -> tensor<4xf16>
  %3 = tosa.reciprocal %2 : (tensor<4xf16>) -> tensor<4xf16>
  %4 = "tosa.const"() <{values = dense<[2.0, 4.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %5 = tosa.reciprocal %4 : (tensor<2xf32>) -> tensor<2xf32>
  return %1, %3, %5 : tensor<4xf32>, tensor<4xf16>, tensor<2xf32>
}

// -----

// CHECK-LABEL: func.func @reshape_splat(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<11> : tensor<3x2x3xi32>
// CHECK-NEXT: return %0 :
func.func @reshape_splat() -> tensor<3x2x3xi32> {
  %0 = "tosa.const"() <{values = dense<11> : tensor<2x9xi32>}> : () -> tensor<2x9xi32>
  %1 = tosa.const_shape {values = dense<[3, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.reshape %0, %1 : (tensor<2x9xi32>, !tosa.shape<3>) -> tensor<3x2x3xi32>
  return %2 : tensor<3x2x3xi32>
}

// -----

// CHECK-LABEL: func.func @transpose_splat(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<11> : tensor<9x2xi32>
// CHECK-NEXT: return %0 :
func.func @transpose_splat() -> tensor<9x2xi32> {
  %0 = "tosa.const"() <{values = dense<11> : tensor<2x9xi32>}> : () -> tensor<2x9xi32>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x9xi32>) -> tensor<9x2xi32>
  return %1 : tensor<9x2xi32>
}

// -----

// CHECK-LABEL: func.func @slice_splat(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<11> : tensor<2x2xi32>
// CHECK-NEXT: return %0 :
func.func @slice_splat() -> tensor<2x2xi32> {
  %0 = "tosa.const"() <{values = dense<11> : tensor<5x9xi32>}> : () -> tensor<5x9xi32>
  %1 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<5x9xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2xi32>
  return %3 : tensor<2x2xi32>
}

// -----

// CHECK-LABEL: func.func @slice_one_element(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<10> : tensor<1x1xi32>
// CHECK-NEXT: return %0 :
func.func @slice_one_element() -> tensor<1x1xi32> {
  %0 = "tosa.const"() <{values = dense<[[5, 6, 7], [8, 9, 10]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
  %1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.slice %0, %1, %2 : (tensor<2x3xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xi32>
  return %3 : tensor<1x1xi32>
}

// -----

// CHECK-LABEL: func.func @reverse(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<4> : tensor<6xi32>
// CHECK-NEXT: %1 = tosa.reverse %arg0 {axis = 1 : i32} : {{.*}} -> tensor<1x6xi32>
// CHECK-NEXT: return %0, %arg0, %1 :
func.func @reverse(%x: tensor<1x6xi32>) -> (tensor<6xi32>, tensor<1x6xi32>, tensor<1x6xi32>) {
  %0 = "tosa.const"() <{values = dense<4> : tensor<6xi32>}> : () -> tensor<6xi32>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<6xi32>) -> tensor<6xi32>
  %2 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x6xi32>) -> tensor<1x6xi32>
  %3 = tosa.reverse %x {axis = 1 : i32} : (tensor<1x6xi32>) -> tensor<1x6xi32>
  return %1, %2, %3 : tensor<6xi32>, tensor<1x6xi32>, tensor<1x6xi32>
}

// -----

// CHECK-LABEL: func.func @dim(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<13>
// CHECK-NEXT: %1 = tosa.dim %arg0 {axis = 0 : i32} : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %2 = tosa.dim %arg1 {axis = 0 : i32} : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: return %0, %1, %2 :
func.func @dim(%x: tensor<?x13xf32>, %y: tensor<*xf32>) -> (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) {
  %0 = tosa.dim %x {axis = 1 : i32} : (tensor<?x13xf32>) -> !tosa.shape<1>
  %1 = tosa.dim %x {axis = 0 : i32} : (tensor<?x13xf32>) -> !tosa.shape<1>
  %2 = tosa.dim %y {axis = 0 : i32} : (tensor<*xf32>) -> !tosa.shape<1>
  return %0, %1, %2 : !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>
}

// -----

// CHECK-LABEL: func.func @shape_arithmetic(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<[18, 6, 9]>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<[56, 9, 0]>
// CHECK-NEXT: %2 = tosa.const_shape{{.*}}dense<[4, 1, 0]>
// CHECK-NEXT: %3 = tosa.const_shape{{.*}}dense<[3, 1, 0]>
// CHECK-NEXT: %4 = tosa.const_shape{{.*}}dense<[2, 0, 0]>
// CHECK-NEXT: %5 = tosa.const_shape{{.*}}dense<[14, 3, 9]>
// CHECK-NEXT: %6 = tosa.const_shape{{.*}}dense<[4, 3, 0]>
// CHECK-NEXT: %7 = tosa.const_shape{{.*}}dense<[10, 2, 0]>
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7 :
func.func @shape_arithmetic() -> (!tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>) {
  %0 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %2 = tosa.add_shape %0, %1 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %3 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %4 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.mul_shape %3, %4 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %6 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %7 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %8 = tosa.div_ceil_shape %6, %7 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %9 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %10 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %11 = tosa.div_floor_shape %9, %10 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %12 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %13 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %14 = tosa.mod_shape %12, %13 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %15 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %16 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %17 = tosa.max_shape %15, %16 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %18 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %19 = tosa.const_shape {values = dense<[4, 3, 9]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %20 = tosa.min_shape %18, %19 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  %21 = tosa.const_shape {values = dense<[14, 3, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %22 = tosa.const_shape {values = dense<[4, 1, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %23 = tosa.sub_shape %21, %22 : (!tosa.shape<3>, !tosa.shape<3>) -> !tosa.shape<3>
  return %2, %5, %8, %11, %14, %17, %20, %23 : !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>
}

// -----

// CHECK-LABEL: func.func @shape_arithmetic_overflows(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<[1, 9223372036854775807]>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<1>
// CHECK-NEXT: %2 = tosa.const_shape{{.*}}dense<[1, -9223372036854775807]>
// CHECK-NEXT: %3 = tosa.const_shape{{.*}}dense<[1, 2]>
// CHECK-NEXT: %4 = tosa.add_shape %0, %1 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: %5 = tosa.sub_shape %2, %3 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: %6 = tosa.mul_shape %0, %3 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: return %4, %5, %6 :
func.func @shape_arithmetic_overflows() -> (!tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>) {
  %0 = tosa.const_shape {values = dense<[1, 9223372036854775807]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.add_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[1, -9223372036854775807]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.sub_shape %3, %4 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.const_shape {values = dense<[1, 9223372036854775807]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %8 = tosa.mul_shape %6, %7 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return %2, %5, %8 : !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>
}

// -----

// CHECK-LABEL: func.func @shape_division_by_zero(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<8>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<[2, 0]>
// CHECK-NEXT: %2 = tosa.div_ceil_shape %0, %1 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: %3 = tosa.div_floor_shape %0, %1 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: %4 = tosa.mod_shape %0, %1 : {{.*}} -> !tosa.shape<2>
// CHECK-NEXT: return %2, %3, %4 :
func.func @shape_division_by_zero() -> (!tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>) {
  %0 = tosa.const_shape {values = dense<[8, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.div_ceil_shape %0, %1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.const_shape {values = dense<[8, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %5 = tosa.div_floor_shape %3, %4 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.const_shape {values = dense<[8, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %8 = tosa.mod_shape %6, %7 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return %2, %5, %8 : !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>
}

// -----

// CHECK-LABEL: func.func @shape_division_of_negatives(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<-8>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<3>
// CHECK-NEXT: %2 = tosa.const_shape{{.*}}dense<8>
// CHECK-NEXT: %3 = tosa.const_shape{{.*}}dense<-3>
// CHECK-NEXT: %4 = tosa.div_ceil_shape %0, %1 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %5 = tosa.div_ceil_shape %2, %3 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %6 = tosa.div_floor_shape %0, %1 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %7 = tosa.div_floor_shape %2, %3 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %8 = tosa.mod_shape %0, %1 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %9 = tosa.mod_shape %2, %3 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: return %4, %5, %6, %7, %8, %9 :
func.func @shape_division_of_negatives() -> (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) {
  %0 = tosa.const_shape {values = dense<[-8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.div_ceil_shape %0, %1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %3 = tosa.const_shape {values = dense<[8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[-3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.div_ceil_shape %3, %4 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %6 = tosa.const_shape {values = dense<[-8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %7 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %8 = tosa.div_floor_shape %6, %7 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %9 = tosa.const_shape {values = dense<[8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %10 = tosa.const_shape {values = dense<[-3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %11 = tosa.div_floor_shape %9, %10 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %12 = tosa.const_shape {values = dense<[-8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %13 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %14 = tosa.mod_shape %12, %13 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %15 = tosa.const_shape {values = dense<[8]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %16 = tosa.const_shape {values = dense<[-3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %17 = tosa.mod_shape %15, %16 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  return %2, %5, %8, %11, %14, %17 : !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>
}

// -----

// CHECK-LABEL: func.func @shape_powers(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<[1, 32, 1099511627776]>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<[0, 4, 4]>
// CHECK-NEXT: %2 = tosa.const_shape{{.*}}dense<[0, 3, 4]>
// CHECK-NEXT: return %0, %1, %2 :
func.func @shape_powers() -> (!tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>) {
  %0 = tosa.const_shape {values = dense<[0, 5, 40]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.exp2_shape %0 : (!tosa.shape<3>) -> !tosa.shape<3>
  %2 = tosa.const_shape {values = dense<[1, 9, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %3 = tosa.log2_ceil_shape %2 : (!tosa.shape<3>) -> !tosa.shape<3>
  %4 = tosa.const_shape {values = dense<[1, 9, 31]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %5 = tosa.log2_floor_shape %4 : (!tosa.shape<3>) -> !tosa.shape<3>
  return %1, %3, %5 : !tosa.shape<3>, !tosa.shape<3>, !tosa.shape<3>
}

// -----

// CHECK-LABEL: func.func @shape_powers_out_of_range(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<64>
// CHECK-NEXT: %1 = tosa.const_shape{{.*}}dense<-1>
// CHECK-NEXT: %2 = tosa.const_shape{{.*}}dense<0>
// CHECK-NEXT: %3 = tosa.const_shape{{.*}}dense<-4>
// CHECK-NEXT: %4 = tosa.exp2_shape %0 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %5 = tosa.exp2_shape %1 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %6 = tosa.log2_ceil_shape %2 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %7 = tosa.log2_floor_shape %3 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: return %4, %5, %6, %7 :
func.func @shape_powers_out_of_range() -> (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) {
  %0 = tosa.const_shape {values = dense<[64]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.exp2_shape %0 : (!tosa.shape<1>) -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.exp2_shape %2 : (!tosa.shape<1>) -> !tosa.shape<1>
  %4 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %5 = tosa.log2_ceil_shape %4 : (!tosa.shape<1>) -> !tosa.shape<1>
  %6 = tosa.const_shape {values = dense<[-4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %7 = tosa.log2_floor_shape %6 : (!tosa.shape<1>) -> !tosa.shape<1>
  return %1, %3, %5, %7 : !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>
}

// -----

// CHECK-LABEL: func.func @concat_shape(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<[3, 1, 4]>
// CHECK-NEXT: return %0 :
func.func @concat_shape() -> !tosa.shape<3> {
  %0 = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %3 = tosa.concat_shape %0, %1, %2 : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
  return %3 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: func.func @slice_shape(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<[7, 1]>
// CHECK-NEXT: return %0 :
func.func @slice_shape() -> !tosa.shape<2> {
  %0 = tosa.const_shape {values = dense<[2, 7, 1, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %3 = tosa.slice_shape %0, %1, %2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return %3 : !tosa.shape<2>
}

// -----

// CHECK-LABEL: func.func @shape_of_unknown_size(
// CHECK-NEXT: %0 = tosa.const_shape{{.*}}dense<2>
// CHECK-NEXT: %1 = tosa.dim %arg0 {axis = 0 : i32} : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: %2 = tosa.add_shape %1, %0 : {{.*}} -> !tosa.shape<1>
// CHECK-NEXT: return %2 :
func.func @shape_of_unknown_size(%x: tensor<?xf32>) -> !tosa.shape<1> {
  %0 = tosa.dim %x {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  %1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.add_shape %0, %1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  return %2 : !tosa.shape<1>
}

// -----

// CHECK-LABEL: func.func @cast_keeps_the_bits_of_a_lone_nan(
// CHECK-NEXT: %0 = "tosa.const"() <{values = dense<0xFFF00000> : tensor<1xf32>
func.func @cast_keeps_the_bits_of_a_lone_nan() -> tensor<1xf32> {
  %0 = "tosa.const"() <{values = dense<0xFF> : tensor<1xf8E4M3FN>}> : () -> tensor<1xf8E4M3FN>
  %1 = tosa.cast %0 : (tensor<1xf8E4M3FN>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
}
