//! The mends of `--legalize`, in the order in which they are tried.

use foldhash::HashSet;
use tosa_dialects::rewrite::{self, Folded, Rewriter};
use tosa_dialects::target::retyping::depends_on_unsigned;
use tosa_dialects::target::{Cause, Violation, mend};
use tosa_dialects::{Build, OpExt, Trait, ValueExt, arith, evaluate, func, tensor};
use tosa_ir::{Diagnostic, Module, Op, OpRef, Signedness, Type, TypeRef, ValueRef};
use tosa_kernels::Budget;

use super::Legalizer;
use crate::Failure;
use crate::target::signless;

pub(super) struct Mend {
    /// What it mends, for the statistics.
    pub subject: &'static str,
    concerns: fn(OpRef<'_>, Cause) -> bool,
    /// Works on the ops that it concerns. If it fails, its first error says why they stay.
    pub apply: fn(&mut Legalizer<'_, '_>, &[Op]) -> Result<(), Failure>,
    /// Why such an op stays although the mend did not fail. Without one, the validator's help does.
    pub excuse: &'static str,
}

impl Mend {
    pub fn is_for(&self, module: &Module, violation: &Violation) -> bool {
        (self.concerns)(module.op(violation.op), violation.cause)
    }
}

/// Of several mends that concern a violation, the last one explains it.
pub(super) const MENDS: [Mend; 12] = [
    Mend {
        subject: "unused ops",
        concerns: |op, _| rewrite::is_dead(op),
        apply: erase,
        excuse: "",
    },
    Mend {
        subject: "other dialects",
        concerns: |_, cause| cause == Cause::Dialect,
        apply: |legalizer, ops| legalizer.rewrite_each(ops, arith_constant),
        excuse: "only constants, calls and casts of shape become TOSA: export the model without this op",
    },
    Mend {
        subject: "calls",
        concerns: |op, _| op.is(&func::CALL),
        apply: |legalizer, _| {
            legalizer.run("inline{default-pipeline= keep-entry-points=true unroll-cycles=false}")
        },
        excuse: "TOSA has no calls, and a recursive function or one without a body cannot be inlined",
    },
    Mend {
        subject: "open sizes",
        concerns: has_open_size,
        apply: |legalizer, _| legalizer.run("infer-shapes,equalize-ranks"),
        excuse: "the size does not follow from the inputs: first give theirs with --input-shape",
    },
    Mend {
        subject: "variable parameters",
        concerns: |_, cause| cause == Cause::NotConstant,
        apply: fold_parameters,
        excuse: "the operand does not follow from constants: only a target with the extension dynamic takes it",
    },
    Mend {
        subject: "regions",
        concerns: |op, cause| cause == Cause::Condition && op.has_regions(),
        apply: |legalizer, ops| legalizer.run_around(ops, "tosa-isolate-regions"),
        excuse: "",
    },
    Mend {
        subject: "ranks",
        concerns: |_, cause| cause == Cause::Rank,
        apply: |legalizer, ops| {
            let level = legalizer.target.level;
            legalizer.rewrite_each(ops, |rewriter, op| mend::lower_rank(rewriter, op, level))
        },
        excuse: "the tensor has its rank from a signature or a region, or too few of its axes can merge: \
            level=none allows a rank of 32",
    },
    Mend {
        subject: "quantized types",
        concerns: |op, cause| has_element(op, cause, |it| it.as_quantized().is_some()),
        apply: |legalizer, ops| {
            legalizer.may_change_signatures()?;
            let rules = legalizer.context.llvm_rules();
            let mut functions = legalizer.functions_around(ops).into_iter();
            functions
                .try_for_each(|function| signless::to_storage(legalizer.module, function, rules))
        },
        excuse: "",
    },
    Mend {
        subject: "signs",
        concerns: |op, cause| {
            has_element(op, cause, |it| {
                it.as_integer().is_some_and(|it| it.signedness != Signedness::Signless)
            })
        },
        apply: drop_signs,
        excuse: "",
    },
    Mend {
        subject: "missing ops",
        concerns: |_, cause| matches!(cause, Cause::Types | Cause::Form | Cause::Limit),
        apply: |legalizer, ops| {
            let mut validator = legalizer.validator();
            legalizer.rewrite_each(ops, |rewriter, op| {
                mend::mend(rewriter, op, &mut validator).or_else(|| simplify(rewriter, op))
            })
        },
        excuse: "",
    },
    Mend {
        subject: "i64",
        concerns: |op, cause| has_element(op, cause, |it| it.id() == Type::I64),
        apply: |legalizer, ops| narrow(legalizer, ops, "tosa-narrow-i64-to-i32", "i32"),
        excuse: "",
    },
    Mend {
        subject: "f64",
        concerns: |op, cause| has_element(op, cause, |it| it.id() == Type::F64),
        apply: |legalizer, ops| {
            // Unlike an integer, an input that is rounded gives no sign of it.
            let function =
                ops.iter().map(|&op| legalizer.module.op(op)).find(|op| op.is(&func::FUNC));
            match function.filter(|_| !legalizer.context.settings.fast_math) {
                Some(function) => Err(needs_fast_math(function, "f32")),
                None => narrow(legalizer, ops, "tosa-narrow-f64-to-f32", "f32"),
            }
        },
        excuse: "",
    },
];

impl Legalizer<'_, '_> {
    fn rewrite_each(
        &mut self,
        ops: &[Op],
        mut rewrite: impl FnMut(&mut Rewriter<'_>, Op) -> Option<()>,
    ) -> Result<(), Failure> {
        let rules = self.context.llvm_rules();
        for &op in ops {
            if !self.module.op(op).is_erased() {
                let listener = &mut ();
                let rewriter = Rewriter::before(op, self.module, rules, listener);
                rewrite(&mut rewriter.keeping(&mut self.context.ledger), op);
            }
        }
        Ok(())
    }

    /// Types change function by function, so a call that is left would no longer suit its callee.
    fn may_change_signatures(&self) -> Result<(), Diagnostic> {
        match self.module.op(self.root).walk().find(|op| op.is(&func::CALL)) {
            Some(call) => {
                Err(Diagnostic::error(call.location(), "types do not change across a call"))
            }
            None => Ok(()),
        }
    }

    /// The functions that are among `ops`, or that hold one.
    fn functions_around(&self, ops: &[Op]) -> Vec<Op> {
        let mut seen = HashSet::default();
        let functions = ops.iter().filter_map(|&op| {
            let op = self.module.op(op);
            std::iter::once(op).chain(op.ancestors()).find(|op| op.is(&func::FUNC))
        });
        functions.map(OpRef::id).filter(|&function| seen.insert(function)).collect()
    }

    /// Runs a function's `pass` on each function around `ops`. A failure does not stop the others.
    fn run_around(&mut self, ops: &[Op], pass: &str) -> Result<(), Failure> {
        let results = self.functions_around(ops).into_iter().map(|it| self.run_on(it, pass));
        results.fold(Ok(()), Result::and)
    }
}

fn has_element(op: OpRef<'_>, cause: Cause, is_wanted: fn(TypeRef<'_>) -> bool) -> bool {
    let (inputs, results) = func::signature(op).unwrap_or_default();
    let mut types =
        op.operand_types().chain(op.result_types()).chain(inputs.iter().chain(results).copied());
    cause == Cause::Types && types.any(|ty| is_wanted(op.module().ty(ty).element()))
}

fn has_open_size(op: OpRef<'_>, cause: Cause) -> bool {
    let is_open =
        |operand: ValueRef<'_>| operand.shape_entries().is_some_and(|it| it.contains(&-1));
    match cause {
        Cause::UnknownSize => true,
        Cause::Dialect => op.is(&tensor::CAST),
        Cause::Types => op.has(Trait::ShapeOperator) && !op.has(Trait::Constant),
        Cause::Condition => op.operands().any(is_open),
        _ => false,
    }
}

fn erase(legalizer: &mut Legalizer<'_, '_>, ops: &[Op]) -> Result<(), Failure> {
    legalizer.rewrite_each(ops, |rewriter, op| {
        rewriter.erase_and_prune(op);
        Some(())
    })
}

fn arith_constant(rewriter: &mut Rewriter<'_>, op: Op) -> Option<()> {
    if rewriter.op(op).is(&arith::CONSTANT) { arith::to_tosa_const(rewriter, op) } else { None }
}

/// What `--canonicalize` makes of an op, such as a plain pool of an adaptive one.
fn simplify(rewriter: &mut Rewriter<'_>, op: Op) -> Option<()> {
    match rewrite::fold(rewriter.op(op), rewriter.rules) {
        Some(Folded::Value(value))
            if rewriter.value(value).ty() == rewriter.op(op).result(0).ty() =>
        {
            rewriter.replace_and_prune(op, value);
            Some(())
        }
        _ => rewriter.apply_patterns(op).or_else(|| compute(rewriter, op, SMALL_CONSTANTS)),
    }
}

/// Folding is for the indices and masks that exporters compute in i64, not for weights.
const SMALL_CONSTANTS: Budget = Budget::of_bytes(1 << 16);

/// Replaces an op on constants with its result.
fn compute(rewriter: &mut Rewriter<'_>, id: Op, budget: Budget) -> Option<()> {
    let op = rewriter.op(id);
    let (data, ty) = (evaluate::fold_to_attr(op, budget)?, op.result(0).ty());
    let (def, location, ty) = (evaluate::constant_op_for(ty), op.location(), ty.id());
    let constant = rewriter.constant(def, location, data, ty);
    rewriter.replace_and_prune(id, constant);
    Some(())
}

/// Computes the operands that must be constants, and nothing else.
fn fold_parameters(legalizer: &mut Legalizer<'_, '_>, ops: &[Op]) -> Result<(), Failure> {
    let module = &*legalizer.module;
    let parameters = ops.iter().map(|&op| module.op(op)).flat_map(|op| {
        op.def()
            .into_iter()
            .flat_map(move |def| def.constant_operands(op).map(move |at| op.operand(at)))
    });
    let (mut pending, mut needed): (Vec<_>, _) = (parameters.collect(), HashSet::default());
    while let Some(value) = pending.pop() {
        let source = value.defining_op().filter(|&op| evaluate::can_evaluate(op));
        if let Some(source) = source.filter(|source| needed.insert(source.id())) {
            pending.extend(source.operands());
        }
    }
    let in_order = module.op(legalizer.root).walk().map(OpRef::id).filter(|op| needed.contains(op));
    legalizer.rewrite_each(&in_order.collect::<Vec<_>>(), |rewriter, op| {
        compute(rewriter, op, Budget::DEFAULT)
    })
}

fn drop_signs(legalizer: &mut Legalizer<'_, '_>, ops: &[Op]) -> Result<(), Failure> {
    legalizer.may_change_signatures()?;
    let functions = legalizer.functions_around(ops);
    legalizer.rewrite_each(ops, |rewriter, id| {
        let op = rewriter.op(id);
        // The pass spells sums out by itself.
        let reads_sign = depends_on_unsigned(op) && !op.has(Trait::Sums);
        if reads_sign { mend::widen_unsigned(rewriter, id) } else { None }
    })?;
    legalizer.run_around(&functions, "tosa-convert-integer-type-to-signless")
}

fn narrow(
    legalizer: &mut Legalizer<'_, '_>,
    ops: &[Op],
    pass: &str,
    to: &str,
) -> Result<(), Failure> {
    legalizer.may_change_signatures()?;
    let is_aggressive = legalizer.context.settings.fast_math;
    let pass =
        format!("{pass}{{aggressive-rewrite={is_aggressive} convert-function-boundaries=true}}");
    match legalizer.run_around(ops, &pass) {
        Err(_) if !is_aggressive => Err(needs_fast_math(legalizer.module.op(legalizer.root), to)),
        result => result,
    }
}

fn needs_fast_math(op: OpRef<'_>, narrow: &str) -> Failure {
    let why = format_args!("computing in {narrow} can change values: --fast-math allows that");
    Diagnostic::error(op.location(), why).into()
}
