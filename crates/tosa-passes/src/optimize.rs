//! `-O`.

use crate::manager::DISABLE;
use crate::{Body, Pass};

/// Each pass can make work for the others. Shapes come early, because most rewrites need them, and
/// ranks are equalized after inference, which can reveal that they differ. Inlining comes last, so
/// that the weights of a function are folded once, and not for each call.
const PIPELINE: &str = "until-stable(\
    symbol-dce{keep-entry-points=true},infer-shapes,equalize-ranks,\
    strength-reduce,constant-fold{by-cost=true copy-weights=false},simplify,merge-ops,\
    simplify-layout,share-tied-weights,fold-affine,\
    inline{default-pipeline= keep-entry-points=true keep-level=true unroll-cycles=false \
    copy-weights=false})";

pub(crate) static PASS: Pass = Pass {
    name: "optimize",
    aliases: &["O"],
    summary: "Make the model faster on a back end, with the same values",
    details: "It repeats the other passes until nothing changes; `--dump-pass-pipeline` shows \
        them. See [Optimization](optimization.md).",
    options: &[DISABLE.spec],
    body: Body::Pipeline(PIPELINE),
    ..Pass::DEFAULT
};
