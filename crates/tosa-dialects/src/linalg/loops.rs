//! An op's nest of loops, and the checks of its operands against that.

use tosa_ir::{AffineMap, AttrRef};

use super::{BROADCAST, DIMENSIONS, INDEXING_MAPS, ITERATORS, PERMUTATION, TRANSPOSE, element_of};
use crate::checking::*;
use crate::{OpExt, PropertyValue};

/// The sizes that the loops run over in an operand. A scalar has none.
pub(super) fn shape_of(ty: TypeRef<'_>) -> &[i64] {
    if element_of(ty) == ty { &[] } else { ty.shape().unwrap_or_default() }
}

/// How many loops a structured op has.
pub(super) fn count(op: OpRef<'_>) -> usize {
    let maps = op.def().and_then(|def| def.property(INDEXING_MAPS.name));
    match maps.map(|maps| maps.default()) {
        Some(Some(PropertyValue::Projections(loops, _))) => loops,
        Some(_) => ITERATORS.of(op).and_then(AttrRef::as_array).map_or(0, <[_]>::len),
        None => op.operands().next_back().map_or(0, |output| shape_of(output.ty()).len()),
    }
}

/// For each operand, the map from the loops' counters to the position of its element.
pub(super) fn maps(op: OpRef<'_>) -> Vec<AffineMap> {
    let loops = count(op);
    if let Some(declared) = op.def().and_then(|def| def.property(INDEXING_MAPS.name)) {
        let usual = || Some(op.module().attr(declared.default()?.to_attr(op.module())));
        let maps = declared.of(op).or_else(usual).and_then(AttrRef::as_array).unwrap_or_default();
        return maps
            .iter()
            .filter_map(|&map| op.module().attr(map).as_affine_map().cloned())
            .collect();
    }
    let picked = |position, ty| -> Vec<usize> {
        let mut all: Vec<usize> = (0..loops).collect();
        match position {
            0 if op.is(&BROADCAST) => {
                all.retain(|&axis| !DIMENSIONS.integers(op).contains(&(axis as i64)))
            }
            0 if op.is(&TRANSPOSE) => all.sort_by_key(|&axis| PERMUTATION.integers(op).get(axis)),
            // A scalar serves every step.
            _ if shape_of(ty).is_empty() => all.clear(),
            _ => {}
        }
        all
    };
    let operands = op.operands().enumerate();
    operands
        .map(|(position, operand)| AffineMap::projection(loops, picked(position, operand.ty())))
        .collect()
}

/// Checks that the maps lead from the loops to the operands, and stay within their static sizes.
pub(super) fn check(op: OpRef<'_>) -> Check {
    let (maps, loops) = (maps(op), count(op));
    let shapes: Vec<&[i64]> = op.operands().map(|operand| shape_of(operand.ty())).collect();
    ensure!(
        op,
        maps.len() == shapes.len(),
        "expected the number of indexing_map ({}) to be equal to the number of input/output \
         operands ({})",
        maps.len(),
        shapes.len()
    );
    for (number, (map, shape)) in maps.iter().zip(&shapes).enumerate() {
        ensure!(op, map.symbols == 0, "unexpected symbols in indexing_map #{number}");
        let (rank, results) = (shape.len(), map.results.len());
        ensure!(
            op,
            rank == results,
            "expected operand #{number} rank ({rank}) to match the result rank of indexing_map \
             ({results})"
        );
        ensure!(
            op,
            map.dims as usize == loops,
            "expected indexing_map #{number} to have {loops} dim(s) to match the number of loops"
        );
    }
    let extents = extents(op, &maps, &shapes, loops)?;
    if extents.contains(&DYNAMIC) {
        return Ok(());
    }
    let corners = [vec![0; loops], extents.iter().map(|extent| extent - 1).collect()];
    (0..maps.len())
        .try_for_each(|number| stays_within(op, number, &maps[number], shapes[number], &corners))
}

/// How far each loop runs: the size of the first axis that its counter alone indexes.
fn extents(
    op: OpRef<'_>,
    maps: &[AffineMap],
    shapes: &[&[i64]],
    loops: usize,
) -> Result<Vec<i64>, tosa_ir::Diagnostic> {
    let results = || maps.iter().flat_map(|map| &map.results);
    let mut extents = vec![None; loops];
    for (result, &size) in results().zip(shapes.iter().copied().flatten()) {
        if let Some(counter) = result.as_dim() {
            extents[counter].get_or_insert(size);
        }
    }
    extents.into_iter().collect::<Option<_>>().ok_or_else(|| {
        let all =
            AffineMap { dims: loops as u32, symbols: 0, results: results().cloned().collect() };
        op.error(format_args!("invalid indexing maps are non-invertible: ({all})"))
    })
}

/// Checks the positions that an operand's map gives for the first and the last step of the loops.
fn stays_within(
    op: OpRef<'_>,
    number: usize,
    map: &AffineMap,
    shape: &[i64],
    corners: &[Vec<i64>; 2],
) -> Check {
    for (axis, (result, &size)) in map.results.iter().zip(shape).enumerate() {
        let [Some(first), Some(last)] = corners.each_ref().map(|corner| result.evaluate(corner))
        else {
            return Err(
                op.error(format_args!("expression #{axis} in {map} has no value within the loops"))
            );
        };
        if size == DYNAMIC || size == 0 {
            continue;
        }
        ensure!(
            op,
            first.min(last) >= 0,
            "unexpected result less than 0 at expression #{axis} in {map}"
        );
        let needed = i128::from(first.max(last)) + 1;
        let (holds, relation) = match result.as_dim() {
            Some(_) => (needed == size.into(), ""),
            None => (needed <= size.into(), "greater than or equal to "),
        };
        ensure!(
            op,
            holds,
            "inferred input/output operand #{number} has shape's dimension #{axis} to be \
             {relation}{needed}, but found {size}"
        );
    }
    Ok(())
}
