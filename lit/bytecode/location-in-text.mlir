// A location stays one attribute, though the file has it both in binary and in the text of a type.
// RUN: tosa-opt %s --allow-unregistered-dialect --emit-bytecode | tosa-opt --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// CHECK: memref<2xi8, #loc1>} : () -> () loc(#loc1)
"my.op"() {type = memref<2xi8, loc("f":1:1)>} : () -> () loc("f":1:1)
