//! The layers of 8-bit models, as exporters write them.
//!
//! Each recipe takes an `i8` tensor and gives one. Zero points, multipliers and shifts favour their
//! edges, and now and then an intermediate tensor has a second user.

mod arithmetic;
mod layers;
mod moves;

use fastrand::Rng;

use super::Recipe;
use super::prelude::*;

const RECIPES: &[Recipe] = &[
    arithmetic::function,
    arithmetic::function,
    arithmetic::identity,
    arithmetic::residual,
    arithmetic::mean,
    arithmetic::softmax,
    arithmetic::around_widening,
    layers::linear,
    layers::patches,
    layers::shuffle_units,
    layers::pixel_shuffle,
    layers::tiled_product,
    moves::heads,
    moves::chain,
];

/// Adds one to three layers to the function.
pub(super) fn grow(b: &mut Builder) {
    let mut last: Option<Tensor> = None;
    for _ in 0..b.rng.usize(1..=3) {
        let recipe = b.pick(RECIPES);
        last = (0..20).find_map(|attempt| {
            b.attempt(|b| {
                let start = last.clone().filter(|_| attempt < 2).unwrap_or_else(|| image(b));
                recipe(b, &start)
            })
        });
    }
    // The last tensor is always returned.
    if last.is_none() {
        let x = image(b);
        table(b, &x);
    }
}

fn image(b: &mut Builder) -> Tensor {
    let shape = [
        b.pick(&[1, 1, 1, 1, 2]),
        b.pick(&[1, 2, 3, 4, 5, 8]),
        b.pick(&[1, 3, 4, 6, 7, 8]),
        b.pick(&[1, 2, 3, 4, 8, 12, 16]),
    ];
    b.static_input(I8, &shape)
}

fn zero_point(b: &mut Builder, element: Element) -> i64 {
    let any = b.rng.i64(-128..128);
    if element == I8 { b.pick(&[0, -128, 127, -1, any, any]) } else { 0 }
}

/// A multiplier of 31 bits.
fn multiplier(rng: &mut Rng) -> i64 {
    match rng.u8(..10) {
        0 | 1 => 1 << 30,
        2 => i32::MAX.into(),
        _ => rng.i64(1 << 30..1 << 31),
    }
}

/// A constant whose elements are all drawn from `range`.
fn random(b: &mut Builder, element: Element, shape: &[i64], range: std::ops::Range<i64>) -> Tensor {
    let count: i64 = shape.iter().product();
    let numbers: Vec<_> =
        (0..count).map(|_| element.bits(b.rng.i64(range.clone()) as f64)).collect();
    b.constant_of(element, shape, &numbers)
}

/// The parameters of a `rescale`.
#[derive(Clone, Copy, Default)]
struct Scale {
    /// There is one for each channel if this is none.
    multiplier: Option<i64>,
    shift: i64,
    /// They are drawn if this is none.
    zero_points: Option<[i64; 2]>,
    unsigned: [bool; 2],
}

impl Scale {
    /// A factor of `2^exponent`.
    fn power(exponent: i64) -> Self {
        Self { multiplier: Some(1 << 30), shift: 30 - exponent, ..Self::default() }
    }

    /// A factor from `2^exponent` to twice that.
    fn near(b: &mut Builder, exponent: i64) -> Self {
        Self { multiplier: Some(multiplier(&mut b.rng)), ..Self::power(exponent) }
    }

    fn per_channel(exponent: i64) -> Self {
        Self { multiplier: None, ..Self::power(exponent) }
    }

    fn between(self, zero_points: [i64; 2]) -> Self {
        Self { zero_points: Some(zero_points), ..self }
    }
}

fn rescale(b: &mut Builder, x: &Tensor, to: Element, scale: Scale) -> Option<Tensor> {
    let channels = [*x.shape.last()?];
    let [multipliers, shifts] = match scale.multiplier {
        Some(multiplier) => [b.scalar(I32, multiplier as f64), b.scalar(I8, scale.shift as f64)],
        None => [
            random(b, I32, &channels, 1 << 30..1 << 31).id,
            random(b, I8, &channels, scale.shift..scale.shift + 2).id,
        ],
    };
    let [from, onto] =
        scale.zero_points.unwrap_or_else(|| [zero_point(b, x.element), zero_point(b, to)]);
    let operands =
        [x.id, multipliers, shifts, b.scalar(x.element, from as f64), b.scalar(to, onto as f64)];
    let rounding = if b.seed.is_multiple_of(2) { "DOUBLE_ROUND" } else { "SINGLE_ROUND" };
    let properties = [
        ("scale32", true.to_string()),
        ("rounding_mode", case("rounding_mode", rounding)),
        ("per_channel", scale.multiplier.is_none().to_string()),
        ("input_unsigned", scale.unsigned[0].to_string()),
        ("output_unsigned", scale.unsigned[1].to_string()),
    ];
    b.op("tosa.rescale", &operands, &properties, to, &x.shape)
}

/// A rescale to `i8` that divides by about `2^bits`.
fn requantize(b: &mut Builder, x: &Tensor, bits: i64) -> Option<Tensor> {
    let scale = if b.chance(25) { Scale::per_channel(-bits) } else { Scale::near(b, -bits) };
    rescale(b, x, I8, scale)
}

fn table(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let entries = random(b, I8, &[256], -128..128);
    b.op("tosa.table", &[x.id, entries.id], &[], I8, &x.shape)
}

fn array(name: &'static str, values: &[i64]) -> (&'static str, String) {
    (name, format!("array<i64: {}>", join(values)))
}

fn axis(axis: usize) -> [(&'static str, String); 1] {
    [("axis", format!("{axis} : i32"))]
}
