//! `(inputs) -> results`. After an op it is only a list of types, so it is not interned as a type.

use tosa_ir::Type;

use super::ops::{Types, few};
use super::{Builder, Result, Span, pop};
use crate::errors::error_at;

/// A place in the builder's list of signatures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Signature(u32);

#[derive(Default)]
pub(super) struct Signatures {
    types: Vec<Type>,
    /// Where the inputs of each begin, and its results, and where those end.
    bounds: Vec<[u32; 3]>,
}

impl Signatures {
    pub(super) fn add(&mut self, inputs: &[Type], results: &[Type]) -> Signature {
        self.bounds.push([inputs, results, &[]].map(|types| {
            let start = self.types.len() as u32;
            self.types.extend_from_slice(types);
            start
        }));
        Signature(self.bounds.len() as u32 - 1)
    }

    #[inline]
    fn get(&self, signature: Signature) -> (&[Type], &[Type]) {
        let [start, middle, end] = self.bounds[signature.0 as usize].map(|at| at as usize);
        (&self.types[start..middle], &self.types[middle..end])
    }
}

impl Builder<'_, '_> {
    /// The signature whose inputs, and then results, are on the stack.
    pub fn signature(&mut self, inputs: u32, results: u32) -> Signature {
        let types = pop(&mut self.stacks.types, inputs + results);
        let (inputs, results) = types.as_slice().split_at(inputs as usize);
        self.signatures.add(inputs, results)
    }

    /// `!name`, in place of a whole signature.
    pub fn signature_alias(&mut self, name: Span) -> Result<Signature> {
        let ty = self.type_alias(name)?;
        match self.module.ty(ty).as_function() {
            Some((inputs, results)) => Ok(self.signatures.add(inputs, results)),
            None => Err(error_at(name.start, "expected function type")),
        }
    }

    /// The inputs and the results.
    #[inline(always)]
    pub(super) fn signature_parts(&self, signature: Signature) -> (Types, Types) {
        let (inputs, results) = self.signatures.get(signature);
        (few(inputs), few(results))
    }

    pub fn function_type(&self, signature: Signature) -> Type {
        let (inputs, results) = self.signatures.get(signature);
        self.module.function_type(inputs, results)
    }
}
