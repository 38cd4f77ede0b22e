//! `--tosa-arith-const-to-tosa-const`.

use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::{OpExt, arith};
use tosa_ir::{Module, Op};

use crate::greedy::Greedy;
use crate::{Anchor, Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-arith-const-to-tosa-const",
    title: Some("TosaArithConstantToTosaConstPass"),
    summary: "Turn `arith.constant` tensors into `tosa.const`",
    details: "Scalars, empty tensors and tensors of `index` stay. As in LLVM, the pass also folds \
        ops, erases dead ones, and hoists constants.",
    anchor: Anchor::Function,
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let rules = context.llvm_rules();
    let greedy = Greedy { rules, applies_patterns: false, ..Greedy::default() };
    let mut convert = |rewriter: &mut Rewriter<'_>, op: Op| {
        if !rewriter.op(op).is(&arith::CONSTANT) {
            return None;
        }
        arith::to_tosa_const(rewriter, op)
    };
    greedy.run_with(module, root, &mut context.ledger, &mut convert);
    Ok(())
}
