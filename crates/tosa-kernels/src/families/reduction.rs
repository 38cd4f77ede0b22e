//! Kernels that combine the elements along one axis.

use std::iter::{Copied, StepBy, Take};
use std::slice::Iter;

use super::binary::fits;
use super::comparison::NanMode;
use crate::error::ensure;
use crate::number::{Number, with_number};
use crate::parallel::{TASK_LEN, fill_chunks};
use crate::tensor::Shape;
use crate::{ElementType, Error, Result, Tensor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    All,
    Any,
    Max(NanMode),
    Min(NanMode),
    Sum,
    Product,
}

/// The elements along the axis that make one result.
type Line<'a, N> = Copied<Take<StepBy<Iter<'a, N>>>>;

/// Reduces `axis` to size one. Floats accumulate in `f64`, and are rounded once.
pub fn reduce(reduction: Reduction, input: &Tensor, axis: usize) -> Result<Tensor> {
    let element = input.element();
    let [_, len, _] = input.split_at_axis(axis)?;
    let lines = Lines::new(input, axis, element)?;
    match reduction {
        Reduction::All | Reduction::Any if element != ElementType::Bool => Err(Error::ELEMENT_TYPE),
        Reduction::All => lines.fold(1_i64, Some, |a, b| Some(a & b)),
        Reduction::Any => lines.fold(0_i64, Some, |a, b| Some(a | b)),
        Reduction::Max(mode) => {
            with_number!(element, N => lines.fold(extremes::<N>(element, mode).0, Some, |a, b| Some(mode.max(a, b))))
        }
        Reduction::Min(mode) => {
            with_number!(element, N => lines.fold(extremes::<N>(element, mode).1, Some, |a, b| Some(mode.min(a, b))))
        }
        Reduction::Sum if element.is_float() => {
            lines.fold(0.0, |x| Some(0.0 + x * len as f64), |a, b| Some(a + b))
        }
        Reduction::Sum => {
            let in_range = fits::<i128>(element);
            lines.fold(
                0,
                |x: i128| x.checked_mul(len as i128).filter(&in_range),
                |a, b| Some(a + b).filter(&in_range),
            )
        }
        Reduction::Product if element.is_float() => {
            lines.fold(1.0, |x| Some(libm::pow(x, len as f64)), |a, b| Some(a * b))
        }
        Reduction::Product => {
            lines.fold(1, |x| Some(wrapping_pow(x, len)), |a: i64, b| Some(a.wrapping_mul(b)))
        }
    }
}

/// The position of the first largest element along `axis`, which the result lacks.
pub fn argmax(input: &Tensor, axis: usize, mode: NanMode, output: ElementType) -> Result<Tensor> {
    first_extreme(input, axis, mode, output, true)
}

/// The position of the first smallest element along `axis`, which the result lacks.
pub fn argmin(input: &Tensor, axis: usize, mode: NanMode, output: ElementType) -> Result<Tensor> {
    first_extreme(input, axis, mode, output, false)
}

fn first_extreme(
    input: &Tensor,
    axis: usize,
    mode: NanMode,
    output: ElementType,
    largest: bool,
) -> Result<Tensor> {
    let lines = Lines::new(input, axis, output.integer()?)?;
    ensure(input.shape()[axis] > 0, "the axis is empty")?;
    let in_range = fits::<i64>(output);
    let positions = with_number!(input.element(), N => lines.map(Some(0), |line: Line<N>| {
        let best = line.enumerate().reduce(|best, next| {
            let winner = if largest { mode.max(best.1, next.1) } else { mode.min(best.1, next.1) };
            if winner == best.1 || (winner.is_nan() && best.1.is_nan()) { best } else { next }
        })?;
        Some(best.0 as i64).filter(&in_range)
    }))?;
    let mut shape = lines.shape;
    shape.remove(axis);
    positions.with_shape(&shape)
}

/// The values from which a maximum and a minimum start.
pub(super) fn extremes<N: Number>(element: ElementType, mode: NanMode) -> (N, N) {
    match mode {
        _ if !N::IS_FLOAT => {
            (N::of_i128(*element.range().start()), N::of_i128(*element.range().end()))
        }
        NanMode::Propagate => (N::of_f64(f64::NEG_INFINITY), N::of_f64(f64::INFINITY)),
        NanMode::Ignore => (N::of_f64(f64::NAN), N::of_f64(f64::NAN)),
    }
}

fn wrapping_pow(base: i64, exponent: usize) -> i64 {
    let (high, low) = ((exponent as u64 >> 32) as u32, exponent as u32);
    base.wrapping_pow(1 << 16)
        .wrapping_pow(1 << 16)
        .wrapping_pow(high)
        .wrapping_mul(base.wrapping_pow(low))
}

/// The lines of a tensor along one axis.
struct Lines<'a> {
    input: &'a Tensor,
    len: usize,
    stride: usize,
    shape: Shape,
    output: ElementType,
}

impl<'a> Lines<'a> {
    fn new(input: &'a Tensor, axis: usize, output: ElementType) -> Result<Self> {
        let [_, len, stride] = input.split_at_axis(axis)?;
        let mut shape = Shape::from(input.shape());
        shape[axis] = 1;
        Ok(Self { input, len, stride, shape, output })
    }

    /// Folds each line with `step`. `repeated` gives the result for a line of one repeated value.
    fn fold<N: Number>(
        &self,
        start: N,
        repeated: impl Fn(N) -> Option<N>,
        step: impl Fn(N, N) -> Option<N> + Sync,
    ) -> Result<Tensor> {
        let uniform = self.input.splat_number().map_or(Some(start), repeated);
        self.map(uniform, |mut line: Line<N>| line.try_fold(start, &step))
    }

    /// Maps each line to a result, or to `None` on overflow. `uniform` is the result for every line
    /// of an input that is empty or a splat.
    fn map<N: Number, R: Number>(
        &self,
        uniform: Option<R>,
        result: impl Fn(Line<N>) -> Option<R> + Sync,
    ) -> Result<Tensor> {
        if self.input.is_splat() || self.input.is_empty() {
            return Tensor::from_results(
                self.output,
                &self.shape,
                vec![uniform.ok_or(Error::OVERFLOW.at(&self.shape, 0))?],
            );
        }
        let numbers = self.input.stored_numbers::<N>();
        let mut results = vec![R::default(); numbers.len() / self.len];
        fill_chunks(&mut results, TASK_LEN / self.len, numbers.len(), &|start, chunk| {
            for (index, slot) in (start..).zip(chunk) {
                let first = index / self.stride * self.stride * self.len + index % self.stride;
                let line = numbers[first..].iter().step_by(self.stride).take(self.len).copied();
                *slot = result(line).ok_or_else(|| Error::OVERFLOW.at(&self.shape, index))?;
            }
            Ok(())
        })?;
        Tensor::from_results(self.output, &self.shape, results)
    }
}
