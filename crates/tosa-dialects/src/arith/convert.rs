use crate::def::constraint::TENSOR;
use crate::rewrite::prelude::*;

pub(super) static ARITH_TO_TOSA_CONST: Rewrite =
    Rewrite::new("arith-to-tosa-const", "an `arith.constant` tensor", "`tosa.const`")
        .builds(to_tosa_const);

/// Replaces an `arith.constant` with a `tosa.const`, if that can hold its value.
pub fn to_tosa_const(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let (data, ty) = (op.constant()?, op.result(0).ty());
    // The data of block-scaled elements has its scales in its type, which the result may not have.
    if !TENSOR.accepts(ty)
        || ty.static_shape().is_none()
        || ty.element().as_block_scaled().is_some()
    {
        return None;
    }
    let attributes = rewriter.dictionary(&[("values", data.id())]);
    rewriter.replace_with_new(id, &tosa::CONST, &[], attributes)
}
