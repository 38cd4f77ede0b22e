//! Maximum and average pooling.

use super::binary::fits;
use super::comparison::NanMode;
use super::conversion::{scale_value, zero_point};
use super::layout::size;
use super::reduction::extremes;
use super::window::{Sliding, Window};
use crate::error::ensure;
use crate::number::{Number, with_number};
use crate::parallel::{TASK_LEN, fill_chunks};
use crate::simd::vectorized;
use crate::tensor::{Shape, element_count, storage_size};
use crate::{Budget, ElementType, Error, Result, Tensor};

/// Visiting one kernel position takes about as long as so many steps of a convolution.
const TAP_COST: usize = 64;

/// The largest element under each window of `[N, H, W, C]`.
pub fn max_pool2d(
    input: &Tensor,
    kernel: &[i64],
    sliding: Sliding,
    mode: NanMode,
    budget: Budget,
) -> Result<Tensor> {
    let pool = Pool::new(input, kernel, sliding, budget)?;
    if input.is_splat() {
        return input.with_shape(&pool.shape);
    }
    with_number!(input.element(), N => {
        let (lowest, _) = extremes::<N>(input.element(), mode);
        pool.run(lowest, move |a, b| Some(mode.max(a, b)), |largest, _| Some(largest))
    })
}

/// The mean of the elements under each window of `[N, H, W, C]`. Padding does not count.
pub fn avg_pool2d(
    input: &Tensor,
    [input_zp, output_zp]: [&Tensor; 2],
    kernel: &[i64],
    sliding: Sliding,
    budget: Budget,
) -> Result<Tensor> {
    let pool = Pool::new(input, kernel, sliding, budget)?;
    let element = input.element();
    let (input_zp, output_zp) = (zero_point(input_zp, element)?, zero_point(output_zp, element)?);
    if element.is_float() {
        return match input.splat_number::<f64>() {
            Some(value) => Tensor::from_results(element, &pool.shape, vec![0.0 + value]),
            None => pool.run(0.0, |sum, x| Some(sum + x), |sum, count| Some(sum / count as f64)),
        };
    }

    let (min, max) = element.only_if(element.width() <= 16)?.range().into_inner();
    let fits_i32 = fits::<i64>(ElementType::I32);
    let mean = |sum: i64, count: usize| {
        let log = i64::from(u32::try_from(count).ok()?.checked_next_power_of_two()?.ilog2());
        let reciprocal = (((1 << 30) + 1) << log) / count as i64;
        let scaled = scale_value(sum, reciprocal, 30 + log, true, false)?;
        Some(scaled.checked_add(output_zp)?.clamp(min as i64, max as i64))
    };
    if let Some(value) = input.splat_number::<i64>() {
        let count = pool.window.kernel_len();
        let sum = value.checked_sub(input_zp).and_then(|term| term.checked_mul(count as i64));
        let value = sum.filter(&fits_i32).and_then(|sum| mean(sum, count));
        return Tensor::from_integers(
            element,
            &pool.shape,
            &[value.ok_or(Error::OVERFLOW.at(&pool.shape, 0))?],
        );
    }
    pool.run(0, |sum: i64, x| (sum + x).checked_sub(input_zp).filter(&fits_i32), mean)
}

struct Pool<'a> {
    input: &'a Tensor,
    window: Window,
    shape: Shape,
    budget: Budget,
}

impl<'a> Pool<'a> {
    fn new(input: &'a Tensor, kernel: &[i64], sliding: Sliding, budget: Budget) -> Result<Self> {
        let [batches, height, width, channels] = input.sizes()?;
        let sizes: Shape = kernel.iter().copied().map(size).collect::<Result<_>>()?;
        let window = Window::new(&[height, width], &sizes, sliding, false)?;
        let reaches_input = |(pad, kernel): (&[i64], &i64)| pad.iter().all(|pad| pad < kernel);
        ensure(
            sliding.pad.chunks(2).zip(kernel).all(reaches_input),
            "the padding is as large as the kernel",
        )?;
        Ok(Self { input, shape: window.output_shape(batches, channels), window, budget })
    }

    /// Folds each window with `step`, then calls `finish` with the number of elements in it.
    fn run<N: Number>(
        &self,
        start: N,
        step: impl Fn(N, N) -> Option<N> + Copy + Sync,
        finish: impl Fn(N, usize) -> Option<N> + Sync,
    ) -> Result<Tensor> {
        storage_size(self.input.element(), &self.shape, self.budget)?;
        let (len, channels) = (element_count(&self.shape)?, self.shape[3].max(1));
        let steps = self.budget.check_steps(&[
            len / channels,
            channels + TAP_COST,
            self.window.kernel_len(),
        ])?;
        let numbers = self.input.stored_numbers::<N>();
        let mut results = vec![start; len];
        if len == 0 {
            return Tensor::splat_of_bits(self.input.element(), &self.shape, 0);
        }
        let placement = self.window.placement();
        fill_chunks(&mut results, TASK_LEN.next_multiple_of(channels), steps, &|first, chunk| {
            let (mut border, mut taps) = (None, Vec::new());
            for (pixel, row) in (first / channels..).zip(chunk.chunks_mut(channels)) {
                let place = placement.of(pixel);
                if border.replace(place.border) != Some(place.border) {
                    taps = placement.taps(place.border);
                }
                let overflow =
                    |channel| Error::OVERFLOW.at(&self.shape, pixel * channels + channel);
                for tap in &taps {
                    let pixel = &numbers[tap.pixel(place.origin) * channels..][..channels];
                    vectorized!(_ => accumulate(row, pixel, step)).map_err(overflow)?;
                }
                for (channel, result) in row.iter_mut().enumerate() {
                    *result = finish(*result, taps.len()).ok_or_else(|| overflow(channel))?;
                }
            }
            Ok(())
        })?;
        Tensor::from_results(self.input.element(), &self.shape, results)
    }
}

/// Takes one step in each channel. Fails with the first that overflows.
#[inline(always)]
fn accumulate<N: Number>(
    results: &mut [N],
    pixel: &[N],
    step: impl Fn(N, N) -> Option<N>,
) -> std::result::Result<(), usize> {
    for channel in 0..results.len().min(pixel.len()) {
        results[channel] = step(results[channel], pixel[channel]).ok_or(channel)?;
    }
    Ok(())
}
