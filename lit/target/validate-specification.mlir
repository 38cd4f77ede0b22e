// What the specification decides otherwise than Arm's validator.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --tosa-validate='strict-op-spec-alignment validate-function-signature=false'

func.func @convolutions(%x: tensor<1x4x4x3xf32>, %w: tensor<2x1x1x3xf32>, %wide: tensor<2x1x1x5xf32>, %d: tensor<1x1x3x2xf32>, %b: tensor<1xf32>, %b4: tensor<4xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %r0 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  // expected-error @below {{same input channels in input (3) and weight (5)}}
  %r1 = tosa.conv2d %x, %wide, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x5xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  // expected-error @below {{has a result of shape [2, 4, 4, 2], but its operands give [1, 4, 4, 2]}}
  %r2 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x4x2xf32>
  // expected-error @below {{has a result of shape [1, 4, 4, 7], but its operands give [1, 4, 4, 2]}}
  %r3 = tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x7xf32>
  // expected-error @below {{same output channels in weight (2) and bias (4)}}
  %r4 = tosa.conv2d %x, %w, %b4, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x4xf32>
  %r5 = tosa.depthwise_conv2d %x, %d, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<1x1x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x6xf32>
  // expected-error @below {{has a result of shape [1, 4, 4, 3], but its operands give [1, 4, 4, 6]}}
  %r6 = tosa.depthwise_conv2d %x, %d, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<1x1x3x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  // expected-error @below {{same input channels in input (3) and weight (1)}}
  %r7 = tosa.depthwise_conv2d %x, %wide, %b, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x5xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x5xf32>
  // expected-error @below {{same input channels}}
  %r8 = tosa.transpose_conv2d %x, %wide, %b, %z, %z {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<2x1x1x5xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @pools(%x: tensor<1x4x4x3xf32>) {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{has a result of shape [1, 4, 4, 5], but its operands give [1, 4, 4, 3]}}
  %r0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x5xf32>
  // expected-error @below {{has a result of shape [2, 4, 4, 3], but its operands give [1, 4, 4, 3]}}
  %r1 = tosa.avg_pool2d %x, %z, %z {acc_type = f32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x4x4x3xf32>
  return
}

// -----

func.func @moves(%x: tensor<3xf32>) {
  %twice = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %open = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{has a result of shape [7], but its operands give [6]}}
  %r0 = tosa.tile %x, %twice : (tensor<3xf32>, !tosa.shape<1>) -> tensor<7xf32>
  // expected-error @below {{multiples input contains inferable dimension (-1)}}
  %r1 = tosa.tile %x, %open : (tensor<3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  // expected-error @below {{has a result of shape [4], but its operands give [3]}}
  %r2 = tosa.identity %x : (tensor<3xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @resizes(%x: tensor<1x2x2x1xi8>) {
  %s = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %o = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r0 = tosa.resize %x, %s, %o, %o {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xi32>
  // expected-error @below {{from 'i8' to 'i32' requires mode BILINEAR}}
  %r1 = tosa.resize %x, %s, %o, %o {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xi32>
  // expected-error @below {{requires mode NEAREST_NEIGHBOR}}
  %r2 = tosa.resize %x, %s, %o, %o {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xi8>
  // expected-error @below {{same channels in input (1) and output (3)}}
  %r3 = tosa.resize %x, %s, %o, %o {mode = NEAREST_NEIGHBOR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x3xi8>
  return
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [shape]>} {
  func.func @computed_shapes(%x: tensor<3xf32>) {
    %one = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
    %zero = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
    %r0 = tosa.dim %x {axis = 0 : i32} : (tensor<3xf32>) -> !tosa.shape<1>
    %r1 = tosa.add_shape %r0, %one : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
    %r2 = tosa.tile %x, %r1 : (tensor<3xf32>, !tosa.shape<1>) -> tensor<12xf32>
    // expected-error @below {{has a result of shape [9], but its operands give [12]}}
    %r3 = tosa.tile %x, %r1 : (tensor<3xf32>, !tosa.shape<1>) -> tensor<9xf32>
    // expected-error @below {{new shape is inconsistent with result shape}}
    %r4 = tosa.reshape %x, %r1 : (tensor<3xf32>, !tosa.shape<1>) -> tensor<3xf32>
    // expected-error @below {{cannot be resolved}}
    %r5 = tosa.mod_shape %r0, %zero : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
    // expected-error @below {{the shapes differ}}
    tosa.assert_equal_shape %r0, %r1 {allow_broadcast = true} : (!tosa.shape<1>, !tosa.shape<1>) -> ()
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = none, profiles = [pro_int, pro_fp], extensions = []>} {
  func.func @level_none(%x: tensor<1x4x4x1xf32>, %open: tensor<?x1x1x1x1x1x1x1xf32>, %deep: tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>, %vast: tensor<4611686018427387904xf32>) {
    %s = tosa.const_shape {values = dense<[2049, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %o = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %r0 = tosa.abs %open : (tensor<?x1x1x1x1x1x1x1xf32>) -> tensor<?x1x1x1x1x1x1x1xf32>
    // expected-error @below {{rank(shape) <= MAX_RANK}}
    %r1 = tosa.abs %deep : (tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>
    // expected-error @below {{MAX_LOG2_SIZE}}
    %r2 = tosa.abs %vast : (tensor<4611686018427387904xf32>) -> tensor<4611686018427387904xf32>
    %r3 = tosa.max_pool2d %x {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 9000, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x1x1x1xf32>
    // expected-error @below {{stride <= MAX_STRIDE (2147483647), got 2147483648}}
    %r4 = tosa.max_pool2d %x {kernel = array<i64: 4, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2147483648, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x1x1x1xf32>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int], extensions = [int16]>} {
  func.func @rows_of_one_extension(%x: tensor<2xi16>) {
    %r0 = tosa.concat %x, %x {axis = 0 : i32} : (tensor<2xi16>, tensor<2xi16>) -> tensor<4xi16>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int], extensions = [int64]>} {
  func.func @rows_that_need_a_profile(%x: tensor<2xf32>, %n: tensor<2xi64>) {
    // expected-error @below {{requires any of [pro_fp]}}
    %r0 = tosa.argmax %x {axis = 0 : i32} : (tensor<2xf32>) -> tensor<i64>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_fp], extensions = [int64]>} {
  func.func @rounding_needs_a_profile(%n: tensor<2xi64>) {
    %r0 = tosa.arithmetic_right_shift %n, %n {round = false} : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
    // expected-error @below {{round = true requires profile [pro_int]}}
    %r1 = tosa.arithmetic_right_shift %n, %n {round = true} : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int16]>} {
  func.func @block_scaled_reshape(%x: tensor<2xi48>) {
    %s = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    // expected-error @below {{did not align with any profile}}
    %r0 = tosa.reshape_block_scaled %x, %s {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2xi48>, !tosa.shape<2>) -> tensor<1x2xi48>
    return
  }
}
