// `-O` comes to rest within its rounds, and so gives no warning.
// RUN: tosa-opt %s -O --verify-diagnostics | FileCheck %s

// A tile for each user would be merged again.
// CHECK-LABEL: @shared_tile(
// CHECK: tosa.tile
// CHECK-NOT: tosa.tile
func.func @shared_tile(%arg0: tensor<1x5x7x1xi8>) -> (tensor<14x5xi8>, tensor<35x2x1xi8>, tensor<5x14xi8>) {
  %0 = tosa.const_shape  {values = dense<[7, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<1x5x7x1xi8>, !tosa.shape<2>) -> tensor<7x5xi8>
  %2 = tosa.transpose %1 {perms = array<i32: 0, 1>} : (tensor<7x5xi8>) -> tensor<7x5xi8>
  %3 = tosa.const_shape  {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.tile %2, %3 : (tensor<7x5xi8>, !tosa.shape<2>) -> tensor<14x5xi8>
  %5 = tosa.const_shape  {values = dense<[35, 2, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %6 = tosa.reshape %4, %5 : (tensor<14x5xi8>, !tosa.shape<3>) -> tensor<35x2x1xi8>
  %7 = tosa.transpose %4 {perms = array<i32: 1, 0>} : (tensor<14x5xi8>) -> tensor<5x14xi8>
  return %4, %6, %7 : tensor<14x5xi8>, tensor<35x2x1xi8>, tensor<5x14xi8>
}

// CHECK-LABEL: @many_maps(
// CHECK: tosa.slice %arg0
func.func @many_maps(%arg0: tensor<64x64xi32>) -> tensor<8x64xi32> {
  %0 = tosa.bitwise_not %arg0 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %1 = tosa.clz %0 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %2 = tosa.bitwise_not %1 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %3 = tosa.clz %2 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %4 = tosa.bitwise_not %3 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %5 = tosa.clz %4 : (tensor<64x64xi32>) -> tensor<64x64xi32>
  %6 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %7 = tosa.const_shape  {values = dense<[8, 64]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %8 = tosa.slice %5, %6, %7 : (tensor<64x64xi32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<8x64xi32>
  return %8 : tensor<8x64xi32>
}

// Nor does each user get its own transpose, in another rank.
// CHECK-LABEL: @shared_transpose(
// CHECK: tosa.transpose
// CHECK-NOT: tosa.transpose
func.func @shared_transpose(%arg0: tensor<1x4x3x12xi8>) -> (tensor<576xi8>, tensor<12x3x8x2xi8>) {
  %rows = tosa.const_shape {values = dense<[36, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %multiples = tosa.const_shape {values = dense<[1, 2, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %flat = tosa.const_shape {values = dense<576> : tensor<1xindex>} : () -> !tosa.shape<1>
  %split = tosa.const_shape {values = dense<[12, 3, 8, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.transpose %arg0 {perms = array<i32: 0, 3, 2, 1>} : (tensor<1x4x3x12xi8>) -> tensor<1x12x3x4xi8>
  %1 = tosa.reshape %0, %rows : (tensor<1x12x3x4xi8>, !tosa.shape<3>) -> tensor<36x4x1xi8>
  %2 = tosa.tile %1, %multiples : (tensor<36x4x1xi8>, !tosa.shape<3>) -> tensor<36x8x2xi8>
  %3 = tosa.reshape %2, %flat : (tensor<36x8x2xi8>, !tosa.shape<1>) -> tensor<576xi8>
  %4 = tosa.reshape %2, %split : (tensor<36x8x2xi8>, !tosa.shape<4>) -> tensor<12x3x8x2xi8>
  return %3, %4 : tensor<576xi8>, tensor<12x3x8x2xi8>
}
