//! `--symbol-privatize`.

use tosa_dialects::{OpExt, Trait, symbol};
use tosa_ir::{Module, Op, OpRef};

use crate::{Body, Failure, Pass, PassContext, PassOption};

const EXCLUDE: PassOption<Vec<String>> =
    PassOption::list("exclude", &[], "The symbols that keep their visibility");

pub(crate) static PASS: Pass = Pass {
    name: "symbol-privatize",
    title: Some("SymbolPrivatizePass"),
    summary: "Make symbols private",
    details: "`--symbol-privatize=exclude=main --symbol-dce` keeps only what `main` needs. Symbols \
        in nested modules stay as they are.",
    options: &[EXCLUDE.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let excluded = context.option(&EXCLUDE);
    let is_chosen = |op: &OpRef<'_>| {
        let name = symbol::name(*op).filter(|_| op.has(Trait::Symbol));
        name.is_some_and(|name| excluded.iter().all(|other| other.as_bytes() != name))
    };
    let symbols: Vec<Op> = module.op(root).children().filter(is_chosen).map(OpRef::id).collect();
    let private = module.string_attr("private");
    symbols.into_iter().for_each(|symbol| module.set_attribute(symbol, "sym_visibility", private));
    Ok(())
}
