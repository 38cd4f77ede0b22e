//! Arithmetic on shapes whose rank or sizes may be unknown.

use std::fmt::{self, Display};

use tosa_ir::{DYNAMIC, Type, TypeRef};

use crate::Sizes;

/// A tensor's sizes, with [`DYNAMIC`] for `?`, or `None` if it is unranked.
pub type Shape<'a> = Option<&'a [i64]>;

/// The first `N` sizes of a shape. Those that it lacks are unknown.
#[inline]
pub fn dims<const N: usize>(shape: Shape<'_>) -> [i64; N] {
    std::array::from_fn(|axis| dim(shape, axis))
}

/// One size of a shape, which is unknown if the shape lacks it.
#[inline]
pub fn dim(shape: Shape<'_>, axis: usize) -> i64 {
    shape.and_then(|sizes| sizes.get(axis).copied()).unwrap_or(DYNAMIC)
}

/// A static size, wide enough that a sum of products of such sizes does not overflow.
#[inline]
pub fn known(size: i64) -> Option<i128> {
    (size != DYNAMIC).then_some(size.into())
}

/// The first of two sizes that is known.
#[inline]
pub fn either(a: i64, b: i64) -> i64 {
    if a == DYNAMIC { b } else { a }
}

/// Whether two sizes may be equal.
#[inline]
pub fn may_equal(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// The number of sizes that are unknown.
pub fn count_dynamic(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size == DYNAMIC).count()
}

/// The product of static sizes. It saturates, far above any count that fits in a type.
pub fn element_count(sizes: impl IntoIterator<Item = i64>) -> i128 {
    sizes.into_iter().fold(1, |count: i128, size| count.saturating_mul(size.into()))
}

/// The bytes that a value of a static type takes, if each element is stored in whole bytes.
pub fn byte_size(ty: TypeRef<'_>) -> Option<usize> {
    match ty.as_tosa_shape() {
        Some(rank) => rank.checked_mul(size_of::<i64>()),
        None => usize::try_from(ty.element_count()?).ok()?.checked_mul(ty.element().byte_width()?),
    }
}

/// Whether one tensor may have both shapes.
pub fn compatible(a: Shape<'_>, b: Shape<'_>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return true };
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| may_equal(a, b))
}

/// Whether one tensor may have all these shapes.
pub fn all_compatible<'a>(shapes: impl IntoIterator<Item = Shape<'a>>) -> bool {
    let mut ranked = shapes.into_iter().flatten();
    let Some(first) = ranked.next() else { return true };
    ranked.try_fold(Sizes::from_slice(first), |known, next| join(&known, next)).is_some()
}

/// All that is known of a tensor that has both shapes, unless they conflict.
pub fn join(a: &[i64], b: &[i64]) -> Option<Sizes> {
    compatible(Some(a), Some(b)).then(|| a.iter().zip(b).map(|(&a, &b)| either(a, b)).collect())
}

/// `ty` with what `shape` adds to it, unless they conflict. A type that is no tensor stays.
pub fn refine(ty: TypeRef<'_>, shape: Shape<'_>) -> Option<Type> {
    let Some(shape) = shape.filter(|_| ty.is_tensor()) else { return Some(ty.id()) };
    let Some(own) = ty.shape() else { return Some(ty.with_shape(Some(shape))) };
    let joined = join(own, shape)?;
    Some(if *joined == *own { ty.id() } else { ty.with_shape(Some(&joined)) })
}

/// What is known of a tensor that has one shape or the other.
pub fn meet(a: Shape<'_>, b: Shape<'_>) -> Option<Sizes> {
    let (a, b) = a.zip(b).filter(|(a, b)| a.len() == b.len())?;
    Some(a.iter().zip(b).map(|(&a, &b)| if a == b { a } else { DYNAMIC }).collect())
}

/// The shape that these broadcast to, aligned at their last axes, unless they conflict.
pub fn broadcast<'a>(shapes: impl IntoIterator<Item = &'a [i64]>) -> Option<Sizes> {
    let mut shapes = shapes.into_iter();
    let mut result = Sizes::from_slice(shapes.next().unwrap_or_default());
    for shape in shapes {
        if shape.len() > result.len() {
            result = with_leading_ones(&result, shape.len());
        }
        for (own, &other) in result.iter_mut().rev().zip(shape.iter().rev()) {
            *own = match (*own, other) {
                (1, size) | (size, 1) => size,
                (a, b) if may_equal(a, b) => either(a, b),
                _ => return None,
            };
        }
    }
    Some(result)
}

/// `shape` after as many sizes of 1 as bring it to `rank`.
pub fn with_leading_ones(shape: &[i64], rank: usize) -> Sizes {
    let ones = std::iter::repeat_n(1, rank.saturating_sub(shape.len()));
    ones.chain(shape.iter().copied()).collect()
}

/// As in `tosa.transpose`, entry `i` of the result is `items[perms[i]]`. `perms` must be valid.
pub fn permute(items: &[i64], perms: &[i64]) -> Sizes {
    perms.iter().map(|&axis| items[axis as usize]).collect()
}

/// The type of a transpose of a tensor of type `ty`.
pub fn permuted_type(ty: TypeRef<'_>, perms: &[i64]) -> Type {
    ty.with_shape(ty.shape().map(|shape| permute(shape, perms)).as_deref())
}

/// The permutation that undoes `perms`.
pub fn invert(perms: &[i64]) -> Sizes {
    let mut inverse = Sizes::from_slice(perms);
    perms.iter().zip(0..).for_each(|(&axis, position)| inverse[axis as usize] = position);
    inverse
}

/// Whether the permutation moves only axes of size 1, and so no element.
pub fn keeps_order(shape: &[i64], perms: &[i64]) -> bool {
    perms.iter().filter(|&&axis| shape[axis as usize] != 1).is_sorted()
}

/// Displays integers as `1, 2, 3`.
pub fn listed(values: &[i64]) -> impl Display {
    separated(values.iter(), ", ")
}

/// Displays sizes as `1, ?, 3` or `1x?x3`.
pub(crate) fn spelled(sizes: &[i64], separator: &'static str) -> impl Display {
    let spell = |&size| {
        fmt::from_fn(move |f| if size == DYNAMIC { f.write_str("?") } else { write!(f, "{size}") })
    };
    separated(sizes.iter().map(spell), separator)
}

/// Displays items with a separator between them.
pub(crate) fn separated(
    items: impl Iterator<Item: Display> + Clone,
    separator: &'static str,
) -> impl Display {
    fmt::from_fn(move |f| {
        items.clone().enumerate().try_for_each(|(position, item)| {
            write!(f, "{}{item}", if position == 0 { "" } else { separator })
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const Q: i64 = DYNAMIC;

    #[test]
    fn an_unknown_size_broadcasts_to_the_size_it_meets_unless_that_is_one() {
        let shapes: [&[i64]; 2] = [&[Q, Q, 1], &[7, 5, 1, 3]];
        assert_eq!(broadcast(shapes).unwrap()[..], [7, 5, Q, 3]);
        assert_eq!(broadcast([&[2][..], &[3]]), None);
    }

    #[test]
    fn join_adds_knowledge_and_meet_drops_it() {
        assert_eq!(join(&[2, Q], &[Q, 3]).unwrap()[..], [2, 3]);
        assert_eq!(join(&[2], &[3]), None);
        assert_eq!(meet(Some(&[2, 3]), Some(&[2, 4])).unwrap()[..], [2, Q]);
        assert_eq!(meet(Some(&[2]), Some(&[2, 1])), None);
    }

    #[test]
    fn shapes_that_are_compatible_with_the_first_may_still_conflict() {
        assert!(!all_compatible([Some(&[Q][..]), Some(&[2]), None, Some(&[3])]));
    }
}
