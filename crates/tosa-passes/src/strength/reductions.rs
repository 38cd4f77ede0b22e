//! Reductions, in the forms that accelerators have kernels for.

use std::ops::Range;

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::tosa::{self, Reduce, ReduceExtremum};
use tosa_dialects::{Sizes, ValueExt, View};
use tosa_ir::{Op, OpRef, Type, Value};

use super::emit::{Emit, static_shape};
use super::function::Widening;
use super::{Peephole, Scratch};
use crate::cost::{if_cheaper, if_much_cheaper, is_accelerated};

/// An accelerator may sum a row by a kernel of as many ones, which then takes room among the weights.
const MAX_ROW: i64 = 1024;
/// A file that spells out its constants grows by at most this many bytes for a sum.
const MAX_WEIGHTS: i64 = 1 << 20;

/// A sum over neighbouring axes of an 8-bit tensor that is only widened.
struct WidenedSum {
    /// The last `reduce_sum`.
    last: Op,
    widening: Widening,
    shape: Sizes,
    axes: Range<usize>,
}

impl WidenedSum {
    fn starting_at(first: OpRef<'_>) -> Option<Self> {
        let as_sum = |op| Reduce::of_kind(op, &tosa::REDUCE_SUM);
        let mut last = as_sum(first)?;
        let (widening, shape) = (Widening::of(last.input())?, static_shape(last.input())?);
        let mut axes = last.axis() as usize..last.axis() as usize + 1;
        while let Some(next) = last.output().only_user().and_then(as_sum) {
            match next.axis() as usize {
                axis if axis == axes.end => axes.end += 1,
                axis if axis + 1 == axes.start => axes.start -= 1,
                _ => break,
            }
            last = next;
        }
        // No order of summing may overflow.
        let count: i64 = shape.get(axes.clone())?.iter().product();
        let fits = count * 255 * widening.factor.abs() <= i32::MAX.into();
        let keeps_shape = first.module().value(widening.input).ty().shape() == Some(&shape);
        (fits && keeps_shape).then_some(Self { last: last.id(), widening, shape, axes })
    }
}

pub(super) static SUM_TO_CONVOLUTION: Peephole = Peephole {
    rewrite: Rewrite::new(
        "sum-to-convolution",
        "`reduce_sum` over the height and width of a widened 8-bit tensor",
        "a `depthwise_conv2d` of ones, and `add`s",
    ),
    roots: &[&tosa::REDUCE_SUM],
    apply: sum_to_convolution,
};

/// A depthwise convolution sums the rows, without a transpose or a wide copy of its input. A few
/// `add`s then sum the columns, as a kernel over both would need many more weights.
fn sum_to_convolution(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let sum = WidenedSum::starting_at(rewriter.op(id))?;
    let (&channels, between) = sum.shape[sum.axes.end..].split_last()?;
    let (summed, between) = (&sum.shape[sum.axes.clone()], between.iter().product::<i64>());
    let batch = sum.shape[..sum.axes.start].iter().product();
    let count: i64 = summed.iter().product();
    let columns = match summed {
        _ if between > 1 => 1,
        [_, .., columns] => *columns,
        _ => (1..=count.isqrt()).rfind(|columns| count % columns == 0)?,
    };
    let rows = Some(count / columns).filter(|rows| rows * channels <= MAX_WEIGHTS)?;
    let shape = static_shape(rewriter.op(sum.last).result(0))?;
    if_much_cheaper(rewriter, |rewriter| {
        rewriter.fuse_locations_into(sum.last, &[sum.widening.op]);
        let emit = &mut Emit::before(rewriter, sum.last);
        let operands = [
            emit.reshape(sum.widening.input, &[batch, rows, columns * between, channels]),
            emit.integers(Type::I8, &[rows, 1, channels, 1], &[sum.widening.factor])?,
            emit.integers(Type::I32, &[channels], &[0])?,
            emit.integers(Type::I8, &[1], &[sum.widening.zero_point])?,
            emit.integers(Type::I8, &[1], &[0])?,
        ];
        let ty = emit.tensor_type(&[batch, 1, columns * between, channels], Type::I32);
        let partial = emit.depthwise_conv2d(operands, ty);
        let total = if columns > 1 { add_columns(emit, partial) } else { partial };
        let total = emit.reshape(total, &shape);
        emit.finish(sum.last, total);
        Some(())
    })
}

/// Sums along axis 2 by adding halves.
fn add_columns(emit: &mut Emit<'_, '_>, mut value: Value) -> Value {
    let mut odd_ones = Vec::new();
    loop {
        let columns = emit.shape(value)[2];
        if columns == 1 {
            return odd_ones.into_iter().fold(value, |sum, column| emit.add(sum, column));
        }
        if columns % 2 == 1 {
            odd_ones.push(emit.slice_along(value, 2, columns - 1..columns));
        }
        let half = columns / 2;
        let [left, right] = [0, half].map(|start| emit.slice_along(value, 2, start..start + half));
        value = emit.add(left, right);
    }
}

pub(super) static MERGE_SUMS: Peephole = Peephole {
    rewrite: Rewrite::new(
        "merge-sums",
        "`reduce_sum`s over the last axes of a widened 8-bit tensor",
        "one along their product",
    ),
    roots: &[&tosa::REDUCE_SUM],
    apply: merge_sums,
};

/// Sums over several last axes become one along a longer row.
fn merge_sums(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let sum = WidenedSum::starting_at(rewriter.op(id))?;
    let row: i64 = sum.shape[sum.axes.clone()].iter().product();
    if sum.axes.end < sum.shape.len() || sum.axes.len() < 2 || row > MAX_ROW {
        return None;
    }
    let mut merged = Sizes::from_elem(1, sum.axes.len() - 1);
    merged.extend_from_slice(&sum.shape[..sum.axes.start]);
    merged.push(row);
    let shape = static_shape(rewriter.op(sum.last).result(0))?;
    if_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, sum.last);
        let rows = emit.reshape(sum.widening.input, &merged);
        let widened = emit.again(sum.widening.op, rows, emit.tensor_type(&merged, Type::I32))?;
        let total = emit.reduce_like(id, widened, merged.len() - 1)?;
        let total = emit.reshape(total, &shape);
        emit.finish(sum.last, total);
        Some(())
    })
}

pub(super) static EXTREMUM_ACROSS_ROWS: Peephole = Peephole {
    rewrite: Rewrite::new(
        "extremum-across-rows",
        "`reduce_max` or `reduce_min` of integers along the last axis",
        "the same along the axis before it, after a `transpose`",
    ),
    roots: &[&tosa::REDUCE_MAX, &tosa::REDUCE_MIN],
    apply: extremum_across_rows,
};

/// The maximum or minimum of each row is taken across the rows of the transposed tensor, where it
/// fills the lanes.
fn extremum_across_rows(rewriter: &mut Rewriter<'_>, id: Op, scratch: &mut Scratch) -> Option<()> {
    let op = rewriter.op(id);
    let axis = ReduceExtremum::of(op)?.axis();
    let input = Some(op.operand(0)).filter(|&value| is_accelerated(value))?;
    let (shape, result) = (static_shape(input)?, static_shape(op.result(0))?);
    let rows = shape.len().checked_sub(2).filter(|&rows| rows + 1 == axis as usize)?;
    if !scratch.has_room(op, input) {
        return None;
    }
    let mut perms: Sizes = (0..shape.len() as i64).collect();
    perms.swap(rows, rows + 1);
    let input = input.id();
    if_much_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, id);
        let columns = emit.transpose(input, &perms);
        let extrema = emit.reduce_like(id, columns, rows)?;
        let extrema = emit.reshape(extrema, &result);
        emit.finish(id, extrema);
        Some(())
    })
}
