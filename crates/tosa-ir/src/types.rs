//! Types: what each holds, how to build one, and how to ask about one.

use smallvec::SmallVec;

use crate::context::interned_view;
use crate::type_entry::TypeEntry;
use crate::{Attr, Context, FloatFormat, OpaqueText, Quantized, Type};

/// The size of a dimension that is written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i8`. TOSA reads it as signed.
    Signless,
    /// `si8`.
    Signed,
    /// `ui8`.
    Unsigned,
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntegerType {
    /// The width in bits.
    pub width: u32,
    /// The prefix of its name.
    pub signedness: Signedness,
}

impl IntegerType {
    /// `iN`.
    pub const fn signless(width: u32) -> Self {
        Self { width, signedness: Signedness::Signless }
    }

    /// Whether this is `i1`, whose values are 0 and 1.
    pub fn is_bool(self) -> bool {
        self == Self::signless(1)
    }

    /// Whether this is `uiN`.
    pub fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
    }

    /// The value that the low `width` bits of `bits` stand for.
    #[inline]
    pub fn wrap(self, bits: i128) -> i128 {
        match 128u32.saturating_sub(self.width) {
            128 => 0,
            spare if self.is_unsigned() || self.is_bool() => {
                ((bits as u128) << spare >> spare) as i128
            }
            spare => bits << spare >> spare,
        }
    }
}

/// `!tosa.block_scaled`: values that share one scale per block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BlockScaled {
    /// The number of values in a block: 32 for `BLOCK_SHAPE_32`.
    pub block_size: u32,
    /// The type of a scale.
    pub scale: Type,
    /// The type of a value.
    pub value: Type,
    /// A float attribute per block, in the type of a constant's data. Otherwise empty.
    pub scales: Box<[Attr]>,
}

/// What a type holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeData {
    Integer(IntegerType),
    Index,
    Float(FloatFormat),
    None,
    Complex(Type),
    Tuple(Box<[Type]>),
    Function {
        inputs: SmallVec<[Type; 6]>,
        results: SmallVec<[Type; 4]>,
    },
    /// An unranked tensor has no shape.
    Tensor {
        shape: Option<SmallVec<[i64; 5]>>,
        element: Type,
        encoding: Option<Attr>,
    },
    /// `scalable` has a flag per dimension.
    Vector {
        shape: Box<[i64]>,
        scalable: Box<[bool]>,
        element: Type,
    },
    /// `attributes` are the layout and the memory space, as far as they were written.
    MemRef {
        shape: Option<Box<[i64]>>,
        element: Type,
        attributes: Box<[Attr]>,
    },
    /// `!quant.uniform` or `!quant.any`.
    Quantized(Box<Quantized>),
    /// `!tosa.shape<rank>`.
    TosaShape {
        rank: u32,
    },
    /// `!tosa.mxint8`.
    MxInt8,
    /// `!tosa.block_scaled`.
    BlockScaled(BlockScaled),
    /// Any other dialect's type, as its whole text, such as `!shape.shape`.
    Opaque(OpaqueText),
}

impl TypeData {
    #[inline]
    pub(crate) fn shape(&self) -> Option<&[i64]> {
        match self {
            Self::Tensor { shape, .. } => shape.as_deref(),
            Self::MemRef { shape, .. } => shape.as_deref(),
            Self::Vector { shape, .. } => Some(shape),
            _ => None,
        }
    }
}

macro_rules! well_known_types {
    ($($name:ident = $data:expr,)*) => {
        #[allow(clippy::upper_case_acronyms)]
        enum WellKnown { $($name,)* }

        impl Type {
            $(pub const $name: Type = Type::from_index(WellKnown::$name as usize);)*
        }

        /// The types that every context interns first, so that their handles are constants.
        pub(crate) fn well_known() -> impl Iterator<Item = TypeData> {
            [$($data,)*].into_iter()
        }
    };
}

well_known_types! {
    I1 = TypeData::Integer(IntegerType::signless(1)),
    I8 = TypeData::Integer(IntegerType::signless(8)),
    I16 = TypeData::Integer(IntegerType::signless(16)),
    I32 = TypeData::Integer(IntegerType::signless(32)),
    I48 = TypeData::Integer(IntegerType::signless(48)),
    I64 = TypeData::Integer(IntegerType::signless(64)),
    INDEX = TypeData::Index,
    BF16 = TypeData::Float(FloatFormat::BF16),
    F16 = TypeData::Float(FloatFormat::F16),
    F32 = TypeData::Float(FloatFormat::F32),
    F64 = TypeData::Float(FloatFormat::F64),
}

impl Context {
    /// Interns a type that a file has, unless MLIR does not allow it.
    pub fn checked_type(&self, data: TypeData) -> Result<Type, &'static str> {
        use TypeData::{Complex, Float, Integer, Tensor, Vector};
        match data {
            Complex(part) if !matches!(self.ty(part).data(), Integer(_) | Float(_)) => {
                Err("invalid element type for complex")
            }
            Tensor { element, .. } if !self.ty(element).can_be_tensor_element() => {
                Err("invalid tensor element type")
            }
            Vector { ref shape, .. } if shape.iter().any(|&size| size <= 0) => {
                Err("vector types must have positive constant sizes")
            }
            _ => Ok(self.intern_type(data)),
        }
    }

    /// `iN`, `siN` or `uiN`.
    pub fn integer_type(&self, width: u32, signedness: Signedness) -> Type {
        self.intern_type(TypeData::Integer(IntegerType { width, signedness }))
    }

    /// A float type.
    pub fn float_type(&self, format: FloatFormat) -> Type {
        self.intern_type(TypeData::Float(format))
    }

    /// A ranked tensor type.
    pub fn tensor_type(&self, shape: &[i64], element: Type) -> Type {
        self.maybe_ranked_tensor_type(Some(shape), element)
    }

    /// A tensor type, unranked where there is no shape.
    pub fn maybe_ranked_tensor_type(&self, shape: Option<&[i64]>, element: Type) -> Type {
        let shape = shape.map(SmallVec::from_slice);
        self.intern_type(TypeData::Tensor { shape, element, encoding: None })
    }

    /// `(inputs) -> results`.
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        let (inputs, results) = (SmallVec::from_slice(inputs), SmallVec::from_slice(results));
        self.intern_type(TypeData::Function { inputs, results })
    }

    /// `!tosa.shape<rank>`.
    pub fn tosa_shape_type(&self, rank: u32) -> Type {
        self.intern_type(TypeData::TosaShape { rank })
    }
}

/// A type and its context. It displays as MLIR spells it.
#[derive(Clone, Copy)]
pub struct TypeRef<'c> {
    pub(crate) context: &'c Context,
    pub(crate) entry: &'c TypeEntry,
}

interned_view!(TypeRef, ty);

impl<'c> TypeRef<'c> {
    /// The handle.
    #[inline]
    pub fn id(self) -> Type {
        self.entry.id
    }

    /// What the type holds.
    #[inline]
    pub fn data(self) -> &'c TypeData {
        &self.entry.data
    }

    /// Whether this is a tensor, ranked or not.
    #[inline]
    pub fn is_tensor(self) -> bool {
        matches!(self.data(), TypeData::Tensor { .. })
    }

    pub fn is_memref(self) -> bool {
        matches!(self.data(), TypeData::MemRef { .. })
    }

    /// Whether this is a tensor, a vector or a memref.
    #[inline]
    pub fn is_shaped(self) -> bool {
        self.entry.element != self.entry.id
    }

    /// Whether there are tensors of this type.
    pub fn can_be_tensor_element(self) -> bool {
        use TypeData::{Function, MemRef, None, Tensor, Tuple};
        !matches!(self.data(), None | Function { .. } | MemRef { .. } | Tensor { .. } | Tuple(_))
    }

    /// The sizes of a ranked shaped type, with [`DYNAMIC`] for `?`.
    #[inline]
    pub fn shape(self) -> Option<&'c [i64]> {
        self.data().shape()
    }

    /// The number of dimensions of a ranked shaped type.
    #[inline]
    pub fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// The sizes, if all are known.
    #[inline]
    pub fn static_shape(self) -> Option<&'c [i64]> {
        self.shape().filter(|shape| !shape.contains(&DYNAMIC))
    }

    /// The number of elements, if the shape is static and the number fits.
    #[inline]
    pub fn element_count(self) -> Option<i64> {
        self.entry.element_count
    }

    /// The element type of a shaped type; any other type is its own.
    #[inline]
    pub fn element(self) -> TypeRef<'c> {
        self.context.ty(self.entry.element)
    }

    /// A tensor type with this type's elements and encoding, in another shape.
    pub fn with_shape(self, shape: Option<&[i64]>) -> Type {
        self.context.intern_type(TypeData::Tensor {
            shape: shape.map(SmallVec::from_slice),
            element: self.entry.element,
            encoding: shape.and(self.encoding()),
        })
    }

    /// A tensor type with this type's shape and encoding, and other elements.
    pub fn with_element(self, element: Type) -> Type {
        let shape = self.shape().map(SmallVec::from_slice);
        self.context.intern_type(TypeData::Tensor { shape, element, encoding: self.encoding() })
    }

    /// A tensor's encoding.
    pub fn encoding(self) -> Option<Attr> {
        match *self.data() {
            TypeData::Tensor { encoding, .. } => encoding,
            _ => None,
        }
    }

    /// The integer type, if this is one. `index` is not.
    #[inline]
    pub fn as_integer(self) -> Option<IntegerType> {
        match *self.data() {
            TypeData::Integer(integer) => Some(integer),
            _ => None,
        }
    }

    /// The format, if this is a float type.
    #[inline]
    pub fn as_float(self) -> Option<FloatFormat> {
        match *self.data() {
            TypeData::Float(format) => Some(format),
            _ => None,
        }
    }

    /// The parameters, if this is a quantized type.
    #[inline]
    pub fn as_quantized(self) -> Option<&'c Quantized> {
        match self.data() {
            TypeData::Quantized(quantized) => Some(quantized),
            _ => None,
        }
    }

    /// The parameters, if this is a block-scaled type.
    #[inline]
    pub fn as_block_scaled(self) -> Option<&'c BlockScaled> {
        match self.data() {
            TypeData::BlockScaled(block_scaled) => Some(block_scaled),
            _ => None,
        }
    }

    /// The inputs and results, if this is a function type.
    #[inline]
    pub fn as_function(self) -> Option<(&'c [Type], &'c [Type])> {
        match self.data() {
            TypeData::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// The rank, if this is a `!tosa.shape`.
    #[inline]
    pub fn as_tosa_shape(self) -> Option<usize> {
        match *self.data() {
            TypeData::TosaShape { rank } => Some(rank as usize),
            _ => None,
        }
    }

    /// The integer or float type that a value of this scalar type is stored as. Unsigned quantized
    /// storage gives `uiN`.
    #[inline]
    pub fn storage(self) -> TypeRef<'c> {
        if self.entry.storage == self.entry.id { self } else { self.context.ty(self.entry.storage) }
    }

    /// How values of this scalar type read as integers, if they do. `index` reads as `i64`.
    #[inline]
    pub fn integer_storage(self) -> Option<IntegerType> {
        match *self.storage().data() {
            TypeData::Integer(integer) => Some(integer),
            TypeData::Index => Some(IntegerType::signless(64)),
            _ => None,
        }
    }

    /// The width in bits of a stored number.
    #[inline]
    pub fn bit_width(self) -> Option<u32> {
        self.entry.bit_width
    }

    /// The bytes that one element of this type takes in dense data: its width, rounded up.
    #[inline]
    pub fn byte_width(self) -> Option<usize> {
        self.entry.byte_width.map(|width| width as usize)
    }

    /// Whether this is a dialect's type that dense data can hold: as numbers, or as strings, which
    /// were the only way before LLVM 23.
    pub fn is_dialect_number(self) -> bool {
        matches!(self.data(), TypeData::MxInt8 | TypeData::BlockScaled(_))
    }
}
