//! Rounding errors on purpose.
//!
//! The specification bounds the error of one op. Added up over a graph, worst cases soon exceed the
//! values themselves. So the graph is run with a random error within the bound at each op, which
//! shows how far each element of each result moves, also through a comparison or a cast.

use fastrand::Rng;
use tosa_dialects::evaluate::Call;
use tosa_dialects::evaluate::accuracy::{error_bounds, rounding_error};
use tosa_kernels::{ElementType, Tensor};

pub(super) struct Noise {
    rng: Rng,
    fast_math: bool,
}

impl Noise {
    pub fn new(seed: u64, fast_math: bool) -> Self {
        Self { rng: Rng::with_seed(seed), fast_math }
    }

    pub fn perturb_result(&mut self, call: &Call<'_>, result: &mut Tensor) {
        // Where the bounds are too large to compute, nothing is excused.
        if let Ok(Some(bounds)) = error_bounds(call, result, self.fast_math) {
            self.perturb(result, |index, _| bounds[index]);
        }
    }

    /// `--fast-math` merges constants, and rounding one is like rounding what it is applied to.
    pub fn perturb_argument(&mut self, argument: &mut Tensor) {
        if let (ElementType::Float(format), true) = (argument.element(), self.fast_math) {
            self.perturb(argument, |_, value| rounding_error(value, format));
        }
    }

    fn perturb(&mut self, tensor: &mut Tensor, bound: impl Fn(usize, f64) -> f64) {
        let Ok(mut values) = tensor.to_floats() else { return };
        for (index, value) in values.iter_mut().enumerate().filter(|(_, value)| !value.is_nan()) {
            let bound = bound(index, *value);
            if bound.is_finite() {
                *value += bound * (2.0 * self.rng.f64() - 1.0);
            } else {
                *value = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY][self.rng.u32(..3) as usize];
            }
        }
        if let Ok(perturbed) = Tensor::from_floats(tensor.element(), tensor.shape(), &values) {
            *tensor = perturbed;
        }
    }
}
