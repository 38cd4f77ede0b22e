//! Typed views, which give the operands, results and properties of an op their names.
//!
//! A view is declared beside the entries that have it, and is where they take those parts from.
//! The same names read an op in the IR, the shapes that a shape function is given, and the tensors
//! that an evaluator is given.
//!
//! ```
//! use tosa_dialects::tosa::{self, Transpose};
//! use tosa_dialects::{Build, Builder, View, new_module};
//! use tosa_ir::{InsertPoint, Location, Source, Type};
//!
//! let mut module = new_module(Source::from_text("example", ""));
//! let (block, here) = (module.create_block(), Location::UNKNOWN);
//! let ty = module.tensor_type(&[2, 2], Type::F32);
//! let x = module.add_argument(block, ty, here);
//! let properties = Transpose::properties(&module, &[1, 0]);
//! let mut builder = Builder::new(&mut module, InsertPoint::End(block));
//! let y = builder.create_value(&tosa::TRANSPOSE, here, &[x], properties, ty);
//!
//! let transpose = Transpose::defining(module.value(y)).unwrap();
//! assert_eq!((transpose.input1().id(), transpose.perms()), (x, &[1, 0][..]));
//! ```
//!
//! A misspelt name does not compile:
//!
//! ```compile_fail,E0599
//! fn perms(transpose: tosa_dialects::tosa::Transpose<'_>) -> &[i64] {
//!     transpose.permutation()
//! }
//! ```

mod declare;
mod schema;
pub mod types;

use std::marker::PhantomData;

use tosa_ir::{Attr, Context, OpRef, ValueRef};

pub(crate) use declare::view;
pub use schema::Schema;
pub(crate) use schema::{Place, joined, own_or, region_number, unraw};
pub use types::PropertyType;

use crate::{OpDef, OpExt, Properties};

/// The view of an op in the IR. It dereferences to the view that it extends, and at last to the op.
pub trait View<'m>: Copy {
    const SCHEMA: &'static Schema;

    /// The view of an op that is known to have it.
    fn assume(op: OpRef<'m>) -> Self;

    fn op(self) -> OpRef<'m>;

    /// The view of `op`, if its entry has this view or one that extends it.
    #[inline]
    fn of(op: OpRef<'m>) -> Option<Self> {
        if !op.def()?.has_view(Self::SCHEMA) {
            return None;
        }
        Some(Self::assume(op))
    }

    /// The view of `op` if it is a `def`, for a view that several entries share.
    #[inline]
    fn of_kind(op: OpRef<'m>, def: &OpDef) -> Option<Self> {
        if op.is(def) { Self::of(op) } else { None }
    }

    /// The view of the op that defines `value`.
    #[inline]
    fn defining(value: ValueRef<'m>) -> Option<Self> {
        Self::of(value.defining_op()?)
    }
}

/// What a view reads operands from.
pub trait Operands: Copy {
    type Operand;

    fn operand_count(self) -> usize;

    fn operand(self, position: usize) -> Self::Operand;

    /// The op's entry, where there is an op.
    fn entry(self) -> Option<&'static OpDef> {
        None
    }
}

impl<'m> Operands for OpRef<'m> {
    type Operand = ValueRef<'m>;

    #[inline]
    fn operand_count(self) -> usize {
        OpRef::operand_count(self)
    }

    #[inline]
    fn operand(self, position: usize) -> ValueRef<'m> {
        OpRef::operand(self, position)
    }

    fn entry(self) -> Option<&'static OpDef> {
        self.def()
    }
}

/// In place of an op, this makes a view say where its parts are: `Rescale::FIELDS.input_zp()` is the
/// position of that operand, and `Rescale::FIELDS.scale32()` is a [`Field`]. A variadic operand
/// counts as one.
#[derive(Clone, Copy, Debug)]
pub struct Fields(pub(crate) usize);

impl Operands for Fields {
    type Operand = usize;

    #[inline]
    fn operand_count(self) -> usize {
        self.0
    }

    #[inline]
    fn operand(self, position: usize) -> usize {
        position
    }
}

/// The name and the type of a property.
pub struct Field<T> {
    pub name: &'static str,
    ty: PhantomData<T>,
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

impl<T: PropertyType> Field<T> {
    #[inline]
    pub(crate) fn named(name: &'static str) -> Self {
        Self { name, ty: PhantomData }
    }

    /// The property of this name, in any op that has one.
    #[inline]
    pub fn get<'m>(self, source: impl Properties<'m>) -> T::Value<'m> {
        T::read(source.property(self.name))
    }

    /// The dictionary `attributes`, with this value for the property.
    pub fn set(self, context: &Context, attributes: Attr, value: T::Argument<'_>) -> Attr {
        let attributes = context.attr(attributes);
        match T::write(context, value) {
            Some(value) => attributes.with(self.name, value).id(),
            None => attributes.without(self.name).id(),
        }
    }
}

/// The dictionary of those `entries` that have a value.
pub(crate) fn dictionary(context: &Context, entries: &[(&str, Option<Attr>)]) -> Attr {
    let written = entries.iter().filter_map(|&(name, value)| Some(context.named(name, value?)));
    context.dictionary_of(written)
}
