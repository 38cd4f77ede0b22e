//! `--tosa-optional-decompositions`.

use tosa_dialects::tosa;
use tosa_ir::{Module, Op};

use crate::greedy::Greedy;
use crate::manager::DISABLE_PATTERNS;
use crate::{Anchor, Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-optional-decompositions",
    title: Some("TosaOptionalDecompositionsPass"),
    summary: "Rewrite transposed and 1x1 depthwise convolutions",
    details: "A `transpose_conv2d` becomes a `conv2d`, and a `depthwise_conv2d` with a 1x1 kernel \
        becomes a `mul` and an `add`. A float `transpose_conv2d` whose kernel is no multiple of its \
        stride needs `--fast-math`, as the zeros that fill the kernel would make NaN of an infinity.",
    anchor: Anchor::Function,
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &tosa::DECOMPOSITIONS,
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, function: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let summary = Greedy::apply_own(module, function, context, PASS.rewrites);
    context.count("convolutions decomposed", summary.rewritten);
    Ok(())
}
