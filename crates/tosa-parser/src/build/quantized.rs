//! `!quant.uniform` and `!quant.any`, which MLIR checks and normalises.

use tosa_ir::{Attr, FloatFormat, Quantization, Quantized, Scale, Signedness, Type, TypeData};

use super::{Builder, Literal, Result, Span, pop};
use crate::errors::error_at;

const MAX_STORAGE_WIDTH: u32 = 32;

impl Builder<'_, '_> {
    pub fn push_scale(&mut self, factor: Literal, zero_point: Option<Literal>) -> Result<()> {
        let value = self.double(factor)?;
        if !(value > 0.0 && value.is_finite()) {
            return Err(error_at(
                factor.start,
                format_args!("scale {value:e} out of expressed type range"),
            ));
        }
        let zero_point = zero_point.map_or(Ok(0), |literal| self.signed(literal))?;
        self.stacks.scales.push(Scale::new(value, zero_point));
        Ok(())
    }

    pub fn per_tensor(&mut self) {
        self.quantization = self.stacks.scales.pop().map(Quantization::PerTensor);
    }

    pub fn per_axis(&mut self, axis: Literal) -> Result<()> {
        let axis = quantized_axis(self.signed(axis)?, axis.start)?;
        let scales = self.stacks.scales.drain(..).collect();
        self.quantization = Some(Quantization::PerAxis { axis, scales });
        Ok(())
    }

    /// The shape of a list of `len` items, of which `lists` are lists with their shapes on the stack.
    pub fn scale_list(&mut self, at: usize, len: u32, lists: u32) -> Result<Attr> {
        let inner: Vec<Attr> = pop(&mut self.stacks.attrs, lists).collect();
        if inner.iter().any(|shape| *shape != inner[0]) {
            return Err(error_at(
                at,
                "tensor literal is invalid; ranks are not consistent between elements",
            ));
        }
        let inner = inner.first().and_then(|&shape| self.module.attr(shape).as_integers());
        let shape = [&[i64::from(len)], inner.unwrap_or_default()].concat();
        Ok(self.module.dense_array_attr(Type::I64, &shape))
    }

    pub fn sub_channel(&mut self, at: usize, blocks: u32, shape: Attr) -> Result<()> {
        let numbers: Vec<i64> = pop(&mut self.stacks.integers, 2 * blocks).collect();
        let blocks = numbers.chunks(2).map(|pair| Ok((quantized_axis(pair[0], at)?, pair[1])));
        self.quantization = Some(Quantization::SubChannel {
            blocks: blocks.collect::<Result<_>>()?,
            shape: self.module.attr(shape).as_integers().unwrap_or_default().into(),
            scales: self.stacks.scales.drain(..).collect(),
        });
        Ok(())
    }

    /// The storage type, whether it is signed, and its least and greatest value.
    fn storage(&self, span: Span) -> Result<(Type, bool, (i64, i64))> {
        let illegal = || error_at(span.start, "illegal storage type prefix");
        let (ty, signed) = match self.text(span) {
            [b'u', width @ ..] if !width.is_empty() && width.iter().all(u8::is_ascii_digit) => {
                let width = self.coordinate(Span::new(span.start + 1, span.end))?;
                (self.module.integer_type(width, Signedness::Signless), false)
            }
            name => (self.scalar_type(span).map_err(|_| illegal())?, name[0] != b'u'),
        };
        let range = match *self.module.ty(ty).data() {
            TypeData::Integer(integer) => match integer.width {
                width @ 1..=MAX_STORAGE_WIDTH if signed => {
                    (-1 << (width - 1), (1 << (width - 1)) - 1)
                }
                width @ 1..=MAX_STORAGE_WIDTH => (0, (1 << width) - 1),
                width => {
                    return Err(error_at(
                        span.start,
                        format_args!("illegal storage type size: {width}"),
                    ));
                }
            },
            TypeData::Float(FloatFormat::F8E5M2) => (-57344, 57344),
            TypeData::Float(FloatFormat::F8E4M3FN) => (-448, 448),
            TypeData::Float(FloatFormat::F4E2M1FN) => (-6, 6),
            _ => return Err(illegal()),
        };
        Ok((ty, signed, range))
    }

    pub fn quantized_type(
        &mut self,
        span: Span,
        has_range: bool,
        expressed: Option<Type>,
    ) -> Result<Type> {
        let (storage, signed, full) = self.storage(span)?;
        let (min, max) =
            match pop(&mut self.stacks.integers, if has_range { 2 } else { 0 }).as_slice() {
                &[min, max] => (min, max),
                _ => full,
            };
        let problem = if min < full.0 {
            format!("illegal storage type minimum: {min}")
        } else if max > full.1 {
            format!("illegal storage type maximum: {max}")
        } else if min >= max {
            format!("illegal storage min and storage max: ({min}:{max})")
        } else if expressed.is_some_and(|ty| self.module.ty(ty).as_float().is_none()) {
            "expressed type must be floating point".into()
        } else {
            let range = Some((min, max)).filter(|range| *range != full);
            let quantization = self.quantization.take().unwrap_or(Quantization::Any);
            let quantized = Quantized { storage, signed, range, expressed, quantization };
            return Ok(self.module.intern_type(TypeData::Quantized(Box::new(quantized))));
        };
        Err(error_at(span.start, problem))
    }
}

fn quantized_axis(axis: i64, at: usize) -> Result<u32> {
    u32::try_from(axis)
        .map_err(|_| error_at(at, format_args!("illegal quantized dimension: {axis}")))
}
