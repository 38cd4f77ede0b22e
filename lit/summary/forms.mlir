// RUN: tosa-opt %s --print-summary | FileCheck %s
// RUN: tosa-opt %s --print-summary | not grep -F -e func.func
// RUN: tosa-opt %s --print-summary=ops | FileCheck %s --check-prefix=OPS
// RUN: tosa-opt %s --print-summary=json | FileCheck %s --check-prefix=JSON

// The summary is of what the passes leave, and -o still gets the model.
// RUN: tosa-opt %s --print-summary --constant-fold -o %t | FileCheck %s --check-prefix=FOLDED
// RUN: tosa-opt %s --print-summary --constant-fold -o %t | not grep -F -e transpose
// RUN: tosa-opt %s --constant-fold | diff %t -
// FOLDED: conv2d 1 3.5 k 440 B

// CHECK: @main
// CHECK-NEXT: input %arg0 tensor<1x8x8x3xf32> image
// CHECK-NEXT: output %7 tensor<1x128xf32> features
// CHECK-NEXT: Target: TOSA 1.0, level 8k, profiles pro_fp{{$}}
// CHECK-EMPTY:
// CHECK-NEXT: Op Count Multiply-adds Weights Cost Share
// The 4x8x4 results take 27 products each. The weights count here, and not for their transpose.
// CHECK-DAG: conv2d 1 3.5 k 440 B
// CHECK-DAG: clamp 1
// CHECK: Total 4 3.5 k 440 B {{.*}} 100.0%
// The input of 768 bytes, and the convolution's result of 512.
// CHECK: Peak of live activations: 1.2 KiB
// CHECK: Costliest Op Result Share Layer
// CHECK: %5 conv2d 1x4x8x4xf32 {{.*}}% stem/relu{{$}}

// OPS: output %7
// OPS-NEXT: %4 = transpose const<4x3x3x3xf32> {perms=[0,2,3,1]} : 4x3x3x3xf32
// OPS-NEXT: %5 = conv2d %arg0, %4, 0.5, 0.0, 0.0 {pad=[0,1,1,1] stride=[2,1] acc_type=f32} : 1x4x8x4xf32 // stem/relu
// OPS-NEXT: %6 = clamp %5 {min_val=0.0 max_val=6.0} : 1x4x8x4xf32{{$}}
// OPS-NEXT: %7 = reshape %6, [1,128] : 1x128xf32

// JSON: "name": "image"
// JSON: "layer": "stem/relu;stem/conv"
// JSON: "profiles": [
// JSON-NEXT: "pro_fp"
// JSON: "total": {
// JSON-NEXT: "count": 4,
// JSON-NEXT: "multiply_adds": 3456,
// JSON-NEXT: "weight_bytes": 440,
// JSON: "peak_bytes": 1280,
func.func @main(%x: tensor<1x8x8x3xf32>) -> tensor<1x128xf32> attributes {tf.entry_function = {inputs = "image", outputs = "features"}} {
  %w = "tosa.const"() <{values = dense_resource<weights> : tensor<4x3x3x3xf32>}> : () -> tensor<4x3x3x3xf32>
  %bias = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %flat = tosa.const_shape {values = dense<[1, 128]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.transpose %w {perms = array<i32: 0, 2, 3, 1>} : (tensor<4x3x3x3xf32>) -> tensor<4x3x3x3xf32>
  %conv = tosa.conv2d %x, %t, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x8x8x3xf32>, tensor<4x3x3x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x8x4xf32> loc("stem/relu;stem/conv")
  %relu = tosa.clamp %conv {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<1x4x8x4xf32>) -> tensor<1x4x8x4xf32> loc("stem/relu;stem/conv")
  %r = tosa.reshape %relu, %flat : (tensor<1x4x8x4xf32>, !tosa.shape<2>) -> tensor<1x128xf32>
  return %r : tensor<1x128xf32>
}

{-# dialect_resources: {builtin: {weights: "0x040000000000003E0000013E0000023E0000033E0000043E0000053E0000063E0000073E0000083E0000093E00000A3E00000B3E00000C3E00000D3E00000E3E00000F3E0000103E0000113E0000123E0000133E0000143E0000153E0000163E0000173E0000183E0000193E00001A3E00001B3E00001C3E00001D3E00001E3E00001F3E0000203E0000213E0000223E0000233E0000243E0000253E0000263E0000273E0000283E0000293E00002A3E00002B3E00002C3E00002D3E00002E3E00002F3E0000303E0000313E0000323E0000333E0000343E0000353E0000363E0000373E0000383E0000393E00003A3E00003B3E00003C3E00003D3E00003E3E00003F3E0000403E0000413E0000423E0000433E0000443E0000453E0000463E0000473E0000483E0000493E00004A3E00004B3E00004C3E00004D3E00004E3E00004F3E0000503E0000513E0000523E0000533E0000543E0000553E0000563E0000573E0000583E0000593E00005A3E00005B3E00005C3E00005D3E00005E3E00005F3E0000603E0000613E0000623E0000633E0000643E0000653E0000663E0000673E0000683E0000693E00006A3E00006B3E"}} #-}
