// RUN: tosa-opt %s --split-input-file --tosa-infer-shapes --verify-diagnostics
// RUN: tosa-opt %s --split-input-file --infer-shapes --verify-diagnostics
// RUN: not tosa-opt %s --split-input-file --tosa-infer-shapes

// A division that rounds towards zero would make this a result of height 1.
func.func @kernel_larger_than_input(%a: tensor<1x2x9x1xf32>) {
  // expected-error@+1 {{'tosa.max_pool2d' op has a kernel that spans 3, but its padded input has only 2 along dimension 1}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4, 1>} : (tensor<1x2x9x1xf32>) -> tensor<*xf32>
  return
}

func.func @dilated_kernel(%a: tensor<1x9x4x1xf32>, %w: tensor<1x1x3x1xf32>, %z: tensor<1xf32>) {
  // expected-error@+1 {{has a kernel that spans 7, but its padded input has only 5 along dimension 2}}
  %0 = tosa.conv2d %a, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x9x4x1xf32>, tensor<1x1x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @no_broadcast(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<?xf32>
  // expected-error@+1 {{operands don't have broadcast-compatible shapes}}
  %1 = tosa.add %0, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @uneven_reshape(%a: tensor<7xf32>) {
  %s = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{cannot reshape 7 elements into [-1, 2]}}
  %0 = tosa.reshape %a, %s : (tensor<7xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return
}

// -----

func.func @size_overflows(%a: tensor<4xf32>) {
  %s = tosa.const_shape {values = dense<4611686018427387904> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error@+1 {{would have a result with a dimension of size 18446744073709551616}}
  %0 = tosa.tile %a, %s : (tensor<4xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return
}

// -----

func.func @declared_otherwise(%a: tensor<2xf32>) {
  %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<*xf32>
  // expected-error@+1 {{requires the same shape for all operands and results}}
  %1 = tosa.log %0 : (tensor<*xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @branch_that_must_run(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  %yes = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
  tosa.cond_if %yes : tensor<i1> -> () {
    %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<?xf32>
    // expected-error@+1 {{operands don't have broadcast-compatible shapes}}
    %1 = tosa.add %0, %b : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
    tosa.yield
  } else {
    tosa.yield
  }
  return
}
