//! Pairs of rescales as one, and a widening rescale for each of its users.

use tosa_dialects::evaluate;
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::tosa::{self, Rescale};
use tosa_dialects::{ValueExt, View};
use tosa_ir::{Module, Op, OpRef, Use, ValueRef};

use super::emit::{Emit, Scale};
use super::function::{Function, all_bytes, column, holds_bytes, pointwise_operands};
use super::{Peephole, Scratch};
use crate::cost::{if_cheaper, is_fused_widening};

/// What is tried on the product of two multipliers. A step moves few results, each by one.
const NUDGES: [i64; 9] = [0, 1, -1, 2, -2, 4, -4, 8, -8];
/// The ops that may lie between a pair and the 8-bit result that it goes into.
const MAX_CONTINUATION: usize = 6;
/// A rescale with more uses stays shared.
const MAX_USES: usize = 16;

pub(super) static MERGE_RESCALES: Peephole = Peephole {
    rewrite: Rewrite::new(
        "merge-rescales",
        "two `rescale`s of an 8-bit tensor",
        "one, if its results or those of the 8-bit op after it are all the same",
    ),
    roots: &[&tosa::RESCALE],
    apply: merge_rescales,
};

/// One rescale stands for two if it has the same 256 results, or else if the 8-bit tensor that they
/// go into is the same for all 65,536 pairs of inputs. TFLite's `add` needs the second: it rounds
/// twice, far below the last bit of the sum.
fn merge_rescales(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let outer = Rescale::of(rewriter.op(id))?;
    let inner = Rescale::of(outer.input().defining_op()?)?;
    let argument = Some(inner.input()).filter(|&value| holds_bytes(value))?.id();
    let pair = Function::ending_in(outer.op(), pointwise_operands, |value| value.id() == argument)?;
    let wanted = pair.tabulate(rewriter)?;
    let (multiplier, shift) = product_of_scales([inner, outer])?;
    let continuation = continuation(outer.op());
    let inner = inner.op().id();
    NUDGES.iter().find_map(|nudge| {
        let scale =
            Scale { multiplier: i32::try_from(multiplier + nudge).ok()?, shift: shift as i8 };
        if_cheaper(rewriter, |rewriter| {
            rewriter.fuse_locations_into(id, &[inner]);
            let emit = &mut Emit::before(rewriter, id);
            let merged = build_merged(emit, [inner, id], scale)?;
            let single = Function { arguments: pair.arguments.clone(), ops: vec![merged] };
            let results = single.tabulate(emit)?;
            if results != wanted
                && !is_absorbed(emit, continuation.as_ref()?, &single, id, [&wanted, &results])?
            {
                return None;
            }
            emit.finish(id, emit.op(merged).result(0).id());
            Some(())
        })
    })
}

/// The 31-bit multiplier and the shift nearest to the product of two scales.
fn product_of_scales(rescales: [Rescale<'_>; 2]) -> Option<(i64, i64)> {
    let scalar = |value: ValueRef<'_>| value.elements()?.integer(0);
    let (mut product, mut shift) = (1, 0);
    for rescale in rescales {
        product *= scalar(rescale.multiplier()).filter(|&multiplier| multiplier > 0)?;
        shift += scalar(rescale.shift())? as i64;
    }
    let excess = i64::from(product.ilog2()) - 30;
    let multiplier =
        if excess > 0 { (product + (1 << (excess - 1))) >> excess } else { product << -excess };
    Some((multiplier as i64, shift - excess)).filter(|(_, shift)| (2..=62).contains(shift))
}

/// A rescale from the input of the first of `pair` to the result of the second.
fn build_merged(emit: &mut Emit<'_, '_>, pair: [Op; 2], scale: Scale) -> Option<Op> {
    let [inner, outer] = pair.map(|op| Rescale::of(emit.op(op)));
    let (inner, outer) = (inner?, outer?);
    let (input, zero_points) =
        (inner.input().id(), [inner.input_zp().id(), outer.output_zp().id()]);
    let signs = [inner.input_unsigned(), outer.output_unsigned()];
    let value = emit.rescale(input, scale, zero_points, signs, outer.output().type_id())?;
    Some(emit.value(value).defining_op()?.id())
}

/// The function of at most two 8-bit tensors whose 8-bit result is all that `op` goes into.
fn continuation(op: OpRef<'_>) -> Option<Function> {
    let mut last = op;
    for _ in 0..MAX_CONTINUATION {
        let result = last.result(0);
        let user = result.users().next()?;
        if result.users().take(4).any(|other| other != user) || user.result_count() != 1 {
            return None;
        }
        last = user;
        if holds_bytes(last.result(0)) {
            let function = Function::ending_in(last, pointwise_operands, holds_bytes)?;
            let is_whole = function.arguments.len() <= 2 && function.ops.contains(&op.id());
            return is_whole.then_some(function);
        }
    }
    None
}

/// Whether `continuation` has the same results whether the op `pair` gives the old or the new
/// values for each input of `single`.
fn is_absorbed(
    module: &Module,
    continuation: &Function,
    single: &Function,
    pair: Op,
    [old, new]: [&[i64]; 2],
) -> Option<bool> {
    let changed =
        all_bytes().into_iter().zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
    let changed: Vec<i64> = changed.map(|(input, _)| input).collect();
    let argument = *single.arguments.first().filter(|own| continuation.arguments.contains(own))?;
    let mut known = vec![(argument, column(&changed)?)];
    for &other in continuation.arguments.iter().filter(|&&other| other != argument) {
        known.push((other, column(&all_bytes())?.with_shape(&[1, 256]).ok()?));
    }
    let before = continuation.evaluate(module, &known)?.compacted();
    known.push((module.op(pair).result(0).id(), single.evaluate(module, &known)?));
    let after = continuation.evaluate(module, &known)?.compacted();
    Some(before.bytes() == after.bytes())
}

pub(super) static UNSHARE_WIDENING: Peephole = Peephole {
    rewrite: Rewrite::new(
        "unshare-widening",
        "a widening `rescale` with several users",
        "one for each user",
    ),
    roots: &[&tosa::RESCALE],
    apply: unshare_widening,
};

/// Gives each user of a widening rescale its own, which it can apply as it loads.
fn unshare_widening(rewriter: &mut Rewriter<'_>, id: Op, _: &mut Scratch) -> Option<()> {
    let rescale = Rescale::of(rewriter.op(id))?;
    let (input, result) = (rescale.input(), rescale.op().result(0));
    let width = |value: ValueRef<'_>| {
        evaluate::element_type(value.ty()).map(|element| element.width()).ok()
    };
    if result.has_one_use() || width(input) >= width(result) {
        return None;
    }
    let mut uses: Vec<(Op, Use)> =
        result.uses().take(MAX_USES + 1).map(|slot| (slot.user().id(), slot.id())).collect();
    uses.sort_unstable_by_key(|(user, _)| user.index());
    if uses.len() > MAX_USES || uses.first()?.0 == uses.last()?.0 {
        return None;
    }
    let (input, ty) = (input.id(), result.type_id());
    if_cheaper(rewriter, |rewriter| {
        for own in uses.chunk_by(|a, b| a.0 == b.0) {
            rewriter.atomically(|rewriter| {
                let copy = Emit::before(rewriter, id).again(id, input, ty)?;
                own.iter().for_each(|&(_, slot)| rewriter.set_use(slot, copy));
                rewriter.value(copy).defining_op().filter(|&op| is_fused_widening(op)).map(drop)
            });
        }
        if !rewriter.op(id).has_uses() {
            rewriter.erase(id);
        }
        Some(())
    })
}
