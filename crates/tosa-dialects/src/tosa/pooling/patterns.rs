//! Patterns of pools.

use smallvec::SmallVec;
use tosa_kernels::ElementType;

use crate::rewrite::prelude::*;
use crate::tosa::convolution::OuterPad;
use crate::tosa::{AvgPool2d, MaxPool2d, Pool};
use crate::{OpDef, evaluate};

/// Whether each window is the one element at the output's own position.
fn has_unit_window(pool: Pool<'_>, [kernel, stride, pad]: [&[i64]; 3]) -> bool {
    pool.input().type_id() == pool.output().type_id()
        && kernel.iter().chain(stride).all(|&size| size == 1)
        && pad.iter().all(|&side| side == 0)
}

pub(super) static AVERAGE_OF_ONE: Rewrite =
    Rewrite::canonical("average-of-one", "`avg_pool2d` with a window of one float", "its input")
        .labelled("AvgPool2dIsNoOp")
        .builds(average_of_one);

fn average_of_one(rewriter: &mut Rewriter<'_>, pool: Op) -> Option<()> {
    let op = AvgPool2d::new(rewriter.op(pool));
    op.input().ty().element().as_float()?;
    if !has_unit_window(**op, [op.kernel(), op.stride(), op.pad()])
        || !op.input_zp().is_constant()
        || !op.output_zp().is_constant()
    {
        return None;
    }
    rewriter.replace(pool, &[op.input().id()])
}

pub(super) static MAXIMUM_OF_ONE: Rewrite =
    Rewrite::canonical("maximum-of-one", "`max_pool2d` with a window of one element", "its input")
        .labelled("MaxPool2dIsNoOp")
        .builds(maximum_of_one);

fn maximum_of_one(rewriter: &mut Rewriter<'_>, pool: Op) -> Option<()> {
    let op = MaxPool2d::new(rewriter.op(pool));
    let is_pixel = |value: ValueRef<'_>| matches!(value.ty().static_shape(), Some([_, 1, 1, _]));
    let is_copy = has_unit_window(*op, [op.kernel(), op.stride(), op.pad()])
        && (rewriter.rules.beyond_llvm || !facts::ignores_nan(op.op()))
        || is_pixel(op.input()) && is_pixel(op.output());
    if !is_copy {
        return None;
    }
    rewriter.replace(pool, &[op.input().id()])
}

pub(super) static PAD_INTO_POOL: Rewrite = Rewrite::canonical(
    "pad-into-pool",
    "a `pad` with the lowest value before `max_pool2d`. `--simplify` takes -inf too",
    "the pool's own padding",
)
.needs_finite_floats()
.builds(absorb_pad);

/// Padding that can never be the maximum may as well be the pool's own, which is skipped.
fn absorb_pad(rewriter: &mut Rewriter<'_>, pool: Op) -> Option<()> {
    let (op, rules) = (MaxPool2d::new(rewriter.op(pool)), rewriter.rules);
    let outer = OuterPad::before(op.input(), op.pad(), rules)?;
    let &[height, width] = op.kernel() else { return None };
    // Each window must keep an element of the input.
    if outer.total.iter().zip([height, height, width, width]).any(|(&side, size)| side >= size) {
        return None;
    }
    let input = outer.input();
    let never_wins = match (outer.value, evaluate::element_type(input.ty()).ok()?) {
        (Number::Integer(value), element) => value == *element.range().start(),
        (Number::Float(value), ElementType::Float(format)) => {
            let is_infinite = rules.beyond_llvm && value == f64::NEG_INFINITY;
            let is_lowest = is_infinite || value == -format.decode(format.largest());
            // Where NaN is ignored, any pad value wins over it.
            is_lowest
                && if facts::ignores_nan(op.op()) {
                    facts::is_finite(input, rules)
                } else {
                    is_infinite || facts::is_bounded_below(input, rules)
                }
        }
        _ => false,
    };
    if !never_wins {
        return None;
    }
    let (pad, operands, attributes) = outer.absorbed_by(op.op());
    rewriter.merge(pool, pad, &tosa::MAX_POOL2D, &operands, attributes)
}

pub(super) static FIX_AVERAGE_WINDOW: Rewrite = Rewrite::canonical(
    "fix-average-window",
    "`avg_pool2d_adaptive` with a constant window",
    "`avg_pool2d`",
)
.labelled("AvgPool2dAdaptiveToAvgPool2d")
.builds(|rewriter, pool| fix_window(rewriter, pool, &tosa::AVG_POOL2D));

pub(super) static FIX_MAXIMUM_WINDOW: Rewrite = Rewrite::canonical(
    "fix-maximum-window",
    "`max_pool2d_adaptive` with a constant window",
    "`max_pool2d`",
)
.labelled("MaxPool2dAdaptiveToMaxPool2d")
.builds(|rewriter, pool| fix_window(rewriter, pool, &tosa::MAX_POOL2D));

/// An adaptive pool whose window is constant is a `plain` one.
fn fix_window(rewriter: &mut Rewriter<'_>, pool: Op, plain: &'static OpDef) -> Option<()> {
    let op = rewriter.op(pool);
    let mut attributes = facts::properties(op);
    let window = op.operands().skip(plain.operands.len());
    let fields = MaxPool2d::FIELDS;
    let names = [fields.kernel().name, fields.stride().name, fields.pad().name];
    for (name, operand) in names.into_iter().zip(window) {
        let entries = rewriter.dense_array_attr(Type::I64, &operand.shape_entries()?);
        attributes = attributes.with(name, entries);
    }
    let operands: SmallVec<[Value; 3]> =
        op.operands().take(plain.operands.len()).map(ValueRef::id).collect();
    rewriter.replace_with_new(pool, plain, &operands, attributes.id())
}
