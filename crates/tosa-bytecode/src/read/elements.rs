//! Constants. Their data stays in the source.

use tosa_ir::{Attr, AttrData, Blob, Type, TypeRef};

use super::cursor::Cursor;
use super::{Reader, Result};

impl<'s> Reader<'s> {
    /// The type of a constant, and its number of elements.
    fn constant_type(&mut self, cursor: &mut Cursor<'s>) -> Result<(Type, u64)> {
        let ty = self.ty(cursor)?;
        let count = self.module.ty(ty).element_count();
        Ok((
            ty,
            count.ok_or_else(|| cursor.error("a constant's type must have a static shape"))? as u64,
        ))
    }

    pub(super) fn dense(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        self.expansion.exempt(cursor.rest().len());
        let ((ty, count), data) = (self.constant_type(cursor)?, cursor.sized_part()?);
        let element = self.module.ty(ty).element();
        let Some(width) = number_width(element) else {
            return Err(data.error("a constant's elements must be numbers"));
        };
        let stored = Blob::in_source(self.source, data.range());
        let blob = match data.rest() {
            _ if element.bit_width() != Some(1) => stored,
            bits if bits.len() as u64 == count.div_ceil(8) && bits != [0xFF] => {
                Blob::from_bits(bits, count as usize)
            }
            _ => stored.into_booleans(),
        };
        if blob.len() != width && Some(blob.len() as u64) != count.checked_mul(width as u64) {
            let len = blob.len();
            return Err(data.error(format_args!("{len} bytes are not {count} elements of {width}")));
        }
        Ok(self.module.dense_attr(ty, blob))
    }

    pub(super) fn dense_resource(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let ty = self.ty(cursor)?;
        if !self.module.ty(ty).is_shaped() {
            return Err(cursor.error("`dense_resource` expected a shaped type"));
        }
        let resource = self.resources[cursor.index(self.resources.len(), "resource")?];
        self.count_bytes(self.module.resource_name(resource).len(), cursor)?;
        Ok(self.module.intern_attr(AttrData::DenseResource { ty, resource }))
    }

    pub(super) fn dense_strings(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let ((ty, count), is_splat) = (self.constant_type(cursor)?, cursor.number()? != 0);
        let element = self.module.ty(ty).element();
        if number_width(element).is_some() && !element.is_dialect_number() {
            return Err(cursor.error("a constant has strings in place of numbers"));
        }
        let mut strings = Vec::new();
        for _ in 0..cursor.checked_count(if is_splat { 1 } else { count })? {
            let string = self.string(cursor)?;
            strings.push(self.module.string_attr(string));
        }
        Ok(self.module.dense_strings(ty, strings))
    }

    pub(super) fn sparse(&mut self, cursor: &mut Cursor<'s>) -> Result<Attr> {
        let (ty, _) = self.constant_type(cursor)?;
        let [(indices, indices_type), (values, values_type)] =
            [self.typed_attr(cursor)?, self.typed_attr(cursor)?];
        let [whole, indices_type, values_type] =
            [ty, indices_type, values_type].map(|ty| self.module.ty(ty));
        let shape = whole.shape().unwrap_or_default();
        let is_dense = |attr| {
            matches!(
                self.module.attr(attr).data(),
                AttrData::Dense { .. } | AttrData::DenseStrings { .. }
            )
        };
        let agree = match (indices_type.shape(), values_type.shape()) {
            (Some(&[count, rank]), Some(&[values])) => {
                count == values && rank as usize == shape.len()
            }
            (Some(&[count]), Some(&[values])) => count == values && shape.len() == 1,
            _ => false,
        };
        let is_typed =
            indices_type.element().id() == Type::I64 && values_type.element() == whole.element();
        if !(agree && is_typed && is_dense(indices) && is_dense(values)) {
            return Err(
                cursor.error("the indices and values of a sparse constant do not suit its type")
            );
        }
        let has_numbers = self.module.attr(values).as_elements().is_some_and(|all| !all.is_empty());
        if has_numbers && whole.element().is_dialect_number() {
            return Err(cursor.error("a sparse constant of a dialect's type must hold strings"));
        }
        let work = indices_type.element_count().max(values_type.element_count()).unwrap_or(0);
        self.expansion.spend((work as usize).saturating_mul(size_of::<i64>()), cursor.offset())?;
        self.module.sparse_attr(ty, indices, values).map_err(|why| cursor.error(why))
    }
}

/// The bytes of an element, if dense data can hold such elements.
fn number_width(element: TypeRef<'_>) -> Option<usize> {
    element.byte_width().filter(|_| element.as_quantized().is_none())
}
