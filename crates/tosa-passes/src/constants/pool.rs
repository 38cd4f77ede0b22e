//! The constants that one run of `--constant-fold` reads and creates.
//!
//! Attributes live as long as their module. So a large result stays a tensor until the run ends,
//! and the intermediate results of a chain of folds are freed as it goes.

use std::cell::RefCell;

use foldhash::HashMap;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::{Build, Builder, ValueExt, tosa};
use tosa_ir::{
    Attr, AttrData, AttrRef, Blob, InsertPoint, Module, Op, Resource, ResourceBlob, TypeRef, Value,
    ValueRef,
};
use tosa_kernels::{ElementType, Error, Tensor};

use crate::interpreter::Host;

/// A constant of more elements is large. Up to here, MLIR prints them as numbers.
const MAX_SMALL_LEN: usize = 100;

/// Reading a constant of up to this size again costs no more than remembering it.
const MAX_UNCACHED_BYTES: usize = 1024;

/// A large result, whose op holds a stand-in for now.
struct Pending {
    tensor: Tensor,
    /// The resource that it was computed from, if any.
    origin: Option<Resource>,
}

#[derive(Default)]
pub(super) struct Pool {
    pending: HashMap<Value, Pending>,
    /// The keys of `pending` in order of creation, so that new resources get predictable names.
    created: Vec<Value>,
    /// Constants that are likely to be read again.
    decoded: RefCell<HashMap<Value, Tensor>>,
}

/// The resource in which a constant op holds its data.
pub(super) fn resource_of(value: ValueRef<'_>) -> Option<Resource> {
    value.constant()?.as_resource()
}

impl Pool {
    pub fn tensor(&self, value: ValueRef<'_>) -> Result<Tensor, Error> {
        self.read(value, !value.has_one_use())
    }

    fn read(&self, value: ValueRef<'_>, is_read_again: bool) -> Result<Tensor, Error> {
        let mut decoded = self.decoded.borrow_mut();
        let pending = self.pending.get(&value.id()).map(|pending| &pending.tensor);
        if let Some(known) = pending.or_else(|| decoded.get(&value.id())) {
            return Ok(known.clone());
        }
        let tensor = evaluate::constant_tensor(value)?;
        if is_read_again && self.stored_bytes(value) > MAX_UNCACHED_BYTES {
            decoded.insert(value.id(), tensor.clone());
        }
        Ok(tensor)
    }

    /// The size of a constant's data, found without decoding it.
    pub fn stored_bytes(&self, value: ValueRef<'_>) -> usize {
        let size =
            |attr: AttrRef<'_>| attr.as_elements().map_or(0, |elements| elements.data().len());
        match self.pending.get(&value.id()) {
            Some(pending) => pending.tensor.bytes().len(),
            None => match value.constant().map(AttrRef::data) {
                Some(AttrData::DenseStrings { strings, .. }) => strings.len(),
                Some(&AttrData::Sparse { indices, values, .. }) => {
                    [indices, values].map(|part| size(value.module().attr(part))).iter().sum()
                }
                _ => value.constant().map_or(0, size),
            },
        }
    }

    fn origin(&self, value: ValueRef<'_>) -> Option<Resource> {
        self.pending.get(&value.id()).map_or_else(|| resource_of(value), |pending| pending.origin)
    }

    /// Creates a constant before `op` for each of its results, which the `earlier` ops led up to.
    pub fn create(
        &mut self,
        module: &mut Module,
        earlier: &[Op],
        op: Op,
        results: Tensors,
    ) -> Result<Vec<Value>, Error> {
        let folded = module.op(op);
        let origin_of = |&op| module.op(op).operands().find_map(|value| self.origin(value));
        let (location, origin) =
            (folded.location(), earlier.iter().chain([&op]).find_map(origin_of));
        let mut constants = Vec::new();
        for (tensor, result) in results.into_iter().zip(folded.results()) {
            let ty = module.ty(evaluate::static_type(&tensor, result.ty()));
            let is_plain =
                evaluate::holder(ty) == &tosa::CONST && ty.element().as_block_scaled().is_none();
            let waits = is_plain && is_large(&tensor);
            let data = if waits {
                &Tensor::splat_of_bits(tensor.element(), tensor.shape(), 0)?
            } else {
                &tensor
            };
            let data = evaluate::to_attr(data, ty)?;
            constants.push((ty.id(), data, waits.then_some(tensor)));
        }

        let create = |(ty, data, waiting): (_, Attr, Option<Tensor>)| {
            let holder = evaluate::holder(module.ty(ty));
            let mut builder = Builder::new(module, InsertPoint::Before(op));
            let value = builder.constant(holder, location, data, ty);
            if let Some(tensor) = waiting {
                self.pending.insert(value, Pending { tensor, origin });
                self.created.push(value);
            }
            value
        };
        Ok(constants.into_iter().map(create).collect())
    }

    /// Frees the data of a constant that is no longer used.
    pub fn forget(&mut self, value: Value) {
        self.pending.remove(&value);
        self.decoded.get_mut().remove(&value);
    }

    /// Gives the remaining large results their data.
    pub fn finish(mut self, module: &mut Module) {
        for value in self.created {
            let Some(Pending { tensor, origin }) = self.pending.remove(&value) else { continue };
            let value = module.value(value);
            let Some(op) = value.defining_op().filter(|op| !op.is_erased()) else { continue };
            let attr = large_data(&tensor, value.ty(), origin);
            module.set_attribute(op.id(), "values", attr);
        }
    }
}

pub(super) fn is_large(tensor: &Tensor) -> bool {
    !tensor.is_splat() && tensor.len() > MAX_SMALL_LEN
}

/// The data of a constant of type `ty`: a resource named after its `origin`, if it has one.
pub(super) fn large_data(tensor: &Tensor, ty: TypeRef<'_>, origin: Option<Resource>) -> Attr {
    let context = ty.context();
    let Some(origin) = origin.filter(|_| fits_resource(tensor.element())) else {
        return evaluate::dense_attr(tensor, ty);
    };
    let (ty, data) = (evaluate::data_type(tensor, ty), Blob::new(tensor.storage()));
    let alignment = context.resource_blob(origin).map_or(1, |blob| blob.alignment);
    let alignment = alignment.max(tensor.element().size() as u32);
    let name = context.resource_name(origin);
    let stem = format!("{}_folded", name.strip_suffix("_folded").unwrap_or(name));
    context.new_resource_attr(ty, &stem, ResourceBlob { alignment, data })
}

/// Whether tools agree on how a resource lays out such elements.
fn fits_resource(element: ElementType) -> bool {
    element == ElementType::Bool || matches!(element.width(), 8 | 16 | 32 | 64)
}

impl<'m> Host<'m> for &Pool {
    fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error> {
        self.read(value, true)
    }
}
