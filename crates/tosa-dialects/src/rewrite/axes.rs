//! How an op refers to the axes of its data, so that a pass can give it another layout.

use tosa_ir::OpRef;

use crate::View;
use crate::tosa::{Reduce, Rescale};

/// Describes an op that treats all axes alike, except where it names them. Its one result has the
/// rank of its data.
#[derive(Clone, Copy, Debug)]
pub struct AxisUse {
    /// How many of the first operands are data, at most.
    data: usize,
    pub named: NamedAxis,
    pub lists: &'static [AxisList],
}

/// The axis that an op singles out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedAxis {
    None,
    /// The one in its `axis` property.
    Property,
    /// The last, if it is a `rescale` per channel.
    Channels,
}

/// A `!tosa.shape` operand that has entries for each axis.
#[derive(Clone, Copy, Debug)]
pub struct AxisList {
    pub operand: usize,
    pub entries_per_axis: usize,
}

impl AxisUse {
    /// All operands are data, and the op works on each position by itself.
    pub const POINTWISE: Self = Self::of_first(usize::MAX);

    /// As [`Self::POINTWISE`], where the operands after the first `data` are parameters.
    pub const fn of_first(data: usize) -> Self {
        Self { data, named: NamedAxis::None, lists: &[] }
    }

    pub const fn naming(self, named: NamedAxis) -> Self {
        Self { named, ..self }
    }

    pub const fn listing(self, lists: &'static [AxisList]) -> Self {
        Self { lists, ..self }
    }

    /// How many of the first operands of `op` are data.
    pub fn data_operands(&self, op: OpRef<'_>) -> usize {
        self.data.min(op.operand_count())
    }

    /// The axis that `op` singles out, where its data has this rank.
    pub fn named_axis(&self, op: OpRef<'_>, rank: usize) -> Option<usize> {
        match self.named {
            NamedAxis::None => None,
            NamedAxis::Property => Some(Reduce::FIELDS.axis().get(op) as usize),
            NamedAxis::Channels => Rescale::of(op)?.per_channel().then(|| rank.wrapping_sub(1)),
        }
    }
}
