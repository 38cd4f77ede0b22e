//! `--inline`.
//!
//! Functions are visited callees first. Each is simplified, has its calls inlined, and is
//! simplified again, so that what is copied is already small.

mod call_graph;
mod splice;

use std::collections::VecDeque;

use foldhash::HashSet;
use smallvec::SmallVec;
use tosa_dialects::target::Target;
use tosa_dialects::target::level::MAX_NESTING;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{Diagnostic, Module, Op, OpRef};

use super::entry_points::KEEP_ENTRY_POINTS;
use super::references::{Symbols, may_refer_to_functions};
use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption, Pipeline};
use call_graph::{Call, CallGraph, Callers, Contents, Function, FunctionId};
use splice::{Transfer, splice};

const DEFAULT_PIPELINE: PassOption<String> = PassOption::text(
    "default-pipeline",
    "canonicalize",
    &[],
    "The passes to run on each function, before and after its calls are inlined",
);
const OP_PIPELINES: PassOption<Vec<String>> =
    PassOption::list("op-pipelines", &[], "A `func.func(...)` here replaces the default pipeline");
const MAX_ITERATIONS: PassOption<i64> =
    PassOption::integer("max-iterations", 4, "The most rounds for functions that call each other");
const THRESHOLD: PassOption<i64> = PassOption::integer(
    "inlining-threshold",
    u32::MAX as i64,
    "Keep a call whose callee has more than this percentage of its caller's ops",
);
const UNROLL_CYCLES: PassOption<bool> = PassOption::flag(
    "unroll-cycles",
    true,
    "Inline functions that call each other too. Each run unrolls them further",
);
const KEEP_LEVEL: PassOption<bool> = PassOption::flag(
    "keep-level",
    false,
    "Keep a call if inlining would nest loops and branches deeper than the target's level allows",
);
const COPY_WEIGHTS: PassOption<bool> = PassOption::flag(
    "copy-weights",
    true,
    "Inline a function even if the output then has its inline weights more than once",
);

pub(crate) static PASS: Pass = Pass {
    name: "inline",
    title: Some("InlinerPass"),
    summary: "Replace calls with the bodies of their functions",
    details: "A private function goes once its last call is inlined. A call stays if it or its \
        callee has `no_inline`, if the callee calls itself or its caller, or if the callee holds \
        an unregistered op.\n\n\
        Copies may add 2,000,000 ops and 16 times the size of the input. If the calls would need \
        more, only functions that are called once are inlined, with a warning.",
    options: &[
        COPY_WEIGHTS.spec,
        DEFAULT_PIPELINE.spec,
        THRESHOLD.spec,
        KEEP_ENTRY_POINTS.spec,
        KEEP_LEVEL.spec,
        MAX_ITERATIONS.spec,
        OP_PIPELINES.spec,
        UNROLL_CYCLES.spec,
    ],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// Copies may add this many ops, and [`GROWTH_FACTOR`] for each op of the input.
const BASE_ALLOWANCE: usize = 2_000_000;
const GROWTH_FACTOR: usize = 16;

/// Carrying each body of a long chain of calls up through all the others takes quadratic time.
/// Past this many levels, functions that are called once are inlined from the top down.
const MAX_LEVELS: usize = 16;

/// How many functions of a cycle may be inlined into each other, for one call.
const MAX_UNROLLED: usize = 64;

/// Inlining nests regions no deeper than this, so that its output can be read back.
const MAX_DEPTH: usize = 100;

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let root = module.op(root);
    if !root.has(Trait::SymbolTable) {
        let message = " was scheduled to run under the inliner, but does not define a symbol table";
        return Err(root.error(message).into());
    }
    let pipeline = function_pipeline(root, context)?;
    if pipeline.step_count() == 0 && has_nothing_to_inline_or_erase(root) {
        return Ok(());
    }
    let graph = CallGraph::under(root, context.option(&KEEP_ENTRY_POINTS));
    let components = graph.components();
    let mut states = vec![State::default(); graph.functions.len()];
    for &id in components.iter().filter(|component| component.len() > 1).flatten() {
        states[id].is_in_cycle = true;
    }
    let mut inliner = Inliner {
        allowance: allowance(&graph, &components),
        threshold: context.limit(&THRESHOLD),
        unrolls_cycles: context.option(&UNROLL_CYCLES),
        keeps_level: context.option(&KEEP_LEVEL),
        copies_weights: context.option(&COPY_WEIGHTS),
        rounds: context.option(&MAX_ITERATIONS).max(1),
        module,
        context,
        pipeline,
        graph,
        states,
        closed_cycles: HashSet::default(),
        refused: None,
    };
    for component in &components {
        match component[..] {
            [id] if inliner.can_wait(id) => inliner.postpone(id)?,
            _ => inliner.visit(component)?,
        }
    }
    // A function that waited in vain for its caller has its turn after all.
    for component in components.iter().rev() {
        if inliner.states[component[0]].waits {
            inliner.visit(component)?;
        }
    }
    inliner.finish();
    Ok(())
}

fn has_nothing_to_inline_or_erase(root: OpRef<'_>) -> bool {
    !may_refer_to_functions(root.module())
        && Symbols::under(root).discardable(root.module()).is_empty()
}

/// The passes that simplify each function.
fn function_pipeline(root: OpRef<'_>, context: &PassContext<'_>) -> Result<Pipeline, Diagnostic> {
    let anchor = Anchor::Function.op_name();
    let own = context.option(&OP_PIPELINES).into_iter().find(|text| text.starts_with(anchor));
    let text = own.unwrap_or_else(|| format!("{anchor}({})", context.option(&DEFAULT_PIPELINE)));
    Pipeline::parse(&text).map_err(|error| {
        Diagnostic::error(root.location(), format_args!("in the pipeline of 'inline': {error}"))
    })
}

/// How many ops may be copied. It is none if inlining every call would copy too many, since
/// stopping halfway would only leave a vast module that still has calls.
fn allowance(graph: &CallGraph, components: &[SmallVec<[FunctionId; 1]>]) -> usize {
    let size: usize = graph.functions.iter().map(|function| function.contents.ops).sum();
    let limit = BASE_ALLOWANCE + GROWTH_FACTOR * size;
    let (mut expanded, mut copied) = (vec![0usize; graph.functions.len()], 0usize);
    for &id in components.iter().flatten() {
        let function = &graph.functions[id];
        let parts = function.callees.iter().map(|&callee| expanded[callee]);
        expanded[id] = parts.fold(function.contents.ops, usize::saturating_add);
        let copies = function.uses.saturating_sub(usize::from(function.is_discardable));
        copied = copied.saturating_add(expanded[id].saturating_mul(copies));
    }
    if copied <= limit { limit } else { 0 }
}

/// What has happened to a function.
#[derive(Clone, Copy, Default)]
struct State {
    is_in_cycle: bool,
    /// The most calls that any of its ops has been inlined through.
    levels: usize,
    /// Whether its calls are left for its one caller to inline.
    waits: bool,
    is_dead: bool,
}

/// A call that is yet to be considered.
struct Site {
    call: Call,
    caller: FunctionId,
    /// The functions of cycles whose inlining brought the call here.
    unrolled: SmallVec<[FunctionId; 2]>,
}

struct Inliner<'a, 'c> {
    module: &'a mut Module,
    context: &'a mut PassContext<'c>,
    pipeline: Pipeline,
    threshold: usize,
    rounds: i64,
    unrolls_cycles: bool,
    copies_weights: bool,
    keeps_level: bool,
    graph: CallGraph,
    states: Vec<State>,
    /// Callers and callees whose cycle has been unrolled once. Later rounds leave it at that.
    closed_cycles: HashSet<(FunctionId, FunctionId)>,
    /// How many more ops may be copied.
    allowance: usize,
    /// The warning about the first call that the allowance did not cover.
    refused: Option<Diagnostic>,
}

impl Inliner<'_, '_> {
    fn can_wait(&self, id: FunctionId) -> bool {
        let function = &self.graph.functions[id];
        self.is_last_use(id)
            && function.callees.iter().any(|&callee| self.states[callee].levels >= MAX_LEVELS)
    }

    fn postpone(&mut self, id: FunctionId) -> Result<(), Failure> {
        self.states[id] = State { waits: true, levels: MAX_LEVELS, ..State::default() };
        self.simplify(id).map(drop)
    }

    fn is_last_use(&self, id: FunctionId) -> bool {
        self.graph.functions[id].is_discardable && self.graph.functions[id].uses == 1
    }

    fn visit(&mut self, component: &[FunctionId]) -> Result<(), Failure> {
        for _ in 0..self.rounds {
            let mut sites = Vec::new();
            for &caller in component {
                if !self.states[caller].is_dead {
                    let site = |call| Site { call, caller, unrolled: SmallVec::new() };
                    sites.extend(self.simplify(caller)?.into_iter().map(site));
                }
            }
            for &id in component {
                let function = &self.graph.functions[id];
                self.states[id].is_dead |= function.is_discardable && function.uses == 0;
            }
            sites.retain(|site| !self.closed_cycles.contains(&(site.caller, site.call.callee)));
            if !self.inline_all(sites) {
                break;
            }
        }
        Ok(())
    }

    /// Runs the pipeline on a function, and lists the calls that are left in it.
    fn simplify(&mut self, id: FunctionId) -> Result<Vec<Call>, Failure> {
        let Function { op, table, .. } = self.graph.functions[id];
        if self.pipeline.step_count() > 0 {
            self.graph.count_uses(table, self.module.op(op), -1);
            self.context.run_nested(&self.pipeline, self.module, op)?;
            self.graph.count_uses(table, self.module.op(op), 1);
        }
        Ok(self.graph.survey(id, self.module.op(op)))
    }

    /// Inlines at `sites`, and at the calls that this brings in. Returns whether it inlined any.
    fn inline_all(&mut self, sites: Vec<Site>) -> bool {
        let mut sites = VecDeque::from(sites);
        let mut has_inlined = false;
        while let Some(site) = sites.pop_front() {
            let Some(calls) = self.inline(&site) else { continue };
            has_inlined = true;
            let Site { call: Call { callee, .. }, caller, mut unrolled } = site;
            unrolled.extend(self.states[callee].is_in_cycle.then_some(callee));
            sites.extend(calls.into_iter().map(|call| Site {
                call,
                caller,
                unrolled: unrolled.clone(),
            }));
        }
        has_inlined
    }

    /// Inlines one call if it may be, and lists the calls in the inlined ops.
    fn inline(&mut self, site: &Site) -> Option<Vec<Call>> {
        let Site { call: Call { op: call, callee }, caller, .. } = *site;
        if self.states[caller].is_dead || self.is_recursive(site) || !self.is_worthwhile(site) {
            return None;
        }
        let Function { op: function, table, contents, .. } = self.graph.functions[callee];
        let depth = legal_depth(self.module.op(call), self.module.op(function), contents)?;
        if self.keeps_level && nests_beyond_level(self.module.op(call), depth, contents) {
            return None;
        }
        let body = self.module.op(function).region(0).entry()?.id();
        let transfer = if self.is_last_use(callee) { Transfer::Move } else { Transfer::Copy };
        if transfer == Transfer::Copy {
            if !self.copies_weights && self.multiplies_weights(callee) {
                return None;
            }
            self.spend(contents.ops, call)?;
        }

        self.graph.count_uses(table, self.module.op(call), -1);
        let ops = splice(self.module, call, body, transfer);
        let (mut grown, mut calls) = (self.graph.functions[caller].contents, Vec::new());
        grown.ops -= 1;
        for op in ops {
            self.graph.inspect(table, self.module.op(op), depth, &mut grown, &mut calls);
            if transfer == Transfer::Copy {
                self.graph.count_uses(table, self.module.op(op), 1);
            }
        }
        self.graph.functions[caller].contents = grown;
        self.states[caller].levels = self.states[caller].levels.max(self.states[callee].levels + 1);
        if transfer == Transfer::Move {
            self.graph.count_uses(table, self.module.op(function), -1);
            self.states[callee].is_dead = true;
        }
        Some(calls)
    }

    fn is_recursive(&mut self, site: &Site) -> bool {
        let callee = site.call.callee;
        if site.unrolled.len() >= MAX_UNROLLED || site.unrolled.contains(&callee) {
            self.closed_cycles.insert((site.caller, callee));
            return true;
        }
        callee == site.caller
            || self.states[callee].is_in_cycle && !self.unrolls_cycles
            || self.graph.has_edge(callee, callee)
            || self.graph.has_edge(callee, site.caller)
    }

    /// Whether inlining every call of a function would leave several copies of its weights.
    fn multiplies_weights(&self, id: FunctionId) -> bool {
        let Function { is_discardable, callers, contents, .. } = self.graph.functions[id];
        let copies_merge = is_discardable && callers != Callers::Several;
        contents.has_nested_weights || contents.has_weights && !copies_merge
    }

    fn is_worthwhile(&self, site: &Site) -> bool {
        let ops = |id: FunctionId| self.graph.functions[id].contents.ops;
        self.threshold > 0 && ops(site.call.callee) * 100 / ops(site.caller) <= self.threshold
    }

    fn spend(&mut self, ops: usize, call: Op) -> Option<()> {
        let left = self.allowance.checked_sub(ops);
        if left.is_none() && self.refused.is_none() {
            let message = "some calls are not inlined, as the module would grow past the limit";
            self.refused = Some(Diagnostic::warning(self.module.op(call).location(), message));
        }
        self.allowance = left?;
        Some(())
    }

    fn finish(self) {
        if let Some(warning) = self.refused {
            self.context.warn(warning);
        }
        for (function, state) in self.graph.functions.iter().zip(&self.states) {
            if state.is_dead {
                self.module.erase(function.op);
            }
        }
    }
}

/// How many regions below its function's the call is, if the body of `callee` may stand there.
fn legal_depth(call: OpRef<'_>, callee: OpRef<'_>, contents: Contents) -> Option<usize> {
    let depth = call.ancestors().position(|op| op.is(&func::FUNC))?;
    let is_legal = !contents.is_pinned
        && callee.region(0).blocks().len() == 1
        && callee.region(0).entry()?.last_op()?.is(&func::RETURN)
        && call.parent()?.def().is_some()
        && [call, callee].iter().all(|op| op.attr("no_inline").is_none())
        && depth + contents.depth <= MAX_DEPTH;
    is_legal.then_some(depth)
}

/// Whether the regions in `contents` would be too deep for the target in the place of `call`, which
/// is `depth` regions down.
fn nests_beyond_level(call: OpRef<'_>, depth: usize, contents: Contents) -> bool {
    if depth == 0 || contents.depth == 0 {
        return false;
    }
    let target = Target::attribute_of(call).and_then(|attr| Target::read(attr).ok());
    (depth + contents.depth) as i64 >= MAX_NESTING.at(target.unwrap_or_default().level)
}
