use tosa_ir::AttrRef;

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
    ensure!(
        op,
        op.input(0).element() == op.output(0),
        "failed to verify that result type matches element type of tensor"
    );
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

pub(super) fn expand_shape(op: OpRef<'_>) -> Check {
    let (source, result) = (op.input(0), op.output(0));
    let [collapsed, expanded] = [source, result].map(|ty| ty.shape().unwrap_or_default());
    let sizes = op.integers("static_output_shape");
    ensure!(
        op,
        sizes.len() == expanded.len(),
        "expected number of static shape dims to be equal to the output rank ({}) but found {} \
         inputs instead",
        expanded.len(),
        sizes.len()
    );
    let (dynamic, values) = (count_dynamic(sizes), op.operands().len() - 1);
    ensure!(
        op,
        dynamic == values,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has \
         {dynamic} dynamic dims while output_shape has {values} values"
    );
    for (axis, (&stated, &size)) in sizes.iter().zip(expanded).enumerate() {
        ensure!(op, may_equal(stated, size), "invalid output shape provided at pos {axis}");
    }
    let groups = op.attr("reassociation").and_then(AttrRef::as_array).unwrap_or_default();
    ensure!(
        op,
        groups.len() == collapsed.len(),
        "expected collapsed rank ({}) to equal the number of reassociation maps ({}).",
        collapsed.len(),
        groups.len()
    );
    let mut next = 0;
    for (number, (&group, &size)) in groups.iter().zip(collapsed).enumerate() {
        let axes = op.module().attr(group).as_array().unwrap_or_default();
        let is_run = axes
            .iter()
            .zip(next..)
            .all(|(&axis, n)| op.module().attr(axis).as_i64() == Some(n as i64));
        let Some(parts) =
            expanded.get(next..next + axes.len()).filter(|_| is_run && !axes.is_empty())
        else {
            return Err(op.error(format_args!(
                "expected reassociation map #{number} to be valid and contiguous."
            )));
        };
        next += axes.len();
        if parts.contains(&DYNAMIC) {
            ensure!(
                op,
                size == DYNAMIC,
                "expected dimension {number} of collapsed type to be dynamic since one or more of \
                 the corresponding dimensions in the expanded type is dynamic"
            );
        } else {
            let product = element_count(parts.iter().copied());
            ensure!(
                op,
                known(size) == Some(product),
                "expected dimension {number} of collapsed type to be static value of {product}"
            );
        }
    }
    let rest = &expanded[next..];
    ensure!(
        op,
        rest.is_empty() || groups.is_empty() && rest.iter().all(|&size| size == 1),
        "expected the reassociation maps to cover the expanded rank ({})",
        expanded.len()
    );
    ensure!(
        op,
        source.element() == result.element(),
        "expected collapsed type to be '{}', but got '{source}'",
        op.module().ty(result.with_shape(Some(collapsed)))
    );
    Ok(())
}
