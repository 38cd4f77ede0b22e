// The statistics name each rewrite, and give the estimate. A rewrite can be switched off.
// RUN: tosa-opt %s -O --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s
// RUN: tosa-opt %s --optimize=disable=cheapest-moves | FileCheck %s --check-prefix=OFF
// RUN: tosa-opt %s --optimize=disable=strength-reduce | FileCheck %s --check-prefix=OFF

// CHECK: strength-reduce
// CHECK-NEXT: 1 cheapest-moves
// CHECK: Estimated cost
// CHECK-NEXT: (S) {{[0-9][0-9][0-9][0-9][0-9][0-9]}} before
// CHECK-NEXT: (S) {{ *[0-9][0-9][0-9][0-9][0-9]}} after
// OFF: tosa.transpose %arg0
func.func @main(%x: tensor<4x4x4x8x16xi8>) -> tensor<4x8x4x4x16xi8> {
  %0 = tosa.transpose %x {perms = array<i32: 2, 3, 0, 1, 4>} : (tensor<4x4x4x8x16xi8>) -> tensor<4x8x4x4x16xi8>
  return %0 : tensor<4x8x4x4x16xi8>
}
