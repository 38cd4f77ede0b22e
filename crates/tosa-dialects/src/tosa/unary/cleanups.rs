//! Clean-ups of elementwise ops of one tensor.

use super::fold::involution;
use super::range::Range;
use crate::rewrite::prelude::*;
use crate::tosa::{Clamp, Extremum, NanMode, Unary};

pub(super) static NOT_OF_NOT: Rewrite =
    Rewrite::new("not-of-not", "`logical_not` or `bitwise_not` twice", "the input")
        .folds(involution);

pub(super) static ROUND_OF_WHOLE: Rewrite =
    Rewrite::new("round-of-whole", "`floor` or `ceil` of either", "the inner op").folds(
        |op, rules| {
            let inner = Unary::new(op).input1().defining_op()?;
            folds::input(op, rules).filter(|_| inner.is(&tosa::FLOOR) || inner.is(&tosa::CEIL))
        },
    );

pub(in crate::tosa) static LIMIT_OF_LIMIT: Rewrite = Rewrite::new(
    "limit-of-limit",
    "two of `maximum`, `minimum` and `clamp` by float constants, where NaN propagates",
    "one `clamp`",
)
.builds(limit_of_limit);

fn limit_of_limit(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let (outer, rules) = (rewriter.op(id), rewriter.rules);
    let inner = outer.operand(0).defining_op()?;
    let range = limits(inner, rules)?.then(limits(outer, rules)?);
    let input = inner.operand(0);
    let element = input.ty().element().id();
    if ![Type::F16, Type::BF16, Type::F32, Type::F64].contains(&element) {
        return None;
    }
    let attributes = range.attributes(rewriter, element, NanMode::Propagate);
    rewriter.merge(id, Absorbed(inner.id()), &tosa::CLAMP, &[input.id()], attributes)
}

/// The range of an op that limits its first operand to constant floats, and lets NaN through.
fn limits(op: OpRef<'_>, rules: Rules) -> Option<Range> {
    let bound =
        || match folds::unbroadcast(op, 0).and(facts::splat(Extremum::new(op).input2(), rules))? {
            Number::Float(bound) if !bound.is_nan() => Some(bound),
            _ => None,
        };
    let range = if let Some(clamp) = Clamp::of(op) {
        Range::of_clamp(clamp)?
    } else if op.is(&tosa::MAXIMUM) {
        Range::of_floats(bound()?, f64::INFINITY)
    } else if op.is(&tosa::MINIMUM) {
        Range::of_floats(f64::NEG_INFINITY, bound()?)
    } else {
        return None;
    };
    (!facts::ignores_nan(op)).then_some(range)
}
