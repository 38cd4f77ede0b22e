//! Threads and the parser's memo change nothing but the speed.

use std::path::Path;

use tosa_gen::{Mode, Program};
use tosa_opt::ir::OpRef;
use tosa_opt::parser::{self, ParseOptions};
use tosa_opt::printer::{self, PrintOptions};
use tosa_opt::{Module, Source};

use crate::support::{failed, in_repository, on_cores, succeeded, tosa_opt};

/// All that a pass could see of a module: its text, its target version, and the order of each value's uses.
fn whole(module: &Module) -> String {
    let options = PrintOptions { generic: true, debug_info: true, ..PrintOptions::default() };
    let mut text = Vec::new();
    printer::print(module, module.root().id(), &options, &mut text).unwrap();
    let arguments = module.root().walk().flat_map(OpRef::blocks).flat_map(|b| b.arguments());
    let values = module.root().walk().flat_map(OpRef::results).chain(arguments);
    let uses = values.flat_map(|value| value.uses());
    let uses: Vec<_> =
        uses.map(|slot| (slot.user().location().offset(), slot.position())).collect();
    format!("{}{:?}{uses:?}", String::from_utf8_lossy(&text), module.target_version())
}

fn read(text: &str, threads: usize, memoize: bool) -> Result<String, String> {
    let options = ParseOptions {
        shares: Some(threads),
        memoize,
        allow_unregistered_dialects: true,
        ..ParseOptions::default()
    };
    let parsed = parser::parse(&Source::from_text("text", text), 0..text.len(), &options);
    parsed.map(|module| whole(&module)).map_err(|error| format!("{error:?}"))
}

#[track_caller]
fn assert_read_alike(text: &str) {
    let alone = read(text, 1, false);
    for threads in [1, 2, 3, 5] {
        assert_eq!(read(text, threads, true), alone, "on {threads} threads:\n{text}");
    }
}

fn each_lit_file(folder: &Path, visit: &mut impl FnMut(&str)) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            each_lit_file(&path, visit);
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            visit(&String::from_utf8_lossy(&std::fs::read(path).unwrap()));
        }
    }
}

#[test]
fn the_lit_tests_are_read_alike() {
    each_lit_file(&in_repository("lit"), &mut |text| {
        text.split("// -----").for_each(assert_read_alike);
    });
}

#[test]
fn printed_programs_are_read_alike_with_their_location_aliases() {
    let programs = (0..100).map(|seed| Program::generate(seed, Mode::Any).to_string());
    let input = programs.collect::<Vec<_>>().join("// -----\n");
    let flags = ["--split-input-file", "--cse", "--mlir-print-debuginfo"];
    succeeded(tosa_opt(&flags, input)).split("// -----").for_each(assert_read_alike);
}

/// What a worker cannot know from its own part of the text. The cut falls at the `|`.
#[test]
fn what_came_before_a_cut_still_counts() {
    let nest = |depth, inner: &str| {
        format!("{}{inner}{}", "\"a.b\"() ({".repeat(depth), "}) : () -> ()".repeat(depth))
    };
    for text in [
        "%a = \"a.b\"() : () -> i1 | %a = \"a.b\"() : () -> i1",
        "%7 = \"a.b\"() : () -> i1 | %b = \"a.b\"() ({ %7 = \"a.b\"() : () -> i1 }) : () -> i1",
        "%a = \"a.b\"() : () -> i1 | %b = \"a.b\"(%a) : (i8) -> i1",
        "%a = \"a.b\"() : () -> i1 | %b = \"a.b\"(%a#1) : (i1) -> i1",
        "%a = \"a.b\"(%b) : (i1) -> i1 | %b = \"a.b\"(%a) : (i1) -> i1",
        "%a = \"a.b\"() : () -> i1 | %b = \"a.b\"(%nowhere) : (i1) -> i1",
        "#n = 3\n : i8 | %b = \"a.b\"() {n = #n} : () -> i1",
        "\"a.b\"() : () -> ()\n#loc1 = loc(\"a\") | #loc1 = loc(\"b\")",
        "#loc1 = 3 | %b = \"a.b\"() : () -> i1 loc(#loc1)",
        "module { | #loc1 = loc(\"b\")\n}",
        "\"a.b\"() {n = #a.b< | %b = \"a.b\"() : () -> !tosa.mxint8\n>} : () -> ()",
        "func.func @f(%c: tensor<1xi1>) { | %r = tosa.cond_if %c -> (tensor<1xi1>) {
           tosa.yield %c : tensor<1xi1> } else { tosa.yield %c : tensor<1xi1> }\n return }",
        "\"a.b\"() {n = #tosa.nan_mode<IGNORE>, m = dense<\"0x0100\"> : tensor<2xi1>} : () -> ()
         | %b = \"a.b\"() {n = dense<\"0x01\"> : tensor<4xi1>} : () -> i1",
        &format!(
            "#loc1 = loc(unknown)\n\"a.b\"() : () -> ()\n#loc2 = loc({}#loc1{}) | %b = \"a.b\"() : () -> i1 {}",
            "\"n\"(".repeat(900),
            ")".repeat(900),
            nest(60, "\"a.b\"() : () -> () loc(#loc2)")
        ),
        &nest(150, &format!("| %b = \"a.b\"() : () -> i1 {}", nest(100, ""))),
    ] {
        let padding = "//\n".repeat(text.len());
        let (before, after) = text.split_once("| ").unwrap();
        let text = format!("{before}\n{padding}{padding}{after}\n{padding}");
        assert_read_alike(&text);
    }
}

/// Text that comes a second time, where it must not simply stand for what it did at first.
#[test]
fn a_repeated_text_is_read_in_its_own_place() {
    let op = |rest: &str| format!("\"a.b\"() {rest}\n");
    let bits = op("{n = dense<\"0x01\"> : tensor<4xi1>} : () -> ()");
    let bytes = op("{n = dense<\"0x0100\"> : tensor<2xi1>} : () -> ()");
    let encoded =
        |value, n| op(&format!("{{a = {value}}} : () -> tensor<4xi8, dense<{n}> : tensor<i8>>"));
    let encodings = |value| encoded(value, 1) + &encoded(value, 2);
    let deep = |depth, inner: &str| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    let [shallower, deeper] = [200, 600].map(|depth| format!("{{a = {}}}", deep(depth, "1")));
    for text in [
        format!("{bits}{bytes}{bits}"),
        format!("#d = dense<1> : tensor<i8>\n{}", encodings("#d")),
        encodings("dense <1> : tensor<i8>"),
        format!("#a = {shallower}\n#b = {}", deep(900, &shallower)),
        format!("#a = {deeper}\n#b = {}", deep(500, &deeper)),
        "#a = {a = 1}\nfunc.func private @f() {a = 1}\n".into(),
    ] {
        assert_read_alike(&text);
    }
}

/// Enough functions for the verifier, the passes and the printer to take threads.
fn many_functions() -> String {
    let function = |seed| {
        let program = Program::generate(seed, Mode::Runnable).to_string();
        (program.matches("func.func").count() == 1 && !program.contains("tosa.variable"))
            .then(|| program.replace("func.func @", &format!("func.func @f{seed}")))
    };
    let functions: String = (0..2500).filter_map(function).collect();
    assert!(functions.lines().count() > 20_000);
    functions
}

#[test]
fn passes_on_many_functions_give_the_same_text() {
    let input = many_functions();
    let pipeline = "--pass-pipeline=builtin.module(func.func(canonicalize,cse,tosa-infer-shapes))";
    let flags = [pipeline, "--mlir-print-debuginfo", "--mlir-disable-threading"];
    let alone = succeeded(tosa_opt(&flags, &input));
    for cores in [2, 3, 5] {
        assert!(succeeded(on_cores(cores, &flags[..2], &input)) == alone, "on {cores} cores");
    }
}

#[test]
fn errors_in_many_functions_come_in_order() {
    let invalid = |name| format!("func.func @{name}() -> i1 {{ return }}\n");
    let impossible = |name| {
        format!(
            "func.func @{name}(%a: tensor<2xi8>, %b: tensor<3xi8>) {{
               %0 = tosa.abs %b : (tensor<3xi8>) -> tensor<?xi8>
               %1 = tosa.sub %a, %0 : (tensor<2xi8>, tensor<?xi8>) -> tensor<?xi8>
               return
             }}\n"
        )
    };
    let functions = many_functions();
    for [first, last] in [["a", "z"].map(invalid), ["a", "z"].map(impossible)] {
        let input = format!("{first}{functions}{last}");
        let pipeline = "--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))";
        let errors = failed(on_cores(3, &[pipeline], &input));
        assert_eq!(errors.matches("error:").count(), 2, "{errors}");
        assert_eq!(errors, failed(tosa_opt(&[pipeline, "--mlir-disable-threading"], &input)));
    }
}

#[test]
fn a_function_on_another_thread_knows_its_target() {
    let wide = format!(
        "func.func @wide(%a: tensor<1xi8>) -> tensor<80xi8> {{
           %0 = tosa.concat {operands} {{axis = 0 : i32}} : ({types}) -> tensor<40xi8>
           %1 = tosa.concat %0, %0 {{axis = 0 : i32}} : (tensor<40xi8>, tensor<40xi8>) -> tensor<80xi8>
           return %1 : tensor<80xi8>
         }}",
        operands = ["%a"; 40].join(", "),
        types = ["tensor<1xi8>"; 40].join(", ")
    );
    let pipeline = "builtin.module(tosa-attach-target{level=8k},func.func(canonicalize))";
    let flag = format!("--pass-pipeline={pipeline}");
    let output = succeeded(on_cores(2, &[&flag], many_functions() + &wide));
    assert_eq!(output.split_once("@wide").unwrap().1.matches("tosa.concat").count(), 2);
}

#[test]
fn each_digit_of_a_large_resource_is_checked() {
    const DIGITS: usize = 5 << 20;
    let head = format!(
        "module attributes {{my.weights = dense_resource<w> : tensor<{}xi8>}} {{\n}}\n\n\
         {{-#\n  dialect_resources: {{\n    builtin: {{\n      w: \"0x01000000",
        DIGITS / 2
    );
    let with = |at: usize, digit: &str| {
        let mut digits = "5A".repeat(DIGITS / 2);
        digits.replace_range(at..=at, digit);
        format!("{head}{digits}\"\n    }}\n  }}\n#-}}\n\n")
    };
    for at in [1, (1 << 20) - head.len(), (3 << 20) - head.len() - 1, DIGITS - 1] {
        assert!(succeeded(on_cores(2, &[], with(at, "b"))) == with(at, "B"), "at {at}");
        let [alone, shared] = [1, 2].map(|cores| failed(on_cores(cores, &[], with(at, "g"))));
        assert!(shared.contains("hex"), "{shared}");
        assert_eq!(alone, shared);
    }
}

#[test]
fn rounds_on_many_functions_go_on_while_they_gain() {
    let ty = "(tensor<2xf32>) -> tensor<2xf32>";
    let op = |index: usize| {
        let (bounds, next) =
            (format!("min_val = {index}.0 : f32, max_val = 900.0 : f32"), index + 1);
        let op = if index < 10 {
            format!("clamp %{index} {{{bounds}}}")
        } else {
            format!("tanh %{index}")
        };
        format!("%{next} = tosa.{op} : {ty}\n")
    };
    let body: String = (0..110).map(op).collect();
    let function = |index| {
        format!(
            "func.func @f{index}(%0: tensor<2xf32>) -> tensor<2xf32> {{\n{body}return %110 : tensor<2xf32>\n}}\n"
        )
    };
    let text: String = (0..100).map(function).collect();
    let one_rewrite = "canonicalize{max-iterations=1 max-num-rewrites=1}";
    let flag = format!("--pass-pipeline=builtin.module(until-stable(func.func({one_rewrite})))");
    assert_eq!(succeeded(on_cores(2, &[&flag], text)).matches("tosa.clamp").count(), 100);
}
