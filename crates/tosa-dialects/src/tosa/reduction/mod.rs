//! Reductions along one axis.

mod availability;
mod eval;
mod fold;
mod infer;
mod verify;

use tosa_kernels::Reduction;

use super::{AXIS, NAN_MODE, PURE};
use crate::entry::*;

const ALONG_AXIS: OpDef = PURE.operands(&[one("input", TENSOR_WITH_AXES)]);

/// The axis stays, with size 1.
const REDUCTION: OpDef = ALONG_AXIS
    .results(&[one("output", TENSOR_WITH_AXES)])
    .properties(&[AXIS])
    .with(&[Reduces, InfersElementType, InfersShape])
    .verifies(verify::reduction)
    .infers(infer::reduction)
    .axes(AxisUse::POINTWISE.naming(NamedAxis::Property))
    .folds(fold::reduction)
    .copied_scalars();

/// The axis goes.
const SEARCH: OpDef = ALONG_AXIS
    .properties(&[AXIS, NAN_MODE])
    .verifies(verify::search)
    .infers(infer::search)
    .folds(fold::search);

pub static REDUCE_ALL: OpDef = REDUCTION
    .named("tosa.reduce_all", "Tests whether all along the axis are true.")
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::reduce(call, Reduction::All));

pub static REDUCE_ANY: OpDef = REDUCTION
    .named("tosa.reduce_any", "Tests whether any along the axis is true.")
    .requires(&availability::LOGICAL)
    .evaluates(|call| eval::reduce(call, Reduction::Any));

pub static REDUCE_MAX: OpDef = REDUCTION
    .named("tosa.reduce_max", "Takes the maximum along the axis.")
    .requires(&availability::EXTREME)
    .properties(&[AXIS, NAN_MODE])
    .evaluates(|call| eval::reduce(call, Reduction::Max(call.nan_mode())));

pub static REDUCE_MIN: OpDef = REDUCTION
    .named("tosa.reduce_min", "Takes the minimum along the axis.")
    .requires(&availability::EXTREME)
    .properties(&[AXIS, NAN_MODE])
    .evaluates(|call| eval::reduce(call, Reduction::Min(call.nan_mode())));

pub static REDUCE_PRODUCT: OpDef = REDUCTION
    .named("tosa.reduce_product", "Multiplies along the axis.")
    .requires(&availability::FLOAT)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(|call| eval::reduce(call, Reduction::Product));

pub static REDUCE_SUM: OpDef = REDUCTION
    .named("tosa.reduce_sum", "Adds along the axis.")
    .requires(&availability::ORDERED)
    .accuracy(Accuracy::Accumulation(accuracy::inputs_per_result))
    .evaluates(|call| eval::reduce(call, Reduction::Sum));

pub static ARGMAX: OpDef = SEARCH
    .named("tosa.argmax", "Finds the first maximum along the axis.")
    .requires(&availability::ARGMAX)
    .evaluates(|call| eval::search(call, tosa_kernels::argmax));

pub static ARGMIN: OpDef = SEARCH
    .named("tosa.argmin", "Finds the first minimum along the axis.")
    .requires(&availability::ARGMIN)
    .evaluates(|call| eval::search(call, tosa_kernels::argmin))
    .since(Llvm24);
