//! The ops of `arith`, `math`, `quant`, `tensor` and `linalg` that have no folds here.

mod elementwise;
mod linalg;
mod tensor;

use super::Recipe;
use super::prelude::*;

pub(super) const RECIPES: &[Recipe] = &[
    elementwise::floats,
    elementwise::floats,
    elementwise::floats,
    elementwise::integers,
    elementwise::integers,
    elementwise::predicate,
    elementwise::cast,
    elementwise::cast,
    elementwise::quantized,
    tensor::collapse,
    tensor::window,
    tensor::concat,
    tensor::of_scalars,
    tensor::gather,
    tensor::pad,
    linalg::generic,
    linalg::elementwise,
    linalg::elementwise,
    linalg::product,
    linalg::movement,
];

type Property = (&'static str, String);

/// What stands for an operand in a list of sizes.
const OPEN: i64 = i64::MIN;

/// Adds an op whose one result has exactly this type.
fn add(b: &mut Builder, op: Op, ty: &TensorType) -> Option<Tensor> {
    b.add_tensors(op, std::slice::from_ref(ty)).pop()
}

/// A tensor of the same type as `x`: `x` itself, or another if its type is static.
fn peer(b: &mut Builder, x: &Tensor) -> Id {
    if x.hidden == Hidden::NOTHING && b.rng.bool() {
        b.static_input(x.element, &x.shape).id
    } else {
        x.id
    }
}

/// Requires a type whose sizes are all stated, and whose elements stand alone.
fn plain(x: &Tensor) -> Option<()> {
    require(
        x.hidden == Hidden::NOTHING
            && (x.element.is_float() || x.element.is_int() || x.element == BOOL),
    )
}

fn array(items: &[i64]) -> String {
    if items.is_empty() { "array<i64>".into() } else { format!("array<i64: {}>", join(items)) }
}

fn segments(sizes: &[usize]) -> Property {
    ("operandSegmentSizes", format!("array<i32: {}>", join(sizes)))
}

/// An element of `x`.
fn scalar(b: &mut Builder, x: &Tensor) -> Id {
    let mut operands = vec![x.id];
    operands.extend(x.shape.iter().map(|_| b.index(0)));
    b.scalar_op(op("tensor.extract", &operands, &[]), x.element)
}
