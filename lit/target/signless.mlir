// RUN: tosa-opt %s --split-input-file --verify-diagnostics --tosa-convert-integer-type-to-signless | FileCheck %s

// CHECK-LABEL: @keeps_bits(%arg0: tensor<2xi8>) -> tensor<2xi8>
// CHECK: dense<[1, -56]> : tensor<2xi8>
// CHECK: call @callee({{.*}}) : (tensor<2xi8>) -> tensor<2xi8>
// CHECK: @callee(tensor<2xi8>) -> tensor<2xi8>
func.func @keeps_bits(%a: tensor<2xui8>) -> tensor<2xui8> {
  %c = "tosa.const"() <{values = dense<[1, 200]> : tensor<2xui8>}> : () -> tensor<2xui8>
  %1 = tosa.bitwise_xor %a, %c : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  %0 = call @callee(%1) : (tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}
func.func private @callee(tensor<2xui8>) -> tensor<2xui8>

// -----

// CHECK: tosa.rescale {{.*}}input_unsigned = true{{.*}} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
func.func @rescale(%a: tensor<2xui8>) -> tensor<2xi8> {
  %m = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %a, %m, %s, %z, %z {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xui8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

// CHECK: dense_resource<bytes> : tensor<2xi8>
// CHECK: bytes: "0x0100000001C8"
func.func @resource() -> tensor<2xui8> {
  %0 = "tosa.const"() <{values = dense_resource<bytes> : tensor<2xui8>}> : () -> tensor<2xui8>
  return %0 : tensor<2xui8>
}
{-# dialect_resources: { builtin: { bytes: "0x0100000001C8" } } #-}

// -----

func.func @order(%a: tensor<2xui8>, %b: tensor<2xui8>) -> tensor<2xui8> {
  // expected-error @below {{failed to legalize operation 'tosa.maximum'}}
  %0 = tosa.maximum %a, %b : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// -----

func.func @widest_sum(%a: tensor<2xui64>) -> tensor<2xui64> {
  // expected-error @below {{failed to legalize operation 'tosa.add'}}
  %0 = tosa.add %a, %a : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
  return %0 : tensor<2xui64>
}

// -----

func.func @element(%a: tensor<ui8>) -> ui8 {
  // expected-error @below {{failed to legalize operation 'tensor.extract'}}
  %0 = tensor.extract %a[] : tensor<ui8>
  return %0 : ui8
}
