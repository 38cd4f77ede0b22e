//! The values of resized images.

use super::Resize;
use crate::evaluate::prelude::*;

pub(super) fn resize(call: &Call<'_>) -> Result<Tensors> {
    let resize = Resize::new(call);
    let parameters = kernels::Resize {
        scale: &entries(resize.scale())?,
        offset: &entries(resize.offset())?,
        border: &entries(resize.border())?,
        mode: resize.mode(),
        output: call.output()?,
    };
    single(kernels::resize(resize.input(), parameters, call.budget))
}
