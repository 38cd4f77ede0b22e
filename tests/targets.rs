//! What is valid for a target stays valid under `-O`, and `--legalize` makes it valid.

use tosa_gen::Mode;
use tosa_opt::Module;
use tosa_opt::dialects::target::{Strictness, Target, Validator};

use crate::generated::{programs, valid};
use crate::support::{succeeded, tosa_opt};

/// Versions, levels, profiles and extensions.
const TARGETS: &[[&str; 4]] = &[
    ["1.0", "8k", "pro_int", ""],
    ["1.0", "8k", "pro_fp", ""],
    ["1.0", "8k", "pro_int,pro_fp", ""],
    ["1.0", "8k", "pro_int", "int16,int4,doubleround,controlflow"],
    ["1.0", "8k", "pro_fp", "bf16,fp8e4m3,fp8e5m2,fft,controlflow"],
    ["1.0", "none", "pro_int,pro_fp", "int16,bf16,doubleround"],
    ["1.1.draft", "8k", "pro_fp", "int64"],
    ["1.1.draft", "8k", "pro_int,pro_fp", "int16,int4,int64,bf16,fp8e4m3,doubleround,dynamic"],
];

/// Whether `module` is valid for `target` with and without `strict-op-spec-alignment`.
fn verdicts(module: &Module, [version, level, profiles, extensions]: [&str; 4]) -> [bool; 2] {
    let [profiles, extensions] = [profiles, extensions]
        .map(|list| list.split_terminator(',').map(String::from).collect::<Vec<_>>());
    let attribute = Target::attribute(module, version, level, &profiles, &extensions);
    let target = Target::read(module.attr(attribute)).unwrap();
    [true, false].map(|follows_specification| {
        let strictness = Strictness {
            follows_specification,
            checks_combinations: true,
            checks_signatures: true,
        };
        Validator::new(target, strictness).validate(module.root()).is_empty()
    })
}

/// Runs `flags` on generated programs, and checks each for those `targets` that it was valid for.
fn assert_keeps(flags: &[&str], targets: &[[&str; 4]]) {
    let modes = [Mode::Targeted, Mode::Runnable, Mode::Any, Mode::Quantized];
    let inputs: Vec<String> = modes.into_iter().flat_map(programs).map(|p| p.to_string()).collect();
    let flags = [flags, &["--split-input-file"]].concat();
    let outputs = succeeded(tosa_opt(&flags, inputs.join("// -----\n")));
    let mut kept = vec![0; targets.len()];
    for (input, output) in inputs.iter().zip(outputs.split("// -----")) {
        let modules = [valid(input, true), valid(output, true)];
        for (&target, kept) in targets.iter().zip(&mut kept) {
            let [before, after] = modules.each_ref().map(|module| verdicts(module, target));
            let is_kept = before.iter().zip(after).all(|(&before, after)| after || !before);
            assert!(is_kept, "{flags:?} breaks {target:?}:\n{input}\n{output}");
            *kept += usize::from(before[0]);
        }
    }
    assert!(kept.iter().all(|&count| count * 25 > inputs.len()), "too few are valid: {kept:?}");
}

#[test]
fn optimizing_keeps_every_target() {
    assert_keeps(&["-O"], TARGETS);
    assert_keeps(&["-O", "--fast-math"], TARGETS);
}

#[test]
fn optimizing_keeps_the_attached_target() {
    for target @ [version, level, profiles, extensions] in [TARGETS[1], TARGETS[3]] {
        let attach = format!(
            "--tosa-attach-target=specification_version={version} level={level} \
             profiles={profiles} extensions={extensions}"
        );
        assert_keeps(&[&attach, "-O", "--fast-math"], &[target]);
    }
}

#[test]
fn legalizing_gives_a_valid_program_with_the_same_values() {
    let target = ["1.0", "8k", "pro_int,pro_fp", "controlflow"];
    let modes = [Mode::Targeted, Mode::Any];
    let inputs: Vec<String> = modes.into_iter().flat_map(programs).map(|p| p.to_string()).collect();
    let flags = ["--legalize=extensions=controlflow", "--check-values", "--split-input-file"];
    let run = tosa_opt(&flags, inputs.join("// -----\n"));
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(!errors.contains("the passes change what"), "{errors}");
    let mut mended = 0;
    for (input, output) in inputs.iter().zip(String::from_utf8_lossy(&run.stdout).split("// -----"))
    {
        if !output.trim().is_empty() {
            assert!(verdicts(&valid(output, true), target)[0], "{input}\n{output}");
            mended += usize::from(!verdicts(&valid(input, true), target)[0]);
        }
    }
    assert!(mended * 50 > inputs.len(), "only {mended} of {} were mended", inputs.len());
}
