// RUN: tosa-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s

// The name of an op with a format is an ordinary key.
// CHECK: "my.keys"() ({
// CHECK-NEXT: tosa.yield
// CHECK-NEXT: }) {call, return = 1 : i64, tensor.cast}
"my.keys"() ({tosa.yield}) {call, return = 1, tensor.cast} : () -> ()

// A part ends where its rule does, whatever the spacing.
// CHECK: unrealized_conversion_cast to (i8) -> (i8, i8), tuple<i8>, (i8) -> i8 {a}
// CHECK: arith.constant {a} dense<-1> : tensor<2xi8>
%0:3 = unrealized_conversion_cast // no operands
  to (i8)
  -> (i8, i8), tuple <i8>,(i8)->i8{a}
%1 = arith.constant{a}dense <-1>:tensor <2xi8>

// -----

// expected-error@+1 {{expected 'to'}}
%0 = tensor.cast %x : tensor<2xi8> into tensor<?xi8>

// -----

// expected-error@+1 {{expected ']' or ','}}
%0 = tensor.extract %x[%i %j] : tensor<2x2xi8>

// -----

// expected-error@+1 {{expected '<'}}
%0 = tensor.empty() : tensor

// -----

// expected-error@+1 {{number of operands and types do not match: got 2 operands and 1 types}}
return %x, %y : i8
