#loc3 = loc("<stdin>":3:17)
#loc4 = loc("<stdin>":3:41)
#loc5 = loc("<stdin>":3:60)
#loc15 = loc("<stdin>":12:8)
#loc18 = loc("<stdin>":16:8)
"builtin.module"() ({
  "tosa.variable"() <{initial_value = dense<0.000000e+00> : tensor<2xf32>, sym_name = "state", type = f32, var_shape = dense<2> : tensor<1xindex>}> : () -> () loc(#loc1)
  "func.func"() <{function_type = (tensor<?x2x2x2x!quant.uniform<i8:f32, 5.000000e-01:-3>>, tensor<2xf32>, tensor<i1>) -> (tensor<?x2x2x1xi8>, tensor<*xf32>), sym_name = "main"}> ({
  ^bb0(%arg0: tensor<?x2x2x2x!quant.uniform<i8:f32, 5.000000e-01:-3>> loc("<stdin>":3:17), %arg1: tensor<2xf32> loc("<stdin>":3:41), %arg2: tensor<i1> loc("<stdin>":3:60)):
    %0 = "tosa.const"() <{values = dense_resource<w> : tensor<1x1x1x2xi8>}> : () -> tensor<1x1x1x2xi8> loc(#loc6)
    %1 = "tosa.const"() <{values = dense<7> : tensor<1xi32>}> : () -> tensor<1xi32> loc(#loc7)
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8> loc(#loc8)
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32> loc(#loc9)
    %4 = "tosa.const"() <{values = dense<9> : tensor<1xi8>}> : () -> tensor<1xi8> loc(#loc10)
    %5 = "tosa.conv2d"(%arg0, %0, %1, %2, %2) <{acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}> : (tensor<?x2x2x2x!quant.uniform<i8:f32, 5.000000e-01:-3>>, tensor<1x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<?x2x2x1xi32> loc(#loc23)
    %6 = "tosa.rescale"(%5, %1, %4, %3, %2) <{input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, scale32 = true}> : (tensor<?x2x2x1xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<?x2x2x1xi8> loc(#loc24)
    %7 = "tosa.cond_if"(%arg2, %arg1) ({
    ^bb0(%arg4: tensor<2xf32> loc("<stdin>":12:8)):
      %9 = "tosa.clamp"(%arg4) <{max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = #tosa.nan_mode<IGNORE>}> : (tensor<2xf32>) -> tensor<2xf32> loc(#loc16)
      "tosa.yield"(%9) : (tensor<2xf32>) -> () loc(#loc17)
    }, {
    ^bb0(%arg3: tensor<2xf32> loc("<stdin>":16:8)):
      "tosa.yield"(%arg3) : (tensor<2xf32>) -> () loc(#loc19)
    }) : (tensor<i1>, tensor<2xf32>) -> tensor<2xf32> loc(#loc14)
    "tosa.variable_write"(%7) <{name = "state"}> : (tensor<2xf32>) -> () loc(#loc20)
    %8 = "tensor.cast"(%7) : (tensor<2xf32>) -> tensor<*xf32> loc(#loc21)
    "func.return"(%6, %8) : (tensor<?x2x2x1xi8>, tensor<*xf32>) -> () loc(#loc22)
  }) : () -> () loc(#loc2)
}) : () -> () loc(#loc)
#loc = loc("<stdin>":0:0)
#loc1 = loc("<stdin>":2:1)
#loc2 = loc("<stdin>":3:1)
#loc6 = loc("<stdin>":4:8)
#loc7 = loc("<stdin>":5:8)
#loc8 = loc("<stdin>":6:8)
#loc9 = loc("<stdin>":7:8)
#loc10 = loc("<stdin>":8:8)
#loc11 = loc("model.py":3:1)
#loc12 = loc("conv")
#loc13 = loc("scale")
#loc14 = loc("<stdin>":11:8)
#loc16 = loc("<stdin>":13:10)
#loc17 = loc("<stdin>":14:5)
#loc19 = loc("<stdin>":17:5)
#loc20 = loc("<stdin>":19:3)
#loc21 = loc("<stdin>":20:8)
#loc22 = loc("<stdin>":21:3)
#loc23 = loc("conv"(#loc11))
#loc24 = loc(fused[#loc12, #loc13])

{-#
  dialect_resources: {
    builtin: {
      w: "0x0100000001FF"
    }
  }
#-}

