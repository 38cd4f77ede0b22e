use smallvec::smallvec;
use tosa_ir::{DYNAMIC, Generation};

use super::{MatMul, MatMulTBlockScaled};
use crate::inference::sizes::{Shape, broadcast, either};
use crate::inference::{Inferred, ShapeError, like, ranked};
use crate::tosa::checks::with_scales;
use crate::{OperandView, Sizes};

/// An operand of a product, as a batch of matrices.
pub(super) struct Matrices {
    pub batch: Sizes,
    /// The size that the result keeps.
    pub outer: i64,
    /// The size that the product sums over.
    pub inner: i64,
}

impl Matrices {
    /// The two operands. An unranked one is taken to have `rank`.
    pub fn pair(
        a: Shape<'_>,
        b: Shape<'_>,
        b_is_transposed: bool,
        rank: usize,
    ) -> Option<[Self; 2]> {
        let unknown: Sizes = smallvec![DYNAMIC; rank];
        let split = |shape: Shape<'_>, inner_is_last: bool| {
            let (batch, &[rows, columns]) = shape.unwrap_or(&unknown).split_last_chunk()?;
            let (outer, inner) = if inner_is_last { (rows, columns) } else { (columns, rows) };
            Some(Self { batch: batch.into(), outer, inner })
        };
        Some([split(a, true)?, split(b, b_is_transposed)?])
    }

    /// The shape of the product, unless the batches do not broadcast.
    pub fn product(&self, other: &Self) -> Option<Sizes> {
        let mut sizes = broadcast([&self.batch[..], &other.batch])?;
        sizes.extend([self.outer, other.outer]);
        Some(sizes)
    }
}

pub(super) fn matmul<const TRANSPOSED: bool>(operands: &OperandView<'_>) -> Inferred {
    let product = MatMul::new(operands);
    let (a, b) = (product.a().shape(), product.b().shape());
    // Before LLVM 24, every operand has rank 3.
    let is_rank_known = a.is_some() && b.is_some() || operands.generation() < Generation::Llvm24;
    let Some([a, b]) = Matrices::pair(a, b, TRANSPOSED, 3).filter(|_| is_rank_known) else {
        return like(None);
    };
    let sizes =
        a.product(&b).ok_or_else(|| ShapeError::new("has batches that do not broadcast"))?;
    ranked(&sizes)
}

pub(super) fn matmul_t_block_scaled(operands: &OperandView<'_>) -> Inferred {
    let product = MatMulTBlockScaled::new(operands);
    let [a_batch, height, _] = with_scales(product.a_data(), product.a_scale());
    let [b_batch, width, _] = with_scales(product.b_data(), product.b_scale());
    // A batch of one in `b` is broadcast.
    ranked(&[either(a_batch, if b_batch == 1 { DYNAMIC } else { b_batch }), height, width])
}
