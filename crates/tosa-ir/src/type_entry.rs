//! An interned type, with the answers that are asked of it for nearly every op.

use crate::{Context, DYNAMIC, Type, TypeData};

#[derive(Clone)]
pub(crate) struct TypeEntry {
    pub(crate) id: Type,
    pub(crate) element: Type,
    pub(crate) storage: Type,
    pub(crate) bit_width: Option<u32>,
    pub(crate) byte_width: Option<u32>,
    pub(crate) element_count: Option<i64>,
    pub(crate) data: TypeData,
}

impl Context {
    /// Interns a type.
    pub fn intern_type(&self, data: TypeData) -> Type {
        // This may intern another type, so it comes before the table is locked.
        let storage = match &data {
            TypeData::Quantized(quantized) => Some(quantized.value_type(self)),
            TypeData::BlockScaled(block_scaled) => Some(self.ty(block_scaled.value).storage().id()),
            TypeData::MxInt8 => Some(Type::I8),
            _ => None,
        };
        let make = |data| self.entry(Type::from_index(self.types.len()), data, storage);
        Type::from_index(self.types.intern_with(data, |data, entry| *data == entry.data, make))
    }

    fn entry(&self, id: Type, data: TypeData, storage: Option<Type>) -> TypeEntry {
        let element = match data {
            TypeData::Tensor { element, .. }
            | TypeData::Vector { element, .. }
            | TypeData::MemRef { element, .. } => element,
            _ => id,
        };
        let bit_width = match data {
            TypeData::Integer(integer) => Some(integer.width),
            TypeData::Index => Some(i64::BITS),
            TypeData::Float(format) => Some(format.width()),
            _ => storage.and_then(|storage| self.ty(storage).bit_width()),
        };
        let byte_width = match data {
            TypeData::Complex(part) => self.ty(part).byte_width().map(|width| 2 * width as u32),
            _ => bit_width.map(|width| width.div_ceil(8).max(1)),
        };
        let element_count = data.shape().and_then(element_count);
        let storage = storage.unwrap_or(id);
        TypeEntry { id, element, storage, bit_width, byte_width, element_count, data }
    }
}

fn element_count(shape: &[i64]) -> Option<i64> {
    match shape {
        _ if shape.contains(&DYNAMIC) => None,
        _ if shape.contains(&0) => Some(0),
        _ => shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)),
    }
}
