use super::infer::Sampling;
use super::{Resize, ResizeMode};
use crate::OperandView;
use crate::checking::*;
use crate::tosa::window::{AxisNames, calculated_output, spatial_axes};

pub(super) fn resize(op: OpRef<'_>) -> Check {
    let resize = Resize::new(op);
    ensure!(
        op,
        resize.input().element_type().as_block_scaled().is_none()
            || resize.mode() == ResizeMode::NearestNeighbor,
        "requires NEAREST_NEIGHBOR mode for block scaled input"
    );
    let Some(samplings) = Sampling::of(&OperandView::of(op)) else { return Ok(()) };
    let scale = resize.scale().shape_entries().unwrap_or_default();
    ensure!(
        op,
        scale.iter().all(|&part| part > 0),
        "expect all scale values to be > 0, got {}",
        listed(&scale)
    );
    let Some(output) = resize.output().shape() else { return Ok(()) };
    for (axis, (names, sampling)) in spatial_axes(2).iter().zip(samplings).enumerate() {
        // LLVM lets an input of size 1 be stretched to any size.
        let input = known(dim(resize.input().shape(), axis + 1)).filter(|&input| input != 1);
        let Some((input, calculated)) = input.and_then(|n| Some((n, sampling.output_size(n)?)))
        else {
            continue;
        };
        let AxisNames { size, letter, .. } = names;
        let Sampling { numerator, denominator, offset, border } = sampling;
        ensure!(
            op,
            sampling.travel(input) % denominator == 0,
            "expected (input_{size} - 1) * scale_{letter}_n - offset_{letter} + border_{letter} to \
             be wholly divisible by scale_{letter}_d, got (({input} - 1) * {numerator} - {offset} + \
             {border}) / {denominator}"
        );
        calculated_output(op, names, calculated, output[axis + 1])?;
    }
    Ok(())
}
