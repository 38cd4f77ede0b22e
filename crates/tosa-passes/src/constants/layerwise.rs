//! `--tosa-layerwise-constant-fold`: canonicalization, and the few whole tensors that LLVM folds.

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::{OpExt, Trait, ValueExt, evaluate, tosa};
use tosa_ir::{Module, Op, OpRef, ValueRef};
use tosa_kernels::Budget;

use super::data::resource_of;
use crate::greedy::Greedy;
use crate::manager::DISABLE_PATTERNS;
use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption};

const AGGRESSIVE: PassOption<bool> = PassOption::flag(
    "aggressive-reduce-constant",
    false,
    "Fold a reduction even if its input has other users",
);

static WHOLE_TENSOR: Rewrite = Rewrite::canonical(
    "layerwise-constant",
    "a `transpose`, `reciprocal` or integer reduction of a constant",
    "a constant",
)
.builds(|rewriter, op| {
    let data = evaluate::fold_to_attr(rewriter.op(op), Budget::DEFAULT)?;
    rewriter.replace_with_new(op, &tosa::CONST, &[], rewriter.dictionary(&[("values", data)]))
});

pub(crate) static PASS: Pass = Pass {
    name: "tosa-layerwise-constant-fold",
    title: Some("TosaLayerwiseConstantFoldPass"),
    summary: "Fold the constant tensors that LLVM folds",
    details: "Canonicalizes, and folds a `transpose`, a `reciprocal` or an integer reduction of a \
        constant that has no other user. `--constant-fold` folds every op.",
    anchor: Anchor::Function,
    options: &[AGGRESSIVE.spec, DISABLE_PATTERNS.spec],
    rewrites: &[&WHOLE_TENSOR],
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let aggressive = context.option(&AGGRESSIVE);
    let mut folded = 0;
    let mut fold_tensor = |rewriter: &mut Rewriter<'_>, id: Op| {
        if !llvm_folds(rewriter.op(id), aggressive) {
            return None;
        }
        rewriter.apply(&WHOLE_TENSOR, id)?;
        folded += 1;
        Some(())
    };
    let greedy = Greedy { rules: context.llvm_rules(), ..Greedy::default() };
    greedy.run_with(module, root, &mut context.ledger, &mut fold_tensor);
    context.count("tensors folded", folded);
    Ok(())
}

/// Whether LLVM's pass would fold `op`, if its operand is a constant. A resource counts as inline data.
fn llvm_folds(op: OpRef<'_>, aggressive: bool) -> bool {
    let Some(input) = op.operands().next() else { return false };
    let is_tosa_const = || input.defining_op().is_some_and(|constant| constant.is(&tosa::CONST));
    if op.is(&tosa::TRANSPOSE) {
        input.has_one_use() && llvm_transposes(input)
    } else if op.is(&tosa::RECIPROCAL) {
        let elements = input.elements().filter(|_| is_tosa_const());
        elements.is_some_and(|own| input.has_one_use() || own.data().repeats(own.byte_width()))
    } else {
        op.has(Trait::Reduces)
            && is_tosa_const()
            && input.ty().element().integer_storage().is_some()
            && (aggressive || input.has_one_use())
    }
}

/// LLVM transposes only the element types for which it has a machine type.
fn llvm_transposes(input: ValueRef<'_>) -> bool {
    let (element, is_resource) = (input.ty().element(), resource_of(input).is_some());
    match element.as_integer() {
        Some(integer) => {
            matches!(integer.width, 1 | 8 | 16 | 32 | 64) && (is_resource || !integer.is_unsigned())
        }
        None => element.as_float().is_some(),
    }
}
