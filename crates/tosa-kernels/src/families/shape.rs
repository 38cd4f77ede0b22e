//! Arithmetic on shapes, which are tensors of `i64`.

use crate::error::ensure;
use crate::map::Map;
use crate::{Budget, ElementType, Error, Result, Tensor};

const OUT_OF_RANGE: Error = Error::unpredictable("a size is out of range");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeBinaryOp {
    Add,
    Sub,
    Mul,
    DivFloor,
    DivCeil,
    Mod,
    Max,
    Min,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeUnaryOp {
    Exp2,
    Log2Floor,
    Log2Ceil,
}

pub fn shape_binary(op: ShapeBinaryOp, lhs: &Tensor, rhs: &Tensor) -> Result<Tensor> {
    ensure(lhs.shape() == rhs.shape(), "the ranks differ")?;
    let map = Map { inputs: [lhs, rhs], output: ElementType::I64, budget: Budget::UNLIMITED };
    map.partial(OUT_OF_RANGE, |[a, b]: [i64; 2]| {
        let divisible = a >= 0 && b >= 1;
        match op {
            ShapeBinaryOp::Add => a.checked_add(b),
            ShapeBinaryOp::Sub => a.checked_sub(b),
            ShapeBinaryOp::Mul => a.checked_mul(b),
            ShapeBinaryOp::DivFloor => divisible.then(|| a / b),
            ShapeBinaryOp::DivCeil => divisible.then(|| a / b + i64::from(a % b != 0)),
            ShapeBinaryOp::Mod => divisible.then(|| a % b),
            ShapeBinaryOp::Max => Some(a.max(b)),
            ShapeBinaryOp::Min => Some(a.min(b)),
        }
    })
}

pub fn shape_unary(op: ShapeUnaryOp, input: &Tensor) -> Result<Tensor> {
    Map::unary(input, ElementType::I64).partial(OUT_OF_RANGE, |[x]: [i64; 1]| match op {
        ShapeUnaryOp::Exp2 => (0..63).contains(&x).then(|| 1 << x),
        ShapeUnaryOp::Log2Floor => x.checked_ilog2().map(i64::from),
        ShapeUnaryOp::Log2Ceil => {
            x.checked_ilog2().map(|floor| i64::from(floor) + i64::from(x.count_ones() > 1))
        }
    })
}
