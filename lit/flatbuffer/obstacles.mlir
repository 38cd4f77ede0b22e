// Nothing is narrowed or dropped in silence.
// RUN: tosa-opt %s --emit-flatbuffer --split-input-file --verify-diagnostics -o %t

// expected-error @below {{the size 2147483648 does not fit in 32 bits}}
func.func @size(%x: tensor<2147483648xi8>) { return }

// -----

func.func @stride(%x: tensor<1x1x1x1xi8>) {
  // expected-error @below {{stride 4294967297 does not fit in 32 bits}}
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 4294967297, 1>} : (tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8>
  return
}

// -----

// expected-error @below {{the format has no type i7}}
func.func @width(%x: tensor<i7>) { return }

// -----

// expected-error @below {{f32 is not a tensor}}
func.func @scalar(%x: f32) { return }

// -----

func.func @unsigned(%x: tensor<2x!quant.uniform<u8:f32, 0.5>>) -> tensor<2x!quant.uniform<u8:f32, 0.5>> {
  // expected-error @below {{failed to legalize operation 'tosa.clamp'}}
  %0 = tosa.clamp %x {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<2x!quant.uniform<u8:f32, 0.5>>) -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<u8:f32, 0.5>>
}

// -----

func.func @elided() {
  // expected-error @below {{its resource has no data}}
  %0 = "tosa.const"() <{values = dense_resource<__elided__> : tensor<9xf32>}> : () -> tensor<9xf32>
  return
}

// -----

func.func @splat() {
  // expected-error @below {{splats would take over 16 GiB}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<2000000000x2000000000xi64>}> : () -> tensor<2000000000x2000000000xi64>
  return
}

// -----

// expected-error @below {{its data is not a constant of type tensor<2xi32>}}
"tosa.variable"() <{sym_name = "v", type = i32, var_shape = dense<2> : tensor<1xindex>, initial_value = dense<1.0> : tensor<2xf32>}> : () -> ()
func.func @initial_value() { return }

// -----

// expected-error @below {{the file holds just one function}}
func.func @other() { return }
// expected-note @below {{this is the function to be written}}
func.func @main() { return }

// -----

// expected-error @below {{it has no public function}}
module {}

// -----

func.func @recursive() {
  // expected-error @below {{the call cannot be inlined}}
  call @recursive() : () -> ()
  return
}

// -----

// expected-error @below {{its tosa.fbs_version is "0.80.0", not 1.0 or 1.1}}
module attributes {tosa.fbs_version = "0.80.0"} {
  func.func @main() { return }
}

// -----

func.func @impossible_size(%x: tensor<4xf32>) {
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %rest = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{start + size must be less than or equal to input dimension size}}
  %0 = tosa.slice %x, %start, %rest : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<9xf32>
  return
}
