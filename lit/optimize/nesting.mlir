// RUN: tosa-opt %s --tosa-validate -O --tosa-validate | FileCheck %s --check-prefix=KEPT
// RUN: tosa-opt %s --tosa-attach-target=level=none -O --tosa-validate | FileCheck %s
// RUN: tosa-opt %s --tosa-attach-target=level=none -O --tosa-validate | not grep -F -e call

// Three branches within three more would be too deep for level 8K.
// KEPT: call @inner
// CHECK: func.func @main
!flag = tensor<i1>
!data = tensor<2xf32>
func.func private @inner(%c: !flag, %x: !data) -> !data {
  %r0 = "tosa.cond_if"(%c, %c, %x) ({
  ^bb0(%c0: !flag, %x0: !data):
    %r1 = "tosa.cond_if"(%c0, %c0, %x0) ({
    ^bb0(%c1: !flag, %x1: !data):
      %r2 = "tosa.cond_if"(%c1, %c1, %x1) ({
      ^bb0(%c2: !flag, %x2: !data):
        %r3 = tosa.exp %x2 : (!data) -> !data
        tosa.yield %r3 : !data
      }, {
      ^bb0(%c2: !flag, %x2: !data):
        tosa.yield %x2 : !data
      }) : (!flag, !flag, !data) -> !data
      tosa.yield %r2 : !data
    }, {
    ^bb0(%c1: !flag, %x1: !data):
      tosa.yield %x1 : !data
    }) : (!flag, !flag, !data) -> !data
    tosa.yield %r1 : !data
  }, {
  ^bb0(%c0: !flag, %x0: !data):
    tosa.yield %x0 : !data
  }) : (!flag, !flag, !data) -> !data
  return %r0 : !data
}
func.func @main(%c: !flag, %x: !data) -> !data {
  %r0 = "tosa.cond_if"(%c, %c, %x) ({
  ^bb0(%c0: !flag, %x0: !data):
    %r1 = "tosa.cond_if"(%c0, %c0, %x0) ({
    ^bb0(%c1: !flag, %x1: !data):
      %r2 = "tosa.cond_if"(%c1, %c1, %x1) ({
      ^bb0(%c2: !flag, %x2: !data):
        %r3 = func.call @inner(%c2, %x2) : (!flag, !data) -> !data
        tosa.yield %r3 : !data
      }, {
      ^bb0(%c2: !flag, %x2: !data):
        tosa.yield %x2 : !data
      }) : (!flag, !flag, !data) -> !data
      tosa.yield %r2 : !data
    }, {
    ^bb0(%c1: !flag, %x1: !data):
      tosa.yield %x1 : !data
    }) : (!flag, !flag, !data) -> !data
    tosa.yield %r1 : !data
  }, {
  ^bb0(%c0: !flag, %x0: !data):
    tosa.yield %x0 : !data
  }) : (!flag, !flag, !data) -> !data
  return %r0 : !data
}
