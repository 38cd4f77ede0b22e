// RUN: tosa-opt %s --split-input-file --simplify --check-values | FileCheck %s

// CHECK-LABEL: func.func @half_to_single(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf16>) -> tensor<4xf32>
// CHECK-NEXT: return
func.func @half_to_single(%x: tensor<4xf16>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xf16>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @single_to_half(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xf16>
// CHECK-NEXT: return
func.func @single_to_half(%x: tensor<4xf32>) -> tensor<4xf16> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf16>
  return %1 : tensor<4xf16>
}

// -----

// CHECK-LABEL: func.func @float_to_integer(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xi32>
// CHECK-NEXT: return
func.func @float_to_integer(%x: tensor<4xf32>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @integer_to_float(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi32>) -> tensor<4xf32>
// CHECK-NEXT: return
func.func @integer_to_float(%x: tensor<4xi32>) -> tensor<4xf32> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// CHECK-LABEL: func.func @byte_to_half(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi8>) -> tensor<4xf16>
// CHECK-NEXT: return
func.func @byte_to_half(%x: tensor<4xi8>) -> tensor<4xf16> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xf32>
  %1 = tosa.cast %0 : (tensor<4xf32>) -> tensor<4xf16>
  return %1 : tensor<4xf16>
}

// -----

// CHECK-LABEL: func.func @integer_to_wider_integer(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi8>) -> tensor<4xi32>
// CHECK-NEXT: return
func.func @integer_to_wider_integer(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @between_halves(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xbf16>) -> tensor<4xf32>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xf16>
// CHECK-NEXT: return
func.func @between_halves(%x: tensor<4xbf16>) -> tensor<4xf16> {
  %0 = tosa.cast %x : (tensor<4xbf16>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf16>
  return %1 : tensor<4xf16>
}

// -----

// CHECK-LABEL: func.func @between_bytes(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf8E4M3FN>) -> tensor<4xf32>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xf8E5M2>
// CHECK-NEXT: return
func.func @between_bytes(%x: tensor<4xf8E4M3FN>) -> tensor<4xf8E5M2> {
  %0 = tosa.cast %x : (tensor<4xf8E4M3FN>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf8E5M2>
  return %1 : tensor<4xf8E5M2>
}

// -----

// CHECK-LABEL: func.func @saturates(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi32>) -> tensor<4xf64>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf64>) -> tensor<4xi8>
// CHECK-NEXT: return
func.func @saturates(%x: tensor<4xi32>) -> tensor<4xi8> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xi8>
  return %1 : tensor<4xi8>
}

// -----

// CHECK-LABEL: func.func @rounds_twice(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi32>) -> tensor<4xf32>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xf16>
// CHECK-NEXT: return
func.func @rounds_twice(%x: tensor<4xi32>) -> tensor<4xf16> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xf32>
  %1 = tosa.cast %0 : (tensor<4xf32>) -> tensor<4xf16>
  return %1 : tensor<4xf16>
}

// -----

// CHECK-LABEL: func.func @narrower_float(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xbf16>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xbf16>) -> tensor<4xi32>
// CHECK-NEXT: return
func.func @narrower_float(%x: tensor<4xf32>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xbf16>
  %1 = tosa.cast %0 : (tensor<4xbf16>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @would_need_the_integer_profile(
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xi8>) -> tensor<4xf32>
// CHECK-NEXT: tosa.cast {{.*}} (tensor<4xf32>) -> tensor<4xi32>
// CHECK-NEXT: return
func.func @would_need_the_integer_profile(%x: tensor<4xi8>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xi8>) -> tensor<4xf32>
  %1 = tosa.cast %0 : (tensor<4xf32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// -----

// CHECK-LABEL: func.func @unsigned_input(
// CHECK-NEXT: tosa.cast %arg0 {{.*}}input_unsigned{{.*}} (tensor<4xi8>) -> tensor<4xf32>
// CHECK-NEXT: return
func.func @unsigned_input(%x: tensor<4xi8>) -> tensor<4xf32> {
  %0 = tosa.cast %x {input_unsigned = true} : (tensor<4xi8>) -> tensor<4xf64>
  %1 = tosa.cast %0 : (tensor<4xf64>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
