// Mends that change a signature say so, and the options name the target.
// RUN: tosa-opt %s --legalize=extensions=controlflow --fast-math --verify-diagnostics | FileCheck %s
// RUN: tosa-opt %s --legalize='specification_version=1.1.draft extensions=controlflow,int64' --fast-math | FileCheck %s --check-prefix=INT64

// CHECK: tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [controlflow]>

// CHECK: @lookup(%arg0: tensor<1x4x2xi32>, %arg1: tensor<1x3xi32>) -> tensor<1x3x2xi32>
// INT64: @lookup(%arg0: tensor<1x4x2xi64>, %arg1: tensor<1x3xi32>)
// INT64-NEXT: tosa.cast %arg1 {{.*}} -> tensor<1x3xi64>
// expected-warning @below {{the signature changes from '(tensor<1x4x2xi64>, tensor<1x3xi32>) -> tensor<1x3x2xi64>' to '(tensor<1x4x2xi32>, tensor<1x3xi32>) -> tensor<1x3x2xi32>'}}
func.func @lookup(%x: tensor<1x4x2xi64>, %at: tensor<1x3xi32>) -> tensor<1x3x2xi64> {
  %0 = tosa.gather %x, %at : (tensor<1x4x2xi64>, tensor<1x3xi32>) -> tensor<1x3x2xi64>
  return %0 : tensor<1x3x2xi64>
}

// CHECK: @doubles(%arg0: tensor<2xf32>) -> tensor<2xf32>
// expected-warning @below {{the signature changes}}
func.func @doubles(%x: tensor<2xf64>) -> tensor<2xf64> {
  %0 = tosa.exp %x : (tensor<2xf64>) -> tensor<2xf64>
  return %0 : tensor<2xf64>
}

!q = !quant.uniform<u8:f32, 0.5:128>
// CHECK: @quantized(%arg0: tensor<2xi8>)
// expected-warning @below {{to '(tensor<2xi8>) -> tensor<2xi8>'}}
func.func @quantized(%x: tensor<2x!q>) -> tensor<2x!q> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<2x!q>) -> tensor<2x!q>
  return %0 : tensor<2x!q>
}

// CHECK: @branch(
// CHECK: tosa.cond_if %arg0 (%{{.*}} = %arg1)
func.func @branch(%c: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %x : tensor<2xf32>
  } else {
    %1 = tosa.abs %x : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}
