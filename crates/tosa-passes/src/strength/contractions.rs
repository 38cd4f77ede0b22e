//! Convolutions and matrix products, in shapes that need one launch.

use tosa_dialects::evaluate;
use tosa_dialects::rewrite::{Rewrite, Rewriter, has_movable_elements};
use tosa_dialects::tosa::{self, Conv, MatMul};
use tosa_dialects::{OpExt, Sizes, ValueExt, View};
use tosa_ir::{Op, OpRef, Type, ValueRef};

use super::channels::{can_sum_in_any_order, reordered};
use super::emit::{Emit, static_shape};
use super::moves::{FreeChannels, StridedView, build};
use super::{Peephole, Scratch};
use crate::cost::{if_cheaper, if_much_cheaper};

/// A reshape goes after at most this many ops that follow a contraction.
const MAX_FOLLOWERS: usize = 4;

/// Whether the windows of `conv` cover each element of its input once.
fn tiles_its_input(conv: Conv<'_>) -> bool {
    let kernel = conv.weight().ty().static_shape().map(|shape| &shape[1..3]);
    kernel == Some(conv.stride()) && conv.pad() == [0; 4] && conv.dilation() == [1; 2]
}

pub(super) static PATCHES_TO_CHANNELS: Peephole = Peephole {
    rewrite: Rewrite::new(
        "patches-to-channels",
        "a `conv2d` of integers whose stride is its kernel",
        "transposes, and a 1x1 `conv2d`",
    ),
    roots: &[&tosa::CONV2D],
    apply: patches_to_channels,
};

/// A convolution whose stride is its kernel is a 1x1 convolution of the patches.
fn patches_to_channels(rewriter: &mut Rewriter<'_>, id: Op, scratch: &mut Scratch) -> Option<()> {
    let op = rewriter.op(id);
    let conv = Conv::of_kind(op, &tosa::CONV2D)
        .filter(|&conv| conv.stride() != [1; 2] && tiles_its_input(conv))?;
    let weight = conv.weight();
    if !can_sum_in_any_order(op) || !scratch.copies.allows_replacing(weight) {
        return None;
    }
    let (&[outputs, height, width, depth], &[batch, rows, columns, _]) =
        (&static_shape_of_weights(conv)?[..], &static_shape(op.result(0))?[..])
    else {
        return None;
    };
    if static_shape(conv.input())?[..] != [batch, rows * height, columns * width, depth] {
        return None;
    }
    let patch = height * width * depth;
    let in_patches = |view: StridedView| {
        let view = view
            .reshaped(&[batch, rows, height, columns, width, depth])
            .transposed(&[0, 1, 3, 2, 4, 5])?;
        Some(view.reshaped(&[batch, rows, columns, patch]))
    };
    let patches = StridedView::behind(conv.input()).and_then(in_patches);
    let patches = patches.or_else(|| in_patches(StridedView::of(conv.input())?))?;
    let (flat, weight) = ([outputs as usize, 1, 1, patch as usize], weight.id());
    if_much_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, id);
        let input = build(emit, &patches, FreeChannels::OfResult, &mut scratch.plans)?;
        let kernel = evaluate::constant_tensor(emit.value(weight)).ok()?.with_shape(&flat).ok()?;
        let kernel = emit.constant_like(&reordered(&kernel, 3, &input.channels)?, weight, false);
        let stride = emit.dense_array_attr(Type::I64, &[1, 1]);
        emit.set_attribute(id, Conv::FIELDS.stride().name, stride);
        emit.set_operand_and_prune(id, Conv::FIELDS.input(), input.value);
        emit.set_operand_and_prune(id, Conv::FIELDS.weight(), kernel);
        Some(())
    })
}

fn static_shape_of_weights(conv: Conv<'_>) -> Option<Sizes> {
    conv.weight().ty().static_shape().map(Sizes::from_slice)
}

pub(super) static BATCH_TO_WIDTH: Peephole = Peephole {
    rewrite: Rewrite::new(
        "batch-to-width",
        "a 1x1 `conv2d` of a batch of integers",
        "the same on one image",
    ),
    roots: &[&tosa::CONV2D],
    apply: batch_to_width,
};

/// A 1x1 convolution treats all positions alike, so those of a batch can be one image.
fn batch_to_width(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let op = rewriter.op(id);
    let conv = Conv::of_kind(op, &tosa::CONV2D)
        .filter(|&conv| conv.stride() == [1; 2] && tiles_its_input(conv))?;
    let (&[batch, height, width, depth], result) =
        (&static_shape(conv.input())?[..], static_shape(op.result(0))?)
    else {
        return None;
    };
    if batch == 1 || result[..3] != [batch, height, width] {
        return None;
    }
    let (height, width) = if width == 1 { (1, batch * height) } else { (batch * height, width) };
    let input = conv.input().id();
    if_cheaper(rewriter, |rewriter| {
        let image = Emit::before(rewriter, id).reshape(input, &[1, height, width, depth]);
        rewriter.set_operand_and_prune(id, Conv::FIELDS.input(), image);
        reshape_after(rewriter, id, &[1, height, width, result[3]])
    })
}

pub(super) static UNTILE_MATMUL: Peephole = Peephole {
    rewrite: Rewrite::new(
        "untile-matmul",
        "a `matmul` whose second factor is tiled along the batch",
        "one of more rows, without the `tile`",
    ),
    roots: &[&tosa::MATMUL],
    apply: untile_matmul,
};

/// Where a batch repeats each right-hand matrix, the left-hand ones are rows of one.
fn untile_matmul(rewriter: &mut Rewriter<'_>, id: Op, scratch: &mut Scratch) -> Option<()> {
    let op = rewriter.op(id);
    let matmul = MatMul::of_kind(op, &tosa::MATMUL)?;
    let view = StridedView::behind(matmul.b())
        .filter(|view| view.axes.iter().any(|axis| axis.stride == 0))?;
    let mut factors = view.factors()?;
    let (&[batch, rows, depth], &[_, _, columns]) =
        (&static_shape(matmul.a())?[..], &view.shape[..])
    else {
        return None;
    };
    let repeats = factors[0].pop().filter(|axis| axis.stride == 0 && batch == view.shape[0])?.size;
    let (left, result) = (matmul.a().id(), static_shape(op.result(0))?);
    if result[..] != [batch, rows, columns] {
        return None;
    }
    if_cheaper(rewriter, |rewriter| {
        let emit = &mut Emit::before(rewriter, id);
        let right =
            build(emit, &view.with_factors(factors), FreeChannels::None, &mut scratch.plans)?.value;
        let left = emit.reshape(left, &[batch / repeats, repeats * rows, depth]);
        emit.set_operand_and_prune(id, MatMul::FIELDS.a(), left);
        emit.set_operand_and_prune(id, MatMul::FIELDS.b(), right);
        reshape_after(rewriter, id, &[batch / repeats, repeats * rows, columns])
    })
}

/// Gives the result of `op` a `shape` with the same channels. The old shape comes back after the
/// ops that its kernel would apply to it.
fn reshape_after(rewriter: &mut Rewriter<'_>, mut op: Op, shape: &[i64]) -> Option<()> {
    let old = static_shape(rewriter.op(op).result(0))?;
    let reshaped = |value: ValueRef<'_>| (value.id(), value.ty().with_shape(Some(shape)));
    for _ in 0..MAX_FOLLOWERS {
        let result = rewriter.op(op).result(0);
        let next = result.only_user().filter(|&user| follows(user, &old));
        let Some(next) = next.map(OpRef::id) else { break };
        let (result, ty) = reshaped(result);
        rewriter.set_type(result, ty);
        op = next;
    }
    let result = rewriter.op(op).result(0);
    let uses: Vec<_> = result.uses().map(|slot| slot.id()).collect();
    let (result, ty) = reshaped(result);
    let restore = |rewriter: &mut Rewriter<'_>| Emit::after(rewriter, op).reshape(result, &old);
    rewriter.set_type_behind(result, ty, &uses, restore);
    Some(())
}

/// Whether `op` maps each element of one tensor of this `shape`, by its channel at most.
fn follows(op: OpRef<'_>, shape: &[i64]) -> bool {
    op.is_unary_map()
        && op.result(0).ty().shape() == Some(shape)
        && has_movable_elements(op.result(0).ty())
}
