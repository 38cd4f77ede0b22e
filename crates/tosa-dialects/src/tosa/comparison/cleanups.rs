//! Clean-ups of comparisons and `select`.

use crate::rewrite::prelude::*;
use crate::tosa::conversion::holds_floats;
use crate::tosa::{Cast, Select};

pub(super) static SELECT_OF_TRUTH: Rewrite =
    Rewrite::new("select-of-truth", "`select(c, true, false)`", "`c`").folds(|op, rules| {
        let select = Select::new(op);
        let is = |branch, value| facts::splat(branch, rules).is_some_and(|n| n.is(value));
        if !is(select.input2(), 1) || !is(select.input3(), 0) {
            return None;
        }
        folds::unbroadcast(op, Select::FIELDS.input1())
    });

pub(super) static COMPARE_WIDENED: Rewrite = Rewrite::new(
    "compare-widened",
    "a float that is widened only to be compared with a number that its own type holds",
    "the comparison in that type",
)
.builds(of_widened);

fn of_widened(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let widened = |position| Some((position, Cast::defining(op.operand(position))?));
    let (position, cast) = (0..2).find_map(widened)?;
    let (input, wide, bound) = (cast.input(), cast.output(), op.operand(1 - position));
    let element = input.ty().element();
    let format = element.as_float()?;
    let is_comparable = [Type::F16, Type::BF16, Type::F32].contains(&element.id());
    let is_lossless = holds_floats(wide.ty().element().as_float()?, format);
    let keeps_shape = input.ty().shape() == wide.ty().shape();
    if !is_comparable || !is_lossless || !keeps_shape || !wide.has_one_use() {
        return None;
    }
    let Number::Float(number) = facts::splat(bound, rewriter.rules)? else { return None };
    if format.decode(format.encode(number)) != number {
        return None;
    }

    let ty = rewriter.tensor_type(bound.elements()?.ty().shape()?, element.id());
    let (input, cast, location) = (input.id(), cast.id(), bound.location());
    let bound = rewriter.constant(&tosa::CONST, location, rewriter.dense_floats(ty, &[number]), ty);
    let operands = if position == 0 { [input, bound] } else { [bound, input] };
    rewriter.merge(id, Absorbed(cast), rewriter.op(id).def()?, &operands, Attr::EMPTY_DICTIONARY)
}
