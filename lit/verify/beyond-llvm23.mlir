// Input that LLVM 23 crashes on, lets through, or words differently from LLVM 24.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics

// LLVM divides by this size.
func.func @reshape_to_nothing(%a: tensor<4x5xf32>) {
  %s = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{new shape has invalid tensor dimension size 0}}
  %0 = tosa.reshape %a, %s : (tensor<4x5xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return
}

// -----

// In 64 bits, these sizes multiply to 4.
func.func @reshape_overflows(%a: tensor<4xi8>) {
  %s = tosa.const_shape {values = dense<[4611686018427387905, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{cannot reshape 4 elements into 18446744073709551620}}
  %0 = tosa.reshape %a, %s : (tensor<4xi8>, !tosa.shape<2>) -> tensor<?x?xi8>
  return
}

// -----

func.func @concat_of_two_ranks(%a: tensor<4x5xf32>, %b: tensor<*xf32>, %c: tensor<4x5x1xf32>) {
  // expected-error@+2 {{Cannot concat tensors of different ranks}}
  // expected-error@+1 {{failed to infer returned types}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<4x5xf32>, tensor<*xf32>, tensor<4x5x1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @zero_point_in_a_resource(%a: tensor<4xi16>) {
  %z = "tosa.const"() <{values = dense_resource<seven> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{input1 zero point must be zero for non-int8 integer types}}
  %0 = tosa.negate %a, %z, %z : (tensor<4xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<4xi16>
  return
}
{-# dialect_resources: {builtin: {seven: "0x020000000700"}} #-}

// -----

func.func @endless_shape() {
  // expected-error@+1 {{gives a shape of 2000000000 entries, and the limit is 4096}}
  %0 = tosa.const_shape {values = dense<1> : tensor<2000000000xindex>} : () -> !tosa.shape<2000000000>
  return
}

// -----

func.func @matmul_batches(%a: tensor<6x3x2x5xf32>, %b: tensor<2x5x7xf32>, %z: tensor<1xf32>) {
  // expected-error@+1 {{expected batch dimensions of a and b to be broadcast compatible, got a=[6, 3] and b=[2]}}
  %0 = tosa.matmul %a, %b, %z, %z : (tensor<6x3x2x5xf32>, tensor<2x5x7xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

// Sizes that are unknown may be the right ones.
func.func @valid(%any: tensor<*xi8>, %row: tensor<1x4xi8>, %open: tensor<?x?xi8>, %table: tensor<256xi8>, %times: tensor<4xi32>, %shift: tensor<4xi8>, %z: tensor<1xi8>) {
  %0 = tosa.bitwise_or %any, %row : (tensor<*xi8>, tensor<1x4xi8>) -> tensor<3x4xi8>
  %1 = tosa.table %open, %table : (tensor<?x?xi8>, tensor<256xi8>) -> tensor<3x4xi8>
  %2 = tosa.rescale %open, %times, %shift, %z, %z {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<?x?xi8>, tensor<4xi32>, tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<3x4xi8>
  return
}

// -----

!q = !quant.uniform<i8:f32:0, {0.5, 2.0}>
func.func @clamp_per_axis(%a: tensor<2x!q>) {
  %0 = "tosa.clamp"(%a) <{min_val = 0 : i8, max_val = 6 : i8}> : (tensor<2x!q>) -> tensor<2x!q>
  // expected-error@+1 {{min/max attributes types are incompatible}}
  %1 = "tosa.clamp"(%a) <{min_val = 0 : i16, max_val = 6 : i16}> : (tensor<2x!q>) -> tensor<2x!q>
  return
}
