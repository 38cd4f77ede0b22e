// Each sum fits its unsigned type, but would overflow the signless one, and then not fold.
// RUN: tosa-opt %s --tosa-convert-integer-type-to-signless --constant-fold --check-values | FileCheck %s

// CHECK-LABEL: @add(
// CHECK-NEXT: dense<[-56, -1]> : tensor<2xi8>
// CHECK-NEXT: return
func.func @add() -> tensor<2xui8> {
  %a = "tosa.const"() <{values = dense<[100, 155]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %b = "tosa.const"() <{values = dense<100> : tensor<1xui8>}> : () -> tensor<1xui8>
  %0 = tosa.add %a, %b : (tensor<2xui8>, tensor<1xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// CHECK-LABEL: @sub(
// CHECK-NEXT: dense<[2147483647, 0]> : tensor<2xi32>
// CHECK-NEXT: return
func.func @sub() -> tensor<2xui32> {
  %a = "tosa.const"() <{values = dense<[2147483648, 1]> : tensor<2xui32>}> : () -> tensor<2xui32>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xui32>}> : () -> tensor<1xui32>
  %0 = tosa.sub %a, %b : (tensor<2xui32>, tensor<1xui32>) -> tensor<2xui32>
  return %0 : tensor<2xui32>
}

// CHECK-LABEL: @reduce_sum(
// CHECK-NEXT: dense<-5536> : tensor<1xi16>
// CHECK-NEXT: return
func.func @reduce_sum() -> tensor<1xui16> {
  %a = "tosa.const"() <{values = dense<[10000, 20000, 30000]> : tensor<3xui16>}> : () -> tensor<3xui16>
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<3xui16>) -> tensor<1xui16>
  return %0 : tensor<1xui16>
}

// A sum that folds away needs no wider type.
// CHECK-LABEL: @add_zero(
// CHECK-NEXT: return %arg0
func.func @add_zero(%a: tensor<2xui64>) -> tensor<2xui64> {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xui64>}> : () -> tensor<1xui64>
  %0 = tosa.add %a, %b : (tensor<2xui64>, tensor<1xui64>) -> tensor<2xui64>
  return %0 : tensor<2xui64>
}
