//! `-O` stores a table once that is both an embedding and, transposed, the last layer.

use crate::support::{succeeded, tosa_opt};

const ROWS: usize = 64;
const COLUMNS: usize = 24;

fn hex(indices: impl Iterator<Item = usize>) -> String {
    let bytes = indices.flat_map(|index| ((index * 37 % 101) as f32 / 64.0).to_le_bytes());
    bytes.map(|byte| format!("{byte:02X}")).collect()
}

/// The hex digits of the table's transpose, whose last element is that at `last` of the table.
fn transposed(last: usize) -> String {
    let indices = (0..ROWS * COLUMNS - 1).map(|at| at % ROWS * COLUMNS + at / ROWS);
    hex(indices.chain([last]))
}

/// A model in which the op `head` gives the second factor of the last layer.
fn optimized(head: &str) -> String {
    let table = hex(0..ROWS * COLUMNS);
    let model = format!(
        r#"!table = tensor<1x{ROWS}x{COLUMNS}xf32>
        !head = tensor<1x{COLUMNS}x{ROWS}xf32>
        !tokens = tensor<1x3x{COLUMNS}xf32>
        func.func @main(%ids: tensor<1x3xi32>) -> tensor<1x3x{ROWS}xf32> {{
          %zero = "tosa.const"() <{{values = dense<0.0> : tensor<1xf32>}}> : () -> tensor<1xf32>
          %table = "tosa.const"() <{{values = dense_resource<table> : !table}}> : () -> !table
          %head = {head}
          %0 = tosa.gather %table, %ids : (!table, tensor<1x3xi32>) -> !tokens
          %1 = tosa.matmul %0, %head, %zero, %zero
              : (!tokens, !head, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x{ROWS}xf32>
          return %1 : tensor<1x3x{ROWS}xf32>
        }}
        {{-# dialect_resources: {{ builtin: {{ table: "0x04000000{table}" }} }} #-}}"#
    );
    let output = succeeded(tosa_opt(&["-O", "--check-values", "--tosa-validate"], model));
    assert_eq!(succeeded(tosa_opt(&["-O"], &output)), output);
    output
}

fn stored(digits: &str) -> String {
    format!(r#""tosa.const"() <{{values = dense<"0x{digits}"> : !head}}> : () -> !head"#)
}

#[test]
fn a_stored_or_computed_transpose_goes() {
    let computed = "tosa.transpose %table {perms = array<i32: 0, 2, 1>} : (!table) -> !head";
    for head in [&stored(&transposed(ROWS * COLUMNS - 1)), computed] {
        let output = optimized(head);
        assert!(output.contains("tosa.conv2d") && !output.contains("tosa.transpose"), "{output}");
        assert_eq!(output.matches("\"0x").count(), 1, "{output}");
    }
}

#[test]
fn weights_that_differ_in_one_element_stay() {
    assert!(optimized(&stored(&transposed(0))).contains("tosa.matmul"));
}
