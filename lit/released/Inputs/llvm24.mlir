module {
  tosa.variable @state = dense<0.000000e+00> : tensor<2xf32>
  func.func @main(%arg0: tensor<?x2x2x2x!quant.uniform<i8:f32, 5.000000e-01:-3>>, %arg1: tensor<2xf32>, %arg2: tensor<i1>) -> (tensor<?x2x2x1xi8>, tensor<*xf32>) {
    %0 = tosa.const  values(dense_resource<w> : tensor<1x1x1x2xi8>) : () -> tensor<1x1x1x2xi8>
    %1 = tosa.const  values(dense<7> : tensor<1xi32>) : () -> tensor<1xi32>
    %2 = tosa.const  values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
    %3 = tosa.const  values(dense<0> : tensor<1xi32>) : () -> tensor<1xi32>
    %4 = tosa.const  values(dense<9> : tensor<1xi8>) : () -> tensor<1xi8>
    %5 = tosa.conv2d %arg0, %0, %1, %2, %2 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(i32)  : (tensor<?x2x2x2x!quant.uniform<i8:f32, 5.000000e-01:-3>>, tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x2x2x1xi32>
    %6 = tosa.rescale %5, %1, %4, %3, %2 scale32(true) rounding_mode<SINGLE_ROUND> per_channel(false) input_unsigned(false) output_unsigned(false) : (tensor<?x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x2x2x1xi8>
    %7 = tosa.cond_if %arg2 (%arg3 = %arg1) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
    ^bb0(%arg3: tensor<2xf32>):
      %8 = tosa.clamp %arg3 min_val(0.000000e+00 : f32) max_val(6.000000e+00 : f32) nan_mode<IGNORE> : (tensor<2xf32>) -> tensor<2xf32>
      tosa.yield %8 : tensor<2xf32>
    } else {
    ^bb0(%arg3: tensor<2xf32>):
      tosa.yield %arg3 : tensor<2xf32>
    }
    tosa.variable_write @state, %7 : tensor<2xf32>
    %cast = tensor.cast %7 : tensor<2xf32> to tensor<*xf32>
    return %6, %cast : tensor<?x2x2x1xi8>, tensor<*xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      w: "0x0100000001FF"
    }
  }
#-}

