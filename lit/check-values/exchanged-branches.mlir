// The power of a negative number stops both versions before the `select`. Its condition is another
// afterwards, as its branches have changed places, and must not be compared with the first.
// RUN: tosa-opt %s --canonicalize --check-values 2>&1 | FileCheck %s
// RUN: tosa-opt %s --canonicalize --check-values 2>&1 | not grep -F -e "passes change"

// CHECK: tosa.select %arg1
func.func @main(%x: tensor<8xf32>, %c: tensor<8xi1>) -> (tensor<8xf32>, tensor<8xf32>) {
  %absolute = tosa.abs %x : (tensor<8xf32>) -> tensor<8xf32>
  %minus_two = "tosa.const"() <{values = dense<-2.0> : tensor<8xf32>}> : () -> tensor<8xf32>
  %negative = tosa.sub %minus_two, %absolute : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  %exponent = tosa.sigmoid %x : (tensor<8xf32>) -> tensor<8xf32>
  %power = tosa.pow %negative, %exponent : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  %not = tosa.logical_not %c : (tensor<8xi1>) -> tensor<8xi1>
  %0 = tosa.select %not, %power, %x : (tensor<8xi1>, tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  return %absolute, %0 : tensor<8xf32>, tensor<8xf32>
}
