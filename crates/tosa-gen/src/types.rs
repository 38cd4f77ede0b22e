//! Element types and tensor types.

use std::fmt::{self, Display};

use tosa_float::FloatFormat;

use crate::program::join;

/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Bool,
    Int(u32),
    Unsigned(u32),
    Float(FloatFormat),
    /// Uniformly quantized, and stored in 8 bits.
    Quantized {
        is_signed: bool,
    },
    /// Quantized with a scale for each of the `size` indices of `axis`, and stored in `i8`.
    PerAxis {
        axis: usize,
        size: i64,
    },
    MxInt8,
    /// Floats of this format, or else `mxint8`, with a scale for each block along the last axis.
    BlockScaled(Option<FloatFormat>),
}

/// The number of values that share a scale.
pub(crate) const BLOCK: i64 = 32;

/// What the values of a block may be. `None` is `mxint8`.
pub(crate) const MX_FORMATS: &[Option<FloatFormat>] = &[
    Some(FloatFormat::F4E2M1FN),
    Some(FloatFormat::F6E2M3FN),
    Some(FloatFormat::F6E3M2FN),
    Some(FloatFormat::F8E4M3FN),
    Some(FloatFormat::F8E5M2),
    None,
];

pub(crate) const BOOL: Element = Element::Bool;
pub(crate) const I8: Element = Element::Int(8);
pub(crate) const I16: Element = Element::Int(16);
pub(crate) const I32: Element = Element::Int(32);
pub(crate) const I48: Element = Element::Int(48);
pub(crate) const I64: Element = Element::Int(64);
pub(crate) const F16: Element = Element::Float(FloatFormat::F16);
pub(crate) const BF16: Element = Element::Float(FloatFormat::BF16);
pub(crate) const F32: Element = Element::Float(FloatFormat::F32);

/// The types that TOSA 1.0 computes with. The usual ones are listed more than once.
pub(crate) const COMMON: &[Element] = &[F32, F32, F32, F32, F16, BF16, I32, I32, I8, I8, I16, BOOL];

/// The types that only some extension brings.
pub(crate) const EXTENDED: &[Element] = &[BF16, I64, FP8[0], FP8[1]];

pub(crate) const FP8: [Element; 2] =
    [Element::Float(FloatFormat::F8E4M3FN), Element::Float(FloatFormat::F8E5M2)];

pub(crate) const RARE: &[Element] = &[
    Element::Int(4),
    I48,
    I64,
    I64,
    Element::Unsigned(8),
    Element::Unsigned(16),
    Element::Unsigned(32),
    Element::Unsigned(64),
    Element::Float(FloatFormat::F64),
    Element::Float(FloatFormat::F8E4M3FN),
    Element::Float(FloatFormat::F8E5M2),
    Element::Quantized { is_signed: true },
    Element::Quantized { is_signed: false },
    Element::MxInt8,
];

impl Element {
    pub fn is_float(self) -> bool {
        matches!(self, Element::Float(_))
    }

    /// Whether it is a signless integer, and not `i1`.
    pub fn is_int(self) -> bool {
        matches!(self, Element::Int(_))
    }

    /// The type of the values in a block, as one of [`MX_FORMATS`] names it.
    pub(crate) fn mx_value(format: Option<FloatFormat>) -> Element {
        format.map_or(Element::MxInt8, Element::Float)
    }

    /// Whether it is `mxint8` or block-scaled, which no elementwise op computes on.
    pub(crate) fn is_mx(self) -> bool {
        matches!(self, Element::MxInt8 | Element::BlockScaled(_))
    }

    /// The type of the numbers in a constant's data.
    pub fn storage(self) -> Element {
        match self {
            Element::Quantized { is_signed: true } | Element::PerAxis { .. } | Element::MxInt8 => {
                I8
            }
            Element::BlockScaled(format) => Element::mx_value(format).storage(),
            Element::Quantized { is_signed: false } => Element::Unsigned(8),
            plain => plain,
        }
    }

    pub fn width(self) -> u32 {
        match self {
            Element::Bool => 1,
            Element::Int(width) | Element::Unsigned(width) => width,
            Element::Float(format) => format.width(),
            _ => self.storage().width(),
        }
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Element::Bool => f.write_str("i1"),
            Element::Int(width) => write!(f, "i{width}"),
            Element::Unsigned(width) => write!(f, "ui{width}"),
            Element::Float(format) => f.write_str(format.name()),
            Element::Quantized { is_signed: true } => f.write_str("!quant.uniform<i8:f32, 0.5:-3>"),
            Element::Quantized { is_signed: false } => f.write_str("!quant.uniform<u8:f32, 0.5:3>"),
            Element::PerAxis { axis, size } => {
                let scales = (0..size).map(|index| format!("{index}.5:{}", index % 2));
                write!(f, "!quant.uniform<i8:f32:{axis}, {{{}}}>", join(scales))
            }
            Element::MxInt8 => f.write_str("!tosa.mxint8"),
            Element::BlockScaled(format) => {
                let value = Element::mx_value(format);
                write!(f, "!tosa.block_scaled<BLOCK_SHAPE_{BLOCK}:f8E8M0FNU:{value}>")
            }
        }
    }
}

/// A tensor's real shape, and how much of that its type states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TensorType {
    pub element: Element,
    pub shape: Vec<i64>,
    pub(crate) hidden: Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hidden {
    /// The sizes whose bits are set.
    Sizes(u32),
    Rank,
}

impl Hidden {
    pub const NOTHING: Hidden = Hidden::Sizes(0);
}

impl TensorType {
    /// The type that states all of `shape`.
    pub fn new(element: Element, shape: &[i64]) -> Self {
        Self { element, shape: shape.to_vec(), hidden: Hidden::NOTHING }
    }

    pub fn element_count(&self) -> i64 {
        self.shape.iter().product()
    }

    /// Whether the shape suits the scales that the element type has.
    pub(crate) fn fits_scales(&self) -> bool {
        match self.element {
            Element::PerAxis { axis, size } => self.shape.get(axis) == Some(&size),
            Element::BlockScaled(_) => self.shape.last().is_some_and(|size| size % BLOCK == 0),
            _ => true,
        }
    }
}

impl Display for TensorType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Hidden::Sizes(hidden) = self.hidden else {
            return write!(f, "tensor<*x{}>", self.element);
        };
        f.write_str("tensor<")?;
        for (axis, size) in self.shape.iter().enumerate() {
            if hidden >> axis & 1 == 1 { f.write_str("?x")? } else { write!(f, "{size}x")? }
        }
        write!(f, "{}>", self.element)
    }
}

/// The type of any value.
#[derive(Clone, Debug)]
pub(crate) enum Type {
    Tensor(TensorType),
    /// A `!tosa.shape` of this length.
    Shape(usize),
    Other(String),
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Tensor(tensor) => tensor.fmt(f),
            Type::Shape(len) => write!(f, "!tosa.shape<{len}>"),
            Type::Other(text) => f.write_str(text),
        }
    }
}
