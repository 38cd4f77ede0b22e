//! The parameters of `!quant.uniform` and `!quant.any`.

use crate::{Context, Signedness, Type};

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

    /// The real number that one step stands for.
    pub fn factor(self) -> f64 {
        f64::from_bits(self.bits)
    }
}

impl Quantized {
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
