//! The values of Fourier transforms.

use super::{Fft2d, Rfft2d};
use crate::evaluate::prelude::*;

pub(super) fn fft2d(call: &Call<'_>) -> Result<Tensors> {
    let fft = Fft2d::new(call);
    Ok(kernels::fft2d(fft.input_real(), fft.input_imag(), fft.inverse(), call.budget)?.into())
}

pub(super) fn rfft2d(call: &Call<'_>) -> Result<Tensors> {
    let fft = Rfft2d::new(call);
    Ok(kernels::rfft2d(fft.input_real(), call.budget)?.into())
}
