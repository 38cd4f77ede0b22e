//! Conditions of the specification that several families share, and that LLVM does not check.

use crate::checking::*;
use crate::{OpExt, OperandView};

/// Checks that the results have the shapes that the op's shape function gives.
pub(crate) fn results_follow_from_operands(op: OpRef<'_>) -> Check {
    let Some(def) = op.def() else { return Ok(()) };
    let inferred = def.infer_shapes(&OperandView::of(op)).map_err(|why| op.error(why))?;
    for (result, expected) in op.results().zip(&inferred) {
        let (Some(actual), Some(expected)) = (result.ty().shape(), expected) else { continue };
        ensure!(
            op,
            compatible(Some(actual), Some(expected)),
            "has a result of shape [{}], but its operands give [{}]",
            spelled(actual, ", "),
            spelled(expected, ", ")
        );
    }
    Ok(())
}

/// Checks two named sizes for which the specification has one letter, such as the `N` of a batch.
pub(crate) fn same_size(
    op: OpRef<'_>,
    what: &str,
    (a_name, a): (&str, i64),
    (b_name, b): (&str, i64),
) -> Check {
    ensure!(op, may_equal(a, b), "expected the same {what} in {a_name} ({a}) and {b_name} ({b})");
    Ok(())
}
