//! What every kernel promises: no panics, splats that behave as their elements, and results that
//! do not depend on threads. The values themselves are tested in `lit/` and `tests/reference/`.

use fastrand::Rng;
use tosa_kernels::*;
use tosa_threads::with_threads;

const BUDGET: Budget = Budget { bytes: 1 << 16, steps: 1 << 22 };

const TYPES: [ElementType; 16] = [
    ElementType::Bool,
    ElementType::Signed(4),
    ElementType::I8,
    ElementType::Unsigned(8),
    ElementType::I16,
    ElementType::I32,
    ElementType::I48,
    ElementType::I64,
    ElementType::Unsigned(64),
    ElementType::Float(FloatFormat::F4E2M1FN),
    ElementType::Float(FloatFormat::F8E4M3FN),
    ElementType::SCALE,
    ElementType::MxInt8,
    ElementType::F16,
    ElementType::F32,
    ElementType::F64,
];

/// Random operands and parameters.
struct Draw {
    rng: Rng,
    /// Whether sizes and parameters may be enormous.
    is_wild: bool,
    /// Whether to spell out what would be a splat.
    expands: bool,
}

impl Draw {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }

    fn parameters(&mut self, count: usize, least: i64) -> Vec<i64> {
        let mut parameter = || match self.is_wild && self.rng.u8(..6) == 0 {
            true => self.pick(&[i64::MIN, -1, 0, 1 << 31, 1 << 40, i64::MAX]),
            false => self.rng.i64(least..least + 2),
        };
        (0..count).map(|_| parameter()).collect()
    }

    fn size(&mut self) -> usize {
        match self.is_wild && self.rng.u8(..6) == 0 {
            true => self.pick(&[0, 1 << 26, 1 << 31, 1 << 62]),
            false => self.pick(&[1, 2, 2, 4]),
        }
    }

    fn tensor(&mut self, element: ElementType, shape: &[usize]) -> Result<Tensor> {
        let bits = [0, 1, 3, u64::MAX, self.rng.u64(..), 1 << (element.width() - 1)];
        let bits = bits.map(|bits| bits & u64::MAX >> (64 - element.width()));
        let splat = Tensor::splat_of_bits(element, shape, self.pick(&bits))?;
        if splat.len() > 256 {
            Ok(splat)
        } else if self.rng.bool() {
            let stored = |_| self.pick(&bits).to_le_bytes().into_iter().take(element.size());
            Tensor::from_storage(
                element,
                shape,
                (0..splat.len()).flat_map(stored).collect::<Vec<_>>(),
            )
        } else if self.expands {
            Tensor::from_storage(element, shape, splat.bytes().repeat(splat.len()))
        } else {
            Ok(splat)
        }
    }

    /// Runs one of the kernels.
    fn run(&mut self, kernel: u64) -> Result<Tensor> {
        let (element, other) = (self.pick(&TYPES), self.pick(&TYPES));
        let [n, h, w, c] = [(); 4].map(|()| self.size());
        let (x, y) = (&self.tensor(element, &[n, h, w, c])?, &self.tensor(element, &[n, 1, w, c])?);
        let zero = &Tensor::splat_of_bits(element, &[1], 0)?;
        let zp = &if element.is_integer() { self.tensor(element, &[1])? } else { zero.clone() };
        let (pad, stride, dilation) =
            (&self.parameters(4, 0), &self.parameters(2, 1), &self.parameters(2, 1));
        let sliding = Sliding { pad, stride, dilation };
        let output = if element.is_float() {
            element
        } else {
            self.pick(&[ElementType::I32, ElementType::I48])
        };
        let product = Product {
            input: x,
            weight: y,
            zero_points: Some([zp, zp]),
            accumulator: output,
            output,
        };
        let (axis, mode) =
            (self.rng.u8(..5).into(), self.pick(&[NanMode::Propagate, NanMode::Ignore]));
        let (rows, indices) =
            (&y.with_shape(&[n, w, c])?, &self.tensor(ElementType::I32, &[n, w])?);

        use BinaryOp as B;
        use Reduction as R;
        use UnaryOp as U;
        let shift = B::ArithmeticShiftRight { round: true };
        match kernel {
            0 => binary(
                self.pick(&[B::Add, B::Sub, B::IntDiv, B::Pow, B::Maximum(mode)]),
                x,
                y,
                BUDGET,
            ),
            1 => binary(
                self.pick(&[B::Xor, B::ShiftLeft, B::LogicalShiftRight, shift]),
                x,
                y,
                BUDGET,
            ),
            2 => mul(x, y, self.parameters(1, 0)[0], output, BUDGET),
            3 => unary(self.pick(&[U::Abs, U::Not, U::Clz, U::Rsqrt, U::Sin, U::Floor]), x),
            4 => negate(x, zp, zp),
            5 => select(&compare(Comparison::Greater, x, y, BUDGET)?, x, y, BUDGET),
            6 => clamp(x, zp, &self.tensor(element, &[])?, mode),
            7 => cast(x, other),
            8 => reduce(
                self.pick(&[R::All, R::Any, R::Max(mode), R::Min(mode), R::Sum, R::Product]),
                x,
                axis,
            ),
            9 => argmin(x, axis, mode, ElementType::I32),
            10 => transpose(&reverse(x, axis)?, &[2, 0, 3, 1]),
            11 => slice(x, &self.parameters(4, 0), &self.parameters(4, 1)),
            12 => tile(x, &self.parameters(4, 1), BUDGET),
            13 => reshape(x, &[&self.parameters(2, 1)[..], &[-1]].concat()),
            14 => concat(&[x, y, x], axis, BUDGET),
            15 => tosa_kernels::pad(x, &self.parameters(8, 0), zp, BUDGET),
            16 => gather(rows, indices, self.parameters(1, 1)[0], BUDGET),
            17 => scatter(rows, indices, &self.tensor(element, rows.shape())?, BUDGET),
            18 => conv(product, zero, sliding, BUDGET),
            19 => transpose_conv2d(product, zero, Sliding { dilation: &[], ..sliding }, BUDGET),
            20 => depthwise_conv2d(
                Product { weight: &self.tensor(element, &[1, 2, c, n])?, ..product },
                zero,
                sliding,
                BUDGET,
            ),
            21 => matmul_t(product, BUDGET),
            22 => max_pool2d(
                x,
                &self.parameters(2, 1),
                Sliding { dilation: &[], ..sliding },
                mode,
                BUDGET,
            ),
            23 => avg_pool2d(
                x,
                [zp, zp],
                &self.parameters(2, 1),
                Sliding { dilation: &[], ..sliding },
                BUDGET,
            ),
            24 => {
                let (scale, offset, border) =
                    (&self.parameters(4, 1), &self.parameters(2, -1), &self.parameters(2, -1));
                let mode = self.pick(&[ResizeMode::Bilinear, ResizeMode::NearestNeighbor]);
                resize(x, Resize { scale, offset, border, mode, output }, BUDGET)
            }
            25 => rfft2d(rows, BUDGET).map(|[real, _]| real),
            26 => {
                let [values, scales] = to_block_scaled(x, 2, ElementType::MxInt8)?;
                split_scales(&join_scales(&values, &scales, 2, BUDGET)?, 2)
                    .map(|[values, _]| values)
            }
            _ => {
                let multiplier = &self.tensor(ElementType::I32, &[c])?;
                let shift = &Tensor::from_integers(ElementType::I8, &[1], &self.parameters(1, 40))?;
                let [scale32, double_round, input_unsigned] = [(); 3].map(|()| self.rng.bool());
                let (input_zp, output_zp, output_unsigned) = (zp, zp, false);
                let parameters = Rescale {
                    multiplier,
                    shift,
                    input_zp,
                    output_zp,
                    scale32,
                    double_round,
                    input_unsigned,
                    output_unsigned,
                    output: other,
                };
                rescale(x, parameters, BUDGET)
            }
        }
    }
}

const KERNELS: u64 = 28;
const TRIALS: u64 = 400;

/// Calls `check` with each kernel and some seeds. It says whether the kernel had a result.
fn for_each_kernel(check: impl Fn(u64, u64) -> bool) {
    for kernel in 0..KERNELS {
        let results = (0..TRIALS).filter(|seed| check(kernel, seed * KERNELS + kernel)).count();
        assert!(results > 0, "kernel {kernel} was never given valid operands");
    }
}

#[test]
fn enormous_sizes_and_parameters_stay_within_the_budget() {
    for_each_kernel(|kernel, seed| {
        let result = Draw { rng: Rng::with_seed(seed), is_wild: true, expands: false }.run(kernel);
        result
            .inspect(|tensor| assert!(tensor.bytes().len() <= BUDGET.bytes, "seed {seed}"))
            .is_ok()
    });
}

#[test]
fn a_splat_gives_what_its_elements_give() {
    for_each_kernel(|kernel, seed| {
        let [splat, expanded] = [false, true]
            .map(|expands| Draw { rng: Rng::with_seed(seed), is_wild: false, expands }.run(kernel));
        let (Ok(splat), Ok(expanded)) = (&splat, &expanded) else {
            assert_eq!(splat.err(), expanded.err(), "kernel {kernel}, seed {seed}");
            return false;
        };
        assert_eq!(splat.shape(), expanded.shape());
        for (a, b) in splat.to_floats().unwrap().into_iter().zip(expanded.to_floats().unwrap()) {
            // Only in `f64` does a product round otherwise than a repeated sum.
            let tolerance =
                if splat.element() == ElementType::F64 { a.abs() * 1e-14 + 1e-320 } else { 0.0 };
            let same = a == b || a.is_nan() && b.is_nan() || (a - b).abs() <= tolerance;
            assert!(same, "kernel {kernel}, seed {seed}: {splat:?} and {expanded:?}");
        }
        true
    });
}

#[test]
fn results_do_not_depend_on_threads() {
    let mut rng = Rng::with_seed(0);
    let values: Vec<f64> = (0..1 << 19).map(|_| rng.f64() - 0.5).collect();
    let input = Tensor::from_floats(ElementType::F32, &[1, 1 << 16, 8], &values).unwrap();
    let weight = slice(&input, &[0; 3], &[1, 2, 8]).unwrap();
    let run = || -> Result<_> {
        let product =
            matmul_t(Product::of_floats(&input, &weight, ElementType::F32), Budget::DEFAULT)?;
        let sums = reduce(
            Reduction::Sum,
            &transpose(&unary(UnaryOp::Reciprocal, &input)?, &[2, 1, 0])?,
            1,
        )?;
        Ok([product.bytes(), sums.bytes()].concat())
    };
    assert!(with_threads(false, run).unwrap() == with_threads(true, run).unwrap());
}
