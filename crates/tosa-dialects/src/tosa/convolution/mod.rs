//! Convolutions.

mod availability;
mod decompose;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{BlockSize, PURE, mx_scales, mx_values};
use crate::entry::*;

pub use decompose::DECOMPOSITIONS;
pub(super) use patterns::OuterPad;

view! {
    /// The operands of any convolution that has zero points.
    Convolution {
        operands {
            input: tensor(4),
            weight: tensor(4),
            bias: tensor(1),
            input_zp[const]: ZERO_POINT,
            weight_zp[const]: ZERO_POINT,
        }
        results { output: tensor(4) }
    }

    /// `conv2d`, `conv3d` or `depthwise_conv2d`.
    Conv: Convolution {
        properties {
            pad: Array<4>,
            stride: Array<2>,
            dilation: Array<2>,
            acc_type: TypeValue [of_kind(Kind::Accumulator)],
            local_bound: Flag,
        }
    }

    TransposeConv2d: Convolution {
        properties {
            out_pad: Array<4>,
            stride: Array<2>,
            acc_type: TypeValue [of_kind(Kind::Accumulator)],
            local_bound: Flag,
        }
    }

    Conv2dBlockScaled {
        operands {
            input_data: mx_values(Rank::Exactly(4)),
            input_scale: mx_scales(Rank::Exactly(4)),
            weight_data: mx_values(Rank::Exactly(4)),
            weight_scale: mx_scales(Rank::Exactly(4)),
            bias: tensor(1),
            pad: shape(4),
            stride: shape(2),
            dilation: shape(2),
        }
        results { output: tensor(4) }
        properties { block_size: BlockSize }
    }
}

const CONVOLUTION: OpDef = PURE.view(Conv::SCHEMA);

pub static CONV2D: OpDef = CONVOLUTION
    .named("tosa.conv2d", "Convolves over height and width.")
    .opcode(3)
    .requires(&availability::CONV)
    .verifies(verify::conv2d)
    .infers(infer::conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::conv))
    .rewrites(&[&patterns::PAD_INTO_CONVOLUTION])
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::convolution)
    .fits_window(upgrade::fit_convolution);

pub static CONV3D: OpDef = CONVOLUTION
    .named("tosa.conv3d", "Convolves over depth, height and width.")
    .opcode(4)
    .operands(&Conv::SCHEMA.operands_of([tensor(5), tensor(5), tensor(1), ZERO_POINT, ZERO_POINT]))
    .results(&Conv::SCHEMA.results_of([tensor(5)]))
    .properties(&Conv::SCHEMA.arrays_of::<5>(&[6, 3, 3]))
    .requires(&availability::CONV)
    .verifies(verify::conv3d)
    .infers(infer::conv3d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::conv))
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::convolution)
    .fits_window(upgrade::fit_convolution);

pub static DEPTHWISE_CONV2D: OpDef = CONVOLUTION
    .named("tosa.depthwise_conv2d", "Convolves each channel by itself.")
    .opcode(5)
    .requires(&availability::DEPTHWISE_CONV2D)
    .verifies(verify::depthwise_conv2d)
    .infers(infer::depthwise_conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::depthwise_conv2d))
    .rewrites(&[&patterns::PAD_INTO_CONVOLUTION])
    .weighs(Weights::of_convolution(ChannelAxes::LastTwo))
    .upgrades(Sign::Operands(3), upgrade::depthwise_conv2d)
    .fits_window(upgrade::fit_depthwise);

pub static TRANSPOSE_CONV2D: OpDef = CONVOLUTION
    .named("tosa.transpose_conv2d", "Spreads each input over a window of the output.")
    .opcode(10)
    .view(TransposeConv2d::SCHEMA)
    .requires(&availability::TRANSPOSE_CONV2D)
    .verifies(verify::transpose_conv2d)
    .infers(infer::transpose_conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(eval::transpose_conv2d)
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::transpose_conv2d)
    .fits_window(upgrade::fit_transposed)
    .extended(Llvm22, needs::transpose_conv2d);

pub static CONV2D_BLOCK_SCALED: OpDef = CONVOLUTION
    .named("tosa.conv2d_block_scaled", "Convolves block-scaled values.")
    .opcode(94)
    .view(Conv2dBlockScaled::SCHEMA)
    .requires(&availability::CONV2D_BLOCK_SCALED)
    .verifies(verify::conv2d_block_scaled)
    .infers(infer::conv2d_block_scaled)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<2>))
    .evaluates(eval::conv2d_block_scaled)
    .since(Llvm23);
