// RUN: tosa-opt %s --split-input-file --allow-unregistered-dialect --print-summary | FileCheck %s
// RUN: tosa-opt %s --split-input-file --allow-unregistered-dialect --print-summary=ops | FileCheck %s --check-prefix=OPS
// RUN: tosa-opt %s --split-input-file --allow-unregistered-dialect --print-summary=json | FileCheck %s --check-prefix=JSON

// A model's names stay text on a terminal.
// CHECK: @a\x1b[2J
// CHECK: \u{9b}31m\nb\u{202e}
// OPS: // \u{9b}31m\nb\u{202e}
// OPS: my.\x07 %0
// JSON: "name": "a\u001b[2J"
// JSON: "layer": "\u009b31m\nb\u202e"
func.func @"a\1B[2J"(%x: tensor<4xf32>) {
  %0 = tosa.exp %x : (tensor<4xf32>) -> tensor<4xf32> loc("\C2\9B31m\0Ab\E2\80\AE")
  "my.\07"(%0) : (tensor<4xf32>) -> ()
  return
}

// -----

// CHECK-LABEL: @extended
// CHECK: Target: TOSA 1.0, level 8k, profiles pro_fp, extensions bf16{{$}}
// One resource counts once.
// CHECK: Total 2 4 B
func.func @extended(%x: tensor<2xbf16>) -> tensor<2xbf16> {
  %a = "tosa.const"() <{values = dense_resource<w> : tensor<2xbf16>}> : () -> tensor<2xbf16>
  %b = "tosa.const"() <{values = dense_resource<w> : tensor<2xbf16>}> : () -> tensor<2xbf16>
  %0 = tosa.add %x, %a : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  %1 = tosa.sub %0, %b : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  return %1 : tensor<2xbf16>
}

{-# dialect_resources: {builtin: {w: "0x02000000803F0040"}} #-}

// -----

// CHECK-LABEL: @no_target
// CHECK: Target: none takes all ops
// CHECK-NEXT: Some sizes are dynamic
// Elided weights count by their type.
// CHECK: Total 1 8.0 KiB
// JSON: "target": null
func.func @no_target(%x: tensor<?x1024xf64>) -> tensor<?x1024xf64> {
  %w = "tosa.const"() <{values = dense_resource<__elided__> : tensor<1x1024xf64>}> : () -> tensor<1x1024xf64>
  %0 = tosa.add %x, %w : (tensor<?x1024xf64>, tensor<1x1024xf64>) -> tensor<?x1024xf64>
  return %0 : tensor<?x1024xf64>
}

// -----

// The input stays live across the branch, which holds two more tensors beside its own result.
// CHECK-LABEL: @branch
// CHECK: Peak of live activations: 401 B
func.func @branch(%x: tensor<25xf32>, %c: tensor<i1>) -> tensor<25xf32> {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<25xf32> {
    %1 = tosa.exp %x : (tensor<25xf32>) -> tensor<25xf32>
    %2 = tosa.sin %1 : (tensor<25xf32>) -> tensor<25xf32>
    tosa.yield %2 : tensor<25xf32>
  } else {
    tosa.yield %x : tensor<25xf32>
  }
  return %0 : tensor<25xf32>
}

// -----

// The forms in which exporters and flatbuffers hold a layer's name.
// OPS-LABEL: @layers
// OPS: exp {{.*}} // first{{$}}
// OPS-NEXT: log {{.*}} // second{{$}}
// OPS-NEXT: sin {{.*}} // third{{$}}
// OPS-NEXT: cos %2 : 4xf32{{$}}
// OPS-NEXT: erf %3 : 4xf32{{$}}
func.func @layers(%x: tensor<4xf32>) {
  %0 = tosa.exp %x : (tensor<4xf32>) -> tensor<4xf32> loc(fused["Exp:", "first", "absorbed"])
  %1 = tosa.log %0 : (tensor<4xf32>) -> tensor<4xf32> loc(callsite("second" at "caller"))
  %2 = tosa.sin %1 : (tensor<4xf32>) -> tensor<4xf32> loc("loc(fused[\22a.py\22:1:2, \22third\22])"("main"))
  %3 = tosa.cos %2 : (tensor<4xf32>) -> tensor<4xf32> loc("loc(\22model.mlir\22:5:10)"("main"))
  %4 = tosa.erf %3 : (tensor<4xf32>) -> tensor<4xf32> loc(""("main"))
  return
}

// -----

// An empty module has a summary too.
// CHECK: Total 0 0 0.0%
