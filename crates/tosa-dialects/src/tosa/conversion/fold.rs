//! Folds of casts.

use crate::rewrite::prelude::*;
use crate::tosa::Cast;

pub(super) static CAST_TO_SAME_TYPE: Rewrite =
    Rewrite::canonical("cast-to-same-type", "`cast` to the same type", "its input")
        .folds(folds::input);

pub(super) static CAST_OF_SPLAT: Rewrite =
    Rewrite::canonical("cast-of-splat", "`cast` of a splat", "a splat").folds(cast_of_splat);

fn cast_of_splat(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let input = Cast::new(op).input();
    // A resource of one element is a splat like any other.
    facts::splat(input, rules).or_else(|| facts::scalar(input))?;
    if !facts::has_plain_elements(input.ty()) || !facts::has_plain_elements(op.result(0).ty()) {
        return None;
    }
    folds::evaluated(op)
}
