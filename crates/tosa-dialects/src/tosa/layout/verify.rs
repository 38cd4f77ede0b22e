use smallvec::{SmallVec, smallvec};

use super::infer::{requested, total_along};
use super::{Concat, Pad, Reshape, ReshapeBlockScaled, Reverse, Slice, Tile, Transpose};
use crate::OperandView;
use crate::checking::*;
use crate::tosa::checks::*;

pub(super) fn concat(op: OpRef<'_>) -> Check {
    let concat = Concat::new(op);
    ensure!(op, op.operands().len() > 0, "expect at least one input");
    concat.input1().try_for_each(|input| keeps_element_type(op, input))?;
    let operands = OperandView::of(op);
    let Some(first) = operands.shapes().flatten().next() else { return Ok(()) };
    let (axis, rank) = (concat.axis(), first.len());
    let Some(axis) = axis_within(axis, rank) else {
        return Err(op.error(format_args!(
            "expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got {axis}"
        )));
    };
    if operands.shapes().any(|shape| shape.is_none()) {
        return Ok(());
    }
    for (number, shape) in operands.shapes().flatten().enumerate() {
        ensure!(
            op,
            shape.len() == rank,
            "expect all operands to have the same rank, but got {rank} vs {} on operands 0 and {number}",
            shape.len()
        );
        for (index, (&size, &expected)) in shape.iter().zip(first).enumerate() {
            ensure!(
                op,
                index == axis || may_equal(size, expected),
                "expect all operand shapes to have the same sizes on non-axis dimensions, but got \
                 {size} vs {expected} at index {index} on operands 0 and {number}"
            );
        }
    }
    let Some(output) = concat.output().shape() else { return Ok(()) };
    ensure!(
        op,
        output.len() == rank,
        "expect output rank to match inputs rank, got {} vs {rank}",
        output.len()
    );
    if let Some((total, size)) = total_along(&operands, axis).zip(known(output[axis])) {
        ensure!(
            op,
            total == size,
            "requires sum of axis dimensions of input1 equal to output axis dimension, got {total} and {size}"
        );
    }
    Ok(())
}

pub(super) fn pad(op: OpRef<'_>) -> Check {
    let pad = Pad::new(op);
    keeps_element_type(op, pad.input1())?;
    keeps_element_type(op, pad.pad_const())?;
    let Some((input, output)) = pad.input1().shape().zip(pad.output().shape()) else {
        return Ok(());
    };
    same_rank(op, input, "output", output)?;
    let Some(padding) = pad.padding().shape_entries() else { return Ok(()) };
    let rank = input.len();
    ensure!(
        op,
        padding.len() == 2 * rank,
        "padding tensor must have {rank} * 2 = {} elements, but got {}",
        2 * rank,
        padding.len()
    );
    for (axis, &[before, after]) in padding.as_chunks().0.iter().enumerate() {
        ensure!(
            op,
            before >= -1 && after >= -1,
            "invalid padding values at dimension {axis}: values must be non-negative or -1 for \
             dynamic padding, got [{before}, {after}]"
        );
        let Some((input, output)) = known(input[axis]).zip(known(output[axis])) else { continue };
        let expected = input + i128::from(before) + i128::from(after);
        ensure!(
            op,
            output == expected,
            "mismatch in output shape at dimension {axis}: expected {input} + {before} + {after} = \
             {expected}, but got {output}"
        );
    }
    Ok(())
}

pub(super) fn reshape(op: OpRef<'_>) -> Check {
    let reshape = Reshape::new(op);
    keeps_element_type(op, reshape.input1())?;
    let Some(entries) = reshape.shape().shape_entries() else { return Ok(()) };
    let open = entries.iter().filter(|&&entry| entry == -1).count();
    ensure!(op, open <= 1, "expected at most one target dimension to be -1");
    let output = reshape.output().shape();
    ensure!(
        op,
        output.is_none_or(|output| output.len() == entries.len()),
        "new shape does not match result rank"
    );
    for (axis, size) in entries.iter().map(|&entry| requested(entry)).enumerate() {
        ensure!(
            op,
            may_equal(size, dim(output, axis)),
            "new shape is inconsistent with result shape"
        );
        // LLVM lets a size of 0 pass, and then divides by it.
        ensure!(
            op,
            size > 0 || size == DYNAMIC,
            "new shape has invalid tensor dimension size {size}"
        );
    }
    keeps_element_count(op, reshape.input1(), &entries)
}

/// Checks that a ranked result, and the shape that was asked for, can hold the input's elements.
fn keeps_element_count(op: OpRef<'_>, input: ValueRef<'_>, entries: &[i64]) -> Check {
    let Some((input, output)) = input.ty().static_shape().zip(op.result(0).shape()) else {
        return Ok(());
    };
    let count = element_count(input.iter().copied());
    if !output.contains(&DYNAMIC) {
        let held = element_count(output.iter().copied());
        ensure!(op, held == count, "cannot reshape {count} elements into {held}");
    }
    let stated = element_count(entries.iter().copied().filter(|&entry| entry > 0));
    let is_open = entries.iter().any(|&entry| entry <= 0);
    ensure!(
        op,
        stated == count || is_open && stated < count,
        "cannot reshape {count} elements into {stated}"
    );
    Ok(())
}

pub(super) fn reshape_block_scaled(op: OpRef<'_>) -> Check {
    let reshape = ReshapeBlockScaled::new(op);
    let (inputs, block_size) = (reshape.input().len(), reshape.block_size());
    let Some(values) = reshape.input().next() else {
        return Err(op.error("requires at least one input"));
    };
    ensure!(op, inputs <= 2, "requires at most two inputs");
    ensure!(op, inputs == op.results().len(), "requires number of results to match inputs");
    keeps_element_type(op, values)?;
    let is_scaled = inputs == 2;
    ensure!(
        op,
        !is_scaled || reshape.new_value_shape().ty().as_tosa_shape() != Some(0),
        "requires new shape to have a rank greater than 0"
    );
    if values.shape().is_none() {
        return Ok(());
    }
    has_block_size(op, block_size, if is_scaled { MX_BLOCK } else { 1 })?;
    if let Some(scales) = reshape.input().nth(1) {
        values_and_scales(reshape, [values.ty(), scales.ty()])?;
    }

    let Some(entries) = reshape.new_value_shape().shape_entries() else { return Ok(()) };
    ends_in_whole_blocks(op, "new shape", Some(&entries), block_size)?;
    if op.result(0).shape().is_none() {
        return Ok(());
    }
    let expected = [("result", entries.clone()), ("result scale", scale_shape(&entries, MX_BLOCK))];
    for (result, (name, expected)) in op.results().zip(expected) {
        let Some(actual) = result.ty().shape() else { continue };
        ensure!(op, actual.len() == expected.len(), "{name} does not match new shape rank");
        ensure!(
            op,
            compatible(Some(actual), Some(&expected)),
            "{name} shape is inconsistent with new shape"
        );
    }
    keeps_element_count(op, values, &entries)
}

/// Checks the two inputs of a `reshape_block_scaled`.
fn values_and_scales<'m>(
    reshape: ReshapeBlockScaled<'m>,
    [values, scales]: [TypeRef<'m>; 2],
) -> Check {
    let op = reshape.op();
    let results @ [_, new_scales] = [0, 1].map(|position| op.result(position).ty());
    for (name, types) in [("input", [values, scales]), ("result", results)] {
        let has_axes = types.iter().all(|ty| ty.rank() != Some(0));
        ensure!(op, has_axes, "requires all {name} shapes have a rank greater than 0");
    }
    same_element_type(op, ("input", scales), ("output", new_scales))?;
    let Some((values, scales)) = values.shape().zip(scales.shape()) else {
        return Ok(());
    };
    ensure!(op, values.len() == scales.len(), "input shapes do not have same rank");
    for axis in 0..values.len() - 1 {
        ensure!(
            op,
            may_equal(values[axis], scales[axis]),
            "input shapes for data and scale do not match on dimension {axis}"
        );
    }
    ends_in_whole_blocks(op, "input_data", Some(values), reshape.block_size())?;
    let (values, scales) = (last_dim(Some(values)), last_dim(Some(scales)));
    ensure!(
        op,
        may_equal(blocks_in(values, MX_BLOCK), scales),
        "expect last dimension of scale_data ({scales}) to be {values}/{MX_BLOCK}"
    );
    Ok(())
}

pub(super) fn reverse(op: OpRef<'_>) -> Check {
    let reverse = Reverse::new(op);
    let axis = reverse.axis();
    ensure!(op, axis >= 0, "expected non-negative reverse axis");
    let Some(rank) = reverse.input1().ty().rank() else { return Ok(()) };
    ensure!(
        op,
        axis < rank as i64,
        "expect input tensor rank ({rank}) to be larger than reverse axis ({axis})"
    );
    Ok(())
}

pub(super) fn slice(op: OpRef<'_>) -> Check {
    let slice = Slice::new(op);
    keeps_element_type(op, slice.input1())?;
    let (input, output) = (slice.input1().shape(), slice.output().ty());
    if let Some(rank) = slice.input1().ty().rank() {
        let output_rank = output.rank().unwrap_or(rank);
        ensure!(
            op,
            rank == output_rank,
            "expect input1 and output to have the same ranks, got {rank} and {output_rank}"
        );
        for (name, operand) in [("start", slice.start()), ("size", slice.size())] {
            ensure!(
                op,
                operand.ty().as_tosa_shape() == Some(rank),
                "length of {name} is not equal to rank of input shape"
            );
        }
    }
    let starts = slice.start().shape_entries().unwrap_or_default();
    ensure!(
        op,
        starts.iter().all(|&start| start >= -1),
        "start values must be non-negative, got [{}]",
        listed(&starts)
    );
    let Some(sizes) = slice.size().shape_entries() else { return Ok(()) };
    ensure!(
        op,
        sizes.iter().all(|&size| size > 0 || size == -1),
        "size values must be > 0, got [{}]",
        listed(&sizes)
    );
    ensure!(
        op,
        sizes.contains(&-1) || compatible(output.shape(), Some(&sizes)),
        "expected output shape to match size values, got '{output}' vs [{}]",
        listed(&sizes)
    );
    for (axis, (&start, &size)) in starts.iter().zip(&sizes).enumerate() {
        let whole = dim(input, axis);
        ensure!(
            op,
            start == -1 || size == -1 || whole == DYNAMIC || size <= whole - start,
            "start + size must be less than or equal to input dimension size, got start={start}, \
             size={size} vs input dim size={whole} at dimension {axis}"
        );
    }
    Ok(())
}

pub(super) fn tile(op: OpRef<'_>) -> Check {
    let tile = Tile::new(op);
    keeps_element_type(op, tile.input1())?;
    let len = tile.multiples().ty().as_tosa_shape().unwrap_or(0);
    let output = tile.output().shape();
    if let Some(input) = tile.input1().shape() {
        ensure!(
            op,
            input.len() == len,
            "expect 'multiples' to have rank {} but got {len}.",
            input.len()
        );
        same_rank(op, input, "output", output.unwrap_or(input))?;
    } else if let Some(rank) = output.map(<[i64]>::len) {
        ensure!(op, rank == len, "expect 'multiples' array to have length {rank} but got {len}.");
    }
    let multiples = tile.multiples().shape_entries().unwrap_or_default();
    ensure!(
        op,
        multiples.iter().all(|&times| times > 0 || times == -1),
        "expect element of 'multiples' to be positive integer or -1."
    );
    Ok(())
}

fn is_permutation(perms: &[i64]) -> bool {
    let mut seen: SmallVec<[bool; 8]> = smallvec![false; perms.len()];
    let mut axes = perms.iter().map(|&axis| axis_within(axis, perms.len()));
    axes.all(|axis| axis.is_some_and(|axis| !std::mem::replace(&mut seen[axis], true)))
}

pub(super) fn transpose(op: OpRef<'_>) -> Check {
    let transpose = Transpose::new(op);
    let (input, output, perms) =
        (transpose.input1().ty(), transpose.output().ty(), transpose.perms());
    let has_rank_of = |name, ty: TypeRef<'_>| {
        let (len, rank) = (perms.len(), ty.rank().unwrap_or(perms.len()));
        ensure!(
            op,
            len == rank,
            "expected perms attribute to have size {rank} ({name} rank) but got size {len}"
        );
        Ok(())
    };
    has_rank_of("input", input)?;
    ensure!(
        op,
        input.rank().zip(output.rank()).is_none_or(|(a, b)| a == b),
        "expected input tensor rank to equal result tensor rank"
    );
    has_rank_of("output", output)?;
    ensure!(op, is_permutation(perms), "expected valid permutation indices");
    ensure!(
        op,
        input.element().as_block_scaled().is_none()
            || perms.last().is_none_or(|&last| last as usize == perms.len() - 1),
        "expected no-op permutation on innermost dimension for block scaled input"
    );
    if let Some((a, b)) = input.element_count().zip(output.element_count()) {
        ensure!(
            op,
            a == b,
            "expected input1 and output to have same numbers of elements, got {a} and {b}"
        );
    }
    for (axis, &from) in perms.iter().enumerate() {
        let size = dim(input.shape(), from as usize);
        ensure!(
            op,
            may_equal(size, dim(output.shape(), axis)),
            "expected output tensor dim {axis} to match input dim {from} with value of {size}"
        );
    }
    Ok(())
}
