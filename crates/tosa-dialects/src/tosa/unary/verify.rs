use crate::checking::*;
use crate::tosa::checks::*;

pub(super) fn clamp(op: OpRef<'_>) -> Check {
    let element = stored(op.input(0));
    let bound = |name| op.attr(name).filter(|bound| bound.ty() == Some(element));
    let (Some(min), Some(max)) = (bound("min_val"), bound("max_val")) else {
        return Err(
            op.error("min/max attributes types are incompatible with input/output element types.")
        );
    };
    let order = match min.as_float().zip(max.as_float()) {
        Some((min, max)) => min.partial_cmp(&max),
        None => Some(min.as_integer().cmp(&max.as_integer())),
    };
    ensure!(
        op,
        order.is_some(),
        "min/max attributes should not be 'NaN', got min_val={min}, max_val={max}"
    );
    ensure!(
        op,
        order.is_some_and(|order| order.is_le()),
        "expected min_val <= max_val, got min_val={min}, max_val={max}"
    );
    Ok(())
}

pub(super) fn negate(op: OpRef<'_>) -> Check {
    keeps_element_type(op, 0)?;
    ensure!(
        op,
        compatible(op.input(0).shape(), op.output(0).shape()),
        "requires the same shape for input1 and output"
    );
    zero_points_in_and_out(op, "input1")
}

pub(super) fn table(op: OpRef<'_>) -> Check {
    let Some((input, result)) = op.input(0).shape().zip(op.output(0).shape()) else {
        return Ok(());
    };
    same_rank(op, input, "result", result)?;
    for (axis, (&input, &result)) in input.iter().zip(result).enumerate() {
        ensure!(
            op,
            may_equal(result, input),
            "dim(result, {axis}) = {result} doesn't match dim(input, {axis}) = {input}"
        );
    }
    Ok(())
}
