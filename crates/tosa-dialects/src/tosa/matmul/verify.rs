use tosa_ir::{Diagnostic, Type};

use super::infer::Matrices;
use super::{MatMul, MatMulTBlockScaled};
use crate::checking::*;
use crate::tosa::checks::*;

pub(super) fn matmul<const TRANSPOSED: bool>(op: OpRef<'_>) -> Check {
    let product = MatMul::new(op);
    element_types(op)?;
    let output = product.output().shape();
    let rank = output.map_or(3, <[i64]>::len);
    let Some([a, b]) = Matrices::pair(product.a().shape(), product.b().shape(), TRANSPOSED, rank)
    else {
        return Ok(());
    };
    let expected = a.product(&b);
    if let (None, &[a], &[b], false) = (&expected, &a.batch[..], &b.batch[..], TRANSPOSED) {
        agree(op, a, (b, "batch", "b"))?;
    }
    agree(op, a.inner, (b.inner, "channels", "b"))?;
    let expected = expected.ok_or_else(|| unbroadcastable(op, &a.batch, &b.batch))?;
    let is_open = product.a().ty().rank().is_none() || product.b().ty().rank().is_none();
    ensure!(
        op,
        !is_open || output.is_none() || expected.len() <= rank,
        "expected output rank of at least {}, got {rank}",
        expected.len()
    );
    has_inferred_shape(op, &expected)
}

#[cold]
fn unbroadcastable(op: OpRef<'_>, a: &[i64], b: &[i64]) -> Diagnostic {
    match (a, b) {
        ([a], [b]) => op.error(format_args!(
            "expect B matrix batch size to be broadcast compatible with A, got D={b} vs N={a}"
        )),
        _ => op.error(format_args!(
            "expected batch dimensions of a and b to be broadcast compatible, got a=[{}] and b=[{}]",
            spelled(a, ", "),
            spelled(b, ", ")
        )),
    }
}

fn element_types(op: OpRef<'_>) -> Check {
    let product = MatMul::new(op);
    let (a, b) = (product.a().element_type(), product.b().element_type());
    ensure!(
        op,
        is_quantized_per_tensor(a) == is_quantized_per_tensor(b),
        "expect operands to be both quantized or both not quantized, got '{a}' and '{b}'"
    );
    if is_quantized_per_tensor(a) {
        let [a, b] = [a, b].map(|ty| ty.bit_width().unwrap_or(0));
        ensure!(op, a == b, "expect quantized operands to have same widths, got {a} and {b}");
    }
    for (name, element, zero_point) in
        [("a", stored(a), product.a_zp()), ("b", stored(b), product.b_zp())]
    {
        let own = zero_point.element_type();
        let (expected, relation) = match element.as_block_scaled() {
            Some(_) => (Type::F32, "compatible element types"),
            None => (element.id(), "the same element type"),
        };
        ensure!(
            op,
            own.id() == expected,
            "expect input {name} and {name}_zp have {relation}, got '{element}' and '{own}'"
        );
    }
    zero_point_value(op, "a", product.a_zp())?;
    zero_point_value(op, "b", product.b_zp())
}

pub(super) fn matmul_t_block_scaled(op: OpRef<'_>) -> Check {
    let product = MatMulTBlockScaled::new(op);
    same_element_type(op, ("A_data", product.a_data().ty()), ("B_data", product.b_data().ty()))?;
    let [a, a_scale, b, b_scale] =
        [product.a_data(), product.a_scale(), product.b_data(), product.b_scale()]
            .map(ValueExt::dims::<3>);
    let a_batch = agree(op, a[0], (a_scale[0], "batch", "a_scale"))?;
    let height = agree(op, a[1], (a_scale[1], "height", "a_scale"))?;
    let channels = agree(op, a[2], (b[2], "channels", "b_data"))?;
    let b_batch = agree(op, b[0], (b_scale[0], "batch", "b_scale"))?;
    let width = agree(op, b[1], (b_scale[1], "width", "b_scale"))?;
    let blocks = agree(op, a_scale[2], (b_scale[2], "C/block_size", "b_scale"))?;
    if b_batch != 1 && !may_equal(a_batch, b_batch) {
        return Err(unbroadcastable(op, &[a_batch], &[b_batch]));
    }
    has_block_size(op, product.block_size(), MX_BLOCK)?;
    scaled_channels(op, "C", channels, blocks)?;

    let (actual, expected) =
        (product.output_data().dims::<3>(), [either(a_batch, b_batch), height, width]);
    ensure!(
        op,
        compatible(Some(&actual), Some(&expected)),
        "expected output shape {} to be compatible with expected output shape {}",
        spelled(&actual, ", "),
        spelled(&expected, ", ")
    );
    Ok(())
}
