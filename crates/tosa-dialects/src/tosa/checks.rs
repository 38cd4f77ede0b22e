//! Checks that several families of TOSA ops share.

use tosa_ir::{Quantization, TypeData};

use super::BlockSize;
use crate::checking::*;
use crate::{Operand, Sizes};

/// How many values share a scale, in the one block size that scales come with.
pub(super) const MX_BLOCK: i64 = 32;

/// The element type of `ty`, or its storage type if that is quantized.
pub(super) fn stored(ty: TypeRef<'_>) -> TypeRef<'_> {
    let element = ty.element();
    if element.as_quantized().is_some() { element.storage() } else { element }
}

/// Whether `element` is quantized with one scale for the whole tensor.
pub(super) fn is_quantized_per_tensor(element: TypeRef<'_>) -> bool {
    element.as_quantized().is_some_and(|ty| matches!(ty.quantization, Quantization::PerTensor(_)))
}

/// Whether `element` is an integer of this width, whatever its signedness.
pub(super) fn is_integer(element: TypeRef<'_>, width: u32) -> bool {
    element.as_integer().is_some_and(|integer| integer.width == width)
}

/// Checks that an operand has the element type of the first result.
pub(super) fn keeps_element_type(op: OpRef<'_>, operand: ValueRef<'_>) -> Check {
    same_element_type(op, ("input", operand.ty()), ("output", op.result(0).ty()))
}

/// Checks that two named tensors have one element type. As in LLVM, types with a scale per axis or per
/// block are not compared.
pub(super) fn same_element_type(
    op: OpRef<'_>,
    (a_name, a): (&str, TypeRef<'_>),
    (b_name, b): (&str, TypeRef<'_>),
) -> Check {
    let (a, b) = (a.element(), b.element());
    let is_plain = |ty: TypeRef<'_>| {
        matches!(ty.data(), TypeData::Integer(_) | TypeData::Float(_))
            || is_quantized_per_tensor(ty)
    };
    ensure!(
        op,
        a == b || !is_plain(a) || !is_plain(b),
        "expect {a_name} and {b_name} to have same element type, got '{a}' and '{b}'"
    );
    Ok(())
}

/// Checks that a zero point has the element type that `tensor` stores.
pub(super) fn zero_point_type(
    op: OpRef<'_>,
    name: &str,
    tensor: TypeRef<'_>,
    zero_point: ValueRef<'_>,
) -> Check {
    let (element, own) = (stored(tensor), zero_point.element_type());
    ensure!(
        op,
        element == own,
        "expect both {name} and its zero point are the same element type, got '{element}' and '{own}'"
    );
    Ok(())
}

/// Checks a zero point, if it is constant.
pub(super) fn zero_point_value(op: OpRef<'_>, name: &str, zero_point: ValueRef<'_>) -> Check {
    let may_be_zero = || {
        let Some(data) = zero_point.elements() else { return true };
        data.integer(0).is_none_or(|value| value == 0)
            && data.float(0).is_none_or(|value| value == 0.0)
    };
    ensure!(
        op,
        is_integer(zero_point.element_type(), 8) || may_be_zero(),
        "{name} zero point must be zero for non-int8 integer types"
    );
    Ok(())
}

/// Checks a size against what other operands say it is, and returns what is then known of it.
pub(super) fn agree(
    op: OpRef<'_>,
    known: i64,
    (size, what, operand): (i64, &str, &str),
) -> Result<i64, tosa_ir::Diagnostic> {
    ensure!(
        op,
        may_equal(known, size),
        "expected {what} of {operand} to match size {known}, got {size}"
    );
    Ok(either(known, size))
}

/// Checks the first result against the shape that the operands give it.
pub(super) fn has_inferred_shape(op: OpRef<'_>, inferred: &[i64]) -> Check {
    let actual = op.result(0).shape();
    ensure!(
        op,
        compatible(actual, Some(inferred)),
        "expected output shape {} to be compatible with inferred shape {}",
        spelled(actual.unwrap_or_default(), ", "),
        spelled(inferred, ", ")
    );
    Ok(())
}

/// Checks that none of `values` is below `least`.
pub(super) fn at_least(op: OpRef<'_>, what: &str, values: &[i64], least: i64) -> Check {
    ensure!(
        op,
        values.iter().all(|&value| value >= least),
        "expect all {what} values to be >= {least}, got {}",
        listed(values)
    );
    Ok(())
}

pub(super) fn has_block_size(op: OpRef<'_>, actual: BlockSize, expected: i64) -> Check {
    let actual = actual.get();
    ensure!(op, actual == expected, "expect block size to be {expected}, got {actual}");
    Ok(())
}

/// The number of blocks in a size.
pub(super) fn blocks_in(size: i64, block_size: i64) -> i64 {
    if size == DYNAMIC { DYNAMIC } else { size / block_size }
}

/// Whether a size may be a whole number of blocks.
pub(super) fn fills_blocks(size: i64, block_size: i64) -> bool {
    size == DYNAMIC || size % block_size == 0
}

/// Checks that the last dimension of `what` is a whole number of blocks.
pub(super) fn ends_in_whole_blocks(
    op: OpRef<'_>,
    what: &str,
    shape: Shape<'_>,
    block_size: BlockSize,
) -> Check {
    let (last, block_size) = (last_dim(shape), block_size.get());
    ensure!(
        op,
        fills_blocks(last, block_size),
        "expect last dimension of {what} ({last}) to be divisible by block_size ({block_size})"
    );
    Ok(())
}

/// Checks the channels of a block-scaled product, which LLVM calls `name`, and the count of their scales.
pub(super) fn scaled_channels(op: OpRef<'_>, name: &str, channels: i64, scales: i64) -> Check {
    ensure!(
        op,
        fills_blocks(channels, MX_BLOCK),
        "expect {name} to be a multiple of block size, got {name}={channels}, block_size={MX_BLOCK}"
    );
    ensure!(
        op,
        may_equal(blocks_in(channels, MX_BLOCK), scales),
        "expect scale operands dimension 2 to equal {name}/block_size ({channels}/{MX_BLOCK}), got {scales}"
    );
    Ok(())
}

pub(super) fn last_dim(shape: Shape<'_>) -> i64 {
    shape.and_then(<[i64]>::last).copied().unwrap_or(DYNAMIC)
}

/// Checks the zero points of an input and of the result.
pub(super) fn zero_points_in_and_out(
    op: OpRef<'_>,
    (name, input): (&str, ValueRef<'_>),
    [input_zp, output_zp]: [ValueRef<'_>; 2],
) -> Check {
    zero_point_type(op, name, input.ty(), input_zp)?;
    zero_point_type(op, "output", op.result(0).ty(), output_zp)?;
    zero_point_value(op, name, input_zp)?;
    zero_point_value(op, "output", output_zp)
}

/// Checks that the input has the rank of the result, which LLVM calls `name`.
pub(super) fn same_rank(op: OpRef<'_>, input: &[i64], name: &str, result: &[i64]) -> Check {
    let (input, result) = (input.len(), result.len());
    ensure!(op, input == result, "input rank ({input}) does not match {name} rank ({result})");
    Ok(())
}

/// `axis` as an index into a shape of this rank.
pub(super) fn axis_within(axis: i64, rank: usize) -> Option<usize> {
    usize::try_from(axis).ok().filter(|&axis| axis < rank)
}

/// The shape of the scales of block-scaled values.
pub(super) fn scale_shape(values: &[i64], block_size: i64) -> Sizes {
    let mut sizes = Sizes::from_slice(values);
    if let Some(last) = sizes.last_mut() {
        *last = blocks_in(*last, block_size);
    }
    sizes
}

/// Checks that two named types are those of one tensor, more or less precisely.
pub(super) fn same_tensor(
    op: OpRef<'_>,
    (a_name, a): (&str, TypeRef<'_>),
    (b_name, b): (&str, TypeRef<'_>),
) -> Check {
    ensure!(
        op,
        a.is_shaped() && b.is_shaped(),
        "require tensors for {a_name} ('{a}') and {b_name} ('{b}')"
    );
    let (a_element, b_element) = (a.element(), b.element());
    ensure!(
        op,
        a_element == b_element,
        "require same element type for {a_name} ('{a_element}') and {b_name} ('{b_element}')"
    );
    ensure!(
        op,
        compatible(a.shape(), b.shape()),
        "require same shapes for {a_name} ('{a}') and {b_name} ('{b}')"
    );
    Ok(())
}

/// The first three sizes of block-scaled values, as far as they or their scales state them.
pub(super) fn with_scales(values: Operand<'_>, scales: Operand<'_>) -> [i64; 3] {
    std::array::from_fn(|axis| either(dim(values.shape(), axis), dim(scales.shape(), axis)))
}
