//! Why a kernel has no result.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::tensor::coordinates;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a kernel has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Error {
    /// The values break a `REQUIRE` of the specification.
    #[error("the result is unpredictable: {0}")]
    Unpredictable(Fault),
    /// Shapes or parameters break an `ERROR_IF` of the specification.
    #[error("the operands are invalid: {0}")]
    Invalid(&'static str),
    /// The specification gives the computation no meaning.
    #[error("there is no kernel for {0}")]
    Unsupported(&'static str),
    /// The result would take more memory than the budget allows.
    #[error("the result is too large")]
    TooLarge,
    /// The result would take more steps than the budget allows.
    #[error("the result takes too long to compute")]
    TooSlow,
}

impl Error {
    pub(crate) const OVERFLOW: Self = Self::unpredictable("integer overflow");
    pub const WRONG_RANK: Self = Self::Invalid("an operand has the wrong rank");
    pub const ELEMENT_TYPE: Self = Self::Unsupported("this element type");

    pub const fn unpredictable(reason: &'static str) -> Self {
        Self::Unpredictable(Fault { reason, position: None })
    }

    /// The element that is unpredictable, if it is one in particular.
    pub fn position(&self) -> Option<Position> {
        if let Self::Unpredictable(fault) = self { fault.position } else { None }
    }

    /// Blames the element at a row-major `index` of a result of `shape`.
    pub(crate) fn at(self, shape: &[usize], index: usize) -> Self {
        self.at_position(Position::new(false, shape, index))
    }

    /// Blames the element at a row-major `index` of indices of `shape`.
    pub(crate) fn at_index(self, shape: &[usize], index: usize) -> Self {
        self.at_position(Position::new(true, shape, index))
    }

    fn at_position(self, position: Option<Position>) -> Self {
        match self {
            Self::Unpredictable(fault) => Self::Unpredictable(Fault { position, ..fault }),
            other => other,
        }
    }
}

/// A `REQUIRE` that does not hold. Faults with one reason are equal, wherever they are.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Fault {
    reason: &'static str,
    position: Option<Position>,
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.reason == other.reason
    }
}

impl Hash for Fault {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.reason.hash(state);
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.reason)
    }
}

/// An element of a kernel's result, or of its indices. It is held in place, as errors are copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub is_in_indices: bool,
    rank: u8,
    coordinates: [u32; 8],
}

impl Position {
    fn new(is_in_indices: bool, shape: &[usize], index: usize) -> Option<Self> {
        let mut held = [0; 8];
        for (held, own) in held.get_mut(..shape.len())?.iter_mut().zip(coordinates(shape, index)) {
            *held = own.try_into().ok()?;
        }
        Some(Self { is_in_indices, rank: shape.len() as u8, coordinates: held })
    }

    pub fn coordinates(&self) -> &[u32] {
        &self.coordinates[..self.rank.into()]
    }
}

/// The opposite of the specification's `ERROR_IF`.
pub(crate) fn ensure(condition: bool, problem: &'static str) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::Invalid(problem)) }
}

/// The specification's `REQUIRE`.
pub(crate) fn require(condition: bool, problem: &'static str) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::unpredictable(problem)) }
}
