//! Fourier transforms.

mod availability;
mod eval;
mod infer;
mod verify;

use super::{LOCAL_BOUND, PURE};
use crate::entry::*;

const TRANSFORM: OpDef = PURE
    .results(&[one("output_real", tensor(3)), one("output_imag", tensor(3))])
    .with(&[SameOperandsAndResultElementType]);

pub static FFT2D: OpDef = TRANSFORM
    .named("tosa.fft2d", "Transforms complex values over height and width.")
    .requires(&availability::TRANSFORM)
    .operands(&[one("input_real", tensor(3)), one("input_imag", tensor(3))])
    .properties(&[required("inverse", Kind::Bool), LOCAL_BOUND])
    .with(&[SameOperandsAndResultShape, ResultsAreFloat])
    .verifies(verify::fft2d)
    .infers(infer::fft2d)
    .accuracy(Accuracy::Transform)
    .evaluates(eval::fft2d);

pub static RFFT2D: OpDef = TRANSFORM
    .named("tosa.rfft2d", "Transforms real values, and keeps half of the width.")
    .requires(&availability::TRANSFORM)
    .operands(&[one("input_real", tensor(3))])
    .properties(&[LOCAL_BOUND])
    .with(&[ResultsAreFloat])
    .verifies(verify::rfft2d)
    .infers(infer::rfft2d)
    .accuracy(Accuracy::Transform)
    .evaluates(eval::rfft2d);
