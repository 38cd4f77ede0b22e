//! The library as a Rust program uses it.

use std::fs;

use tosa_opt::ir::{Diagnostic, Location, LocationData, Severity};
use tosa_opt::passes::Failure;
use tosa_opt::session::{Passes, SPLIT_MARKER, Testing, Watch};
use tosa_opt::{
    Error, Generation, Input, Module, Options, Pipeline, Report, Session, Sink, Source,
};

use crate::support::{in_repository, model_with_weights, succeeded, tosa_opt};

fn example() -> String {
    fs::read_to_string(in_repository("examples/classifier.mlir")).unwrap()
}

fn parse(text: &str) -> Module {
    tosa_opt::parse(&Source::from_text("test", text)).unwrap()
}

#[derive(Default)]
struct Transcript {
    reports: Vec<Report>,
    text: Vec<u8>,
}

impl Sink for Transcript {
    fn diagnostics(&mut self, reports: Vec<Report>) {
        self.reports.extend(reports);
    }

    fn text(&mut self, text: &[u8]) {
        self.text.extend(text);
    }
}

#[test]
fn the_steps_of_a_session_give_what_the_command_line_does() {
    let mut options = Options { fast_math: true, ..Options::default() };
    options.emit_for = Some(Generation::Llvm24);
    options.print.debug_info = true;
    options.watch = Watch { ir_after: Passes::All, ..Watch::default() };
    let mut session = Session::new(options, Transcript::default());
    let mut module = session.read(&Source::from_text("<stdin>", example())).unwrap();
    session.run(&mut module, &Pipeline::parse("optimize").unwrap()).unwrap();

    let flags = "-O --fast-math --emit-for=llvm24 --mlir-print-debuginfo --mlir-print-ir-after-all";
    let program = tosa_opt(&Vec::from_iter(flags.split(' ')), example());
    assert_eq!(session.print(&module).unwrap() + "\n", str::from_utf8(&program.stdout).unwrap());
    assert!(!program.stderr.is_empty() && session.sink.text == program.stderr);
}

#[test]
fn the_sink_gets_the_warnings_and_errors_of_each_chunk() {
    let testing = Testing { split_marker: Some(SPLIT_MARKER.into()), ..Testing::default() };
    let mut session = Session::new(Options { testing, ..Options::default() }, Vec::new());
    let (source, mut output) = (Source::from_text("test", "oops\n// -----\n// ----\n"), Vec::new());
    assert!(!session.process(&source, &Pipeline::default(), &mut output).unwrap());
    assert_eq!(output, b"// -----\nmodule {\n}\n\n");
    let severities: Vec<_> = session.sink.iter().flat_map(Report::severity).collect();
    assert_eq!(severities, [Severity::Warning, Severity::Error]);
}

#[test]
fn a_copy_of_a_module_is_independent() {
    let original = parse(&example());
    let (before, mut copy) = (tosa_opt::print(&original).unwrap(), original.clone());
    assert_eq!(tosa_opt::print(&copy).unwrap(), before);
    tosa_opt::run(&mut copy, "optimize").unwrap();
    assert_eq!(tosa_opt::print(original).unwrap(), before);
    assert_eq!(tosa_opt::print(copy).unwrap() + "\n", succeeded(tosa_opt(&["-O"], example())));
}

#[test]
fn writing_for_an_old_generation_leaves_the_module_as_it_was() {
    let module = parse(
        r#"%0 = "tosa.const"() <{values = dense<200> : tensor<1xui8>}>
            : () -> tensor<1x!quant.uniform<u8:f32, 0.5>>"#,
    );
    assert!(tosa_opt::emit_for(&module, Generation::Llvm21).unwrap().contains("dense<-56>"));
    assert!(tosa_opt::print(&module).unwrap().contains("dense<200>"));
}

#[test]
fn a_module_outlives_the_contents_of_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.mlir");
    for model in [model_with_weights(1, 1 << 20), model_with_weights(3, 2 << 20)] {
        fs::write(&path, &model).unwrap();
        let module = tosa_opt::parse(&Input::open(&path).unwrap().source).unwrap();
        fs::write(&path, "").unwrap();
        Session::default().save(&module, &path).unwrap();
        assert!(fs::read_to_string(&path).unwrap() + "\n" == model);
    }
    let missing = Session::default().load(folder.path().join("absent")).err().unwrap();
    assert!(matches!(missing, Error::File { action: "open input", .. }), "{missing}");
}

#[test]
fn an_error_in_a_binary_file_has_a_byte_offset_or_shows_its_op() {
    use tosa_opt::dialects::{Build, Builder, new_module, tosa};
    use tosa_opt::ir::{Attr, InsertPoint, Type};

    let mut module = new_module(Source::new("model.tosa", b"\x08\0\0\0TOSA".to_vec()));
    let name = LocationData::Name { name: b"layer"[..].into(), child: Attr::UNKNOWN_LOCATION };
    let location = Location::at(4).with_attr(module.intern_location(name));
    let ty = module.tensor_type(&[], Type::F32);
    let (one, end) = (module.dense_floats(ty, &[1.0]), InsertPoint::End(module.body().id()));
    Builder::new(&mut module, end).constant(&tosa::CONST, location, one, ty);

    let errors = [location, Location::at(6)].map(|place| Diagnostic::error(place, "wrong"));
    assert_eq!(
        Session::default().error(&module, Failure(errors.into())).to_string(),
        "model.tosa: loc(\"layer\"): error: wrong\n  \
         %0 = \"tosa.const\"() <{values = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>\n\
         model.tosa: byte 6: error: wrong"
    );
}
