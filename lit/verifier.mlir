// Each op's constraints and checks, with LLVM's messages.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics

func.func @conv2d(%a: tensor<2x9x7x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>, %c3: tensor<1xf32>) {
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.conv2d' op calculated output width did not match expected: calculated=7, expected=6}}
  %0 = tosa.conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<2x9x7x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x6x6xf32>)
  return
}

// -----

func.func @conv2d(%a: tensor<2x9x7x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.conv2d' op expect all dilation values to be >= 1, got -1, 2}}
  %0 = tosa.conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, dilation = array<i64: -1, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<2x9x7x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x6x6xf32>)
  return
}

// -----

func.func @conv2d(%a: tensor<2x9x7x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.conv2d' op expect all padding values to be >= 0, got 1, 1, -1, 1}}
  %0 = tosa.conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, -1, 1>, stride = array<i64: 2, 1>} : (tensor<2x9x7x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x6x6xf32>)
  return
}

// -----

func.func @conv2d(%a: tensor<2x9x7x3xf32>, %b: tensor<6x3x2x3xf32>, %c: tensor<6xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.conv2d' op expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (9 - 1 + 0 + 1 - (3 - 1) * 1) / 2}}
  %0 = tosa.conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 1>} : (tensor<2x9x7x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x6x6xf32>)
  return
}

// -----

func.func @conv2d_i8(%a: tensor<1x4x4x2xi8>, %b: tensor<3x1x1x2xi8>, %c: tensor<1xi32>) {
  %c3 = "tosa.const"() <{values = dense<-7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.conv2d' op expected input_width - 1 + pad_left + pad_right - (kernel_width - 1) * dilation_x to be wholly divisible by stride_x, got (4 - 1 + 0 + 0 - (1 - 1) * 1) / 2}}
  %0 = tosa.conv2d %a, %b, %c, %c3, %c4 {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x4x4x2xi8>, tensor<3x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> (tensor<1x4x4x3xi32>)
  return
}

// -----

func.func @conv3d(%b: tensor<4x2x3x1x2xf32>, %c: tensor<4xf32>, %a: tensor<1x3x6x7x2xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.conv3d' op calculated output depth did not match expected: calculated=2, expected=4}}
  %0 = tosa.conv3d %a, %b, %c, %c3, %c4 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 2>} : (tensor<1x3x6x7x2xf32>, tensor<4x2x3x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x4x4x4x4xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<8xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op bias channels expected to be equal to output channels (5) or 1, got 8}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<8xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op dimension mismatch: expected OH == (IH - 1) * stride_y + out_pad_top + out_pad_bottom + KH, but got 6 != (3 - 1) * 2 + 4 + 0 + 2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 4, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %c: tensor<5xf32>, %b: tensor<1x2x3x2xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op dimension mismatch: expected OW == (IW - 1) * stride_x + out_pad_left + out_pad_right + KW, but got 8 != (4 - 1) * 2 + 0 + 0 + 3}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<1x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op expect all stride values to be >= 1, got [0, 2]}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 0, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op expect both bias and result to have same element type, got 'f32' and 'f64'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf64>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %c: tensor<5xf32>, %b: tensor<5x2x3x2xi8>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op expect both input and weight to be float or not together, got 'f32' and 'i8'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xi8>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>, %c4: tensor<1xf64>) {
  %c3 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op expect both weight and its zero point are the same element type, got 'f32' and 'f64'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf64>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op expected out_pad_top > -KH, but got: out_pad_top=-2 and KH=2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: -2, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x4x2xf32>, %b: tensor<5x2x3x2xf32>, %c: tensor<5xf32>) {
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c4 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.transpose_conv2d' op weight zero point must be zero for non-int8 integer types}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %c3, %c4 {acc_type = f32, out_pad = array<i64: 0, 0, -1, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x6x8x5xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>, %b: tensor<1x5x5x1xf8E8M0FNU>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op bias channels expected to be equal to output channels (8) or 1, got 3}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x8xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op calculated output height did not match expected: calculated=3, expected=5}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op calculated output width did not match expected: calculated=2, expected=5}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x5x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expect all dilation values to be >= 1, got 0, 1}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, -1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expect all padding values to be >= 0, got 0, 1, -1, 0}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expect all stride values to be >= 1, got 0, 3}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xi1>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expect bias and output to have same element type, got 'i1' and 'f32'}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xi1>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expect block size to be 32, got 1}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>, %b: tensor<4x5x5x1xf8E8M0FNU>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected batch size of input_scale to match size 1, got 4}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<1x5x5x32xf8E5M2>, tensor<4x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %e: tensor<3xf32>, %d: tensor<3x2x2x6xf8E8M0FNU>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected input channel blocks of weight_scale to match size 1, got 6}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x6xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>, %c: tensor<3x2x2x6xf8E5M2>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected input channels of weight_data to match size 32, got 6}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x6xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>, %a: tensor<1x1x5x32xf8E5M2>) {
  %s5 = tosa.const_shape {values = dense<[7, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected input height of input_scale to match size 1, got 5}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x1x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected input_width - 1 + pad_left + pad_right - (kernel_width - 1) * dilation_x to be wholly divisible by stride_x, got (5 - 1 + 0 + 0 - (2 - 1) * 2) / 3}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %c: tensor<3x2x2x32xf8E5M2>, %e: tensor<3xf32>, %d: tensor<3x6x2x1xf8E8M0FNU>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected kernel height of weight_scale to match size 2, got 6}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x6x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %d: tensor<3x2x2x1xf8E8M0FNU>, %e: tensor<3xf32>, %c: tensor<3x2x5x32xf8E5M2>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected kernel width of weight_scale to match size 5, got 2}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x5x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @conv2d_block_scaled(%a: tensor<1x5x5x32xf8E5M2>, %b: tensor<1x5x5x1xf8E8M0FNU>, %d: tensor<3x2x2x1xf8E8M0FNU>, %c: tensor<5x2x2x32xf8E5M2>, %e: tensor<3xf32>) {
  %s5 = tosa.const_shape {values = dense<[0, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s6 = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s7 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.conv2d_block_scaled' op expected output channels of weight_scale to match size 5, got 3}}
  %0 = tosa.conv2d_block_scaled %a, %b, %c, %d, %e, %s5, %s6, %s7 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<5x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x5x2x3xf32>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xf32>) {
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op accumulator type for f32 tensor is not f32}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = i32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x4x3xf32>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xi48>, %c1: tensor<1xi8>) {
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op accumulator type for integer tensor is not i32}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xi48>, tensor<1xi8>, tensor<1xf32>) -> (tensor<2x5x4x3xi48>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xf32>, %c1: tensor<1xi48>) {
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op expect both input and its zero point are the same element type, got 'f32' and 'i48'}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf32>, tensor<1xi48>, tensor<1xf32>) -> (tensor<2x5x4x3xf32>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xf32>, %c2: tensor<1xf16>) {
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op expect both output and its zero point are the same element type, got 'f32' and 'f16'}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf32>, tensor<1xf32>, tensor<1xf16>) -> (tensor<2x5x4x3xf32>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xf32>) {
  %c1 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op input zero point must be zero for non-int8 integer types}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x4x3xf32>)
  return
}

// -----

func.func @avg_pool2d(%a: tensor<2x5x8x3xf32>) {
  %c1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.avg_pool2d' op output zero point must be zero for non-int8 integer types}}
  %0 = tosa.avg_pool2d %a, %c1, %c2 {acc_type = f32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x5x4x3xf32>)
  return
}

// -----

func.func @avg_pool2d_adaptive(%a: tensor<2x5x8x3xf16>) {
  %c1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c2 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %s3 = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s5 = tosa.const_shape {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error@+1 {{'tosa.avg_pool2d_adaptive' op accumulator type for f16 tensor is not f16/f32}}
  %0 = tosa.avg_pool2d_adaptive %a, %c1, %c2, %s3, %s4, %s5 {acc_type = i32} : (tensor<2x5x8x3xf16>, tensor<1xi8>, tensor<1xi8>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op calculated output height did not match expected: calculated=6, expected=5}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 2, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op calculated output width did not match expected: calculated=3, expected=4}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 3>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xi1>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expect all kernel values to be >= 1, got 3, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 0>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xi1>) -> (tensor<2x5x4x3xi1>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expect all padding values to be >= 0, got 1, 1, -1, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, -1, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expect all stride values to be >= 1, got 0, 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 0, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expect input and output to have same element type, got 'f16' and 'i8'}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xi8>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expected input_height + pad_top + pad_bottom - kernel_y to be wholly divisible by stride_y, got (5 + 1 + 1 - 3) / 3}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 3, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expected input_width + pad_left + pad_right - kernel_x to be wholly divisible by stride_x, got (8 + 0 + 0 - 3) / 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 3>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xui8>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expected left/right padding to be less than the width of the kernel, got pad_left=2, pad_right=0, kernel_x=2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 2, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xui8>) -> (tensor<2x5x4x3xui8>)
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x5x8x3xf16>) {
  // expected-error@+1 {{'tosa.max_pool2d' op expected top/bottom padding to be less than the height of the kernel, got pad_top=3, pad_bottom=1, kernel_y=3}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 2>, pad = array<i64: 3, 1, 0, 0>, stride = array<i64: 1, 2>} : (tensor<2x5x8x3xf16>) -> (tensor<2x5x4x3xf16>)
  return
}

// -----

func.func @matmul(%a: tensor<2x3x5xf32>, %b: tensor<2x5x7xf32>) {
  %c2 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.matmul' op a zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c2, %c3 : (tensor<2x3x5xf32>, tensor<2x5x7xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul(%a: tensor<2x3x5xf32>, %b: tensor<2x5x7xf32>) {
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c3 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.matmul' op b zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c2, %c3 : (tensor<2x3x5xf32>, tensor<2x5x7xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul(%b: tensor<2x5x7xf32>, %a: tensor<6x3x5xf32>) {
  %c2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.matmul' op expected batch of b to match size 6, got 2}}
  %0 = tosa.matmul %a, %b, %c2, %c3 : (tensor<6x3x5xf32>, tensor<2x5x7xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t(%a: tensor<2x3x5xi8>, %b: tensor<1x7x5xi8>, %c2: tensor<1xf64>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.matmul_t' op expect input a and a_zp have the same element type, got 'i8' and 'f64'}}
  %0 = tosa.matmul_t %a, %b, %c2, %c3 : (tensor<2x3x5xi8>, tensor<1x7x5xi8>, tensor<1xf64>, tensor<1xi8>) -> (tensor<2x3x7xi32>)
  return
}

// -----

func.func @matmul_t(%a: tensor<2x3x5xi8>, %b: tensor<1x7x5xi8>, %c3: tensor<1xi16>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.matmul_t' op expect input b and b_zp have the same element type, got 'i8' and 'i16'}}
  %0 = tosa.matmul_t %a, %b, %c2, %c3 : (tensor<2x3x5xi8>, tensor<1x7x5xi8>, tensor<1xi8>, tensor<1xi16>) -> (tensor<2x3x7xi32>)
  return
}

// -----

func.func @matmul_t(%b: tensor<1x7x5xi8>, %a: tensor<2x3x5x!quant.uniform<i8:f32,0.5>>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.matmul_t' op expect operands to be both quantized or both not quantized, got '!quant.uniform<i8:f32, 5.000000e-01>' and 'i8'}}
  %0 = tosa.matmul_t %a, %b, %c2, %c3 : (tensor<2x3x5x!quant.uniform<i8:f32,0.5>>, tensor<1x7x5xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x7xi32>)
  return
}

// -----

func.func @matmul_t(%a: tensor<2x3x5xi8>, %b: tensor<1x7x2xi8>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.matmul_t' op expected channels of b to match size 5, got 2}}
  %0 = tosa.matmul_t %a, %b, %c2, %c3 : (tensor<2x3x5xi8>, tensor<1x7x2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<2x3x7xi32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %b: tensor<2x3x2xf8E8M0FNU>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expect block size to be 32, got 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>, %b: tensor<2x3x3xf8E8M0FNU>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected C/block_size of b_scale to match size 3, got 2}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x3xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%b: tensor<2x3x2xf8E8M0FNU>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>, %a: tensor<6x3x64xf6E2M3FN>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected batch of a_scale to match size 6, got 2}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<6x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %b: tensor<2x3x2xf8E8M0FNU>, %d: tensor<1x7x2xf8E8M0FNU>, %c: tensor<4x7x64xf6E2M3FN>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected batch of b_scale to match size 4, got 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<4x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%b: tensor<2x3x2xf8E8M0FNU>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>, %a: tensor<2x3x8xf6E2M3FN>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected channels of b_data to match size 8, got 64}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x8xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x8x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%b: tensor<2x3x2xf8E8M0FNU>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>, %a: tensor<2x5x64xf6E2M3FN>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected height of a_scale to match size 5, got 3}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x5x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %b: tensor<2x3x2xf8E8M0FNU>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected output shape 2, 3, 3 to be compatible with expected output shape 2, 3, 7}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x3xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %b: tensor<2x3x2xf8E8M0FNU>, %d: tensor<1x7x2xf8E8M0FNU>, %c: tensor<1x1x64xf6E2M3FN>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op expected width of b_scale to match size 1, got 7}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x1x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%b: tensor<2x3x2xf8E8M0FNU>, %d: tensor<1x7x2xf8E8M0FNU>, %a: tensor<2x3x64xi8>, %c: tensor<1x7x64xi8>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op operand #0 must be 3D tosa-conformant tensor of micro-scaling format number values, but got 'tensor<2x3x64xi8>'}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x3x64xi8>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xi8>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<2x3x64xf6E2M3FN>, %c: tensor<1x7x64xf6E2M3FN>, %d: tensor<1x7x2xf8E8M0FNU>, %b: tensor<2x3x2xi16>) {
  // expected-error@+1 {{'tosa.matmul_t_block_scaled' op operand #1 must be 3D tosa-conformant tensor of micro-scaling format scale number values, but got 'tensor<2x3x2xi16>'}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xi16>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> (tensor<2x3x7xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x2x16xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op expected batch and height dimensions of input/output to match, got input='tensor<1x2x16xf32>' output='tensor<3x2x9xf32>'}}
  %0:2 = tosa.rfft2d %a : (tensor<1x2x16xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x6x16xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op expected height to be a power of two, got 6}}
  %0:2 = tosa.rfft2d %a : (tensor<3x6x16xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x2x16xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op expected output shapes to match, got 'tensor<3x2x9xf32>', 'tensor<3x2x1xf32>'}}
  %0:2 = tosa.rfft2d %a : (tensor<3x2x16xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x1xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x2x1xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op expected output width to be equal to input_width / 2 + 1, got 9}}
  %0:2 = tosa.rfft2d %a : (tensor<3x2x1xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x2x5xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op expected width to be a power of two, got 5}}
  %0:2 = tosa.rfft2d %a : (tensor<3x2x5xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x2xf32>) {
  // expected-error@+1 {{'tosa.rfft2d' op operand #0 must be 3D tosa-conformant tensor of number values, but got 'tensor<3x2xf32>'}}
  %0:2 = tosa.rfft2d %a : (tensor<3x2xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<3x2x16xi1>) {
  // expected-error@+1 {{'tosa.rfft2d' op requires a floating point type}}
  %0:2 = tosa.rfft2d %a : (tensor<3x2x16xi1>) -> (tensor<3x2x9xi1>, tensor<3x2x9xi1>)
  return
}

// -----

func.func @sub(%b: tensor<1x6xf32>, %a: tensor<5xf32>) {
  // expected-error@+1 {{'tosa.sub' op operands don't have broadcast-compatible shapes}}
  %0 = tosa.sub %a, %b : (tensor<5xf32>, tensor<1x6xf32>) -> (tensor<5x6xf32>)
  return
}

// -----

func.func @sub(%a: tensor<5x1xf32>, %b: tensor<6xf32>) {
  // expected-error@+1 {{'tosa.sub' op operands don't have matching ranks}}
  %0 = tosa.sub %a, %b : (tensor<5x1xf32>, tensor<6xf32>) -> (tensor<5x6xf32>)
  return
}

// -----

func.func @sub(%a: tensor<5x1xi1>, %b: tensor<1xi1>) {
  // expected-error@+1 {{'tosa.sub' op result type '5x6' not broadcast compatible with broadcasted operands's shapes '5x1'}}
  %0 = tosa.sub %a, %b : (tensor<5x1xi1>, tensor<1xi1>) -> (tensor<5x6xi1>)
  return
}

// -----

func.func @mul(%a: tensor<5x1xi16>, %b: tensor<2x6xi16>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op a and b operands don't have broadcast-compatible shapes, got 'tensor<5x1xi16>' and 'tensor<2x6xi16>'}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xi16>, tensor<2x6xi16>, tensor<1xi8>) -> (tensor<5x6xi32>)
  return
}

// -----

func.func @mul(%b: tensor<1x6xi16>, %a: tensor<5xi16>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op a and b operands don't have matching ranks, got 1 and 2}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5xi16>, tensor<1x6xi16>, tensor<1xi8>) -> (tensor<5x6xi32>)
  return
}

// -----

func.func @mul(%a: tensor<5x1xi16>, %b: tensor<1x3xi16>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op expected output shape 5, 6 to be compatible with inferred shape 5, 3}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xi16>, tensor<1x3xi16>, tensor<1xi8>) -> (tensor<5x6xi32>)
  return
}

// -----

func.func @mul(%a: tensor<5x1xi16>, %b: tensor<1x6xi16>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op invalid data type size for operands or result}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xi16>, tensor<1x6xi16>, tensor<1xi8>) -> (tensor<5x6xi1>)
  return
}

// -----

func.func @mul(%a: tensor<5x1xi16>, %b: tensor<1x6xi16>, %c2: tensor<i8>) {
  // expected-error@+1 {{'tosa.mul' op operand #2 must be tosa-conformant scalar tensor of 8-bit signless integer values, but got 'tensor<i8>'}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xi16>, tensor<1x6xi16>, tensor<i8>) -> (tensor<5x6xi32>)
  return
}

// -----

func.func @mul(%a: tensor<5x1xi16>, %b: tensor<1x6xi16>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op result type has different rank than a, got 1 vs 2}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xi16>, tensor<1x6xi16>, tensor<1xi8>) -> (tensor<6xi32>)
  return
}

// -----

func.func @mul_f32(%a: tensor<5x1xf32>, %b: tensor<1x6xf32>) {
  %c2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op require shift to be 0 for float type}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<5x1xf32>, tensor<1x6xf32>, tensor<1xi8>) -> (tensor<6xf32>)
  return
}

// -----

func.func @mul_f32(%a: tensor<*xf32>, %b: tensor<6xf32>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.mul' op result type has different rank than b, got 2 vs 1}}
  %0 = tosa.mul %a, %b, %c2 : (tensor<*xf32>, tensor<6xf32>, tensor<1xi8>) -> (tensor<5x6xf32>)
  return
}

// -----

func.func @intdiv(%a: tensor<5x1xi8>, %b: tensor<1x6xi8>) {
  // expected-error@+1 {{'tosa.intdiv' op operand #0 must be tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values, but got 'tensor<5x1xi8>'}}
  %0 = tosa.intdiv %a, %b : (tensor<5x1xi8>, tensor<1x6xi8>) -> (tensor<5x6xi8>)
  return
}

// -----

func.func @equal(%b: tensor<1x6xf32>, %a: tensor<5x1xi1>) {
  // expected-error@+1 {{'tosa.equal' op requires the same element type for all operands}}
  %0 = tosa.equal %a, %b : (tensor<5x1xi1>, tensor<1x6xf32>) -> (tensor<5x6xi1>)
  return
}

// -----

func.func @abs(%a: tensor<2xsi8>) {
  // expected-error@+1 {{'tosa.abs' op operand #0 must be tosa-conformant tensor of number values, but got 'tensor<2xsi8>'}}
  %0 = tosa.abs %a : (tensor<2xsi8>) -> (tensor<7x2xf32>)
  return
}

// -----

func.func @exp(%a: tensor<2xi1>) {
  // expected-error@+1 {{'tosa.exp' op requires the same shape for all operands and results}}
  %0 = tosa.exp %a : (tensor<2xi1>) -> (tensor<7x2xf32>)
  return
}

// -----

func.func @exp(%a: tensor<7x2xf32>) {
  // expected-error@+1 {{'tosa.exp' op result #0 must be tosa-conformant tensor of number values: last dimension of block scaled tensor type (2) must be divisible by block size (32), but got 'tensor<7x2x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>'}}
  %0 = tosa.exp %a : (tensor<7x2xf32>) -> (tensor<7x2x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>)
  return
}

// -----

func.func @log(%a: tensor<7x2xi8>) {
  // expected-error@+1 {{'tosa.log' op requires the same element type for all operands and results}}
  %0 = tosa.log %a : (tensor<7x2xi8>) -> (tensor<7x2xf32>)
  return
}

// -----

func.func @sin(%a: tensor<2xi64>) {
  // expected-error@+1 {{'tosa.sin' op operand #0 must be tosa-conformant tensor of floating-point values, but got 'tensor<2xi64>'}}
  %0 = tosa.sin %a : (tensor<2xi64>) -> (tensor<7x2xf32>)
  return
}

// -----

func.func @logical_not(%a: tensor<7x0xi1>) {
  // expected-error@+1 {{'tosa.logical_not' op operand #0 must be tosa-conformant tensor of 1-bit signless integer values, but got 'tensor<7x0xi1>'}}
  %0 = tosa.logical_not %a : (tensor<7x0xi1>) -> (tensor<7x2xi1>)
  return
}

// -----

func.func @negate(%a: tensor<7x2xi8>, %c1: tensor<1xi1>) {
  %c2 = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.negate' op expect both input1 and its zero point are the same element type, got 'i8' and 'i1'}}
  %0 = tosa.negate %a, %c1, %c2 : (tensor<7x2xi8>, tensor<1xi1>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @negate(%a: tensor<7x2xi8>, %c2: tensor<1xi1>) {
  %c1 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.negate' op expect both output and its zero point are the same element type, got 'i8' and 'i1'}}
  %0 = tosa.negate %a, %c1, %c2 : (tensor<7x2xi8>, tensor<1xi8>, tensor<1xi1>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @negate(%a: tensor<7x2xi8>, %c2: tensor<i8>) {
  %c1 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.negate' op operand #2 must be tosa-conformant scalar tensor of unsigned integer or signless integer or floating-point values, but got 'tensor<i8>'}}
  %0 = tosa.negate %a, %c1, %c2 : (tensor<7x2xi8>, tensor<1xi8>, tensor<i8>) -> (tensor<0x2xi8>)
  return
}

// -----

func.func @negate(%c2: tensor<1xf8E5M2>, %a: tensor<7x2x2xi8>) {
  %c1 = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.negate' op requires the same shape for input1 and output}}
  %0 = tosa.negate %a, %c1, %c2 : (tensor<7x2x2xi8>, tensor<1xi8>, tensor<1xf8E5M2>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @clamp(%a: tensor<7x2xi8>) {
  // expected-error@+1 {{'tosa.clamp' op min/max attributes types are incompatible with input/output element types.}}
  %0 = tosa.clamp %a {max_val = 2.5 : f32, min_val = -1.0 : f32} : (tensor<7x2xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @clamp_i8(%a: tensor<7x2xi8>) {
  // expected-error@+1 {{'tosa.clamp' op expected min_val <= max_val, got min_val=0 : i8, max_val=-1 : i8}}
  %0 = tosa.clamp %a {max_val = -1 : i8, min_val = 0 : i8} : (tensor<7x2xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @table(%a: tensor<7x2xi16>, %b: tensor<2xi16>) {
  // expected-error@+1 {{'tosa.table' op dim(result, 1) = 6 doesn't match dim(input, 1) = 2}}
  %0 = tosa.table %a, %b : (tensor<7x2xi16>, tensor<2xi16>) -> (tensor<7x6xi32>)
  return
}

// -----

func.func @table(%b: tensor<513xi16>, %a: tensor<2xi16>) {
  // expected-error@+1 {{'tosa.table' op input rank (1) does not match result rank (2)}}
  %0 = tosa.table %a, %b : (tensor<2xi16>, tensor<513xi16>) -> (tensor<7x2xi32>)
  return
}

// -----

func.func @reduce_all(%a: tensor<5x6xi1>) {
  // expected-error@+1 {{'tosa.reduce_all' op expect output tensor rank to be equal to input tensor rank}}
  %0 = tosa.reduce_all %a {axis = 1 : i32} : (tensor<5x6xi1>) -> (tensor<4x1x6xi1>)
  return
}

// -----

func.func @reduce_all(%a: tensor<4x5x6xi1>) {
  // expected-error@+2 {{'tosa.reduce_all' op inferred type(s) 'tensor<4x1x6xi1>' are incompatible with return type(s) of operation 'tensor<4x1x1xi1>'}}
  // expected-error@+1 {{'tosa.reduce_all' op failed to infer returned types}}
  %0 = tosa.reduce_all %a {axis = 1 : i32} : (tensor<4x5x6xi1>) -> (tensor<4x1x1xi1>)
  return
}

// -----

func.func @reduce_any(%a: tensor<5x6xi1>) {
  // expected-error@+1 {{'tosa.reduce_any' op expect input tensor rank (2) to be larger than reduce axis (3)}}
  %0 = tosa.reduce_any %a {axis = 3 : i32} : (tensor<5x6xi1>) -> (tensor<4x1x6xi1>)
  return
}

// -----

func.func @reduce_any(%a: tensor<4x5x6xi1>) {
  // expected-error@+1 {{'tosa.reduce_any' op expect reduced dimension size to be 1, got 6}}
  %0 = tosa.reduce_any %a {axis = 2 : i32} : (tensor<4x5x6xi1>) -> (tensor<4x1x6xi1>)
  return
}

// -----

func.func @reduce_max(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{'tosa.reduce_max' op reduce axis must not be negative}}
  %0 = tosa.reduce_max %a {axis = -1 : i32} : (tensor<4x5xf32>) -> (tensor<4x5x1xf32>)
  return
}

// -----

func.func @reduce_sum(%a: tensor<*xf32>) {
  // expected-error@+1 {{'tosa.reduce_sum' op expect output tensor rank (3) to be larger than reduce axis (4)}}
  %0 = tosa.reduce_sum %a {axis = 4 : i32} : (tensor<*xf32>) -> (tensor<4x5x1xf32>)
  return
}

// -----

func.func @argmax(%a: tensor<5x6xf32>) {
  // expected-error@+1 {{'tosa.argmax' op expected output shape '5', got '4, 6'}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<5x6xf32>) -> (tensor<4x6xi32>)
  return
}

// -----

func.func @argmax(%a: tensor<4x5x6xf32>) {
  // expected-error@+1 {{'tosa.argmax' op result tensor is not of integer type}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<4x5x6xf32>) -> (tensor<4x6xf16>)
  return
}

// -----

func.func @argmax(%a: tensor<4x5x6xf32>) {
  // expected-error@+1 {{'tosa.argmax' op specified axis is outside the rank of the tensor}}
  %0 = tosa.argmax %a {axis = 4 : i32} : (tensor<4x5x6xf32>) -> (tensor<4x6xi32>)
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>, %c: tensor<2x1xf32>) {
  // expected-error@+1 {{'tosa.concat' op expect all operand shapes to have the same sizes on non-axis dimensions, but got 5 vs 3 at index 1 on operands 0 and 1}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> (tensor<2x9xf32>)
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>, %c: tensor<2xf32>) {
  // expected-error@+1 {{'tosa.concat' op expect all operands to have the same rank, but got 2 vs 1 on operands 0 and 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x5xf32>, tensor<2xf32>) -> (tensor<2x9xf32>)
  return
}

// -----

func.func @concat(%b: tensor<2x5xf32>, %c: tensor<2x1xf32>, %a: tensor<3xf32>) {
  // expected-error@+1 {{'tosa.concat' op expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 1}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<3xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> (tensor<2x9xf32>)
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>, %c: tensor<2x1xf32>) {
  // expected-error@+1 {{'tosa.concat' op expect output rank to match inputs rank, got 1 vs 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> (tensor<9xf32>)
  return
}

// -----

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x5xf32>, %c: tensor<2x1xf32>) {
  // expected-error@+1 {{'tosa.concat' op requires sum of axis dimensions of input1 equal to output axis dimension, got 9 and 5}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> (tensor<2x5xf32>)
  return
}

// -----

func.func @concat(%b: tensor<2x5xf32>, %c: tensor<2x1xf32>, %a: tensor<*xf32>) {
  // expected-error@+2 {{Cannot concat tensors with different sizes on the non-axis dimension 1}}
  // expected-error@+1 {{'tosa.concat' op failed to infer returned types}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<*xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> (tensor<2x9xf32>)
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>) {
  %s1 = tosa.const_shape {values = dense<[1, 0, -2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c2 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.pad' op invalid padding values at dimension 1: values must be non-negative or -1 for dynamic padding, got [-2, 3]}}
  %0 = tosa.pad %a, %s1, %c2 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<3x8xf32>)
  return
}

// -----

func.func @pad(%a: tensor<6x3xf32>) {
  %s1 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c2 = "tosa.const"() <{values = dense<0.5> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error@+1 {{'tosa.pad' op mismatch in output shape at dimension 0: expected 6 + 1 + 0 = 7, but got 3}}
  %0 = tosa.pad %a, %s1, %c2 : (tensor<6x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> (tensor<3x8xf32>)
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c2: tensor<2xf32>) {
  %s1 = tosa.const_shape {values = dense<[1, 0, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error@+1 {{'tosa.pad' op operand #2 must be tosa-conformant scalar tensor of number values, but got 'tensor<2xf32>'}}
  %0 = tosa.pad %a, %s1, %c2 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<2xf32>) -> (tensor<3x8xf32>)
  return
}

// -----

func.func @reshape(%a: tensor<4xf32>) {
  %s1 = tosa.const_shape {values = dense<[6, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error@+1 {{'tosa.reshape' op cannot reshape 4 elements into 36}}
  %0 = tosa.reshape %a, %s1 : (tensor<4xf32>, !tosa.shape<3>) -> (tensor<6x3x2xf32>)
  return
}

// -----

func.func @reshape(%a: tensor<4x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[6, -1, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error@+1 {{'tosa.reshape' op expected at most one target dimension to be -1}}
  %0 = tosa.reshape %a, %s1 : (tensor<4x9xf32>, !tosa.shape<3>) -> (tensor<6x3x2xf32>)
  return
}

// -----

func.func @reshape(%a: tensor<4x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[6, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error@+1 {{'tosa.reshape' op new shape does not match result rank}}
  %0 = tosa.reshape %a, %s1 : (tensor<4x9xf32>, !tosa.shape<3>) -> (tensor<6x3xf32>)
  return
}

// -----

func.func @reshape(%a: tensor<4x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[6, 7, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error@+1 {{'tosa.reshape' op new shape is inconsistent with result shape}}
  %0 = tosa.reshape %a, %s1 : (tensor<4x9xf32>, !tosa.shape<3>) -> (tensor<6x3x2xf32>)
  return
}

// -----

func.func @reshape_block_scaled(%b: tensor<3x2xf8E8M0FNU>, %a: tensor<3x64xi8>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op expect block size to be 32, got 1}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3x64xi8>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xi8>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<3x2xi32>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op expect input and output to have same element type, got 'i32' and 'f8E8M0FNU'}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x2xi32>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%b: tensor<3x2xf8E8M0FNU>, %a: tensor<3x6xf4E2M1FN>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op expect last dimension of input_data (6) to be divisible by block_size (32)}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x6xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%b: tensor<3x2xf8E8M0FNU>, %a: tensor<3x64xf16>) {
  %s2 = tosa.const_shape {values = dense<[6, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op expect last dimension of new shape (-1) to be divisible by block_size (32)}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf16>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf16>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<3x4xf8E8M0FNU>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op expect last dimension of scale_data (4) to be 64/32}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x4xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%b: tensor<3x2xf8E8M0FNU>, %a: tensor<3xf4E2M1FN>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op input shapes do not have same rank}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<64x2xf8E8M0FNU>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op input shapes for data and scale do not match on dimension 0}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<64x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<3x2xf8E8M0FNU>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op result does not match new shape rank}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<3x2xf8E8M0FNU>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op result scale does not match new shape rank}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<1xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%b: tensor<3x2xf8E8M0FNU>, %a: tensor<3x64xf8E5M2>) {
  %s2 = tosa.const_shape {values = dense<[6, 32]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op result scale shape is inconsistent with new shape}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf8E5M2>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf8E5M2>, tensor<6x3xf8E8M0FNU>)
  return
}

// -----

func.func @reshape_block_scaled(%a: tensor<3x64xf4E2M1FN>, %b: tensor<3x2xf8E8M0FNU>) {
  %s2 = tosa.const_shape {values = dense<[6, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.reshape_block_scaled' op result shape is inconsistent with new shape}}
  %0:2 = tosa.reshape_block_scaled %a, %b, %s2 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error@+1 {{'tosa.reverse' op expect input tensor rank (2) to be larger than reverse axis (4)}}
  %0 = tosa.reverse %a {axis = 4 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error@+1 {{'tosa.reverse' op expected non-negative reverse axis}}
  %0 = tosa.reverse %a {axis = -2 : i32} : (tensor<2x3xf32>) -> (tensor<2x3xf32>)
  return
}

// -----

func.func @reverse(%a: tensor<2xf32>) {
  // expected-error@+1 {{'tosa.reverse' op result type has different rank than operands}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2xf32>) -> (tensor<2x3xf32>)
  return
}

// -----

func.func @slice(%a: tensor<9xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s2 = tosa.const_shape {values = dense<[3, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.slice' op expect input1 and output to have the same ranks, got 1 and 2}}
  %0 = tosa.slice %a, %s1, %s2 : (tensor<9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<3x5xf32>)
  return
}

// -----

func.func @slice(%a: tensor<8x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s2 = tosa.const_shape {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.slice' op expected output shape to match size values, got 'tensor<3x5xf32>' vs [3, 1]}}
  %0 = tosa.slice %a, %s1, %s2 : (tensor<8x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<3x5xf32>)
  return
}

// -----

func.func @slice(%a: tensor<8x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s2 = tosa.const_shape {values = dense<[0, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.slice' op size values must be > 0, got [0, 5]}}
  %0 = tosa.slice %a, %s1, %s2 : (tensor<8x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<3x5xf32>)
  return
}

// -----

func.func @slice(%a: tensor<1x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s2 = tosa.const_shape {values = dense<[3, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.slice' op start + size must be less than or equal to input dimension size, got start=2, size=3 vs input dim size=1 at dimension 0}}
  %0 = tosa.slice %a, %s1, %s2 : (tensor<1x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<3x5xf32>)
  return
}

// -----

func.func @slice(%a: tensor<8x9xf32>) {
  %s1 = tosa.const_shape {values = dense<[-2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s2 = tosa.const_shape {values = dense<[3, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.slice' op start values must be non-negative, got [-2, 4]}}
  %0 = tosa.slice %a, %s1, %s2 : (tensor<8x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<3x5xf32>)
  return
}

// -----

func.func @tile(%a: tensor<2xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.tile' op expect 'multiples' to have rank 1 but got 2.}}
  %0 = tosa.tile %a, %s1 : (tensor<2xf32>, !tosa.shape<2>) -> (tensor<8x6xf32>)
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %s1 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.tile' op expect element of 'multiples' to be positive integer or -1.}}
  %0 = tosa.tile %a, %s1 : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<8x6xf32>)
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.tile' op input rank (2) does not match output rank (1)}}
  %0 = tosa.tile %a, %s1 : (tensor<2x3xf32>, !tosa.shape<2>) -> (tensor<6xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<2x3x5xf32>) {
  // expected-error@+1 {{'tosa.transpose' op expected input tensor rank to equal result tensor rank}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 4, 1>} : (tensor<2x3x5xf32>) -> (tensor<5x3xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<2x1x5xi1>) {
  // expected-error@+1 {{'tosa.transpose' op expected input1 and output to have same numbers of elements, got 10 and 30}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x1x5xi1>) -> (tensor<5x2x3xi1>)
  return
}

// -----

func.func @transpose(%a: tensor<2x3x5xf32>) {
  // expected-error@+1 {{'tosa.transpose' op expected output tensor dim 2 to match input dim 1 with value of 3}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x5xf32>) -> (tensor<5x?x6xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<2x5xf32>) {
  // expected-error@+1 {{'tosa.transpose' op expected perms attribute to have size 2 (input rank) but got size 3}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x5xf32>) -> (tensor<5x2x3xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<*xf32>) {
  // expected-error@+1 {{'tosa.transpose' op expected perms attribute to have size 4 (output rank) but got size 3}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<*xf32>) -> (tensor<5x2x2x3xf32>)
  return
}

// -----

func.func @transpose(%a: tensor<2x3x5xi1>) {
  // expected-error@+1 {{'tosa.transpose' op expected valid permutation indices}}
  %0 = tosa.transpose %a {perms = array<i32: -2, 0, 1>} : (tensor<2x3x5xi1>) -> (tensor<5x2x3xi1>)
  return
}

// -----

func.func @transpose(%a: tensor<2x5xf32>) {
  // expected-error@+1 {{'tosa.transpose' op failed to verify that all of {input1, output} have same element type}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x5xf32>) -> (tensor<5x2x3xi8>)
  return
}

// -----

func.func @gather(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>) {
  // expected-error@+1 {{'tosa.gather' op expect input and output to have same element type, got 'f32' and 'i1'}}
  %0 = tosa.gather %a, %b : (tensor<2x9x5xf32>, tensor<2x4xi32>) -> (tensor<2x4x5xi1>)
  return
}

// -----

func.func @gather(%a: tensor<2x9x5xf32>, %b: tensor<2xi32>) {
  // expected-error@+1 {{'tosa.gather' op operand #1 must be 2D tosa-conformant tensor of 32-bit signless integer or 64-bit signless integer values, but got 'tensor<2xi32>'}}
  %0 = tosa.gather %a, %b : (tensor<2x9x5xf32>, tensor<2xi32>) -> (tensor<2x4x5xf32>)
  return
}

// -----

func.func @gather(%a: tensor<2x9x5xf32>, %b: tensor<3x4xi32>) {
  // expected-error@+1 {{'tosa.gather' op requires indices dimension 0 to have size 2, got 3}}
  %0 = tosa.gather %a, %b : (tensor<2x9x5xf32>, tensor<3x4xi32>) -> (tensor<2x4x5xf32>)
  return
}

// -----

func.func @gather(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>) {
  // expected-error@+1 {{'tosa.gather' op requires output dimension 0 to have size 2, got 5}}
  %0 = tosa.gather %a, %b : (tensor<2x9x5xf32>, tensor<2x4xi32>) -> (tensor<5x4x5xf32>)
  return
}

// -----

func.func @row_gather(%a: tensor<2x9x5xf32>, %b: tensor<4x4xi32>) {
  %c2 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather' op expected batch of indices to match size 2, got 4}}
  %0 = tosa.row_gather %a, %b, %c2 : (tensor<2x9x5xf32>, tensor<4x4xi32>, tensor<1xi32>) -> (tensor<2x12x5xf32>)
  return
}

// -----

func.func @row_gather(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>) {
  %c2 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather' op expected batch of output to match size 2, got 3}}
  %0 = tosa.row_gather %a, %b, %c2 : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<3x12x5xf32>)
  return
}

// -----

func.func @row_gather(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>) {
  %c2 = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather' op expected channels of output to match size 5, got 4}}
  %0 = tosa.row_gather %a, %b, %c2 : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x12x4xf32>)
  return
}

// -----

func.func @row_gather(%b: tensor<2x4xi32>, %a: tensor<2x9x5xi1>) {
  %c2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather' op requires output dimension to be equal to indices[1]*row_count (8), got 12}}
  %0 = tosa.row_gather %a, %b, %c2 : (tensor<2x9x5xi1>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x12x5xi1>)
  return
}

// -----

func.func @row_gather(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>) {
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather' op requires row_count to be > 0, got 0}}
  %0 = tosa.row_gather %a, %b, %c2 : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x12x5xf32>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %c: tensor<2x4xi32>, %b: tensor<2x9x2xi16>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expect values[0] and output[0] to have same element type, got 'f8E4M3FN' and 'ui8'}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xi16>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xui8>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>, %a: tensor<1x9x64xf8E4M3FN>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expected batch of indices to match size 1, got 2}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<1x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expected batch of output[0] to match size 2, got 1}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<1x8x1xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %c: tensor<2x4xi32>, %b: tensor<1x9x2xf8E8M0FNU>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expected batch of values[1] to match size 2, got 1}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<1x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expected channels of output[1] to match size 2, got 8}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x8xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %c: tensor<2x4xi32>, %b: tensor<2x1x2xf8E8M0FNU>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expected rows of values[1] to match size 9, got 1}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x1x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>, %a: tensor<2x9x1xf8E4M3FN>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op expects channels of values[0] (1) to be divisible by block_size (32)}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x1xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>, %a: tensor<2x9x64xi8>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op requires block_size to not be BLOCK_SIZE_1 when values tensor list length is 2}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<2x9x64xi8>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xi8>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %c3 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op requires output[0] dimension 1 to have size 4, got 8}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @row_gather_block_scaled(%a: tensor<2x9x64xf8E4M3FN>, %b: tensor<2x9x2xf8E8M0FNU>, %c: tensor<2x4xi32>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.row_gather_block_scaled' op requires row_count to be > 0, got 0}}
  %0:2 = tosa.row_gather_block_scaled %a, %b, %c, %c3 {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
  return
}

// -----

func.func @scatter(%b: tensor<2x4xi32>, %c: tensor<2x4x5xf32>, %a: tensor<2x2x5xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires dimensions K >= W, got K=2 and W=4}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x2x5xf32>, tensor<2x4xi32>, tensor<2x4x5xf32>) -> (tensor<*xf32>)
  return
}

// -----

func.func @scatter(%a: tensor<2x9x5xf32>, %c: tensor<2x4x5xf32>, %b: tensor<2x3xi32>) {
  // expected-error@+1 {{'tosa.scatter' op requires input dimension 1 to have size 3, got 4}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x9x5xf32>, tensor<2x3xi32>, tensor<2x4x5xf32>) -> (tensor<2x3x5xf32>)
  return
}

// -----

func.func @scatter(%a: tensor<2x9x5xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x5xf32>) {
  // expected-error@+1 {{'tosa.scatter' op requires values_out dimension 0 to have size 2, got 8}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<2x4x5xf32>) -> (tensor<8x9x5xf32>)
  return
}

// -----

func.func @resize(%a: tensor<1x3x5x2xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[3, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.resize' op calculated output height did not match expected: calculated=4, expected=6}}
  %0 = tosa.resize %a, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x13x2xf32>)
  return
}

// -----

func.func @resize(%a: tensor<1x3x5x2xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, -1, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.resize' op expect all scale values to be > 0, got 4, -1, 3, 1}}
  %0 = tosa.resize %a, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x13x2xf32>)
  return
}

// -----

func.func @resize(%a: tensor<1x3x5x2xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, 2, 3, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.resize' op expected (input_height - 1) * scale_y_n - offset_y + border_y to be wholly divisible by scale_y_d, got ((3 - 1) * 4 - 0 + 1) / 2}}
  %0 = tosa.resize %a, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x13x2xf32>)
  return
}

// -----

func.func @resize(%a: tensor<1x3x5x2xf32>) {
  %s1 = tosa.const_shape {values = dense<[4, 2, 3, 7]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s2 = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{'tosa.resize' op expected (input_width - 1) * scale_x_n - offset_x + border_x to be wholly divisible by scale_x_d, got ((5 - 1) * 3 - 0 + 0) / 7}}
  %0 = tosa.resize %a, %s1, %s2, %s3 {mode = BILINEAR} : (tensor<1x3x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> (tensor<1x6x13x2xf32>)
  return
}

// -----

func.func @cast_unsigned(%a: tensor<7x2xi1>) {
  // expected-error@+1 {{'tosa.cast' op attribute input_unsigned requires integer type inputs. Got: 'i1'}}
  %0 = tosa.cast %a {input_unsigned = true} : (tensor<7x2xi1>) -> (tensor<7x2xi32>)
  return
}

// -----

func.func @cast_to_block_scaled_type(%a: tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>) {
  // expected-error@+1 {{'tosa.cast' op requires exactly one of input or output to have block scaled element type}}
  %0 = tosa.cast %a : (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>) -> (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>)
  return
}

// -----

func.func @cast_to_block_scaled_type(%a: tensor<2x32xi8>) {
  // expected-error@+1 {{'tosa.cast' op requires non-block-scaled element type to be floating-point when casting to or from block scaled element type, got 'i8'}}
  %0 = tosa.cast %a : (tensor<2x32xi8>) -> (tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>)
  return
}

// -----

func.func @cast_to_block_scaled_type(%a: tensor<2xf32>) {
  // expected-error@+1 {{'tosa.cast' op requires the same shape for all operands and results}}
  %0 = tosa.cast %a : (tensor<2xf32>) -> (tensor<2x32xui16>)
  return
}

// -----

func.func @cast_from_block_scaled(%b: tensor<3x3xf8E8M0FNU>, %a: tensor<3x96xf8E5M2>) {
  // expected-error@+1 {{'tosa.cast_from_block_scaled' op expect block size to be 32, got 1}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3x96xf8E5M2>, tensor<3x3xf8E8M0FNU>) -> (tensor<3x96xf32>)
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<3x96x!tosa.mxint8>, %b: tensor<3x2xf8E8M0FNU>) {
  // expected-error@+1 {{'tosa.cast_from_block_scaled' op expect last dimension of input_scale (2) to be equal to last dimension of input_data / block_size (3)}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x96x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) -> (tensor<3x96xf32>)
  return
}

// -----

func.func @cast_from_block_scaled(%b: tensor<3x3xf8E8M0FNU>, %a: tensor<3x!tosa.mxint8>) {
  // expected-error@+1 {{'tosa.cast_from_block_scaled' op require compatible shapes for input_data ('tensor<3x!tosa.mxint8>') and output_data ('tensor<3x96xf32>')}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3x!tosa.mxint8>, tensor<3x3xf8E8M0FNU>) -> (tensor<3x96xf32>)
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<3x96x!tosa.mxint8>, %b: tensor<3xf8E8M0FNU>) {
  // expected-error@+1 {{'tosa.cast_from_block_scaled' op require compatible shapes for input_data ('tensor<3x96x!tosa.mxint8>') and input_scale ('tensor<3xf8E8M0FNU>') except for the last dimension}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x96x!tosa.mxint8>, tensor<3xf8E8M0FNU>) -> (tensor<3x96xf32>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3x96xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op expect block size to be 32, got 1}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3x96xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3x96xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op expect last dimension of output_scale (6) to be equal to last dimension of output_data / block_size (3)}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x96xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3x6xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op require compatible shapes for input_data ('tensor<3xf32>') and output_data ('tensor<3x96xf6E3M2FN>')}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3x3xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3x96xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op require compatible shapes for output_data ('tensor<3x96xf6E3M2FN>') and output_scale ('tensor<3xf8E8M0FNU>') except for the last dimension}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x96xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3x96xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op result #0 must be tosa-conformant tensor of at least rank 1 of micro-scaling format number values, but got 'tensor<3x96xi1>'}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_1>} : (tensor<3x96xf32>) -> (tensor<3x96xi1>, tensor<3x3xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<3x96xf32>) {
  // expected-error@+1 {{'tosa.cast_to_block_scaled' op result #1 must be tosa-conformant tensor of at least rank 1 of micro-scaling format scale number values, but got 'tensor<3x3xi8>'}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = #tosa.block_size<BLOCK_SIZE_32>} : (tensor<3x96xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3x3xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect i16 element type for multiplier for scale32=false, got 'i32'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = false} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%b: tensor<2xi32>, %c: tensor<2xi8>, %a: tensor<7x2xf8E4M3FN>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect input to have integer element type, got 'f8E4M3FN'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xf8E4M3FN>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  %c3 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect input_zp of 0, got 2}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect output to have integer element type, got 'f16'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xf16>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %c: tensor<2xi8>, %b: tensor<3xi32>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect shape of { 2 } for multiplier input, got { 3 }}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<3xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<4xi8>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expect shape of { 2 } for shift input, got { 4 }}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<4xi8>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>, %c3: tensor<1xi8>) {
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op expected input and input_zp to both be integer of the same bitwidth, but got 'i32' vs. 'i8'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>, %c4: tensor<1xi48>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.rescale' op expected output and output_zp to both be integer of the same bitwidth, but got 'i8' vs. 'i48'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi48>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale(%a: tensor<7x2xi32>, %b: tensor<2xi32>, %c: tensor<2xi1>) {
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c4 = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error@+1 {{'tosa.rescale' op operand #2 must be 1D tosa-conformant tensor of 8-bit signless integer values, but got 'tensor<2xi1>'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi1>, tensor<1xi32>, tensor<1xi8>) -> (tensor<7x2xi8>)
  return
}

// -----

func.func @rescale_unsigned(%a: tensor<7x2xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{'tosa.rescale' op expect i32 element type for multiplier for scale32=true, got 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<7x2xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<7x2xi16>)
  return
}

// -----

func.func @rescale_unsigned(%a: tensor<7x2xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<7> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c4 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{'tosa.rescale' op expect input_zp of 0 or 32768 for unsigned int16 input, got 7}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<7x2xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<7xi16>)
  return
}

// -----

func.func @rescale_unsigned(%a: tensor<7x2xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c4 = "tosa.const"() <{values = dense<7> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{'tosa.rescale' op expect output_zp of 0 or 32768 for unsigned int16 output, got 7}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<7x2xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<7x2xi16>)
  return
}

// -----

func.func @rescale_unsigned(%a: tensor<7x2xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %c3 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c4 = "tosa.const"() <{values = dense<-2> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error@+1 {{'tosa.rescale' op expect output_zp of 0, got -2}}
  %0 = tosa.rescale %a, %b, %c, %c3, %c4 {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<7x2xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> (tensor<2xi16>)
  return
}

// -----

func.func @custom(%a: tensor<7x2xf32>, %b: tensor<3xi8>) {
  // expected-error@+1 {{'tosa.custom' op result #1 must be variadic of tosa-conformant tensor of number values: block scaled tensor type must have rank greater than zero, but got 'tensor<!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>'}}
  %0:2 = tosa.custom %a, %b {domain_name = "acme", implementation_attrs = "k=3", operator_name = "top_k"} : (tensor<7x2xf32>, tensor<3xi8>) -> (tensor<7xf32>, tensor<!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>)
  return
}

// -----

func.func @dim(%a: tensor<7xf32>) {
  // expected-error@+1 {{'tosa.dim' op expect axis to be in the range [0, 1), got 1}}
  %0 = tosa.dim %a {axis = 1 : i32} : (tensor<7xf32>) -> (!tosa.shape<1>)
  return
}

// -----

func.func @dim(%a: tensor<7x0xf32>) {
  // expected-error@+1 {{'tosa.dim' op operand #0 must be tosa-conformant tensor of at least rank 1 of number values, but got 'tensor<7x0xf32>'}}
  %0 = tosa.dim %a {axis = 1 : i32} : (tensor<7x0xf32>) -> (!tosa.shape<1>)
  return
}

// -----

func.func @slice_shape() {
  %s0 = tosa.const_shape {values = dense<[2, 3, 5, 7]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.slice_shape' op expected non-negative start index, got -1}}
  %0 = tosa.slice_shape %s0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}

// -----

func.func @slice_shape() {
  %s0 = tosa.const_shape {values = dense<[2, 3, 5, 7]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<7> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.slice_shape' op expected output type size to be equal to size attribute, got 2 vs 7}}
  %0 = tosa.slice_shape %s0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}

// -----

func.func @slice_shape() {
  %s0 = tosa.const_shape {values = dense<[2, 3, 5, 7]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.slice_shape' op expected positive size, got 0}}
  %0 = tosa.slice_shape %s0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}

// -----

func.func @slice_shape() {
  %s0 = tosa.const_shape {values = dense<[2, 3, 5, 7]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<7> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error@+1 {{'tosa.slice_shape' op expected start + size to be less than or equal to input shape rank (4), got 9}}
  %0 = tosa.slice_shape %s0, %c1, %c2 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> (!tosa.shape<2>)
  return
}

// -----

func.func @shape_from_argument(%a: tensor<4x5xf32>, %s: !tosa.shape<2>) {
  // expected-error@+1 {{shape operand is not compile time resolvable}}
  %0 = tosa.tile %a, %s : (tensor<4x5xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

func.func @add_shape() {
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error@+1 {{operands don't have matching ranks}}
  %0 = tosa.add_shape %s, %t : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<2>
  return
}

// -----

func.func @exp2_shape() {
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{result shape has different rank than operands}}
  %0 = tosa.exp2_shape %s : (!tosa.shape<2>) -> !tosa.shape<3>
  return
}

// -----

func.func @concat_shape() {
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{requires output shape rank to be equal to the sum of the input shape ranks (4), got 3}}
  %0 = tosa.concat_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<3>
  return
}

// -----

func.func @concat_shape() {
  // expected-error@+1 {{requires at least one input shape}}
  %0 = tosa.concat_shape : () -> !tosa.shape<0>
  return
}

// -----

func.func @const_shape() {
  // expected-error@+1 {{expect number of elements in attribute values (2) to be equal to the rank (3) for the result shape type}}
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<3>
  return
}

// -----

func.func @const_shape() {
  // expected-error@+1 {{expect elements in attribute values with rank 1}}
  %0 = tosa.const_shape {values = dense<1> : tensor<2x1xindex>} : () -> !tosa.shape<2>
  return
}

// -----

func.func @dim(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{expect output shape type to contain one element, got '!tosa.shape<2>'}}
  %0 = tosa.dim %a {axis = 0 : i32} : (tensor<4x5xf32>) -> !tosa.shape<2>
  return
}

// -----

func.func @const() {
  // expected-error@+1 {{failed to verify that all of {values, output} have same shape}}
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<5x4xf32>}> : () -> tensor<4x5xf32>
  return
}

// -----

func.func @const() {
  // expected-error@+1 {{expected same attr/result element types}}
  %0 = "tosa.const"() <{values = dense<1.0> : tensor<4x5xf16>}> : () -> tensor<4x5xf32>
  return
}

// -----

func.func @concat() {
  // expected-error@+1 {{expect at least one input}}
  %0 = tosa.concat {axis = 0 : i32} : () -> tensor<*xf32>
  return
}

// -----

func.func @clamp(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{min/max attributes should not be 'NaN'}}
  %0 = tosa.clamp %a {min_val = 0x7FC00000 : f32, max_val = 1.0 : f32} : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @pad(%a: tensor<3x4x5xf32>, %v: tensor<1xf32>) {
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{padding tensor must have 3 * 2 = 6 elements, but got 2}}
  %0 = tosa.pad %a, %s, %v : (tensor<3x4x5xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?x?x?xf32>
  return
}

// -----

func.func @slice(%a: tensor<9xf32>) {
  %s = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{length of start is not equal to rank of input shape}}
  %0 = tosa.slice %a, %s, %s : (tensor<9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?xf32>
  return
}

// -----

func.func @transpose(%a: tensor<64x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2>>) {
  // expected-error@+1 {{expected no-op permutation on innermost dimension for block scaled input}}
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<64x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2>>) -> tensor<32x64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E5M2>>
  return
}

// -----

func.func @fft2d(%a: tensor<1x4x12xf32>) {
  // expected-error@+1 {{expected width to be a power of two, got 12}}
  %0:2 = tosa.fft2d %a, %a {inverse = false} : (tensor<1x4x12xf32>, tensor<1x4x12xf32>) -> (tensor<1x4x12xf32>, tensor<1x4x12xf32>)
  return
}

// -----

func.func @matmul_t(%a: tensor<3x2x5xf32>, %b: tensor<2x7x5xf32>, %z: tensor<1xf32>) {
  // expected-error@+1 {{expect B matrix batch size to be broadcast compatible with A, got D=2 vs N=3}}
  %0 = tosa.matmul_t %a, %b, %z, %z : (tensor<3x2x5xf32>, tensor<2x7x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @missing_attribute(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{'tosa.reverse' op requires attribute 'axis'}}
  %0 = tosa.reverse %a : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @wrong_attribute(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{attribute 'axis' failed to satisfy constraint: 32-bit signless integer attribute}}
  %0 = "tosa.reverse"(%a) <{axis = 0 : i64}> : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @operand_count(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{expected 2 operands, but found 1}}
  %0 = "tosa.sub"(%a) : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @result_count(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{requires one result}}
  "tosa.exp"(%a) : (tensor<4x5xf32>) -> ()
  return
}

// -----

func.func @region_count(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{requires zero regions}}
  %0 = "tosa.exp"(%a) ({}) : (tensor<4x5xf32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @tensor_cast(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{operand type 'tensor<4x5xf32>' and result type 'tensor<?x6xf32>' are cast incompatible}}
  %0 = tensor.cast %a : tensor<4x5xf32> to tensor<?x6xf32>
  return
}

// -----

func.func @tensor_empty() {
  // expected-error@+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @tensor_extract(%a: tensor<4x5xf32>, %i: index) {
  // expected-error@+1 {{incorrect number of indices for extract_element}}
  %0 = tensor.extract %a[%i] : tensor<4x5xf32>
  return
}

// -----

func.func @tensor_reshape(%a: tensor<4x5xf32>, %s: tensor<3xindex>) {
  // expected-error@+1 {{length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %a(%s) : (tensor<4x5xf32>, tensor<3xindex>) -> tensor<20xf32>
  return
}

// -----

func.func @tensor_expand_shape_to_other_sizes(%a: tensor<6xf32>) {
  // expected-error@+1 {{invalid output shape provided at pos 0}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [3, 2] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @tensor_expand_shape_to_other_elements(%a: tensor<6xf32>) {
  // expected-error@+1 {{expected collapsed type to be 'tensor<6xf16>', but got 'tensor<6xf32>'}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf16>
  return
}

// -----

func.func @tensor_expand_shape_unranked(%a: tensor<*xf32>) {
  // expected-error@+1 {{operand #0 must be ranked tensor}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, 3] : tensor<*xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @tensor_expand_shape_to_the_least_integer(%a: tensor<?xf32>) {
  // expected-error@+1 {{size is out of range}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [2, -9223372036854775808] : tensor<?xf32> into tensor<2x?xf32>
  return
}

// -----

func.func @tensor_expand_shape(%a: tensor<4x5xf32>) {
  // expected-error@+1 {{expected dimension 0 of collapsed type to be static value of 6}}
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 3, 5] : tensor<4x5xf32> into tensor<2x3x5xf32>
  return
}

// -----

func.func @arith_constant() {
  // expected-error@+1 {{integer return type must be signless}}
  %0 = arith.constant dense<1> : tensor<2xui8>
  return
}
