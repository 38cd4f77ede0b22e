// RUN: tosa-opt %s --mlir-print-value-users | FileCheck %s --check-prefix=USERS
// RUN: tosa-opt %s --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP
// RUN: tosa-opt %s --pass-pipeline='builtin.module(func.func(cse))' --mlir-print-ir-after-all --mlir-print-skip-regions -o /dev/null 2>&1 | FileCheck %s --check-prefix=HEADERS

// RUN: rm -rf %t
// RUN: tosa-opt %s --pass-pipeline='builtin.module(cse,func.func(cse))' --mlir-print-ir-before-all --mlir-print-ir-after-all --mlir-print-ir-tree-dir=%t -o /dev/null
// RUN: FileCheck %s --check-prefix=BEFORE < %t/builtin_module_no-symbol-name/0_cse.mlir
// RUN: FileCheck %s --check-prefix=AFTER < %t/builtin_module_no-symbol-name/func_func_main/1_1_cse.mlir
// A symbol does not lead out of the tree.
// RUN: FileCheck %s --check-prefix=AFTER < %t/builtin_module_no-symbol-name/func_func_.._up/1_1_cse.mlir
// RUN: not tosa-opt %s --cse --mlir-print-ir-after-all --mlir-print-ir-tree-dir=%s 2>&1 | FileCheck %s --check-prefix=UNWRITABLE

// USERS: // %arg0 is used by %3, %2
// USERS-NEXT: // %arg1 is unused
// USERS-NEXT: %2 = tosa.abs {{.*}} // users: %output_real, %output_imag
// USERS-NEXT: %3 = tosa.exp {{.*}} // unused
// USERS-NEXT: tosa.rfft2d {{.*}} // users: (%4), (unused)
// USERS-NEXT: return {{.*}} // id: %4
// SKIP: module {...}
// SKIP-NOT: func
// HEADERS: func.func @main({{.*}}) -> tensor<1x2x2xf32> {...}
// BEFORE: IR Dump Before CSE
// AFTER: IR Dump After CSE
// AFTER-NEXT: func.func
// UNWRITABLE: error: cannot write a dump under
func.func @main(%x: tensor<1x2x2xf32>, %unused: tensor<i1>) -> tensor<1x2x2xf32> {
  %0 = tosa.abs %x : (tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %1 = tosa.exp %x : (tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %2, %3 = tosa.rfft2d %0 : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
  return %2 : tensor<1x2x2xf32>
}

func.func @"../up"() {
  return
}
