//! The ops that the driver has yet to visit.

use tosa_dialects::rewrite::Listener;
use tosa_ir::{Module, Op, OpRef, ValueRef};

/// Counting the users of a value stops after this many uses.
const MAX_USES_SCANNED: usize = 64;

/// A stack that holds no op twice. It marks the ops that it holds, so it needs no table of them.
pub(super) struct Worklist {
    /// The ops queued so far, with their operands and results, and the uses that have changed.
    pub effort: usize,
    stack: Vec<Op>,
    /// Ops that lost a user to a change in place.
    released: Vec<Op>,
}

impl Worklist {
    pub fn new() -> Self {
        Self { effort: 0, stack: Vec::with_capacity(32), released: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    #[inline]
    pub fn push(&mut self, op: OpRef<'_>) {
        if !op.set_mark(true) {
            self.stack.push(op.id());
            self.effort += 1 + op.operand_count() + op.result_count();
        }
    }

    /// The next op that has not been erased.
    #[inline]
    pub fn pop(&mut self, module: &Module) -> Option<Op> {
        loop {
            let op = module.op(self.stack.pop()?);
            op.set_mark(false);
            if !op.is_erased() {
                return Some(op.id());
            }
        }
    }

    pub fn queue_released(&mut self, module: &Module) {
        while let Some(op) = self.released.pop() {
            self.push(module.op(op));
        }
    }
}

impl Listener for Worklist {
    fn changed(&mut self, op: OpRef<'_>) {
        self.effort += 1;
        self.push(op);
    }

    fn released(&mut self, value: ValueRef<'_>) {
        self.released.extend(value.defining_op().map(OpRef::id));
    }

    fn checkpoint(&self) -> usize {
        self.stack.len()
    }

    /// Two ops whose rewrites are undone would otherwise queue each other for ever.
    fn retract(&mut self, module: &Module, checkpoint: usize) {
        self.stack.drain(checkpoint..).for_each(|op| _ = module.op(op).set_mark(false));
    }

    /// An operand that is left with no user is dead, and one user may be what a pattern waits for.
    fn erasing(&mut self, op: OpRef<'_>) {
        for operand in op.operands() {
            let mut others = operand.users().take(MAX_USES_SCANNED).filter(|&user| user != op);
            let first = others.next();
            if let Some(producer) = operand.defining_op()
                && others.all(|user| Some(user) == first)
            {
                self.push(producer);
            }
        }
    }
}
