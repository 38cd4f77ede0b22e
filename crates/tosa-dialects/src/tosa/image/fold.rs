//! The fold of `resize`.

use crate::rewrite::prelude::*;
use crate::tosa::{Resize, ResizeMode};

pub(super) static RESIZE_BY_ONE: Rewrite = Rewrite::canonical(
    "resize-by-one",
    "`resize` by 1, without offset or border. Only a bilinear one needs finite floats",
    "its input",
)
.needs_finite_floats()
.folds(resize);

fn resize(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let (copy, op) = (folds::input(op, rules)?, Resize::new(op));
    let [y_numerator, y_denominator, x_numerator, x_denominator] = op.scale().shape_entries()?[..]
    else {
        return None;
    };
    let is_copy = (y_numerator, x_numerator) == (y_denominator, x_denominator)
        && op.offset().shape_entries()?[..] == [0, 0]
        && op.border().shape_entries()?[..] == [0, 0]
        // Interpolation weighs the neighbours by zero, which cancels only finite ones.
        && (op.mode() != ResizeMode::Bilinear || facts::is_finite(op.input(), rules));
    is_copy.then_some(copy)
}
