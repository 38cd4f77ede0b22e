//! The parameters of `!quant.uniform` and `!quant.any`.

use crate::{Context, FloatFormat, Signedness, Type, TypeData};

const MAX_STORAGE_WIDTH: u32 = 32;

/// Real numbers stored as `real / scale + zero_point`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quantized {
    /// The storage type as LLVM holds it: `u8` is a signless `i8` that is not `signed`.
    pub storage: Type,
    /// Whether stored values are signed.
    pub signed: bool,
    /// The least and greatest stored value, where they are not those of the storage type.
    pub range: Option<(i64, i64)>,
    /// The float type that the values stand for. Only `!quant.any` may lack one.
    pub expressed: Option<Type>,
    /// The scales and zero points.
    pub quantization: Quantization,
}

/// Which elements share a scale.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantization {
    /// `!quant.any`, which leaves the scales open.
    Any,
    PerTensor(Scale),
    PerAxis {
        axis: u32,
        scales: Box<[Scale]>,
    },
    /// `blocks` pairs an axis with its block size, and `scales` has the given shape.
    SubChannel {
        blocks: Box<[(u32, i64)]>,
        shape: Box<[i64]>,
        scales: Box<[Scale]>,
    },
}

/// A scale and its zero point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale {
    bits: u64,
    /// The stored value that stands for zero.
    pub zero_point: i64,
}

impl Scale {
    pub fn new(factor: f64, zero_point: i64) -> Self {
        Self { bits: factor.to_bits(), zero_point }
    }

    /// The same, unless MLIR does not allow the factor.
    pub fn checked(factor: f64, zero_point: i64) -> Result<Self, String> {
        if factor > 0.0 && factor.is_finite() {
            return Ok(Self::new(factor, zero_point));
        }
        Err(format!("scale {factor:e} out of expressed type range"))
    }

    /// The real number that one step stands for.
    pub fn factor(self) -> f64 {
        f64::from_bits(self.bits)
    }
}

impl Context {
    /// Interns a quantized type that a file has, unless MLIR does not allow it.
    pub fn quantized_type(&self, mut quantized: Quantized) -> Result<Type, String> {
        // Text spells the storage type and the sign as one word. Bytecode has them apart.
        match (self.ty(quantized.storage).as_integer().map(|it| it.signedness), quantized.signed) {
            (Some(Signedness::Signed), false) | (Some(Signedness::Unsigned), true) => {
                return Err("the storage type and its values differ in their signedness".into());
            }
            (Some(_), _) => {}
            (None, _) => quantized.signed = true,
        }
        let full = quantized.full_range(self)?;
        let (min, max) = quantized.range.unwrap_or(full);
        if min < full.0 {
            Err(format!("illegal storage type minimum: {min}"))
        } else if max > full.1 {
            Err(format!("illegal storage type maximum: {max}"))
        } else if min >= max {
            Err(format!("illegal storage min and storage max: ({min}:{max})"))
        } else if quantized.expressed.is_some_and(|ty| self.ty(ty).as_float().is_none()) {
            Err("expressed type must be floating point".into())
        } else {
            quantized.range = quantized.range.filter(|range| *range != full);
            Ok(self.intern_type(TypeData::Quantized(Box::new(quantized))))
        }
    }
}

impl Quantized {
    /// The least and the greatest value of the storage type, or why it cannot be one.
    pub fn full_range(&self, context: &Context) -> Result<(i64, i64), String> {
        Ok(match *context.ty(self.storage).data() {
            TypeData::Integer(integer) => match integer.width {
                width @ 1..=MAX_STORAGE_WIDTH if self.signed => {
                    (-1 << (width - 1), (1 << (width - 1)) - 1)
                }
                width @ 1..=MAX_STORAGE_WIDTH => (0, (1 << width) - 1),
                width => return Err(format!("illegal storage type size: {width}")),
            },
            TypeData::Float(FloatFormat::F8E5M2) => (-57344, 57344),
            TypeData::Float(FloatFormat::F8E4M3FN) => (-448, 448),
            TypeData::Float(FloatFormat::F4E2M1FN) => (-6, 6),
            _ => return Err("illegal storage type prefix".into()),
        })
    }

    /// The storage type with its true signedness.
    pub(crate) fn value_type(&self, context: &Context) -> Type {
        match context.ty(self.storage).as_integer() {
            Some(integer) if !self.signed => {
                context.integer_type(integer.width, Signedness::Unsigned)
            }
            _ => self.storage,
        }
    }
}
