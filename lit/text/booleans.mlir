// RUN: tosa-opt %s | FileCheck %s
// RUN: tosa-opt %s --emit-for=llvm22 | FileCheck %s
// RUN: tosa-opt %s --emit-bytecode | tosa-opt | FileCheck %s
// RUN: tosa-opt %s --emit-bytecode --emit-for=llvm22 | tosa-opt | FileCheck %s
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt | FileCheck %s
// RUN: tosa-opt %s -O --check-values | FileCheck %s --check-prefix=FOLDED

// Any byte but 0 is true, to each format and each pass.

// CHECK: dense<[true, true, true, false]>
// CHECK: dense<true>
// FOLDED: dense<[1, 1, 1, 0]>
// FOLDED: return %{{.*}}, %arg0 :
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<4xi8>, tensor<2xf32>) {
  %0 = "tosa.const"() <{values = dense<"0x0102FF00"> : tensor<4xi1>}> : () -> tensor<4xi1>
  %1 = "tosa.const"() <{values = dense<"0x0202"> : tensor<2xi1>}> : () -> tensor<2xi1>
  %2 = tosa.cast %0 : (tensor<4xi1>) -> tensor<4xi8>
  %3 = tosa.select %1, %x, %y : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %2, %3 : tensor<4xi8>, tensor<2xf32>
}
