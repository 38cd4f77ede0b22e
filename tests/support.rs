//! Running the program under test.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tosa-opt");

/// A path from the top of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// How many generated programs a test tries.
pub fn program_count() -> u64 {
    std::env::var("TOSA_GEN_COUNT").map_or(300, |count| count.parse().unwrap())
}

/// Runs the program with `input` on a pipe.
pub fn tosa_opt(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    run(Command::new(PROGRAM), arguments, input)
}

/// The same, as on a machine with this many cores.
pub fn on_cores(cores: usize, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(PROGRAM);
    command.env("RAYON_NUM_THREADS", cores.to_string());
    run(command, arguments, input)
}

fn run(mut command: Command, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The program may have no use for its input.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The standard output of a run that must have succeeded in silence.
#[track_caller]
pub fn succeeded(output: Output) -> String {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && errors.is_empty(), "{}: {errors}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// The standard error of a run that must have ended with status 1.
#[track_caller]
pub fn failed(output: Output) -> String {
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    errors
}

/// A module as the program prints it, with `weights` constants of `bytes` bytes each.
pub fn model_with_weights(weights: usize, bytes: usize) -> String {
    let ty = format!("tensor<{bytes}xi8>");
    let mut text = "module {\n  func.func @weights() {\n".to_owned();
    for index in 0..weights {
        let hex = format!("{index:08X}{}", "5A".repeat(bytes - 4));
        text += &format!(
            "    %{index} = \"tosa.const\"() <{{values = dense<\"0x{hex}\"> : {ty}}}> : () -> {ty}\n"
        );
    }
    text + "    return\n  }\n}\n\n"
}
