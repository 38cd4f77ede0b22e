//! Moving a `pad` into the window of the op after it.

use smallvec::SmallVec;

use crate::rewrite::prelude::*;
use crate::target::level::MAX_KERNEL;
use crate::tosa::{Conv, Pad};

/// The largest padding that level 8K allows.
const MAX_PADDING: i64 = MAX_KERNEL.max;

/// A `pad` of height and width that feeds an op with a padding of its own.
pub(in crate::tosa) struct OuterPad<'m> {
    pad: Pad<'m>,
    /// What it pads with.
    pub value: Number,
    /// Both paddings together: top, bottom, left and right.
    pub total: [i64; 4],
}

impl<'m> OuterPad<'m> {
    /// The pad that gives an op its `input`, where the op pads by `own_padding`.
    pub fn before(input: ValueRef<'m>, own_padding: &[i64], rules: Rules) -> Option<Self> {
        let pad = Pad::defining(input)?;
        let [0, 0, top, bottom, left, right, 0, 0] = pad.padding().shape_entries()?[..] else {
            return None;
        };
        let mut total = [top, bottom, left, right];
        for (side, own) in total.iter_mut().zip(own_padding) {
            *side = side.checked_add(*own).filter(|&sum| *side >= 0 && sum <= MAX_PADDING)?;
        }
        Some(Self { pad, value: facts::splat(pad.pad_const(), rules)?, total })
    }

    /// The tensor before it is padded.
    pub fn input(&self) -> ValueRef<'m> {
        self.pad.input1()
    }

    /// The pad, and the operands and attributes with which `op` does its work too.
    pub fn absorbed_by(&self, op: OpRef<'m>) -> (Absorbed, SmallVec<[Value; 5]>, Attr) {
        let operands = std::iter::once(self.input()).chain(op.operands().skip(1));
        // A pool gives its padding the same name.
        let attributes =
            Conv::FIELDS.pad().set(op.module(), facts::properties(op).id(), &self.total);
        (Absorbed(self.pad.id()), operands.map(ValueRef::id).collect(), attributes)
    }
}

pub(super) static PAD_INTO_CONVOLUTION: Rewrite = Rewrite::canonical(
    "pad-into-convolution",
    "a `pad` of height and width with the zero point, before `conv2d` or `depthwise_conv2d`",
    "the convolution's own padding, up to 8,192",
)
.needs_finite_floats()
.builds(absorb_pad);

/// Padding with the zero point adds only products of zero, if the weights are finite.
fn absorb_pad(rewriter: &mut Rewriter<'_>, convolution: Op) -> Option<()> {
    let (op, rules) = (Conv::new(rewriter.op(convolution)), rewriter.rules);
    let outer = OuterPad::before(op.input(), op.pad(), rules)?;
    let adds_nothing = match outer.value {
        Number::Float(value) => value == 0.0 && facts::is_finite(op.weight(), rules),
        integer => facts::scalar(op.input_zp()) == Some(integer),
    };
    if !adds_nothing {
        return None;
    }
    let (pad, operands, attributes) = outer.absorbed_by(op.op());
    // LLVM spells out this default, which shows in the generic form.
    let local_bound = Attr::from_bool(op.local_bound());
    let attributes =
        rewriter.attr(attributes).with(Conv::FIELDS.local_bound().name, local_bound).id();
    rewriter.merge(convolution, pad, op.def()?, &operands, attributes)
}
