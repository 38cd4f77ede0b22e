//! The pool, whose threads start as they are first needed.

use std::num::NonZero;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{process, thread};

use rayon_core::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// As much as a main thread has, which the limits on nesting assume.
pub const STACK_BYTES: usize = 8 << 20;

pub(crate) static CORES: LazyLock<usize> = LazyLock::new(|| {
    let chosen = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
    chosen.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
});

pub(crate) struct Pool {
    pub rayon: ThreadPool,
    threads: Mutex<Threads>,
    process: u32,
}

struct Threads {
    unstarted: Vec<ThreadBuilder>,
    /// How many have started, and are promised to no task.
    idle: usize,
}

/// The promise of one thread, until it is dropped.
pub(crate) struct Reservation(&'static Pool);

impl Pool {
    /// The pool of this process. One that was forked has none, as threads do not survive that.
    pub fn get() -> Option<&'static Self> {
        static POOL: LazyLock<Option<Pool>> = LazyLock::new(Pool::new);
        POOL.as_ref().filter(|pool| pool.process == process::id())
    }

    fn new() -> Option<Self> {
        let mut unstarted = Vec::new();
        let postpone = |thread| {
            unstarted.push(thread);
            Ok(())
        };
        let rayon =
            ThreadPoolBuilder::new().num_threads(*CORES).spawn_handler(postpone).build().ok()?;
        Some(Self {
            rayon,
            threads: Mutex::new(Threads { unstarted, idle: 0 }),
            process: process::id(),
        })
    }

    /// Sets a thread aside, if one is idle or can be started.
    pub fn reserve(&'static self) -> Option<Reservation> {
        let mut threads = self.threads();
        if threads.idle > 0 {
            threads.idle -= 1;
        } else {
            let next = threads.unstarted.pop()?;
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            move_to_another_core(&builder.spawn(|| next.run()).ok()?);
        }
        Some(Reservation(self))
    }

    fn threads(&self) -> MutexGuard<'_, Threads> {
        self.threads.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.0.threads().idle += 1;
    }
}

/// If the other cores were busy a moment ago, Linux queues a new thread behind its parent, and takes
/// up to 15 ms to see that they are idle. That is as long as many jobs. The thread is not pinned.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn move_to_another_core(thread: &thread::JoinHandle<()>) {
    let thread = std::os::unix::thread::JoinHandleExt::as_pthread_t(thread) as libc::pthread_t;
    let size = size_of::<libc::cpu_set_t>();
    // SAFETY: the handle keeps the thread joinable, zeros are an empty set, and each set has `size`.
    unsafe {
        let mut allowed = std::mem::zeroed();
        if libc::pthread_getaffinity_np(thread, size, &mut allowed) == 0
            && let Ok(own) = usize::try_from(libc::sched_getcpu())
            && own < 8 * size
        {
            let mut others = allowed;
            libc::CPU_CLR(own, &mut others);
            libc::pthread_setaffinity_np(thread, size, &others);
            libc::pthread_setaffinity_np(thread, size, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn move_to_another_core(_: &thread::JoinHandle<()>) {}
