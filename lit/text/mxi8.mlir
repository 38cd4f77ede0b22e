// Arm's tools write `mxi8` for `!tosa.mxint8`.
// RUN: tosa-opt %s | FileCheck %s

// CHECK: (tensor<2x!tosa.mxint8>, tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>)
func.func private @f(tensor<2xmxi8>, tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:mxi8>>)
