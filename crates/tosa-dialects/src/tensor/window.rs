//! The checks of the ops that name a window of a tensor by offsets, sizes and strides.

use tosa_ir::Diagnostic;

use super::{STATIC_OFFSETS, STATIC_SIZES, STATIC_STRIDES};
use crate::OpExt;
use crate::checking::*;
use crate::def::SEGMENT_SIZES;

pub(super) fn extract_slice(op: OpRef<'_>) -> Check {
    window(op, op.input(0), op.output(0))
}

pub(super) fn insert_slice(op: OpRef<'_>) -> Check {
    window(op, op.input(1), op.input(0))
}

/// No op of the table can hold it, but one of another dialect may.
pub(super) fn parallel_insert_slice(op: OpRef<'_>) -> Check {
    insert_slice(op)?;
    let Some(parent) = op.parent().and_then(OpExt::def) else { return Ok(()) };
    let message = format_args!("expected InParallelOpInterface parent, got:{}", parent.name);
    Err(Diagnostic::error(op.location(), message))
}

/// Checks that the op's window lies in `whole`, and has the type `part`.
fn window(op: OpRef<'_>, whole: TypeRef<'_>, part: TypeRef<'_>) -> Check {
    let shape = whole.shape().unwrap_or_default();
    let lists = [STATIC_OFFSETS, STATIC_SIZES, STATIC_STRIDES].map(|list| list.integers(op));
    well_formed(op, lists, shape.len())?;
    let [offsets, sizes, strides] = lists;
    part_type(op, op.module().ty(whole.with_shape(Some(sizes))), part)?;
    for (axis, &extent) in shape.iter().enumerate().filter(|&(_, &extent)| extent != DYNAMIC) {
        let (offset, size, stride) = (offsets[axis], sizes[axis], strides[axis]);
        let message = format_args!("offset {axis} is out-of-bounds: {offset} >= {extent}");
        require(op, offset < extent, message)?;
        let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
        require(
            op,
            [offset, size, stride].contains(&DYNAMIC) || last < extent.into(),
            format_args!("slice along dimension {axis} runs out-of-bounds: {last} >= {extent}"),
        )?;
    }
    Ok(())
}

/// Checks that the offsets, sizes and strides each have an entry for every axis.
fn well_formed(op: OpRef<'_>, lists: [&[i64]; 3], rank: usize) -> Check {
    const NAMES: [&str; 3] = ["offset", "size", "stride"];
    for at in 0..2 {
        let (first, second, a, b) =
            (NAMES[at], NAMES[at + 1], lists[at].len(), lists[at + 1].len());
        let message = format_args!(
            "expected mixed {first}s rank to match mixed {second}s rank ({a} vs {b}) so the rank of \
             the result type is well-formed."
        );
        require(op, a == b, message)?;
    }
    // The three lists are the last operands.
    let counts = SEGMENT_SIZES.integers(op).last_chunk::<3>().unwrap_or(&[0; 3]);
    for ((list, name), &count) in lists.iter().zip(NAMES).zip(counts) {
        let (len, dynamic) = (list.len(), count_dynamic(list) as i64);
        require(op, len == rank, format_args!("expected {rank} {name} values, got {len}"))?;
        let message = format_args!(
            "expected the number of '{name}s' to match the number of dynamic entries in \
             'static_{name}s' ({count} vs {dynamic})"
        );
        require(op, count == dynamic, message)?;
    }
    for (list, name) in lists.iter().zip(NAMES).take(2) {
        for &value in *list {
            let message = format_args!("expected {name}s to be non-negative, but got {value}");
            require(op, value >= 0 || value == DYNAMIC, message)?;
        }
    }
    Ok(())
}

/// Checks that `part` is the type of the window, but for some axes of size 1.
fn part_type(op: OpRef<'_>, window: TypeRef<'_>, part: TypeRef<'_>) -> Check {
    let [sizes, kept] = [window, part].map(|ty| ty.shape().unwrap_or_default());
    let message = "expected rank to be smaller or equal to the other rank. ";
    require(op, kept.len() <= sizes.len(), message)?;
    let mut kept = kept.iter().peekable();
    let are_explained = sizes.iter().all(|size| kept.next_if_eq(&size).is_some() || *size == 1);
    require(
        op,
        are_explained && kept.next().is_none(),
        format_args!("expected type to be '{window}' or a rank-reduced version. (size mismatch) "),
    )?;
    let element = window.element();
    require(op, part.element() == element, format_args!("expected element type to be '{element}'"))
}
