//! The table of formats, and how a bit pattern splits into sign, significand and exponent.

/// A floating-point type of MLIR.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatFormat {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E3M4,
    F8E4M3,
    F8E4M3B11FNUZ,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E5M2,
    F8E5M2FNUZ,
    F8E8M0FNU,
    BF16,
    F16,
    TF32,
    F32,
    F64,
    F80,
    F128,
}

/// Which bit patterns a format gives to values that are not finite.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Specials {
    /// The largest exponent holds the infinities and the NaNs.
    Ieee,
    /// No infinity. The magnitude with every bit set is NaN.
    NanIsAllOnes,
    /// No infinity. What would be negative zero is NaN.
    NanIsNegativeZero,
    /// Every pattern is a finite number.
    None,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    name: &'static str,
    pub exponent_bits: u32,
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

/// What a bit pattern stands for, apart from its sign.
#[derive(Clone, Copy)]
pub(crate) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The payload has its quiet bit in the top bit.
    Nan {
        payload: u128,
    },
}

/// The payload of a plain quiet NaN.
pub(crate) const QUIET: u128 = 1 << 127;

pub(crate) const fn low_bits(count: u32) -> u128 {
    (1 << count) - 1
}

impl FloatFormat {
    /// Every format, in declaration order.
    pub const ALL: [Self; 18] = [
        Self::F4E2M1FN,
        Self::F6E2M3FN,
        Self::F6E3M2FN,
        Self::F8E3M4,
        Self::F8E4M3,
        Self::F8E4M3B11FNUZ,
        Self::F8E4M3FN,
        Self::F8E4M3FNUZ,
        Self::F8E5M2,
        Self::F8E5M2FNUZ,
        Self::F8E8M0FNU,
        Self::BF16,
        Self::F16,
        Self::TF32,
        Self::F32,
        Self::F64,
        Self::F80,
        Self::F128,
    ];

    #[inline(always)]
    pub(crate) const fn layout(self) -> Layout {
        use Specials::{Ieee, NanIsAllOnes, NanIsNegativeZero, None};
        let (name, exponent_bits, fraction_bits, bias, specials) = match self {
            Self::F4E2M1FN => ("f4E2M1FN", 2, 1, 1, None),
            Self::F6E2M3FN => ("f6E2M3FN", 2, 3, 1, None),
            Self::F6E3M2FN => ("f6E3M2FN", 3, 2, 3, None),
            Self::F8E3M4 => ("f8E3M4", 3, 4, 3, Ieee),
            Self::F8E4M3 => ("f8E4M3", 4, 3, 7, Ieee),
            Self::F8E4M3B11FNUZ => ("f8E4M3B11FNUZ", 4, 3, 11, NanIsNegativeZero),
            Self::F8E4M3FN => ("f8E4M3FN", 4, 3, 7, NanIsAllOnes),
            Self::F8E4M3FNUZ => ("f8E4M3FNUZ", 4, 3, 8, NanIsNegativeZero),
            Self::F8E5M2 => ("f8E5M2", 5, 2, 15, Ieee),
            Self::F8E5M2FNUZ => ("f8E5M2FNUZ", 5, 2, 16, NanIsNegativeZero),
            Self::F8E8M0FNU => ("f8E8M0FNU", 8, 0, 127, NanIsAllOnes),
            Self::BF16 => ("bf16", 8, 7, 127, Ieee),
            Self::F16 => ("f16", 5, 10, 15, Ieee),
            Self::TF32 => ("tf32", 8, 10, 127, Ieee),
            Self::F32 => ("f32", 8, 23, 127, Ieee),
            Self::F64 => ("f64", 11, 52, 1023, Ieee),
            Self::F80 => ("f80", 15, 63, 16383, Ieee),
            Self::F128 => ("f128", 15, 112, 16383, Ieee),
        };
        Layout { name, exponent_bits, fraction_bits, bias, specials }
    }

    /// The type's spelling in MLIR.
    pub const fn name(self) -> &'static str {
        self.layout().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    /// The number of bits in a value.
    #[inline]
    pub const fn width(self) -> u32 {
        self.magnitude_bits() + !self.is_scale() as u32
    }

    /// The number of significant bits, counting the leading one.
    #[inline]
    pub const fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    /// The exponent of the smallest normal number.
    #[inline]
    pub const fn min_exponent(self) -> i32 {
        !self.is_scale() as i32 - self.layout().bias
    }

    #[inline]
    pub const fn has_infinity(self) -> bool {
        matches!(self.layout().specials, Specials::Ieee)
    }

    #[inline]
    pub const fn has_nan(self) -> bool {
        !matches!(self.layout().specials, Specials::None)
    }

    /// The bits of the largest finite value.
    #[inline]
    pub const fn largest(self) -> u128 {
        let all_ones = low_bits(self.magnitude_bits());
        match self.layout().specials {
            Specials::Ieee => all_ones - (1 << self.significand_field_bits()),
            Specials::NanIsAllOnes => all_ones - 1,
            Specials::NanIsNegativeZero | Specials::None => all_ones,
        }
    }

    /// Whether the format is a bare power of two, without sign, zero or subnormals.
    #[inline(always)]
    pub(crate) const fn is_scale(self) -> bool {
        matches!(self, Self::F8E8M0FNU)
    }

    /// Only x87's format stores the significand's leading bit.
    #[inline(always)]
    pub(crate) const fn significand_field_bits(self) -> u32 {
        self.layout().fraction_bits + matches!(self, Self::F80) as u32
    }

    #[inline(always)]
    pub(crate) const fn magnitude_bits(self) -> u32 {
        self.layout().exponent_bits + self.significand_field_bits()
    }

    /// Splits `bits` into whether the value is negative, and its magnitude.
    #[inline(always)]
    pub(crate) fn unpack(self, bits: u128) -> (bool, Magnitude) {
        let Layout { exponent_bits, fraction_bits, bias, specials, .. } = self.layout();
        let negative = !self.is_scale() && (bits >> self.magnitude_bits()) & 1 == 1;
        let unsigned = bits & low_bits(self.magnitude_bits());
        let biased = unsigned >> self.significand_field_bits();
        let fraction = unsigned & low_bits(fraction_bits);
        let magnitude = match specials {
            Specials::Ieee if biased == low_bits(exponent_bits) => match fraction {
                0 => Magnitude::Infinite,
                _ => Magnitude::Nan { payload: fraction << (128 - fraction_bits) },
            },
            Specials::NanIsAllOnes if unsigned > self.largest() => {
                Magnitude::Nan { payload: QUIET | fraction.unbounded_shl(128 - fraction_bits) }
            }
            Specials::NanIsNegativeZero if negative && unsigned == 0 => {
                Magnitude::Nan { payload: QUIET }
            }
            _ if biased == 0 && !self.is_scale() => Magnitude::Finite {
                significand: unsigned,
                exponent: self.min_exponent() - fraction_bits as i32,
            },
            _ if self == Self::F80 && (unsigned >> fraction_bits) & 1 == 0 => {
                Magnitude::Nan { payload: QUIET }
            }
            _ => Magnitude::Finite {
                significand: fraction | 1 << fraction_bits,
                exponent: biased as i32 - bias - fraction_bits as i32,
            },
        };
        (negative, magnitude)
    }
}
