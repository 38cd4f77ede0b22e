//! The ops of `tensor` that move elements, or make a tensor of scalars.

use super::*;

/// Puts operands in the place of some `items`. Returns the list as a property holds it, and those.
fn mixed(b: &mut Builder, items: &[i64]) -> (Vec<i64>, Vec<Id>) {
    let list: Vec<i64> = items.iter().map(|&item| if b.chance(20) { OPEN } else { item }).collect();
    let open = items.iter().zip(&list).filter(|&(_, &listed)| listed == OPEN);
    let operands = open.map(|(&item, _)| b.index(item)).collect();
    (list, operands)
}

/// A type whose sizes are open wherever one of the `lists` is.
fn open_where(x: &Tensor, shape: &[i64], lists: &[&[i64]]) -> TensorType {
    let is_open = |axis: &usize| lists.iter().any(|list| list[*axis] == OPEN);
    let hidden = Hidden::Sizes((0..shape.len()).filter(is_open).map(|axis| 1 << axis).sum());
    TensorType { hidden, ..TensorType::new(x.element, shape) }
}

pub(super) fn collapse(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let axes: Vec<usize> = (0..x.shape.len()).collect();
    let groups: Vec<&[usize]> = axes.chunks(b.rng.usize(1..4)).collect();
    let shape: Vec<i64> =
        groups.iter().map(|group| group.iter().map(|&axis| x.shape[axis]).product()).collect();
    let lists = [("reassociation", format!("{groups:?}"))];
    add(b, op("tensor.collapse_shape", &[x.id], &lists), &TensorType::new(x.element, &shape))
}

/// Takes a window, and may put it back.
pub(super) fn window(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let offsets: Vec<i64> = x.shape.iter().map(|&size| b.rng.i64(0..size)).collect();
    let strides: Vec<i64> = x.shape.iter().map(|_| b.rng.i64(1..3)).collect();
    let most = |axis: usize| (x.shape[axis] - offsets[axis] - 1) / strides[axis] + 1;
    let shape: Vec<i64> = (0..x.shape.len()).map(|axis| b.rng.i64(1..=most(axis))).collect();
    let lists = [&offsets, &shape, &strides].map(|items| mixed(b, items));
    let mut ty = open_where(x, &shape, &[&lists[1].0]);
    if ty.hidden == Hidden::NOTHING && b.rng.bool() {
        ty.shape.retain(|&size| size != 1);
    }
    let build = |name, tensors: &[Id]| {
        let names = ["static_offsets", "static_sizes", "static_strides"];
        let mut properties: Vec<Property> =
            names.into_iter().zip(&lists).map(|(name, (list, _))| (name, array(list))).collect();
        let (mut operands, mut counts) = (tensors.to_vec(), vec![1; tensors.len()]);
        for (_, values) in &lists {
            operands.extend(values);
            counts.push(values.len());
        }
        properties.push(segments(&counts));
        op(name, &operands, &properties)
    };
    let part = add(b, build("tensor.extract_slice", &[x.id]), &ty)?;
    if b.rng.bool() {
        return Some(part);
    }
    let whole = peer(b, x);
    add(b, build("tensor.insert_slice", &[part.id, whole]), x)
}

pub(super) fn concat(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    require(x.element_count() < 100)?;
    let (axis, count) = (b.rng.choice(0..x.shape.len())?, b.rng.i64(1..4));
    let operands: Vec<Id> = (0..count).map(|_| peer(b, x)).collect();
    let ty = TensorType::new(x.element, &with_size(&x.shape, axis, count * x.shape[axis]));
    add(b, op("tensor.concat", &operands, &[("dim", format!("{axis} : i64"))]), &ty)
}

pub(super) fn of_scalars(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let element = scalar(b, x);
    let (listed, sizes) = mixed(b, &x.shape);
    let open = open_where(x, &x.shape, &[&listed]);
    match b.rng.u8(..4) {
        0 => add(b, op("tensor.splat", &[&[element][..], &sizes].concat(), &[]), &open),
        1 => {
            let count = b.rng.usize(1..4);
            let ty = TensorType::new(x.element, &[count as i64]);
            add(b, op("tensor.from_elements", &vec![element; count], &[]), &ty)
        }
        2 => {
            let rank = b.scalar_op(op("tensor.rank", &[x.id], &[]), "index");
            let zero = b.scalar_op(op("arith.subi", &[rank, rank], &[]), "index");
            let operands = [vec![element, x.id], vec![zero; x.shape.len()]].concat();
            add(b, op("tensor.insert", &operands, &[]), x)
        }
        _ => {
            let body =
                b.scalar_region(&vec!["index".into(); x.shape.len()], |b, position| {
                    vec![b.scalar_op(
                        op("tensor.extract", &[&[x.id], position].concat(), &[]),
                        x.element,
                    )]
                });
            add(b, Op { regions: vec![body], ..op("tensor.generate", &sizes, &[]) }, &open)
        }
    }
}

/// Takes slices at some coordinates, and may put them back.
pub(super) fn gather(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let axis = b.rng.choice(0..x.shape.len())?;
    let (indices, unique) = (b.constant_of(I32, &[1, 1], &[0]), ("unique", "unit".to_owned()));
    let mut shape = [&[1][..], &with_size(&x.shape, axis, 1)].concat();
    if b.rng.bool() {
        shape.remove(axis + 1);
    }
    let mut properties = vec![("gather_dims", array(&[axis as i64]))];
    properties.extend(Some(unique.clone()).filter(|_| b.rng.bool()));
    let gather = op("tensor.gather", &[x.id, indices.id], &properties);
    let slices = add(b, gather, &TensorType::new(x.element, &shape))?;
    if b.rng.bool() {
        return Some(slices);
    }
    let properties = [("scatter_dims", array(&[axis as i64])), unique];
    add(b, op("tensor.scatter", &[slices.id, x.id, indices.id], &properties), x)
}

pub(super) fn pad(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    require(x.shape.len() < 4 && x.element_count() < 50)?;
    let amounts = [(); 2].map(|()| x.shape.iter().map(|_| b.rng.i64(0..2)).collect::<Vec<_>>());
    let shape: Vec<i64> =
        (0..x.shape.len()).map(|at| x.shape[at] + amounts[0][at] + amounts[1][at]).collect();
    let [(low, before), (high, after)] = amounts.map(|items| mixed(b, &items));
    let mut properties = vec![
        ("static_low", array(&low)),
        ("static_high", array(&high)),
        segments(&[1, before.len(), after.len()]),
    ];
    properties.extend(Some(("nofold", "unit".to_owned())).filter(|_| b.chance(30)));
    let element = scalar(b, x);
    let regions = vec![b.scalar_region(&vec!["index".into(); shape.len()], |_, _| vec![element])];
    let pad = op("tensor.pad", &[vec![x.id], before, after].concat(), &properties);
    add(b, Op { regions, ..pad }, &open_where(x, &shape, &[&low, &high]))
}
