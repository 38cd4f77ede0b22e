//! An estimate of what a graph costs a back end, by which `-O` makes its choices.
//!
//! The unit is the time that moving one byte takes. The model holds only what accelerators and CPUs
//! have in common, and what sets the integer accelerators apart that most TOSA is made for. It
//! ranks two forms of a graph, and predicts no machine's time.

mod folding;
mod footprint;
mod fusion;
mod memory;
mod trial;

use std::iter::Sum;

use tosa_dialects::{OpExt, ValueExt, View, tosa};
use tosa_ir::{OpRef, ValueRef};

pub(crate) use folding::is_dear_to_store;
pub(crate) use footprint::{Footprint, is_accelerated, tensor_bytes};
use fusion::{Kind, is_stored, stored_width};
pub(crate) use fusion::{is_fused_widening, is_part_of_a_load};
pub(crate) use memory::LiveBytes;
pub(crate) use trial::{if_cheaper, if_much_cheaper, unless_dearer};

/// Starting a kernel takes as long as moving this many bytes.
const LAUNCH: f64 = 256.0;
/// Arithmetic is much cheaper than memory.
const MULTIPLY_ADDS_PER_BYTE: f64 = 32.0;
/// Rows are handled in vectors of this many elements, so a short row costs as much as a full one.
const LANES: f64 = 16.0;
/// A pass over a tensor that does more than stream it, as a transpose or a lone lookup does.
const IRREGULAR_PASS: f64 = 4.0;
/// An accelerator steps a window by at most this much. Beyond it, each position is a kernel.
const MAX_STRIDE: i64 = 3;
/// A window of fewer elements takes as long as one of this many.
const MIN_WINDOW: f64 = 4.0;
/// A `concat` of more parts is taken to copy them all. Of any other op, no more operands count.
const MAX_PARTS: usize = 64;

/// The estimate for some ops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub multiply_adds: u128,
    /// All that the ops take, in the time that moving one byte takes.
    pub time: u128,
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |sum, cost| Self {
            multiply_adds: sum.multiply_adds + cost.multiply_adds,
            time: sum.time + cost.time,
        })
    }
}

impl Cost {
    /// The cost of `root` and of all ops in it, each counted once.
    pub fn of_all(root: OpRef<'_>) -> Self {
        root.walk().map(Self::of).sum()
    }

    /// The cost of `op` where it stands: what it fuses with matters. Its regions are left out.
    pub fn of(op: OpRef<'_>) -> Self {
        let kind = Kind::of(op);
        if kind == Kind::Free {
            return Self::default();
        }
        let result = Footprint::of(op.result(0));
        let multiply_adds =
            if kind == Kind::Contraction { multiply_adds(op, &result) } else { 0.0 };
        let time = match kind {
            // A buffer has one shape, so one that is also read in another is copied.
            Kind::Reshape if result.is_accelerated && is_shared(op) => {
                result.reshape_time() + copy(op.operand(0))
            }
            Kind::Reshape => result.reshape_time() + load(op.operand(0)),
            Kind::Transpose => transpose_op(op) + load(op.operand(0)),
            Kind::Slice if fusion::is_view(op) => LAUNCH / 2.0,
            Kind::Slice => copy(op.result(0)),
            Kind::Concat => concat(op),
            _ => {
                let launches = launches(op, kind, &result);
                LAUNCH * launches + traffic(op, launches) + work(op, kind, &result)
            }
        };
        Self {
            multiply_adds: whole(multiply_adds),
            time: whole(time + multiply_adds / MULTIPLY_ADDS_PER_BYTE),
        }
    }
}

/// Whole numbers add up the same in any order.
fn whole(amount: f64) -> u128 {
    u128::from(amount.ceil() as u64)
}

fn product(sizes: &[i64]) -> f64 {
    sizes.iter().map(|&size| size as f64).product()
}

fn launches(op: OpRef<'_>, kind: Kind, result: &Footprint) -> f64 {
    if kind != Kind::Contraction || !result.is_accelerated {
        return result.batch();
    }
    let rows = &result.shape[..result.shape.len().saturating_sub(1)];
    match tosa::Conv::of_kind(op, &tosa::CONV2D) {
        Some(conv) if conv.stride().iter().any(|&stride| stride > MAX_STRIDE) => product(rows),
        // The matrices of a product are a batch too.
        _ => product(&rows[..rows.len().min(1)]),
    }
}

/// The bytes that `op` reads and writes. Each launch of a convolution loads the weights again.
fn traffic(op: OpRef<'_>, launches: f64) -> f64 {
    let reloads =
        op.def().and_then(|def| def.weights).is_some_and(|weights| weights.bias.is_some());
    let operands = op.operands().take(MAX_PARTS).filter(|value| value.ty().is_tensor());
    let read = operands.map(|value| match value.is_constant() {
        true => Footprint::of(value).load_time() * if reloads { launches } else { 1.0 },
        false if is_stored(value) => Footprint::of(value).bytes(),
        false => 0.0,
    });
    let written = op.results().filter(|&value| is_stored(value));
    read.chain(written.map(|value| Footprint::of(value).bytes())).sum()
}

/// What it adds to a move that its input is a constant.
fn load(input: ValueRef<'_>) -> f64 {
    if input.is_constant() { Footprint::of(input).load_time() } else { 0.0 }
}

/// What a kernel takes besides its traffic and its multiply-adds.
fn work(op: OpRef<'_>, kind: Kind, result: &Footprint) -> f64 {
    match kind {
        Kind::Elementwise => result.elements(),
        Kind::Rescale | Kind::Activation => {
            let is_alone = is_stored(op.operand(0)) && is_stored(op.result(0));
            if is_alone { IRREGULAR_PASS * result.elements() } else { 0.0 }
        }
        Kind::Pool => {
            let window = tosa::MaxPool2d::of(op).map(|pool| pool.kernel());
            let window = window.or(tosa::AvgPool2d::of(op).map(|pool| pool.kernel()));
            result.bytes() * product(window.unwrap_or_default()).max(MIN_WINDOW)
        }
        Kind::Reduction => reduction(op),
        _ => 0.0,
    }
}

/// An accelerator sums along rows, as in a dot product, and compares across them, as in a pool.
fn reduction(op: OpRef<'_>) -> f64 {
    let input = Footprint { width: stored_width(op.operand(0)), ..Footprint::of(op.operand(0)) };
    let axis = op.named_axis(input.shape.len());
    let Some((axis, &length)) = axis.and_then(|axis| Some((axis, input.shape.get(axis)?))) else {
        return input.bytes();
    };
    let [outer, inner] = [&input.shape[..axis], &input.shape[axis + 1..]].map(product);
    match (input.is_accelerated, op.is(&tosa::REDUCE_SUM), inner == 1.0) {
        (true, true, false) => {
            input.with_shape(&[outer as i64, length, inner as i64]).transpose_pass(&[0, 2, 1])
        }
        (true, false, true) => 2.0 * LANES * input.elements() * input.width,
        (true, false, false) => 2.0 * input.bytes(),
        _ => input.elements(),
    }
}

fn multiply_adds(op: OpRef<'_>, result: &Footprint) -> f64 {
    let Some(weights) = op.def().and_then(|def| def.weights) else { return 0.0 };
    let [input, kernel] = [0, weights.operand].map(|position| Footprint::of(op.operand(position)));
    let depth = input.shape.last().map_or(1.0, |&size| size as f64);
    if weights.bias.is_none() || kernel.shape.len() < 2 {
        return result.elements() * depth;
    }
    if op.is(&tosa::TRANSPOSE_CONV2D) {
        return input.elements() / depth * kernel.elements();
    }
    let channels = product(&kernel.shape[weights.channel_axes(kernel.shape.len())]);
    result.elements() * kernel.elements() / channels
}

/// Whether the input of a reshape has other users, or will once reshapes in a row have merged.
fn is_shared(reshape: OpRef<'_>) -> bool {
    let (input, result) = (reshape.operand(0), reshape.result(0));
    let forks = !result.has_one_use() && result.users().take(8).any(|user| user.is(&tosa::RESHAPE));
    !input.is_constant() && (!input.has_one_use() || forks)
}

fn copy(value: ValueRef<'_>) -> f64 {
    let footprint = Footprint::of(value);
    LAUNCH * footprint.batch() + 2.0 * footprint.bytes()
}

/// A kernel can write its part in place. Any other part is copied.
fn concat(op: OpRef<'_>) -> f64 {
    // Each rewrite of one part asks this, so a long list would take quadratic time.
    if op.operand_count() > MAX_PARTS {
        return LAUNCH * op.operand_count() as f64 + copy(op.result(0));
    }
    let copied = op.operands().filter(|&part| fusion::concat_around(part).is_none());
    LAUNCH + copied.map(copy).sum::<f64>()
}

fn transpose_op(op: OpRef<'_>) -> f64 {
    let perms = tosa::Transpose::of(op).map(|transpose| transpose.perms());
    Footprint::of(op.operand(0)).transpose_time(perms.unwrap_or_default())
}
