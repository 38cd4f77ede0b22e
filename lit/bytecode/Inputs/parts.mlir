// Each kind of attribute, type, location and structure. LLVM 21 and later read this.
module @outer attributes {
  my.arrays = [array<i1: true, false>, array<i8: -1>, array<i64>, array<f32: 1.5>],
  my.dense = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<9xi1>, dense<[-8, 7]> : tensor<2xi4>, dense<[-1, 2]> : tensor<2xi48>, dense<(1.0, 2.0)> : tensor<complex<f32>>, dense<> : tensor<0xf32>, dense<["a", "b"]> : tensor<2x!my.text>],
  my.distinct = [distinct[0]<>, distinct[1]<"one">, distinct[0]<>],
  my.floats = [tf32, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E8M0FNU, bf16, f16, f128],
  my.maps = [affine_map<(d0, d1)[s0] -> (d0 + s0, d1 * 7, (d0 + 1) mod 3, d0 floordiv 4 - d1, d1 ceildiv 5 - 2, -d0, d0 - d1 * 3)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0) -> (d0)>, affine_set<(d0)[s0] : (d0 - 5 >= 0, s0 == 0)>],
  my.numbers = [true, -1 : i4, 200 : ui8, -3 : si16, 5 : index, -1 : i128, 9223372036854775807, -1.5 : f80, 2.5 : f16, 0.1],
  my.others = [unit, "text", "typed" : i8, @a, @a::@b::@c, {key = #my.own<1>}, sparse<[[0, 1]], 2.5> : tensor<2x2xf32>],
  my.quantized = [!quant.any<u8>, !quant.any<i8<-8:7>:f32>, !quant.calibrated<f32<-5.000000e-01:1.250000e+00>>, !quant.uniform<u8:f32, 0.1:128>, !quant.uniform<i8<-127:127>:f32:1, {0.5, 0.25:-3}>, !quant.uniform<i4:f32:{0:1, 1:2}, {{0.5:1, 2.0}, {4.0, 8.0:2}}>],
  my.types = [none, tuple<i1, index>, (i8) -> (), tensor<?x2xf32, "code">, tensor<*xi8>, vector<[2]x3xf32>, memref<2xf32>, memref<?xf32, strided<[2], offset: ?>, 1>, memref<*xf32, 2>, !tosa.shape<2>]
} {
  func.func @model(%x: tensor<2xf32> loc("input"), %c: tensor<i1> loc(unknown)) -> (tensor<2xf32> {my.name = "out"}) attributes {no_inline} {
    %w = "tosa.const"() <{values = dense_resource<weights> : tensor<2xf32>}> : () -> tensor<2xf32> loc(callsite("layer"("model.py":3:4) at "main.py":1:2 to 3:4))
    %m = tosa.maximum %x, %w {my.tag = 1} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32> loc(fused<"why">["a", "b":1:2 to :9])
    %h = tosa.cast %m : (tensor<2xf32>) -> tensor<2xf16>
    %r = "tosa.cond_if"(%c) ({
      tosa.yield %m : tensor<2xf32>
    }, {
      %call = func.call @model(%w, %c) : (tensor<2xf32>, tensor<i1>) -> tensor<2xf32>
      tosa.yield %call : tensor<2xf32>
    }) : (tensor<i1>) -> tensor<2xf32>
    return %r : tensor<2xf32>
  }
  func.func private @blocks() {
    "my.jump"()[^second] : () -> ()
  ^first(%argument: i8):
    "my.use"(%later#1, %argument) : (i16, i8) -> ()
    return
  ^second:
    %later:2 = "my.define"() ({}) : () -> (i8, i16)
    "my.jump"(%later#0, %later#1)[^first] : (i8, i16) -> ()
  }
}
{-#
  dialect_resources: {builtin: {weights: "0x400000000000803F00000040"}},
  external_resources: {tool: {flag: true, word: "text", data: "0x080000000102"}}
#-}
