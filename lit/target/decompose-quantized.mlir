// A quantized tensor is padded with its zero point, as a value of its own type.
// RUN: tosa-opt %s --tosa-optional-decompositions | FileCheck %s

!x = !quant.uniform<i8:f32, 0.5:-4>
!w = !quant.uniform<i8:f32, 0.25:2>

// CHECK-DAG: %[[W_ZP:.*]] = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1x!quant.uniform<i8:f32, 2.500000e-01:2>>
// CHECK-DAG: %[[X_ZP:.*]] = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1x!quant.uniform<i8:f32, 5.000000e-01:-4>>
// CHECK: tosa.pad %arg1, %{{.*}}, %[[W_ZP]]
// CHECK: tosa.pad %arg0, %{{.*}}, %[[X_ZP]]
// CHECK: tosa.conv2d
func.func @main(%x: tensor<1x2x2x1x!x>, %w: tensor<1x3x3x1x!w>, %b: tensor<1xi32>) -> tensor<1x5x5x1xi32> {
  %xz = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wz = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.transpose_conv2d %x, %w, %b, %xz, %wz {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x2x2x1x!x>, tensor<1x3x3x1x!w>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x5x5x1xi32>
  return %0 : tensor<1x5x5x1xi32>
}
