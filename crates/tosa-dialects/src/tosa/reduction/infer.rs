use smallvec::smallvec;

use super::{Reduce, Search};
use crate::inference::Inferred;
use crate::inference::sizes::Shape;
use crate::tosa::checks::axis_within;
use crate::{OperandView, Sizes};

/// The input's shape after `change` at `axis`.
fn changed(input: Shape<'_>, axis: i64, change: impl FnOnce(&mut Sizes, usize)) -> Option<Sizes> {
    let mut sizes = Sizes::from_slice(input?);
    let axis = axis_within(axis, sizes.len())?;
    change(&mut sizes, axis);
    Some(sizes)
}

pub(super) fn without_axis(input: Shape<'_>, axis: i64) -> Option<Sizes> {
    changed(input, axis, |sizes, axis| _ = sizes.remove(axis))
}

pub(super) fn reduction(operands: &OperandView<'_>) -> Inferred {
    let reduce = Reduce::new(operands);
    Ok(smallvec![changed(reduce.input().shape(), reduce.axis(), |sizes, axis| sizes[axis] = 1)])
}

pub(super) fn search(operands: &OperandView<'_>) -> Inferred {
    let search = Search::new(operands);
    Ok(smallvec![without_axis(search.input().shape(), search.axis())])
}
