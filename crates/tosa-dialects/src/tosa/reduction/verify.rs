use super::infer::without_axis;
use super::{Reduce, Search};
use crate::checking::*;

pub(super) fn reduction(op: OpRef<'_>) -> Check {
    let reduce = Reduce::new(op);
    let axis = reduce.axis();
    ensure!(op, axis >= 0, "reduce axis must not be negative");
    let has_axis = |name, rank: usize| {
        ensure!(
            op,
            axis < rank as i64,
            "expect {name} tensor rank ({rank}) to be larger than reduce axis ({axis})"
        );
        Ok(())
    };
    let input_rank = reduce.input().ty().rank();
    input_rank.map_or(Ok(()), |rank| has_axis("input", rank))?;
    let Some(output) = reduce.output().shape() else { return Ok(()) };
    ensure!(
        op,
        input_rank.is_none_or(|rank| rank == output.len()),
        "expect output tensor rank to be equal to input tensor rank"
    );
    has_axis("output", output.len())?;
    let size = output[axis as usize];
    ensure!(op, may_equal(size, 1), "expect reduced dimension size to be 1, got {size}");
    Ok(())
}

pub(super) fn search(op: OpRef<'_>) -> Check {
    let search = Search::new(op);
    ensure!(
        op,
        search.output().element_type().as_integer().is_some(),
        "result tensor is not of integer type"
    );
    if search.input().ty().rank().is_none() {
        return Ok(());
    }
    let Some(expected) = without_axis(search.input().shape(), search.axis()) else {
        return Err(op.error("specified axis is outside the rank of the tensor"));
    };
    let actual = search.output().shape();
    ensure!(
        op,
        compatible(actual, Some(&expected)),
        "expected output shape '{}', got '{}'",
        spelled(&expected, ", "),
        spelled(actual.unwrap_or_default(), ", ")
    );
    Ok(())
}
