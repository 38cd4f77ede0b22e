//! The checks of the ops whose region gives the element at a position.

use tosa_ir::{Diagnostic, Type};

use super::verify::{dynamic_sizes, static_sum};
use super::{GENERATE, PAD, STATIC_HIGH, STATIC_LOW, YIELD};
use crate::OpExt;
use crate::checking::*;
use crate::def::SEGMENT_SIZES;

pub(super) fn generate(op: OpRef<'_>) -> Check {
    dynamic_sizes(op, op.operand_count())
}

pub(super) fn generate_body(op: OpRef<'_>) -> Check {
    let (result, (arguments, element)) = (op.output(0), body(op)?);
    require(op, arguments.iter().all(|&ty| ty == Type::INDEX), "all body arguments must be index")?;
    let holds = Some(arguments.len()) == result.rank();
    require(op, holds, "must have one body argument per input dimension")?;
    ensure!(
        op,
        element == Some(result.element().id()),
        "body must be terminated with a `yield` operation of the tensor element type"
    );
    Ok(())
}

pub(super) fn pad_body(op: OpRef<'_>) -> Check {
    let (result, (arguments, element)) = (op.output(0), body(op)?);
    let rank = result.rank().unwrap_or_default();
    require(
        op,
        arguments.len() == rank,
        format_args!("expected the block to have {rank} arguments"),
    )?;
    for (ty, number) in arguments.into_iter().zip(1..) {
        ensure!(op, ty == Type::INDEX, "expected block argument {number} to be an index");
    }
    let holds = element == Some(result.element().id());
    ensure!(op, holds, "expected yield type to match shape element type");
    Ok(())
}

pub(super) fn pad(op: OpRef<'_>) -> Check {
    let (source, result) = (op.input(0), op.output(0));
    let [sizes, stated] = [source, result].map(|ty| ty.shape().unwrap_or_default());
    let (low, high) = (STATIC_LOW.integers(op), STATIC_HIGH.integers(op));
    if low.len() != sizes.len() || high.len() != sizes.len() {
        return require(
            op,
            false,
            format_args!(
                "failed to infer expectedType from sourceType '{source}', specified resultType is '{result}'"
            ),
        );
    }
    let inferred: Vec<i64> =
        (0..sizes.len()).map(|axis| static_sum([sizes[axis], low[axis], high[axis]])).collect();
    let suits = |(&stated, &inferred)| inferred == DYNAMIC || stated == inferred;
    if stated.len() != inferred.len() || !stated.iter().zip(&inferred).all(suits) {
        let (shape, element) = (spelled(&inferred, "x"), source.element());
        let cross = if inferred.is_empty() { "" } else { "x" };
        return require(
            op,
            false,
            format_args!(
                "specified type '{result}' does not match the inferred type 'tensor<{shape}{cross}{element}>'"
            ),
        );
    }
    let holds =
        SEGMENT_SIZES.integers(op)[1..] == [low, high].map(|list| count_dynamic(list) as i64);
    ensure!(op, holds, "expected an operand for each dynamic amount of padding");
    Ok(())
}

/// The types of the region's arguments, and of what it yields.
fn body(op: OpRef<'_>) -> Result<(Vec<Type>, Option<Type>), Diagnostic> {
    let end = op.blocks().find_map(|block| block.last_op()).filter(|last| last.is(&YIELD));
    let end = end.ok_or_else(|| op.error("expects regions to end with 'tensor.yield'"))?;
    let arguments = op.blocks().flat_map(|block| block.arguments());
    Ok((arguments.map(|argument| argument.type_id()).collect(), end.operand_types().next()))
}

pub(super) fn yield_(op: OpRef<'_>) -> Check {
    let holds = op.parent().is_some_and(|parent| parent.is(&GENERATE) || parent.is(&PAD));
    ensure!(op, holds, "expects parent op to be one of 'tensor.generate, tensor.pad'");
    Ok(())
}
