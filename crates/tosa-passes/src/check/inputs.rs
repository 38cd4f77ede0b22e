//! Seeded inputs.

use fastrand::Rng;
use tosa_dialects::Sizes;
use tosa_dialects::evaluate::Tensors;
use tosa_ir::DYNAMIC;
use tosa_kernels::{self as kernels, Budget, ElementType, Error, Tensor};

/// No input has more elements than this.
const MAX_LEN: usize = 1 << 26;

/// What to draw for one argument.
#[derive(Clone)]
pub(super) struct Parameter {
    pub element: ElementType,
    /// As declared, with any dynamic sizes. An unranked tensor has none.
    pub shape: Option<Sizes>,
    pub block_size: Option<usize>,
}

impl Parameter {
    pub fn takes(&self, shape: &[usize]) -> bool {
        let agrees = |(&own, &size): (&i64, &usize)| own == DYNAMIC || own == size as i64;
        self.shape
            .as_ref()
            .is_none_or(|own| own.len() == shape.len() && own.iter().zip(shape).all(agrees))
    }

    pub fn is_static(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }
}

/// How the values of one trial are spread.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Floats around zero, and integers that fit a byte.
    Ordinary,
    /// Floats and integers of many magnitudes.
    Wide,
    /// Ordinary values, with one in so many an extreme, a zero, an infinity or NaN.
    Edges(u32),
    /// Ordinary floats, and integers that are safe as divisors, indices and shifts, down to zero.
    Integers(i64, i64),
    /// Floats that are safe as bases and divisors, and small integers.
    Positive,
}

pub(super) struct Inputs {
    rng: Rng,
    finite: bool,
}

impl Inputs {
    pub fn new(seed: u64, finite: bool) -> Self {
        Self { rng: Rng::with_seed(seed), finite }
    }

    /// The styles to try in a trial, the most searching first.
    pub fn styles(&self, trial: usize, parameters: &[Parameter]) -> Vec<Style> {
        let searching = [Style::Ordinary, Style::Edges(4), Style::Wide, Style::Edges(1)];
        let mut styles =
            vec![if self.finite { searching[trial % 2 * 2] } else { searching[trial % 4] }];
        if parameters.iter().any(|parameter| parameter.element.is_integer()) {
            styles.extend([
                Style::Ordinary,
                Style::Integers(1, 7),
                Style::Integers(0, 1),
                Style::Integers(0, 0),
            ]);
        }
        if parameters.iter().any(|parameter| parameter.element.is_float()) {
            styles.push(Style::Positive);
        }
        styles.dedup();
        styles
    }

    pub fn draw(
        &mut self,
        parameters: &[Parameter],
        shapes: &[Vec<usize>],
        style: Style,
    ) -> Result<Tensors, Error> {
        let draw = |(parameter, shape): (_, &Vec<_>)| {
            Ok(self.tensor(parameter, shape, style)?.compacted())
        };
        parameters.iter().zip(shapes).map(draw).collect()
    }

    fn tensor(
        &mut self,
        parameter: &Parameter,
        shape: &[usize],
        style: Style,
    ) -> Result<Tensor, Error> {
        let &Parameter { element, block_size, .. } = parameter;
        let len = Tensor::splat_of_bits(element, shape, 0)?.len();
        if len > MAX_LEN {
            return Err(Error::Unsupported("so large an argument"));
        }
        if element.is_integer() {
            let values: Vec<_> = (0..len).map(|_| self.integer(element, style)).collect();
            return Tensor::from_integers(element, shape, &values);
        }
        let values: Vec<_> = (0..len).map(|_| self.float(element, style)).collect();
        match (element, block_size) {
            (ElementType::BlockScaled(value), Some(size)) => {
                let numbers = Tensor::from_floats(ElementType::F32, shape, &values)?;
                let [values, scales] = kernels::to_block_scaled(&numbers, size, value.element())?;
                kernels::join_scales(&values, &scales, size, Budget::DEFAULT)
            }
            _ => Tensor::from_floats(element, shape, &values),
        }
    }

    fn integer(&mut self, element: ElementType, style: Style) -> i64 {
        let (min, max) = element.range().into_inner();
        let value = match style {
            _ if element == ElementType::Bool => self.rng.i128(0..=1),
            Style::Edges(share) if self.rng.u32(..share) == 0 => {
                self.pick(&[min, min + 1, -1, 0, 1, max])
            }
            Style::Ordinary | Style::Edges(_) => {
                self.rng.i128(min.max(-128)..=max.min(min.max(-128) + 255))
            }
            Style::Wide => self.rng.i128(min..=max) >> self.rng.u32(..element.width()),
            Style::Integers(least, most) => self.rng.i64(least..=most).into(),
            Style::Positive => self.rng.i128(0..=1),
        };
        value.clamp(min, max) as i64
    }

    fn float(&mut self, element: ElementType, style: Style) -> f64 {
        let largest = match element {
            ElementType::Float(format) => format.decode(format.largest()),
            _ => f32::MAX.into(),
        };
        let centered = (self.rng.f64() - self.rng.f64()) * 2.5;
        match style {
            Style::Edges(share) if self.rng.u32(..share) == 0 => self.pick(&[
                f64::NAN,
                f64::INFINITY,
                f64::NEG_INFINITY,
                0.0,
                -0.0,
                1.0,
                -1.0,
                largest,
                -largest,
            ]),
            _ if element == ElementType::SCALE => centered.abs() + 0.25,
            Style::Ordinary | Style::Edges(_) | Style::Integers(..) => centered,
            Style::Wide => {
                (centered * f64::from(1 << self.rng.u32(..12)) / 32.0).clamp(-largest, largest)
            }
            Style::Positive => centered.abs() + 0.25,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize]
    }
}
