//! Resampling images.

mod availability;
mod eval;
mod fold;
mod infer;
mod verify;

use super::{PURE, ResizeMode};
use crate::entry::*;

view! {
    Resize {
        operands { input: tensor(4), scale: shape(4), offset: shape(2), border: shape(2) }
        results { output: tensor(4) }
        properties { mode: ResizeMode }
    }
}

pub static RESIZE: OpDef = PURE
    .named("tosa.resize", "Scales height and width.")
    .opcode(64)
    .view(Resize::SCHEMA)
    .requires(&availability::RESIZE)
    .verifies(verify::resize)
    .infers(infer::resize)
    .accuracy(Accuracy::Accumulation(|_, _| 4))
    .evaluates(eval::resize)
    .rewrites(&[&fold::RESIZE_BY_ONE])
    .upgrades(Sign::Operands(1), upgrade::resize);
