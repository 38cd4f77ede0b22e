//! Ops that exporters write beside TOSA, and those that no kernel runs.

use super::conversion::apply_scale;
use super::prelude::*;

pub(super) fn tensor_op(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!b.is_runnable())?;
    let rank = x.shape.len();
    match b.rng.u8(..8) {
        0 => {
            let (axis, _) = axis_of(b, x)?;
            let position = b.index(axis as i64);
            let size = b.scalar_op(op("tensor.dim", &[x.id, position], &[]), "index");
            let ty = TensorType { hidden: Hidden::Sizes(1 << axis), ..x.ty.clone() };
            b.add_tensors(op("tensor.empty", &[size], &[]), &[ty]).pop()
        }
        1 => {
            require(x.hidden != Hidden::Rank)?;
            let mut operands = vec![x.id];
            operands.extend(x.shape.iter().map(|size| b.index(size - 1)));
            let element = b.scalar_op(op("tensor.extract", &operands, &[]), x.element);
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
        _ => {
            let hidden =
                if b.chance(20) { Hidden::Rank } else { Hidden::Sizes(b.rng.u32(..1 << rank)) };
            let ty = TensorType { hidden, ..x.ty.clone() };
            b.add_tensors(op("tensor.cast", &[x.id], &[]), &[ty]).pop()
        }
    }
}

pub(super) fn opaque_op(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(!b.is_runnable())?;
    match b.rng.u8(..4) {
        0 => apply_scale(b, x),
        // The oracle of canonicalization has no shape dialect.
        1 if b.mode == Mode::Any && !x.shape.is_empty() => {
            let extents = format!("tensor<{}xindex>", x.shape.len());
            let sizes = [("shape", format!("dense<[{}]> : {extents}", join(&x.shape)))];
            let own = b.scalar_op(op("shape.shape_of", &[x.id], &[]), "tensor<?xindex>");
            let stated = b.scalar_op(op("shape.const_shape", &[], &sizes), &extents);
            let both = b.scalar_op(op("shape.broadcast", &[own, stated], &[]), &extents);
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
