//! `--simplify-layout`.
//!
//! Most ops work in any layout. The pass starts at a transpose or reshape, gathers the connected
//! ops that could work in the layout on its other side ([`cluster`]), and prices the conversions
//! that their border would then need ([`chain`]). If they cost less than those there now, it moves
//! the whole cluster ([`relayout`]), and keeps that if the ops in it cost no more than was saved.

mod axes;
mod chain;
mod cluster;
mod relayout;
mod route;
mod view;

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_ir::{Module, Op, OpRef};

use crate::constants::Copies;
use crate::cost::if_cheaper;
use crate::manager::DISABLE_PATTERNS;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};
use cluster::{Cluster, Reach, Side, Visits};
use route::Step;

static SHORTEN: Rewrite = Rewrite::new(
    "shorten-moves",
    "transposes and reshapes in a row, or of a constant",
    "fewer of them, or a constant in the new layout",
);

static RELAYOUT: Rewrite = Rewrite::new(
    "change-layout",
    "connected ops between transposes or reshapes",
    "the same ops in the layout that costs least",
);

pub(crate) static PASS: Pass = Pass {
    name: "simplify-layout",
    summary: "Move transposes and reshapes until they cancel",
    details: "They move through elementwise ops, reductions, `slice`, `pad`, `concat`, `tile`, \
        `reverse` and reshapes, and into constants. The cost model decides. See \
        [Optimization](optimization.md).",
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &[&SHORTEN, &RELAYOUT],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// A whole cluster usually gains the most. Where it does not gain, a part of it still may.
const ATTEMPTS: [(Side, Reach); 4] = [
    (Side::After, Reach::Everything),
    (Side::Before, Reach::Everything),
    (Side::After, Reach::Downstream),
    (Side::Before, Reach::Upstream),
];

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let is_move = |op: &OpRef<'_>| chain::step_of(*op).is_some();
    let moves: Vec<Op> = ordered_ops(module.op(root)).filter(is_move).map(OpRef::id).collect();
    let (shortened, moved) = context.rewrite(module, root, |rewriter| simplify(rewriter, moves));
    context.count("chains of moves shortened", shortened);
    context.count("ops given another layout", moved);
    Ok(())
}

/// Starts at each of `moves` in turn. Returns how many chains were shortened, and ops moved.
fn simplify(rewriter: &mut Rewriter<'_>, moves: Vec<Op>) -> (usize, usize) {
    let (mut shortened, mut moved) = (0, 0);
    let (mut visits, copies) = (Visits::default(), Copies::default());
    for mut seed in moves {
        if rewriter.op(seed).is_erased() {
            continue;
        }
        if let Some(shorter) =
            rewriter.attempt(&SHORTEN, seed, |rewriter| chain::shorten(rewriter, seed, &copies))
        {
            shortened += 1;
            let Some(last_move) = shorter.last_move else { continue };
            seed = last_move;
        }
        let members = ATTEMPTS.into_iter().find_map(|(side, reach)| {
            let cluster = Cluster::gather(rewriter.op(seed), side, reach, &mut visits)
                .filter(|cluster| cluster.cost(rewriter, &copies) < 0)?;
            rewriter.attempt(&RELAYOUT, seed, |rewriter| {
                if_cheaper(rewriter, |rewriter| {
                    relayout::apply(rewriter, &cluster, &copies);
                    Some(cluster.members.len())
                })
            })
        });
        moved += members.unwrap_or(0);
    }
    (shortened, moved)
}

/// A transpose or a reshape, for passes that look through one.
pub(crate) struct Move<'m> {
    from: &'m [i64],
    step: Step,
}

impl<'m> Move<'m> {
    pub fn of(op: OpRef<'m>) -> Option<Self> {
        let step = chain::step_of(op)?;
        Some(Self { from: op.operand(0).ty().shape()?, step })
    }

    /// The axis of the result that is `axis` of the operand, unless that is split or merged.
    pub fn destination(&self, axis: usize) -> Option<usize> {
        match &self.step {
            Step::Transpose(perms) => perms.iter().position(|&source| source == axis as i64),
            Step::Reshape(to) => (axes::groups(self.from, to)?.iter())
                .find(|group| group.from[..] == [axis] && group.to.len() == 1)
                .map(|group| group.to[0]),
        }
    }
}
