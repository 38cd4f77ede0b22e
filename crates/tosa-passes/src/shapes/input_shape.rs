//! `--tosa-experimental-input-shape`, also named `--input-shape`.

use tosa_dialects::sizes::{listed, refine};
use tosa_dialects::{OpExt, Sizes};
use tosa_ir::{Diagnostic, Location, Module, Op, OpRef};

use super::facts::{Facts, Signature};
use super::functions::{Functions, is_private, returns};
use super::probe::Probe;
use super::retype;
use crate::{Body, Failure, Pass, PassContext, PassOption};

const ARGS: PassOption<Vec<String>> =
    PassOption::list("args", &[], "Shapes of arguments, as in arg0:1x49x10x1,arg2:64");

pub(crate) static PASS: Pass = Pass {
    name: "tosa-experimental-input-shape",
    aliases: &["input-shape"],
    title: Some("TosaInputShape"),
    summary: "Give the inputs of public functions static shapes",
    details: "Write `--input-shape=arg0:1x49x10x1`, and follow it with `--infer-shapes`. A shape \
        must agree with the sizes that the argument has. See [Shapes](shapes.md).",
    options: &[ARGS.spec],
    positional: Some("args"),
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// The shape that one argument is to have.
struct Request {
    index: usize,
    sizes: Sizes,
}

impl Request {
    /// Reads `arg0:2x16`. A scalar has nothing after its colon.
    fn parse(text: &str) -> Option<Self> {
        let (index, sizes) = text.strip_prefix("arg")?.split_once(':')?;
        let size = |text: &str| text.parse().ok().filter(|&size: &i64| size > 0);
        let sizes = sizes.split_terminator('x').map(size).collect::<Option<_>>()?;
        Some(Self { index: index.parse().ok()?, sizes })
    }
}

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let parse = |text: &String| {
        Request::parse(text).ok_or_else(|| {
            Diagnostic::error(
                Location::UNKNOWN,
                format_args!("invalid input shape '{}'", text.escape_debug()),
            )
            .with_help("name an argument by its position, and give positive sizes: arg0:1x49x10x1")
        })
    };
    let requests: Vec<Request> =
        context.option(&ARGS).iter().map(parse).collect::<Result<_, _>>()?;
    let functions = Functions::with_calls(module.op(root));
    let mut facts = Facts::new(module);
    // A private function's inputs are not the model's, unless there is nothing else.
    let defined = functions.defined.iter().map(|&function| module.op(function));
    let has_public = !defined.clone().all(is_private);
    let targets = defined.filter(|&function| !(has_public && is_private(function)));
    let errors: Vec<_> =
        targets.filter_map(|function| specialize(function, &requests, &mut facts).err()).collect();
    if !errors.is_empty() {
        return Err(errors.into());
    }
    retype::apply(module, &functions, &mut facts, false);
    Ok(())
}

/// Records the types that `function` and its arguments are to have.
fn specialize(
    function: OpRef<'_>,
    requests: &[Request],
    facts: &mut Facts,
) -> Result<(), Diagnostic> {
    let error = |message: String| Diagnostic::error(function.location(), message);
    let entry = function.region(0).entry().expect("the function is defined");
    let count = entry.arguments().len();
    for Request { index, sizes } in requests {
        let Some(argument) = entry.arguments().nth(*index) else {
            return Err(error(format!(
                "provided arg index {index} is larger than number of inputs {count}."
            )));
        };
        let ty = facts.ty(argument);
        if !ty.is_tensor() {
            return Err(error(format!("expected tensor type, got '{ty}'")));
        }
        let refined = refine(ty, Some(sizes)).ok_or_else(|| {
            let sizes = listed(sizes);
            error(format!(
                "arg{index} has incompatible shape with requested input shape ({sizes}), got '{ty}'"
            ))
        })?;
        facts.set_type(argument, refined);
    }
    spare_control_flow(function, facts);
    let results = facts.returned_types(returns(function));
    let declared = Signature::of(function);
    let signature = Signature {
        inputs: facts.types_of(entry.arguments()),
        results: results.unwrap_or(declared.results.clone()),
    };
    if signature != declared {
        facts.signatures.insert(function.id(), signature);
    }
    Ok(())
}

/// Keeps the new types from the branches and loops that they would make invalid.
fn spare_control_flow(function: OpRef<'_>, facts: &mut Facts) {
    let mut probe = Probe::default();
    for (op, branching) in function.walk().filter_map(|op| Some((op, op.branching()?))) {
        for region in op.regions() {
            let mut ops = region.blocks().flat_map(|block| block.ops());
            if !ops.all(|nested| probe.accepts(nested, facts)) {
                facts.spared.insert(region.id());
            }
        }
        facts.reconcile_inputs(op, branching);
    }
}
