//! What version 1.1 adds, in the ops of version 1.0.

use smallvec::SmallVec;
use tosa_ir::FloatFormat;

use super::types::{FLOAT_TO_BOOL, cast_through, float_to_bool, widened};
use crate::inference::sizes::{broadcast, with_leading_ones};
use crate::rewrite::prelude::*;
use crate::rewrite::{NO_PROPERTIES, Steps};
use crate::tosa::{Cast, Gather, MatMul, RowGather, Scatter, Search};

/// What `--tosa-downgrade-1-1-to-1-0` does.
pub static DOWNGRADES: [&Rewrite; 4] = [&F32_TO_BOOL, &BOOL_TO_F32, &BOOL_ROWS, &DOWNGRADE_MATMUL];

static F32_TO_BOOL: Rewrite =
    Rewrite::canonical("f32-to-bool", "`cast` of f32 to i1", FLOAT_TO_BOOL.after).builds(
        |rewriter, op| {
            is_cast(rewriter.op(op), Type::F32, Type::I1)?;
            Steps::replace(rewriter, op, float_to_bool)
        },
    );

static BOOL_TO_F32: Rewrite =
    Rewrite::canonical("bool-to-f32", "`cast` of i1 to f32", "two, through i8").builds(
        |rewriter, op| {
            is_cast(rewriter.op(op), Type::I1, Type::F32)?;
            Steps::replace(rewriter, op, |steps, op| cast_through(steps, op, Type::I8))
        },
    );

static BOOL_ROWS: Rewrite = Rewrite::canonical(
    "bool-rows-as-i8",
    "`gather` or `scatter` of i1 by i32 indices",
    "the same of i8, between casts",
)
.builds(|rewriter, id| {
    let op = rewriter.op(id);
    let indices = Gather::of(op).map(Gather::indices).or(Scatter::of(op).map(Scatter::indices))?;
    if indices.element_type().id() != Type::I32 || op.result(0).element_type().id() != Type::I1 {
        return None;
    }
    Steps::replace(rewriter, id, |steps, op| widened(steps, op, Type::I8))
});

static DOWNGRADE_MATMUL: Rewrite =
    Rewrite::canonical("downgrade-matmul", PLAIN_MATMUL.before, PLAIN_MATMUL.after).builds(
        |rewriter, op| {
            if !has_types_of_1_0(MatMul::of(rewriter.op(op))?) {
                return None;
            }
            Steps::replace(rewriter, op, plain_matmul)
        },
    );

pub(super) static PLAIN_MATMUL: Rewrite = Rewrite::canonical(
    "plain-matmul",
    "`matmul_t`, or a product whose batch has several axes or is broadcast",
    "`matmul` of rank 3, after `transpose`, `tile` and `reshape`",
);

pub(super) static UNSIGNED_CAST_AS_MASK: Rewrite = Rewrite::canonical(
    "unsigned-cast-as-mask",
    "`cast` with `input_unsigned`",
    "`bitwise_and` in i32, between casts",
);

pub(super) static ROW_GATHER_AS_GATHER: Rewrite =
    Rewrite::canonical("row-gather-as-gather", "`row_gather`", "`gather` by the index of each row");

pub(super) static ARGMIN_AS_ARGMAX: Rewrite = Rewrite::canonical(
    "argmin-as-argmax",
    "`argmin(x)`",
    "`argmax` of `negate(x)` or `bitwise_not(x)`",
);

/// A `row_gather` of more rows than this is not spelled out.
const MAX_ROW_COUNT: i64 = 1 << 16;

fn is_cast(op: OpRef<'_>, from: Type, to: Type) -> Option<Cast<'_>> {
    Cast::of(op)
        .filter(|it| [it.input(), it.output()].map(|it| it.element_type().id()) == [from, to])
}

fn has_types_of_1_0(product: MatMul<'_>) -> bool {
    let [a, b, output] =
        [product.a(), product.b(), product.output()].map(|it| it.element_type().storage());
    let is_fp8 = matches!(a.as_float(), Some(FloatFormat::F8E4M3FN | FloatFormat::F8E5M2));
    a == b
        && match output.id() {
            Type::F16 => is_fp8 || a.id() == Type::F16,
            Type::F32 => matches!(a.id(), Type::F16 | Type::BF16 | Type::F32),
            Type::I32 => a.id() == Type::I8,
            Type::I48 => a.id() == Type::I16,
            _ => false,
        }
}

pub(super) fn plain_matmul(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let product = MatMul::of(steps.rewriter.op(op))?;
    let (a, b) = (product.a().shape()?, product.b().shape()?);
    let (is_transposed, rank) = (product.is(&tosa::MATMUL_T), a.len().max(b.len()));
    let batches = [a, b].map(|shape| with_leading_ones(&shape[..shape.len() - 2], rank - 2));
    let batch = broadcast(batches.iter().map(|sizes| &sizes[..]))?;
    // Version 1.0 cannot compute a shape. As in LLVM, `a` alone may have an unknown batch.
    let is_plain = matches!((a, b), (&[n, _, _], &[d, _, _]) if n == d || n == DYNAMIC && d != 1);
    let is_known = match is_plain {
        true => b[0] != DYNAMIC,
        false => !a.contains(&DYNAMIC) && !b.contains(&DYNAMIC),
    };
    let can_move = |it: ValueRef<'_>| facts::has_movable_elements(it.ty());
    if is_plain && !is_transposed || !is_known || !can_move(product.a()) || !can_move(product.b()) {
        return None;
    }
    let count = batch.iter().try_fold(1i64, |count, &size| count.checked_mul(size))?;
    let (mut factors, ty) = ([product.a().id(), product.b().id()], product.output().type_id());
    let zero_points = [product.a_zp().id(), product.b_zp().id()];

    if is_transposed {
        let mut perms: Sizes = (0..b.len() as i64).collect();
        perms.swap(b.len() - 2, b.len() - 1);
        factors[1] = steps.transpose(factors[1], &perms);
    }
    for (factor, own) in factors.iter_mut().zip(&batches).filter(|_| !is_plain) {
        let shape = steps.shape(*factor);
        let matrix = &shape[shape.len() - 2..];
        if *own != batch {
            *factor = steps.reshape_if_needed(*factor, &[own, matrix].concat());
            let multiples = batch.iter().zip(own).map(|(all, own)| all / own).chain([1, 1]);
            let multiples = steps.entries(&multiples.collect::<Sizes>());
            let tiled = [&batch, matrix].concat();
            *factor = steps.shaped(&tosa::TILE, &[*factor, multiples], NO_PROPERTIES, &tiled);
        }
        *factor = steps.reshape_if_needed(*factor, &[&[count], matrix].concat());
    }
    let operands = [factors, zero_points].concat();
    if rank == 3 {
        return Some(steps.create(&tosa::MATMUL, &operands, NO_PROPERTIES, ty));
    }
    let matrix = [steps.shape(factors[0])[1], steps.shape(factors[1])[2]];
    let flat = steps.rewriter.ty(ty).with_shape(Some(&[count, matrix[0], matrix[1]]));
    let result = steps.create(&tosa::MATMUL, &operands, NO_PROPERTIES, flat);
    let shape = steps.entries(&[&batch[..], &matrix].concat());
    Some(steps.create(&tosa::RESHAPE, &[result, shape], NO_PROPERTIES, ty))
}

pub(super) fn unsigned_cast(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let cast = Cast::of(steps.rewriter.op(op)).filter(|cast| cast.input_unsigned())?;
    let (from, to) = (cast.input().element_type().bit_width()?, cast.output().element_type());
    let (input, rank) = (cast.input().id(), cast.input().ty().rank()?);
    let (keeps_low_bits, to) = (to.as_integer().is_some_and(|to| to.width <= from), to.id());
    if keeps_low_bits {
        return Some(steps.cast(input, to));
    }
    if from >= 32 {
        return None;
    }
    let operands =
        [steps.cast(input, Type::I32), steps.splat(&vec![1; rank], Type::I32, (1 << from) - 1)];
    let masked =
        steps.create(&tosa::BITWISE_AND, &operands, NO_PROPERTIES, steps.ty(operands[0]).id());
    Some(steps.cast(masked, to))
}

pub(super) fn row_gather(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let gather = RowGather::of(steps.rewriter.op(op))?;
    let rows = gather.row_count().scalar().filter(|&rows| rows <= MAX_ROW_COUNT)?;
    let &[batch, count] = gather.indices().ty().static_shape()? else { return None };
    let (values, indices, ty) =
        (gather.values().id(), gather.indices().id(), gather.output().type_id());
    let run = steps.rewriter.tensor_type(&[1, 1, rows], gather.indices().element_type().id());
    let offsets = steps.rewriter.dense_integers(run, &(0..rows).collect::<Vec<_>>());
    let operands = [steps.reshape(indices, &[batch, count, 1]), steps.constant(offsets, run)];
    let indices = steps.shaped(&tosa::ADD, &operands, NO_PROPERTIES, &[batch, count, rows]);
    let indices = steps.reshape(indices, &[batch, count.checked_mul(rows)?]);
    Some(steps.create(&tosa::GATHER, &[values, indices], NO_PROPERTIES, ty))
}

/// Negating the least integer would overflow, but flipping its bits also turns the order round.
pub(super) fn argmin(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let search = Search::of_kind(steps.rewriter.op(op), &tosa::ARGMIN)?;
    let (properties, ty) = (search.attributes().id(), search.output().type_id());
    let (input, element) = (search.input().id(), search.input().element_type());
    let mut operands: SmallVec<[Value; 3]> = [input][..].into();
    let (is_float, element) = (element.as_float().is_some(), element.id());
    if is_float {
        operands.extend([steps.splat(&[1], element, 0); 2]);
    }
    let def = if is_float { &tosa::NEGATE } else { &tosa::BITWISE_NOT };
    let turned = steps.create(def, &operands, NO_PROPERTIES, steps.ty(input).id());
    Some(steps.create(&tosa::ARGMAX, &[turned], properties, ty))
}
