//! Tensors as NumPy's `.npy` and `.npz` files.
//!
//! An [`Array`] is what such a file holds. Element types that NumPy lacks are stored as Arm's
//! reference model stores them.
//!
//! ```
//! use tosa_kernels::{ElementType, Tensor};
//! use tosa_numpy::Array;
//!
//! let sums = Tensor::from_integers(ElementType::I48, &[2], &[-1, 1 << 40])?;
//! let file = Array::from_tensor(&sums)?.to_npy();
//! let array = Array::from_npy(&file)?;
//! assert_eq!(array.to_string(), "int64 of shape (2,)");
//! assert_eq!(array.to_tensor(ElementType::I48)?.to_integers()?, [-1, 1 << 40]);
//! # Ok::<(), tosa_numpy::Error>(())
//! ```

mod convert;
mod dtype;
mod files;

use std::{fmt, io};

pub use dtype::Dtype;
pub use files::{read, to_npz};
use tosa_kernels::Tensor;

/// A NumPy array of numbers or of plain bytes.
#[derive(Clone, Debug)]
pub struct Array {
    /// Its key in an `.npz` file.
    pub name: Option<String>,
    dtype: Dtype,
    /// The items, as unsigned integers of their size.
    items: Tensor,
}

/// Why a file cannot be read, or an array and a tensor do not correspond.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("it is neither a .npy nor an .npz file")]
    NotNumpy,
    #[error("it is damaged: {0}")]
    Damaged(#[from] io::Error),
    #[error("it is damaged: {0}")]
    Archive(#[from] zip::result::ZipError),
    #[error("its dtype is {0}, which no tensor has")]
    Dtype(String),
    #[error("it is damaged: it does not have the {0} bytes of data that its header announces")]
    Length(u64),
    #[error("its array '{0}' cannot be read: {1}")]
    Member(String, Box<Error>),
    /// The array's dtype is not the one that stores the tensor's elements.
    #[error("the dtype should be {0}")]
    Expected(Dtype),
    #[error("the value {0} is out of range")]
    OutOfRange(String),
    #[error(transparent)]
    Tensor(#[from] tosa_kernels::Error),
}

impl Array {
    pub fn dtype(&self) -> Dtype {
        self.dtype
    }

    pub fn shape(&self) -> &[usize] {
        self.items.shape()
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

/// The dtype and shape, as NumPy spells them.
impl fmt::Display for Array {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes: Vec<_> = self.shape().iter().map(usize::to_string).collect();
        let comma = if sizes.len() == 1 { "," } else { "" };
        write!(formatter, "{} of shape ({}{comma})", self.dtype, sizes.join(", "))
    }
}
