// Each violation that is left says why.
// RUN: not tosa-opt %s --split-input-file --legalize -o /dev/null 2>&1 | FileCheck %s

// CHECK: error: 'tosa.add' op illegal
// CHECK: help: not mended, as computing in i32 can change values: --fast-math allows that
func.func @sum_of_i64(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tosa.cast %x : (tensor<2xi32>) -> tensor<2xi64>
  %1 = tosa.add %0, %0 : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  %2 = tosa.cast %1 : (tensor<2xi64>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// CHECK: error: 'func.func' op is not profile-aligned: element type 'f64'
// CHECK: help: not mended, as computing in f32 can change values: --fast-math allows that
func.func @input_of_f64(%x: tensor<2xf64>) -> tensor<2xf64> {
  return %x : tensor<2xf64>
}

// -----

// CHECK: error: 'tosa.abs' op failed level check
// CHECK: help: not mended, as the size does not follow from the inputs: first give theirs with --input-shape
func.func @open(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.abs %x : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// CHECK: error: 'func.call' op is not an operator of TOSA
// CHECK: help: not mended, as TOSA has no calls
// CHECK: error: 'tosa.exp' op illegal
// CHECK: help: not mended, as no exact rewrite does without it; if the back end allows, use --legalize='profiles=pro_int,pro_fp extensions=bf16'
func.func private @external(tensor<2xbf16>) -> tensor<2xbf16>
func.func @extension(%x: tensor<2xbf16>) -> tensor<2xbf16> {
  %0 = call @external(%x) : (tensor<2xbf16>) -> tensor<2xbf16>
  %1 = tosa.exp %0 : (tensor<2xbf16>) -> tensor<2xbf16>
  return %1 : tensor<2xbf16>
}

// -----

// CHECK: error: 'tosa.table' op expected compile time resolvable constant
// CHECK: help: not mended, as the operand does not follow from constants
func.func @parameter(%x: tensor<2xi8>, %table: tensor<256xi8>) -> tensor<2xi8> {
  %0 = tosa.table %x, %table : (tensor<2xi8>, tensor<256xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
