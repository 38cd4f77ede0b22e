//! The geometry that convolutions and pools share: which input pixels feed an output pixel.

use std::collections::BTreeMap;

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

/// A kernel position that falls on the input, as a row-major index.
#[derive(Clone, Copy)]
pub(super) struct Tap {
    pub kernel: usize,
    /// How far its input pixel is from that of the window's first tap.
    offset: isize,
}

impl Tap {
    #[inline(always)]
    pub fn pixel(self, origin: usize) -> usize {
        origin.wrapping_add_signed(self.offset)
    }
}

/// Where the window of an output pixel lies.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Windows of the same number meet the edges of the input alike, and so have the same taps.
    pub border: usize,
    /// The input pixel of the first tap. Pixel indices run on through the batches.
    pub origin: usize,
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

    /// This takes time and memory for each output position, so the budget is checked first.
    pub fn placement(&self) -> Placement {
        let along = |(axis, &outputs): (&WindowAxis, &usize)| {
            let (mut spans, mut numbers) = (Vec::new(), BTreeMap::new());
            let place = |output| {
                let mut taps = (0..axis.kernel as usize)
                    .filter_map(|kernel| Some((kernel, self.input_position(axis, output, kernel)?)))
                    .peekable();
                let (first, origin) = taps.peek().copied().unwrap_or_default();
                let span = (first, taps.count());
                let border = *numbers.entry(span).or_insert_with(|| {
                    spans.push(span);
                    spans.len() - 1
                });
                Place { border, origin }
            };
            let places = (0..outputs).map(place).collect();
            let steps = match self.transposed {
                true => (axis.stride as usize, -1),
                false => (1, axis.dilation as isize),
            };
            let (input, kernel) = (axis.input as usize, axis.kernel as usize);
            AxisPlacement { input, kernel, steps, spans, places }
        };
        Placement(self.axes.iter().zip(&self.outputs).map(along).collect())
    }

    fn input_position(&self, axis: &WindowAxis, output: usize, kernel: usize) -> Option<usize> {
        let (output, kernel) = (output as i128, kernel as i128);
        let WindowAxis { before, stride, dilation, .. } = *axis;
        let position = if self.transposed {
            let spread = output - before - kernel;
            if spread % stride != 0 {
                return None;
            }
            spread / stride
        } else {
            output * stride - before + kernel * dilation
        };
        (0..axis.input).contains(&position).then_some(position as usize)
    }
}

/// The places of a window for all output pixels.
pub(super) struct Placement(Vec<AxisPlacement>);

struct AxisPlacement {
    input: usize,
    kernel: usize,
    /// From one tap to the next, in the kernel and in the input.
    steps: (usize, isize),
    /// For each border, the first kernel position that falls on the input, and how many do.
    spans: Vec<(usize, usize)>,
    places: Vec<Place>,
}

impl Placement {
    /// The place of an output pixel, whose index runs on through the batches.
    pub fn of(&self, mut pixel: usize) -> Place {
        let (mut place, mut borders, mut pixels) = (Place { border: 0, origin: 0 }, 1, 1);
        for axis in self.0.iter().rev() {
            let own = axis.places[pixel % axis.places.len()];
            pixel /= axis.places.len();
            place.border += own.border * borders;
            place.origin += own.origin * pixels;
            (borders, pixels) = (borders * axis.spans.len(), pixels * axis.input);
        }
        Place { origin: place.origin + pixel * pixels, ..place }
    }

    /// The taps of windows with this `border`, in the kernel's order. None falls on padding.
    pub fn taps(&self, border: usize) -> Vec<Tap> {
        let mut borders: usize = self.0.iter().map(|axis| axis.spans.len()).product();
        let mut taps = vec![Tap { kernel: 0, offset: 0 }];
        for axis in &self.0 {
            borders /= axis.spans.len();
            let (first, count) = axis.spans[border / borders % axis.spans.len()];
            let along = |outer: Tap| {
                (0..count).map(move |tap| Tap {
                    kernel: outer.kernel * axis.kernel + first + tap * axis.steps.0,
                    offset: outer.offset * axis.input as isize + tap as isize * axis.steps.1,
                })
            };
            taps = taps.into_iter().flat_map(along).collect();
        }
        taps
    }
}
