use tosa_ir::Diagnostic;

use super::{Gather, RowGather, RowGatherBlockScaled, Scatter};
use crate::checking::*;
use crate::tosa::checks::*;

/// Checks the sizes of a tensor against what is known of them, and adds to that.
fn require<const N: usize>(
    op: OpRef<'_>,
    name: &str,
    sizes: [i64; N],
    known: [&mut i64; N],
) -> Check {
    for (axis, (size, known)) in sizes.into_iter().zip(known).enumerate() {
        ensure!(
            op,
            may_equal(size, *known),
            "requires {name} dimension {axis} to have size {known}, got {size}"
        );
        *known = either(*known, size);
    }
    Ok(())
}

pub(super) fn gather(op: OpRef<'_>) -> Check {
    let gather = Gather::new(op);
    keeps_element_type(op, gather.values())?;
    let ([mut batch, _, mut channels], mut count) = (gather.values().dims(), DYNAMIC);
    require(op, "indices", gather.indices().dims(), [&mut batch, &mut count])?;
    require(op, "output", gather.output().dims(), [&mut batch, &mut count, &mut channels])
}

pub(super) fn scatter(op: OpRef<'_>) -> Check {
    let scatter = Scatter::new(op);
    keeps_element_type(op, scatter.values_in())?;
    keeps_element_type(op, scatter.input())?;
    let ([mut batch, mut rows, mut channels], mut count) = (scatter.values_in().dims(), DYNAMIC);
    require(op, "indices", scatter.indices().dims(), [&mut batch, &mut count])?;
    require(op, "input", scatter.input().dims(), [&mut batch, &mut count, &mut channels])?;
    require(op, "values_out", scatter.values_out().dims(), [&mut batch, &mut rows, &mut channels])?;
    ensure!(
        op,
        rows == DYNAMIC || rows >= count,
        "requires dimensions K >= W, got K={rows} and W={count}"
    );
    Ok(())
}

/// Checks the row count, and returns the number of rows in the result.
fn gathered_rows(
    op: OpRef<'_>,
    indices: ValueRef<'_>,
    row_count: ValueRef<'_>,
) -> Result<Option<i128>, Diagnostic> {
    let Some(each) = row_count.scalar() else { return Ok(None) };
    ensure!(op, each > 0, "requires row_count to be > 0, got {each}");
    Ok(known(indices.dims::<2>()[1]).map(|count| count * i128::from(each)))
}

pub(super) fn row_gather(op: OpRef<'_>) -> Check {
    let gather = RowGather::new(op);
    keeps_element_type(op, gather.values())?;
    let rows = gathered_rows(op, gather.indices(), gather.row_count())?;
    let ([batch, _, channels], output) = (gather.values().dims(), gather.output().dims::<3>());
    let batch = agree(op, batch, (gather.indices().dims::<1>()[0], "batch", "indices"))?;
    agree(op, batch, (output[0], "batch", "output"))?;
    agree(op, channels, (output[2], "channels", "output"))?;
    let Some((rows, actual)) = rows.zip(known(output[1])) else { return Ok(()) };
    ensure!(
        op,
        rows == actual,
        "requires output dimension to be equal to indices[1]*row_count ({rows}), got {actual}"
    );
    Ok(())
}

pub(super) fn row_gather_block_scaled(op: OpRef<'_>) -> Check {
    let gather = RowGatherBlockScaled::new(op);
    let (tensors, results, block_size) =
        (gather.values().len(), gather.output().len(), gather.block_size().get());
    ensure!(
        op,
        matches!(tensors, 1 | 2),
        "expects values tensor list length to be 1 or 2, got {tensors}"
    );
    ensure!(
        op,
        results == tensors,
        "expects output tensor list length to match values tensor list length, got {results} \
         results for {tensors} input tensors"
    );
    ensure!(
        op,
        (tensors == 1) == (block_size == 1),
        "requires block_size to {}be BLOCK_SIZE_1 when values tensor list length is {tensors}",
        if tensors == 1 { "" } else { "not " }
    );
    let names = [("values[0]", "output[0]"), ("values[1]", "output[1]")];
    let pairs = gather.values().zip(gather.output());
    for ((input_name, output_name), (input, output)) in names.into_iter().zip(pairs.clone()) {
        same_element_type(op, (input_name, input.ty()), (output_name, output.ty()))?;
    }
    let gathered = gathered_rows(op, gather.indices(), gather.row_count())?;
    let has_gathered_rows = |name, actual| {
        let Some((rows, actual)) = gathered.zip(known(actual)) else { return Ok(()) };
        ensure!(
            op,
            rows == actual,
            "requires {name} dimension 1 to have size {rows}, got {actual}"
        );
        Ok(())
    };

    let mut sizes = pairs.map(|(input, output)| (input.dims::<3>(), output.dims::<3>()));
    let Some(([batch, rows, channels], output)) = sizes.next() else { return Ok(()) };
    ensure!(
        op,
        fills_blocks(channels, block_size),
        "expects channels of values[0] ({channels}) to be divisible by block_size ({block_size})"
    );
    let batch = agree(op, batch, (gather.indices().dims::<1>()[0], "batch", "indices"))?;
    let batch = agree(op, batch, (output[0], "batch", "output[0]"))?;
    let channels = agree(op, channels, (output[2], "channels", "output[0]"))?;
    has_gathered_rows("output[0]", output[1])?;

    let Some((scales, output)) = sizes.next() else { return Ok(()) };
    let batch = agree(op, batch, (scales[0], "batch", "values[1]"))?;
    agree(op, rows, (scales[1], "rows", "values[1]"))?;
    agree(op, batch, (output[0], "batch", "output[1]"))?;
    has_gathered_rows("output[1]", output[1])?;
    let blocks = agree(op, scales[2], (output[2], "channels", "output[1]"))?;
    ensure!(
        op,
        may_equal(blocks, blocks_in(channels, block_size)),
        "expects channels of scale tensors to equal C/block_size ({channels}/{block_size}), got {blocks}"
    );
    Ok(())
}
