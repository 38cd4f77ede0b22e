//! `--strength-reduce`.
//!
//! Each rewrite here computes the same bits with other ops. None is a gain everywhere, so each builds
//! its ops and lets the [cost model](crate::cost) keep or undo them.

mod byte_tables;
mod channels;
mod contractions;
mod emit;
mod function;
mod maps;
mod moves;
mod reductions;
mod rescales;
mod shuffle;
mod table;

use foldhash::{HashMap, HashSet};
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::{OpDef, OpExt, Trait, tosa};
use tosa_ir::{Block, Module, Op, OpRef, ValueRef};

use crate::constants::Copies;
use crate::cost::{LiveBytes, is_accelerated};
use crate::manager::DISABLE_PATTERNS;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "strength-reduce",
    summary: "Replace ops with others that cost a back end less",
    details: "Each rewrite is exact, and is made only where the cost model sees a gain. See \
        [Optimization](optimization.md).",
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &REWRITES,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// A rewrite, and where it starts.
struct Peephole {
    rewrite: Rewrite,
    /// The ops that it may start at. If there are none, it is tried on each op that gives integers.
    roots: &'static [&'static OpDef],
    apply: fn(&mut Rewriter<'_>, Op, &mut Scratch) -> Option<()>,
}

/// They are tried on an op in this order.
static FIRST_SWEEP: [&Peephole; 13] = [
    &table::FUNCTION_TO_TABLE,
    &rescales::MERGE_RESCALES,
    &byte_tables::SPLIT_WIDE_TABLE,
    &reductions::SUM_TO_CONVOLUTION,
    &reductions::MERGE_SUMS,
    &maps::MOVE_BEFORE_MAP,
    &maps::MAP_BEFORE_MOVES,
    &rescales::UNSHARE_WIDENING,
    &reductions::EXTREMUM_ACROSS_ROWS,
    &contractions::PATCHES_TO_CHANNELS,
    &contractions::BATCH_TO_WIDTH,
    &contractions::UNTILE_MATMUL,
    &shuffle::SHUFFLE_INTO_WEIGHTS,
];

/// These rebuild moves. The others may leave no moves, and see through them less well once they are split up.
static SECOND_SWEEP: [&Peephole; 3] =
    [&moves::MOVES_INTO_NEXT_WEIGHTS, &moves::MOVES_INTO_PREVIOUS_WEIGHTS, &moves::CHEAPEST_MOVES];

static REWRITES: [&Rewrite; FIRST_SWEEP.len() + SECOND_SWEEP.len()] = {
    let mut rewrites = [&FIRST_SWEEP[0].rewrite; FIRST_SWEEP.len() + SECOND_SWEEP.len()];
    let mut index = 0;
    while index < rewrites.len() {
        rewrites[index] = match index.checked_sub(FIRST_SWEEP.len()) {
            None => &FIRST_SWEEP[index].rewrite,
            Some(later) => &SECOND_SWEEP[later].rewrite,
        };
        index += 1;
    }
    rewrites
};

/// What the rewrites keep during one run.
#[derive(Default)]
struct Scratch {
    copies: Copies,
    plans: moves::Plans,
    /// The moves that have been tried as part of a shuffle.
    grouped: HashSet<Op>,
    /// As they were when first needed.
    live_bytes: HashMap<Block, LiveBytes>,
}

impl Scratch {
    /// Whether `op` could keep one more tensor like `value`, without the model needing more memory.
    fn has_room(&mut self, op: OpRef<'_>, value: ValueRef<'_>) -> bool {
        op.block().is_some_and(|block| {
            self.live_bytes
                .entry(block.id())
                .or_insert_with(|| LiveBytes::of(block))
                .has_room(op.id(), value)
        })
    }
}

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    context.rewrite(module, root, |rewriter| {
        let scratch = &mut Scratch::default();
        let (mut ops, mut listed_at) = (Vec::new(), None);
        for sweep in [&FIRST_SWEEP[..], &SECOND_SWEEP] {
            if listed_at != Some(rewriter.revision()) {
                listed_at = Some(rewriter.revision());
                ops = ordered_ops(rewriter.op(root))
                    .filter(|&op| is_candidate(op))
                    .map(OpRef::id)
                    .collect();
            }
            for &op in &ops {
                sweep.iter().find_map(|peephole| peephole.attempt(rewriter, op, scratch));
            }
        }
    });
    Ok(())
}

/// Only tiled matrices and sliced transposes pay to rewrite among floats.
fn is_candidate(op: OpRef<'_>) -> bool {
    let computes = op.operand_count() > 0 && op.result_count() == 1 && op.has(Trait::Tosa);
    computes
        && (is_accelerated(op.result(0))
            || op.is_any(&[&tosa::MATMUL, &tosa::TRANSPOSE, &tosa::TILE]))
}

impl Peephole {
    fn attempt(
        &'static self,
        rewriter: &mut Rewriter<'_>,
        id: Op,
        scratch: &mut Scratch,
    ) -> Option<()> {
        let op = Some(rewriter.op(id)).filter(|op| !op.is_erased() && op.has_uses())?;
        let def = op.def()?;
        if !self.roots.is_empty() && !self.roots.contains(&def) {
            return None;
        }
        rewriter.attempt(&self.rewrite, id, |rewriter| (self.apply)(rewriter, id, scratch))
    }
}
