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
    spelled_out(op, "multiples", 1)?;
    results_follow_from_operands(op)
});

pub(super) static SLICE: Availability = MOVED.error_if(slice);

fn reshape(op: OpRef<'_>) -> Check {
    let entries = spelled_out(op, "shape", op.operand_count() - 1)?;
    let is_stated = op.operand(op.operand_count() - 1).is_constant();
    let stated = Some(&entries[..]).filter(|_| is_stated).or(op.output(0).static_shape());
    if let Some((input, output)) = op.input(0).static_shape().zip(stated) {
        let [from, to] = [input, output].map(|shape| element_count(shape.iter().copied()));
        ensure!(op, from == to, "cannot reshape {from} elements into {to}");
    }
    results_follow_from_operands(op)
}

fn padding(op: OpRef<'_>) -> Check {
    let len = op.input(1).as_tosa_shape().unwrap_or(0);
    if let Some(rank) = op.input(0).rank().or(op.output(0).rank()) {
        ensure!(op, len == 2 * rank, "requires {} padding values, got {len}", 2 * rank);
    }
    let padding = op.operand(1).shape_entries().unwrap_or_default();
    match padding.iter().find(|&&amount| amount < 0) {
        Some(amount) => {
            Err(op.error(format_args!("padding value must all be non-negative, got {amount}")))
        }
        None => Ok(()),
    }
}

/// The entries of a constant shape operand, none of which may be left to be inferred.
fn spelled_out(op: OpRef<'_>, name: &str, operand: usize) -> Result<Sizes, tosa_ir::Diagnostic> {
    let entries = op.operand(operand).shape_entries().unwrap_or_default();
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
    let start = spelled_out(op, "start", 1)?;
    spelled_out(op, "size", 2)?;
    if let Some((blocks, start)) = op.input(0).element().as_block_scaled().zip(start.last()) {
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
