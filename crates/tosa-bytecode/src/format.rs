//! The numbers that the format gives a meaning.

use tosa_ir::FloatFormat;

pub const MAGIC: &[u8] = b"ML\xEFR";

/// What fills the gap before aligned data.
pub const PADDING: u8 = 0xCB;

/// The dialects that have a version from `llvm24` on.
pub const VERSIONED_DIALECTS: [&str; 2] = ["builtin", "func"];

/// The first version that has each feature.
pub mod version {
    pub const DIALECT_VERSIONS: u64 = 1;
    /// The regions of an isolated op are in a section of their own.
    pub const REGION_SECTIONS: u64 = 2;
    pub const USE_LIST_ORDERS: u64 = 3;
    /// A block argument's unknown location is left out, and the op names are counted.
    pub const OPTIONAL_ARGUMENT_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    /// The sizes of an op's operand groups are numbers after its other properties.
    pub const NATIVE_SEGMENT_SIZES: u64 = 6;
    /// The latest version that is read and written.
    pub const NEWEST: u64 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const OPS: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    /// A flag beside the number.
    pub const IS_ALIGNED: u8 = 0x80;

    /// How messages call each.
    pub const NAMES: [&str; 9] = [
        "string",
        "dialect",
        "attribute and type",
        "attribute and type offset",
        "IR",
        "resource",
        "resource offset",
        "dialect version",
        "property",
    ];
}

/// The bits that say which parts an op has.
pub mod part {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 2;
    pub const OPERANDS: u8 = 4;
    pub const SUCCESSORS: u8 = 8;
    pub const REGIONS: u8 = 0x10;
    pub const USE_LIST_ORDERS: u8 = 0x20;
    pub const PROPERTIES: u8 = 0x40;
}

pub mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;
}

/// The builtin dialect's attributes.
pub mod attr {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL: u64 = 4;
    pub const SYMBOL: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_POSITION: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAME_LOCATION: u64 = 14;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
    pub const AFFINE_MAP: u64 = 23;
    pub const AFFINE_SET: u64 = 24;
    pub const STRIDED: u64 = 25;
}

/// The builtin dialect's types.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const INDEX: u64 = 1;
    pub const FUNCTION: u64 = 2;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_IN_SPACE: u64 = 11;
    pub const NONE: u64 = 12;
    pub const TENSOR: u64 = 13;
    pub const ENCODED_TENSOR: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
    /// In Arm's tools, where it is spelled `mxi8`.
    pub const MXINT8: u64 = 35;
}

/// The codes of the float types that have one in every generation.
pub const FLOATS: [(u64, FloatFormat); 6] = [
    (3, FloatFormat::BF16),
    (4, FloatFormat::F16),
    (5, FloatFormat::F32),
    (6, FloatFormat::F64),
    (7, FloatFormat::F80),
    (8, FloatFormat::F128),
];

/// Those that were text until `llvm23`. Every generation reads the text.
pub const LATER_FLOATS: [(u64, FloatFormat); 12] = [
    (21, FloatFormat::TF32),
    (22, FloatFormat::F8E5M2),
    (23, FloatFormat::F8E4M3),
    (24, FloatFormat::F8E4M3FN),
    (25, FloatFormat::F8E5M2FNUZ),
    (26, FloatFormat::F8E4M3FNUZ),
    (27, FloatFormat::F8E4M3B11FNUZ),
    (28, FloatFormat::F8E3M4),
    (29, FloatFormat::F4E2M1FN),
    (30, FloatFormat::F6E2M3FN),
    (31, FloatFormat::F6E3M2FN),
    (32, FloatFormat::F8E8M0FNU),
];

/// An integer type's code has one of these in its low two bits, by position.
pub const SIGNEDNESS: [tosa_ir::Signedness; 3] =
    [tosa_ir::Signedness::Signless, tosa_ir::Signedness::Signed, tosa_ir::Signedness::Unsigned];

/// The quant dialect's types.
pub mod quant {
    pub const ANY: u64 = 1;
    pub const ANY_EXPRESSED: u64 = 2;
    pub const CALIBRATED: u64 = 3;
    pub const PER_TENSOR: u64 = 4;
    pub const PER_AXIS: u64 = 5;
    pub const SUB_CHANNEL: u64 = 6;
}

/// The number of the `distinct` attribute that is the entry with this index, by which an entry in text
/// names the same one. It is beyond the numbers that LLVM writes.
pub fn distinct_id(index: u64) -> u64 {
    (1 << 32) + index
}
