//! Pools. An adaptive pool takes its window as operands.

mod availability;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{NanMode, PURE};
use crate::entry::*;

view! {
    /// Any pool.
    Pool {
        operands { input: tensor(4) }
        results { output: tensor(4) }
    }

    /// Either pool that averages.
    AveragePool: Pool {
        operands { input_zp[const]: ZERO_POINT, output_zp[const]: ZERO_POINT }
    }

    AvgPool2d: AveragePool {
        properties {
            kernel: Array<2>,
            stride: Array<2>,
            pad: Array<4>,
            acc_type: TypeValue [of_kind(Kind::Accumulator)],
        }
    }

    AvgPool2dAdaptive: AveragePool {
        operands { kernel: shape(2), stride: shape(2), pad: shape(4) }
        properties { acc_type: TypeValue [of_kind(Kind::Accumulator)] }
    }

    MaxPool2d: Pool {
        properties { kernel: Array<2>, stride: Array<2>, pad: Array<4>, nan_mode: NanMode }
    }

    MaxPool2dAdaptive: Pool {
        operands { kernel: shape(2), stride: shape(2), pad: shape(4) }
        properties { nan_mode: NanMode }
    }
}

const POOL: OpDef = PURE.verifies(verify::pool).infers(infer::pool);

pub static AVG_POOL2D: OpDef = POOL
    .named("tosa.avg_pool2d", "Averages each window, without its padding.")
    .opcode(2)
    .view(AvgPool2d::SCHEMA)
    .requires(&availability::AVG_POOL2D)
    .verifies(verify::average_pool)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(eval::average)
    .rewrites(&[&patterns::AVERAGE_OF_ONE])
    .upgrades(Sign::Operands(1), upgrade::avg_pool2d)
    .fits_window(upgrade::fit_pool);

pub static AVG_POOL2D_ADAPTIVE: OpDef = POOL
    .named("tosa.avg_pool2d_adaptive", "Averages windows that operands describe.")
    .opcode(96)
    .view(AvgPool2dAdaptive::SCHEMA)
    .requires(&availability::AVG_POOL2D_ADAPTIVE)
    .verifies(verify::average_pool)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(eval::adaptive_average)
    .rewrites(&[&patterns::FIX_AVERAGE_WINDOW])
    .since(Llvm23);

pub static MAX_POOL2D: OpDef = POOL
    .named("tosa.max_pool2d", "Takes the maximum of each window.")
    .opcode(8)
    .view(MaxPool2d::SCHEMA)
    .requires(&availability::MAX_POOL2D)
    .evaluates(eval::maximum)
    .rewrites(&[&patterns::MAXIMUM_OF_ONE, &patterns::PAD_INTO_POOL])
    .fits_window(upgrade::fit_pool);

pub static MAX_POOL2D_ADAPTIVE: OpDef = POOL
    .named("tosa.max_pool2d_adaptive", "Takes maxima of windows that operands describe.")
    .opcode(95)
    .view(MaxPool2dAdaptive::SCHEMA)
    .requires(&availability::MAX_POOL2D_ADAPTIVE)
    .evaluates(eval::adaptive_maximum)
    .rewrites(&[&patterns::FIX_MAXIMUM_WINDOW])
    .since(Llvm23);
