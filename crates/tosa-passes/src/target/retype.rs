//! Changing an element type throughout a function, in place.

use std::fmt::Display;

use foldhash::HashMap;
use smallvec::SmallVec;
use tosa_dialects::rewrite::{self, Folded, Rewriter, Rules};
use tosa_dialects::{Build, Builder, OpExt, Trait, func, tosa};
use tosa_ir::{Attr, AttrRef, Diagnostic, InsertPoint, Module, NamedAttr, Op, OpRef};
use tosa_ir::{Type, TypeRef, Value, ValueMap};

use crate::Failure;
use crate::greedy::latest;

/// A change of types, and what it does to ops.
pub(super) trait Conversion {
    /// The type that takes the place of `ty`, if it changes.
    fn ty(&self, ty: TypeRef<'_>) -> Option<Type>;

    /// Whether the types of a function's arguments and results change too. If not, casts stand
    /// between them and the body.
    fn changes_signature(&self) -> bool;

    /// Whether the types that ops accumulate in change too, even in an op that has no other such type.
    fn changes_accumulators(&self) -> bool {
        false
    }

    /// Fails unless `op`, which has types that change, still computes what it should afterwards.
    fn admit(&self, op: OpRef<'_>) -> Result<(), Diagnostic>;

    /// What an attribute of an admitted op becomes, or why it cannot be converted.
    fn attribute(&self, attr: AttrRef<'_>) -> Result<Attr, String>;
}

/// LLVM's error for an op that a conversion cannot handle, with the reason as its help.
pub(super) fn refusal(op: OpRef<'_>, why: impl Display) -> Diagnostic {
    let message = format_args!("failed to legalize operation '{}'", op.name());
    Diagnostic::error(op.location(), message).with_help(why)
}

/// Applies `conversion` to everything in `function`. If it refuses an op, no type has changed.
pub(super) fn retype(
    module: &mut Module,
    function: Op,
    conversion: &impl Conversion,
    rules: Rules,
) -> Result<(), Failure> {
    let changes = |op: &OpRef<'_>| {
        op.operand_types().chain(op.result_types()).any(|ty| conversion.ty(module.ty(ty)).is_some())
    };
    let mut ops: Vec<Op> = module.op(function).walk().filter(changes).map(OpRef::id).collect();
    fold(module, &mut ops, rules);
    let mut retyper = Retyper { module, conversion, casts: HashMap::default() };
    // Every op is judged by the types that it has before any of them change.
    let attributes = ops.iter().map(|&op| retyper.admit(op)).collect::<Result<Vec<_>, _>>()?;
    for (&op, attributes) in ops.iter().zip(attributes) {
        retyper.module.set_attributes(op, attributes);
    }
    if conversion.changes_signature() {
        retyper.signature(function);
    }
    for op in ops {
        retyper.op(op)?;
    }
    if conversion.changes_accumulators() {
        retyper.accumulators(function);
    }
    Ok(())
}

/// Folds `ops` once, as LLVM does before it converts an op: no fold sees the result of another.
/// The list then has the ops that are left, and the new constants.
fn fold(module: &mut Module, ops: &mut Vec<Op>, rules: Rules) {
    let mut replacements = Vec::new();
    for (position, &op) in ops.iter().enumerate() {
        while let Some(folded) = rewrite::fold(module.op(op), rules) {
            if let Folded::Value(_) | Folded::Constant(..) = folded {
                replacements.push((position, folded));
                break;
            }
            Rewriter::before(op, module, rules, &mut ()).apply_fold(op, folded);
        }
    }
    let mut replaced = ValueMap::default();
    for (position, folded) in replacements {
        let op = module.op(ops[position]);
        let (id, old, location) = (op.id(), op.result(0).id(), op.location());
        let (ty, listener) = (op.result(0).type_id(), &mut ());
        let mut rewriter = Rewriter::before(id, module, rules, listener);
        let new = match folded {
            Folded::Constant(constant_op, data) => {
                let constant = rewriter.constant(constant_op, location, data, ty);
                ops[position] = rewriter.value(constant).defining_op().map_or(id, OpRef::id);
                constant
            }
            // The value may be the result of an op that has been folded since.
            Folded::Value(value) => latest(&replaced, value),
            Folded::Input(_) | Folded::Swapped => continue,
        };
        if rewriter.replace(id, &[new]).is_some() {
            replaced.insert(old, new);
        }
    }
    ops.retain(|&op| !module.op(op).is_erased());
}

struct Retyper<'a, C> {
    module: &'a mut Module,
    conversion: &'a C,
    casts: HashMap<(Value, Type), Value>,
}

impl<C: Conversion> Retyper<'_, C> {
    fn converted(&self, ty: Type) -> Type {
        self.conversion.ty(self.module.ty(ty)).unwrap_or(ty)
    }

    fn signature(&mut self, function: Op) {
        let Some((inputs, results)) = func::signature(self.module.op(function)) else {
            return;
        };
        let convert = |types: &[Type]| types.iter().map(|&ty| self.converted(ty)).collect();
        let (new_inputs, new_results): (Vec<_>, Vec<_>) = (convert(inputs), convert(results));
        func::set_signature(self.module, function, &new_inputs, &new_results);
        self.definitions(function);
    }

    /// Converts the types of the values that `op` defines, in its regions too.
    fn definitions(&mut self, op: Op) {
        let op = self.module.op(op);
        let values = op.results().chain(op.blocks().flat_map(|block| block.arguments()));
        let changes =
            values.filter_map(|value| Some((value.id(), self.conversion.ty(value.ty())?)));
        let changes: SmallVec<[_; 2]> = changes.collect();
        changes.iter().for_each(|&(value, ty)| self.module.set_type(value, ty));
    }

    /// Converts `op`, whose operands' definitions are done.
    fn op(&mut self, id: Op) -> Result<(), Diagnostic> {
        let op = self.module.op(id);
        if op.is(&func::RETURN) {
            let signature = op.parent().and_then(func::signature).unwrap_or_default();
            let results = SmallVec::<[Type; 4]>::from_slice(signature.1);
            return self.operands(id, &results);
        }

        let types = self.module.op(id).operand_types().map(|ty| self.converted(ty));
        self.operands(id, &types.collect::<SmallVec<[Type; 6]>>())?;
        self.definitions(id);
        Ok(())
    }

    fn accumulators(&mut self, function: Op) {
        let ops = self.module.op(function).walk();
        let changes = ops.filter_map(|op| Some((op.id(), self.conversion.ty(op.accumulator()?)?)));
        for (op, ty) in changes.collect::<Vec<_>>() {
            self.module.set_attribute(
                op,
                tosa::Conv::FIELDS.acc_type().name,
                self.module.type_attr(ty),
            );
        }
    }

    /// Fails unless `op` can be converted, and returns the attributes that it will have.
    fn admit(&self, id: Op) -> Result<Attr, Diagnostic> {
        let op = self.module.op(id);
        if op.is(&func::RETURN) {
            return Ok(op.attributes().id());
        }
        if tosa::accessed_variable(op).is_some() {
            return Err(refusal(op, "a variable keeps the type that it is declared with"));
        }
        self.conversion.admit(op)?;
        if !op.has(Trait::Tosa) && !op.has(Trait::Constant) {
            return Ok(op.attributes().id());
        }
        let mut entries = SmallVec::<[NamedAttr; 6]>::from_slice(op.attributes().entries());
        for (entry, (name, value)) in entries.iter_mut().zip(op.attributes().named_entries()) {
            if name == tosa::Conv::FIELDS.acc_type().name {
                continue;
            }
            match self.conversion.attribute(value) {
                Ok(converted) => entry.value = converted,
                // An attribute that is not the op's own need not agree with its types.
                Err(_) if op.def().is_some_and(|def| def.property(name).is_none()) => {}
                Err(why) => return Err(refusal(op, why)),
            }
        }
        let is_same = entries[..] == *op.attributes().entries();
        Ok(if is_same { op.attributes().id() } else { self.module.dictionary_of(entries) })
    }

    /// Casts the operands of `op` that do not have these `types`.
    fn operands(&mut self, op: Op, types: &[Type]) -> Result<(), Diagnostic> {
        for (position, &ty) in types.iter().enumerate() {
            let operand = self.module.op(op).operand(position);
            if operand.type_id() != ty {
                if !operand.ty().is_tensor() {
                    return Err(refusal(self.module.op(op), "only a tensor can be cast"));
                }
                let cast = self.cast(operand.id(), ty);
                self.module.set_operand(op, position, cast);
            }
        }
        Ok(())
    }

    /// The one cast of `value` to `ty`, which is right after its definition.
    fn cast(&mut self, value: Value, ty: Type) -> Value {
        *self.casts.entry((value, ty)).or_insert_with(|| {
            let source = self.module.value(value);
            let (point, location) = (InsertPoint::after_definition(source), source.location());
            let mut builder = Builder::new(self.module, point);
            builder.create_value(&tosa::CAST, location, &[value], Attr::EMPTY_DICTIONARY, ty)
        })
    }
}
