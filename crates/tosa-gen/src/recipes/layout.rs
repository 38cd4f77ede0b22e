//! Ops that move elements.

use super::prelude::*;
use super::{MOVES, POINTWISE, conversion, elementwise, extend, network};

pub(super) fn permute(b: &mut Builder, x: &Tensor, perms: &[usize]) -> Option<Tensor> {
    let moves_last = *perms.last()? != perms.len() - 1;
    require(!(moves_last && matches!(x.element, Element::BlockScaled(_))))?;
    let shape: Vec<i64> = perms.iter().map(|&axis| x.shape[axis]).collect();
    let perms = [("perms", format!("array<i32: {}>", join(perms)))];
    b.op("tosa.transpose", &[x.id], &perms, x.element, &shape)
}

pub(super) fn permutation(b: &mut Builder, x: &Tensor) -> Vec<usize> {
    let mut perms: Vec<usize> = (0..x.shape.len()).collect();
    b.rng.shuffle(&mut perms);
    perms
}

pub(super) fn transpose(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let perms = permutation(b, x);
    permute(b, x, &perms)
}

/// Ops between a transpose and its inverse, as exports from NCHW have them.
pub(super) fn transposed_around(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.shape.len() > 1)?;
    let perms = permutation(b, x);
    let mut inverse: Vec<usize> = (0..perms.len()).collect();
    inverse.sort_by_key(|&axis| perms[axis]);
    let mut y = permute(b, x, &perms)?;
    if b.chance(30) {
        let other = b.operand(x.element, &x.shape);
        permute(b, &other, &perms)?;
    } else if b.chance(30) {
        y = add_vector(b, &y).unwrap_or(y);
    }
    let others = [network::reduce, conversion::cast, conversion::rescale, elementwise::compare];
    let recipes = if b.rng.bool() { POINTWISE } else { &[POINTWISE, MOVES, &others].concat() };
    let y = extend(b, &y, 3, recipes, |z| z.shape.len() == perms.len());
    permute(b, &y, &inverse)
}

/// Adds a vector along one axis, as a bias is added.
fn add_vector(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    takes(b, x, ARITHMETIC)?;
    let (axis, _) = axis_of(b, x)?;
    let vector = b.operand(x.element, &[x.shape[axis]]);
    let bias = reshape_to(b, &vector, &with_size(&vec![1; x.shape.len()], axis, x.shape[axis]))?;
    elementwise::combine(b, "tosa.add", &[x.id, bias.id], &[], x.element, &x.shape)
}

/// Another shape of as many elements, by splitting, merging and adding axes.
pub(super) fn regrouped(b: &mut Builder, shape: &[i64]) -> Vec<i64> {
    let mut sizes: Vec<i64> = Vec::new();
    for &size in shape {
        match (b.rng.u8(..6), sizes.last_mut()) {
            (0 | 1, Some(last)) => *last *= size,
            (2, _) if size % 2 == 0 => sizes.extend([2, size / 2]),
            (3, _) => sizes.extend([1, size]),
            (4, _) if size == 1 => {}
            _ => sizes.push(size),
        }
    }
    if b.chance(15) {
        b.rng.shuffle(&mut sizes);
    }
    if sizes.len() > 5 { vec![sizes.iter().product()] } else { sizes }
}

pub(super) fn reshape_to(b: &mut Builder, x: &Tensor, shape: &[i64]) -> Option<Tensor> {
    let mut entries = shape.to_vec();
    // The reference model infers no size, and LLVM crashes on one for a constant.
    let may_infer = b.mode == Mode::Any || b.mode == Mode::Comparable && !x.is_constant;
    if may_infer && !shape.is_empty() && b.chance(20) {
        entries[b.rng.usize(..shape.len())] = -1;
    }
    let entries = b.const_shape(&entries);
    b.op("tosa.reshape", &[x.id, entries], &[], x.element, shape)
}

pub(super) fn reshape(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let shape = regrouped(b, &x.shape);
    reshape_to(b, x, &shape)
}

/// Ops between a reshape and its inverse, as exported transformers have them.
pub(super) fn reshaped_around(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let y = reshape(b, x)?;
    let z = extend(b, &y, 3, POINTWISE, |z| z.shape == y.shape);
    reshape_to(b, &z, &x.shape)
}

pub(super) fn slice_at(b: &mut Builder, x: &Tensor, start: &[i64], size: &[i64]) -> Option<Tensor> {
    require(!x.shape.is_empty())?;
    let mut entries = size.to_vec();
    for (axis, entry) in entries.iter_mut().enumerate() {
        if start[axis] + size[axis] == x.shape[axis] && !b.is_runnable() && b.chance(5) {
            *entry = -1;
        }
    }
    let operands = [x.id, b.const_shape(start), b.const_shape(&entries)];
    b.op("tosa.slice", &operands, &[], x.element, size)
}

pub(super) fn slice(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let cut = |&whole: &i64| {
        let size = if b.rng.bool() { whole } else { b.rng.i64(1..=whole) };
        (b.rng.i64(0..=whole - size), size)
    };
    let (start, size): (Vec<i64>, Vec<i64>) = x.shape.iter().map(cut).unzip();
    slice_at(b, x, &start, &size)
}

pub(super) fn join_along(b: &mut Builder, parts: &[Tensor], axis: usize) -> Option<Tensor> {
    let size = parts.iter().map(|part| part.shape[axis]).sum();
    let operands: Vec<Id> = parts.iter().map(|part| part.id).collect();
    let shape = with_size(&parts[0].shape, axis, size);
    b.op("tosa.concat", &operands, &[("axis", format!("{axis} : i32"))], parts[0].element, &shape)
}

pub(super) fn concat(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (axis, _) = axis_of(b, x)?;
    let mut parts = vec![x.clone()];
    for _ in 0..b.pick(&[0, 1, 1, 1, 2]) {
        let size = if b.rng.bool() { x.shape[axis] } else { b.size() };
        parts.push(b.operand(x.element, &with_size(&x.shape, axis, size)));
    }
    b.rng.shuffle(&mut parts);
    join_along(b, &parts, axis)
}

/// Two slices that are joined again, in their order or not.
pub(super) fn split_and_join(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (axis, _) = axis_of(b, x)?;
    let (origin, whole) = (vec![0; x.shape.len()], x.shape[axis]);
    let cut = b.rng.choice(1..whole as i32)?.into();
    let mut parts = [
        slice_at(b, x, &origin, &with_size(&x.shape, axis, cut))?,
        slice_at(b, x, &with_size(&origin, axis, cut), &with_size(&x.shape, axis, whole - cut))?,
    ];
    if b.chance(25) {
        parts.reverse();
    }
    join_along(b, &parts, axis)
}

fn pad_by(b: &mut Builder, x: &Tensor, padding: &[i64]) -> Option<Tensor> {
    require(!x.shape.is_empty())?;
    let value = b.pick(&[0.0, 0.0, 0.0, 3.0, -x.element.largest(), f64::NEG_INFINITY]);
    let value = match !b.is_runnable() && b.chance(5) {
        true => b.static_input(x.element, &[1]).id,
        false => b.scalar(x.element, value),
    };
    let padded = |(size, ends): (&i64, &[i64])| size + ends[0] + ends[1];
    let shape: Vec<i64> = x.shape.iter().zip(padding.chunks(2)).map(padded).collect();
    let padding = b.const_shape(padding);
    b.op("tosa.pad", &[x.id, padding, value], &[], x.element, &shape)
}

pub(super) fn pad(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let padding: Vec<i64> = (0..2 * x.shape.len()).map(|_| b.pick(&[0, 0, 0, 1, 2])).collect();
    pad_by(b, x, &padding)
}

/// Pads only the height and width of an NHWC tensor.
pub(super) fn pad_image(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.shape.len() == 4)?;
    let [top, bottom, left, right] = [(); 4].map(|()| b.pick(&[0, 1, 1]));
    pad_by(b, x, &[0, 0, top, bottom, left, right, 0, 0])
}

pub(super) fn tile(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!x.shape.is_empty())?;
    let only_units = b.rng.bool();
    let multiple = |&size: &i64| if only_units && size > 1 { 1 } else { b.pick(&[1, 2, 3]) };
    let multiples: Vec<i64> = x.shape.iter().map(multiple).collect();
    let shape: Vec<i64> =
        x.shape.iter().zip(&multiples).map(|(size, times)| size * times).collect();
    let multiples = b.const_shape(&multiples);
    b.op("tosa.tile", &[x.id, multiples], &[], x.element, &shape)
}

pub(super) fn reverse(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let (_, axis) = axis_of(b, x)?;
    b.op("tosa.reverse", &[x.id], &[axis], x.element, &x.shape)
}

pub(super) fn gather(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, rows, channels] = &x.shape[..] else { return None };
    takes(b, x, NUMBERS)?;
    let has_runs = !b.is_runnable() && b.chance(40);
    let (count, run) = (b.size(), if has_runs { b.rng.i64(1..=rows.min(2)) } else { 1 });
    let indices = b.constant_from(I32, &[batch, count], |rng| rng.i64(0..=rows - run));
    let mut operands = vec![x.id, indices.id];
    operands.extend(has_runs.then(|| b.scalar(I32, run as f64)));
    let name = if has_runs { "tosa.row_gather" } else { "tosa.gather" };
    b.op(name, &operands, &[], x.element, &[batch, count * run, channels])
}

pub(super) fn scatter(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let &[batch, rows, channels] = &x.shape[..] else { return None };
    takes(b, x, NUMBERS)?;
    let (count, first) = (b.rng.i64(1..=rows), b.rng.i64(0..rows));
    let indices: Vec<_> = (0..batch * count).map(|at| ((first + at) % rows) as u128).collect();
    let indices = b.constant_of(I32, &[batch, count], &indices);
    let updates = b.operand(x.element, &[batch, count, channels]);
    b.op("tosa.scatter", &[x.id, indices.id, updates.id], &[], x.element, &x.shape)
}
