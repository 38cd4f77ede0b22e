// Quantized and unsigned tensors are stored as their integers, and sizes of -1 are spelled out.
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt | FileCheck %s

!u8 = !quant.uniform<u8:f32, 0.5:128>
!s8 = !quant.uniform<i8:f32, 0.25>

// CHECK: func.func @main(%arg0: tensor<2x3xi8> {{.*}}, %arg1: tensor<?x3xi8> {{.*}}, %arg2: tensor<2xi16>
func.func @main(%x: tensor<2x3x!u8>, %y: tensor<?x3x!s8>, %z: tensor<2xsi16>)
    -> (tensor<6xf32>, tensor<?x!s8>, tensor<2x!u8>, tensor<5xi16>) {
  // CHECK-DAG: %[[OPEN:.*]] = tosa.const_shape {{.*}}dense<-1>
  // CHECK-DAG: %[[SIX:.*]] = tosa.const_shape {{.*}}dense<6>
  %open = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // CHECK: tosa.reshape %arg0, %[[SIX]] : (tensor<2x3xi8>, !tosa.shape<1>) -> tensor<6xi8>
  %0 = tosa.reshape %x, %open : (tensor<2x3x!u8>, !tosa.shape<1>) -> tensor<6x!u8>

  // A cast would read 200 as -56, so its sign bits are masked.
  // CHECK: %[[MASK:.*]] = tosa.const {{.*}}dense<255>
  // CHECK: %[[MASKED:.*]] = tosa.bitwise_and %{{.*}}, %[[MASK]]
  // CHECK: tosa.cast %[[MASKED]] {{.*}} -> tensor<6xf32>
  %1 = tosa.cast %0 : (tensor<6x!u8>) -> tensor<6xf32>

  // A size that is known only at run time stays open.
  // CHECK: tosa.reshape %arg1, %[[OPEN]] : (tensor<?x3xi8>, !tosa.shape<1>) -> tensor<?xi8>
  %2 = tosa.reshape %y, %open : (tensor<?x3x!s8>, !tosa.shape<1>) -> tensor<?x!s8>

  // CHECK: dense<[-56, 7]> : tensor<2xi8>
  %3 = "tosa.const"() <{values = dense<[200, 7]> : tensor<2xui8>}> : () -> tensor<2x!u8>
  // CHECK: dense<[0, 9, 0, 0, 0]> : tensor<5xi16>
  %4 = "tosa.const"() <{values = sparse<[[1]], [9]> : tensor<5xi16>}> : () -> tensor<5xi16>
  return %1, %2, %3, %4 : tensor<6xf32>, tensor<?x!s8>, tensor<2x!u8>, tensor<5xi16>
}
