use crate::checking::*;

pub(super) fn cast(op: OpRef<'_>) -> Check {
    keeps_shape(op, op.input(0).element() == op.output(0).element())
}

pub(super) fn bitcast(op: OpRef<'_>) -> Check {
    keeps_shape(op, op.input(0).element().bit_width() == op.output(0).element().bit_width())
}

fn keeps_shape(op: OpRef<'_>, elements_suit: bool) -> Check {
    let (source, dest) = (op.input(0), op.output(0));
    ensure!(
        op,
        elements_suit && compatible(source.shape(), dest.shape()),
        "operand type '{source}' and result type '{dest}' are cast incompatible"
    );
    Ok(())
}

pub(super) fn empty(op: OpRef<'_>) -> Check {
    dynamic_sizes(op, op.operand_count())
}

pub(super) fn splat(op: OpRef<'_>) -> Check {
    dynamic_sizes(op, op.operand_count() - 1)
}

/// Checks that the op `has` an operand for each open size of its result.
pub(super) fn dynamic_sizes(op: OpRef<'_>, has: usize) -> Check {
    let expected = count_dynamic(op.output(0).shape().unwrap_or_default());
    ensure!(
        op,
        has == expected,
        "incorrect number of dynamic sizes, has {has}, expected {expected}"
    );
    Ok(())
}

pub(super) fn from_elements(op: OpRef<'_>) -> Check {
    let holds = op.output(0).element_count() == Some(op.operand_count() as i64);
    ensure!(op, holds, "failed to verify that operand types match result element type");
    Ok(())
}

pub(super) fn insert(op: OpRef<'_>) -> Check {
    ensure!(op, op.input(1).rank() == Some(op.operand_count() - 2), "incorrect number of indices");
    Ok(())
}

pub(super) fn concat(op: OpRef<'_>) -> Check {
    let (inputs, result) = (op.operands().map(|input| input.ty()), op.output(0));
    let stated = result.shape().unwrap_or_default();
    ensure!(op, inputs.len() > 0, "requires at least one input");
    let holds = inputs.clone().all(|ty| ty.rank() == result.rank());
    ensure!(op, holds, "rank of concatenated inputs must match result rank");
    let holds = inputs.clone().all(|ty| ty.element() == result.element());
    ensure!(op, holds, "inputs and result element type must match");
    let joined = super::AXIS.integer(op) as usize;
    ensure!(op, joined < stated.len(), "concatenation dim must be less than the tensor rank");
    let mut inferred = Vec::new();
    for axis in 0..stated.len() {
        let mut sizes = inputs.clone().map(|ty| ty.shape().unwrap_or_default()[axis]);
        if axis == joined {
            inferred.push(static_sum(sizes));
            continue;
        }
        let size = sizes.find(|&size| size != DYNAMIC).unwrap_or(DYNAMIC);
        let holds = sizes.all(|other| may_equal(size, other));
        ensure!(
            op,
            holds,
            "static concatenation size mismatch along non-concatenated dimension {axis}"
        );
        inferred.push(size);
    }
    ensure!(
        op,
        compatible(Some(stated), Some(&inferred)),
        "result type '{result}'does not match inferred shape '{}' static sizes",
        op.module().ty(result.with_shape(Some(&inferred)))
    );
    Ok(())
}

/// The sum of sizes, which is open if any is. One that overflows stays at the greatest size.
pub(super) fn static_sum(sizes: impl IntoIterator<Item = i64>) -> i64 {
    let add = |sum: i64, size| Some(sum.saturating_add(size)).filter(|_| size != DYNAMIC);
    sizes.into_iter().try_fold(0, add).unwrap_or(DYNAMIC)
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
