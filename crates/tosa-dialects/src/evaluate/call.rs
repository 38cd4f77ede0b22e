//! What an evaluator is given.

use tosa_ir::{AttrRef, OpRef};
use tosa_kernels::{Budget, ElementType, Error, Result, Tensor};

use super::element_type;
use crate::tosa::BlockSize;
use crate::view::Operands;
use crate::{MAX_SHAPE_LEN, OpDef, OpExt, Properties};

/// An op, and the values of its operands.
pub struct Call<'a> {
    pub op: OpRef<'a>,
    pub operands: &'a [Tensor],
    pub budget: Budget,
}

impl<'a> Call<'a> {
    /// The element type of the first result.
    pub(crate) fn output(&self) -> Result<ElementType> {
        element_type(self.op.result(0).ty())
    }

    /// A block-scaled tensor whose values and scales are separate operands.
    pub(crate) fn block_scaled(
        &self,
        values: &Tensor,
        scales: &Tensor,
        block_size: BlockSize,
    ) -> Result<Tensor> {
        let room = Budget::of_bytes(self.budget.bytes.max(values.bytes().len()).saturating_mul(2));
        tosa_kernels::join_scales(values, scales, block_size as usize, room)
    }
}

impl<'a> Operands for &Call<'a> {
    type Operand = &'a Tensor;

    fn operand_count(self) -> usize {
        self.operands.len()
    }

    fn operand(self, position: usize) -> &'a Tensor {
        &self.operands[position]
    }

    fn entry(self) -> Option<&'static OpDef> {
        self.op.def()
    }
}

impl<'a> Properties<'a> for &Call<'a> {
    fn property(self, name: &str) -> Option<AttrRef<'a>> {
        self.op.attr(name)
    }
}

/// An `axis` for a kernel, which refuses one that is out of range.
pub(crate) fn axis(axis: i64) -> usize {
    usize::try_from(axis).unwrap_or(usize::MAX)
}

/// The entries of a shape operand.
pub(crate) fn entries(shape: &Tensor) -> Result<Vec<i64>> {
    if shape.len() > MAX_SHAPE_LEN { Err(Error::TooLarge) } else { shape.to_integers() }
}

/// The value of an operand that holds one integer.
pub(crate) fn scalar(operand: &Tensor) -> Result<i64> {
    let value = operand.integer_at(0).filter(|_| operand.len() == 1);
    value.map(|value| value as i64).ok_or(Error::Invalid("an operand is not one integer"))
}
