// RUN: tosa-opt %s | FileCheck %s
// RUN: tosa-opt %s | tosa-opt | FileCheck %s

// The custom form has a type or an initial value, so it serves only where the two agree.

// CHECK: tosa.variable @same = dense<1> : tensor<2xi32>
"tosa.variable"() <{sym_name = "same", var_shape = dense<2> : tensor<1xindex>, type = i32, initial_value = dense<1> : tensor<2xi32>}> : () -> ()

// CHECK: "tosa.variable"() <{initial_value = dense<1> : tensor<3xi8>, sym_name = "other", type = i32, var_shape = dense<2> : tensor<1xindex>}>
"tosa.variable"() <{sym_name = "other", var_shape = dense<2> : tensor<1xindex>, type = i32, initial_value = dense<1> : tensor<3xi8>}> : () -> ()

// CHECK: "tosa.variable"() <{initial_value = "zeros", sym_name = "untyped", type = i32, var_shape = dense<2> : tensor<1xindex>}>
"tosa.variable"() <{sym_name = "untyped", var_shape = dense<2> : tensor<1xindex>, type = i32, initial_value = "zeros"}> : () -> ()
