//! Strided views, which every broadcast, slice, transposition and repetition comes down to.

use smallvec::SmallVec;

use crate::error::ensure;
use crate::number::with_size;
use crate::parallel::{TASK_LEN, fill_chunks};
use crate::tensor::{Shape, element_count};
use crate::{Budget, Result, Tensor};

/// One loop over a tensor's storage: so many steps of so many elements.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub size: usize,
    pub stride: isize,
}

pub(crate) type Axes = SmallVec<[Axis; 6]>;

/// The loops that visit `tensor` in row-major order.
pub(crate) fn axes(tensor: &Tensor) -> Axes {
    let mut axes: Axes = tensor.shape().iter().map(|&size| Axis { size, stride: 0 }).collect();
    let mut stride = isize::from(!tensor.is_splat());
    for axis in axes.iter_mut().rev() {
        axis.stride = stride;
        stride *= axis.size as isize;
    }
    axes
}

/// The shape to which all of `shapes` broadcast. Lower ranks gain leading ones.
pub(crate) fn broadcast_shape<const COUNT: usize>(shapes: [&[usize]; COUNT]) -> Result<Shape> {
    let rank = shapes.iter().map(|sizes| sizes.len()).max().unwrap_or(0);
    let mut shape = Shape::from_elem(1, rank);
    for sizes in shapes {
        for (common, &size) in shape.iter_mut().rev().zip(sizes.iter().rev()) {
            ensure(size == 1 || *common == 1 || *common == size, "the shapes do not broadcast")?;
            *common = if size == 1 { *common } else { size };
        }
    }
    element_count(&shape)?;
    Ok(shape)
}

/// A sequence of a tensor's elements, given by nested loops.
pub(crate) struct View<'a> {
    tensor: &'a Tensor,
    offset: isize,
    inner: Axis,
    outer: Axes,
}

impl<'a> View<'a> {
    /// The product of the sizes of `axes` must be a valid element count.
    pub fn new(tensor: &'a Tensor, offset: isize, axes: impl IntoIterator<Item = Axis>) -> Self {
        // Merging loops that continue one another makes the innermost run as long as can be.
        let mut outer = Axes::new();
        for axis in axes.into_iter().filter(|axis| axis.size != 1) {
            match outer.last_mut() {
                Some(last) if last.stride == axis.stride * axis.size as isize => {
                    *last = Axis { size: last.size * axis.size, stride: axis.stride };
                }
                _ => outer.push(axis),
            }
        }
        let inner = outer.pop().unwrap_or(Axis { size: 1, stride: 0 });
        Self { tensor, offset, inner, outer }
    }

    /// The elements in row-major order, with a splat's spelled out.
    pub fn of(tensor: &'a Tensor) -> Self {
        Self::new(tensor, 0, axes(tensor))
    }

    /// `shape` must be a broadcast of the tensor's own.
    pub fn broadcast(tensor: &'a Tensor, shape: &[usize]) -> Self {
        let mut repeated: Axes = shape.iter().map(|&size| Axis { size, stride: 0 }).collect();
        for (axis, own) in repeated.iter_mut().rev().zip(axes(tensor).iter().rev()) {
            axis.stride = if own.size == 1 { 0 } else { own.stride };
        }
        Self::new(tensor, 0, repeated)
    }

    /// The stored elements, if the view visits each of them once and in order.
    pub fn as_contiguous(&self) -> Option<&'a [u8]> {
        let is_whole =
            self.outer.is_empty() && self.inner.stride == 1 && self.inner.size == self.tensor.len();
        is_whole.then_some(self.tensor.bytes())
    }

    /// The number of elements after which the view repeats itself, or else ends.
    pub fn period(&self) -> usize {
        let axes = self.outer.iter().chain([&self.inner]);
        axes.skip_while(|axis| axis.stride == 0).map(|axis| axis.size).product()
    }

    /// Fills `bytes` with the view's elements from the one at `start` on.
    pub fn copy_to(&self, start: usize, bytes: &mut [u8]) {
        if !bytes.is_empty() {
            with_size!(self.tensor.element().size(), SIZE => self.copy_elements::<SIZE>(start, bytes.as_chunks_mut().0))
        }
    }

    fn copy_elements<const SIZE: usize>(&self, start: usize, mut output: &mut [[u8; SIZE]]) {
        let input = self.tensor.bytes().as_chunks::<SIZE>().0;
        let (mut row, mut column) = (start / self.inner.size, start % self.inner.size);
        let mut position = Shape::from_elem(0, self.outer.len());
        let mut offset = self.offset;
        for (index, axis) in position.iter_mut().zip(&self.outer).rev() {
            (row, *index) = (row / axis.size, row % axis.size);
            offset += *index as isize * axis.stride;
        }
        while !output.is_empty() {
            let (run, rest) = output.split_at_mut(output.len().min(self.inner.size - column));
            copy_run(
                input,
                (offset + column as isize * self.inner.stride) as usize,
                self.inner.stride,
                run,
            );
            (output, column) = (rest, 0);
            for (index, axis) in position.iter_mut().zip(&self.outer).rev() {
                *index += 1;
                offset += axis.stride;
                if *index < axis.size {
                    break;
                }
                *index = 0;
                offset -= axis.size as isize * axis.stride;
            }
        }
    }

    /// The view's elements as a tensor of `shape`.
    pub fn to_tensor(&self, shape: &[usize], budget: Budget) -> Result<Tensor> {
        if self.tensor.is_splat() || self.as_contiguous().is_some() {
            return self.tensor.with_shape(shape);
        }
        let size = self.tensor.element().size();
        Tensor::build(self.tensor.element(), shape, budget, |bytes| {
            fill_chunks(bytes, TASK_LEN * size, bytes.len() / size, &|start, chunk| {
                self.copy_to(start / size, chunk);
                Ok(())
            })
        })
    }
}

#[inline]
fn copy_run<T: Copy>(input: &[T], first: usize, stride: isize, run: &mut [T]) {
    match stride {
        0 => run.fill(input[first]),
        1 => run.copy_from_slice(&input[first..first + run.len()]),
        _ => {
            for (step, item) in run.iter_mut().enumerate() {
                *item = input[first.wrapping_add_signed(step as isize * stride)];
            }
        }
    }
}
