//! Resampling images.

mod availability;
mod eval;
mod fold;
mod infer;
mod verify;

use super::{PURE, RESIZE_MODES};
use crate::entry::*;

pub static RESIZE: OpDef = PURE
    .named("tosa.resize", "Scales height and width.")
    .requires(&availability::RESIZE)
    .operands(&[
        one("input", tensor(4)),
        one("scale", shape(4)),
        one("offset", shape(2)),
        one("border", shape(2)),
    ])
    .results(&[one("output", tensor(4))])
    .properties(&[required("mode", Kind::Enum(&RESIZE_MODES))])
    .verifies(verify::resize)
    .infers(infer::resize)
    .accuracy(Accuracy::Accumulation(|_, _| 4))
    .evaluates(eval::resize)
    .folds(fold::resize)
    .upgrades(Sign::Operands(1), upgrade::resize);
