// Up to LLVM 21, the target is given to --tosa-validate itself.
// RUN: tosa-opt %s --tosa-validate='profile=pro_fp extension=bf16 level=none strict-op-spec-alignment' | FileCheck %s
// RUN: tosa-opt %s --tosa-validate='profile=mi extension=fft,bf16 level=none strict-op-spec-alignment' | FileCheck %s
// RUN: not tosa-opt %s --tosa-validate='profile=pro_fp extension=none level=none strict-op-spec-alignment' 2>&1 | FileCheck %s --check-prefix=EXTENSION
// RUN: not tosa-opt %s --tosa-validate='profile=pro_int extension=bf16 level=none strict-op-spec-alignment' 2>&1 | FileCheck %s --check-prefix=PROFILE
// RUN: not tosa-opt %s --tosa-attach-target=level=none --tosa-validate=level=8k 2>&1 | FileCheck %s --check-prefix=LEVEL
// RUN: not tosa-opt %s --tosa-validate=extension=bf17 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// CHECK-NOT: target_env
// CHECK: tosa.tanh
// EXTENSION: 'tosa.tanh' op illegal: requires any of [bf16]
// PROFILE: 'tosa.exp' op illegal: requires any of [pro_fp]
// LEVEL: shape dimension cannot be dynamic
// UNKNOWN: unknown TOSA extension 'bf17'
func.func @main(%x: tensor<?xbf16>, %y: tensor<2xf32>) {
  %0 = tosa.tanh %x : (tensor<?xbf16>) -> tensor<?xbf16>
  %1 = tosa.exp %y : (tensor<2xf32>) -> tensor<2xf32>
  return
}
