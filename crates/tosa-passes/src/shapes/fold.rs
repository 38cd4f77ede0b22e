//! Writes the shape values that are known into the IR.

use foldhash::HashMap;
use smallvec::SmallVec;
use tosa_dialects::{Build, Builder, OpExt, Trait, tosa};
use tosa_ir::{Attr, InsertPoint, Module, Op};

use super::facts::Facts;

/// Replaces the shape operators in `function` whose values are known with constants, at the start of
/// the function if `hoists`, and otherwise of their own block.
pub(super) fn fold_shapes(module: &mut Module, function: Op, facts: &Facts, hoists: bool) {
    let folded = module.op(function).walk().filter(|op| op.has(Trait::ShapeOperator));
    let folded = folded
        .filter_map(|op| Some((op.id(), *facts.shape_values.get(&op.results().next()?.id())?)));
    let folded: Vec<(Op, Attr)> = folded.collect();
    let mut constants = HashMap::default();
    // Users go first, so that only the values that outlive them need constants.
    for &(id, data) in folded.iter().rev() {
        let op = module.op(id);
        let (result, ty, location) = (op.result(0).id(), op.result(0).type_id(), op.location());
        let sources: SmallVec<[Op; 3]> =
            op.operands().filter_map(|value| Some(value.defining_op()?.id())).collect();
        let home = if hoists { module.op(function).region(0).entry() } else { op.block() };
        if let Some(home) = home.filter(|_| op.has_uses()).map(|block| block.id()) {
            let constant = *constants.entry((home, data, ty)).or_insert_with(|| {
                let mut builder = Builder::new(module, InsertPoint::Start(home));
                builder.constant(&tosa::CONST_SHAPE, location, data, ty)
            });
            module.replace_uses(result, constant);
        }
        module.erase(id);
        for source in sources {
            let op = module.op(source);
            if op.has(Trait::Constant) && !op.has_uses() && !op.is_erased() {
                module.erase(source);
            }
        }
    }
}
