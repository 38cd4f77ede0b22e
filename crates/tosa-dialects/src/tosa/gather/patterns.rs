//! The pattern of `row_gather`.

use crate::rewrite::prelude::*;
use crate::tosa::RowGather;

pub(super) static GATHER_SINGLE_ROWS: Rewrite =
    Rewrite::canonical("gather-single-rows", "`row_gather` of single rows", "`gather`")
        .labelled("RowGatherToGather")
        .builds(|rewriter, gather| {
            let op = RowGather::new(rewriter.op(gather));
            facts::scalar(op.row_count()).filter(|count| count.is(1))?;
            let operands = [op.values().id(), op.indices().id()];
            rewriter.replace_with_new(gather, &tosa::GATHER, &operands, Attr::EMPTY_DICTIONARY)
        });
