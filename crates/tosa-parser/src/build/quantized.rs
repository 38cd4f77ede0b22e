//! `!quant.uniform` and `!quant.any`, which MLIR checks and normalises.

use tosa_ir::{Attr, Quantization, Quantized, Scale, Signedness, Type};

use super::{Builder, Literal, Result, Span, pop};
use crate::errors::error_at;

impl Builder<'_, '_> {
    pub fn push_scale(&mut self, factor: Literal, zero_point: Option<Literal>) -> Result<()> {
        let value = self.double(factor)?;
        let zero_point = zero_point.map_or(Ok(0), |literal| self.signed(literal))?;
        let scale = Scale::checked(value, zero_point).map_err(|why| error_at(factor.start, why))?;
        self.stacks.scales.push(scale);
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

    /// The storage type, and whether it is signed.
    fn storage(&self, span: Span) -> Result<(Type, bool)> {
        match self.text(span) {
            [b'u', width @ ..] if !width.is_empty() && width.iter().all(u8::is_ascii_digit) => {
                let width = self.coordinate(Span::new(span.start + 1, span.end))?;
                Ok((self.module.integer_type(width, Signedness::Signless), false))
            }
            name => match self.scalar_type(span) {
                Ok(ty) => Ok((ty, name[0] != b'u')),
                Err(_) => Err(error_at(span.start, "illegal storage type prefix")),
            },
        }
    }

    pub fn quantized_type(
        &mut self,
        span: Span,
        has_range: bool,
        expressed: Option<Type>,
    ) -> Result<Type> {
        let (storage, signed) = self.storage(span)?;
        let range = match pop(&mut self.stacks.integers, if has_range { 2 } else { 0 }).as_slice() {
            &[min, max] => Some((min, max)),
            _ => None,
        };
        let quantization = self.quantization.take().unwrap_or(Quantization::Any);
        let quantized = Quantized { storage, signed, range, expressed, quantization };
        self.module.quantized_type(quantized).map_err(|why| error_at(span.start, why))
    }
}

fn quantized_axis(axis: i64, at: usize) -> Result<u32> {
    u32::try_from(axis)
        .map_err(|_| error_at(at, format_args!("illegal quantized dimension: {axis}")))
}
