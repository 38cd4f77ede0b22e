//! `-O`.

use crate::{Body, Pass};

/// Each pass can make work for the others. Shapes come early, because most rewrites need them, and
/// ranks are equalized after inference, which can reveal that they differ.
const PIPELINE: &str = "until-stable(\
    inline{default-pipeline= keep-entry-points=true unroll-cycles=false},\
    symbol-dce{keep-entry-points=true},infer-shapes,equalize-ranks,\
    constant-fold,simplify,cse,simplify-layout,fold-affine)";

pub(crate) static PASS: Pass = Pass {
    name: "optimize",
    aliases: &["O"],
    summary: "Make the model as small as it can be",
    details: "It repeats the other passes until nothing changes; `--dump-pass-pipeline` shows \
        them. See [Optimization](optimization.md).",
    body: Body::Pipeline(PIPELINE),
    ..Pass::DEFAULT
};
