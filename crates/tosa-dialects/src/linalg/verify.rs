use tosa_ir::{AffineMap, Diagnostic, List};

use super::{
    BATCH_MATMUL_LOOPS, DIMENSIONS, LOOP, MATMUL_LOOPS, PERMUTATION, YIELD, element_of, loops,
};
use crate::checking::*;
use crate::syntax::Group;
use crate::{OpDef, OpExt, Trait};

/// The operands that a structured op's results replace, or that it writes.
fn outputs<'m>(op: OpRef<'m>, def: &OpDef) -> impl List<ValueRef<'m>> + use<'m> {
    def.values(op, Group::Operands(def.operands.len() - 1))
}

pub(super) fn structured(op: OpRef<'_>) -> Check {
    destinations(op)?;
    let has = |test: fn(TypeRef<'_>) -> bool| op.operands().any(|operand| test(operand.ty()));
    let is_pure = has(|ty| ty.is_tensor()) != has(|ty| ty.is_memref()) || op.operand_count() == 0;
    ensure!(op, is_pure, "expected to have pure tensor or buffer semantics");
    for (number, ty) in op.operands().map(|operand| operand.ty()).enumerate() {
        let holds = !ty.is_tensor() || ty.rank().is_some();
        ensure!(op, holds, "operand #{number} must be a ranked tensor, but got '{ty}'");
    }
    loops::check(op)?;
    body(op)
}

fn destinations(op: OpRef<'_>) -> Check {
    let outputs = op.def().into_iter().flat_map(|def| outputs(op, def)).map(|output| output.ty());
    let first = op.operand_count() - outputs.clone().count();
    let numbered = (first..).zip(outputs);
    for (number, ty) in numbered.clone() {
        let holds = ty.is_tensor() || ty.is_memref();
        ensure!(op, holds, "expected that operand #{number} is a tensor or a memref");
    }
    let tensors = numbered.filter(|(_, ty)| ty.is_tensor());
    let (results, count) = (op.result_count(), tensors.clone().count());
    ensure!(
        op,
        results == count,
        "expected the number of tensor results ({results}) to be equal to the number of output \
         tensors ({count})"
    );
    for ((number, ty), result) in tensors.zip(op.results().map(|result| result.ty())) {
        ensure!(
            op,
            ty == result,
            "expected type of operand #{number} ('{ty}') to match type of corresponding result \
             ('{result}')"
        );
    }
    Ok(())
}

fn body(op: OpRef<'_>) -> Check {
    let arguments = op.blocks().flat_map(|block| block.arguments());
    ensure!(
        op,
        arguments.clone().count() == op.operand_count(),
        "expected as many non-induction variable region arguments as the number of input/output \
         operands"
    );
    for (number, (argument, operand)) in arguments.zip(op.operands()).enumerate() {
        let (ty, element) = (argument.ty(), element_of(operand.ty()));
        ensure!(
            op,
            ty == element,
            "expected type of bb argument #{number} ('{ty}') to match element or self type of the \
             corresponding operand ('{element}')"
        );
    }
    let mut ends = op.blocks().filter_map(|block| block.last_op());
    let Some(other) = ends.find(|last| !last.is(&YIELD)) else { return Ok(()) };
    Err(op.error(format_args!(
        "expects regions to end with 'linalg.yield', found '{}'",
        other.name()
    )))
}

pub(super) fn fill(op: OpRef<'_>) -> Check {
    require(op, op.operand_count() == 2, "expected op with 1 input and 1 output")?;
    let (value, element) = (op.input(0), op.input(1).element());
    require(op, !value.is_tensor() && !value.is_memref(), "expected op with scalar input")?;
    ensure!(
        op,
        value == element,
        "expected fill value type ('{value}') to match output element type ('{element}')"
    );
    Ok(())
}

pub(super) fn product(op: OpRef<'_>) -> Check {
    structured(op)?;
    require(op, op.operand_count() == 3, "expected op with 2 inputs and 1 output")?;
    let picks_loops = |map: &AffineMap| {
        let mut each = map.results.iter().enumerate();
        each.all(|(at, result)| result.as_dim().is_some() && !map.results[..at].contains(result))
    };
    let message = "expected indexing maps to be projected permutations";
    require(op, loops::maps(op).iter().all(picks_loops), message)
}

/// The loops that a written map picks, if all are among those of the `usual` map.
fn picked_among(map: &AffineMap, usual: &[usize]) -> Option<Vec<usize>> {
    map.results.iter().map(|result| result.as_dim().filter(|dim| usual.contains(dim))).collect()
}

/// Written maps may transpose or broadcast the inputs of a product, but not change what it sums over.
pub(super) fn matmul(op: OpRef<'_>) -> Check {
    for (map, usual) in loops::maps(op).iter().zip(&MATMUL_LOOPS[..2]) {
        let picked = picked_among(map, usual);
        let picked = picked.ok_or_else(|| op.error("Unexpected dim expression in map result."))?;
        ensure!(
            op,
            picked.len() >= 2 || picked == [2],
            "Invalid broadcast requested, should be (d2)."
        );
    }
    Ok(())
}

pub(super) fn batch_matmul(op: OpRef<'_>) -> Check {
    for (number, (map, &usual)) in loops::maps(op).iter().zip(BATCH_MATMUL_LOOPS).enumerate() {
        let (picked, len) = (picked_among(map, usual), map.results.len());
        if number == 2 {
            ensure!(op, len == 3, "expects 3 dims, but got ({len}).");
            ensure!(op, picked.as_deref() == Some(usual), "Invalid output map result dimension.");
            continue;
        }
        let unusual = "Unexpected result dim expression (outside the set of default result dims).";
        match (number, &picked.ok_or_else(|| op.error(unusual))?[..]) {
            (_, [0, _, _] | [3] | [0, 3]) | (0, [1, 3]) | (1, [3, 2]) => {}
            (_, [_, _, _]) => return Err(op.error("Invalid batch dimension expression.")),
            _ if len > 3 => return Err(op.error("no. of result dim expressions exceeds 3.")),
            _ => return Err(op.error("Invalid broadcast requested.")),
        }
    }
    Ok(())
}

pub(super) fn transpose(op: OpRef<'_>) -> Check {
    let [input, init] = [0, 1].map(|position| loops::shape_of(op.input(position)));
    let (permutation, rank) = (PERMUTATION.integers(op), input.len());
    let mut sorted = permutation.to_vec();
    sorted.sort_unstable();
    ensure!(op, sorted.into_iter().eq(0..permutation.len() as i64), "permutation is not valid");
    ensure!(
        op,
        rank == init.len(),
        "input rank ({rank}) does not match init rank ({})",
        init.len()
    );
    let len = permutation.len();
    ensure!(op, len == rank, "size of permutation {len} does not match the argument rank {rank}");
    for (axis, (&size, &from)) in init.iter().zip(permutation).enumerate() {
        let source = input[from as usize];
        ensure!(
            op,
            size == source,
            "dim(result, {axis}) = {size} doesn't match dim(input, permutation[{axis}]) = {source}"
        );
    }
    Ok(())
}

pub(super) fn broadcast(op: OpRef<'_>) -> Check {
    let [input, init] = [0, 1].map(|position| loops::shape_of(op.input(position)));
    let added = DIMENSIONS.integers(op);
    ensure!(
        op,
        input.len() + added.len() == init.len(),
        "input rank plus added dimensions does not match init rank. input rank: {}, dimensions \
         size: {}, init rank: {}",
        input.len(),
        added.len(),
        init.len()
    );
    for (number, &axis) in added.iter().enumerate() {
        let last = init.len() as i64 - 1;
        ensure!(
            op,
            (0..=last).contains(&axis),
            "dimension {number} is out of range. expected range: [0, {last}], got: {axis}"
        );
        ensure!(op, !added[..number].contains(&axis), "dimensions should not contain duplicates");
    }
    let kept = init.iter().enumerate().filter(|&(axis, _)| !added.contains(&(axis as i64)));
    for ((from, &source), (axis, &size)) in input.iter().enumerate().zip(kept) {
        ensure!(
            op,
            source == size,
            "input dim {from} should match init dim {axis}. input: {source}, init: {size}"
        );
    }
    Ok(())
}

/// The structured op around `op`, or none if that is of an op that the table lacks.
fn enclosing<'m>(op: OpRef<'m>) -> Result<Option<(OpRef<'m>, &'static OpDef)>, Diagnostic> {
    match op.parent().map(|parent| (parent, parent.def())) {
        Some((_, None)) => Ok(None),
        Some((parent, Some(def))) if def.has(Trait::DestinationStyle) => Ok(Some((parent, def))),
        _ => Err(op.error("expected parent op with LinalgOp interface")),
    }
}

pub(super) fn yield_(op: OpRef<'_>) -> Check {
    let Some((parent, def)) = enclosing(op)? else { return Ok(()) };
    // The verifier goes on into an op that it has refused, if all errors are wanted.
    if !crate::verify::has_declared_operands(parent, def) {
        return Ok(());
    }
    let outputs = outputs(parent, def);
    let (found, wanted) = (op.operand_count(), outputs.len());
    ensure!(
        op,
        found == wanted,
        "expected number of yield values ({found}) to match the number of inits / outs operands of \
         the enclosing LinalgOp ({wanted})"
    );
    for ((value, output), number) in op.operands().zip(outputs).zip(1..) {
        let (ty, element) = (value.ty(), element_of(output.ty()));
        ensure!(
            op,
            ty == element,
            "type of yield operand {number} ('{ty}') doesn't match the element type of the \
             enclosing linalg.generic op ('{element}')"
        );
    }
    Ok(())
}

pub(super) fn index(op: OpRef<'_>) -> Check {
    let dim = LOOP.integer(op);
    ensure!(
        op,
        dim >= 0,
        "attribute 'dim' failed to satisfy constraint: 64-bit signless integer attribute whose \
         minimum value is 0"
    );
    let Some((parent, _)) = enclosing(op)? else { return Ok(()) };
    let loops = loops::count(parent);
    ensure!(
        op,
        dim < loops as i64,
        "expected dim ({dim}) to be lower than the number of loops ({loops}) of the enclosing LinalgOp"
    );
    Ok(())
}
