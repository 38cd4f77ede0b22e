//! The verifier. Its checks, their order and their wording are LLVM's.
//!
//! This file walks the IR. [`invariants`] and [`traits`] check one op against its entry, whose own
//! hook then checks the rest. [`dominance`] and [`symbols`] check how ops refer to each other.

mod cache;
mod dominance;
mod dominators;
mod invariants;
mod share;
mod symbols;
mod traits;

use std::fmt::Display;

use tosa_ir::{BlockRef, Diagnostic, Module, OpRef, RegionRef, threads};

pub use cache::VerifierCache;
pub(crate) use invariants::has_declared_operands;
pub use symbols::{SymbolTable, verify_symbols};
pub use traits::has_unequal_ranks;
pub(crate) use traits::{have_same_shape, incompatible_results, unequal_ranks};

use crate::{OpDef, OpExt, Trait};
use dominance::{Definitions, Misuse};
use share::{Share, THREAD_OPS};

/// The outcome of a check.
pub type Check = Result<(), Diagnostic>;

/// Fails the enclosing check with an error at `op`, unless the condition holds. The message is
/// formatted only then.
macro_rules! ensure {
    ($op:expr, $condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($op.error(format_args!($($message)+)));
        }
    };
}
pub(crate) use ensure;

/// As [`ensure`], for the few messages that LLVM does not begin with the op's name.
pub(crate) fn require(op: OpRef<'_>, condition: bool, message: impl Display) -> Check {
    if condition { Ok(()) } else { Err(Diagnostic::error(op.location(), message)) }
}

/// How to verify.
#[derive(Clone, Copy, Debug, Default)]
pub struct VerifyOptions {
    /// Report each op that has an error. Otherwise, as LLVM does, report the first in each function.
    pub all_errors: bool,
    /// Let ops broadcast operands of unequal rank, which `--equalize-ranks` is yet to reshape.
    pub defer_ranks: bool,
}

/// Verifies a whole module. [`Diagnostic::into_sequence`] gives the messages of each error.
pub fn verify(module: &Module, options: VerifyOptions) -> Result<(), Vec<Diagnostic>> {
    verify_op(module.root(), options)
}

/// Verifies an op that uses no outer value, such as a function, and all that is in it. References to
/// symbols outside it are not checked.
pub fn verify_op(op: OpRef<'_>, options: VerifyOptions) -> Result<(), Vec<Diagnostic>> {
    verify_op_again(op, options, &mut VerifierCache::default())
}

/// [`verify_op`], which skips the checks that passed in earlier calls on the same module.
pub fn verify_op_again(
    op: OpRef<'_>,
    options: VerifyOptions,
    cache: &mut VerifierCache,
) -> Result<(), Vec<Diagnostic>> {
    let is_divided = op == op.module().root();
    let count =
        if is_divided { threads::count_for(op.module().op_capacity(), THREAD_OPS) } else { 1 };
    if count > 1 {
        let mut others: Vec<VerifierCache> = (1..count).map(|_| VerifierCache::default()).collect();
        let shares = [&mut *cache].into_iter().chain(&mut others).enumerate();
        let passes = |(index, own)| verify_share(op, options, own, Share { index, count }).is_ok();
        // Which errors are reported depends on their order, so one thread looks for them again.
        if !threads::map(shares, passes).contains(&false) {
            return Ok(());
        }
    }
    verify_share(op, options, cache, Share::ALL)
}

fn verify_share(
    op: OpRef<'_>,
    options: VerifyOptions,
    cache: &mut VerifierCache,
    share: Share,
) -> Result<(), Vec<Diagnostic>> {
    let mut verifier = Verifier {
        options,
        share,
        errors: Vec::new(),
        misuse: None,
        definitions: Definitions::new(op.module()),
        cache,
        symbol_users: Vec::new(),
    };
    // The errors say all that the result does.
    let _ = verifier.isolated_op(op);
    if verifier.errors.is_empty() { Ok(()) } else { Err(verifier.errors) }
}

/// The rest of the enclosing function is not to be verified.
struct Stop;

type Progress = Result<(), Stop>;

struct Verifier<'m, 'v> {
    options: VerifyOptions,
    share: Share,
    errors: Vec<Diagnostic>,
    /// The function's gravest use of a value out of reach. Any other error takes precedence.
    misuse: Option<Misuse>,
    definitions: Definitions,
    cache: &'v mut VerifierCache,
    /// Ops whose references are checked when their symbol table is complete.
    symbol_users: Vec<OpRef<'m>>,
}

impl<'m> Verifier<'m, '_> {
    #[inline]
    fn report(&mut self, check: Check) -> Progress {
        let Err(error) = check else { return Ok(()) };
        self.errors.push(error);
        if self.options.all_errors { Ok(()) } else { Err(Stop) }
    }

    fn isolated_op(&mut self, op: OpRef<'m>) -> Progress {
        let outer = self.misuse.take();
        let progress = self.op(op);
        let misuse = std::mem::replace(&mut self.misuse, outer);
        progress?;
        self.report(misuse.map_or(Ok(()), |misuse| Err(misuse.error)))
    }

    #[inline(always)]
    fn op(&mut self, op: OpRef<'m>) -> Progress {
        let def = op.def();
        let mut is_sound = true;
        if let Some(def) = def {
            let check = || check_op(op, def, self.options);
            // What passes only while ranks are deferred must not be remembered.
            let is_provisional = traits::is_deferred(op, self.options);
            let check =
                if is_provisional { check() } else { self.cache.remembered(op, def, check) };
            is_sound = check.is_ok();
            if def.verify_symbol_use.is_some() && is_sound {
                self.symbol_users.push(op);
            }
            self.report(check)?;
        }
        if op.has_regions() { self.regions(op, def, is_sound) } else { Ok(()) }
    }

    /// Verifies what is in an op, which `is_sound` if it has passed its own checks.
    #[inline(never)]
    fn regions(&mut self, op: OpRef<'m>, def: Option<&OpDef>, is_sound: bool) -> Progress {
        let outer_users = self.symbol_users.len();
        let mut isolated = Vec::new();
        for region in op.regions() {
            self.report(entry_has_no_predecessor(op, region))?;
            for block in region.blocks() {
                self.block(block, &mut isolated)?;
            }
        }
        // An error in one function does not hide those of the next.
        let (isolated, share) = self.share.of_functions(&isolated);
        let outer = std::mem::replace(&mut self.share, share);
        let failures = isolated.iter().filter(|&&op| self.isolated_op(op).is_err()).count();
        self.share = outer;
        if failures > 0 {
            return Err(Stop);
        }
        if def.is_some_and(|def| def.has(Trait::YieldTerminated)) {
            self.report(traits::ends_with_yield(op))?;
        }
        if is_sound && let Some(verify) = def.and_then(|def| def.verify_regions) {
            self.report(verify(op))?;
        }
        if def.is_some_and(|def| def.has(Trait::SymbolTable)) {
            let users = self.symbol_users.split_off(outer_users);
            symbols::check_table(op, &users).try_for_each(|check| self.report(check))?;
        }
        Ok(())
    }

    /// Verifies a block, except for its ops that are isolated from above, which go on the list.
    fn block(&mut self, block: BlockRef<'m>, isolated: &mut Vec<OpRef<'m>>) -> Progress {
        self.definitions.define(block.arguments(), block);
        for op in block.ops() {
            if self.share.includes(op) || op.has_regions() || op.has(Trait::IsolatedFromAbove) {
                self.op_in(block, op, isolated)?;
            }
            self.definitions.define(op.results(), block);
        }
        self.report(check_terminator(block))
    }

    #[inline]
    fn op_in(
        &mut self,
        block: BlockRef<'m>,
        op: OpRef<'m>,
        isolated: &mut Vec<OpRef<'m>>,
    ) -> Progress {
        for (position, operand) in op.operands().enumerate() {
            if !self.definitions.precedes_in(operand, block) {
                self.distant_operand(op, position);
            }
        }
        if !op.is_plain() && !op.successors().is_empty() {
            self.report(check_successors(op, block))?;
        }
        if op.has(Trait::IsolatedFromAbove) {
            isolated.push(op);
            return Ok(());
        }
        self.op(op)
    }

    /// Checks an operand that is not defined earlier in its user's block.
    fn distant_operand(&mut self, op: OpRef<'m>, position: usize) {
        let Err(misuse) = self.definitions.check_reach(op, position) else { return };
        if self.options.all_errors {
            self.errors.push(misuse.error);
        } else if self
            .misuse
            .as_ref()
            .is_none_or(|first| misuse.breaks_isolation && !first.breaks_isolation)
        {
            self.misuse = Some(misuse);
        }
    }
}

/// Checks an op against its entry, without the ops in its regions.
#[inline(never)]
fn check_op(op: OpRef<'_>, def: &OpDef, options: VerifyOptions) -> Check {
    invariants::check(op, def)?;
    traits::check_before_hook(op, def, options)?;
    def.verify.map_or(Ok(()), |verify| verify(op))?;
    traits::check_after_hook(op, def, options)
}

fn entry_has_no_predecessor(op: OpRef<'_>, region: RegionRef<'_>) -> Check {
    let Some(entry) = region.entry() else { return Ok(()) };
    let mut terminators = region.blocks().filter_map(BlockRef::last_op);
    if terminators.any(|last| last.successors().contains(&entry.id())) {
        let message = "entry block of region may not have predecessors";
        return Err(Diagnostic::error(op.location(), message));
    }
    Ok(())
}

fn check_successors(op: OpRef<'_>, block: BlockRef<'_>) -> Check {
    if op.next().is_some() {
        let message = "operation with block successors must terminate its parent block";
        return Err(Diagnostic::error(op.location(), message));
    }
    let is_near = |&target| op.module().block(target).region() == block.region();
    ensure!(op, op.successors().iter().all(is_near), "branching to block of a different region");
    Ok(())
}

fn check_terminator(block: BlockRef<'_>) -> Check {
    let Some(owner) = block.owner() else { return Ok(()) };
    if block.region().is_some_and(dominance::may_be_graph) {
        return Ok(());
    }
    let Some(last) = block.last_op() else {
        let message = "empty block: expect at least a terminator";
        return Err(Diagnostic::error(owner.location(), message));
    };
    if last.def().is_some_and(|def| !def.has(Trait::Terminator)) {
        let message = format_args!("block with no terminator, has '{}'", last.name());
        return Err(Diagnostic::error(last.location(), message));
    }
    Ok(())
}
