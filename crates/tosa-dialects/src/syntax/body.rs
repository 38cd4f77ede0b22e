//! The region that a custom form leaves out, as `linalg.add` does the addition of two elements.

use tosa_ir::{
    Attr, Block, Diagnostic, InsertPoint, Location, Module, Op, OpRef, OpSpec, Type, Value,
    ValueRef,
};

use crate::rewrite::has_side_effects;
use crate::{Check, OpDef, OpExt, arith, linalg};

/// Gives what the op yields for one element of each operand, or says why its types allow nothing.
pub type ImpliedBody = fn(OpRef<'_>, &[Scalar]) -> Result<Scalar, String>;

/// A value in an implied body.
#[derive(Clone, Debug)]
pub struct Scalar {
    pub(crate) ty: Type,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Argument(usize),
    Constant(Attr),
    Op(&'static OpDef, Vec<Scalar>),
}

impl Scalar {
    pub(crate) fn constant(value: Attr, ty: Type) -> Self {
        Self { ty, source: Source::Constant(value) }
    }

    pub(crate) fn apply(def: &'static OpDef, operands: &[&Self], ty: Type) -> Self {
        Self { ty, source: Source::Op(def, operands.iter().copied().cloned().collect()) }
    }

    fn build(&self, module: &mut Module, block: Block, location: Location) -> Value {
        let (def, operands, attributes) = match &self.source {
            Source::Argument(position) => return module.block(block).argument(*position).id(),
            Source::Constant(value) => {
                (&arith::CONSTANT, Vec::new(), module.dictionary(&[(arith::VALUE.name, *value)]))
            }
            Source::Op(def, operands) => {
                let operands = operands.iter().map(|it| it.build(module, block, location));
                (*def, operands.collect(), default_attributes(module, def))
            }
        };
        let spec = OpSpec::new(def.op_name(), location);
        let op = module.create_op(&OpSpec {
            operands: &operands,
            result_types: &[self.ty],
            attributes,
            ..spec
        });
        module.insert(op, InsertPoint::End(block));
        module.op(op).result(0).id()
    }

    /// Whether `value` is computed so from the arguments of `block`.
    fn describes(&self, value: ValueRef<'_>, block: Block) -> bool {
        let module = value.module();
        match (&self.source, value.defining_op()) {
            _ if value.type_id() != self.ty => false,
            (Source::Argument(position), _) => value == module.block(block).argument(*position),
            (Source::Constant(wanted), Some(op)) => {
                op.constant().map(|it| it.id()) == Some(*wanted)
            }
            (Source::Op(def, operands), Some(op)) => {
                op.is(def)
                    && op.attributes().id() == default_attributes(module, def)
                    && operands.iter().zip(op.operands()).all(|(a, b)| a.describes(b, block))
            }
            (_, None) => false,
        }
    }
}

fn default_attributes(module: &Module, def: &OpDef) -> Attr {
    def.with_defaults(module.attr(Attr::EMPTY_DICTIONARY))
}

fn arguments(op: OpRef<'_>) -> Vec<Scalar> {
    let types = op.operands().map(|operand| linalg::element_of(operand.ty()).id());
    types
        .enumerate()
        .map(|(position, ty)| Scalar { ty, source: Source::Argument(position) })
        .collect()
}

/// Fills the empty region of an op that was read in its custom form, if that implies one.
pub fn build_implied_body(module: &mut Module, id: Op) -> Check {
    let op = module.op(id);
    let Some(body) = op.def().and_then(|def| def.implied_body) else { return Ok(()) };
    let (arguments, location, region) = (arguments(op), op.location(), op.region(0).id());
    let result = body(op, &arguments).map_err(|why| {
        Diagnostic::error(location, format_args!("custom op '{}' {why}", op.name()))
    })?;
    // LLVM locates the body only of an op with one input and one output.
    let is_located = op.def().is_some_and(|def| !def.has_segments());
    let unknown = location.with_attr(Attr::UNKNOWN_LOCATION);
    let located = |location| if is_located { location } else { unknown };
    let places: Vec<Location> = op.operands().map(|operand| located(operand.location())).collect();
    let (block, location) = (module.create_block(), located(location));
    module.append_block(region, block);
    for (argument, place) in arguments.iter().zip(places) {
        module.add_argument(block, argument.ty, place);
    }
    let operands = &[result.build(module, block, location)];
    let end =
        module.create_op(&OpSpec { operands, ..OpSpec::new(linalg::YIELD.op_name(), location) });
    module.insert(end, InsertPoint::End(block));
    Ok(())
}

/// Whether the region of a valid op computes what `body` says, so that leaving it out loses nothing.
pub fn has_implied_body(op: OpRef<'_>, body: ImpliedBody) -> bool {
    let (Ok(result), Some(block)) = (body(op, &arguments(op)), op.region(0).entry()) else {
        return false;
    };
    let mut yielded = block.last_op().into_iter().flat_map(OpRef::operands);
    yielded.next().is_some_and(|value| result.describes(value, block.id()))
        && !block.ops().any(has_side_effects)
}
