//! `--equalize-ranks`, also named `--tosa-make-broadcastable`.

use smallvec::SmallVec;
use tosa_dialects::{Build, Builder, OpExt, has_unequal_ranks};
use tosa_ir::{InsertPoint, Module, Op, OpRef, Value};

use crate::{Body, Failure, Pass, PassContext, Role};

pub(crate) static PASS: Pass = Pass {
    name: "equalize-ranks",
    aliases: &["tosa-make-broadcastable"],
    title: Some("TosaMakeBroadcastablePass"),
    summary: "Reshape broadcast operands to one rank",
    details: "An operand of lower rank gains leading sizes of 1. With this pass in the pipeline, \
        the verifier accepts unequal ranks until it has run. See [Shapes](shapes.md).",
    role: Role::EqualizesRanks,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let unequal: Vec<Op> =
        module.op(root).walk().filter(|&op| has_unequal_ranks(op)).map(OpRef::id).collect();
    for &id in &unequal {
        let op = module.op(id);
        let count = op.def().map_or(0, |def| def.broadcast_operands);
        let mut operands: SmallVec<[Value; 3]> =
            op.operands().map(|operand| operand.id()).collect();
        let location = op.location();
        Builder::new(module, InsertPoint::Before(id))
            .equalize_ranks(location, &mut operands[..count]);
        module.set_operands(id, &operands);
    }
    context.count("ops equalized", unequal.len());
    Ok(())
}
