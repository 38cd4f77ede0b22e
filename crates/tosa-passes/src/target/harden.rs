//! `--tosa-gather-scatter-hardening`.

use std::ops::RangeInclusive;

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::tosa::{self, Extremum, Gather, RowGather, RowGatherBlockScaled, Scatter};
use tosa_dialects::{Build, OpExt, ValueExt, View};
use tosa_ir::{Attr, DYNAMIC, Module, Op, OpRef, Type, ValueRef};

use crate::greedy::Greedy;
use crate::manager::DISABLE_PATTERNS;
use crate::{Anchor, Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-gather-scatter-hardening",
    title: Some("TosaGatherScatterHardeningPass"),
    summary: "Keep the indices of gathers and scatters in range",
    details: "An index that is out of range makes the result unpredictable, and may reach other \
        memory. It becomes the nearest one in range. An unknown number of rows is an error.",
    anchor: Anchor::Function,
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &[&BOUND_INDICES],
    is_function_local: true,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

static BOUND_INDICES: Rewrite = Rewrite::canonical(
    "bound-indices",
    "indices that `maximum` and `minimum` do not keep in range yet",
    "`minimum(maximum(indices, 0), last)`",
)
.builds(bound_indices);

fn run(module: &mut Module, function: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let unbounded =
        module.op(function).walk().filter(|&op| Access::of(op).is_some_and(|it| it.last.is_none()));
    let errors = unbounded.map(|op| {
        op.error("requires a statically known indexed dimension for gather/scatter hardening")
    });
    let errors: Vec<_> = errors.collect();
    if !errors.is_empty() {
        return Err(errors.into());
    }
    Greedy::apply_own(module, function, context, PASS.rewrites);
    Ok(())
}

/// How an op indexes the rows of its first operand.
struct Access<'m> {
    indices: ValueRef<'m>,
    /// Which operand those are.
    position: usize,
    /// The greatest index that is in range, if there is one and it is known.
    last: Option<i64>,
}

impl<'m> Access<'m> {
    fn of(op: OpRef<'m>) -> Option<Self> {
        let (position, rows_each) = (Gather::of(op).map(|_| (Gather::FIELDS.indices(), Some(1))))
            .or_else(|| Scatter::of(op).map(|_| (Scatter::FIELDS.indices(), Some(1))))
            .or_else(|| {
                RowGather::of(op).map(|it| (RowGather::FIELDS.indices(), it.row_count().scalar()))
            })
            .or_else(|| {
                RowGatherBlockScaled::of(op).map(|it| (it.values().len(), it.row_count().scalar()))
            })?;
        let indices = op.operand(position);
        let [_, rows] = op.operand(0).dims();
        let greatest =
            if indices.element_type().id() == Type::I32 { i32::MAX.into() } else { i64::MAX };
        let last =
            rows_each.filter(|&each| rows != DYNAMIC && each <= rows).map(|each| rows - each);
        Some(Self { indices, position, last: last.map(|last| last.min(greatest)) })
    }
}

/// The values that splats allow `value`, through at most `depth` of `maximum` and `minimum`.
fn range(value: ValueRef<'_>, depth: usize) -> RangeInclusive<i64> {
    if let Some(splat) = value.elements().filter(|it| it.is_splat()).and(value.scalar()) {
        return splat..=splat;
    }
    let Some(op) = Extremum::defining(value).filter(|_| depth > 0) else {
        return i64::MIN..=i64::MAX;
    };
    let choose = if op.is(&tosa::MAXIMUM) { i64::max } else { i64::min };
    let [a, b] = [op.input1(), op.input2()].map(|input| range(input, depth - 1));
    choose(*a.start(), *b.start())..=choose(*a.end(), *b.end())
}

fn bound_indices(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let Access { indices, position, last } = Access::of(op)?;
    let (last, known) = (last?, range(indices, 2));
    // LLVM bounds constant indices too.
    if !indices.is_constant() && *known.start() >= 0 && *known.end() <= last {
        return None;
    }
    let slot = op.operand_use(position);
    let scalar = rewriter.tensor_type(&[1, 1], indices.element_type().id());
    let (mut value, ty, location) = (indices.id(), indices.type_id(), op.location());
    let bounds = [0, last].map(|bound| {
        let data = rewriter.dense_integers(scalar, &[bound]);
        rewriter.constant(&tosa::CONST, location, data, scalar)
    });
    for (def, bound) in [&tosa::MAXIMUM, &tosa::MINIMUM].into_iter().zip(bounds) {
        value = rewriter.create_value(def, location, &[value, bound], Attr::EMPTY_DICTIONARY, ty);
    }
    rewriter.set_use(slot, value);
    Some(())
}
