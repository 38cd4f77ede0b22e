//! Read-only views: a handle together with its module.

use std::fmt::{self, Display};
use std::iter::successors;
use std::sync::atomic::Ordering::Relaxed;

use super::{BlockData, Module, OpData, RareParts, ValueData, ValueDef};
use crate::{
    Attr, AttrRef, Block, Diagnostic, Location, Op, OpName, Region, Type, TypeRef, Use, Value,
};

macro_rules! views {
    ($($(#[$doc:meta])* $view:ident = Module::$method:ident($handle:ident);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $view<'m> {
            module: &'m Module,
            id: $handle,
        }

        impl Module {
            $(#[$doc])*
            #[inline]
            pub fn $method(&self, id: $handle) -> $view<'_> {
                $view { module: self, id }
            }
        }

        impl<'m> $view<'m> {
            /// The handle, which outlives this view.
            #[inline]
            pub fn id(self) -> $handle {
                self.id
            }

            #[inline]
            pub fn module(self) -> &'m Module {
                self.module
            }
        }

        impl PartialEq for $view<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $view<'_> {}

        impl fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.id, f)
            }
        }
    )*};
}

views! {
    /// A view of an op.
    OpRef = Module::op(Op);
    /// A view of a value.
    ValueRef = Module::value(Value);
    /// A view of one operand of an op.
    UseRef = Module::use_of(Use);
    /// A view of a block.
    BlockRef = Module::block(Block);
    /// A view of a region.
    RegionRef = Module::region(Region);
}

/// An iterator over a list of known length.
pub trait List<T>: ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone {}

impl<T, I: ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone> List<T> for I {}

impl Module {
    /// The outermost op.
    pub fn root(&self) -> OpRef<'_> {
        self.op(self.root)
    }

    /// Each name that an op here has, or once had. Finding none of some kind spares a walk.
    pub fn op_names(&self) -> impl Iterator<Item = OpName> {
        (0..self.has_name.len()).filter(|&index| self.has_name[index]).map(OpName::from_index)
    }

    /// Whether `name` is among the [`op_names`](Self::op_names).
    pub fn may_have(&self, name: OpName) -> bool {
        self.has_name.get(name.index()) == Some(&true)
    }

    /// The block of the outermost op, which must have one, as a `builtin.module` does.
    pub fn body(&self) -> BlockRef<'_> {
        self.root().region(0).entry().expect("a module has a block")
    }
}

impl<'m> OpRef<'m> {
    #[inline]
    fn data(self) -> &'m OpData {
        &self.module.ops[self.id.index()]
    }

    #[inline]
    fn rare_parts(self) -> &'m RareParts {
        &self.module.rare_parts[self.data().rare_parts as usize]
    }

    #[inline]
    pub fn name_id(self) -> OpName {
        self.data().name
    }

    /// The full name, such as `tosa.add`.
    #[inline]
    pub fn name(self) -> &'m str {
        self.module.op_name_text(self.name_id())
    }

    #[inline]
    pub fn location(self) -> Location {
        self.data().location
    }

    #[inline]
    pub fn is_erased(self) -> bool {
        self.data().erased
    }

    /// Sets a flag that is free for a pass to use, and returns what it was. The pass must leave
    /// it clear.
    #[inline]
    pub fn set_mark(self, mark: bool) -> bool {
        let old = self.data().mark.load(Relaxed);
        self.data().mark.store(mark, Relaxed);
        old
    }

    #[inline]
    pub fn is_marked(self) -> bool {
        self.data().mark.load(Relaxed)
    }

    /// Whether the verifier has passed the op, and nothing has changed since: not its name, attributes,
    /// operands or types, nor the name or attributes of an op that defines an operand.
    #[inline]
    pub fn is_checked(self) -> bool {
        self.data().checked.load(Relaxed)
    }

    /// Runs the verifier's `check`, and if that passes, makes the op count as checked until it changes.
    #[inline(always)]
    pub fn check_with<E>(self, check: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        check().inspect(|()| self.set_checked(true))
    }

    #[inline]
    pub(super) fn set_checked(self, checked: bool) {
        self.data().checked.store(checked, Relaxed);
    }

    /// The dictionary of attributes, a registered op's properties among them.
    #[inline]
    pub fn attributes(self) -> AttrRef<'m> {
        self.module.attr(self.data().attributes)
    }

    /// The attribute with this name.
    #[inline]
    pub fn attr(self, name: &str) -> Option<AttrRef<'m>> {
        self.attributes().get(name)
    }

    /// The `<...>` of an unregistered op.
    pub fn opaque_properties(self) -> Option<Attr> {
        self.rare_parts().properties
    }

    #[inline]
    pub fn operands(self) -> impl List<ValueRef<'m>> {
        let uses = &self.module.uses[self.data().operands.indices()];
        uses.iter().map(move |slot| self.module.value(slot.value))
    }

    #[inline]
    pub fn operand_count(self) -> usize {
        self.data().operands.len as usize
    }

    #[inline]
    pub fn result_count(self) -> usize {
        self.data().results.len as usize
    }

    /// Whether the op has no regions, successors or opaque properties.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.data().rare_parts == 0
    }

    #[inline]
    pub fn has_regions(self) -> bool {
        self.data().rare_parts != 0 && !self.rare_parts().regions.is_empty()
    }

    /// The operand at `position`, which must exist.
    #[inline]
    pub fn operand(self, position: usize) -> ValueRef<'m> {
        self.module.value(self.module.uses[self.data().operands.indices()][position].value)
    }

    /// The use that is the operand at `position`.
    #[inline]
    pub fn operand_use(self, position: usize) -> Use {
        let index = self.data().operands.indices().nth(position);
        Use::from_index(index.expect("the op has this operand"))
    }

    #[inline]
    pub fn operand_types(self) -> impl List<Type> {
        self.operands().map(ValueRef::type_id)
    }

    #[inline]
    pub fn results(self) -> impl List<ValueRef<'m>> {
        self.data().results.indices().map(move |index| self.module.value(Value::from_index(index)))
    }

    /// The result at `position`, which must exist.
    #[inline]
    pub fn result(self, position: usize) -> ValueRef<'m> {
        let index = self.data().results.indices().nth(position).expect("the op has this result");
        self.module.value(Value::from_index(index))
    }

    #[inline]
    pub fn result_types(self) -> impl List<Type> {
        self.module.values[self.data().results.indices()].iter().map(|value| value.ty)
    }

    /// Whether any result is used.
    #[inline]
    pub fn has_uses(self) -> bool {
        self.results().any(ValueRef::has_uses)
    }

    #[inline]
    pub fn regions(self) -> impl List<RegionRef<'m>> {
        self.rare_parts().regions.iter().map(move |&region| self.module.region(region))
    }

    /// The region at `position`, which must exist.
    pub fn region(self, position: usize) -> RegionRef<'m> {
        self.module.region(self.rare_parts().regions[position])
    }

    #[inline]
    pub fn successors(self) -> &'m [Block] {
        &self.rare_parts().successors
    }

    /// The block that the op is in.
    #[inline]
    pub fn block(self) -> Option<BlockRef<'m>> {
        self.data().block.map(|block| self.module.block(block))
    }

    /// The op whose region this op is in.
    #[inline]
    pub fn parent(self) -> Option<OpRef<'m>> {
        self.block()?.owner()
    }

    /// The ops around this one, innermost first.
    pub fn ancestors(self) -> impl Iterator<Item = OpRef<'m>> {
        successors(self.parent(), |op| op.parent())
    }

    #[inline]
    pub fn next(self) -> Option<OpRef<'m>> {
        self.module.links[self.id.index()].next.map(|op| self.module.op(op))
    }

    #[inline]
    pub fn previous(self) -> Option<OpRef<'m>> {
        self.module.links[self.id.index()].previous.map(|op| self.module.op(op))
    }

    /// An error at this op, worded `'tosa.add' op <message>`.
    #[cold]
    pub fn error(self, message: impl Display) -> Diagnostic {
        let name = self.name();
        Diagnostic::error(self.location(), format_args!("'{name}' op {message}"))
    }
}

impl<'m> ValueRef<'m> {
    #[inline]
    fn data(self) -> &'m ValueData {
        &self.module.values[self.id.index()]
    }

    #[inline]
    pub fn type_id(self) -> Type {
        self.data().ty
    }

    #[inline]
    pub fn ty(self) -> TypeRef<'m> {
        self.module.ty(self.type_id())
    }

    #[inline]
    pub fn def(self) -> ValueDef {
        self.data().def
    }

    /// The op whose result this is.
    #[inline]
    pub fn defining_op(self) -> Option<OpRef<'m>> {
        match self.def() {
            ValueDef::Result(op) => Some(self.module.op(op)),
            ValueDef::Argument(_) => None,
        }
    }

    /// The block in which the value is defined.
    #[inline]
    pub fn block(self) -> Option<BlockRef<'m>> {
        match self.def() {
            ValueDef::Result(op) => self.module.op(op).block(),
            ValueDef::Argument(block) => Some(self.module.block(block)),
        }
    }

    /// The position among its op's results or its block's arguments.
    pub fn position(self) -> usize {
        match self.def() {
            ValueDef::Result(op) => self.id.index() - self.module.op(op).result(0).id.index(),
            // Arguments are only ever appended, so their handles ascend.
            ValueDef::Argument(block) => {
                self.module.block(block).data().arguments.partition_point(|&other| other < self.id)
            }
        }
    }

    /// The location of its op, or of the argument.
    pub fn location(self) -> Location {
        match self.def() {
            ValueDef::Result(op) => self.module.op(op).location(),
            ValueDef::Argument(block) => {
                self.module.block(block).data().argument_locations[self.position()]
            }
        }
    }

    /// The uses, newest first.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = UseRef<'m>> + Clone {
        successors(self.data().first_use, move |slot| self.module.uses[slot.index()].next)
            .map(move |slot| self.module.use_of(slot))
    }

    /// The op of each use.
    #[inline]
    pub fn users(self) -> impl Iterator<Item = OpRef<'m>> + Clone {
        self.uses().map(UseRef::user)
    }

    #[inline]
    pub fn has_uses(self) -> bool {
        self.data().first_use.is_some()
    }

    #[inline]
    pub fn has_one_use(self) -> bool {
        self.data().first_use.is_some_and(|slot| self.module.uses[slot.index()].next.is_none())
    }
}

impl<'m> UseRef<'m> {
    /// The op whose operand this is.
    #[inline]
    pub fn user(self) -> OpRef<'m> {
        self.module.op(self.module.uses[self.id.index()].user)
    }

    /// The position among the user's operands.
    #[inline]
    pub fn position(self) -> usize {
        self.id.index() - self.user().data().operands.indices().start
    }
}

impl<'m> BlockRef<'m> {
    #[inline]
    fn data(self) -> &'m BlockData {
        &self.module.blocks[self.id.index()]
    }

    pub fn arguments(self) -> impl List<ValueRef<'m>> {
        self.data().arguments.iter().map(move |&value| self.module.value(value))
    }

    pub fn argument_count(self) -> usize {
        self.data().arguments.len()
    }

    /// The argument at `position`, which must exist.
    pub fn argument(self, position: usize) -> ValueRef<'m> {
        self.module.value(self.data().arguments[position])
    }

    /// The ops, in order.
    #[inline]
    pub fn ops(self) -> impl Iterator<Item = OpRef<'m>> + Clone {
        successors(self.first_op(), |op| op.next())
    }

    #[inline]
    pub fn first_op(self) -> Option<OpRef<'m>> {
        self.data().first.map(|op| self.module.op(op))
    }

    /// The last op, which in a verified block is the terminator.
    #[inline]
    pub fn last_op(self) -> Option<OpRef<'m>> {
        self.data().last.map(|op| self.module.op(op))
    }

    #[inline]
    pub fn region(self) -> Option<RegionRef<'m>> {
        self.data().region.map(|region| self.module.region(region))
    }

    /// The op whose region this block is in.
    #[inline]
    pub fn owner(self) -> Option<OpRef<'m>> {
        self.region()?.owner()
    }
}

impl<'m> RegionRef<'m> {
    #[inline]
    pub fn blocks(self) -> impl List<BlockRef<'m>> {
        let blocks = &self.module.regions[self.id.index()].blocks;
        blocks.iter().map(move |&block| self.module.block(block))
    }

    /// The first block.
    #[inline]
    pub fn entry(self) -> Option<BlockRef<'m>> {
        self.blocks().next()
    }

    #[inline]
    pub fn owner(self) -> Option<OpRef<'m>> {
        self.module.regions[self.id.index()].owner.map(|op| self.module.op(op))
    }
}
