//! The flags and passes of `mlir-opt` that we lack, and what to do without each.

/// How the names of LLVM's passes that lower TOSA, or that are not particular to it, begin.
const LEFT_TO_LLVM: &[&str] = &[
    "affine-",
    "arith-",
    "buffer",
    "control-flow-sink",
    "convert-",
    "duplicate-function-elimination",
    "func-",
    "linalg-",
    "loop-invariant-",
    "lower-",
    "normalize-",
    "one-shot-",
    "reconcile-unrealized-casts",
    "remove-dead-values",
    "sccp",
    "scf-",
    "snapshot-op-locations",
    "strip-func-quant-types",
    "topological-sort",
    "tosa-to-",
];

/// Switches that are always off here, so that `=false` is all they can be given.
const ALWAYS_OFF: &[(&str, &str)] = &[
    (
        "mlir-print-op-on-diagnostic",
        "an error shows the op's line of the input; --mlir-print-ir-after-failure shows the IR",
    ),
    (
        "mlir-print-stacktrace-on-diagnostic",
        "--mlir-print-ir-after-failure names the pass that fails",
    ),
    (
        "mlir-pretty-debuginfo",
        "--mlir-print-debuginfo --mlir-print-local-scope writes each location in place",
    ),
    (
        "mlir-very-unsafe-disable-verifier-on-parsing",
        "passes need valid input; --verify lists all that is wrong with it",
    ),
    ("mlir-pass-pipeline-local-reproducer", REPRODUCE),
    ("run-reproducer", "give the reproducer's pipeline to --pass-pipeline"),
];

/// How the names of the other flags begin.
const ABSENT: &[(&str, &str)] = &[
    ("mlir-pass-pipeline-crash-reproducer", REPRODUCE),
    ("mlir-generate-reproducer", REPRODUCE),
    ("composite-fixed-point-pass", "--pass-pipeline='until-stable(A,B)' repeats passes"),
    ("print-ir", "--mlir-print-ir-after=PASS prints the IR between passes"),
    ("load-dialect-plugin", OTHER_DIALECTS),
    ("irdl-file", OTHER_DIALECTS),
    ("load-pass-plugin", "run the plugin's passes in mlir-opt, and pipe its output to tosa-opt"),
    ("debug", WATCH),
    ("log-actions-to", WATCH),
    ("mlir-debug-counter", WATCH),
    ("mlir-enable-debugger-hook", WATCH),
    ("remark", WATCH),
    ("stats", WATCH),
    ("time-passes", "--mlir-timing reports the time of each pass"),
];

const REPRODUCE: &str = "the input and the text from --dump-pass-pipeline reproduce a run";
const OTHER_DIALECTS: &str = "--allow-unregistered-dialect passes ops in generic form through";
const WATCH: &str = "--mlir-pass-statistics and --mlir-print-ir-after-all show what passes do";

/// Whether `--name=false` asks for what we do anyway.
pub fn is_always_off(name: &str) -> bool {
    ALWAYS_OFF.iter().any(|&(switch, _)| switch == name)
}

/// What to do without `--name`, if that is a flag of `mlir-opt`.
pub fn alternative(name: &str) -> Option<String> {
    let known = ALWAYS_OFF.iter().chain(ABSENT).find(|(prefix, _)| name.starts_with(prefix));
    known.map(|(_, tip)| format!("leave it out: {tip}"))
}

/// The pipe that runs `pass`, if we leave it to LLVM.
pub fn llvm_pipe(pass: &str) -> Option<String> {
    let is_llvms = LEFT_TO_LLVM.iter().any(|prefix| pass.starts_with(prefix));
    // LLVM runs these two only from a pipeline that nests them in functions.
    let flag = match pass {
        "tosa-to-linalg" | "tosa-to-linalg-named" => {
            format!("--pass-pipeline='builtin.module(func.func({pass}))'")
        }
        _ => format!("--{pass}"),
    };
    is_llvms
        .then(|| format!("optimize here and go on there: tosa-opt -O model.mlir | mlir-opt {flag}"))
}
