use super::MatMul;
use crate::target::prelude::*;

/// The columns are the two factors and the product.
const SLOTS: &[Slot] = &[A, B, ZeroOf(&A), ZeroOf(&B), C];

const NARROW: Types = FP8 | BF16 | SCALED;

pub(super) static MATMUL: Availability = Availability::of(
    SLOTS,
    &[
        row(INT, &[I8, I8, I32]),
        row(FP, &[F16, F16, F16 | F32]),
        row(FP, &[F32, F32, F32]),
        row(EXTENDED, &[I16, I16, I48]),
        row(EXTENDED, &[E4M3, E4M3, F16]),
        row(EXTENDED, &[E5M2, E5M2, F16]),
        row(EXTENDED, &[E4M3, E5M2, F16]).since_1_1(),
        row(EXTENDED, &[E5M2, E4M3, F16]).since_1_1(),
        row(EXTENDED, &[FP8, FP8, F32]).since_1_1(),
        row(EXTENDED, &[BF16, BF16, F32]),
    ],
)
.options(one_batch_axis);

pub(super) static MATMUL_T: Availability = Availability::of(
    SLOTS,
    &[
        row(INT, &[I8, I8, I32]),
        row(FP, &[FLOATS, FLOATS, F32]),
        row(FP, &[F16, F16, F16]),
        row(EXTENDED, &[I16, I16, I48]),
        row(EXTENDED, &[NARROW, NARROW | F16, BF16]),
        row(EXTENDED, &[F16, NARROW, BF16]),
        row(EXTENDED, &[NARROW | FLOATS, NARROW | FLOATS, F32]),
    ],
)
.since_1_1();

pub(super) static MATMUL_T_BLOCK_SCALED: Availability =
    Availability::of(&[A, B, A, B, C], &[row(EXTENDED, &[MX_VALUES, E8M0, F32])]);

/// Version 1.0 has one batch axis, and does not broadcast it.
fn one_batch_axis(op: OpRef<'_>, target: Target) -> Check {
    let product = MatMul::new(op);
    let ranks = [product.a().ty(), product.b().ty(), product.output().ty()].map(TypeRef::rank);
    let ([a], [b]) = (product.a().dims(), product.b().dims());
    let is_plain = ranks.iter().flatten().all(|&rank| rank == 3) && may_equal(a, b);
    if is_plain || target.version >= Version::V1_1 {
        return Ok(());
    }
    let message = format_args!(
        "MATMUL ranks other than 3 or batch broadcasting require TOSA specification version {}",
        Version::V1_1
    );
    Err(op.error(message).with_help(target.help(Features::NONE, Version::V1_1)))
}
