// RUN: tosa-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: (%arg0: tensor<2x!quant.any<u8:f32>>, %arg1: !quant.any<i4>, %arg2: !quant.any<i8<-8:7>:f16>)
// CHECK: tosa.identity
func.func @any(%x: tensor<2x!quant.any<u8<0:255> : f32>>, %y: !quant<any<i4>>, %z: !quant.any<i8<-8:7>:f16>) {
  %0 = tosa.identity %x : (tensor<2x!quant.any<u8:f32>>) -> tensor<2x!quant.any<u8:f32>>
  return
}

// -----

// expected-error@+1 {{illegal storage type maximum: 200}}
func.func private @range(!quant.any<i8<0:200>>)
