// The output defines whatever an unknown dialect's type or attribute names.
// RUN: tosa-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics -O --mlir-print-debuginfo > %t
// RUN: FileCheck %s < %t
// RUN: tosa-opt %t --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | FileCheck %s --check-prefix=AGAIN
// RUN: tosa-opt %t --allow-unregistered-dialect --split-input-file --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL

// CHECK-DAG: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-DAG: [[HERE:#loc[0-9]*]] = loc("here")
// CHECK: func.func @aliases(%arg0: tensor<2x!my.pair<i8, #map>>
// CHECK-SAME: my.a = #my.list<[#my.box<i8>, "#step"], #other, [[HERE]], loc(callsite([[HERE]] at [[HERE]]))>
// LOCAL: #other, loc("here"), loc(callsite("here" at "here"))>
!byte = i8
#step = affine_map<(d0) -> (d0 + 1)>
#box = #my<box<!byte>>
#here = loc("here")
func.func @aliases(%x: tensor<2x!my.pair<!byte, #step>>) attributes {my.a = #my.list<[#box, "#step"], #other, #here, loc(callsite(#here at #here))>} {
  return
}

// -----

// CHECK: func.func private @helper(
// CHECK-NOT: @unused
// CHECK-DAG: in_alias: "0x0100000001"
// CHECK-DAG: in_type: "0x0100000002"
// CHECK-DAG: "in property": "0x0100000003"
// CHECK-DAG: in_location: "0x0100000004"
// CHECK-NOT: unnamed
// AGAIN-DAG: in_alias: "0x0100000001"
// AGAIN-DAG: in_type: "0x0100000002"
#data = dense_resource<in_alias> : tensor<1xi8>
func.func private @helper() { return }
func.func private @unused() { return }
func.func @blobs(%x: !my.table<dense_resource<in_type> : tensor<1xi8>>) attributes {my.a = #my.box<#data, @helper>} {
  "my.op"() <{p = #my.box<dense_resource<"in property"> : tensor<1xi8>>}> : () -> () loc(fused<#my.box<dense_resource<in_location> : tensor<1xi8>>>["a"])
  return
}
{-# dialect_resources: {builtin: {in_alias: "0x0100000001", in_type: "0x0100000002", "in property": "0x0100000003", in_location: "0x0100000004", unnamed: "0x0100000005"}} #-}

// -----

// A name that is no alias does not become one.
// CHECK: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK: my.a = #my.list<#loc, i8, #map, #loc2>, my.b = #map1}
// CHECK: } loc(#loc1)
// CHECK-NEXT: #loc1 = loc("module")
// CHECK-NEXT: #loc3 = loc("op")
// AGAIN: my.a = #my.list<#loc, i8, #map, #loc2>, my.b = #map1}
!byte = i8
module attributes {my.a = #my<list<#loc, !byte, #map, #loc2>>, my.b = affine_map<(d0) -> (d0 + 1)>} {
  "my.op"() : () -> () loc("op")
} loc("module")

// -----

// expected-error@+1 {{alias '#late' is used before its definition}}
module attributes {my.a = #my.box<#late>} {}
#late = 1 : i32
