//! Ops that work on each element.

use super::prelude::*;
use crate::builder::Properties;

type Entry = (&'static str, &'static [Element]);

const EXACT: &[Entry] = &[
    ("tosa.abs", ARITHMETIC),
    ("tosa.ceil", FLOATS),
    ("tosa.floor", FLOATS),
    ("tosa.bitwise_not", INTS),
    ("tosa.clz", &[I32]),
    ("tosa.logical_not", &[BOOL]),
    ("tosa.identity", COMMON),
];

const APPROXIMATE: &[Entry] = &[
    ("tosa.reciprocal", FLOATS),
    ("tosa.rsqrt", FLOATS),
    ("tosa.exp", FLOATS),
    ("tosa.log", FLOATS),
    ("tosa.sin", FLOATS),
    ("tosa.cos", FLOATS),
    ("tosa.erf", FLOATS),
    ("tosa.sigmoid", FLOATS),
    ("tosa.tanh", FLOATS),
];

const BINARY: &[Entry] = &[
    ("tosa.add", ARITHMETIC),
    ("tosa.add", ARITHMETIC),
    ("tosa.sub", ARITHMETIC),
    ("tosa.sub", ARITHMETIC),
    ("tosa.maximum", ARITHMETIC),
    ("tosa.minimum", ARITHMETIC),
    ("tosa.pow", FLOATS),
    ("tosa.intdiv", &[I32]),
    ("tosa.bitwise_and", INTS),
    ("tosa.bitwise_or", INTS),
    ("tosa.bitwise_xor", INTS),
    ("tosa.logical_left_shift", INTS),
    ("tosa.logical_right_shift", INTS),
    ("tosa.arithmetic_right_shift", INTS),
    ("tosa.logical_and", &[BOOL]),
    ("tosa.logical_or", &[BOOL]),
    ("tosa.logical_xor", &[BOOL]),
];

fn choose(b: &mut Builder, x: &Tensor, entries: &[Entry]) -> Option<&'static str> {
    let suitable: Vec<_> = entries.iter().filter(|entry| takes(b, x, entry.1).is_some()).collect();
    Some(b.rng.choice(suitable)?.0)
}

fn unary_name(b: &mut Builder, x: &Tensor) -> Option<&'static str> {
    let is_approximate = x.element.is_float() && inexact(b, x).is_some() && b.chance(60);
    choose(b, x, if is_approximate { APPROXIMATE } else { EXACT })
}

fn apply(b: &mut Builder, name: &'static str, x: &Tensor) -> Option<Tensor> {
    b.op(name, &[x.id], &[], x.element, &x.shape)
}

pub(super) fn unary(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let name = unary_name(b, x)?;
    apply(b, name, x)
}

/// An op after itself, or after its inverse.
pub(super) fn unary_twice(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let first = unary_name(b, x)?;
    let second = match first {
        "tosa.exp" => "tosa.log",
        "tosa.log" => "tosa.exp",
        "tosa.ceil" => "tosa.floor",
        same => same,
    };
    let y = apply(b, first, x)?;
    apply(b, second, &y)
}

pub(super) fn negate(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, NUMBERS)?;
    let operands = [x.id, b.zero_point(x.element).0, b.zero_point(x.element).0];
    b.op("tosa.negate", &operands, &[], x.element, &x.shape)
}

/// A shape that broadcasts with that of `x`, and the shape of the result.
fn broadcast(b: &mut Builder, x: &Tensor) -> (Vec<i64>, Vec<i64>) {
    let mut other = b.narrowed(&x.shape);
    if b.chance(15) {
        let unit_axes = other.iter_mut().zip(&x.shape).filter(|(_, own)| **own == 1);
        unit_axes.for_each(|(size, _)| *size = b.size());
    }
    let result = other.iter().zip(&x.shape).map(|(a, b)| *a.max(b)).collect();
    (other, result)
}

/// Adds an op that broadcasts. MLIR holds its result to the shape of its ranked operands, so beside
/// an unranked one the result is unranked too.
pub(super) fn combine(
    b: &mut Builder,
    name: &'static str,
    operands: &[Id],
    properties: Properties<'_>,
    element: Element,
    shape: &[i64],
) -> Option<Tensor> {
    let is_unranked =
        |&id: &Id| matches!(&b.types[id], Type::Tensor(ty) if ty.hidden == Hidden::Rank);
    if !operands.iter().any(is_unranked) {
        return b.op(name, operands, properties, element, shape);
    }
    let ty = TensorType { hidden: Hidden::Rank, ..TensorType::new(element, shape) };
    b.add_tensors(op(name, operands, properties), &[ty]).pop()
}

/// `x` and another operand, in either order, and the shape that they broadcast to.
fn pair(b: &mut Builder, x: &Tensor) -> ([Id; 2], Vec<i64>) {
    if b.chance(8) {
        return ([x.id; 2], x.shape.clone());
    }
    let (shape, result) = broadcast(b, x);
    let y = b.operand(x.element, &shape);
    (if b.chance(70) { [x.id, y.id] } else { [y.id, x.id] }, result)
}

pub(super) fn binary(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let name = choose(b, x, BINARY)?;
    let properties = match name {
        "tosa.maximum" | "tosa.minimum" => vec![nan_mode(b)],
        "tosa.arithmetic_right_shift" => vec![("round", b.rng.bool().to_string())],
        "tosa.intdiv" => require([I32, I64].contains(&x.element)).map(|()| vec![])?,
        "tosa.pow" => inexact(b, x).map(|()| vec![])?,
        _ => vec![],
    };
    let (operands, shape) = if name.ends_with("shift") && b.chance(90) {
        let (shape, result) = broadcast(b, x);
        ([x.id, b.constant_from(x.element, &shape, |rng| rng.i64(0..8)).id], result)
    } else {
        pair(b, x)
    };
    combine(b, name, &operands, &properties, x.element, &shape)
}

/// A maximum or a minimum with one number.
pub(super) fn limit(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, ARITHMETIC)?;
    let bound = x.element.draw(&mut b.rng, Spread::Edges);
    let bound = b.constant_of(x.element, &vec![1; x.shape.len()], &[bound]);
    let (name, properties) = (b.pick(&["tosa.maximum", "tosa.minimum"]), [nan_mode(b)]);
    combine(b, name, &[x.id, bound.id], &properties, x.element, &x.shape)
}

pub(super) fn mul(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, NUMBERS)?;
    let widens = [I8, I16].contains(&x.element) && (b.is_runnable() || b.chance(60));
    let ([lhs, rhs], shape) = pair(b, x);
    let shift = if x.element == I32 { b.pick(&[0.0, 0.0, 1.0, 3.0, 31.0]) } else { 0.0 };
    let shift = b.scalar(I8, shift);
    combine(b, "tosa.mul", &[lhs, rhs, shift], &[], if widens { I32 } else { x.element }, &shape)
}

pub(super) fn compare(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, ARITHMETIC)?;
    let name = b.pick(&["tosa.equal", "tosa.greater", "tosa.greater_equal"]);
    let (operands, shape) = pair(b, x);
    combine(b, name, &operands, &[], BOOL, &shape)
}

pub(super) fn select(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let ([on_true, on_false], shape) = pair(b, x);
    let condition = b.narrowed(&shape);
    let condition = b.operand(BOOL, &condition);
    combine(b, "tosa.select", &[condition.id, on_true, on_false], &[], x.element, &shape)
}

pub(super) fn select_on_not(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let ([on_true, on_false], shape) = pair(b, x);
    let condition = b.input(BOOL, &shape);
    let condition = apply(b, "tosa.logical_not", &condition)?;
    combine(b, "tosa.select", &[condition.id, on_true, on_false], &[], x.element, &shape)
}

pub(super) fn clamp(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, &[I8, I16, F32, F16, BF16])?;
    require(!matches!(x.element, Element::PerAxis { .. }))?;
    let storage = x.element.storage();
    let has_infinity = !matches!(storage, Element::Float(format) if !format.has_infinity());
    let largest = storage.largest();
    let beyond = if has_infinity { f64::INFINITY } else { largest };
    let ends =
        [-beyond, -beyond, -largest, -6.0, -1.0, 0.0, 0.0, 1.0, 6.0, largest, beyond, beyond];
    let (first, second) = (b.pick(&ends), b.pick(&ends));
    let end = |value| format!("{} : {storage}", storage.literal(storage.bits(value)));
    let properties =
        [("min_val", end(first.min(second))), ("max_val", end(first.max(second))), nan_mode(b)];
    b.op("tosa.clamp", &[x.id], &properties, x.element, &x.shape)
}

pub(super) fn table(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (len, result) = match x.element {
        I8 => (256, I8),
        I16 => (513, I32),
        _ => return None,
    };
    let table = b.constant_from(x.element, &[len], |rng| rng.i64(-128..128));
    let ty = TensorType { element: result, ..x.ty.clone() };
    b.add_tensors(op("tosa.table", &[x.id, table.id], &[]), &[ty]).pop()
}
