// RUN: not tosa-opt %s --split-input-file --cse --check-values --mlir-print-op-on-diagnostic=false -o %t 2>&1 | FileCheck %s --check-prefixes=CHECK,WARNING,NOTE
// RUN: not tosa-opt %s --split-input-file --cse --check-values --mlir-diagnostic-verbosity-level=warnings --color=0 -o %t 2>&1 | FileCheck %s --check-prefixes=CHECK,WARNING,NOTE
// RUN: not tosa-opt %s --split-input-file --cse --check-values --mlir-diagnostic-verbosity-level=errors -o %t 2>&1 | FileCheck %s --check-prefixes=CHECK,NOTE,NO-WARNING
// RUN: not tosa-opt %s --split-input-file --cse --check-values --mlir-disable-diagnostic-notes -o %t 2>&1 | FileCheck %s --check-prefixes=CHECK,WARNING,NO-NOTE

// NO-WARNING-NOT: warning:
// WARNING: warning: compared only the last values
func.func @divide(%x: tensor<8xi32>) -> tensor<8xi32> {
  %0 = tosa.bitwise_not %x : (tensor<8xi32>) -> tensor<8xi32>
  %1 = tosa.bitwise_xor %x, %x : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
  %r = tosa.intdiv %0, %1 : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
  return %r : tensor<8xi32>
}

// -----

// CHECK: error: redefinition of symbol named 'twice'
// NOTE:  note: see existing symbol definition here
// NO-NOTE-NOT: note:
func.func private @twice()
func.func private @twice()
