//! The loop behind every elementwise kernel.

use std::ops::Range;

use crate::number::{Number, load, store};
use crate::parallel::{TASK_LEN, fill_chunks};
use crate::simd::vectorized;
use crate::view::{View, broadcast_shape};
use crate::{Budget, ElementType, Error, Result, Tensor};

/// So many elements are decoded at a time, which keeps them in the first-level cache.
const BLOCK_LEN: usize = 512;

/// An elementwise computation over `ARITY` operands that broadcast against each other.
#[derive(Clone, Copy)]
pub(crate) struct Map<'a, const ARITY: usize> {
    pub inputs: [&'a Tensor; ARITY],
    pub output: ElementType,
    pub budget: Budget,
}

impl<'a> Map<'a, 1> {
    pub fn unary(input: &'a Tensor, output: ElementType) -> Self {
        Self { inputs: [input], output, budget: Budget::UNLIMITED }
    }
}

/// Computes one block, and returns whether every result in it is defined.
type BlockKernel<'a, N, const ARITY: usize> = dyn Fn([&[N]; ARITY], &mut [N]) -> bool + Sync + 'a;

impl<const ARITY: usize> Map<'_, ARITY> {
    /// Applies a function that always has a result.
    pub fn total<N: Number>(
        self,
        function: impl Fn([N; ARITY]) -> N + Copy + Sync,
    ) -> Result<Tensor> {
        self.checked(
            Error::OVERFLOW,
            #[inline(always)]
            move |operands| (function(operands), true),
        )
    }

    /// Applies a function that also says whether its result is defined, and fails with `error` if
    /// one is not. The loop vectorizes if the function does not branch, and owns what it captures.
    pub fn checked<N: Number>(
        self,
        error: Error,
        function: impl Fn([N; ARITY]) -> (N, bool) + Copy + Sync,
    ) -> Result<Tensor> {
        self.by_blocks(
            error,
            &|operands, results| vectorized!(_ => apply(function, operands, results)),
        )
    }

    /// Applies a function, and fails with `error` if it has no result for some element. This is for
    /// functions that gain nothing from vector instructions.
    pub fn partial<N: Number>(
        self,
        error: Error,
        function: impl Fn([N; ARITY]) -> Option<N> + Sync,
    ) -> Result<Tensor> {
        let checked = |operands| function(operands).map_or((N::default(), false), |it| (it, true));
        self.by_blocks(error, &|operands, results| apply(checked, operands, results))
    }

    fn by_blocks<N: Number>(self, error: Error, kernel: &BlockKernel<N, ARITY>) -> Result<Tensor> {
        let shape = broadcast_shape(self.inputs.map(Tensor::shape))?;
        let is_splat = self.inputs.iter().all(|input| input.is_splat());
        let size = self.output.size();

        let fill = |start: usize, chunk: &mut [u8]| {
            let elements = start / size..(start + chunk.len()) / size;
            let block_len = BLOCK_LEN.min(elements.len());
            let mut readers = self.inputs.map(|input| Reader::new(input, &shape, &elements));
            let mut results = vec![N::default(); block_len];
            for (first, block) in
                elements.step_by(block_len).zip(chunk.chunks_mut(block_len * size))
            {
                let len = block.len() / size;
                let operands = readers.each_mut().map(|reader| reader.read(first, len));
                if !kernel(operands, &mut results[..len]) {
                    let fails = |&at: &usize| {
                        !kernel(operands.map(|all| &all[at..=at]), &mut [N::default()])
                    };
                    return Err(error.at(&shape, first + (0..len).find(fails).unwrap_or(0)));
                }
                store(self.output, &results, block)?;
            }
            Ok(())
        };
        let stored_shape: &[usize] = if is_splat { &[] } else { &shape };
        let result = Tensor::build(self.output, stored_shape, self.budget, |bytes| {
            fill_chunks(bytes, TASK_LEN * size, bytes.len() / size, &fill)
        })?;
        result.with_shape(&shape)
    }
}

/// No early exit and no bounds checks, so that the loop vectorizes.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "loops over constant ranges are sure to unroll")]
fn apply<N: Number, const ARITY: usize>(
    function: impl Fn([N; ARITY]) -> (N, bool),
    mut operands: [&[N]; ARITY],
    results: &mut [N],
) -> bool {
    for operand in 0..ARITY {
        operands[operand] = &operands[operand][..results.len()];
    }
    let mut all_defined = true;
    for index in 0..results.len() {
        let mut own = [N::default(); ARITY];
        for operand in 0..ARITY {
            own[operand] = operands[operand][index];
        }
        let (result, is_defined) = function(own);
        results[index] = result;
        all_defined &= is_defined;
    }
    all_defined
}

/// Decodes one operand, block by block.
struct Reader<'a, N> {
    element: ElementType,
    view: View<'a>,
    /// A scalar or a value for each channel repeats soon, and is decoded only once.
    period: Option<usize>,
    stored: Vec<u8>,
    numbers: Vec<N>,
}

impl<'a, N: Number> Reader<'a, N> {
    /// A reader for some `elements` of `input`, once that is broadcast to `shape`.
    fn new(input: &'a Tensor, shape: &[usize], elements: &Range<usize>) -> Self {
        let (element, view) = (input.element(), View::broadcast(input, shape));
        let period =
            Some(view.period()).filter(|&period| 2 * (period + BLOCK_LEN) <= elements.len());
        let len = period.map_or(BLOCK_LEN.min(elements.len()), |period| period + BLOCK_LEN);
        let numbers = vec![N::default(); len];
        let mut reader = Self { element, view, period: None, stored: Vec::new(), numbers };
        if period.is_some() {
            reader.read(0, len);
        }
        Self { period, ..reader }
    }

    fn read(&mut self, first: usize, len: usize) -> &[N] {
        let size = self.element.size();
        if let Some(period) = self.period {
            return &self.numbers[first % period..][..len];
        }
        let stored = match self.view.as_contiguous() {
            Some(bytes) => &bytes[first * size..][..len * size],
            None => {
                self.stored.resize(len * size, 0);
                self.view.copy_to(first, &mut self.stored);
                &self.stored
            }
        };
        load(self.element, stored, &mut self.numbers);
        &self.numbers[..len]
    }
}
