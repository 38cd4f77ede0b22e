//! The types of a tensor's elements.

use std::ops::RangeInclusive;

use tosa_float::FloatFormat;

use crate::{Error, Result};

/// The type of a tensor's elements. Tensors hold only types of 1 to 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ElementType {
    Bool,
    /// A two's complement integer of so many bits. TOSA reads signless integers this way.
    Signed(u8),
    Unsigned(u8),
    Float(FloatFormat),
    /// The fixed-point element of block-scaled tensors: a signed byte over 64.
    MxInt8,
    /// A byte of value, then a byte with the scale of its block. As each element carries its scale,
    /// layout kernels need not know about blocks. Such elements can be read, but not computed.
    BlockScaled(BlockValue),
}

/// The type of the values in a block-scaled tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlockValue {
    Float(FloatFormat),
    MxInt8,
}

impl BlockValue {
    pub fn of(element: ElementType) -> Result<Self> {
        match element {
            ElementType::Float(format) if format.width() <= 8 => Ok(Self::Float(format)),
            ElementType::MxInt8 => Ok(Self::MxInt8),
            _ => Err(Error::ELEMENT_TYPE),
        }
    }

    pub fn element(self) -> ElementType {
        match self {
            Self::Float(format) => ElementType::Float(format),
            Self::MxInt8 => ElementType::MxInt8,
        }
    }
}

impl ElementType {
    pub const I8: Self = Self::Signed(8);
    pub const I16: Self = Self::Signed(16);
    pub const I32: Self = Self::Signed(32);
    pub const I48: Self = Self::Signed(48);
    pub const I64: Self = Self::Signed(64);
    pub const F16: Self = Self::Float(FloatFormat::F16);
    pub const BF16: Self = Self::Float(FloatFormat::BF16);
    pub const F32: Self = Self::Float(FloatFormat::F32);
    pub const F64: Self = Self::Float(FloatFormat::F64);
    /// The type of a block's scale.
    pub const SCALE: Self = Self::Float(FloatFormat::F8E8M0FNU);

    /// The number of bits in a value.
    pub fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Signed(width) | Self::Unsigned(width) => width.into(),
            Self::Float(format) => format.width(),
            Self::MxInt8 => 8,
            Self::BlockScaled(_) => 16,
        }
    }

    /// The number of bytes that store a value.
    pub fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }

    /// Whether the values are whole numbers, as those of `Bool` are too.
    pub fn is_integer(self) -> bool {
        matches!(self, Self::Bool | Self::Signed(_) | Self::Unsigned(_))
    }

    pub fn is_float(self) -> bool {
        !self.is_integer()
    }

    /// The values of an integer type.
    pub fn range(self) -> RangeInclusive<i128> {
        let count = 1_i128 << self.width().min(64);
        match self {
            Self::Signed(_) => -count / 2..=count / 2 - 1,
            _ => 0..=count - 1,
        }
    }

    /// How far a value of an integer type can be from `zero_point`.
    pub fn magnitude(self, zero_point: i128) -> i128 {
        let (min, max) = self.range().into_inner();
        (min - zero_point).abs().max((max - zero_point).abs())
    }

    /// The integer type of the same width and the given signedness.
    pub fn with_signedness(self, signed: bool) -> Self {
        let width = self.width() as u8;
        if signed { Self::Signed(width) } else { Self::Unsigned(width) }
    }

    /// This type, if tensors can hold it.
    pub fn supported(self) -> Result<Self> {
        self.only_if((1..=64).contains(&self.width()))
    }

    pub(crate) fn integer(self) -> Result<Self> {
        self.supported()?.only_if(self.is_integer())
    }

    pub(crate) fn float(self) -> Result<Self> {
        self.supported()?.only_if(self.is_float())
    }

    pub(crate) fn only_if(self, has_kernel: bool) -> Result<Self> {
        if has_kernel { Ok(self) } else { Err(Error::ELEMENT_TYPE) }
    }
}
