//! Works out shapes, forwards through ops, branches, loops and calls. It changes no IR.
//!
//! A loop or a callee is first tried with the shapes that reach it. Whenever other shapes reach it
//! too, its arguments are widened to cover both and it is tried again. A size can only become unknown,
//! and then a rank, so this ends.
//!
//! A branch or the body of a loop may never run, so a shape that is impossible there is no error.
//! The analysis then starts again, and spares that region: it keeps the types that it declares.

use foldhash::{HashMap, HashSet};
use tosa_dialects::def::Branching;
use tosa_dialects::evaluate::{self, Tensors};
use tosa_dialects::sizes::{dim, known};
use tosa_dialects::{OpDef, OpExt, Trait, ValueExt, View, def_of, func, tensor, tosa};
use tosa_ir::{Attr, BlockRef, Diagnostic, Module, Op, OpRef, Region, Type, ValueRef};
use tosa_kernels::Budget;

use super::facts::{Facts, Signature, Types};
use super::functions::{Functions, returns};
use super::probe::Probe;

/// Blocks nest this deep at most, counting through calls, which bounds the stack. A callee beyond
/// that is analysed by itself, and its callers then start again.
const MAX_DEPTH: usize = 128;

/// Each turn of a loop, or round of calls, may widen just one of many values. After this many, the
/// loop's or the functions' arguments keep the types that they declare.
const MAX_TURNS: usize = 32;

/// Each turn of a loop goes through the loops in it again. Once the analysis has visited this many
/// ops, and [`EFFORT_PER_OP`] more for each, only the outer [`SHALLOW_LOOPS`] of a nest take turns.
const BASE_EFFORT: usize = 1 << 18;
const EFFORT_PER_OP: usize = 4;
const SHALLOW_LOOPS: usize = 6;

/// How far inference goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Reach {
    /// Shape operators are evaluated.
    pub shape_expressions: bool,
    /// Functions return what is inferred.
    pub function_results: bool,
    /// Shapes pass through `tensor.cast`, and into the private functions that are called.
    pub casts_and_calls: bool,
    /// A region that may never run keeps its declared types if its shapes are impossible.
    pub spares_regions: bool,
}

/// What is known about the values in `functions`, or the shapes that are impossible.
pub(super) fn analyse(
    module: &Module,
    functions: &Functions,
    reach: Reach,
) -> Result<Facts, Vec<Diagnostic>> {
    let mut spared = HashSet::default();
    loop {
        let (facts, faults) = analyse_sparing(module, functions, reach, spared.clone());
        let (count, mut errors) = (spared.len(), Vec::new());
        for fault in faults {
            match fault {
                Fault::Certain(error) => errors.push(error),
                Fault::IfRun(region) => _ = spared.insert(region),
            }
        }
        if spared.len() == count {
            return if errors.is_empty() { Ok(facts) } else { Err(errors) };
        }
    }
}

fn analyse_sparing(
    module: &Module,
    functions: &Functions,
    reach: Reach,
    spared: HashSet<Region>,
) -> (Facts, Vec<Fault>) {
    let mut facts = Facts::new(module);
    facts.spared = spared;
    let calls = functions.calls.iter().map(|&call| module.op(call));
    let kept: HashSet<Op> = calls
        .filter(|&call| facts.spares(call))
        .filter_map(|call| functions.callee(call))
        .collect();
    // Only loops are held to the effort.
    let has_loops = module.op_names().filter_map(def_of).any(|def| def.branching.is_some());
    let counted = functions.defined.iter().filter(|_| has_loops);
    let size: usize = counted.map(|&op| module.op(op).walk().count()).sum();
    let mut analysis = Analysis {
        module,
        functions,
        reach,
        internal: if reach.casts_and_calls {
            &functions.internal(module) - &kept
        } else {
            HashSet::default()
        },
        kept,
        facts,
        optional: None,
        probe: Probe::default(),
        summaries: HashMap::default(),
        carried: HashMap::default(),
        errors: Vec::new(),
        depth: 0,
        effort_left: BASE_EFFORT + EFFORT_PER_OP * size,
        postponed: Vec::new(),
        interrupted: Vec::new(),
        is_unsettled: true,
    };
    let mut rounds = 0;
    while std::mem::take(&mut analysis.is_unsettled) {
        if rounds == MAX_TURNS {
            analysis.internal.clear();
            analysis.summaries.clear();
        }
        analysis.round();
        rounds += 1;
    }
    let (mut facts, mut errors) = (analysis.facts, Vec::new());
    for &function in &functions.defined {
        let Some(summary) = analysis.summaries.remove(&function) else { continue };
        errors.extend(summary.errors);
        if summary.signature != Signature::of(module.op(function)) {
            facts.signatures.insert(function, summary.signature);
        }
    }
    (facts, errors)
}

/// An impossible shape.
enum Fault {
    Certain(Diagnostic),
    /// It is reached only through this region, which may never run.
    IfRun(Region),
}

/// What the analysis of a function has found.
struct Summary {
    signature: Signature,
    errors: Vec<Fault>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The results are yet to be worked out for these inputs.
    Pending,
    Running,
    Done,
}

struct Analysis<'m> {
    module: &'m Module,
    functions: &'m Functions,
    reach: Reach,
    /// The functions whose inputs are whatever their calls pass.
    internal: HashSet<Op>,
    /// The functions that a spared region calls, which keep their signatures.
    kept: HashSet<Op>,
    facts: Facts,
    summaries: HashMap<Op, Summary>,
    /// The types that each loop has been found to carry, and how many turns have widened them.
    carried: HashMap<Op, (Types, usize)>,
    errors: Vec<Fault>,
    /// The innermost region on the way here that may never run, if such regions are spared.
    optional: Option<Region>,
    probe: Probe,
    depth: usize,
    effort_left: usize,
    /// The functions to analyse from the top, last first.
    postponed: Vec<Op>,
    /// The functions whose analysis met a callee that had to be postponed.
    interrupted: Vec<Op>,
    /// Whether the inputs of a function or a loop were widened after its results had been relied on.
    is_unsettled: bool,
}

impl<'m> Analysis<'m> {
    /// Analyses each function once, unless its inputs widen.
    fn round(&mut self) {
        self.summaries.values_mut().for_each(|summary| summary.state = State::Pending);
        let defined = &self.functions.defined;
        let (internal, entry_points): (Vec<Op>, Vec<Op>) =
            defined.iter().partition(|function| self.internal.contains(function));
        for function in entry_points.into_iter().chain(internal) {
            // No call has reached it, so it may be given anything.
            self.summaries
                .entry(function)
                .or_insert_with(|| pending(Signature::of(self.module.op(function))));
            self.settle(function);
        }
    }

    /// Analyses `function`, after any callees that are too deep to be analysed on the way.
    fn settle(&mut self, function: Op) {
        self.postponed.push(function);
        while let Some(&next) = self.postponed.last() {
            let count = self.postponed.len();
            if self.summary(next).state == State::Running {
                self.summary(next).state = State::Pending;
            }
            self.function(next);
            if self.postponed.len() == count {
                self.postponed.pop();
            }
            // `next` still counts as running, so that a long cycle of calls ends at it.
            while let Some(caller) = self.interrupted.pop() {
                self.summary(caller).state =
                    if caller == next { State::Running } else { State::Pending };
            }
        }
    }

    fn summary(&mut self, function: Op) -> &mut Summary {
        self.summaries.get_mut(&function).expect("a function has inputs before it is analysed")
    }

    fn function(&mut self, id: Op) {
        let function = self.module.op(id);
        let summary = self.summary(id);
        let Some(entry) = function.region(0).entry().filter(|_| summary.state == State::Pending)
        else {
            return;
        };
        summary.state = State::Running;
        let inputs = summary.signature.inputs.clone();
        let postponed = self.postponed.len();
        let outer_errors = std::mem::take(&mut self.errors);
        self.set_types(entry.arguments(), &inputs);
        function.blocks().for_each(|block| self.block(block));

        let errors = std::mem::replace(&mut self.errors, outer_errors);
        if self.postponed.len() > postponed {
            return self.interrupted.push(id);
        }
        let results = self.returned_types(function);
        let summary = self.summary(id);
        (summary.signature.results, summary.errors, summary.state) = (results, errors, State::Done);
    }

    fn returned_types(&self, function: OpRef<'m>) -> Types {
        let may_change = self.reach.function_results
            && !self.functions.is_pinned(function.id())
            && !self.kept.contains(&function.id());
        let returned = self.facts.returned_types(returns(function).filter(|_| may_change));
        returned.unwrap_or_else(|| Signature::of(function).results)
    }

    fn set_types(&mut self, values: impl Iterator<Item = ValueRef<'m>>, types: &[Type]) {
        for (value, &ty) in values.zip(types) {
            self.facts.set_shape(value, self.module.ty(ty).shape());
        }
    }

    fn block(&mut self, block: BlockRef<'m>) {
        self.depth += 1;
        for op in block.ops() {
            self.effort_left = self.effort_left.saturating_sub(1);
            let Some(def) = op.def() else { continue };
            if def.infer.is_some() {
                self.computation(op, def);
            } else if def.has(Trait::ShapeOperator) {
                self.shape_operator(op, def);
            } else if let Some(branching) = def.branching {
                match branching {
                    Branching::Choice { .. } => self.choose(op, branching),
                    Branching::Loop { test, body } => self.repeat(op, test, body),
                }
                self.facts.reconcile_inputs(op, branching);
            } else if def == &tensor::CAST {
                self.cast(op);
            } else if let Some(callee) = self.functions.callee(op) {
                self.call(op, callee);
            }
            if let Some(region) = self.optional
                && !self.probe.accepts(op, &self.facts)
            {
                self.errors.push(Fault::IfRun(region));
            }
        }
        self.depth -= 1;
    }

    #[inline]
    fn computation(&mut self, op: OpRef<'m>, def: &OpDef) {
        let shapes = def.infer_shapes(&self.facts.operands(op)).unwrap_or_else(|impossible| {
            let certain = || Fault::Certain(op.error(impossible));
            self.errors.push(self.optional.map_or_else(certain, Fault::IfRun));
            Default::default()
        });
        for (position, result) in op.results().enumerate() {
            self.facts.set_shape(result, shapes.get(position).and_then(Option::as_deref));
        }
    }

    fn shape_operator(&mut self, op: OpRef<'m>, def: &OpDef) {
        if !self.reach.shape_expressions || def.has(Trait::Constant) {
            return;
        }
        let Some(result) = op.results().next() else { return };
        match self.shape_value(op) {
            Some(value) => self.facts.shape_values.insert(result.id(), value),
            None => self.facts.shape_values.remove(&result.id()),
        };
    }

    fn shape_value(&self, op: OpRef<'m>) -> Option<Attr> {
        if let Some(query) = tosa::Dim::of(op) {
            let size = dim(self.facts.ty(query.input1()).shape(), query.axis() as usize);
            return known(size).map(|_| self.module.index_elements(&[size]));
        }
        let tensor = |value: ValueRef<'m>| {
            evaluate::to_tensor(self.module.attr(self.facts.constant(value)?), value.ty()).ok()
        };
        let operands: Tensors = op.operands().map(tensor).collect::<Option<_>>()?;
        let results = evaluate::evaluate(op, &operands, Budget::DEFAULT).ok()?;
        evaluate::to_attr(&results[0], op.result(0).ty()).ok()
    }

    fn cast(&mut self, op: OpRef<'m>) {
        // LLVM looks through only the casts that a function returns.
        let is_returned =
            || op.has_uses() && op.result(0).users().all(|user| user.is(&func::RETURN));
        if self.reach.casts_and_calls || self.reach.function_results && is_returned() {
            self.facts.set_shape(op.result(0), self.facts.ty(op.operand(0)).shape());
        }
    }

    /// Analyses the one block of a region, and returns what it yields.
    fn region(&mut self, op: OpRef<'m>, position: usize, arguments: &[Type]) -> OpRef<'m> {
        let region = op.region(position);
        let block = region.entry().expect("a verified region has a block");
        if !self.facts.spared.contains(&region.id()) {
            let outer = self.optional;
            if self.reach.spares_regions && !always_runs(op, position) {
                self.optional = Some(region.id());
            }
            self.set_types(block.arguments(), arguments);
            self.block(block);
            self.optional = outer;
        }
        block.last_op().expect("a verified block has a terminator")
    }

    fn choose(&mut self, op: OpRef<'m>, choice: Branching) {
        let inputs = self.facts.types_of(choice.inputs(op));
        let yields =
            [true, false].map(|condition| self.region(op, choice.entry(condition), &inputs));
        let results = self.facts.returned_types(yields.into_iter()).unwrap_or_default();
        self.set_types(op.results(), &results);
    }

    fn repeat(&mut self, op: OpRef<'m>, test: usize, body: usize) {
        // An inner loop goes on from where it stopped, or nesting would take exponential time.
        let (mut carried, mut turns) = self
            .carried
            .remove(&op.id())
            .unwrap_or_else(|| (self.facts.types_of(op.operands()), 0));
        self.facts.widen(&mut carried, op.operands());
        let earlier_errors = self.errors.len();
        loop {
            if turns == MAX_TURNS || self.is_too_deep(op) {
                carried.iter_mut().for_each(|ty| *ty = self.module.ty(*ty).with_shape(None));
            }
            let next = self.region(op, body, &carried);
            if !self.facts.widen(&mut carried, next.operands()) {
                break;
            }
            self.errors.truncate(earlier_errors);
            turns += 1;
            // One more round serves all the loops that are under way.
            if self.is_too_deep(op) {
                self.is_unsettled = true;
                break;
            }
        }
        self.region(op, test, &carried);
        self.set_types(op.results(), &carried);
        self.carried.insert(op.id(), (carried, turns));
    }

    fn is_too_deep(&self, op: OpRef<'m>) -> bool {
        let mut around = op.ancestors().filter(|outer| *outer != op && outer.is_loop());
        self.effort_left == 0 && around.nth(SHALLOW_LOOPS - 1).is_some()
    }

    fn call(&mut self, op: OpRef<'m>, callee: Op) {
        let is_internal = self.internal.contains(&callee);
        let summary = self.summaries.entry(callee).or_insert_with(|| {
            let declared = Signature::of(self.module.op(callee));
            let inputs =
                if is_internal { self.facts.types_of(op.operands()) } else { declared.inputs };
            pending(Signature { inputs, ..declared })
        });
        if is_internal && self.facts.widen(&mut summary.signature.inputs, op.operands()) {
            self.is_unsettled = true;
            if summary.state == State::Done {
                summary.state = State::Pending;
            }
        }
        if self.depth < MAX_DEPTH {
            self.function(callee);
        } else if self.summary(callee).state == State::Pending {
            self.postponed.push(callee);
        }
        // A recursive call, or one that is too deep, gives what it declares.
        let summary = self.summary(callee);
        let results = match summary.state {
            State::Done => summary.signature.results.clone(),
            State::Pending | State::Running => op.result_types().collect(),
        };
        self.set_types(op.results(), &results);
    }
}

/// Whether the region at `position` runs whenever the branch or loop `op` does.
fn always_runs(op: OpRef<'_>, position: usize) -> bool {
    let Some(branching) = op.branching() else { return false };
    let condition = match branching.condition(op) {
        Some(condition) => condition.elements().and_then(|elements| elements.bits(0)),
        None => Some(1),
    };
    condition.is_some_and(|bits| branching.entry(bits != 0) == position)
}

fn pending(signature: Signature) -> Summary {
    Summary { signature, errors: Vec::new(), state: State::Pending }
}
