//! `.tosa` files: properties of generated programs, damage, and the ways to choose the format.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;
use std::fs;

use tempfile::TempDir;
use tosa_dialects::evaluate::to_tensor;
use tosa_dialects::{OPS, OpExt, Trait, func, tosa};
use tosa_gen::{Mode, Program};
use tosa_ir::{OpRef, TypeRef};
use tosa_opt::{Module, Pipeline, Session, Source};

use crate::support::{
    failed, in_repository, model_with_weights, program_count, succeeded, tosa_opt,
};

/// What writing does by itself, and the flags that it names.
const PREPARE: &str = "inline{default-pipeline=}, symbol-dce, tosa-arith-const-to-tosa-const, \
    infer-shapes, tosa-convert-integer-type-to-signless, tosa-isolate-regions";

fn encode(module: &Module, max_flatbuffer_bytes: u64) -> Option<Vec<u8>> {
    let options = tosa_flatbuffer::Options { max_flatbuffer_bytes };
    let (encoded, mut file) = (tosa_flatbuffer::encode(module, &options).ok()?, Vec::new());
    encoded.write(&mut file).unwrap();
    assert_eq!(encoded.size(), file.len() as u64);
    Some(file)
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Module, tosa_opt::Error> {
    Session::default().read(&Source::new("input", bytes.into()))
}

fn stored(ty: TypeRef<'_>) -> String {
    let element = ty.element();
    match element.integer_storage().filter(|_| element.as_quantized().is_some()) {
        Some(integer) => format!("{:?} i{}", ty.shape(), integer.width),
        None => format!("{:?} {element}", ty.shape()),
    }
}

/// All that the ops of a module compute, without what a flatbuffer drops: symbols, quantization, the
/// spelling of constants and of defaults, and copies.
fn listing(module: &Module) -> String {
    let (mut numbers, mut text) = (HashMap::new(), String::new());
    let function = module.root().children().find(|&op| func::is_defined(op)).unwrap();
    for op in function.walk() {
        if op.is(&tosa::IDENTITY) {
            numbers.insert(op.result(0).id(), numbers[&op.operand(0).id()]);
            continue;
        }
        let operands: Vec<usize> = op.operands().map(|value| numbers[&value.id()]).collect();
        write!(text, "\n{} {operands:?} {}", op.name(), properties(op)).unwrap();
        for value in op.results().chain(op.blocks().flat_map(|block| block.arguments())) {
            numbers.insert(value.id(), text.len());
            text += &stored(value.ty());
        }
    }
    text
}

fn properties(op: OpRef<'_>) -> String {
    if let Some(data) = op.constant() {
        return format!("{:?}", to_tensor(data, op.result(0).ty()).unwrap().compacted().bytes());
    }
    let properties =
        op.def().filter(|def| def.has(Trait::Tosa)).map_or(&[][..], |def| def.properties);
    let stated =
        properties.iter().filter_map(|it| op.attr(it.name).filter(|&value| !it.is_default(value)));
    let spell = |value: tosa_ir::AttrRef<'_>| match value.ty().zip(value.as_integer()) {
        // A bound beside an unsigned quantized type loses its sign.
        Some((ty, number)) => format!("{} ", number & ((1 << ty.bit_width().unwrap()) - 1)),
        None => format!("{value} "),
    };
    stated.map(spell).collect()
}

#[test]
fn generated_programs_come_back_as_they_were_written() {
    let (mut session, prepare) = (Session::default(), Pipeline::parse(PREPARE).unwrap());
    let mut written = 0;
    for seed in 0..program_count() {
        let text = Program::generate(seed, Mode::Any).to_string();
        // No pass spells out the sums of these, as writing does, so the ops would differ.
        if text.contains("!quant.uniform<u") {
            continue;
        }
        let mut module = read(text.clone()).unwrap();
        let prepared = session.run(&mut module, &prepare).ok();
        // Every other file is laid out as one of over 2 GB.
        let Some(file) = prepared.and_then(|_| encode(&module, seed % 2 * u64::MAX)) else {
            continue;
        };
        assert_eq!(listing(&read(file).unwrap()), listing(&module), "{text}");
        written += 1;
    }
    assert!(written * 2 > program_count(), "only {written} programs could be written");
}

#[test]
fn a_second_round_trip_changes_no_byte() {
    let mut written = 0;
    for seed in 0..program_count() {
        let text = Program::generate(seed, Mode::Any).to_string();
        let Some(first) = encode(&read(text.clone()).unwrap(), u64::MAX) else { continue };
        let second = encode(&read(first).unwrap(), u64::MAX).unwrap();
        assert!(encode(&read(second.clone()).unwrap(), u64::MAX) == Some(second), "{text}");
        written += 1;
    }
    assert!(written * 3 > program_count(), "only {written} programs could be written");
}

/// `lit/flatbuffer/every-op.mlir` checks the numbers of each op in this file against Arm's.
#[test]
fn the_file_from_arms_writer_has_every_op() {
    let module =
        read(fs::read(in_repository("lit/flatbuffer/Inputs/every-op.tosa")).unwrap()).unwrap();
    let operators = OPS.iter().filter(|def| def.has(Trait::Tosa) && **def != &tosa::APPLY_SCALE);
    let mut missing: BTreeSet<_> = operators.map(|def| def.name).collect();
    module.root().walk().for_each(|op| _ = missing.remove(op.name()));
    assert!(missing.is_empty(), "{missing:?}");
}

/// A small file with regions, a variable and constants, in both layouts.
fn samples() -> [Vec<u8>; 2] {
    let module =
        read(fs::read(in_repository("lit/flatbuffer/control-flow.mlir")).unwrap()).unwrap();
    [u64::MAX, 0].map(|limit| encode(&module, limit).unwrap())
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_with_an_offset() {
    for file in samples() {
        for len in 8..file.len() {
            let message = read(&file[..len]).err().expect("the file is incomplete").to_string();
            let (place, rest) =
                message.split_once(": error: invalid TOSA flatbuffer").expect(&message);
            let offset: usize =
                place.strip_prefix("input: byte ").expect(&message).parse().unwrap();
            assert!(offset <= file.len() && rest.len() < 200, "{message}");
        }
    }
}

#[test]
fn a_damaged_byte_is_refused_briefly_or_leaves_a_valid_module() {
    let mut refused = 0;
    for (file, flipped) in samples().into_iter().zip([0x01, 0x84]) {
        for position in 8..file.len() {
            let mut damaged = file.clone();
            damaged[position] ^= flipped;
            match read(damaged) {
                Ok(module) => _ = read(Session::default().print(&module).unwrap()).unwrap(),
                Err(error) => {
                    assert!(error.to_string().len() < 1500, "{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 1000);
}

#[test]
fn names_and_weights_that_are_used_many_times_are_read_back() {
    let (name, ty) = ("n".repeat(5000), "tensor<4000xi8>");
    let mut text = format!(
        "#data = dense<\"0x{}\"> : {ty}\n#where = loc(\"{name}\")\n\
         func.func @main(%x: {ty} {{tosa.tensor_name = \"{name}\"}}) {{\n",
        "0102".repeat(2000)
    );
    for index in 0..1000 {
        text += &format!(
            "%c{index} = \"tosa.const\"() <{{values = #data}}> : () -> {ty} loc(#where)\n\
             %{index} = tosa.bitwise_or %c{index}, %c{index} : ({ty}, {ty}) -> {ty} loc(#where)\n"
        );
    }
    let shared = read(text.clone() + "return }").unwrap();
    let file = encode(&shared, u64::MAX).unwrap();
    assert!(file.len() < 400_000, "{} bytes", file.len());
    assert_eq!(listing(&read(file).unwrap()).len(), listing(&shared).len());

    text += &format!("%all = tosa.concat {} {{axis = 0 : i32}} : ", ["%x"; 5000].join(", "));
    text += &format!("({}) -> tensor<?xi8> return }}", [ty; 5000].join(", "));
    read(encode(&read(text).unwrap(), u64::MAX).unwrap()).unwrap();
}

#[test]
fn a_vast_location_is_cut_to_its_first_part() {
    let mut text = "#loc0 = loc(\"layer\")\n".to_owned();
    for level in 0..12 {
        text += &format!("#loc{} = loc(callsite(#loc{level} at #loc{level}))\n", level + 1);
    }
    text += "func.func @main(%x: tensor<f32>) {
        %0 = tosa.abs %x : (tensor<f32>) -> tensor<f32> loc(#loc12)
        return }";
    let file = tosa_opt(&["--emit-flatbuffer"], text).stdout;
    assert!(
        succeeded(tosa_opt(&["--mlir-print-debuginfo"], file)).contains(r#""loc(\22layer\22)""#)
    );
}

#[test]
fn large_weights_pass_through_files_and_pipes() {
    let (folder, model) = (TempDir::new().unwrap(), model_with_weights(3, (3 << 20) + 5));
    let path = folder.path().join("model.tosa");
    let path = path.to_str().unwrap();
    succeeded(tosa_opt(&["-o", path], &model));
    let file = fs::read(path).unwrap();
    let again = tosa_opt(&["--emit-flatbuffer"], &file).stdout;
    assert!(again == file);
    let constants = |text: &str| text.lines().filter(|it| it.contains("dense")).collect::<String>();
    assert!(constants(&succeeded(tosa_opt(&[path, "--emit-for=llvm23"], ""))) == constants(&model));
}

#[test]
fn an_obstacle_leaves_the_old_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("model.tosa");
    fs::write(&path, "old").unwrap();
    failed(tosa_opt(
        &["-o", path.to_str().unwrap()],
        "func.func @main(%x: tensor<f64>) { return }",
    ));
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_no_binary_output() {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let mut command = std::process::Command::new(crate::support::PROGRAM);
    command.arg(in_repository("examples/classifier.mlir")).arg("--emit-flatbuffer");
    let message =
        failed(command.stdout(ioctl_tiocgptpeer(&screen, flags).unwrap()).output().unwrap());
    assert!(message.contains("refusing to write a binary file to a terminal"), "{message}");
}
