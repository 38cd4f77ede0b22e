//! Ops that change the element type, and those on block-scaled values.

use tosa_float::FloatFormat;

use super::prelude::*;

fn cast_to(b: &mut Builder, x: &Tensor, to: Element) -> Option<Tensor> {
    let pair = [x.element, to];
    let mixes_bool = pair.contains(&BOOL) && pair.iter().any(|element| element.is_float());
    let mixes_halves = pair.contains(&F16) && pair.contains(&BF16);
    require(!b.is_runnable() || !(x.element == to || mixes_bool || mixes_halves))?;
    let is_blocked = |element: &Element| matches!(element, Element::BlockScaled(_));
    require(!pair.iter().any(is_blocked) || pair.iter().any(|element| element.is_float()))?;
    b.op("tosa.cast", &[x.id], &[], to, &x.shape)
}

pub(super) fn cast(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let has_blocks = x.shape.last().is_some_and(|size| size % BLOCK == 0) && !b.is_runnable();
    let makes_blocks = has_blocks && x.element.is_float() && b.chance(70);
    let to = if makes_blocks { Element::BlockScaled(b.pick(MX_FORMATS)) } else { b.element() };
    cast_to(b, x, to)
}

pub(super) fn cast_and_back(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let y = cast(b, x)?;
    cast_to(b, &y, x.element)
}

fn rounding_mode(b: &mut Builder, may_double: bool) -> (&'static str, String) {
    let mode = match may_double && b.rng.bool() {
        // The specification leaves the result of this one open.
        true if !b.is_runnable() && b.chance(25) => "INEXACT_ROUND",
        true => "DOUBLE_ROUND",
        false => "SINGLE_ROUND",
    };
    ("rounding_mode", case("rounding_mode", mode))
}

pub(super) fn rescale(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let is_wide = x.element == I48 && b.mode == Mode::Targeted;
    require(is_wide || INTS.contains(&x.element.storage()) && !x.element.is_mx())?;
    let to = if b.rng.bool() && !is_wide { x.element } else { b.pick(INTS) };
    let (scale32, per_channel) = (
        b.chance(70) && !is_wide,
        !x.shape.is_empty() && x.hidden == Hidden::NOTHING && b.chance(30),
    );
    let channels = [x.shape.last().copied().filter(|_| per_channel).unwrap_or(1)];
    let (element, bits) = if scale32 { (I32, 30) } else { (I16, 14) };
    let spread = i64::from(b.chance(60));
    let multiplier =
        b.constant_from(element, &channels, |rng| (1 << bits) + spread * rng.i64(0..1 << bits));
    let shift = b.constant_from(I8, &channels, |rng| bits + spread * rng.i64(0..4));
    // One side may be unsigned, if neither has 32 bits.
    let sides = [x.element, to];
    let unsigned = (!is_wide && !sides.map(Element::storage).contains(&I32) && b.chance(30))
        .then(|| b.rng.usize(..2));
    let [input_zero, output_zero] = [0, 1].map(|side| match sides[side] {
        I16 if unsigned == Some(side) && b.rng.bool() => b.scalar(I16, -32768.0),
        element => b.zero_point(element).0,
    });
    let operands = [x.id, multiplier.id, shift.id, input_zero, output_zero];
    let properties = [
        ("scale32", scale32.to_string()),
        rounding_mode(b, scale32),
        ("per_channel", per_channel.to_string()),
        ("input_unsigned", (unsigned == Some(0)).to_string()),
        ("output_unsigned", (unsigned == Some(1)).to_string()),
    ];
    b.op("tosa.rescale", &operands, &properties, to, &x.shape)
}

pub(super) fn apply_scale(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.element == I32 && x.hidden == Hidden::NOTHING)?;
    let operands = [x.id, b.constant(I32, &x.shape).id, b.static_input(I8, &x.shape).id];
    let properties = [rounding_mode(b, true)];
    b.add_tensors(op("tosa.apply_scale", &operands, &properties), std::slice::from_ref(x)).pop()
}

const SCALE: Element = Element::Float(FloatFormat::F8E8M0FNU);

fn block_size() -> [(&'static str, String); 1] {
    [("block_size", case("block_size", "BLOCK_SIZE_32"))]
}

/// The types of values and of their scales, where the last axis has one block.
fn scaled_types(values: Element, outer: &[i64]) -> [TensorType; 2] {
    [(values, BLOCK), (SCALE, 1)]
        .map(|(element, last)| TensorType::new(element, &[outer, &[last]].concat()))
}

/// Adds an op whose results are values and their scales. No other recipe takes those.
fn scaled(
    b: &mut Builder,
    name: &'static str,
    operands: &[Id],
    values: Element,
    outer: &[i64],
) -> Vec<Id> {
    b.add(op(name, operands, &block_size()), scaled_types(values, outer).map(Type::Tensor))
}

fn split(b: &mut Builder, values: Element, outer: &[i64]) -> Vec<Id> {
    let numbers = b.input(F32, &[outer, &[BLOCK]].concat());
    scaled(b, "tosa.cast_to_block_scaled", &[numbers.id], values, outer)
}

/// Splits new numbers into values and scales, and computes with those.
pub(super) fn block_scaled(b: &mut Builder, _: &Tensor) -> Option<Tensor> {
    require(!b.is_runnable())?;
    let (values, rows) = (Element::mx_value(b.pick(MX_FORMATS)), b.size());
    let mut outer = [1, rows];
    let mut parts = match b.rng.u8(..5) {
        0 => {
            let operands = [split(b, values, &outer), split(b, values, &[1, 2])].concat();
            return b.op(
                "tosa.matmul_t_block_scaled",
                &operands,
                &block_size(),
                F32,
                &[1, rows, 2],
            );
        }
        1 if values != Element::MxInt8 => {
            let mut operands =
                [split(b, values, &[1, rows, 2]), split(b, values, &[3, 1, 1])].concat();
            operands.push(b.operand(F32, &[3]).id);
            operands.extend([&[0; 4][..], &[1; 2], &[1; 2]].map(|entries| b.const_shape(entries)));
            return b.op(
                "tosa.conv2d_block_scaled",
                &operands,
                &block_size(),
                F32,
                &[1, rows, 2, 3],
            );
        }
        _ => split(b, values, &outer),
    };
    match b.rng.u8(..4) {
        0 => {
            parts.push(b.constant_from(I32, &[1, 2], |rng| rng.i64(0..rows)).id);
            parts.push(b.scalar(I32, 1.0));
            outer = [1, 2];
            parts = scaled(b, "tosa.row_gather_block_scaled", &parts, values, &outer);
        }
        1 => {
            outer.reverse();
            parts.push(b.const_shape(&[rows, 1, BLOCK]));
            parts = scaled(b, "tosa.reshape_block_scaled", &parts, values, &outer);
        }
        2 => {
            let shape = [1, rows, BLOCK];
            let numbers =
                b.op("tosa.cast_from_block_scaled", &parts, &block_size(), F32, &shape)?;
            parts = scaled(b, "tosa.cast_to_block_scaled", &[numbers.id], values, &outer);
        }
        _ => {}
    }
    b.op("tosa.cast_from_block_scaled", &parts, &block_size(), F32, &[outer[0], outer[1], BLOCK])
}
