//! How control passes through the regions of an op.

use tosa_ir::{List, OpRef, ValueRef};

/// How an op runs its regions, each of which is one block that yields values. Regions are named by
/// their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branching {
    /// The first operand picks one region, which gets the other operands and yields the results.
    Choice { if_true: usize, if_false: usize },
    /// While `test` yields true for the operands, `body` yields the next ones. The last are the results.
    Loop { test: usize, body: usize },
}

impl Branching {
    /// How many operands come before those that the regions get.
    pub fn first_input(self) -> usize {
        usize::from(!self.is_loop())
    }

    /// The operands of `op` that its regions get as arguments.
    pub fn inputs(self, op: OpRef<'_>) -> impl List<ValueRef<'_>> {
        op.operands().skip(self.first_input())
    }

    /// The operand of `op` that picks a region.
    pub fn condition(self, op: OpRef<'_>) -> Option<ValueRef<'_>> {
        op.operands().next().filter(|_| !self.is_loop())
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::Loop { .. })
    }

    /// The region that runs first. Only a choice heeds the `condition`.
    pub fn entry(self, condition: bool) -> usize {
        match self {
            Self::Choice { if_true, .. } if condition => if_true,
            Self::Choice { if_false, .. } => if_false,
            Self::Loop { test, .. } => test,
        }
    }

    /// The terminator in `op` whose operands take the place of the inputs in a loop's next turn.
    pub fn back_edge(self, op: OpRef<'_>) -> Option<OpRef<'_>> {
        let Self::Loop { body, .. } = self else { return None };
        op.region(body).entry()?.last_op()
    }
}
