use super::{ConcatShape, ConstShape, Dim, SliceShape};
use crate::checking::*;
use crate::tosa::checks::axis_within;

fn len(shape: TypeRef<'_>) -> i64 {
    shape.as_tosa_shape().unwrap_or(0) as i64
}

pub(super) fn const_shape(op: OpRef<'_>) -> Check {
    let constant = ConstShape::new(op);
    let Some(&[count]) = constant.values().ty().and_then(TypeRef::shape) else {
        return Err(op.error("expect elements in attribute values with rank 1"));
    };
    let rank = len(constant.output().ty());
    ensure!(
        op,
        count == rank || (count, rank) == (1, 0),
        "expect number of elements in attribute values ({count}) to be equal to the rank ({rank}) \
         for the result shape type"
    );
    Ok(())
}

pub(super) fn dim(op: OpRef<'_>) -> Check {
    let dim = Dim::new(op);
    let (result, axis) = (dim.output().ty(), dim.axis());
    ensure!(
        op,
        len(result) == 1,
        "expect output shape type to contain one element, got '{result}'"
    );
    let Some(rank) = dim.input1().ty().rank() else { return Ok(()) };
    ensure!(
        op,
        axis_within(axis, rank).is_some(),
        "expect axis to be in the range [0, {rank}), got {axis}"
    );
    Ok(())
}

pub(super) fn concat_shape(op: OpRef<'_>) -> Check {
    let concat = ConcatShape::new(op);
    let lens = op.operands().map(|operand| len(operand.ty()));
    ensure!(op, lens.len() > 0, "requires at least one input shape");
    ensure!(
        op,
        lens.clone().all(|len| len > 0),
        "requires all inputs shapes have a rank greater than 0"
    );
    let (total, own): (i64, _) = (lens.sum(), len(concat.output().ty()));
    ensure!(
        op,
        total == own,
        "requires output shape rank to be equal to the sum of the input shape ranks ({total}), got {own}"
    );
    Ok(())
}

pub(super) fn slice_shape(op: OpRef<'_>) -> Check {
    let slice = SliceShape::new(op);
    let start = slice.start().scalar();
    if let Some(start) = start {
        ensure!(op, start >= 0, "expected non-negative start index, got {start}");
    }
    let Some(size) = slice.size().scalar() else { return Ok(()) };
    ensure!(op, size > 0, "expected positive size, got {size}");
    let (whole, own) = (len(slice.input().ty()), len(slice.output().ty()));
    ensure!(
        op,
        own == size,
        "expected output type size to be equal to size attribute, got {own} vs {size}"
    );
    let Some(end) = start.map(|start| start.saturating_add(size)) else { return Ok(()) };
    ensure!(
        op,
        end <= whole,
        "expected start + size to be less than or equal to input shape rank ({whole}), got {end}"
    );
    Ok(())
}
