//! Patterns of the tensor dialect, most of which look through a `tensor.cast`.

use smallvec::SmallVec;

use super::fold::index;
use crate::rewrite::prelude::*;
use crate::tensor;

const NONE: Attr = Attr::EMPTY_DICTIONARY;

pub(super) static CAST_OF_CAST: Rewrite =
    Rewrite::canonical("tensor-cast-of-cast", "`tensor.cast` of `tensor.cast`", "one cast")
        .labelled("ChainedTensorCast")
        .builds(cast_of_cast);

/// Two casts are one, if the type between them states no size that the outer two leave open.
fn cast_of_cast(rewriter: &mut Rewriter<'_>, cast: Op) -> Option<()> {
    let outer = rewriter.op(cast);
    let inner = facts::producer(outer.operand(0), &tensor::CAST)?;
    let [from, through, to] =
        [inner.operand(0), inner.result(0), outer.result(0)].map(|v| v.ty().shape());
    let ends = join(from, to)?;
    if join(ends.as_deref(), through)? != ends {
        return None;
    }
    rewriter.replace_with_new(cast, &tensor::CAST, &[inner.operand(0).id()], NONE)
}

/// All that two shapes state, if they agree. The inner `None` is an unknown rank.
fn join(left: Option<&[i64]>, right: Option<&[i64]>) -> Option<Option<Sizes>> {
    let (Some(left), Some(right)) = (left, right) else {
        return Some(left.or(right).map(Sizes::from_slice));
    };
    crate::sizes::join(left, right).map(Some)
}

/// Each axis of a `tensor.empty`, with the operand that gives its size if that is dynamic.
fn sizes_of_empty(empty: OpRef<'_>) -> impl Iterator<Item = (i64, Option<ValueRef<'_>>)> {
    let (shape, mut operands) = (empty.result(0).ty().shape(), empty.operands());
    let shape = shape.unwrap_or_default().iter();
    shape.map(move |&size| (size, (size == DYNAMIC).then(|| operands.next()).flatten()))
}

/// The operands of `empty` for the axes that are still dynamic in `shape`.
fn dynamic_sizes(empty: OpRef<'_>, shape: &[i64]) -> Option<SmallVec<[Value; 4]>> {
    let open = sizes_of_empty(empty).zip(shape).filter(|(_, size)| **size == DYNAMIC);
    open.map(|((_, operand), _)| operand.map(ValueRef::id)).collect()
}

/// An empty tensor takes the sizes that a cast of it states.
pub(super) static CAST_OF_EMPTY: Rewrite =
    Rewrite::canonical("tensor-cast-of-empty", "`tensor.cast` of `tensor.empty`", "`tensor.empty`")
        .labelled("FoldEmptyTensorWithCastOp")
        .builds(|rewriter, cast| {
            let op = rewriter.op(cast);
            let empty = facts::producer(op.operand(0), &tensor::EMPTY)?;
            let operands = dynamic_sizes(empty, op.result(0).ty().shape()?)?;
            rewriter.replace_with_new(cast, &tensor::EMPTY, &operands, NONE)
        });

pub(super) static EMPTY_OF_CONSTANTS: Rewrite = Rewrite::canonical(
    "tensor-empty-of-constants",
    "`tensor.empty` of constant sizes",
    "those sizes in the type",
)
.labelled("ReplaceEmptyTensorStaticShapeDims")
.builds(empty_of_constants);

/// Constant sizes move into the type.
fn empty_of_constants(rewriter: &mut Rewriter<'_>, empty: Op) -> Option<()> {
    let op = rewriter.op(empty);
    let known = |(size, operand): (i64, Option<_>)| {
        operand.and_then(index).filter(|&size| size >= 0).unwrap_or(size)
    };
    let shape: Sizes = sizes_of_empty(op).map(known).collect();
    let operands = dynamic_sizes(op, &shape).filter(|left| left.len() < op.operand_count())?;
    let ty = op.result(0).ty().with_shape(Some(&shape));
    let value = rewriter.create_value(&tensor::EMPTY, op.location(), &operands, NONE, ty);
    rewriter.replace_with_new(empty, &tensor::CAST, &[value], NONE)
}

pub(super) static DIM_OF_EMPTY: Rewrite =
    Rewrite::canonical("tensor-dim-of-empty", "`tensor.dim` of `tensor.empty`", "the size")
        .labelled("FoldEmptyTensorWithDimOp")
        .builds(|rewriter, dim| {
            let op = rewriter.op(dim);
            let empty = facts::producer(op.operand(0), &tensor::EMPTY)?;
            let size = sizes_of_empty(empty).nth(index(op.operand(1))? as usize)?.1?.id();
            rewriter.replace(dim, &[size])
        });

pub(super) static DIM_OF_RESHAPE: Rewrite = Rewrite::canonical(
    "tensor-dim-of-reshape",
    "`tensor.dim` of `tensor.reshape`",
    "`tensor.extract` of the shape",
)
.labelled("DimOfReshapeOp")
.builds(dim_of_reshape);

/// The size is an entry of the reshape's shape. One of another type than `index` would need an op
/// of the arith dialect to convert it.
fn dim_of_reshape(rewriter: &mut Rewriter<'_>, dim: Op) -> Option<()> {
    let op = rewriter.op(dim);
    let shape = facts::producer(op.operand(0), &tensor::RESHAPE)?.operand(1);
    let operands = [shape.id(), op.operand(1).id()];
    if shape.ty().element().id() != Type::INDEX {
        return None;
    }
    rewriter.replace_with_new(dim, &tensor::EXTRACT, &operands, NONE)
}

pub(super) static SKIP_CAST: Rewrite = Rewrite::canonical(
    "tensor-skip-cast",
    "`tensor.dim` or `tensor.extract` of `tensor.cast`",
    "the same of its input",
)
.builds(skip_cast);

/// `dim` and `extract` read the source of a cast, if they can take its type.
fn skip_cast(rewriter: &mut Rewriter<'_>, reader: Op) -> Option<()> {
    let op = rewriter.op(reader);
    let (def, source) = (op.def()?, facts::producer(op.operand(0), &tensor::CAST)?.operand(0));
    let takes_source = def.operands[0].constraint.accepts(source.ty())
        && (op.is(&tensor::DIM) || source.ty().rank() == op.operand(0).ty().rank());
    if !takes_source {
        return None;
    }
    let operands = std::iter::once(source).chain(op.operands().skip(1));
    let operands: SmallVec<[Value; 6]> = operands.map(ValueRef::id).collect();
    rewriter.replace_with_new(reader, def, &operands, NONE)
}
