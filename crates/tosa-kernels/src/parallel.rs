//! Sharing the elements of a large result among threads.

use std::sync::{Mutex, PoisonError};

use crate::Result;

/// Jobs of fewer steps end before threads would have started.
const PARALLEL_STEPS: usize = 1 << 19;

/// A number of elements that is worth handing to a thread.
pub(crate) const TASK_LEN: usize = 1 << 15;

/// Threads take their work in this many parts each, so that they end together even if one starts late.
const PARTS_PER_THREAD: usize = 16;

/// Calls `fill` with the position and contents of each `chunk_len` items of `output`.
///
/// The chunks, and which error is returned, do not depend on the number of threads.
pub(crate) fn fill_chunks<T: Send>(
    output: &mut [T],
    chunk_len: usize,
    steps: usize,
    fill: &(dyn Fn(usize, &mut [T]) -> Result<()> + Sync),
) -> Result<()> {
    let chunk_len = chunk_len.max(1);
    let fill_part = |start: usize, part: &mut [T]| {
        let mut chunks = part.chunks_mut(chunk_len).enumerate();
        chunks.try_for_each(|(index, chunk)| fill(start + index * chunk_len, chunk))
    };
    let chunks = output.len().div_ceil(chunk_len);
    let threads = if steps < PARALLEL_STEPS { 1 } else { tosa_threads::available().min(chunks) };
    if threads < 2 {
        return fill_part(0, output);
    }
    let part_len = chunks.div_ceil(threads * PARTS_PER_THREAD) * chunk_len;
    let parts = Mutex::new(output.chunks_mut(part_len).enumerate());
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    // Parts are taken in order, so all that come before one that fails are filled.
    let first_failure = |_| {
        std::iter::from_fn(next)
            .find_map(|(index, part)| Some((index, fill_part(index * part_len, part).err()?)))
    };
    let failures = tosa_threads::map(0..threads, first_failure).into_iter().flatten();
    failures.min_by_key(|&(index, _)| index).map_or(Ok(()), |(_, error)| Err(error))
}
