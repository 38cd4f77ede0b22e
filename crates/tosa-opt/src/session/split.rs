//! `--split-input-file`: cutting the input at markers, and running the chunks.

use std::convert::Infallible;
use std::io::{self, Write};
use std::ops::Range;

use memchr::memmem;
use tosa_ir::threads::{count_for, scope};
use tosa_ir::{Diagnostic, Location, Source};

use crate::{Report, Sink};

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

/// Runs `process` on each chunk, in batches side by side if that pays, and passes on what they write and
/// say in the order of the chunks. Returns whether all of them succeeded.
pub fn run_in_batches(
    chunks: &[Range<usize>],
    output: &mut dyn Write,
    sink: &mut dyn Sink,
    process: impl Fn(Range<usize>, &mut dyn Write, &mut dyn Sink) -> io::Result<bool> + Sync,
) -> io::Result<bool> {
    /// Fewer chunks than this are done before a thread has started.
    const MIN_BATCH: usize = 32;
    /// Other threads hold their output in memory, so large inputs go one chunk at a time.
    const MAX_INPUT: usize = 32 << 20;

    let process = |batch: &[Range<usize>], output: &mut dyn Write, sink: &mut dyn Sink| {
        batch.iter().try_fold(true, |all, chunk| Ok(all & process(chunk.clone(), output, sink)?))
    };
    let size = chunks.last().map_or(0, |chunk| chunk.end);
    let threads = count_for(chunks.len(), MIN_BATCH);
    if threads == 1 || size > MAX_INPUT {
        return process(chunks, output, sink);
    }
    let (first, others) = chunks.split_at(chunks.len().div_ceil(threads));
    let excerpt_width = sink.excerpt_width();
    let buffered = |batch| {
        let (mut output, mut said) =
            (Vec::new(), Recording { excerpt_width, messages: Vec::new() });
        process(batch, &mut output, &mut said).map(|succeeded| (succeeded, output, said))
    };
    scope(true, |scope| {
        let start = |batch| scope.spawn(move || buffered(batch));
        let workers: Vec<_> = others.chunks(first.len()).map(start).collect();
        let mut all_succeeded = process(first, output, sink)?;
        for worker in workers {
            let (succeeded, batch_output, said) = worker.join()?;
            said.replay(sink);
            output.write_all(&batch_output)?;
            all_succeeded &= succeeded;
        }
        Ok(all_succeeded)
    })
}

/// What another thread has to tell the sink.
struct Recording {
    excerpt_width: usize,
    messages: Vec<Message>,
}

enum Message {
    Diagnostics(Vec<Report>),
    Text(Vec<u8>),
    Summary(String),
}

impl Recording {
    fn replay(self, sink: &mut dyn Sink) {
        for message in self.messages {
            match message {
                Message::Diagnostics(reports) => sink.diagnostics(reports),
                Message::Text(text) => sink.text(&text),
                Message::Summary(text) => sink.summary(&text),
            }
        }
    }
}

impl Sink for Recording {
    fn diagnostics(&mut self, reports: Vec<Report>) {
        self.messages.push(Message::Diagnostics(reports));
    }

    fn text(&mut self, text: &[u8]) {
        self.messages.push(Message::Text(text.to_vec()));
    }

    fn summary(&mut self, text: &str) {
        self.messages.push(Message::Summary(text.to_owned()));
    }

    fn excerpt_width(&self) -> usize {
        self.excerpt_width
    }
}
