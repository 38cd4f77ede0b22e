//! The ops that lie between some values of a block.

use foldhash::HashSet;
use tosa_dialects::rewrite::has_side_effects;
use tosa_dialects::{OpExt, Trait, func, tosa};
use tosa_ir::{Block, BlockRef, Diagnostic, Module, Op, OpRef, Value, ValueRef};

use super::names::Lookup;

/// What is to stay of a function's one block.
pub(super) struct Cut {
    pub body: Block,
    pub inputs: Vec<Value>,
    pub outputs: Vec<Value>,
    pub ops: HashSet<Op>,
}

impl Cut {
    pub fn new<'m>(
        body: BlockRef<'m>,
        mut inputs: Vec<ValueRef<'m>>,
        mut outputs: Vec<ValueRef<'m>>,
        lookup: &Lookup<'m>,
    ) -> Result<Self, Diagnostic> {
        if outputs.is_empty() {
            outputs.extend(body.last_op().into_iter().flat_map(OpRef::operands));
        }
        if let Some(&shape) = inputs.iter().find(|input| input.ty().as_tosa_shape().is_some()) {
            let message = format!("{} is a shape, which cannot be an input", lookup.printed(shape));
            return Err(Diagnostic::error(shape.location(), message));
        }
        let mut given = HashSet::default();
        inputs.retain(|input| given.insert(input.id()));
        let (ops, needed) = ancestry(body, &outputs, &given);
        let is_missing = |it: &ValueRef<'_>| needed.contains(&it.id()) && !given.contains(&it.id());
        let missing: Vec<_> = body.arguments().filter(is_missing).collect();
        if inputs.is_empty() {
            inputs = missing;
        } else if !missing.is_empty() {
            let bypassing = bypassing(body, &ops, &inputs, &missing, &outputs);
            let message = format!(
                "the outputs also depend on {}, which the inputs do not cover",
                lookup.list(&bypassing)
            );
            let all = lookup.list(&[&inputs[..], &bypassing].concat());
            let error = Diagnostic::error(bypassing[0].location(), message);
            return Err(error.with_help(format!("cut there too: inputs={all}")));
        }
        let [inputs, outputs] =
            [inputs, outputs].map(|values| values.into_iter().map(ValueRef::id).collect());
        Ok(Self { body: body.id(), inputs, outputs, ops })
    }

    pub fn apply(&self, module: &mut Module) {
        let old_arguments = module.block(self.body).argument_count();
        let mut ops: Vec<Op> = module.block(self.body).ops().map(OpRef::id).collect();
        if let Some(end) = ops.pop() {
            module.set_operands(end, &self.outputs);
        }
        for &input in &self.inputs {
            let (ty, location) = (module.value(input).type_id(), module.value(input).location());
            let argument = module.add_argument(self.body, ty, location);
            module.replace_uses(input, argument);
        }
        ops.into_iter().rev().filter(|op| !self.ops.contains(op)).for_each(|op| module.erase(op));
        (0..old_arguments).rev().for_each(|position| module.remove_argument(self.body, position));
    }
}

/// The values that `op`, or any op in it, uses.
fn uses(op: OpRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    op.walk().flat_map(OpRef::operands)
}

/// The ops of `body` that compute `outputs` from the `given` values, and all values that those use.
fn ancestry(
    body: BlockRef<'_>,
    outputs: &[ValueRef<'_>],
    given: &HashSet<Value>,
) -> (HashSet<Op>, HashSet<Value>) {
    let has_variables = body.module().may_have(tosa::VARIABLE_WRITE.op_name());
    let uses_variables = |op: OpRef<'_>| {
        has_variables
            && op.walk().any(|op| tosa::accessed_variable(op).is_some() || op.is(&func::CALL))
    };
    let mut needed: HashSet<Value> = outputs.iter().map(|output| output.id()).collect();
    let (mut ops, mut reads_later) = (HashSet::default(), false);
    let backwards = std::iter::successors(body.last_op(), |op| op.previous()).skip(1);
    for op in backwards {
        let is_wanted =
            |result: ValueRef<'_>| needed.contains(&result.id()) && !given.contains(&result.id());
        // What a variable holds depends on the writes before it is read.
        let may_write =
            || uses_variables(op) && has_side_effects(op) && !op.is(&tosa::VARIABLE_READ);
        if op.results().any(is_wanted) || reads_later && may_write() {
            reads_later |= uses_variables(op);
            ops.insert(op.id());
            needed.extend(uses(op).map(ValueRef::id));
        }
    }
    (ops, needed)
}

/// The latest values that come from the `missing` arguments without passing through the `inputs`.
fn bypassing<'m>(
    body: BlockRef<'m>,
    ops: &HashSet<Op>,
    inputs: &[ValueRef<'m>],
    missing: &[ValueRef<'m>],
    outputs: &[ValueRef<'m>],
) -> Vec<ValueRef<'m>> {
    let set = |values: &[ValueRef<'_>]| values.iter().map(|it| it.id()).collect::<HashSet<Value>>();
    let (mut inside, mut outside, mut found) = (set(inputs), set(missing), Vec::new());
    for op in body.ops().filter(|op| ops.contains(&op.id())) {
        // A shape cannot be an input, so its op must be inside.
        let is_inside = op.has(Trait::ShapeOperator) || op.result_count() == 0;
        let results = op.results().map(ValueRef::id);
        if uses(op).any(|value| inside.contains(&value.id())) {
            inside.extend(results);
        } else if !is_inside && uses(op).any(|value| outside.contains(&value.id())) {
            outside.extend(results.filter(|result| !inside.contains(result)));
            continue;
        }
        found.extend(uses(op).filter(|value| outside.contains(&value.id())));
    }
    found.extend(outputs.iter().filter(|output| outside.contains(&output.id())));
    found.retain(|value| outside.remove(&value.id()));
    if found.is_empty() { missing.to_vec() } else { found }
}
