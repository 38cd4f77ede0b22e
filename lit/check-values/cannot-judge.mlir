// RUN: tosa-opt %s --canonicalize --check-values --split-input-file --verify-diagnostics

func.func @sizes_not_found(%x: tensor<?xf32>) -> tensor<1000x1001xf32> {
  %shape = tosa.const_shape {values = dense<[1000, 1001]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error@+1 {{cannot check the values of @sizes_not_found: with all sizes tried, in 'tosa.reshape'}}
  %r = tosa.reshape %x, %shape : (tensor<?xf32>, !tosa.shape<2>) -> tensor<1000x1001xf32>
  return %r : tensor<1000x1001xf32>
}

// -----

%outside = "tosa.const"() <{values = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
// expected-error@+1 {{no function is in both versions}}
%magnitude = tosa.abs %outside : (tensor<2xi32>) -> tensor<2xi32>

// -----

func.func @custom(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error@+1 {{cannot check the values of @custom: in 'tosa.custom', there is no kernel for this op}}
  %r = tosa.custom %x {domain_name = "d", implementation_attrs = "", operator_name = "o"} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @always_unpredictable(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tosa.bitwise_xor %x, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  // expected-error@+1 {{on every input tried, in 'tosa.intdiv', the result is unpredictable: division by zero}}
  %r = tosa.intdiv %x, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// expected-error@+1 {{there is no kernel for calls and regions nested so deeply}}
func.func @recursive(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = call @recursive(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @elided() -> tensor<2xf32> {
  %0 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xf32>}> : () -> tensor<2xf32>
  // expected-error@+1 {{there is no kernel for a constant without data}}
  return %0 : tensor<2xf32>
}
