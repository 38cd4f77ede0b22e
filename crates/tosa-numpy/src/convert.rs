//! Between arrays and tensors.

use tosa_kernels::{ElementType, Tensor, cast};

use crate::{Array, Dtype, Error};

/// No array is made of a tensor that would take more bytes.
pub(crate) const MAX_BYTES: u64 = 1 << 32;

impl Array {
    /// Block-scaled values become the `float32` numbers that they stand for.
    pub fn from_tensor(tensor: &Tensor) -> Result<Self, Error> {
        let element = tensor.element();
        let mut dtype = Dtype::of(element);
        if (tensor.len() as u64).saturating_mul(dtype.size() as u64) > MAX_BYTES {
            return Err(tosa_kernels::Error::TooLarge.into());
        }
        let mut items = match element {
            ElementType::BlockScaled(_) => cast(tensor, ElementType::F32)?.bitcast(dtype.bits())?,
            _ if element.is_integer() => cast(tensor, dtype.bits())?,
            _ => cast(&tensor.bitcast(element.with_signedness(false))?, dtype.bits())?,
        };
        if is_packed(element) {
            match regroup(&items, element.width(), 8) {
                Some(packed) => items = packed,
                None => dtype = Dtype::Void(1),
            }
        }
        Ok(Self { name: None, dtype, items })
    }

    /// The array as a tensor of `element`, if its dtype is one that stores that. No value is converted.
    pub fn to_tensor(&self, element: ElementType) -> Result<Tensor, Error> {
        let expected = Dtype::of(element);
        let is_raw = |dtype| matches!(dtype, Dtype::Uint(size) | Dtype::Void(size) if size == expected.size());
        let is_lacking = element.is_float() && is_raw(expected);
        if let ElementType::BlockScaled(_) = element {
            return Err(tosa_kernels::Error::Unsupported("block-scaled arguments").into());
        }
        if self.dtype != expected && !(is_lacking && is_raw(self.dtype)) {
            return Err(Error::Expected(expected));
        }
        let items = match self.dtype {
            Dtype::Bool => return Ok(cast(&self.items, element)?),
            Dtype::Int(_) => self.items.bitcast(self.dtype.bits().with_signedness(true))?,
            Dtype::Uint(_) if is_packed(element) => {
                regroup(&self.items, 8, element.width()).ok_or(Error::Expected(Dtype::Void(1)))?
            }
            _ => self.items.clone(),
        };
        let narrow = element.with_signedness(matches!(self.dtype, Dtype::Int(_)));
        if narrow != items.element() {
            let fits = |&index: &usize| {
                items.integer_at(index).is_some_and(|value| narrow.range().contains(&value))
            };
            if let Some(index) = (0..items.stored_len()).find(|index| !fits(index)) {
                return Err(Error::OutOfRange(items.spell(index)));
            }
        }
        Ok(cast(&items, narrow)?.bitcast(element)?.compacted())
    }
}

/// The reference model packs floats of 4 and 6 bits along the last axis, from the lowest bit on.
fn is_packed(element: ElementType) -> bool {
    element.is_float() && element.width() < 8
}

/// Cuts the bits of each row, `from` in each byte, into pieces of `to`, if none are left over.
fn regroup(bytes: &Tensor, from: u32, to: u32) -> Option<Tensor> {
    let mut shape = bytes.shape().to_vec();
    let last = shape.last_mut()?;
    *last = last.checked_mul(from as usize).filter(|bits| bits % to as usize == 0)? / to as usize;
    let (mut pieces, mut pending, mut count) = (Vec::new(), 0_u32, 0);
    for &byte in bytes.bytes().iter().cycle().take(bytes.len()) {
        (pending, count) = (pending | u32::from(byte) << count, count + from);
        while count >= to {
            pieces.push((pending & ((1 << to) - 1)) as u8);
            (pending, count) = (pending >> to, count - to);
        }
    }
    Tensor::from_storage(bytes.element(), &shape, pieces).ok()
}
