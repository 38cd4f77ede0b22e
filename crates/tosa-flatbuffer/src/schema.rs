//! The numbers of the format: the slots of its tables, and the codes of its types and enums.

use smallvec::SmallVec;
use tosa_dialects::{EnumDef, OpDef, Property, PropertyKind, Trait};
use tosa_ir::{Context, FloatFormat, Signedness, Type, TypeData, TypeRef};

pub(crate) const IDENTIFIER: &str = "TOSA";

/// The position of a field among those of its table.
pub(crate) type Slot = u16;

/// No table has more fields.
pub(crate) const MAX_SLOTS: usize = 14;

macro_rules! tables {
    ($($table:ident { $($field:ident),* })*) => {$(
        pub(crate) mod $table {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            enum Order { $($field,)* }

            $(pub(crate) const $field: super::Slot = Order::$field as super::Slot;)*
        }
    )*};
}

tables! {
    graph { VERSION, REGIONS, LIBRARY, COMPATIBILITY }
    version { MAJOR, MINOR, PATCH, DRAFT }
    library { YEAR, MONTH, MICRO, MODIFIER }
    compatibility { OLDEST_READER, FEATURES }
    region { NAME, BLOCKS }
    block { NAME, OPERATORS, TENSORS, INPUTS, OUTPUTS, SHAPES }
    operator { OPCODE, ATTRIBUTE_KIND, ATTRIBUTE, INPUTS, OUTPUTS, LOCATION }
    location { TEXT }
    shape { NAME, RANK, DATA }
    tensor {
        NAME, SHAPE, TYPE, DATA, IS_VARIABLE, IS_UNRANKED, VARIABLE_NAME, OFFSET, SIZE,
        SCALE_TYPE, SCALE_DATA, BLOCK_SIZE, SCALE_OFFSET, SCALE_SIZE
    }
}

/// The two ways in which a tensor refers to its values, or to its scales.
#[derive(Clone, Copy)]
pub(crate) struct DataSlots {
    /// A vector of bytes.
    pub vector: Slot,
    /// A position in the file, for a file of over 2 GB. It is valid from 2 on.
    pub offset: Slot,
    pub size: Slot,
}

pub(crate) const VALUES: DataSlots =
    DataSlots { vector: tensor::DATA, offset: tensor::OFFSET, size: tensor::SIZE };
pub(crate) const SCALES: DataSlots = DataSlots {
    vector: tensor::SCALE_DATA,
    offset: tensor::SCALE_OFFSET,
    size: tensor::SCALE_SIZE,
};

/// The bits by which a file asks for more than older readers know.
pub(crate) mod feature {
    pub(crate) const BLOCK_SCALED_TYPES: u64 = 1 << 1;
    pub(crate) const UNSIGNED_CAST: u64 = 1 << 2;
    pub(crate) const ALL: u64 = BLOCK_SCALED_TYPES | UNSIGNED_CAST;
}

/// What the code of an element type stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Integer(u32),
    Float(FloatFormat),
    MxInt8,
}

const ELEMENTS: [(u32, Element); 17] = [
    (1, Element::Integer(1)),
    (2, Element::Integer(4)),
    (3, Element::Integer(8)),
    (4, Element::Integer(16)),
    (5, Element::Integer(32)),
    (6, Element::Integer(48)),
    (7, Element::Float(FloatFormat::F32)),
    (8, Element::Float(FloatFormat::F16)),
    (9, Element::Float(FloatFormat::BF16)),
    (11, Element::Float(FloatFormat::F8E4M3FN)),
    (12, Element::Float(FloatFormat::F8E5M2)),
    (13, Element::Float(FloatFormat::F6E2M3FN)),
    (14, Element::Float(FloatFormat::F6E3M2FN)),
    (15, Element::Float(FloatFormat::F4E2M1FN)),
    (16, Element::Float(FloatFormat::F8E8M0FNU)),
    (17, Element::Integer(64)),
    (18, Element::MxInt8),
];

/// The type of a tensor that stands for a shape. Most writers use the table of shapes instead.
pub(crate) const SHAPE_CODE: u32 = 10;
/// Later codes and opcodes came with TOSA 1.1.
pub(crate) const LAST_TYPE_CODE_OF_1_0: u32 = 12;
pub(crate) const LAST_OPCODE_OF_1_0: u8 = 75;

/// The code of the numbers that store `element`. The format has no signs and no quantized types.
pub(crate) fn type_code(element: TypeRef<'_>) -> Option<u32> {
    let wanted = match *element.data() {
        TypeData::MxInt8 => Element::MxInt8,
        _ => match *element.storage().data() {
            TypeData::Integer(integer) if integer.width > 1 || integer.is_bool() => {
                Element::Integer(integer.width)
            }
            TypeData::Float(format) => Element::Float(format),
            _ => return None,
        },
    };
    ELEMENTS.iter().find(|(_, known)| *known == wanted).map(|&(code, _)| code)
}

/// The element type with this code.
pub(crate) fn element_type(context: &Context, code: u32) -> Option<Type> {
    Some(match ELEMENTS.iter().find(|(known, _)| *known == code)?.1 {
        Element::Integer(width) => context.integer_type(width, Signedness::Signless),
        Element::Float(format) => context.float_type(format),
        Element::MxInt8 => context.intern_type(TypeData::MxInt8),
    })
}

/// The cases of an enum with their codes. These count from 1, unless a case ends in a size.
pub(crate) fn cases(def: &'static EnumDef) -> impl Iterator<Item = (u32, &'static str)> {
    let size = |case: &str| case.rsplit_once('_')?.1.parse().ok();
    (1..).zip(def.cases).map(move |(ordinal, &case)| (size(case).unwrap_or(ordinal), case))
}

/// The properties in an op's attribute table, by slot: those of its entry, with the type of the
/// accumulator last. The names of the op's regions follow them. A constant's data is in its tensor.
pub(crate) fn fields(def: &OpDef) -> SmallVec<[&'static Property; 6]> {
    if def.has(Trait::Constant) {
        return SmallVec::new();
    }
    let mut fields: SmallVec<[_; 6]> = def.properties.iter().collect();
    fields.sort_by_key(|property| property.kind == PropertyKind::Accumulator);
    fields
}
