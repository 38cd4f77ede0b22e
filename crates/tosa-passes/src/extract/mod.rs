//! `--extract`.

mod cut;
mod names;
mod signature;

use foldhash::HashSet;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{BlockRef, Diagnostic, Module, Op, OpRef, ValueRef};

use crate::symbols::functions::chosen_function;
use crate::symbols::references::{Symbols, walk_scope};
use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption};
use cut::Cut;
use names::Lookup;

const INPUTS: PassOption<Vec<String>> = PassOption::list(
    "inputs",
    &[],
    "The values or layers to start from; if none, the arguments that are needed",
);
const OUTPUTS: PassOption<Vec<String>> = PassOption::list(
    "outputs",
    &[],
    "The values or layers to return; if none, the function's results",
);
const FUNCTION: PassOption<String> = PassOption::text(
    "function",
    "",
    &[],
    "The function to cut, if not `main` or the only public one",
);

pub(crate) static PASS: Pass = Pass {
    name: "extract",
    summary: "Keep only the ops between some values",
    details: "Write `--extract='inputs=%12 outputs=model/dense/MatMul'`. The function then takes \
        those inputs and returns those outputs, and all else goes. See \
        [Looking at a model](summary.md#cutting).",
    anchor: Anchor::Module,
    options: &[FUNCTION.spec, INPUTS.spec, OUTPUTS.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let name = Some(context.option(&FUNCTION)).filter(|name| !name.is_empty());
    let function = chosen_function(module.op(root), name.as_deref(), "function=NAME")?;
    let is_plain = |body: &BlockRef<'_>| {
        function.blocks().count() == 1 && body.last_op().is_some_and(|end| end.is(&func::RETURN))
    };
    let Some(body) = function.region(0).entry().filter(is_plain) else {
        return Err(function.error("cannot be cut, as it is not one block that returns").into());
    };
    let lookup = Lookup::new(function, body);
    let find = |option: &PassOption<Vec<String>>| -> Result<Vec<ValueRef<'_>>, Diagnostic> {
        let found = context
            .option(option)
            .iter()
            .map(|name| lookup.find(name))
            .collect::<Result<Vec<_>, _>>()?;
        Ok(found.concat())
    };
    let cut = Cut::new(body, find(&INPUTS)?, find(&OUTPUTS)?, &lookup)?;
    let unused = unused_symbols(function, &cut)?;
    let (attributes, function) = (signature::attributes(function, &cut, &lookup), function.id());
    cut.apply(module);
    module.set_attributes(function, attributes);
    unused.into_iter().for_each(|symbol| module.erase(symbol));
    Ok(())
}

/// The symbols beside `function` that nothing refers to once it is cut.
fn unused_symbols(function: OpRef<'_>, cut: &Cut) -> Result<Vec<Op>, Diagnostic> {
    let Some(root) = function.parent().filter(|table| table.parent().is_none()) else {
        return Err(
            function.error("cannot be cut, as it is in a nested module, which others may refer to")
        );
    };
    let (module, mut symbols) = (root.module(), Symbols::under(root));
    let (mut used, mut pending) = (HashSet::default(), Vec::from_iter(cut.ops.iter().copied()));
    pending.extend(root.children().filter(|op| !op.has(Trait::Symbol)).map(OpRef::id));
    while let Some(next) = pending.pop() {
        walk_scope(module.op(next), &mut |user| {
            symbols.references(root.id(), user, &mut |path| {
                pending.extend(path.first().filter(|&&symbol| used.insert(symbol)));
            });
        });
    }
    if !used.insert(function.id()) {
        return Err(function.error("cannot be cut, as what would stay refers to it"));
    }
    let members = root.children().filter(|op| op.has(Trait::Symbol)).map(OpRef::id);
    Ok(members.filter(|member| !used.contains(member)).collect())
}
