//! Asks the verifier whether an op would be valid with the types that have been worked out.

use smallvec::SmallVec;
use tosa_dialects::sizes::compatible;
use tosa_dialects::{OpExt, Trait, VerifyOptions, tensor, tosa, verify_op};
use tosa_ir::{Location, Module, OpRef, OpSpec, Type, Value, ValueRef};

use super::facts::Facts;

/// Holds the trial ops, so that the module itself stays as it is.
#[derive(Default)]
pub(super) struct Probe(Option<Module>);

impl Probe {
    /// Whether `op`, which is in a branch or a loop, stays valid once `facts` are written.
    pub fn accepts(&mut self, op: OpRef<'_>, facts: &Facts) -> bool {
        if let Some(branch) =
            op.parent().filter(|owner| owner.branching().is_some() && !owner.is_loop())
            && op.has(Trait::Terminator)
        {
            let mut pairs = op.operands().zip(branch.results());
            return pairs
                .all(|(own, result)| compatible(facts.ty(own).shape(), result.ty().shape()));
        }
        let takes_refined =
            op.has(Trait::Tosa) || op.has(Trait::AcceptsRefinedOperands) || op.is(&tensor::CAST);
        let is_refined = |value: ValueRef<'_>| {
            facts.ty(value) != value.ty() || facts.shape_values.contains_key(&value.id())
        };
        if !takes_refined
            || !op.is_plain()
            || op.has(Trait::Terminator)
            || !op.operands().any(is_refined)
        {
            return true;
        }
        let scratch = self.0.get_or_insert_with(|| op.module().sibling());
        let operands: SmallVec<[Value; 5]> =
            op.operands().map(|operand| stand_in(scratch, operand, facts)).collect();
        let trial = scratch.create_op(&OpSpec {
            operands: &operands,
            result_types: &facts.types_of(op.results()),
            attributes: op.attributes().id(),
            ..OpSpec::new(op.name_id(), Location::UNKNOWN)
        });
        let options = VerifyOptions { defer_ranks: true, all_errors: false };
        verify_op(scratch.op(trial), options).is_ok()
    }
}

/// A value in `scratch` that looks to its user as `value` will.
fn stand_in(scratch: &mut Module, value: ValueRef<'_>, facts: &Facts) -> Value {
    let ty: Type = facts.ty(value).id();
    let (name, attributes) = match (facts.shape_values.get(&value.id()), value.defining_op()) {
        (Some(&data), _) => {
            (tosa::CONST_SHAPE.op_name(), tosa::ConstShape::properties(scratch, data))
        }
        (None, Some(source)) => (source.name_id(), source.attributes().id()),
        (None, None) => return scratch.add_argument(scratch.body().id(), ty, Location::UNKNOWN),
    };
    let spec = OpSpec { result_types: &[ty], attributes, ..OpSpec::new(name, Location::UNKNOWN) };
    let source = scratch.create_op(&spec);
    scratch.op(source).result(0).id()
}
