//! The checks of the ops that split axes into groups, or join them.

use tosa_ir::{AttrRef, Type};

use super::{REASSOCIATION, STATIC_OUTPUT_SHAPE};
use crate::Sizes;
use crate::checking::*;
use crate::generation::upgrade::{self, Upgrader};

pub(super) fn expand_shape(op: OpRef<'_>) -> Check {
    let (source, result) = (op.input(0), op.output(0));
    let (sizes, expanded) = (STATIC_OUTPUT_SHAPE.integers(op), result.shape().unwrap_or_default());
    ensure!(
        op,
        sizes.len() == expanded.len(),
        "expected number of static shape dims to be equal to the output rank ({}) but found {} \
         inputs instead",
        expanded.len(),
        sizes.len()
    );
    let (dynamic, values) = (count_dynamic(sizes), op.operands().len() - 1);
    ensure!(
        op,
        dynamic == values,
        "mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has \
         {dynamic} dynamic dims while output_shape has {values} values"
    );
    for (axis, (&stated, &size)) in sizes.iter().zip(expanded).enumerate() {
        ensure!(op, may_equal(stated, size), "invalid output shape provided at pos {axis}");
    }
    regrouping(op, result, source)
}

/// Before LLVM 19, only the result's type stated the sizes.
pub(super) fn lacks_output_shape(op: OpRef<'_>) -> bool {
    STATIC_OUTPUT_SHAPE.of(op).is_none()
        && op.results().next().is_some_and(|result| result.ty().static_shape().is_some())
}

pub(super) fn state_output_shape(old: &mut Upgrader<'_>) -> upgrade::Result {
    if lacks_output_shape(old.op()) {
        let sizes = old.op().result(0).ty().shape().unwrap_or_default();
        old.set(STATIC_OUTPUT_SHAPE.name, old.module.dense_array_attr(Type::I64, sizes));
    }
    Ok(())
}

pub(super) fn collapse_shape(op: OpRef<'_>) -> Check {
    let are_filled = groups(op).iter().all(|group| !group.is_empty());
    ensure!(op, are_filled, "reassociation indices must not be empty");
    regrouping(op, op.input(0), op.output(0))
}

/// For each axis of the collapsed type, the axes that it stands for.
fn groups(op: OpRef<'_>) -> Vec<Sizes> {
    fn items(list: AttrRef<'_>) -> impl Iterator<Item = AttrRef<'_>> {
        list.as_array().unwrap_or_default().iter().map(move |&item| list.context().attr(item))
    }
    let lists = REASSOCIATION.of(op).into_iter().flat_map(items);
    lists.map(|list| items(list).filter_map(AttrRef::as_i64).collect()).collect()
}

fn regrouping(op: OpRef<'_>, expanded: TypeRef<'_>, collapsed: TypeRef<'_>) -> Check {
    let [parts, wholes] = [expanded, collapsed].map(|ty| ty.shape().unwrap_or_default());
    let groups = groups(op);
    ensure!(
        op,
        parts.len() >= wholes.len(),
        "expected the expanded type, '{expanded}' to have a higher (or same) rank than the \
         collapsed type, '{collapsed}'."
    );
    ensure!(
        op,
        groups.len() == wholes.len(),
        "expected collapsed rank ({}) to equal the number of reassociation maps ({}).",
        wholes.len(),
        groups.len()
    );
    covers_in_order(op, &groups, parts.len())?;
    for (number, (group, &whole)) in groups.iter().zip(wholes).enumerate() {
        let sizes = group.iter().map(|&axis| parts[axis as usize]);
        if sizes.clone().any(|size| size == DYNAMIC) {
            ensure!(
                op,
                whole == DYNAMIC,
                "expected dimension {number} of collapsed type to be dynamic since one or more of \
                 the corresponding dimensions in the expanded type is dynamic"
            );
        } else {
            let product = element_count(sizes);
            ensure!(
                op,
                known(whole) == Some(product),
                "expected dimension {number} of collapsed type to be static value of {product}"
            );
        }
    }
    if groups.is_empty() && !parts.contains(&DYNAMIC) {
        let count = element_count(parts.iter().copied());
        ensure!(op, count == 1, "number of elements must be preserved: {count} != 1");
    }
    ensure!(
        op,
        collapsed.element() == expanded.element(),
        "expected collapsed type to be '{}', but got '{collapsed}'",
        op.module().ty(expanded.with_shape(Some(wholes)))
    );
    Ok(())
}

/// Checks that the groups, if there are any, name each of `rank` axes in turn.
fn covers_in_order(op: OpRef<'_>, groups: &[Sizes], rank: usize) -> Check {
    let named = groups.iter().flatten().max().map_or(1, |&last| i128::from(last.max(0)) + 1);
    ensure!(
        op,
        groups.is_empty() || named == rank as i128,
        "expected reassociation map #0 to have size equal to the expanded rank ({rank}), but it \
         is  {named}."
    );
    let mut axes = 0..;
    for (number, group) in groups.iter().enumerate() {
        let is_run = !group.is_empty() && group.iter().all(|&axis| axes.next() == Some(axis));
        ensure!(op, is_run, "expected reassociation map #{number} to be valid and contiguous.");
    }
    Ok(())
}
