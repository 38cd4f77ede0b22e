//! `--tosa-infer-shapes` and `--infer-shapes`.

use tosa_ir::{Module, Op};

use super::analysis::{Reach, analyse};
use super::fold::fold_shapes;
use super::functions::Functions;
use super::open_sizes::close_sizes;
use super::retype;
use crate::{Body, Failure, Pass, PassContext, PassOption, Role};

const FOLD_SHAPE_EXPRESSIONS: PassOption<bool> = PassOption::flag(
    "fold-shape-expressions",
    false,
    "Replace shape operators with constants as their values become known",
);

const CONVERT_FUNCTION_BOUNDARIES: PassOption<bool> = PassOption::flag(
    "convert-function-boundaries",
    false,
    "Give functions the result types that are inferred",
);

pub(crate) static LLVM_PASS: Pass = Pass {
    name: "tosa-infer-shapes",
    title: Some("TosaInferShapesPass"),
    summary: "Infer the shapes of results, as LLVM does",
    details: "A user that cannot take the more precise type gets a `tensor.cast`. An impossible \
        shape is an error. See [Shapes](shapes.md).",
    options: &[FOLD_SHAPE_EXPRESSIONS.spec, CONVERT_FUNCTION_BOUNDARIES.spec],
    role: Role::SurvivesErrors,
    is_function_local: true,
    body: Body::Run(as_llvm),
    ..Pass::DEFAULT
};

pub(crate) static PASS: Pass = Pass {
    name: "infer-shapes",
    summary: "Infer every shape that follows from the inputs",
    details: "This is `--tosa-infer-shapes` with both of its options, carried through `func.call` \
        and `tensor.cast`, and repeated until nothing changes. A size of -1 that the types tell is \
        written out. See [Shapes](shapes.md).",
    body: Body::Run(everywhere),
    ..Pass::DEFAULT
};

fn as_llvm(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let reach = Reach {
        shape_expressions: context.option(&FOLD_SHAPE_EXPRESSIONS),
        function_results: context.option(&CONVERT_FUNCTION_BOUNDARIES),
        casts_and_calls: false,
        spares_regions: false,
    };
    let root = module.op(root);
    let functions =
        if reach.function_results { Functions::with_calls(root) } else { Functions::of(root) };
    infer(module, &functions, reach)
}

fn everywhere(module: &mut Module, root: Op, _: &mut PassContext<'_>) -> Result<(), Failure> {
    let reach = Reach {
        shape_expressions: true,
        function_results: true,
        casts_and_calls: true,
        spares_regions: true,
    };
    let functions = Functions::with_calls(module.op(root));
    // Each round but the last makes a type more precise or removes an op.
    let mut settled = None;
    while settled != Some(module.revision()) {
        settled = Some(module.revision());
        infer(module, &functions, reach)?;
    }
    functions.defined.iter().for_each(|&function| close_sizes(module, function));
    Ok(())
}

fn infer(module: &mut Module, functions: &Functions, reach: Reach) -> Result<(), Failure> {
    let mut facts = analyse(module, functions, reach)?;
    retype::apply(module, functions, &mut facts, reach.casts_and_calls);
    if !facts.shape_values.is_empty() {
        for &function in &functions.defined {
            fold_shapes(module, function, &facts, !reach.casts_and_calls);
        }
    }
    Ok(())
}
