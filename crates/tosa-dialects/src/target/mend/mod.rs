//! Exact rewrites of ops that a target lacks into ops that it has.

mod ranks;
mod types;
mod versions;

use tosa_ir::Op;

pub use ranks::lower_rank;
pub use types::widen_unsigned;
pub use versions::DOWNGRADES;

use super::Validator;
use crate::rewrite::Steps;
use crate::rewrite::prelude::*;

/// The rewrites of `--legalize`.
pub static MENDS: [&Rewrite; 10] = [
    &types::FLOAT_TO_BOOL,
    &types::CAST_IN_TWO_STEPS,
    &types::IN_WIDER_TYPE,
    &types::WIDER_INDICES,
    &versions::UNSIGNED_CAST_AS_MASK,
    &versions::PLAIN_MATMUL,
    &versions::ROW_GATHER_AS_GATHER,
    &versions::ARGMIN_AS_ARGMAX,
    &ranks::CONCAT_IN_GROUPS,
    &ranks::MERGE_AXES,
];

/// Replaces `op` with ops that `validator` accepts, if some rewrite gives those.
pub fn mend(rewriter: &mut Rewriter<'_>, op: Op, validator: &mut Validator) -> Option<()> {
    let level = validator.target().level;
    let mut attempt = |rewrite, build: &dyn Fn(&mut Steps<'_, '_>, Op) -> Option<Value>| {
        rewriter.attempt(rewrite, op, |rewriter| replace_if_valid(rewriter, op, validator, build))
    };
    let mut wider = types::WIDER.into_iter();
    attempt(&types::FLOAT_TO_BOOL, &types::float_to_bool)
        .or_else(|| attempt(&versions::UNSIGNED_CAST_AS_MASK, &versions::unsigned_cast))
        .or_else(|| attempt(&versions::PLAIN_MATMUL, &versions::plain_matmul))
        .or_else(|| attempt(&versions::ROW_GATHER_AS_GATHER, &versions::row_gather))
        .or_else(|| attempt(&versions::ARGMIN_AS_ARGMAX, &versions::argmin))
        .or_else(|| attempt(&types::WIDER_INDICES, &types::wider_indices))
        .or_else(|| attempt(&ranks::CONCAT_IN_GROUPS, &|steps, op| ranks::concat(steps, op, level)))
        .or_else(|| {
            wider.find_map(|wide| {
                attempt(&types::CAST_IN_TWO_STEPS, &|steps, op| {
                    types::cast_through(steps, op, wide)
                })
                .or_else(|| {
                    attempt(&types::IN_WIDER_TYPE, &|steps, op| types::widened(steps, op, wide))
                })
            })
        })
}

fn replace_if_valid(
    rewriter: &mut Rewriter<'_>,
    op: Op,
    validator: &mut Validator,
    build: &dyn Fn(&mut Steps<'_, '_>, Op) -> Option<Value>,
) -> Option<()> {
    let neighbour = rewriter.op(op).previous().map(OpRef::id);
    let result = build(&mut Steps::for_op(rewriter, op), op);
    let earlier = std::iter::successors(rewriter.op(op).previous(), |op| op.previous());
    let built: Vec<Op> = earlier.map(OpRef::id).take_while(|&op| Some(op) != neighbour).collect();
    match result {
        Some(result) if built.iter().all(|&new| validator.accepts(rewriter.op(new))) => {
            rewriter.replace_and_prune(op, result);
            Some(())
        }
        _ => {
            built.into_iter().for_each(|new| rewriter.erase(new));
            None
        }
    }
}
