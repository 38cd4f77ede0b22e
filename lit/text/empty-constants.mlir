// A constant with no elements reads back, whatever its other sizes.
// RUN: tosa-opt %s | tosa-opt | FileCheck %s

// CHECK: x.a = dense<tensor<2x0x!tosa.mxint8> : []>
// CHECK-SAME: x.b = dense<tensor<2000000000x0x3x!tosa.mxint8> : []>
// CHECK-SAME: x.c = dense<> : tensor<2x0xi8>
module attributes {
  x.a = dense<tensor<2x0x!tosa.mxint8> : [[], []]>,
  x.b = dense<tensor<2000000000x0x3x!tosa.mxint8> : []>,
  x.c = dense<[[], []]> : tensor<2x0xi8>
} {}
