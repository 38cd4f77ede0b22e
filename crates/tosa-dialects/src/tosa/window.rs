//! The windows of convolutions and pools, for verifiers and shape functions, where a number may be
//! unknown. The arithmetic is that of the kernels' [`WindowAxis`].

use tosa_kernels::WindowAxis;

use crate::ShapeError;
use crate::checking::*;
use crate::inference::size;

/// How messages name a spatial axis.
pub(super) struct AxisNames {
    pub size: &'static str,
    pub letter: &'static str,
    pub before: &'static str,
    pub after: &'static str,
}

/// The names of the last `count` of depth, height and width.
pub(super) fn spatial_axes(count: usize) -> &'static [AxisNames] {
    static ALL: [AxisNames; 3] = [
        AxisNames { size: "depth", letter: "d", before: "front", after: "back" },
        AxisNames { size: "height", letter: "y", before: "top", after: "bottom" },
        AxisNames { size: "width", letter: "x", before: "left", after: "right" },
    ];
    &ALL[ALL.len() - count..]
}

/// The padding, strides and dilations of all spatial axes. A list that is not constant is empty.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a> {
    pub pad: &'a [i64],
    pub stride: &'a [i64],
    pub dilation: &'a [i64],
}

impl Steps<'_> {
    /// The window along a spatial axis, if all of it is known.
    pub fn window(self, axis: usize, input: i64, kernel: i64) -> Option<WindowAxis> {
        let entry = |list: &[i64], index: usize| list.get(index).map(|&value| i128::from(value));
        Some(WindowAxis {
            input: known(input)?,
            kernel: known(kernel)?,
            before: entry(self.pad, 2 * axis)?,
            after: entry(self.pad, 2 * axis + 1)?,
            stride: entry(self.stride, axis).filter(|&stride| stride > 0)?,
            dilation: entry(self.dilation, axis)?,
        })
    }

    /// The number of places that a window has along a spatial axis.
    pub fn output_size(self, axis: usize, input: i64, kernel: i64) -> Result<i64, ShapeError> {
        let Some(window) = self.window(axis, input, kernel) else { return Ok(DYNAMIC) };
        if window.travel() < 0 {
            return Err(ShapeError::new(format_args!(
                "has a kernel that spans {}, but its padded input has only {} along dimension {}",
                window.span(),
                window.padded_input(),
                axis + 1
            )));
        }
        size(window.places())
    }
}

/// Checks a spatial size of the result.
pub(super) fn calculated_output(
    op: OpRef<'_>,
    names: &AxisNames,
    calculated: i128,
    output: i64,
) -> Check {
    ensure!(
        op,
        known(output).is_none_or(|output| output == calculated),
        "calculated output {} did not match expected: calculated={calculated}, expected={output}",
        names.size
    );
    Ok(())
}
