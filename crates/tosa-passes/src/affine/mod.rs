//! `--fold-affine`.

mod chain;
mod channels;
mod weights;

use tosa_dialects::rewrite::{Rewriter, Rules, Transactions};
use tosa_ir::{Module, Op, OpRef};

use crate::constants::Copies;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};
use chain::{Chain, Link};

pub(crate) static PASS: Pass = Pass {
    name: "fold-affine",
    summary: "Fold scales and shifts, given --fast-math",
    details: "A chain of `add`, `sub` and `mul` by constants becomes one `mul` and one `add`. One \
        that is per channel, as batch norm is, goes into the weights and bias of the convolution \
        or `matmul` before it. This changes rounding, so without `--fast-math` the pass does \
        nothing. See [Optimization](optimization.md).",
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    if !context.settings.fast_math {
        return Ok(());
    }
    let is_link = |op: &OpRef<'_>| Link::of(*op).is_some();
    let links: Vec<Op> = ordered_ops(module.op(root)).filter(is_link).map(OpRef::id).collect();
    let (listener, transactions) = (&mut (), &mut Transactions::new(root));
    let mut rewriter =
        Rewriter::before(root, module, Rules::default(), listener).guarded_by(transactions);
    let (mut absorbed, mut merged) = (0, 0);
    let copies = Copies::default();
    for first in links {
        if rewriter.op(first).is_erased() {
            continue;
        }
        if rewriter.attempt(|rewriter| weights::absorb(rewriter, first, &copies)).is_some() {
            absorbed += 1;
        } else if let Some(chain) = Chain::from(rewriter.op(first), &copies, |_| true) {
            merged += usize::from(rewriter.attempt(|rewriter| chain.merge(rewriter)).is_some());
        }
    }
    context.count("chains folded into weights or a bias", absorbed);
    context.count("chains merged", merged);
    Ok(())
}
