// Random constants through each op, with the results that Arm's reference model gave for them.
// `just against-model-folds --record` writes this file.
// RUN: tosa-opt %s --split-input-file --constant-fold=max-widening=-1 --mlir-print-elementsattrs-with-hex-if-larger=0 | FileCheck %s

// CHECK-LABEL: @logical_and_i1(
// CHECK{LITERAL}: dense<[[[true, false, false], [true, true, true], [false, false, false], [false, false, false]], [[false, false, false], [false, false, false], [true, true, true], [false, false, false]], [[false, false, false], [true, true, true], [false, false, false], [true, false, true]], [[true, false, false], [false, false, false], [true, true, true], [false, false, false]], [[false, false, false], [true, true, true], [false, false, false], [false, false, false]]]> : tensor<
func.func @logical_and_i1() -> (tensor<5x4x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, false, false], [true, true, true], [true, true, true], [true, false, true]]]> : tensor<1x4x3xi1>}> : () -> tensor<1x4x3xi1>
  %c1 = "tosa.const"() <{values = dense<[[[true], [true], [false], [false]], [[false], [false], [true], [false]], [[false], [true], [false], [true]], [[true], [false], [true], [false]], [[false], [true], [false], [false]]]> : tensor<5x4x1xi1>}> : () -> tensor<5x4x1xi1>
  %r0 = "tosa.logical_and"(%c0, %c1) {} : (tensor<1x4x3xi1>, tensor<5x4x1xi1>) -> (tensor<5x4x3xi1>)
  return %r0 : tensor<5x4x3xi1>
}

// -----

// CHECK-LABEL: @logical_or_i1(
// CHECK{LITERAL}: dense<[[[false, true], [true, true], [true, true]], [[false, false], [true, false], [false, true]], [[true, false], [false, false], [true, true]]]> : tensor<
func.func @logical_or_i1() -> (tensor<3x3x2xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[false, false], [false, false], [false, true]]]> : tensor<1x3x2xi1>}> : () -> tensor<1x3x2xi1>
  %c1 = "tosa.const"() <{values = dense<[[[false, true], [true, true], [true, true]], [[false, false], [true, false], [false, false]], [[true, false], [false, false], [true, false]]]> : tensor<3x3x2xi1>}> : () -> tensor<3x3x2xi1>
  %r0 = "tosa.logical_or"(%c0, %c1) {} : (tensor<1x3x2xi1>, tensor<3x3x2xi1>) -> (tensor<3x3x2xi1>)
  return %r0 : tensor<3x3x2xi1>
}

// -----

// CHECK-LABEL: @logical_xor_i1(
// CHECK{LITERAL}: dense<[[[true, true], [false, false], [false, true], [false, false]], [[true, true], [false, false], [true, true], [false, true]]]> : tensor<
func.func @logical_xor_i1() -> (tensor<2x4x2xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true], [true, false], [true, false], [true, true]], [[false, true], [true, false], [false, false], [false, false]]]> : tensor<2x4x2xi1>}> : () -> tensor<2x4x2xi1>
  %c1 = "tosa.const"() <{values = dense<[[[false, false], [true, false], [true, true], [true, true]], [[true, false], [true, false], [true, true], [false, true]]]> : tensor<2x4x2xi1>}> : () -> tensor<2x4x2xi1>
  %r0 = "tosa.logical_xor"(%c0, %c1) {} : (tensor<2x4x2xi1>, tensor<2x4x2xi1>) -> (tensor<2x4x2xi1>)
  return %r0 : tensor<2x4x2xi1>
}

// -----

// CHECK-LABEL: @bitwise_and_i8(
// CHECK{LITERAL}: dense<"0x0A004201000000008262004A80A20160A653A9A0FD02A6FF460F02240F00000C28440520"> : tensor<
func.func @bitwise_and_i8() -> (tensor<3x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[107, 0, -54]], [[-17, -90, -1]], [[102, 15, -85]]]> : tensor<3x1x3xi8>}> : () -> tensor<3x1x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[14, -127, 103], [-127, -54, 0], [-128, -87, -110], [-26, -1, 74]], [[-128, -6, 1], [96, -1, 83], [-71, -88, -3], [2, -1, -1]], [[-42, -17, 82], [37, -97, 0], [1, -20, 104], [-59, 69, 48]]]> : tensor<3x4x3xi8>}> : () -> tensor<3x4x3xi8>
  %r0 = "tosa.bitwise_and"(%c0, %c1) {} : (tensor<3x1x3xi8>, tensor<3x4x3xi8>) -> (tensor<3x4x3xi8>)
  return %r0 : tensor<3x4x3xi8>
}

// -----

// CHECK-LABEL: @bitwise_and_i64(
// CHECK{LITERAL}: dense<"0xC2140000000000002001000000000000924700000000000000150000000000006001000000000000300800000000000092110000000000002110000000000000A095FFFFFFFFFFFF2401000000000000200000000000000063140000000000006290FFFFFFFFFFFF9009000000000000B406000000000000200100000000000022100000000000008400000000000000A21600000000000021140000000000006194FFFFFFFFFFFF240100000000000026540000000000002305000000000000"> : tensor<
func.func @bitwise_and_i64() -> (tensor<1x2x3x4xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[[24270, -10464, 20371, 22296], [11132, 24184, -28205, 4153], [-19012, -26778, -24479, -27021]], [[-19870, 27097, 3829, 8504], [4158, -3388, -18709, -10587], [-9107, 24870, 21614, 3375]]]]> : tensor<1x2x3x4xi64>}> : () -> tensor<1x2x3x4xi64>
  %c1 = "tosa.const"() <{values = dense<[[[[-27165, 2484, 22454, 5475]]]]> : tensor<1x1x1x4xi64>}> : () -> tensor<1x1x1x4xi64>
  %r0 = "tosa.bitwise_and"(%c0, %c1) {} : (tensor<1x2x3x4xi64>, tensor<1x1x1x4xi64>) -> (tensor<1x2x3x4xi64>)
  return %r0 : tensor<1x2x3x4xi64>
}

// -----

// CHECK-LABEL: @bitwise_or_i8(
// CHECK{LITERAL}: dense<"0xD77FF7A67EFFFFFFFFFFFD7F7DBFFFBD2FFFC59FC4CF83C4FF9F81FF80B5"> : tensor<
func.func @bitwise_or_i8() -> (tensor<5x2x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[-41, 127, 86], [38, 116, -1]], [[-2, 102, -1], [-1, 1, 127]], [[64, -74, -128], [-99, 0, -113]], [[69, -97, -128], [79, 2, -128]], [[-123, 31, -128], [-46, -128, -75]]]> : tensor<5x2x3xi8>}> : () -> tensor<5x2x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[-128, 26, -93]], [[1, -3, 0]], [[61, 47, 127]], [[-128, -127, 68]], [[127, -128, -127]]]> : tensor<5x1x3xi8>}> : () -> tensor<5x1x3xi8>
  %r0 = "tosa.bitwise_or"(%c0, %c1) {} : (tensor<5x2x3xi8>, tensor<5x1x3xi8>) -> (tensor<5x2x3xi8>)
  return %r0 : tensor<5x2x3xi8>
}

// -----

// CHECK-LABEL: @bitwise_or_i64(
// CHECK{LITERAL}: dense<"0xC8FEFFFFFFFFFFFFF73D000000000000F9DFFFFFFFFFFFFF76D7FFFFFFFFFFFFEBFFFFFFFFFFFFFF63FCFFFFFFFFFFFF73F3FFFFFFFFFFFF5ABFFFFFFFFFFFFF9F1F0000000000009BF1FFFFFFFFFFFFDBEFFFFFFFFFFFFFD37F000000000000F99FFFFFFFFFFFFFFF7F0000000000006BEFFFFFFFFFFFFFE7DCFFFFFFFFFFFFFFFBFFFFFFFFFFFF7DBFFFFFFFFFFFFF3D75000000000000DA3D000000000000"> : tensor<
func.func @bitwise_or_i64() -> (tensor<2x5x2xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[-10560, 9398], [-12823, -15564], [7336, -8192], [21328, 4418], [7067, -3693]], [[-12325, 20352], [-29263, 10655], [-15294, -11097], [6653, 2173], [25917, 15680]]]> : tensor<2x5x2xi64>}> : () -> tensor<2x5x2xi64>
  %c1 = "tosa.const"() <{values = dense<[[[-22456, 15827], [-27688, 22118], [-5269, 7267], [-3533, -16552], [5149, 410]]]> : tensor<1x5x2xi64>}> : () -> tensor<1x5x2xi64>
  %r0 = "tosa.bitwise_or"(%c0, %c1) {} : (tensor<2x5x2xi64>, tensor<1x5x2xi64>) -> (tensor<2x5x2xi64>)
  return %r0 : tensor<2x5x2xi64>
}

// -----

// CHECK-LABEL: @bitwise_xor_i8(
// CHECK{LITERAL}: dense<"0x26A7D6EC50ED26D2F5817B8C49811F5389FEE8969A1E92921D7072D3FD3E57D0"> : tensor<
func.func @bitwise_xor_i8() -> (tensor<4x2x4xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[1, -128, -15, -53], [10, -73, 124, -120]], [[116, 0, -6, 13], [-55, 1, -97, -45]], [[8, 127, 105, 23], [-120, 12, -128, -128]], [[-19, -128, -126, 35], [127, -68, -43, 82]]]> : tensor<4x2x4xi8>}> : () -> tensor<4x2x4xi8>
  %c1 = "tosa.const"() <{values = dense<[[[39], [90]], [[-127], [-128]], [[-127], [18]], [[-16], [-126]]]> : tensor<4x2x1xi8>}> : () -> tensor<4x2x1xi8>
  %r0 = "tosa.bitwise_xor"(%c0, %c1) {} : (tensor<4x2x4xi8>, tensor<4x2x1xi8>) -> (tensor<4x2x4xi8>)
  return %r0 : tensor<4x2x4xi8>
}

// -----

// CHECK-LABEL: @bitwise_xor_i64(
// CHECK{LITERAL}: dense<"0xD19FFFFFFFFFFFFF0E1300000000000094EBFFFFFFFFFFFF94EBFFFFFFFFFF7F517E000000000000E45B0000000000006B14000000000000EC4200000000000094EBFFFFFFFFFFFF94EBFFFFFFFFFF7F7AB6FFFFFFFFFFFF94EBFFFFFFFFFF7FF0FFFFFFFFFFFFFF5DC8FFFFFFFFFFFF94EBFFFFFFFFFFFF9FC8FFFFFFFFFFFF6A14000000000080DEBBFFFFFFFFFFFFFD4600000000000067A5FFFFFFFFFFFF"> : tensor<
func.func @bitwise_xor_i64() -> (tensor<2x2x1x5xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[[5227]]]]> : tensor<1x1x1x1xi64>}> : () -> tensor<1x1x1x1xi64>
  %c1 = "tosa.const"() <{values = dense<[[[[-29766, 1893, -1, 9223372036854775807, 27194]], [[20367, 0, 22151, -1, 9223372036854775807]]], [[[-24047, 9223372036854775807, -5221, -9162, -1]], [[-8972, -9223372036854775807, -20555, 21142, -20212]]]]> : tensor<2x2x1x5xi64>}> : () -> tensor<2x2x1x5xi64>
  %r0 = "tosa.bitwise_xor"(%c0, %c1) {} : (tensor<1x1x1x1xi64>, tensor<2x2x1x5xi64>) -> (tensor<2x2x1x5xi64>)
  return %r0 : tensor<2x2x1x5xi64>
}

// -----

// CHECK-LABEL: @intdiv_i32(
// CHECK{LITERAL}: dense<"0x0000000000000000050000000000000000000000FFFFFFFFF2FFFFFF0000000000000000FEFFFFFF02000000000000000000000000000000FFFFFFFF00000000000000000000000001000000000000000000000000000000FEFFFFFFFFFFFFFF"> : tensor<
func.func @intdiv_i32() -> (tensor<1x2x3x4xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[646, -20102, 20037, -1347]]]]> : tensor<1x1x1x4xi32>}> : () -> tensor<1x1x1x4xi32>
  %c1 = "tosa.const"() <{values = dense<[[[[9816, -26728, 3417, 20499], [11876, 12077, -1375, -7651], [19447, 9858, 8173, 10607]], [[11852, 20285, -15288, -25226], [-28644, -28816, 13770, 9564], [-7599, 27072, -8657, 966]]]]> : tensor<1x2x3x4xi32>}> : () -> tensor<1x2x3x4xi32>
  %r0 = "tosa.intdiv"(%c0, %c1) {} : (tensor<1x1x1x4xi32>, tensor<1x2x3x4xi32>) -> (tensor<1x2x3x4xi32>)
  return %r0 : tensor<1x2x3x4xi32>
}

// -----

// CHECK-LABEL: @intdiv_i64(
// CHECK{LITERAL}: dense<"0x00000000000000000000000000000000000000000000000000000000000000000500000000000000FBFFFFFFFFFFFFFFFEFFFFFFFFFFFFFFFCFFFFFFFFFFFFFF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000FFFFFFFFFFFFFFFFFBFFFFFFFFFFFFFF0000000000000000"> : tensor<
func.func @intdiv_i64() -> (tensor<5x4x1xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[6777], [5987], [11890], [-10627]], [[27584], [-24395], [-12244], [-21564]], [[-18911], [23795], [-15107], [-28401]], [[14806], [-11846], [9073], [17369]], [[-270], [-7716], [-25486], [3396]]]> : tensor<5x4x1xi64>}> : () -> tensor<5x4x1xi64>
  %c1 = "tosa.const"() <{values = dense<[[[-25734]], [[4774]], [[-28573]], [[24398]], [[4554]]]> : tensor<5x1x1xi64>}> : () -> tensor<5x1x1xi64>
  %r0 = "tosa.intdiv"(%c0, %c1) {} : (tensor<5x4x1xi64>, tensor<5x1x1xi64>) -> (tensor<5x4x1xi64>)
  return %r0 : tensor<5x4x1xi64>
}

// -----

// CHECK-LABEL: @add_i32(
// CHECK{LITERAL}: dense<"0x7EFAFFFFFF1D0000D5D9FFFF56B9FFFF47AEFFFF7B73FFFF33D3FFFF6C84FFFFD4BAFFFF6FCBFFFF5AC9FFFFC455FFFF4DFFFFFFC0C80000F6400000A9500000DB45000000720000"> : tensor<
func.func @add_i32() -> (tensor<3x1x3x2xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-11509]]], [[[-19906]]], [[[29277]]]]> : tensor<3x1x1x1xi32>}> : () -> tensor<3x1x1x1xi32>
  %c1 = "tosa.const"() <{values = dense<[[[[10099, 19188], [1738, -6581], [-9412, -24464]]], [[[8437, -11730], [2198, 6449], [5916, -23674]]], [[[-29456, 22115], [-12647, -8628], [-11394, -93]]]]> : tensor<3x1x3x2xi32>}> : () -> tensor<3x1x3x2xi32>
  %r0 = "tosa.add"(%c0, %c1) {} : (tensor<3x1x1x1xi32>, tensor<3x1x3x2xi32>) -> (tensor<3x1x3x2xi32>)
  return %r0 : tensor<3x1x3x2xi32>
}

// -----

// CHECK-LABEL: @add_f32(
// CHECK{LITERAL}: dense<"0x32562EC02290BF4008B8CC3F7B5CA440FFFF7F7F000000BFE60A49BF671B2CC0661A024000000040BB612A3FACD559409E68ECBEECB670C09E68ECBEFFFF7F7FFFFF7F7FFFFF7F7FFFFF7F7FFFFF7F7FD5733D40AAE7BA3F8AD2E43FA89EEB3EFFFF7FFF"> : tensor<
func.func @add_f32() -> (tensor<5x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x64acdcbf000000bfb1cb093fffff7f7fa89eeb3e"> : tensor<5x1xf32>}> : () -> tensor<5x1xf32>
  %c1 = "tosa.const"() <{values = dense<"0x000080bf3bbbf64036b254409487db40ffff7f7f00000000cc1592be671b0cc0661a2240000020402958023ec0623740000080bfec9489c0000080bf0000003f1307b24073386cc0000000806ecfe4bf000020400000803fe0eaa93f00000080ffff7fff"> : tensor<5x5xf32>}> : () -> tensor<5x5xf32>
  %r0 = "tosa.add"(%c0, %c1) {} : (tensor<5x1xf32>, tensor<5x5xf32>) -> (tensor<5x5xf32>)
  return %r0 : tensor<5x5xf32>
}

// -----

// CHECK-LABEL: @sub_i32(
// CHECK{LITERAL}: dense<"0xFC89FFFFC89CFFFF7E0F00000C5700007A070000E7BBFFFF6D270000FEB4FFFFD3D6FFFF31840000C6FBFFFFF5590000BFF6FFFF24EFFFFF0A86FFFF2DCE00004051000084840000883B000034B30000"> : tensor<
func.func @sub_i32() -> (tensor<1x4x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[-28665, -23853, 5513, 23831, 3461], [-23582, 3944, -25351, -16690, 27692], [450, 24561, -837, -2784, -29690], [29564, -2417, 10707, -7977, 22659]]]> : tensor<1x4x5xi32>}> : () -> tensor<1x4x5xi32>
  %c1 = "tosa.const"() <{values = dense<[[[1547], [-6149], [1532], [-23217]]]> : tensor<1x4x1xi32>}> : () -> tensor<1x4x1xi32>
  %r0 = "tosa.sub"(%c0, %c1) {} : (tensor<1x4x5xi32>, tensor<1x4x1xi32>) -> (tensor<1x4x5xi32>)
  return %r0 : tensor<1x4x5xi32>
}

// -----

// CHECK-LABEL: @sub_f32(
// CHECK{LITERAL}: dense<"0xD1174EC1AEAF0740AC9853C0EEB3D841A04A0FC07164FD41C7D861C1A472ADBEE2FDA2C0C601DA41F4A803C07421FC414E974CC19A3D303F3745A0C0F165E4413E5405C0F6F3F341C05266C180BC563C5BBCA3C06C3CE9412C357DBF5A650142"> : tensor<
func.func @sub_f32() -> (tensor<4x3x2xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x13ea5bc18a837a3f888b9ec02e03d841ecdb9cbf1934fd41"> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %c1 = "tosa.const"() <{values = dense<"0x22245dbf981d92bfc7fcd2bf67c0b0bd53b9813f805fc1bc8cd6bd3e6e9ea83f3c4b0e3e224c7fbef7eb543f7552093e572c75bfe08b943e43d75c3d352cc6bf1e995b3f2e02943fd48a263f9828773f521a263eedc909c0b20a72be69d332bf"> : tensor<4x3x2xf32>}> : () -> tensor<4x3x2xf32>
  %r0 = "tosa.sub"(%c0, %c1) {} : (tensor<1x3x2xf32>, tensor<4x3x2xf32>) -> (tensor<4x3x2xf32>)
  return %r0 : tensor<4x3x2xf32>
}

// -----

// CHECK-LABEL: @maximum_i32(
// CHECK{LITERAL}: dense<"0xCC11000006F8FFFF06F8FFFF964C0000CC110000EDEAFFFFEDEAFFFF964C0000CC11000029BFFFFF29BFFFFF964C0000CC110000DFAFFFFF1BA6FFFF964C00004F3B000006F8FFFF06F8FFFFC63A00004F3B0000EDEAFFFFEDEAFFFFC63A00004F3B000029BFFFFF9AD4FFFFC63A00004F3B00001BA6FFFF9AD4FFFFC63A0000CC110000E5090000E5090000964C0000477000004770000047700000477000001E5700001E5700001E5700001E570000CC110000DFAFFFFF2D9BFFFF964C00004F3B0000E5090000E5090000C63A0000477000004770000047700000477000001E5700001E5700001E5700001E5700004F3B000069A0FFFF9AD4FFFFC63A0000CC110000BB0B0000BB0B0000964C0000CC110000C60D0000C60D0000964C0000CC110000DFAFFFFF11A4FFFF964C0000B24B0000B24B0000B24B0000964C00004F3B0000BB0B0000BB0B0000C63A00004F3B0000C60D0000C60D0000C63A00004F3B000011A4FFFF9AD4FFFFC63A0000B24B0000B24B0000B24B0000B24B0000"> : tensor<
func.func @maximum_i32() -> (tensor<3x2x4x4xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-2042], [-5395], [-16599], [-23013]]], [[[2533], [28743], [22302], [-25811]]], [[[3003], [3526], [-23535], [19378]]]]> : tensor<3x1x4x1xi32>}> : () -> tensor<3x1x4x1xi32>
  %c1 = "tosa.const"() <{values = dense<[[[[4556, -20513, -26464, 19606]], [[15183, -24471, -11110, 15046]]]]> : tensor<1x2x1x4xi32>}> : () -> tensor<1x2x1x4xi32>
  %r0 = "tosa.maximum"(%c0, %c1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x1x4x1xi32>, tensor<1x2x1x4xi32>) -> (tensor<3x2x4x4xi32>)
  return %r0 : tensor<3x2x4x4xi32>
}

// -----

// CHECK-LABEL: @maximum_f32(
// CHECK{LITERAL}: dense<"0x7F1AF43E2E05903F0F4A9B403CC4BE4106986C407F1AF43E4A302C3FCACB3A41411BA34006986C407F1AF43E8278DE410F4A9B409CE6654106986C407F1AF43E4A302C3F0F4A9B407227C7402DCDAE41"> : tensor<
func.func @maximum_f32() -> (tensor<1x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x796a56c02e05903f216161c13cc4be411ed7bcbd1b9738c14397e1c1cacb3a412f33954076603240d1324bc18278de412fd333c09ce665415eda3cc166b9b9bffc5ad9c17d2217c27227c7402dcdae41"> : tensor<1x4x5xf32>}> : () -> tensor<1x4x5xf32>
  %c1 = "tosa.const"() <{values = dense<"0x7f1af43e4a302c3f0f4a9b40411ba34006986c40"> : tensor<1x1x5xf32>}> : () -> tensor<1x1x5xf32>
  %r0 = "tosa.maximum"(%c0, %c1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<1x4x5xf32>, tensor<1x1x5xf32>) -> (tensor<1x4x5xf32>)
  return %r0 : tensor<1x4x5xf32>
}

// -----

// CHECK-LABEL: @minimum_i32(
// CHECK{LITERAL}: dense<"0x838BFFFF62CCFFFF62CCFFFF6ABDFFFF62CCFFFF000000000000000000000000000000000000000001000080010000800100000001000000000000009F93FFFF9F93FFFF9F93FFFF9F93FFFF9F93FFFFFFFFFFFFFFFFFFFF00000080FFFFFFFFF0B0FFFF"> : tensor<
func.func @minimum_i32() -> (tensor<5x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[-13214], [0], [1], [-27745], [-1]]> : tensor<5x1xi32>}> : () -> tensor<5x1xi32>
  %c1 = "tosa.const"() <{values = dense<[[-29821, 0, 17286, -17046, 0], [8489, 25182, 3986, 27220, 1849], [-2147483647, -2147483647, 9573, 19214, 0], [-20118, 19164, -21399, -20426, -14663], [9411, 2147483647, -2147483648, 26067, -20240]]> : tensor<5x5xi32>}> : () -> tensor<5x5xi32>
  %r0 = "tosa.minimum"(%c0, %c1) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<5x1xi32>, tensor<5x5xi32>) -> (tensor<5x5xi32>)
  return %r0 : tensor<5x5xi32>
}

// -----

// CHECK-LABEL: @minimum_f32(
// CHECK{LITERAL}: dense<"0x19BE6E40BDBF0A3F6C7B94C029D553C0C91ABDC0BBC280C0BDBF0A3F6C7B94C0577FC6C0DC690FC18FD360C0BDBF0A3F6C7B94C04A5C6AC0304022C055A08ABF13344ABF02480FC129D553C0238AA4C0"> : tensor<
func.func @minimum_f32() -> (tensor<1x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x19be6e40bdbf0a3f6c7b94c029d553c0304022c0"> : tensor<1x1x5xf32>}> : () -> tensor<1x1x5xf32>
  %c1 = "tosa.const"() <{values = dense<"0x8cdca34022de603f56ca513ed10e32c0c91abdc0bbc280c0c4a11f40fac816bf577fc6c0dc690fc18fd360c04b24d34085c789c04a5c6ac004c1924055a08abf13344abf02480fc1c9000440238aa4c0"> : tensor<1x4x5xf32>}> : () -> tensor<1x4x5xf32>
  %r0 = "tosa.minimum"(%c0, %c1) {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<1x1x5xf32>, tensor<1x4x5xf32>) -> (tensor<1x4x5xf32>)
  return %r0 : tensor<1x4x5xf32>
}

// -----

// CHECK-LABEL: @equal_i32(
// CHECK{LITERAL}: dense<[[[[false], [false], [false], [false], [true]], [[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]]], [[[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]], [[true], [false], [false], [false], [false]]], [[[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]]], [[[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]]], [[[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]], [[false], [false], [false], [false], [false]]]]> : tensor<
func.func @equal_i32() -> (tensor<5x3x5x1xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[[0], [-12712], [20334], [-10998], [1]]]]> : tensor<1x1x5x1xi32>}> : () -> tensor<1x1x5x1xi32>
  %c1 = "tosa.const"() <{values = dense<[[[[1]], [[2720]], [[20252]]], [[[28252]], [[22941]], [[0]]], [[[29954]], [[-2147483647]], [[-27396]]], [[[-2147483647]], [[29919]], [[2147483647]]], [[[19635]], [[22516]], [[3049]]]]> : tensor<5x3x1x1xi32>}> : () -> tensor<5x3x1x1xi32>
  %r0 = "tosa.equal"(%c0, %c1) {} : (tensor<1x1x5x1xi32>, tensor<5x3x1x1xi32>) -> (tensor<5x3x5x1xi1>)
  return %r0 : tensor<5x3x5x1xi1>
}

// -----

// CHECK-LABEL: @equal_f32(
// CHECK{LITERAL}: dense<[[[[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, true], [false, false]], [[false, false], [false, false], [false, false], [false, false]]], [[[false, true], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]], [[false, false], [false, false], [false, false], [false, false]]]]> : tensor<
func.func @equal_f32() -> (tensor<2x5x4x2xi1>) {
  %c0 = "tosa.const"() <{values = dense<"0x000000800000000000000000e3d8b13f0000c03f000020401f00a5c07ef2903f0000807f0000c03f0000c07f0000803f000080ff3aec563fc523173f267357be"> : tensor<2x1x4x2xf32>}> : () -> tensor<2x1x4x2xf32>
  %c1 = "tosa.const"() <{values = dense<"0x03b417bf0000c03f000000bf8c8eb040be37653fffff7f7f1eb2174000002040fcee50c0860f89bd"> : tensor<1x5x1x2xf32>}> : () -> tensor<1x5x1x2xf32>
  %r0 = "tosa.equal"(%c0, %c1) {} : (tensor<2x1x4x2xf32>, tensor<1x5x1x2xf32>) -> (tensor<2x5x4x2xi1>)
  return %r0 : tensor<2x5x4x2xi1>
}

// -----

// CHECK-LABEL: @greater_i32(
// CHECK{LITERAL}: dense<[[[true, true, true, true, true], [false, true, true, true, true], [true, true, true, true, true]], [[true, true, true, true, true], [true, true, true, true, true], [true, false, false, false, true]], [[false, true, false, false, true], [false, true, true, true, true], [true, false, false, false, true]], [[false, true, false, false, false], [false, true, true, false, true], [true, true, false, true, true]]]> : tensor<
func.func @greater_i32() -> (tensor<4x3x5xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[4085, 29119, 11245, -2478, 17509], [-16969, 11252, 13399, 2977, 6750], [26456, -22160, -24470, -14819, 26721]]]> : tensor<1x3x5xi32>}> : () -> tensor<1x3x5xi32>
  %c1 = "tosa.const"() <{values = dense<[[[-13770], [-14864], [-29802]], [[-22425], [-18431], [3064]], [[17400], [-8986], [-8267]], [[25552], [3346], [-23717]]]> : tensor<4x3x1xi32>}> : () -> tensor<4x3x1xi32>
  %r0 = "tosa.greater"(%c0, %c1) {} : (tensor<1x3x5xi32>, tensor<4x3x1xi32>) -> (tensor<4x3x5xi1>)
  return %r0 : tensor<4x3x5xi1>
}

// -----

// CHECK-LABEL: @greater_f32(
// CHECK{LITERAL}: dense<[[[true, false, true]], [[true, false, false]], [[false, false, false]], [[false, true, true]], [[false, false, true]]]> : tensor<
func.func @greater_f32() -> (tensor<5x1x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<"0xbef1a8408da62b40b91a9e407e3556404933223fc06d78407a04de40950c8ac0eb7918c11999ecc0ce0009be4e2585405881a1c094f9373f354e0640"> : tensor<5x1x3xf32>}> : () -> tensor<5x1x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0xe989c2bf7a4bc54035f3d3c1a771ebbf63f53540edc699408e41ad41b83faa417a607fc0b4238541cda755bfe32149c17183ff40107d3f407a7917c1"> : tensor<5x1x3xf32>}> : () -> tensor<5x1x3xf32>
  %r0 = "tosa.greater"(%c0, %c1) {} : (tensor<5x1x3xf32>, tensor<5x1x3xf32>) -> (tensor<5x1x3xi1>)
  return %r0 : tensor<5x1x3xi1>
}

// -----

// CHECK-LABEL: @greater_equal_i32(
// CHECK{LITERAL}: dense<[[[false, true, true], [true, true, true], [false, true, true], [false, true, true], [true, true, true]], [[false, false, false], [true, false, true], [false, false, true], [false, true, false], [true, false, true]], [[true, true, false], [true, true, true], [true, true, true], [true, true, false], [true, false, true]], [[false, true, false], [true, false, true], [false, false, true], [false, true, false], [true, false, true]]]> : tensor<
func.func @greater_equal_i32() -> (tensor<4x5x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[-2147483647, 1, -27974], [25454, -19477, 5480], [-26589, -1, 24766], [-2147483647, 2147483647, -25517], [27073, -26854, 14858]]]> : tensor<1x5x3xi32>}> : () -> tensor<1x5x3xi32>
  %c1 = "tosa.const"() <{values = dense<[[[-13347, -2147483648, -29884]], [[20190, 2147483647, -8932]], [[-2147483647, -26155, -1]], [[1, 1, 1]]]> : tensor<4x1x3xi32>}> : () -> tensor<4x1x3xi32>
  %r0 = "tosa.greater_equal"(%c0, %c1) {} : (tensor<1x5x3xi32>, tensor<4x1x3xi32>) -> (tensor<4x5x3xi1>)
  return %r0 : tensor<4x5x3xi1>
}

// -----

// CHECK-LABEL: @greater_equal_f32(
// CHECK{LITERAL}: dense<[[[true, true, true]], [[true, true, true]], [[true, false, false]], [[true, true, false]], [[true, false, false]]]> : tensor<
func.func @greater_equal_f32() -> (tensor<5x1x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<"0x00000000b637dc3e104806410000803f000000bf96f8d5bda79d1fc00000c07f69bc0ec18489ce40518b2b3e0000c07fffff7f7f3650ec3f0000c07f"> : tensor<5x1x3xf32>}> : () -> tensor<5x1x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0x384daec1ab5dcdc000008000e1252cc1e0b701c0196e5ec01a449ac19f923241c91c04418aa1c3c0000000bf0000807f3d7ac23d6cc9d341e0c0e2c0"> : tensor<5x1x3xf32>}> : () -> tensor<5x1x3xf32>
  %r0 = "tosa.greater_equal"(%c0, %c1) {} : (tensor<5x1x3xf32>, tensor<5x1x3xf32>) -> (tensor<5x1x3xi1>)
  return %r0 : tensor<5x1x3xi1>
}

// -----

// CHECK-LABEL: @arithmetic_right_shift_i8(
// CHECK{LITERAL}: dense<"0x02B10001CDF0FEFC0001031CFF37C101810000F50901100C7F101E000BE9"> : tensor<
func.func @arithmetic_right_shift_i8() -> (tensor<2x3x5xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[69, -79, 0, 127, -102], [-127, -79, -31, -1, 1], [24, 112, -72, 109, -127]], [[18, -127, 14, 1, -23], [71, 26, 127, 94, 127], [127, 118, 24, 21, -47]]]> : tensor<2x3x5xi8>}> : () -> tensor<2x3x5xi8>
  %c1 = "tosa.const"() <{values = dense<[[[5, 0, 5, 7, 1], [3, 5, 3, 3, 0], [3, 2, 7, 1, 1]]]> : tensor<1x3x5xi8>}> : () -> tensor<1x3x5xi8>
  %r0 = "tosa.arithmetic_right_shift"(%c0, %c1) {round = true} : (tensor<2x3x5xi8>, tensor<1x3x5xi8>) -> (tensor<2x3x5xi8>)
  return %r0 : tensor<2x3x5xi8>
}

// -----

// CHECK-LABEL: @arithmetic_right_shift_i64(
// CHECK{LITERAL}: dense<"0x0000000000000000000000000000000047FFFFFFFFFFFFFFFDFFFFFFFFFFFFFF00000000000000006FF4FFFFFFFFFFFF000000000000000000000000000000000000000000000000A3FFFFFFFFFFFFFF00000000000000000000000000000000000000000000000000000000000000000000000000000000A3FFFFFFFFFFFFFF1CFDFFFFFFFFFFFFD2FFFFFFFFFFFFFFDFE8FFFFFFFFFFFF000000000000000000000000000000000000000000000000A3FFFFFFFFFFFFFF00000000000000000000000000000000000000000000000000000000000000000F0000000000000000000000000000000000000000000000EE0000000000000000000000000000000000000000000000000000000000000007000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007000000000000003C000000000000000400000000000000DC010000000000000000000000000000000000000000000000000000000000000700000000000000000000000000000000000000000000000000000000000000F4FFFFFFFFFFFFFF0000000000000000E9FFFFFFFFFFFFFFDFE8FFFFFFFFFFFF000000000000000000000000000000000000000000000000FDFFFFFFFFFFFFFFF4FFFFFFFFFFFFFF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F4FFFFFFFFFFFFFF1CFDFFFFFFFFFFFFD2FFFFFFFFFFFFFF000000000000000000000000000000000000000000000000000000000000000038FAFFFFFFFFFFFF00000000000000000000000000000000010000000000000000000000000000000200000000000000DC010000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000003C000000000000000400000000000000000000000000000000000000000000000000000000000000000000000000000077000000000000000000000000000000"> : tensor<
func.func @arithmetic_right_shift_i64() -> (tensor<2x2x5x5xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-23686]], [[1904]]]]> : tensor<1x2x1x1xi64>}> : () -> tensor<1x2x1x1xi64>
  %c1 = "tosa.const"() <{values = dense<[[[[28, 61, 7, 13, 16], [3, 63, 27, 45, 8], [55, 47, 30, 53, 28], [8, 5, 9, 2, 23], [26, 47, 8, 40, 31]]], [[[20, 11, 40, 10, 2], [34, 19, 61, 13, 11], [53, 17, 51, 20, 45], [37, 11, 5, 9, 57], [35, 50, 26, 4, 37]]]]> : tensor<2x1x5x5xi64>}> : () -> tensor<2x1x5x5xi64>
  %r0 = "tosa.arithmetic_right_shift"(%c0, %c1) {round = true} : (tensor<1x2x1x1xi64>, tensor<2x1x5x5xi64>) -> (tensor<2x2x5x5xi64>)
  return %r0 : tensor<2x2x5x5xi64>
}

// -----

// CHECK-LABEL: @logical_left_shift_i8(
// CHECK{LITERAL}: dense<"0x8014865F2818BE5030C000C000FCC07000308048C0C080006E488E00808400C808E04040"> : tensor<
func.func @logical_left_shift_i8() -> (tensor<4x3x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[95, 69, -61]], [[-72, -4, 35]], [[110, -23, -114]], [[112, -39, -31]]]> : tensor<4x1x3xi8>}> : () -> tensor<4x1x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[7, 2, 1], [0, 3, 3], [1, 4, 4]], [[3, 6, 6], [5, 0, 6], [1, 6, 4]], [[6, 3, 5], [5, 7, 7], [0, 3, 0]], [[6, 7, 2], [6, 3, 3], [1, 6, 6]]]> : tensor<4x3x3xi8>}> : () -> tensor<4x3x3xi8>
  %r0 = "tosa.logical_left_shift"(%c0, %c1) {} : (tensor<4x1x3xi8>, tensor<4x3x3xi8>) -> (tensor<4x3x3xi8>)
  return %r0 : tensor<4x3x3xi8>
}

// -----

// CHECK-LABEL: @logical_left_shift_i64(
// CHECK{LITERAL}: dense<"0x0000000000000000000000000000003000000000000040330000000000000000000000000000400000000000000000100000000000001084000000E0FFFFFFFF00000000000020A8000000202EF2FFFF000000000000D0E8000000C0F1F5FFFF00000000000000806458FEFFFFFFFFFF0000000000000004FCFFFFFFFFFFFFFF0000000000000024F8F2FFFFFFFFFFFF"> : tensor<
func.func @logical_left_shift_i64() -> (tensor<3x3x2xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[-9223372036854775808, 17171], [17613, 0], [1, -9223372036854775807]], [[-10175, -1], [27266, -28303], [20109, -20594]], [[25824, -27111], [-9223372036854775807, 9223372036854775807], [21833, -834]]]> : tensor<3x3x2xi64>}> : () -> tensor<3x3x2xi64>
  %c1 = "tosa.const"() <{values = dense<[[[54, 60]], [[52, 29]], [[58, 2]]]> : tensor<3x1x2xi64>}> : () -> tensor<3x1x2xi64>
  %r0 = "tosa.logical_left_shift"(%c0, %c1) {} : (tensor<3x3x2xi64>, tensor<3x1x2xi64>) -> (tensor<3x3x2xi64>)
  return %r0 : tensor<3x3x2xi64>
}

// -----

// CHECK-LABEL: @logical_right_shift_i8(
// CHECK{LITERAL}: dense<"0x1F1F1C2000240100000101000C100210001C060703070007000001010100"> : tensor<
func.func @logical_right_shift_i8() -> (tensor<1x5x3x2xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[[127, 127], [115, -127], [1, -110]], [[-1, 127], [0, -127], [-1, 17]], [[98, -128], [21, -128], [5, -26]], [[-50, -1], [127, -1], [23, -1]], [[75, 1], [-128, -104], [-127, 57]]]]> : tensor<1x5x3x2xi8>}> : () -> tensor<1x5x3x2xi8>
  %c1 = "tosa.const"() <{values = dense<[[[[2]], [[7]], [[3]], [[5]], [[7]]]]> : tensor<1x5x1x1xi8>}> : () -> tensor<1x5x1x1xi8>
  %r0 = "tosa.logical_right_shift"(%c0, %c1) {} : (tensor<1x5x3x2xi8>, tensor<1x5x1x1xi8>) -> (tensor<1x5x3x2xi8>)
  return %r0 : tensor<1x5x3x2xi8>
}

// -----

// CHECK-LABEL: @logical_right_shift_i64(
// CHECK{LITERAL}: dense<"0x00000000000000001FFAFFFFFFFFFF1FFFFFFFFFFF0F00000000000000000000030200000000000000000000000000008A0600000000000000000000000000000000000000000000000000000000000000000000000000002CF1FFFFFFFFFF3FFFFF1F000000000000000000000000000100000000000000"> : tensor<
func.func @logical_right_shift_i64() -> (tensor<1x5x1x3xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[[[29641, -12033, -9336]], [[18915, 16487, 9953]], [[26784, 28032, 11565]], [[27095, 6786, -15182]], [[-22555, 5261, -6125]]]]> : tensor<1x5x1x3xi64>}> : () -> tensor<1x5x1x3xi64>
  %c1 = "tosa.const"() <{values = dense<[[[[38, 3, 20]], [[49, 5, 51]], [[4, 26, 49]], [[25, 51, 2]], [[43, 63, 63]]]]> : tensor<1x5x1x3xi64>}> : () -> tensor<1x5x1x3xi64>
  %r0 = "tosa.logical_right_shift"(%c0, %c1) {} : (tensor<1x5x1x3xi64>, tensor<1x5x1x3xi64>) -> (tensor<1x5x1x3xi64>)
  return %r0 : tensor<1x5x1x3xi64>
}

// -----

// CHECK-LABEL: @mul_i8_i32(
// CHECK{LITERAL}: dense<"0xB00200005830000040FDFFFF1E2D000052030000AC150000E604000023FEFFFFDEEFFFFF81F7FFFFCBF8FFFFE01F000025E7FFFF94110000F0F5FFFFCBEDFFFF"> : tensor<
func.func @mul_i8_i32() -> (tensor<4x4xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[-8, -119, -44, 110], [-85, 76, 38, 9], [-35, 25, -123, -68], [63, 60, -112, -79]]> : tensor<4x4xi8>}> : () -> tensor<4x4xi8>
  %c1 = "tosa.const"() <{values = dense<[[-86, -104, 16, 105], [-10, 73, 33, -53], [118, -87, 15, -120], [-101, 75, 23, 59]]> : tensor<4x4xi8>}> : () -> tensor<4x4xi8>
  %c2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.mul"(%c0, %c1, %c2) {} : (tensor<4x4xi8>, tensor<4x4xi8>, tensor<1xi8>) -> (tensor<4x4xi32>)
  return %r0 : tensor<4x4xi32>
}

// -----

// CHECK-LABEL: @mul_f32_f32(
// CHECK{LITERAL}: dense<"0x4FB9A5C1DA4CAFC1CE74913F1DD505416DF97240B8255C410DA683C181C28AC0EBE4EEBD77A9064390567C417FD4EDC23122834268ABEDC1B7D5E0C2287BA1C2"> : tensor<
func.func @mul_f32_f32() -> (tensor<4x4xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x4f54673f5ab2743fd2094bbd23d0babec4ecbcbffd2cabc01cbacc401ac9d73f69905fbb870a7c403325ec3e78915ec0ae9fbe3fd8be2cbfb46a23c01fbdeabf"> : tensor<4x4xf32>}> : () -> tensor<4x4xf32>
  %c1 = "tosa.const"() <{values = dense<"0xdb65b7c1969e24c0f3c608426a1b3042"> : tensor<4x1xf32>}> : () -> tensor<4x1xf32>
  %c2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.mul"(%c0, %c1, %c2) {} : (tensor<4x4xf32>, tensor<4x1xf32>, tensor<1xi8>) -> (tensor<4x4xf32>)
  return %r0 : tensor<4x4xf32>
}

// -----

// CHECK-LABEL: @pow_f16(
// CHECK{LITERAL}: dense<"0x1B39DA38D9362D354022E939CB30E5395B387F46263DF739E041D43B113C333654474F3AB038423BDD35BA44C1391F3CA52DCC397D3C373CD03FC332A2366146EF3B6838003C8239F5441A40793C8F39"> : tensor<
func.func @pow_f16() -> (tensor<40xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x5940cc39e43ea343192de43c6a43dd40833972339638cf3ceb43f2400d3ca93e0a43fe3c3239023b5b35eb41a539ce3cee42a53d663c64428c42aa43c53ed5413a3dcc406c3b36436e42ab289c39bb41"> : tensor<40xf16>}> : () -> tensor<40xf16>
  %c1 = "tosa.const"() <{values = dense<"0xa0b8373e3ebebdbaf73e05beccbd7fb5873e22bd41b75fbe443a24a6573d70bf553e4abcf33ce339573bba3d913b3c31d1bf7dbbde3ccf298438a1bcb2beed3e16a874b96496a9b47c3df2b20bb588b5"> : tensor<40xf16>}> : () -> tensor<40xf16>
  %r0 = "tosa.pow"(%c0, %c1) {} : (tensor<40xf16>, tensor<40xf16>) -> (tensor<40xf16>)
  return %r0 : tensor<40xf16>
}

// -----

// CHECK-LABEL: @select_i1(
// CHECK{LITERAL}: dense<[[[true, true, false, false], [false, true, true, true]]]> : tensor<
func.func @select_i1() -> (tensor<1x2x4xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true, false, false]]]> : tensor<1x1x4xi1>}> : () -> tensor<1x1x4xi1>
  %c1 = "tosa.const"() <{values = dense<[[[true, true, true, true], [false, true, true, false]]]> : tensor<1x2x4xi1>}> : () -> tensor<1x2x4xi1>
  %c2 = "tosa.const"() <{values = dense<[[[true, false, false, false], [true, true, true, true]]]> : tensor<1x2x4xi1>}> : () -> tensor<1x2x4xi1>
  %r0 = "tosa.select"(%c0, %c1, %c2) {} : (tensor<1x1x4xi1>, tensor<1x2x4xi1>, tensor<1x2x4xi1>) -> (tensor<1x2x4xi1>)
  return %r0 : tensor<1x2x4xi1>
}

// -----

// CHECK-LABEL: @select_f32(
// CHECK{LITERAL}: dense<"0xEED4EFC0EED4EFC0000000BF25968EC06973B0C16973B0C17CA21940E5856A400000204000002040"> : tensor<
func.func @select_f32() -> (tensor<5x2xf32>) {
  %c0 = "tosa.const"() <{values = dense<[[false, false], [false, true], [false, false], [true, false], [true, true]]> : tensor<5x2xi1>}> : () -> tensor<5x2xi1>
  %c1 = "tosa.const"() <{values = dense<"0xc200a3c025968ec0f820cb3f7ca2194000002040"> : tensor<5x1xf32>}> : () -> tensor<5x1xf32>
  %c2 = "tosa.const"() <{values = dense<"0xeed4efc0000000bf6973b0c1e5856a4007258341"> : tensor<5x1xf32>}> : () -> tensor<5x1xf32>
  %r0 = "tosa.select"(%c0, %c1, %c2) {} : (tensor<5x2xi1>, tensor<5x1xf32>, tensor<5x1xf32>) -> (tensor<5x2xf32>)
  return %r0 : tensor<5x2xf32>
}

// -----

// CHECK-LABEL: @identity_i4(
// CHECK{LITERAL}: dense<"0x000E0F05090D0A000C0401030C090B07020A0B000B0A020F040D040A090009010A0D0D0B0207010A010D06040B05050A030C000F0E010F090F010F0B0A0F0A0A"> : tensor<
func.func @identity_i4() -> (tensor<2x32xi4>) {
  %c0 = "tosa.const"() <{values = dense<[[0, -2, -1, 5, -7, -3, -6, 0, -4, 4, 1, 3, -4, -7, -5, 7, 2, -6, -5, 0, -5, -6, 2, -1, 4, -3, 4, -6, -7, 0, -7, 1], [-6, -3, -3, -5, 2, 7, 1, -6, 1, -3, 6, 4, -5, 5, 5, -6, 3, -4, 0, -1, -2, 1, -1, -7, -1, 1, -1, -5, -6, -1, -6, -6]]> : tensor<2x32xi4>}> : () -> tensor<2x32xi4>
  %r0 = "tosa.identity"(%c0) {} : (tensor<2x32xi4>) -> (tensor<2x32xi4>)
  return %r0 : tensor<2x32xi4>
}

// -----

// CHECK-LABEL: @identity__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_tosa_mxint8_(
// CHECK{LITERAL}: dense<"0x0000803C0000903D0000983D00001CBE0000003C0000403D0000823E00005C3E0000C0BD0000A03D0000B8BD0000C83D0000E8BD0000F8BD0000803B0000243E000000BC0000903D000024BE0000403D000010BD000008BE000098BD000070BD0000883D0000A03D0000603D000080BB0000B83D0000103D000008BE00000C3E00001CC00000B0BE0000603E0000B83F000008C00000EC3F0000A0BE000080BF0000603F000088BF0000183F0000E0BF000000BE0000A8BF000060BE0000E0BE0000B03F0000803F0000C03D0000583F0000983F0000103F000020BE0000A0BE0000003E0000BCBF00008CBF0000D4BF000018400000603E000000BD000060BF"> : tensor<
func.func @identity__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_tosa_mxint8_() -> (tensor<2x32xf32>) {
  %c0_plain = "tosa.const"() <{values = dense<"0xe07a643c36288d3ddc4d963d81041dbece131a3c4bc33c3d4b28823ea9ed5b3ed26dbebd98dba23df347b8bd3e97c73dafd9e4bd345ffabdf788853b1fc9253eec201dbc79568c3d92a624be6a60383d4d3809bd75d806be5d8794bd02736bbd6610893d51979c3d1312653d753d9abb70a1b63dd067083db87f09be307c0a3ea3441cc00d44aebe996d633e6173b63f9ada07c0e890eb3f82e79dbe45e980bf470a5f3f39af88bff163153f120de1bf4a5208be8123a6bff0ab69be67bce6bef6e7b03fccda803f6ef2a43df20b593f63fb973f12ca133fd4531dbe057ca0be6c3f013e6ed7bcbf835d8abf2ca5d4bf9d7e184078035f3eb38b3fbd8f975ebf"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %c0 = "tosa.cast"(%c0_plain) : (tensor<2x32xf32>) -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>
  %r0 = "tosa.identity"(%c0) {} : (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>) -> (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>)
  %plain = "tosa.cast"(%r0) : (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>) -> tensor<2x32xf32>
  return %plain : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @ceil_f16(
// CHECK{LITERAL}: dense<"0x004000BC00C500C4004800C20044003C0080008000BC00C400C600BC0042004000BC0040008000C5003C00C00040004500C8004200C500C400CA0045004200C200C80040003C00420044003C0080003C003C00C00045004400440040008000BC004500C8008000C400C6004400470042004800470046003C00450080003C00C5"> : tensor<
func.func @ceil_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0xf73fa4bd55c5b8c4ad4781c26742c71e60ae07b594bd84c4d4c65cbc4341633e43bd713c35bb76c5bd3a3dc14a3c42443fc8234016c547c41bca15444d41ecc327c8b93e7c3a8740684377383bb80926e03601c17644ac438c42dd3f85b888bd2f442cc83aba2dc4bcc6f843f1460d400447894669453338a44427bb2a3481c5"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.ceil"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @ceil_f32(
// CHECK{LITERAL}: dense<"0x000080BF000000800000803F000000400000803F000080BF000000800000803F0000803F000000800000803F000000800000008000000080000080BF0000803F000000800000803F00000080000080BF0000803F0000803F0000008000000080000000C00000803F000000400000803F000000C00000803F00000080000000400000803F000000400000803F000000800000803F000040400000008000000080000000400000008000000080000000400000004000004040000080BF00000040000000800000803F00000080000080BF000000800000008000000040000080BF000080BF0000404000000080000080BF0000803F0000803F000080BF0000803F"> : tensor<
func.func @ceil_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xc0fbd3bffa335cbca9e9753f6053b13f9b13c83ebcfd88bfa1e43bbfcef9d63e07c31a3f986f2ebf340aec3e5e8a30bf42dd16be3f6626bf3c7c90bf9b62353e4e872abf4e141f3f85b773be97bc86bf64e3303dbf8f3e3f9d5e28bd1003f1be3f0801c0bbd9ad3edba3d33fa4e3e73dd3061ec06a65793f7d6d12be2ed9893fc1d21c3e0800c63fdae97c3f13b117be9ab0a33d0d1d1940a45324bcfc605bbf2474863f81f811bf6bf702bf34cbd33f5329e63f1e972040c04a8abf836ec83ffa774ebf4d3b1b3d240712bf907497bfa72530bf3f6d51bf0703c53f82258cbfe3bd80bf59b118407c5153be1134b8bfea5b1a3fcdd54c3f701eadbfa111a23d"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.ceil"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @floor_f16(
// CHECK{LITERAL}: dense<"0x00C000C000C0003C0045003C0044000000C4003C00C000C200C400C500C5004000C000BC0000004500C400BC00BC00C5000000C000C700C700440044000000C200C700C000C8004200BC004700BC00C000BC00C40040004800C200C6004200C000C400C800C5004200C2000000C4000000BC0045004700C20044000000C60047"> : tensor<
func.func @floor_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0xd0bcf9be53bc083d6445bb3e63441038e5c3973f37bfddc107c327c454c4cc405abd0ab9e537514559c328b8f7ba3bc4e637ebbc89c606c66844314423369dc1f5c61fbe57c70342aab94d470fb0ddbdb3b018c2b9413348fbc130c5bc42afbe23c325c7a8c4f943f6c010286fc3e63963bb82454b471ac160447f2e6cc5cf47"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.floor"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @floor_f32(
// CHECK{LITERAL}: dense<"0x000080BF000080BF000000000000803F000080BF000080BF000080BF000080BF00000000000080BF000040C000000000000080BF000080BF00000040000080BF0000803F0000803F0000000000000000000080BF000000000000803F0000000000000000000080BF00000000000000C00000803F000000000000803F00000000000080BF0000803F000000C0000000C0000080BF000080BF000000C0000000C0000000000000803F000080BF0000803F000080BF00000000000080BF000080BF000080BF0000000000000000000080BF000080BF000000000000000000000000000000C00000803F00000000000080BF000040C000000000000040C000000000"> : tensor<
func.func @floor_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xeae938bf07c4d0be57f1bd3e5a75dc3fd272b2bc7994c5bef8aab9bea0d6e9be98c7803e9fa517bfecc02cc00718873deb5418bd13b263bf50fa0a407013a0beebd9cc3ffe18ab3fa5b8e03d4860733e6714cbbda21e223ffb8dbf3fd277853d4b61d33e0a351fbf0ac2033f5c14adbf8cbcd13fcee16a3e2650893f6ba07f3ffb068dbef2d9b23fe263dabfb55cf5bfc9a07cbdd6d2dabe677ec6bfb9be95bf7102533fcb6e8f3f955518bf1b4aae3fb2a7ebbe2c5e1e3e00969fbd885929bfe2e84ebf9dc35b3f1742bd3e664265be6e66cdbde117793f87d6113e5f23633e9be5a4bf70b5a33ff2c3013f1cfe86bef3041dc00ccb103f153c00c08ff4613e"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.floor"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @logical_not_i1(
// CHECK{LITERAL}: dense<[[true, false, true, false, false, true, false, true, true, false, false, false, false, false, true, false, true, true, true, true, true, false, false, true, true, false, false, false, true, false, false, false], [true, false, true, true, false, true, true, false, false, false, true, false, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, true, false, false, false]]> : tensor<
func.func @logical_not_i1() -> (tensor<2x32xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[false, true, false, true, true, false, true, false, false, true, true, true, true, true, false, true, false, false, false, false, false, true, true, false, false, true, true, true, false, true, true, true], [false, true, false, false, true, false, false, true, true, true, false, true, true, false, false, true, true, true, true, true, true, true, true, true, true, true, true, true, false, true, true, true]]> : tensor<2x32xi1>}> : () -> tensor<2x32xi1>
  %r0 = "tosa.logical_not"(%c0) {} : (tensor<2x32xi1>) -> (tensor<2x32xi1>)
  return %r0 : tensor<2x32xi1>
}

// -----

// CHECK-LABEL: @clz_i32(
// CHECK{LITERAL}: dense<"0x00000000200000001F0000001200000012000000000000001F0000000000000012000000000000001F000000000000001F00000011000000000000001F0000001F0000002000000000000000000000000000000020000000000000000000000000000000000000000000000020000000010000000000000000000000000000000000000011000000120000001F000000200000001F0000000000000000000000110000002000000000000000200000000000000011000000000000001100000000000000010000001100000011000000000000000000000011000000000000001100000012000000000000001F00000000000000000000002000000000000000"> : tensor<
func.func @clz_i32() -> (tensor<2x32xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[-1, 0, 1, 13862, 10933, -1325, 1, -23447, 14446, -1, 1, -1, 1, 18881, -2147483647, 1, 1, 0, -3408, -15836, -2147483647, 0, -1, -23308, -2147483647, -2147483647, -25217, 0, 2147483647, -1, -2147483647, -1], [-25013, 25984, 12124, 1, 0, 1, -6384, -25764, 21873, 0, -26632, 0, -28321, 25384, -1, 16453, -2147483647, 2147483647, 26623, 17921, -2147483647, -1, 20187, -12815, 27324, 8497, -3487, 1, -2147483648, -1, 0, -14400]]> : tensor<2x32xi32>}> : () -> tensor<2x32xi32>
  %r0 = "tosa.clz"(%c0) {} : (tensor<2x32xi32>) -> (tensor<2x32xi32>)
  return %r0 : tensor<2x32xi32>
}

// -----

// CHECK-LABEL: @clz_i64(
// CHECK{LITERAL}: dense<"0x3400000000000000000000000000000000000000000000003300000000000000330000000000000036000000000000000000000000000000320000000000000033000000000000003200000000000000320000000000000000000000000000003700000000000000000000000000000032000000000000003300000000000000320000000000000031000000000000003100000000000000310000000000000000000000000000000000000000000000000000000000000031000000000000003100000000000000310000000000000000000000000000000000000000000000000000000000000031000000000000003200000000000000000000000000000032000000000000003300000000000000320000000000000000000000000000003300000000000000340000000000000031000000000000000000000000000000000000000000000000000000000000000000000000000000310000000000000000000000000000000000000000000000000000000000000032000000000000003100000000000000000000000000000036000000000000003300000000000000330000000000000031000000000000000000000000000000000000000000000000000000000000003200000000000000000000000000000031000000000000003100000000000000320000000000000037000000000000000000000000000000"> : tensor<
func.func @clz_i64() -> (tensor<2x32xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[2409, -20004, -2835, 4516, 4494, 534, -9513, 11191, 6307, 11139, 15816, -29942, 490, -18200, 13248, 6960, 11519, 20960, 20882, 25173, -17943, -6434, -15392, 26366, 19974, 28302, -1074, -10139, -15745, 21186, 14694, -24329], [15853, 5292, 9682, -27072, 4815, 3043, 25947, -7096, -20547, -3036, -28132, 16771, -2489, -12451, -430, 10570, 18218, -23097, 913, 7053, 7796, 26138, -9690, -25054, -22844, 12187, -24842, 16433, 23840, 10446, 485, -16860]]> : tensor<2x32xi64>}> : () -> tensor<2x32xi64>
  %r0 = "tosa.clz"(%c0) {} : (tensor<2x32xi64>) -> (tensor<2x32xi64>)
  return %r0 : tensor<2x32xi64>
}

// -----

// CHECK-LABEL: @bitwise_not_i8(
// CHECK{LITERAL}: dense<"0x0C8E76F52B8520A53612A4813900D126366A174D886D894418C3F56285C5DE3032CF8C8BDF46C2422EA4406D27B2E41FCC7748C73D899D853C306A6C60BE344A"> : tensor<
func.func @bitwise_not_i8() -> (tensor<2x32xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[-13, 113, -119, 10, -44, 122, -33, 90, -55, -19, 91, 126, -58, -1, 46, -39, -55, -107, -24, -78, 119, -110, 118, -69, -25, 60, 10, -99, 122, 58, 33, -49], [-51, 48, 115, 116, 32, -71, 61, -67, -47, 91, -65, -110, -40, 77, 27, -32, 51, -120, -73, 56, -62, 118, 98, 122, -61, -49, -107, -109, -97, 65, -53, -75]]> : tensor<2x32xi8>}> : () -> tensor<2x32xi8>
  %r0 = "tosa.bitwise_not"(%c0) {} : (tensor<2x32xi8>) -> (tensor<2x32xi8>)
  return %r0 : tensor<2x32xi8>
}

// -----

// CHECK-LABEL: @bitwise_not_i64(
// CHECK{LITERAL}: dense<"0xD2A0FFFFFFFFFFFF765A000000000000E26B0000000000006ECAFFFFFFFFFFFF8CFDFFFFFFFFFFFF0C61000000000000CCE0FFFFFFFFFFFF72D5FFFFFFFFFFFF59A9FFFFFFFFFFFF9C94FFFFFFFFFFFF0258000000000000C2F7FFFFFFFFFFFFF062000000000000C2FFFFFFFFFFFFFF4EDCFFFFFFFFFFFF7ECAFFFFFFFFFFFF1CACFFFFFFFFFFFF7ABDFFFFFFFFFFFF522D0000000000003B8BFFFFFFFFFFFF7FDEFFFFFFFFFFFFC6290000000000000C9EFFFFFFFFFFFF35520000000000009BCFFFFFFFFFFFFF3EA9FFFFFFFFFFFF5A18000000000000764400000000000012650000000000003BDAFFFFFFFFFFFFA3A9FFFFFFFFFFFFB63800000000000054C2FFFFFFFFFFFF7A2D000000000000FC06000000000000E737000000000000392C00000000000002E5FFFFFFFFFFFFFDCDFFFFFFFFFFFF37C8FFFFFFFFFFFF6F96FFFFFFFFFFFFB42B000000000000E9FFFFFFFFFFFFFF3D3700000000000024FFFFFFFFFFFFFFABF9FFFFFFFFFFFF25F4FFFFFFFFFFFFAB080000000000009428000000000000A822000000000000CAB6FFFFFFFFFFFF07D8FFFFFFFFFFFF4DBFFFFFFFFFFFFF523D000000000000206900000000000076FEFFFFFFFFFFFFC55800000000000004FFFFFFFFFFFFFF9FDDFFFFFFFFFFFF360D000000000000A3530000000000004EF9FFFFFFFFFFFF67F6FFFFFFFFFFFF8EF6FFFFFFFFFFFF"> : tensor<
func.func @bitwise_not_i64() -> (tensor<2x32xi64>) {
  %c0 = "tosa.const"() <{values = dense<[[24365, -23159, -27619, 13713, 627, -24845, 7987, 10893, 22182, 27491, -22531, 2109, -25329, 61, 9137, 13697, 21475, 17029, -11603, 29892, 8576, -10695, 25075, -21046, 12388, 22209, -6235, -17527, -25875, 9668, 22108, -14519], [15787, -11643, -1789, -14312, -11322, 6909, 12802, 14280, 27024, -11189, 22, -14142, 219, 1620, 3034, -2220, -10389, -8873, 18741, 10232, 16562, -15699, -26913, 393, -22726, 251, 8800, -3383, -21412, 1713, 2456, 2417]]> : tensor<2x32xi64>}> : () -> tensor<2x32xi64>
  %r0 = "tosa.bitwise_not"(%c0) {} : (tensor<2x32xi64>) -> (tensor<2x32xi64>)
  return %r0 : tensor<2x32xi64>
}

// -----

// CHECK-LABEL: @abs_i32(
// CHECK{LITERAL}: dense<"0x5E560000FF2F0000316800006D54000047250000E24A0000FFFFFF7F6044000021360000BD4B0000993100005A000000010000007F5A0000593C000006550000EB2D0000010000000B6200007A0D000001000000010000000100000000000000FFFFFF7F01000000000000007E1F00009A1B00008E740000FFFFFF7FB73D0000FB4E0000B13D0000FFFFFF7F131B00006266000058620000022A0000426D00006B490000F24D000092660000626E0000374500008157000024230000D4120000D92E0000FB4800001C710000AC120000E05F000000000000604800000100000096040000B84100000100000001000000093900001A660000B702000056280000"> : tensor<
func.func @abs_i32() -> (tensor<2x32xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[-22110, 12287, -26673, 21613, 9543, -19170, -2147483647, -17504, -13857, -19389, 12697, 90, -1, -23167, -15449, -21766, 11755, -1, -25099, -3450, 1, -1, -1, 0, -2147483647, -1, 0, 8062, -7066, 29838, 2147483647, -15799], [-20219, 15793, 2147483647, -6931, -26210, 25176, 10754, -27970, -18795, 19954, 26258, -28258, 17719, -22401, -8996, -4820, -11993, 18683, -28956, -4780, 24544, 0, -18528, -1, 1174, 16824, 1, 1, 14601, 26138, 695, -10326]]> : tensor<2x32xi32>}> : () -> tensor<2x32xi32>
  %r0 = "tosa.abs"(%c0) {} : (tensor<2x32xi32>) -> (tensor<2x32xi32>)
  return %r0 : tensor<2x32xi32>
}

// -----

// CHECK-LABEL: @abs_f32(
// CHECK{LITERAL}: dense<"0x2EE79A40279E673F2924043E0954BE3F2A9092403783833FCC6E3E3F768F8540E0550040E3C4FE402E800F3FAEB7943F9FB9F63FA089E5402544E040564916416FC29E402735EA40C67D153F13E3AD4047DCAA405BC2943F8FBBA940DA25973F1CCB9D40BA0259407354393DC84636406C26933FA72009403A36AA404A23A440DBFD1340F2DBF540E4C7CB3FC456533FFA68D53EAC91103F1FA71040F1CA9E40F6F2B0403C2406415BF07E3F7AC8944068FA524041E90B40D11EF23FA57DB73ECCFE9C40D66D434025F73240D0CEF03FEAEAB64089605A3F5784DE3FC976C73F21358D40E58AD6406923BD3FCFF04B408A4B913EACCBE53F418FEE406075A33E"> : tensor<
func.func @abs_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x2ee79ac0279e67bf292404be0954bebf2a9092c03783833fcc6e3ebf768f85c0e0550040e3c4fec02e800fbfaeb7943f9fb9f6bfa089e5c02544e040564916c16fc29e402735ea40c67d15bf13e3adc047dcaac05bc2943f8fbba9c0da2597bf1ccb9d40ba0259c0735439bdc84636c06c26933fa72009403a36aa404a23a440dbfd13c0f2dbf5c0e4c7cb3fc456533ffa68d5beac9110bf1fa71040f1ca9e40f6f2b0c03c2406415bf07e3f7ac8944068fa52c041e90bc0d11ef2bfa57db7beccfe9cc0d66d43c025f732c0d0cef0bfeaeab64089605abf5784debfc976c73f21358d40e58ad6406923bdbfcff04b408a4b913eaccbe5bf418fee406075a3be"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.abs"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @reciprocal_f16(
// CHECK{LITERAL}: dense<"0xBAAFEA330A3DA63ED73356380B3DFC3E53B19E340EB13A313E3CBABB6CBC60B492B2803452B40BB1C5B4F5B84731F6C08FB1DDB90BB75EB4C3B551347FB9DFB41832B0B117311BB396B82434403D0B3873AF2CB04FB8093A81341235B6B090B37EB21C36ACC30CB5493E84418433DCB416330738B74017324BB5FE3964328D31"> : tensor<
func.func @reciprocal_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x24c80b445a3ad0381544623f583a953803c6ee4255c61f468b3b24bc3cbb50c3dfc41d4369c359c6b5c275be104673b6c2c575bd8bc054c38ec16a43d3bd92c24045a0c54a4681c4fabeba43183aeb3f4cc8acc76ebf4d3d1b435042cbc63bc4eec43d412cb457c21739cd35424496c28444f33fc93641450cc2573d0245c445"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.reciprocal"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @reciprocal_f32(
// CHECK{LITERAL}: dense<"0xF782CD3FB1571FBF68B9BBBE96010541EAFE17BE41E9A1BE8011FEBECFD184BEF9ECDCBF2BEA6D3F088F44BE42AECB3E93198ABFB91151C09A661F3E847DD33EFC80C4407A1DFEC04D78D8BE5A43203E83DC9ABFF7F839BFB721D53E5C7976BF3AC1703EA974A7BD5780323E94D04A3E4CD3013EF72139C0A36F47BE2B62CCBE731CB13E55E32CBE75FA89BF0C2EA7C0995644BE2FE7323EE02B5D3F1EF75F3EE5A9A8BEC6CFC33EEB16813E6746433EBFB492BF3860473F735305BF4915013E7339B73E7E1B0B4088E832BE1F3FD0BD33960B3E80B432408F967D3EB8404040F2D4DFBDCF91EDBD643E3B3FB8206ABEEFD5573EED30833E18147E3E9E35793E"> : tensor<
func.func @reciprocal_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x2d721f3f20a5cdbfcd8d2ec04d5df63dc095d7c0f2614ac021f900c0edb576c0465214bfe3ba893f5db5a6c017e120400b476dbf97bb9cbee491cd4045f01a4048c1263e0df300bed75f17c0bb76cc40809853bfb532b0bfcdbe194072f284bff41a88407dae43c1a792b740ef90a1408c66fc4055ffb0bea34da4c07a5320c0870339407988bdc08e7c6dbf240144be48e5a6c02029b7401728943ff24e9240b84742c032582740e0d67d40ebcda740b45b5fbf585aa43f09c6f5bf15dafd403fd732401b8feb3ebf27b7c0185a1dc108c0ea40135db73ea83781403771aa3e486512c11dee09c17b00af3f2ff58bc0b7d19740e4c57940d0f78040e07c8340"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.reciprocal"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @rsqrt_f16(
// CHECK{LITERAL}: dense<"0x0F32007E007E007E9E33007E3931007E007E513B007E0238007E7735007E9432007E35378C39C733E537007E007E007E95384035043B007E007E5235007E4936007E5A30007E4D3155356F34FA322C34E93762310E34007E007E007E4537FE31007E007E007EFF38007E007E007E4A33B6364D34007EE735007EA1448736FF30"> : tensor<
func.func @rsqrt_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0xf94e0db64bcd00c46a4cf6cab2503dc2e1ccc83c02cbf7430bd04a4809cdeb4d86cfee4429403c4c1c44d5cfc9c515d01842a548343dbdcf5ecf8548ccc57a4676c5c252a6cb8f508148844a434d594b17446b50cb4b12cb5dc89dcad844224f0dd174c856c7204163ce1ece03d0d24cb045ed4a5ec5584735c6fa2902462151"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.rsqrt"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @exp_f16(
// CHECK{LITERAL}: dense<"0x007C0100632401000000007C007C007C00004871007C007C007C0000A546007C007C007C5E400000D0570000AF330000BB692D72007C0000007CE7263200007CDD35B436007C6E34007CCD21007C00000E45004EF779007C007C007C007C00000000007C007C007C007C79004600007C007C007C007C561C007C8626E1087052"> : tensor<
func.func @exp_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x2d4d4bcc11c437cc09d0264d334a874a80cea5486f4ea050a44e76d0933f094e694bbd50403a56ced44469d0b5bddaccfc47b9480351c0cc1d4b3ac35cca944e04bcf6ba525023bd4a4b7bc4da4a0ad07b3e5b426649b94f124dbf4fca4ef4cd57cfd04bf24c054d1650ebc932ca0b50874e7a4cc24d77c5d24c57c368c8e243"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.exp"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @exp_f32(
// CHECK{LITERAL}: dense<"0x4FA1194089BE6040AE360D40881ECF3ECB332B3FE030573FFA3A013F937D183FD3EF473ED0EC683FA4C56E40ED0E423E49C8DB3EA16F893F3A74FE3F6540553FAC58EB3E8FA67940A886AB3E82C2813E0FF4B43EEB8DB63E915F044042B02C3FECF179418753D83E6F46D23EB799B43E1F04B04061BB9F408AB73A409DF6EB3FF993CF4002E5163F941D0640A381043F59A8693F02140F40151D253E19B8863FAA8B9F3FFEBA513F1386493F98292E4027F3633F3DB291405ED71D3FC438C93F289DB440FD92083F6218433FA127DC405487913F0F148A3E9CA15B3FCE63693E4AB90D405B371E3F01501D40FE42BA406799533FE757963FA380293E83F8533F"> : tensor<
func.func @exp_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x912b603f3cc7a03f91984a3f09b067bf62fecdbec8d131be26ff2ebf90a004bf8f15d1bfa274c1bd3587a83f72e7d4bfee7e58bfd0ab913d1fe52f3f05173bbeecfa46bf203bae3fc0fa8bbfa8b2afbf842185bfdf0084bfd40b3a3f7991c9beebe92f40ad8d5cbf00d163bf7c6185bf2f38da3f1ecbcd3f0d0d893fd8941c3fab54ef3f135207bfc0643d3f819628bf5006bbbd3cf44d3f4b94e9bf108f513d2596613e8c234cbe460375be3a24803fa7acedbd5805c23fc898f7befc9de73e2485dd3fe6d820bfe61a8bbe34dcf63f386c033e93bea7bf9de71cbe0f48bdbfeb844b3fc961f6bee33b663f1a76e13f160e43bec2c0243eaa38e6bf354241be"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.exp"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @log_f16(
// CHECK{LITERAL}: dense<"0x007E007E007E007E007E47C4007ED9C1C4ACEDBBA42BE3BD007EA2B6D337F5BB3FB68DB4B637007E007E007E6CC7C3BA007E693533BAE1274838E83356C1007E007E007E007E2EB6007E007E007EC23835B32AAC8ABD0FB8FA20007E2EB90FB9007E007E007EAD36C5BD007E007E007E5EBEDABD59BF19A72AAC007E0BBC007E"> : tensor<
func.func @log_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x09bc32b65ab5cbb7c9b51b2360bbdf2a6d3bf1353f3c593372c04939863eeb356a39053a7a3e86bd9bbd2abde610df36c2bb9c3d5f37203cd53e1f3d722c53bc29bfcbbe90b9703962b923ba32b6403f633a7f3b0234d1380a3cb4be3038403846b946bcafba123e913313c0bab5ffa9833269331931c83b7f3b43b0d33553b4"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.log"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @log_f32(
// CHECK{LITERAL}: dense<"0x0000C07FFE1268406A3E9F3FC3EBE53F56B915BFB2F06940E572194090651940AB2A5640B6EA0A400000C07FCD719A3F375A61400000C07F0000C07F0000C07F0D0A424017F50F402EC659400EBB3D4029163640E47B3A400000C07F0000C07F0000C07F0000C07FF8C629400000C07F0000C07F0000C07F5B9540400000C07F0000C07F18B358400000C07F0000C07FE3874B400000C07F0000C07F0000C07F74432E400000C07F0000C07F114027400000C07F716748400000C07FC77464400000C07F0000C07FED4E834062ADDF3F0000C07F0000C07F0000C07FEF9A55400000C07F03B439400000C07F0000C07F0000C07F0000C07F2058C83FAC170B40"> : tensor<
func.func @log_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x81852bc2e2451642ef105e4094ddc040a1a30e3f0db81a4264f42f41c2cf2f412c31e34196360c410569a3c1e4e455406a4a0742cc65f1c098bf22c1c2a087c1ffe2a541e5b31741af5df04129169b4168a089414c6a934106da2dc1a5ae44c1c9f949c12d885ec1b417634187bf39c26731acc11d00b3c0e027a241646e6ac126036ec1275dec41f89644c1db83f6c01268c04126199ac1d9b858c181404ec11f95734166075ec069bf56c1014d5a4156b3fcc17d3bb74179b0f4c072030e420a4f07c2cace98c1f22d7242ffaeb740c07c54bf766dd6c0407ebcc12a35e141c56cbcc1b2a091413a3ae0c1bed004c2bd2aa3c1bdfc06c21813994039990c41"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.log"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @sin_f16(
// CHECK{LITERAL}: dense<"0x45BABC3353B7B0BA63B5453BC73B35B05FA8003CC93BBCBA7638C93AA0A9CCB90BBB43351338A9B900BC85B8543BAABBB3355F2C40A852B9683A9138B53B4BB6E2BBFF3BE0BB3CBA55B929B7713B9333303BD0BA97B45EBA4BBB003C873A27BB003CABB8CABAF4BAFCBBA1B9BF25FC3B1139993857B46C3A373920BAEFBAC02A"> : tensor<
func.func @sin_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x624587463c43ebbb7eb58f3cf3c405c237c2de477bc448c0bc3842405f4218c721c0f4c23741b6c04bbe15c1714772bf03c337c651c6d4c06d40adc571c4e14598bd243e94bd0944be436cb756c4a63342c413bca8b471c0fabf493e604012c04c3efcb80ebc3244eac7b9c03d4287c999c50f4165b4753bb4c38ac03c455646"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.sin"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @sin_f32(
// CHECK{LITERAL}: dense<"0x13593BBFDCE97ABF51E4163E4734B9BC9C1F60BFA195B1BE8E107CBE872544BF2F02873D1E8D1C3FF0096E3FA8F45D3FB90604BFB40B743F1ACF2BBFA77B0DBF647AC7BE99BB2FBE07B7253FABF623BF79CC61BFF87768BF344F4FBFFB6A7C3F8FD378BF39EB673F4E047DBF427B793FA8490F3F340274BFEC9643BEA0C572BF53905ABF5184093F70E0353FC286293F1E7A7BBFE6D17ABFCF3E77BF9DA8CBBE1D5C6C3EC6487EBF6BBE21BFFF9856BF866E6DBFBAD37FBF8243773F0708133F57FD2D3FE605103F09077B3F79C88D3EAD2FE83EE19D05BF312219BF3B2B77BF41DCC4BEAF4504BF8A5864BFCDB7113F2EBCC2BE0A0E7C3F8BD1D7BE15227E3F"> : tensor<
func.func @sin_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x32f206c2e429ed411e6e14416a9d47c000dc274144e5cbc12015454192765fbf4dcc48c24accc3c15eb103411bea05401ddcddc13855f03fd5583cbf68e715bf9fa84241679b30be9597df40a7ac0bc121585ac132c091bf1fdcaa40cbf7f540ed5488414edca641de89ed415102e63f7aaeb4c18c7ef1c04b4295415a075dc1551db8417786c4c19edfdb41c0e6b1c0f8f032414ce300c1bd43a1c13d84424106f857c0520c64c1afda0bc1c0b326417b5368c1c3cc03c296698ec0ede691c14fe378c0b32edc4032f1a44186815442d1b1b3c1b4346c40c694ddc0de24344160604fc103d06b4005c52742984e2240f8c88041e0e6bdc1b5b6dec1e8fe2dc1"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.sin"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @cos_f16(
// CHECK{LITERAL}: dense<"0x8F399D39CC31A23B9839D83BA7B89F386EBB3C390CBA763B48BB5930B2BA86BBA12500BC80BAE4BBC73A133BFF385BB59DB83039272DFD3937BB8CBAFFBB0CBBA5AEE6359EBA4DBBED3BB13986B48C357F1DFFBB2FAB7638FE3BCABB85AEFCBBFE3B7638DE3B93B50CBBFFBB53B988B0303B2836EFBA35B9C839B1B7FF3B5CB9"> : tensor<
func.func @cos_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x7b4558bae544deb45f3a5db2624054c50bc36dc55bc8eac56ec1bdbd71438a48bc44454287c3f4c1b945ccc563c55fc419c4ecbacbc4cc3964c1684857c24cc1b33e17c517c171c15b3081451248debc43bebbc8a8c4d6bb3dc6d3c1b1be68c25446d5bbcfb1b5bf4543b2c8f84392c446b7b43c54c38fc01bba364450c69c40"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.cos"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @cos_f32(
// CHECK{LITERAL}: dense<"0x0241763EBF174DBFCB6B823E1EE42FBFF1F67FBFDBE37FBF0000803F55AA41BFBF174DBFBDCF7DBF965F5A3F0000C07F0000C07FBE8B9EBE0D58733FBF174DBF86DC42BE0000803F965F5A3F0000803F37F37F3F5DAE013F0000803F965F5A3F1D59593FCA327ABFA4C6233F0DC918BF0000C07F0E3E2E3F596E7ABF965F5A3FFD3010BF40A9603F6995213DE7BC7E3F8BF1313FD3A67D3F0000803F4D1A623F8671D3BD9AF0763F75409A3E965F5A3FCED27F3FAADE903D58DC2DBE0000803F40510A3FEA04943D0000C07F6E620CBF965F5A3F0000C07FAA665D3E0000C07FA2E47BBF190C8C3E9D23733F1406EE3E40510A3FF9330C3FEA44993E76787DBF"> : tensor<
func.func @cos_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x3f70be4100002040d415f3c012021540b50f7bc1e529b0c100000080f839aa4100002040db043d42ffff7f7f0000c07f000080ffc7561e4298aaa1be00002040ae91e13f00008000ffff7fff00008000afb1c9c0a96d384100000080ffff7f7fc89bc4c123ea77c17e50f441596d6c41000080ffa7c0aec0876f56c0ffff7f7f973c07c10000003f9110fa4011e2c5c0d8393cc13efac7c1000000800dd814423b462ec1d099d1c0de96a040ffff7fff98dfc7c00000c03faaec644100008000000080bf8a0961c10000807f32968541ffff7f7f000080ff8e9ea1c10000807f897eaec152728cc1f83f94c1cf44a6400000803fe6eb584142eea041c60e40c0"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.cos"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @tanh_f16(
// CHECK{LITERAL}: dense<"0xFFBB003C71B9F93B00BC2DBA003C00BCE13BB2BB00BC00BC003CE9BBF13B73B5FFBB003CF8BBE7BBFEBBE1BAFF3BDE3BFC3B2A3BE9BB003C00BC003C003CA736003C563A003CEA3BEB3BF43BFEBBCF3B9939FE3BFFBBDEBB4AB8FC3B003C1CB400BCE73300BC5533003C003C00BCF83B003CBD3B9DBB003C61BA563AE63BFFBB"> : tensor<
func.func @tanh_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x7ac46446a2ba67420ac91abc5846efc6e340dfbf95c87ac6cb462cc19341adb515c4e4464ac219c1a1c32bbd0644c840da42cb3d31c10948e0c632462f46153741454f3c5f4534413f41d141e5c36a40f03aa24315c4c7c0cab8e6420f4534b442c5093495c477331446034750c633428b44194068bf59465dbc4f3c1041f7c3"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.tanh"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @sigmoid_f16(
// CHECK{LITERAL}: dense<"0x85270000EF3BB41C003C0000000042005835003C00000400820F9A06E73B0000003C003CDE144900003C003C2400003C8D34003C0000003CE839C2000000F53B003CED2E003C003C7939003C003C0000003C003CA33B4B1F00000A00003C0000C03BFD3B7732003C003C00009628003CB827003C1E00003C003C3E3B072B0000"> : tensor<
func.func @sigmoid_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0xffc2d9cccd4461c5714cccd0efcd39ca85b9e54caecd9acbb0c79ac8634438cec74f214cbcc62ccafb49815387cae35161bbfd4f1fcdca49253cafc9d4cc32451b4938c0f74bd94f2d3a7c4fbd4e5fce6949ff491542f0c40acd29cb574ee2cfe14281467fbdb54d2d503fd096c2d14cf1c27b49a0cacf4d66488440b1c1c3cc"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.sigmoid"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @erf_f16(
// CHECK{LITERAL}: dense<"0xABB7E5BAFD3B003C003CFB3A6839FB3B003C50B0003C003C00BC82308B3A00BC963B00BC00BCF2BB003C5CB9003C00BC00BCECBAF83A92BB5EB9F83B433993AD00BC00BCE03B00BC003C003C70BA003C003C90BA00BC1734F43BAB3BFB3BEE3BAFBA003C003C76B5F7BB00BC003C00BC00BCF4BB7DBBB93B003C003CFC3BA02F"> : tensor<
func.func @erf_f16() -> (tensor<2x32xf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x44b731bc7e40a645bc414f3c933940405145afaf0947a048e6c304308d3b50c5803d84c1b9c1a1bf3e4283b965460bc235c53bbc4c3c76bd85b914405f39f3acabc415c2d33ed2c769457f4753bbb745804196bb93c46033cf3fc53d4940643fdcbbec428d47ffb403c0a6c5b042f1c3a0c5d2bf3ebdfb3d40423f416840c82e"> : tensor<2x32xf16>}> : () -> tensor<2x32xf16>
  %r0 = "tosa.erf"(%c0) {} : (tensor<2x32xf16>) -> (tensor<2x32xf16>)
  return %r0 : tensor<2x32xf16>
}

// -----

// CHECK-LABEL: @erf_f32(
// CHECK{LITERAL}: dense<"0x000080BFFCFF7F3F200940BF75EC7F3F84AE7EBF000080BF20F07F3F2CDB7F3FAED87FBFFAFF7FBFCEFF7F3F26E728BE000080BF0000803FEBEE7F3F0ED67E3FD731423F000080BF5FD47F3F0000803F000080BFB3F67FBF0A478F3DB50E7DBFF2FC7FBF0000803F9BFF7F3F14AF6ABF45A17FBF0000803FEFFF7FBFCAFF7F3F000080BF806FEA3E636A7F3F2BE67FBF34FE7FBF62FD7F3F0000803FF693283EDBFF7FBF496A7DBF000080BFD3F7243EAAD87FBF5064653FACA58ABE7DF77F3F000080BF000080BFBA17A6BE0000803F0000803F0000803FFFFF7F3F71D15BBDB6E67F3F000080BFE4AA69BDFD1669BF000080BF0000803F09C32A3FFAA77E3F"> : tensor<
func.func @erf_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x4f75f9c0b5d26a40f54b50bf12ae2340f233fdbffb7eb5c0a11926408d191c40204c1bc00e5566c0c7745340ccc416be0017c6c0b6b1b8408a40254093690040100d543f65a480c04f041a4082facc400245b2c0d42f2cc06e477e3dbbbee4bff64638c0965c9e4095c34c403ec49cbfcb2710c00e518a40c41e5dc0e1c7524061c484c01cb4dc3e4d0f0a407b6120c0bec93dc0cae43940151086407679163ec23256c0d8d5e8bfd275d5c0fa34133ed04a1bc0742c933fe6a97abe3b2d2d408b42cfc0e8d604c1038197be4c94af40d357d340b2db9b40c4d17440b4f442bda3a22040a65288c05c424fbd48b199bf6b2297c0c2eeb740bb412f3f2aa4fc3f"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.erf"(%c0) {} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @negate_i8(
// CHECK{LITERAL}: dense<"0x477F727F32D33D7F52525251520AEE527F7F00D3333B43D3D3517F5268530E517F1F51645453F10D347FD37F0F7FE87F532B7F7F7F7D597F52527FFC1F45E652"> : tensor<
func.func @negate_i8() -> (tensor<2x32xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[11, -52, -32, -127, 32, 127, 21, -101, 0, 0, 0, 1, 0, 72, 100, 0, -127, -127, 82, 127, 31, 23, 15, 127, 127, 1, -127, 0, -22, -1, 68, 1], [-61, 51, 1, -18, -2, -1, 97, 69, 30, -66, 127, -123, 67, -128, 106, -77, -1, 39, -115, -127, -127, -43, -7, -112, 0, 0, -52, 86, 51, 13, 108, 0]]> : tensor<2x32xi8>}> : () -> tensor<2x32xi8>
  %c1 = "tosa.const"() <{values = dense<[-5]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c2 = "tosa.const"() <{values = dense<[87]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.negate"(%c0, %c1, %c2) {} : (tensor<2x32xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x32xi8>)
  return %r0 : tensor<2x32xi8>
}

// -----

// CHECK-LABEL: @negate_f32(
// CHECK{LITERAL}: dense<"0xE61399C0ECE6373FBA1C1FC1470054C1D1249FC19327AFBF3DC3AFBF8F38194107300241423ADE4153A543C0D54EB2C02E4FEA4157B6B641251BE2C0FDB980C1E27389C0825F1B417A4CD53E3631B8C0D88413C10BA08A40F2120EC224A9DCBF8C9886C11B6EF541809C93C1E7AA5D41FAC171BEBF8DCA4159D0F7410C2C0341590D3AC13948A240462D04422983A9C1CD259D40DA14E241B36A3C4182B5DDC15B5C07C27F3AF240DCFB2241BC64D4416D5E1C426AB9F141DC6F16410A1C24C1C8BE17C2F0D21641643C5340C35E6BC034DBFD41BFFAB7C17562A0C1A5BFDFC1B7D16141F30B84C0B5C139419F59E7C0D391AC40B1522142AC1CDC40CB0A37C1"> : tensor<
func.func @negate_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xe6139940ece637bfba1c1f4147005441d1249f419327af3f3dc3af3f8f3819c1073002c1423adec153a54340d54eb2402e4feac157b6b6c1251be240fdb98041e2738940825f1bc17a4cd5be3631b840d88413410ba08ac0f2120e4224a9dc3f8c9886411b6ef5c1809c9341e7aa5dc1fac1713ebf8dcac159d0f7c10c2c03c1590d3a413948a2c0462d04c22983a941cd259dc0da14e2c1b36a3cc182b5dd415b5c07427f3af2c0dcfb22c1bc64d4c16d5e1cc26ab9f1c1dc6f16c10a1c2441c8be1742f0d216c1643c53c0c35e6b4034dbfdc1bffab7417562a041a5bfdf41b7d161c1f30b8440b5c139c19f59e740d391acc0b15221c2ac1cdcc0cb0a3741"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %c1 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = "tosa.negate"(%c0, %c1, %c2) {} : (tensor<2x32xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @clamp_i8(
// CHECK{LITERAL}: dense<"0xDBDBA3A3DBDBDBDBDBA5C7DBDBA3A3DBA3DBA3A7BEDBAFDBDBDBDBDBA3BBDBA3DBDBC2DBDBDBA3A3C1DBA3DBA3DBDBDBDBA3DBDBA3DBA8B0DBDBDBDBA3C7C4A3"> : tensor<
func.func @clamp_i8() -> (tensor<2x32xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[-1, 23, -127, -128, 1, 1, 0, 0, 108, -91, -57, 23, 60, -127, -113, 1, -128, 103, -127, -89, -66, 16, -81, 126, 1, 1, -1, -18, -96, -69, 34, -127], [39, 90, -62, 13, 0, 1, -128, -128, -63, -2, -127, 0, -121, -19, 49, -37, 1, -104, 99, 0, -127, -1, -88, -80, 18, 102, 27, 0, -105, -57, -60, -128]]> : tensor<2x32xi8>}> : () -> tensor<2x32xi8>
  %r0 = "tosa.clamp"(%c0) {min_val = -93 : i8, max_val = -37 : i8, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x32xi8>) -> (tensor<2x32xi8>)
  return %r0 : tensor<2x32xi8>
}

// -----

// CHECK-LABEL: @clamp_f32(
// CHECK{LITERAL}: dense<"0x0000003F000040400000003F0000003F0000003F0000003F0000003F000040409F9FC33F0000003F00004040000040400000003F0000404000004040AC59CE3F0000003F000040400000003F000040400000003F000040400000003F000040400000003F0000003F0000003F0000003F0000003F0000003F0000003F000040400000003F0000003F000040408BC7763F0000003F030F3840000040400000003F000040400000003F0000003F6F4B3340000040400000003F0000003F0000003F0000003F00004040730A28400000003F0000003F00004040000040400000003F0000404000004040000040400000003F0000003F00004040000040400000003F"> : tensor<
func.func @clamp_f32() -> (tensor<2x32xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x7b5f79be437c4641383a91c0338b67c1e0e921c2e0d323c1123df9c026881b419f9fc33fed3697c1819f4b41fec5384147e146c0d690f340f43aa540ac59ce3f5393bac0a0652441f83266c1fcc53d412f75e1c042eac44117a445c15ffb0942298e28c2337fcfc18379f9c05c18e7c05d3a65c0594c55c0184185c1a7c84b410317d3c104018dc0c066e3418bc7763f1137e0c1030f384032124e413df16ac090390d42aef415c036dceac16f4b3340bcb726415ce98ac1e68aecbe38e64cc15e0e80c12bb71341730a2840d9d145c1c796dcc073108a40c44b2042da306ac1afbef440ae320642fed1b5415ac117c13b9fe9c00dc4d540fc048a41846970c1"> : tensor<2x32xf32>}> : () -> tensor<2x32xf32>
  %r0 = "tosa.clamp"(%c0) {min_val = 0.5 : f32, max_val = 3.0 : f32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x32xf32>) -> (tensor<2x32xf32>)
  return %r0 : tensor<2x32xf32>
}

// -----

// CHECK-LABEL: @table_i8_i8(
// CHECK{LITERAL}: dense<"0x0A01A67FAFDFC500806AF052007FAFC77FA6007F8181FF242A7F69A6A5817FE97FFFA869F0997F01077DAFAFDF7CD6B511812011697F69AFA72F7FAF11AFD6017F7FDF241DCE008137A611A6007F7F7F93AF7FAADF8C8CFF7CAFC2115781F9697FCE0A"> : tensor<
func.func @table_i8_i8() -> (tensor<99xi8>) {
  %c0 = "tosa.const"() <{values = dense<[125, -25, -127, -1, 0, 1, -110, -76, 123, -93, 88, 91, 6, 98, 0, -97, -1, -127, 52, 98, -15, -104, -5, 37, -46, -1, -128, -127, 76, -3, -20, 48, -1, -5, 113, -128, 88, 45, -1, 14, 50, -21, 0, 0, 1, -122, 72, 115, 127, -82, -96, 127, -128, -1, -128, 0, -55, -81, -1, 0, 127, 0, -22, -24, -1, -1, 1, 37, -118, -79, 124, -69, -42, -127, 127, -127, -76, -1, -1, -1, 66, 0, -1, 51, 1, -13, -13, 58, 25, 0, -49, 127, -47, -7, 30, -128, -1, -79, 125]> : tensor<99xi8>}> : () -> tensor<99xi8>
  %c1 = "tosa.const"() <{values = dense<[105, -90, 118, 1, -55, 0, 124, 4, -3, 0, 29, -1, 91, -128, 1, 0, -1, -1, -59, 127, 127, -120, -33, 60, -127, -127, 77, 1, 37, 1, -128, -57, 32, 0, 127, 106, -68, -122, 1, 16, 82, 1, -112, 27, 1, -127, -127, 47, 1, -50, 1, -1, 0, -52, 1, 1, 1, 57, -83, -127, 0, 127, 108, -100, -22, 1, -19, 82, -52, -62, -91, -16, -1, -89, -29, -95, -24, -1, -121, -62, 62, 87, 42, -1, 76, -1, 55, 0, 56, -1, -75, 38, 1, -25, -37, -127, -127, -68, 127, 64, 5, -119, -128, 1, 1, 71, -42, 125, 127, 77, 75, 123, -91, -127, 127, -116, -127, 0, -1, 120, -1, -127, 127, -1, 39, -127, -5, 127, -81, -33, 1, -1, -1, -128, 0, -120, -128, -40, -1, -87, -10, -110, 1, -35, -127, 67, -119, -106, -34, -1, 120, 36, -128, 124, 111, -32, 127, 1, -7, 1, -27, 127, -127, -127, -1, 36, 8, 7, 91, 96, -1, 0, 91, -103, -128, -96, -23, 92, 7, -86, 0, -122, -1, 68, 59, -61, -1, -50, 118, 0, 127, -128, 42, -128, -109, 120, -116, 0, -28, -16, -42, -128, 90, 1, -91, 127, -93, 54, 58, -79, 2, 1, -128, -127, -64, 1, -16, 55, -127, 82, -128, -1, -126, -85, -128, -38, 127, 1, 127, -31, 0, 1, 1, 127, -127, -80, -100, 38, 24, 102, -120, -88, -78, -75, -10, -1, 0, 69, 0, -116, -127, -128, 0, 10, 97, 17]> : tensor<256xi8>}> : () -> tensor<256xi8>
  %r0 = "tosa.table"(%c0, %c1) {} : (tensor<99xi8>, tensor<256xi8>) -> (tensor<99xi8>)
  return %r0 : tensor<99xi8>
}

// -----

// CHECK-LABEL: @cast_f8E4M3FN__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_(
// CHECK{LITERAL}: dense<"0x00000080000080400000C03F000080BF0000C03F000080BF0000803F0000803F0000C03F0000803F0000003F00000080000000000000003F0000C0BF000000BF000000BF000000000000803F000000800000803F0000803F000000BF0000803F000080BF0000C0BF0000003F00000080000080BF000000BF0000003F0000003F000000800000003F0000803F000000800000403F000000BF000080BE0000803F0000003F000000BF0000803E000080BE000000C0000000BF000000BF00000080000000400000803F0000803F000000800000003F000080BF0000803F000000BF000000BF0000803E0000803E0000803E0000C0BF0000803F000000800000403F"> : tensor<
func.func @cast_f8E4M3FN__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_() -> (tensor<64xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xa8473db43bba35383c3531931a29bdb1ac2334913736b135babb2ca6b9b32f2f992e3a9735aca13632b125aac0afaf96403a36a02cb736b0b12b222abd379c33"> : tensor<64xf8E4M3FN>}> : () -> tensor<64xf8E4M3FN>
  %r0 = "tosa.cast"(%c0) {} : (tensor<64xf8E4M3FN>) -> (tensor<64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>)
  %plain = "tosa.cast"(%r0) : (tensor<64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) -> tensor<64xf32>
  return %plain : tensor<64xf32>
}

// -----

// CHECK-LABEL: @cast_f32_bf16(
// CHECK{LITERAL}: dense<"0xBD3D7DC01CC00AC1244137403740CEC0194023BFA74090BFF03F0EBF5EC0DD4095C0C3C00C412EBF7EC096409BC05EC048BF714097C011C12CBE28C0D540AD403AC095BF51C0EA3E49409FC0AEBFBBBECE404B4014418940ECC081BF814059C018400B408B3F9ABD88404340CDC09ABF58C0E7405A4007BFD0C0BBC0CDBFB940"> : tensor<
func.func @cast_f32_bf16() -> (tensor<64xbf16>) {
  %c0 = "tosa.const"() <{values = dense<"0xf7eabc3d812b7dc00b481cc02c1e0ac1a5b82341382b374034e336401d87cdc0a20319409c1c23bf0e05a740457890bfff54f03f8fda0dbfc0715ec051bbdc409a4695c0070ac3c0fe4c0c4130d02dbf3e8f7dc0173c964094ae9ac0e3985dc025b247bf78b47040007f97c0958610c113432cbe9ce227c031efd440bba5ac4078f539c0b39594bf6ccd50c0f9d6e93ebbf44840948c9ec0ced8adbfd80cbbbe0ef2cd402edd4a409f1b144189c5884085e5ebc003a680bf2a3d8140662c59c041ce174008450b4043228b3ffa229abda90688401e424340e44ccdc01b9d99bf5a8157c05086e640d8bb5940a37807bfdc35d0c0977dbbc0f234cdbfa88eb840"> : tensor<64xf32>}> : () -> tensor<64xf32>
  %r0 = "tosa.cast"(%c0) {} : (tensor<64xf32>) -> (tensor<64xbf16>)
  return %r0 : tensor<64xbf16>
}

// -----

// CHECK-LABEL: @rescale_i8_i8(
// CHECK{LITERAL}: dense<"0x97939595989597929595959693979598979796939395989392969897969593939695949498979695"> : tensor<
func.func @rescale_i8_i8() -> (tensor<8x5xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[74, -56, 0, 12, 127], [13, 66, -84, 3, 10], [1, 44, -53, 60, -1], [127, 60, 75, 56, -56], [-49, -11, 114, -66, -98], [29, 127, 65, 33, 2], [-51, -63, 33, 3, -31], [-45, 127, 89, 44, 7]]> : tensor<8x5xi8>}> : () -> tensor<8x5xi8>
  %c1 = "tosa.const"() <{values = dense<[30316]> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c2 = "tosa.const"() <{values = dense<[20]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<[-63]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<[-109]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.rescale"(%c0, %c1, %c2, %c3, %c4) {scale32 = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<8x5xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<8x5xi8>)
  return %r0 : tensor<8x5xi8>
}

// -----

// CHECK-LABEL: @rescale_i48_i32(
// CHECK{LITERAL}: dense<"0x1D00000028000000EDFFFFFF250000000F000000E8FFFFFF00000000100000001F0000003800000001000000EAFFFFFF03000000240000003B000000C8FFFFFFD7FFFFFFDFFFFFFF1A000000DCFFFFFF07000000ECFFFFFFC7FFFFFFD2FFFFFF030000001C000000160000002B000000090000003C000000EEFFFFFF3B0000001B000000FAFFFFFFEDFFFFFFEDFFFFFFFBFFFFFF0C000000F8FFFFFF3B000000"> : tensor<
func.func @rescale_i48_i32() -> (tensor<8x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[14059, 19322, -9219, 18026, 7347], [-11419, 204, 7656, 14988, 27040], [294, -10781, 1424, 17291, 28415], [-26980, -19901, -16178, 12667, -17579], [3617, -9437, -27547, -22409, 1589], [13778, 10841, 20748, 4136, 29129], [-8617, 28480, 13066, -2715, -9098], [-9044, -2348, 5754, -3713, 28744]]> : tensor<8x5xi48>}> : () -> tensor<8x5xi48>
  %c1 = "tosa.const"() <{values = dense<[4334]> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c2 = "tosa.const"() <{values = dense<[21]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<[0]> : tensor<1xi48>}> : () -> tensor<1xi48>
  %c4 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r0 = "tosa.rescale"(%c0, %c1, %c2, %c3, %c4) {scale32 = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<8x5xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> (tensor<8x5xi32>)
  return %r0 : tensor<8x5xi32>
}

// -----

// CHECK-LABEL: @reduce_product_f32(
// CHECK{LITERAL}: dense<"0xE8E1743DEE2176BF2029883E20A383BF8E21EABEFCAA28BF9A7B02C0CA02C9BC583DEEBC59AA9F3D0B46BE3DC1576C3DF47DEBBC275DD6BE664BB6BE8527BDBFB93501C0D0C17ABD172D223D5B3117BD"> : tensor<
func.func @reduce_product_f32() -> (tensor<4x5x1xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x6d45e7bd888807bf475764bf2ef9893f9aa732bee31bc3bf7f4b1a3f4168dabf1839f43fe06b75befcaaa8bf0000003ffe23a9bf7a7dc53f21fce9be6fec5b3db1c72ebf7d792e3d8376863fbbfd973d32dd35be39eb05bf93575a3f7b8d8a3d405345bd04c2183ff310b63ee3b496bf5ff6693e2477c7bfdfc5633f7898d4bfd0530c40ddb76bbf9b4d823f2b5376bd34f9223f61bf7e3d092fd93dfd36b2be"> : tensor<4x5x2xf32>}> : () -> tensor<4x5x2xf32>
  %r0 = "tosa.reduce_product"(%c0) {axis = 2 : i32} : (tensor<4x5x2xf32>) -> (tensor<4x5x1xf32>)
  return %r0 : tensor<4x5x1xf32>
}

// -----

// CHECK-LABEL: @reduce_sum_i32(
// CHECK{LITERAL}: dense<"0x363D0000A8D2FFFF9C26FFFF4D72FFFFE765FFFF421E0000FE5CFFFF3677FF7F86E7FFFF17BEFFFF"> : tensor<
func.func @reduce_sum_i32() -> (tensor<1x5x2xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[5386, -4762], [-15891, -6807], [-9010, -12857], [-12903, 5398], [16553, -15387]], [[8241, 28082], [-21760, 23162], [-22309, 11553], [-24505, -24147], [28919, -21222]], [[6821, -11619], [-6251, -27182], [-11109, -3807], [24155, -16268], [-29927, 3908]], [[-4778, -23309], [-11750, -25448], [2979, 12857], [-28477, 2147483647], [-21811, 15828]]]> : tensor<4x5x2xi32>}> : () -> tensor<4x5x2xi32>
  %r0 = "tosa.reduce_sum"(%c0) {axis = 0 : i32} : (tensor<4x5x2xi32>) -> (tensor<1x5x2xi32>)
  return %r0 : tensor<1x5x2xi32>
}

// -----

// CHECK-LABEL: @reduce_sum_f32(
// CHECK{LITERAL}: dense<"0x0E455A3FCC8426BD9724CFBD8243643FF1A0A33F497C09BFD22EA63F51203EBF31B0983FC45A58BF4A9FA1BF094D573FB7110FBFDD865040290B93BF9945FCBE9BA1883EAB931EBF581ADABF00B3C1BF"> : tensor<
func.func @reduce_sum_f32() -> (tensor<4x5x1xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xcaeb16be0000803fb72905be0811b73dda623bbe1da1a73d6a7e1cbff660c03ff7c04f3fd501ef3ea5781cbfe0e2973d3c86013e0afe953f5d442fbf44bf6dbd073d843f5399233e000080bff1941e3e23d85dbe46e485bffbba09bf0284b03fc662b8be51814bbe751b423f0000204005a92f3d718898bf32ff6abfcbb8d93eb35e143fcb1ba0bef532abbf3fd2373fdd0888bff62224bfec9680bd91a9b9bf"> : tensor<4x5x2xf32>}> : () -> tensor<4x5x2xf32>
  %r0 = "tosa.reduce_sum"(%c0) {axis = 2 : i32} : (tensor<4x5x2xf32>) -> (tensor<4x5x1xf32>)
  return %r0 : tensor<4x5x1xf32>
}

// -----

// CHECK-LABEL: @reduce_max_i8(
// CHECK{LITERAL}: dense<"0x236F5478707F01703E564DFFED3001"> : tensor<
func.func @reduce_max_i8() -> (tensor<3x5x1xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[-113, 35, -1, -69], [24, -47, 111, -85], [-61, 84, -127, 34], [-42, 120, -60, -126], [96, -96, 89, 112]], [[13, -128, 127, -122], [-5, 0, 0, 1], [-1, 112, 78, -33], [-43, -34, 62, -44], [-60, 86, 1, -128]], [[0, -123, 77, 48], [-86, -128, -128, -1], [-90, -56, -85, -19], [48, -29, 0, 0], [-81, 0, 1, -101]]]> : tensor<3x5x4xi8>}> : () -> tensor<3x5x4xi8>
  %r0 = "tosa.reduce_max"(%c0) {axis = 2 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<3x5x4xi8>) -> (tensor<3x5x1xi8>)
  return %r0 : tensor<3x5x1xi8>
}

// -----

// CHECK-LABEL: @reduce_max_f32(
// CHECK{LITERAL}: dense<"0x70DAC241FF031142BFE319421A26054223043E42E6860C42BDF8B141FA7127C010079541"> : tensor<
func.func @reduce_max_f32() -> (tensor<3x1x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x81bc2041deeaf2bfbfe3194270dac241398f6441a2ca01c2404949c1ff031142d41307416a62fcc017b2ebbf3cadd0c11a26054223043e42e6860c426e1961412070ff4018e48d41aedb9b3fb2f931c1549484416b091540303647c154f09bc13edf91c1fa7127c00134fec1bdf8b1419257b3c110079541432cf0bee2bd7fc07898fd4015a58a41a6c007c19a58abc0"> : tensor<3x4x3xf32>}> : () -> tensor<3x4x3xf32>
  %r0 = "tosa.reduce_max"(%c0) {axis = 1 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4x3xf32>) -> (tensor<3x1x3xf32>)
  return %r0 : tensor<3x1x3xf32>
}

// -----

// CHECK-LABEL: @reduce_min_i8(
// CHECK{LITERAL}: dense<"0x86A6E3C6A214B1A1AE96B2E5A68983"> : tensor<
func.func @reduce_min_i8() -> (tensor<5x3x1xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[81, 77, -122, -9], [-24, -90, 118, 16], [42, -29, 79, 123]], [[103, 105, -9, -58], [113, -94, 40, 108], [81, 110, 20, 58]], [[57, -16, -36, -79], [116, -27, -74, -95], [94, -56, -82, 73]], [[-106, -74, 36, 61], [127, 80, 19, -78], [-6, 74, -27, 75]], [[-90, 41, 97, -37], [109, -41, 1, -119], [-125, 115, 66, -60]]]> : tensor<5x3x4xi8>}> : () -> tensor<5x3x4xi8>
  %r0 = "tosa.reduce_min"(%c0) {axis = 2 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<5x3x4xi8>) -> (tensor<5x3x1xi8>)
  return %r0 : tensor<5x3x1xi8>
}

// -----

// CHECK-LABEL: @reduce_min_f32(
// CHECK{LITERAL}: dense<"0x000080FFEE8A90C1EC3405C1000080FF0000800000000080FFFF7FFFA52C06C201A0DFC0"> : tensor<
func.func @reduce_min_f32() -> (tensor<1x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xffff7fffee8a90c10000803f6845d2c175b28741ac0e854112702741ea64cc4176ae60416bb91dbe97ad5341ec3405c16c4e29c1dbb7054000000080000080bf0000807f0000c03f000080ff3bc438420000807f0000c03f0000803f0000807f2637e8c1a52c06c201a0dfc0067f06c200002040578db43f000080ff0000800000000080ffff7fff0000003f00008000"> : tensor<4x3x3xf32>}> : () -> tensor<4x3x3xf32>
  %r0 = "tosa.reduce_min"(%c0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<4x3x3xf32>) -> (tensor<1x3x3xf32>)
  return %r0 : tensor<1x3x3xf32>
}

// -----

// CHECK-LABEL: @reduce_all_i1(
// CHECK{LITERAL}: dense<false> : tensor<
func.func @reduce_all_i1() -> (tensor<3x1x4xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, false, true, false], [true, true, true, true], [false, true, false, true], [true, true, true, false]], [[false, false, true, false], [false, false, true, true], [true, true, false, false], [true, true, true, true]], [[true, false, false, true], [true, true, true, true], [false, true, false, true], [false, false, true, false]]]> : tensor<3x4x4xi1>}> : () -> tensor<3x4x4xi1>
  %r0 = "tosa.reduce_all"(%c0) {axis = 1 : i32} : (tensor<3x4x4xi1>) -> (tensor<3x1x4xi1>)
  return %r0 : tensor<3x1x4xi1>
}

// -----

// CHECK-LABEL: @reduce_any_i1(
// CHECK{LITERAL}: dense<[[[false, false, true, true, true], [false, true, true, true, false], [true, true, true, true, true], [true, true, true, true, true], [true, false, false, true, true]]]> : tensor<
func.func @reduce_any_i1() -> (tensor<1x5x5xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[false, false, false, false, false], [false, true, true, true, false], [true, true, false, true, false], [false, true, false, true, true], [true, false, false, false, true]], [[false, false, true, true, true], [false, false, false, false, false], [true, false, true, false, true], [true, false, true, true, true], [false, false, false, true, false]]]> : tensor<2x5x5xi1>}> : () -> tensor<2x5x5xi1>
  %r0 = "tosa.reduce_any"(%c0) {axis = 0 : i32} : (tensor<2x5x5xi1>) -> (tensor<1x5x5xi1>)
  return %r0 : tensor<1x5x5xi1>
}

// -----

// CHECK-LABEL: @argmax_i8_i32(
// CHECK{LITERAL}: dense<"0x0100000001000000020000000200000001000000000000000000000002000000000000000100000000000000020000000100000001000000000000000200000002000000000000000200000000000000"> : tensor<
func.func @argmax_i8_i32() -> (tensor<5x4xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[-61, 52, -93, -57], [-3, 112, 117, -118], [121, -78, 34, 1], [46, 49, 103, -85], [-111, -38, -83, 49]], [[101, 111, -36, -37], [53, 38, 10, 82], [-14, 45, -6, 38], [89, 73, 67, -63], [-61, -104, 43, -115]], [[-17, 88, -35, 69], [18, 16, -123, 118], [-88, 39, -43, 126], [-8, 4, -75, 68], [101, -58, 96, -2]]]> : tensor<3x5x4xi8>}> : () -> tensor<3x5x4xi8>
  %r0 = "tosa.argmax"(%c0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x5x4xi8>) -> (tensor<5x4xi32>)
  return %r0 : tensor<5x4xi32>
}

// -----

// CHECK-LABEL: @argmax_f32_i64(
// CHECK{LITERAL}: dense<"0x01000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000001000000000000000100000000000000010000000000000000000000000000000100000000000000000000000000000001000000000000000100000000000000010000000000000000000000000000000000000000000000010000000000000000000000000000000100000000000000"> : tensor<
func.func @argmax_f32_i64() -> (tensor<4x5xi64>) {
  %c0 = "tosa.const"() <{values = dense<"0x000080ff0000003f2eb2b5bfe44385bfcdb643bf1956ef3fd7c94e3fd1f3ebbe0000000000002040ffff7fff5867b33f041087bf0000c07f641ff43e0000c03fffff7f7f000080bf967f443f000080fff8e387bf0000807f000080bf9827e43effff7f7fc19a3140ffff7f7f000080000000803fd20fe5bd0000003f0535debe2b433fbf6074a0bf0000003f0000c03f8c68afbe000000bfd527dd3e0000003f"> : tensor<2x4x5xf32>}> : () -> tensor<2x4x5xf32>
  %r0 = "tosa.argmax"(%c0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x4x5xf32>) -> (tensor<4x5xi64>)
  return %r0 : tensor<4x5xi64>
}

// -----

// CHECK-LABEL: @argmin_i8_i32(
// CHECK{LITERAL}: dense<"0x0000000000000000000000000200000002000000000000000000000002000000010000000000000000000000010000000100000001000000020000000100000000000000020000000000000000000000"> : tensor<
func.func @argmin_i8_i32() -> (tensor<4x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[-54, -128, -112, 0, -1], [-128, -117, 63, 99, -1], [-31, 127, 0, 127, -1], [-37, -32, -1, -75, -127]], [[0, -97, 1, 78, -1], [127, 0, 38, -88, 60], [127, -40, -127, -128, 0], [-128, 127, -37, 37, 115]], [[1, -113, 127, -128, -98], [108, 107, 15, -19, 127], [-22, 0, 37, 63, -111], [-51, 127, -128, 38, 0]]]> : tensor<3x4x5xi8>}> : () -> tensor<3x4x5xi8>
  %r0 = "tosa.argmin"(%c0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<3x4x5xi8>) -> (tensor<4x5xi32>)
  return %r0 : tensor<4x5xi32>
}

// -----

// CHECK-LABEL: @argmin_f32_i64(
// CHECK{LITERAL}: dense<"0x01000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000001000000000000000100000000000000010000000000000001000000000000000000000000000000010000000000000001000000000000000000000000000000000000000000000001000000000000000100000000000000010000000000000001000000000000000000000000000000"> : tensor<
func.func @argmin_f32_i64() -> (tensor<4x5xi64>) {
  %c0 = "tosa.const"() <{values = dense<"0x47b68641385414c12f215cc15b621dc0dca414c048e44bc05a510e410800cb417092b041bca2943f371adac01921cd40880401c1a73be6401dcc3a4058889a416431c941c6969241da6533c0d6c227c0ef9c0e40f9691741c35e43c1686f2cc0b10cf83efbcba74170b101c1b82674c0e3a0f0bf594347c068f4adc0a2a208c2003526c255be7241b9846c4125164ebfc4db6dc0f017af40a4ddc5c102c63842"> : tensor<2x4x5xf32>}> : () -> tensor<2x4x5xf32>
  %r0 = "tosa.argmin"(%c0) {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x4x5xf32>) -> (tensor<4x5xi64>)
  return %r0 : tensor<4x5xi64>
}

// -----

// CHECK-LABEL: @concat_f32(
// CHECK{LITERAL}: dense<"0x000000BFC0588B41B82C8CBFFFFF7FFF00008000F90181BF000080BF2B534A42000000BF0000C07F4832C6BF0000003F1A87363F0000000000002040FEA9A840FFFF7F7FAFDAA53F000080BFFFFF7FFF0000204060C98440BDD12FC1B7F9963EFFFF7FFF000080BF7DE712C0"> : tensor<
func.func @concat_f32() -> (tensor<3x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x000000bfc0588b41ffff7fff00008000000080bf2b534a420000c07f4832c6bf1a87363f00000000fea9a840ffff7f7f000080bfffff7fff60c98440bdd12fc1ffff7fff000080bf"> : tensor<3x3x2xf32>}> : () -> tensor<3x3x2xf32>
  %c1 = "tosa.const"() <{values = dense<"0xb82c8cbff90181bf000000bf0000003f00002040afdaa53f00002040b7f9963e7de712c0"> : tensor<3x3x1xf32>}> : () -> tensor<3x3x1xf32>
  %r0 = "tosa.concat"(%c0, %c1) {axis = 2 : i32} : (tensor<3x3x2xf32>, tensor<3x3x1xf32>) -> (tensor<3x3x3xf32>)
  return %r0 : tensor<3x3x3xf32>
}

// -----

// CHECK-LABEL: @reshape__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_(
// CHECK{LITERAL}: dense<"0x000000BD000080BD000000BE000080BD000000800000003D0000003E0000C0BD000080BD0000803E0000803D000000BD0000803D0000C0BD000080BD0000C0BD00000080000080BD000040BE0000003E0000003D0000403E0000003E0000C03D0000C03D0000C03D0000803D000080BD000040BE0000C03D000000BE0000003D000040BE000080BD0000803D0000803D0000000000000080000080BE000080BE000000BE0000003D0000003E000000BD0000403E000040BE000040BE0000C0BD0000803D0000403E0000403E0000C0BD0000003E0000003D0000803D0000403E000000000000C03D0000C0BD0000C03D000000000000803E0000403E000000BD0000C0BE0000C0BE000080BD0000003E0000803E000000BE0000803D0000803D0000003E0000403F0000803D0000803D000000BE000040BE000000BE0000003F000000BF0000C03E000000000000403E0000403E000080BE0000003E000080BD0000C0BE0000C0BE0000003F0000003F000000800000803D000080BE000080BE000000BE0000803D000000000000803D0000C03E000000800000403E0000C03E00000080000080BE00000080000000BE0000803D000040BE0000C03E000080BD000000BE0000803D0000803D000080BE000040BF000080BE0000C0BE0000803D0000C0BE000080BD0000C0BE000080BE000080BD00000080000080BD0000803D000000BE000000000000C03D0000C03D00000000000080BD000000BE0000403E0000C0BD0000403E0000003D0000803E0000403E0000C0BD000080BD000000BD0000003E000000BE000000800000C0BD000000BD000080BE0000C03D000000BE000040BE00000000000000BD0000003D000080BD0000003D000080BD000080BD000000800000C0BD0000803D000000BE000000BD00000000000000BE000000000000003E000080BE0000C0BD000000BD000000000000403E0000003D0000803D0000C03D000000000000C0BE000080BD000000BE0000003E0000003E0000803D0000003E0000803D000000000000003D000000BE0000C03D0000803E000040BE000000C1000080C0000000C0000040C1000040C0000000C0000080C0000040400000000000004040000080BF0000803F00008040000000C0000040C100000000000000C000000000000080C0000080C0000080C0000080BF000080400000804000000080000000C0000000C0000040400000C040000080400000404100004040000000410000C0C00000C040000080BF000080C000004040000000C0000080BF00000040000000C0000000400000404000000040000000C00000004000004040000000C1000080BF000080C0000040C000000000000040C0000000400000C040000080C000000080000040C0000040C0000000400000803F000080C0000040C0"> : tensor<
func.func @reshape__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_() -> (tensor<2x1x128xf32>) {
  %c0_plain = "tosa.const"() <{values = dense<"0x65d2f4bcaf466ebd556a1abeda2697bd6b3677bcf86e163d5ccae43d984fbcbdce4c8cbdb96d8b3e0885883d89373abded576f3dda12d0bd3e5266bdac4ebcbd37e656bc38ba72bd15743abee63d103e61511f3d26f9353eed2b1a3e27a4a33d35e8af3d58bac73d8a7b913de31b70bd47e63dbe269edf3d4b801ebee8be113d22e63dbe920a59bd241e6d3deb906f3d0b96dd3b46df3cbc697c89becac77fbefbb814be5e34e93c6f40113e96f32dbd43c12c3e64013bbeb29a25be3831dbbd84a56b3d93d34b3e58e2213e8261d7bd93a1193e5f26123db8b2593d25bc283e6176213c5f37a03dc1a2b6bd39b1a23db084ba3bae6b633e8a4f573e71af0cbd5fa3d2be3710cbbe49ea21bdf649ee3d33708c3e07d616beb32da93d4840ba3d53a3003e2633283f6051963d62c8ae3db4911cbe199628bec6ead3bd5104e73e1b5700bf5351a93ef3a7663c23f4423edb34563e062b9dbeef3dc53d284f8ebd977fadbeff30c2be4464e33e30c0103fcaaf79bc84f98b3d259690be000080be00a70abec1292e3dcac63a3ca0cf923d3d67c93ed3f29dba8420293ea52abc3ef4d0d1bc72157bbe2209aabb47f2f8bd0f602e3ddf643abe62f8a43e2c1328bdc46ef8bdbc212c3ddee0673d7b5160be72a448bfe4d29abeb177b4be43b48c3d239cb2beda431bbd6d5abbbeefec87be5ee162bdcbc6cebc6386afbd8c0c993defdb07be57e7ef3b469acd3d0e63bc3d122dc23aa11770bd80dd17be76ff523e5a0ac4bdb88d273ef914373df906873e25673a3eb817ddbd546260bded72ffbcd03af23d0b9410be069a94bb62cdbabdcb9bf7bc828197bedf39d33d9b90e5bdd9744dbe9be21f3cf8b2cdbc68e02f3dbd8c8cbdf8e5fd3ccda552bd52f29bbddda820bc50c5b1bd3bef443d55c610beb8d3a7bc1cfe863bf11b0abefc462a3c9cd8193ebff59cbe024ba0bd17d713bdc8def33adb34403eadb1d93cd61a823dc608c53deed9693c1d44a9be57fb87bd62d912be85e4103e820cf13d8cbc753d0f79133ec599903dde660d3cd1cbb93c332d08be92d5cd3db988663e936d37be5c9819c1142c6ac0107206c09d8023c121735dc0d95ed5bffb158ac0bf455e404f9cfb3eebcc3240db91a0bf6ea9733f32618f40b739f5bfb9e758c18539d03e5efefbbf33fcc33de9c386c0e46481c0383a7dc03efe17bf81bc764027c179404170c5be5dcf06c09eed1fc09dc83840ca9fc7403f5e864051835e41db0228403afaef40e76eacc01e81b640475169bfdc3d73c00b9d47408bbfefbf25199ebf96571940eef4f2bf1462ff3fcca634407ac4dc3f403c19c0b769e03f393a4b40fe840bc1d37587bfca506ac0f7fa34c0632c3b3e80042dc0370ce53f7c0dde405ee08bc09a099fbe073026c0330658c02c99e13f51791b3f6f9b6cc06c3a22c0"> : tensor<2x2x64xf32>}> : () -> tensor<2x2x64xf32>
  %c0 = "tosa.cast"(%c0_plain) : (tensor<2x2x64xf32>) -> tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>
  %c1 = "tosa.const_shape"() <{values = dense<[2, 1, 128]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.reshape"(%c0, %c1) {} : (tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>, !tosa.shape<3>) -> (tensor<2x1x128x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>)
  %plain = "tosa.cast"(%r0) : (tensor<2x1x128x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) -> tensor<2x1x128xf32>
  return %plain : tensor<2x1x128xf32>
}

// -----

// CHECK-LABEL: @reshape_f32(
// CHECK{LITERAL}: dense<"0x000000BF000080FF0000C03F8615D3C1F2E39141000000BF00002040B997F4404DFAFAC19FCE3142E32F24C100008000F34087C1FFFF7F7F5A417CC1E770F63F2E984CC1000080BFFFFF7F7FCBFD05C10000C07F0000C03F73D5A641FFFF7F7F000000808ABB184163C29441000000BF561F2BC00000003F"> : tensor<
func.func @reshape_f32() -> (tensor<5x1x6xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x000000bf000080ff0000c03f8615d3c1f2e39141000000bf00002040b997f4404dfafac19fce3142e32f24c100008000f34087c1ffff7f7f5a417cc1e770f63f2e984cc1000080bfffff7f7fcbfd05c10000c07f0000c03f73d5a641ffff7f7f000000808abb184163c29441000000bf561f2bc00000003f"> : tensor<5x3x2xf32>}> : () -> tensor<5x3x2xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[5, 1, 6]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.reshape"(%c0, %c1) {} : (tensor<5x3x2xf32>, !tosa.shape<3>) -> (tensor<5x1x6xf32>)
  return %r0 : tensor<5x1x6xf32>
}

// -----

// CHECK-LABEL: @reverse_f32(
// CHECK{LITERAL}: dense<"0xA1B82FC187F8D0C04D047C415699CD410EB02C4108097641A647D6C1621BE1418CBE07C19EB87341C65F20C1595F77C10DD308C2C7E862C16D993FC1BA6EF3C17072134268AC86C1F40CE2C1E721D03F3EBF483FF92DE5C09C113541E104C240AC2EC9BF403999C0078CFCC00E5991415D5231C0ED69CAC1312F42C14BF443C024C48F41D81DC6C0AEB12FC1C3335AC18E68E9C1579900419104CB4181550F41"> : tensor<
func.func @reverse_f32() -> (tensor<5x2x4xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x5699cd414d047c4187f8d0c0a1b82fc1621be141a647d6c1080976410eb02c41595f77c1c65f20c19eb873418cbe07c1ba6ef3c16d993fc1c7e862c10dd308c2e721d03ff40ce2c168ac86c170721342e104c2409c113541f92de5c03ebf483f0e599141078cfcc0403999c0ac2ec9bf4bf443c0312f42c1ed69cac15d5231c0c3335ac1aeb12fc1d81dc6c024c48f4181550f419104cb41579900418e68e9c1"> : tensor<5x2x4xf32>}> : () -> tensor<5x2x4xf32>
  %r0 = "tosa.reverse"(%c0) {axis = 2 : i32} : (tensor<5x2x4xf32>) -> (tensor<5x2x4xf32>)
  return %r0 : tensor<5x2x4xf32>
}

// -----

// CHECK-LABEL: @slice__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_(
// CHECK{LITERAL}: dense<"0x0000803F000040400000C040000080C0000000C000008040000080C00000000000004040000080C0000000C0000080BF000000C1000000C0000000410000803F00004040000000C000004040000080C0000080C00000C040000000800000803F0000803F0000008000008040000040C000000080000040C00000803F0000C040"> : tensor<
func.func @slice__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_() -> (tensor<1x1x32xf32>) {
  %c0_plain = "tosa.const"() <{values = dense<"0xf52f7ac0571c97bd0f91e03f2ad1093f52301f3fe0e20ec0eec071bf23682f40a8dea2c01bb52640414e18408d13b03fec0059c09f7fe53fef313cbfbf6a0641b7c236bf01ae9cc066c8473f135f994056bdf8bf9b53d13df2a736bf76cc90406814a7406e750740ef8045c07750303f9f6d38c003cc673f3006cbbff20f04c1b3ee7040af2bd13d57eb824083af6fc094c849bf1bc54740aff2b4c047a293c00d620cbff9212bbf9399a3409e1a773f8e0217bde73c7ac03603ca408eb4d040209d993f22ec92bf8e2f4ac0897b2d3f8eb559401da25f40513e32bf9e5e3a409af50640fa31cf3f5ac8913f9d1c85405be43840cef473405e1f16c06cd6e3bfa2a43cbe0613373fb44787be307103be6d530f400f82ac3faaac333f1b248fbf19acaabf30d29bbfff56d83f671a14bfec2f2ebfcc6d8fbf472d843ed0c8c3bfa6ab913fe672603e79d82fbf646233bf70507b3ff0eb91bf9dd636bfd87c7f3f18ff58bf87a30e3fb4b72ebf8b4dd3bf19e19f3f16508fbea8a79abe7496143f2dcfa5be13f4e43fdec1e03e6798a93ff084a03ea6cc37bfc17d773db879923e187b093f421b543fb509463feeb3893d75952bbec9bc843f64e59a3fedc6a53fdd9465bfc45bddbfea3184bf50378bbfd7f69fbf7591453f37579e3fc7d696beeaa6c0be3b4287be1ed977be3e38fc3efd4b2bc05bf451bef6f13f3fe57f063d27233240164529c01ea5f24056627cc09d4eb33e8e1708c101043ec0034412bf64255e40bdc60ec01d37a940114a234030ce7e40afcab940ba1743c02aec32c028e832c018c0e3bfb944554024fa86c06bd495bf56a3f9403b99f43e7fe91140498a0440f973f43e0df5c63d2bcc9040bea414c133fb85bf68e671bf62db06c0c5c2443f47495a40ec77bb40050a9dc0b53311c0fe6d8e40808c99c04c43d53e4e8a4940525088c01ac309c0393b0bbf547002c1540b11c0c949f4409bea2e3fef574540538419c0dc402040b0de65c0821382c0eba0db4044aaf1bee572363f9e74a53ff647f8be381880400bdd40c0cdcae5beeb8f2ec00c037a3fd2f3a3403cb997bffe70483fdf9126bfaac01ebfcdf59dbfc9b42f3e852212c05ea893bf574d783e6a26c63ddc40a93da70c51bf055e753e03bc5bbf1e5f83bfec3591be3045e7bfc82ed3bfcd7265be199b87bfc12badbdac5814bff11022bfd06887bf636cd43da24e8c3e84c8cfbe164bb6bf7203cbbd6d98f9be6dbb89bf5e36fe3ec82c22bef7ae7ebe1fd6163f63f7973e97838dbf77bfb63ff18ba9be5733c03ed2bf89bf239d91bf9dd603bf9427313f57dad6bd4ad677bfc68269bfd590d3bdbc31e13e2d078fbe91dc523f220dd5bf44a89abf061dd9bf8d1f0dc00d9a4d3e3f3dc0bf310b3d3d27d0e33f9fe5cf3fa66eb53f90aced3e0c68d33f65b2533f"> : tensor<2x2x64xf32>}> : () -> tensor<2x2x64xf32>
  %c0 = "tosa.cast"(%c0_plain) : (tensor<2x2x64xf32>) -> tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 0, 32]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c2 = "tosa.const_shape"() <{values = dense<[1, 1, 32]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.slice"(%c0, %c1, %c2) {} : (tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>, !tosa.shape<3>, !tosa.shape<3>) -> (tensor<1x1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>)
  %plain = "tosa.cast"(%r0) : (tensor<1x1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) -> tensor<1x1x32xf32>
  return %plain : tensor<1x1x32xf32>
}

// -----

// CHECK-LABEL: @slice_f32(
// CHECK{LITERAL}: dense<"0x3B2089BF00C6D0C0"> : tensor<
func.func @slice_f32() -> (tensor<2x1x1xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x465c15c044020bc120d729c089b67640bf7e8e3f3b2089bf61d4b83e4ec315404a497dbff81e0c41a95626c0f491f5404acfab4000c6d0c088ceb4409b9b2140"> : tensor<2x4x2xf32>}> : () -> tensor<2x4x2xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[0, 2, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c2 = "tosa.const_shape"() <{values = dense<[2, 1, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.slice"(%c0, %c1, %c2) {} : (tensor<2x4x2xf32>, !tosa.shape<3>, !tosa.shape<3>) -> (tensor<2x1x1xf32>)
  return %r0 : tensor<2x1x1xf32>
}

// -----

// CHECK-LABEL: @tile__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_(
// CHECK{LITERAL}: dense<"0x0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F0000803E000000800000803E0000403F000000BF000000BE000080BE000080BE0000803F0000803F00000000000080BE0000C03E0000C03E000000BE0000803E00000080000000BF0000003F000080BE0000803F000000BF0000C0BE0000003F000040BF0000C03E000000BE0000003E000000BF000080BE0000C0BE000000BE0000803E000080BE000000BE000000BE0000C03E0000803F000080BE0000403F0000803E0000C0BF0000803E000000BF0000003F000040BF000000000000803E000080BF000000BF0000C03E000000800000403F0000403F0000403F0000403F000000BF0000003E0000003E0000803E0000C0BE0000803E000080BF0000403F000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E000000BE0000003D0000003E000000BD0000803E0000803D000040BE0000C03D000000BD0000003D000000BE000040BE0000003E000000BE000080BD000000BE000000BD000040BE0000C0BD0000C03D0000803D0000403E000080BE0000003D000080BE0000003D000000BD00000000000080BD000080BD000080BD000040BE0000C03D000000BE0000403E000040BE000000BE0000803D000040BE000000000000003E0000003D000000BE000080BD000000BE000000BD000000BE0000C03D000000BD0000003D0000403E00000080000080BD0000803D0000403E000000BE000040BE000000BD0000008000000080000080BE0000C0BD000000000000003E00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F00000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C000000080000080BE0000803F000080BF000080BE000000400000803E0000403F000000BF0000803F0000C0BF0000403F000040BF000000C0000000800000C03F0000803E000080BE000080BE000000BF00000080000000C0000080BE0000803F000080BF000000BF000080BE0000003F0000C0BF0000403F000080BE0000803F0000803E000080BE000080BE000080BE0000C0BF0000403F000080BF000000BF0000C0BF000080BE0000003F0000C03F00000000000080BE000080BE000080BF0000803E000080BE00000000000000C00000403F0000C03F000080BF000040BF0000003F0000403F0000803F0000803E000080BE0000803F000080BE000000C0000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F000000BF00000000000000BF000040BF000080BE0000003E0000403F0000C0BE000040BF0000803E000000BE0000C03E0000003E000040BF0000403F0000C03E000040BF000000000000003F0000C0BE0000003E000000BE0000003E0000C03E000000BF0000803F000000BE000080BE000080BE0000C03E0000803E0000403F000040BF000000800000C0BE000000BF0000003E000080BE000000000000003E000000BE000000800000003F000080BE000000BF000040BF000000800000803E000000000000003F0000C0BE0000003F000000BF000000BF0000803F0000C0BE000040BF000000BE000000BF000000BE000080BE000000800000003E0000803F"> : tensor<
func.func @tile__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_f4E2M1FN_() -> (tensor<6x4x192xf32>) {
  %c0_plain = "tosa.const"() <{values = dense<"0x2ee49e3ef13034bb85eb763ee592423f099b16bfa767e6bd2c3c74be5da685be65949a3f461c813fef483b3d4ec146bee99fa33e311fc53e5e7437be07e3483e8e5cfebc424203bfdb44ee3e16936fbed60f973f249810bfee3dd5beb223fa3eb5263bbfc950b53eb914b0bd65eecb3db8b5f4be189578bea00ebdbe4e520dbe0a6b613ec44898be79eb92bd0cf9dabdf1afa43ed45c8f3f187346becc303b3f6eb17a3e50c6a6bfb6d68f3ec5fdf3be0359f93e6b4532bf013e833c612e713e3d1567bfda7507bf56f1b93e5aa1cdbce6243d3f5bef553f8365443f0000403f4e6bf7bede6a983d74c9393eb7d16b3ee4aea3be4881643ef7a690bfe481253f28fe11be05122c3d9709e03d6fc7cdbc96a08c3e387f8c3d36625fbe7d70b13de74831bd46a6223dc3400ebe6edd2cbec3baf63d051de7bd192791bd7f6618be91bc3bbd943e5dbe6fe1a5bdea53b73d82cf863db1f3493e190f7abeed831e3de3f975bea2b7f33c25d800bde4d51f3c4bd97cbddeea49bda2f467bdafa332be8896a13d3b9913be3d10483e96df29be0af110be7076893d654629be90fa383c948be03d2eeaf63c137afcbde12869bd13fdf1bd76ec88bc10861dbe0b39a53dde4e02bd9700253de1cb303ee6ffb7bb48aa4ebd9611573d6b0c273e6faff5bdbbc65ebee14a17bdf2aa53bcde37f3bbc86393be9155ddbd8347553b1b3e133efa1bb9bd9ed324bef625823f622c7fbfd1bd31be14ab0e408bc23b3ee0f4393fa29005bfe471943f419eabbf66145e3fbae55abf8af9e2bf7f1e36bd0000c03fe1c18f3e810f85be383898be39bfd5befc9ddabd1a9f10c05c6bb9be5984863f115383bfb420fabe835392bed26f0c3f1bf8aabfa7f53e3f5b4d74be571f7e3f23e9a13e8df991be94f835be77e493beaefda1bf513c353f2a689ebf9778d7bee2d9a6bf8f0dadbe43f9c63ec333b93ff767063d28185bbe161166bebafc86bf3d2ea63ee0d32dbee7585d3c61caf1bff396223f4b1bc13ff80b99bfea7e4cbfe6e2073f57bd3e3f6705943fbc533b3ed4576bbec336853fbf85a7be798601c0000000bfa5d1ce3ce47efabefbbb33bf3a5159beabe0083e40c42a3f6f5bc4bec96c33bf4019973ee2300ebe988aa23ee4c6b03da5eb4cbfc615313fba8cc43e7aba23bf8ad6173c3433033fe4dfa5be8ca1193e73c23fbe6e38ea3d2cc7a43eee90fcbe3c39703fc6a534befd3569be09cf67be8361a33e77235b3eaec55a3f3b7949bff7f5febb7313ddbed10bfebe8bd7ee3d254a8fbe33dd553d9ffe243e744c17bef3416ebd467ff23e014e66bee91118bf2dac50bf671464bd4144733e4727413da7cdeb3e5993aabe0d00ea3e9e0203bfba9f01bf8ea88d3ffcc0babefdc33dbf8466c7bdec4b02bfd391ebbdd77043be0a6275bd4524da3d04a28d3f"> : tensor<2x2x64xf32>}> : () -> tensor<2x2x64xf32>
  %c0 = "tosa.cast"(%c0_plain) : (tensor<2x2x64xf32>) -> tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>
  %c1 = "tosa.const_shape"() <{values = dense<[3, 2, 3]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.tile"(%c0, %c1) {} : (tensor<2x2x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>, !tosa.shape<3>) -> (tensor<6x4x192x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>)
  %plain = "tosa.cast"(%r0) : (tensor<6x4x192x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) -> tensor<6x4x192xf32>
  return %plain : tensor<6x4x192xf32>
}

// -----

// CHECK-LABEL: @tile_f32(
// CHECK{LITERAL}: dense<"0x80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF80CA2C40A6F4BD405F6825C0000080BF000000BFFFFF7FFF7B6C83C0FFFF7FFF000080FFFFFF7FFF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF51E058C0DB69F43FAB337CC00000807F6B4F453F7E0BC6BF78B9CFC02EB413BF000000004BDAC0BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF000080BFE9CF52C00C610BC0FFFF7FFF49F35440E27A843FE0C2994067FE97BFD03BF83F000000BF"> : tensor<
func.func @tile_f32() -> (tensor<9x6x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x80ca2c40a6f4bd405f6825c0000080bf000000bfffff7fff7b6c83c0ffff7fff000080ffffff7fff51e058c0db69f43fab337cc00000807f6b4f453f7e0bc6bf78b9cfc02eb413bf000000004bdac0bf000080bfe9cf52c00c610bc0ffff7fff49f35440e27a843fe0c2994067fe97bfd03bf83f000000bf"> : tensor<3x2x5xf32>}> : () -> tensor<3x2x5xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[3, 3, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.tile"(%c0, %c1) {} : (tensor<3x2x5xf32>, !tosa.shape<3>) -> (tensor<9x6x5xf32>)
  return %r0 : tensor<9x6x5xf32>
}

// -----

// CHECK-LABEL: @transpose_f32(
// CHECK{LITERAL}: dense<"0x25284C3F8A2F03BFDF97264075648EBF5752443EAC7715C0DA15473F9A94D33EC953A13ED212E83D2897ADBF04C85EBA1565C6BFE839B33F480A7ABFC57C8D3F92905ABFAC7AE53ED1CA91BF43DFD4BECFDC5E3F19B69F3FE7899F3F081B2C3F30ED123F5A18793FA08B4FBFB7CB5BBF42BA0EBF22AD873F070C293D20DA2A3FB4553FBF19655BBFFF94F2BE4A64AB3FD55B01BE530D0F3FE1B4E6BF60825E3F"> : tensor<
func.func @transpose_f32() -> (tensor<2x4x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x25284c3f8a2f03bfdf97264075648ebf5752443eac7715c0da15473f9a94d33ec953a13ed212e83d2897adbf04c85eba1565c6bfe839b33f480a7abfc57c8d3f92905abfac7ae53ed1ca91bf43dfd4becfdc5e3f19b69f3fe7899f3f081b2c3f30ed123f5a18793fa08b4fbfb7cb5bbf42ba0ebf22ad873f070c293d20da2a3fb4553fbf19655bbfff94f2be4a64ab3fd55b01be530d0f3fe1b4e6bf60825e3f"> : tensor<2x4x5xf32>}> : () -> tensor<2x4x5xf32>
  %r0 = "tosa.transpose"(%c0) {perms = array<i32: 0, 1, 2>} : (tensor<2x4x5xf32>) -> (tensor<2x4x5xf32>)
  return %r0 : tensor<2x4x5xf32>
}

// -----

// CHECK-LABEL: @pad_i1(
// CHECK{LITERAL}: dense<[[[false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false]], [[true, true, true, false, false], [true, false, true, false, false], [false, false, true, false, false], [false, false, false, false, false], [false, false, false, false, false]], [[true, true, false, false, false], [true, false, false, false, false], [true, true, true, false, false], [false, false, false, false, false], [false, false, false, false, false]], [[false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false]], [[false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false], [false, false, false, false, false]]]> : tensor<
func.func @pad_i1() -> (tensor<5x5x5xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true, true], [true, false, true], [false, false, true]], [[true, true, false], [true, false, false], [true, true, true]]]> : tensor<2x3x3xi1>}> : () -> tensor<2x3x3xi1>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 2, 0, 2, 0, 2]> : tensor<6xindex>}> : () -> !tosa.shape<6>
  %c2 = "tosa.const"() <{values = dense<[false]> : tensor<1xi1>}> : () -> tensor<1xi1>
  %r0 = "tosa.pad"(%c0, %c1, %c2) {} : (tensor<2x3x3xi1>, !tosa.shape<6>, tensor<1xi1>) -> (tensor<5x5x5xi1>)
  return %r0 : tensor<5x5x5xi1>
}

// -----

// CHECK-LABEL: @pad_f32(
// CHECK{LITERAL}: dense<"0xCAA027BECAA027BECAA027BECAA027BE655F3D3EA070B73F616D54BE186CE7BE000000BF0000C03FCAA027BECAA027BECAA027BECAA027BECAA027BECAA027BE0000C03F000080FF832716C0370C5EBC0000807F0000C03FCAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BECAA027BE"> : tensor<
func.func @pad_f32() -> (tensor<4x6x2xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x655f3d3ea070b73f616d54be186ce7be000000bf0000c03f0000c03f000080ff832716c0370c5ebc0000807f0000c03f"> : tensor<2x3x2xf32>}> : () -> tensor<2x3x2xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[0, 2, 2, 1, 0, 0]> : tensor<6xindex>}> : () -> !tosa.shape<6>
  %c2 = "tosa.const"() <{values = dense<"0xcaa027be"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = "tosa.pad"(%c0, %c1, %c2) {} : (tensor<2x3x2xf32>, !tosa.shape<6>, tensor<1xf32>) -> (tensor<4x6x2xf32>)
  return %r0 : tensor<4x6x2xf32>
}

// -----

// CHECK-LABEL: @row_gather_f32_i64(
// CHECK{LITERAL}: dense<"0x1E2849BF8793A2BE4E8B793F29E7503EAD4262BFA2893CBE039123BEE12827BD52F451BF7BCDA83F2C592F3F5D9497BF29E7503EAD4262BFA2893CBEFC41B53F22A4C33FF6C856BF7BCDA83F2C592F3F5D9497BF4ECFAB3FDF7FD4BFAFE234BF603F68BC202A35BFF01EAA3DF66B30BFA64FF53CD9FBC03E41A19A3F034A293ECFC371BE603F68BC202A35BFF01EAA3DA81F263E3104D2BFBF50BA3F31B6DCBECD20CE3EC8158F3DF66B30BFA64FF53CD9FBC03E45DA1C3F5B97853F3D414FBF"> : tensor<
func.func @row_gather_f32_i64() -> (tensor<2x8x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xe4c1103fcda2053a2b263c3f039123bee12827bd52f451bf7bcda83f2c592f3f5d9497bf4ecfab3fdf7fd4bfafe234bf1e2849bf8793a2be4e8b793f29e7503ead4262bfa2893cbefc41b53f22a4c33ff6c856bfa81f263e3104d2bfbf50ba3f31b6dcbecd20ce3ec8158f3dac1a663fa835dbbdba1d52be41a19a3f034a293ecfc371be603f68bc202a35bff01eaa3df66b30bfa64ff53cd9fbc03e45da1c3f5b97853f3d414fbf"> : tensor<2x7x3xf32>}> : () -> tensor<2x7x3xf32>
  %c1 = "tosa.const"() <{values = dense<[[4, 1, 5, 2], [4, 3, 0, 5]]> : tensor<2x4xi64>}> : () -> tensor<2x4xi64>
  %c2 = "tosa.const"() <{values = dense<[2]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r0 = "tosa.row_gather"(%c0, %c1, %c2) {} : (tensor<2x7x3xf32>, tensor<2x4xi64>, tensor<1xi32>) -> (tensor<2x8x3xf32>)
  return %r0 : tensor<2x8x3xf32>
}

// -----

// CHECK-LABEL: @gather_i1_i32(
// CHECK{LITERAL}: dense<[[[true, true, false], [true, false, true], [true, false, true], [false, true, true]], [[false, false, false], [true, true, true], [true, true, true], [false, true, true]]]> : tensor<
func.func @gather_i1_i32() -> (tensor<2x4x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true, false], [false, true, true], [true, false, true], [true, false, true], [true, false, true], [false, true, true], [true, true, true]], [[false, true, true], [true, true, true], [true, true, true], [true, false, false], [false, false, false], [true, true, true], [true, true, true]]]> : tensor<2x7x3xi1>}> : () -> tensor<2x7x3xi1>
  %c1 = "tosa.const"() <{values = dense<[[0, 3, 2, 5], [4, 1, 2, 0]]> : tensor<2x4xi32>}> : () -> tensor<2x4xi32>
  %r0 = "tosa.gather"(%c0, %c1) {} : (tensor<2x7x3xi1>, tensor<2x4xi32>) -> (tensor<2x4x3xi1>)
  return %r0 : tensor<2x4x3xi1>
}

// -----

// CHECK-LABEL: @gather_f32_i64(
// CHECK{LITERAL}: dense<"0xA0EBD1BEAAEABA3FA42F273FBE3804BFDA99DBBFDEB637BFAFCE42BE4502A7BC51754D3EDFD2B03F8DB988BFC474013FE4EF903DA27F91BF871B0FBF20F791BEE4FEA93FB6509E3F37D1513F48B8CF3E53B0863E96E0C13E1CA209C02858483E"> : tensor<
func.func @gather_f32_i64() -> (tensor<2x4x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xdfd2b03f8db988bfc474013fbe3804bfda99dbbfdeb637bfafce42be4502a7bc51754d3e93dc01bf322d0e3e4f4adfbfbd17b03e9afc91bf161eb13fa0ebd1beaaeaba3fa42f273f924bac3ed5c0be3f946ba83e96e0c13e1ca209c02858483e37d1513f48b8cf3e53b0863e97db883ead65ca3f6f6db33fef5bc03fbc23aebf9fdb0a3f20f791bee4fea93fb6509e3fe4ef903da27f91bf871b0fbf2744e9bfd48e9c3fb128d2be"> : tensor<2x7x3xf32>}> : () -> tensor<2x7x3xf32>
  %c1 = "tosa.const"() <{values = dense<[[5, 1, 2, 0], [5, 4, 1, 0]]> : tensor<2x4xi64>}> : () -> tensor<2x4xi64>
  %r0 = "tosa.gather"(%c0, %c1) {} : (tensor<2x7x3xf32>, tensor<2x4xi64>) -> (tensor<2x4x3xf32>)
  return %r0 : tensor<2x4x3xf32>
}

// -----

// CHECK-LABEL: @scatter_i1_i32(
// CHECK{LITERAL}: dense<[[[true, false, true], [false, true, true], [true, true, true], [true, true, false], [true, false, true], [false, true, false], [true, true, false]], [[true, false, true], [false, true, true], [true, true, false], [true, false, false], [true, true, false], [true, true, false], [false, false, true]]]> : tensor<
func.func @scatter_i1_i32() -> (tensor<2x7x3xi1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true, false], [false, true, true], [true, true, true], [true, true, false], [true, false, true], [false, true, false], [true, true, false]], [[false, true, false], [true, true, false], [true, true, false], [true, true, true], [true, true, false], [false, false, true], [false, false, true]]]> : tensor<2x7x3xi1>}> : () -> tensor<2x7x3xi1>
  %c1 = "tosa.const"() <{values = dense<[[3, 2, 0, 5], [5, 3, 1, 0]]> : tensor<2x4xi32>}> : () -> tensor<2x4xi32>
  %c2 = "tosa.const"() <{values = dense<[[[true, true, false], [true, true, true], [true, false, true], [false, true, false]], [[true, true, false], [true, false, false], [false, true, true], [true, false, true]]]> : tensor<2x4x3xi1>}> : () -> tensor<2x4x3xi1>
  %r0 = "tosa.scatter"(%c0, %c1, %c2) {} : (tensor<2x7x3xi1>, tensor<2x4xi32>, tensor<2x4x3xi1>) -> (tensor<2x7x3xi1>)
  return %r0 : tensor<2x7x3xi1>
}

// -----

// CHECK-LABEL: @scatter_f32_i64(
// CHECK{LITERAL}: dense<"0x0DD3C4BF108BE13FA62F04BFD56426BEBDF1844026E7DD404366A43C3A9693BEB1454D3F66828140EAE7E4C020568140406A0A3EF263D13FE1C09ABF1EDC84BF5402C33F2B70BA3F001A90BF8467493F7E6190BF2B4754BE4B11A93FEBD53D3EB07F1C3F8DDE1EBF2BBDAEC04AA3ABC04ECA92C0CB9308400E7A593C7AA5D0BE1C96A140F5855EBF73717B3FE5A31BC0DB4287BEDCCD104131CD893F92E4893F5C1C7CBF52C64EBD"> : tensor<
func.func @scatter_f32_i64() -> (tensor<2x7x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x80973bbfd6e690bfd1e5f0bb42158e3fa582a2bedd7ca9bf4366a43c3a9693beb1454d3f764996bf83492c3d09e6853f406a0a3ef263d13fe1c09abf46309fbe7c0d1c3fd6e305bf001a90bf8467493f7e6190bf2b4754be4b11a93febd53d3e8ffb863f1604e4bf1d10f03efd061cbf836b82bff9088e3ea6c7aabcdf707dbe639fbdbff5855ebf73717b3fe5a31bc0ff392ebf70e7e6bf2cf7acbe92e4893f5c1c7cbf52c64ebd"> : tensor<2x7x3xf32>}> : () -> tensor<2x7x3xf32>
  %c1 = "tosa.const"() <{values = dense<[[5, 1, 0, 3], [1, 5, 3, 2]]> : tensor<2x4xi64>}> : () -> tensor<2x4xi64>
  %c2 = "tosa.const"() <{values = dense<"0x1edc84bf5402c33f2b70ba3fd56426bebdf1844026e7dd400dd3c4bf108be13fa62f04bf66828140eae7e4c020568140b07f1c3f8dde1ebf2bbdaec0db4287bedccd104131cd893f0e7a593c7aa5d0be1c96a1404aa3abc04eca92c0cb930840"> : tensor<2x4x3xf32>}> : () -> tensor<2x4x3xf32>
  %r0 = "tosa.scatter"(%c0, %c1, %c2) {} : (tensor<2x7x3xf32>, tensor<2x4xi64>, tensor<2x4x3xf32>) -> (tensor<2x7x3xf32>)
  return %r0 : tensor<2x7x3xf32>
}

// -----

// CHECK-LABEL: @avg_pool2d_i8_i32(
// CHECK{LITERAL}: dense<"0x76507676567F553F6032554D543479604F694E6450357E4033197C4A494A477F3F387F33241A513F1D383F494D6C53124B4249554D2B3466534D7F2D726B426A7D1E2A7F592F7F48"> : tensor<
func.func @avg_pool2d_i8_i32() -> (tensor<2x3x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[[5, 64, 25], [81, -54, 60], [42, 22, 99], [-92, -3, -95]], [[-74, -100, 84], [25, -1, 13], [45, 95, -99], [-83, 89, 50]]], [[[23, -79, -111], [-102, -20, 122], [42, -38, -67], [23, 53, -48]], [[120, 100, -66], [-42, -36, 48], [16, 87, -118], [-73, 118, 111]]]]> : tensor<2x2x4x3xi8>}> : () -> tensor<2x2x4x3xi8>
  %c1 = "tosa.const"() <{values = dense<[-120]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c2 = "tosa.const"() <{values = dense<[-45]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.avg_pool2d"(%c0, %c1, %c2) {acc_type = i32, kernel = array<i64: 2, 3>, stride = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>} : (tensor<2x2x4x3xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x4x3xi8>)
  return %r0 : tensor<2x3x4x3xi8>
}

// -----

// CHECK-LABEL: @avg_pool2d_f32_f32(
// CHECK{LITERAL}: dense<"0x83253EBF2C73D03E10AF253F14DEE8BE689E853CF88E8ABF404EAA3E7568713F26CA41BF24A4F93E0B7F74BD78EE9EBFF6D8B4BF90E645BE2EF9633F2E05993F102C233D9CB7E4BF1CDAC83D9CCAC5BEAE93B03EBFEDB33E68A8253E42A6D6BF08BA5BBFB204A7BD5619B9BE4AC1B43FB8AC79BEF6671AC015E8533F4A3A39BF793FD33F182C523E126E533EA4C2B8BF679E153FDEA885BE0A2E13BEFD1FCC3EC0597ABC36EA5DBF2AB0353EA025ECBEA008903C4AB625BF6C4177BF70FDDB3E8AB6493F6AAD193F322A4B3E781684BEC29CB23E0F1186BE72C5AABDC33F63BE4822FC3C8ADD253E608B6EBE50BBFC3E914FBE3FDC11D23FC2128B3E04125B3E9C45983E71C44A3F8ABE22BFD1E27BBECB7CF2BEE874653F9C3D9E3E5FB1F63D"> : tensor<
func.func @avg_pool2d_f32_f32() -> (tensor<2x3x4x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x91bdf63eef428f3fe72059bf1bb8f1bf93ed94bea57e80bfe7ffa53f9eb0f73f07a90dbfd782f43e432272be1fa612bfe7d4fbbf64259cbec21f094022927a3f60a1a53e4b9f94bf8eb121bf220549bd44eb75bf72c5fe3e7bc5ef3de189f4bf08ba5bbfb204a7bd5619b9be4ac1b43fb8ac79bef6671ac015e8533f4a3a39bf793fd33f182c523e126e533ea4c2b8bf6e378a3fd8ffa6bd7b45d3be7b7dc33f8599dcbedafdd5bec5a8e9bd737e39bf000000bf72e638bf2d0f94bf3adaf3bb906fb63dc691e1bee12e003ef9da3abfe9f3cc3ec06aa8bf5b1af03eb59c4abe8a00093f238612bf7e6446bf24e55d3f914fbe3fdc11d23fc2128b3e04125b3e9c45983e71c44a3f8abe22bfd1e27bbecb7cf2bee874653f9c3d9e3e5fb1f63d"> : tensor<2x3x4x3xf32>}> : () -> tensor<2x3x4x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = "tosa.avg_pool2d"(%c0, %c1, %c2) {acc_type = f32, kernel = array<i64: 2, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 0>} : (tensor<2x3x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x4x3xf32>)
  return %r0 : tensor<2x3x4x3xf32>
}

// -----

// CHECK-LABEL: @avg_pool2d_adaptive_i8_i32(
// CHECK{LITERAL}: dense<"0xBD30EBC23613BF0531B5F320D3FF27E30C20AEB654E3C93B08130F04196A1D036505E246FB0827190B242B0914F1F6E51614E35131E2"> : tensor<
func.func @avg_pool2d_adaptive_i8_i32() -> (tensor<2x3x3x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-107, 39, 15], [-75, 10, -104], [-75, 40, 74], [-117, -108, 106]], [[-124, -96, 76], [-88, -100, 45], [53, -41, -16], [-13, 126, -56]]], [[[-27, 118, 89], [-13, -115, 75], [54, -65, 68], [-99, 19, -6]], [[-94, -87, 24], [17, 20, -126], [70, 54, -58], [83, 0, 23]]]]> : tensor<2x2x4x3xi8>}> : () -> tensor<2x2x4x3xi8>
  %c1 = "tosa.const"() <{values = dense<[78]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c2 = "tosa.const"() <{values = dense<[102]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const_shape"() <{values = dense<[2, 3]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c4 = "tosa.const_shape"() <{values = dense<[1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c5 = "tosa.const_shape"() <{values = dense<[1, 1, 1, 0]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %r0 = "tosa.avg_pool2d_adaptive"(%c0, %c1, %c2, %c3, %c4, %c5) {acc_type = i32} : (tensor<2x2x4x3xi8>, tensor<1xi8>, tensor<1xi8>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> (tensor<2x3x3x3xi8>)
  return %r0 : tensor<2x3x3x3xi8>
}

// -----

// CHECK-LABEL: @avg_pool2d_adaptive_f32_f32(
// CHECK{LITERAL}: dense<"0xC91FC9BF0B545CBFEC9A5DBE0966183E04602ABF02DE153F877AF1BE2937A93FCA33553F8026B13E8F385D3F1DD2BBBF36E8B6BF3EBE3B3EEE0273BF511BB9BDAA9744BFC42A00BE4E9915BF6CDE943F8C8CF53ED039DFBEE6A90E3F751E82BFA3B0A4BF95199D3F904FD7BFADC0A8BE51CF5EBF64F355BF597532BFAF85803F0963013E88E69BBF7936803E9BD510BFA2019EBF001BA1BD2F4C5F3FC06EB9BE9D02A53FC12B923F75CBF03E384832BF810CC7BF234DECBECECE9D3E9976A9BE269E0FBEA14B50BFCB90BD3FACCCDC3EFD01803F22C4A43E1288FF3E00B64D3B6F8C51BF3F5697BF10D21C3DB85D853D3134743FF139C6BFBFBD054006C29C3FBA02363FC026FFBE5822073FA4E3333FE7FEA7BD3599F3BF94346DBE7525EC3E"> : tensor<
func.func @avg_pool2d_adaptive_f32_f32() -> (tensor<2x3x4x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xc91fc9bf0b545cbfec9a5dbe0966183e04602abf02de153f877af1be2937a93fca33553f8026b13e8f385d3f1dd2bbbfa3b0a4bf95199d3f904fd7bfadc0a8be51cf5ebf64f355bf597532bfaf85803f0963013e88e69bbf7936803e9bd510bfa2019ebf001ba1bd2f4c5f3fc06eb9be9d02a53fc12b923f75cbf03e384832bf810cc7bf234decbecece9d3e9976a9be3134743ff139c6bfbfbd054006c29c3fba02363fc026ffbe5822073fa4e3333fe7fea7bd3599f3bf94346dbe7525ec3e"> : tensor<2x2x4x3xf32>}> : () -> tensor<2x2x4x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c3 = "tosa.const_shape"() <{values = dense<[2, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c4 = "tosa.const_shape"() <{values = dense<[1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c5 = "tosa.const_shape"() <{values = dense<[1, 1, 0, 0]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %r0 = "tosa.avg_pool2d_adaptive"(%c0, %c1, %c2, %c3, %c4, %c5) {acc_type = f32} : (tensor<2x2x4x3xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> (tensor<2x3x4x3xf32>)
  return %r0 : tensor<2x3x4x3xf32>
}

// -----

// CHECK-LABEL: @max_pool2d_i8(
// CHECK{LITERAL}: dense<"0xB67F39E27F3929006E29006E00811F09811F09830180838BFAE610FF18105018F55081AD75808075947F014B7F014B80018001010101004401004401DFF901DFF901CD9C9CCD9C9C"> : tensor<
func.func @max_pool2d_i8() -> (tensor<2x3x4x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-74, 127, 57], [-30, -120, -128], [41, 0, 110]], [[0, -127, 31], [9, -127, 1], [-128, -125, -117]], [[-6, -26, 16], [-1, 24, -11], [80, -127, -83]]], [[[117, -128, -128], [-128, -108, 127], [1, 75, -128]], [[1, -128, 1], [-45, 1, -128], [0, 68, 1]], [[-33, -7, 1], [-86, -127, -127], [-51, -100, -100]]]]> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %r0 = "tosa.max_pool2d"(%c0) {nan_mode = #tosa.nan_mode<IGNORE>, kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 1>} : (tensor<2x3x3x3xi8>) -> (tensor<2x3x4x3xi8>)
  return %r0 : tensor<2x3x4x3xi8>
}

// -----

// CHECK-LABEL: @max_pool2d_f32(
// CHECK{LITERAL}: dense<"0x3F0C19400000003F00000000336D50400000003F00000000336D50400000C07F0000008000008000392CC7BD0000204024404C40392CC7BD0000204024404C40EBB6DBC0000000804529E0C022816FBF000080FFAD3761C032DB0A40962644C0AD3761C032DB0A40962644C0000080BF0000807F0000003F000080BF0000807F80388E408CD4BAC0B5250D4080388E402C2B873FFDE5CB40D34E8DBF00002040FFFF7F7F0000204000002040FFFF7F7F000020404B29CD40000000BF168E3BBF4B29CD400000003F000020400000003F0000003F00002040C2C72C4093AD86C000002040C2C72C40615EE2BF0000204000008000615EE2BF743A2BBF000080000000803F0000803FFFFF7F7F0000803FC8448340FFFF7F7FECFC5DBEC8448340"> : tensor<
func.func @max_pool2d_f32() -> (tensor<2x4x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x3f0c19400000003f00000000336d50400000c07f0000008000008000392cc7bd0000204024404c40ebb6dbc0000000804529e0c022816fbf000080ffad3761c032db0a40962644c0000080bf0000807f0000003f8cd4bac0b5250d4080388e402c2b873ffde5cb40d34e8dbf00002040ffff7f7f000020404b29cd40000000bf168e3bbf0000003f0000003f00002040c2c72c4093ad86c00000204000008000615ee2bf743a2bbf000080000000803f0000803fffff7f7fecfc5dbec8448340"> : tensor<2x4x2x3xf32>}> : () -> tensor<2x4x2x3xf32>
  %r0 = "tosa.max_pool2d"(%c0) {nan_mode = #tosa.nan_mode<IGNORE>, kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 1, 1>} : (tensor<2x4x2x3xf32>) -> (tensor<2x4x3x3xf32>)
  return %r0 : tensor<2x4x3x3xf32>
}

// -----

// CHECK-LABEL: @max_pool2d_adaptive_i8(
// CHECK{LITERAL}: dense<"0x7F4EBD7F4EBD4C98804881D8488BD8818B81FF1E9FFF49C2D849C2800181FF01B0FF00B0277CE77F7C017F8001817FC9817FDC817FDC6CFF016C7F07987F07A18022135973135973"> : tensor<
func.func @max_pool2d_adaptive_i8() -> (tensor<2x4x3x3xi8>) {
  %c0 = "tosa.const"() <{values = dense<[[[[127, 78, -67], [76, -104, -128]], [[72, -127, -40], [-127, -117, -127]], [[-1, 30, -97], [-40, 73, -62]], [[-128, 1, -127], [-1, 0, -80]]], [[[39, 124, -25], [127, -128, 1]], [[-127, 127, -55], [-127, 127, -36]], [[108, -1, 1], [-104, 127, 7]], [[-95, -128, 34], [19, 89, 115]]]]> : tensor<2x4x2x3xi8>}> : () -> tensor<2x4x2x3xi8>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 2]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c2 = "tosa.const_shape"() <{values = dense<[1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c3 = "tosa.const_shape"() <{values = dense<[0, 0, 1, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %r0 = "tosa.max_pool2d_adaptive"(%c0, %c1, %c2, %c3) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x4x2x3xi8>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> (tensor<2x4x3x3xi8>)
  return %r0 : tensor<2x4x3x3xi8>
}

// -----

// CHECK-LABEL: @max_pool2d_adaptive_f32(
// CHECK{LITERAL}: dense<"0x084B03C1F882ED3F6DA1874000000080BC4A84406DA187400000C03FFFFF7F7F00002040084B03C10000003F45316E3F0000C03F9DD0B13F0000803F0000C03F9DD0B13F0000803FFFFF7FFF0000003F000080000000C03F0000003F0000803F0000C03F8837813F0000803F00008000FD64A7402ADE40400000803FFD64A7402ADE40400000803FFA690F40C8F898BF0000803F79C255402ADE40400000803F0000807F2ADE40400000003F0000807F216EB1400000803F0000803FDC1090BE0000803F0000807FDC1090BE0000003F0000807F216EB140"> : tensor<
func.func @max_pool2d_adaptive_f32() -> (tensor<2x3x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x4f7d0ac1f882ed3f6da1874000000080bc4a8440607914bf0000c03fffff7f7f00002040084b03c10000008045316e3f24e6ddc09dd0b13fa8df31c00000c03f9d98e6be33060fc1ffff7fff0000003f000080000000c03f000080ff0000803fa12773bf8837813ff395d8c000008000fd64a7400000003f0000803f00000080c8f898bfb38e393eb4bf9cbeffff7fff000080bf79c255402ade404000000080fa690f402b2a90c0deb9e1c000008000ffff7fff0000803f0000803fdc1090be0000003f0000807f15d5a1c0000080bf6e346f40216eb140"> : tensor<2x3x3x3xf32>}> : () -> tensor<2x3x3x3xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[2, 2]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c2 = "tosa.const_shape"() <{values = dense<[1, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c3 = "tosa.const_shape"() <{values = dense<[0, 1, 1, 0]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %r0 = "tosa.max_pool2d_adaptive"(%c0, %c1, %c2, %c3) {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2x3x3x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> (tensor<2x3x3x3xf32>)
  return %r0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @depthwise_conv2d_i8_i8_i32_i32(
// CHECK{LITERAL}: dense<"0x45FEFFFFB8F3FFFFC60D000010010000E6EBFFFFBE32000013FEFFFF531B000020EFFFFFB50000004600000088FEFFFFF7F3FFFF0E0700009E4800004504000034D0FFFFE12C000051FDFFFF141A000088D8FFFF61040000F81D000096020000C8F8FFFF94030000972D0000A00A00001CDEFFFF11EAFFFF40FFFFFFA4DAFFFF58F9FFFF60FEFFFF740500002A0100000F010000F8E3FFFFD6E0FFFFE2010000470D000078AEFFFFDBFEFFFF92FAFFFF94B2FFFF160000003C070000D2FAFFFFB4020000820C00000688FFFFF1F9FFFF782C0000D79BFFFF45FBFFFF5A080000A9AFFFFF3700000020EAFFFF390A000014FEFFFFECD3FFFF23AFFFFF50F6FFFF3CEEFFFF09020000700900008C23000038F6FFFF38FEFFFFCCFBFFFF7E010000"> : tensor<
func.func @depthwise_conv2d_i8_i8_i32_i32() -> (tensor<2x3x4x3xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[113, 73, -28], [-4, 90, 49], [48, -86, 112], [-39, 19, -18]], [[86, 82, 119], [-113, 38, 107], [34, -72, -4], [41, -96, 6]]], [[[22, 125, 36], [59, -30, -39], [105, 39, -127], [14, -8, -113]], [[65, -128, -85], [121, -122, -125], [-96, -48, 4], [43, 110, 2]]]]> : tensor<2x2x4x3xi8>}> : () -> tensor<2x2x4x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[[-82], [-74], [-83]], [[-58], [30], [96]]], [[[-65], [-128], [-52]], [[-55], [-57], [76]]]]> : tensor<2x2x3x1xi8>}> : () -> tensor<2x2x3x1xi8>
  %c2 = "tosa.const"() <{values = dense<[4]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<[20]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<[-62]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.depthwise_conv2d"(%c0, %c1, %c2, %c3, %c4) {acc_type = i32, stride = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 1>, dilation = array<i64: 1, 1>} : (tensor<2x2x4x3xi8>, tensor<2x2x3x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x4x3xi32>)
  return %r0 : tensor<2x3x4x3xi32>
}

// -----

// CHECK-LABEL: @depthwise_conv2d_f32_f32_f32_f32(
// CHECK{LITERAL}: dense<"0xDCE82140BAF956404C518C40E32BEB3F18CC9140D0AA433EE9A514409046554024ECB540F4972F401AD3B44048E62840BA8DDC3F344644400F6D9740AFE5FE3F80998D40407913BF7C2621404EE36A40FCDF983F16EFCC3FDD7BB2405050934033C5024004F61C4035CA934041FE174005136B40CA4563402A61CB3FFC1BC2401224863F9005C23FF82E9F40AEFFD4407A0CBE3F52E98940F9EA81401CFA2F401B5F6140F1002540CF0319402335704068600D40B184CE3FDBE20840E12B1D40747AEA3F63627540E5B20E40F151474092EB5B40F8255EBF"> : tensor<
func.func @depthwise_conv2d_f32_f32_f32_f32() -> (tensor<2x3x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x66236f3ffad32b3f159f52be49e392beb71515bf6f420240759d113fa3f2323f368266bf04d2a73f7b40ddbf5b2b3a3fdbf9f9be29287a3faf48c8beebde78bc04d8e3beb47e1c40a4c8693f4fdab03e3be6bf3f991034bf9f72d3bf1920a5be6b4b9c3da168cf3f3d32a9be9334293fa04aaf3eda9b753eb78b39bf6a720ac0f0e8c93fe18a5abf109c82bf5aadb5bf3d8d68bf820da6befd2c03bd1e2ca93fff48003f157f423f2369303f754a843e46ff743f617a2ebf1e73f93fb93c533f93c697be12da313eca2b723f977bfb3f151e173f78782640"> : tensor<2x3x3x3xf32>}> : () -> tensor<2x3x3x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0xcb33113fbc7b74bfd48aefbf"> : tensor<1x1x3x1xf32>}> : () -> tensor<1x1x3x1xf32>
  %c2 = "tosa.const"() <{values = dense<"0x000000400000804000008040"> : tensor<3xf32>}> : () -> tensor<3xf32>
  %c3 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = "tosa.depthwise_conv2d"(%c0, %c1, %c2, %c3, %c4) {acc_type = f32, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 2, 1>} : (tensor<2x3x3x3xf32>, tensor<1x1x3x1xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x3x3xf32>)
  return %r0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @conv2d_i8_i8_i32_i32(
// CHECK{LITERAL}: dense<"0x803300009F270000F117000010050100B6960000507F0000842F0000241C0000961B0000B7C00100986001000093000042F8010052A1010007A9000059C6000075D000003E1D00007ACB000076C60000FD3F00005258000086420000273300000C3F0000633D0000A70C000052730000064A0000C23700002AD700006F7C00001D64000049C8000033720000B061000049C50100C77401006B9100004BE500007ACA000026500000506D010072330100877F0000FED10000BFD5000068350000707F000068770000831C0000310A0100B80D01006C340000"> : tensor<
func.func @conv2d_i8_i8_i32_i32() -> (tensor<2x3x3x3xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[4, -90, 118], [11, 47, -121], [-119, -103, -98], [-53, -18, -97], [71, -65, 94]], [[24, -51, -118], [7, 96, -7], [-28, 125, -64], [-14, 46, 35], [34, 92, 112]]], [[[-37, -115, 56], [65, 116, -35], [-82, 70, -74], [87, 1, -102], [-55, -24, -55]], [[54, -86, -71], [41, 63, 99], [-94, 97, 114], [-100, 69, 91], [-91, -72, 32]]]]> : tensor<2x2x5x3xi8>}> : () -> tensor<2x2x5x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[[-30, -93, 81]], [[28, 84, -95]]], [[[-18, -120, 101]], [[35, 96, 17]]], [[[74, 93, 60]], [[89, 86, -4]]]]> : tensor<3x2x1x3xi8>}> : () -> tensor<3x2x1x3xi8>
  %c2 = "tosa.const"() <{values = dense<[2, -7, 9]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %c3 = "tosa.const"() <{values = dense<[116]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<[107]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.conv2d"(%c0, %c1, %c2, %c3, %c4) {acc_type = i32, stride = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, dilation = array<i64: 1, 2>} : (tensor<2x2x5x3xi8>, tensor<3x2x1x3xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x3x3xi32>)
  return %r0 : tensor<2x3x3x3xi32>
}

// -----

// CHECK-LABEL: @conv2d_f32_f32_f32_f32(
// CHECK{LITERAL}: dense<"0xC397DEC021090BC1E829164108F5D9C0520A0AC1E2AD0041B61304C154BE14C1022D06417E1AABC0306B17C10B6AE440ECBA16C1F55A18C1135FF6404C71F4C04E7C08C130A212419DC204C1EBA419C1D07F0841758AEBC0346405C18F3F0941AF1DEEC0235212C1270B0441279CF6C0BF2912C19D7C27414EA5E9C05ED709C15D272541868EB9C0D9E50BC1A60A1D41DB9D10C1A0320FC1F56321417CF6BBC00A3208C17B80D1409A5909C1432C12C1C48A31418AFE93C0DEA10AC1FE0C2141D8E9DFC096170FC140A7F5408F2AD4C0A6370FC1C9850841"> : tensor<
func.func @conv2d_f32_f32_f32_f32() -> (tensor<2x3x3x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0xf4dd273f05fb143e5474f33e06a4873d1af6d8becb65e1bfb72c5f3fe1185dbf9ae2293f0c8164bfbf68b33faf88033f6e2f92bf56f412be89821f3fd1e3a4be000080bf7cf644bffef3d2bfc1bd94be0bcc2cbea3424bbed674ac3d201434bf82e3eebe248d7e3f78fd04bfea15fd3e313b0bc0d6c1c23f706860be862fb1bf4d83ffbf5195b03f994eac3f7fd62e3f034306c00cbfc2be13bea73fe5c3633fcfd63dbf1d9aedbe3fa4323fa525a33c768bb13fe9801bbf4c1c0f3f0ac4ddbea7f61c3f4fe60a3fca730c3f794f963e91eca2bf21f21ebf96fb8dbf080e823fb865dc3f500d0abf4ca3b43e111487bf483fe6bf0813b83d9aa69a3dd0242a3f52edf1bd78050040825a9d3f42a904bf758acb3ff68020bf4487af3f12de33bf7eedf3bebaaed4be52c9633ebe561cbfee9d9a3f86e7103e5f00f03d102aad3f0e85683e172f253f4a37563f0a5a453f62afe6bf9e2d97bec9c968bf7b20843fe57d9f3e54362ebf5afa03bd000080ffa36ae4bca1f5f73ee6a6bebfdf73aa3f3dce80bff917b6be2d747dbf1881dcbfb7f499becd39efbf470540bea7f21c3f0c9d363eac474abf6842863fa342d73f67f119bfcc6988bf000000803934c53fca6e07c01144953e8c7e313e0ac312beaff855bf000080bf014fe43f251b4d3f72a581bf5afcbfbf0c729f3ef208d4be2ad81240c2df403e6d36bf3e2d2683bfaa268dbf88332f3f0f3ebebf1ace993f696169bfbe77b83f2d948c3e21fad83f490d963e4638cabfb4669bbffb89f7bea9cd9e3f9bd1123ef20b79bfab2f983edd412840959ca03f4c6c823e9097893e30a0d0bed26b22be"> : tensor<2x5x5x3xf32>}> : () -> tensor<2x5x5x3xf32>
  %c1 = "tosa.const"() <{values = dense<"0x862b2e3f6fb116be5efc4cbf1334b03e77252f3d81cc283e8589a73e47b6b13fb6f186bd"> : tensor<3x1x1x3xf32>}> : () -> tensor<3x1x1x3xf32>
  %c2 = "tosa.const"() <{values = dense<"0x0000e0c0000010c100001041"> : tensor<3xf32>}> : () -> tensor<3xf32>
  %c3 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<"0x00000000"> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = "tosa.conv2d"(%c0, %c1, %c2, %c3, %c4) {acc_type = f32, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 2, 2>} : (tensor<2x5x5x3xf32>, tensor<3x1x1x3xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x3x3xf32>)
  return %r0 : tensor<2x3x3x3xf32>
}

// -----

// CHECK-LABEL: @conv3d_i8_i8_i32_i32(
// CHECK{LITERAL}: dense<"0x8D070000690E00003D92000097FCFFFF46F0FFFF7887000048F4FFFFEF3F0000B9680000F9F4FFFFB80B00001BAE000000100000F9160000154C00005F010000AD3300004F4200002C0C00006DFAFFFF48600000FE0D0000CBEEFFFF733900006F2E00000D0D0000E1660000491E0000EB360000BB1800005A1B0000BC0F0000FC9100005CFDFFFFE5230000BE4B000043ECFFFF723300001F7200002AEFFFFF9BE9FFFFBB850000150A000031010000BA5100009011000042350000F83F0000D30F0000A1EAFFFF6D240000AC13000052ECFFFF5C6C0000ADEDFFFF72040000765D00009C100000BC3000002D2D0000A8140000653C0000F85D0000470A00003D060000834B000039FAFFFF920000003B470000492A00004E080000417900005A080000761E000077A600002D210000D8340000095300009E05000099F7FFFF8E9D0000950B00005AFEFFFFE3620000A53700002EE3FFFFB11E000040110000893C0000A26D00008A1A00008AC5FFFF2D4500001B0D0000560D0000EC6C000004090000FD160000962400001933000028190000F5FBFFFF53FAFFFFC3040000B9E9FFFF51000000D52C000004570000C4270000280700005DD9FFFF4E230000D80D0000BEFCFFFF73020000300200004D2600000B280000ED000000A92F00006A2700008E0E0000B7320000B40A0000ADFFFFFF073900005B010000E0220000455B00002B100000AA120000ED5C0000761800008D1B0000FB7800004EF5FFFF25000000FD600000C322000036F8FFFF8F800000C01200001929000073110000550500009D000000AB5F0000C81E0000B7050000312800004E1A000021F3FFFF5051000074070000C8DAFFFF9C5A0000D5100000E5490000783C00003430000015220000690A0000"> : tensor<
func.func @conv3d_i8_i8_i32_i32() -> (tensor<2x3x3x3x3xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[[-72, 6, -73], [90, 51, 65], [-9, 69, -102], [-104, 72, -36], [-116, 60, 78]], [[-90, 69, -96], [50, 36, 22], [-24, -10, 20], [71, -79, 88], [-62, 30, 93]], [[7, 16, -50], [-8, 69, 36], [62, 28, -24], [-83, -112, 5], [-36, -126, -55]]], [[[-34, -68, 125], [86, -105, -60], [-77, -69, -87], [69, -4, 59], [-43, 52, 58]], [[-102, 95, 52], [-104, -128, -16], [6, 124, -100], [-83, -116, -6], [9, 24, -19]], [[-65, -31, 85], [-92, -98, 92], [88, 30, -7], [27, -57, 38], [19, -7, -95]]], [[[-3, 125, -4], [-49, -44, -37], [-40, -19, 101], [106, 35, -45], [-105, -56, 58]], [[6, 22, -3], [-37, 33, 4], [22, 87, 6], [-78, -46, 17], [-44, -113, -82]], [[-118, -13, -71], [102, 57, 54], [-84, -95, 48], [-110, -99, 98], [-43, 24, -124]]]], [[[[-2, 15, -46], [-43, 62, -80], [100, -113, -46], [-86, -10, 9], [-119, -48, 42]], [[120, 3, -119], [-38, -78, -30], [-37, -3, -34], [-90, 26, -46], [13, 28, 74]], [[40, -119, 92], [-11, -108, -82], [100, 112, 127], [73, -16, 12], [-69, 32, 57]]], [[[104, -55, 113], [14, -122, -82], [61, -53, 85], [-42, -121, 116], [48, 65, 42]], [[36, -78, -3], [10, 121, -93], [10, -85, 17], [-109, -11, 55], [34, 30, 8]], [[-56, 33, 34], [-117, 19, -22], [-32, -13, -8], [90, -21, -39], [-74, -58, -34]]], [[[0, 98, -22], [-123, -110, 73], [-22, -77, -112], [51, -94, 77], [-2, -14, 120]], [[-2, 38, -33], [61, 29, 11], [36, -44, 22], [43, -120, 55], [31, -28, -56]], [[67, 55, -93], [95, 80, -125], [-97, -40, 125], [-122, -61, 9], [12, -118, 92]]]]]> : tensor<2x3x3x5x3xi8>}> : () -> tensor<2x3x3x5x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[[[60, -33, 35]]]], [[[[-46, 25, 100]]]], [[[[-95, 68, -84]]]]]> : tensor<3x1x1x1x3xi8>}> : () -> tensor<3x1x1x1x3xi8>
  %c2 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<[87]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<[36]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.conv3d"(%c0, %c1, %c2, %c3, %c4) {acc_type = i32, stride = array<i64: 1, 1, 2>, pad = array<i64: 0, 0, 0, 0, 0, 0>, dilation = array<i64: 2, 1, 1>} : (tensor<2x3x3x5x3xi8>, tensor<3x1x1x1x3xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x3x3x3xi32>)
  return %r0 : tensor<2x3x3x3x3xi32>
}

// -----

// CHECK-LABEL: @transpose_conv2d_i8_i8_i32_i32(
// CHECK{LITERAL}: dense<"0x403D0000EE0C0000CFAB0000271600006F1F0000800D00007E510000EB2B000027EF0000E12F00002B910000B55A00002A05000033BFFFFF877B0000A9F9FFFF03040000B53A000042540000C2240000430C0100420100000EF6FFFFDA520000D51400003E430000CC73000066540000770F0000B0E80000B9220000B8610000DB39000050130000D51A000092690000"> : tensor<
func.func @transpose_conv2d_i8_i8_i32_i32() -> (tensor<2x2x3x3xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[92, 5, 44], [-120, 102, -24], [41, -13, -8]], [[-30, -35, 63], [120, 55, -62], [-110, -57, -4]], [[-26, 96, -68], [42, -23, 90], [114, 110, 113]]], [[[-47, 25, -124], [-85, -6, -35], [115, 12, 2]], [[-125, -92, -98], [75, 75, 80], [-49, 54, -14]], [[49, -109, -16], [-35, 85, -47], [-29, 77, 16]]]]> : tensor<2x3x3x3xi8>}> : () -> tensor<2x3x3x3xi8>
  %c1 = "tosa.const"() <{values = dense<[[[[1, -71, 2]], [[0, 17, 110]]], [[[8, 97, -125]], [[40, -62, 127]]], [[[-116, -122, 80]], [[2, -43, -2]]]]> : tensor<3x2x1x3xi8>}> : () -> tensor<3x2x1x3xi8>
  %c2 = "tosa.const"() <{values = dense<[-5, -3, -7]> : tensor<3xi32>}> : () -> tensor<3xi32>
  %c3 = "tosa.const"() <{values = dense<[89]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<[34]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.transpose_conv2d"(%c0, %c1, %c2, %c3, %c4) {acc_type = i32, stride = array<i64: 1, 1>, out_pad = array<i64: -1, -1, 0, 0>} : (tensor<2x3x3x3xi8>, tensor<3x2x1x3xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x2x3x3xi32>)
  return %r0 : tensor<2x2x3x3xi32>
}

// -----

// CHECK-LABEL: @matmul_t_i8_i8_i32(
// CHECK{LITERAL}: dense<"0xB41B0000404400006D4D00007077FFFF0E3D00007F2300003DFBFFFFC72100007CE9FFFF1469FFFF52F6FFFFCB360000F60F0000142B0000A4430000F884FFFF8F400000E4EBFFFFD7D6FFFF21510000C2420000DA9AFFFFF31E000010310000"> : tensor<
func.func @matmul_t_i8_i8_i32() -> (tensor<2x2x6xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[2, -83, 66, 74, 51, -46, -17, -93], [-38, 6, 55, 0, -83, -105, 120, -112]], [[79, -37, -6, 67, 78, 127, 23, 45], [124, 72, -46, -68, 32, -104, 21, -4]]]> : tensor<2x2x8xi8>}> : () -> tensor<2x2x8xi8>
  %c1 = "tosa.const"() <{values = dense<[[[-110, 21, -32, 124, 40, -34, -10, 66], [73, 95, -30, 101, 28, -20, -48, -90], [103, -33, 82, -98, 122, 46, -56, -86], [46, -96, -39, -122, -61, 33, -67, 1], [-46, 14, 36, 58, 83, -40, -44, 102], [48, -68, 69, -34, 13, -100, 55, 40]]]> : tensor<1x6x8xi8>}> : () -> tensor<1x6x8xi8>
  %c2 = "tosa.const"() <{values = dense<[-87]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<[2]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.matmul_t"(%c0, %c1, %c2, %c3) {} : (tensor<2x2x8xi8>, tensor<1x6x8xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x2x6xi32>)
  return %r0 : tensor<2x2x6xi32>
}

// -----

// CHECK-LABEL: @matmul_i8_i8_i32(
// CHECK{LITERAL}: dense<"0xAFB90000BED9000014BF0000151401000EA0000054810000847D00002B9A000078B50000148B000014DA0000BE0F010025EC0000B93D01003FFC0000C9550000E2AD0000F77F0000B8B70000B2650000"> : tensor<
func.func @matmul_i8_i8_i32() -> (tensor<2x2x5xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[86, 11, -47, -22], [-34, 84, 82, 19]], [[54, -53, -48, -24], [122, -20, 18, 104]]]> : tensor<2x2x4xi8>}> : () -> tensor<2x2x4xi8>
  %c1 = "tosa.const"() <{values = dense<[[[48, 24, -52, -19, 5], [-66, -114, 99, -45, 7], [117, 23, -61, -29, 97], [-93, -6, 2, -106, -65]], [[60, 68, 9, 34, -68], [4, -127, -9, -98, -72], [31, -40, -86, -117, 68], [-30, 105, 109, 83, 2]]]> : tensor<2x4x5xi8>}> : () -> tensor<2x4x5xi8>
  %c2 = "tosa.const"() <{values = dense<[105]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<[123]> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r0 = "tosa.matmul"(%c0, %c1, %c2, %c3) {} : (tensor<2x2x4xi8>, tensor<2x4x5xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x2x5xi32>)
  return %r0 : tensor<2x2x5xi32>
}

// -----

// CHECK-LABEL: @resize_i8_i32(
// CHECK{LITERAL}: dense<"0xC4F9FFFF2A070000D2F8FFFFB4050000EEF6FFFFC80200000AF5FFFFDCFFFFFF26F3FFFFF0FCFFFF76F2FFFF44010000C6F1FFFF9805000016F1FFFFEC090000BEF0FFFF160C0000E80500009209000026030000C6070000A2FDFFFF2E0400001EF8FFFF960000009AF2FFFFFEFCFFFFC6F2FFFF82020000F2F2FFFF060800001EF3FFFF8A0D000034F3FFFF4C1000000C120000FA0B00007A0D0000D8090000560400009405000032FBFFFF500100000EF2FFFF0CFDFFFF16F3FFFFC00300001EF4FFFF740A000026F5FFFF28110000AAF5FFFF8214000018080000D0040000F405000062040000AC0100008603000064FDFFFFAA0200001CF9FFFFCE010000D8FAFFFFF206000094FCFFFF160C000050FEFFFF3A1100002EFFFFFFCC13000024FEFFFFA6FDFFFF6EFEFFFFECFEFFFF02FFFFFF7801000096FFFFFF040400002A000000900600009A020000240A00000A050000B80D00007A0700004C110000B20800001613000030F4FFFF7CF6FFFFE8F6FFFF76F9FFFF58FCFFFF6AFFFFFFC80100005E05000038070000520B00005C0A0000560D0000800D00005A0F0000A41000005E1100003612000060120000AE090000C6FCFFFF62070000BCFCFFFFCA020000A8FCFFFF32FEFFFF94FCFFFF9AF9FFFF80FCFFFF7EFEFFFF54FBFFFF6203000028FAFFFF46080000FCF8FFFFB80A000066F8FFFF940500001C0000001C0500007EFFFFFF2C04000042FEFFFF3C03000006FDFFFF4C020000CAFBFFFF98030000FAFBFFFFE40400002AFCFFFF300600005AFCFFFFD606000072FCFFFF7A01000072030000D6020000400200008E050000DCFFFFFF4608000078FDFFFFFE0A000014FBFFFFB2080000A0FCFFFF660600002CFEFFFF1A040000B8FFFFFFF40200007E000000700000000CFDFFFF7A0100007EFCFFFF8E03000062FBFFFFA205000046FAFFFFB60700002AF9FFFFFA07000062FCFFFF3E0800009AFFFFFF82080000D2020000A40800006E04000066FFFFFFA6F6FFFF1E000000BCF6FFFF8E010000E8F6FFFFFE02000014F7FFFF6E04000040F7FFFF4207000024FCFFFF160A000008010000EA0C0000EC050000540E00005E0800005CFEFFFF40F0FFFFC2FEFFFFFAF0FFFF8EFFFFFF6EF2FFFF5A000000E2F3FFFF2601000056F5FFFF8A060000E6FBFFFFEE0B0000760200005211000006090000041400004E0C0000"> : tensor<
func.func @resize_i8_i32() -> (tensor<2x6x9x2xi32>) {
  %c0 = "tosa.const"() <{values = dense<[[[[-112, 29], [-75, -19], [-108, 48]], [[110, 73], [-85, -18], [-63, 125]], [[-72, -58], [44, 69], [111, 112]]], [[[84, -40], [-92, -17], [89, -71]], [[9, 21], [67, -30], [18, 3]], [[-10, -96], [7, -65], [122, 75]]]]> : tensor<2x3x3x2xi8>}> : () -> tensor<2x3x3x2xi8>
  %c1 = "tosa.const_shape"() <{values = dense<[6, 2, 7, 2]> : tensor<4xindex>}> : () -> !tosa.shape<4>
  %c2 = "tosa.const_shape"() <{values = dense<[2, -1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c3 = "tosa.const_shape"() <{values = dense<[0, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %r0 = "tosa.resize"(%c0, %c1, %c2, %c3) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<2x3x3x2xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<2x6x9x2xi32>)
  return %r0 : tensor<2x6x9x2xi32>
}

// -----

// CHECK-LABEL: @cast_from_block_scaled_f4E2M1FN_bf16(
// CHECK{LITERAL}: dense<"0x8040C040003FC03FC040C0408040C0BFC0BFC0C0C0C04040C03F40C0C0404040C03F803F00BFC0400040003FC04040C04040C0C0C0C0C040404000C0804080BFC0BE003FC0BE000040BE003F40BF40BE00BF003F803D40BF80BE403E40BF00BEC0BE803D00BF00BF80BD80BE803E80BE40BE00BEC0BE40BF80BD003FC03E00BF40C0403F00C040C0803F40C080BE004080BE803F403F00404040C0BF0080404080BF00C0003F403FC0BF40C0404000C040C0C0BF40BF00C080BEC03F803E80BF804140C2C0414042804140C240420042404180C04042804140C280408040C0C100414041C041008080C080C1804080C100C200C140C280C18041004240C2C04100C180C1008080C180C1C0C1000000C1C0C08041C040C0C10041C040C0C0C04140C10000C0C0C041C04180C1C04100C1C04100C000C1C0408041404180C100C080BFC0BF80BFC03FC0BF80BE00BEC03FC03F80BF00BE00BE40BF80BF003E00800080C0BF0080C0BFC0BFC0BF80BF80BF80BFC03EC03FC0BF803F0080403FC0BF"> : tensor<
func.func @cast_from_block_scaled_f4E2M1FN_bf16() -> (tensor<3x64xbf16>) {
  %c0 = "tosa.const"() <{values = dense<"0x060701030707060b0b0f0f05030d0705030209070401070d050f0f07050c060a0d060d000b060f0b0e06010f0c030f0a0d010e0e090c040c0b0a0d0f0906050e0f030e0f040f090609040306070d08070c0e02030d0f070e0f0d0b0e0905010c040f0507040f0706030907040f01010d02030508090c010c0e0a0f0c04060f050c0e080e0e0f000c0b06030f04030b070d000b07070e070c07090c0306050e090e0f0e070f0a0907070e09090d0e0108080f080f0f0f0e0e0e03070f0608050f"> : tensor<3x64xf4E2M1FN>}> : () -> tensor<3x64xf4E2M1FN>
  %c1 = "tosa.const"() <{values = dense<"0x7f7c7e82817d"> : tensor<3x2xf8E8M0FNU>}> : () -> tensor<3x2xf8E8M0FNU>
  %r0 = "tosa.cast_from_block_scaled"(%c0, %c1) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>) -> (tensor<3x64xbf16>)
  return %r0 : tensor<3x64xbf16>
}

// -----

// CHECK-LABEL: @cast_from_block_scaled__tosa_mxint8_f32(
// CHECK{LITERAL}: dense<"0x0000103F00006040000060C0000020BF00001EC00000F03F000080C0000006C00000AC3F0000EC3F000028C00000903E0000703F0000483F000026400000883F000020BF000080BE000000BD00001E400000A03E000058BF00009CBF00001C4000002AC0000056C00000DCBF0000F03F0000D03E000060C00000ACBF0000E4BF00003641000060C0000070C1000008400000244100000E410000384000005E4100002E410000A0C00000D840000000BE0000A04000000840000090BF0000D0400000A04000003C41000040C100003C41000042C100001840000034C10000A0BF00000041000030C0000056410000F44000002E41000078C000001EC1000006C10000303E0000A0BD0000703E00004CBF00008CBE0000983E000070BE000020BE000050BE00006CBF0000083E0000943E000000BF0000CCBE00005E3F00007A3F0000C03E00006ABF0000583F000044BF00003CBF0000B4BE000076BF0000603D0000B0BD000030BF000004BF00003E3F000000BC00005CBF0000E8BE0000FC3E0000943E0000403F000080BD000050BE00002EBF0000D8BE0000E4BE0000063F0000263F000004BF000000BE00002CBF0000643F0000F0BD000070BF00002E3F0000683F0000CCBE0000083E000000BF00003E3F00001CBF0000103E000072BF0000C43E00004EBF00003E3F000072BF000020BE00000E3F0000683F000024BF0000504100003C41000098C0000026C10000624100007A4100005C410000944000007EC10000F440000026C10000B03F000064C10000244100003641000054C100000AC1000010C000001841000060C00000B0C0000028400000C4C000003041000000BF00003AC10000CCC0000026C1000074C100002AC1000076C10000A8C000006ABF00000A3F0000403D0000303E0000583E000084BE0000683F0000DCBE000024BF000060BE0000263F0000A0BD000060BE0000203E00006A3F0000D0BE000004BF000080BD0000F8BE000020BD0000703E0000F0BD0000A0BD0000363F0000F43E0000D03D0000543F0000E4BE0000DCBE00005E3F00007ABF000014BF"> : tensor<
func.func @cast_from_block_scaled__tosa_mxint8_f32() -> (tensor<3x64xf32>) {
  %c0 = "tosa.const"() <{values = dense<[["0x12", "0x70", "0x90", "0xEC", "0xB1", "0x3C", "0x80", "0xBD", "0x2B", "0x3B", "0xAC", "0x09", "0x1E", "0x19", "0x53", "0x22", "0xEC", "0xF8", "0xFF", "0x4F", "0x0A", "0xE5", "0xD9", "0x4E", "0xAB", "0x95", "0xC9", "0x3C", "0x0D", "0x90", "0xD5", "0xC7", "0x5B", "0xE4", "0x88", "0x11", "0x52", "0x47", "0x17", "0x6F", "0x57", "0xD8", "0x36", "0xFF", "0x28", "0x11", "0xF7", "0x34", "0x28", "0x5E", "0xA0", "0x5E", "0x9F", "0x13", "0xA6", "0xF6", "0x40", "0xEA", "0x6B", "0x3D", "0x57", "0xE1", "0xB1", "0xBD"], ["0x16", "0xF6", "0x1E", "0x9A", "0xDD", "0x26", "0xE2", "0xEC", "0xE6", "0x8A", "0x11", "0x25", "0xC0", "0xCD", "0x6F", "0x7D", "0x30", "0x8B", "0x6C", "0x9E", "0xA2", "0xD3", "0x85", "0x07", "0xF5", "0xA8", "0xBE", "0x5F", "0xFF", "0x92", "0xC6", "0x3F", "0x25", "0x60", "0xF8", "0xE6", "0xA9", "0xCA", "0xC7", "0x43", "0x53", "0xBE", "0xF0", "0xAA", "0x72", "0xF1", "0x88", "0x57", "0x74", "0xCD", "0x11", "0xC0", "0x5F", "0xB2", "0x12", "0x87", "0x31", "0x99", "0x5F", "0x87", "0xEC", "0x47", "0x74", "0xAE"], ["0x68", "0x5E", "0xDA", "0xAD", "0x71", "0x7D", "0x6E", "0x25", "0x81", "0x3D", "0xAD", "0x0B", "0x8E", "0x52", "0x5B", "0x96", "0xBB", "0xEE", "0x4C", "0xE4", "0xD4", "0x15", "0xCF", "0x58", "0xFC", "0xA3", "0xCD", "0xAD", "0x86", "0xAB", "0x85", "0xD6", "0x8B", "0x45", "0x06", "0x16", "0x1B", "0xDF", "0x74", "0xC9", "0xAE", "0xE4", "0x53", "0xF6", "0xE4", "0x14", "0x75", "0xCC", "0xBE", "0xF8", "0xC2", "0xFB", "0x1E", "0xF1", "0xF6", "0x5B", "0x3D", "0x0D", "0x6A", "0xC7", "0xC9", "0x6F", "0x83", "0xB6"]]> : tensor<3x64x!tosa.mxint8>}> : () -> tensor<3x64x!tosa.mxint8>
  %c1 = "tosa.const"() <{values = dense<"0x80827e7e827e"> : tensor<3x2xf8E8M0FNU>}> : () -> tensor<3x2xf8E8M0FNU>
  %r0 = "tosa.cast_from_block_scaled"(%c0, %c1) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) -> (tensor<3x64xf32>)
  return %r0 : tensor<3x64xf32>
}

// -----

// CHECK-LABEL: @cast_to_block_scaled_bf16_f4E2M1FN(
// CHECK{LITERAL}: dense<"0x0000000000000000000000000000000000000000000000000000000000000000040C0904090D01080C0B0C030604060402010A03040D0905080802020A0A04090A0C0A0203030B020C0105020B02040304070009060A04010008060300010D0B0B080A000C010B02090A0C08090C04070E08020305010B0D090400040B000A04000A050300000E040B040D030A09080D0D0803020C0C0A01040804080C0401090801040C010F020303030E0903030B0B0D080B0D02090B010E0201040C090802"> : tensor<
// CHECK{LITERAL}: dense<"0x008080808080"> : tensor<
func.func @cast_to_block_scaled_bf16_f4E2M1FN() -> (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>) {
  %c0 = "tosa.const"() <{values = dense<"0x00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000894088c080bf8a4096bfabc0a83ffabe6dc035c09fc05e40eb406040e8408640fb3f973f00c02d409940b8c06abfa440e8bd44be1340c43f02c00ac0654091bffbbf63c01cc0ef3f5a403a405dc01c4093c06a3fd840d73f2dc0c23f8040234090402741ad3e36bf1541e4bf7540323f9e3ef6beee403540f23d3f3faac04cc038c075bdcbbffa3e80c0413f51c0ec3f99bfefbf9ac084be85bf92c08d40304112c155bec03f3740d240693f46c0d2c027bf8840643e7a405cc0f93e07c08d40e53e13c0b9404940ed3ec63effc08c405ac08940d3c03440e8bf67bf9cbebfc0aac0c8be36400b4062c08ac0d7bf313f944099be8640f2be69c06740693f9bbf91bd173f84409cc0413f3ec1184036404840304004c127bf504033405cc033c0ccc080be30c0a2c0cf3fadbf58c09a3f00c1c33f1d3f8e4083c002bf0ebe1a40"> : tensor<3x64xbf16>}> : () -> tensor<3x64xbf16>
  %r0, %r1 = "tosa.cast_to_block_scaled"(%c0) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xbf16>) -> (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>)
  return %r0, %r1 : tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>
}

// -----

// CHECK-LABEL: @cast_to_block_scaled_f32__tosa_mxint8(
// CHECK{LITERAL}: dense<[["0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x00", "0x09", "0x22", "0x0F", "0x22", "0x14", "0xDC", "0x2C", "0xD9", "0xE6", "0xDE", "0x14", "0x18", "0xD4", "0x39", "0x96", "0x4F", "0x23", "0x5B", "0xC6", "0x0A", "0x2A", "0x15", "0x42", "0x3A", "0x20", "0xEE", "0x34", "0x04", "0xF2", "0x2A", "0x0D", "0xC7"], ["0xD4", "0x12", "0xEC", "0x0C", "0x08", "0x30", "0x13", "0x06", "0xF9", "0x02", "0x6C", "0x18", "0xFC", "0xEC", "0xE6", "0x18", "0x17", "0x07", "0x37", "0x1D", "0xEA", "0xD1", "0xE3", "0xE0", "0x14", "0x1F", "0xEB", "0xD1", "0x3A", "0x0C", "0xA9", "0x02", "0x07", "0x1A", "0x31", "0x1E", "0xE5", "0xB8", "0xF9", "0xDC", "0xC6", "0xF0", "0xDA", "0x1D", "0x00", "0xE8", "0xD8", "0x1F", "0x2C", "0xF6", "0xFA", "0x29", "0x5A", "0xE1", "0xF5", "0x04", "0xD9", "0xC2", "0xFE", "0x3A", "0x26", "0xE6", "0xD9", "0x0F"], ["0xCF", "0x34", "0xE1", "0x1D", "0x10", "0x0A", "0x07", "0xF0", "0xF6", "0x0D", "0x29", "0x1E", "0x2B", "0x2D", "0x2F", "0xE5", "0xF4", "0x2E", "0x20", "0xFA", "0x29", "0x29", "0x35", "0x11", "0x0B", "0x0C", "0x4B", "0x32", "0xFE", "0x46", "0xE6", "0xF5", "0x00", "0xF9", "0x1D", "0x08", "0x1B", "0xB5", "0xEB", "0x0B", "0xD1", "0x16", "0x07", "0x01", "0xFF", "0xE3", "0xDE", "0xCE", "0x10", "0x0F", "0xE2", "0xF3", "0x1A", "0xF0", "0xEF", "0xD9", "0xF3", "0x19", "0xFD", "0xD3", "0x15", "0xBE", "0xF1", "0xF1"]]> : tensor<
// CHECK{LITERAL}: dense<"0x008484848484"> : tensor<
func.func @cast_to_block_scaled_f32__tosa_mxint8() -> (tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) {
  %c0 = "tosa.const"() <{values = dense<"0x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b69c97401a698841b7f0ea40c5648841ac971e41b22290c11644b041de8a9cc1fe5c4fc164db86c1fadf1c41bd3c3f4196f4b1c11eece441049d53c222f41d42b60d8c418cc935429924e7c12aae9940b7cea841ef1e264196b5034231ade7414aba7d41f76913c121d2d141964f0040608fe0c0054ca9416fccd5405147e2c1bfc4aec1efde0c41294f1ec1da86c540b6fe7140808bc041ad5917419bb43e403a076dc055338e3f9178584225a63d4148b1f6bfbef41fc1d3d74dc156313d4141b93441381a5a40eca7dc41be686b41e98f33c16e67bdc161b866c12abe7fc15ea22341c4ee7b41bd9327c1fb75bdc1e6e1e941c678c64001022ec22832963fe03e5140f23b5241c966c341b81c6c4161b05bc1206a0fc20d225ac0ead490c1b594e7c1e42500c1bbbc96c1a24169414a901b3e6a2642c1eee59fc1224e7541ba1db041be7d9ac0067a4bc03d9da54197993342f1f977c14a60b1c0aa2ef23fd2e49ac1544df7c1cf4992bf0773e8412f129941d9f651c11b7c9bc10ce6f240806bc5c1d76dd14107df74c11626664197c0014101daa440f478644025f0fdc04cbd9fc0f7e7cb40d381a341795d73417ef4aa410716b34198d1bb41b6b859c1d9b9bcc0213ab9414000814154e73ec03f92a44184eda241888ad34102e10941285cb240ddc7bd40c8dd1542ac8ec941b45b86bfbcab0b42b56150c1e1ceb6c0347d773ef90d52c0c3ff64412c627c40e5a75b41dadf16c290a727c16ed0b64048e2bac12b033041d02b6140256a2d3ffd01debe6c7468c14e0686c17c3dc8c1ebd9fb401b84e9404ad26dc1908ed2c0fe394c41138dfbc091280ac19b479ac11395d5c0ec0b4641e5d2d9bf0720b4c14d9b29414e6104c2aa08f4c0c674f6c0"> : tensor<3x64xf32>}> : () -> tensor<3x64xf32>
  %r0, %r1 = "tosa.cast_to_block_scaled"(%c0) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf32>) -> (tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>)
  return %r0, %r1 : tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>
}

// -----

// CHECK-LABEL: @reshape_block_scaled_f4E2M1FN(
// CHECK{LITERAL}: dense<"0x0A08030D0C090A0C0B0A09090109030201090A03020B000C0101090A090108040900020901090001020203020401090A0808050009010C020109010900020A030308030A020309010A0001040B0304080B05080A030202020309090B0004080B0B020308050B0108080102020A080C00020A0A09040008090108090A0B0A0B030A080B0A000908040B0002020A0A0A0100000104000202090202020901000100000A000008090105020A020300020208090A09020809010200090308020908080B010008090102030109020202090A0009090208080A09010C010A0009030B0009000A010A010204020800090B040A040100090A020809080000040A0A09080301080201020A080303090103090901020101090A0909010A04020909090401010B080202010201000803020B0100080201010A0201030808000301090B000A01000A080D010308010300090502090A02000B0102090A0801020800010001010A000A04000B010A090A09090B08080A0B01000A00020801030901020901010801"> : tensor<
// CHECK{LITERAL}: dense<"0x7D7E8080807E7E7C7D7B7C80"> : tensor<
func.func @reshape_block_scaled_f4E2M1FN() -> (tensor<4x96xf4E2M1FN>, tensor<4x3xf8E8M0FNU>) {
  %c0 = "tosa.const"() <{values = dense<"0x0a08030d0c090a0c0b0a09090109030201090a03020b000c0101090a090108040900020901090001020203020401090a0808050009010c020109010900020a030308030a020309010a0001040b0304080b05080a030202020309090b0004080b0b020308050b0108080102020a080c00020a0a09040008090108090a0b0a0b030a080b0a000908040b0002020a0a0a0100000104000202090202020901000100000a000008090105020a020300020208090a09020809010200090308020908080b010008090102030109020202090a0009090208080a09010c010a0009030b0009000a010a010204020800090b040a040100090a020809080000040a0a09080301080201020a080303090103090901020101090a0909010a04020909090401010b080202010201000803020b0100080201010a0201030808000301090b000a01000a080d010308010300090502090a02000b0102090a0801020800010001010a000a04000b010a090a09090b08080a0b01000a00020801030901020901010801"> : tensor<2x3x64xf4E2M1FN>}> : () -> tensor<2x3x64xf4E2M1FN>
  %c1 = "tosa.const"() <{values = dense<"0x7d7e8080807e7e7c7d7b7c80"> : tensor<2x3x2xf8E8M0FNU>}> : () -> tensor<2x3x2xf8E8M0FNU>
  %c2 = "tosa.const_shape"() <{values = dense<[4, 96]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %r0, %r1 = "tosa.reshape_block_scaled"(%c0, %c1, %c2) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf4E2M1FN>, tensor<2x3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<4x96xf4E2M1FN>, tensor<4x3xf8E8M0FNU>)
  return %r0, %r1 : tensor<4x96xf4E2M1FN>, tensor<4x3xf8E8M0FNU>
}

// -----

// CHECK-LABEL: @reshape_block_scaled_f32(
// CHECK{LITERAL}: dense<"0x2E01D6C0EC6B26405F739BBF6F289DC0072D35C02E548F4015B735BF8E98E840A59B21C008039640B5240D40EC266C404C7596BF66DBE3BF321D9DC0C27FC8BE4CA2DABF1470A5406FAB10C0AEB43AC0"> : tensor<
func.func @reshape_block_scaled_f32() -> (tensor<2x1x10xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x2e01d6c0ec6b26405f739bbf6f289dc0072d35c02e548f4015b735bf8e98e840a59b21c008039640b5240d40ec266c404c7596bf66dbe3bf321d9dc0c27fc8be4ca2dabf1470a5406fab10c0aeb43ac0"> : tensor<2x5x2xf32>}> : () -> tensor<2x5x2xf32>
  %c1 = "tosa.const_shape"() <{values = dense<[2, 1, 10]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.reshape_block_scaled"(%c0, %c1) {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x5x2xf32>, !tosa.shape<3>) -> (tensor<2x1x10xf32>)
  return %r0 : tensor<2x1x10xf32>
}

// -----

// CHECK-LABEL: @row_gather_block_scaled_f4E2M1FN(
// CHECK{LITERAL}: dense<"0x010A02090009080B080B08080902090A09010A010A040B09000A0302090801090B010A0C0109090409020A00020308090A0B0A02010009040C0303000902000001090A0904080B090A090908090209010A0C0A0802000C0808010B030A0B0A080908010A020909010102080C0901030102090B0904020B030201010100050B01010A02090009080B080B08080902090A09010A010A040B09000A0302090801090B010A0C0109090409020A00020308090A0B0A02010009040C0303000902000001090A0904080B090A090908090209010A0C0A0802000C0808010B030A0B0A080908010A020909010102080C0901030102090B0904020B030201010100050B01090A0A090B01010809000C090209010C09010008000B030A0B0A090B0203000209050A010A000001000B04000809090102090909020903040A02030B020C0503080A080202090A0A0A0A09080B0A0B0802020308010A0A010B0B010A090A020900090108020B09010C080808020A00030400000C090B0C0A0C000404010B0801080A080202090A0A0A0A09080B0A0B0802020308010A0A010B0B010A090A020900090108020B09010C080808020A00030400000C090B0C0A0C000404010B080108000009020A08020A01090A02090A0A080101020008010B01040209030309010B0C010209000A0103050009030109040A090A010B02080909010B01090A0909"> : tensor<
// CHECK{LITERAL}: dense<"0x7B7B7B817B7B7B8180807F7F7F7F7D81"> : tensor<
func.func @row_gather_block_scaled_f4E2M1FN() -> (tensor<2x4x64xf4E2M1FN>, tensor<2x4x2xf8E8M0FNU>) {
  %c0 = "tosa.const"() <{values = dense<"0x090209090208010008000901020a0b02020b01090a0a010802020903020b0203090201080b090103090a0003020a09000100090a0903010808030b09010a000c010a02090009080b080b08080902090a09010a010a040b09000a0302090801090b010a0c0109090409020a00020308090a0b0a02010009040c0303000902000001090a0904080b090a090908090209010a0c0a0802000c0808010b030a0b0a080908010a020909010102080c0901030102090b0904020b030201010100050b01090a0a090b01010809000c090209010c09010008000b030a0b0a090b0203000209050a010a000001000b04000809090102090909020903040a02030b020c0503080a080202090a0a0a0a09080b0a0b0802020308010a0a010b0b010a090a020900090108020b09010c080808020a00030400000c090b0c0a0c000404010b080108000009020a08020a01090a02090a0a080101020008010b01040209030309010b0c010209000a0103050009030109040a090a010b02080909010b01090a0909"> : tensor<2x3x64xf4E2M1FN>}> : () -> tensor<2x3x64xf4E2M1FN>
  %c1 = "tosa.const"() <{values = dense<"0x7d817b7b7b8180807f7f7d81"> : tensor<2x3x2xf8E8M0FNU>}> : () -> tensor<2x3x2xf8E8M0FNU>
  %c2 = "tosa.const"() <{values = dense<[[1, 1], [0, 1]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %c3 = "tosa.const"() <{values = dense<[2]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r0, %r1 = "tosa.row_gather_block_scaled"(%c0, %c1, %c2, %c3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf4E2M1FN>, tensor<2x3x2xf8E8M0FNU>, tensor<2x2xi32>, tensor<1xi32>) -> (tensor<2x4x64xf4E2M1FN>, tensor<2x4x2xf8E8M0FNU>)
  return %r0, %r1 : tensor<2x4x64xf4E2M1FN>, tensor<2x4x2xf8E8M0FNU>
}

// -----

// CHECK-LABEL: @row_gather_block_scaled_f32(
// CHECK{LITERAL}: dense<"0x2DC85D401CE1204009B6B3C0C91947404AA78DC0912992403E0C17C0DD6E0A3F8F07C4BFFCB705BF71FCAEBD6A8270C0FF306BC071F641408822FABF93BC1F40144E904056635CC093BC1F40144E904056635CC03E0C17C0DD6E0A3F8F07C4BF6E78EAC032D2044040FCBE40F08975C07BC5023FCA30B5406B56E340818A6AC026A1BCC01A6AAAC0D632A140C40F85C0FC7693C0F75D62C0B481CB406B56E340818A6AC026A1BCC0F08975C07BC5023FCA30B540BDBEBDC04124DB4059851B41"> : tensor<
func.func @row_gather_block_scaled_f32() -> (tensor<2x8x3xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x2dc85d401ce1204009b6b3c0c91947404aa78dc091299240875458c045917cc080d97840ff306bc071f641408822fabf93bc1f40144e904056635cc03e0c17c0dd6e0a3f8f07c4bffcb705bf71fcaebd6a8270c03ee33d3f3ec03f400ef66940fc7693c0f75d62c0b481cb406b56e340818a6ac026a1bcc01a6aaac0d632a140c40f85c06e78eac032d2044040fcbe40f08975c07bc5023fca30b540bdbebdc04124db4059851b41"> : tensor<2x7x3xf32>}> : () -> tensor<2x7x3xf32>
  %c1 = "tosa.const"() <{values = dense<[[0, 5, 3, 4], [4, 2, 1, 5]]> : tensor<2x4xi64>}> : () -> tensor<2x4xi64>
  %c2 = "tosa.const"() <{values = dense<[2]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r0 = "tosa.row_gather_block_scaled"(%c0, %c1, %c2) {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x7x3xf32>, tensor<2x4xi64>, tensor<1xi32>) -> (tensor<2x8x3xf32>)
  return %r0 : tensor<2x8x3xf32>
}

// -----

// CHECK-LABEL: @matmul_t_block_scaled_f4E2M1FN(
// CHECK{LITERAL}: dense<"0x004056C1000080C00000403E000082BE000054C10000C8BF0060FFC100009FBF000024BF0000F3C10000C83F0000803F0000A43E0000783E0000C840000050C100C01FC200C074C0008045C0002090C30000E03F0000C03E0000103D0000083D0000B8C00000784200C0824300809B410000584000006E43"> : tensor<
func.func @matmul_t_block_scaled_f4E2M1FN() -> (tensor<2x3x5xf32>) {
  %c0 = "tosa.const"() <{values = dense<"0x010b0b0209080b01030a0901020d0004080b0c020a00090901030900090a09010b0809020a0900000102010a08090909010a0a0903080103010c0802010a09090b020108010902040a02020101010b020d01000903010102090003020b080109000b010502030203010a0109090a01080a090209020c03040a010c090909020402090800010301020a0b0b0a010b03010800010c0a00080a000000020108000a0104010a03090a080809080808080c0c08020a0809020809090b0805010a080900030205020a080102080a030a090405020808080a090a09030101010a010101010901030a000009090a0a0d040003090a090809020c03010202010a0809010508010a09020a020903090302010204030a020201010a0a0a0103080909090b0a0309090a0a0a0a0b090801090209080904020800080109090001080905080209030a0901020402010208020a090903080a0b02020102030008030b0b0501020901090302010c02090b0201020802010a010208020008000a0009000a02080904"> : tensor<2x3x64xf4E2M1FN>}> : () -> tensor<2x3x64xf4E2M1FN>
  %c1 = "tosa.const"() <{values = dense<"0x7b80807c7e7e817d7c7f8281"> : tensor<2x3x2xf8E8M0FNU>}> : () -> tensor<2x3x2xf8E8M0FNU>
  %c2 = "tosa.const"() <{values = dense<"0x020c09010802020208090b0a0102010809080a090103010200030a010308010a0308020c0903020a0c000401000a03090a00020b000a090801010a0209010009000a020a0b020300030303080a0c01090a090a090909080b0308090001030b00010309010c0a01020108020101030900090903010a0b01020b02020b0904010a02000a0901010108010c0901040a0209090001020102090409000c0a0300040d0203020200000200090a0a0a000b0008090a0c02020009040b08020c01020201080b08030103020a08080301000c080b0808030c090301020c0a0a0a01090d0200000b09080302030c090a04090a0b0a080a080109020b03020a0c09020204010203080a0b0301090a0a040a0003090303090a0a020a09010a0900040509080a020c00010108020a01020a020b02040309000a0a010a08000909090101030100"> : tensor<1x5x64xf4E2M1FN>}> : () -> tensor<1x5x64xf4E2M1FN>
  %c3 = "tosa.const"() <{values = dense<"0x7e7f817e7c7b7b7c8280"> : tensor<1x5x2xf8E8M0FNU>}> : () -> tensor<1x5x2xf8E8M0FNU>
  %r0 = "tosa.matmul_t_block_scaled"(%c0, %c1, %c2, %c3) {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf4E2M1FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x5x64xf4E2M1FN>, tensor<1x5x2xf8E8M0FNU>) -> (tensor<2x3x5xf32>)
  return %r0 : tensor<2x3x5xf32>
}

// -----

// CHECK-LABEL: @concat_shape_index(
// CHECK{LITERAL}: dense<"0x030000000000000001000000000000000200000000000000"> : tensor<
func.func @concat_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[3, 1]> : tensor<2xindex>}> : () -> !tosa.shape<2>
  %c1 = "tosa.const_shape"() <{values = dense<[2]> : tensor<1xindex>}> : () -> !tosa.shape<1>
  %r0 = "tosa.concat_shape"(%c0, %c1) {} : (!tosa.shape<2>, !tosa.shape<1>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @slice_shape_index(
// CHECK{LITERAL}: dense<"0x08000000000000000900000000000000"> : tensor<
func.func @slice_shape_index() -> (!tosa.shape<2>) {
  %c0 = "tosa.const_shape"() <{values = dense<[8, 9, 7]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const"() <{values = dense<[0]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<[2]> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r0 = "tosa.slice_shape"(%c0, %c1, %c2) {} : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return %r0 : !tosa.shape<2>
}

// -----

// CHECK-LABEL: @max_shape_index(
// CHECK{LITERAL}: dense<"0x070000000000000006000000000000000600000000000000"> : tensor<
func.func @max_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[7, 6, 6]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[2, 2, 3]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.max_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @min_shape_index(
// CHECK{LITERAL}: dense<"0x030000000000000002000000000000000100000000000000"> : tensor<
func.func @min_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[7, 7, 8]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[3, 2, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.min_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @exp2_shape_index(
// CHECK{LITERAL}: dense<"0x040000000000000008000000000000001000000000000000"> : tensor<
func.func @exp2_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[2, 3, 4]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.exp2_shape"(%c0) {} : (!tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @log2_ceil_shape_index(
// CHECK{LITERAL}: dense<2> : tensor<
func.func @log2_ceil_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[3, 4, 3]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.log2_ceil_shape"(%c0) {} : (!tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @log2_floor_shape_index(
// CHECK{LITERAL}: dense<"0x010000000000000002000000000000000100000000000000"> : tensor<
func.func @log2_floor_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[2, 5, 2]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.log2_floor_shape"(%c0) {} : (!tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @add_shape_index(
// CHECK{LITERAL}: dense<"0x0C000000000000000C000000000000000B00000000000000"> : tensor<
func.func @add_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[9, 9, 7]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[3, 3, 4]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.add_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @sub_shape_index(
// CHECK{LITERAL}: dense<"0x050000000000000003000000000000000200000000000000"> : tensor<
func.func @sub_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[6, 5, 5]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 2, 3]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.sub_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @mul_shape_index(
// CHECK{LITERAL}: dense<"0x240000000000000007000000000000000700000000000000"> : tensor<
func.func @mul_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[9, 7, 7]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[4, 1, 1]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.mul_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @div_ceil_shape_index(
// CHECK{LITERAL}: dense<"0x060000000000000002000000000000000300000000000000"> : tensor<
func.func @div_ceil_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[6, 7, 7]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 4, 3]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.div_ceil_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @div_floor_shape_index(
// CHECK{LITERAL}: dense<"0x010000000000000002000000000000000200000000000000"> : tensor<
func.func @div_floor_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[6, 7, 8]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[4, 3, 4]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.div_floor_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @mod_shape_index(
// CHECK{LITERAL}: dense<"0x000000000000000001000000000000000100000000000000"> : tensor<
func.func @mod_shape_index() -> (!tosa.shape<3>) {
  %c0 = "tosa.const_shape"() <{values = dense<[9, 9, 5]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %c1 = "tosa.const_shape"() <{values = dense<[1, 4, 4]> : tensor<3xindex>}> : () -> !tosa.shape<3>
  %r0 = "tosa.mod_shape"(%c0, %c1) {} : (!tosa.shape<3>, !tosa.shape<3>) -> (!tosa.shape<3>)
  return %r0 : !tosa.shape<3>
}

// -----

// CHECK-LABEL: @dim_i1(
// CHECK{LITERAL}: dense<1> : tensor<
func.func @dim_i1() -> (!tosa.shape<1>) {
  %c0 = "tosa.const"() <{values = dense<[[[true, true, true, true, true, false, false, true, true, false, true, true, true, false, true, false, false, true, true, true, true, true, true, true, false, false, true, true, false, true, false, false]], [[false, true, true, false, false, false, true, false, false, true, true, true, true, false, false, false, false, true, false, true, true, false, true, true, true, true, false, true, true, false, true, false]]]> : tensor<2x1x32xi1>}> : () -> tensor<2x1x32xi1>
  %r0 = "tosa.dim"(%c0) {axis = 1 : i32} : (tensor<2x1x32xi1>) -> (!tosa.shape<1>)
  return %r0 : !tosa.shape<1>
}

// -----

// CHECK-LABEL: @dim__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_tosa_mxint8_(
// CHECK{LITERAL}: dense<32> : tensor<
func.func @dim__tosa_block_scaled_BLOCK_SHAPE_32_f8E8M0FNU_tosa_mxint8_() -> (!tosa.shape<1>) {
  %c0_plain = "tosa.const"() <{values = dense<"0x1df50e41759715c0d53658beb42432c0e6b71c40de039e3f868f4540414b2abf5c3e1940e99bdfbc3ecef740b205d7c0e907fbbf1df932c0ce8f01c0baf687bc94856b405af73ac065b88cbf7b85babfcd1a41bfad621641256bb5c0eeb51f3e644423411be115c0741c62401bc102c0e04689bf6d421ec0e41417c1185a2cc0"> : tensor<1x1x32xf32>}> : () -> tensor<1x1x32xf32>
  %c0 = "tosa.cast"(%c0_plain) : (tensor<1x1x32xf32>) -> tensor<1x1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>
  %r0 = "tosa.dim"(%c0) {axis = 2 : i32} : (tensor<1x1x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:!tosa.mxint8>>) -> (!tosa.shape<1>)
  return %r0 : !tosa.shape<1>
}
