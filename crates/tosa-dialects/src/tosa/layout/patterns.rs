//! Patterns of `concat`, `tile` and `transpose`.

use smallvec::SmallVec;

use crate::rewrite::prelude::*;
use crate::sizes::count_dynamic;
use crate::target::{Target, level};
use crate::tensor;
use crate::tosa::{Concat, Tile, Transpose};

/// Concats merge up to this many operands, the most that any TOSA level allows. Without a limit,
/// merging a chain would take quadratic time.
const MAX_CONCAT_OPERANDS: usize = 256;

pub(super) static CONCAT_OF_ONE: Rewrite =
    Rewrite::canonical("concat-of-one", "`concat` of one operand", "that operand")
        .labelled("ConcatOptimization")
        .builds(concat_of_one);

fn concat_of_one(rewriter: &mut Rewriter<'_>, concat: Op) -> Option<()> {
    let op = rewriter.op(concat);
    let (input, ty) =
        (op.operands().next().filter(|_| op.operand_count() == 1)?, op.result(0).ty());
    let operands = [input.id()];
    if input.ty() == ty {
        return rewriter.replace(concat, &operands);
    }
    if input.ty().element() != ty.element() {
        return None;
    }
    rewriter.replace_with_new(concat, &tensor::CAST, &operands, Attr::EMPTY_DICTIONARY)
}

pub(super) static CONCAT_OF_CONCATS: Rewrite = Rewrite::canonical(
    "concat-of-concats",
    "`concat` of `concat`s along the same axis",
    "one `concat`, of up to 256 operands, or 64 at level 8K",
)
.labelled("ConsecutiveConcatOptimization")
.builds(concat_of_concats);

fn concat_of_concats(rewriter: &mut Rewriter<'_>, concat: Op) -> Option<()> {
    let op = Concat::new(rewriter.op(concat));
    let inner = |operand| Concat::defining(operand).filter(|inner| inner.axis() == op.axis());
    let count = |operand| inner(operand).map_or(1, |inner| inner.operand_count());
    if op.operand_count() > MAX_CONCAT_OPERANDS {
        return None;
    }
    let first = op.operands().find_map(inner)?.id();
    if op.operands().map(count).sum::<usize>() > max_operands(op.op()) {
        return None;
    }
    let mut operands = SmallVec::<[Value; 8]>::new();
    for operand in op.operands() {
        match inner(operand) {
            Some(inner) => operands.extend(inner.operands().map(ValueRef::id)),
            None => operands.push(operand.id()),
        }
    }
    rewriter.merge(
        concat,
        Absorbed(first),
        &tosa::CONCAT,
        &operands,
        Concat::properties(rewriter, op.axis()),
    )
}

/// The longest list of tensors that the target of `op` takes.
fn max_operands(op: OpRef<'_>) -> usize {
    match op
        .parent()
        .and_then(Target::attribute_of)
        .and_then(|target| target.get("level")?.as_str())
    {
        Some("8k") => level::MAX_TENSOR_LIST_SIZE.max as usize,
        _ => MAX_CONCAT_OPERANDS,
    }
}

pub(super) static TILE_AS_BROADCAST: Rewrite = Rewrite::canonical(
    "tile-as-broadcast",
    "a `tile` whose one user would broadcast its input as well",
    "the user alone",
)
.labelled("RemoveBroadcastTileFromBinaryElementwise")
.builds(tile_as_broadcast);

fn tile_as_broadcast(rewriter: &mut Rewriter<'_>, tile: Op) -> Option<()> {
    let op = Tile::new(rewriter.op(tile));
    let slot = op.output().uses().next().filter(|_| op.output().has_one_use())?;
    let user = slot.user();
    let def = user.def().filter(|def| def.broadcast_operands == 2)?;
    // LLVM wants the tile's type to state each size that it stretches.
    let mut axes = op.output().ty().shape()?.iter().zip(op.multiples().shape_entries()?);
    let hides_a_size = axes.any(|(&size, multiple)| size == DYNAMIC && multiple != 1);
    if hides_a_size || !broadcasts_like_tile(user, slot.position(), op) {
        return None;
    }
    let mut operands: SmallVec<[Value; 3]> = user.operands().map(ValueRef::id).collect();
    operands[slot.position()] = op.input1().id();
    let (user, attributes) = (user.id(), user.attributes().id());
    rewriter.point = tosa_ir::InsertPoint::Before(user);
    rewriter.replace_with_new(user, def, &operands, attributes)
}

/// Whether `user` gives the same result if its operand at `position` is the input of `tile`.
pub(super) fn broadcasts_like_tile(user: OpRef<'_>, position: usize, tile: Tile<'_>) -> bool {
    let check = || {
        let count = Some(user.def()?.broadcast_operands).filter(|&count| position < count)?;
        let (input, tiled) = (tile.input1().ty(), tile.output().ty());
        let (shape, result) = (input.shape()?, user.result(0).ty().shape()?);
        let multiples = tile.multiples().shape_entries()?;
        let others = user.operands().take(count).enumerate().filter(|&(at, _)| at != position);
        let others =
            others.map(|(_, other)| other.ty().shape().filter(|other| other.len() == shape.len()));
        let others: SmallVec<[&[i64]; 2]> = others.collect::<Option<_>>()?;
        let keeps_size = |axis: usize| {
            let sizes = || others.iter().map(|other| other[axis]).chain([shape[axis]]);
            // The broadcast size: a static one above 1 if there is any, or else a dynamic one.
            let size = sizes().filter(|&size| size != 1).max().unwrap_or(1);
            // A dynamic size may be 1, so only a static one can stand in for the tile.
            size == result[axis] && (multiples[axis] == 1 || shape[axis] == 1 && size != DYNAMIC)
        };
        let rank = tiled.rank()?;
        Some(
            input.element() == tiled.element()
                && [shape.len(), result.len(), multiples.len()] == [rank; 3]
                && (0..rank).all(keeps_size),
        )
    };
    check() == Some(true)
}

pub(super) static TRANSPOSE_OF_TRANSPOSE: Rewrite =
    Rewrite::canonical("transpose-of-transpose", "`transpose` of `transpose`", "one `transpose`")
        .labelled("ConsolidateTransposeOptimization")
        .builds(transpose_of_transpose);

fn transpose_of_transpose(rewriter: &mut Rewriter<'_>, transpose: Op) -> Option<()> {
    let outer = Transpose::new(rewriter.op(transpose));
    let inner = Transpose::defining(outer.input1())?;
    let (first, second) = (inner.perms(), outer.perms());
    if first.len() != second.len() || first.is_empty() {
        return None;
    }
    let perms: Sizes =
        second.iter().map(|&axis| first.get(axis as usize).copied()).collect::<Option<_>>()?;
    let attributes = Transpose::properties(rewriter, &perms);
    rewriter.merge(
        transpose,
        Absorbed(inner.id()),
        &tosa::TRANSPOSE,
        &[inner.input1().id()],
        attributes,
    )
}

pub(super) static TRANSPOSE_AS_RESHAPE: Rewrite = Rewrite::canonical(
    "transpose-as-reshape",
    "`transpose` that moves only axes of size 1",
    "`reshape`",
)
.labelled("TransposeIsReshape")
.builds(transpose_as_reshape);

fn transpose_as_reshape(rewriter: &mut Rewriter<'_>, transpose: Op) -> Option<()> {
    let op = Transpose::new(rewriter.op(transpose));
    let input = op.input1();
    let (shape, perms) = (input.ty().shape()?, op.perms());
    let size = |&axis: &i64| shape.get(axis as usize).copied();
    if !perms.iter().filter(|axis| size(axis) != Some(1)).is_sorted() {
        return None;
    }
    let sizes: Sizes = perms.iter().map(size).collect::<Option<_>>()?;
    // A neighbouring transpose can merge with this one, and may cancel it.
    let neighbours = || input.defining_op().into_iter().chain(op.output().users());
    if neighbours().any(|neighbour| neighbour.is(&tosa::TRANSPOSE))
        || input.ty().element() != op.output().ty().element()
    {
        return None;
    }
    let (input, location) = (input.id(), op.location());
    let sizes = rewriter.const_shape(location, &super::reshape_entries(&sizes)?);
    rewriter.replace_with_new(transpose, &tosa::RESHAPE, &[input, sizes], Attr::EMPTY_DICTIONARY)
}

/// The shape operand of a reshape to `shape`, if one can say that: it may leave one size to infer,
/// and not beside a zero.
pub fn reshape_entries(shape: &[i64]) -> Option<Sizes> {
    let dynamic = count_dynamic(shape);
    (dynamic == 0 || dynamic == 1 && !shape.contains(&0))
        .then(|| shape.iter().map(|&size| size.max(-1)).collect())
}
