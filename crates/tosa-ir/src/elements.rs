//! One view of a constant's numbers, whether it is `dense` or a `dense_resource`.

use crate::{Attr, AttrData, AttrRef, Blob, Context, Type, TypeRef};

/// The widest number that dense data can hold, in bytes.
const MAX_NUMBER_BYTES: usize = 16;

/// The numbers of a constant, in row-major order.
#[derive(Clone, Copy, Debug)]
pub struct Elements<'c> {
    ty: TypeRef<'c>,
    data: &'c Blob,
    len: usize,
    width: usize,
}

impl Context {
    /// `dense<...> : ty`. `data` holds every element, or one to repeat. Equal elements collapse
    /// into a splat, so that equal constants have equal handles.
    pub fn dense_attr(&self, ty: Type, mut data: Blob) -> Attr {
        if let Some(width) = self.ty(ty).element().byte_width()
            && data.len() > width
            && data.repeats(width)
        {
            data = Blob::copy_of(&data.slice(0..width));
        }
        self.intern_attr(AttrData::Dense { ty, data })
    }

    /// `dense<["a", "b"]> : ty`, from string attributes. Equal ones collapse into a splat.
    pub fn dense_strings(&self, ty: Type, mut strings: Vec<Attr>) -> Attr {
        if strings.iter().all(|string| *string == strings[0]) {
            strings.truncate(1);
        }
        self.intern_attr(AttrData::DenseStrings { ty, strings: strings.into() })
    }

    /// `sparse<indices, values> : ty`, unless an index is outside the shape.
    pub fn sparse_attr(&self, ty: Type, indices: Attr, values: Attr) -> Result<Attr, String> {
        let shape = self.ty(ty).shape().unwrap_or_default();
        let coordinates = self.attr(indices).as_elements().and_then(|all| all.integers());
        let mut bounded = coordinates.into_iter().flatten().zip(shape.iter().cycle());
        if let Some(position) = bounded.position(|(index, &size)| !(0..size).contains(&index)) {
            let number = position / shape.len();
            return Err(format!("sparse index #{number} is not contained within the value shape"));
        }
        Ok(self.intern_attr(AttrData::Sparse { ty, indices, values }))
    }

    /// `dense<values> : ty`, for integer or index elements. One value makes a splat.
    pub fn dense_integers(&self, ty: Type, values: &[i64]) -> Attr {
        let element = self.ty(ty).element();
        let mask = u128::MAX >> 128u32.saturating_sub(element.bit_width().unwrap_or(64).max(1));
        self.dense_bits(ty, values.iter().map(|&value| i128::from(value) as u128 & mask))
    }

    /// `dense<values> : ty`, for float elements. One value makes a splat.
    pub fn dense_floats(&self, ty: Type, values: &[f64]) -> Attr {
        let format = self.ty(ty).element().storage().as_float().unwrap_or(crate::FloatFormat::F64);
        self.dense_bits(ty, values.iter().map(|&value| format.encode(value)))
    }

    /// `dense<values> : tensor<Nxindex>`, the data of a shape.
    pub fn index_elements(&self, values: &[i64]) -> Attr {
        self.dense_integers(self.tensor_type(&[values.len() as i64], Type::INDEX), values)
    }

    fn dense_bits(&self, ty: Type, elements: impl Iterator<Item = u128>) -> Attr {
        let width = self.ty(ty).element().byte_width().unwrap_or(8).min(MAX_NUMBER_BYTES);
        let mut bytes = smallvec::SmallVec::<[u8; 64]>::new();
        for bits in elements {
            bytes.extend_from_slice(&bits.to_le_bytes()[..width]);
        }
        self.dense_attr(ty, Blob::copy_of(&bytes))
    }
}

impl<'c> AttrRef<'c> {
    /// The same bytes as a `dense` or a `dense_resource` of type `ty`. No weights are decoded.
    pub fn reinterpreted(self, ty: Type) -> Option<Attr> {
        match *self.data() {
            AttrData::Dense { ref data, .. } => Some(self.context.dense_attr(ty, data.clone())),
            AttrData::DenseResource { resource, .. } => {
                Some(self.context.intern_attr(AttrData::DenseResource { ty, resource }))
            }
            _ => None,
        }
    }

    /// The numbers of a `dense` or a `dense_resource`. A resource that is elided, or whose size does
    /// not fit its type, has none.
    pub fn as_elements(self) -> Option<Elements<'c>> {
        let (ty, data, may_be_splat) = match self.data() {
            AttrData::Dense { ty, data } => (*ty, data, true),
            AttrData::DenseResource { ty, resource } => {
                (*ty, &self.context.resource_blob(*resource)?.data, false)
            }
            _ => return None,
        };
        let ty = self.context.ty(ty);
        let len = usize::try_from(ty.element_count()?).ok()?;
        let width = ty.element().byte_width()?;
        let fits =
            len.checked_mul(width) == Some(data.len()) || may_be_splat && data.len() == width;
        fits.then_some(Elements { ty, data, len, width })
    }
}

impl<'c> Elements<'c> {
    /// The shaped type, whose shape is static.
    pub fn ty(self) -> TypeRef<'c> {
        self.ty
    }

    /// The number of elements, which for a splat may be enormous.
    pub fn len(self) -> usize {
        self.len
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The stored bytes: every element, or the one that a splat repeats.
    pub fn data(self) -> &'c Blob {
        self.data
    }

    /// The bytes that one element takes.
    pub fn byte_width(self) -> usize {
        self.width
    }

    /// Whether one stored element stands for all. A resource of equal elements is not stored so;
    /// ask [`Blob::repeats`] about those.
    pub fn is_splat(self) -> bool {
        self.data.len() == self.width
    }

    /// The answer of a `test` that reads all elements, and depends on a `parameter` of at most their
    /// number. The data keeps it, as each user of a constant may ask.
    pub fn test_once(
        self,
        name: &'static str,
        parameter: usize,
        test: impl FnOnce() -> bool,
    ) -> bool {
        if self.is_splat() {
            return test();
        }
        self.data.test_once((name, parameter * MAX_NUMBER_BYTES + self.width), test)
    }

    /// The bits of an element, if there is one at `index`. As in LLVM, a boolean is true if its
    /// byte is not 0.
    #[inline]
    pub fn bits(self, index: usize) -> Option<u128> {
        if index >= self.len {
            return None;
        }
        let mut bytes = [0; MAX_NUMBER_BYTES];
        let offset = if self.is_splat() { 0 } else { index * self.width };
        self.data.read(offset, bytes.get_mut(..self.width)?);
        let bits = u128::from_le_bytes(bytes);
        let is_boolean = || self.width == 1 && self.ty.element().bit_width() == Some(1);
        Some(if bits > 1 && is_boolean() { 1 } else { bits })
    }

    /// An element's value, if the elements are integers.
    pub fn integer(self, index: usize) -> Option<i128> {
        Some(self.ty.element().integer_storage()?.wrap(self.bits(index)? as i128))
    }

    /// An element's value, if the elements are floats.
    pub fn float(self, index: usize) -> Option<f64> {
        Some(self.ty.element().storage().as_float()?.decode(self.bits(index)?))
    }

    /// Every value, cut to 64 bits, if the elements are integers. Mind [`len`](Self::len) before
    /// collecting them.
    pub fn integers(self) -> Option<impl ExactSizeIterator<Item = i64> + Clone + use<'c>> {
        let integer = self.ty.element().integer_storage()?;
        let value = move |index| integer.wrap(self.bits(index).unwrap_or(0) as i128) as i64;
        Some((0..self.len).map(value))
    }
}
