// RUN: tosa-opt %s --tosa-arith-const-to-tosa-const | FileCheck %s

// CHECK-LABEL: func.func @tensors(
// CHECK-DAG: "tosa.const"() <{values = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}>
// CHECK-DAG: "tosa.const"() <{values = dense<true> : tensor<i1>}>
// CHECK-DAG: "tosa.const"() <{values = dense_resource<bytes> : tensor<2xi8>}>
// CHECK-NOT: arith.constant
func.func @tensors() -> (tensor<2xf32>, tensor<i1>, tensor<2xi8>) {
  %0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %1 = arith.constant dense<true> : tensor<i1>
  %2 = arith.constant dense_resource<bytes> : tensor<2xi8>
  return %0, %1, %2 : tensor<2xf32>, tensor<i1>, tensor<2xi8>
}

// CHECK-LABEL: func.func @what_tosa_cannot_hold(
// CHECK-NOT: tosa.const
// CHECK: return
func.func @what_tosa_cannot_hold() -> (f32, tensor<2xindex>, tensor<0xf32>, vector<2xf32>) {
  %0 = arith.constant 1.0 : f32
  %1 = arith.constant dense<3> : tensor<2xindex>
  %2 = arith.constant dense<> : tensor<0xf32>
  %3 = arith.constant dense<1.0> : vector<2xf32>
  return %0, %1, %2, %3 : f32, tensor<2xindex>, tensor<0xf32>, vector<2xf32>
}

// CHECK-LABEL: func.func @microscaling(
// CHECK-NEXT: "tosa.const"() {{.*}} -> tensor<2x!tosa.mxint8>
func.func @microscaling() -> tensor<2x!tosa.mxint8> {
  %0 = arith.constant dense<["0x01", "0x7F"]> : tensor<2x!tosa.mxint8>
  return %0 : tensor<2x!tosa.mxint8>
}

// Folds apply, and the patterns of --canonicalize do not.
// CHECK-LABEL: func.func @folds_only(
// CHECK-NEXT: %[[A:.*]] = tosa.clamp %arg0
// CHECK-NEXT: %[[B:.*]] = tosa.clamp %[[A]]
// CHECK-NEXT: return %[[B]]
func.func @folds_only(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = arith.constant dense<0> : tensor<2xi32>
  %0 = tosa.add %x, %zero : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %1 = tosa.clamp %0 {min_val = 0 : i32, max_val = 9 : i32} : (tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.clamp %1 {min_val = 1 : i32, max_val = 8 : i32} : (tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

{-# dialect_resources: { builtin: { bytes: "0x010000000102" } } #-}
