use super::CastToBlockScaled;
use crate::OperandView;
use crate::inference::{Inferred, like_input};
use crate::tosa::checks::scale_shape;

pub(super) fn cast_to_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let cast = CastToBlockScaled::new(operands);
    let mut shapes = like_input(operands)?;
    shapes
        .push(cast.input_data().shape().map(|values| scale_shape(values, cast.block_size().get())));
    Ok(shapes)
}
