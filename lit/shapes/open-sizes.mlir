// RUN: tosa-opt %s --input-shape=arg0:2x3x4 --infer-shapes --tosa-attach-target=profiles=pro_fp --tosa-validate=strict-op-spec-alignment | FileCheck %s
// RUN: tosa-opt %s --input-shape=arg0:2x3x4 --infer-shapes --tosa-attach-target=profiles=pro_fp --tosa-validate=strict-op-spec-alignment | not grep -F -e -1
// RUN: tosa-opt %s --input-shape=arg0:2x3x4 -O | FileCheck %s
// RUN: tosa-opt %s --input-shape=arg0:2x3x4 -O | not grep -F -e -1
// RUN: tosa-opt %s --input-shape=arg0:2x3x4 --tosa-infer-shapes | FileCheck %s --check-prefix=LLVM

// One constant stands for two sizes.
// CHECK-LABEL: @reshapes(
// CHECK-DAG: dense<[6, 4]>
// CHECK-DAG: dense<[12, 4]>
// LLVM: dense<[-1, 4]>
func.func @reshapes(%x: tensor<?x3x4xf32>) -> (tensor<?x4xf32>, tensor<?x4xf32>) {
  %s = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %twice = tosa.concat %x, %x {axis = 0 : i32} : (tensor<?x3x4xf32>, tensor<?x3x4xf32>) -> tensor<?x3x4xf32>
  %a = tosa.reshape %x, %s : (tensor<?x3x4xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  %b = tosa.reshape %twice, %s : (tensor<?x3x4xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return %a, %b : tensor<?x4xf32>, tensor<?x4xf32>
}

// CHECK-LABEL: @slice(
// CHECK: dense<[2, 2, 3]>
func.func @slice(%x: tensor<?x3x4xf32>) -> tensor<?x2x?xf32> {
  %start = tosa.const_shape {values = dense<[0, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %size = tosa.const_shape {values = dense<[-1, 2, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.slice %x, %start, %size : (tensor<?x3x4xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<?x2x?xf32>
  return %r : tensor<?x2x?xf32>
}

// CHECK-LABEL: @tile(
// CHECK: dense<[4, 1, 1]>
func.func @tile(%x: tensor<?x3x4xf32>) -> tensor<8x3x4xf32> {
  %times = tosa.const_shape {values = dense<[-1, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %r = tosa.tile %x, %times : (tensor<?x3x4xf32>, !tosa.shape<3>) -> tensor<8x3x4xf32>
  return %r : tensor<8x3x4xf32>
}
