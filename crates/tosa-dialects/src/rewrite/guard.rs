//! The rule that what is valid for a target stays valid.
//!
//! A rewrite needs to know nothing of targets. It builds what it likes, and is undone if the ops
//! that it leaves ask more of a target than the module did.

use foldhash::HashSet;
use tosa_ir::{Attr, Module, Op, OpRef};

use crate::target::Target;
use crate::target::least::{Conformance, LeastTargets};

/// Judges the changes that one run of a pass makes, one after the other.
///
/// A change must suit the attached target or, without one, every target that the ops in the pass's
/// root suit. Where an op that it replaces did not, there is nothing to keep.
pub struct TargetGuard {
    root: Op,
    /// One for each attached target met so far, and one for none.
    scopes: Vec<Scope>,
    change: Option<Change>,
    /// The ops that the change has built, altered or erased.
    touched: HashSet<Op>,
}

struct Scope {
    attribute: Option<Attr>,
    targets: LeastTargets,
    /// Whether all ops in the root have been admitted. Those that a change replaces mostly suffice.
    is_complete: bool,
}

/// A change that is under way.
#[derive(Clone, Copy)]
struct Change {
    scope: usize,
    /// That of the worst op that it has altered or erased.
    required: Conformance,
}

impl TargetGuard {
    pub fn new(root: Op) -> Self {
        Self { root, scopes: Vec::new(), change: None, touched: HashSet::default() }
    }

    /// Whether the `new` ops may take the place of the `old`, for a pass that has no rewriter.
    pub fn approves_replacing(&mut self, module: &Module, old: &[Op], new: &[Op]) -> bool {
        old.iter().for_each(|&op| self.before(module.op(op)));
        new.iter().for_each(|&op| self.built(module.op(op)));
        self.approve(module)
    }

    /// Whether the change has touched any op.
    pub(super) fn has_begun(&self) -> bool {
        self.change.is_some()
    }

    /// Notes that `op` is about to be altered, erased, or relieved of its work.
    pub(super) fn before(&mut self, op: OpRef<'_>) {
        if self.touched.insert(op.id()) {
            let Change { scope, required } = self.change_at(op);
            let required = required.min(self.scopes[scope].targets.admit(op));
            self.change = Some(Change { scope, required });
        }
    }

    /// Notes that `op` is new.
    pub(super) fn built(&mut self, op: OpRef<'_>) {
        self.touched.insert(op.id());
        self.change = Some(self.change_at(op));
    }

    /// Ends the change, and says whether the ops that it leaves may stay.
    pub(super) fn approve(&mut self, module: &Module) -> bool {
        let Some(Change { scope, required }) = self.change else { return true };
        let Scope { targets, is_complete, .. } = &mut self.scopes[scope];
        let left = self.touched.iter().map(|&op| module.op(op)).filter(|op| !op.is_erased());
        let suits =
            |targets: &mut LeastTargets| left.clone().all(|op| targets.conformance(op) >= required);
        let mut is_approved = suits(targets);
        if !is_approved && !*is_complete {
            *is_complete = true;
            for op in module.op(self.root).walk().filter(|op| !self.touched.contains(&op.id())) {
                targets.admit(op);
            }
            is_approved = suits(targets);
        }
        self.forget();
        is_approved
    }

    /// Ends the change without judging it.
    pub(super) fn forget(&mut self) {
        self.change = None;
        // Clearing takes time for the capacity, which one large change would leave for all others.
        self.touched.clear();
        self.touched.shrink_to(64);
    }

    /// The change that is under way, or one that begins at `op`.
    fn change_at(&mut self, op: OpRef<'_>) -> Change {
        if let Some(change) = self.change {
            return change;
        }
        let attached = op.parent().and_then(Target::attribute_of);
        let attribute = attached.map(|attr| attr.id());
        let known = self.scopes.iter().rposition(|scope| scope.attribute == attribute);
        let scope = known.unwrap_or_else(|| {
            let targets = LeastTargets::new(attached.and_then(|attr| Target::read(attr).ok()));
            self.scopes.push(Scope { attribute, is_complete: !targets.can_grow(), targets });
            self.scopes.len() - 1
        });
        Change { scope, required: Conformance::Strict }
    }
}
