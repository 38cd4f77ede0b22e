// RUN: tosa-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// Maps that simplify to the same one share an alias.
// CHECK: #map = affine_map<(d0, d1) -> (d0 + d1, d0 * 6 - 1)>
// CHECK-NEXT: #map1 = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0, d0 * 2 + s0 floordiv 4, 0)>
// CHECK-NEXT: #map2 = affine_map<(d0, d1) -> (-(d0 + d1), d0 - d1 * 3, (d0 ceildiv 2) * 5, -4)>
// CHECK-NEXT: module attributes {x.a = #map, x.b = #map, x.c = #map1, x.d = #map2}
module attributes {
  x.a = affine_map<(i, j) -> (j + i, 2 * i * 3 - 1)>,
  x.b = affine_map<(i0, i1) -> (i0 + 0 + i1 * 1, i0 * 2 + i0 * 4 + 2 - 3)>,
  x.c = affine_map<(i)[n] -> (i - i floordiv 4 * 4, i - (i floordiv n) * n, (8 * i + n) floordiv 4, (i * 6) mod 3)>,
  x.d = affine_map<(i, j) -> (-(i + j), i + j * -3, i ceildiv 2 * 5, -7 floordiv 2)>
} {}

// -----

// The least number is printed as it can be read.
// CHECK: (d0 + (-9223372036854775807 - 1), d0 + d1 * (-9223372036854775807 - 1), (-9223372036854775807 - 1), d0 - 9223372036854775807)
module attributes {
  x.a = affine_map<(i, j) -> (i - 2 * 4611686018427387904, i + j * (-9223372036854775807 - 1), -2 * 4611686018427387904, i - 9223372036854775807)>
} {}

// -----

// expected-error@+1 {{at least one of the multiply operands has to be either a constant or symbolic}}
#square = affine_map<(i) -> (i * i)>

// -----

// expected-error@+1 {{use of undeclared identifier}}
#unknown = affine_map<(i) -> (j)>

// -----

// expected-error@+1 {{redefinition of identifier 'i'}}
#twice = affine_map<(i)[i] -> (i)>
