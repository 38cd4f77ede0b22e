//! The steps by which a program grows.

mod beside;
mod control;
mod conversion;
mod elementwise;
mod foreign;
mod layout;
mod network;
mod quantized;
mod shapes;
mod targeted;
mod transformer;

use crate::Mode;
use crate::builder::{Builder, Tensor};

/// Applies ops to a tensor and gives their result, or declines a tensor that does not suit it.
type Recipe = fn(&mut Builder, &Tensor) -> Option<Tensor>;

/// The vocabulary that recipes are written in.
mod prelude {
    pub(super) use crate::builder::{Builder, Tensor, op};
    pub(super) use crate::program::{Id, Op, join};
    pub(super) use crate::types::*;
    pub(super) use crate::{Mode, Spread};

    pub(super) const FLOATS: &[Element] = &[F32, F16, BF16];
    pub(super) const INTS: &[Element] = &[I8, I16, I32];
    pub(super) const ARITHMETIC: &[Element] = &[I32, F32, F16, BF16];
    pub(super) const NUMBERS: &[Element] = &[I8, I16, I32, F32, F16, BF16];

    pub(super) fn require(condition: bool) -> Option<()> {
        condition.then_some(())
    }

    /// Requires one of the element types that the specification lists for an op. Unless the program
    /// must run, other floats or other integers do as well, as they do for MLIR.
    pub(super) fn takes(b: &Builder, x: &Tensor, listed: &[Element]) -> Option<()> {
        let is_akin = |other: &Element| {
            other.is_float() == x.element.is_float() && ![*other, x.element].contains(&BOOL)
        };
        let is_lenient = !b.is_runnable() && !x.element.is_mx();
        require(listed.contains(&x.element) || is_lenient && listed.iter().any(is_akin))
    }

    /// For an op whose rounding the specification leaves open. Folded, it need not give the bits
    /// that the reference model gives.
    pub(super) fn inexact(b: &Builder, x: &Tensor) -> Option<()> {
        require(!(b.is_runnable() && x.is_constant && x.element.is_float()))
    }

    pub(super) fn axis_of(b: &mut Builder, x: &Tensor) -> Option<(usize, (&'static str, String))> {
        let axis = b.rng.choice(0..x.shape.len())?;
        Some((axis, ("axis", format!("{axis} : i32"))))
    }

    pub(super) fn case(kind: &str, case: &str) -> String {
        format!("#tosa.{kind}<{case}>")
    }

    pub(super) fn nan_mode(b: &mut Builder) -> (&'static str, String) {
        ("nan_mode", case("nan_mode", if b.chance(30) { "IGNORE" } else { "PROPAGATE" }))
    }

    pub(super) fn with_size(shape: &[i64], axis: usize, size: i64) -> Vec<i64> {
        [&shape[..axis], &[size], &shape[axis + 1..]].concat()
    }
}

/// Ops that work on each element, and mostly keep their operand's type.
const POINTWISE: &[Recipe] = &[
    elementwise::unary,
    elementwise::binary,
    elementwise::binary,
    elementwise::binary,
    elementwise::mul,
    elementwise::negate,
    elementwise::clamp,
    elementwise::select,
];

/// Ops that move elements.
const MOVES: &[Recipe] = &[
    layout::transpose,
    layout::transpose,
    layout::reshape,
    layout::reshape,
    layout::slice,
    layout::pad,
    layout::concat,
    layout::tile,
    layout::reverse,
];

const OTHERS: &[Recipe] = &[
    elementwise::compare,
    elementwise::table,
    layout::gather,
    layout::scatter,
    layout::split_and_join,
    conversion::cast,
    conversion::cast,
    conversion::rescale,
    conversion::block_scaled,
    network::reduce,
    network::reduce,
    network::search,
    network::convolve,
    network::transpose_convolve,
    network::pool,
    network::matmul,
    network::resize,
    network::fourier,
    control::branch,
    control::repeat,
    control::call,
    control::variable,
    shapes::computed_reshape,
    foreign::tensor_op,
    foreign::opaque_op,
];

/// Runs of ops that rewrites look for.
const RUNS: &[&[Recipe]] = &[
    &[elementwise::clamp, elementwise::clamp],
    &[elementwise::limit, elementwise::limit],
    &[elementwise::negate, elementwise::negate],
    &[elementwise::negate, elementwise::binary],
    &[elementwise::unary_twice],
    &[elementwise::select_on_not],
    &[elementwise::mul, elementwise::binary, elementwise::mul],
    &[conversion::cast, conversion::cast],
    &[conversion::cast_and_back],
    &[layout::transpose, layout::transpose],
    &[layout::reshape, layout::reshape],
    &[layout::transpose, layout::reshape, layout::transpose],
    &[layout::transposed_around],
    &[layout::transposed_around],
    &[layout::transposed_around],
    &[layout::reshaped_around],
    &[layout::concat, layout::concat],
    &[layout::concat, layout::slice],
    &[layout::pad, layout::slice],
    &[layout::pad, layout::pad],
    &[layout::slice, layout::slice],
    &[layout::reverse, layout::reverse],
    &[layout::tile, elementwise::binary],
    &[layout::tile, elementwise::select],
    &[layout::pad_image, network::convolve],
    &[layout::pad_image, network::pool],
    &[network::convolve, elementwise::mul, elementwise::binary],
    &[foreign::tensor_op, foreign::tensor_op],
];

/// Adds a few steps to the function. Most go on from the result of the one before.
pub(crate) fn grow(b: &mut Builder) {
    if b.mode == Mode::Quantized {
        return quantized::grow(b);
    }
    let steps = b.rng.usize(1..=6);
    let mut done = 0;
    while done < steps {
        let run = match b.rng.u8(..10) {
            _ if b.mode == Mode::Targeted && b.chance(40) => b.pick(targeted::RUNS),
            _ if b.chance(4) => b.pick(transformer::RUNS),
            _ if b.mode == Mode::Mixed && b.chance(75) => &[b.pick(beside::RECIPES)],
            0..2 => &[b.pick(POINTWISE)],
            2..4 => &[b.pick(MOVES)],
            4..7 => &[b.pick(OTHERS)],
            _ => b.pick(RUNS),
        };
        let mut try_run = |attempt| {
            b.attempt(|b| {
                let start = match b.visible.clone()[..] {
                    [.., ref last] if attempt == 0 && b.chance(80) => last.clone(),
                    ref earlier @ [_, ..] if attempt < 3 => b.pick(earlier),
                    _ => b.fresh(),
                };
                run.iter().try_fold(start, |x, recipe| recipe(b, &x))
            })
        };
        done += usize::from((0..20).any(|attempt| try_run(attempt).is_some()));
    }
}

/// Applies up to `most` ops to `x`, from `recipes`, whose results `suit`.
fn extend(
    b: &mut Builder,
    x: &Tensor,
    most: usize,
    recipes: &[Recipe],
    suit: impl Fn(&Tensor) -> bool,
) -> Tensor {
    (0..most).fold(x.clone(), |x, _| {
        let recipe = b.pick(recipes);
        b.attempt(|b| recipe(b, &x).filter(&suit)).unwrap_or(x)
    })
}
