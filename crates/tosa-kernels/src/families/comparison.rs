//! Kernels that compare and choose.

use super::layout::broadcast;
use crate::error::ensure;
use crate::map::Map;
use crate::number::{Number, with_number};
use crate::view::broadcast_shape;
use crate::{Budget, ElementType, Error, Result, Tensor};

/// Whether a NaN wins or loses against a number, in a maximum or minimum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NanMode {
    #[default]
    Propagate,
    Ignore,
}

impl NanMode {
    #[inline]
    pub(super) fn max<N: Number>(self, a: N, b: N) -> N {
        self.choose(a, b, a >= b)
    }

    #[inline]
    pub(super) fn min<N: Number>(self, a: N, b: N) -> N {
        self.choose(a, b, a < b)
    }

    /// `prefer_first` is false if either operand is NaN.
    #[inline]
    fn choose<N: Number>(self, a: N, b: N, prefer_first: bool) -> N {
        let first_by_nan = match self {
            Self::Propagate => a.is_nan(),
            Self::Ignore => b.is_nan(),
        };
        if prefer_first | first_by_nan { a } else { b }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Greater,
    GreaterEqual,
}

/// Compares operands that broadcast against each other. Every comparison with NaN is false.
pub fn compare(
    comparison: Comparison,
    lhs: &Tensor,
    rhs: &Tensor,
    budget: Budget,
) -> Result<Tensor> {
    let element = lhs.common_element(rhs)?;
    let map = Map { inputs: [lhs, rhs], output: ElementType::Bool, budget };
    with_number!(element, N => map.total(move |[a, b]: [N; 2]| {
        let holds = match comparison {
            Comparison::Equal => a == b,
            Comparison::Greater => a > b,
            Comparison::GreaterEqual => a >= b,
        };
        N::of_i64(holds.into())
    }))
}

/// Chooses elements, bit for bit, from operands that broadcast against each other.
pub fn select(
    condition: &Tensor,
    on_true: &Tensor,
    on_false: &Tensor,
    budget: Budget,
) -> Result<Tensor> {
    let element = on_true.common_element(on_false)?;
    ensure(condition.element() == ElementType::Bool, "the condition is not boolean")?;
    if let Some(holds) = condition.splat_number::<i64>() {
        let shape = broadcast_shape([condition, on_true, on_false].map(Tensor::shape))?;
        return broadcast(if holds != 0 { on_true } else { on_false }, &shape, budget);
    }
    let bits = element.with_signedness(true);
    let map = Map {
        inputs: [condition, &on_true.bitcast(bits)?, &on_false.bitcast(bits)?],
        output: bits,
        budget,
    };
    map.total(|[holds, a, b]: [i64; 3]| if holds != 0 { a } else { b })?.bitcast(element)
}

/// Limits elements to the range between two scalars of the same element type.
pub fn clamp(input: &Tensor, min: &Tensor, max: &Tensor, mode: NanMode) -> Result<Tensor> {
    input.common_element(min)?;
    let element = input.common_element(max)?;
    with_number!(element, N => {
        let bounds = min.splat_number::<N>().zip(max.splat_number::<N>());
        let (min, max) = bounds.filter(|(min, max)| min <= max).ok_or(Error::Invalid("the bounds are not ordered"))?;
        Map::unary(input, element).total(move |[x]| mode.min(mode.max(x, min), max))
    })
}
