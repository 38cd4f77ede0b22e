//! The innermost loops of a contraction: a panel of output channels, for a few pixels side by side.

#![allow(
    clippy::needless_range_loop,
    reason = "sums stay in registers only if their indices are constant"
)]

use std::ops::Sub;

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i32x16, i64x8};

use super::window::{Place, Tap};
use crate::number::Number;
use crate::simd::{register_bytes, vectorized};

/// The number of output channels whose sums stay in registers together.
pub(super) const PANEL: usize = 16;

/// Stands for a sum that has overflowed.
pub(super) const POISON: i64 = i64::MIN;

/// A number that sums are kept in. One or two of its vectors make a panel.
pub(super) trait Lane: Number + SimdElement + Sub<Output = Self> {
    type Vector<S: Simd>: SimdBase<S, Element = Self>;
}

impl Lane for i32 {
    type Vector<S: Simd> = i32x16<S>;
}

impl Lane for i64 {
    type Vector<S: Simd> = i64x8<S>;
}

impl Lane for f64 {
    type Vector<S: Simd> = f64x8<S>;
}

/// A way to add products to sums.
pub(super) trait Accumulator<N: Lane>: Copy + Sync {
    fn step<S: Simd>(self, simd: S, operands: [N::Vector<S>; 3]) -> N::Vector<S>;
}

/// For integers that cannot overflow, and floats whose products are rounded.
#[derive(Clone, Copy)]
pub(super) struct Plain;

impl<N: Lane> Accumulator<N> for Plain {
    #[inline(always)]
    fn step<S: Simd>(self, _: S, [sum, x, w]: [N::Vector<S>; 3]) -> N::Vector<S> {
        sum + x * w
    }
}

/// For floats whose products are exact. Then it makes no difference that only some processors fuse.
#[derive(Clone, Copy)]
pub(super) struct Fused;

impl Accumulator<f64> for Fused {
    #[inline(always)]
    fn step<S: Simd>(self, _: S, [sum, x, w]: [f64x8<S>; 3]) -> f64x8<S> {
        x.mul_add(w, sum)
    }
}

/// For integers whose sums must pass a test, or else become [`POISON`].
#[derive(Clone, Copy)]
pub(super) struct Checked<F>(pub F);

impl<F: Fn(&i64) -> bool + Copy + Sync> Accumulator<i64> for Checked<F> {
    #[inline(always)]
    fn step<S: Simd>(self, simd: S, [sum, x, w]: [i64x8<S>; 3]) -> i64x8<S> {
        i64x8::from_fn(simd, |lane| {
            let next = x[lane].checked_mul(w[lane]).and_then(|term| sum[lane].checked_add(term));
            next.filter(|next| sum[lane] != POISON && self.0(next)).unwrap_or(POISON)
        })
    }
}

/// A panel of weights, and what it is applied to.
#[derive(Clone, Copy)]
pub(super) struct Panel<'a, N, A> {
    /// It goes on for a panel's width beyond the last pixel.
    pub input: &'a [N],
    /// The distance between two input pixels.
    pub stride: usize,
    /// For each term.
    pub weights: &'a [[N; PANEL]],
    pub taps: &'a [Tap],
    pub depthwise: bool,
    pub accumulator: A,
}

/// The sums of one pixel. The second vector is unused if the first fills the panel.
type Sums<N, S> = [<N as Lane>::Vector<S>; 2];

impl<N: Lane, A: Accumulator<N>> Panel<'_, N, A> {
    /// Writes the first `lanes` sums of each of `rows`, which are `width` apart in `sums`.
    pub fn sum(self, rows: &[(usize, Place)], sums: &mut [N], width: usize, lanes: usize) {
        // As many pixels at once as leave a quarter of the registers for the operands.
        vectorized!(simd => match register_bytes(simd) * 3 / 4 / size_of::<[N; PANEL]>() {
            ..3 => self.sum_by::<_, 1>(simd, rows, sums, width, lanes),
            3..5 => self.sum_by::<_, 3>(simd, rows, sums, width, lanes),
            5.. => self.sum_by::<_, 5>(simd, rows, sums, width, lanes),
        });
    }

    #[inline(always)]
    fn sum_by<S: Simd, const ROWS: usize>(
        self,
        simd: S,
        rows: &[(usize, Place)],
        sums: &mut [N],
        width: usize,
        lanes: usize,
    ) {
        for first in (0..rows.len()).step_by(ROWS) {
            // A short group repeats its last pixel.
            let (mut starts, mut origins) = ([0; ROWS], [0; ROWS]);
            for member in 0..ROWS {
                let (row, place) = rows[(first + member).min(rows.len() - 1)];
                (starts[member], origins[member]) = (row * width, place.origin);
            }
            let group = self.sum_group(simd, origins);
            for member in 0..ROWS {
                let mut own = [N::default(); PANEL];
                store::<N, S>(group[member], &mut own);
                match sums[starts[member]..].first_chunk_mut() {
                    Some(whole) if lanes == PANEL => *whole = own,
                    _ => sums[starts[member]..][..lanes].copy_from_slice(&own[..lanes]),
                }
            }
        }
    }

    #[inline(always)]
    fn sum_group<S: Simd, const ROWS: usize>(
        self,
        simd: S,
        origins: [usize; ROWS],
    ) -> [Sums<N, S>; ROWS] {
        let mut sums = [splat(simd, N::default()); ROWS];
        if self.depthwise {
            for tap in self.taps {
                let weights = load(simd, &self.weights[tap.kernel]);
                for row in 0..ROWS {
                    let pixel = load(simd, &self.input[tap.pixel(origins[row]) * self.stride..]);
                    sums[row] = self.step(simd, sums[row], pixel, weights);
                }
            }
            return sums;
        }
        let depth = self.stride;
        for tap in self.taps {
            let weights = &self.weights[tap.kernel * depth..][..depth];
            let mut pixels = [self.input; ROWS];
            for row in 0..ROWS {
                pixels[row] = &self.input[tap.pixel(origins[row]) * depth..][..depth];
            }
            for index in 0..depth {
                let weights = load(simd, &weights[index]);
                for row in 0..ROWS {
                    sums[row] =
                        self.step(simd, sums[row], splat(simd, pixels[row][index]), weights);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn step<S: Simd>(self, simd: S, sums: Sums<N, S>, x: Sums<N, S>, w: Sums<N, S>) -> Sums<N, S> {
        let first = self.accumulator.step(simd, [sums[0], x[0], w[0]]);
        match N::Vector::<S>::LEN {
            PANEL => [first; 2],
            _ => [first, self.accumulator.step(simd, [sums[1], x[1], w[1]])],
        }
    }
}

#[inline(always)]
fn splat<N: Lane, S: Simd>(simd: S, number: N) -> Sums<N, S> {
    [N::Vector::<S>::simd_from(simd, number); 2]
}

#[inline(always)]
fn load<N: Lane, S: Simd>(simd: S, numbers: &[N]) -> Sums<N, S> {
    let (numbers, len) = (&numbers[..PANEL], N::Vector::<S>::LEN);
    [
        SimdBase::from_slice(simd, &numbers[..len]),
        SimdBase::from_slice(simd, &numbers[PANEL - len..]),
    ]
}

#[inline(always)]
fn store<N: Lane, S: Simd>([first, second]: Sums<N, S>, numbers: &mut [N; PANEL]) {
    let len = N::Vector::<S>::LEN;
    second.store_slice(&mut numbers[PANEL - len..]);
    first.store_slice(&mut numbers[..len]);
}
