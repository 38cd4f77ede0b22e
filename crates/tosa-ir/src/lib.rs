//! The in-memory form of an MLIR module. This crate knows no op.
//!
//! A [`Module`] owns ops, values, blocks and regions in arenas, and a [`Context`] of interned types
//! and attributes. Each is named by a small handle ([`Op`], [`Value`], [`Type`], ...). A handle
//! paired with its module is a view ([`OpRef`], [`ValueRef`], [`TypeRef`], ...): read through
//! views, and change the module through handles.
//!
//! ```
//! use tosa_ir::{InsertPoint, Location, Module, OpSpec, Source, Type};
//!
//! let mut module = Module::new(Source::from_text("example", ""), &["builtin.module"]);
//! let row = module.tensor_type(&[1, 4], Type::F32);
//! let spec = OpSpec::new(module.op_name("my.input"), Location::UNKNOWN);
//! let op = module.create_op(&OpSpec { result_types: &[row], ..spec });
//! module.insert(op, InsertPoint::End(module.body().id()));
//!
//! assert_eq!(module.op(op).result(0).ty().to_string(), "tensor<1x4xf32>");
//! ```

mod affine;
mod attributes;
mod blob;
mod context;
mod diagnostic;
mod dictionary;
mod elements;
mod generation;
mod handle;
mod interner;
mod location;
mod module;
mod opaque;
mod quantized;
mod repeat_cache;
mod resource;
mod source;
pub mod spelling;
mod type_entry;
mod types;
mod value_table;

pub use affine::{AffineExpr, AffineMap, AffineOperator};
pub use attributes::{AttrData, AttrRef, NamedAttr};
pub use blob::{Blob, HexSpan};
pub use context::Context;
pub use diagnostic::{Diagnostic, Note, Severity};
pub use elements::Elements;
pub use generation::{Generation, TargetVersion};
pub use handle::{Attr, Block, Ident, Op, OpName, Region, Resource, Type, Use, Value};
pub use location::{FilePosition, Location, LocationData};
pub use module::{
    BlockRef, Import, ImportMap, InsertPoint, List, Module, OpRef, OpSpec, RegionRef, Revision,
    Shift, UseRef, ValueDef, ValueMap, ValueRef, Walk,
};
pub use opaque::{OpaqueText, Reference};
pub use quantized::{Quantization, Quantized, Scale};
pub use repeat_cache::RepeatCache;
pub use resource::{ExternalResources, ResourceBlob};
pub use source::{Source, SourceBytes};
pub use tosa_float::FloatFormat;
pub use tosa_threads as threads;
pub use types::{BlockScaled, DYNAMIC, IntegerType, Signedness, TypeData, TypeRef};
pub use value_table::ValueTable;
