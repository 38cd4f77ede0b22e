//! NumPy's element types, and which of them stores each of ours.

use std::fmt;

use npyz::{DType, Endianness, TypeChar};
use tosa_kernels::{ElementType, FloatFormat};

use crate::Error;

/// A NumPy dtype, with its size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dtype {
    Bool,
    Int(usize),
    Uint(usize),
    Float(usize),
    /// Plain bytes, which is how NumPy saves the types of the `ml_dtypes` package.
    Void(usize),
}

impl Dtype {
    /// The dtype that stores `element`.
    pub fn of(element: ElementType) -> Self {
        let size = element.size().next_power_of_two();
        match element {
            ElementType::Bool => Self::Bool,
            ElementType::Signed(_) => Self::Int(size),
            ElementType::F16 | ElementType::F32 | ElementType::F64 => Self::Float(size),
            ElementType::Unsigned(_)
            | ElementType::MxInt8
            | ElementType::Float(FloatFormat::F8E5M2) => Self::Uint(size),
            ElementType::Float(format) if format.width() < 8 => Self::Uint(size),
            ElementType::Float(_) => Self::Void(size),
            ElementType::BlockScaled(_) => Self::Float(4),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Int(size) | Self::Uint(size) | Self::Float(size) | Self::Void(size) => size,
        }
    }

    /// The type that holds the bits of an item.
    pub(crate) fn bits(self) -> ElementType {
        ElementType::Unsigned(8 * self.size() as u8)
    }

    /// The dtype in a file's header, and whether its items are big-endian.
    pub(crate) fn from_header(dtype: &DType) -> Result<(Self, bool), Error> {
        let unknown = || Error::Dtype(dtype.descr());
        let DType::Plain(plain) = dtype else { return Err(unknown()) };
        let size =
            plain.num_bytes().filter(|size| [1, 2, 4, 8].contains(size)).ok_or_else(unknown)?;
        let own = match plain.type_char() {
            TypeChar::Bool => Self::Bool,
            TypeChar::Int => Self::Int(size),
            TypeChar::Uint => Self::Uint(size),
            TypeChar::Float => Self::Float(size),
            TypeChar::RawData => Self::Void(size),
            _ => return Err(unknown()),
        };
        Ok((own, plain.endianness() == Endianness::Big))
    }

    pub(crate) fn to_header(self) -> DType {
        let (order, kind) = match self {
            Self::Bool => ('|', 'b'),
            Self::Int(size) => (if size == 1 { '|' } else { '<' }, 'i'),
            Self::Uint(size) => (if size == 1 { '|' } else { '<' }, 'u'),
            Self::Float(_) => ('<', 'f'),
            Self::Void(_) => ('<', 'V'),
        };
        let text = format!("{order}{kind}{}", self.size());
        DType::Plain(text.parse().expect("each of our dtypes is one of NumPy's"))
    }
}

impl fmt::Display for Dtype {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self {
            Self::Bool => return formatter.write_str("bool"),
            Self::Int(_) => "int",
            Self::Uint(_) => "uint",
            Self::Float(_) => "float",
            Self::Void(_) => "void",
        };
        write!(formatter, "{kind}{}", 8 * self.size())
    }
}
