//! A resize had its parameters as attributes. Until late 2022, those were the size of the output,
//! and a stride and an offset in fixed or floating point.

use tosa_ir::AttrRef;

use super::shape_operands;
use crate::generation::upgrade::{Result, Upgrader};
use crate::sizes::{dim, known};

/// A scale's numerator is at most 2 to this power.
const MAX_SHIFT: i64 = 11;

/// Output `o` samples the input at `(o * stride + offset) / unit`.
struct Sampling {
    unit: i64,
    stride: i64,
    offset: i64,
}

impl Sampling {
    /// Floats are fractions whose denominator is a power of two, which may be small enough.
    fn exactly(stride: f64, offset: f64) -> Option<Self> {
        let whole = |value: f64| (f64::from(value as i32) == value).then_some(value as i64);
        (0..=MAX_SHIFT).map(|shift| 1 << shift).find_map(|unit| {
            let (stride, offset) = (whole(stride * unit as f64)?, whole(offset * unit as f64)?);
            Some(Self { unit, stride, offset })
        })
    }
}

pub(crate) fn resize(old: &mut Upgrader<'_>) -> Result {
    if old.op().attr("output_size").is_none() || old.op().attr("scale").is_some() {
        return shape_operands(old);
    }
    let ([input], _) = old.signature()?;
    let outputs = take_pair(old, "output_size")?;
    let samplings = take_samplings(old)?;
    let mut borders = [0; 2];
    for (axis, Sampling { unit, stride, offset }) in samplings.iter().enumerate() {
        let Some(input) = known(dim(old.module.value(input).ty().shape(), axis + 1)) else {
            return Err(old.refuse("its border depends on a size that is unknown"));
        };
        let last = (i128::from(outputs[axis]) - 1) * i128::from(*stride) + i128::from(*offset);
        borders[axis] = i64::try_from(last - (input - 1) * i128::from(*unit))
            .map_err(|_| old.refuse("its border is out of range"))?;
    }
    let [y, x] = samplings;
    let lists = [&[y.unit, y.stride, x.unit, x.stride][..], &[y.offset, x.offset], &borders];
    let shapes = lists.map(|list| old.shape(list));
    old.append_operands(&shapes);
    Ok(())
}

/// A shift of zero chose the floats.
fn take_samplings(old: &mut Upgrader<'_>) -> Result<[Sampling; 2]> {
    let is_valid = |shift: &i64| (0..=MAX_SHIFT).contains(shift);
    let shift = old.take("shift", |shift| shift.as_i64().filter(is_valid))?;
    let (strides, offsets) = (take_pair(old, "stride")?, take_pair(old, "offset")?);
    let (float_strides, float_offsets) =
        (old.take("stride_fp", float_pair)?, old.take("offset_fp", float_pair)?);
    let sampling = |axis: usize| match shift {
        0 => Sampling::exactly(float_strides[axis], float_offsets[axis])
            .ok_or_else(|| old.refuse("no scale is exactly its stride_fp and offset_fp")),
        _ => Ok(Sampling { unit: 1 << shift, stride: strides[axis], offset: offsets[axis] }),
    };
    Ok([sampling(0)?, sampling(1)?])
}

fn take_pair(old: &mut Upgrader<'_>, name: &str) -> Result<[i64; 2]> {
    let entries = old.take_integers(name)?;
    entries[..].try_into().map_err(|_| old.refuse(format_args!("'{name}' needs two entries")))
}

fn float_pair(list: AttrRef<'_>) -> Option<[f64; 2]> {
    let &[y, x] = list.as_array()? else { return None };
    Some([list.context().attr(y).as_float()?, list.context().attr(x).as_float()?])
}
