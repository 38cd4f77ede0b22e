//! Clean-ups of ops that move elements.

use smallvec::SmallVec;

use super::patterns::broadcasts_like_tile;
use super::slice_patterns::Window;
use crate::rewrite::prelude::*;
use crate::tosa::{Concat, Pad, Reverse, Slice, Tile};

pub(super) static REVERSE_OF_REVERSE: Rewrite =
    Rewrite::new("reverse-of-reverse", "`reverse` twice along one axis", "the input").folds(
        |op, _| {
            let outer = Reverse::new(op);
            let inner =
                Reverse::defining(outer.input1()).filter(|inner| inner.axis() == outer.axis())?;
            folds::same_typed(op, inner.input1())
        },
    );

pub(super) static SLICE_OF_SLICE: Rewrite =
    Rewrite::new("slice-of-slice", "`slice` of `slice`", "one `slice`").builds(slice_of_slice);

fn slice_of_slice(rewriter: &mut Rewriter<'_>, slice: Op) -> Option<()> {
    let op = Slice::new(rewriter.op(slice));
    let inner = Slice::defining(op.input1())?;
    let (mut window, around) = (Window::of(op)?, Window::of(inner)?);
    if window.starts.len() != around.starts.len() {
        return None;
    }
    for axis in 0..window.starts.len() {
        // The end of the inner slice need not be the end of its input.
        if around.sizes[axis] != -1 {
            window.sizes[axis] = window.end(axis, around.sizes[axis])? - window.starts[axis];
        }
        window.starts[axis] = window.starts[axis].checked_add(around.starts[axis])?;
    }
    window.cut(rewriter, slice, Absorbed(inner.id()), inner.input1().id())
}

pub(super) static PAD_OF_PAD: Rewrite =
    Rewrite::new("pad-of-pad", "`pad` of `pad` with the same value", "one `pad`")
        .builds(pad_of_pad);

fn pad_of_pad(rewriter: &mut Rewriter<'_>, pad: Op) -> Option<()> {
    let op = Pad::new(rewriter.op(pad));
    let inner = Pad::defining(op.input1()).filter(|inner| inner.pad_const() == op.pad_const())?;
    let (first, second) = (inner.padding().shape_entries()?, op.padding().shape_entries()?);
    let sum = |(&a, &b): (&i64, &i64)| a.checked_add(b).filter(|_| a >= 0 && b >= 0);
    let padding: Sizes = first.iter().zip(&second).map(sum).collect::<Option<_>>()?;
    if first.len() != second.len() {
        return None;
    }
    let (inner, input, value) = (inner.id(), inner.input1().id(), op.pad_const().id());
    let padding = rewriter.const_shape(op.location(), &padding);
    rewriter.merge(
        pad,
        Absorbed(inner),
        &tosa::PAD,
        &[input, padding, value],
        Attr::EMPTY_DICTIONARY,
    )
}

pub(super) static CONCAT_OF_SLICES: Rewrite =
    Rewrite::new("concat-of-slices", "`concat` of adjacent slices of one tensor", "one `slice`")
        .builds(concat_of_slices);

fn concat_of_slices(rewriter: &mut Rewriter<'_>, concat: Op) -> Option<()> {
    let op = Concat::new(rewriter.op(concat));
    let axis = op.axis() as usize;
    let mut slices = op.input1().map(Slice::defining);
    let first = slices.next()??;
    let (input, mut whole) = (first.input1(), Window::of(first)?);
    let length = *input.ty().shape()?.get(axis)?;
    for slice in slices {
        let next = Window::of(slice.filter(|slice| slice.input1() == input)?)?;
        let is_alike =
            |at| (next.starts[at], next.sizes[at]) == (whole.starts[at], whole.sizes[at]);
        let follows = next.starts[axis] == whole.end(axis, length)?
            && (0..next.starts.len()).all(|at| at == axis || is_alike(at));
        whole.sizes[axis] = next.end(axis, length).filter(|_| follows)? - whole.starts[axis];
    }
    whole.cut(rewriter, concat, Absorbed(first.id()), input.id())
}

pub(in crate::tosa) static UNTILE_OPERANDS: Rewrite = Rewrite::new(
    "untile-operands",
    "a `tile` before an op that broadcasts, however many users it has",
    "the op alone",
)
.builds(untile_operands);

fn untile_operands(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let untiled = |(position, operand)| {
        let tile = Tile::defining(operand)?;
        broadcasts_like_tile(op, position, tile).then(|| (position, tile.input1().id()))
    };
    let (position, input) = op.operands().enumerate().find_map(untiled)?;
    let mut operands: SmallVec<[Value; 3]> = op.operands().map(ValueRef::id).collect();
    operands[position] = input;
    rewriter.replace_with_new(id, op.def()?, &operands, op.attributes().id())
}
