use super::{MaxPool2d, Pool};
use crate::inference::sizes::dim;
use crate::inference::{Inferred, ranked};
use crate::tosa::window::Steps;
use crate::{OperandView, Sizes};

/// A pool's window. A list that is not constant is empty.
pub(super) struct Window {
    pub kernel: Sizes,
    pub stride: Sizes,
    pub pad: Sizes,
}

impl Window {
    /// Reads the window from the last three operands if they are shapes, or else from properties.
    pub fn of(operands: &OperandView<'_>) -> Self {
        let first = operands.count().saturating_sub(3);
        let [kernel, stride, pad] = match operands.shape_len(first) {
            Some(_) => [0, 1, 2].map(|n| operands.shape_entries(first + n).unwrap_or_default()),
            None => {
                // Both pools that are not adaptive have these properties.
                let pool = MaxPool2d::FIELDS;
                [pool.kernel().get(operands), pool.stride().get(operands), pool.pad().get(operands)]
                    .map(Sizes::from_slice)
            }
        };
        Self { kernel, stride, pad }
    }

    pub fn steps(&self) -> Steps<'_> {
        Steps { pad: &self.pad, stride: &self.stride, dilation: &[1, 1] }
    }

    pub fn kernel_size(&self, axis: usize) -> i64 {
        dim(Some(&self.kernel), axis)
    }
}

pub(super) fn pool(operands: &OperandView<'_>) -> Inferred {
    let pooling = Pool::new(operands);
    let (pool, [batch, height, width, channels]) = (Window::of(operands), pooling.input().dims());
    let along = |axis, input| pool.steps().output_size(axis, input, pool.kernel_size(axis));
    ranked(&[batch, along(0, height)?, along(1, width)?, channels])
}
