// RUN: tosa-opt %s --split-input-file --tosa-validate -O --tosa-validate --check-values | FileCheck %s

// CHECK-LABEL: func.func @fills_a_list(
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
!one = tensor<1xf32>
!eight = tensor<8xf32>
func.func @fills_a_list(%x: tensor<1xf32>) -> tensor<64xf32> {
  %0 = tosa.concat %x, %x, %x, %x, %x, %x, %x, %x {axis = 0 : i32} : (!one, !one, !one, !one, !one, !one, !one, !one) -> !eight
  %1 = tosa.concat %0, %0, %0, %0, %0, %0, %0, %0 {axis = 0 : i32} : (!eight, !eight, !eight, !eight, !eight, !eight, !eight, !eight) -> tensor<64xf32>
  return %1 : tensor<64xf32>
}

// -----

// CHECK-LABEL: func.func @would_overfill_a_list(
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: tosa.concat
!one = tensor<1xf32>
!eight = tensor<8xf32>
func.func @would_overfill_a_list(%x: tensor<1xf32>) -> tensor<72xf32> {
  %0 = tosa.concat %x, %x, %x, %x, %x, %x, %x, %x {axis = 0 : i32} : (!one, !one, !one, !one, !one, !one, !one, !one) -> !eight
  %1 = tosa.concat %0, %0, %0, %0, %0, %0, %0, %0, %0 {axis = 0 : i32} : (!eight, !eight, !eight, !eight, !eight, !eight, !eight, !eight, !eight) -> tensor<72xf32>
  return %1 : tensor<72xf32>
}

// -----

// CHECK-LABEL: func.func @level_none_has_longer_lists(
// CHECK-NEXT: tosa.concat
// CHECK-NEXT: return
!one = tensor<1xf32>
!eight = tensor<8xf32>
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = none, profiles = [pro_fp], extensions = []>} {
func.func @level_none_has_longer_lists(%x: tensor<1xf32>) -> tensor<72xf32> {
  %0 = tosa.concat %x, %x, %x, %x, %x, %x, %x, %x {axis = 0 : i32} : (!one, !one, !one, !one, !one, !one, !one, !one) -> !eight
  %1 = tosa.concat %0, %0, %0, %0, %0, %0, %0, %0, %0 {axis = 0 : i32} : (!eight, !eight, !eight, !eight, !eight, !eight, !eight, !eight, !eight) -> tensor<72xf32>
  return %1 : tensor<72xf32>
}
}

// -----

// The float profile casts integers, but cannot transpose them.
// CHECK-LABEL: func.func @float_profile_suffices(
// CHECK-NEXT: tosa.cast %arg0
// CHECK-NOT: tosa.transpose {{.*}}xi32>
func.func @float_profile_suffices(%x: tensor<2x3xi32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.cast %x : (tensor<2x3xi32>) -> tensor<2x3xf32>
  %1 = tosa.exp %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %2, %3 : tensor<3x2xf32>, tensor<3x2xf32>
}

// -----

// CHECK-LABEL: func.func @both_profiles_are_attached(
// CHECK-NEXT: tosa.transpose %arg0
// CHECK-NOT: tosa.transpose
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = []>} {
func.func @both_profiles_are_attached(%x: tensor<2x3xi32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.cast %x : (tensor<2x3xi32>) -> tensor<2x3xf32>
  %1 = tosa.exp %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %2, %3 : tensor<3x2xf32>, tensor<3x2xf32>
}
}

// -----

// CHECK-LABEL: func.func @another_function_needs_integers(
// CHECK-NEXT: tosa.transpose %arg0
// CHECK-NOT: tosa.transpose
func.func @another_function_needs_integers(%x: tensor<2x3xi32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = tosa.cast %x : (tensor<2x3xi32>) -> tensor<2x3xf32>
  %1 = tosa.exp %0 : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = tosa.transpose %1 {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %2, %3 : tensor<3x2xf32>, tensor<3x2xf32>
}
func.func @integers(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tosa.clz %x : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// Only `rescale` may have an unsigned type, so no constant takes its place.
// CHECK-LABEL: func.func @unsigned_constant(
// CHECK: tosa.rescale
func.func @unsigned_constant() -> tensor<2xui8> {
  %x = "tosa.const"() <{values = dense<[3, 40]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<29> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %x, %m, %s, %z, %z {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = true} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}
