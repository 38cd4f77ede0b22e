//! Reshapes, transposes, slices and tiles.

use super::*;

pub(super) fn reshape(b: &mut Builder, x: &Tensor, shape: &[i64]) -> Option<Tensor> {
    let operands = [x.id, b.const_shape(shape)];
    b.op("tosa.reshape", &operands, &[], x.element, shape)
}

pub(super) fn transpose(b: &mut Builder, x: &Tensor, perms: &[usize]) -> Option<Tensor> {
    let shape: Vec<i64> = perms.iter().map(|&axis| x.shape[axis]).collect();
    b.op(
        "tosa.transpose",
        &[x.id],
        &[("perms", format!("array<i32: {}>", join(perms)))],
        x.element,
        &shape,
    )
}

pub(super) fn slice(
    b: &mut Builder,
    x: &Tensor,
    axis: usize,
    start: i64,
    size: i64,
) -> Option<Tensor> {
    let shape = with_size(&x.shape, axis, size);
    let operands = [
        x.id,
        b.const_shape(&with_size(&vec![0; shape.len()], axis, start)),
        b.const_shape(&shape),
    ];
    b.op("tosa.slice", &operands, &[], x.element, &shape)
}

pub(super) fn tile(b: &mut Builder, x: &Tensor, axis: usize, count: i64) -> Option<Tensor> {
    let operands = [x.id, b.const_shape(&with_size(&vec![1; x.shape.len()], axis, count))];
    b.op("tosa.tile", &operands, &[], x.element, &with_size(&x.shape, axis, x.shape[axis] * count))
}

pub(super) fn concat(b: &mut Builder, parts: [&Tensor; 2], along: usize) -> Option<Tensor> {
    let shape = with_size(&parts[0].shape, along, parts[0].shape[along] + parts[1].shape[along]);
    b.op("tosa.concat", &parts.map(|part| part.id), &axis(along), I8, &shape)
}

/// A reshape into one to six axes.
pub(super) fn regroup(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (mut rest, mut shape) = (x.element_count(), Vec::new());
    for _ in 0..b.rng.usize(..6) {
        let divisors: Vec<i64> = (1..=rest.min(8)).filter(|size| rest % size == 0).collect();
        shape.push(b.pick(&divisors));
        rest /= shape[shape.len() - 1];
    }
    shape.insert(b.rng.usize(..=shape.len()), rest);
    reshape(b, x, &shape)
}

fn permute(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let mut perms: Vec<usize> = (0..x.shape.len()).collect();
    b.rng.shuffle(&mut perms);
    transpose(b, x, &perms)
}

pub(super) fn any_move(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let along = b.rng.choice(0..x.shape.len())?;
    match b.rng.u8(..12) {
        0..3 => regroup(b, x),
        3..7 => permute(b, x),
        7..10 => {
            let start = b.rng.i64(0..x.shape[along]);
            let size = b.rng.i64(1..=x.shape[along] - start);
            slice(b, x, along, start, size)
        }
        10 => tile(b, x, along, 2),
        _ => b.op("tosa.reverse", &[x.id], &axis(along), x.element, &x.shape),
    }
}

/// Moves in a row, some of which start a branch.
pub(super) fn chain(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let mut y = x.clone();
    for _ in 0..b.rng.usize(2..=5) {
        if b.chance(15) {
            any_move(b, &y)?;
        }
        y = any_move(b, &y)?;
    }
    if b.rng.bool() { table(b, &y) } else { Some(y) }
}

/// Each index of the first axis of a transposed tensor, as attention splits Q, K and V.
pub(super) fn heads(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let grouped = regroup(b, x)?;
    let moved = permute(b, &grouped)?;
    require((2..=4).contains(&moved.shape[0]) && moved.shape.len() > 2)?;
    let mut last = None;
    for index in 0..moved.shape[0] {
        let part = slice(b, &moved, 0, index, 1)?;
        let part = reshape(b, &part, &moved.shape[1..])?;
        last = if b.rng.bool() { permute(b, &part) } else { table(b, &part) };
    }
    last
}
