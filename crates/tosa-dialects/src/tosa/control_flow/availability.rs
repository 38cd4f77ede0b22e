use foldhash::HashSet;
use tosa_ir::RegionRef;

use super::{CondIf, WhileLoop};
use crate::target::level::MAX_NESTING;
use crate::target::prelude::*;
use crate::{OpExt, Trait};

const STRUCTURED: Availability =
    Availability::uniform(&[row(EXTENDED, &[]).with(Features::CONTROLFLOW)])
        .error_if(|op| isolated(op).and_then(|()| single_condition(op)));

pub(super) static COND_IF: Availability = STRUCTURED
    .bounding_ranks_of(1)
    .limits(|op, level| limits(op, level, CondIf::new(op).input_list().len()));

pub(super) static WHILE_LOOP: Availability =
    STRUCTURED.bounding_ranks_of(0).limits(|op, level| limits(op, level, op.operand_count()));

fn limits(op: OpRef<'_>, level: Level, inputs: usize) -> Check {
    level.bounds_list(op, "inputs", inputs)?;
    level.bounds_list(op, "outputs", op.result_count())?;
    let depth = 1 + op.ancestors().take_while(|op| !op.has(Trait::IsolatedFromAbove)).count();
    let max = MAX_NESTING.at(level);
    if depth as i64 >= max {
        let condition = format_args!("tosa_nesting_depth < MAX_NESTING ({max}), got {depth}");
        return Err(level::exceeded(op, condition).with_help(MAX_NESTING.help(depth as i64 + 1)));
    }
    Ok(())
}

/// The verifier lets any condition through that has an unknown size.
fn single_condition(op: OpRef<'_>) -> Check {
    let yielded = || WhileLoop::of(op)?.cond_graph().entry()?.last_op()?.operands().next();
    let condition = CondIf::of(op).map(CondIf::condition).or_else(yielded);
    let Some(condition) = condition.map(ValueRef::ty) else { return Ok(()) };
    let mut sizes = condition.shape().unwrap_or_default().iter();
    ensure!(
        op,
        sizes.all(|&size| may_equal(size, 1)),
        "requires a condition of one element, got '{condition}'"
    );
    Ok(())
}

fn isolated(op: OpRef<'_>) -> Check {
    let names = op.def().map_or(&[][..], |def| def.regions);
    let Some((name, _)) = names.iter().zip(op.regions()).find(|&(_, region)| captures(region))
    else {
        return Ok(());
    };
    let message = format_args!(
        "is not conformant to the TOSA specification. It requires the '{}' region is isolated from \
         above.",
        name.trim_end_matches("_graph")
    );
    Err(op.error(message).with_help("--tosa-isolate-regions passes the outer values in"))
}

/// Whether an op in `region`, at any depth, uses a value from outside it.
fn captures(region: RegionRef<'_>) -> bool {
    let ops = || region.blocks().flat_map(|block| block.ops()).flat_map(OpRef::walk);
    let blocks = region.blocks().chain(ops().flat_map(OpRef::blocks));
    let inside: HashSet<_> = blocks.map(|block| block.id()).collect();
    let mut homes = ops().flat_map(OpRef::operands).filter_map(|value| value.block());
    homes.any(|home| !inside.contains(&home.id()))
}
