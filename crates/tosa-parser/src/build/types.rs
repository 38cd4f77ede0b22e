//! Types.

use smallvec::SmallVec;
use tosa_ir::{Attr, BlockScaled, DYNAMIC, FloatFormat, Signedness, Type, TypeData};

use super::{Builder, Literal, Result, Span, pop};
use crate::errors::{error_at, quoted};
use crate::lexer::Token;
use crate::lexer::scan::skip_trivia;
use crate::limits::{MAX_INTEGER_WIDTH, MAX_RANK};

type Shape = SmallVec<[i64; 5]>;

impl Builder<'_, '_> {
    #[inline]
    pub fn push_type(&mut self, ty: Type) {
        self.stacks.types.push(ty);
    }

    pub fn scalar_type(&self, span: Span) -> Result<Type> {
        let is_number = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_digit);
        let (signedness, width) = match self.text(span) {
            b"f32" => return Ok(Type::F32),
            b"i8" => return Ok(Type::I8),
            b"i32" => return Ok(Type::I32),
            b"i64" => return Ok(Type::I64),
            b"index" => return Ok(Type::INDEX),
            // Arm's tools have this name for it.
            b"mxi8" => return Ok(self.mxint8_type()),
            b"none" => return Ok(self.module.intern_type(TypeData::None)),
            [b'i', width @ ..] if is_number(width) => (Signedness::Signless, width),
            [b's', b'i', width @ ..] if is_number(width) => (Signedness::Signed, width),
            [b'u', b'i', width @ ..] if is_number(width) => (Signedness::Unsigned, width),
            _ => {
                let format = FloatFormat::from_name(&self.name(span)?);
                let format =
                    format.ok_or_else(|| error_at(span.start, "expected non-function type"))?;
                return Ok(self.module.float_type(format));
            }
        };
        match str::from_utf8(width).ok().and_then(|digits| digits.parse().ok()) {
            Some(width @ ..=MAX_INTEGER_WIDTH) => Ok(self.module.integer_type(width, signedness)),
            _ => Err(error_at(
                span.start,
                format_args!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits"),
            )),
        }
    }

    pub fn complex_type(&self, at: usize, part: Type) -> Result<Type> {
        self.module.checked_type(TypeData::Complex(part)).map_err(|why| error_at(at, why))
    }

    pub fn tuple_type(&mut self, count: u32) -> Type {
        self.module.intern_type(TypeData::Tuple(pop(&mut self.stacks.types, count).collect()))
    }

    /// The sizes in `4x?x`, or none for `*x`. Scalable sizes are allowed only where there is a list
    /// for their flags.
    fn dimensions(
        &self,
        span: Span,
        mut scalable: Option<&mut Vec<bool>>,
    ) -> Result<Option<Shape>> {
        let mut shape = Shape::new();
        let mut at = span.start;
        for piece in self.text(span).split_inclusive(|&byte| byte == b'x') {
            let start = at;
            at += piece.len();
            let invalid = || error_at(skip_trivia(self.text, start), "invalid dimension");
            let digits = match (piece[..piece.len() - 1].trim_ascii(), &mut scalable) {
                (b"*", None) if shape.is_empty() && at == span.end => return Ok(None),
                (b"?", None) => {
                    shape.push(DYNAMIC);
                    continue;
                }
                ([b'[', digits @ .., b']'], Some(flags)) => {
                    flags.push(true);
                    digits.trim_ascii()
                }
                (digits, flags) => {
                    flags.iter_mut().for_each(|flags| flags.push(false));
                    digits
                }
            };
            let size = digits.iter().try_fold(0i64, |size, &byte| {
                size.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into())
            });
            shape.push(size.ok_or_else(invalid)?);
        }
        if shape.len() > MAX_RANK {
            return Err(error_at(span.start, format_args!("rank exceeds the limit of {MAX_RANK}")));
        }
        Ok(Some(shape))
    }

    pub fn tensor_type(&self, sizes: Span, element: Type, encoding: Option<Attr>) -> Result<Type> {
        let shape = self.dimensions(sizes, None)?;
        if shape.is_none() && encoding.is_some() {
            return Err(error_at(sizes.start, "cannot apply encoding to unranked tensor"));
        }
        let tensor = TypeData::Tensor { shape, element, encoding };
        self.module.checked_type(tensor).map_err(|why| error_at(sizes.end, why))
    }

    /// `tensor<...>` as one token, whose element type has `element_len` bytes.
    pub fn plain_tensor_type(&self, whole: Span, element_len: u32) -> Result<Type> {
        let element = Span::new(whole.end - 1 - element_len as usize, whole.end - 1);
        let sizes = Span::new(whole.start + "tensor<".len(), element.start);
        let ty = self.tensor_type(sizes, self.scalar_type(element)?, None)?;
        self.remember(whole, Token::Type(ty));
        Ok(ty)
    }

    pub fn vector_type(&self, sizes: Span, element: Type) -> Result<Type> {
        let mut scalable = Vec::new();
        let shape = self.dimensions(sizes, Some(&mut scalable))?.unwrap_or_default();
        let (shape, scalable) = (shape.into_boxed_slice(), scalable.into());
        let vector = TypeData::Vector { shape, scalable, element };
        self.module.checked_type(vector).map_err(|why| error_at(sizes.start, why))
    }

    pub fn memref_type(&mut self, sizes: Span, element: Type, attributes: u32) -> Result<Type> {
        let shape = self.dimensions(sizes, None)?.map(Shape::into_boxed_slice);
        let attributes = pop(&mut self.stacks.attrs, attributes).collect();
        Ok(self.module.intern_type(TypeData::MemRef { shape, element, attributes }))
    }

    pub fn tosa_shape_type(&self, rank: Literal) -> Result<Type> {
        let value = self.signed(rank)?;
        match i32::try_from(value) {
            Ok(rank @ 0..) => Ok(self.module.tosa_shape_type(rank as u32)),
            _ => Err(error_at(rank.start, format_args!("invalid rank (must be >= 0): {value}"))),
        }
    }

    pub fn mxint8_type(&self) -> Type {
        self.module.intern_type(TypeData::MxInt8)
    }

    pub fn push_block_scale(&mut self, value: Literal, ty: Option<Type>) {
        self.stacks.block_scales.push((value, ty));
    }

    pub fn block_scaled_type(
        &mut self,
        shape: Span,
        scale: Type,
        value: Type,
        count: u32,
    ) -> Result<Type> {
        use FloatFormat::{F4E2M1FN, F6E2M3FN, F6E3M2FN, F8E4M3FN, F8E5M2, F8E8M0FNU};
        if self.text(shape) != b"BLOCK_SHAPE_32" {
            return Err(error_at(shape.start, "expected block shape to be one of: BLOCK_SHAPE_32"));
        }
        let (scale_type, value_type) = (self.module.ty(scale), self.module.ty(value));
        if scale_type.as_float() != Some(F8E8M0FNU) {
            return Err(error_at(
                shape.end,
                "failed to verify 'scaleType': micro-scaling format scale",
            ));
        }
        if !matches!(
            value_type.data(),
            TypeData::MxInt8 | TypeData::Float(F4E2M1FN | F6E2M3FN | F6E3M2FN | F8E4M3FN | F8E5M2)
        ) {
            return Err(error_at(
                shape.end,
                "failed to verify 'valueType': micro-scaling format number",
            ));
        }
        let written: Vec<_> = pop(&mut self.stacks.block_scales, count).collect();
        let scales = written.into_iter().map(|(literal, ty)| self.block_scale(literal, ty, scale));
        let scales = scales.collect::<Result<_>>()?;
        Ok(self.module.intern_type(TypeData::BlockScaled(BlockScaled {
            block_size: 32,
            scale,
            value,
            scales,
        })))
    }

    fn block_scale(&self, literal: Literal, written: Option<Type>, ty: Type) -> Result<Attr> {
        // Hex gives the bits of the scale's own type, which is how a NaN is printed.
        if self.text[literal.start..].starts_with(b"0x") {
            return self.number_attr(literal, Some(ty));
        }
        let value = self.double(literal)?;
        if value < 0.0 {
            let mut digits = Vec::new();
            FloatFormat::F64.write(value.to_bits().into(), &mut digits);
            let value = quoted(&digits);
            return Err(error_at(
                literal.start,
                format_args!("scale value must be non-negative, got {value}"),
            ));
        }
        if let Some(written) = written.filter(|&written| written != ty) {
            let (written, ty) = (self.module.ty(written), self.module.ty(ty));
            return Err(error_at(
                literal.start,
                format_args!(
                    "parsed attribute type '{written}' does not match expected scale type '{ty}'"
                ),
            ));
        }
        Ok(self.module.float_attr(ty, value))
    }
}
