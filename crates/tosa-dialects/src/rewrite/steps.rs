//! Building the several ops that stand for one.

use tosa_ir::{Location, TypeRef};

use super::prelude::*;
use crate::OpDef;

pub(crate) const NO_PROPERTIES: Attr = Attr::EMPTY_DICTIONARY;

/// Builds ops on ranked tensors, at the location of the op that they stand for.
pub(crate) struct Steps<'r, 'a> {
    pub rewriter: &'r mut Rewriter<'a>,
    location: Location,
}

impl<'r, 'a> Steps<'r, 'a> {
    pub fn for_op(rewriter: &'r mut Rewriter<'a>, op: Op) -> Self {
        Self { location: rewriter.op(op).location(), rewriter }
    }

    /// Replaces `op` with what `build` makes of it. That builds nothing if it declines.
    pub fn replace(
        rewriter: &mut Rewriter<'_>,
        op: Op,
        build: impl FnOnce(&mut Steps<'_, '_>, Op) -> Option<Value>,
    ) -> Option<()> {
        let result = build(&mut Steps::for_op(rewriter, op), op)?;
        rewriter.replace(op, &[result])
    }

    pub fn constant(&mut self, data: Attr, ty: Type) -> Value {
        self.rewriter.constant(&tosa::CONST, self.location, data, ty)
    }

    pub fn ty(&self, value: Value) -> TypeRef<'_> {
        self.rewriter.value(value).ty()
    }

    pub fn shape(&self, value: Value) -> Sizes {
        self.ty(value).shape().unwrap_or(&[DYNAMIC]).into()
    }

    pub fn create(&mut self, def: &OpDef, operands: &[Value], properties: Attr, ty: Type) -> Value {
        self.rewriter.create_value(def, self.location, operands, properties, ty)
    }

    /// An op whose result has the elements of its first operand, in this `shape`.
    pub fn shaped(
        &mut self,
        def: &OpDef,
        operands: &[Value],
        properties: Attr,
        shape: &[i64],
    ) -> Value {
        let ty = self.ty(operands[0]).with_shape(Some(shape));
        self.create(def, operands, properties, ty)
    }

    pub fn splat(&mut self, shape: &[i64], element: Type, value: i64) -> Value {
        let ty = self.rewriter.tensor_type(shape, element);
        // A float is only ever zero, whose bits are those of the integer.
        let data = self.rewriter.dense_integers(ty, &[value]);
        self.constant(data, ty)
    }

    pub fn entries(&mut self, entries: &[i64]) -> Value {
        self.rewriter.const_shape(self.location, entries)
    }

    pub fn cast(&mut self, value: Value, element: Type) -> Value {
        match self.ty(value) {
            ty if ty.element().id() == element => value,
            ty => self.create(&tosa::CAST, &[value], NO_PROPERTIES, ty.with_element(element)),
        }
    }

    pub fn reshape(&mut self, value: Value, shape: &[i64]) -> Value {
        self.rewriter.create_reshape(self.location, value, shape)
    }

    pub fn transpose(&mut self, value: Value, perms: &[i64]) -> Value {
        self.rewriter.create_transpose(self.location, value, perms)
    }

    pub fn reshape_if_needed(&mut self, value: Value, shape: &[i64]) -> Value {
        if self.ty(value).shape() == Some(shape) { value } else { self.reshape(value, shape) }
    }
}
