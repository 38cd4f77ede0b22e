//! The geometry that convolutions and pools share: which input pixels feed an output pixel.

use super::layout::size;
use crate::error::ensure;
use crate::tensor::{Shape, element_count};
use crate::{Error, Result};

/// How a kernel slides over the spatial axes.
#[derive(Clone, Copy, Debug)]
pub struct Sliding<'a> {
    /// The amounts before and after each axis.
    pub pad: &'a [i64],
    pub stride: &'a [i64],
    /// Empty where there is no dilation.
    pub dilation: &'a [i64],
}

/// A window along one axis. Its numbers have 64 bits, so that no size below overflows, and the stride
/// is positive. Verifiers and shape functions use it too.
#[derive(Clone, Copy, Debug)]
pub struct WindowAxis {
    pub input: i128,
    pub kernel: i128,
    /// The padding at either end.
    pub before: i128,
    pub after: i128,
    pub stride: i128,
    pub dilation: i128,
}

impl WindowAxis {
    /// The length that the dilated kernel covers.
    pub fn span(&self) -> i128 {
        (self.kernel - 1) * self.dilation + 1
    }

    pub fn padded_input(&self) -> i128 {
        self.input + self.before + self.after
    }

    /// The distance between the window's first and last place, which is negative if it has none.
    pub fn travel(&self) -> i128 {
        self.padded_input() - self.span()
    }

    /// The size of the output of a convolution or pool.
    pub fn places(&self) -> i128 {
        self.travel() / self.stride + 1
    }

    /// How much of the padded input lies beyond the window's last place.
    pub fn overhang(&self) -> i128 {
        self.travel() % self.stride
    }

    /// The size of the output of a transposed convolution.
    pub fn spread(&self) -> i128 {
        (self.input - 1) * self.stride + self.before + self.after + self.kernel
    }
}

/// A kernel position and the input pixel under it, as row-major indices.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    pub kernel: usize,
    pub pixel: usize,
}

pub(super) struct Window {
    axes: Vec<WindowAxis>,
    /// The size of the output along each axis.
    outputs: Shape,
    /// Whether each input pixel spreads over the output, as in a transposed convolution.
    transposed: bool,
    /// Whether every kernel position always falls on an input pixel.
    pub is_dense: bool,
}

impl Window {
    pub fn new(
        input: &[usize],
        kernel: &[usize],
        sliding: Sliding,
        transposed: bool,
    ) -> Result<Self> {
        let rank = input.len();
        let ranks = [kernel.len(), sliding.stride.len()];
        ensure(ranks == [rank; 2] && sliding.pad.len() == 2 * rank, "the ranks differ")?;
        element_count(kernel)?;
        let mut window = Self {
            axes: Vec::new(),
            outputs: Shape::new(),
            transposed,
            is_dense: sliding.pad.iter().all(|&pad| pad == 0),
        };
        for (axis, (&input, &kernel)) in input.iter().zip(kernel).enumerate() {
            let (before, after) = (sliding.pad[2 * axis], sliding.pad[2 * axis + 1]);
            let (stride, dilation) =
                (sliding.stride[axis], sliding.dilation.get(axis).copied().unwrap_or(1));
            ensure(
                stride >= 1 && dilation >= 1 && kernel >= 1 && input >= 1,
                "a size or step is not positive",
            )?;
            let axis = WindowAxis {
                input: input as i128,
                kernel: kernel as i128,
                before: before.into(),
                after: after.into(),
                stride: stride.into(),
                dilation: dilation.into(),
            };
            let (output, fits) = if transposed {
                window.is_dense &= kernel == 1 && stride == 1;
                (axis.spread(), axis.spread() > 0)
            } else {
                size(before.min(after))?;
                (axis.places(), axis.travel() >= 0)
            };
            ensure(fits, "the kernel is larger than the input")?;
            window.outputs.push(usize::try_from(output).map_err(|_| Error::TooLarge)?);
            window.axes.push(axis);
        }
        Ok(window)
    }

    /// A window that maps each of `len` pixels to itself.
    pub fn pointwise(len: usize) -> Self {
        let axis = WindowAxis {
            input: len as i128,
            kernel: 1,
            before: 0,
            after: 0,
            stride: 1,
            dilation: 1,
        };
        Self {
            axes: vec![axis],
            outputs: Shape::from_elem(len, 1),
            transposed: false,
            is_dense: true,
        }
    }

    /// The shape of a result with these spatial axes.
    pub fn output_shape(&self, batches: usize, channels: usize) -> Shape {
        [batches].into_iter().chain(self.outputs.iter().copied()).chain([channels]).collect()
    }

    /// The number of kernel positions.
    pub fn kernel_len(&self) -> usize {
        self.axes.iter().map(|axis| axis.kernel as usize).product()
    }

    /// The taps of an output pixel in the kernel's order, without those that fall on padding.
    /// Pixel indices run on through the batches.
    pub fn taps(&self, pixel: usize) -> Vec<Tap> {
        let mut position = Shape::from_elem(0, self.axes.len());
        let mut batch = pixel;
        for (index, output) in position.iter_mut().zip(&self.outputs).rev() {
            (batch, *index) = (batch / output, batch % output);
        }
        let mut taps = vec![Tap { kernel: 0, pixel: batch }];
        for (axis, &output) in self.axes.iter().zip(&position) {
            let along = |outer: Tap| {
                (0..axis.kernel as usize).filter_map(move |kernel| {
                    let input = self.input_position(axis, output, kernel)?;
                    Some(Tap {
                        kernel: outer.kernel * axis.kernel as usize + kernel,
                        pixel: outer.pixel * axis.input as usize + input,
                    })
                })
            };
            taps = taps.into_iter().flat_map(along).collect();
        }
        taps
    }

    fn input_position(&self, axis: &WindowAxis, output: usize, kernel: usize) -> Option<usize> {
        let (output, kernel) = (output as i128, kernel as i128);
        let WindowAxis { before, stride, dilation, .. } = *axis;
        let position = if self.transposed {
            let spread = output - before - kernel;
            (spread % stride == 0).then(|| spread / stride)?
        } else {
            output * stride - before + kernel * dilation
        };
        (0..axis.input).contains(&position).then_some(position as usize)
    }
}
