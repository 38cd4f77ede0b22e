// RUN: tosa-opt %s --tosa-downgrade-1-1-to-1-0 --check-values | FileCheck %s

// LLVM goes through i8 both ways, and so makes 0.25 false.
// CHECK-LABEL: @casts(
// CHECK: %[[ZERO:.*]] = tosa.equal %arg0
// CHECK-NEXT: tosa.logical_not %[[ZERO]]
// CHECK-NEXT: (tensor<64xi1>) -> tensor<64xi8>
// CHECK-NEXT: (tensor<64xi8>) -> tensor<64xf32>
func.func @casts(%x: tensor<64xf32>, %b: tensor<64xi1>) -> (tensor<64xi1>, tensor<64xf32>, tensor<3xi1>) {
  %0 = "tosa.const"() <{values = dense<[0.25, 0.0, 256.0]> : tensor<3xf32>}> : () -> tensor<3xf32>
  %1 = "tosa.cast"(%x) : (tensor<64xf32>) -> tensor<64xi1>
  %2 = "tosa.cast"(%b) : (tensor<64xi1>) -> tensor<64xf32>
  %3 = "tosa.cast"(%0) : (tensor<3xf32>) -> tensor<3xi1>
  return %1, %2, %3 : tensor<64xi1>, tensor<64xf32>, tensor<3xi1>
}

// CHECK-LABEL: @rows(
// CHECK: tosa.gather {{.*}} -> tensor<1x2x2xi8>
// CHECK: tosa.scatter {{.*}} -> tensor<1x4x2xi8>
// CHECK: tosa.gather %arg0
func.func @rows(%v: tensor<1x4x2xi1>, %u: tensor<1x2x2xi1>) -> (tensor<1x2x2xi1>, tensor<1x4x2xi1>, tensor<1x2x2xi1>) {
  %0 = "tosa.const"() <{values = dense<[[3, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %1 = "tosa.gather"(%v, %0) : (tensor<1x4x2xi1>, tensor<1x2xi32>) -> tensor<1x2x2xi1>
  %2 = "tosa.scatter"(%v, %0, %u) : (tensor<1x4x2xi1>, tensor<1x2xi32>, tensor<1x2x2xi1>) -> tensor<1x4x2xi1>
  %3 = "tosa.const"() <{values = dense<[[3, 1]]> : tensor<1x2xi64>}> : () -> tensor<1x2xi64>
  %4 = "tosa.gather"(%v, %3) : (tensor<1x4x2xi1>, tensor<1x2xi64>) -> tensor<1x2x2xi1>
  return %1, %2, %4 : tensor<1x2x2xi1>, tensor<1x4x2xi1>, tensor<1x2x2xi1>
}

// Version 1.0 cannot tile to an unknown size, nor mix types.
// CHECK-LABEL: @products(
// CHECK: tosa.transpose %arg1
// CHECK-NEXT: tosa.tile {{.*}} -> tensor<4x3x5xf32>
// CHECK-NEXT: tosa.matmul %arg0
// CHECK-NEXT: tosa.matmul_t %arg2
// CHECK-NEXT: tosa.matmul_t %arg0, %arg3
func.func @products(%a: tensor<4x2x3xf32>, %b: tensor<1x5x3xf32>, %open: tensor<?x2x3xf32>, %half: tensor<4x5x3xf16>) -> (tensor<4x2x5xf32>, tensor<?x2x5xf32>, tensor<4x2x5xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.matmul_t"(%a, %b, %0, %0) : (tensor<4x2x3xf32>, tensor<1x5x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4x2x5xf32>
  %2 = "tosa.matmul_t"(%open, %b, %0, %0) : (tensor<?x2x3xf32>, tensor<1x5x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x2x5xf32>
  %3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %4 = "tosa.matmul_t"(%a, %half, %0, %3) : (tensor<4x2x3xf32>, tensor<4x5x3xf16>, tensor<1xf32>, tensor<1xf16>) -> tensor<4x2x5xf32>
  return %1, %2, %4 : tensor<4x2x5xf32>, tensor<?x2x5xf32>, tensor<4x2x5xf32>
}

// CHECK-LABEL: @unranked(
// CHECK-NEXT: %[[ZERO:.*]] = tosa.sub %arg0, %arg0
// CHECK-NEXT: tosa.equal %arg0, %[[ZERO]]
func.func @unranked(%x: tensor<*xf32>) -> tensor<*xi1> {
  %0 = "tosa.cast"(%x) : (tensor<*xf32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}
