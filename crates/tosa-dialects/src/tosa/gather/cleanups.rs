//! Clean-ups of `gather` by constant indices, which exporters use for views and reflection.

use tosa_kernels::{self as kernels, Budget};

use crate::evaluate;
use crate::rewrite::prelude::*;
use crate::tosa::Gather;

/// The old indices may have other users, so the merged ones must be small.
const MAX_MERGED_BYTES: usize = 1 << 20;

pub(super) static GATHER_OF_ALL_ROWS: Rewrite =
    Rewrite::new("gather-of-all-rows", "`gather` of every row in order", "its input")
        .folds(of_all_rows);

fn of_all_rows(op: OpRef<'_>, rules: Rules) -> Option<Folded> {
    let (copy, op) = (folds::input(op, rules)?, Gather::new(op));
    let rows = usize::try_from(*op.values().shape()?.get(1)?).ok().filter(|&n| n > 0)?;
    let indices = op.indices().elements()?;
    // Two elements tell all about a splat, however long it is.
    let count = if indices.is_splat() { indices.len().min(2) } else { indices.len() };
    let counts_up = || (0..count).all(|at| indices.integer(at) == Some((at % rows) as i128));
    indices.test_once("counts up", rows.min(indices.len()), counts_up).then_some(copy)
}

pub(super) static GATHER_OF_GATHER: Rewrite = Rewrite::new(
    "gather-of-gather",
    "`gather` of `gather`, by constant indices",
    "one `gather`, by the gathered indices",
)
.builds(of_gathered);

fn of_gathered(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let outer = Gather::new(rewriter.op(id));
    let inner = Gather::defining(outer.values())?;
    let (first, second) = (inner.indices(), outer.indices());
    if !inner.output().has_one_use() || !first.is_constant() || !second.is_constant() {
        return None;
    }
    let picks = evaluate::constant_tensor(second).ok()?;
    let (rows, picks) = match evaluate::gathered_rows(first, &picks) {
        Some(few) => few,
        None => (evaluate::constant_tensor(first).ok()?, picks),
    };
    let rows = rows.with_shape(&[rows.shape(), &[1]].concat()).ok()?;
    let merged = kernels::gather(&rows, &picks, 1, Budget::of_bytes(MAX_MERGED_BYTES)).ok()?;
    let merged = merged.with_shape(picks.shape()).ok()?;

    let ty = first.ty().with_shape(Some(&evaluate::dimensions(&merged)));
    let data = evaluate::dense_attr(&merged, rewriter.ty(ty));
    let (values, inner, location) = (inner.values().id(), inner.id(), second.location());
    let indices = rewriter.constant(&tosa::CONST, location, data, ty);
    rewriter.merge(id, Absorbed(inner), &tosa::GATHER, &[values, indices], Attr::EMPTY_DICTIONARY)
}
