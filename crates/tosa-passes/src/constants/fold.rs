//! `--constant-fold`.

use std::collections::{BTreeMap, VecDeque};

use foldhash::{HashMap, HashSet};
use tosa_dialects::def::Branching;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::rewrite::{Rewriter, Rules, TargetGuard, rearranged_constant};
use tosa_dialects::{OpExt, Trait, ValueExt, tensor};
use tosa_ir::{BlockRef, InsertPoint, Module, Op, OpRef, OpSpec, UseRef, Value, ValueRef};
use tosa_kernels::{Budget, Error};

use super::merge::merge_constants;
use super::pool::Pool;
use super::refusal::Refusal;
use super::shared;
use super::size::{MAX_NARROW_OPERANDS, PASSING, SizeRules, continuation};
use crate::interpreter::{Interpreter, holds};
use crate::{Body, Failure, Pass, PassContext, PassOption};

const MAX_GROWTH: PassOption<i64> = PassOption::integer(
    "max-growth",
    super::MAX_GROWTH_BYTES as i64,
    "Bytes by which one fold may grow the constants; -1 for no limit",
);
const MAX_WIDENING: PassOption<i64> = PassOption::integer(
    "max-widening",
    1024,
    "Elements in the largest cast to a wider type; -1 for no limit",
);
const COPY_WEIGHTS: PassOption<bool> = PassOption::flag(
    "copy-weights",
    true,
    "Let a fold spend max-growth on a changed copy of weights that other ops still read",
);
const BY_COST: PassOption<bool> = PassOption::flag(
    "by-cost",
    false,
    "Keep an op that a back end computes faster than it loads the result",
);

/// A loop on constants runs for at most this much of the interpreter's work: some thousand trips.
const MAX_LOOP_WORK: u64 = 1 << 23;
/// All loops together may take this much, and [`WORK_PER_LOOP`] more for each.
const SHARED_LOOP_WORK: u64 = 1 << 27;
const WORK_PER_LOOP: u64 = 1 << 14;
/// The most steps that one op in such a loop may take.
const MAX_LOOP_STEPS: u64 = 1 << 20;

pub(crate) static PASS: Pass = Pass {
    name: "constant-fold",
    summary: "Evaluate every op whose operands are constant",
    details: "A `cond_if` on a constant becomes its branch, unused constants go, and equal ones \
        merge. An op stays if the specification calls its result unpredictable, or if folding it \
        would make the module larger than the options allow. See \
        [Constant folding](constant-folding.md).",
    options: &[MAX_GROWTH.spec, MAX_WIDENING.spec, COPY_WEIGHTS.spec, BY_COST.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// The bytes that the pass has added to the constants, in all its runs so far.
#[derive(Default)]
struct Growth(isize);

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let mut folder = Folder {
        rules: SizeRules {
            max_growth: context.limit(&MAX_GROWTH),
            growth: context.state::<Growth>().0,
            max_widening: context.limit(&MAX_WIDENING),
            copies_weights: context.option(&COPY_WEIGHTS),
            by_cost: context.option(&BY_COST),
        },
        queue: module.op(root).walk().filter(|&op| is_candidate(op)).map(OpRef::id).collect(),
        module,
        pool: Pool::default(),
        guard: TargetGuard::new(root),
        postponed: HashSet::default(),
        folded: BTreeMap::new(),
        refused: HashMap::default(),
        continued: VecDeque::new(),
        sharing: Vec::new(),
        too_large: VecDeque::new(),
        loop_work: SHARED_LOOP_WORK,
    };
    loop {
        if let Some(op) = folder.queue.pop_front() {
            folder.visit(op);
        } else if let Some(op) = folder.continued.pop_front() {
            folder.join(op);
        } else if !folder.sharing.is_empty() {
            folder.fold_sharing();
        } else if let Some(op) = folder.too_large.pop_front() {
            folder.fold_through(op);
        } else {
            break;
        }
    }
    let Folder { pool, folded, refused, rules, .. } = folder;
    context.state::<Growth>().0 = rules.growth;
    pool.finish(module);
    let merged = merge_constants(module, root);

    let mut declined = BTreeMap::<String, usize>::new();
    for (&op, refusal) in refused.iter().filter(|(op, _)| !module.op(**op).is_erased()) {
        *declined.entry(format!("declined {}: {refusal}", module.op(op).name())).or_default() += 1;
    }
    folded.iter().for_each(|(name, &count)| context.count(format_args!("folded {name}"), count));
    declined.iter().for_each(|(line, &count)| context.count(line, count));
    context.count("unused constants erased", merged.unused);
    context.count("equal constants merged", merged.constants);
    context.count("equal resources merged", merged.resources);
    Ok(())
}

/// Whether `op` is of a kind that folds, and has the constant operands that it takes.
fn is_candidate(op: OpRef<'_>) -> bool {
    if let Some(condition) = op.branching().and_then(|branching| branching.condition(op)) {
        return condition.constant().is_some();
    }
    let has_constants = || op.operands().all(ValueExt::is_constant);
    if !op.is_loop() {
        return evaluate::can_evaluate(op) && has_constants();
    }
    has_constants() && captures_only_constants(op)
}

fn captures_only_constants(op: OpRef<'_>) -> bool {
    let mut inside = HashSet::default();
    op.walk().all(|nested| {
        inside.extend(nested.blocks().map(BlockRef::id));
        let is_inside =
            |value: ValueRef<'_>| value.block().is_some_and(|home| inside.contains(&home.id()));
        nested.operands().all(|value| value.is_constant() || is_inside(value))
    })
}

/// Whether a use can take a value of a more precise type without a cast.
fn accepts_refinement(slot: UseRef<'_>) -> bool {
    let user = slot.user();
    let value = user.operand(slot.position());
    // The shape may be impossible in a region that never runs, which is why the cast is there.
    if user.block() != value.block() && value.defining_op().is_some_and(|op| op.is(&tensor::CAST)) {
        return false;
    }
    evaluate::can_evaluate(user)
        || user.has(Trait::AcceptsRefinedOperands)
        || user.branching().is_some_and(|branching| slot.position() < branching.first_input())
}

/// Whether `op` is what a fold leaves for users that need the less precise type.
fn is_final_cast(op: OpRef<'_>) -> bool {
    op.is(&tensor::CAST)
        && op.result(0).ty().static_shape().is_none()
        && op.has_uses()
        && !op.result(0).uses().any(accepts_refinement)
}

struct Folder<'m> {
    module: &'m mut Module,
    pool: Pool,
    guard: TargetGuard,
    rules: SizeRules,
    queue: VecDeque<Op>,
    /// Ops that are costly to look at. They wait at the back of the queue, once.
    postponed: HashSet<Op>,
    folded: BTreeMap<&'static str, usize>,
    /// An op leaves this map when a change makes it worth another try.
    refused: HashMap<Op, Refusal>,
    /// `concat`s that another one continues. They wait until all of their chain may be constant.
    continued: VecDeque<Op>,
    /// Ops whose weights others read too. They wait until all of those may be ready to fold.
    sharing: Vec<Op>,
    /// Refused ops whose results may yet be on the way to something smaller.
    too_large: VecDeque<Op>,
    /// The work that is left for loops.
    loop_work: u64,
}

impl Folder<'_> {
    fn visit(&mut self, id: Op) {
        self.postponed.remove(&id);
        let Some(op) = self.candidate(id) else { return };
        if !op.has_regions() && op.has_uses() && self.pool.shares_weights(op) {
            self.sharing.push(id);
        } else if continuation(op).is_some() {
            self.continued.push_back(id);
        } else {
            self.fold(id);
        }
    }

    fn candidate(&self, id: Op) -> Option<OpRef<'_>> {
        let op = self.module.op(id);
        let is_open = !op.is_erased() && !self.refused.contains_key(&id);
        (is_open && is_candidate(op) && !is_final_cast(op)).then_some(op)
    }

    fn fold(&mut self, id: Op) {
        let replacements = match self.module.op(id).branching() {
            Some(choice @ Branching::Choice { .. }) => self.take_branch(id, choice),
            _ => self.compute(id, None),
        };
        match replacements {
            Ok(values) => self.replace(id, &values),
            Err(refusal) => self.refuse(&[id], refusal),
        }
    }

    /// Notes why `twins` stay. Going on through their users would compute the same result for each.
    fn refuse(&mut self, twins: &[Op], refusal: Refusal) {
        if let (&[only], Refusal::Grows) = (twins, refusal) {
            self.too_large.push_back(only);
        }
        self.refused.extend(twins.iter().map(|&op| (op, refusal)));
    }

    /// Folds the ops that share weights, and computes what several of them do only once.
    fn fold_sharing(&mut self) {
        let (mut ops, mut seen) = (std::mem::take(&mut self.sharing), HashSet::default());
        ops.retain(|&op| seen.insert(op) && self.candidate(op).is_some_and(OpRef::has_uses));
        for shared::Twins { ops, room } in shared::plan(self.module, &ops, &self.pool, &self.rules)
        {
            let values = match self.compute(ops[0], room) {
                Ok(values) => values,
                Err(refusal) => {
                    self.refuse(&ops, refusal);
                    continue;
                }
            };
            for &twin in &ops[1..] {
                let repeat = |&value: &Value| self.pool.repeat(self.module, value, twin);
                let copies: Vec<Value> = values.iter().map(repeat).collect();
                self.count_growth(&copies);
                self.replace(twin, &copies);
            }
            self.replace(ops[0], &values);
        }
    }

    /// Folds an op whose result is too large to keep, together with the users that shrink it again.
    fn fold_through(&mut self, first: Op) -> Option<()> {
        let op = Some(self.module.op(first)).filter(|op| !op.is_erased())?;
        let chain = self.rules.shrinking_chain(op, &self.pool)?;
        let mut results = Tensors::new();
        for &link in &chain {
            let op = self.module.op(link);
            let tensor = |value: ValueRef<'_>| match value.is_constant() {
                true => self.pool.tensor(value).ok(),
                false => results.pop(),
            };
            let operands: Tensors = op.operands().map(tensor).collect::<Option<_>>()?;
            results = evaluate::evaluate(op, &operands, PASSING).ok()?;
        }
        self.replace_chain(&chain, results)
    }

    /// Folds a chain of `concat`s at once. One by one, each would copy all that came before it.
    fn join(&mut self, first: Op) {
        if self.candidate(first).is_some() {
            let chain = self.rules.joinable_chain(self.module.op(first), &self.pool);
            let results = if chain.len() > 1 { self.joined(&chain) } else { None };
            if results.and_then(|results| self.replace_chain(&chain, results)).is_none() {
                self.fold(first);
            }
        }
    }

    /// The result of the last of a `chain` of `concat`s, whose size has been checked.
    fn joined(&self, chain: &[Op]) -> Option<Tensors> {
        let mut parts = VecDeque::new();
        for &link in chain {
            let operands = self.module.op(link).operands();
            let before: Vec<_> = operands.clone().take_while(|part| part.is_constant()).collect();
            parts.extend(operands.skip(before.len() + 1));
            before.into_iter().rev().for_each(|part| parts.push_front(part));
        }
        let parts: Tensors =
            parts.into_iter().map(|part| self.pool.tensor(part).ok()).collect::<Option<_>>()?;
        evaluate::evaluate(self.module.op(*chain.last()?), &parts, Budget::UNLIMITED).ok()
    }

    /// Replaces ops of which each is the only user of the one before, given the last one's `results`.
    fn replace_chain(&mut self, chain: &[Op], results: Tensors) -> Option<()> {
        let (&last, earlier) = chain.split_last()?;
        let mut values = self.create(earlier, last, results).ok()?;
        for &link in chain.iter().rev() {
            self.replace(link, &std::mem::take(&mut values));
        }
        Some(())
    }

    /// New constants for the results of `op`, which may take `room`, or else what the rules allow.
    fn compute(&mut self, id: Op, room: Option<usize>) -> Result<Vec<Value>, Refusal> {
        let op = self.module.op(id);
        if op.has(Trait::NoSideEffects) && !op.has_uses() {
            return Ok(Vec::new());
        }
        let room = room.unwrap_or_else(|| self.rules.room_for(op, &self.pool));
        let budget = self.rules.budget(op, &self.pool, room)?;
        let results = if op.has_regions() {
            let budget = Budget { steps: MAX_LOOP_STEPS, ..budget };
            let (host, left) = (&mut &self.pool, self.loop_work + WORK_PER_LOOP);
            let mut interpreter = Interpreter::new(host, budget, left.min(MAX_LOOP_WORK));
            let results = interpreter.run(op).map_err(|stop| stop.error);
            self.loop_work = left.saturating_sub(interpreter.work);
            results?
        } else {
            evaluate::evaluate(op, &self.pool.operands(op)?, budget)?
        };
        SizeRules::check(op, &results, budget)?;
        self.create(&[], id, results)
    }

    /// As [`Pool::create`], and counts the growth.
    fn create(&mut self, earlier: &[Op], op: Op, results: Tensors) -> Result<Vec<Value>, Refusal> {
        let revision = self.module.revision();
        let values = self.pool.create(self.module, earlier, op, results)?;
        let defining_op = |&value| Some(self.module.value(value).defining_op()?.id());
        let constants: Vec<Op> = values.iter().filter_map(defining_op).collect();
        let inputs = self.module.op(op).operands().filter_map(ValueRef::defining_op).map(OpRef::id);
        let replaced: Vec<Op> = inputs.chain(earlier.iter().copied()).chain([op]).collect();
        if !self.guard.approves_replacing(self.module, &replaced, &constants) {
            values.into_iter().for_each(|value| self.pool.forget(self.module.value(value)));
            constants.into_iter().for_each(|constant| self.module.erase(constant));
            self.module.rewind_to(revision);
            return Err(Refusal::Target);
        }
        if let Some(original) = rearranged_constant(self.module.op(op)) {
            Rewriter::before(op, self.module, Rules::default(), &mut ())
                .inherit_attributes(values[0], original);
        }
        self.count_growth(&values);
        Ok(values)
    }

    fn count_growth(&mut self, constants: &[Value]) {
        let sizes = constants.iter().map(|&value| self.pool.stored_bytes(self.module.value(value)));
        self.rules.growth += sizes.sum::<usize>() as isize;
    }

    /// Moves the ops of the branch that runs before the `cond_if`, and returns what they yield.
    fn take_branch(&mut self, id: Op, choice: Branching) -> Result<Vec<Value>, Refusal> {
        let op = self.module.op(id);
        let condition = choice.condition(op).ok_or(Error::Invalid("the condition is missing"))?;
        let branch = op.region(choice.entry(holds(&self.pool.tensor(condition)?)?));
        let block = branch.entry().ok_or(Error::Invalid("the branch is empty"))?;
        let inputs: Vec<_> = block
            .arguments()
            .zip(choice.inputs(op))
            .map(|(old, new)| (old.id(), new.id()))
            .collect();
        let mut body: Vec<Op> = block.ops().map(OpRef::id).collect();
        let terminator = body.pop().ok_or(Error::Invalid("the branch is empty"))?;

        for (argument, input) in inputs {
            self.substitute(argument, input, id);
        }
        body.into_iter().for_each(|moved| self.module.insert(moved, InsertPoint::Before(id)));
        Ok(self.module.op(terminator).operands().map(|value| value.id()).collect())
    }

    /// Replaces `op` with `values`, and erases the constants that only it used.
    fn replace(&mut self, op: Op, values: &[Value]) {
        *self.folded.entry(self.module.op(op).def().map_or("", |def| def.name)).or_default() += 1;
        for (position, &value) in values.iter().enumerate() {
            self.substitute(self.module.op(op).result(position).id(), value, op);
        }
        let nested = self.module.op(op).walk();
        let mut touched: Vec<Value> =
            nested.flat_map(|op| op.operands()).map(|value| value.id()).collect();
        touched.extend(values);
        self.module.erase(op);

        for value in touched {
            let value = self.module.value(value);
            let Some(constant) =
                value.defining_op().filter(|op| op.has(Trait::Constant) && !op.is_erased())
            else {
                continue;
            };
            let first_user = value.users().next();
            match first_user {
                None => {
                    self.rules.growth -= self.pool.stored_bytes(value) as isize;
                    self.pool.forget(value);
                    self.module.erase(constant.id());
                }
                // A fold that would have copied the data can now replace it.
                Some(last)
                    if matches!(self.refused.get(&last.id()), Some(Refusal::Grows))
                        && value.users().all(|user| user == last) =>
                {
                    self.refused.remove(&last.id());
                    self.queue.push_back(last.id());
                }
                Some(_) => {}
            }
        }
    }

    /// Queues what may fold now that `user` has a new operand in place of a result of `op`.
    fn revisit(&mut self, user: Op, op: Op) {
        let (user, home) = (self.module.op(user), self.module.op(op).parent());
        let is_wide = user.operand_count() > MAX_NARROW_OPERANDS;
        if !is_wide {
            // Following a chain to its end frees each intermediate result early.
            self.queue.push_front(user.id());
        }
        // A loop may have been waiting for a value that it captures.
        let around = user.ancestors().take_while(|&outer| Some(outer) != home);
        let loops = around.filter(|outer| outer.is_loop());
        for costly in loops.chain(is_wide.then_some(user)).map(OpRef::id) {
            if self.postponed.insert(costly) {
                self.queue.push_back(costly);
            }
        }
    }

    /// Gives the uses of `old` the value `new`, through a cast before `op` where they need its type.
    fn substitute(&mut self, old: Value, new: Value, op: Op) {
        let (ty, new_type) = (self.module.value(old).type_id(), self.module.value(new).ty());
        let (is_same, is_refined) = (new_type.id() == ty, new_type.static_shape().is_some());
        let direct = self
            .module
            .value(old)
            .uses()
            .filter(|&slot| is_same || is_refined && accepts_refinement(slot));
        let direct: Vec<_> = direct.map(|slot| (slot.id(), slot.user().id())).collect();
        for (slot, user) in direct {
            self.module.set_use(slot, new);
            self.refused.remove(&user);
            self.revisit(user, op);
        }
        if self.module.value(old).has_uses() {
            let spec = OpSpec::new(tensor::CAST.op_name(), self.module.op(op).location());
            let cast =
                self.module.create_op(&OpSpec { operands: &[new], result_types: &[ty], ..spec });
            self.module.insert(cast, InsertPoint::Before(op));
            self.module.replace_uses(old, self.module.op(cast).result(0).id());
            self.queue.push_back(cast);
        }
    }
}
