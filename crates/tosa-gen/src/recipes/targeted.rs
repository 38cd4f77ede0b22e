//! Ops at the edge of what a target has, where a rewrite can easily step over it.

use super::layout::{join_along, permutation, permute, regrouped, reshape_to};
use super::prelude::*;
use super::{POINTWISE, Recipe, conversion, elementwise, extend, layout, network};

pub(super) const RUNS: &[&[Recipe]] = &[
    &[sixteen_bits, network::matmul, conversion::rescale, moved_twice],
    &[sixteen_bits, network::convolve, conversion::rescale, moved_twice],
    &[conversion::cast, moved_twice],
    &[elementwise::compare, moved_twice],
    &[layout::transpose, conversion::cast, layout::transpose],
    &[conversion::cast, conversion::cast],
    &[highest_rank, layout::transposed_around],
    &[highest_rank, layout::reshaped_around],
    &[long_concats],
];

/// An argument whose products have 48 bits.
fn sixteen_bits(b: &mut Builder, _: &Tensor) -> Option<Tensor> {
    let shape: Vec<i64> = (0..b.rng.usize(3..=4)).map(|_| b.size()).collect();
    Some(b.static_input(I16, &shape))
}

fn highest_rank(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let shape = [(); 6].map(|()| b.rng.i64(1..=2));
    Some(b.static_input(x.element, &shape))
}

/// The same move of `x` and of a function of it. One move before the op that gave `x` would do.
fn moved_twice(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let y = extend(b, x, 2, POINTWISE, |y| y.shape == x.shape);
    if b.rng.bool() {
        let perms = permutation(b, x);
        return permute(b, x, &perms).and(permute(b, &y, &perms));
    }
    let shape = regrouped(b, &x.shape);
    reshape_to(b, x, &shape).and(reshape_to(b, &y, &shape))
}

/// A concat of concats, whose operands together may or may not fit in one list.
fn long_concats(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let part = |b: &mut Builder| {
        let pieces = vec![b.static_input(x.element, &[1]); b.pick(&[31, 32, 33, 64])];
        join_along(b, &pieces, 0)
    };
    let parts = [part(b)?, part(b)?];
    join_along(b, &parts, 0)
}
