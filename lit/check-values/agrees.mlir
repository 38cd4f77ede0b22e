// With no diagnostics expected, each function here must be judged, and agree.
// RUN: tosa-opt %s --canonicalize --check-values --verify-diagnostics | FileCheck %s
// RUN: tosa-opt %s --canonicalize --fast-math --check-values=9 --check-seed=3 --verify-diagnostics

tosa.variable @total = dense<1.0> : tensor<4xf32>

// The addition turns -0 into +0, which the reciprocal shows, but TOSA leaves that sign open.
// CHECK-LABEL: @sign_of_zero(
// CHECK-NEXT: tosa.reciprocal %arg0
func.func @sign_of_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = tosa.add %x, %0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = tosa.reciprocal %1 : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// Only --fast-math folds this, and then no input is infinite.
func.func @times_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %x, %0, %1 : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// Random indices are out of range, so milder ones are drawn.
func.func @indices(%values: tensor<1x2x3xf32>, %indices: tensor<1x9xi32>) -> tensor<1x9x3xf32> {
  %r = tosa.gather %values, %indices : (tensor<1x2x3xf32>, tensor<1x9xi32>) -> tensor<1x9x3xf32>
  return %r : tensor<1x9x3xf32>
}

func.func @calls_and_variables(%x: tensor<4xf32>) {
  %0 = tosa.variable_read @total : tensor<4xf32>
  %1 = call @times_zero(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %2 = tosa.add %0, %1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  tosa.variable_write @total, %2 : tensor<4xf32>
  return
}

// A large count takes too long, so milder ones are drawn.
func.func @count_down(%count: tensor<i32>) -> tensor<i32> {
  %r = tosa.while_loop (%n = %count) : (tensor<i32>) -> tensor<i32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %1 = tosa.greater %n, %0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %1 : tensor<i1>
  } do {
  ^bb0(%n: tensor<i32>):
    %0 = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %1 = tosa.sub %n, %0 : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %1 : tensor<i32>
  }
  return %r : tensor<i32>
}

// The depth must be that of the weights, and the other sizes are free.
func.func @dynamic(%x: tensor<?x?x?xf32>, %w: tensor<1x23x2xf32>) -> tensor<?x?x2xf32> {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r = tosa.matmul %x, %w, %0, %0 : (tensor<?x?x?xf32>, tensor<1x23x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x2xf32>
  return %r : tensor<?x?x2xf32>
}

// Alone it gets no sizes that suit it, but its caller has them.
func.func private @halves(%x: tensor<?xi8>) -> tensor<2x?xi8> {
  %start = tosa.const_shape {values = dense<5000> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %x, %start, %size : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi8>
  %r = tosa.reshape %0, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x?xi8>
  return %r : tensor<2x?xi8>
}
func.func @caller(%x: tensor<5004xi8>) -> tensor<2x?xi8> {
  %0 = tensor.cast %x : tensor<5004xi8> to tensor<?xi8>
  %r = call @halves(%0) : (tensor<?xi8>) -> tensor<2x?xi8>
  return %r : tensor<2x?xi8>
}

// No two sizes are alike, so they are found one by one.
func.func @distinct_sizes(%x: tensor<?x?x?xi8>, %y: tensor<*xi8>) -> (tensor<11x3x13xi8>, tensor<5x19xi8>) {
  %0 = tosa.bitwise_not %x : (tensor<?x?x?xi8>) -> tensor<11x3x13xi8>
  %1 = tosa.bitwise_not %y : (tensor<*xi8>) -> tensor<5x19xi8>
  return %0, %1 : tensor<11x3x13xi8>, tensor<5x19xi8>
}
