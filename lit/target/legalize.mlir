// The exact mends. Each function keeps its values, and ends up valid for the default target.
// RUN: tosa-opt %s --legalize --check-values | FileCheck %s
// RUN: tosa-opt %s --legalize | tosa-opt --tosa-validate=strict-op-spec-alignment -o /dev/null

// Nothing is folded or hoisted on the way.
// CHECK-LABEL: @nothing_to_mend(
// CHECK-NEXT: tosa.abs
// CHECK-NEXT: tosa.abs
// CHECK-NEXT: return
func.func @nothing_to_mend(%x: tensor<4xf32>) -> (tensor<4xf32>) {
  %0 = "tosa.abs"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tosa.abs"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// CHECK-LABEL: @casts(
// CHECK: tosa.equal
// CHECK-NEXT: tosa.logical_not
// CHECK-NEXT: (tensor<64xi1>) -> tensor<64xi8>
// CHECK: tosa.bitwise_and
func.func @casts(%x: tensor<64xf32>, %b: tensor<64xi1>, %n: tensor<64xi8>) -> (tensor<64xi1>, tensor<64xf32>, tensor<64xf32>) {
  %0 = "tosa.cast"(%x) : (tensor<64xf32>) -> tensor<64xi1>
  %1 = "tosa.cast"(%b) : (tensor<64xi1>) -> tensor<64xf32>
  %2 = "tosa.cast"(%n) {input_unsigned = true} : (tensor<64xi8>) -> tensor<64xf32>
  return %0, %1, %2 : tensor<64xi1>, tensor<64xf32>, tensor<64xf32>
}

// CHECK-LABEL: @narrow_integers(
// CHECK: tosa.maximum {{.*}} -> tensor<8x8xi32>
// CHECK: tosa.greater {{.*}}(tensor<8x8xi32>, tensor<1x1xi32>)
// CHECK: tosa.concat {{.*}} -> tensor<16x8xi32>
// CHECK: tosa.argmax {{.*}}(tensor<8x8xf32>)
// CHECK: tosa.maximum %arg2
// CHECK-NOT: tosa.clamp
func.func @narrow_integers(%a: tensor<8x8xi8>, %h: tensor<8x8xi16>, %w: tensor<8x8xi32>) -> (tensor<8x8xi8>, tensor<8x8xi1>, tensor<16x8xi16>, tensor<8xi32>, tensor<8x8xi32>) {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
  %1 = "tosa.maximum"(%a, %0) : (tensor<8x8xi8>, tensor<1x1xi8>) -> tensor<8x8xi8>
  %2 = "tosa.const"() <{values = dense<-9> : tensor<1x1xi16>}> : () -> tensor<1x1xi16>
  %3 = "tosa.greater"(%h, %2) : (tensor<8x8xi16>, tensor<1x1xi16>) -> tensor<8x8xi1>
  %4 = "tosa.concat"(%h, %h) {axis = 0 : i32} : (tensor<8x8xi16>, tensor<8x8xi16>) -> tensor<16x8xi16>
  %5 = "tosa.argmax"(%h) {axis = 1 : i32} : (tensor<8x8xi16>) -> tensor<8xi32>
  %6 = "tosa.clamp"(%w) {min_val = -3 : i32, max_val = 20 : i32} : (tensor<8x8xi32>) -> tensor<8x8xi32>
  return %1, %3, %4, %5, %6 : tensor<8x8xi8>, tensor<8x8xi1>, tensor<16x8xi16>, tensor<8xi32>, tensor<8x8xi32>
}

// CHECK-LABEL: @products(
// CHECK: tosa.matmul {{.*}} -> tensor<10x3x6xf32>
// CHECK: tosa.matmul {{.*}} -> tensor<3x3x2xf32>
func.func @products(%a: tensor<2x1x3x4xf32>, %b: tensor<5x6x4xf32>, %c: tensor<1x4x2xf32>, %d: tensor<3x3x4xf32>) -> (tensor<2x5x3x6xf32>, tensor<3x3x2xf32>) {
  %0 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = "tosa.matmul_t"(%a, %b, %0, %0) : (tensor<2x1x3x4xf32>, tensor<5x6x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x3x6xf32>
  %2 = "tosa.matmul"(%d, %c, %0, %0) : (tensor<3x3x4xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x3x2xf32>
  return %1, %2 : tensor<2x5x3x6xf32>, tensor<3x3x2xf32>
}

// CHECK-LABEL: @newer_ops(
// CHECK: tosa.max_pool2d %arg0
// CHECK: tosa.negate
// CHECK-NEXT: tosa.argmax
// CHECK: tosa.bitwise_not
// CHECK-NEXT: tosa.argmax
// CHECK: tosa.gather
func.func @newer_ops(%x: tensor<1x8x8x2xf32>, %n: tensor<4x9xi8>, %v: tensor<1x6x2xf32>) -> (tensor<1x4x4x2xf32>, tensor<1x8x2xi32>, tensor<4xi32>, tensor<1x6x2xf32>) {
  %0 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape {values = dense<[0, 0, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %3 = "tosa.max_pool2d_adaptive"(%x, %0, %1, %2) : (tensor<1x8x8x2xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x4x4x2xf32>
  %4 = "tosa.argmin"(%x) {axis = 1 : i32} : (tensor<1x8x8x2xf32>) -> tensor<1x8x2xi32>
  %5 = "tosa.argmin"(%n) {axis = 1 : i32} : (tensor<4x9xi8>) -> tensor<4xi32>
  %6 = "tosa.const"() <{values = dense<[[3, 0]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %7 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %8 = "tosa.row_gather"(%v, %6, %7) : (tensor<1x6x2xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x6x2xf32>
  return %3, %4, %5, %8 : tensor<1x4x4x2xf32>, tensor<1x8x2xi32>, tensor<4xi32>, tensor<1x6x2xf32>
}

// CHECK-LABEL: @long_list(
// CHECK: tosa.concat {{.*}} -> tensor<96xf32>
// CHECK: tosa.concat {{.*}} -> tensor<99xf32>
func.func @long_list(%x: tensor<1xf32>, %y: tensor<2xf32>) -> (tensor<99xf32>) {
  %0 = "tosa.concat"(%x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y, %x, %y) {axis = 0 : i32} : (tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<2xf32>) -> tensor<99xf32>
  return %0 : tensor<99xf32>
}

// No tensor of rank 7 is left.
// CHECK-LABEL: @high_rank(
// CHECK-NOT: tensor<{{[0-9]+x[0-9]+x[0-9]+x[0-9]+x[0-9]+x[0-9]+x[0-9]+x}}
// CHECK: return
func.func @high_rank(%x: tensor<6x48xf32>, %y: tensor<6xf32>) -> (tensor<768xf32>, tensor<2x4x2x3x2x2xi32>) {
  %0 = tosa.const_shape {values = dense<[2, 3, 2, 2, 3, 2, 2]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %1 = "tosa.reshape"(%x, %0) : (tensor<6x48xf32>, !tosa.shape<7>) -> tensor<2x3x2x2x3x2x2xf32>
  %2 = tosa.const_shape {values = dense<[1, 3, 2, 1, 1, 1, 1]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %3 = "tosa.reshape"(%y, %2) : (tensor<6xf32>, !tosa.shape<7>) -> tensor<1x3x2x1x1x1x1xf32>
  %4 = "tosa.sub"(%1, %3) : (tensor<2x3x2x2x3x2x2xf32>, tensor<1x3x2x1x1x1x1xf32>) -> tensor<2x3x2x2x3x2x2xf32>
  %5 = "tosa.const"() <{values = dense<[[[[[[[1.0, 2.0]]]]]]]> : tensor<1x1x1x1x1x1x2xf32>}> : () -> tensor<1x1x1x1x1x1x2xf32>
  %6 = "tosa.add"(%4, %5) : (tensor<2x3x2x2x3x2x2xf32>, tensor<1x1x1x1x1x1x2xf32>) -> tensor<2x3x2x2x3x2x2xf32>
  %7 = "tosa.transpose"(%6) {perms = array<i32: 6, 5, 4, 3, 2, 1, 0>} : (tensor<2x3x2x2x3x2x2xf32>) -> tensor<2x2x3x2x2x3x2xf32>
  %8 = "tosa.transpose"(%7) {perms = array<i32: 4, 5, 6, 0, 1, 2, 3>} : (tensor<2x2x3x2x2x3x2xf32>) -> tensor<2x3x2x2x2x3x2xf32>
  %9 = tosa.const_shape {values = dense<[0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]> : tensor<14xindex>} : () -> !tosa.shape<14>
  %10 = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %11 = "tosa.pad"(%8, %9, %10) : (tensor<2x3x2x2x2x3x2xf32>, !tosa.shape<14>, tensor<1xf32>) -> tensor<2x6x2x2x2x3x2xf32>
  %12 = tosa.const_shape {values = dense<[0, 1, 0, 0, 0, 1, 0]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %13 = tosa.const_shape {values = dense<[2, 4, 2, 2, 2, 2, 2]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %14 = "tosa.slice"(%11, %12, %13) : (tensor<2x6x2x2x2x3x2xf32>, !tosa.shape<7>, !tosa.shape<7>) -> tensor<2x4x2x2x2x2x2xf32>
  %15 = "tosa.reverse"(%14) {axis = 3 : i32} : (tensor<2x4x2x2x2x2x2xf32>) -> tensor<2x4x2x2x2x2x2xf32>
  %16 = "tosa.reduce_max"(%15) {axis = 4 : i32} : (tensor<2x4x2x2x2x2x2xf32>) -> tensor<2x4x2x2x1x2x2xf32>
  %17 = tosa.const_shape {values = dense<[1, 1, 1, 1, 3, 1, 1]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %18 = "tosa.tile"(%16, %17) : (tensor<2x4x2x2x1x2x2xf32>, !tosa.shape<7>) -> tensor<2x4x2x2x3x2x2xf32>
  %19 = "tosa.concat"(%18, %18) {axis = 2 : i32} : (tensor<2x4x2x2x3x2x2xf32>, tensor<2x4x2x2x3x2x2xf32>) -> tensor<2x4x4x2x3x2x2xf32>
  %20 = tosa.const_shape {values = dense<[768]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %21 = "tosa.reshape"(%19, %20) : (tensor<2x4x4x2x3x2x2xf32>, !tosa.shape<1>) -> tensor<768xf32>
  %22 = "tosa.argmax"(%19) {axis = 2 : i32} : (tensor<2x4x4x2x3x2x2xf32>) -> tensor<2x4x2x3x2x2xi32>
  return %21, %22 : tensor<768xf32>, tensor<2x4x2x3x2x2xi32>
}

// CHECK-LABEL: @computed_parameter(
// CHECK-NOT: tosa.tile
// CHECK: tosa.table
func.func @computed_parameter(%x: tensor<4xi8>) -> (tensor<4xi8>) {
  %0 = "tosa.const"() <{values = dense<[1, -2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %1 = tosa.const_shape {values = dense<[64]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = "tosa.tile"(%0, %1) : (tensor<4xi8>, !tosa.shape<1>) -> tensor<256xi8>
  %3 = "tosa.table"(%x, %2) : (tensor<4xi8>, tensor<256xi8>) -> tensor<4xi8>
  return %3 : tensor<4xi8>
}

// CHECK-LABEL: @inner_unsigned(
// CHECK-NOT: ui8
// CHECK: return
func.func @inner_unsigned(%x: tensor<64xi32>) -> (tensor<64xi1>) {
  %0 = "tosa.cast"(%x) : (tensor<64xi32>) -> tensor<64xui8>
  %1 = "tosa.const"() <{values = dense<100> : tensor<1xui8>}> : () -> tensor<1xui8>
  %2 = "tosa.greater"(%0, %1) : (tensor<64xui8>, tensor<1xui8>) -> tensor<64xi1>
  return %2 : tensor<64xi1>
}

// CHECK-LABEL: @inner_i64(
// CHECK-NEXT: tosa.reverse %arg0
// CHECK-NEXT: return
func.func @inner_i64(%x: tensor<4xi32>) -> (tensor<4xi32>) {
  %0 = "tosa.cast"(%x) : (tensor<4xi32>) -> tensor<4xi64>
  %1 = "tosa.reverse"(%0) {axis = 0 : i32} : (tensor<4xi64>) -> tensor<4xi64>
  %2 = "tosa.cast"(%1) : (tensor<4xi64>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}

// CHECK-LABEL: @constant_i64(
// CHECK-NEXT: dense<[2, 6]> : tensor<2xi32>
// CHECK-NEXT: return
func.func @constant_i64() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<[1, 4294967299]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %1 = "tosa.add"(%0, %0) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  %2 = "tosa.cast"(%1) : (tensor<2xi64>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @exported(
// CHECK-NOT: arith.constant
// CHECK-NOT: call
// CHECK: tosa.reshape
// CHECK: tosa.add {{.*}} -> tensor<2x3xf32>
// CHECK-NOT: @layer
func.func @exported(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %unused = arith.constant 1 : index
  %bias = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = call @layer(%x, %bias) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<?x3xf32>
  %1 = tensor.cast %0 : tensor<?x3xf32> to tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

func.func private @layer(%x: tensor<2x3xf32>, %bias: tensor<3xf32>) -> tensor<?x3xf32> {
  %0 = "tosa.add"(%x, %bias) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}
