// RUN: tosa-opt %s -O --check-values 2>&1 | FileCheck %s

// The original never gets to its write, and -O drops the division before that. What is read
// afterwards is as unpredictable as the quotient, so it is not compared.
// CHECK: warning: compared only the last values
// CHECK-LABEL: func.func @f(
// CHECK-NOT: tosa.intdiv
tosa.variable @state = dense<7> : tensor<4xi32>
func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %false = "tosa.const"() <{values = dense<false> : tensor<4xi1>}> : () -> tensor<4xi1>
  %0 = tosa.bitwise_not %x : (tensor<4xi32>) -> tensor<4xi32>
  %1 = tosa.intdiv %0, %zero : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  %2 = tosa.select %false, %1, %0 : (tensor<4xi1>, tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  tosa.variable_write @state, %2 : tensor<4xi32>
  %r = tosa.variable_read @state : tensor<4xi32>
  return %r : tensor<4xi32>
}
