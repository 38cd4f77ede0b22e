// Each op whose properties have changed since TOSA 0.80. LLVM 19 reads this.
func.func private @callee(%x: tensor<2x2xf32> {my.note}) -> tensor<2x2xf32> {
  return %x : tensor<2x2xf32>
}
func.func @old(%x: tensor<1x4x4x1xi8>, %w: tensor<1x1x1x1xi8>, %b: tensor<1xi32>, %m: tensor<1x2x2xi8>, %f: tensor<2x2xf32>, %i: i32, %s: i8) {
  %conv = tosa.conv2d %x, %w, %b {dilation = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 2>, stride = array<i64: 1, 3>} : (tensor<1x4x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>) -> tensor<1x4x2x1xi32>
  %depthwise = tosa.depthwise_conv2d %x, %w, %b {dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = 3, weight_zp = 4>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>) -> tensor<1x4x4x1xi32>
  %transposed = tosa.transpose_conv2d %x, %w, %b {out_pad = array<i64: 0, 0, 0, 0>, out_shape = array<i64: 1, 7, 7, 1>, quantization_info = #tosa.conv_quant<input_zp = 5, weight_zp = 6>, stride = array<i64: 2, 2>} : (tensor<1x4x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>) -> tensor<1x7x7x1xi32>
  %average = tosa.avg_pool2d %x {acc_type = i32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.unary_quant<input_zp = 7, output_zp = 8>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>) -> tensor<1x3x3x1xi8>
  %maximum = tosa.max_pool2d %x {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x1xi8>) -> tensor<1x1x1x1xi8>
  %product = tosa.matmul %m, %m {quantization_info = #tosa.matmul_quant<a_zp = 9, b_zp = 10>} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<1x2x2xi32>
  %negated = tosa.negate %m {quantization_info = #tosa.unary_quant<input_zp = 11, output_zp = 12>} : (tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %rescaled = tosa.rescale %m {double_round = true, input_zp = 13 : i32, multiplier = array<i32: 1073741824>, output_zp = 14 : i32, per_channel = false, scale32 = true, shift = array<i8: 31>} : (tensor<1x2x2xi8>) -> tensor<1x2x2xi8>
  %scaled = tosa.apply_scale %i, %i, %s {double_round = true} : (i32, i32, i8) -> i32
  %square = tosa.mul %b, %b {shift = 3 : i8} : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %quotient = tosa.int_div %b, %b : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %clamped = tosa.clamp %f {max_fp = 6.0 : f32, max_int = 5 : i64, min_fp = -1.0 : f32, min_int = -2 : i64} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %padding = "tosa.const"() <{value = dense<[[0, 0], [1, 0], [0, 1]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
  %padded = tosa.pad %m, %padding {quantization_info = #tosa.pad_quant<input_zp = 15>} : (tensor<1x2x2xi8>, tensor<3x2xi32>) -> tensor<1x3x3xi8>
  %part = tosa.slice %f {size = array<i64: 2, 1>, start = array<i64: 0, 1>} : (tensor<2x2xf32>) -> tensor<2x1xf32>
  %row = tosa.reshape %part {new_shape = array<i64: 2>} : (tensor<2x1xf32>) -> tensor<2xf32>
  %tiled = tosa.tile %f {multiples = array<i64: 1, 2>} : (tensor<2x2xf32>) -> tensor<2x4xf32>
  %resized = tosa.resize %x {border = array<i64: 1, 1>, mode = "NEAREST_NEIGHBOR", offset = array<i64: 0, 0>, scale = array<i64: 2, 1, 2, 1>} : (tensor<1x4x4x1xi8>) -> tensor<1x8x8x1xi8>
  %layer = tosa.fully_connected %f, %f, %row : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %best = tosa.argmax %f {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<2xi32>
  %volume = tosa.reduce_prod %f {axis = 0 : i32} : (tensor<2x2xf32>) -> tensor<1x2xf32>
  %called = call @callee(%f) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  tosa.variable @state : tensor<2x2xf32>
  tosa.variable.write @state, %f : tensor<2x2xf32>
  return
}
