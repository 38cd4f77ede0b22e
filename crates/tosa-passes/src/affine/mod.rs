//! `--fold-affine`.

mod chain;
mod channels;
mod consumers;
mod function;
mod link;
mod products;
mod weights;

use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_ir::{Module, Op, OpRef};

use crate::constants::Copies;
use crate::manager::DISABLE_PATTERNS;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};
use chain::Chain;
use link::Link;

static INTO_PRODUCER: Rewrite = Rewrite::new(
    "affine-into-producer",
    "a scale and a shift per channel, after a convolution or `matmul` with constant weights",
    "other weights and another bias",
)
.needs_fast_math();

static INTO_CONSUMERS: Rewrite = Rewrite::new(
    "affine-into-consumers",
    "a scale and a shift per channel that only convolutions or `matmul`s with constant weights read",
    "other weights and another bias",
)
.needs_fast_math();

static HOIST: Rewrite = Rewrite::new(
    "factor-into-producer",
    "a product with one number, after other products, moves or a slice, as in attention",
    "other weights before one of the factors",
)
.needs_fast_math();

static REBALANCE: Rewrite = Rewrite::new(
    "factor-around-activation",
    "`x * f(x * c)` between two ops with constant weights, as in GELU",
    "`y * f(y)`, with `c` in the weights before and `1 / c` in those after",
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
        or `matmul` before it, or else of those after it. This changes rounding, so without `--fast-math` the pass does \
        nothing. See [Optimization](optimization.md).",
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &[&INTO_PRODUCER, &INTO_CONSUMERS, &HOIST, &REBALANCE, &MERGE],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// Rewrites from the first link of a chain.
type Attempt = fn(&mut Rewriter<'_>, Op, &Copies) -> Option<()>;

/// What is tried on each link, until one applies.
static ATTEMPTS: [(&Rewrite, Attempt); 5] = [
    (&INTO_PRODUCER, weights::absorb),
    (&HOIST, products::hoist),
    (&INTO_CONSUMERS, consumers::absorb),
    (&MERGE, |rewriter, first, copies| {
        Chain::from(rewriter.op(first), copies, |_| true)?.merge(rewriter)
    }),
    (&REBALANCE, products::rebalance),
];

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    if !context.settings.fast_math {
        return Ok(());
    }
    let is_link = |op: &OpRef<'_>| Link::of(*op).is_some();
    let links: Vec<Op> = ordered_ops(module.op(root)).filter(is_link).map(OpRef::id).collect();
    let copies = Copies::default();
    context.rewrite(module, root, |rewriter| {
        for first in links {
            if rewriter.op(first).is_erased() {
                continue;
            }
            ATTEMPTS.iter().find_map(|&(rewrite, attempt)| {
                rewriter.attempt(rewrite, first, |rewriter| attempt(rewriter, first, &copies))
            });
        }
    });
    Ok(())
}
