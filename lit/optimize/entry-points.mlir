// RUN: tosa-opt %s --split-input-file -O | FileCheck %s
// RUN: tosa-opt %s --split-input-file -O | grep -c func.func | grep -x 8

// Private functions that nothing calls are the entry points, and their callees are inlined.
// CHECK: func.func private @encoder(
// CHECK-NEXT: tosa.exp
// CHECK: func.func private @decoder(
// CHECK-NEXT: tosa.exp
func.func private @layer(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @encoder(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = func.call @layer(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @decoder(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = func.call @layer(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// Beside a public function, an unused private one is dead. Each module is judged by itself.
// CHECK: func.func @main(
// CHECK: module @library
// CHECK-NEXT: func.func private @only(
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @unused(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
module @library {
  func.func private @only(%x: tensor<2xf32>) -> tensor<2xf32> {
    %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

// -----

// CHECK: module @hidden
// CHECK-NEXT: func.func nested @within(
module @hidden attributes {sym_visibility = "private"} {
  func.func nested @within(%x: tensor<2xf32>) -> tensor<2xf32> {
    %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}

// -----

// CHECK: func.func private @recursive(
func.func private @recursive(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = func.call @recursive(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// CHECK: func.func private @ping(
// CHECK: func.func private @pong(
func.func private @ping(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = func.call @pong(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @pong(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = func.call @ping(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
