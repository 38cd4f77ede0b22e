//! The driver that applies folds and patterns until none applies.
//!
//! The order of its steps shows in the output, so it is LLVM's. Each round hoists and merges the
//! constants, queues every op, and works off a stack onto which each change pushes the ops that it
//! may have opened a rewrite for.

mod constants;
mod worklist;

use foldhash::HashSet;
use smallvec::SmallVec;
use tosa_dialects::rewrite::{self, Ledger, Rewrite, Rewriter, Rules, Transactions};
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Block, Module, Op, Region, Value, ValueMap};

pub(crate) use constants::ConstantKey;
use constants::Constants;
use worklist::Worklist;

use crate::PassContext;

/// A round stops after this many changes per op. Real graphs need fewer than one, but ops that use
/// each other's results, as a graph region allows, can be rewritten forever.
const MAX_CHANGES_PER_OP: usize = 16;

/// A round also stops once it has taken [`BASE_EFFORT`], and this many times the effort of queueing
/// its ops. Folding a chain from its end moves the same uses again at each link, so the next round
/// starts from the top.
const MAX_EFFORT_FACTOR: usize = 32;
const BASE_EFFORT: usize = 1 << 20;

/// A pass's own rewrites, which are tried on an op before the table's.
pub(crate) type ExtraPatterns<'a> = &'a mut dyn FnMut(&mut Rewriter<'_>, Op) -> Option<()>;

/// How the driver works. The default is that of LLVM's driver, which is not `--canonicalize`'s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Greedy {
    pub rules: Rules,
    /// Whether a round starts with the first op, or with the last.
    pub top_down: bool,
    pub max_rounds: usize,
    /// The most patterns that one round applies.
    pub max_rewrites: usize,
    /// Whether a round ends by erasing the dead ops that it did not come across.
    pub sweeps: bool,
    /// Whether the table's patterns apply, beside its folds and the pass's own patterns.
    pub applies_patterns: bool,
}

impl Default for Greedy {
    fn default() -> Self {
        let rules = Rules::default();
        Self {
            rules,
            top_down: false,
            max_rounds: 10,
            max_rewrites: usize::MAX,
            sweeps: true,
            applies_patterns: true,
        }
    }
}

/// What a run did.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    pub folded: usize,
    pub rewritten: usize,
    pub erased: usize,
    /// Constants that were moved or merged.
    pub hoisted: usize,
    /// Whether the last round that was allowed still found work.
    pub was_cut_short: bool,
}

impl Summary {
    /// The changes that call for another round.
    fn progress(&self) -> usize {
        self.folded + self.rewritten + self.erased
    }
}

impl Greedy {
    /// Applies a pass's own `rewrites` and the table's folds, as LLVM's smaller passes do.
    pub fn apply_own(
        module: &mut Module,
        root: Op,
        context: &mut PassContext<'_>,
        rewrites: &[&'static Rewrite],
    ) -> Summary {
        let driver =
            Self { rules: context.llvm_rules(), applies_patterns: false, ..Self::default() };
        driver.run_with(module, root, &mut context.ledger, &mut |rewriter, op| {
            rewrites.iter().find_map(|rewrite| rewriter.apply(rewrite, op))
        })
    }

    /// Rewrites what is nested in `root`.
    pub fn run(self, module: &mut Module, root: Op, ledger: &mut Ledger) -> Summary {
        self.run_with(module, root, ledger, &mut |_, _| None)
    }

    pub fn run_with(
        self,
        module: &mut Module,
        root: Op,
        ledger: &mut Ledger,
        extra: ExtraPatterns<'_>,
    ) -> Summary {
        let mut driver = Driver {
            config: self,
            module,
            extra,
            ledger,
            worklist: Worklist::new(),
            constants: Constants::new(self.rules),
            transactions: self.rules.beyond_llvm.then(|| Transactions::new(root)),
            scopes: vec![root],
            summary: Summary::default(),
        };
        // Isolated ops share no values, so each is finished while it is in the cache.
        while let Some(scope) = driver.scopes.pop() {
            driver.finish(scope);
        }
        driver.summary
    }
}

/// The blocks of `region`, in a list that outlives changes to the module.
pub(crate) fn blocks_of(module: &Module, region: Region) -> SmallVec<[Block; 2]> {
    module.region(region).blocks().map(|block| block.id()).collect()
}

/// What stands for `value` once the values in `replaced` have been replaced.
pub(crate) fn latest(replaced: &ValueMap, mut value: Value) -> Value {
    while let Some(&next) = replaced.get(&value) {
        value = next;
    }
    value
}

struct Driver<'a, 'e> {
    config: Greedy,
    module: &'a mut Module,
    extra: ExtraPatterns<'e>,
    ledger: &'a mut Ledger,
    worklist: Worklist,
    constants: Constants,
    /// LLVM's rewrites heed no target, so they are guarded only together with our own.
    transactions: Option<Transactions>,
    /// The isolated ops that are still to do.
    scopes: Vec<Op>,
    summary: Summary,
}

impl Driver<'_, '_> {
    fn finish(&mut self, scope: Op) {
        self.constants.clear();
        let mut top_down = self.config.top_down;
        for round in 0..self.config.max_rounds {
            let before = self.summary.progress();
            self.worklist.effort = 0;
            self.queue_regions(scope, round == 0);
            self.constants.settle(self.module);
            if top_down {
                self.worklist.reverse();
            }
            let max_effort = BASE_EFFORT + MAX_EFFORT_FACTOR * self.worklist.effort;
            self.work(max_effort);
            top_down |= self.worklist.effort > max_effort;
            self.sweep();
            if self.summary.progress() == before {
                return;
            }
        }
        self.summary.was_cut_short = true;
    }

    fn queue_regions(&mut self, owner: Op, finds_scopes: bool) {
        let count = self.module.op(owner).regions().len();
        for position in 0..count {
            let region = self.module.op(owner).region(position).id();
            self.erase_unreachable_blocks(region);
            for block in blocks_of(self.module, region) {
                self.queue_block(block, region, finds_scopes);
            }
        }
    }

    fn queue_block(&mut self, block: Block, region: Region, finds_scopes: bool) {
        let mut next = self.module.block(block).first_op().map(|op| op.id());
        while let Some(id) = next {
            let op = self.module.op(id);
            next = op.next().map(|op| op.id());
            if op.has(Trait::Constant) {
                let hoisted = self.constants.hoist(self.module, id, region, &mut self.worklist);
                self.summary.hoisted += usize::from(hoisted);
                // TOSA's constants can only be erased, and are queued when they lose their last user.
                let op = self.module.op(id);
                if !op.has_uses() || !op.has(Trait::Tosa) {
                    self.worklist.push(op);
                }
            } else if !op.has_regions() {
                self.worklist.push(op);
            } else if op.has(Trait::IsolatedFromAbove) {
                self.scopes.extend(finds_scopes.then_some(id));
            } else {
                if self.config.top_down {
                    self.worklist.push(op);
                }
                self.queue_regions(id, finds_scopes);
                self.worklist.push(self.module.op(id));
            }
        }
    }

    fn erase_unreachable_blocks(&mut self, region: Region) {
        let blocks = self.module.region(region).blocks();
        let count = blocks.len();
        if count < 2 {
            return;
        }
        let mut pending: Vec<Block> = blocks.take(1).map(|entry| entry.id()).collect();
        let mut reached = HashSet::default();
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                pending.extend(
                    self.module.block(block).last_op().iter().flat_map(|op| op.successors()),
                );
            }
        }
        self.module.retain_blocks(region, |block| reached.contains(&block));
        self.summary.erased += count - reached.len();
    }

    fn work(&mut self, max_effort: usize) {
        let last_rewrite = self.summary.rewritten.saturating_add(self.config.max_rewrites);
        let last_change = self.summary.progress() + self.worklist.len() * MAX_CHANGES_PER_OP;
        while self.summary.progress() < last_change
            && self.summary.rewritten < last_rewrite
            && self.worklist.effort <= max_effort
        {
            let Some(op) = self.worklist.pop(self.module) else { return };
            self.visit(op);
        }
    }

    #[inline]
    fn visit(&mut self, op: Op) {
        let rules = self.config.rules;
        let mut rewriter = Rewriter::before(op, self.module, rules, &mut self.worklist)
            .guarded_by(self.transactions.as_mut())
            .keeping(self.ledger);
        if rewrite::is_dead(rewriter.op(op)) {
            rewriter.erase(op);
            self.summary.erased += 1;
        } else if rewriter.fold(op).is_some() {
            self.summary.folded += 1;
        } else if (self.extra)(&mut rewriter, op).is_some()
            || self.config.applies_patterns && rewriter.apply_patterns(op).is_some()
        {
            self.summary.rewritten += 1;
        }
    }

    /// Erases the ops that lost their last user without being queued, or were not reached.
    fn sweep(&mut self) {
        self.worklist.queue_released(self.module);
        while let Some(op) = self.worklist.pop(self.module) {
            if self.config.sweeps && rewrite::is_dead(self.module.op(op)) {
                Rewriter::before(op, self.module, self.config.rules, &mut self.worklist).erase(op);
                self.summary.erased += 1;
            }
        }
    }
}
