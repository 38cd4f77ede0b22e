// Before LLVM 23, `mxint8` data can only be strings.
// RUN: tosa-opt %s --emit-for=llvm22 --emit-bytecode | tosa-opt | FileCheck %s

// CHECK: dense<["0x05", "0x7F"]> : tensor<2x!tosa.mxint8>
// CHECK: sparse<1, "0x05"> : tensor<2x!tosa.mxint8>
// CHECK: sparse<> : tensor<2x!tosa.mxint8>
func.func @f() {
  %0 = "tosa.const"() <{values = dense<["0x05", "0x7F"]> : tensor<2x!tosa.mxint8>}> : () -> tensor<2x!tosa.mxint8>
  %1 = "tosa.const"() <{values = sparse<[1], ["0x05"]> : tensor<2x!tosa.mxint8>}> : () -> tensor<2x!tosa.mxint8>
  %2 = "tosa.const"() <{values = sparse<> : tensor<2x!tosa.mxint8>}> : () -> tensor<2x!tosa.mxint8>
  return
}
