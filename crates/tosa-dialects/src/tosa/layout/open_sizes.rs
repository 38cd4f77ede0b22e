//! The sizes that a -1 in a shape operand stands for.

use tosa_ir::{DYNAMIC, OpRef};

use crate::sizes::dim;
use crate::{Sizes, ValueExt};

/// The last operand, with `size` of its axis for each -1, if any of those is known.
fn closed(op: OpRef<'_>, size: impl Fn(usize) -> i64) -> Option<(usize, Sizes)> {
    let position = op.operand_count() - 1;
    let written = op.operand(position).shape_entries()?;
    let close = |(axis, &entry): (usize, &i64)| match entry {
        -1 if size(axis) > 0 => size(axis),
        _ => entry,
    };
    let entries: Sizes = written.iter().enumerate().map(close).collect();
    (entries != written).then_some((position, entries))
}

/// For an op whose last operand is the shape of its result.
pub(super) fn of_result(op: OpRef<'_>) -> Option<(usize, Sizes)> {
    closed(op, |axis| dim(op.result(0).ty().shape(), axis))
}

pub(super) fn of_multiples(op: OpRef<'_>) -> Option<(usize, Sizes)> {
    closed(op, |axis| {
        let [part, whole] =
            [op.operand(0), op.result(0)].map(|value| dim(value.ty().shape(), axis));
        if part > 0 && whole > 0 && whole % part == 0 { whole / part } else { DYNAMIC }
    })
}
