//! `--fold-affine`.

mod chain;
mod channels;
mod weights;

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_ir::{Module, Op, OpRef};

use crate::constants::Copies;
use crate::manager::DISABLE_PATTERNS;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};
use chain::{Chain, Link};

static INTO_PRODUCER: Rewrite = Rewrite::new(
    "affine-into-producer",
    "a scale and a shift per channel, after a convolution or `matmul` with constant weights",
    "other weights and another bias",
)
.needs_fast_math();

static MERGE: Rewrite = Rewrite::new(
    "merge-affine",
    "a chain of `add`, `sub` and `mul` by constants",
    "`x * scale + shift`",
)
.needs_fast_math();

pub(crate) static PASS: Pass = Pass {
    name: "fold-affine",
    summary: "Fold scales and shifts, given --fast-math",
    details: "A chain of `add`, `sub` and `mul` by constants becomes one `mul` and one `add`. One \
        that is per channel, as batch norm is, goes into the weights and bias of the convolution \
        or `matmul` before it. This changes rounding, so without `--fast-math` the pass does \
        nothing. See [Optimization](optimization.md).",
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &[&INTO_PRODUCER, &MERGE],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    if !context.settings.fast_math {
        return Ok(());
    }
    let is_link = |op: &OpRef<'_>| Link::of(*op).is_some();
    let links: Vec<Op> = ordered_ops(module.op(root)).filter(is_link).map(OpRef::id).collect();
    let (mut absorbed, mut merged) = (0, 0);
    let copies = Copies::default();
    context.rewrite(module, root, |rewriter| {
        for first in links {
            if rewriter.op(first).is_erased() {
                continue;
            }
            let absorb = |rewriter: &mut Rewriter<'_>| weights::absorb(rewriter, first, &copies);
            let merge = |rewriter: &mut Rewriter<'_>| {
                Chain::from(rewriter.op(first), &copies, |_| true)?.merge(rewriter)
            };
            if rewriter.attempt(&INTO_PRODUCER, first, absorb).is_some() {
                absorbed += 1;
            } else if rewriter.attempt(&MERGE, first, merge).is_some() {
                merged += 1;
            }
        }
    });
    context.count("chains folded into weights or a bias", absorbed);
    context.count("chains merged", merged);
    Ok(())
}
