use tosa_ir::DYNAMIC;

use super::Rfft2d;
use crate::inference::{Inferred, like};
use crate::{OperandView, Sizes};

/// The width that is left of a real signal's spectrum, whose other half mirrors it.
pub(super) fn half_spectrum(width: i64) -> i64 {
    if width == DYNAMIC { DYNAMIC } else { width / 2 + 1 }
}

pub(super) fn fft2d(operands: &OperandView<'_>) -> Inferred {
    Ok(operands.shapes().map(|shape| shape.map(Sizes::from_slice)).collect())
}

pub(super) fn rfft2d(operands: &OperandView<'_>) -> Inferred {
    let fft = Rfft2d::new(operands);
    let [batch, height, width] = fft.input_real().dims();
    let sizes = [batch, height, half_spectrum(width)];
    let mut shapes = like(fft.input_real().shape().and(Some(&sizes)))?;
    shapes.push(shapes[0].clone());
    Ok(shapes)
}
