// Flags take one dash or two, and switches take LLVM's `=true` and `=false`.
// RUN: tosa-opt %s | FileCheck %s
// RUN: tosa-opt - < %s | FileCheck %s
// RUN: tosa-opt -mlir-disable-threading -verify-each=0 -verify-roundtrip < %s | FileCheck %s
// RUN: tosa-opt %s -o %t --mlir-print-op-generic=false && FileCheck %s < %t
// RUN: tosa-opt %s -mlir-print-op-generic=true -o - | FileCheck %s --check-prefix=GENERIC
// RUN: tosa-opt %s --no-implicit-module --canonicalize | FileCheck %s --check-prefix=BARE
// RUN: tosa-opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDED
// RUN: tosa-opt %s --mlir-print-elementsattrs-with-hex-if-larger 2 | FileCheck %s --check-prefix=HEX

// CHECK: module {
// CHECK: dense<[1, 2, 3]>
// GENERIC: "func.func"()
// BARE-NOT: module
// BARE: func.func @constant
// ELIDED: dense_resource<__elided__> : tensor<3xi8>
// HEX: dense<"0x010203">
func.func @constant() -> tensor<3xi8> {
  %0 = "tosa.const"() <{values = dense<[1, 2, 3]> : tensor<3xi8>}> : () -> tensor<3xi8>
  return %0 : tensor<3xi8>
}

// RUN: not tosa-opt %s --canonicalise 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: tip: a similar argument exists: '--canonicalize'

// RUN: not tosa-opt %s -tosa-to-arith 2>&1 | FileCheck %s --check-prefix=LLVM
// RUN: not tosa-opt %s --pass-pipeline='builtin.module(tosa-to-arith)' 2>&1 | FileCheck %s --check-prefix=LLVM
// LLVM: tosa-opt -O model.mlir | mlir-opt --tosa-to-arith

// RUN: tosa-opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: arith,builtin,func,{{.*}}tosa

// RUN: tosa-opt -version | FileCheck %s --check-prefix=VERSION
// VERSION: tosa-opt {{[0-9]+}}.

// A flag of LLVM's whose effect we lack is refused, with what to do instead.
// RUN: not tosa-opt %s --mlir-print-op-on-diagnostic=true 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not tosa-opt %s -mlir-pretty-debuginfo 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not tosa-opt %s --mlir-pass-pipeline-crash-reproducer=%t 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED: error: '--mlir-{{.*}}' is not supported
// REFUSED: tip: leave it out: {{.*}}--{{[a-z]+}}
// RUN: tosa-opt %s --mlir-print-stacktrace-on-diagnostic=0 -p 'builtin.module(cse)' | FileCheck %s

// The last value of a switch holds.
// RUN: tosa-opt %s --mlir-print-op-generic --mlir-print-op-generic=false | FileCheck %s
