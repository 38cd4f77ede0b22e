//! What types and constants prove about a value.

use std::borrow::Cow;

use tosa_ir::{
    AttrData, AttrRef, DYNAMIC, Elements, OpRef, Quantization, TypeData, TypeRef, ValueRef,
};

use super::Rules;
use crate::tosa::{Clamp, NanMode};
use crate::view::PropertyType;
use crate::{OpDef, OpExt, Trait, ValueExt, View};

/// A proof follows a value back through at most this many ops.
const MAX_PROOF_DEPTH: usize = 8;

/// One element of a constant.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Number {
    Integer(i128),
    Float(f64),
}

impl Number {
    /// Whether this is the whole number `value`. Zero has no sign here.
    pub(crate) fn is(self, value: i64) -> bool {
        self == Number::Integer(value.into()) || self == Number::Float(value as f64)
    }
}

/// The op that defines `value`, if it is a `def`.
#[inline]
pub(crate) fn producer<'m>(value: ValueRef<'m>, def: &OpDef) -> Option<OpRef<'m>> {
    value.defining_op().filter(|op| op.is(def))
}

/// The attributes of `op` without the discardable ones, which LLVM's rewrites drop.
pub(crate) fn properties(op: OpRef<'_>) -> AttrRef<'_> {
    let names = op.attributes().named_entries().map(|(name, _)| name);
    names.filter(|name| !op.has_property(name)).fold(op.attributes(), AttrRef::without)
}

/// Whether the elements of `ty` are integers or floats, and not quantized or block-scaled.
pub(crate) fn has_plain_elements(ty: TypeRef<'_>) -> bool {
    matches!(ty.element().data(), TypeData::Integer(_) | TypeData::Index | TypeData::Float(_))
}

/// Whether the elements of `ty` mean the same at any position. Scales per axis or block do not.
pub fn has_movable_elements(ty: TypeRef<'_>) -> bool {
    let is_uniform = match ty.element().as_quantized() {
        Some(quantized) => {
            matches!(quantized.quantization, Quantization::PerTensor(_) | Quantization::Any)
        }
        None => has_plain_elements(ty),
    };
    is_uniform && ty.encoding().is_none()
}

pub(crate) fn is_float(value: ValueRef<'_>) -> bool {
    value.ty().element().storage().as_float().is_some()
}

/// The data of a constant whose elements are all equal. LLVM does not look into a resource for
/// that, so `--canonicalize` does not either.
#[inline]
pub(crate) fn splat_elements(value: ValueRef<'_>, rules: Rules) -> Option<Elements<'_>> {
    let attr = value.constant()?;
    let elements = attr.as_elements()?;
    let is_splat = match attr.data() {
        AttrData::Dense { .. } => elements.is_splat(),
        _ => rules.beyond_llvm && elements.data().repeats(elements.byte_width()),
    };
    is_splat.then_some(elements)
}

/// The number that a constant repeats.
#[inline]
pub(crate) fn splat(value: ValueRef<'_>, rules: Rules) -> Option<Number> {
    first_number(splat_elements(value, rules)?)
}

/// The number in a constant of one element, however it is spelled.
pub(crate) fn scalar(value: ValueRef<'_>) -> Option<Number> {
    first_number(value.elements().filter(|elements| elements.len() == 1)?)
}

/// Block-scaled data lacks its scales, and a float of over 64 bits would be rounded.
fn first_number(elements: Elements<'_>) -> Option<Number> {
    let element = elements.ty().element();
    if element.as_block_scaled().is_some() || element.bit_width()? > 64 {
        return None;
    }
    elements.float(0).map(Number::Float).or_else(|| elements.integer(0).map(Number::Integer))
}

/// Whether the types alone say how `values` broadcast: no dynamic size meets one that is not 1.
pub(crate) fn broadcast_is_static<'m>(values: impl Iterator<Item = ValueRef<'m>> + Clone) -> bool {
    let shapes = values.map(|value| value.ty().shape());
    let Some(rank) = shapes.clone().try_fold(0, |rank, shape| Some(rank.max(shape?.len()))) else {
        return false;
    };
    (0..rank).all(|from_end| {
        let sizes = shapes.clone().filter_map(|shape| shape?.iter().rev().nth(from_end));
        let mut sizes = sizes.filter(|&&size| size != 1);
        let first = sizes.next();
        sizes.all(|size| *size != DYNAMIC && Some(size) == first)
    })
}

/// Whether `value` may be taken to hold no infinity and no NaN.
pub(crate) fn is_finite(value: ValueRef<'_>, rules: Rules) -> bool {
    if rules.fast_math || !is_float(value) {
        return true;
    }
    origin(value).is_some_and(|op| match op.constant() {
        Some(attr) => attr.as_elements().is_some_and(are_finite),
        None => Clamp::of(op).is_some_and(|clamp| {
            let bounds = [clamp.min_val(), clamp.max_val()];
            clamp.nan_mode() == NanMode::Ignore && bounds.into_iter().all(is_finite_bound)
        }),
    })
}

/// Whether `value` may be taken to hold no negative infinity.
pub(crate) fn is_bounded_below(value: ValueRef<'_>, rules: Rules) -> bool {
    origin(value).and_then(Clamp::of).is_some_and(|clamp| is_finite_bound(clamp.min_val()))
        || is_finite(value, rules)
}

/// Whether an op of any view has a `nan_mode`, and that is to ignore NaN.
pub(crate) fn ignores_nan(op: OpRef<'_>) -> bool {
    NanMode::read(op.attr(Clamp::FIELDS.nan_mode().name)) == NanMode::Ignore
}

fn is_finite_bound(bound: AttrRef<'_>) -> bool {
    bound.as_float().is_some_and(f64::is_finite)
}

/// The op that computed the elements of `value`, before any that only moved them.
pub(crate) fn origin(value: ValueRef<'_>) -> Option<OpRef<'_>> {
    let mut op = value.defining_op()?;
    for _ in 0..MAX_PROOF_DEPTH {
        if !op.has(Trait::Rearranges) {
            break;
        }
        op = op.operand(0).defining_op()?;
    }
    Some(op)
}

fn are_finite(elements: Elements<'_>) -> bool {
    let element = elements.ty().element();
    // The data of block-scaled values lacks their scales.
    let Some(format) = element.as_float() else { return false };
    let (data, width) = (elements.data(), elements.byte_width());
    let is_finite = |chunk: Cow<'_, [u8]>| {
        let (element, shape) = (tosa_kernels::ElementType::Float(format), [chunk.len() / width]);
        tosa_kernels::Tensor::from_storage(element, &shape, chunk.into_owned())
            .is_ok_and(|tensor| tensor.is_finite())
    };
    data.test_once(("finite", format as usize), || data.chunks(width << 16).all(is_finite))
}
