//! Immutable tensors that share their storage.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::error::ensure;
use crate::number::{Number, load, store};
use crate::simd::vectorized;
use crate::{Budget, ElementType, Error, Result};

pub(crate) type Shape = SmallVec<[usize; 6]>;

/// The most elements that a splat is spelled out to, where a kernel needs each of them.
pub(crate) const MAX_EXPANDED_LEN: usize = 1 << 24;

/// Shared bytes in MLIR's storage format: little-endian, each element rounded up to whole bytes.
#[derive(Clone)]
pub struct Storage(Arc<dyn AsRef<[u8]> + Send + Sync>);

impl Storage {
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self(Arc::new(bytes))
    }
}

impl AsRef<[u8]> for Storage {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// A tensor of static shape, in row-major order. A splat stores one element. Clones share storage.
#[derive(Clone)]
pub struct Tensor {
    element: ElementType,
    shape: Shape,
    storage: Storage,
}

/// The number of elements in `shape`. Success means that no product of its sizes overflows.
pub(crate) fn element_count(shape: &[usize]) -> Result<usize> {
    let bound = shape
        .iter()
        .try_fold(1_isize, |count, &size| count.checked_mul(size.max(1).try_into().ok()?));
    bound.map(|_| shape.iter().product()).ok_or(Error::TooLarge)
}

/// The position along each axis of the element at a row-major `index`.
pub fn coordinates(shape: &[usize], mut index: usize) -> Vec<usize> {
    let mut coordinates = vec![0; shape.len()];
    for (coordinate, &size) in coordinates.iter_mut().zip(shape).rev() {
        (index, *coordinate) = (index / size.max(1), index % size.max(1));
    }
    coordinates
}

/// The size of the storage for every element of `shape`, if it is affordable.
pub(crate) fn storage_size(element: ElementType, shape: &[usize], budget: Budget) -> Result<usize> {
    let count = element_count(shape)?;
    let size = count.checked_mul(element.supported()?.size());
    size.filter(|&size| count == 1 || size <= budget.bytes).ok_or(Error::TooLarge)
}

impl Tensor {
    /// Wraps, without a copy, the storage of every element or of the one element of a splat.
    pub fn from_storage(
        element: ElementType,
        shape: &[usize],
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::new(element, shape, Storage::new(bytes))
    }

    /// Every element or the one element of a splat, converted as by a cast.
    pub fn from_integers(element: ElementType, shape: &[usize], values: &[i64]) -> Result<Self> {
        Self::from_numbers(element, shape, values)
    }

    /// Every element or the one element of a splat, converted as by a cast.
    pub fn from_floats(element: ElementType, shape: &[usize], values: &[f64]) -> Result<Self> {
        Self::from_numbers(element, shape, values)
    }

    /// A splat of the element whose bit pattern is `bits`.
    pub fn splat_of_bits(element: ElementType, shape: &[usize], bits: u64) -> Result<Self> {
        Self::from_storage(
            element,
            shape,
            bits.to_le_bytes()[..element.supported()?.size()].to_vec(),
        )
    }

    fn new(element: ElementType, shape: &[usize], storage: Storage) -> Result<Self> {
        let (size, count) = (element.supported()?.size(), element_count(shape)?);
        let stored = storage.as_ref().len();
        ensure(
            stored == size || Some(stored) == count.checked_mul(size),
            "the data does not fit the shape",
        )?;
        let storage = if count == 0 { Storage::new([]) } else { storage };
        Ok(Self { element, shape: shape.into(), storage })
    }

    pub(crate) fn from_numbers<N: Number>(
        element: ElementType,
        shape: &[usize],
        numbers: &[N],
    ) -> Result<Self> {
        let mut bytes = vec![0; numbers.len() * element.supported()?.size()];
        store(element, numbers, &mut bytes)?;
        Self::from_storage(element, shape, bytes)
    }

    /// Stores computed numbers. Machines differ in which NaN they produce, so all become one.
    pub(crate) fn from_results<N: Number>(
        element: ElementType,
        shape: &[usize],
        mut numbers: Vec<N>,
    ) -> Result<Self> {
        if N::IS_FLOAT {
            vectorized!(_ => for number in &mut numbers {
                *number = if number.is_nan() { N::of_f64(f64::NAN) } else { *number };
            });
        }
        Self::from_numbers(element, shape, &numbers)
    }

    /// A tensor whose storage `fill` writes, unless there are no elements.
    pub(crate) fn build(
        element: ElementType,
        shape: &[usize],
        budget: Budget,
        fill: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<Self> {
        let mut bytes = vec![0; storage_size(element, shape, budget)?];
        if !bytes.is_empty() {
            fill(&mut bytes)?;
        }
        Self::from_storage(element, shape, bytes)
    }

    pub fn element(&self) -> ElementType {
        self.element
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    pub fn is_empty(&self) -> bool {
        self.bytes().is_empty()
    }

    /// Whether one stored element stands for all of them.
    pub fn is_splat(&self) -> bool {
        self.bytes().len() == self.element.size()
    }

    /// The stored elements: one for a splat, else all.
    pub fn bytes(&self) -> &[u8] {
        self.storage.as_ref()
    }

    /// The number of stored elements.
    pub fn stored_len(&self) -> usize {
        self.bytes().len() / self.element.size()
    }

    /// Each stored element, or the `f64` nearest to it.
    pub fn stored_floats(&self) -> impl Iterator<Item = f64> {
        (0..self.stored_len()).filter_map(|index| self.float_at(index))
    }

    /// [`Self::bytes`], to keep without a copy.
    pub fn storage(&self) -> Storage {
        self.storage.clone()
    }

    /// The same bits as another element type of the same width.
    pub fn bitcast(&self, element: ElementType) -> Result<Self> {
        element.only_if(element.width() == self.element.width())?;
        Ok(Self { element, ..self.clone() })
    }

    /// The same storage under another shape, which for a splat may have any number of elements.
    pub fn with_shape(&self, shape: &[usize]) -> Result<Self> {
        Self::new(self.element, shape, self.storage())
    }

    /// This tensor, as a splat if all its elements have the same bits.
    pub fn compacted(self) -> Self {
        let (bytes, size) = (self.bytes(), self.element.size());
        if bytes.len() > size && bytes[size..] == bytes[..bytes.len() - size] {
            return Self { storage: Storage::new(bytes[..size].to_vec()), ..self };
        }
        self
    }

    /// Whether no element is infinite or NaN.
    pub fn is_finite(&self) -> bool {
        let block = |bytes: &[u8]| {
            let mut numbers = [0.0_f64; 512];
            let numbers = &mut numbers[..bytes.len() / self.element.size()];
            load(self.element, bytes, numbers);
            numbers.iter().fold(true, |finite, number| finite & number.is_finite())
        };
        self.bytes().chunks(512 * self.element.size()).all(block)
    }

    /// The element at a row-major `index` of an integer tensor.
    pub fn integer_at(&self, index: usize) -> Option<i128> {
        self.number_at(index).filter(|_| self.element.is_integer())
    }

    /// The element at a row-major `index`, or the `f64` nearest to it.
    pub fn float_at(&self, index: usize) -> Option<f64> {
        self.number_at(index)
    }

    /// The element at a row-major `index`, for a message.
    pub fn spell(&self, index: usize) -> String {
        let float = self.float_at(index).unwrap_or_default();
        match (self.element, self.integer_at(index)) {
            (ElementType::Bool, value) => (value != Some(0)).to_string(),
            (_, Some(value)) => value.to_string(),
            (ElementType::F64, _) => format!("{float:?}"),
            _ => format!("{:?}", float as f32),
        }
    }

    /// Every element of an integer tensor. Those of `ui64` wrap.
    pub fn to_integers(&self) -> Result<Vec<i64>> {
        self.element.integer()?;
        self.to_numbers()
    }

    /// Every element, or the `f64` nearest to it.
    pub fn to_floats(&self) -> Result<Vec<f64>> {
        self.to_numbers()
    }

    pub(crate) fn number_at<N: Number>(&self, index: usize) -> Option<N> {
        if index >= self.len() {
            return None;
        }
        let start = if self.is_splat() { 0 } else { index * self.element.size() };
        let mut number = [N::default()];
        load(self.element, &self.bytes()[start..], &mut number);
        Some(number[0])
    }

    /// The value of every element of a splat.
    pub(crate) fn splat_number<N: Number>(&self) -> Option<N> {
        if self.is_splat() { self.number_at(0) } else { None }
    }

    /// The stored elements: one for a splat, else all.
    pub(crate) fn stored_numbers<N: Number>(&self) -> Vec<N> {
        let mut numbers = vec![N::default(); self.bytes().len() / self.element.size()];
        load(self.element, self.bytes(), &mut numbers);
        numbers
    }

    pub(crate) fn to_numbers<N: Number>(&self) -> Result<Vec<N>> {
        self.to_numbers_with_spare(0)
    }

    /// Every element, and then `spare` zeros.
    pub(crate) fn to_numbers_with_spare<N: Number>(&self, spare: usize) -> Result<Vec<N>> {
        self.check_expansion()?;
        let mut numbers = vec![N::default(); self.len() + spare];
        match self.splat_number() {
            Some(number) => numbers[..self.len()].fill(number),
            None => load(self.element, self.bytes(), &mut numbers),
        }
        Ok(numbers)
    }

    /// Checks that a kernel may hold each element in memory.
    pub(crate) fn check_expansion(&self) -> Result<()> {
        if self.is_splat() && self.len() > MAX_EXPANDED_LEN { Err(Error::TooLarge) } else { Ok(()) }
    }

    /// The sizes of a tensor that must have rank `RANK`.
    pub(crate) fn sizes<const RANK: usize>(&self) -> Result<[usize; RANK]> {
        self.shape().try_into().map_err(|_| Error::WRONG_RANK)
    }

    /// The element type that this tensor must share with `other`.
    pub(crate) fn common_element(&self, other: &Self) -> Result<ElementType> {
        ensure(self.element == other.element, "the element types differ")?;
        Ok(self.element)
    }

    /// The number of elements before, along and after `axis`.
    pub(crate) fn split_at_axis(&self, axis: usize) -> Result<[usize; 3]> {
        ensure(axis < self.rank(), "the axis is out of range")?;
        let count = |sizes: &[usize]| sizes.iter().product();
        Ok([count(&self.shape[..axis]), self.shape[axis], count(&self.shape[axis + 1..])])
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let first: Vec<f64> = (0..16).map_while(|index| self.float_at(index)).collect();
        write!(formatter, "Tensor({:?}, {:?}, starting {first:?})", self.element, self.shape)
    }
}
