// RUN: not tosa-opt %s --split-input-file 2>&1 | FileCheck %s

// The help names a tool that has the dialect.
// CHECK: `torch-mlir-opt --mlir-print-op-generic FILE
%0 = torch_c.to_builtin_tensor %x

// -----

// CHECK: `iree-opt --mlir-print-op-generic FILE
util.global private @weights : tensor<4xf32>

// -----

// CHECK: `mlir-opt --mlir-print-op-generic FILE
%0 = memref.alloc() : memref<4xf32>
