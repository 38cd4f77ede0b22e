//! `--tosa-downgrade-1-1-to-1-0`.

use tosa_dialects::target::mend::DOWNGRADES;
use tosa_ir::{Module, Op};

use crate::greedy::Greedy;
use crate::manager::DISABLE_PATTERNS;
use crate::{Anchor, Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-downgrade-1-1-to-1-0",
    title: Some("TosaDowngrade1p1To1p0Pass"),
    summary: "Rewrite some of TOSA 1.1 in the ops of 1.0",
    details: "It rewrites casts between f32 and i1, `gather` and `scatter` of i1, `matmul_t` and the \
        batches of `matmul`, and leaves what it cannot. `--legalize` does more, and validates.",
    anchor: Anchor::Function,
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &DOWNGRADES,
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, function: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    Greedy::apply_own(module, function, context, PASS.rewrites);
    Ok(())
}
