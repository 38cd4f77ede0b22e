//! `--canonicalize`.

use tosa_dialects::rewrite::Rules;
use tosa_ir::{Module, Op};

use crate::greedy::Greedy;
use crate::manager::{DISABLE, DISABLE_PATTERNS, ENABLE_PATTERNS};
use crate::{Body, Failure, Pass, PassContext, PassOption};

const TOP_DOWN: PassOption<bool> =
    PassOption::flag("top-down", true, "Start each round at the first op, and not at the last");
const MAX_ITERATIONS: PassOption<i64> =
    PassOption::integer("max-iterations", 10, "The most rounds, or -1 for no limit");
const MAX_NUM_REWRITES: PassOption<i64> =
    PassOption::integer("max-num-rewrites", -1, "The most patterns per round, or -1 for no limit");
const REGION_SIMPLIFY: PassOption<String> = PassOption::text(
    "region-simplify",
    "normal",
    &["disabled", "normal", "aggressive"],
    "Unless disabled, erase all dead ops after each round. Blocks are never merged",
);
const TEST_CONVERGENCE: PassOption<bool> =
    PassOption::flag("test-convergence", false, "Fail if the last round still finds work");

const CLEANUPS: PassOption<bool> =
    PassOption::flag("cleanups", false, "Also apply the exact rewrites that LLVM lacks");

/// What "no limit" stands for. Only ops that use each other's results get this far.
const MAX_ROUNDS: usize = 1000;

pub(crate) static PASS: Pass = Pass {
    name: "canonicalize",
    title: Some("Canonicalizer"),
    summary: "Apply LLVM's folds and patterns until none applies",
    details: "It also erases dead ops, and hoists and merges the constants of each region. \
              See [Canonicalization](canonicalization.md), and [Rewrites](rewrites.md) for the list.",
    options: &[
        CLEANUPS.spec,
        DISABLE_PATTERNS.spec,
        ENABLE_PATTERNS.spec,
        MAX_ITERATIONS.spec,
        MAX_NUM_REWRITES.spec,
        REGION_SIMPLIFY.spec,
        TEST_CONVERGENCE.spec,
        TOP_DOWN.spec,
    ],
    applies_op_rewrites: true,
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

pub(crate) static WITH_CLEANUPS: Pass = Pass {
    name: "simplify",
    summary: "Canonicalize, with the clean-ups that LLVM lacks",
    details: "Among them are lossless cast round trips and slices of slices. \
        [Rewrites](rewrites.md#--simplify) lists them.",
    options: &[DISABLE.spec],
    body: Body::Pipeline("canonicalize{cleanups=true}"),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let greedy = Greedy {
        rules: Rules { beyond_llvm: context.option(&CLEANUPS), ..context.llvm_rules() },
        top_down: context.option(&TOP_DOWN),
        max_rounds: context.limit(&MAX_ITERATIONS).min(MAX_ROUNDS),
        max_rewrites: context.limit(&MAX_NUM_REWRITES),
        sweeps: context.option(&REGION_SIMPLIFY) != "disabled",
        applies_patterns: true,
    };
    let summary = greedy.run(module, root, &mut context.ledger);
    if summary.was_cut_short && context.option(&TEST_CONVERGENCE) {
        let message = format!("was not canonical after {} iterations", greedy.max_rounds);
        return Err(module.op(root).error(message).into());
    }
    context.count("ops folded", summary.folded);
    context.count("patterns applied", summary.rewritten);
    context.count("dead ops erased", summary.erased);
    Ok(())
}
