// Bytecode is recognized in a file and in a pipe, and chosen by a flag or by the output's name.
// RUN: tosa-opt %s -o %t.mlirbc
// RUN: tosa-opt %t.mlirbc | FileCheck %s --check-prefixes=CHECK,DATA
// RUN: tosa-opt %s --emit-bytecode --emit-bytecode-version=1 | tosa-opt --split-input-file | FileCheck %s --check-prefixes=CHECK,DATA
// RUN: tosa-opt %s --emit-bytecode --elide-resource-data-from-bytecode | tosa-opt | FileCheck %s --check-prefixes=CHECK,ELIDED
// CHECK: dense_resource<weights>
// CHECK: tosa.maximum {{.*}} {nan_mode = IGNORE}
// DATA: weights: "0x040000000000803F00000040"
// ELIDED-NOT: weights:

// A file keeps the generation that it was written for, whoever is named as its producer.
// RUN: tosa-opt %t.mlirbc --emit-for=llvm21 --emit-bytecode --emit-bytecode-producer=mine | tosa-opt | FileCheck %s --check-prefix=LLVM21
// RUN: tosa-opt %t.mlirbc --emit-for=llvm24 --emit-bytecode --emit-bytecode-producer=mine | tosa-opt | FileCheck %s --check-prefix=LLVM24
// LLVM21: nan_mode = "IGNORE"
// LLVM24: nan_mode<IGNORE>

// The output may name the input, whose weights stay in it until they are written.
// RUN: tosa-opt %t.mlirbc --cse -o %t.mlirbc
// RUN: tosa-opt %t.mlirbc | FileCheck %s --check-prefixes=CHECK,DATA

// An error names the op and its location, and shows the op.
// RUN: not tosa-opt %t.mlirbc --tosa-attach-target=profiles=pro_int --tosa-validate=strict-op-spec-alignment 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: loc("model.py":7:3): error: 'tosa.maximum' op illegal
// INVALID-NEXT: %1 = "tosa.maximum"(%arg0, %0)

// RUN: not tosa-opt %s --emit-bytecode --emit-bytecode-version=7 2>&1 | FileCheck %s --check-prefix=VERSION
// VERSION: unsupported version requested 7, must be in range [0, 6]
// RUN: not tosa-opt %s --emit-bytecode-version=1 2>&1 | FileCheck %s --check-prefix=TEXT
// TEXT: bytecode version while not emitting bytecode

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %w = "tosa.const"() <{values = dense_resource<weights> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.maximum %x, %w {nan_mode = IGNORE} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32> loc("model.py":7:3)
  return %0 : tensor<2xf32>
}
{-# dialect_resources: {builtin: {weights: "0x040000000000803F00000040"}} #-}
