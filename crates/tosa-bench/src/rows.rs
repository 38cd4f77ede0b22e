//! What is timed: each way in and out, and then every pass in the pass table.

use tosa_opt::passes::table;

use crate::workload::Workload::{self, *};

/// How the input reaches the optimizer, and the output leaves it.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Files,
    /// `cat input | optimizer | cat > output`.
    Pipes,
    /// Our side is a program that calls `parse`, `run` and `write`.
    Library,
    /// From file to file, where the peer is Arm's `tosa-translate` with this flag.
    Translated(&'static str),
}

pub struct Row {
    pub name: &'static str,
    pub workload: Workload,
    pub route: Route,
    pub flags: Vec<String>,
}

const CLEAN: &[&str] = &["--canonicalize", "--cse"];

const PATHS: &[(&str, Workload, Route, &[&str])] = &[
    ("start-up", Tiny, Route::Files, &["--canonicalize"]),
    ("lit-file", Chunks, Route::Files, &["--split-input-file", "--canonicalize"]),
    ("read-and-print", Ops, Route::Files, &[]),
    (
        "functions",
        Functions,
        Route::Files,
        &["--pass-pipeline=builtin.module(func.func(canonicalize,cse))"],
    ),
    ("generic-form", Generic, Route::Files, &["--mlir-print-op-generic"]),
    ("locations", Located, Route::Files, &["--canonicalize", "--mlir-print-debuginfo"]),
    ("distinct-types", Varied, Route::Files, CLEAN),
    ("decimal-weights", Decimals, Route::Files, CLEAN),
    ("hex-weights", Hex, Route::Files, CLEAN),
    ("resource-weights", Resources, Route::Files, CLEAN),
    (
        "hex-as-decimals",
        Decimals,
        Route::Files,
        &["--mlir-print-elementsattrs-with-hex-if-larger=-1"],
    ),
    ("fold-weights", Hex, Route::Files, &["--tosa-layerwise-constant-fold"]),
    ("bytecode-ops", OpsBytecode, Route::Files, &["--emit-bytecode"]),
    ("bytecode-weights", ResourcesBytecode, Route::Files, &["--emit-bytecode"]),
    ("write-flatbuffer", GenericWeights, Route::Translated("--serialize"), &["--emit-flatbuffer"]),
    ("read-flatbuffer", Flatbuffer, Route::Translated("--deserialize"), &[]),
    ("pipe-ops", Ops, Route::Pipes, CLEAN),
    ("pipe-weights", Resources, Route::Pipes, CLEAN),
    ("library-ops", Ops, Route::Library, CLEAN),
    ("library-weights", Resources, Route::Library, CLEAN),
];

const TARGET: &str = "--tosa-attach-target=profiles=pro_int,pro_fp level=none";

/// The passes that have nothing to do on [`Ops`], or that need more than their own flag.
const PASS_SETUPS: &[(&str, Workload, &[&str])] = &[
    ("inline", Calls, &[]),
    ("symbol-dce", Calls, &[]),
    ("infer-shapes", Unranked, &[]),
    ("tosa-infer-shapes", Unranked, &[]),
    ("tosa-experimental-input-shape", Ops, &["--tosa-experimental-input-shape=args=arg0:1x16x8x8"]),
    ("equalize-ranks", LowRank, &[]),
    ("strip-debuginfo", Located, &[]),
    ("tosa-attach-target", Ops, &[TARGET]),
    ("tosa-validate", Ops, &[TARGET, "--tosa-validate"]),
    ("tosa-narrow-i64-to-i32", Illegal, &["--tosa-narrow-i64-to-i32=aggressive-rewrite"]),
    ("tosa-narrow-f64-to-f32", Illegal, &["--tosa-narrow-f64-to-f32=aggressive-rewrite"]),
    ("tosa-narrow-f32-to-f16", Ops, &["--tosa-narrow-f32-to-f16=aggressive-rewrite"]),
    ("legalize", Illegal, &["--legalize=extensions=controlflow", "--fast-math"]),
    ("tosa-downgrade-1-1-to-1-0", Draft, &[]),
    ("tosa-gather-scatter-hardening", Draft, &[]),
    ("symbol-privatize", Functions, &[]),
    ("tosa-optional-decompositions", Illegal, &[]),
    ("tosa-convert-integer-type-to-signless", Illegal, &[]),
    ("tosa-arith-const-to-tosa-const", Arith, &[]),
    ("tosa-isolate-regions", Illegal, &[]),
    // LLVM numbers every value again for each one that it draws, so its time is quadratic.
    ("view-op-graph", Chunks, &["--split-input-file", "--view-op-graph"]),
];

pub fn all() -> Vec<Row> {
    let owned = |flags: &[&str]| flags.iter().map(|&flag| flag.to_owned()).collect();
    let paths = PATHS.iter().map(|&(name, workload, route, flags)| Row {
        name,
        workload,
        route,
        flags: owned(flags),
    });
    let passes = table::passes().map(|pass| {
        let setup = PASS_SETUPS.iter().find(|(name, ..)| pass.is_named(name));
        let (workload, flags) =
            setup.map_or((Ops, &[][..]), |&(_, workload, flags)| (workload, flags));
        let flags = if flags.is_empty() { vec![format!("--{}", pass.name)] } else { owned(flags) };
        Row { name: pass.name, workload, route: Route::Files, flags }
    });
    paths.chain(passes).collect()
}
