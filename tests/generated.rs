//! Properties that hold for every generated program. `docs/testing.md` has the longer runs.

use std::collections::BTreeSet;

use tosa_gen::{Mode, Program};
use tosa_opt::dialects::{OPS, VerifyOptions, verify};
use tosa_opt::parser::{self, ParseOptions};
use tosa_opt::passes::cost::Cost;
use tosa_opt::passes::{Failure, Pipeline, Settings, table};
use tosa_opt::printer::{self, PrintOptions};
use tosa_opt::{Module, Source};

use crate::support::{program_count, succeeded, tosa_opt};

pub fn programs(mode: Mode) -> impl Iterator<Item = Program> {
    (0..program_count()).map(move |seed| Program::generate(seed, mode))
}

/// Programs of TOSA, and some that are mostly of the dialects beside it.
pub fn programs_of_all_dialects() -> impl Iterator<Item = Program> {
    programs(Mode::Any).chain(programs(Mode::Mixed).step_by(3))
}

fn chunks(mode: Mode) -> String {
    programs(mode).map(|program| program.to_string()).collect::<Vec<_>>().join("// -----\n")
}

fn parse(text: &str, memoize: bool) -> Result<Module, String> {
    let options = ParseOptions { memoize, ..ParseOptions::default() };
    let parsed = parser::parse(&Source::from_text("generated", text), 0..text.len(), &options);
    parsed.map_err(|error| error.to_string())
}

pub fn valid(text: &str, memoize: bool) -> Module {
    let checked =
        parse(text, memoize).and_then(|module| match verify(&module, VerifyOptions::default()) {
            Ok(()) => Ok(module),
            Err(errors) => Err(format!("{errors:?}")),
        });
    checked.unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn print(module: &Module, options: &PrintOptions) -> String {
    let mut text = Vec::new();
    printer::print(module, module.root().id(), options, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn the_generator_writes_every_op() {
    let mut missing: BTreeSet<_> = OPS.iter().map(|def| def.name).collect();
    // No op of the table can hold a `parallel_insert_slice`.
    missing.retain(|&name| !name.starts_with("test.") && name != "tensor.parallel_insert_slice");
    for (seed, mode) in (0..2500).flat_map(|seed| [(seed, Mode::Any), (seed, Mode::Mixed)]) {
        let module = valid(&Program::generate(seed, mode).to_string(), true);
        module.root().walk().for_each(|op| _ = missing.remove(op.name()));
    }
    assert!(missing.is_empty(), "no recipe in tosa-gen writes {missing:?}");
}

#[test]
fn the_generator_writes_constants_of_the_types_with_scales() {
    let text: String =
        (0..2000).map(|seed| Program::generate(seed, Mode::Any).to_string()).collect();
    for ty in ["x!tosa.block_scaled<", "x!tosa.mxint8>", "x!quant.uniform<i8:f32:"] {
        assert!(text.lines().any(|line| line.contains("tosa.const") && line.contains(ty)), "{ty}");
    }
}

#[test]
fn printing_and_parsing_changes_nothing() {
    for program in programs_of_all_dialects() {
        let module = valid(&program.to_string(), true);
        for (generic, debug_info) in [(false, false), (false, true), (true, false), (true, true)] {
            let form = PrintOptions { generic, debug_info, ..PrintOptions::default() };
            // The generic form shows what a custom form could lose.
            let whole = PrintOptions { generic: true, ..form.clone() };
            let text = print(&module, &form);
            for memoize in [false, true] {
                let again = valid(&text, memoize);
                assert_eq!(print(&again, &form), text);
                if generic || !debug_info {
                    assert_eq!(print(&again, &whole), print(&module, &whole));
                }
            }
        }
    }
}

#[test]
fn the_memo_does_not_change_the_verdict_on_a_mutated_program() {
    let mut refused = 0;
    for program in programs(Mode::Any) {
        let text = program.mutated().to_string();
        let [with, without] = [true, false].map(|memoize| {
            verify(&parse(&text, memoize)?, VerifyOptions::default())
                .map_err(|errors| format!("{errors:?}"))
        });
        assert_eq!(with, without, "{text}");
        refused += usize::from(with.is_err());
    }
    assert!(refused > 0);
}

#[test]
fn every_pass_leaves_valid_ir() {
    let texts: Vec<String> =
        programs_of_all_dialects().map(|program| program.to_string()).collect();
    for pass in table::passes() {
        let mut pipeline = Pipeline::default();
        pipeline.push(pass, "").unwrap();
        let settings = Settings { fast_math: true, verify_each: false, ..Settings::default() };
        let mut passed = 0;
        for text in &texts {
            let mut module = valid(text, true);
            // A pass may refuse a program, as validation does, but the verifier may not be the one.
            if let Err(Failure(errors)) = pipeline.run(&mut module, settings, &mut ()) {
                let verdict = verify(&module, VerifyOptions::default());
                assert_ne!(verdict, Err(errors), "--{}\n{text}", pass.name);
                continue;
            }
            valid(&print(&module, &PrintOptions::default()), true);
            passed += 1;
        }
        assert!(passed * 10 > texts.len(), "--{} takes only {passed} programs", pass.name);
    }
}

#[test]
fn passes_keep_the_values() {
    let input = chunks(Mode::Runnable);
    for passes in ["--inline --cse", "--tosa-reduce-transposes", "-O", "-O --fast-math"] {
        let flags = passes.split(' ').chain(["--split-input-file", "--check-values=6"]);
        let output = tosa_opt(&flags.collect::<Vec<_>>(), &input);
        let messages = String::from_utf8_lossy(&output.stderr);
        // A few programs overflow or divide by zero on every input.
        let unjudged = messages.matches("error: cannot check the values").count();
        assert_eq!(messages.matches("error: ").count(), unjudged, "{passes}: {messages}");
        assert_eq!(output.status.code(), Some((unjudged > 0).into()), "{passes}: {messages}");
        assert!(unjudged * 10 < input.matches("func.func @").count(), "{passes}: {messages}");
    }
}

#[test]
fn optimizing_keeps_the_values_of_quantized_layers() {
    let flags = ["-O", "--split-input-file", "--check-values=2"];
    succeeded(tosa_opt(&flags, chunks(Mode::Quantized)));
}

#[test]
fn quantized_layers_call_for_every_strength_reduction() {
    let texts: Vec<_> =
        (0..400).map(|seed| Program::generate(seed, Mode::Quantized).to_string()).collect();
    let output = tosa_opt(&["--strength-reduce", "--mlir-pass-statistics"], texts.concat());
    let statistics = String::from_utf8_lossy(&output.stderr);
    for rewrite in table::find("strength-reduce").unwrap().rewrites {
        assert!(statistics.contains(rewrite.name), "{} is not in {statistics}", rewrite.name);
    }
}

#[test]
fn optimizing_again_changes_nothing() {
    let input = format!("{}// -----\n{}", chunks(Mode::Any), chunks(Mode::Quantized));
    let once = succeeded(tosa_opt(&["-O", "--split-input-file"], input));
    let twice = succeeded(tosa_opt(&["-O", "--split-input-file"], &once));
    once.split("// -----").zip(twice.split("// -----")).for_each(|(a, b)| assert_eq!(a, b));
}

#[test]
fn changing_layouts_and_reducing_strength_never_raise_the_cost() {
    let folding = Pipeline::parse("constant-fold").unwrap();
    for pass in ["simplify-layout", "strength-reduce"] {
        let (pipeline, mut lowered) = (Pipeline::parse(pass).unwrap(), 0);
        for program in programs(Mode::Any).chain(programs(Mode::Quantized)) {
            let mut module = valid(&program.to_string(), true);
            // A move of a constant would count as an activation before, and as weights after.
            folding.run(&mut module, Settings::default(), &mut ()).unwrap();
            let before = Cost::of_all(module.root()).time;
            pipeline.run(&mut module, Settings::default(), &mut ()).unwrap();
            let after = Cost::of_all(module.root()).time;
            assert!(after <= before, "--{pass}: {before} became {after}\n{program}");
            lowered += usize::from(after < before);
        }
        assert!(lowered > 0, "--{pass} lowers no cost");
    }
}
