//! Patterns of `slice`.

use std::ops::Range;

use smallvec::SmallVec;
use tosa_ir::InsertPoint;

use crate::rewrite::prelude::*;
use crate::tosa::{Concat, Pad, Slice};

/// Each slice of a concat of up to this many operands searches them by itself. The slices of a wider one
/// are rewritten together, from the concat, as that would take quadratic time.
const MAX_PARTS_SEARCHED: usize = 64;

/// The box that a slice of constant start and size cuts out.
pub(super) struct Window {
    pub starts: Sizes,
    /// As written: -1 reaches the end of the axis.
    pub sizes: Sizes,
}

impl Window {
    pub fn of(slice: Slice<'_>) -> Option<Self> {
        let (starts, sizes) = (slice.start().shape_entries()?, slice.size().shape_entries()?);
        let rank = slice.input1().ty().rank()?;
        (starts.len() == rank && sizes.len() == rank && starts.iter().all(|&start| start >= 0))
            .then_some(Self { starts, sizes })
    }

    /// Where the box ends on an axis of `length` elements, if it is within them.
    pub fn end(&self, axis: usize, length: i64) -> Option<i64> {
        let end = match self.sizes[axis] {
            -1 => length,
            size => self.starts[axis].checked_add(size)?,
        };
        (self.starts[axis]..=length).contains(&end).then_some(end)
    }

    /// Replaces `slice` with this box of `input`, which was an operand of `bypassed`.
    pub fn cut(
        &self,
        rewriter: &mut Rewriter<'_>,
        slice: Op,
        bypassed: Absorbed,
        input: Value,
    ) -> Option<()> {
        let location = rewriter.op(slice).location();
        let [starts, sizes] =
            [&self.starts, &self.sizes].map(|list| rewriter.const_shape(location, list));
        rewriter.merge(
            slice,
            bypassed,
            &tosa::SLICE,
            &[input, starts, sizes],
            Attr::EMPTY_DICTIONARY,
        )
    }
}

pub(super) static SLICE_OF_CONCAT: Rewrite = Rewrite::canonical(
    "slice-of-concat",
    "`slice` within one operand of a `concat`",
    "`slice` of that operand",
)
.labelled("ConcatSliceOptimization")
.builds(slice_of_concat);

fn slice_of_concat(rewriter: &mut Rewriter<'_>, root: Op) -> Option<()> {
    let op = rewriter.op(root);
    let (concat, mut slices): (_, SmallVec<[Op; 1]>) = match Slice::of(op) {
        Some(slice) => {
            (Concat::defining(slice.input1()).filter(|&it| !is_wide(it))?, [root].into())
        }
        None => {
            let concat = Concat::of(op).filter(|&it| is_wide(it))?;
            let slices = concat.output().users().filter(|user| user.is(&tosa::SLICE));
            (concat, slices.map(OpRef::id).collect())
        }
    };
    // The newest user comes first.
    slices.reverse();
    let (bounds, concat) = (part_bounds(concat), concat.id());
    let cut =
        |slice| rewriter.atomically(|rewriter| cut_from_part(rewriter, slice, concat, &bounds));
    (slices.into_iter().filter_map(cut).count() > 0).then_some(())
}

fn is_wide(concat: Concat<'_>) -> bool {
    concat.operand_count() > MAX_PARTS_SEARCHED
}

/// Where each operand of `concat` starts and ends on its axis, up to the first that is not static.
fn part_bounds(concat: Concat<'_>) -> SmallVec<[Range<i64>; 8]> {
    let axis = concat.axis() as usize;
    let bounds = |end: &mut i64, part: ValueRef<'_>| {
        let start = *end;
        *end = start.checked_add(*part.ty().static_shape()?.get(axis)?)?;
        Some(start..*end)
    };
    concat.operands().scan(0, bounds).collect()
}

fn cut_from_part(
    rewriter: &mut Rewriter<'_>,
    slice: Op,
    concat: Op,
    bounds: &[Range<i64>],
) -> Option<()> {
    let op = Concat::new(rewriter.op(concat));
    let (axis, mut window) = (op.axis() as usize, Window::of(Slice::new(rewriter.op(slice)))?);
    let end = window.end(axis, *op.output().ty().static_shape()?.get(axis)?)?;
    let position = bounds.partition_point(|part| part.end < end);
    let start = window.starts[axis] - bounds.get(position)?.start;
    window.starts[axis] = Some(start).filter(|&start| start >= 0)?;
    let inner = Concat::defining(op.operand(position)).filter(|&it| is_wide(op) && is_wide(it));
    let (part, inner) = (op.operand(position).id(), inner.map(|it| it.id()));
    inner.into_iter().for_each(|inner| rewriter.revisit(inner));
    rewriter.point = InsertPoint::Before(slice);
    window.cut(rewriter, slice, Absorbed(concat), part)
}

pub(super) static SLICE_OF_PAD: Rewrite = Rewrite::canonical(
    "slice-of-pad",
    "a `pad` whose only user cuts some of the padding off again",
    "less padding",
)
.labelled("PadSliceOptimization")
.builds(slice_of_pad);

fn slice_of_pad(rewriter: &mut Rewriter<'_>, slice: Op) -> Option<()> {
    let op = Slice::new(rewriter.op(slice));
    let pad = Pad::defining(op.input1()).filter(|pad| pad.output().has_one_use())?;
    let (input, window) = (pad.input1(), Window::of(op)?);
    let (old_padding, shape) = (pad.padding().shape_entries()?, input.ty().shape()?);
    if old_padding.len() != 2 * shape.len() || window.starts.len() != shape.len() {
        return None;
    }
    let (mut padding, mut starts) = (old_padding.clone(), window.starts.clone());
    let mut padded = Sizes::from_slice(shape);
    for (axis, [before, after]) in padding.as_chunks_mut().0.iter_mut().enumerate() {
        let start = starts[axis];
        if shape[axis] == DYNAMIC {
            if start != 0 || window.sizes[axis] != -1 {
                return None;
            }
            continue;
        }
        let data_end = before.checked_add(shape[axis]).filter(|_| *before >= 0 && *after >= 0)?;
        let end = window.end(axis, data_end.checked_add(*after)?)?;
        starts[axis] = (start - *before).max(0);
        (*before, *after) = ((*before - start).max(0), (end - data_end).max(0));
        padded[axis] += *before + *after;
    }
    if padding == old_padding && starts == window.starts {
        return None;
    }
    let ty = rewriter.tensor_type(&padded, input.ty().element().id());
    let [input, value, sizes] = [input, pad.pad_const(), op.size()].map(ValueRef::id);
    let (location, pad_location, none) = (op.location(), pad.location(), Attr::EMPTY_DICTIONARY);
    let pad = pad.id();
    let padding = rewriter.const_shape(location, &padding);
    let padded =
        rewriter.create_value(&tosa::PAD, pad_location, &[input, padding, value], none, ty);
    if rewriter.rules.beyond_llvm {
        rewriter.inherit_attributes(padded, pad);
    }
    let starts = rewriter.const_shape(location, &starts);
    rewriter.replace_with_new(slice, &tosa::SLICE, &[padded, starts, sizes], none)
}

pub(super) static SLICE_SIZES_FROM_RESULT: Rewrite = Rewrite::canonical(
    "slice-sizes-from-result",
    "`slice` with a size of -1 that the result's type states",
    "that size",
)
.labelled("SliceDynamicSizeCanonicalization")
.builds(sizes_from_result);

fn sizes_from_result(rewriter: &mut Rewriter<'_>, slice: Op) -> Option<()> {
    let op = Slice::new(rewriter.op(slice));
    let (written, shape) = (op.size().shape_entries()?, op.output().ty().shape()?);
    let known = |(&size, &stated): (&i64, &i64)| if size == -1 { stated.max(-1) } else { size };
    let sizes: Sizes = written.iter().zip(shape).map(known).collect();
    if sizes == written || sizes.len() != written.len() {
        return None;
    }
    let [input, starts] = [op.input1().id(), op.start().id()];
    let sizes = rewriter.const_shape(op.location(), &sizes);
    rewriter.replace_with_new(slice, &tosa::SLICE, &[input, starts, sizes], Attr::EMPTY_DICTIONARY)
}
