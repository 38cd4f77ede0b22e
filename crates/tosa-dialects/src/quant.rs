//! The casts of the quant dialect.

use tosa_ir::{Quantization, Quantized};

use crate::arith::bases::{PURE, is_float, is_signless};
use crate::checking::*;
use crate::entry::*;

const FLOATS: Constraint =
    Constraint::Other("scalar or tensor of floating-point", |ty| holds(ty, is_float));
const QUANTIZED: Constraint =
    Constraint::Other("scalar or tensor of quantized type", |ty| holds(ty, is_quantized));
const STORED: Constraint =
    Constraint::Other("scalar or tensor of signless integer or quantized type", |ty| {
        holds(ty, is_signless) || holds(ty, is_quantized)
    });

const CAST: OpDef = PURE.format("$input attr-dict : type($input) to type($result)");

pub static QCAST: OpDef = CAST
    .named("quant.qcast", "Quantizes floats.")
    .operands(&[one("input", FLOATS)])
    .results(&[one("result", QUANTIZED)])
    .verifies(verify);

pub static DCAST: OpDef = CAST
    .named("quant.dcast", "Gives the floats that quantized values stand for.")
    .operands(&[one("input", QUANTIZED)])
    .results(&[one("result", FLOATS)])
    .verifies(verify);

pub static SCAST: OpDef = CAST
    .named("quant.scast", "Converts between quantized values and their storage.")
    .operands(&[one("input", STORED)])
    .results(&[one("result", STORED)])
    .verifies(verify);

fn is_quantized(ty: TypeRef<'_>) -> bool {
    ty.as_quantized().is_some()
}

/// Whether `ty` is a scalar that passes `test`, or a tensor of such.
fn holds(ty: TypeRef<'_>, test: fn(TypeRef<'_>) -> bool) -> bool {
    test(if ty.is_tensor() { ty.element() } else { ty })
}

fn verify(op: OpRef<'_>) -> Check {
    let (input, result) = (op.input(0), op.output(0));
    ensure!(
        op,
        (input.is_tensor(), input.shape()) == (result.is_tensor(), result.shape()),
        "failed to verify that input and result are both scalars or both tensors with matching shape"
    );
    let (quantized, other) = match (input.element().as_quantized(), result.element().as_quantized())
    {
        (Some(quantized), None) => (quantized, result.element()),
        (None, Some(quantized)) => (quantized, input.element()),
        _ => {
            let rule = "input must be integer and result must be quantized, or vice versa";
            return Err(op.error(format_args!("failed to verify that {rule}")));
        }
    };
    if is_float(other) {
        let message = "expressed type in quantized type expected to match float type";
        require(op, quantized.expressed == Some(other.id()), message)?;
    } else {
        let holds = op.module().ty(quantized.storage).bit_width() == other.bit_width();
        require(op, holds, "storage type in quantized type expected to match integer type")?;
    }
    scales(op, quantized, input)
}

/// Checks that the scales suit the shape of `ty`.
fn scales(op: OpRef<'_>, quantized: &Quantized, ty: TypeRef<'_>) -> Check {
    match &quantized.quantization {
        Quantization::Any | Quantization::PerTensor(_) => {}
        Quantization::PerAxis { axis, scales } => {
            require(op, ty.is_tensor(), "scalar types may not use per-axis quantization")?;
            let Some(shape) = ty.shape() else { return Ok(()) };
            let Some(&size) = shape.get(*axis as usize) else {
                return require(op, false, "quantized dimension must be less than tensor rank");
            };
            let holds = may_equal(size, scales.len() as i64);
            require(op, holds, "quantized dimension size does not match number of scales")?;
        }
        Quantization::SubChannel { blocks, shape: counts, .. } => {
            require(op, ty.is_tensor(), "scalar types may not use sub-channel quantization")?;
            let Some(shape) = ty.shape() else {
                let message = "tensor containing the sub-channel quantized type must be ranked";
                return require(op, false, message);
            };
            block_counts(op, blocks, shape, counts)?;
        }
    }
    Ok(())
}

/// Checks that `counts` has the number of blocks along each axis of `shape`.
fn block_counts(op: OpRef<'_>, blocks: &[(u32, i64)], shape: &[i64], counts: &[i64]) -> Check {
    let mut expected = vec![1; shape.len()];
    for &(axis, block) in blocks {
        let (rank, size) = (shape.len(), shape.get(axis as usize).copied());
        let Some(size) = size else {
            return require(
                op,
                false,
                format_args!("quantized dimension {axis} must be less than tensor rank {rank}"),
            );
        };
        require(
            op,
            size == DYNAMIC || size.checked_rem(block) == Some(0),
            format_args!(
                "tensor dimension size {size} at axis {axis} must be divisible by the corresponding \
             block size {block}"
            ),
        )?;
        expected[axis as usize] = if size == DYNAMIC { DYNAMIC } else { size / block };
    }
    let message = "tensor dimension size of zero is not allowed with sub-channel quantization";
    require(op, !shape.contains(&0), message)?;
    let (found, rank) = (counts.len(), shape.len());
    require(
        op,
        found == rank,
        format_args!("Rank of scales {found} must match the rank of the tensor {rank}"),
    )?;
    for (axis, (&count, &expected)) in counts.iter().zip(&expected).enumerate() {
        require(
            op,
            may_equal(count, expected),
            format_args!(
                "dimension size {count} of scales tensor at axis {axis} should match (tensor dimension \
             at axis / block sizes at axis) = {expected}"
            ),
        )?;
    }
    Ok(())
}
