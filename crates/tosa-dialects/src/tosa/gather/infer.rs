use tosa_ir::DYNAMIC;

use super::{Gather, RowGather, RowGatherBlockScaled, Scatter};
use crate::inference::sizes::either;
use crate::inference::{Inferred, like, product, ranked};
use crate::tosa::checks::scale_shape;
use crate::{Operand, OperandView};

/// The shape of `rows_each` rows from every index.
fn gathered(values: Operand<'_>, indices: Operand<'_>, rows_each: Option<i64>) -> Inferred {
    let ([batch, _, channels], [index_batch, count]) = (values.dims(), indices.dims());
    ranked(&[either(batch, index_batch), product(count, rows_each.unwrap_or(DYNAMIC))?, channels])
}

pub(super) fn gather(operands: &OperandView<'_>) -> Inferred {
    let gather = Gather::new(operands);
    gathered(gather.values(), gather.indices(), Some(1))
}

pub(super) fn row_gather(operands: &OperandView<'_>) -> Inferred {
    let gather = RowGather::new(operands);
    gathered(gather.values(), gather.indices(), gather.row_count().scalar())
}

pub(super) fn row_gather_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let gather = RowGatherBlockScaled::new(operands);
    let Some(values) = gather.values().next() else { return like(None) };
    let mut shapes = gathered(values, gather.indices(), gather.row_count().scalar())?;
    if gather.values().len() == 2 {
        shapes.push(
            shapes[0].as_deref().map(|values| scale_shape(values, gather.block_size().get())),
        );
    }
    Ok(shapes)
}

pub(super) fn scatter(operands: &OperandView<'_>) -> Inferred {
    let scatter = Scatter::new(operands);
    let ([batch, rows, channels], [index_batch]) =
        (scatter.values_in().dims(), scatter.indices().dims());
    let [input_batch, _, input_channels] = scatter.input().dims();
    ranked(&[
        either(either(batch, index_batch), input_batch),
        rows,
        either(channels, input_channels),
    ])
}
