//! Limits on what one kernel may spend.

use crate::{Error, Result};

/// What one kernel may spend. A result that is a splat is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The size of the result's storage.
    pub bytes: usize,
    /// The multiplications or comparisons of a convolution, pool or matrix product.
    pub steps: u64,
}

impl Budget {
    /// Above the needs of real models: 1 GiB, and some seconds of arithmetic.
    pub const DEFAULT: Self = Self { bytes: 1 << 30, steps: 1 << 35 };

    /// The default, with room for a result of `bytes`.
    pub const fn of_bytes(bytes: usize) -> Self {
        Self { bytes, ..Self::DEFAULT }
    }

    /// For kernels whose result is no larger than a multiple of data that already exists.
    pub const UNLIMITED: Self = Self::of_bytes(isize::MAX as usize);

    /// Checks that the product of `factors` is an affordable number of steps.
    pub(crate) fn check_steps(self, factors: &[usize]) -> Result<usize> {
        let steps = factors.iter().fold(1_usize, |steps, &factor| steps.saturating_mul(factor));
        if steps as u64 <= self.steps { Ok(steps) } else { Err(Error::TooSlow) }
    }
}
