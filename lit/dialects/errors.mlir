// RUN: tosa-opt %s --split-input-file --verify-diagnostics

func.func @f(%f: f32) {
  // expected-error@+1 {{operand #0 must be signless-non-zero-bitwidth-integer-like}}
  %0 = arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error@+1 {{for arith.fastmath, got: nan}}
  %0 = arith.addf %f, %f fastmath<nan> : f32
  return
}

// -----

func.func @f(%i: i8) {
  // expected-error@+1 {{for arith.cmpi, got: olt}}
  %0 = arith.cmpi olt, %i, %i : i8
  return
}

// -----

func.func @f(%i: i8) {
  // expected-error@+1 {{operand type 'i8' and result type 'i16' are cast incompatible}}
  %0 = arith.trunci %i : i8 to i16
  return
}

// -----

func.func @f(%c: tensor<2xi1>, %t: tensor<4xf32>) {
  // expected-error@+1 {{condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %t, %t : tensor<2xi1>, tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %n: vector<4xi8>) {
  // expected-error@+1 {{must have the same shape and base type}}
  %0 = math.fpowi %t, %n : tensor<4xf32>, vector<4xi8>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{quantized dimension size does not match number of scales}}
  %0 = quant.qcast %t : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:0, {1.0, 2.0}>>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{does not match inferred shape 'tensor<8xf32>'}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error@+1 {{operand types match result element type}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %f: f32) {
  // expected-error@+1 {{does not match the inferred type 'tensor<5xf32>'}}
  %0 = tensor.pad %t low[1] high[0] { ^bb0(%i: index): tensor.yield %f : f32 } : tensor<4xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error@+1 {{must have one body argument per input dimension}}
  %0 = tensor.generate { tensor.yield %f : f32 } : tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: tensor<1x1xi32>) {
  // expected-error@+1 {{gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %t[%i] gather_dims([1]) : (tensor<4xf32>, tensor<1x1xi32>) -> tensor<1xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{expected InParallelOpInterface parent}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%m: tensor<4x4xf32>, %n: tensor<3x4xf32>) {
  // expected-error@+1 {{operand #1 has shape's dimension #0 to be 4, but found 3}}
  %0 = linalg.matmul ins(%m, %n : tensor<4x4xf32>, tensor<3x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{to be greater than or equal to 5, but found 4}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) { ^bb0(%a: f32, %b: f32): linalg.yield %a : f32 } -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{expected dim (1) to be lower than the number of loops (1)}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%t : tensor<4xf32>) { ^bb0(%a: f32): %j = linalg.index 1 : index linalg.yield %a : f32 } -> tensor<4xf32>
  return
}

// -----

func.func @f(%m: tensor<4x4xf32>) {
  // expected-error@+1 {{permutation is not valid}}
  %0 = linalg.transpose ins(%m : tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{custom op 'linalg.add' expects 3 operands, but has 2}}
  %0 = linalg.add ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%u: tensor<4xui8>) {
  // expected-error@+1 {{'arith.addi' op operand #0 must be signless}}
  %0 = linalg.add ins(%u, %u : tensor<4xui8>, tensor<4xui8>) outs(%u : tensor<4xui8>) -> tensor<4xui8>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}
