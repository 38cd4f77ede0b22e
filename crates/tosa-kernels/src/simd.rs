//! Run-time dispatch to the widest vector instructions that the processor has.
//!
//! A loop is written once, and fearless_simd compiles it for AVX-512, AVX2, SSE or NEON. Rust never
//! reorders or fuses float operations by itself, so all of them give the same bits.

use fearless_simd::{Level, Simd, SimdBase};

/// Evaluates `$body` with the best instructions. They reach only what is inlined into it.
macro_rules! vectorized {
    ($simd:pat => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
}
pub(crate) use vectorized;

/// The size of all vector registers together.
#[inline(always)]
pub(crate) fn register_bytes<S: Simd>(_: S) -> usize {
    let bytes = S::u8s::LEN;
    bytes * if bytes == 64 || cfg!(target_arch = "aarch64") { 32 } else { 16 }
}

#[cfg(not(test))]
#[inline]
pub(crate) fn level() -> Level {
    Level::new()
}

#[cfg(test)]
pub(crate) use tests::level;

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use fastrand::Rng;

    use super::Level;
    use crate::*;

    static CHOSEN: RwLock<Option<Level>> = RwLock::new(None);

    pub fn level() -> Level {
        CHOSEN.read().unwrap().unwrap_or_else(Level::new)
    }

    /// Convolutions with borders and partial panels, and the elementwise kernels around them.
    fn network(element: ElementType, output: ElementType) -> Result<Vec<u8>> {
        let mut rng = Rng::with_seed(1);
        let mut random = |element, shape: &[usize]| {
            let values = (0..shape.iter().product()).map(|_| (rng.f64() - 0.5) * 200.0);
            Tensor::from_floats(element, shape, &values.collect::<Vec<_>>())
        };
        let (input, bias) = (&random(element, &[2, 7, 6, 19])?, &random(output, &[19])?);
        let sliding = Sliding { pad: &[1; 4], stride: &[1; 2], dilation: &[] };
        let (dense, sparse) = (random(element, &[19, 3, 3, 19])?, random(element, &[3, 3, 19, 1])?);
        let product = |weight| Product::of_floats(input, weight, output);
        let a = conv(product(&dense), bias, sliding, Budget::DEFAULT)?;
        let b = depthwise_conv2d(product(&sparse), bias, sliding, Budget::DEFAULT)?;
        let sum = binary(BinaryOp::Sub, &a, &b, Budget::DEFAULT)?;
        let largest = max_pool2d(&sum, &[3, 3], sliding, NanMode::Propagate, Budget::DEFAULT)?;
        let results =
            [&sum, &largest, &cast(&sum, ElementType::I16)?, &cast(&b, ElementType::F16)?];
        Ok(results.map(Tensor::bytes).concat())
    }

    #[test]
    fn every_instruction_set_gives_the_same_bits() {
        let mut levels = vec![Level::new()];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        levels.push(Level::baseline());
        let floats =
            [ElementType::BF16, ElementType::F32, ElementType::F64].map(|each| (each, each));
        let integers = [(ElementType::I8, ElementType::I32), (ElementType::I16, ElementType::I48)];
        for (element, output) in floats.into_iter().chain(integers) {
            let run = |&level| {
                *CHOSEN.write().unwrap() = Some(level);
                network(element, output).unwrap()
            };
            let results: Vec<_> = levels.iter().map(run).collect();
            assert!(results.iter().all(|result| *result == results[0]), "{element:?}");
        }
    }
}
