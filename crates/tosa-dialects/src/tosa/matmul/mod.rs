//! Matrix products. TOSA 1.0 has one batch dimension; the 1.1 draft has any number, and broadcasts
//! them.

mod availability;
mod eval;
mod infer;
mod verify;

use super::{BlockSize, PURE, mx_scales, mx_values};
use crate::entry::*;

const MATRICES: Constraint = Constraint::Tensor(Rank::AtLeast(2), Element::Number);

view! {
    /// `matmul` or `matmul_t`.
    MatMul {
        operands { a: MATRICES, b: MATRICES, a_zp[const]: ZERO_POINT, b_zp[const]: ZERO_POINT }
        results { output: MATRICES }
    }

    MatMulTBlockScaled {
        operands {
            a_data: mx_values(Rank::Exactly(3)),
            a_scale: mx_scales(Rank::Exactly(3)),
            b_data: mx_values(Rank::Exactly(3)),
            b_scale: mx_scales(Rank::Exactly(3)),
        }
        results { output_data: tensor(3) }
        properties { block_size: BlockSize }
    }
}

const PRODUCT: OpDef = PURE.view(MatMul::SCHEMA);

pub static MATMUL: OpDef = PRODUCT
    .named("tosa.matmul", "Multiplies batches of matrices.")
    .opcode(7)
    .requires(&availability::MATMUL)
    .verifies(verify::matmul::<false>)
    .infers(infer::matmul::<false>)
    .accuracy(Accuracy::Accumulation(accuracy::input_depth))
    .evaluates(|call| eval::multiply(call, tosa_kernels::matmul))
    .weighs(Weights::of_product(ChannelAxes::Last))
    .extended(Llvm24, needs::matmul)
    .upgrades(Sign::Operands(2), upgrade::matmul);

pub static MATMUL_T: OpDef = PRODUCT
    .named("tosa.matmul_t", "Multiplies `a` by the transpose of `b`.")
    .opcode(100)
    .requires(&availability::MATMUL_T)
    .verifies(verify::matmul::<true>)
    .infers(infer::matmul::<true>)
    .accuracy(Accuracy::Accumulation(accuracy::input_depth))
    .evaluates(|call| eval::multiply(call, tosa_kernels::matmul_t))
    .weighs(Weights::of_product(ChannelAxes::SecondToLast))
    .since(Llvm23)
    .extended(Llvm24, needs::matmul_t);

pub static MATMUL_T_BLOCK_SCALED: OpDef = PURE
    .named("tosa.matmul_t_block_scaled", "Multiplies block-scaled `a` by the transpose of `b`.")
    .opcode(76)
    .view(MatMulTBlockScaled::SCHEMA)
    .requires(&availability::MATMUL_T_BLOCK_SCALED)
    .verifies(verify::matmul_t_block_scaled)
    .infers(infer::matmul_t_block_scaled)
    .accuracy(Accuracy::Accumulation(accuracy::input_depth))
    .evaluates(eval::matmul_t_block_scaled)
    .since(Llvm22);
