//! The commands of `docs/deploying.md`, and models that are cut in two.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use tosa_opt::kernels::{ElementType, Tensor};
use tosa_opt::numpy::Array;

use crate::support::{PROGRAM, in_repository, succeeded};

/// A convolution and a swish, as the TFLite converter writes them.
fn export() -> String {
    let weights: String =
        (0..8 * 3 * 3 * 3).map(|index| format!("{:02X}", index * 37 % 256)).collect();
    let sigmoid: String =
        (0..256).map(|index| format!("{:02X}", (index / 2 + 128) % 256)).collect();
    let constant = |name: &str, data: &str, ty: &str| {
        format!("%{name} = \"tosa.const\"() <{{values = dense<{data}> : {ty}}}> : () -> {ty}\n")
    };
    let rescale = |to: &str, from: &str, shift: u8, [input, output]: [u8; 2], layer: &str| {
        let zero =
            |width| if width == 8 { "%zero, ".to_owned() } else { "%wide_zero, ".to_owned() };
        constant(&format!("{to}.shift"), &shift.to_string(), "!s8")
            + &format!(
                "%{to} = tosa.rescale %{from}, %half, %{to}.shift, {} {{input_unsigned = false, \
                 output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true}} \
                 : (!t{input}, !s32, !s8, !s{input}, !s{output}) -> !t{output} loc(\"{layer}\")\n",
                (zero(input) + &zero(output)).trim_end_matches(", ")
            )
    };
    [
        "!s8 = tensor<1xi8>\n!s32 = tensor<1xi32>\n!t8 = tensor<?x32x32x8xi8>\n!t32 = tensor<?x32x32x8xi32>
         func.func @main(%x: tensor<?x32x32x3xi8>) -> !t8 {\n",
        &constant("weights", &format!("\"0x{weights}\""), "tensor<8x3x3x3xi8>"),
        &constant("sigmoid", &format!("\"0x{sigmoid}\""), "tensor<256xi8>"),
        &constant("bias", "[1, 2, 3, 4, 5, 6, 7, 8]", "tensor<8xi32>"),
        &constant("zero", "0", "!s8"),
        &constant("wide_zero", "0", "!s32"),
        &constant("half", "1073741824", "!s32"),
        "%conv = tosa.conv2d %x, %weights, %bias, %zero, %zero {acc_type = i32, dilation = array<i64: 1, 1>, \
         pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<?x32x32x3xi8>, \
         tensor<8x3x3x3xi8>, tensor<8xi32>, !s8, !s8) -> !t32 loc(\"stem/relu;stem/conv\")\n",
        &rescale("stem", "conv", 39, [32, 8], "stem/relu;stem/conv"),
        "%gate = tosa.table %stem, %sigmoid : (!t8, tensor<256xi8>) -> !t8 loc(\"swish\")\n",
        &rescale("a", "stem", 30, [8, 32], "swish"),
        &rescale("b", "gate", 30, [8, 32], "swish"),
        "%product = tosa.mul %a, %b, %zero : (!t32, !t32, !s8) -> !t32 loc(\"swish\")\n",
        &rescale("y", "product", 37, [32, 8], "swish"),
        "return %y : !t8\n}\n",
    ]
    .concat()
}

/// The output of a `tosa-opt` command line, which must succeed in silence.
#[track_caller]
fn run_in(folder: &Path, line: &str) -> String {
    let arguments = line.split_whitespace().skip(1);
    succeeded(Command::new(PROGRAM).args(arguments).current_dir(folder).output().unwrap())
}

/// A folder with `export.mlir` and `input.npy`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let pixels: Vec<i64> = (0..32 * 32 * 3).map(|index| index * 89 % 251 - 125).collect();
    let input = Tensor::from_integers(ElementType::Signed(8), &[1, 32, 32, 3], &pixels).unwrap();
    std::fs::write(folder.path().join("input.npy"), Array::from_tensor(&input).unwrap().to_npy())
        .unwrap();
    std::fs::write(folder.path().join("export.mlir"), export()).unwrap();
    folder
}

#[test]
fn the_commands_of_the_page_work() {
    let folder = folder();
    let run = |line: &str| run_in(folder.path(), line);
    run("tosa-opt export.mlir -o export.mlirbc");
    let page = std::fs::read_to_string(in_repository("docs/deploying.md")).unwrap();
    let printed: String =
        page.lines().filter(|line| line.starts_with("    tosa-opt ")).map(run).collect();
    assert_eq!(printed.matches("Peak of live activations").count(), 2);
    assert!(printed.contains("stem/relu") && printed.contains(": tensor<1x32x32x8xi8>\n[["));

    let cost = |file: &str| {
        let summary = run(&format!("tosa-opt {file} --print-summary=json"));
        serde_json::from_str::<serde_json::Value>(&summary).unwrap()["total"]["cost"]
            .as_u64()
            .unwrap()
    };
    assert!(cost("fast.tosa") < cost("model.tosa") && cost("head.tosa") < cost("model.tosa"));
}

#[test]
fn the_two_halves_of_a_model_compute_what_it_does() {
    let folder = folder();
    let run = |line: &str| run_in(folder.path(), line);
    run("tosa-opt export.mlir --run --input=input.npy -o whole.npy");
    run("tosa-opt export.mlir --extract=outputs=stem/conv --run --input=input.npy -o middle.npy");
    run("tosa-opt export.mlir --extract=inputs=stem/conv --run --input=middle.npy -o halves.npy");
    let [whole, middle, halves] = ["whole.npy", "middle.npy", "halves.npy"]
        .map(|name| std::fs::read(folder.path().join(name)).unwrap());
    assert!(whole == halves && whole != middle);
}
