//! The op table: TOSA and the dialects that occur beside it.
//!
//! Each op is one static [`OpDef`], such as [`tosa::ADD`], which the parser, the printer, the
//! verifier and the passes all read.

mod access;
pub mod arith;
mod builder;
pub mod builtin;
mod checking;
pub mod def;
pub mod evaluate;
pub mod func;
pub mod generation;
mod inference;
pub mod linalg;
pub mod load;
pub mod math;
pub mod quant;
mod registry;
pub mod rewrite;
pub mod shape;
pub mod symbol;
pub mod syntax;
pub mod target;
pub mod tensor;
pub mod test;
pub mod tosa;
mod verify;
pub mod view;

pub use access::{MAX_SHAPE_LEN, OpExt, Properties, Sizes, ValueExt};
pub use builder::{Build, Builder};
pub use def::{EnumDef, FlagSet, OpDef, Presence, Property, PropertyKind, PropertyValue, Trait};
pub use inference::{Inferred, Operand, OperandView, ShapeError, Shapes, sizes};
pub use load::Loader;
pub use registry::{
    OPS, attribute_named, def_of, lookup, lookup_bytes, lookup_retired, new_module,
};
pub use syntax::Syntax;
pub use verify::{
    Check, SymbolTable, VerifierCache, VerifyOptions, has_unequal_ranks, verify, verify_op,
    verify_op_again, verify_symbols,
};
pub use view::View;

/// The vocabulary that entries are written in.
mod entry {
    pub(crate) use tosa_ir::Generation::*;

    pub(crate) use crate::Syntax;
    pub(crate) use crate::def::Relation::*;
    pub(crate) use crate::def::Trait::*;
    pub(crate) use crate::def::constraint::*;
    pub(crate) use crate::def::property::{PropertyKind as Kind, *};
    pub(crate) use crate::def::{OpDef, SEGMENT_SIZES};
    pub(crate) use crate::evaluate::accuracy::{self, Accuracy};
    pub(crate) use crate::generation::needs;
    pub(crate) use crate::generation::old_forms::Sign;
    pub(crate) use crate::inference::{broadcast_of, like_input};
    pub(crate) use crate::rewrite::{AxisList, AxisUse, ChannelAxes, NamedAxis, Weights, folds};
    pub(crate) use crate::tosa::upgrade;
    pub(crate) use crate::view::types::*;
    pub(crate) use crate::view::{View, view};
}
