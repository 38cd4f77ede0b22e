// An old window that stops short is mended when its input's size becomes known.
// RUN: tosa-opt %s --input-shape=arg0:1x16x16x1 --infer-shapes | FileCheck %s
// RUN: tosa-opt %s --input-shape=arg0:1x16x16x1 --tosa-infer-shapes | FileCheck %s
// RUN: tosa-opt %s --input-shape=arg0:1x16x16x1 -O | FileCheck %s

// CHECK: tosa.conv2d {{.*}} pad = array<i64: 1, 0, 1, 0>{{.*}} -> tensor<1x8x8x1xf32>
// CHECK: tosa.slice {{.*}} -> tensor<1x7x7x1xf32>
// CHECK: tosa.avg_pool2d {{.*}} -> tensor<1x3x3x1xf32>
// CHECK: tosa.transpose_conv2d {{.*}} out_pad = array<i64: 0, 1, 0, 1>{{.*}} -> tensor<{{.}}x8x8x1xf32>
func.func @main(%x: tensor<?x?x?x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<?x?x?x1xf32> {
  %0 = tosa.conv2d %x, %w, %b {dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 2, 2>} : (tensor<?x?x?x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<?x?x?x1xf32>
  %1 = tosa.avg_pool2d %0 {acc_type = f32, kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x?x?x1xf32>) -> tensor<?x?x?x1xf32>
  %2 = tosa.transpose_conv2d %1, %w, %b {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: -1, 8, 8, 1>, stride = array<i64: 2, 2>} : (tensor<?x?x?x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<?x?x?x1xf32>
  return %2 : tensor<?x?x?x1xf32>
}
