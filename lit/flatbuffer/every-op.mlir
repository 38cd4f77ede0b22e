// The numbers of every op and type are Arm's. tosa-translate 2026.11 wrote Inputs/every-op.tosa, and
// reads it as the text below.
// RUN: tosa-opt %s -o %t.expected
// RUN: tosa-opt %S/Inputs/every-op.tosa | diff - %t.expected
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt | diff - %t.expected

module attributes {tosa.description = "TOSA FBS Converted", tosa.fbs_version = "1.1.0d"} {
  tosa.variable @state = dense<[4, 5, 6]> : tensor<3xi32>
  func.func @main(%arg0: tensor<7x2xf32> {tosa.tensor_name = "TosaInput_0"}, %arg1: tensor<5x1xf32> {tosa.tensor_name = "TosaInput_1"}, %arg2: tensor<1x6xf32> {tosa.tensor_name = "TosaInput_2"}, %arg3: tensor<7x2xi32> {tosa.tensor_name = "TosaInput_3"}, %arg4: tensor<7x?xf32> {tosa.tensor_name = "TosaInput_4"}, %arg5: tensor<5x1xi16> {tosa.tensor_name = "TosaInput_5"}, %arg6: tensor<1x6xi16> {tosa.tensor_name = "TosaInput_6"}, %arg7: tensor<2x3xf32> {tosa.tensor_name = "TosaInput_7"}, %arg8: tensor<7x2xi16> {tosa.tensor_name = "TosaInput_8"}, %arg9: tensor<3x2x16xf32> {tosa.tensor_name = "TosaInput_9"}, %arg10: tensor<3x2x16xf32> {tosa.tensor_name = "TosaInput_10"}, %arg11: tensor<8x9xf32> {tosa.tensor_name = "TosaInput_11"}, %arg12: tensor<513xi16> {tosa.tensor_name = "TosaInput_12"}, %arg13: tensor<4x5x6xf32> {tosa.tensor_name = "TosaInput_13"}, %arg14: tensor<2x5xf32> {tosa.tensor_name = "TosaInput_14"}, %arg15: tensor<2x1xf32> {tosa.tensor_name = "TosaInput_15"}, %arg16: tensor<2x9x7x3xf32> {tosa.tensor_name = "TosaInput_16"}, %arg17: tensor<6x3x2x3xf32> {tosa.tensor_name = "TosaInput_17"}, %arg18: tensor<6xf32> {tosa.tensor_name = "TosaInput_18"}, %arg19: tensor<1x5x6x7x2xf32> {tosa.tensor_name = "TosaInput_19"}, %arg20: tensor<4x2x3x1x2xf32> {tosa.tensor_name = "TosaInput_20"}, %arg21: tensor<4xf32> {tosa.tensor_name = "TosaInput_21"}, %arg22: tensor<3xi8> {tosa.tensor_name = "TosaInput_22"}, %arg23: tensor<2x9x5xf32> {tosa.tensor_name = "TosaInput_23"}, %arg24: tensor<2x4xi32> {tosa.tensor_name = "TosaInput_24"}, %arg25: tensor<5x1xi32> {tosa.tensor_name = "TosaInput_25"}, %arg26: tensor<1x6xi32> {tosa.tensor_name = "TosaInput_26"}, %arg27: tensor<2x3x5xf32> {tosa.tensor_name = "TosaInput_27"}, %arg28: tensor<2x5x7xf32> {tosa.tensor_name = "TosaInput_28"}, %arg29: tensor<7x2xi8> {tosa.tensor_name = "TosaInput_29"}, %arg30: tensor<5x1xi1> {tosa.tensor_name = "TosaInput_30"}, %arg31: tensor<1x1xf32> {tosa.tensor_name = "TosaInput_31"}, %arg32: tensor<i1> {tosa.tensor_name = "TosaInput_32"}, %arg33: tensor<3xf32> {tosa.tensor_name = "TosaInput_33"}, %arg34: tensor<5x1xbf16> {tosa.tensor_name = "TosaInput_34"}, %arg35: tensor<1x6xbf16> {tosa.tensor_name = "TosaInput_35"}, %arg36: tensor<2xi32> {tosa.tensor_name = "TosaInput_36"}, %arg37: tensor<2xi8> {tosa.tensor_name = "TosaInput_37"}, %arg38: tensor<2x4x5xf32> {tosa.tensor_name = "TosaInput_38"}, %arg39: tensor<2x3x5xi8> {tosa.tensor_name = "TosaInput_39"}, %arg40: tensor<1x7x5xi8> {tosa.tensor_name = "TosaInput_40"}, %arg41: tensor<1x4x4x2xi8> {tosa.tensor_name = "TosaInput_41"}, %arg42: tensor<3x1x1x2xi8> {tosa.tensor_name = "TosaInput_42"}, %arg43: tensor<1xi32> {tosa.tensor_name = "TosaInput_43"}, %arg44: tensor<2x5x8x3xf32> {tosa.tensor_name = "TosaInput_44"}, %arg45: tensor<5x1xi8> {tosa.tensor_name = "TosaInput_45"}, %arg46: tensor<1x6xi8> {tosa.tensor_name = "TosaInput_46"}, %arg47: tensor<1x6xi1> {tosa.tensor_name = "TosaInput_47"}, %arg48: tensor<2x5x8x3xf16> {tosa.tensor_name = "TosaInput_48"}, %arg49: tensor<4x5x6xi1> {tosa.tensor_name = "TosaInput_49"}, %arg50: tensor<1x6x6x3xf32> {tosa.tensor_name = "TosaInput_50"}, %arg51: tensor<3x3x3x2xf32> {tosa.tensor_name = "TosaInput_51"}, %arg52: tensor<1xi16> {tosa.tensor_name = "TosaInput_52"}, %arg53: tensor<1xi8> {tosa.tensor_name = "TosaInput_53"}, %arg54: tensor<1x3x4x2xf32> {tosa.tensor_name = "TosaInput_54"}, %arg55: tensor<5x2x3x2xf32> {tosa.tensor_name = "TosaInput_55"}, %arg56: tensor<5xf32> {tosa.tensor_name = "TosaInput_56"}, %arg57: tensor<2x5x8x3xi8> {tosa.tensor_name = "TosaInput_57"}, %arg58: tensor<1x5x5x32xf8E5M2> {tosa.tensor_name = "TosaInput_58"}, %arg59: tensor<1x5x5x1xf8E8M0FNU> {tosa.tensor_name = "TosaInput_59"}, %arg60: tensor<3x2x2x32xf8E5M2> {tosa.tensor_name = "TosaInput_60"}, %arg61: tensor<3x2x2x1xf8E8M0FNU> {tosa.tensor_name = "TosaInput_61"}, %arg62: tensor<3x96xf32> {tosa.tensor_name = "TosaInput_62"}, %arg63: tensor<3x64xf4E2M1FN> {tosa.tensor_name = "TosaInput_63"}, %arg64: tensor<3x2xf8E8M0FNU> {tosa.tensor_name = "TosaInput_64"}, %arg65: tensor<2x3x64xf6E2M3FN> {tosa.tensor_name = "TosaInput_65"}, %arg66: tensor<2x3x2xf8E8M0FNU> {tosa.tensor_name = "TosaInput_66"}, %arg67: tensor<1x7x64xf6E2M3FN> {tosa.tensor_name = "TosaInput_67"}, %arg68: tensor<1x7x2xf8E8M0FNU> {tosa.tensor_name = "TosaInput_68"}, %arg69: tensor<3x96x!tosa.mxint8> {tosa.tensor_name = "TosaInput_69"}, %arg70: tensor<3x3xf8E8M0FNU> {tosa.tensor_name = "TosaInput_70"}, %arg71: tensor<2x9x64xf8E4M3FN> {tosa.tensor_name = "TosaInput_71"}, %arg72: tensor<2x9x2xf8E8M0FNU> {tosa.tensor_name = "TosaInput_72"}, %arg73: tensor<2x32xf32> {tosa.tensor_name = "TosaInput_73"}, %arg74: tensor<2x!tosa.mxint8> {tosa.tensor_name = "TosaInput_74"}) -> (tensor<3xi32> {tosa.tensor_name = "TosaOutput_0"}) {
    %0 = tosa.abs %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %1 = tosa.add %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xf32>
    %2 = tosa.clz %arg3 : (tensor<7x2xi32>) -> tensor<7x2xi32>
    %3 = tosa.cos %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %4 = tosa.dim %arg4 axis(1) : (tensor<7x?xf32>) -> !tosa.shape<1>
    %5 = tosa.erf %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %6 = tosa.exp %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %7 = tosa.log %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %8 = tosa.const  values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
    %9 = tosa.mul %arg5, %arg6, %8 : (tensor<5x1xi16>, tensor<1x6xi16>, tensor<1xi8>) -> tensor<5x6xi32>
    %10 = tosa.const_shape  values(dense<[1, 0, 2, 3]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %11 = tosa.const  values(dense<5.000000e-01> : tensor<1xf32>) : () -> tensor<1xf32>
    %12 = tosa.pad %arg7, %10, %11 : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x8xf32>
    %13 = tosa.pow %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xf32>
    %14 = tosa.sin %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %15 = tosa.sub %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xf32>
    %16 = tosa.cast %arg8 input_unsigned(false) : (tensor<7x2xi16>) -> tensor<7x2xf32>
    %17 = tosa.ceil %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %18 = tosa.tanh %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %19 = tosa.const_shape  values(dense<[4, 2]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %20 = tosa.tile %arg7, %19 : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<8x6xf32>
    %21 = tosa.clamp %arg0 min_val(-1.000000e+00 : f32) max_val(2.500000e+00 : f32) : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %22 = tosa.equal %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xi1>
    %output_real, %output_imag = tosa.fft2d %arg9, %arg10 inverse(true) local_bound(false) : (tensor<3x2x16xf32>, tensor<3x2x16xf32>) -> (tensor<3x2x16xf32>, tensor<3x2x16xf32>)
    %23 = tosa.floor %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %24 = tosa.rsqrt %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %25 = tosa.const_shape  values(dense<[2, 4]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %26 = tosa.const_shape  values(dense<[3, 5]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %27 = tosa.slice %arg11, %25, %26 : (tensor<8x9xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x5xf32>
    %28 = tosa.table %arg8, %arg12 : (tensor<7x2xi16>, tensor<513xi16>) -> tensor<7x2xi32>
    %29 = tosa.argmax %arg13 axis(1) : (tensor<4x5x6xf32>) -> tensor<4x6xi32>
    %30 = tosa.argmin %arg13 axis(2) : (tensor<4x5x6xf32>) -> tensor<4x5xi32>
    %31 = tosa.concat %arg7, %arg14, %arg15 axis(1) : (tensor<2x3xf32>, tensor<2x5xf32>, tensor<2x1xf32>) -> tensor<2x9xf32>
    %32 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %33 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %34 = tosa.conv2d %arg16, %arg17, %arg18, %32, %33 pad([1, 1, 0, 1]) stride([2, 1]) dilation([1, 2]) acc_type(f32) local_bound(false) : (tensor<2x9x7x3xf32>, tensor<6x3x2x3xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x6x6xf32>
    %35 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %36 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %37 = tosa.conv3d %arg19, %arg20, %arg21, %35, %36 pad([0, 0, 0, 0, 0, 0]) stride([1, 1, 2]) dilation([1, 1, 1]) acc_type(f32) local_bound(false) : (tensor<1x5x6x7x2xf32>, tensor<4x2x3x1x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x4x4xf32>
    %38:2 = tosa.custom %arg0, %arg22 operator_name("top_k") domain_name("acme") implementation_attrs("k=3") : (tensor<7x2xf32>, tensor<3xi8>) -> (tensor<7xf32>, tensor<i1>)
    %39 = tosa.gather %arg23, %arg24 : (tensor<2x9x5xf32>, tensor<2x4xi32>) -> tensor<2x4x5xf32>
    %40 = tosa.intdiv %arg25, %arg26 : (tensor<5x1xi32>, tensor<1x6xi32>) -> tensor<5x6xi32>
    %41 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %42 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %43 = tosa.matmul %arg27, %arg28, %41, %42 : (tensor<2x3x5xf32>, tensor<2x5x7xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3x7xf32>
    %44 = tosa.const  values(dense<4> : tensor<1xi8>) : () -> tensor<1xi8>
    %45 = tosa.const  values(dense<-4> : tensor<1xi8>) : () -> tensor<1xi8>
    %46 = tosa.negate %arg29, %44, %45 : (tensor<7x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<7x2xi8>
    %output_real_0, %output_imag_1 = tosa.rfft2d %arg9 local_bound(false) : (tensor<3x2x16xf32>) -> (tensor<3x2x9xf32>, tensor<3x2x9xf32>)
    %47 = tosa.select %arg30, %arg2, %arg31 : (tensor<5x1xi1>, tensor<1x6xf32>, tensor<1x1xf32>) -> tensor<5x6xf32>
    %48 = tosa.cond_if %arg32 (%arg75 = %arg33) : tensor<i1> (tensor<3xf32>) -> tensor<3xf32> {
    ^bb0(%arg75: tensor<3xf32>):
      %185 = tosa.exp %arg75 : (tensor<3xf32>) -> tensor<3xf32>
      tosa.yield %185 : tensor<3xf32>
    } else {
    ^bb0(%arg75: tensor<3xf32>):
      tosa.yield %arg75 : tensor<3xf32>
    }
    %49 = tosa.greater %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xi1>
    %50 = tosa.maximum %arg34, %arg35 nan_mode<IGNORE> : (tensor<5x1xbf16>, tensor<1x6xbf16>) -> tensor<5x6xbf16>
    %51 = tosa.minimum %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xf32>
    %52 = tosa.const  values(dense<0> : tensor<1xi32>) : () -> tensor<1xi32>
    %53 = tosa.const  values(dense<-5> : tensor<1xi8>) : () -> tensor<1xi8>
    %54 = tosa.rescale %arg3, %arg36, %arg37, %52, %53 scale32(true) rounding_mode<DOUBLE_ROUND> per_channel(true) input_unsigned(false) output_unsigned(false) : (tensor<7x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<7x2xi8>
    %55 = tosa.reverse %arg7 axis(1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %56 = tosa.scatter %arg23, %arg24, %arg38 : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<2x4x5xf32>) -> tensor<2x9x5xf32>
    %57 = tosa.sigmoid %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %58 = tosa.identity %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %59 = tosa.const  values(dense<1> : tensor<1xi8>) : () -> tensor<1xi8>
    %60 = tosa.const  values(dense<2> : tensor<1xi8>) : () -> tensor<1xi8>
    %61 = tosa.matmul_t %arg39, %arg40, %59, %60 : (tensor<2x3x5xi8>, tensor<1x7x5xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x3x7xi32>
    %62 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %63 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %64 = tosa.add_shape %62, %63 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %65 = tosa.const  values(dense<-7> : tensor<1xi8>) : () -> tensor<1xi8>
    %66 = tosa.const  values(dense<0> : tensor<1xi8>) : () -> tensor<1xi8>
    %67 = tosa.conv2d %arg41, %arg42, %arg43, %65, %66 pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(i32) local_bound(true) : (tensor<1x4x4x2xi8>, tensor<3x1x1x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x3xi32>
    %68 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %69 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %70 = tosa.max_shape %68, %69 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %71 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %72 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %73 = tosa.min_shape %71, %72 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %74 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %75 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %76 = tosa.mod_shape %74, %75 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %77 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %78 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %79 = tosa.mul_shape %77, %78 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %80 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %81 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %82 = tosa.sub_shape %80, %81 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %83 = tosa.transpose %arg27 perms([2, 0, 1]) : (tensor<2x3x5xf32>) -> tensor<5x2x3xf32>
    %84 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %85 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %86 = tosa.avg_pool2d %arg44, %84, %85 kernel([3, 2]) stride([1, 2]) pad([1, 1, 0, 0]) acc_type(f32) : (tensor<2x5x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x4x3xf32>
    %87 = tosa.bitwise_or %arg45, %arg46 : (tensor<5x1xi8>, tensor<1x6xi8>) -> tensor<5x6xi8>
    %88 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %89 = tosa.exp2_shape %88 : (!tosa.shape<2>) -> !tosa.shape<2>
    %90 = tosa.logical_or %arg30, %arg47 : (tensor<5x1xi1>, tensor<1x6xi1>) -> tensor<5x6xi1>
    %91 = tosa.max_pool2d %arg48 kernel([3, 2]) stride([1, 2]) pad([1, 1, 0, 0]) : (tensor<2x5x8x3xf16>) -> tensor<2x5x4x3xf16>
    %92 = tosa.reciprocal %arg0 : (tensor<7x2xf32>) -> tensor<7x2xf32>
    %93 = tosa.reduce_all %arg49 axis(1) : (tensor<4x5x6xi1>) -> tensor<4x1x6xi1>
    %94 = tosa.reduce_any %arg49 axis(1) : (tensor<4x5x6xi1>) -> tensor<4x1x6xi1>
    %95 = tosa.reduce_max %arg13 axis(2) : (tensor<4x5x6xf32>) -> tensor<4x5x1xf32>
    %96 = tosa.reduce_min %arg13 axis(0) nan_mode<IGNORE> : (tensor<4x5x6xf32>) -> tensor<1x5x6xf32>
    %97 = tosa.reduce_sum %arg13 axis(2) : (tensor<4x5x6xf32>) -> tensor<4x5x1xf32>
    %98 = tosa.const  values(dense<3> : tensor<1xi32>) : () -> tensor<1xi32>
    %99 = tosa.row_gather %arg23, %arg24, %98 : (tensor<2x9x5xf32>, tensor<2x4xi32>, tensor<1xi32>) -> tensor<2x12x5xf32>
    %100 = tosa.while_loop (%arg75 = %arg32) : (tensor<i1>) -> tensor<i1> {
      tosa.yield %arg75 : tensor<i1>
    } do {
    ^bb0(%arg75: tensor<i1>):
      %185 = tosa.logical_not %arg75 : (tensor<i1>) -> tensor<i1>
      tosa.yield %185 : tensor<i1>
    }
    %101 = tosa.bitwise_and %arg45, %arg46 : (tensor<5x1xi8>, tensor<1x6xi8>) -> tensor<5x6xi8>
    %102 = tosa.bitwise_not %arg8 : (tensor<7x2xi16>) -> tensor<7x2xi16>
    %103 = tosa.bitwise_xor %arg45, %arg46 : (tensor<5x1xi8>, tensor<1x6xi8>) -> tensor<5x6xi8>
    %104 = tosa.logical_and %arg30, %arg47 : (tensor<5x1xi1>, tensor<1x6xi1>) -> tensor<5x6xi1>
    %105 = tosa.logical_xor %arg30, %arg47 : (tensor<5x1xi1>, tensor<1x6xi1>) -> tensor<5x6xi1>
    %106 = tosa.const_shape  values(dense<[2, 3, 5, 7]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %107 = tosa.const  values(dense<1> : tensor<1xi32>) : () -> tensor<1xi32>
    %108 = tosa.const  values(dense<2> : tensor<1xi32>) : () -> tensor<1xi32>
    %109 = tosa.slice_shape %106, %107, %108 : (!tosa.shape<4>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
    %110 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %111 = tosa.const_shape  values(dense<5> : tensor<1xindex>) : () -> !tosa.shape<1>
    %112 = tosa.concat_shape %110, %111 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<3>
    %113 = tosa.cast %arg29 input_unsigned(true) : (tensor<7x2xi8>) -> tensor<7x2xi32>
    %114 = tosa.greater_equal %arg1, %arg2 : (tensor<5x1xf32>, tensor<1x6xf32>) -> tensor<5x6xi1>
    %115 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %116 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %117 = tosa.div_ceil_shape %115, %116 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %118 = tosa.reduce_product %arg13 axis(2) : (tensor<4x5x6xf32>) -> tensor<4x5x1xf32>
    %119 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %120 = tosa.const_shape  values(dense<[2, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %121 = tosa.div_floor_shape %119, %120 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %122 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %123 = tosa.log2_ceil_shape %122 : (!tosa.shape<2>) -> !tosa.shape<2>
    %124 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %125 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %126 = tosa.depthwise_conv2d %arg50, %arg51, %arg18, %124, %125 pad([1, 1, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) local_bound(false) : (tensor<1x6x6x3xf32>, tensor<3x3x3x2xf32>, tensor<6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x4x6xf32>
    %127 = tosa.const_shape  values(dense<[9, 8]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %128 = tosa.log2_floor_shape %127 : (!tosa.shape<2>) -> !tosa.shape<2>
    %129 = tosa.const  values(dense<-32768> : tensor<1xi16>) : () -> tensor<1xi16>
    %130 = tosa.const  values(dense<0> : tensor<1xi16>) : () -> tensor<1xi16>
    %131 = tosa.rescale %arg8, %arg52, %arg53, %129, %130 scale32(false) rounding_mode<SINGLE_ROUND> per_channel(false) input_unsigned(true) output_unsigned(false) : (tensor<7x2xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<7x2xi16>
    %132 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %133 = tosa.const  values(dense<0.000000e+00> : tensor<1xf32>) : () -> tensor<1xf32>
    %134 = tosa.transpose_conv2d %arg54, %arg55, %arg56, %132, %133 out_pad([0, 0, -1, 0]) stride([2, 2]) acc_type(f32) local_bound(false) : (tensor<1x3x4x2xf32>, tensor<5x2x3x2xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x8x5xf32>
    %135 = tosa.const_shape  values(dense<[9, 1]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %136 = tosa.const_shape  values(dense<[9, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    tosa.assert_equal_shape %135, %136 allow_broadcast(true) : (!tosa.shape<2>, !tosa.shape<2>) -> ()
    %137 = tosa.logical_left_shift %arg45, %arg46 : (tensor<5x1xi8>, tensor<1x6xi8>) -> tensor<5x6xi8>
    %138 = tosa.const  values(dense<3> : tensor<1xi8>) : () -> tensor<1xi8>
    %139 = tosa.const  values(dense<-3> : tensor<1xi8>) : () -> tensor<1xi8>
    %140 = tosa.const_shape  values(dense<[3, 2]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %141 = tosa.const_shape  values(dense<[1, 2]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %142 = tosa.const_shape  values(dense<[1, 1, 0, 0]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %143 = tosa.avg_pool2d_adaptive %arg57, %138, %139, %140, %141, %142 acc_type(i32) : (tensor<2x5x8x3xi8>, tensor<1xi8>, tensor<1xi8>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<2x5x4x3xi8>
    %144 = tosa.const_shape  values(dense<[0, 1, 0, 0]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %145 = tosa.const_shape  values(dense<[1, 3]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %146 = tosa.const_shape  values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
    %147 = tosa.conv2d_block_scaled %arg58, %arg59, %arg60, %arg61, %arg33, %144, %145, %146 block_size<BLOCK_SIZE_32> : (tensor<1x5x5x32xf8E5M2>, tensor<1x5x5x1xf8E8M0FNU>, tensor<3x2x2x32xf8E5M2>, tensor<3x2x2x1xf8E8M0FNU>, tensor<3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x2x3xf32>
    %148 = tosa.logical_right_shift %arg45, %arg46 : (tensor<5x1xi8>, tensor<1x6xi8>) -> tensor<5x6xi8>
    %149 = tosa.const_shape  values(dense<[3, 2]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %150 = tosa.const_shape  values(dense<[1, 2]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %151 = tosa.const_shape  values(dense<[1, 1, 0, 0]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %152 = tosa.max_pool2d_adaptive %arg44, %149, %150, %151 nan_mode<IGNORE> : (tensor<2x5x8x3xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<2x5x4x3xf32>
    %output_data, %output_scale = tosa.cast_to_block_scaled %arg62 block_size<BLOCK_SIZE_32> : (tensor<3x96xf32>) -> (tensor<3x96xf6E3M2FN>, tensor<3x3xf8E8M0FNU>)
    %153 = tosa.const_shape  values(dense<[6, 32]> : tensor<2xindex>) : () -> !tosa.shape<2>
    %154:2 = tosa.reshape_block_scaled %arg63, %arg64, %153 block_size<BLOCK_SIZE_32> : (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>, !tosa.shape<2>) -> (tensor<6x32xf4E2M1FN>, tensor<6x1xf8E8M0FNU>)
    %155 = tosa.matmul_t_block_scaled %arg65, %arg66, %arg67, %arg68 block_size<BLOCK_SIZE_32> : (tensor<2x3x64xf6E2M3FN>, tensor<2x3x2xf8E8M0FNU>, tensor<1x7x64xf6E2M3FN>, tensor<1x7x2xf8E8M0FNU>) -> tensor<2x3x7xf32>
    %156 = tosa.arithmetic_right_shift %arg5, %arg6 round(true) : (tensor<5x1xi16>, tensor<1x6xi16>) -> tensor<5x6xi16>
    %157 = tosa.cast_from_block_scaled %arg69, %arg70 block_size<BLOCK_SIZE_32> : (tensor<3x96x!tosa.mxint8>, tensor<3x3xf8E8M0FNU>) -> tensor<3x96xf32>
    %158 = tosa.const  values(dense<2> : tensor<1xi32>) : () -> tensor<1xi32>
    %159:2 = tosa.row_gather_block_scaled %arg71, %arg72, %arg24, %158 block_size<BLOCK_SIZE_32> : (tensor<2x9x64xf8E4M3FN>, tensor<2x9x2xf8E8M0FNU>, tensor<2x4xi32>, tensor<1xi32>) -> (tensor<2x8x64xf8E4M3FN>, tensor<2x8x2xf8E8M0FNU>)
    %160 = tosa.cast %arg73 input_unsigned(false) : (tensor<2x32xf32>) -> tensor<2x32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
    %161 = tosa.const  values(dense<[true, false, true]> : tensor<3xi1>) : () -> tensor<3xi1>
    %162 = tosa.const  values(dense<[1, 2, -3]> : tensor<3xi4>) : () -> tensor<3xi4>
    %163 = tosa.const  values(dense<[1, 2, -3]> : tensor<3xi8>) : () -> tensor<3xi8>
    %164 = tosa.const  values(dense<[1, 300, -3]> : tensor<3xi16>) : () -> tensor<3xi16>
    %165 = tosa.const  values(dense<[1, 70000, -3]> : tensor<3xi32>) : () -> tensor<3xi32>
    %166 = tosa.const  values(dense<[1, 5000000000, -3]> : tensor<3xi48>) : () -> tensor<3xi48>
    %167 = tosa.const  values(dense<[1, 5000000000, -3]> : tensor<3xi64>) : () -> tensor<3xi64>
    %168 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf32>) : () -> tensor<3xf32>
    %169 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf16>) : () -> tensor<3xf16>
    %170 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xbf16>) : () -> tensor<3xbf16>
    %171 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf8E4M3FN>) : () -> tensor<3xf8E4M3FN>
    %172 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf8E5M2>) : () -> tensor<3xf8E5M2>
    %173 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf6E2M3FN>) : () -> tensor<3xf6E2M3FN>
    %174 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf6E3M2FN>) : () -> tensor<3xf6E3M2FN>
    %175 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, -3.000000e+00]> : tensor<3xf4E2M1FN>) : () -> tensor<3xf4E2M1FN>
    %176 = tosa.const  values(dense<[1.000000e+00, 2.000000e+00, 4.000000e+00]> : tensor<3xf8E8M0FNU>) : () -> tensor<3xf8E8M0FNU>
    %177 = tosa.const  values(dense<tensor<64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN, {2.000000e+00, 4.000000e+00}>> : [1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 1.500000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN, 0.000000e+00 : f8E4M3FN]>) : () -> tensor<64x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>>
    %178 = tosa.const_shape  values(dense<[1, 3, 1, 1]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %179 = tosa.reshape %168, %178 : (tensor<3xf32>, !tosa.shape<4>) -> tensor<1x3x1x1xf32>
    %180 = tosa.const_shape  values(dense<[2, 1, 1, 1]> : tensor<4xindex>) : () -> !tosa.shape<4>
    %181 = tosa.const_shape  values(dense<0> : tensor<2xindex>) : () -> !tosa.shape<2>
    %182 = tosa.resize %179, %180, %181, %181 mode<BILINEAR> : (tensor<1x3x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x1x1xf32>
    %183 = tosa.resize %179, %180, %181, %181 mode<NEAREST_NEIGHBOR> : (tensor<1x3x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x1x1xf32>
    %184 = tosa.variable_read @state : tensor<3xi32>
    tosa.variable_write @state, %165 : tensor<3xi32>
    return %184 : tensor<3xi32>
  }
}

