//! Affine maps, such as `(d0, d1) -> (d1, d0 * 2 + 1)`.

mod arithmetic;

use std::fmt::{self, Display};
use std::sync::Arc;

use crate::{Attr, AttrData, AttrRef, Context};

/// A list of expressions in some dimensions and symbols.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    pub dims: u32,
    pub symbols: u32,
    pub results: Vec<AffineExpr>,
}

/// An expression. [`AffineExpr::combine`] gives it the form that it has in MLIR.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AffineExpr {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineOperator, Arc<[AffineExpr; 2]>),
}

/// There is no subtraction: `a - b` is `a + b * -1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    Add,
    Mul,
    FloorDiv,
    CeilDiv,
    Mod,
}

impl AffineMap {
    /// The map that picks these of its `dims` dimensions.
    pub fn projection(dims: usize, picked: impl IntoIterator<Item = usize>) -> Self {
        let results = picked.into_iter().map(|dim| AffineExpr::Dim(dim as u32)).collect();
        Self { dims: dims as u32, symbols: 0, results }
    }
}

impl AffineOperator {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
            Self::Mod => "mod",
        }
    }
}

impl AffineExpr {
    pub fn as_dim(&self) -> Option<usize> {
        match *self {
            Self::Dim(position) => Some(position as usize),
            _ => None,
        }
    }

    pub fn as_constant(&self) -> Option<i64> {
        match *self {
            Self::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The two sides, if this applies `operator`.
    fn sides(&self, operator: AffineOperator) -> Option<&[Self; 2]> {
        match self {
            Self::Binary(own, sides) if *own == operator => Some(sides),
            _ => None,
        }
    }

    /// The two sides, if this applies `operator` to something and a constant.
    fn with_constant(&self, operator: AffineOperator) -> Option<(&Self, i64)> {
        let [left, right] = self.sides(operator)?;
        Some((left, right.as_constant()?))
    }

    /// Whether some dimension occurs in it.
    pub fn has_dims(&self) -> bool {
        match self {
            Self::Dim(_) => true,
            Self::Binary(_, sides) => sides.iter().any(Self::has_dims),
            _ => false,
        }
    }

    /// The value at a point, unless it has symbols, overflows or divides by zero.
    pub fn evaluate(&self, point: &[i64]) -> Option<i64> {
        match self {
            Self::Dim(position) => point.get(*position as usize).copied(),
            Self::Symbol(_) => None,
            Self::Constant(value) => Some(*value),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].evaluate(point)?, sides[1].evaluate(point)?)
            }
        }
    }
}

impl Context {
    pub fn affine_map_attr(&self, map: AffineMap) -> Attr {
        self.intern_attr(AttrData::AffineMap(map))
    }
}

impl<'c> AttrRef<'c> {
    pub fn as_affine_map(self) -> Option<&'c AffineMap> {
        match self.data() {
            AttrData::AffineMap(map) => Some(map),
            _ => None,
        }
    }
}

impl Display for AffineMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list(items: impl Iterator<Item = impl ToString>) -> String {
            items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
        }
        write!(f, "({})", list((0..self.dims).map(AffineExpr::Dim)))?;
        if self.symbols > 0 {
            write!(f, "[{}]", list((0..self.symbols).map(AffineExpr::Symbol)))?;
        }
        write!(f, " -> ({})", list(self.results.iter()))
    }
}

/// An expression in parentheses, unless it is a name or a number.
struct Factor<'a>(&'a AffineExpr);

impl Display for Factor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            binary @ AffineExpr::Binary(..) => write!(f, "({binary})"),
            leaf => leaf.fmt(f),
        }
    }
}

impl Display for AffineExpr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use AffineOperator::{Add, Mul};
        const LEAST_NEGATED: i64 = -i64::MAX;
        let (operator, [left, right]) = match self {
            Self::Dim(position) => return write!(f, "d{position}"),
            Self::Symbol(position) => return write!(f, "s{position}"),
            // A minus is an operator, and the least number has no positive one for it to negate.
            Self::Constant(i64::MIN) => return write!(f, "({LEAST_NEGATED} - 1)"),
            Self::Constant(value) => return value.fmt(f),
            Self::Binary(operator, sides) => (*operator, &**sides),
        };
        match (operator, right.as_constant(), right.with_constant(Mul)) {
            (Add, Some(value @ LEAST_NEGATED..0), _) => write!(f, "{left} - {}", -value),
            (Add, _, Some((term, -1))) if term.sides(Add).is_some() => {
                write!(f, "{left} - ({term})")
            }
            (Add, _, Some((term, -1))) => write!(f, "{left} - {term}"),
            (Add, _, Some((term, factor @ LEAST_NEGATED..0))) => {
                write!(f, "{left} - {} * {}", Factor(term), -factor)
            }
            (Add, ..) => write!(f, "{left} + {right}"),
            (Mul, Some(-1), _) => write!(f, "-{}", Factor(left)),
            _ => write!(f, "{} {} {}", Factor(left), operator.spelling(), Factor(right)),
        }
    }
}
