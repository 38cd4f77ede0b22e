// Text that states no version is written as 1.0 if it fits.
// RUN: tosa-opt %s -O --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=OLD
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=NEW

// A file keeps its version, and a target overrides it.
// RUN: tosa-opt %s -o %t.tosa
// RUN: tosa-opt %t.tosa -O --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=NEW
// RUN: tosa-opt %t.tosa -O --tosa-attach-target --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=OLD
// RUN: tosa-opt %s -O --tosa-attach-target=specification_version=1.1.draft --emit-flatbuffer | tosa-opt | FileCheck %s --check-prefix=NEW

// OLD: tosa.fbs_version = "1.0.0"
// NEW: tosa.fbs_version = "1.1.0d"
func.func @main(%x: tensor<2xi1>) {
  // TOSA 1.0 has this op, but not for these types.
  %unused = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
  return
}
