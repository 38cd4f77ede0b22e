//! The enums that TOSA's ops have as properties.

pub use tosa_kernels::{NanMode, ResizeMode};

use crate::EnumDef;
use crate::view::types::Enum;

pub static NAN_MODES: EnumDef = EnumDef {
    mnemonic: "nan_mode",
    description: "Supported NaN propagation strategies",
    cases: &["PROPAGATE", "IGNORE"],
};

pub static ROUNDING_MODES: EnumDef = EnumDef {
    mnemonic: "rounding_mode",
    description: "Supported rounding modes",
    cases: &["SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"],
};

pub static RESIZE_MODES: EnumDef = EnumDef {
    mnemonic: "resize_mode",
    description: "Supported resize/upsampling strategies",
    cases: &["NEAREST_NEIGHBOR", "BILINEAR"],
};

pub static BLOCK_SIZES: EnumDef = EnumDef {
    mnemonic: "block_size",
    description: "Block size for the block_scaled formats",
    cases: &["BLOCK_SIZE_1", "BLOCK_SIZE_32"],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundingMode {
    Single,
    Inexact,
    Double,
}

/// How many values share a scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockSize {
    One = 1,
    ThirtyTwo = 32,
}

impl BlockSize {
    pub fn get(self) -> i64 {
        self as i64
    }
}

impl Enum for NanMode {
    const DEF: &EnumDef = &NAN_MODES;
    const VARIANTS: &[Self] = &[Self::Propagate, Self::Ignore];
    const HAS_DEFAULT: bool = true;
}

impl Enum for RoundingMode {
    const DEF: &EnumDef = &ROUNDING_MODES;
    const VARIANTS: &[Self] = &[Self::Single, Self::Inexact, Self::Double];
}

impl Enum for ResizeMode {
    const DEF: &EnumDef = &RESIZE_MODES;
    const VARIANTS: &[Self] = &[Self::NearestNeighbor, Self::Bilinear];
}

impl Enum for BlockSize {
    const DEF: &EnumDef = &BLOCK_SIZES;
    const VARIANTS: &[Self] = &[Self::One, Self::ThirtyTwo];
}
