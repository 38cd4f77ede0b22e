//! `--simplify-layout`.
//!
//! Most ops work in any layout. The pass starts at a transpose or reshape, gathers the connected
//! ops that could work in the layout on its other side ([`cluster`]), and prices the conversions
//! that their border would then need ([`chain`]). If fewer are needed than there are now, it moves
//! the whole cluster ([`relayout`]).

mod axes;
mod chain;
mod cluster;
mod relayout;
mod route;
mod view;

use tosa_dialects::rewrite::{Rewriter, Rules, Transactions};
use tosa_ir::{Module, Op, OpRef};

use crate::constants::Copies;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};
use chain::Cost;
use cluster::{Cluster, Reach, Side, Visits};
use route::Step;

pub(crate) static PASS: Pass = Pass {
    name: "simplify-layout",
    summary: "Move transposes and reshapes until they cancel",
    details: "They move through elementwise ops, reductions, `slice`, `pad`, `concat`, `tile`, \
        `reverse` and reshapes, and into constants. The number of ops never rises. See \
        [Optimization](optimization.md).",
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
    let (listener, transactions) = (&mut (), &mut Transactions::new(root));
    let mut rewriter =
        Rewriter::before(root, module, Rules::default(), listener).guarded_by(transactions);
    let (mut shortened, mut moved) = (0, 0);
    let (mut visits, copies) = (Visits::default(), Copies::default());
    for mut seed in moves {
        if rewriter.op(seed).is_erased() {
            continue;
        }
        if let Some(shorter) = rewriter.attempt(|rewriter| chain::shorten(rewriter, seed, &copies))
        {
            shortened += 1;
            let Some(last_move) = shorter.last_move else { continue };
            seed = last_move;
        }
        let members = ATTEMPTS.into_iter().find_map(|(side, reach)| {
            let cluster = Cluster::gather(rewriter.op(seed), side, reach, &mut visits)
                .filter(|cluster| cluster.cost(&rewriter, &copies) < Cost::NONE)?;
            rewriter.attempt(|rewriter| {
                relayout::apply(rewriter, &cluster, &copies);
                Some(cluster.members.len())
            })
        });
        moved += members.unwrap_or(0);
    }
    context.count("chains of moves shortened", shortened);
    context.count("ops given another layout", moved);
    Ok(())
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
