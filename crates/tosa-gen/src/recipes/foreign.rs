//! Ops that exporters write beside TOSA, and those that no kernel runs.

use super::conversion::apply_scale;
use super::prelude::*;

fn scalar_op(b: &mut Builder, op: Op, ty: &str) -> Id {
    b.add(op, [Type::Other(ty.to_owned())])[0]
}

fn index(b: &mut Builder, value: i64) -> Id {
    scalar_op(b, op("arith.constant", &[], &[("value", format!("{value} : index"))]), "index")
}

pub(super) fn tensor_op(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!b.is_runnable())?;
    let rank = x.shape.len();
    match b.rng.u8(..8) {
        0 => {
            let (axis, _) = axis_of(b, x)?;
            let position = index(b, axis as i64);
            let size = scalar_op(b, op("tensor.dim", &[x.id, position], &[]), "index");
            let ty = TensorType { hidden: Hidden::Sizes(1 << axis), ..x.ty.clone() };
            b.add_tensors(op("tensor.empty", &[size], &[]), &[ty]).pop()
        }
        1 => {
            require(x.hidden != Hidden::Rank)?;
            let mut operands = vec![x.id];
            operands.extend(x.shape.iter().map(|size| index(b, size - 1)));
            let element =
                scalar_op(b, op("tensor.extract", &operands, &[]), &x.element.to_string());
            b.op("builtin.unrealized_conversion_cast", &[element], &[], x.element, &[])
        }
        2 => {
            let sizes = b.constant_of(I32, &[1], &[x.element_count() as u128]);
            let ty = TensorType::new(x.element, &[x.element_count()]);
            b.add_tensors(op("tensor.reshape", &[x.id, sizes.id], &[]), &[ty]).pop()
        }
        3 => {
            require(rank == 1 && x.hidden == Hidden::NOTHING)?;
            let properties = [
                ("reassociation", "[[0, 1]]".to_owned()),
                ("static_output_shape", format!("array<i64: 1, {}>", x.shape[0])),
            ];
            let ty = TensorType::new(x.element, &[1, x.shape[0]]);
            b.add_tensors(op("tensor.expand_shape", &[x.id], &properties), &[ty]).pop()
        }
        4 if b.mode == Mode::Any => collapse_shape(b, x),
        5 if b.mode == Mode::Any => extract_slice(b, x),
        _ => {
            let hidden =
                if b.chance(20) { Hidden::Rank } else { Hidden::Sizes(b.rng.u32(..1 << rank)) };
            let ty = TensorType { hidden, ..x.ty.clone() };
            b.add_tensors(op("tensor.cast", &[x.id], &[]), &[ty]).pop()
        }
    }
}

fn collapse_shape(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!x.shape.is_empty() && x.hidden == Hidden::NOTHING)?;
    let groups = [("reassociation", format!("[[{}]]", join(0..x.shape.len())))];
    let ty = TensorType::new(x.element, &[x.element_count()]);
    b.add_tensors(op("tensor.collapse_shape", &[x.id], &groups), &[ty]).pop()
}

fn extract_slice(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!x.shape.is_empty() && x.hidden != Hidden::Rank)?;
    let list = |items: &[i64]| format!("array<i64: {}>", join(items));
    let sizes: Vec<i64> = x.shape.iter().map(|size| (size + 1) / 2).collect();
    let properties = [
        ("static_offsets", list(&with_size(&vec![0; sizes.len()], 0, i64::MIN))),
        ("static_sizes", list(&sizes)),
        ("static_strides", list(&vec![2; sizes.len()])),
        ("operandSegmentSizes", "array<i32: 1, 1, 0, 0>".to_owned()),
    ];
    let (operands, ty) = ([x.id, index(b, 0)], TensorType::new(x.element, &sizes));
    b.add_tensors(op("tensor.extract_slice", &operands, &properties), &[ty]).pop()
}

pub(super) fn opaque_op(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!b.is_runnable())?;
    match b.rng.u8(..4) {
        0 => apply_scale(b, x),
        // The oracle of canonicalization has no shape dialect.
        1 if b.mode == Mode::Any && !x.shape.is_empty() => {
            let extents = format!("tensor<{}xindex>", x.shape.len());
            let sizes = [("shape", format!("dense<[{}]> : {extents}", join(&x.shape)))];
            let own = scalar_op(b, op("shape.shape_of", &[x.id], &[]), "tensor<?xindex>");
            let stated = scalar_op(b, op("shape.const_shape", &[], &sizes), &extents);
            let both = scalar_op(b, op("shape.broadcast", &[own, stated], &[]), &extents);
            let ty = TensorType::new(x.element, &x.shape);
            b.add_tensors(op("tensor.reshape", &[x.id, both], &[]), &[ty]).pop()
        }
        _ => {
            let names = ["operator_name", "domain_name", "implementation_attrs"];
            let properties = names.map(|name| (name, "\"x\"".to_owned()));
            b.op("tosa.custom", &[x.id], &properties, x.element, &x.shape)
        }
    }
}
