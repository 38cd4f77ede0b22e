//! Making the ops of a cluster work in their views.
//!
//! Each value that crosses the border first gets a conversion of its own, which is plainly right.
//! Then each conversion merges with the moves beside it.

use foldhash::HashMap;
use tosa_dialects::rewrite::{NamedAxis, Rewriter};
use tosa_dialects::tosa::{Reduce, Reshape};
use tosa_dialects::{Build, OpExt, Sizes, ValueExt};
use tosa_ir::{Block, InsertPoint, Op, OpRef, Type, Use, Value, ValueRef};

use super::chain::{build_step, shorten};
use super::cluster::{Cluster, Member};
use super::view::View;
use crate::constants::Copies;

pub(super) fn apply(rewriter: &mut Rewriter<'_>, cluster: &Cluster, copies: &Copies) {
    let mut moves = Vec::new();
    let mut converted = HashMap::default();
    for (value, view) in cluster.inputs(rewriter) {
        let input = rewriter.value(value);
        let (step, location) = (cluster.step(view, input), input.location());
        rewriter.point = after_definition(input, cluster.block);
        let conversion = build_step(rewriter, value, &step, location);
        converted.insert((value, view), rewriter.op(conversion).result(0).id());
        moves.push(conversion);
    }
    for member in &cluster.members {
        let data = rewriter.op(member.op).operands().take(member.data_operands).map(ValueRef::id);
        let data: Vec<Value> =
            data.map(|old| *converted.get(&(old, member.operand_view)).unwrap_or(&old)).collect();
        rewriter.set_operands(member.op, &data);
    }
    for member in &cluster.members {
        let way_back = change_result(rewriter, cluster, member);
        // The users go first: once they skip the way back, it may be unused.
        moves.extend(
            way_back.iter().flat_map(|&op| rewriter.op(op).result(0).users()).map(OpRef::id),
        );
        moves.extend(way_back);
        change_parameters(rewriter, member.op, &cluster.views[member.result_view]);
    }
    for op in moves {
        if !rewriter.op(op).is_erased() {
            shorten(rewriter, op, copies);
        }
    }
}

/// The first point in `block` at which `value` is known.
fn after_definition(value: ValueRef<'_>, block: Block) -> InsertPoint {
    let op = value.defining_op().filter(|op| op.block().is_some_and(|own| own.id() == block));
    op.map_or(InsertPoint::Start(block), |op| InsertPoint::After(op.id()))
}

/// Gives a member's result its new type. Returns the move that outside users now get it through.
fn change_result(rewriter: &mut Rewriter<'_>, cluster: &Cluster, member: &Member) -> Option<Op> {
    let result = rewriter.op(member.op).result(0);
    let (old, step) = (result.ty().shape()?, cluster.step(member.result_view, result));
    let (ty, back) = (result.ty().with_shape(Some(&step.shape_from(old))), step.inverse(old));
    let outside: Vec<Use> = cluster.outside_uses(member, rewriter).map(|slot| slot.id()).collect();
    let (result, location) = (result.id(), result.location());
    if outside.is_empty() {
        rewriter.set_type(result, ty);
        return None;
    }
    rewriter.point = InsertPoint::After(member.op);
    let restored = rewriter.set_type_behind(result, ty, &outside, |rewriter| {
        let way_back = build_step(rewriter, result, &back, location);
        rewriter.op(way_back).result(0).id()
    });
    rewriter.value(restored).defining_op().map(OpRef::id)
}

/// Rewrites what an op says about axes, once its result has its type in `view`.
fn change_parameters(rewriter: &mut Rewriter<'_>, id: Op, view: &View) -> Option<()> {
    rewriter.point = InsertPoint::Before(id);
    let op = rewriter.op(id);
    let location = op.location();
    let Some(axes) = &op.def()?.axes else {
        let shape = Sizes::from_slice(op.result(0).ty().shape()?);
        let sizes = rewriter.const_shape(location, &shape);
        rewriter.set_operand_and_prune(id, Reshape::FIELDS.shape(), sizes);
        return Some(());
    };
    if axes.named == NamedAxis::Property {
        let axis = view.axis(axes.named_axis(op, view.rank())?)?;
        rewriter.set_attribute(
            id,
            Reduce::FIELDS.axis().name,
            rewriter.integer_attr(Type::I32, axis as i64),
        );
    }
    let View::Permuted(perms) = view else { return Some(()) };
    for list in axes.lists {
        let (old, count) =
            (rewriter.op(id).operand(list.operand).shape_entries()?, list.entries_per_axis);
        let new: Sizes = perms
            .iter()
            .flat_map(|&axis| &old[axis as usize * count..][..count])
            .copied()
            .collect();
        let new = rewriter.const_shape(location, &new);
        rewriter.set_operand_and_prune(id, list.operand, new);
    }
    Some(())
}
