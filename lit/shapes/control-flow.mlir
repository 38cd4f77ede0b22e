// Inference leaves branches and loops valid, whatever their shapes turn out to be.
// RUN: tosa-opt %s --input-shape=arg0:3 --infer-shapes -o %t
// RUN: FileCheck %s < %t
// RUN: tosa-opt %t --infer-shapes | diff %t -
// RUN: tosa-opt %s --input-shape=arg0:3 -O -o %t
// RUN: tosa-opt %t -O | diff %t -

!any = tensor<?xf32>
!flag = tensor<i1>

// CHECK-LABEL: @growing_loop(
// CHECK: %[[START:.*]] = tensor.cast %{{.*}} : tensor<3xf32> to tensor<?xf32>
// CHECK: tosa.while_loop (%{{.*}} = %[[START]],
// CHECK: tosa.yield %{{.*}} : tensor<6xf32>, tensor<i1>
func.func @growing_loop(%x: !any, %c: !flag) -> !any {
  %start = tosa.exp %x : (!any) -> !any
  %0:2 = tosa.while_loop (%a = %start, %go = %c) : (!any, !flag) -> (!any, !flag) {
    tosa.yield %go : !flag
  } do {
  ^bb0(%a: !any, %go: !flag):
    %twice = tosa.concat %x, %x {axis = 0 : i32} : (!any, !any) -> !any
    %stop = tosa.logical_not %go : (!flag) -> !flag
    tosa.yield %twice, %stop : !any, !flag
  }
  return %0#0 : !any
}

// CHECK-LABEL: @loop_declares_its_result(
// CHECK: tensor.cast %arg0 : tensor<3xf32> to tensor<?xf32>
func.func @loop_declares_its_result(%x: !any, %c: !flag, %y: tensor<7xf32>) -> tensor<7xf32> {
  %0:2 = tosa.while_loop (%a = %x, %go = %c) : (!any, !flag) -> (tensor<7xf32>, !flag) {
    tosa.yield %go : !flag
  } do {
  ^bb0(%a: !any, %go: !flag):
    %stop = tosa.logical_not %go : (!flag) -> !flag
    tosa.yield %y, %stop : tensor<7xf32>, !flag
  }
  return %0#0 : tensor<7xf32>
}

// Only the branch in which the slice does not fit keeps its types.
// CHECK-LABEL: @guarded_slice(
// CHECK: tosa.slice {{.*}} -> tensor<?xf32>
// CHECK: tosa.exp {{.*}} -> tensor<3xf32>
func.func @guarded_slice(%x: !any, %c: !flag) -> !any {
  %0 = tosa.cond_if %c (%a = %x) : !flag (!any) -> !any {
  ^bb0(%a: !any):
    %s = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %n = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
    %r = tosa.slice %a, %s, %n : (!any, !tosa.shape<1>, !tosa.shape<1>) -> !any
    tosa.yield %r : !any
  } else {
  ^bb0(%a: !any):
    %r = tosa.exp %a : (!any) -> !any
    tosa.yield %r : !any
  }
  return %0 : !any
}

// CHECK-LABEL: @guarded_capture(
// CHECK: %[[ANY:.*]] = tensor.cast %arg0
// CHECK: tosa.slice %[[ANY]]
func.func @guarded_capture(%x: !any, %c: !flag) -> !any {
  %0 = tosa.cond_if %c : !flag -> !any {
    %s = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %n = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
    %r = tosa.slice %x, %s, %n : (!any, !tosa.shape<1>, !tosa.shape<1>) -> !any
    tosa.yield %r : !any
  } else {
    tosa.yield %x : !any
  }
  return %0 : !any
}

// CHECK-LABEL: func.func private @first_five(%arg0: tensor<?xf32>) -> tensor<?xf32>
func.func private @first_five(%x: !any) -> !any {
  %s = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %n = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %x, %s, %n : (!any, !tosa.shape<1>, !tosa.shape<1>) -> !any
  return %r : !any
}

// CHECK-LABEL: @guarded_call(
func.func @guarded_call(%x: !any, %c: !flag) -> !any {
  %0 = tosa.cond_if %c (%a = %x) : !flag (!any) -> !any {
  ^bb0(%a: !any):
    %r = func.call @first_five(%a) : (!any) -> !any
    tosa.yield %r : !any
  } else {
  ^bb0(%a: !any):
    tosa.yield %a : !any
  }
  return %0 : !any
}

// CHECK-LABEL: @branch_declares_another_size(
// CHECK-SAME: -> tensor<3xf32>
func.func @branch_declares_another_size(%x: !any, %c: !flag) -> tensor<3xf32> {
  %0 = tosa.cond_if %c (%a = %x) : !flag (!any) -> tensor<3xf32> {
  ^bb0(%a: !any):
    tosa.yield %a : !any
  } else {
  ^bb0(%a: !any):
    %r = tosa.concat %a, %a {axis = 0 : i32} : (!any, !any) -> !any
    tosa.yield %r : !any
  }
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @body_that_may_not_run(
// CHECK: tosa.add {{.*}} -> tensor<?xf32>
func.func @body_that_may_not_run(%x: !any, %c: !flag, %y: tensor<2xf32>) -> !any {
  %0 = tosa.while_loop (%a = %x) : (!any) -> !any {
    tosa.yield %c : !flag
  } do {
  ^bb0(%a: !any):
    %sum = tosa.add %x, %y : (!any, tensor<2xf32>) -> !any
    tosa.yield %sum : !any
  }
  return %0 : !any
}
