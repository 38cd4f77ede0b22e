// The source of segmenter-int8.tosa: three int8 convolutions with random weights, written the way an
// exporter from PyTorch writes them, with a transpose on each side of every one. To write it again:
//
//     tosa-opt examples/segmenter-int8.mlir --strip-debuginfo -o examples/segmenter-int8.tosa
func.func @main(%image: tensor<1x3x32x32xi8> {tosa.tensor_name = "image"})
    -> (tensor<1x4x32x32xi8> {tosa.tensor_name = "classes"}) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %lowest = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wide_zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %multiplier = "tosa.const"() <{values = dense<1518500250> : tensor<1xi32>}> : () -> tensor<1xi32>

  // Layer 1.
  %weights1 = "tosa.const"() <{values = dense<"0xD373A7E6278D93530A99DE168F6902B78A97F0EC92BE980EED905411A073BA22211673901416E68D7AB98C0F5CA3CBECA50B9F13CF10512FAF9B151324B1E0990D379111901FB5002F09EE47D1F8166DF5DDCDC04CAF3348BF9514CD07FF61D83BF3CA1C7B939F04ECAB42D8A76FFEEC8B772C94440F134B6152D1D832DA1900154DF592589872C6FA332B91903C34D026147F2F53F3C938E3642CD98671F7DBAC1D9EFF90B845CAA23EC0E6E56B600095ABF3E70DC863A452EF5E0DC835EB7DDC2F63E276BCA796AEA7BC29BC84FD5517AFC4C982A6EC09"> : tensor<8x3x3x3xi8>}> : () -> tensor<8x3x3x3xi8>
  %bias1 = "tosa.const"() <{values = dense<[-488, 497, 319, -695, 1903, -1486, 828, 1519]> : tensor<8xi32>}> : () -> tensor<8xi32>
  %shift1 = "tosa.const"() <{values = dense<39> : tensor<1xi8>}> : () -> tensor<1xi8>
  %last1 = tosa.transpose %image {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x32x32xi8>) -> tensor<1x32x32x3xi8>
  %sum1 = tosa.conv2d %last1, %weights1, %bias1, %lowest, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x32x32x3xi8>, tensor<8x3x3x3xi8>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x32x32x8xi32>
  %narrow1 = tosa.rescale %sum1, %multiplier, %shift1, %wide_zero, %lowest {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x32x32x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x32x32x8xi8>
  %first1 = tosa.transpose %narrow1 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x32x32x8xi8>) -> tensor<1x8x32x32xi8>
  %relu1 = tosa.clamp %first1 {min_val = -128 : i8, max_val = 100 : i8} : (tensor<1x8x32x32xi8>) -> tensor<1x8x32x32xi8>

  // Layer 2.
  %weights2 = "tosa.const"() <{values = dense<"0x04741F282E3E8EF5675F4874602F4D10E5E6E7E59BFC23E790B1927DB6F1AA9DD81A8E9B8112A70A9A73DE1E879360B61EE1A723C175D91BDEFAA09E5AFD7F7B"> : tensor<8x1x1x8xi8>}> : () -> tensor<8x1x1x8xi8>
  %bias2 = "tosa.const"() <{values = dense<[-92, -33, -19, -723, -1649, -1410, -1582, 1070]> : tensor<8xi32>}> : () -> tensor<8xi32>
  %shift2 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %last2 = tosa.transpose %relu1 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x8x32x32xi8>) -> tensor<1x32x32x8xi8>
  %sum2 = tosa.conv2d %last2, %weights2, %bias2, %lowest, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x32x32x8xi8>, tensor<8x1x1x8xi8>, tensor<8xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x32x32x8xi32>
  %narrow2 = tosa.rescale %sum2, %multiplier, %shift2, %wide_zero, %lowest {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x32x32x8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x32x32x8xi8>
  %first2 = tosa.transpose %narrow2 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x32x32x8xi8>) -> tensor<1x8x32x32xi8>
  %relu2 = tosa.clamp %first2 {min_val = -128 : i8, max_val = 100 : i8} : (tensor<1x8x32x32xi8>) -> tensor<1x8x32x32xi8>

  // Layer 3.
  %weights3 = "tosa.const"() <{values = dense<"0xD83EC4FB5532AA0586B5747408DDA6310C6B874308CD7B255E983359C305DE69"> : tensor<4x1x1x8xi8>}> : () -> tensor<4x1x1x8xi8>
  %bias3 = "tosa.const"() <{values = dense<[-1316, -544, 1161, -1088]> : tensor<4xi32>}> : () -> tensor<4xi32>
  %shift3 = "tosa.const"() <{values = dense<38> : tensor<1xi8>}> : () -> tensor<1xi8>
  %last3 = tosa.transpose %relu2 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x8x32x32xi8>) -> tensor<1x32x32x8xi8>
  %sum3 = tosa.conv2d %last3, %weights3, %bias3, %lowest, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x32x32x8xi8>, tensor<4x1x1x8xi8>, tensor<4xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x32x32x4xi32>
  %narrow3 = tosa.rescale %sum3, %multiplier, %shift3, %wide_zero, %lowest {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1x32x32x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x32x32x4xi8>
  %first3 = tosa.transpose %narrow3 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x32x32x4xi8>) -> tensor<1x4x32x32xi8>
  %relu3 = tosa.clamp %first3 {min_val = -128 : i8, max_val = 100 : i8} : (tensor<1x4x32x32xi8>) -> tensor<1x4x32x32xi8>
  return %relu3 : tensor<1x4x32x32xi8>
}
