//! Patterns of the shape dialect. Its constants have a static length, so a result that is declared
//! `tensor<?xindex>` gets a cast.

use smallvec::SmallVec;

use super::{BROADCAST, CONST_SHAPE, is_shape};
use crate::rewrite::prelude::*;
use crate::sizes::broadcast;
use crate::{Build, MAX_SHAPE_LEN, tensor};

/// The extents of a constant shape.
fn extents(shape: ValueRef<'_>) -> Option<Sizes> {
    let extents = shape.elements()?.integers().filter(|extents| extents.len() <= MAX_SHAPE_LEN)?;
    extents.map(|extent| (extent >= 0).then_some(extent)).collect()
}

/// The length of an extent tensor, if it is static.
fn length(shape: ValueRef<'_>) -> Option<i64> {
    shape.ty().static_shape()?.first().copied()
}

fn extent_tensor(rewriter: &mut Rewriter<'_>, op: Op, extents: &[i64]) -> Value {
    let ty = rewriter.tensor_type(&[extents.len() as i64], Type::INDEX);
    rewriter.constant(
        &CONST_SHAPE,
        rewriter.op(op).location(),
        rewriter.index_elements(extents),
        ty,
    )
}

/// Replaces `op` with a shape of its kind, through a cast if their lengths are not equally known.
fn replace_with(rewriter: &mut Rewriter<'_>, op: Op, shape: Value) -> Option<()> {
    if rewriter.value(shape).type_id() == rewriter.op(op).result(0).type_id() {
        return rewriter.replace(op, &[shape]);
    }
    rewriter.replace_with_new(op, &tensor::CAST, &[shape], Attr::EMPTY_DICTIONARY)
}

fn replace_with_constant(rewriter: &mut Rewriter<'_>, op: Op, extents: &[i64]) -> Option<()> {
    let (result, location) = (rewriter.op(op).result(0), rewriter.op(op).location());
    if length(result).is_some_and(|len| len != extents.len() as i64) {
        return None;
    }
    let constant = match result.type_id() {
        ty if is_shape(result.ty()) => {
            rewriter.constant(&CONST_SHAPE, location, rewriter.index_elements(extents), ty)
        }
        _ => extent_tensor(rewriter, op, extents),
    };
    replace_with(rewriter, op, constant)
}

pub(super) static SHAPE_OF_STATIC: Rewrite =
    Rewrite::canonical("shape-of-static", "`shape.shape_of` a static type", "`shape.const_shape`")
        .builds(|rewriter, shape_of| {
            let sizes = Sizes::from_slice(rewriter.op(shape_of).operand(0).ty().static_shape()?);
            replace_with_constant(rewriter, shape_of, &sizes)
        });

pub(super) static BROADCAST_OF_CONSTANTS: Rewrite = Rewrite::canonical(
    "broadcast-of-constants",
    "`shape.broadcast` of constants",
    "`shape.const_shape`",
)
.builds(|rewriter, op| {
    let shapes: Vec<Sizes> = rewriter.op(op).operands().map(extents).collect::<Option<_>>()?;
    replace_with_constant(rewriter, op, &broadcast(shapes.iter().map(|shape| &shape[..]))?)
});

pub(super) static BROADCAST_OF_ONE: Rewrite =
    Rewrite::canonical("broadcast-of-one", "`shape.broadcast` of one shape", "that shape")
        .builds(of_one);

/// A broadcast of one shape is that shape.
fn of_one(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let (shape, result) = (op.operands().next().filter(|_| op.operand_count() == 1)?, op.result(0));
    let is_alike = shape.ty().is_tensor() == result.ty().is_tensor()
        && crate::sizes::compatible(shape.ty().shape(), result.ty().shape());
    if !is_alike {
        return None;
    }
    replace_with(rewriter, id, shape.id())
}

pub(super) static BROADCAST_OF_STATIC_LENGTHS: Rewrite = Rewrite::canonical(
    "broadcast-of-static-lengths",
    "`shape.broadcast` of shapes of static length",
    "a result of static length",
)
.builds(of_static_lengths);

/// The length of a broadcast is that of its longest operand.
fn of_static_lengths(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    op.result(0).ty().shape()?.first().filter(|&&length| length == DYNAMIC)?;
    let longest = op.operands().try_fold(0, |longest, shape| Some(length(shape)?.max(longest)))?;
    let operands: SmallVec<[Value; 4]> = op.operands().map(ValueRef::id).collect();
    let (location, attributes) = (op.location(), op.attributes().id());
    let ty = rewriter.tensor_type(&[longest], Type::INDEX);
    let shape = rewriter.create_value(&BROADCAST, location, &operands, attributes, ty);
    replace_with(rewriter, id, shape)
}

pub(super) static TIDY_BROADCAST: Rewrite = Rewrite::canonical(
    "tidy-broadcast",
    "`shape.broadcast` with repeated, empty, cast or constant operands",
    "fewer operands",
)
.builds(tidy_operands);

/// Drops the operands that add nothing, looks through casts that hide a length, and puts the constants
/// last, as one if they broadcast.
fn tidy_operands(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let mut seen = foldhash::HashSet::default();
    let uncast = op.operands().map(|shape| match facts::producer(shape, &tensor::CAST) {
        Some(cast) if length(shape).is_none() && cast.operand(0).ty().rank() == Some(1) => {
            cast.operand(0)
        }
        _ => shape,
    });
    let is_empty = |&shape: &ValueRef<'_>| {
        length(shape) == Some(0) || extents(shape).is_some_and(|all| all.is_empty())
    };
    let needed = uncast.filter(|shape| seen.insert(shape.id()) && !is_empty(shape));
    let (constants, others): (Vec<_>, Vec<_>) = needed.partition(|&shape| extents(shape).is_some());

    let lists: Vec<Sizes> = constants.iter().copied().filter_map(extents).collect();
    let merged = broadcast(lists.iter().map(|list| &list[..])).filter(|_| lists.len() > 1);
    let kept = others.iter().chain(constants.iter().filter(|_| merged.is_none()));
    let mut operands: Vec<Value> = kept.map(|shape| shape.id()).collect();
    if op.operands().map(ValueRef::id).eq(operands.iter().copied()) {
        return None;
    }
    let attributes = op.attributes().id();
    operands.extend(merged.map(|extents| extent_tensor(rewriter, id, &extents)));
    rewriter.replace_with_new(id, &BROADCAST, &operands, attributes)
}
