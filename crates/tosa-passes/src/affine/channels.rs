//! Following a value back to the convolutions and matrix products that compute its channels.

use tosa_dialects::rewrite::Weights;
use tosa_dialects::{OpExt, tosa};
use tosa_ir::{DYNAMIC, OpRef, TypeRef, ValueRef};

use crate::layout::Move;

/// At most this many moves, casts and concatenations lie between a source and the value.
const MAX_DEPTH: usize = 8;

/// An op with weights, and the channels of the value that it computes.
pub(super) struct WeightedOp<'m> {
    pub op: OpRef<'m>,
    pub weights: Weights,
    pub first_channel: i64,
    pub channel_count: i64,
}

/// Where the elements of a value come from. Nothing else uses them on their way.
pub(super) struct Channels<'m> {
    /// The axis of the value that runs over the channels, if one does.
    axis: Option<usize>,
    pub sources: Vec<WeightedOp<'m>>,
}

impl<'m> Channels<'m> {
    pub fn of(value: ValueRef<'m>) -> Option<Self> {
        Self::within(value, MAX_DEPTH)
    }

    /// As [`Self::of`], where the value itself may have several users.
    pub fn computing(value: ValueRef<'m>) -> Option<Self> {
        Self::from_op(value, MAX_DEPTH)
    }

    /// Whether a constant of the value's rank varies along the channels only.
    pub fn suits(&self, constant: ValueRef<'_>) -> bool {
        let is_even = |(axis, &size): (usize, &i64)| size == 1 || Some(axis) == self.axis;
        constant.ty().shape().is_some_and(|shape| shape.iter().enumerate().all(is_even))
    }

    fn within(value: ValueRef<'m>, depth: usize) -> Option<Self> {
        if value.has_one_use() { Self::from_op(value, depth) } else { None }
    }

    fn from_op(value: ValueRef<'m>, depth: usize) -> Option<Self> {
        let op = value.defining_op()?;
        let width = float_width(value.ty()).filter(|&width| width >= 16)?;
        if let Some(weights) = op.def()?.weights {
            let shape = value.ty().shape()?;
            let channel_count = *shape.last()?;
            let source = WeightedOp { op, weights, first_channel: 0, channel_count };
            let axis = (channel_count != DYNAMIC).then_some(shape.len() - 1);
            return Some(Self { axis, sources: vec![source] });
        }
        let depth = depth.checked_sub(1)?;
        if op.is(&tosa::CONCAT) {
            return Self::concatenated(op, depth);
        }
        if op.is(&tosa::CAST) {
            // Exporters compute the batch norm of f16 models in f32.
            float_width(op.operand(0).ty()).filter(|&narrow| narrow < width)?;
            return Self::within(op.operand(0), depth);
        }
        let step = Move::of(op)?;
        let Self { axis, sources } = Self::within(op.operand(0), depth)?;
        Some(Self { axis: axis.and_then(|axis| step.destination(axis)), sources })
    }

    /// Exporters write a grouped convolution as a `concat` of one for each group.
    fn concatenated(op: OpRef<'m>, depth: usize) -> Option<Self> {
        let joined = op.named_axis(op.result(0).ty().rank()?)?;
        let mut all = Self { axis: None, sources: Vec::new() };
        let mut offset = 0_i64;
        for (position, operand) in op.operands().enumerate() {
            let Self { axis, sources } = Self::within(operand, depth)?;
            all.axis = axis.filter(|_| position == 0 || all.axis == axis);
            for source in sources {
                let first_channel = source.first_channel.checked_add(offset)?;
                all.sources.push(WeightedOp { first_channel, ..source });
            }
            if all.axis == Some(joined) {
                let size = *operand.ty().shape()?.get(joined).filter(|&&size| size != DYNAMIC)?;
                offset = offset.checked_add(size)?;
            }
        }
        Some(all)
    }
}

fn float_width(ty: TypeRef<'_>) -> Option<u32> {
    ty.element().as_float().map(|format| format.width())
}
