use super::Mul;
use crate::checking::*;
use crate::tosa::checks::*;
use crate::verify::unequal_ranks;

pub(super) fn mul(op: OpRef<'_>) -> Check {
    let mul = Mul::new(op);
    let (a, b, result) =
        (mul.input1().element_type(), mul.input2().element_type(), mul.output().element_type());
    let Some(product) = result.as_integer() else {
        ensure!(
            op,
            a == result && b == result,
            "requires the same element type for all operands and results"
        );
        ensure!(
            op,
            mul.shift().scalar().is_none_or(|shift| shift == 0),
            "require shift to be 0 for float type"
        );
        return Ok(());
    };
    let Some(factor) = a.as_integer().filter(|_| a == b) else {
        return Err(op.error("requires the same element type for all operands"));
    };
    ensure!(op, factor.width <= product.width, "invalid data type size for operands or result");
    Ok(())
}

/// The check of [`Trait::BroadcastsFactors`](crate::Trait::BroadcastsFactors).
pub(crate) fn check_factor_shapes(op: OpRef<'_>, checks_ranks: bool) -> Check {
    let mul = Mul::new(op);
    let (a, b) = (mul.input1().ty(), mul.input2().ty());
    let mut expected = None;
    if let Some((a_shape, b_shape)) = a.shape().zip(b.shape()) {
        let (a_rank, b_rank) = (a_shape.len(), b_shape.len());
        if checks_ranks && a_rank != b_rank {
            let message = format_args!(
                "a and b operands don't have matching ranks, got {a_rank} and {b_rank}"
            );
            return Err(unequal_ranks(op, message));
        }
        expected = broadcast([a_shape, b_shape]);
        ensure!(
            op,
            expected.is_some(),
            "a and b operands don't have broadcast-compatible shapes, got '{a}' and '{b}'"
        );
    }
    for (name, factor) in [("a", a), ("b", b)] {
        if checks_ranks && let Some((result, own)) = mul.output().ty().rank().zip(factor.rank()) {
            ensure!(
                op,
                result == own,
                "result type has different rank than {name}, got {result} vs {own}"
            );
        }
    }
    expected.map_or(Ok(()), |expected| has_inferred_shape(op, &expected))
}
