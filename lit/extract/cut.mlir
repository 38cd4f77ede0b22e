// RUN: tosa-opt %s --extract='inputs=%%1 outputs=%%3' | FileCheck %s --check-prefix=MIDDLE
// RUN: tosa-opt %s --extract='inputs=%%1 outputs=%%3' | not grep -F -e first_weights -e @other
// RUN: tosa-opt %s --extract='inputs=1 outputs=3' | FileCheck %s --check-prefix=MIDDLE
// RUN: tosa-opt %s --extract='inputs=stem/add outputs="block/relu;block/add"' | FileCheck %s --check-prefix=MIDDLE
// RUN: tosa-opt %s --extract='inputs=stem/add outputs=block/add' | FileCheck %s --check-prefix=MIDDLE
// RUN: tosa-opt %s --extract=outputs=stem/add | FileCheck %s --check-prefix=HEAD
// RUN: tosa-opt %s --extract=outputs=stem/add | not grep -F -e second_weights -e @helper
// RUN: tosa-opt %s --extract='inputs=mask,%%4' | FileCheck %s --check-prefix=TAIL
// RUN: tosa-opt %s --extract='inputs=mask,%%4' | not grep -F -e dialect_resources
// RUN: tosa-opt %s --extract='function=other outputs=arg0' | FileCheck %s --check-prefix=OTHER
// RUN: tosa-opt %s --extract='function=other outputs=arg0' | not grep -F -e @main

// RUN: not tosa-opt %s --extract='inputs=%%3 outputs=%%4' 2>&1 | FileCheck %s --check-prefix=BYPASS
// BYPASS: error: the outputs also depend on %1, which the inputs do not cover
// BYPASS: inputs=%3,%1
// RUN: not tosa-opt %s --extract=outputs=%%99 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: there is no value or layer '%99'
// RUN: not tosa-opt %s --extract=outputs=block/add2 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: error: 'block/add2' is a part of several layers' names

!t = tensor<2xf32>

// MIDDLE: func.func @main(%arg0: tensor<2xf32>) -> tensor<2xf32> attributes {tf.entry_function = {inputs = "value_1", outputs = "value_3"}}
// MIDDLE-NEXT: %0 = "tosa.const"() <{values = dense_resource<second_weights>
// MIDDLE-NEXT: %1 = tosa.add %arg0, %0
// MIDDLE-NEXT: return %1

// HEAD: func.func @main(%arg0: tensor<2xf32> {my.unit = "m"}) -> tensor<2xf32> attributes {tf.entry_function = {inputs = "image", outputs = "value_1"}}
// HEAD: first_weights: "0x

// TAIL: func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> attributes {tf.entry_function = {inputs = "mask,value_4", outputs = "scores"}}
// TAIL-NEXT: call @helper(%arg1)
// TAIL-NEXT: tosa.sub %0, %arg0
// TAIL: func.func private @helper
func.func @main(%x: !t {my.unit = "m"}, %mask: !t) -> !t attributes {tf.entry_function = {inputs = "image,mask", outputs = "scores"}} {
  %w = "tosa.const"() <{values = dense_resource<first_weights> : !t}> : () -> !t loc("stem/add")
  %stem = tosa.add %x, %w : (!t, !t) -> !t loc("stem/add")
  %v = "tosa.const"() <{values = dense_resource<second_weights> : !t}> : () -> !t
  %block = tosa.add %stem, %v : (!t, !t) -> !t loc("block/relu;block/add")
  %residual = tosa.add %block, %stem : (!t, !t) -> !t loc("residual;block/add2")
  %head = func.call @helper(%residual) : (!t) -> !t loc("head;block/add2")
  %r = tosa.sub %head, %mask : (!t, !t) -> !t
  return %r : !t
}

func.func private @helper(%x: !t) -> !t {
  %0 = tosa.exp %x : (!t) -> !t
  return %0 : !t
}

// OTHER: func.func @other(%arg0: tensor<2xf32>) -> tensor<2xf32>
// OTHER-NEXT: return %arg0
func.func @other(%x: !t) {
  return
}

{-# dialect_resources: {builtin: {first_weights: "0x040000000000803F00000040", second_weights: "0x040000000000404000008040"}} #-}
