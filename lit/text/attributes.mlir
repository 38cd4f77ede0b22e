// RUN: tosa-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: tosa-opt %s --allow-unregistered-dialect | tosa-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: #distinct = distinct[0]<7 : i16>
// CHECK: #map = affine_map<(d0, d1)[s0] -> (d1 - s0, d0 mod 3)>
// CHECK: #set = affine_set<(d0) : (d0 - 2 >= 0)>
#bias = dense<[0.5, -1.0]> : tensor<2xf16>

// CHECK: {a = 9 : i64, b = -1 : i8, c = 200 : ui8, d = true, e = 255 : index, f = -3 : si4}
"my.integers"() {f = -3 : si4, a = 9, b = 255 : i8, c = 200 : ui8, d = 1 : i1, e = 0xFF : index} : () -> ()

// CHECK: {a = 1.000000e-01 : f64, b = 0.333333343 : f32, c = 0x7FC00000 : f32, d = 6.000000e+00 : f4E2M1FN, e = -0.000000e+00 : bf16}
"my.floats"() {a = 0.1, b = 0.33333334 : f32, c = 0x7FC00000 : f32, d = 6.0 : f4E2M1FN, e = -0.0 : bf16} : () -> ()

// CHECK: {a = "tab\09quote\22slash\\\C3\A9", "needs quotes", tosa.add = "0xAB"}
"my.strings"() {a = "tab\tquote\"slash\\é", "needs quotes", tosa.add = "0xAB"} : () -> ()

// CHECK: {a = [4, 4 : i32, 2.500000e+00, unit, @outer::@"in ner", {loc = f32}], b = array<i1: true, false>, c = array<f32: 2.500000e-01>, d = array<i64>}
"my.lists"() {a = [4 : i64, 4 : i32, 2.5, unit, @outer::@"in ner", {loc = f32}], b = array<i1: true, false>, c = array<f32: 0.25>, d = array<i64>} : () -> ()

// Equal elements become a splat, however they were spelled.
// CHECK: {a = dense<7> : tensor<2x2xi16>, b = dense<7> : tensor<2x2xi16>, c = dense<[1, -2]> : tensor<2xi8>}
"my.splats"() {a = dense<[[7, 7], [7, 7]]> : tensor<2x2xi16>, b = dense<"0x0700070007000700"> : tensor<2x2xi16>, c = dense<"0x01fe"> : tensor<2xi8>} : () -> ()

// CHECK: {a = dense<[5.000000e-01, -1.000000e+00]> : tensor<2xf16>, b = dense<> : tensor<3x0xf32>, c = dense<(1,-2)> : tensor<1xcomplex<i8>>, d = dense<["x", "y"]> : tensor<2x!my.text>}
"my.elements"() {a = #bias, b = dense<[[], [], []]> : tensor<3x0xf32>, c = dense<[(1, -2)]> : tensor<1xcomplex<i8>>, d = dense<["x", "y"]> : tensor<2x!my.text>} : () -> ()

// CHECK: {a = sparse<{{\[\[}}0, 2], [1, 0]], [5, 6]> : tensor<2x3xi32>, b = dense<tensor<2x!tosa.mxint8> : [3 : i8, -4 : i8]>}
"my.forms"() {a = sparse<[[0, 2], [1, 0]], [5, 6]> : tensor<2x3xi32>, b = dense<tensor<2x!tosa.mxint8> : [3 : i8, -4 : i8]>} : () -> ()

// CHECK: {a = #tosa.nan_mode<IGNORE>, b = #tosa.conv_quant<input_zp = -5, weight_zp = 0>, c = #my.thing<"a>b",  [1]> : i32, d = #my.short}
"my.dialects"() {a = #tosa<nan_mode<IGNORE>>, b = #tosa.conv_quant<weight_zp = 0, input_zp = -5>, c = #my.thing<"a>b",  [1]> : i32, d = #my<short>} : () -> ()

// CHECK: {a = #map, b = #set, c = #distinct}
"my.aliased"() {a = affine_map<(i,j)[n]->(j-n,i mod 3)>, b = affine_set<(i):(i-2>=0)>, c = distinct[31]<7 : i16>} : () -> ()

// CHECK: {a = 340282366920938463463374607431768211455 : ui128, b = dense<340282366920938463463374607431768211455> : tensor<ui128>, c = array<ui128: 340282366920938463463374607431768211455>}
"my.widest"() {a = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : ui128, b = dense<0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF> : tensor<ui128>, c = array<ui128: 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF>} : () -> ()

// A decimal is read as an f64, so only hex keeps these.
// CHECK: {a = 0x3FFF8000000000000001 : f80, b = dense<[1.500000e+00, 0x3FFB999999999999999999999999999A]> : tensor<2xf128>, c = array<f80: 0x18000000000000000>}
"my.precise"() {a = 0x3FFF8000000000000001 : f80, b = dense<[1.5, 0x3FFB999999999999999999999999999A]> : tensor<2xf128>, c = array<f80: 0x18000000000000000>} : () -> ()
