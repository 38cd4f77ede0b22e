//! The quant dialect's types.

use tosa_ir::{FloatFormat, Quantization, Quantized, Scale, Type, TypeData};

use super::cursor::{Cursor, error_at};
use super::expansion::Extent;
use super::{Reader, Result};
use crate::format::quant as code;

impl<'s> Reader<'s> {
    pub(super) fn quantized_type(&mut self, cursor: &mut Cursor<'s>) -> Result<Type> {
        let (at, kind) = (cursor.offset(), cursor.number()?);
        match kind {
            code::CALIBRATED => return self.calibrated(cursor),
            code::ANY
            | code::ANY_EXPRESSED
            | code::PER_TENSOR
            | code::PER_AXIS
            | code::SUB_CHANNEL => {}
            _ => return Err(error_at(at, format_args!("quant type {kind} is unknown"))),
        }
        let (signed, storage) = (cursor.flagged()?.1, self.ty(cursor)?);
        let expressed = if kind == code::ANY { None } else { Some(self.ty(cursor)?) };
        let (range, quantization) = match kind {
            code::PER_TENSOR => {
                let scale = scale(double(cursor)?, cursor.signed()?, cursor)?;
                (range(cursor)?, Quantization::PerTensor(scale))
            }
            code::PER_AXIS => {
                let (axis, range) = (cursor.small("the quantized dimension")?, range(cursor)?);
                let (factors, zero_points) = (cursor.list(double)?, cursor.list(Cursor::signed)?);
                (
                    range,
                    Quantization::PerAxis { axis, scales: scales(factors, zero_points, cursor)? },
                )
            }
            code::SUB_CHANNEL => (range(cursor)?, self.sub_channel(cursor)?),
            _ => (range(cursor)?, Quantization::Any),
        };
        let quantized = Quantized { storage, signed, range: Some(range), expressed, quantization };
        self.module.quantized_type(quantized).map_err(|why| error_at(at, why))
    }

    fn sub_channel(&mut self, cursor: &mut Cursor<'s>) -> Result<Quantization> {
        let axis = |cursor: &mut Cursor<'_>| {
            u32::try_from(cursor.signed()?).map_err(|_| cursor.error("illegal quantized dimension"))
        };
        let (axes, sizes): (Vec<u32>, Vec<i64>) =
            (cursor.list(axis)?, cursor.list(Cursor::signed)?);
        let lists = [self.attr(cursor)?, self.attr(cursor)?];
        // A splat is spelled out.
        let count = self.module.attr(lists[0]).as_elements().map_or(0, |factors| factors.len());
        self.count_bytes(count.saturating_mul(size_of::<Scale>()), cursor)?;
        let [Some(factors), Some(zero_points)] =
            lists.map(|list| self.module.attr(list).as_elements())
        else {
            return Err(cursor.error("expected scales and zero points"));
        };
        let shape = factors.ty().shape().unwrap_or_default();
        if axes.len() != sizes.len() || shape.is_empty() || zero_points.ty().shape() != Some(shape)
        {
            return Err(cursor.error("the blocks, scales and zero points of a type do not agree"));
        }
        // In text, each axis of the scales is a level of braces.
        self.expansion.refer(Extent::new(0, shape.len() as u32));
        let zero_points = zero_points.integers().into_iter().flatten().collect();
        let factors = (0..count).map_while(|index| factors.float(index)).collect();
        Ok(Quantization::SubChannel {
            blocks: axes.into_iter().zip(sizes).collect(),
            shape: shape.into(),
            scales: scales(factors, zero_points, cursor)?,
        })
    }

    /// No op takes this type, so it is kept as text.
    fn calibrated(&mut self, cursor: &mut Cursor<'s>) -> Result<Type> {
        let expressed = self.ty(cursor)?;
        let Some(format) = self.module.ty(expressed).as_float() else {
            return Err(cursor.error("expressed type must be floating point"));
        };
        let [min, max] = [double(cursor)?, double(cursor)?].map(|bound| {
            let mut digits = Vec::new();
            FloatFormat::F64.write(bound.to_bits().into(), &mut digits);
            String::from_utf8_lossy(&digits).into_owned()
        });
        let text = format!("!quant.calibrated<{}<{min}:{max}>>", format.name());
        Ok(self.module.intern_type(TypeData::Opaque(text.as_str().into())))
    }
}

fn double(cursor: &mut Cursor<'_>) -> Result<f64> {
    cursor.signed().map(|bits| f64::from_bits(bits as u64))
}

fn range(cursor: &mut Cursor<'_>) -> Result<(i64, i64)> {
    Ok((cursor.signed()?, cursor.signed()?))
}

fn scale(factor: f64, zero_point: i64, cursor: &Cursor<'_>) -> Result<Scale> {
    Scale::checked(factor, zero_point).map_err(|why| cursor.error(why))
}

fn scales(factors: Vec<f64>, zero_points: Vec<i64>, cursor: &Cursor<'_>) -> Result<Box<[Scale]>> {
    if factors.is_empty() || factors.len() != zero_points.len() {
        return Err(cursor.error("expected scales, and as many zero points"));
    }
    factors.into_iter().zip(zero_points).map(|(factor, zero)| scale(factor, zero, cursor)).collect()
}
