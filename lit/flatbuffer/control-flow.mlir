// Regions and variables are written and read back. Outer values become arguments, and calls go.
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt | FileCheck %s

// CHECK: tosa.variable @total = dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: tosa.variable @unset : tensor<?xf32>
// CHECK-NEXT: func.func @main(
// CHECK-NEXT: %0 = tosa.cond_if %arg0 (%[[X:.*]] = %arg1) :
// CHECK: %[[OLD:.*]] = tosa.variable_read @total
// CHECK-NEXT: %[[NEW:.*]] = tosa.add %[[OLD]], %[[X]]
// CHECK-NEXT: tosa.variable_write @total, %[[NEW]]
// CHECK-NEXT: tosa.yield %[[NEW]]
// CHECK: tosa.yield %[[X]]
// CHECK: %1:3 = tosa.while_loop (%arg2 = %arg0, %arg3 = %0, %arg4 = %arg1)
// CHECK: tosa.const {{.*}}dense<[3, 4]>
// CHECK: tosa.sub %arg3, %arg4
// CHECK: return %1#1
// CHECK-NOT: func.func
tosa.variable @total = dense<[1, 2]> : tensor<2xi32>
tosa.variable @unset : tensor<?xf32>

func.func private @accumulate(%x: tensor<2xi32>) -> tensor<2xi32> attributes {no_inline} {
  %old = tosa.variable_read @total : tensor<2xi32>
  %new = tosa.add %old, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  tosa.variable_write @total, %new : tensor<2xi32>
  return %new : tensor<2xi32>
}

func.func @forward(%c: tensor<i1>, %x: tensor<2xi32>) -> tensor<2xi32> {
  %step = "tosa.const"() <{values = dense<[3, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xi32> {
    %sum = func.call @accumulate(%x) : (tensor<2xi32>) -> tensor<2xi32>
    tosa.yield %sum : tensor<2xi32>
  } else {
    tosa.yield %x : tensor<2xi32>
  }
  %1:2 = tosa.while_loop (%go = %c, %y = %0) : (tensor<i1>, tensor<2xi32>) -> (tensor<i1>, tensor<2xi32>) {
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%go: tensor<i1>, %y: tensor<2xi32>):
    %stop = tosa.logical_not %go : (tensor<i1>) -> tensor<i1>
    %less = tosa.sub %y, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %next = tosa.add %less, %step : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    tosa.yield %stop, %next : tensor<i1>, tensor<2xi32>
  }
  return %1#1 : tensor<2xi32>
}
