//! `-O` stores and folds weights once, however many ops, blocks or functions read them.

use crate::support::{succeeded, tosa_opt};

/// The weights are a matrix of this many rows and columns.
const SIDE: usize = 96;

#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Inline,
    Resource,
}
use Spelling::*;

fn hex() -> String {
    let number = |index: usize| ((index * 37 % 1009) as f32 / 32768.0).to_bits().swap_bytes();
    (0..SIDE * SIDE).map(|index| format!("{:08X}", number(index))).collect()
}

fn weights(name: &str, spelling: Spelling) -> String {
    let data = match spelling {
        Inline => format!("dense<\"0x{}\">", hex()),
        Resource => "dense_resource<w>".to_owned(),
    };
    format!("{name} = \"tosa.const\"() <{{values = {data} : !w}}> : () -> !w\n")
}

/// Multiplies `input` by the transposed weights `w`, which gives `output`.
fn linear(output: &str, input: &str, w: &str) -> String {
    format!(
        "{output}.t = tosa.transpose {w} {{perms = array<i32: 0, 2, 1>}} : (!w) -> !w
         {output}.z = \"tosa.const\"() <{{values = dense<0.0> : !z}}> : () -> !z
         {output} = tosa.matmul {input}, {output}.t, {output}.z, {output}.z : (!x, !w, !z, !z) -> !x\n"
    )
}

/// Multiplies `input` by `factor`, which gives `output`.
fn scaled(output: &str, input: &str, factor: usize) -> String {
    format!(
        "{output}.f = \"tosa.const\"() <{{values = dense<{factor}.5> : !f}}> : () -> !f
         {output}.s = \"tosa.const\"() <{{values = dense<0> : !s}}> : () -> !s
         {output} = tosa.mul {input}, {output}.f, {output}.s : (!x, !f, !s) -> !x\n"
    )
}

/// A function of `count` steps, of which each gets the names of its output and its input.
fn function(name: &str, count: usize, step: impl Fn(usize, &str, &str) -> String) -> String {
    let step = |index: usize| step(index, &format!("%x{}", index + 1), &format!("%x{index}"));
    let steps: String = (0..count).map(step).collect();
    format!("func.func {name}(%x0: !x) -> !x {{\n{steps} return %x{count} : !x\n}}\n")
}

fn layer(name: &str, spelling: Spelling) -> String {
    function(name, 1, |_, y, x| weights("%w", spelling) + &linear(y, x, "%w"))
}

fn call(_: usize, output: &str, input: &str) -> String {
    format!("{output} = func.call @layer({input}) : (!x) -> !x\n")
}

/// The output of `-O`, which must compute the same, and be left alone by a second `-O`.
#[track_caller]
fn optimized(functions: &str, flags: &[&str]) -> String {
    let input = format!(
        "!x = tensor<1x1x{SIDE}xf32>\n!w = tensor<1x{SIDE}x{SIDE}xf32>\n!z = tensor<1xf32>
         !f = tensor<1x1x1xf32>\n!s = tensor<1xi8>
         {functions}
         {{-# dialect_resources: {{builtin: {{w: \"0x04000000{}\"}}}} #-}}",
        hex()
    );
    let output = succeeded(tosa_opt(&[&["-O", "--check-values=1"], flags].concat(), input));
    assert!(output == succeeded(tosa_opt(&[&["-O"], flags].concat(), &output)));
    let data: usize = output.split('"').filter(|text| text.starts_with("0x")).map(str::len).sum();
    assert!(data <= hex().len() * 9 / 8, "{data} digits of weights");
    output
}

#[test]
fn a_layer_that_is_called_many_times_is_folded_once() {
    for spelling in [Inline, Resource] {
        let input = layer("private @layer", spelling) + &function("@main", 20, call);
        let output = optimized(&input, &[]);
        assert!(!output.contains("call") && !output.contains("transpose"));
    }
}

#[test]
fn a_scale_goes_into_the_weights_of_a_layer_before_it_is_inlined() {
    let step = |_, y: &str, x: &str| {
        weights("%w", Resource) + &linear("%y", x, "%w") + &scaled(y, "%y", 1)
    };
    let input = function("private @layer", 1, step) + &function("@main", 5, call);
    assert!(!optimized(&input, &["--fast-math"]).contains("tosa.mul"));
}

#[test]
fn steps_that_name_the_same_weights_share_one_fold() {
    for spelling in [Inline, Resource] {
        let step = |index, y: &str, x: &str| {
            weights(&format!("%w{index}"), spelling) + &linear(y, x, &format!("%w{index}"))
        };
        assert!(!optimized(&function("@main", 10, step), &[]).contains("transpose"));
    }
}

#[test]
fn functions_that_name_one_resource_share_one_fold() {
    let input: String = (0..4).map(|index| layer(&format!("@f{index}"), Resource)).collect();
    assert!(!optimized(&input, &[]).contains("transpose"));
}

#[test]
fn entry_points_keep_calling_a_layer_with_inline_weights() {
    let entries: String = (0..4).map(|index| function(&format!("@f{index}"), 2, call)).collect();
    for name in ["private @layer", "@layer"] {
        let calls = |spelling| optimized(&(layer(name, spelling) + &entries), &[]).contains("call");
        assert!(calls(Inline) && !calls(Resource));
    }
}

#[test]
fn different_scales_do_not_each_get_a_copy() {
    let step = |index, y: &str, x: &str| {
        let (w, product) = (format!("%w{index}"), format!("%p{index}"));
        weights(&w, Resource) + &linear(&product, x, &w) + &scaled(y, &product, index)
    };
    optimized(&function("@main", 6, step), &["--fast-math"]);
}

#[test]
fn tied_weights_are_not_stored_in_both_layouts() {
    for spelling in [Inline, Resource] {
        let step = |_, y: &str, x: &str| {
            weights("%w", spelling)
                + &linear("%h", x, "%w")
                + &format!("{y} = tosa.matmul %h, %w, %h.z, %h.z : (!x, !w, !z, !z) -> !x\n")
        };
        assert!(optimized(&function("@main", 1, step), &[]).contains("tosa.conv2d"));
    }
}

#[test]
fn slices_that_together_replace_the_weights_all_fold() {
    let step = |index, y: &str, x: &str| {
        let shape = |name, entries: [usize; 3]| {
            format!(
                "{y}.{name} = tosa.const_shape {{values = dense<{entries:?}> : tensor<3xindex>}} \
                 : () -> !tosa.shape<3>\n"
            )
        };
        weights(&format!("{y}.w"), Resource)
            + &shape("start", [0, index, 0])
            + &shape("size", [1, 1, SIDE])
            + &format!(
                "{y}.row = tosa.slice {y}.w, {y}.start, {y}.size : (!w, !tosa.shape<3>, !tosa.shape<3>) -> !x
                 {y} = tosa.add {x}, {y}.row : (!x, !x) -> !x\n"
            )
    };
    assert!(!optimized(&function("@main", SIDE, step), &[]).contains("slice"));
}
