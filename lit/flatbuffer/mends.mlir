// One run names a flag for each obstacle, and those flags mend them.
// RUN: not tosa-opt %s --emit-flatbuffer 2>&1 | FileCheck %s
// RUN: tosa-opt %s --tosa-arith-const-to-tosa-const --infer-shapes --tosa-narrow-f64-to-f32='aggressive-rewrite convert-function-boundaries' --tosa-attach-target=specification_version=1.1.draft --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=MENDED

// MENDED: func.func @main(%arg0: tensor<2xf32>
module attributes {tosa.fbs_version = "1.0.0"} {
  // CHECK: error: 'func.func' op cannot be written as a flatbuffer: the format has no type f64
  // CHECK: --tosa-narrow-f64-to-f32='aggressive-rewrite convert-function-boundaries'
  func.func @main(%x: tensor<2xf64>, %y: tensor<2xf32>) -> (tensor<2xf64>, tensor<?xf32>, tensor<i32>) {
    %0 = tosa.add %x, %x : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
    // CHECK: error: 'arith.constant' op cannot be written
    // CHECK: --tosa-arith-const-to-tosa-const
    %1 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
    // CHECK: error: 'tosa.add' op cannot be written as a flatbuffer: tensor<*xf32> has no rank
    // CHECK: --infer-shapes
    %2 = tosa.add %y, %1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
    // CHECK: error: 'tensor.cast' op cannot be written
    // CHECK: --infer-shapes
    %3 = tensor.cast %2 : tensor<*xf32> to tensor<?xf32>
    // CHECK: error: 'tosa.argmin' op cannot be written as a flatbuffer: it needs TOSA 1.1
    // CHECK: --tosa-attach-target=specification_version=1.1.draft
    %4 = tosa.argmin %y {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i32>
    return %0, %3, %4 : tensor<2xf64>, tensor<?xf32>, tensor<i32>
  }
}
