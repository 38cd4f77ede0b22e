//! Means and variances that an exporter computes in `f64`, which TOSA lacks.
//!
//! PyTorch widens the input of a variance out of caution. It subtracts the mean before it squares, so
//! `f32` loses nothing that the rest of a layer norm would not. Other arithmetic in `f64` may need its
//! digits, and stays.

use smallvec::SmallVec;
use tosa_ir::InsertPoint;

use crate::Trait;
use crate::rewrite::prelude::*;
use crate::tosa::{Binary, Cast};

/// The statistics of a norm have about ten ops. A larger group of ops on `f64` is something else.
const MAX_OPS: usize = 48;

pub(super) static STATISTICS_IN_F32: Rewrite = Rewrite::new(
    "statistics-in-f32",
    "a mean or a variance that is computed in f64 from narrower floats, as in a layer norm",
    "the same in f32, whose mean `--cse` can share",
)
.needs_fast_math()
.builds(|rewriter, cast| Statistics::ending_at(Cast::new(rewriter.op(cast)))?.narrow(rewriter));

/// Connected ops on `f64`, with the casts around them.
struct Statistics {
    ops: SmallVec<[Op; 16]>,
}

impl Statistics {
    fn ending_at(cast: Cast<'_>) -> Option<Self> {
        if !is_wide(cast.input()) || !is_narrow(cast.output()) {
            return None;
        }
        let (mut ops, mut next) = (SmallVec::<[OpRef<'_>; 16]>::from_iter([cast.op()]), 0);
        while let Some(&op) = ops.get(next) {
            next += 1;
            if !belongs(op) {
                return None;
            }
            let inputs = op.operands().filter(|&value| is_wide(value) && !value.is_constant());
            let users = op.results().filter(|&value| is_wide(value)).flat_map(ValueRef::users);
            for neighbour in inputs.map(ValueRef::defining_op).chain(users.map(Some)) {
                if !ops.contains(&neighbour?) {
                    ops.push(neighbour.filter(|_| ops.len() < MAX_OPS)?);
                }
            }
        }
        let has_sum = ops.iter().any(|op| op.is(&tosa::REDUCE_SUM));
        has_sum.then(|| Self { ops: ops.into_iter().map(OpRef::id).collect() })
    }

    fn narrow(&self, rewriter: &mut Rewriter<'_>) -> Option<()> {
        for &id in &self.ops {
            for position in 0..rewriter.op(id).operand_count() {
                let operand = rewriter.op(id).operand(position);
                if let Some(number) = factor(operand).filter(|_| is_wide(operand)) {
                    let (ty, location) = (operand.ty().with_element(Type::F32), operand.location());
                    rewriter.point = InsertPoint::Before(id);
                    let data = rewriter.dense_floats(ty, &[number]);
                    let narrow = rewriter.constant(&tosa::CONST, location, data, ty);
                    rewriter.set_operand_and_prune(id, position, narrow);
                }
            }
            let result = rewriter.op(id).result(0);
            if is_wide(result) {
                rewriter.set_type(result.id(), result.ty().with_element(Type::F32));
            }
        }
        for &id in &self.ops {
            let cast = Cast::of(rewriter.op(id));
            if let Some(copy) = cast.filter(|cast| cast.input().ty() == cast.output().ty()) {
                rewriter.replace(id, &[copy.input().id()]);
            }
        }
        Some(())
    }
}

fn is_wide(value: ValueRef<'_>) -> bool {
    value.element_type().id() == Type::F64
}

fn is_narrow(value: ValueRef<'_>) -> bool {
    [Type::F16, Type::BF16, Type::F32].contains(&value.element_type().id())
}

/// The number in a splat of static shape, if it is positive, and normal in `f32`.
fn factor(value: ValueRef<'_>) -> Option<f64> {
    value.ty().static_shape()?;
    let number = value.elements().filter(|it| it.is_splat() || it.len() == 1)?.float(0)?;
    (number > 0.0 && (number as f32).is_normal()).then_some(number)
}

/// Whether `op` can be a step of a mean or a variance. No step may cancel digits that only `f64` has.
fn belongs(op: OpRef<'_>) -> bool {
    if let Some(cast) = Cast::of(op) {
        return is_narrow(cast.input()) || is_narrow(cast.output());
    }
    let mut constants = op.operands().filter(|&value| is_wide(value) && value.is_constant());
    let is_step = if op.is(&tosa::SUB) {
        is_widened(Binary::new(op).input1()) && !Binary::new(op).input2().is_constant()
    } else if op.is(&tosa::ADD) {
        op.operands().any(ValueExt::is_constant)
    } else {
        let others = [&tosa::MUL, &tosa::REDUCE_SUM, &tosa::RSQRT, &tosa::RECIPROCAL, &tosa::POW];
        op.has(Trait::Rearranges) || op.is_any(&others)
    };
    is_step && constants.all(|constant| factor(constant).is_some())
}

/// Whether the elements of `value` come straight from a cast.
fn is_widened(value: ValueRef<'_>) -> bool {
    facts::origin(value).is_some_and(|op| op.is(&tosa::CAST))
}
