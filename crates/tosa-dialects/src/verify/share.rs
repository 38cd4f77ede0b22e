//! Dividing the checks of a large module among threads, which each walk it.

use tosa_ir::OpRef;

/// This many ops are worth a thread.
pub(super) const THREAD_OPS: usize = 8 << 10;
/// Ops that were created together lie together in memory, and go to one thread.
const STRIPE_OPS: usize = 1 << 10;
/// With this many functions for each thread, their sizes even out.
const FUNCTIONS_PER_THREAD: usize = 16;

/// One thread's part.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub index: usize,
    pub count: usize,
}

impl Share {
    pub const ALL: Self = Self { index: 0, count: 1 };

    #[inline]
    pub fn includes(self, op: OpRef<'_>) -> bool {
        self.count == 1 || op.id().index() / STRIPE_OPS % self.count == self.index
    }

    /// The `functions` that this thread walks, and its part of the ops in them.
    pub fn of_functions<T>(self, functions: &[T]) -> (&[T], Self) {
        if functions.len() < FUNCTIONS_PER_THREAD * self.count {
            return (functions, self);
        }
        let boundary = |index| functions.len() * index / self.count;
        (&functions[boundary(self.index)..boundary(self.index + 1)], Self::ALL)
    }
}
