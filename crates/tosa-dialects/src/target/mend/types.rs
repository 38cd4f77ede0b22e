//! Computing in other element types, where that gives the same values.

use smallvec::SmallVec;
use tosa_ir::TypeRef;
use tosa_kernels::{Budget, NanMode};

use crate::rewrite::prelude::*;
use crate::rewrite::{NO_PROPERTIES, Steps};
use crate::tosa::{Cast, Clamp, Compare, Extremum, Gather, Mul, Scatter, Search, Select};
use crate::{Trait, evaluate};

/// The types to try, smallest first.
pub(super) const WIDER: [Type; 5] = [Type::I8, Type::I32, Type::I64, Type::F16, Type::F32];

pub(super) static FLOAT_TO_BOOL: Rewrite =
    Rewrite::canonical("float-to-bool", "`cast` of floats to i1", "`logical_not(equal(x, 0))`");

pub(super) static CAST_IN_TWO_STEPS: Rewrite = Rewrite::canonical(
    "cast-in-two-steps",
    "a `cast` that the target lacks",
    "two, through a type that loses nothing",
);

pub(super) static IN_WIDER_TYPE: Rewrite = Rewrite::canonical(
    "in-wider-type",
    "an op that moves, compares or sums in a type that the target lacks for it",
    "the op in a wider type, between casts; for `clamp`, `maximum` and `minimum`",
);

pub(super) static WIDER_INDICES: Rewrite = Rewrite::canonical(
    "wider-indices",
    "`gather` or `scatter` of i64 by i32 indices",
    "the same by i64 indices",
);

/// Whether every value of `narrow` is a value of `wide`, which is signless if it is an integer.
fn holds(wide: TypeRef<'_>, narrow: TypeRef<'_>) -> bool {
    let bits = |ty: TypeRef<'_>| ty.as_integer().map(|it| it.width + u32::from(it.is_unsigned()));
    match (wide.as_float(), narrow.as_float(), bits(narrow)) {
        (Some(wide), Some(narrow), _) => tosa::holds_floats(wide, narrow),
        (Some(wide), _, Some(narrow)) => narrow <= wide.precision(),
        (None, _, Some(narrow)) => Some(narrow) <= bits(wide),
        _ => false,
    }
}

/// Any float but zero is true, NaN too. Through an integer, 0.25 would be false.
pub(super) fn float_to_bool(steps: &mut Steps<'_, '_>, op: Op) -> Option<Value> {
    let cast = Cast::of(steps.rewriter.op(op))?;
    let (input, ty) = (cast.input().id(), cast.output().type_id());
    let from = cast.input().element_type();
    if from.as_float().is_none() || cast.output().element_type().id() != Type::I1 {
        return None;
    }
    let zero = match (cast.input().ty().rank(), from.id()) {
        (Some(rank), from) => steps.splat(&vec![1; rank], from, 0),
        // Without a rank there is no constant to broadcast. Where this is NaN, `x` is not zero.
        (None, _) => steps.create(&tosa::SUB, &[input, input], NO_PROPERTIES, steps.ty(input).id()),
    };
    let is_zero = steps.create(&tosa::EQUAL, &[input, zero], NO_PROPERTIES, ty);
    Some(steps.create(&tosa::LOGICAL_NOT, &[is_zero], NO_PROPERTIES, ty))
}

pub(super) fn cast_through(steps: &mut Steps<'_, '_>, op: Op, element: Type) -> Option<Value> {
    let cast = Cast::of(steps.rewriter.op(op)).filter(|cast| !cast.input_unsigned())?;
    let (from, to) = (cast.input().element_type(), cast.output().element_type());
    let middle = steps.rewriter.ty(element);
    let is_exact = match [from, middle, to].map(TypeRef::as_integer) {
        // The result has only the low bits.
        [Some(_), Some(middle), Some(to)] if !to.is_bool() && middle.width >= to.width => true,
        // Integers wrap, but a float would saturate.
        [Some(_), None, Some(_)] => false,
        _ => holds(middle, from),
    };
    if !is_exact || middle == from || middle == to {
        return None;
    }
    let (input, ty) = (cast.input().id(), cast.output().type_id());
    let middle = steps.cast(input, element);
    Some(steps.create(&tosa::CAST, &[middle], NO_PROPERTIES, ty))
}

/// Whether each result of `op` is an element of an operand, or follows from their order.
fn only_chooses(op: OpRef<'_>) -> bool {
    use tosa::*;
    let choosing = [&SELECT, &GATHER, &ROW_GATHER, &SCATTER, &CLAMP, &MAX_POOL2D];
    op.has(Trait::MovesElements) && !op.has_regions() && !op.has(Trait::ShapeOperator)
        || op.is_any(&choosing)
        || Compare::of(op).is_some()
        || Search::of(op).is_some()
        || Extremum::of(op).is_some()
        || ReduceExtremum::of(op).is_some()
}

/// Whether `op` gives the same integers in any type that holds them, as it may not overflow.
fn is_integer_arithmetic(op: OpRef<'_>) -> bool {
    op.has(Trait::Sums)
        || op.is(&tosa::ABS)
        || Mul::of(op).is_some_and(|mul| mul.shift().scalar() == Some(0))
}

/// `op` on the element type `wide`, between casts.
pub(super) fn widened(steps: &mut Steps<'_, '_>, id: Op, wide: Type) -> Option<Value> {
    let op = steps.rewriter.op(id);
    let (def, attributes) = (op.def()?, op.attributes().id());
    let ty = op.results().next().filter(|_| op.result_count() == 1)?.ty();
    let narrow = Select::of(op).map(Select::input2).or(op.operands().next())?.element_type();
    let is_number = narrow.as_integer().is_some_and(|integer| !integer.is_bool());
    if !holds(steps.rewriter.ty(wide), narrow)
        || !(only_chooses(op) || is_number && is_integer_arithmetic(op))
    {
        return None;
    }
    if op.is(&tosa::CLAMP) {
        return clamp_as_extrema(steps, id, wide);
    }
    let gives_data = Compare::of(op).is_none() && Search::of(op).is_none();
    let (ty, wide_ty) = (ty.id(), if gives_data { ty.with_element(wide) } else { ty.id() });
    let declared = crate::def::constraint::declarations_of(def.operands, op.operand_count());
    let operands = op.operands().zip(declared).map(|(operand, declared)| {
        // Conditions, indices and shifts keep their types.
        let takes_wide = operand.ty().is_tensor()
            && declared.constraint.accepts(op.module().ty(operand.ty().with_element(wide)))
            && !matches!(declared.name, "indices" | "shift");
        (operand.id(), takes_wide, declared.is_constant)
    });
    let operands: SmallVec<[_; 4]> = operands.collect();
    let operands =
        operands.into_iter().map(|(operand, takes_wide, stays_constant)| match takes_wide {
            true if stays_constant => cast_constant(steps, operand, wide),
            true => Some(steps.cast(operand, wide)),
            false => Some(operand),
        });
    let operands: SmallVec<[Value; 4]> = operands.collect::<Option<_>>()?;
    let result = steps.create(def, &operands, attributes, wide_ty);
    Some(steps.cast(result, steps.rewriter.ty(ty).element().id()))
}

fn cast_constant(steps: &mut Steps<'_, '_>, value: Value, element: Type) -> Option<Value> {
    let cast = steps.cast(value, element);
    let Some(op) = steps.rewriter.value(cast).defining_op().filter(|_| cast != value) else {
        return Some(value);
    };
    let (id, ty, data) =
        (op.id(), steps.ty(cast).id(), evaluate::fold_to_attr(op, Budget::DEFAULT)?);
    steps.rewriter.erase(id);
    Some(steps.constant(data, ty))
}

fn clamp_as_extrema(steps: &mut Steps<'_, '_>, op: Op, wide: Type) -> Option<Value> {
    let clamp = Clamp::of(steps.rewriter.op(op))?;
    let (input, narrow) = (clamp.input().id(), clamp.input().element_type());
    let scalar = steps.rewriter.tensor_type(&vec![1; clamp.input().ty().rank()?], wide);
    let bound = |bound: tosa_ir::AttrRef<'_>| match steps.rewriter.ty(wide).as_float() {
        Some(_) => {
            let value = bound.as_float().or(bound.as_integer().map(|integer| integer as f64));
            Some(steps.rewriter.dense_floats(scalar, &[value?]))
        }
        None => Some(steps.rewriter.dense_integers(scalar, &[bound.as_i64()?])),
    };
    let bounds =
        [(&tosa::MAXIMUM, bound(clamp.min_val())?), (&tosa::MINIMUM, bound(clamp.max_val())?)];
    let nan_mode = if narrow.as_float().is_some() { clamp.nan_mode() } else { NanMode::Propagate };
    let properties = Extremum::properties(steps.rewriter, nan_mode);
    let (narrow, ty) = (narrow.id(), clamp.output().ty().with_element(wide));
    let mut value = steps.cast(input, wide);
    for (def, bound) in bounds {
        let bound = steps.constant(bound, scalar);
        value = steps.create(def, &[value, bound], properties, ty);
    }
    Some(steps.cast(value, narrow))
}

/// Moves an op that reads the sign of its unsigned type to i32, where only casts are left to read it.
pub fn widen_unsigned(rewriter: &mut Rewriter<'_>, op: Op) -> Option<()> {
    rewriter.attempt(&IN_WIDER_TYPE, op, |rewriter| {
        Steps::replace(rewriter, op, |steps, op| widened(steps, op, Type::I32))
    })
}

/// The specification indexes i64 values only by i64.
pub(super) fn wider_indices(steps: &mut Steps<'_, '_>, id: Op) -> Option<Value> {
    let op = steps.rewriter.op(id);
    let position = Gather::of(op)
        .map(|_| Gather::FIELDS.indices())
        .or(Scatter::of(op).map(|_| Scatter::FIELDS.indices()))?;
    let (def, ty) = (op.def()?, op.result(0).ty());
    if ty.element().id() != Type::I64 || op.operand(position).element_type().id() != Type::I32 {
        return None;
    }
    let (attributes, ty) = (op.attributes().id(), ty.id());
    let mut operands: SmallVec<[Value; 3]> = op.operands().map(ValueRef::id).collect();
    operands[position] = steps.cast(operands[position], Type::I64);
    Some(steps.create(def, &operands, attributes, ty))
}
