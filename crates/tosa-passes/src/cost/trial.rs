//! Making a rewrite only if it pays.

use foldhash::HashSet;
use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::{OpExt, Trait, tosa};
use tosa_ir::{Module, Op, OpRef};

use super::Cost;

/// How far from a change, not counting reshapes, the cost of an op can change.
const REACH: usize = 2;
/// A value with more users fuses with none of them, before a change or after it.
const MAX_FAN: usize = 8;
/// What a loop is taken to turn, and how many loops around an op count.
const TRIPS: u128 = 16;
const MAX_LOOPS: usize = 4;

/// Runs `rewrite`, and undoes it unless the graph then costs less.
pub(crate) fn if_cheaper<T>(
    rewriter: &mut Rewriter<'_>,
    rewrite: impl FnOnce(&mut Rewriter<'_>) -> Option<T>,
) -> Option<T> {
    trial(rewriter, rewrite, |_| 1)
}

/// As [`if_cheaper`], where a saving of under a quarter of the erased ops' cost does not count. That
/// is within the error of the estimate for ops that only move data.
pub(crate) fn if_much_cheaper<T>(
    rewriter: &mut Rewriter<'_>,
    rewrite: impl FnOnce(&mut Rewriter<'_>) -> Option<T>,
) -> Option<T> {
    trial(rewriter, rewrite, |replaced| 1 + replaced / 4)
}

/// As [`if_cheaper`], where an equal cost will do. The rewrite must lessen something else.
pub(crate) fn unless_dearer<T>(
    rewriter: &mut Rewriter<'_>,
    rewrite: impl FnOnce(&mut Rewriter<'_>) -> Option<T>,
) -> Option<T> {
    trial(rewriter, rewrite, |_| 0)
}

fn trial<T>(
    rewriter: &mut Rewriter<'_>,
    rewrite: impl FnOnce(&mut Rewriter<'_>) -> Option<T>,
    least_saving: fn(u128) -> u128,
) -> Option<T> {
    rewriter.on_approval(rewrite, |change| {
        let ops = surroundings(change.after(), change.ops());
        let erased: Vec<Op> =
            ops.iter().copied().filter(|&op| change.after().op(op).is_erased()).collect();
        let after = time(change.after(), &ops);
        let [before, replaced] =
            change.before(|module| [time(module, &ops), time(module, &erased)]);
        after + least_saving(replaced) <= before
    })
}

fn time(module: &Module, ops: &[Op]) -> u128 {
    let present = ops.iter().map(|&op| module.op(op)).filter(|op| !op.is_erased());
    present.map(|op| Cost::of(op).time * runs(op)).sum()
}

/// How often `op` is taken to run, so that no work moves into a loop.
fn runs(op: OpRef<'_>) -> u128 {
    let loops = op
        .ancestors()
        .filter(|outer| outer.branching().is_some_and(|kind| kind.is_loop()))
        .take(MAX_LOOPS);
    loops.map(|_| TRIPS).product()
}

/// The `changed` ops, and those near enough to fuse differently.
fn surroundings(module: &Module, changed: Vec<Op>) -> Vec<Op> {
    let mut seen = HashSet::default();
    let mut is_new = |op: &Op| !module.op(*op).has(Trait::Constant) && seen.insert(*op);
    let mut found: Vec<(Op, usize)> =
        changed.into_iter().filter(&mut is_new).map(|op| (op, 0)).collect();
    let mut next = 0;
    while let Some(&(op, distance)) = found.get(next) {
        next += 1;
        let op = module.op(op);
        let distance = distance + usize::from(!op.is(&tosa::RESHAPE));
        if op.is_erased() || distance > REACH {
            continue;
        }
        let producers = op.operands().take(MAX_FAN).filter_map(|value| value.defining_op());
        let users = op.results().take(1).flat_map(|value| value.users().take(MAX_FAN));
        let neighbours = producers.chain(users).map(|op| op.id()).filter(&mut is_new);
        found.extend(neighbours.map(|op| (op, distance)));
    }
    found.into_iter().map(|(op, _)| op).collect()
}
