//! Computing an op's results from the values of its operands.
//!
//! An entry names its [`Evaluator`], which reads the op's properties and calls a kernel. Folds,
//! `--constant-fold` and `--check-values` all come through [`evaluate`].

pub mod accuracy;
mod call;
mod constant;
mod picked;

use smallvec::SmallVec;
use tosa_ir::{Attr, OpRef, ValueRef};
use tosa_kernels::{Budget, Error, Result, Tensor};

pub use call::Call;
pub use constant::{
    constant_op_for, data_type, dense_attr, dimensions, element_type, has_type, static_sizes,
    static_type, to_attr, to_tensor,
};
pub use picked::{gathered_rows, sliced_box};

use crate::{OpExt, ValueExt};

/// A tensor for each operand or result of an op.
pub type Tensors = SmallVec<[Tensor; 2]>;

/// Computes the results of a verified op that has no regions and no side effects.
pub type Evaluator = fn(&Call<'_>) -> Result<Tensors>;

/// The vocabulary that evaluators are written in.
pub(crate) mod prelude {
    pub(crate) use smallvec::smallvec;
    pub(crate) use tosa_kernels::{self as kernels, ElementType, Error, Result, Tensor};

    pub(crate) use super::call::{axis, entries, scalar};
    pub(crate) use super::{Call, Tensors};

    pub(crate) fn single(result: Result<Tensor>) -> Result<Tensors> {
        Ok(smallvec![result?])
    }
}

/// Whether there is a kernel for ops of this kind.
pub fn can_evaluate(op: OpRef<'_>) -> bool {
    op.def().is_some_and(|def| def.evaluate.is_some())
}

/// The results of the verified `op`, given a tensor for each operand.
pub fn evaluate(op: OpRef<'_>, operands: &[Tensor], budget: Budget) -> Result<Tensors> {
    let evaluator = op.def().and_then(|def| def.evaluate).ok_or(Error::Unsupported("this op"))?;
    if operands.len() != op.operand_count() {
        return Err(Error::Invalid("the number of operands is wrong"));
    }
    let results = evaluator(&Call { op, operands, budget })?;
    let is_typed = |(tensor, result): (&Tensor, ValueRef<'_>)| has_type(tensor, result.ty());
    if results.len() != op.result_count() || !results.iter().zip(op.results()).all(is_typed) {
        return Err(Error::Invalid("a result does not have its declared type"));
    }
    // The IR holds equal elements as a splat, so a kernel must meet them as one too.
    Ok(results.into_iter().map(Tensor::compacted).collect())
}

/// The tensor of a value that a constant op defines.
pub fn constant_tensor(value: ValueRef<'_>) -> Result<Tensor> {
    let attr = value.constant().ok_or(Error::Unsupported("an operand that is not constant"))?;
    to_tensor(attr, value.ty())
}

/// The data of a constant that can replace the one result of `op`, whose operands are constants.
/// There is none if the result's shape is not static.
pub fn fold_to_attr(op: OpRef<'_>, budget: Budget) -> Option<Attr> {
    let ty = op.results().next().filter(|_| op.result_count() == 1)?.ty();
    if ty.is_tensor() && ty.static_shape().is_none()
        || op.operands().any(|value| value.constant().is_none())
    {
        return None;
    }
    let operands: Tensors = op.operands().map(constant_tensor).collect::<Result<_>>().ok()?;
    to_attr(&evaluate(op, &operands, budget).ok()?[0], ty).ok()
}

/// The evaluator of an op whose results are its operands.
pub(crate) fn forward(call: &Call<'_>) -> Result<Tensors> {
    Ok(call.operands.into())
}
