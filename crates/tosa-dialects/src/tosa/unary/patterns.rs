//! Patterns of `clamp`.

use tosa_kernels::ElementType;

use super::range::Range;
use crate::evaluate;
use crate::rewrite::prelude::*;
use crate::tosa::{Clamp, NanMode};

pub(super) static CLAMP_TO_WHOLE_RANGE: Rewrite = Rewrite::canonical(
    "clamp-to-whole-range",
    "`clamp` to the whole range of its type. Only one that ignores NaN needs finite floats",
    "its input",
)
.labelled("ClampIsNoOp")
.needs_finite_floats()
.builds(clamp_to_whole_range);

fn clamp_to_whole_range(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let (op, rules) = (Clamp::new(rewriter.op(id)), rewriter.rules);
    let input = op.input();
    let whole = match evaluate::element_type(input.ty()).ok()? {
        ElementType::Float(_) => Range::of_floats(f64::NEG_INFINITY, f64::INFINITY),
        integer => {
            let (min, max) = integer.range().into_inner();
            Range { min: Number::Integer(min), max: Number::Integer(max) }
        }
    };
    let is_copy = Range::of_clamp(op)? == whole
        && (rules.beyond_llvm || facts::has_plain_elements(input.ty()))
        && (op.nan_mode() == NanMode::Propagate || facts::is_finite(input, rules));
    if !is_copy {
        return None;
    }
    rewriter.replace(id, &[input.id()])
}

pub(super) static CLAMP_OF_CLAMP: Rewrite =
    Rewrite::canonical("clamp-of-clamp", "two `clamp`s whose ranges overlap", "one `clamp`")
        .labelled("ClampClampOptimization")
        .builds(clamp_of_clamp);

fn clamp_of_clamp(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let outer = Clamp::new(rewriter.op(id));
    let inner = Clamp::defining(outer.input())?;
    // The outer clamp would turn NaN into its own minimum, which may be below the overlap.
    if (inner.nan_mode(), outer.nan_mode()) == (NanMode::Propagate, NanMode::Ignore) {
        return None;
    }
    let (first, second) = (Range::of_clamp(inner)?, Range::of_clamp(outer)?);
    if !first.overlaps(second) {
        return None;
    }
    let ty = outer.min_val().ty()?.id();
    // As they overlap, their order decides only the sign of a zero. LLVM keeps that of the outer.
    let attributes = second.then(first).attributes(rewriter, ty, inner.nan_mode());
    rewriter.merge(id, Absorbed(inner.id()), &tosa::CLAMP, &[inner.input().id()], attributes)
}
