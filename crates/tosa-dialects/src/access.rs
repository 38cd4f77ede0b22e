//! Reading ops and values in the light of the table.

use smallvec::SmallVec;
use tosa_ir::{AttrRef, Elements, OpRef, TypeRef, ValueRef};

use crate::inference::sizes::{Shape, dims};
use crate::rewrite::NamedAxis;
use crate::{OpDef, PropertyKind, Trait};

/// The sizes of a shape, or another short list of integers.
pub type Sizes = SmallVec<[i64; 6]>;

/// What the table knows about an op.
pub trait OpExt<'m>: Copy {
    /// The op's entry. An unregistered op has none.
    fn def(self) -> Option<&'static OpDef>;

    #[inline]
    fn is(self, def: &OpDef) -> bool {
        self.def() == Some(def)
    }

    #[inline]
    fn is_any(self, defs: &[&OpDef]) -> bool {
        self.def().is_some_and(|def| defs.contains(&def))
    }

    /// Whether the op is registered and has this trait.
    #[inline]
    fn has(self, wanted: Trait) -> bool {
        self.def().is_some_and(|def| def.has(wanted))
    }

    /// Whether the op's entry declares `name`. Any other attribute is discardable.
    #[inline]
    fn has_property(self, name: &str) -> bool {
        self.def().is_some_and(|def| def.property(name).is_some())
    }

    /// The operands that share the result's layout, if the op works in any layout.
    fn data_operands(self) -> impl ExactSizeIterator<Item = ValueRef<'m>>;

    /// The axis that the op singles out, where its data has this rank.
    fn named_axis(self, rank: usize) -> Option<usize>;

    /// Whether the op maps each element of one tensor by itself, at most with parameters by channel.
    fn is_unary_map(self) -> bool {
        let axes = self.def().and_then(|def| def.axes);
        axes.is_some_and(|axes| axes.lists.is_empty() && axes.named != NamedAxis::Property)
            && self.data_operands().len() == 1
    }

    /// How control passes through the op's regions, if it is a branch or a loop.
    #[inline]
    fn branching(self) -> Option<crate::def::Branching> {
        self.def()?.branching
    }

    #[inline]
    fn is_loop(self) -> bool {
        self.branching().is_some_and(|branching| branching.is_loop())
    }

    /// The value of a constant op.
    fn constant(self) -> Option<AttrRef<'m>>;

    /// The type that the op accumulates in, if it names one.
    fn accumulator(self) -> Option<TypeRef<'m>>;
}

impl<'m> OpExt<'m> for OpRef<'m> {
    #[inline]
    fn def(self) -> Option<&'static OpDef> {
        crate::def_of(self.name_id())
    }

    #[inline]
    fn named_axis(self, rank: usize) -> Option<usize> {
        self.def()?.axes?.named_axis(self, rank)
    }

    #[inline]
    fn data_operands(self) -> impl ExactSizeIterator<Item = ValueRef<'m>> {
        let axes = self.def().and_then(|def| def.axes);
        self.operands().take(axes.map_or(0, |axes| axes.data_operands(self)))
    }

    #[inline]
    fn constant(self) -> Option<AttrRef<'m>> {
        let def = self.def().filter(|def| def.has(Trait::Constant))?;
        match self.attributes().entries() {
            // Passes ask this of most operands, and comparing the name would double its cost.
            [only] => Some(self.module().attr(only.value)),
            _ => self.attr(def.properties[0].name),
        }
    }

    fn accumulator(self) -> Option<TypeRef<'m>> {
        let mut properties = self.def()?.properties.iter();
        self.attr(properties.find(|it| it.kind == PropertyKind::Accumulator)?.name)?.as_type()
    }
}

/// What has properties. A [view](crate::view) reads them by their names and types.
pub trait Properties<'m>: Copy {
    fn property(self, name: &str) -> Option<AttrRef<'m>>;

    /// An array of an op that has no view. One that is absent is empty.
    fn integers(self, name: &str) -> &'m [i64] {
        self.property(name).and_then(AttrRef::as_integers).unwrap_or_default()
    }
}

impl<'m> Properties<'m> for OpRef<'m> {
    #[inline]
    fn property(self, name: &str) -> Option<AttrRef<'m>> {
        self.attr(name)
    }
}

/// What is known about a value from its type, or from the constant op that defines it.
pub trait ValueExt<'m>: Copy {
    /// The sizes of a ranked tensor.
    fn shape(self) -> Shape<'m>;

    /// The first `N` sizes. Those that the value lacks are unknown.
    #[inline]
    fn dims<const N: usize>(self) -> [i64; N] {
        dims(self.shape())
    }

    fn element_type(self) -> TypeRef<'m>;

    /// The op that has the value's one use.
    fn only_user(self) -> Option<OpRef<'m>>;

    /// The first number of a constant tensor of integers.
    fn scalar(self) -> Option<i64> {
        scalar(self.constant()?)
    }

    /// The attribute of the constant op that defines the value.
    fn constant(self) -> Option<AttrRef<'m>>;

    /// Whether a constant op defines the value.
    fn is_constant(self) -> bool;

    /// The numbers of a constant tensor, `dense` or `dense_resource`.
    fn elements(self) -> Option<Elements<'m>> {
        self.constant()?.as_elements()
    }

    /// The entries of a constant `!tosa.shape`, as written: -1 stays -1.
    fn shape_entries(self) -> Option<Sizes>;
}

impl<'m> ValueExt<'m> for ValueRef<'m> {
    #[inline]
    fn shape(self) -> Shape<'m> {
        self.ty().shape()
    }

    #[inline]
    fn element_type(self) -> TypeRef<'m> {
        self.ty().element()
    }

    #[inline]
    fn only_user(self) -> Option<OpRef<'m>> {
        self.users().next().filter(|_| self.has_one_use())
    }

    #[inline]
    fn constant(self) -> Option<AttrRef<'m>> {
        self.defining_op()?.constant()
    }

    #[inline]
    fn is_constant(self) -> bool {
        self.defining_op().is_some_and(|op| op.has(Trait::Constant))
    }

    fn shape_entries(self) -> Option<Sizes> {
        shape_entries(self.constant()?, self.ty().as_tosa_shape()?)
    }
}

/// A `!tosa.shape` is never longer than this, so that a splat cannot stand for a vast list.
pub const MAX_SHAPE_LEN: usize = 4096;

/// The entries of a constant shape of length `len`. As in LLVM, an empty shape may be written with one.
pub(crate) fn shape_entries(data: AttrRef<'_>, len: usize) -> Option<Sizes> {
    let entries = data.as_elements()?.integers()?;
    let fits = entries.len() == len || (entries.len(), len) == (1, 0);
    (fits && len <= MAX_SHAPE_LEN).then(|| entries.collect())
}

pub(crate) fn scalar(data: AttrRef<'_>) -> Option<i64> {
    data.as_elements()?.integers()?.next()
}
