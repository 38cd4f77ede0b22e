// RUN: tosa-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// An alias may stand wherever an op has a signature.
!t = tensor<2xf32>
!unary = (!t) -> !t
!again = !unary
!shaped = (!t, tensor<1xindex>) -> !t

// CHECK-LABEL: @signatures
// CHECK-NEXT: tosa.abs %arg0 : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: tosa.exp %0 : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: call @declared(%1) : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: tensor.reshape %2(%arg2) : (tensor<2xf32>, tensor<1xindex>) -> tensor<2xf32>
// CHECK-NEXT: tosa.cond_if {{.*}} : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
// CHECK-COUNT-2: tosa.while_loop {{.*}} : (tensor<2xf32>) -> tensor<2xf32> {
func.func @signatures(%x: !t, %c: tensor<i1>, %s: tensor<1xindex>) -> !t {
  %0 = tosa.abs %x : !unary
  %1 = "tosa.exp"(%0) : !again loc("layer")
  %2 = call @declared(%1) : !unary
  %3 = tensor.reshape %2(%s) : !shaped
  %4 = tosa.cond_if %c (%a = %3) : tensor<i1> !unary {
  ^bb0(%a: !t):
    tosa.yield %a : !t
  } else {
  ^bb0(%a: !t):
    tosa.yield %a : !t
  }
  %5 = tosa.while_loop (%a = %4) : !unary {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: !t):
    tosa.yield %a : !t
  }
  %6 = "tosa.while_loop"(%5) ({
  ^bb0(%a: !t):
    tosa.yield %c : tensor<i1>
  }, {
  ^bb0(%a: !t):
    tosa.yield %a : !t
  }) : !unary
  return %6 : !t
}
func.func private @declared(!t) -> !t

// -----

!t = tensor<2xf32>
func.func @not_a_signature(%x: !t) {
  // expected-error@+1 {{expected function type}}
  %0 = tosa.abs %x : !t
  return
}

// -----

// CHECK: @long(!tosa.shape<3>, tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>)
func.func private @long(!tosa< shape<3> >, tensor<32x!tosa<block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa<mxint8>>>>)

// Both spellings are one type.
// CHECK: @same(%arg0: tensor<2x!quant.uniform<i8:f32:0, {1.000000e+00,2.000000e+00:3}>>)
func.func @same(%x: tensor<2x!quant<uniform<i8:f32:0, {1.0, 2.0:3}>>>) {
  %0 = tosa.identity %x : (tensor<2x!quant.uniform<i8:f32:0, {1.0, 2.0:3}>>) -> tensor<2x!quant<uniform<i8:f32:0, {1.0, 2.0:3}>>>
  return
}

// CHECK: @attribute() attributes {x.mode = #tosa.nan_mode<IGNORE>}
func.func private @attribute() attributes {x.mode = #tosa<nan_mode<IGNORE>>}

// -----

// CHECK: x.a = array<i24: 8388607, -1>, x.b = array<ui64: 18446744073709551615>
// CHECK-SAME: x.c = array<i128: -2, 18446744073709551616>, x.d = array<f80: 1.500000e+00, -2.000000e+00>
module attributes {
  x.a = array<i24: 8388607, 16777215>, x.b = array<ui64: 18446744073709551615>,
  x.c = array<i128: -2, 18446744073709551616>, x.d = array<f80: 1.5, -2.0>
} {}

// -----

// expected-error@+1 {{element type bitwidth must be a multiple of 8}}
module attributes {x.a = array<i12: 1>} {}

// -----

// expected-error@+1 {{expected integer or float type, got: 'index'}}
module attributes {x.a = array<index: 1>} {}
