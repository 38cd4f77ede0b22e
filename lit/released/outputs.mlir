// Release 0.1.0 wrote the files in Inputs, so they are never written again. Each prints as it is.
// RUN: tosa-opt %S/Inputs/llvm21.mlir | diff %S/Inputs/llvm21.mlir -
// RUN: tosa-opt %S/Inputs/llvm23.mlir | diff %S/Inputs/llvm23.mlir -
// RUN: tosa-opt %S/Inputs/llvm24.mlir | diff %S/Inputs/llvm24.mlir -
// RUN: tosa-opt %S/Inputs/generic-located.mlir --mlir-print-op-generic --mlir-print-debuginfo \
// RUN:   | diff %S/Inputs/generic-located.mlir -
