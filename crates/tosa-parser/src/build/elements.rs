//! Constants: `dense`, `dense_resource` and `sparse`.

use tosa_ir::{Attr, AttrData, Blob, Diagnostic, Generation, HexSpan, Type, TypeData, TypeRef};

use super::literal::{Element, LiteralReader, Shape};
use super::numbers::NumberType;
use super::{Builder, Result, Span};
use crate::errors::error_at;
use crate::lexer::{Case, STEP_BYTES, Token, hex_digits, scan};

/// The elements of a literal, before they have a shaped type.
enum Data {
    Numbers(Vec<u8>),
    Strings(Vec<Attr>),
    /// A string of hex digits in place of numbers.
    Hex(Span, Case),
}

impl Builder<'_, '_> {
    /// What stands between the angle brackets of `dense<...>` or `sparse<...>`.
    pub fn bracketed(&self, whole: Span) -> Span {
        let keyword = self.text(whole).iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let open = scan::skip_trivia(self.text, whole.start + keyword);
        Span::new(scan::skip_trivia(self.text, open + 1), whole.end - 1)
    }

    /// The sizes of a constant's type.
    fn constant_shape(&self, at: usize, ty: Type) -> Result<&[i64]> {
        let ty = self.module.ty(ty);
        match ty.static_shape() {
            Some(shape) if ty.element_count().is_some() => Ok(shape),
            Some(_) => Err(error_at(at, "the number of elements does not fit in 64 bits")),
            None if ty.is_shaped() => {
                Err(error_at(at, "elements literal type must have static shape"))
            }
            None => Err(error_at(at, "elements literal must be a shaped type")),
        }
    }

    /// The type of each number of an element, and whether an element has two.
    fn number_type(&self, element: TypeRef<'_>) -> Option<(NumberType, bool)> {
        match *element.data() {
            TypeData::Complex(part) => NumberType::of(self.module.ty(part)).map(|ty| (ty, true)),
            _ => NumberType::of(element).map(|ty| (ty, false)),
        }
    }

    fn no_data(&self, element: TypeRef<'_>) -> Data {
        match self.number_type(element) {
            Some(_) => Data::Numbers(Vec::new()),
            None => Data::Strings(Vec::new()),
        }
    }

    /// Reads a literal, with room for the `expected` number of elements.
    fn read_data(
        &self,
        reader: &mut LiteralReader<'_>,
        at: usize,
        element: TypeRef<'_>,
        expected: usize,
    ) -> Result<(Data, Shape)> {
        let Some((number, is_complex)) = self.number_type(element) else {
            let mut strings = Vec::new();
            let shape = reader.read(|item| match item {
                Element::String(span) => {
                    strings.push(self.string_attr(span, None));
                    Ok(())
                }
                _ => Err(error_at(
                    at,
                    format_args!("expected string token for elements of type '{element}'"),
                )),
            })?;
            return Ok((Data::Strings(strings), shape));
        };
        let width = element.byte_width().unwrap_or(1) / (1 + usize::from(is_complex));
        let (mut bytes, mut hex) = (Vec::with_capacity(expected * width + size_of::<u128>()), None);
        let mut released = reader.offset();
        let mut store = |literal: super::Literal| {
            if literal.start - released >= STEP_BYTES {
                self.source.release(std::mem::replace(&mut released, literal.start)..literal.start);
            }
            // A whole word and a cut are faster than a copy of variable length.
            let end = bytes.len() + width;
            bytes.extend_from_slice(&literal.bits(self.text, number)?.to_le_bytes());
            bytes.truncate(end);
            Ok(())
        };
        let shape = reader.read(|item| match item {
            Element::Number(literal) if !is_complex => store(literal),
            Element::Complex(real, imaginary) if is_complex => {
                store(real).and_then(|()| store(imaginary))
            }
            Element::String(span) => {
                hex = Some(span);
                Ok(())
            }
            Element::Number(literal) | Element::Complex(literal, _) => Err(error_at(
                literal.start,
                format_args!("expected an element of type '{element}'"),
            )),
        })?;
        let Some(span) = hex else { return Ok((Data::Numbers(bytes), shape)) };
        let digits = self.text(span).strip_prefix(b"\"0x").unwrap_or_default();
        match hex_digits(digits) {
            (len, case) if shape.is_empty() && len + 1 == digits.len() && len % 2 == 0 => {
                Ok((Data::Hex(span, case), shape))
            }
            _ => Err(error_at(
                span.start,
                "expected string containing hex digits starting with `0x`",
            )),
        }
    }

    /// A constant of type `ty`. A literal without lists is a splat.
    fn typed(&self, at: usize, (data, written): (Data, Shape), ty: Type) -> Result<Attr> {
        let shape = self.constant_shape(at, ty)?;
        if !written.is_empty() && written[..] != *shape {
            return Err(shape_mismatch(at, &written, shape));
        }
        match data {
            Data::Numbers(bytes) => Ok(self.module.dense_attr(ty, Blob::new(bytes))),
            Data::Hex(span, case) => self.dense_hex(span, case, at, ty),
            Data::Strings(strings) => Ok(self.module.dense_strings(ty, strings)),
        }
    }

    pub fn dense(&self, span: Span, at: usize, ty: Type) -> Result<Attr> {
        let shape = self.constant_shape(at, ty)?;
        let element = self.module.ty(ty).element();
        if span.start == span.end {
            if !shape.contains(&0) {
                return Err(error_at(
                    at,
                    format_args!(
                        "parsed zero elements, but type ('{}') expected at least 1",
                        self.module.ty(ty)
                    ),
                ));
            }
            return self.typed(at, (self.no_data(element), Shape::new()), ty);
        }
        let mut reader = LiteralReader::new(self.text, span);
        let count = self.module.ty(ty).element_count().unwrap_or(0) as usize;
        let data = self.read_data(&mut reader, at, element, count.min(span.range().len() / 2))?;
        reader.expect(None, "expected '>'")?;
        self.typed(span.start, data, ty)
    }

    /// The bytes that the string at `span` spells, from its byte `skip` on.
    pub(super) fn hex_blob(&self, span: Span, case: Case, skip: usize) -> Blob {
        let digits = span.start + "\"0x".len() + 2 * skip..span.end - 1;
        let uppercase = case == Case::Upper;
        Blob::from_hex(HexSpan { source: self.source.clone(), digits, uppercase })
    }

    pub fn dense_hex(&self, span: Span, case: Case, at: usize, ty: Type) -> Result<Attr> {
        self.constant_shape(at, ty)?;
        let shaped = self.module.ty(ty);
        let element = shaped.element();
        let (Some(_), Some(width)) = (self.number_type(element), element.byte_width()) else {
            return self.dense(span, at, ty);
        };
        let count = shaped.element_count().unwrap_or(0) as usize;
        let mut blob = self.hex_blob(span, case, 0);
        if element.bit_width() == Some(1) {
            blob = self.unpack_booleans(blob, count, span.start);
        }
        if blob.len() != width && Some(blob.len()) != count.checked_mul(width) {
            return Err(error_at(
                span.start,
                format_args!("elements hex data size is invalid for provided type: '{shaped}'"),
            ));
        }
        Ok(self.module.dense_attr(ty, blob))
    }

    /// Hex `i1` data has a byte per element. Up to `llvm22` it had a bit, which its size gives away.
    fn unpack_booleans(&self, blob: Blob, count: usize, at: usize) -> Blob {
        if blob.len() == count && count != 1 {
            self.loader.detector.since(Generation::Llvm23);
            return blob;
        }
        let bytes = blob.bytes();
        // No tool writes a splat in hex, so a lone 1 is a first bit wherever it can be.
        let may_be_bits = count <= 8 && !self.rules_out(Generation::Llvm22, at);
        match bytes[..] {
            [splat @ (0 | 0xFF)] => Blob::copy_of(&[splat & 1]),
            [1] if count == 1 || !may_be_bits => blob.clone(),
            _ if bytes.len() == count.div_ceil(8) => {
                self.loader.detector.until(Generation::Llvm22);
                Blob::from_bits(&bytes, count)
            }
            _ => blob.clone(),
        }
    }

    /// `dense<type : values>`, the form for elements of a dialect's type.
    pub fn type_first_dense(&self, at: usize, ty: Type, values: Attr) -> Result<Attr> {
        let shape = self.constant_shape(at, ty)?;
        let storage = self.module.ty(ty).element().storage();
        let mut items = vec![values];
        if let Some(list) = self.module.attr(values).as_array() {
            // `[]` stands for no elements in any shape, which could need billions of empty lists.
            let sizes = if list.is_empty() && shape.contains(&0) { &[0] } else { shape };
            for &size in sizes {
                let lists = items.iter().map(|&item| match self.module.attr(item).as_array() {
                    Some(list) if list.len() as i64 == size => Ok(list),
                    _ => Err(error_at(at, format_args!("expected {size} elements in dimension"))),
                });
                items = lists.collect::<Result<Vec<_>>>()?.concat();
            }
        }
        let width = storage.byte_width().filter(|width| *width <= size_of::<u128>());
        let mut bytes = Vec::new();
        for item in items {
            let (bits, width) = match (self.module.attr(item).data(), width) {
                (&AttrData::Integer { ty, value }, Some(width)) if ty == storage.id() => {
                    (value as u128, width)
                }
                (&AttrData::Float { ty, bits }, Some(width)) if ty == storage.id() => (bits, width),
                _ => return Err(error_at(at, "incompatible attribute for element type")),
            };
            bytes.extend_from_slice(&bits.to_le_bytes()[..width]);
        }
        if self.module.ty(ty).element().as_quantized().is_some() || width.is_none() {
            return Err(error_at(at, "element type must implement DenseElementTypeInterface"));
        }
        Ok(self.module.dense_attr(ty, Blob::new(bytes)))
    }

    pub fn dense_resource(&self, name: Span, at: usize, ty: Type) -> Result<Attr> {
        if !self.module.ty(ty).is_shaped() {
            return Err(error_at(at, "`dense_resource` expected a shaped type"));
        }
        let resource = self.module.resource(&self.name(name)?);
        Ok(self.module.intern_attr(AttrData::DenseResource { ty, resource }))
    }

    pub fn sparse(&self, span: Span, at: usize, ty: Type) -> Result<Attr> {
        let shape = self.constant_shape(at, ty)?;
        let (rank, element) = (shape.len() as i64, self.module.ty(ty).element());
        let mut indices = (Data::Numbers(Vec::new()), Shape::from_slice(&[0, rank]));
        let mut values = (self.no_data(element), Shape::new());
        if span.start < span.end {
            let mut reader = LiteralReader::new(self.text, span);
            indices = self.read_data(&mut reader, at, self.module.ty(Type::I64), 0)?;
            reader.expect(Some(Token::Comma), "expected ','")?;
            values = self.read_data(&mut reader, at, element, 0)?;
            reader.expect(None, "expected '>'")?;
        }
        // LLVM prints equal indices as a splat, however many values they have.
        let splat_shape = [values.1.first().map_or(1, |&count| count.max(1)), rank];
        let indices_shape = if indices.1.is_empty() { &splat_shape } else { &indices.1[..] };
        if indices_shape[1..] != [rank] && !(rank == 1 && indices_shape.len() == 1) {
            return Err(shape_mismatch(span.start, indices_shape, &[indices_shape[0], rank]));
        }
        let values_type = self.module.tensor_type(&indices_shape[..1], element.id());
        let indices_type = self.module.tensor_type(indices_shape, Type::I64);
        let indices = self.typed(span.start, indices, indices_type)?;
        let values = self.typed(span.start, values, values_type)?;
        self.module.sparse_attr(ty, indices, values).map_err(|why| error_at(span.start, why))
    }
}

fn shape_mismatch(at: usize, written: &[i64], expected: &[i64]) -> Diagnostic {
    error_at(
        at,
        format_args!(
            "inferred shape of elements literal ({written:?}) does not match type ({expected:?})"
        ),
    )
}
