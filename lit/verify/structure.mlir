// Dominance, isolation, terminators, successors, symbols and calls.
// RUN: tosa-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @use_before_definition() {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "my.use"(%0) : (i8) -> ()
  // expected-note@+1 {{operand defined here (op in the same block)}}
  %0 = "my.value"() : () -> i8
  return
}

// -----

func.func @own_result_in_region(%c: tensor<i1>) {
  // expected-note@+1 {{operand defined here (op in a parent region)}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<i1> {
    tosa.yield %c : tensor<i1>
  } else {
    // expected-error@+1 {{operand #0 does not dominate this use}}
    tosa.yield %0 : tensor<i1>
  }
  return
}

// -----

func.func @defined_on_one_path() {
  "my.branch"()[^left, ^right] : () -> ()
^left:
  // expected-note@+1 {{operand defined here (op in the same region)}}
  %0 = "my.value"() : () -> i8
  "my.jump"()[^join] : () -> ()
^right:
  "my.jump"()[^join] : () -> ()
^join:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "my.use"(%0) : (i8) -> ()
  return
}

// -----

// expected-note@+1 {{operand defined as a block argument (block #2 in the same region)}}
func.func @loop_with_two_entries() {
  "my.branch"()[^first, ^second] : () -> ()
^first:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "my.jump"(%x)[^second] : (i8) -> ()
^second(%x: i8):
  "my.jump"()[^first] : () -> ()
}

// -----

// All of these are in reach.
"my.use"(%late) : (i8) -> ()
%late = "my.value"() : () -> i8
func.func @dominated_out_of_textual_order() {
  "my.jump"()[^header] : () -> ()
^body:
  "my.graph"() ({
    "my.use"(%0, %1) : (i8, i8) -> ()
    %1 = "my.value"() : () -> i8
  }) : () -> ()
  "my.jump"()[^header] : () -> ()
^unreachable:
  "my.use"(%2) : (i8) -> ()
  %2 = "my.value"() : () -> i8
  return
^header:
  %0 = "my.value"() : () -> i8
  "my.branch"()[^body, ^exit] : () -> ()
^exit:
  return
}

// -----

%outer = "my.value"() : () -> i8
// expected-note@+1 {{required by region isolation constraints}}
"func.func"() <{function_type = () -> i8, sym_name = "captures"}> ({
  // expected-error@+1 {{'func.return' op using value defined outside the region}}
  "func.return"(%outer) : (i8) -> ()
}) : () -> ()

// -----

func.func @no_terminator(%a: tensor<2xf32>) {
  // expected-error@+1 {{block with no terminator}}
  %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<2xf32>
}

// -----

// expected-error@+1 {{empty block: expect at least a terminator}}
func.func @empty_block(%a: i8) {
}

// -----

func.func @early_terminator() {
  // expected-error@+1 {{'func.return' op must be the last operation in the parent block}}
  return
  "my.end"() : () -> ()
}

// -----

func.func @early_jump() {
  // expected-error@+1 {{operation with block successors must terminate its parent block}}
  "my.jump"()[^next] : () -> ()
  return
^next:
  return
}

// -----

// expected-error@+1 {{entry block of region may not have predecessors}}
"my.region"() ({
^entry:
  "my.jump"()[^entry] : () -> ()
}) : () -> ()

// -----

func.func @wrong_result(%a: i8) -> i16 {
  // expected-error@+1 {{type of return operand 0 ('i8') doesn't match function result type ('i16') in function @wrong_result}}
  return %a : i8
}

// The next function is verified all the same.
func.func @missing_result() -> i16 {
  // expected-error@+1 {{has 0 operands, but enclosing function (@missing_result) returns 1}}
  return
}

// -----

// expected-error@+1 {{type of entry block argument #0('i16') must match the type of the corresponding argument in function signature('i8')}}
"func.func"() <{function_type = (i8) -> (), sym_name = "f"}> ({
^entry(%a: i16):
  "func.return"() : () -> ()
}) : () -> ()

// expected-error@+1 {{arguments may only have dialect attributes}}
func.func private @bare_attribute(i8 {name = "x"})

// expected-error@+1 {{symbol declaration cannot have public visibility}}
func.func @public_declaration()

// expected-error@+1 {{can only contain attributes with dialect-prefixed names, found: 'version'}}
module attributes {version = 2} {
}

// -----

// expected-note@+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error@+1 {{redefinition of symbol named 'twice'}}
tosa.variable @twice : tensor<f32>

// -----

func.func private @outside()
module {
  func.func @caller() {
    // expected-error@+1 {{'outside' does not reference a valid function}}
    call @outside() : () -> ()
    return
  }
}

// -----

func.func private @callee(tensor<?xf32>)
func.func @caller(%a: tensor<2xf32>) {
  // expected-error@+1 {{operand type mismatch: expected operand type 'tensor<?xf32>', but provided 'tensor<2xf32>' for operand number 0}}
  call @callee(%a) : (tensor<2xf32>) -> ()
  return
}

// -----

func.func private @callee() -> (i8, i16)
func.func @caller() {
  // expected-error@+3 {{result type mismatch at index 1}}
  // expected-note@+2 {{op result types: 'i8', 'i8'}}
  // expected-note@+1 {{callee result types: 'i8', 'i16'}}
  %0:2 = call @callee() : () -> (i8, i8)
  return
}

// -----

func.func private @callee() -> i8
func.func @caller() {
  // expected-error@+1 {{incorrect number of results for callee}}
  call @callee() : () -> ()
  return
}

// -----

func.func @undeclared() {
  // expected-error@+1 {{'count' has not been declared by 'tosa.variable'}}
  %0 = tosa.variable_read @count : tensor<i32>
  return
}

// -----

tosa.variable @rows : tensor<?x3xf32>
func.func @wrong_shape(%a: tensor<3x2xf32>) {
  // expected-error@+1 {{require same shapes for 'input1' ('tensor<3x2xf32>') and the input tensor ('tensor<?x3xf32>')}}
  tosa.variable_write @rows, %a : tensor<3x2xf32>
  return
}

// -----

func.func @branch_result(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error@+1 {{require same element type for 'else_graph' results ('i1') and 'output_list' ('f32')}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}

func.func @branch_condition(%c: tensor<3xi1>) {
  // expected-error@+1 {{'condition' must be a size 1 tensor, got 'tensor<3xi1>'}}
  %0 = tosa.cond_if %c : tensor<3xi1> -> tensor<3xi1> {
    tosa.yield %c : tensor<3xi1>
  } else {
    tosa.yield %c : tensor<3xi1>
  }
  return
}

func.func @branch_terminator(%c: tensor<i1>) {
  // expected-error@+2 {{expects regions to end with 'tosa.yield', found 'my.end'}}
  // expected-note@+1 {{the absence of terminator implies 'tosa.yield'}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<i1> {
    tosa.yield %c : tensor<i1>
  } else {
    "my.end"() : () -> ()
  }
  return
}

func.func @loop_arguments(%c: tensor<i1>) {
  // expected-error@+1 {{require same number of values in 'body_graph' arguments (0) and 'input_list' (1)}}
  %0 = tosa.while_loop (%x = %c) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %x : tensor<i1>
  } do {
    tosa.yield %c : tensor<i1>
  }
  return
}

func.func @loop_condition(%n: tensor<i32>) {
  // expected-error@+1 {{'cond_graph' result must be a boolean tensor, got 'tensor<i32>'}}
  %0 = tosa.while_loop (%x = %n) : (tensor<i32>) -> tensor<i32> {
    tosa.yield %x : tensor<i32>
  } do {
  ^bb0(%x: tensor<i32>):
    tosa.yield %x : tensor<i32>
  }
  return
}

// -----

// expected-error @+1 {{requires 'type' to be a tensor's element type}}
"tosa.variable"() <{sym_name = "nested", var_shape = dense<2> : tensor<1xindex>, type = tensor<2xi32>}> : () -> ()

// -----

// expected-error @+1 {{requires 'type' to be a tensor's element type}}
tosa.variable @buffers : memref<2xmemref<2xi32>>
