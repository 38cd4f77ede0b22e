//! Bytecode: what LLVM wrote, round trips of generated programs, and damaged files.

use std::path::Path;

use tosa_opt::bytecode::{NEWEST_VERSION, WriteOptions, encode};
use tosa_opt::ir::{Attr, AttrData};
use tosa_opt::{Error, Format, Generation, Module, Options, Session, Source};

use crate::generated::programs_of_all_dialects;

fn session() -> Session {
    let mut options = Options { allow_unregistered_dialects: true, ..Options::default() };
    options.print.debug_info = true;
    Session::new(options, ())
}

fn read(bytes: &[u8]) -> Result<Module, Error> {
    session().read(&Source::new("file", bytes.to_vec()))
}

fn bytecode(module: &Module, version: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let options = WriteOptions { version: Some(version), ..WriteOptions::default() };
    encode(module, &options).unwrap().write(&mut bytes).unwrap();
    bytes
}

fn input(name: &str) -> Source {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../lit/bytecode/Inputs");
    Source::new(name, std::fs::read(folder.join(name)).unwrap())
}

/// Files that LLVM wrote, and the generation that each shows.
const WRITTEN_BY_LLVM: [(&str, Generation); 10] = [
    ("old.mlir-opt-19.v0.mlirbc", Generation::Llvm23),
    ("old.mlir-opt-19.v1.mlirbc", Generation::Llvm23),
    ("old.mlir-opt-19.v6.mlirbc", Generation::Llvm23),
    ("parts.mlir-opt-21.v2.mlirbc", Generation::Llvm21),
    ("parts.mlir-opt-21.v3.mlirbc", Generation::Llvm21),
    ("parts.mlir-opt-21.v4.mlirbc", Generation::Llvm21),
    ("parts.mlir-opt-21.v5.mlirbc", Generation::Llvm21),
    ("parts.mlir-opt-22.v6.mlirbc", Generation::Llvm22),
    ("parts.iree-opt-3.12.v6.mlirbc", Generation::Llvm23),
    ("parts.iree-opt-3.14.v6.mlirbc", Generation::Llvm24),
];

#[test]
fn what_llvm_wrote_is_the_module_that_its_text_is() {
    for (name, generation) in WRITTEN_BY_LLVM {
        let mut session = session();
        let module = session.read(&input(name)).unwrap();
        assert_eq!(module.target_version().generation, generation, "{name}");
        let text =
            session.read(&input(&format!("{}.mlir", name.split('.').next().unwrap()))).unwrap();
        session.options.emit_for = Some(Generation::NEWEST);
        assert_eq!(session.print(&module).unwrap(), session.print(&text).unwrap(), "{name}");
    }
}

#[test]
fn every_kind_of_part_comes_back_from_every_version() {
    let module = session().read(&input("parts.mlir")).unwrap();
    for version in 0..=NEWEST_VERSION {
        let copy = read(&bytecode(&module, version)).unwrap();
        assert_eq!(session().print(&copy).unwrap(), session().print(&module).unwrap());
    }
}

#[test]
fn generated_programs_come_back_in_their_generation() {
    let (mut random, mut written) = (fastrand::Rng::with_seed(15), 0);
    for program in programs_of_all_dialects() {
        let mut writer = session();
        writer.options.format = Some(Format::Bytecode);
        writer.options.bytecode.version = Some(random.u64(..=NEWEST_VERSION));
        writer.options.emit_for =
            Generation::ALL.get(random.usize(..=Generation::ALL.len())).copied();
        let module = writer.read(&Source::from_text("generated", program.to_string())).unwrap();
        // Not every generation has every op.
        let Ok(text) = writer.print(&module) else { continue };
        let mut bytes = Vec::new();
        writer.write(&module, &mut bytes).unwrap();
        let copy = read(&bytes).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(session().print(&copy).unwrap(), text);
        written += 1;
    }
    assert!(written > 0);
}

#[test]
fn a_file_that_is_cut_short_gets_a_short_error_with_its_offset() {
    let whole = input("parts.iree-opt-3.14.v6.mlirbc");
    for len in 4..whole.bytes().len() {
        let error = read(&whole.bytes()[..len]).err().expect("a part is no file").to_string();
        assert!(error.contains("byte ") && error.len() < 200, "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_is_some_valid_module() {
    let (mut random, mut refused) = (fastrand::Rng::with_seed(15), 0);
    for (name, _) in WRITTEN_BY_LLVM {
        for _ in 0..100 {
            let mut bytes = input(name).bytes().to_vec();
            let at = random.usize(4..bytes.len());
            bytes[at] = random.u8(..);
            match read(&bytes) {
                Ok(module) => {
                    assert!(read(&bytecode(&module, NEWEST_VERSION)).is_ok(), "{name} at {at}")
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 500, "only {refused} were refused");
}

/// The error for a module whose one attribute is `wrap` applied `levels` times.
fn refusal(levels: usize, wrap: fn(Attr) -> Vec<Attr>) -> Option<String> {
    let work = || {
        let mut module = read(b"module {}").unwrap();
        let array = |inner, _| module.intern_attr(AttrData::Array(wrap(inner).into()));
        let attr = (0..levels).fold(Attr::UNIT, array);
        module.set_attribute(module.root().id(), "my.attr", attr);
        read(&bytecode(&module, NEWEST_VERSION)).err().map(|error| error.to_string())
    };
    // A test's own thread has a quarter of the main thread's stack.
    let thread = std::thread::Builder::new().stack_size(8 << 20);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).unwrap().join().unwrap())
}

#[test]
fn entries_are_limited_as_if_they_were_written_out() {
    assert_eq!(refusal(990, |inner| vec![inner]), None);
    assert!(refusal(1001, |inner| vec![inner]).unwrap().contains("nest deeper than the limit"));
    assert_eq!(refusal(10, |inner| vec![inner; 2]), None);
    assert!(refusal(60, |inner| vec![inner; 2]).unwrap().contains("expand past the limit"));
}

#[test]
fn small_and_large_positions_come_back_shared_or_not() {
    let positions = ["1:2", "1:2", "7:511", "7:512", "1:2", "4194302:0", "4194303:511", "7:512"];
    let ops =
        positions.map(|position| format!("\"my.op\"() : () -> () loc(\"a.py\":{position})\n"));
    let module = read(ops.concat().as_bytes()).unwrap();
    let once = read(&bytecode(&module, NEWEST_VERSION)).unwrap();
    let twice = read(&bytecode(&once, NEWEST_VERSION)).unwrap();
    assert_eq!(bytecode(&once, NEWEST_VERSION), bytecode(&module, NEWEST_VERSION));
    let [text, once, twice] = [module, once, twice].map(|it| session().print(&it).unwrap());
    assert_eq!(text.matches("a.py").count(), 5);
    assert_eq!([once, twice], [text.clone(), text]);
}

#[test]
fn an_ending_asks_for_its_format_in_any_case() {
    let formats = ["a.MLIRBC", "a.Tosa", "tosa"].map(|name| Format::for_path(Path::new(name)));
    assert_eq!(formats, [Format::Bytecode, Format::Flatbuffer, Format::Text]);
}

#[test]
fn a_quantized_type_is_read_only_with_a_sign_that_text_can_spell() {
    let module = |storage: &str| {
        let ty = format!("!quant.uniform<{storage}<1:5>:f32, 1.0>");
        read(format!("module attributes {{my.type = {ty}}} {{}}").as_bytes()).unwrap()
    };
    let file = |storage| bytecode(&module(storage), NEWEST_VERSION);
    let (signed, unsigned) = (file("i8"), file("u8"));
    let flag = signed.iter().zip(&unsigned).position(|(a, b)| a != b).unwrap();
    // What follows the flag in the type's entry is the same in each file.
    let with_other_sign = |storage| {
        let (mut bytes, entry) = (file(storage), &signed[flag + 1..flag + 15]);
        let at = bytes.windows(entry.len()).position(|window| window == entry).unwrap() - 1;
        bytes[at] ^= signed[flag] ^ unsigned[flag];
        read(&bytes)
    };
    for storage in ["si8", "ui8"] {
        let error = with_other_sign(storage).err().unwrap().to_string();
        assert!(error.contains("differ in their signedness"), "{error}");
    }
    for (storage, expected) in [("i8", "u8"), ("u8", "i8"), ("f8E5M2", "f8E5M2")] {
        let written = bytecode(&with_other_sign(storage).unwrap(), NEWEST_VERSION);
        assert_eq!(written, file(expected));
    }
}

#[test]
fn a_distinct_attribute_is_the_same_in_a_type_that_is_held_as_text() {
    let attrs =
        "distinct[0]<>, memref<2xi8, distinct[0]<>>, memref<3xi8, distinct[1]<>>, distinct[2]<>";
    let module = read(format!("module attributes {{my.all = [{attrs}]}} {{}}").as_bytes()).unwrap();
    let copy = read(&bytecode(&module, NEWEST_VERSION)).unwrap();
    let text = session().print(&copy).unwrap();
    assert!(text.contains(attrs), "{text}");
}
