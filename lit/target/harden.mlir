// RUN: tosa-opt %s --split-input-file --verify-diagnostics --tosa-gather-scatter-hardening | FileCheck %s
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --tosa-gather-scatter-hardening --tosa-gather-scatter-hardening | FileCheck %s

// Other users keep the indices as they are.
// CHECK-LABEL: @bare(
// CHECK-DAG: %[[FIRST:[0-9]+]] = {{.*}}dense<0> : tensor<1x1xi64>
// CHECK-DAG: %[[LAST:[0-9]+]] = {{.*}}dense<8> : tensor<1x1xi64>
// CHECK: %[[LOW:[0-9]+]] = tosa.maximum %arg1, %[[FIRST]]
// CHECK-NEXT: %[[BOTH:[0-9]+]] = tosa.minimum %[[LOW]], %[[LAST]]
// CHECK-NEXT: %[[R:[0-9]+]] = tosa.scatter %arg0, %[[BOTH]], %arg2
// CHECK-NEXT: return %[[R]], %arg1
func.func @bare(%v: tensor<1x9x2xf32>, %i: tensor<1x3xi64>, %u: tensor<1x3x2xf32>) -> (tensor<1x9x2xf32>, tensor<1x3xi64>) {
  %0 = "tosa.scatter"(%v, %i, %u) : (tensor<1x9x2xf32>, tensor<1x3xi64>, tensor<1x3x2xf32>) -> tensor<1x9x2xf32>
  return %0, %i : tensor<1x9x2xf32>, tensor<1x3xi64>
}

// -----

// CHECK-LABEL: @bounded(
// CHECK: tosa.minimum
// CHECK-NEXT: tosa.maximum
// CHECK-NEXT: tosa.gather
func.func @bounded(%v: tensor<1x9x2xf32>, %i: tensor<1x3xi32>) -> (tensor<1x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<5> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.minimum"(%i, %0) : (tensor<1x3xi32>, tensor<1x1xi32>) -> tensor<1x3xi32>
  %2 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %3 = "tosa.maximum"(%1, %2) : (tensor<1x3xi32>, tensor<1x1xi32>) -> tensor<1x3xi32>
  %4 = "tosa.gather"(%v, %3) : (tensor<1x9x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %4 : tensor<1x3x2xf32>
}

// -----

// The outer bound undoes the inner one.
// CHECK-LABEL: @bounded_wrongly(
// CHECK: tosa.minimum
// CHECK-NEXT: tosa.maximum
// CHECK-NEXT: tosa.maximum
// CHECK-NEXT: tosa.minimum
// CHECK-NEXT: tosa.gather
func.func @bounded_wrongly(%v: tensor<1x9x2xf32>, %i: tensor<1x3xi32>) -> (tensor<1x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<5> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %1 = "tosa.minimum"(%i, %0) : (tensor<1x3xi32>, tensor<1x1xi32>) -> tensor<1x3xi32>
  %2 = "tosa.const"() <{values = dense<9> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %3 = "tosa.maximum"(%1, %2) : (tensor<1x3xi32>, tensor<1x1xi32>) -> tensor<1x3xi32>
  %4 = "tosa.gather"(%v, %3) : (tensor<1x9x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %4 : tensor<1x3x2xf32>
}

// -----

// The whole run must be in range.
// CHECK-LABEL: @runs_of_rows(
// CHECK: dense<6> : tensor<1x1xi32>
// CHECK: tosa.minimum
// CHECK-NEXT: tosa.row_gather
func.func @runs_of_rows(%v: tensor<1x9x2xf32>, %i: tensor<1x1xi32>) -> (tensor<1x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = "tosa.row_gather"(%v, %i, %0) : (tensor<1x9x2xf32>, tensor<1x1xi32>, tensor<1xi32>) -> tensor<1x3x2xf32>
  return %1 : tensor<1x3x2xf32>
}

// -----

func.func @unknown_rows(%v: tensor<1x?x2xf32>, %i: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
  // expected-error @below {{requires a statically known indexed dimension for gather/scatter hardening}}
  %0 = tosa.gather %v, %i : (tensor<1x?x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}
