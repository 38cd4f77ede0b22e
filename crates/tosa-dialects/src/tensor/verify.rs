use crate::checking::*;

pub(super) fn cast(op: OpRef<'_>) -> Check {
    let (source, dest) = (op.input(0), op.output(0));
    ensure!(
        op,
        source.element() == dest.element() && compatible(source.shape(), dest.shape()),
        "operand type '{source}' and result type '{dest}' are cast incompatible"
    );
    Ok(())
}

pub(super) fn empty(op: OpRef<'_>) -> Check {
    let (has, expected) =
        (op.operands().len(), count_dynamic(op.output(0).shape().unwrap_or_default()));
    ensure!(
        op,
        has == expected,
        "incorrect number of dynamic sizes, has {has}, expected {expected}"
    );
    Ok(())
}

pub(super) fn extract(op: OpRef<'_>) -> Check {
    let indices = op.operands().len() - 1;
    ensure!(
        op,
        op.input(0).rank() == Some(indices),
        "incorrect number of indices for extract_element"
    );
    Ok(())
}

pub(super) fn reshape(op: OpRef<'_>) -> Check {
    let (source, result) = (op.input(0), op.output(0));
    ensure!(
        op,
        source.element() == result.element(),
        "element types of source and destination tensor types should be the same"
    );
    let Some(rank) = result.rank() else { return Ok(()) };
    ensure!(
        op,
        source.element_count().zip(result.element_count()).is_none_or(|(a, b)| a == b),
        "source and destination tensor should have the same number of elements"
    );
    let [len] = op.input_dims(1);
    ensure!(
        op,
        len != DYNAMIC,
        "cannot use shape operand with dynamic length to reshape to statically-ranked tensor type"
    );
    ensure!(
        op,
        len == rank as i64,
        "length of shape operand differs from the result's tensor rank"
    );
    Ok(())
}
