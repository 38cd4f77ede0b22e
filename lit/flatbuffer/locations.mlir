// An op's location becomes text, which further round trips keep as it is.
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt --emit-flatbuffer | tosa-opt --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// An error in a valid file names the op and its location, and shows the op.
// RUN: tosa-opt %s -o %t.tosa
// RUN: not tosa-opt %t.tosa --tosa-validate 2>&1 | FileCheck %s --check-prefix=ERROR

func.func @main(%x: tensor<2xi8>) -> tensor<2xi8> {
  // CHECK: tosa.bitwise_not {{.*}} loc("loc(\22{{.*}}locations.mlir\22:10:8)"("main"("<stdin>":0:0)))
  %0 = tosa.bitwise_not %x : (tensor<2xi8>) -> tensor<2xi8>
  // CHECK: tosa.abs {{.*}} loc("loc(\22dense/Abs\22)"("main"("<stdin>":0:0)))
  // ERROR: .tosa: {{.*}}dense/Abs{{.*}}: error: 'tosa.abs' op illegal
  // ERROR: %1 = "tosa.abs"(%0) : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.abs %0 : (tensor<2xi8>) -> tensor<2xi8> loc("dense/Abs")
  return %1 : tensor<2xi8>
}
