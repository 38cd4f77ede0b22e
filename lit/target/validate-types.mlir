// What each op needs of the profiles, extensions and version.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --tosa-validate='strict-op-spec-alignment validate-function-signature=false'

func.func @every_violation(%a: tensor<4xf64>, %b: tensor<4xi8>, %c: tensor<4xbf16>, %d: tensor<4xi64>, %e: tensor<4xf16>) {
  // expected-error @below {{element type 'f64' is not legal}}
  %0 = tosa.abs %a : (tensor<4xf64>) -> tensor<4xf64>
  // expected-error @below {{did not align with any profile or extension, got (i8,i8), did you mean (i32,i32)?}}
  %1 = tosa.abs %b : (tensor<4xi8>) -> tensor<4xi8>
  // expected-error @below {{op illegal: requires any of [bf16] profiles/extensions to be specified in the target environment}}
  %2 = tosa.abs %c : (tensor<4xbf16>) -> tensor<4xbf16>
  // expected-error @below {{op illegal: requires specification version compatible with 1.1.draft (got 1.0) and requires any of [int64] profiles/extensions}}
  %3 = tosa.abs %d : (tensor<4xi64>) -> tensor<4xi64>
  %4 = tosa.abs %e : (tensor<4xf16>) -> tensor<4xf16>
  return
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = []>} {
  func.func @other_profile(%a: tensor<4xf32>, %b: tensor<4xi32>) {
    // expected-error @below {{requires any of [pro_fp] profiles/extensions}}
    %0 = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
    %1 = tosa.abs %b : (tensor<4xi32>) -> tensor<4xi32>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_fp], extensions = []>} {
  func.func @later_version_or_other_profile(%a: tensor<4xi8>) {
    // expected-error @below {{requires any of [pro_int] profiles/extensions OR requires specification version compatible with 1.1.draft (got 1.0) to be}}
    %0 = tosa.reverse %a {axis = 0 : i32} : (tensor<4xi8>) -> tensor<4xi8>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [bf16]>} {
  func.func @two_extensions(%a: tensor<4xbf16>) {
    // expected-error @below {{requires all of [bf16, fp8e5m2] profiles/extensions}}
    %0 = tosa.cast %a : (tensor<4xbf16>) -> tensor<4xf8E5M2>
    %1 = tosa.cast %a : (tensor<4xbf16>) -> tensor<4xf32>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int64]>} {
  func.func @supported(%a: tensor<4xi64>) {
    %0 = tosa.abs %a : (tensor<4xi64>) -> tensor<4xi64>
    return
  }
}

// -----

func.func @unsigned(%a: tensor<4xui8>) {
  // expected-error @below {{element type 'ui8' is not legal}}
  %0 = tosa.identity %a : (tensor<4xui8>) -> tensor<4xui8>
  return
}

// -----

!q = !quant.uniform<i8:f32, 0.5>
func.func @quantized(%a: tensor<4x!q>) {
  // expected-error @below {{element type '!quant.uniform<i8:f32, 5.000000e-01>' is not legal}}
  %0 = tosa.identity %a : (tensor<4x!q>) -> tensor<4x!q>
  return
}

// -----

// expected-error @below {{requires any of [variable] profiles/extensions}}
tosa.variable @state : tensor<4xf32>

// -----

func.func @shape_arithmetic() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{illegal: requires any of [shape] profiles/extensions}}
  %0 = tosa.add_shape %a, %a : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  return
}

// -----

func.func @shift_is_variable(%a: tensor<4xi32>, %s: tensor<1xi8>) {
  // expected-error @below {{expected compile time resolvable constant, but got variable value for operand #2}}
  %0 = tosa.mul %a, %a, %s : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
  return
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [dynamic]>} {
  func.func @shift_may_be_variable(%a: tensor<4xi32>, %s: tensor<1xi8>) {
    %0 = tosa.mul %a, %a, %s : (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>) -> tensor<4xi32>
    return
  }
}

// -----

func.func @double_rounding(%a: tensor<4xi32>) {
  %m = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %s = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
  %iz = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %oz = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{rounding_mode = DOUBLE_ROUND requires extension [doubleround]}}
  %0 = tosa.rescale %a, %m, %s, %iz, %oz {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @broadcast_batch(%a: tensor<2x3x4xf32>, %b: tensor<1x4x5xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{MATMUL ranks other than 3 or batch broadcasting require TOSA specification version 1.1.draft}}
  %0 = tosa.matmul %a, %b, %z, %z : (tensor<2x3x4xf32>, tensor<1x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x5xf32>
  return
}

// -----

// expected-error @below {{use of extension 'fft' requires any of profiles: [pro_fp]}}
module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [fft]>} {
}
