use super::{Pad, Slice, Tile};
use crate::Sizes;
use crate::target::prelude::*;

const MOVED: Availability = Availability::uniform(&[
    row(EITHER, &[BOOL]),
    row(INT, &[INTEGERS]),
    row(FP, &[FLOATS]),
    row(FP, &[INTEGERS]).since_1_1(),
    row(EXTENDED, &[I64 | FP8 | BF16 | SCALED]),
]);

pub(super) static MOVEMENT: Availability = MOVED;

pub(super) static CONCAT: Availability = Availability::uniform(&[
    row(EITHER, &[BOOL]),
    row(INT, &[I8 | I32]),
    row(FP, &[FLOATS]),
    row(FP, &[INTEGERS]).since_1_1(),
    row(INT, &[I16]).since_1_1(),
    row(EXTENDED, &[I16]).with(Features::INT16),
    row(EXTENDED, &[I64 | FP8 | BF16 | SCALED]),
])
.limits(|op, level| level.bounds_list(op, "input1", op.operand_count()));

pub(super) static PAD: Availability = MOVED.error_if(padding);

pub(super) static RESHAPE: Availability = MOVED.error_if(reshape);

pub(super) static RESHAPE_BLOCK_SCALED: Availability = Availability::uniform(&[
    row(EITHER, &[BOOL]),
    row(INT, &[INTEGERS]),
    row(FP, &[FLOATS]),
    row(EXTENDED, &[I64 | FP8 | BF16]),
])
.since_1_1()
.error_if(reshape)
.or(&RESHAPE_WITH_SCALES);

static RESHAPE_WITH_SCALES: Availability =
    Availability::of(&[A, B, A, B], &[row(EXTENDED, &[MX_VALUES, E8M0])]).error_if(reshape);

pub(super) static TILE: Availability = MOVED.error_if(|op| {
    spelled_out(op, "multiples", Tile::new(op).multiples())?;
    results_follow_from_operands(op)
});

pub(super) static SLICE: Availability = MOVED.error_if(slice);

/// Either reshape, whose values come first and whose shape comes last.
fn reshape(op: OpRef<'_>) -> Check {
    let (values, shape) = (op.operand(0), op.operand(op.operand_count() - 1));
    let entries = spelled_out(op, "shape", shape)?;
    let stated =
        if shape.is_constant() { Some(&entries[..]) } else { op.result(0).ty().static_shape() };
    if let Some((input, output)) = values.ty().static_shape().zip(stated) {
        let [from, to] = [input, output].map(|shape| element_count(shape.iter().copied()));
        ensure!(op, from == to, "cannot reshape {from} elements into {to}");
    }
    results_follow_from_operands(op)
}

fn padding(op: OpRef<'_>) -> Check {
    let pad = Pad::new(op);
    let len = pad.padding().ty().as_tosa_shape().unwrap_or(0);
    if let Some(rank) = pad.input1().ty().rank().or(pad.output().ty().rank()) {
        ensure!(op, len == 2 * rank, "requires {} padding values, got {len}", 2 * rank);
    }
    let padding = pad.padding().shape_entries().unwrap_or_default();
    match padding.iter().find(|&&amount| amount < 0) {
        Some(amount) => {
            Err(op.error(format_args!("padding value must all be non-negative, got {amount}")))
        }
        None => Ok(()),
    }
}

/// The entries of a constant shape operand, none of which may be left to be inferred.
fn spelled_out(
    op: OpRef<'_>,
    name: &str,
    shape: ValueRef<'_>,
) -> Result<Sizes, tosa_ir::Diagnostic> {
    let entries = shape.shape_entries().unwrap_or_default();
    if !entries.contains(&-1) {
        return Ok(entries);
    }
    let message = format_args!(
        "{name} input contains inferable dimension (-1) which does not conform to the TOSA \
         specification"
    );
    Err(op.error(message).with_help(match name {
        "start" => "write the number out in the constant shape",
        _ => "--infer-shapes and -O write the size out, once the shapes are static",
    }))
}

fn slice(op: OpRef<'_>) -> Check {
    let slice = Slice::new(op);
    let start = spelled_out(op, "start", slice.start())?;
    spelled_out(op, "size", slice.size())?;
    if let Some((blocks, start)) = slice.input1().element_type().as_block_scaled().zip(start.last())
    {
        let size = i64::from(blocks.block_size);
        ensure!(
            op,
            start % size == 0,
            "expected start innermost block size to match data type for block scaled input, got \
             start block={start}, scale block={size}"
        );
    }
    Ok(())
}
