//! Elementwise ops and reductions, between rescales.

use super::moves::{any_move, regroup};
use super::*;

fn binary(b: &mut Builder, name: &'static str, x: &Tensor, y: &Tensor) -> Option<Tensor> {
    let mut operands = vec![x.id, y.id];
    if name == "tosa.mul" {
        operands.push(b.scalar(I8, 0.0));
    }
    let shape: Vec<i64> = x.shape.iter().zip(&y.shape).map(|(&x, &y)| x.max(y)).collect();
    b.op(name, &operands, &[], x.element, &shape)
}

fn reduce(b: &mut Builder, name: &'static str, x: &Tensor, along: usize) -> Option<Tensor> {
    b.op(name, &[x.id], &axis(along), x.element, &with_size(&x.shape, along, 1))
}

fn constant_like(b: &mut Builder, x: &Tensor, element: Element, value: i64) -> Tensor {
    b.constant_of(element, &vec![1; x.shape.len()], &[element.bits(value as f64)])
}

/// An op of two 8-bit tensors, in `i32`.
fn combine(b: &mut Builder, x: &Tensor, y: &Tensor) -> Option<Tensor> {
    let name = b.pick(&["tosa.mul", "tosa.mul", "tosa.add", "tosa.sub", "tosa.maximum"]);
    let scales = if name == "tosa.mul" {
        [Scale::power(0); 2]
    } else {
        [Scale::power(19), Scale::near(b, 17)]
    };
    let left = rescale(b, x, I32, scales[0])?;
    let right =
        if x.id == y.id && b.rng.bool() { left.clone() } else { rescale(b, y, I32, scales[1])? };
    let result = binary(b, name, &left, &right)?;
    requantize(b, &result, if name == "tosa.mul" { 8 } else { 20 })
}

/// A few steps, each a function of one element of `x`. Some only seem to be.
pub(super) fn function(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let mut y = x.clone();
    for _ in 0..b.rng.usize(1..=3) {
        y = match b.rng.u8(..10) {
            0 => table(b, &y)?,
            1 => {
                let (low, high) = (b.rng.i64(-128..20), b.rng.i64(20..128));
                let bounds =
                    [("min_val", format!("{low} : i8")), ("max_val", format!("{high} : i8"))];
                b.op("tosa.clamp", &[y.id], &bounds, I8, &y.shape)?
            }
            2 => {
                let unsigned = b.pick(&[[true, false], [false, true], [false; 2]]);
                let scale = Scale { unsigned, ..Scale::near(b, -1) };
                rescale(b, &y, I8, scale)?
            }
            3 => {
                let wide = Scale { unsigned: [b.chance(30), false], ..Scale::near(b, 5) };
                let y = rescale(b, &y, I16, wide)?;
                requantize(b, &y, 6)?
            }
            4 => regroup(b, &y)?,
            5 => {
                let gate = table(b, &y)?;
                combine(b, &y, &gate)?
            }
            6 if x.shape == y.shape => combine(b, &y, x)?,
            7 => {
                let shape = b.narrowed(&y.shape);
                let parameter = random(b, I8, &shape, -128..128);
                combine(b, &y, &parameter)?
            }
            _ => {
                let value = zero_point(b, I8);
                let scalar = constant_like(b, &y, I8, value);
                combine(b, &y, &scalar)?
            }
        };
    }
    Some(y)
}

/// A product with a quantized 1, or with a number near it.
pub(super) fn identity(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (zero, one) = (zero_point(b, I8), b.pick(&[127, 127, 126]));
    let one = constant_like(b, x, I8, one);
    let factors = [
        rescale(b, x, I32, Scale::power(0).between([zero, 0]))?,
        rescale(b, &one, I32, Scale::power(0).between([-128, 0]))?,
    ];
    let product = binary(b, "tosa.mul", &factors[0], &factors[1])?;
    rescale(
        b,
        &product,
        I8,
        Scale { multiplier: Some((1 << 38) / 255), ..Scale::power(-8) }.between([0, zero]),
    )
}

/// TFLite's sum, in which one operand is scaled twice.
pub(super) fn residual(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let shape = if b.chance(30) { b.narrowed(&x.shape) } else { x.shape.clone() };
    let y =
        if b.chance(20) { random(b, I8, &shape, -128..128) } else { b.static_input(I8, &shape) };
    let (bits, less) = (b.pick(&[20, 20, 20, 12, 7]), b.rng.i64(1..6));
    let wide = rescale(b, x, I32, Scale::power(bits))?;
    let scale = if b.chance(10) { Scale::per_channel(-less) } else { Scale::near(b, -less) };
    let (left, right) =
        (rescale(b, &wide, I32, scale)?, rescale(b, &y, I32, Scale::power(bits - 1))?);
    let name = b.pick(&["tosa.add", "tosa.sub"]);
    let sum = binary(b, name, &left, &right)?;
    if bits == 7 && b.rng.bool() {
        let square = binary(b, "tosa.mul", &sum, &sum)?;
        return requantize(b, &square, 20);
    }
    requantize(b, &sum, bits)
}

pub(super) fn mean(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let scale = match b.rng.u8(..10) {
        0 => Scale::near(b, 0),
        1 => Scale::per_channel(0),
        2 => Scale::power(2),
        _ => Scale::power(0),
    };
    let mut sum = if b.chance(10) {
        b.op("tosa.cast", &[x.id], &[], I32, &x.shape)?
    } else {
        rescale(b, x, I32, scale)?
    };
    for &along in b.pick(&[&[1, 2][..], &[1, 2], &[2, 1], &[2, 3], &[1], &[2], &[0, 1, 2], &[1, 3]])
    {
        require(along < x.shape.len())?;
        sum = reduce(b, "tosa.reduce_sum", &sum, along)?;
    }
    let mean = requantize(b, &sum, 4)?;
    if b.chance(30) { combine(b, x, &mean) } else { Some(mean) }
}

/// The exponential of TFLite's softmax, or the difference before ExecuTorch's.
pub(super) fn softmax(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (last, zero) = (x.shape.len().checked_sub(1)?, zero_point(b, I8));
    let (name, scale) = (
        b.pick(&["tosa.reduce_max", "tosa.reduce_max", "tosa.reduce_min"]),
        Scale::power(0).between([zero, 0]),
    );
    let wide = rescale(b, x, I32, scale)?;
    let extremum = if b.rng.bool() {
        reduce(b, name, &wide, last)?
    } else {
        let narrow = reduce(b, name, x, last)?;
        let scale = if b.chance(20) { Scale::power(0) } else { scale };
        rescale(b, &narrow, I32, scale)?
    };
    let distance = binary(b, "tosa.sub", &wide, &extremum)?;
    if b.chance(30) {
        return requantize(b, &distance, 0);
    }
    let index = rescale(b, &distance, I16, Scale::power(7))?;
    let mut total = None;
    for bits in [17, 9, 1].into_iter().skip(b.rng.usize(..2)) {
        let entries = random(b, I16, &[513], 0..if bits == 17 { 120 } else { 256 });
        let (part, bits) = (
            b.op("tosa.table", &[index.id, entries.id], &[], I32, &x.shape)?,
            constant_like(b, x, I32, bits),
        );
        let part = binary(b, "tosa.logical_left_shift", &part, &bits)?;
        total =
            Some(total.map_or(Some(part.clone()), |total| binary(b, "tosa.add", &total, &part))?);
    }
    let total = total?;
    reduce(b, "tosa.reduce_max", &total, last)?;
    requantize(b, &total, 24)
}

/// Moves and extrema on the wide side of a rescale.
pub(super) fn around_widening(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let wide = b.pick(&[I32, I32, I16]);
    let scale = if b.chance(25) { Scale::per_channel(3) } else { Scale::near(b, 3) };
    let unsigned = [wide == I16 && b.rng.bool(), false];
    let mut y = rescale(b, x, wide, Scale { unsigned, ..scale })?;
    if let (&[batch, height @ (2..), width, channels], I16) = (&y.shape[..], wide) {
        let window =
            [array("kernel", &[2, 1]), array("stride", &[1, 1]), array("pad", &[0, 0, 0, 0])];
        y =
            b.op("tosa.max_pool2d", &[y.id], &window, wide, &[batch, height - 1, width, channels])?;
    }
    for _ in 0..b.rng.usize(1..=2) {
        let (name, along) =
            (b.pick(&["tosa.reduce_max", "tosa.reduce_min"]), b.rng.choice(0..y.shape.len())?);
        y = if b.chance(35) { reduce(b, name, &y, along)? } else { any_move(b, &y)? };
    }
    requantize(b, &y, 4)
}
