//! The element types that the specification knows, and the extensions that bring them.

use tosa_ir::{FloatFormat, Signedness, TypeData, TypeRef};

use super::Features;

/// A set of element types, a bit each. It is a plain integer so that constants can use `|`.
pub(crate) type Types = u32;

macro_rules! element_types {
    ($($constant:ident = $name:literal needs [$($extension:ident),*],)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($constant,)* }

        mod single {
            $(pub(crate) const $constant: super::Types = 1 << super::Bit::$constant as u32;)*
        }

        const TABLE: &[(&str, Features)] =
            &[$(($name, Features::NONE$(.and(Features::$extension))*),)*];
    };
}

element_types! {
    BOOL = "i1" needs [],
    I8 = "i8" needs [],
    I16 = "i16" needs [],
    I32 = "i32" needs [],
    I4 = "i4" needs [INT4],
    I48 = "i48" needs [INT16],
    I64 = "i64" needs [INT64],
    E4M3 = "fp8e4m3" needs [FP8E4M3],
    E5M2 = "fp8e5m2" needs [FP8E5M2],
    F16 = "f16" needs [],
    BF16 = "bf16" needs [BF16],
    F32 = "f32" needs [],
    E8M0 = "fp8e8m0" needs [MXFP],
    E2M1 = "fp4e2m1" needs [MXFP],
    E2M3 = "fp6e2m3" needs [MXFP],
    E3M2 = "fp6e3m2" needs [MXFP],
    MXINT8 = "mxint8" needs [MXFP],
    SCALED_E4M3 = "bs32_fp8e8m0_fp8e4m3" needs [MX_COMMON, MX_FP8E4M3],
    SCALED_E5M2 = "bs32_fp8e8m0_fp8e5m2" needs [MX_COMMON, MX_FP8E5M2],
    SCALED_E3M2 = "bs32_fp8e8m0_fp6e3m2" needs [MX_COMMON, MX_FP6E3M2],
    SCALED_E2M3 = "bs32_fp8e8m0_fp6e2m3" needs [MX_COMMON, MX_FP6E2M3],
    SCALED_E2M1 = "bs32_fp8e8m0_fp4e2m1" needs [MX_COMMON, MX_FP4E2M1],
    SCALED_INT8 = "bs32_fp8e8m0_mxint8" needs [MX_COMMON, MX_INT8],
}

/// The single types, and the groups of them that tables often name.
pub(crate) mod sets {
    use super::Types;
    pub(crate) use super::single::*;

    pub(crate) const INTEGERS: Types = I8 | I16 | I32;
    pub(crate) const FLOATS: Types = F16 | F32;
    pub(crate) const FP8: Types = E4M3 | E5M2;
    /// The values that go with a separate tensor of [`E8M0`] scales.
    pub(crate) const MX_VALUES: Types = FP8 | E2M1 | E2M3 | E3M2 | MXINT8;
    /// `!tosa.block_scaled` of any values.
    pub(crate) const SCALED: Types =
        SCALED_E4M3 | SCALED_E5M2 | SCALED_E3M2 | SCALED_E2M3 | SCALED_E2M1 | SCALED_INT8;
}

use sets::*;

/// The set of just `element`, if the specification knows it. An unsigned type reads as signless.
pub(super) fn classify(element: TypeRef<'_>) -> Option<Types> {
    Some(match *element.data() {
        TypeData::Integer(integer) => match (integer.signedness, integer.width) {
            (Signedness::Signless, _) | (Signedness::Unsigned, 8 | 16 | 32) => {
                classify_storage(element)?
            }
            _ => return None,
        },
        TypeData::Float(format) => match format {
            FloatFormat::F16 => F16,
            FloatFormat::BF16 => BF16,
            FloatFormat::F32 => F32,
            FloatFormat::F8E4M3FN => E4M3,
            FloatFormat::F8E5M2 => E5M2,
            FloatFormat::F8E8M0FNU => E8M0,
            FloatFormat::F6E2M3FN => E2M3,
            FloatFormat::F6E3M2FN => E3M2,
            FloatFormat::F4E2M1FN => E2M1,
            _ => return None,
        },
        TypeData::MxInt8 => MXINT8,
        TypeData::BlockScaled(ref blocks) => scaled(classify(element.context().ty(blocks.value))?)?,
        _ => return None,
    })
}

/// The integer that is as wide as the one that stores `element`.
pub(super) fn classify_storage(element: TypeRef<'_>) -> Option<Types> {
    Some(match element.integer_storage()?.width {
        1 => BOOL,
        4 => I4,
        8 => I8,
        16 => I16,
        32 => I32,
        48 => I48,
        64 => I64,
        _ => return None,
    })
}

/// The block-scaled type of these values.
fn scaled(values: Types) -> Option<Types> {
    Some(match values {
        E4M3 => SCALED_E4M3,
        E5M2 => SCALED_E5M2,
        E3M2 => SCALED_E3M2,
        E2M3 => SCALED_E2M3,
        E2M1 => SCALED_E2M1,
        MXINT8 => SCALED_INT8,
        _ => return None,
    })
}

/// Each member of `types`, as a set of its own.
pub(super) fn members(mut types: Types) -> impl Iterator<Item = Types> + Clone {
    std::iter::from_fn(move || {
        let lowest = types & types.wrapping_neg();
        types ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// LLVM's name for a single type.
pub(super) fn name(single: Types) -> &'static str {
    TABLE[single.trailing_zeros() as usize].0
}

/// The extensions that an op needs to work on all of `types` together.
pub(super) fn extensions(types: Types) -> Features {
    // Beside a tensor of scales, 8-bit floats belong to the extension of the scales.
    let types = if types & E8M0 == 0 { types } else { types & !FP8 };
    let needs = members(types).map(|single| TABLE[single.trailing_zeros() as usize].1);
    needs.fold(Features::NONE, Features::and)
}

/// What the specification asks for microscaling values and their separate scales among `types`.
pub(super) fn microscaling_extensions(types: Types) -> Features {
    let values = if types & E8M0 == 0 { types & !FP8 } else { types };
    let own = extensions(members(values).filter_map(scaled).fold(0, |all, ty| all | ty));
    if types & E8M0 == 0 { own.without(Features::MX_COMMON) } else { own | Features::MX_COMMON }
}
