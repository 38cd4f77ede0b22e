//! Writes out the sizes that shape operands leave open as -1, which back ends refuse.

use foldhash::HashMap;
use tosa_dialects::{Build, Builder, OpExt, Sizes};
use tosa_ir::{InsertPoint, Module, Op, OpRef};

/// Replaces each -1 in `function` whose size the types tell.
pub fn close_sizes(module: &mut Module, function: Op) {
    let closed = |op: OpRef<'_>| Some((op.id(), op.block()?.id(), op.def()?.close_sizes?(op)?));
    let closed: Vec<(Op, _, (usize, Sizes))> =
        module.op(function).walk().filter_map(closed).collect();
    let mut constants = HashMap::default();
    for (id, block, (position, sizes)) in &closed {
        let open = module.op(*id).operand(*position);
        let (location, source) = (open.location(), open.defining_op().map(OpRef::id));
        let constant = *constants.entry((block, sizes)).or_insert_with(|| {
            Builder::new(module, InsertPoint::Before(*id)).const_shape(location, sizes)
        });
        module.set_operand(*id, *position, constant);
        if let Some(source) = source.filter(|&source| !module.op(source).has_uses()) {
            module.erase(source);
        }
    }
}
