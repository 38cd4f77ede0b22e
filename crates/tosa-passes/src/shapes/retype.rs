//! Writes what is known into the IR, with a `tensor.cast` for each user that needs the old type.

use smallvec::SmallVec;
use tosa_dialects::{Build, Builder, OpExt, Trait, func, tensor};
use tosa_ir::{Attr, Block, InsertPoint, Module, Op, OpRef, Type, Use, UseRef, Value, ValueRef};

use super::facts::{Facts, Signature};
use super::functions::Functions;

/// Gives values and functions the types in `facts`. With `through_casts`,
/// a cast takes any operand, and goes once it changes nothing.
pub(super) fn apply(
    module: &mut Module,
    functions: &Functions,
    facts: &mut Facts,
    through_casts: bool,
) {
    let new_calls = functions.calls.iter().filter_map(|&call| {
        let callee = functions.callee(module.op(call))?;
        Some((call, facts.signatures.get(&callee)?.clone()))
    });
    let new_calls: Vec<(Op, Signature)> = new_calls.collect();
    for (call, signature) in &new_calls {
        let results = module.op(*call).results();
        results.zip(&signature.results).for_each(|(result, &ty)| facts.set_type(result, ty));
    }

    let has_work = facts.refines_types
        || !facts.entry_casts.is_empty()
        || through_casts && module.may_have(tensor::CAST.op_name());
    let mut retyper = Retyper { module, functions, facts, through_casts };
    for &function in &functions.defined {
        if has_work {
            retyper.regions(function);
        }
        if let Some(Signature { inputs, results }) = facts.signatures.get(&function) {
            func::set_signature(retyper.module, function, inputs, results);
        }
    }
    for (call, signature) in new_calls {
        for (position, &ty) in signature.inputs.iter().enumerate() {
            retyper.pass_operand(call, position, ty);
        }
    }
}

struct Retyper<'a> {
    module: &'a mut Module,
    functions: &'a Functions,
    facts: &'a Facts,
    through_casts: bool,
}

impl Retyper<'_> {
    fn regions(&mut self, owner: Op) {
        let blocks: SmallVec<[Block; 2]> =
            self.module.op(owner).blocks().map(|block| block.id()).collect();
        for block in blocks {
            let mut next = self.module.block(block).first_op().map(OpRef::id);
            let arguments = self.module.block(block).arguments().len();
            for position in 0..arguments {
                self.value(self.module.block(block).argument(position).id());
            }
            while let Some(op) = next {
                next = self.module.op(op).next().map(OpRef::id);
                if self.module.op(op).has_regions() {
                    self.regions(op);
                    let casts = self.facts.entry_casts.get(&op).into_iter().flatten();
                    casts.for_each(|&(position, ty)| self.pass_operand(op, position, ty));
                }
                for position in 0..self.module.op(op).result_count() {
                    self.value(self.module.op(op).result(position).id());
                }
            }
        }
    }

    #[inline]
    fn value(&mut self, id: Value) {
        let value = self.module.value(id);
        let (old, new) = (value.type_id(), self.facts.ty(value).id());
        if (old != new || self.through_casts)
            && let Some(cast) = value.defining_op().filter(|op| op.is(&tensor::CAST))
            && let Some(source) = self.source_with_type(cast, new)
        {
            return self.bypass(cast.id(), source);
        }
        if old == new {
            return;
        }
        let demands = value.uses().filter_map(|slot| Some((slot.id(), self.demand(slot, old)?)));
        let demands: SmallVec<[(Use, Type); 2]> = demands.collect();
        // A cast that is only cast back would merge with that again, without end.
        let is_cast = value.defining_op().is_some_and(|op| op.is(&tensor::CAST));
        let is_undone =
            || demands.iter().filter(|demand| demand.1 == old).count() == value.uses().count();
        if self.through_casts && is_cast && value.has_uses() && is_undone() {
            return;
        }
        self.module.set_type(id, new);
        self.serve(id, &demands);
    }

    /// The value of type `ty` that `cast` only makes less precise. The source may have been given a
    /// cast of its own, back to the type that it had.
    fn source_with_type(&self, cast: OpRef<'_>, ty: Type) -> Option<Value> {
        let source_of = |value: &ValueRef<'_>| -> Option<Value> {
            Some(value.defining_op().filter(|op| op.is(&tensor::CAST))?.operand(0).id())
        };
        let source = cast.operand(0);
        let candidates = [Some(source.id()), source_of(&source)];
        candidates.into_iter().flatten().find(|&value| self.module.value(value).type_id() == ty)
    }

    /// The type that a user needs in place of `old`, if it cannot take just any that is more precise.
    #[inline]
    fn demand(&self, slot: UseRef<'_>, old: Type) -> Option<Type> {
        let user = slot.user();
        if self.facts.spares(user) {
            return Some(old);
        }
        if user.has_regions()
            && let Some(casts) = self.facts.entry_casts.get(&user.id())
            && let Ok(index) = casts.binary_search_by_key(&slot.position(), |cast| cast.0)
        {
            return Some(casts[index].1);
        }
        let is_open_cast = || self.through_casts && user.is(&tensor::CAST);
        if user.has(Trait::Tosa) || user.has(Trait::AcceptsRefinedOperands) || is_open_cast() {
            return None;
        }
        let signature = |function| self.facts.signatures.get(&function);
        let declared = if user.is(&func::RETURN) {
            user.parent().and_then(|function| signature(function.id())).map(|own| &own.results)
        } else {
            self.functions.callee(user).and_then(signature).map(|callee| &callee.inputs)
        };
        Some(declared.map_or(old, |types| types[slot.position()]))
    }

    /// Gives each use `value` in the type that it demands, through one cast for each type.
    fn serve(&mut self, value: Value, demands: &[(Use, Type)]) {
        let mut casts = SmallVec::<[(Type, Value); 2]>::new();
        casts.push((self.module.value(value).type_id(), value));
        for &(slot, ty) in demands {
            let known = casts.iter().find(|cast| cast.0 == ty).map(|cast| cast.1);
            let served = known.unwrap_or_else(|| self.cast(value, ty));
            casts.extend(known.is_none().then_some((ty, served)));
            self.module.set_use(slot, served);
        }
    }

    /// Makes the users of `cast` use `source`, except those that need the cast as it is.
    fn bypass(&mut self, cast: Op, source: Value) {
        let result = self.module.op(cast).result(0);
        let (old, new) = (result.type_id(), self.module.value(source).type_id());
        let demands = result.uses().map(|slot| (slot.id(), self.demand(slot, old).unwrap_or(new)));
        let demands: SmallVec<[(Use, Type); 4]> =
            demands.filter(|demand| demand.1 != old || old == new).collect();
        self.serve(source, &demands);

        let mut unused = Some(cast);
        while let Some(op) =
            unused.map(|op| self.module.op(op)).filter(|op| op.is(&tensor::CAST) && !op.has_uses())
        {
            unused = op.operand(0).defining_op().map(OpRef::id);
            self.module.erase(op.id());
        }
    }

    /// Casts an operand to `ty`, if it has another type.
    fn pass_operand(&mut self, op: Op, position: usize, ty: Type) {
        let operand = self.module.op(op).operand(position);
        if operand.type_id() != ty {
            let cast = self.cast(operand.id(), ty);
            self.module.set_operand(op, position, cast);
        }
    }

    /// A cast of `value`, just after its definition.
    fn cast(&mut self, value: Value, ty: Type) -> Value {
        let source = self.module.value(value);
        let (point, location) = (InsertPoint::after_definition(source), source.location());
        Builder::new(self.module, point).create_value(
            &tensor::CAST,
            location,
            &[value],
            Attr::EMPTY_DICTIONARY,
            ty,
        )
    }
}
