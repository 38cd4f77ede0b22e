//! The TOSA dialect, in a folder per family. A family's `mod.rs` holds its entries.

mod binary;
mod checks;
mod comparison;
mod control_flow;
mod conversion;
mod convolution;
mod data;
mod enums;
mod fft;
mod gather;
mod image;
mod layout;
mod matmul;
mod pooling;
mod reduction;
mod shapes;
mod unary;
pub(crate) mod upgrade;
mod variable;
mod window;

pub use binary::*;
pub use comparison::*;
pub use control_flow::*;
pub use conversion::*;
pub use convolution::*;
pub use data::*;
pub use enums::*;
pub use fft::*;
pub use gather::*;
pub use image::*;
pub use layout::*;
pub use matmul::*;
pub use pooling::*;
pub use reduction::*;
pub use shapes::*;
pub use unary::*;
pub use variable::*;

use crate::entry::*;

/// The enums that TOSA's ops have as properties.
pub static ENUMS: [&EnumDef; 4] = [&NAN_MODES, &ROUNDING_MODES, &RESIZE_MODES, &BLOCK_SIZES];

/// The enum whose bare cases a property of this name takes.
pub fn enum_of_property(name: &str) -> Option<&'static EnumDef> {
    enum_named(if name == "mode" { RESIZE_MODES.mnemonic } else { name })
}

/// A property of this name. TOSA's ops agree on its kind, except for the length of an array.
pub fn property_named(name: &[u8]) -> Option<&'static Property> {
    // Constants come first, because each has a text of its own to be looked up for.
    let ops = [&CONST].into_iter().chain(crate::OPS.iter().copied().filter(|def| def.has(Tosa)));
    ops.flat_map(|def| def.properties).find(|property| property.name.as_bytes() == name)
}

/// The enum that is written `#tosa.mnemonic<CASE>`.
pub fn enum_named(mnemonic: &str) -> Option<&'static EnumDef> {
    ENUMS.into_iter().find(|def| def.mnemonic == mnemonic)
}

/// The fields of the attribute that is written `#tosa.mnemonic<field = value, ...>`.
pub fn record_fields(mnemonic: &str) -> Option<&'static [&'static str]> {
    Some(match mnemonic {
        "target_env" => &["specification_version", "level", "profiles", "extensions"],
        "conv_quant" => &["input_zp", "weight_zp"],
        "matmul_quant" => &["a_zp", "b_zp"],
        "pad_quant" => &["input_zp"],
        "unary_quant" => &["input_zp", "output_zp"],
        _ => return None,
    })
}

/// The base of all TOSA ops.
const TOSA: OpDef = OpDef::BASE.with(&[Tosa]);

/// The base of the ops that only compute a result from their operands.
const PURE: OpDef = TOSA.with(&[NoSideEffects]);

/// The values of a block-scaled tensor whose scales are a tensor of their own.
const fn mx_values(rank: Rank) -> Constraint {
    Constraint::Tensor(rank, Element::MxValue)
}

/// The scales that go with [`mx_values`].
const fn mx_scales(rank: Rank) -> Constraint {
    Constraint::Tensor(rank, Element::MxScale)
}
