// The README's first example, whose file is what its source gives.
// RUN: tosa-opt %examples/segmenter-int8.mlir --emit-flatbuffer | tosa-opt -o %t.expected
// RUN: tosa-opt %examples/segmenter-int8.tosa | diff - %t.expected
// RUN: tosa-opt -O --check-values %examples/segmenter-int8.tosa -o %t.tosa
// RUN: tosa-opt %t.tosa --tosa-validate=strict-op-spec-alignment | FileCheck %s

// CHECK: tosa.fbs_version = "1.0.0"
// CHECK: tosa.tensor_name = "image"
// CHECK-SAME: tosa.tensor_name = "classes"
// CHECK: tosa.conv2d
// CHECK-NOT: tosa.transpose
// CHECK: tosa.conv2d
// CHECK-NOT: tosa.transpose
// CHECK: tosa.conv2d
