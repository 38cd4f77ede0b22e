// Inputs and outputs keep their names, through any number of round trips.
// RUN: tosa-opt %s --emit-flatbuffer | tosa-opt --emit-flatbuffer | tosa-opt | FileCheck %s

// An argument's own attribute comes before the function's list. A name that is taken gets a suffix.
// CHECK: func.func @main(
// CHECK-SAME: %arg0: tensor<f32> {tosa.tensor_name = "own"}
// CHECK-SAME: %arg1: tensor<f32> {tosa.tensor_name = "identified"}
// CHECK-SAME: %arg2: tensor<f32> {tosa.tensor_name = "layer_0"}
// CHECK-SAME: %arg3: tensor<f32> {tosa.tensor_name = "TosaInput_3"}
// CHECK-SAME: -> (tensor<f32> {tosa.tensor_name = "sum:0"},
// CHECK-SAME: tensor<f32> {tosa.tensor_name = "again"},
// CHECK-SAME: tensor<f32> {tosa.tensor_name = "own"},
// CHECK-SAME: tensor<f32> {tosa.tensor_name = "own_3"})
// CHECK-NEXT: %0 = tosa.abs %arg2
// CHECK-NEXT: %1 = tosa.add %0, %arg1
// CHECK-NEXT: %2 = tosa.identity %1
// CHECK-NEXT: %3 = tosa.identity %arg3
// CHECK-NEXT: return %1, %2, %arg0, %3
func.func @serve(%a: tensor<f32> {tosa.tensor_name = "own", ml_program.identifier = "unused"},
                 %b: tensor<f32> {ml_program.identifier = "identified"}, %c: tensor<f32>, %d: tensor<f32>)
    -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
    attributes {tf.entry_function = {inputs = "a,b,layer_0,", outputs = "sum:0,again,own,own"}} {
  %0 = tosa.abs %c : (tensor<f32>) -> tensor<f32>
  %1 = tosa.add %0, %b : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %1, %1, %a, %d : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}
