//! What a chain of reshapes, transposes, slices and tiles makes of a tensor, as sizes and strides.

use smallvec::SmallVec;
use tosa_dialects::{OpDef, OpExt, Sizes, ValueExt, View, tosa};
use tosa_ir::{OpRef, Value, ValueRef};

use crate::strength::emit::static_shape;

/// A view is traced back through at most this many ops.
const MAX_CHAIN: usize = 12;

/// An axis of a view, or a factor of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::strength) struct Axis {
    pub size: i64,
    /// How far a step along it goes in the source. Along a tiled axis that is 0.
    pub stride: i64,
}

pub(in crate::strength) type Axes = SmallVec<[Axis; 8]>;

/// Some elements of a source tensor, in some order.
#[derive(Clone, Debug)]
pub(in crate::strength) struct StridedView {
    pub source: Value,
    /// The row-major position of the first element in the source.
    pub offset: i64,
    /// The outermost comes first. None has size 1, and no two neighbours could be one.
    pub axes: Axes,
    /// The shape of the view, whose axes each span a part of `axes`, or several.
    pub shape: Sizes,
}

/// The ops that a view can follow.
pub(super) static MOVES: [&OpDef; 4] =
    [&tosa::RESHAPE, &tosa::TRANSPOSE, &tosa::SLICE, &tosa::TILE];

pub(in crate::strength) fn is_move(op: OpRef<'_>) -> bool {
    op.is_any(&MOVES)
}

impl StridedView {
    /// All of `source`, as it is.
    pub fn of(source: ValueRef<'_>) -> Option<Self> {
        let shape = static_shape(source)?;
        let axes = merged([Axis { size: shape.iter().product(), stride: 1 }]);
        Some(Self { source: source.id(), offset: 0, axes, shape })
    }

    /// `value`, as a view of the earliest tensor that it can be traced back to.
    pub fn behind<'m>(value: ValueRef<'m>) -> Option<Self> {
        let mover = |value: ValueRef<'m>| value.defining_op().filter(|&op| is_move(op));
        let chain: SmallVec<[_; MAX_CHAIN]> =
            std::iter::successors(mover(value), |op| mover(op.operand(0)))
                .take(MAX_CHAIN)
                .collect();
        let from = |first: usize| {
            let start = Self::of(chain[first].operand(0))?;
            chain[..=first].iter().rev().try_fold(start, |view, &op| view.through(op))
        };
        (0..chain.len()).rev().find_map(from).or_else(|| Self::of(value))
    }

    /// The view that the move `op` makes of this one.
    pub fn through(&self, op: OpRef<'_>) -> Option<Self> {
        let (input, result) = (op.operand(0), op.result(0));
        let shape =
            static_shape(result).filter(|_| input.ty().element() == result.ty().element())?;
        let view = if let Some(transpose) = tosa::Transpose::of(op) {
            self.transposed(transpose.perms())?
        } else if let Some(slice) = tosa::Slice::of(op) {
            self.sliced(&slice.start().shape_entries()?, &shape)?
        } else if let Some(tile) = tosa::Tile::of(op) {
            self.tiled(&tile.multiples().shape_entries()?)?
        } else {
            self.reshaped(&shape)
        };
        let count = view.axes.iter().try_fold(1_i64, |count, axis| count.checked_mul(axis.size))?;
        (view.shape == shape && count == shape.iter().product()).then_some(view)
    }

    pub fn reshaped(&self, shape: &[i64]) -> Self {
        Self { shape: shape.into(), ..self.clone() }
    }

    pub fn transposed(&self, perms: &[i64]) -> Option<Self> {
        let factors = self.factors()?;
        Some(self.with_factors(perms.iter().map(|&axis| factors[axis as usize].clone())))
    }

    fn sliced(&self, starts: &[i64], sizes: &[i64]) -> Option<Self> {
        let (mut factors, mut offset) = (self.factors()?, self.offset);
        if starts.len() != factors.len() || sizes.len() != factors.len() {
            return None;
        }
        for (factors, (&start, &size)) in factors.iter_mut().zip(starts.iter().zip(sizes)) {
            offset += narrow(factors, start, size)?;
        }
        Some(Self { offset, ..self.with_factors(factors) })
    }

    fn tiled(&self, multiples: &[i64]) -> Option<Self> {
        let mut factors = self.factors().filter(|factors| factors.len() == multiples.len())?;
        for (factors, &size) in factors.iter_mut().zip(multiples) {
            factors.insert(0, Axis { size, stride: 0 });
            factors
                .iter()
                .try_fold(1_i64, |count, axis| count.checked_mul(axis.size))
                .filter(|&count| count > 0)?;
        }
        Some(self.with_factors(factors))
    }

    /// The factors of each axis of the shape. There are none if a reshape has cut across strides.
    pub fn factors(&self) -> Option<Vec<Axes>> {
        let mut rest: Axes = self.axes.iter().rev().copied().collect();
        let mut take = |mut size: i64| {
            let mut factors = Axes::new();
            while size > 1 {
                let mut axis = rest.pop()?;
                if axis.size > size && axis.size % size == 0 {
                    let inner = Axis { size: axis.size / size, ..axis };
                    axis = Axis { size, stride: inner.size * inner.stride };
                    rest.push(inner);
                }
                size = Some(size / axis.size).filter(|_| size % axis.size == 0)?;
                factors.push(axis);
            }
            Some(factors)
        };
        self.shape.iter().map(|&size| take(size)).collect()
    }

    /// The view of the same source whose axes have these factors.
    pub fn with_factors(&self, factors: impl IntoIterator<Item = Axes>) -> Self {
        let (mut shape, mut axes) = (Sizes::new(), Axes::new());
        for factors in factors {
            shape.push(factors.iter().map(|axis| axis.size).product());
            axes.extend(factors);
        }
        Self { source: self.source, offset: self.offset, axes: merged(axes), shape }
    }
}

/// `axes` without those of size 1, where neighbours that step as one axis are one.
pub(super) fn merged(axes: impl IntoIterator<Item = Axis>) -> Axes {
    let mut merged = Axes::new();
    for axis in axes.into_iter().filter(|axis| axis.size > 1) {
        match merged.last_mut() {
            Some(outer)
                if outer.stride == axis.size * axis.stride
                    && outer.size.checked_mul(axis.size).is_some() =>
            {
                *outer = Axis { size: outer.size * axis.size, stride: axis.stride };
            }
            _ => merged.push(axis),
        }
    }
    merged
}

/// Keeps `size` positions from `start` on, of the axis that has these factors, if they form a box.
/// Gives how far that moves the first element.
fn narrow(factors: &mut [Axis], mut start: i64, size: i64) -> Option<i64> {
    let mut inner: i64 = factors.iter().map(|axis| axis.size).product();
    let mut offset = 0;
    for axis in factors {
        if start < 0 || start.checked_add(size)? > inner {
            return None;
        }
        inner /= axis.size;
        offset += start / inner * axis.stride;
        start %= inner;
        if start == 0 && size % inner == 0 {
            axis.size = size / inner;
            return Some(offset);
        }
        axis.size = 1;
    }
    (start == 0 && size == 1).then_some(offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_of_factors_must_be_a_box() {
        let interleaved = [Axis { size: 6, stride: 1 }, Axis { size: 2, stride: 6 }];
        let mut factors = interleaved;
        assert_eq!(narrow(&mut factors, 4, 6), Some(2));
        assert_eq!(factors.map(|axis| axis.size), [3, 2]);

        let mut factors = interleaved;
        assert_eq!(narrow(&mut factors, 5, 1), Some(8));
        assert_eq!(factors.map(|axis| axis.size), [1, 1]);

        assert_eq!(narrow(&mut interleaved.clone(), 1, 2), None);
        assert_eq!(narrow(&mut interleaved.clone(), 8, 6), None);
    }
}
