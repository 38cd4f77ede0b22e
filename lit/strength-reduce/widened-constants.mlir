// Each product widens the constant as it loads it. One merged reshape would have it stored wide.
// RUN: tosa-opt %s --merge-ops | FileCheck %s

// CHECK-COUNT-2: tosa.reshape
func.func @main(%a: tensor<8x2x32xi8>, %b: tensor<4x2x32xi8>) -> (tensor<8x2x32xi32>, tensor<4x2x32xi32>) {
  %c = "tosa.const"() <{values = dense<5> : tensor<2x32xi8>}> : () -> tensor<2x32xi8>
  %one = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shift = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z8 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %z32 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shape = tosa.const_shape {values = dense<[1, 2, 32]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %a0 = tosa.rescale %c, %one, %shift, %z8, %z32 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x32xi32>
  %a1 = tosa.reshape %a0, %shape : (tensor<2x32xi32>, !tosa.shape<3>) -> tensor<1x2x32xi32>
  %a2 = tosa.rescale %a, %one, %shift, %z8, %z32 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<8x2x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<8x2x32xi32>
  %a3 = tosa.mul %a2, %a1, %z8 : (tensor<8x2x32xi32>, tensor<1x2x32xi32>, tensor<1xi8>) -> tensor<8x2x32xi32>
  %b0 = tosa.rescale %c, %one, %shift, %z8, %z32 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2x32xi32>
  %b1 = tosa.reshape %b0, %shape : (tensor<2x32xi32>, !tosa.shape<3>) -> tensor<1x2x32xi32>
  %b2 = tosa.rescale %b, %one, %shift, %z8, %z32 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<4x2x32xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<4x2x32xi32>
  %b3 = tosa.mul %b2, %b1, %z8 : (tensor<4x2x32xi32>, tensor<1x2x32xi32>, tensor<1xi8>) -> tensor<4x2x32xi32>
  return %a3, %b3 : tensor<8x2x32xi32>, tensor<4x2x32xi32>
}
