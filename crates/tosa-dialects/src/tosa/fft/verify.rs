use super::infer::half_spectrum;
use super::{Fft2d, Rfft2d};
use crate::checking::*;

pub(super) fn powers_of_two(op: OpRef<'_>, height: i64, width: i64) -> Check {
    for (name, size) in [("height", height), ("width", width)] {
        ensure!(
            op,
            size == DYNAMIC || size.unsigned_abs().is_power_of_two(),
            "expected {name} to be a power of two, got {size}"
        );
    }
    Ok(())
}

pub(super) fn fft2d(op: OpRef<'_>) -> Check {
    let fft = Fft2d::new(op);
    // LLVM checks only the sizes that both parts state.
    let shared = meet(fft.input_real().shape(), fft.input_imag().shape());
    let [_, height, width] = dims(shared.as_deref());
    powers_of_two(op, height, width)
}

pub(super) fn rfft2d(op: OpRef<'_>) -> Check {
    let fft = Rfft2d::new(op);
    let (input, real, imaginary) =
        (fft.input_real().ty(), fft.output_real().ty(), fft.output_imag().ty());
    ensure!(
        op,
        compatible(real.shape(), imaginary.shape()),
        "expected output shapes to match, got '{real}', '{imaginary}'"
    );
    let ([batch, height, width], output) = (fft.input_real().dims(), fft.output_real().dims::<3>());
    powers_of_two(op, height, width)?;
    ensure!(
        op,
        may_equal(batch, output[0]) && may_equal(height, output[1]),
        "expected batch and height dimensions of input/output to match, got input='{input}' \
         output='{real}'"
    );
    ensure!(
        op,
        may_equal(half_spectrum(width), output[2]),
        "expected output width to be equal to input_width / 2 + 1, got {}",
        output[2]
    );
    Ok(())
}
