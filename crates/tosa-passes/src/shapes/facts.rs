//! What is known about values and functions, beyond what the IR says.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_dialects::def::Branching;
use tosa_dialects::sizes::{Shape, compatible, meet, refine};
use tosa_dialects::{OperandView, ValueExt};
use tosa_ir::{Attr, Module, Op, OpRef, Region, Type, TypeRef, Value, ValueRef, ValueTable};

pub(super) type Types = SmallVec<[Type; 4]>;

/// The types that a function takes and returns.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Signature {
    pub inputs: Types,
    pub results: Types,
}

impl Signature {
    /// The signature that a verified function declares.
    pub fn of(function: OpRef<'_>) -> Self {
        let (inputs, results) = tosa_dialects::func::signature(function).unwrap_or_default();
        Self { inputs: inputs.into(), results: results.into() }
    }
}

pub(super) struct Facts {
    /// Types that are at least as precise as the declared ones.
    types: ValueTable<Type>,
    /// Whether any of them has differed from the declared one.
    pub refines_types: bool,
    /// The data of shapes that are computed from constants.
    pub shape_values: HashMap<Value, Attr>,
    /// The signatures that functions are to have, where they differ from the declared ones.
    pub signatures: HashMap<Op, Signature>,
    /// The regions that keep their declared types, as these shapes are impossible in them.
    pub spared: HashSet<Region>,
    /// For a branch or a loop, the types that some of its operands must be cast to, by position.
    pub entry_casts: HashMap<Op, Vec<(usize, Type)>>,
}

impl Facts {
    pub fn new(module: &Module) -> Self {
        Self {
            types: ValueTable::new(module),
            refines_types: false,
            shape_values: HashMap::default(),
            signatures: HashMap::default(),
            spared: HashSet::default(),
            entry_casts: HashMap::default(),
        }
    }

    /// The most precise type that is known.
    #[inline]
    pub fn ty<'m>(&self, value: ValueRef<'m>) -> TypeRef<'m> {
        value.module().ty(self.types.get(value.id()).unwrap_or(value.type_id()))
    }

    #[inline]
    pub fn set_type(&mut self, value: ValueRef<'_>, ty: Type) {
        self.record(value, Some(ty));
    }

    /// Records that `value` has `shape`, in place of what was recorded before. As in LLVM, a declared
    /// type that conflicts with it stays, and is the verifier's to judge.
    #[inline]
    pub fn set_shape(&mut self, value: ValueRef<'_>, shape: Shape<'_>) {
        self.record(value, refine(value.ty(), shape));
    }

    #[inline]
    fn record(&mut self, value: ValueRef<'_>, ty: Option<Type>) {
        self.refines_types |= ty.is_some_and(|ty| ty != value.type_id());
        if self.refines_types {
            self.types.set(value.id(), ty);
        }
    }

    pub fn constant(&self, value: ValueRef<'_>) -> Option<Attr> {
        self.shape_values.get(&value.id()).copied().or_else(|| Some(value.constant()?.id()))
    }

    /// The operands of `op`, with all that is known about them.
    #[inline]
    pub fn operands<'m>(&self, op: OpRef<'m>) -> OperandView<'m> {
        let mut view = OperandView::of(op);
        for (position, operand) in op.operands().enumerate() {
            if let Some(ty) = self.types.get(operand.id()) {
                view.set_shape(position, op.module().ty(ty).shape());
            } else if let Some(&value) = self.shape_values.get(&operand.id()) {
                view.set_constant(position, value);
            }
        }
        view
    }

    /// Makes `types` general enough for `values` too, and returns whether that changed them.
    pub fn widen<'m>(
        &self,
        types: &mut [Type],
        values: impl Iterator<Item = ValueRef<'m>>,
    ) -> bool {
        let mut changed = false;
        for (ty, value) in types.iter_mut().zip(values) {
            let (own, other) = (value.module().ty(*ty), self.ty(value));
            if own != other && own.is_tensor() {
                *ty = own.with_shape(meet(own.shape(), other.shape()).as_deref());
                changed |= *ty != own.id();
            }
        }
        changed
    }

    /// Types that cover the operands of all these terminators, if there are any.
    pub fn returned_types<'m>(
        &self,
        mut terminators: impl Iterator<Item = OpRef<'m>>,
    ) -> Option<Types> {
        let mut types = self.types_of(terminators.next()?.operands());
        terminators.for_each(|other| _ = self.widen(&mut types, other.operands()));
        Some(types)
    }

    /// Notes the operands of a branch or a loop that would contradict a value that they flow to, or
    /// that takes their place in the next turn. Such an operand gets a type that covers them all.
    pub fn reconcile_inputs(&mut self, op: OpRef<'_>, branching: Branching) {
        let next_turn = branching.back_edge(op);
        let cast = |(index, input): (usize, ValueRef<'_>)| {
            let arguments = op.blocks().map(|block| block.argument(index));
            let carried = next_turn.iter().flat_map(|next| [next.operand(index), op.result(index)]);
            let others = arguments.chain(carried).map(|value| self.ty(value).shape());
            let own = self.ty(input);
            let mut conflicts = others.filter(|&other| !compatible(own.shape(), other)).peekable();
            conflicts.peek()?;
            let cover = conflicts.fold(own.shape().map(Into::into), |cover: Option<_>, other| {
                meet(cover.as_deref(), other)
            });
            Some((branching.first_input() + index, own.with_shape(cover.as_deref())))
        };
        let casts: Vec<_> = branching.inputs(op).enumerate().filter_map(cast).collect();
        if casts.is_empty() {
            self.entry_casts.remove(&op.id());
        } else {
            self.entry_casts.insert(op.id(), casts);
        }
    }

    /// Whether `op` is in a region that keeps its declared types.
    #[inline]
    pub fn spares(&self, op: OpRef<'_>) -> bool {
        let regions =
            std::iter::once(op).chain(op.ancestors()).filter_map(|op| op.block()?.region());
        !self.spared.is_empty() && { regions }.any(|region| self.spared.contains(&region.id()))
    }

    pub fn types_of<'m>(&self, values: impl Iterator<Item = ValueRef<'m>>) -> Types {
        values.map(|value| self.ty(value).id()).collect()
    }
}
