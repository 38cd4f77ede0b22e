//! `--split-input-file`: cutting the input at markers, and running the chunks.

use std::convert::Infallible;
use std::io::{self, Write};
use std::ops::Range;
use std::thread;

use memchr::memmem;
use tosa_ir::threads::{count_for, join, spawn};
use tosa_ir::{Diagnostic, Location, Source};

pub const DEFAULT_MARKER: &str = "// -----";

/// The chunks of `source`, and a warning for each line that looks like a mistyped marker.
pub fn chunks(source: &Source, marker: &str) -> (Vec<Range<usize>>, Vec<Diagnostic>) {
    let (text, marker) = (source.bytes(), marker.as_bytes());
    let (mut chunks, mut warnings) = (Vec::new(), Vec::new());
    let mut start = 0;
    // A near miss lacks one or two of the marker's last characters.
    let stem = if marker.len() > 4 { &marker[..marker.len() - 2] } else { marker };
    for at in find_all(source, stem) {
        let rest = &text[at..];
        if at < start {
            continue;
        } else if rest.starts_with(marker) {
            chunks.push(start..at);
            start = at + marker.len();
            // A longer rule of dashes is a marker too.
            start += text[start..].iter().take_while(|&&byte| byte == b'-').count();
        } else if rest[stem.len()..].iter().take(2).any(|byte| b"\r\n".contains(byte)) {
            warnings
                .push(Diagnostic::warning(Location::at(at), "near miss with file split marker"));
        }
    }
    chunks.push(start..text.len());
    (chunks, warnings)
}

/// Where `word` occurs, found without keeping all of a mapped file in memory.
fn find_all(source: &Source, word: &[u8]) -> Vec<usize> {
    let text = source.bytes();
    let mut places = Vec::new();
    let Ok(()) = source.stream::<Infallible>(0..text.len(), |start, piece| {
        // The word may start in this piece and end in the next.
        let end = text.len().min(start + piece.len() + word.len() - 1);
        places.extend(memmem::find_iter(&text[start..end], word).map(|at| start + at));
        Ok(())
    });
    places
}

/// Runs `process` on consecutive batches of `chunks`, side by side if that pays, and writes what
/// they write in the order of the chunks. Returns whether all of them succeeded.
pub fn run_in_batches(
    chunks: &[Range<usize>],
    threads: bool,
    output: &mut dyn Write,
    errors: &mut dyn Write,
    process: impl Fn(&[Range<usize>], &mut dyn Write, &mut dyn Write) -> io::Result<bool> + Sync,
) -> io::Result<bool> {
    /// Fewer chunks than this are done before a thread has started.
    const MIN_BATCH: usize = 32;
    /// Other threads hold their output in memory, so large inputs go one chunk at a time.
    const MAX_INPUT: usize = 32 << 20;

    let size = chunks.last().map_or(0, |chunk| chunk.end);
    if !threads || chunks.len() < 2 * MIN_BATCH || size > MAX_INPUT {
        return process(chunks, output, errors);
    }
    let threads = count_for(chunks.len(), MIN_BATCH);
    let (first, others) = chunks.split_at(chunks.len().div_ceil(threads));
    let buffered = |batch| {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        process(batch, &mut output, &mut errors).map(|succeeded| (succeeded, output, errors))
    };
    thread::scope(|scope| {
        let start = |batch| (batch, spawn(scope, move || buffered(batch)));
        let workers: Vec<_> = others.chunks(first.len()).map(start).collect();
        let mut all_succeeded = process(first, output, errors)?;
        for (batch, worker) in workers {
            let (succeeded, batch_output, batch_errors) = match worker {
                Some(worker) => join(worker)?,
                // The system has no thread to spare.
                None => buffered(batch)?,
            };
            errors.write_all(&batch_errors)?;
            output.write_all(&batch_output)?;
            all_succeeded &= succeeded;
        }
        Ok(all_succeeded)
    })
}
