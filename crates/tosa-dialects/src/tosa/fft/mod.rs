//! Fourier transforms.

mod availability;
mod eval;
mod infer;
mod verify;

use super::PURE;
use crate::entry::*;

view! {
    Fft2d {
        operands { input_real: tensor(3), input_imag: tensor(3) }
        results { output_real: tensor(3), output_imag: tensor(3) }
        properties { inverse: bool, local_bound: Flag }
    }

    Rfft2d {
        operands { input_real: tensor(3) }
        results { output_real: tensor(3), output_imag: tensor(3) }
        properties { local_bound: Flag }
    }
}

const TRANSFORM: OpDef = PURE.with(&[SameOperandsAndResultElementType]);

pub static FFT2D: OpDef = TRANSFORM
    .named("tosa.fft2d", "Transforms complex values over height and width.")
    .opcode(6)
    .view(Fft2d::SCHEMA)
    .requires(&availability::TRANSFORM)
    .with(&[SameOperandsAndResultShape, ResultsAreFloat])
    .verifies(verify::fft2d)
    .infers(infer::fft2d)
    .accuracy(Accuracy::Transform)
    .evaluates(eval::fft2d);

pub static RFFT2D: OpDef = TRANSFORM
    .named("tosa.rfft2d", "Transforms real values, and keeps half of the width.")
    .opcode(9)
    .view(Rfft2d::SCHEMA)
    .requires(&availability::TRANSFORM)
    .with(&[ResultsAreFloat])
    .verifies(verify::rfft2d)
    .infers(infer::rfft2d)
    .accuracy(Accuracy::Transform)
    .evaluates(eval::rfft2d);
