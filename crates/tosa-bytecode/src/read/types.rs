//! The builtin dialect's types.

use smallvec::SmallVec;
use tosa_ir::{AffineMap, Attr, DYNAMIC, Type, TypeData};
use tosa_parser::limits::{MAX_INTEGER_WIDTH, MAX_RANK};

use super::cursor::{Cursor, error_at};
use super::{Reader, Result};
use crate::format::{FLOATS, LATER_FLOATS, SIGNEDNESS, ty as code};

type Shape = SmallVec<[i64; 5]>;

impl<'s> Reader<'s> {
    pub(super) fn builtin_type(&mut self, cursor: &mut Cursor<'s>) -> Result<Type> {
        let at = cursor.offset();
        let data = match cursor.number()? {
            code::INTEGER => integer(cursor),
            code::INDEX => Ok(TypeData::Index),
            code::NONE => Ok(TypeData::None),
            code::MXINT8 => Ok(TypeData::MxInt8),
            code::FUNCTION => self.function(cursor),
            code::COMPLEX => self.ty(cursor).map(TypeData::Complex),
            code::TUPLE => self.tuple(cursor),
            kind @ (code::TENSOR | code::ENCODED_TENSOR | code::UNRANKED_TENSOR) => {
                self.tensor(cursor, kind)
            }
            kind @ (code::VECTOR | code::SCALABLE_VECTOR) => self.vector(cursor, kind),
            kind @ (code::MEMREF
            | code::MEMREF_IN_SPACE
            | code::UNRANKED_MEMREF
            | code::UNRANKED_MEMREF_IN_SPACE) => self.memref(cursor, kind),
            kind => float(kind, at),
        };
        self.module.checked_type(data?).map_err(|why| error_at(at, why))
    }

    fn function(&mut self, cursor: &mut Cursor<'s>) -> Result<TypeData> {
        let inputs = cursor.list(|cursor| self.ty(cursor))?;
        Ok(TypeData::Function { inputs, results: cursor.list(|cursor| self.ty(cursor))? })
    }

    fn tuple(&mut self, cursor: &mut Cursor<'s>) -> Result<TypeData> {
        Ok(TypeData::Tuple(cursor.list::<_, Vec<_>>(|cursor| self.ty(cursor))?.into()))
    }

    fn attr_if(&mut self, is_present: bool, cursor: &mut Cursor<'s>) -> Result<Option<Attr>> {
        if is_present { self.attr(cursor).map(Some) } else { Ok(None) }
    }

    fn tensor(&mut self, cursor: &mut Cursor<'s>, kind: u64) -> Result<TypeData> {
        let encoding = self.attr_if(kind == code::ENCODED_TENSOR, cursor)?;
        let shape = if kind == code::UNRANKED_TENSOR { None } else { Some(shape(cursor)?) };
        Ok(TypeData::Tensor { shape, element: self.ty(cursor)?, encoding })
    }

    fn vector(&mut self, cursor: &mut Cursor<'s>, kind: u64) -> Result<TypeData> {
        let flags = if kind == code::VECTOR { &[] } else { cursor.sized_part()?.rest() };
        let shape = shape(cursor)?.into_boxed_slice();
        let scalable = (0..shape.len()).map(|axis| flags.get(axis) == Some(&1)).collect();
        Ok(TypeData::Vector { shape, scalable, element: self.ty(cursor)? })
    }

    fn memref(&mut self, cursor: &mut Cursor<'s>, kind: u64) -> Result<TypeData> {
        let has_space = matches!(kind, code::MEMREF_IN_SPACE | code::UNRANKED_MEMREF_IN_SPACE);
        let space = self.attr_if(has_space, cursor)?;
        let is_ranked = matches!(kind, code::MEMREF | code::MEMREF_IN_SPACE);
        let shape = if is_ranked { Some(shape(cursor)?.into_boxed_slice()) } else { None };
        let (element, mut layout) = (self.ty(cursor)?, self.attr_if(is_ranked, cursor)?);
        // Text leaves out the identity.
        let identity =
            shape.as_ref().map(|shape| AffineMap::projection(shape.len(), 0..shape.len()));
        layout =
            layout.filter(|&layout| self.module.attr(layout).as_affine_map() != identity.as_ref());
        Ok(TypeData::MemRef {
            shape,
            element,
            attributes: layout.into_iter().chain(space).collect(),
        })
    }
}

fn integer(cursor: &mut Cursor<'_>) -> Result<TypeData> {
    let code = cursor.small("the integer type")?;
    match (code >> 2, SIGNEDNESS.get(code as usize & 3)) {
        (width @ ..=MAX_INTEGER_WIDTH, Some(&signedness)) => {
            Ok(TypeData::Integer(tosa_ir::IntegerType { width, signedness }))
        }
        (_, None) => Err(cursor.error("an integer type's signedness is unknown")),
        _ => {
            Err(cursor
                .error(format_args!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits")))
        }
    }
}

fn float(kind: u64, at: usize) -> Result<TypeData> {
    match FLOATS.iter().chain(&LATER_FLOATS).find(|(code, _)| *code == kind) {
        Some(&(_, format)) => Ok(TypeData::Float(format)),
        None => Err(error_at(at, format_args!("builtin type {kind} is unknown"))),
    }
}

fn shape(cursor: &mut Cursor<'_>) -> Result<Shape> {
    let shape: Shape = cursor.list(|cursor| match cursor.signed()? {
        size @ (DYNAMIC | 0..) => Ok(size),
        size => Err(cursor.error(format_args!("invalid dimension {size}"))),
    })?;
    if shape.len() > MAX_RANK {
        return Err(cursor.error(format_args!("rank exceeds the limit of {MAX_RANK}")));
    }
    Ok(shape)
}
