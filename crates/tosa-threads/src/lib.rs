//! The one pool of threads, and the one switch that turns it off.
//!
//! A task never queues. It gets a thread at once, or else its caller runs it. So tasks may wait for
//! each other, and no result depends on the number of threads. A small job never touches the pool.

mod pool;

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

pub use pool::STACK_BYTES;
use pool::{CORES, Pool};

/// Beyond this many, threads that work on IR wait for the steps that only one can do.
const MAX_SHARES: usize = 8;

thread_local! {
    static IS_ALLOWED: Cell<bool> = const { Cell::new(true) };
}

/// The switch: runs `job`, which uses no other thread unless that is `allowed`, here and by every
/// call of this function around it. Outside all such calls, it is allowed.
pub fn with_threads<T>(allowed: bool, job: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_ALLOWED.set(self.0);
        }
    }
    let _outer = Restore(IS_ALLOWED.replace(allowed && IS_ALLOWED.get()));
    job()
}

/// How many threads may work at once, the caller's included.
pub fn available() -> usize {
    if IS_ALLOWED.get() { *CORES } else { 1 }
}

/// How many threads suit a job of `size` on IR, where one is worth starting for `least_share` of it.
pub fn count_for(size: usize, least_share: usize) -> usize {
    match size / least_share {
        0 | 1 => 1,
        shares => shares.min(available()).min(MAX_SHARES),
    }
}

/// Starts tasks that may borrow whatever outlives `'env`.
#[derive(Clone, Copy)]
pub struct Scope<'a, 'env>(Option<(&'static Pool, &'a rayon_core::Scope<'env>)>);

/// Runs `body`, and waits for the tasks that it started. Unless the job `is_large`, none gets a thread.
pub fn scope<'env, T>(is_large: bool, body: impl FnOnce(Scope<'_, 'env>) -> T) -> T {
    match if is_large && available() > 1 { Pool::get() } else { None } {
        Some(pool) => pool.rayon.in_place_scope(|scope| body(Scope(Some((pool, scope))))),
        None => body(Scope(None)),
    }
}

/// Work that is running on another thread, or that [`join`](Self::join) will do.
pub struct Task<'env, T>(State<'env, T>);

enum State<'env, T> {
    Running(Receiver<thread::Result<T>>),
    Postponed(Box<dyn FnOnce() -> T + 'env>),
}

impl<'env> Scope<'_, 'env> {
    /// Starts `work` on another thread, if there is one to spare. There it uses no further threads.
    pub fn spawn<T: Send + 'env>(self, work: impl FnOnce() -> T + Send + 'env) -> Task<'env, T> {
        let Some((thread, scope)) = self.0.and_then(|(pool, scope)| Some((pool.reserve()?, scope)))
        else {
            return Task(State::Postponed(Box::new(work)));
        };
        let (sender, receiver) = sync_channel(1);
        scope.spawn(move |_| {
            let result = catch_unwind(AssertUnwindSafe(|| with_threads(false, work)));
            // Whoever gets the result may want the thread again at once.
            drop(thread);
            // The task's owner may have no more use for it.
            let _ = sender.send(result);
        });
        Task(State::Running(receiver))
    }
}

impl<T> Task<'_, T> {
    /// Whether the work has a thread of its own.
    pub fn is_running(&self) -> bool {
        matches!(self.0, State::Running(_))
    }

    /// What the work returns. Its panic becomes the caller's.
    pub fn join(self) -> T {
        match self.0 {
            State::Postponed(work) => work(),
            State::Running(receiver) => {
                let result = receiver.recv().expect("a running task sends its result");
                result.unwrap_or_else(|panic| resume_unwind(panic))
            }
        }
    }
}

/// The result of `work` on each item. The caller takes the first, and each other item is a task.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (mut items, work) = (items.into_iter().peekable(), &work);
    let Some(first) = items.next() else { return Vec::new() };
    scope(items.peek().is_some(), |scope| {
        let tasks: Vec<_> = items.map(|item| scope.spawn(move || work(item))).collect();
        let own = with_threads(tasks.is_empty(), || work(first));
        [own].into_iter().chain(tasks.into_iter().map(Task::join)).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_when_tasks_outnumber_threads() {
        let count = 4 * available() + 1;
        assert!(map(0..count, |item| item * 2).into_iter().eq((0..count).map(|item| item * 2)));
    }

    #[test]
    fn the_switch_keeps_all_work_on_the_caller() {
        let workers = || map(0..4, |_| thread::current().id());
        let ids = with_threads(false, || with_threads(true, workers));
        assert_eq!(ids, [thread::current().id(); 4]);
    }

    #[test]
    fn tasks_may_wait_for_their_caller_while_others_compete_for_the_pool() {
        let exchange = || {
            scope(true, |scope| {
                let start = |_| {
                    let (sender, receiver) = sync_channel(0);
                    scope.spawn(move || sender.send(7)).is_running().then_some(receiver)
                };
                let queues: Vec<_> = (0..3).filter_map(start).collect();
                queues.iter().rev().for_each(|queue| assert_eq!(queue.recv(), Ok(7)));
            });
        };
        thread::scope(|callers| {
            (0..4).for_each(|_| _ = callers.spawn(|| (0..500).for_each(|_| exchange())));
        });
    }

    #[test]
    fn a_panic_reaches_the_caller_and_restores_the_switch() {
        let before = available();
        for faulty in 0..2 {
            assert!(catch_unwind(|| map(0..2, |item| assert_ne!(item, faulty))).is_err());
        }
        assert_eq!(available(), before);
    }
}
