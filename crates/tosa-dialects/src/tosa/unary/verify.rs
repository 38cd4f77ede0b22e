use super::{Clamp, Negate, Table};
use crate::checking::*;
use crate::tosa::checks::*;

pub(super) fn clamp(op: OpRef<'_>) -> Check {
    let clamp = Clamp::new(op);
    let element = stored(clamp.input().ty());
    let (min, max) = (clamp.min_val(), clamp.max_val());
    ensure!(
        op,
        min.ty() == Some(element) && max.ty() == Some(element),
        "min/max attributes types are incompatible with input/output element types."
    );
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
    let negate = Negate::new(op);
    keeps_element_type(op, negate.input1())?;
    ensure!(
        op,
        compatible(negate.input1().shape(), negate.output().shape()),
        "requires the same shape for input1 and output"
    );
    zero_points_in_and_out(
        op,
        ("input1", negate.input1()),
        [negate.input1_zp(), negate.output_zp()],
    )
}

pub(super) fn table(op: OpRef<'_>) -> Check {
    let table = Table::new(op);
    let Some((input, result)) = table.input1().shape().zip(table.output().shape()) else {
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
