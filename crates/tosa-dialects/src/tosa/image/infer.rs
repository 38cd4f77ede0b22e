use super::Resize;
use crate::OperandView;
use crate::inference::sizes::known;
use crate::inference::{Inferred, ShapeError, like, ranked, size};

/// How a resize samples one axis.
pub(super) struct Sampling {
    pub numerator: i128,
    pub denominator: i128,
    pub offset: i128,
    pub border: i128,
}

impl Sampling {
    /// The sampling of height and of width, if the operands that describe it are constant.
    pub fn of(operands: &OperandView<'_>) -> Option<[Self; 2]> {
        let resize = Resize::new(operands);
        let [scale, offset, border] =
            [resize.scale(), resize.offset(), resize.border()].map(|it| it.shape_entries());
        let entry = |list: &Option<crate::Sizes>, index: usize| {
            Some(i128::from(*list.as_ref()?.get(index)?))
        };
        let along = |axis: usize| {
            Some(Self {
                numerator: entry(&scale, 2 * axis)?,
                denominator: entry(&scale, 2 * axis + 1)?,
                offset: entry(&offset, axis)?,
                border: entry(&border, axis)?,
            })
        };
        Some([along(0)?, along(1)?])
    }

    /// The distance from the first sample to the last, of which one step is `denominator`.
    pub fn travel(&self, input: i128) -> i128 {
        (input - 1) * self.numerator - self.offset + self.border
    }

    pub fn output_size(&self, input: i128) -> Option<i128> {
        Some(self.travel(input).checked_div(self.denominator)? + 1)
    }
}

pub(super) fn resize(operands: &OperandView<'_>) -> Inferred {
    let resize = Resize::new(operands);
    let [batch, height, width, channels] = resize.input().dims();
    let sizes = Sampling::of(operands)
        .and_then(|[y, x]| y.output_size(known(height)?).zip(x.output_size(known(width)?)));
    let Some((height, width)) = sizes else { return like(None) };
    if height < 0 || width < 0 {
        return Err(ShapeError::new(format_args!(
            "calculated output height and width must be non-negative, got height = {height}, \
             width = {width}"
        )));
    }
    ranked(&[batch, size(height)?, size(width)?, channels])
}
