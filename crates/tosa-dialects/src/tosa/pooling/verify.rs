use tosa_ir::Type;
use tosa_kernels::WindowAxis;

use super::infer::Window;
use super::{AveragePool, Pool};
use crate::checking::*;
use crate::tosa::checks::*;
use crate::tosa::window::{AxisNames, calculated_output, spatial_axes};
use crate::{OpExt, OperandView};

pub(super) fn pool(op: OpRef<'_>) -> Check {
    let pooling = Pool::new(op);
    keeps_element_type(op, pooling.input())?;
    let pool = Window::of(&OperandView::of(op));
    at_least(op, "kernel", &pool.kernel, 1)?;
    at_least(op, "stride", &pool.stride, 1)?;
    at_least(op, "padding", &pool.pad, 0)?;

    // A window that covered only padding would have nothing to average.
    let axes = spatial_axes(2).iter().enumerate();
    for (axis, AxisNames { size, letter, before: first, after: last }) in axes.clone().rev() {
        let (Some(&kernel), Some(&[before, after])) =
            (pool.kernel.get(axis), pool.pad.get(2 * axis..2 * axis + 2))
        else {
            continue;
        };
        ensure!(
            op,
            before < kernel && after < kernel,
            "expected {first}/{last} padding to be less than the {size} of the kernel, got \
             pad_{first}={before}, pad_{last}={after}, kernel_{letter}={kernel}"
        );
    }

    let Some(output) = pooling.output().shape() else { return Ok(()) };
    let input = pooling.input().dims::<3>();
    for (axis, names) in axes {
        let Some(window) = pool.steps().window(axis, input[axis + 1], pool.kernel_size(axis))
        else {
            continue;
        };
        let AxisNames { size, letter, before: first, after: last } = names;
        let WindowAxis { input, kernel, before, after, stride, .. } = window;
        ensure!(
            op,
            window.overhang() == 0,
            "expected input_{size} + pad_{first} + pad_{last} - kernel_{letter} to be wholly \
             divisible by stride_{letter}, got ({input} + {before} + {after} - {kernel}) / {stride}"
        );
        calculated_output(op, names, window.places(), output[axis + 1])?;
    }
    Ok(())
}

pub(super) fn average_pool(op: OpRef<'_>) -> Check {
    let average = AveragePool::new(op);
    pool(op)?;
    let input = stored(average.input().ty());
    let accumulator = op.accumulator();
    let (name, allowed, names): (_, &[Type], _) = match input.id() {
        Type::F16 => ("f16", &[Type::F16, Type::F32], "f16/f32"),
        Type::BF16 => ("bf16", &[Type::F32], "f32"),
        Type::F32 => ("f32", &[Type::F32], "f32"),
        _ if input.as_integer().is_some() => ("integer", &[Type::I32], "i32"),
        _ => ("", &[], ""),
    };
    ensure!(
        op,
        allowed.is_empty() || accumulator.is_some_and(|ty| allowed.contains(&ty.id())),
        "accumulator type for {name} tensor is not {names}"
    );
    zero_points_in_and_out(
        op,
        ("input", average.input()),
        [average.input_zp(), average.output_zp()],
    )
}
