// RUN: tosa-opt %s --tosa-narrow-f32-to-f16=aggressive-rewrite | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: tosa-opt %s --tosa-narrow-f32-to-f16='aggressive-rewrite convert-accumulator-type convert-function-boundaries' | FileCheck %s --check-prefixes=CHECK,NARROW
// RUN: not tosa-opt %s --tosa-narrow-f32-to-f16 2>&1 | FileCheck %s --check-prefix=SAFE

// WIDE-LABEL: @pool(%arg0: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
// NARROW-LABEL: @pool(%arg0: tensor<1x2x2x1xf16>) -> tensor<1x1x1x1xf16>
// WIDE: tosa.avg_pool2d {{.*}}acc_type = f32{{.*}} -> tensor<1x1x1x1xf16>
// NARROW: tosa.avg_pool2d {{.*}}acc_type = f16{{.*}} -> tensor<1x1x1x1xf16>
// SAFE: failed to legalize operation 'tosa.avg_pool2d'
// SAFE: its result may differ in 16 bits
func.func @pool(%x: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return %0 : tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @only_the_accumulator(
// WIDE: acc_type = f32
// NARROW: acc_type = f16
func.func @only_the_accumulator(%x: tensor<1x2x2x1xf16>, %z: tensor<1xf16>) -> tensor<1x1x1x1xf16> {
  %0 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x1x1x1xf16>
  return %0 : tensor<1x1x1x1xf16>
}

// CHECK-LABEL: @constants(
// CHECK: dense<[0x7C00, 1.500000e+00]> : tensor<2xf16>
// CHECK: dense_resource<one_narrowed> : tensor<1xf16>
// CHECK: one_narrowed: "0x02000000003C"
// SAFE: 100000.0 is not exact in f16
func.func @constants() -> (tensor<2xf32>, tensor<1xf32>) {
  %0 = "tosa.const"() <{values = dense<[1.0e5, 1.5]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %1 = "tosa.const"() <{values = dense_resource<one> : tensor<1xf32>}> : () -> tensor<1xf32>
  return %0, %1 : tensor<2xf32>, tensor<1xf32>
}

{-# dialect_resources: { builtin: { one: "0x040000000000803F" } } #-}
