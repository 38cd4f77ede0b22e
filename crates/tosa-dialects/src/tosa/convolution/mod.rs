//! Convolutions.

mod availability;
mod decompose;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{ACC_TYPE, BLOCK_SIZE, LOCAL_BOUND, PURE, mx_scales, mx_values};
use crate::entry::*;

pub use decompose::decompose;
pub(super) use patterns::OuterPad;

const CONVOLUTION: OpDef =
    PURE.operands(&operands(4)).results(&[one("output", tensor(4))]).properties(&properties(2));

const fn operands(rank: usize) -> [Port; 5] {
    [
        one("input", tensor(rank)),
        one("weight", tensor(rank)),
        one("bias", tensor(1)),
        one("input_zp", ZERO_POINT),
        one("weight_zp", ZERO_POINT),
    ]
}

const fn properties(axes: usize) -> [Property; 5] {
    [
        required("pad", Kind::I64Array(2 * axes)),
        required("stride", Kind::I64Array(axes)),
        required("dilation", Kind::I64Array(axes)),
        ACC_TYPE,
        LOCAL_BOUND,
    ]
}

pub static CONV2D: OpDef = CONVOLUTION
    .named("tosa.conv2d", "Convolves over height and width.")
    .requires(&availability::CONV)
    .verifies(verify::conv2d)
    .infers(infer::conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::conv, "pad"))
    .rewrites(&[patterns::absorb_pad])
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::convolution)
    .fits_window(upgrade::fit_convolution);

pub static CONV3D: OpDef = CONVOLUTION
    .named("tosa.conv3d", "Convolves over depth, height and width.")
    .requires(&availability::CONV)
    .operands(&operands(5))
    .results(&[one("output", tensor(5))])
    .properties(&properties(3))
    .verifies(verify::conv3d)
    .infers(infer::conv3d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::conv, "pad"))
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::convolution)
    .fits_window(upgrade::fit_convolution);

pub static DEPTHWISE_CONV2D: OpDef = CONVOLUTION
    .named("tosa.depthwise_conv2d", "Convolves each channel by itself.")
    .requires(&availability::DEPTHWISE_CONV2D)
    .verifies(verify::depthwise_conv2d)
    .infers(infer::depthwise_conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::depthwise_conv2d, "pad"))
    .rewrites(&[patterns::absorb_pad])
    .weighs(Weights::of_convolution(ChannelAxes::LastTwo))
    .upgrades(Sign::Operands(3), upgrade::depthwise_conv2d)
    .fits_window(upgrade::fit_depthwise);

pub static TRANSPOSE_CONV2D: OpDef = CONVOLUTION
    .named("tosa.transpose_conv2d", "Spreads each input over a window of the output.")
    .requires(&availability::TRANSPOSE_CONV2D)
    .properties(&[
        required("out_pad", Kind::I64Array(4)),
        required("stride", Kind::I64Array(2)),
        ACC_TYPE,
        LOCAL_BOUND,
    ])
    .verifies(verify::transpose_conv2d)
    .infers(infer::transpose_conv2d)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<1>))
    .evaluates(|call| eval::convolve(call, tosa_kernels::transpose_conv2d, "out_pad"))
    .weighs(Weights::of_convolution(ChannelAxes::First))
    .upgrades(Sign::Operands(3), upgrade::transpose_conv2d)
    .fits_window(upgrade::fit_transposed)
    .extended(Llvm22, needs::transpose_conv2d);

pub static CONV2D_BLOCK_SCALED: OpDef = CONVOLUTION
    .named("tosa.conv2d_block_scaled", "Convolves block-scaled values.")
    .requires(&availability::CONV2D_BLOCK_SCALED)
    .operands(&[
        one("input_data", mx_values(Rank::Exactly(4))),
        one("input_scale", mx_scales(Rank::Exactly(4))),
        one("weight_data", mx_values(Rank::Exactly(4))),
        one("weight_scale", mx_scales(Rank::Exactly(4))),
        one("bias", tensor(1)),
        one("pad", shape(4)),
        one("stride", shape(2)),
        one("dilation", shape(2)),
    ])
    .properties(&[BLOCK_SIZE])
    .verifies(verify::conv2d_block_scaled)
    .infers(infer::conv2d_block_scaled)
    .accuracy(Accuracy::Accumulation(accuracy::weights_per_channel::<2>))
    .evaluates(eval::conv2d_block_scaled)
    .since(Llvm23);
