// RUN: tosa-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error@+1 {{use of undeclared SSA value name}}
"my.a"(%missing) : (i8) -> ()

// -----

// expected-note@+2 {{previously defined here}}
// expected-error@+1 {{redefinition of SSA value '%a'}}
%a = "my.a"() : () -> i8 %a = "my.a"() : () -> i8

// -----

// expected-note@+2 {{prior use here}}
// expected-error@+1 {{use of value '%a' expects different type than prior uses: 'f32' vs 'i8'}}
%a = "my.a"() : () -> i8 "my.b"(%a) : (f32) -> ()

// -----

// expected-note@+2 {{previously used here with type 'f32'}}
// expected-error@+1 {{definition of SSA value '%a#0' has type 'i8'}}
"my.b"(%a) : (f32) -> () %a = "my.a"() : () -> i8

// -----

// expected-error@+1 {{reference to invalid result number}}
%a:2 = "my.a"() : () -> (i8, i8) "my.b"(%a#2) : (i8) -> ()

// -----

// expected-error@+1 {{operation defines 1 results but was provided 2 to bind}}
%a, %b = "my.a"() : () -> i8

// -----

// expected-error@+1 {{cannot name an operation with no results}}
%a = "my.a"() : () -> ()

// -----

// expected-error@+1 {{got 0 operands and 1 types}}
"my.a"() : (i8) -> ()

// -----

// expected-error@+1 {{reference to an undefined block}}
"my.a"() ({ "my.jump"()[^nowhere] : () -> () }) : () -> ()

// -----

// expected-error@+1 {{redefinition of block '^a'}}
"my.a"() ({ ^a: ^a: }) : () -> ()

// -----

// expected-error@+1 {{custom op 'linalg.pack' is unknown}}
linalg.pack ins(%a : f32)

// -----

// expected-error@+1 {{unregistered operation 'tosa.gelu'}}
"tosa.gelu"() : () -> ()

// -----

// expected-error@+1 {{expected non-function type}}
func.func private @f(tensor<4xf31>)

// -----

// expected-error@+1 {{invalid dimension}}
func.func private @f(tensor<9223372036854775808xi8>)

// -----

// expected-error@+1 {{invalid tensor element type}}
func.func private @f(tensor<2xtensor<2xi8>>)

// -----

// expected-error@+1 {{illegal storage type maximum: 128}}
func.func private @f(!quant.uniform<i8<0:128>:f32, 1.0>)

// -----

// expected-error@+1 {{expected attribute value}}
"my.a"() {a = } : () -> ()

// -----

// expected-error@+1 {{duplicate key 'a'}}
"my.a"() {a = 1, a = 2} : () -> ()

// -----

// expected-error@+1 {{integer constant out of range}}
"my.a"() {a = -129 : i8} : () -> ()

// -----

// expected-error@+1 {{negative integer literal not valid for unsigned}}
"my.a"() {a = -1 : ui8} : () -> ()

// -----

// expected-error@+1 {{expected unsigned integer elements, but parsed negative value}}
"my.a"() {a = dense<[1, -1]> : tensor<2xui8>} : () -> ()

// -----

// expected-error@+1 {{ranks are not consistent between elements}}
"my.a"() {a = dense<[[1, 2], [3]]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error@+1 {{ranks are not consistent between elements}}
"my.a"() {a = dense<[[1], 2]> : tensor<2x1xi8>} : () -> ()

// -----

// expected-error@+1 {{elements hex data size is invalid}}
"my.a"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----

// expected-error@+1 {{expected string containing hex digits}}
"my.a"() {a = dense<"0x01GG"> : tensor<2xi8>} : () -> ()

// -----

// expected-error@+1 {{elements literal type must have static shape}}
"my.a"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----

// expected-error@+1 {{the number of elements does not fit in 64 bits}}
"my.a"() {a = dense<1> : tensor<4294967296x4294967296xi8>} : () -> ()

// -----

// expected-error@+1 {{unknown escape in string literal}}
"my.a"() {a = "\q"} : () -> ()

// -----

// expected-error@+1 {{undefined symbol alias id 'absent'}}
"my.a"() {a = #absent} : () -> ()

// -----

// expected-error@+1 {{operation location alias was never defined}}
"my.a"() : () -> () loc(#absent)

// -----

// expected-error@+1 {{unexpected character U+00A0 (a non-breaking space)}}
"my.a"() : () -> ()

// -----

// expected-error@+1 {{non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {w: "0x0300000001"}} #-}

// -----

// expected-error@+1 {{no signed representation}}
"my.a"() {a = -2.0 : f8E8M0FNU} : () -> ()

// -----

// expected-error@+1 {{sparse index #1 is not contained}}
"my.a"() {a = sparse<[[0, 1], [2, 0]], 5> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error@+1 {{unexpected character in layout}}
module attributes {my.set = affine_set<(d0) : (d0 - 1 2 >= 0)>} {}
