// What an unknown dialect has passes through, where the format allows it.
// RUN: tosa-opt %s --allow-unregistered-dialect -o %t.mlirbc
// RUN: tosa-opt %t.mlirbc --allow-unregistered-dialect | FileCheck %s
// CHECK: "my.op"() <{size = 2 : i64}> {data = #my.box<dense_resource<blob> : tensor<1xi8>>} : () -> !my.handle
// A tool that knows this op finds its properties only among its attributes.
// CHECK: "index.constant"() {my.tag, value = 3 : index}
// CHECK: blob: "0x0100000007"

// RUN: not tosa-opt %t.mlirbc 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: op 'my.op': {{.*}} -allow-unregistered-dialect

// RUN: not tosa-opt %s --allow-unregistered-dialect --emit-bytecode --emit-bytecode-version=4 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: 'my.op' op has properties, which bytecode holds from version 5 on

// A tool that knows the op stores its properties without their names, but only from version 5 on.
// RUN: not tosa-opt %S/Inputs/foreign.mlir-opt-22.v6.mlirbc --allow-unregistered-dialect 2>&1 | FileCheck %s --check-prefix=SLOTS
// SLOTS: the properties of 'index.constant' are in that op's own encoding
// RUN: tosa-opt %S/Inputs/foreign.mlir-opt-22.v4.mlirbc --allow-unregistered-dialect | FileCheck %s --check-prefix=NAMED
// NAMED: "index.constant"() {value = 3 : index}

%0 = "my.op"() <{size = 2}> {data = #my.box<dense_resource<blob> : tensor<1xi8>>} : () -> !my.handle
%1 = "index.constant"() <{value = 3 : index}> {my.tag} : () -> index
{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}
