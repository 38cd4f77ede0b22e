//! The vocabulary that the ops' own checks are written in.

pub(crate) use tosa_ir::{DYNAMIC, OpRef, TypeRef, ValueRef};

pub(crate) use crate::inference::sizes::*;
pub(crate) use crate::verify::{Check, ensure, require};
pub(crate) use crate::{ValueExt, View};

/// The types of an op whose operands and results are as many as its entry declares.
pub(crate) trait Signature<'m>: Copy {
    fn input(self, position: usize) -> TypeRef<'m>;

    fn output(self, position: usize) -> TypeRef<'m>;

    /// The first `N` sizes of an operand, all unknown if it is unranked.
    fn input_dims<const N: usize>(self, position: usize) -> [i64; N] {
        dims(self.input(position).shape())
    }

    /// The first `N` sizes of a result, all unknown if it is unranked.
    fn output_dims<const N: usize>(self, position: usize) -> [i64; N] {
        dims(self.output(position).shape())
    }
}

impl<'m> Signature<'m> for OpRef<'m> {
    #[inline]
    fn input(self, position: usize) -> TypeRef<'m> {
        self.operand(position).ty()
    }

    #[inline]
    fn output(self, position: usize) -> TypeRef<'m> {
        self.result(position).ty()
    }
}
