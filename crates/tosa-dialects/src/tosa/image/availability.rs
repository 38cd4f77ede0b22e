use super::{Resize, ResizeMode};
use crate::target::level::MAX_SCALE;
use crate::target::prelude::*;
use crate::view::types::Enum;

/// Heights and widths must be below this.
const MAX_SIDE: i64 = 16384;

pub(super) static RESIZE: Availability = Availability::of(
    &[A, B],
    &[
        row(INT, &[I8, I32]),
        row(INT, &[I8, I8]),
        row(FP, &[F16, F16]),
        row(FP, &[F32, F32]),
        row(EXTENDED, &[I16, I48]),
        row(EXTENDED, &[I16, I16]).with(Features::INT16),
        row(EXTENDED, &[BF16, BF16]),
        row(EXTENDED, &[E4M3, E4M3]).since_1_1(),
        row(EXTENDED, &[E5M2, E5M2]).since_1_1(),
        row(EXTENDED, &[SCALED_E4M3, SCALED_E4M3]),
        row(EXTENDED, &[SCALED_E5M2, SCALED_E5M2]),
        row(EXTENDED, &[SCALED_E3M2, SCALED_E3M2]),
        row(EXTENDED, &[SCALED_E2M3, SCALED_E2M3]),
        row(EXTENDED, &[SCALED_E2M1, SCALED_E2M1]),
        row(EXTENDED, &[SCALED_INT8, SCALED_INT8]),
    ],
)
.limits(scales)
.error_if(|op| mode(op).and_then(|()| geometry(op)));

/// Integers are interpolated in a wider type, and copied in their own.
fn mode(op: OpRef<'_>) -> Check {
    let resize = Resize::new(op);
    let (input, output) = (resize.input().element_type(), resize.output().element_type());
    let wanted = if input == output { ResizeMode::NearestNeighbor } else { ResizeMode::Bilinear };
    ensure!(
        op,
        input.as_integer().is_none() || resize.mode() == wanted,
        "from '{input}' to '{output}' requires mode {}, got {}",
        wanted.case(),
        resize.mode().case()
    );
    Ok(())
}

fn entries<const N: usize>(shape: ValueRef<'_>) -> Option<[i64; N]> {
    shape.shape_entries()?[..].try_into().ok()
}

fn scales(op: OpRef<'_>, level: Level) -> Check {
    let resize = Resize::new(op);
    let Some([y_n, y_d, x_n, x_d]) = entries(resize.scale()) else { return Ok(()) };
    level.bounds(op, MAX_SCALE, "scale_y_n/scale_y_d", y_n.checked_div(y_d).as_slice())?;
    level.bounds(op, MAX_SCALE, "scale_x_n/scale_x_d", x_n.checked_div(x_d).as_slice())
}

fn geometry(op: OpRef<'_>) -> Check {
    let resize = Resize::new(op);
    let is_ranked = resize.input().ty().rank().and(resize.output().ty().rank()).is_some();
    ensure!(op, is_ranked, "expect ranked input/output tensor");
    let ([in_n, in_h, in_w, in_c], [out_n, out_h, out_w, out_c]) =
        (resize.input().dims(), resize.output().dims());
    same_size(op, "batch", ("input", in_n), ("output", out_n))?;
    same_size(op, "channels", ("input", in_c), ("output", out_c))?;
    let sides = [out_h, out_w, in_h, in_w];
    ensure!(
        op,
        sides.iter().all(|&side| side < MAX_SIDE),
        "expect input/output height/width dims to be < {MAX_SIDE}, got [OH, OW, IH, IW] = {}",
        spelled(&sides, ", ")
    );
    let Some(scale @ [y_n, y_d, x_n, x_d]) = entries(resize.scale()) else { return Ok(()) };
    ensure!(
        op,
        scale.iter().all(|&part| part > 0),
        "expect all scale values to be > 0, got {}",
        spelled(&scale, ", ")
    );
    ensure!(
        op,
        y_n.max(x_n) <= 1 << 11,
        "expect all scale numerator values to be <= (1 << 11), got scale_y_n={y_n}, scale_x_n={x_n}"
    );
    ensure!(
        op,
        y_d < 16 * y_n && x_d < 16 * x_n,
        "expect a downscale ratio larger than 1/16, got y={y_n}/{y_d}, x={x_n}/{x_d}"
    );
    let Some((offset, border)) = entries::<2>(resize.offset()).zip(entries::<2>(resize.border()))
    else {
        return Ok(());
    };
    for (name, values, low, high) in [("offset", offset, -1, 16), ("border", border, -16, 1)] {
        for (axis, value, n) in [('Y', values[0], y_n), ('X', values[1], x_n)] {
            ensure!(
                op,
                (low * n..high * n).contains(&value),
                "expect {name}{axis} / scale{axis}Numerator to be in range [{low}, {high}), got \
                 {value}/{n}"
            );
        }
    }
    // The verifier lets a side of 1 broadcast, which the specification does not.
    let axes = [("height", 'y', in_h, out_h, y_n, y_d), ("width", 'x', in_w, out_w, x_n, x_d)];
    for (at, (side, axis, input, output, n, d)) in axes.into_iter().enumerate() {
        if input == DYNAMIC {
            continue;
        }
        let (offset, border) = (offset[at], border[at]);
        let span = (input - 1) * n - offset + border;
        ensure!(
            op,
            span % d == 0,
            "expected (input_{side} - 1) * scale_{axis}_n - offset_{axis} + border_{axis} to be \
             wholly divisible by scale_{axis}_d, got (({input} - 1) * {n} - {offset} + {border}) / {d}"
        );
        let size = span / d + 1;
        ensure!(op, (1..MAX_SIDE).contains(&size), "would have an output {side} of {size}");
        ensure!(
            op,
            output == DYNAMIC || output == size,
            "calculated output {side} did not match expected: calculated={size}, expected={output}"
        );
    }
    Ok(())
}
