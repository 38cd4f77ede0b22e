//! Folds of shape arithmetic. The kernels decline on overflow and on division by zero.

use crate::rewrite::prelude::*;
use crate::tosa::Dim;

pub(super) static SHAPE_OF_CONSTANTS: Rewrite = Rewrite::canonical(
    "shape-of-constants",
    "`*_shape` of constants, unless it overflows or divides by zero",
    "`const_shape`",
)
.folds(|op, _| {
    if op.operand_count() == 0 || !op.operands().all(ValueExt::is_constant) {
        return None;
    }
    folds::evaluated(op)
});

pub(super) static DIM_OF_STATIC_SIZE: Rewrite =
    Rewrite::canonical("dim-of-static-size", "`dim` of a static size", "`const_shape`").folds(
        |op, _| {
            let (shape, axis) = (Dim::new(op).input1().shape()?, Dim::new(op).axis());
            let size = *shape.get(axis as usize).filter(|&&size| size != DYNAMIC)?;
            Some(Folded::Constant(&tosa::CONST_SHAPE, op.module().index_elements(&[size])))
        },
    );
