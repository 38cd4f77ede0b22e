//! Folds of reductions along an axis of one element.

use crate::rewrite::prelude::*;
use crate::tosa::{Reduce, Search};

fn is_unit_axis(input: ValueRef<'_>, axis: i64) -> bool {
    input.shape().unwrap_or_default().get(axis as usize) == Some(&1)
}

pub(super) static REDUCE_UNIT_AXIS: Rewrite =
    Rewrite::canonical("reduce-unit-axis", "`reduce_*` along an axis of size 1", "its input")
        .folds(|op, rules| {
            let reduce = Reduce::new(op);
            folds::input(op, rules).filter(|_| is_unit_axis(reduce.input(), reduce.axis()))
        });

pub(super) static SEARCH_UNIT_AXIS: Rewrite =
    Rewrite::canonical("search-unit-axis", "`argmax` or `argmin` along an axis of size 1", "0")
        .folds(|op, _| {
            let (input, axis) = (Search::new(op).input(), Search::new(op).axis());
            input.ty().static_shape().filter(|_| is_unit_axis(input, axis))?;
            folds::filled(op, 0)
        });
