//! Arithmetic on permutations and shapes.
//!
//! As in `tosa.transpose`, axis `i` of a permuted shape is axis `perms[i]` of the original.

use smallvec::SmallVec;
use tosa_dialects::Sizes;
use tosa_ir::DYNAMIC;

/// Stands for a dynamic size in a product. It is prime, so it only ever matches itself.
pub(super) const DYNAMIC_FACTOR: i64 = (1 << 61) - 1;

pub(super) type Axes = SmallVec<[usize; 6]>;

fn long_axes(shape: &[i64]) -> impl Iterator<Item = usize> {
    (0..shape.len()).filter(|&axis| shape[axis] != 1)
}

/// The permutation that does the same as a reshape which only moves axes of size 1.
pub(super) fn as_permutation(from: &[i64], to: &[i64]) -> Option<Sizes> {
    let (mut long, mut unit) = (long_axes(from), (0..from.len()).filter(|&axis| from[axis] == 1));
    let source = |&size: &i64| {
        let axis = if size == 1 { unit.next() } else { long.next() }?;
        (from[axis] == size).then_some(axis as i64)
    };
    if from.len() != to.len() {
        return None;
    }
    to.iter().map(source).collect()
}

/// Axes of two shapes that hold the same elements.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Group {
    pub from: Axes,
    pub to: Axes,
}

/// The smallest groups of axes that a reshape maps onto each other. Axes of size 1 are in none.
pub(super) fn groups(from: &[i64], to: &[i64]) -> Option<Vec<Group>> {
    let factor = |size: i64| i128::from(if size == DYNAMIC { DYNAMIC_FACTOR } else { size });
    let (mut from_axes, mut to_axes) = (long_axes(from), long_axes(to));
    let mut groups = Vec::new();
    while let Some(first) = from_axes.next() {
        let mut group = Group { from: Axes::from_slice(&[first]), to: Axes::new() };
        let (mut left, mut right) = (factor(from[first]), 1_i128);
        while left != right {
            if left < right {
                group.from.push(from_axes.next()?);
                left = left.checked_mul(factor(from[*group.from.last()?]))?;
            } else {
                group.to.push(to_axes.next()?);
                right = right.checked_mul(factor(to[*group.to.last()?]))?;
            }
        }
        groups.push(group);
    }
    to_axes.next().is_none().then_some(groups)
}

/// Takes a permutation across a reshape from `from` to `to`: gives the permutation of `to` that
/// leaves the elements in the order in which `perms` leaves those of `from`. There is one if `perms`
/// keeps together the axes that the reshape merges.
pub(super) fn carry(perms: &[i64], from: &[i64], to: &[i64]) -> Option<Sizes> {
    let groups = groups(from, to)?;
    let mut order = perms.iter().map(|&axis| axis as usize).filter(|&axis| from[axis] != 1);
    let mut carried = Axes::new();
    while let Some(first) = order.next() {
        let group = groups.iter().find(|group| group.from[0] == first)?;
        if !group.from[1..].iter().all(|&axis| order.next() == Some(axis)) {
            return None;
        }
        carried.extend_from_slice(&group.to);
    }
    // Axes of size 1 could go anywhere. They stay, as a batch axis usually does.
    let mut carried = carried.into_iter();
    let source = |axis: usize| Some(if to[axis] == 1 { axis } else { carried.next()? } as i64);
    (0..to.len()).map(source).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permutation_crosses_a_reshape_that_splits_and_merges() {
        let carried = carry(&[0, 2, 3, 1], &[1, 6, 4, 5], &[1, 2, 3, 20]);
        assert_eq!(carried.as_deref(), Some(&[0, 3, 1, 2][..]));
    }

    #[test]
    fn a_permutation_that_parts_merged_axes_does_not_cross() {
        assert_eq!(carry(&[0, 2, 1], &[2, 3, 4], &[6, 4]), None);
        assert_eq!(carry(&[1, 0, 2], &[2, 3, 4], &[6, 4]), None);
    }

    #[test]
    fn a_dynamic_size_matches_only_itself() {
        assert_eq!(groups(&[DYNAMIC, 6], &[DYNAMIC, 2, 3]).map(|groups| groups.len()), Some(2));
        assert_eq!(groups(&[DYNAMIC, 6], &[DYNAMIC, 3]), None);
    }
}
