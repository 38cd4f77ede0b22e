//! Threads for work on IR. Whoever asks for one must be able to do without it.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

/// As much as a main thread has, which the limits on nesting assume.
const STACK_BYTES: usize = 8 << 20;

/// Beyond this many, threads wait for the steps that only one can do.
const MAX_THREADS: usize = 8;

/// How many threads suit a job of `size`, where one is worth starting for `least_share` of it.
pub fn count_for(size: usize, least_share: usize) -> usize {
    // The kernels' pool reads the same variable.
    static CORES: LazyLock<usize> = LazyLock::new(|| {
        let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        chosen.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
    });
    match size / least_share {
        0 | 1 => 1,
        shares => shares.min(*CORES).min(MAX_THREADS),
    }
}

/// Runs `work` on a new thread, if the system has one to spare.
pub fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
}

/// Waits for what a thread returns. Its panic becomes the caller's.
pub fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// The result of `work` on each item. The caller's thread takes the first, and each other item gets
/// a thread of its own.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    // An item stays here until it is begun, in case its thread cannot be started.
    let items: Vec<_> = items.into_iter().map(|item| Mutex::new(Some(item))).collect();
    let run = |item: &Mutex<Option<T>>| {
        item.lock().unwrap_or_else(PoisonError::into_inner).take().map(&work)
    };
    thread::scope(|scope| {
        let start = |(position, item)| (position > 0).then(|| spawn(scope, move || run(item)))?;
        let threads: Vec<_> = items.iter().enumerate().map(start).collect();
        let finish = |(item, thread): (_, Option<_>)| thread.map_or_else(|| run(item), join);
        items.iter().zip(threads).filter_map(finish).collect()
    })
}
