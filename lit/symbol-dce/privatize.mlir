// RUN: tosa-opt %s --symbol-privatize=exclude=main,absent | FileCheck %s
// RUN: tosa-opt %s --symbol-privatize=exclude=main --symbol-dce | FileCheck %s --check-prefix=DCE

// CHECK: func.func @main()
// CHECK: func.func private @used()
// CHECK: func.func private @unused()
// CHECK: module @inner attributes {sym_visibility = "private"}
// CHECK-NEXT: func.func @nested()
// DCE: func.func private @used()
// DCE-NOT: @
func.func @main() {
  call @used() : () -> ()
  return
}
func.func @used() {
  return
}
func.func @unused() {
  return
}
module @inner {
  func.func @nested() {
    return
  }
}
