//! The constants that one run of `--constant-fold` reads and creates.
//!
//! Attributes live as long as their module. So a large result stays a tensor until the run ends,
//! and the intermediate results of a chain of folds are freed as it goes.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::tosa::{Const, Gather, Slice};
use tosa_dialects::{Build, Builder, ValueExt, View, tosa};
use tosa_ir::{
    Attr, Block, InsertPoint, Module, Op, OpRef, Resource, Type, Value, ValueMap, ValueRef,
};
use tosa_kernels::{Error, Tensor};

use super::MAX_COPIED_BYTES;
use super::data::{is_large, large_data, resource_of, stored_bytes};
use crate::interpreter::Host;

/// Reading a constant of up to this size again costs no more than remembering it.
const MAX_UNCACHED_BYTES: usize = 1024;

/// A large result, whose op holds a stand-in for now.
struct Pending {
    tensor: Tensor,
    /// The resource that it was computed from, if any.
    origin: Option<Resource>,
    /// The first of the constants that hold it.
    first: Value,
    data: OnceCell<Attr>,
}

/// Weights that the output has once, however many constants hold them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Storage {
    Resource(Resource),
    /// Equal constants in one block merge.
    Inline(Block, Attr),
    /// A [`Pending`] result, by its first constant.
    Computed(Value),
}

#[derive(Default)]
pub(super) struct Pool {
    pending: HashMap<Value, Rc<Pending>>,
    /// The keys of `pending` in order of creation, so that new resources get predictable names.
    created: Vec<Value>,
    /// Constants that are likely to be read again.
    decoded: RefCell<HashMap<(Attr, Type), Tensor>>,
    /// The constants of the whole module that hold weights. They are listed when first needed.
    constants: OnceCell<HashMap<Storage, BTreeSet<Value>>>,
    all_weights: OnceCell<usize>,
}

impl Pool {
    pub fn tensor(&self, value: ValueRef<'_>) -> Result<Tensor, Error> {
        let mut readers = 0;
        let is_read_once = self.all_readers(value, |_| std::mem::replace(&mut readers, 1) == 0);
        self.read(value, !is_read_once)
    }

    fn read(&self, value: ValueRef<'_>, is_read_again: bool) -> Result<Tensor, Error> {
        if let Some(pending) = self.pending.get(&value.id()) {
            return Ok(pending.tensor.clone());
        }
        let (mut decoded, key) = (self.decoded.borrow_mut(), decoding_key(value));
        if let Some(known) = key.and_then(|key| decoded.get(&key)) {
            return Ok(known.clone());
        }
        let tensor = evaluate::constant_tensor(value)?;
        if is_read_again && self.stored_bytes(value) > MAX_UNCACHED_BYTES {
            decoded.extend(key.map(|key| (key, tensor.clone())));
        }
        Ok(tensor)
    }

    /// Tensors on which `op` gives the results that it gives on its operands.
    pub fn operands(&self, op: OpRef<'_>) -> Result<Tensors, Error> {
        let all = || op.operands().map(|value| self.tensor(value)).collect();
        self.picked_operands(op).map_or_else(all, Ok)
    }

    /// The operands of a `slice` or a `gather` of hex weights, with only what it picks decoded.
    fn picked_operands(&self, op: OpRef<'_>) -> Option<Tensors> {
        if let Some(slice) = Slice::of(op) {
            let (picked, starts) = evaluate::sliced_box(slice)?;
            return Some([picked, starts, self.tensor(slice.size()).ok()?].into_iter().collect());
        }
        let gather = Gather::of(op)?;
        let indices = self.tensor(gather.indices()).ok()?;
        let (rows, indices) = evaluate::gathered_rows(gather.values(), &indices)?;
        Some([rows, indices].into_iter().collect())
    }

    /// Where a constant's data is kept, if it is large enough to count as weights.
    pub fn storage(&self, value: ValueRef<'_>) -> Option<Storage> {
        if self.stored_bytes(value) <= MAX_COPIED_BYTES {
            return None;
        }
        let (attr, block) = (value.constant()?, value.block()?);
        let stored = attr.as_resource().map(Storage::Resource);
        let computed = self.first_of_pending(value).map(Storage::Computed);
        Some(computed.or(stored).unwrap_or(Storage::Inline(block.id(), attr.id())))
    }

    /// For a constant whose data is yet to be written, the first constant with the same data.
    pub fn first_of_pending(&self, value: ValueRef<'_>) -> Option<Value> {
        Some(self.pending.get(&value.id())?.first)
    }

    /// Whether `test` holds for each use of a constant, and of any other that holds the same weights.
    pub fn all_readers<'m>(
        &self,
        value: ValueRef<'m>,
        mut test: impl FnMut(OpRef<'m>) -> bool,
    ) -> bool {
        let module = value.module();
        let all = self.storage(value).and_then(|storage| self.constants(module).get(&storage));
        let others = all.into_iter().flatten().filter(|&&other| other != value.id());
        value.users().all(&mut test)
            && others.flat_map(|&other| module.value(other).users()).all(test)
    }

    /// Whether `op` reads weights that another op reads too.
    pub fn shares_weights(&self, op: OpRef<'_>) -> bool {
        let mut weights = op.operands().filter(|&value| self.storage(value).is_some());
        weights.any(|value| !self.all_readers(value, |user| user == op))
    }

    /// The size of the module's weights, when this was first asked.
    pub fn all_weights(&self, module: &Module) -> usize {
        *self.all_weights.get_or_init(|| {
            let one_each = self.constants(module).values().filter_map(BTreeSet::first);
            one_each.map(|&value| self.stored_bytes(module.value(value))).sum()
        })
    }

    fn constants(&self, module: &Module) -> &HashMap<Storage, BTreeSet<Value>> {
        self.constants.get_or_init(|| {
            let mut constants = HashMap::<_, BTreeSet<_>>::default();
            for value in module.root().walk().flat_map(OpRef::results) {
                if let Some(storage) = self.storage(value) {
                    constants.entry(storage).or_default().insert(value.id());
                }
            }
            constants
        })
    }

    /// The size of a constant's data, written or not.
    pub fn stored_bytes(&self, value: ValueRef<'_>) -> usize {
        match self.pending.get(&value.id()) {
            Some(pending) => pending.tensor.bytes().len(),
            None => value.constant().map_or(0, stored_bytes),
        }
    }

    /// The resource that a constant is, or was computed from.
    pub fn origin(&self, value: ValueRef<'_>) -> Option<Resource> {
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
            let is_plain = evaluate::constant_op_for(ty) == &tosa::CONST
                && ty.element().as_block_scaled().is_none();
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
            let constant_op = evaluate::constant_op_for(module.ty(ty));
            let mut builder = Builder::new(module, InsertPoint::Before(op));
            let value = builder.constant(constant_op, location, data, ty);
            if let Some(tensor) = waiting {
                let pending = Pending { tensor, origin, first: value, data: OnceCell::new() };
                self.add_pending(module.value(value), Rc::new(pending));
            }
            value
        };
        Ok(constants.into_iter().map(create).collect())
    }

    /// Creates a constant before `op` with the data of `original`.
    pub fn repeat(&mut self, module: &mut Module, original: Value, op: Op) -> Value {
        let source = module.value(original).defining_op().expect("a constant op defines it");
        let copy = module.clone_op(source.id(), &mut ValueMap::default());
        module.set_location(copy, module.op(op).location());
        module.insert(copy, InsertPoint::Before(op));
        let value = module.op(copy).result(0);
        if let Some(pending) = self.pending.get(&original) {
            self.add_pending(value, Rc::clone(pending));
        }
        value.id()
    }

    fn add_pending(&mut self, value: ValueRef<'_>, pending: Rc<Pending>) {
        self.pending.insert(value.id(), pending);
        self.created.push(value.id());
        if let (Some(storage), Some(constants)) = (self.storage(value), self.constants.get_mut()) {
            constants.entry(storage).or_default().insert(value.id());
        }
    }

    /// Frees the data of a constant that is no longer used, unless another holds it too.
    pub fn forget(&mut self, value: ValueRef<'_>) {
        let storage = self.storage(value);
        let all = self.constants.get_mut().and_then(|constants| constants.get_mut(&storage?));
        let is_last = all.is_none_or(|all| {
            all.remove(&value.id());
            all.is_empty()
        });
        self.pending.remove(&value.id());
        if let Some(key) = decoding_key(value).filter(|_| is_last) {
            self.decoded.get_mut().remove(&key);
        }
    }

    /// Gives the remaining large results their data.
    pub fn finish(mut self, module: &mut Module) {
        for value in self.created {
            let Some(pending) = self.pending.remove(&value) else { continue };
            let value = module.value(value);
            let Some(op) = value.defining_op().filter(|op| !op.is_erased()) else { continue };
            let data = || large_data(&pending.tensor, value.ty(), pending.origin);
            let (name, data) = (Const::FIELDS.values().name, *pending.data.get_or_init(data));
            module.set_attribute(op.id(), name, data);
        }
    }
}

fn decoding_key(value: ValueRef<'_>) -> Option<(Attr, Type)> {
    Some((value.constant()?.id(), value.type_id()))
}

impl<'m> Host<'m> for &Pool {
    fn constant(&mut self, value: ValueRef<'m>) -> Result<Tensor, Error> {
        self.read(value, true)
    }
}
