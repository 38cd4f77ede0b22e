// RUN: tosa-opt %s -O --check-values --verify-diagnostics | FileCheck %s

// The transposes cancel, so no value before the division keeps its layout.
// CHECK-LABEL: @moved(
// CHECK-NOT: tosa.transpose
func.func @moved(%x: tensor<2x5xi32>) -> tensor<2x5xi32> {
  %none = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %0 = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x5xi32>) -> tensor<5x2xi32>
  // expected-note@+1 {{the values agree as far as this 'tosa.bitwise_not'}}
  %1 = tosa.bitwise_not %0 : (tensor<5x2xi32>) -> tensor<5x2xi32>
  // expected-warning@+1 {{compared only the last values that both versions define in @moved: on every input tried, in 'tosa.intdiv'}}
  %2 = tosa.intdiv %1, %none : (tensor<5x2xi32>, tensor<1x1xi32>) -> tensor<5x2xi32>
  %r = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<5x2xi32>) -> tensor<2x5xi32>
  return %r : tensor<2x5xi32>
}

// CHECK-LABEL: @cube(
func.func @cube(%x: tensor<8xf32>) -> tensor<8xf32> {
  %three = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.clamp %x {min_val = -9.0 : f32, max_val = -1.0 : f32} : (tensor<8xf32>) -> tensor<8xf32>
  // expected-warning@+1 {{compared @cube with the usual values for whole powers of negative numbers}}
  %r = tosa.pow %0, %three : (tensor<8xf32>, tensor<1xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}
