//! The checks of the ops that name a window of a tensor by offsets, sizes and strides.

use tosa_ir::Diagnostic;

use crate::checking::*;
use crate::def::SEGMENT_SIZES;

pub(super) fn extract_slice(op: OpRef<'_>) -> Check {
    window(op, op.input(0), op.output(0))
}

/// Checks that the op's window lies in `whole`, and has the type `part`.
fn window(op: OpRef<'_>, whole: TypeRef<'_>, part: TypeRef<'_>) -> Check {
    let fail = |message: String| Err(Diagnostic::error(op.location(), message));
    let shape = whole.shape().unwrap_or_default();
    let lists = ["static_offsets", "static_sizes", "static_strides"].map(|name| op.integers(name));
    let [offsets, sizes, strides] = lists;
    for (pair, names) in lists.windows(2).zip([["offsets", "sizes"], ["sizes", "strides"]]) {
        let ([first, second], a, b) = (names, pair[0].len(), pair[1].len());
        if a != b {
            return fail(format!(
                "expected mixed {first} rank to match mixed {second} rank ({a} vs {b}) so the rank \
                 of the result type is well-formed."
            ));
        }
    }
    // The three lists are the last operands.
    let counts = op.integers(SEGMENT_SIZES.name).last_chunk::<3>().unwrap_or(&[0; 3]);
    for ((list, name), &count) in lists.iter().zip(["offset", "size", "stride"]).zip(counts) {
        if list.len() != shape.len() {
            return fail(format!("expected {} {name} values, got {}", shape.len(), list.len()));
        }
        if count_dynamic(list) as i64 != count {
            return fail(format!(
                "expected the number of '{name}s' to match the number of dynamic entries in \
                 'static_{name}s' ({count} vs {})",
                count_dynamic(list)
            ));
        }
    }
    for (list, name) in [(offsets, "offsets"), (sizes, "sizes")] {
        if let Some(value) = list.iter().find(|&&value| value < 0 && value != DYNAMIC) {
            return fail(format!("expected {name} to be non-negative, but got {value}"));
        }
    }
    part_type(op, op.module().ty(whole.with_shape(Some(sizes))), part)?;
    for (axis, &extent) in shape.iter().enumerate().filter(|&(_, &extent)| extent != DYNAMIC) {
        let (offset, size, stride) = (offsets[axis], sizes[axis], strides[axis]);
        if offset >= extent {
            return fail(format!("offset {axis} is out-of-bounds: {offset} >= {extent}"));
        }
        let last = i128::from(offset) + (i128::from(size) - 1) * i128::from(stride);
        if ![offset, size, stride].contains(&DYNAMIC) && last >= extent.into() {
            return fail(format!(
                "slice along dimension {axis} runs out-of-bounds: {last} >= {extent}"
            ));
        }
    }
    Ok(())
}

/// Checks that `part` is the type of the window, but for some axes of size 1.
fn part_type(op: OpRef<'_>, window: TypeRef<'_>, part: TypeRef<'_>) -> Check {
    let fail = |message: String| Err(Diagnostic::error(op.location(), message));
    let [sizes, kept] = [window, part].map(|ty| ty.shape().unwrap_or_default());
    if kept.len() > sizes.len() {
        return fail("expected rank to be smaller or equal to the other rank. ".into());
    }
    let mut kept = kept.iter().peekable();
    let are_explained = sizes.iter().all(|size| kept.next_if_eq(&size).is_some() || *size == 1);
    if !are_explained || kept.next().is_some() {
        return fail(format!(
            "expected type to be '{window}' or a rank-reduced version. (size mismatch) "
        ));
    }
    if part.element() != window.element() {
        return fail(format!("expected element type to be '{}'", window.element()));
    }
    Ok(())
}
