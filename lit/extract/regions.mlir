// RUN: tosa-opt %s --extract='inputs=%%0,%%arg1 outputs=%%2' | FileCheck %s --check-prefix=BRANCH
// RUN: tosa-opt %s --extract='inputs=%%0,%%arg1 outputs=%%2' | not grep -F -e tosa.variable
// RUN: tosa-opt %s --extract=outputs=%%3 | FileCheck %s --check-prefix=STATE
// RUN: tosa-opt %s --extract=outputs=%%3 | not grep -F -e cond_if
// RUN: tosa-opt %s --extract=outputs=split | FileCheck %s --check-prefix=LAYER
// RUN: not tosa-opt %s --extract=outputs=inner 2>&1 | FileCheck %s --check-prefix=INSIDE
// INSIDE: error: cannot cut at 'inner', which is inside a branch or a loop

!t = tensor<2xf32>

tosa.variable @state : !t

// What a region captures counts as used.
// BRANCH: @main(%arg0: tensor<2xf32>, %arg1: tensor<i1>)
// BRANCH-NEXT: tosa.sin %arg0
// BRANCH-NEXT: tosa.cond_if %arg1

// A read needs the writes before it.
// STATE: tosa.variable @state
// STATE: @main(%arg0: tensor<2xf32>)
// STATE-NEXT: %0 = tosa.exp
// STATE-NEXT: tosa.variable_write @state, %0
// STATE-NEXT: %1 = tosa.variable_read
// STATE-NEXT: return %1

// A layer stands for each value that leaves it.
// LAYER: return %0, %1
func.func @main(%x: !t, %c: tensor<i1>) -> !t {
  %0 = tosa.exp %x : (!t) -> !t loc("split")
  tosa.variable_write @state, %0 : !t
  %1 = tosa.sin %0 : (!t) -> !t loc("split")
  %2 = tosa.cond_if %c : tensor<i1> -> !t {
    %inner = tosa.cos %1 : (!t) -> !t loc("inner")
    tosa.yield %inner : !t
  } else {
    tosa.yield %0 : !t
  }
  %3 = tosa.variable_read @state : !t
  tosa.variable_write @state, %2 : !t
  return %3 : !t
}
