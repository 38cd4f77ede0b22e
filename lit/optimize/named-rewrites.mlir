// RUN: tosa-opt %s --canonicalize --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s --check-prefix=COUNTS
// COUNTS-DAG: 1 add-zero
// COUNTS-DAG: 2 clamp-of-clamp

// RUN: tosa-opt %s --canonicalize=disable-patterns=clamp-of-clamp | FileCheck %s --check-prefix=CLAMPS
// RUN: tosa-opt %s --canonicalize=disable-patterns=ClampClampOptimization,OfAnotherDialect | FileCheck %s --check-prefix=CLAMPS
// RUN: tosa-opt %s --canonicalize=enable-patterns=slice-of-pad | FileCheck %s --check-prefix=CLAMPS
// RUN: tosa-opt %s --optimize=disable=clamp-of-clamp,limit-of-limit | FileCheck %s --check-prefix=CLAMPS
// CLAMPS-NOT: tosa.add
// CLAMPS-COUNT-3: tosa.clamp

// RUN: tosa-opt %s --canonicalize=disable-patterns=add-zero | FileCheck %s --check-prefix=ADD
// RUN: tosa-opt %s --simplify=disable=add-zero | FileCheck %s --check-prefix=ADD
// ADD: tosa.add
// ADD-NEXT: tosa.clamp
// ADD-NEXT: return

// RUN: tosa-opt %s --optimize=disable=simplify,merge-affine --dump-pass-pipeline -o /dev/null 2>&1 | FileCheck %s --check-prefix=PIPELINE
// PIPELINE-NOT: canonicalize
// PIPELINE: fold-affine{disable-patterns={merge-affine}}

// RUN: tosa-opt %s -O --rewrite-limit=2 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: :8: {{.*}}the last rewrite within the limit is 'clamp-of-clamp'
// LIMIT: func.func
// LIMIT-NEXT: tosa.clamp
// LIMIT-NEXT: tosa.clamp
// LIMIT-NEXT: return

// RUN: not tosa-opt %s --canonicalize=disable-patterns=add-nought 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not tosa-opt %s --optimize=disable=add-nought 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: 'add-nought'

func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.add %x, %zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.clamp %1 {min_val = 1.0 : f32, max_val = 7.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %3 = tosa.clamp %2 {min_val = 2.0 : f32, max_val = 8.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}
