//! Pools. An adaptive pool takes its window as operands.

mod availability;
mod eval;
mod infer;
mod patterns;
mod verify;

use super::{ACC_TYPE, NAN_MODE, PURE};
use crate::entry::*;

const POOL: OpDef =
    PURE.results(&[one("output", tensor(4))]).verifies(verify::pool).infers(infer::pool);

const INPUT: Port = one("input", tensor(4));
const INPUT_ZP: Port = one("input_zp", ZERO_POINT);
const OUTPUT_ZP: Port = one("output_zp", ZERO_POINT);
const KERNEL_OPERAND: Port = one("kernel", shape(2));
const STRIDE_OPERAND: Port = one("stride", shape(2));
const PAD_OPERAND: Port = one("pad", shape(4));
const KERNEL: Property = required("kernel", Kind::I64Array(2));
const STRIDE: Property = required("stride", Kind::I64Array(2));
const PADDING: Property = required("pad", Kind::I64Array(4));

pub static AVG_POOL2D: OpDef = POOL
    .named("tosa.avg_pool2d", "Averages each window, without its padding.")
    .requires(&availability::AVG_POOL2D)
    .operands(&[INPUT, INPUT_ZP, OUTPUT_ZP])
    .properties(&[KERNEL, STRIDE, PADDING, ACC_TYPE])
    .verifies(verify::average_pool)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(eval::average)
    .rewrites(&[patterns::average_of_one])
    .upgrades(Sign::Operands(1), upgrade::avg_pool2d)
    .fits_window(upgrade::fit_pool);

pub static AVG_POOL2D_ADAPTIVE: OpDef = POOL
    .named("tosa.avg_pool2d_adaptive", "Averages windows that operands describe.")
    .requires(&availability::AVG_POOL2D_ADAPTIVE)
    .operands(&[INPUT, INPUT_ZP, OUTPUT_ZP, KERNEL_OPERAND, STRIDE_OPERAND, PAD_OPERAND])
    .properties(&[ACC_TYPE])
    .verifies(verify::average_pool)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(eval::average)
    .rewrites(&[patterns::fix_average_window])
    .since(Llvm23);

pub static MAX_POOL2D: OpDef = POOL
    .named("tosa.max_pool2d", "Takes the maximum of each window.")
    .requires(&availability::MAX_POOL2D)
    .operands(&[INPUT])
    .properties(&[KERNEL, STRIDE, PADDING, NAN_MODE])
    .evaluates(eval::maximum)
    .rewrites(&[patterns::maximum_of_one, patterns::absorb_pad])
    .fits_window(upgrade::fit_pool);

pub static MAX_POOL2D_ADAPTIVE: OpDef = POOL
    .named("tosa.max_pool2d_adaptive", "Takes maxima of windows that operands describe.")
    .requires(&availability::MAX_POOL2D_ADAPTIVE)
    .operands(&[INPUT, KERNEL_OPERAND, STRIDE_OPERAND, PAD_OPERAND])
    .properties(&[NAN_MODE])
    .evaluates(eval::maximum)
    .rewrites(&[patterns::fix_maximum_window])
    .since(Llvm23);
