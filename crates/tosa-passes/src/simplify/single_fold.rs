//! `--test-single-fold`.

use foldhash::HashMap;
use tosa_dialects::rewrite::{self, Folded, Rewriter, Rules};
use tosa_dialects::{Build, OpExt};
use tosa_ir::{InsertPoint, Location, Module, Op, OpRef, Value};

use crate::greedy::ConstantKey;
use crate::{Body, Failure, Pass, PassContext, PassOption};

const MAX_ITERATIONS: PassOption<i64> =
    PassOption::integer("max-iterations", 1, "How often an op that folds in place is tried");

/// No op folds in place more often, unless it uses its own result.
const MAX_TRIES: i64 = 1 << 10;

/// An op with more uses gives way to another value only at the end, so that a chain of such folds does
/// not move the same uses at every link.
const MAX_MOVED_USES: usize = 64;

const RULES: Rules = Rules { fast_math: true, beyond_llvm: false };

pub(crate) static PASS: Pass = Pass {
    name: "test-single-fold",
    title: Some("TestSingleFold"),
    summary: "Fold each op once, last first, to test the folds",
    details: "It applies no patterns, and erases only constants. It implies `--fast-math`.",
    options: &[MAX_ITERATIONS.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let tries = context.option(&MAX_ITERATIONS).clamp(1, MAX_TRIES);
    let ops: Vec<Op> = module.op(root).walk().skip(1).map(OpRef::id).collect();
    let mut constants = HashMap::default();
    let mut postponed = Vec::new();
    for &op in ops.iter().rev() {
        for _ in 0..tries {
            if module.op(op).is_erased() {
                break;
            }
            if moves_many_uses(module.op(op)) {
                postponed.push(op);
                break;
            }
            if fold(module, op, &mut constants).is_none() {
                break;
            }
        }
    }
    for &op in postponed.iter().rev() {
        fold(module, op, &mut constants);
    }
    for value in constants.into_values() {
        let constant = module.value(value).defining_op().filter(|op| !op.has_uses());
        if let Some(unused) = constant.map(OpRef::id) {
            module.erase(unused);
        }
    }
    Ok(())
}

fn moves_many_uses(op: OpRef<'_>) -> bool {
    op.results().any(|result| result.uses().nth(MAX_MOVED_USES).is_some())
        && matches!(rewrite::fold(op, RULES), Some(Folded::Value(_)))
}

/// A constant op folds too: to the one constant of its value at the start of its region.
fn fold(module: &mut Module, id: Op, constants: &mut HashMap<ConstantKey, Value>) -> Option<()> {
    let op = module.op(id);
    let mut folded = match op.constant() {
        Some(value) if value.is_elided() => return None,
        Some(value) => Folded::Constant(op.def()?, value.id()),
        None => rewrite::fold(op, RULES)?,
    };
    if let Folded::Constant(constant_op, value) = folded
        && !module.attr(value).is_elided()
    {
        let (region, ty) = (op.block()?.region()?, op.result(0).type_id());
        let start = InsertPoint::Start(region.entry()?.id());
        let key =
            ConstantKey { region: region.id(), constant_op: constant_op.op_name(), value, ty };
        let constant = *constants.entry(key).or_insert_with(|| {
            let listener = &mut ();
            Rewriter::before(id, module, RULES, listener).constant(
                constant_op,
                Location::UNKNOWN,
                value,
                ty,
            )
        });
        module.insert(module.value(constant).defining_op()?.id(), start);
        folded = Folded::Value(constant);
    }
    Rewriter::before(id, module, RULES, &mut ()).apply_fold(id, folded)
}
