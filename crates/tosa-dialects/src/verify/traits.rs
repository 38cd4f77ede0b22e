//! The rules that traits stand for.

use std::fmt::Display;

use tosa_ir::{Diagnostic, OpRef, TypeRef};

use super::{Check, VerifyOptions, ensure, symbols};
use crate::inference::sizes::{
    all_compatible, broadcast, compatible, may_equal, separated, spelled,
};
use crate::{MAX_SHAPE_LEN, OpDef, OpExt, OperandView, Trait, tosa};

pub(super) fn check_before_hook(op: OpRef<'_>, def: &OpDef, options: VerifyOptions) -> Check {
    for rule in def.traits.as_slice() {
        match rule {
            Trait::Terminator => {
                ensure!(op, op.next().is_none(), "must be the last operation in the parent block");
            }
            Trait::Symbol => symbols::check_definition(op)?,
            Trait::SameOperandsAndResultRank if !is_deferred(op, options) => same_rank(op, def)?,
            Trait::SameOperandsAndResultShape => {
                let holds = have_same_shape(op);
                ensure!(op, holds, "requires the same shape for all operands and results");
            }
            Trait::SameOperandsAndResultElementType => {
                let holds = all_equal(all_types(op).map(TypeRef::element));
                ensure!(op, holds, "requires the same element type for all operands and results");
            }
            Trait::SameOperandsAndResultType => {
                let holds = all_equal(all_types(op).map(|ty| (ty.element(), ty.encoding())))
                    && have_same_shape(op);
                ensure!(op, holds, "requires the same type for all operands and results");
            }
            Trait::SameOperandsElementType => {
                let holds = all_equal(operand_types(op).map(TypeRef::element));
                ensure!(op, holds, "requires the same element type for all operands");
            }
            Trait::SameTypeOperands => {
                ensure!(
                    op,
                    all_equal(op.operand_types()),
                    "requires all operands to have the same type"
                );
            }
            Trait::ResultsAreFloat => {
                let holds = result_types(op).all(|ty| ty.element().as_float().is_some());
                ensure!(op, holds, "requires a floating point type");
            }
            Trait::ResultsBroadcastableShape => broadcastable(op)?,
            Trait::SameShapeLengths => {
                let holds = all_equal(operand_types(op).map(TypeRef::as_tosa_shape));
                ensure!(op, holds, "operands don't have matching ranks");
                let holds = all_equal(all_types(op).map(TypeRef::as_tosa_shape));
                ensure!(op, holds, "result shape has different rank than operands");
            }
            Trait::ShapeOperator => {
                let len = result_types(op).find_map(TypeRef::as_tosa_shape).unwrap_or(0);
                ensure!(
                    op,
                    len <= MAX_SHAPE_LEN,
                    "gives a shape of {len} entries, and the limit is {MAX_SHAPE_LEN}"
                );
            }
            _ => {}
        }
    }
    if def.has(Trait::Tosa) && def.has_parameters {
        let mut shapes = op.operands().filter(|operand| operand.ty().as_tosa_shape().is_some());
        let holds =
            shapes.all(|shape| shape.defining_op().is_some_and(|op| op.has(Trait::ShapeOperator)));
        ensure!(op, holds, "shape operand is not compile time resolvable");
    }
    Ok(())
}

pub(super) fn check_after_hook(op: OpRef<'_>, def: &OpDef, options: VerifyOptions) -> Check {
    if def.has(Trait::MapsOverElements) {
        maps_over_elements(op)?;
    }
    if def.has(Trait::SameOperandsAndResultType)
        && result_types(op).any(|ty| ty != op.operand(0).ty())
    {
        return Err(incompatible_results(op, result_types(op).map(|_| op.operand(0).ty())));
    }
    if def.has(Trait::BroadcastsFactors) {
        tosa::check_factor_shapes(op, !is_deferred(op, options))?;
    }
    if def.has(Trait::InfersElementType) || def.has(Trait::InfersShape) {
        inferred_types(op, def)?;
    }
    Ok(())
}

/// The check of [`Trait::YieldTerminated`], for regions whose ops are verified.
pub(super) fn ends_with_yield(op: OpRef<'_>) -> Check {
    let mut terminators = op.blocks().filter_map(|block| block.last_op());
    let Some(other) = terminators.find(|last| !last.is(&tosa::YIELD)) else { return Ok(()) };
    let found = other.name();
    let note = "in custom textual format, the absence of terminator implies 'tosa.yield'";
    let error = op.error(format_args!("expects regions to end with 'tosa.yield', found '{found}'"));
    Err(error.with_note(op.location(), note))
}

fn operand_types(op: OpRef<'_>) -> impl Iterator<Item = TypeRef<'_>> + Clone {
    op.operands().map(|operand| operand.ty())
}

fn result_types(op: OpRef<'_>) -> impl Iterator<Item = TypeRef<'_>> + Clone {
    op.results().map(|result| result.ty())
}

fn all_types(op: OpRef<'_>) -> impl Iterator<Item = TypeRef<'_>> {
    operand_types(op).chain(result_types(op))
}

pub(crate) fn have_same_shape(op: OpRef<'_>) -> bool {
    all_equal(all_types(op).map(TypeRef::is_shaped))
        && all_compatible(all_types(op).map(TypeRef::shape))
}

fn maps_over_elements(op: OpRef<'_>) -> Check {
    let is_mapped = |ty: &TypeRef<'_>| ty.is_shaped() && !ty.is_memref();
    let results = result_types(op).filter(is_mapped).count();
    if !operand_types(op).any(|ty| is_mapped(&ty)) {
        let message = "if a result is non-scalar, then at least one operand must be non-scalar";
        ensure!(op, results == 0, "{message}");
        return Ok(());
    }
    let rule = "if an operand is non-scalar, then";
    ensure!(op, results > 0, "{rule} there must be at least one non-scalar result");
    ensure!(op, results == op.result_count(), "{rule} all results must be non-scalar");
    let mapped = || all_types(op).filter(is_mapped);
    let holds = all_equal(mapped().map(|ty| (ty.is_tensor(), ty.rank().is_some())))
        && all_compatible(mapped().map(TypeRef::shape));
    ensure!(op, holds, "all non-scalar operands/results must have the same shape and base type");
    Ok(())
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// Whether `op` broadcasts operands whose ranks are known to differ.
#[inline]
pub fn has_unequal_ranks(op: OpRef<'_>) -> bool {
    let count = op.def().map_or(0, |def| def.broadcast_operands);
    !all_equal(operand_types(op).take(count).filter_map(TypeRef::rank))
}

/// Whether the op's rank check waits for `--equalize-ranks`.
#[inline(always)]
pub(super) fn is_deferred(op: OpRef<'_>, options: VerifyOptions) -> bool {
    options.defer_ranks && has_unequal_ranks(op)
}

/// An error about operands that `--equalize-ranks` would reshape.
#[cold]
pub(crate) fn unequal_ranks(op: OpRef<'_>, message: impl Display) -> Diagnostic {
    op.error(message).with_help("--equalize-ranks reshapes the operands of lower rank")
}

fn same_rank(op: OpRef<'_>, def: &OpDef) -> Check {
    ensure!(op, op.operands().len() > 0, "expected 1 or more operands, but found 0");
    if !all_equal(operand_types(op).filter_map(TypeRef::rank)) {
        let message = "operands don't have matching ranks";
        let broadcasts = def.broadcast_operands > 0;
        return Err(if broadcasts { unequal_ranks(op, message) } else { op.error(message) });
    }
    let holds = all_equal(all_types(op).filter_map(TypeRef::rank));
    ensure!(op, holds, "result type has different rank than operands");
    Ok(())
}

fn broadcastable(op: OpRef<'_>) -> Check {
    let Some(expected) = broadcast(operand_types(op).filter_map(TypeRef::shape)) else {
        return Err(op.error("operands don't have broadcast-compatible shapes"));
    };
    // An unranked operand may stretch any size of 1, which LLVM overlooks.
    let is_open = operand_types(op).any(|ty| ty.rank().is_none());
    let suits = |(&actual, &expected): (&i64, &i64)| {
        may_equal(actual, expected) || is_open && expected == 1
    };
    for actual in result_types(op).filter_map(TypeRef::shape) {
        let suffix = &actual[actual.len().saturating_sub(expected.len())..];
        ensure!(
            op,
            suffix.len() == expected.len() && suffix.iter().zip(&expected).all(suits),
            "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
            spelled(actual, "x"),
            spelled(&expected, "x")
        );
    }
    Ok(())
}

fn inferred_types(op: OpRef<'_>, def: &OpDef) -> Check {
    let element = |position| match def.has(Trait::InfersElementType) {
        true => op.operand(position).ty().element(),
        false => op.result(position).ty().element(),
    };
    let elements_match = result_types(op).zip(0..).all(|(ty, n)| ty.element() == element(n));
    if elements_match && !def.has(Trait::InfersShape) {
        return Ok(());
    }
    let shapes = def.infer_shapes(&OperandView::of(op));
    let shapes = shapes.map_err(|why| not_inferred(op, Diagnostic::error(op.location(), why)))?;
    let shapes = shapes.iter().map(Option::as_deref);
    if elements_match
        && result_types(op).zip(shapes.clone()).all(|(ty, shape)| compatible(ty.shape(), shape))
    {
        return Ok(());
    }
    let module = op.module();
    let inferred = shapes.zip(0..).map(|(shape, position)| {
        module.ty(module.maybe_ranked_tensor_type(shape, element(position).id()))
    });
    Err(incompatible_results(op, inferred))
}

/// The error for an op whose results cannot have the `inferred` types.
#[cold]
pub(crate) fn incompatible_results<'m>(
    op: OpRef<'m>,
    inferred: impl Iterator<Item = TypeRef<'m>> + Clone,
) -> Diagnostic {
    let (inferred, actual) = (separated(inferred, "', '"), separated(result_types(op), "', '"));
    let cause = op.error(format_args!(
        "inferred type(s) '{inferred}' are incompatible with return type(s) of operation '{actual}'"
    ));
    not_inferred(op, cause)
}

fn not_inferred(op: OpRef<'_>, cause: Diagnostic) -> Diagnostic {
    op.error("failed to infer returned types").caused_by(cause)
}
