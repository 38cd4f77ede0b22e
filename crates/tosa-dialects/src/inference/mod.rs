//! Shape inference for one op: a shape function reads an [`OperandView`] and returns shapes. It
//! changes no IR.

pub mod sizes;
mod view;

use smallvec::{SmallVec, smallvec};

pub use view::{Operand, OperandView};

use crate::def::constraint::suits;
use crate::{OpDef, Sizes};
use sizes::Shape;

/// The shape of each result, with `None` for one whose rank is unknown.
pub type Shapes = SmallVec<[Option<Sizes>; 1]>;

/// What a shape function returns.
pub type Inferred = Result<Shapes, ShapeError>;

/// Why an op can have no result with these operands. It reads on from `'tosa.add' op`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ShapeError(Box<str>);

impl ShapeError {
    #[cold]
    pub(crate) fn new(message: impl std::fmt::Display) -> Self {
        Self(message.to_string().into())
    }
}

impl OpDef {
    /// The shapes of the op's results, as far as `operands` decide them. The list is empty for an op
    /// that has no shape function, such as a constant or a loop.
    ///
    /// The operands need not be verified: ones that the op cannot take give an error or unknown sizes.
    pub fn infer_shapes(&self, operands: &OperandView<'_>) -> Inferred {
        let Some(infer) = self.infer else { return Ok(Shapes::new()) };
        if !suits(self.operands, operands.count()) {
            return Err(ShapeError::new(format_args!("cannot have {} operands", operands.count())));
        }
        infer(operands)
    }
}

/// One result with these sizes.
pub(crate) fn ranked(sizes: &[i64]) -> Inferred {
    like(Some(sizes))
}

/// One result with this shape.
pub(crate) fn like(shape: Shape<'_>) -> Inferred {
    Ok(smallvec![shape.map(Sizes::from_slice)])
}

/// A computed size, which must be one that a tensor can have.
pub(crate) fn size(value: i128) -> Result<i64, ShapeError> {
    let fitting = i64::try_from(value).ok().filter(|&size| size > 0);
    fitting.ok_or_else(|| {
        ShapeError::new(format_args!("would have a result with a dimension of size {value}"))
    })
}

/// The product of two sizes, either of which may be unknown.
pub(crate) fn product(a: i64, b: i64) -> Result<i64, ShapeError> {
    match (sizes::known(a), sizes::known(b)) {
        (Some(a), Some(b)) => size(a * b),
        _ => Ok(tosa_ir::DYNAMIC),
    }
}

/// The shape function of an op whose result is shaped like its first operand.
pub(crate) fn like_input(operands: &OperandView<'_>) -> Inferred {
    like(operands.shape(0))
}

/// The shape function of an op that broadcasts its first `N` operands.
pub(crate) fn broadcast_of<const N: usize>(operands: &OperandView<'_>) -> Inferred {
    let shapes = (0..N).map(|position| operands.shape(position));
    if shapes.clone().any(|shape| shape.is_none()) {
        return like(None);
    }
    match sizes::broadcast(shapes.flatten()) {
        Some(sizes) => Ok(smallvec![Some(sizes)]),
        None => Err(ShapeError::new("operands don't have broadcast-compatible shapes")),
    }
}
