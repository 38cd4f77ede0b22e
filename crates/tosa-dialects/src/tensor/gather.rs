//! The checks of `tensor.gather` and `tensor.scatter`.

use super::{GATHER_DIMS, SCATTER_DIMS, UNIQUE};
use crate::Property;
use crate::checking::*;

pub(super) fn gather(op: OpRef<'_>) -> Check {
    let (source, indices) = (op.input(0), op.input(1));
    coordinates(op, &GATHER_DIMS, source, indices, "source")?;
    slices(op, GATHER_DIMS.integers(op), [source, indices, op.output(0)], "result")
}

pub(super) fn scatter(op: OpRef<'_>) -> Check {
    let (dest, indices) = (op.input(1), op.input(2));
    coordinates(op, &SCATTER_DIMS, dest, indices, "dest")?;
    ensure!(op, UNIQUE.of(op).is_some(), "requires 'unique' attribute to be set");
    slices(op, SCATTER_DIMS.integers(op), [dest, indices, op.input(0)], "source")
}

/// Checks the list of the axes of `whole` that the last axis of `indices` has coordinates for.
fn coordinates(
    op: OpRef<'_>,
    list: &Property,
    whole: TypeRef<'_>,
    indices: TypeRef<'_>,
    role: &str,
) -> Check {
    let (name, axes, rank) = (list.name, list.integers(op), whole.rank().unwrap_or_default());
    ensure!(op, !axes.is_empty(), "{name} must be non-empty");
    ensure!(op, axes.len() <= rank, "{name} overflow {role} rank");
    let holds = indices.shape().and_then(<[_]>::last) == Some(&(axes.len() as i64));
    ensure!(op, holds, "{name} length must match the size of last dimension of indices");
    for &axis in axes {
        ensure!(op, axis >= 0, "{name} value must be non-negative");
        ensure!(op, axis < rank as i64, "{name} value must be smaller than {role} rank");
    }
    ensure!(op, axes.is_sorted_by(|a, b| a < b), "{name} values must be strictly increasing");
    Ok(())
}

/// Checks that `stated` has a slice of `whole` for each coordinate, with or without its unit `axes`.
fn slices(
    op: OpRef<'_>,
    axes: &[i64],
    [whole, indices, stated]: [TypeRef<'_>; 3],
    role: &str,
) -> Check {
    let batch = indices.shape().and_then(<[_]>::split_last).map_or(&[][..], |(_, batch)| batch);
    let [full, reduced] = [Some(1), None].map(|unit| {
        let sizes = whole.shape().unwrap_or_default().iter().zip(0..);
        let slice =
            sizes.filter_map(|(&size, axis)| if axes.contains(&axis) { unit } else { Some(size) });
        let shape: Vec<i64> = batch.iter().copied().chain(slice).collect();
        op.module().ty(whole.with_shape(Some(&shape)))
    });
    ensure!(
        op,
        stated == full || stated == reduced,
        "{role} type mismatch: expected '{full}' or its rank-reduced variant '{reduced}' (got: \
         '{stated}')"
    );
    Ok(())
}
