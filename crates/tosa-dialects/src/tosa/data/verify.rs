use super::Const;
use crate::checking::*;
use crate::def::constraint::block_scaling_fault;
use crate::tosa::checks::stored;

pub(super) fn constant(op: OpRef<'_>) -> Check {
    let constant = Const::new(op);
    let Some(data) = constant.values().ty().filter(|ty| ty.is_tensor()) else {
        return Err(op.error("expected tensors for attr/result type"));
    };
    let (held, result) = (data.element(), constant.output().element_type());
    let Some(held_blocks) = held.as_block_scaled() else {
        ensure!(
            op,
            held == result || held == stored(result),
            "expected same attr/result element types"
        );
        return Ok(());
    };
    ensure!(
        op,
        !held_blocks.scales.is_empty(),
        "attribute block scaled type must have scale values"
    );
    if let Some(fault) = block_scaling_fault(data, true) {
        return Err(op.error(format_args!("attribute block scaled type is invalid: {fault}")));
    }
    let Some(blocks) = result.as_block_scaled() else {
        let message = "result type must be block scaled type if attribute is block scaled type";
        return Err(op.error(message));
    };
    ensure!(
        op,
        (held_blocks.block_size, held_blocks.scale, held_blocks.value)
            == (blocks.block_size, blocks.scale, blocks.value),
        "expected block scaled element type to be compatible between attr and result, got '{held}' \
         vs. '{result}'"
    );
    Ok(())
}
