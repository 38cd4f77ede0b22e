//! Reductions along one axis.

mod availability;
mod eval;
mod fold;
mod infer;
mod verify;

use tosa_kernels::Reduction;

use super::{NanMode, PURE};
use crate::entry::*;

view! {
    /// A reduction, after which the axis stays with size 1.
    Reduce {
        operands { input: TENSOR_WITH_AXES }
        results { output: TENSOR_WITH_AXES }
        properties { axis: Int32 }
    }

    /// `reduce_max` or `reduce_min`.
    ReduceExtremum: Reduce {
        properties { axis: Int32, nan_mode: NanMode }
    }

    /// `argmax` or `argmin`, after which the axis is gone.
    Search {
        operands { input: TENSOR_WITH_AXES }
        results { output: TENSOR }
        properties { axis: Int32, nan_mode: NanMode }
    }
}

const REDUCTION: OpDef = PURE
    .view(Reduce::SCHEMA)
    .with(&[Reduces, InfersElementType, InfersShape])
    .verifies(verify::reduction)
    .infers(infer::reduction)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .rewrites(const { &[&fold::REDUCE_UNIT_AXIS] })
    .copied_scalars();

const SEARCH: OpDef = PURE
    .view(Search::SCHEMA)
    .verifies(verify::search)
    .infers(infer::search)
    .rewrites(const { &[&fold::SEARCH_UNIT_AXIS] });

pub static REDUCE_ALL: OpDef = REDUCTION
    .named("tosa.reduce_all", "Tests whether all along the axis are true.")
    .opcode(49)
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::reduce(call, Reduction::All));

pub static REDUCE_ANY: OpDef = REDUCTION
    .named("tosa.reduce_any", "Tests whether any along the axis is true.")
    .opcode(50)
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::reduce(call, Reduction::Any));

pub static REDUCE_MAX: OpDef = REDUCTION
    .named("tosa.reduce_max", "Takes the maximum along the axis.")
    .opcode(51)
    .view(ReduceExtremum::SCHEMA)
    .requires(&availability::EXTREME)
    .evaluates(|call| eval::reduce(call, Reduction::Max(ReduceExtremum::new(call).nan_mode())));

pub static REDUCE_MIN: OpDef = REDUCTION
    .named("tosa.reduce_min", "Takes the minimum along the axis.")
    .opcode(52)
    .view(ReduceExtremum::SCHEMA)
    .requires(&availability::EXTREME)
    .evaluates(|call| eval::reduce(call, Reduction::Min(ReduceExtremum::new(call).nan_mode())));

pub static REDUCE_PRODUCT: OpDef = REDUCTION
    .named("tosa.reduce_product", "Multiplies along the axis.")
    .opcode(53)
    .with(&[IgnoresSign])
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(|call| eval::reduce(call, Reduction::Product));

pub static REDUCE_SUM: OpDef = REDUCTION
    .named("tosa.reduce_sum", "Adds along the axis.")
    .opcode(54)
    .with(&[Sums])
    .requires(&availability::ORDERED)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(|call| eval::reduce(call, Reduction::Sum));

pub static ARGMAX: OpDef = SEARCH
    .named("tosa.argmax", "Finds the first maximum along the axis.")
    .opcode(1)
    .requires(&availability::ARGMAX)
    .evaluates(|call| eval::search(call, tosa_kernels::argmax));

pub static ARGMIN: OpDef = SEARCH
    .named("tosa.argmin", "Finds the first minimum along the axis.")
    .opcode(101)
    .requires(&availability::ARGMIN)
    .evaluates(|call| eval::search(call, tosa_kernels::argmin))
    .since(Llvm24);
