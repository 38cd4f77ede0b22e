//! `--tosa-isolate-regions`.

use foldhash::{HashMap, HashSet};
use tosa_dialects::def::Branching;
use tosa_dialects::rewrite::is_dead;
use tosa_dialects::{OpExt, Trait, ValueExt};
use tosa_ir::{AttrData, Block, BlockRef, Diagnostic, InsertPoint, Module, Op, OpRef, OpSpec};
use tosa_ir::{Type, Value, ValueMap, ValueRef};

use crate::{Anchor, Body, Failure, Pass, PassContext};

/// A region gets its own copy of a constant of at most this many bytes, even if others use it too.
const MAX_CLONED_BYTES: usize = 1024;

pub(crate) static PASS: Pass = Pass {
    name: "tosa-isolate-regions",
    summary: "Pass loops and branches the outer values they use",
    details: "The specification lets a region of `cond_if` or `while_loop` use only its arguments. \
        Constants and shapes are copied into the region, and other tensors become arguments, as \
        does a constant of over 1 KB that is also used elsewhere.",
    anchor: Anchor::Function,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, function: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let ops = module.op(function).walk().filter(|&op| is_structured(op));
    let ops: Vec<Op> = ops.map(OpRef::id).collect();
    let mut isolated = 0;
    // Inner ops come first, so that what they need shows in their operands.
    for &op in ops.iter().rev() {
        isolated += usize::from(Isolation::new(module, op).run()?);
    }
    context.count("ops isolated", isolated);
    Ok(())
}

fn is_structured(op: OpRef<'_>) -> bool {
    op.branching().is_some()
}

/// An operand of an op.
type Slot = (Op, usize);

/// The operands in `body` that are values from outside it.
fn outer_uses(body: BlockRef<'_>) -> Vec<Slot> {
    let (mut blocks, mut inside, mut slots) = (vec![body], HashSet::default(), Vec::new());
    while let Some(block) = blocks.pop() {
        inside.insert(block.id());
        for op in block.ops() {
            let nested = op.blocks().filter(|_| !is_structured(op));
            inside.extend(nested.clone().map(BlockRef::id));
            blocks.extend(nested);
            let is_outer =
                |value: ValueRef<'_>| value.block().is_none_or(|home| !inside.contains(&home.id()));
            let outer = op.operands().enumerate().filter(|&(_, value)| is_outer(value));
            slots.extend(outer.map(|(position, _)| (op.id(), position)));
        }
    }
    slots
}

/// The work on one `cond_if` or `while_loop`.
struct Isolation<'m> {
    module: &'m mut Module,
    op: Op,
    branching: Branching,
    bodies: Vec<Block>,
    /// The position among the bodies' arguments of each outer value that they receive.
    received: HashMap<Value, usize>,
    /// The outer values that become operands.
    added: Vec<Value>,
    /// The outer ops that were copied, each after those that it uses.
    copied: Vec<Op>,
}

impl<'m> Isolation<'m> {
    fn new(module: &'m mut Module, id: Op) -> Self {
        let op = module.op(id);
        let branching = op.branching().expect("only branches and loops are isolated");
        let bodies: Vec<Block> = op.blocks().map(BlockRef::id).collect();
        // An argument of a loop stands for its first value only if the body passes it on as it is.
        let stays = |position| {
            let end = branching.back_edge(op).and_then(|end| Some((end, end.block()?)));
            end.is_none_or(|(end, body)| end.operand(position) == body.argument(position))
        };
        let inputs = branching.inputs(op).enumerate();
        let has_type = |position, value: ValueRef<'_>| {
            op.blocks().all(|body| body.argument(position).type_id() == value.type_id())
        };
        let received = inputs.filter(|&(at, value)| stays(at) && has_type(at, value));
        let received = received.map(|(position, value)| (value.id(), position)).collect();
        Self { module, op: id, branching, bodies, received, added: Vec::new(), copied: Vec::new() }
    }

    /// Returns whether any region used an outer value.
    fn run(mut self) -> Result<bool, Diagnostic> {
        let mut changed = false;
        for body in self.bodies.clone() {
            let slots = outer_uses(self.module.block(body));
            changed |= !slots.is_empty();
            let (mut locals, mut point) = (ValueMap::default(), InsertPoint::Start(body));
            let shared = self.shared_constants(&slots);
            for (user, position) in slots {
                let value = self.module.op(user).operand(position).id();
                self.localize(value, body, &shared, &mut locals, &mut point)?;
                self.module.set_operand(user, position, locals[&value]);
            }
        }
        if !self.added.is_empty() {
            self.extend_operands();
        }
        for &op in self.copied.iter().rev() {
            if !self.module.op(op).is_erased() && is_dead(self.module.op(op)) {
                self.module.erase(op);
            }
        }
        Ok(changed)
    }

    /// The large constants that have uses besides `slots`, and that none of these needs as one.
    fn shared_constants(&self, slots: &[Slot]) -> HashSet<Value> {
        let mut uses = HashMap::<Value, (usize, bool)>::default();
        for &(user, position) in slots {
            let (user, value) = (self.module.op(user), self.module.op(user).operand(position));
            let data = value.constant().map(|attr| attr.data());
            if matches!(data, Some(AttrData::Dense { data, .. }) if data.len() > MAX_CLONED_BYTES) {
                let (count, is_needed) = uses.entry(value.id()).or_default();
                *count += 1;
                *is_needed |= user
                    .def()
                    .is_some_and(|def| def.constant_operands(user).any(|at| at == position));
            }
        }
        let has_others = |value, count| {
            self.received.contains_key(&value)
                || self.module.value(value).uses().nth(count).is_some()
        };
        uses.retain(|&value, &mut (count, is_needed)| !is_needed && has_others(value, count));
        uses.into_keys().collect()
    }

    /// Enters in `locals` what stands for the outer value `wanted` in `body`. Copies go to `point`.
    fn localize(
        &mut self,
        wanted: Value,
        body: Block,
        shared: &HashSet<Value>,
        locals: &mut ValueMap,
        point: &mut InsertPoint,
    ) -> Result<(), Diagnostic> {
        let mut pending = vec![wanted];
        while let Some(&id) = pending.last() {
            let value = self.module.value(id);
            // A shape cannot be an argument, so the ops that compute it are copied too.
            let is_copied = |op: &OpRef<'_>| {
                op.has(Trait::ShapeOperator) || op.has(Trait::Constant) && !shared.contains(&id)
            };
            if locals.contains_key(&id) {
                pending.pop();
                continue;
            }
            if let Some(op) = value.defining_op().filter(is_copied) {
                let before = pending.len();
                pending
                    .extend(op.operands().map(ValueRef::id).filter(|it| !locals.contains_key(it)));
                if pending.len() == before {
                    self.copied.push(op.id());
                    let copy = self.module.clone_op(op.id(), locals);
                    self.module.insert(copy, *point);
                    *point = InsertPoint::After(copy);
                }
            } else {
                let position = self.receive(id)?;
                locals.insert(id, self.module.block(body).argument(position).id());
            }
        }
        Ok(())
    }

    /// The position of the argument that `value` is passed as.
    fn receive(&mut self, id: Value) -> Result<usize, Diagnostic> {
        if let Some(&position) = self.received.get(&id) {
            return Ok(position);
        }
        let (op, value) = (self.module.op(self.op), self.module.value(id));
        let (ty, location) = (value.ty(), value.location());
        if !op.def().and_then(|def| def.operands.last()).is_some_and(|it| it.constraint.accepts(ty))
        {
            let error =
                op.error(format_args!("cannot take an outer value of type '{ty}' as an argument"));
            return Err(error.with_note(location, "the value is defined here"));
        }
        let (ty, position) = (ty.id(), self.module.block(self.bodies[0]).argument_count());
        for &body in &self.bodies {
            self.module.add_argument(body, ty, location);
        }
        self.received.insert(id, position);
        self.added.push(id);
        Ok(position)
    }

    /// Gives the op the added operands. A loop also carries them round, and so returns them.
    fn extend_operands(&mut self) {
        let (module, id) = (&mut *self.module, self.op);
        let op = module.op(id);
        let operands = op.operands().map(ValueRef::id).chain(self.added.iter().copied());
        let operands: Vec<Value> = operands.collect();
        let Some(end) = self.branching.back_edge(op) else {
            return module.set_operands(id, &operands);
        };
        let types = self.added.iter().map(|&value| module.value(value).type_id());
        let result_types: Vec<Type> = op.result_types().chain(types).collect();
        let regions: Vec<_> = op.regions().map(|region| region.id()).collect();
        let spec = OpSpec {
            operands: &operands,
            result_types: &result_types,
            attributes: op.attributes().id(),
            regions: &regions,
            ..OpSpec::new(op.name_id(), op.location())
        };
        let arguments = end.block().into_iter().flat_map(BlockRef::arguments);
        let carried = end.operands().chain(arguments.skip(end.operand_count()));
        module.set_operands(end.id(), &carried.map(ValueRef::id).collect::<Vec<_>>());
        let new = module.create_op(&spec);
        module.insert(new, InsertPoint::Before(id));
        module.replace_op(id, new);
    }
}
